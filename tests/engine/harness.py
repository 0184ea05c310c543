"""Test harness that drives the engine by player name and confirms each announcement immediately."""

import tomllib
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import pytest

from modbot import datafiles
from modbot.engine import commands as c
from modbot.engine import controls, game
from modbot.engine.clock import get_next_timer
from modbot.engine.events import hosting, private
from modbot.records import Account
from modbot.rules import loading
from modbot.rules.loading import load_ruleset
from modbot.rules.ruleset import Ruleset

HOST = Account("host", "Host")
START_TIME = datetime(2030, 1, 1, 12, tzinfo=UTC)


def make_account(name):
    return Account(f"id-{name}", name)


load_shipped_ruleset = cache(load_ruleset)


@cache
def parse_ruleset(text):
    """Load the TOML `text` as a host's file. It may omit `setup`, for a test that fixes the seats itself."""
    return loading.build_ruleset([{"setup": "2 Goons, 7 Townies"}, tomllib.loads(text)], Path("test.toml"))


def build_ruleset(name="classic", **changes):
    if not changes:
        return load_shipped_ruleset(name)
    return Ruleset.model_validate(
        datafiles.merge_tables(load_shipped_ruleset(name).model_dump(exclude_defaults=True), changes)
    )


class EngineHarness:
    def __init__(self, rules=None, seed="seed", **options):
        self.rules = rules or build_ruleset()
        self.state, self.events = game.create_game(self.rules, "tag", seed, [HOST], START_TIME, **options)
        self.now, self.posts, self.announces = START_TIME, 0, True

    @classmethod
    def from_roles(cls, rules=None, *, extras=0, items=None, **roles):
        """Start a game with the named roles, followed by `extras` vanilla players named X1, X2 and so on."""
        harness = cls(rules)
        vanilla_key = next((key for key, role in harness.rules.roles.items() if role.vanilla), "owen")
        roles |= {f"X{number}": vanilla_key for number in range(1, extras + 1)}
        seats = [
            controls.FixedSeat(make_account(name), role, (items or {}).get(name, ())) for name, role in roles.items()
        ]
        events = harness.send_control(controls.Start, tuple(seats))
        assert harness.state.running, events
        return harness

    def send_command(self, command):
        events = game.apply_command(self.rules, self.state, command)
        if self.announces and (length := self.state.clock.pending_length):
            game.apply_command(self.rules, self.state, c.AnnouncementConfirmed(self.now, self.now + length))
        self.events += events
        return events

    def advance_time(self, length=timedelta(minutes=1)):
        self.now += length
        return self.now

    def get_seat_id(self, name):
        return next(seat.id for seat in self.state.seats if seat.name == name)

    def get_account(self, name):
        return next((seat.account for seat in self.state.seats if seat.name == name), make_account(name))

    def send_control(self, control, *arguments, **keywords):
        return self.send_command(control(self.advance_time(), HOST, *arguments, **keywords))

    def send_pm(self, name, command, /, *arguments, **keywords):
        return self.send_command(command(self.advance_time(), self.get_account(name), *arguments, **keywords))

    def send_post(self, name, command, /, *arguments, **keywords):
        self.posts += 1
        return self.send_pm(name, command, str(self.posts), f"url/{self.posts}", *arguments, **keywords)

    def send_votes(self, voters, target):
        seat = self.get_seat_id(target) if isinstance(target, str) else target
        return [event for voter in voters.split() for event in self.send_post(voter, c.Vote, seat)]

    def send_order(self, line, **keywords):
        name, verb, *targets = line.split()
        return self.send_pm(name, c.Order, verb, tuple(map(self.get_seat_id, targets)), **keywords)

    def run_deadline(self):
        events = []
        while True:
            due = get_next_timer(self.state)
            self.now = due.at
            events += self.send_command(due)
            if isinstance(due, c.DeadlineReached):
                return events

    def play_night(self, *orders):
        """Send `orders` in the next night, assert that each is accepted, and return the events of its resolution."""
        while self.state.phase == "day":
            self.run_deadline()
        for line in orders:
            assert list_rejections(self.send_order(line)) == [], line
        return self.run_deadline()

    @property
    def dead(self):
        return {seat.name for seat in self.state.seats if not seat.alive}

    def get_results(self, events):
        """Map each player's name to their result values, or to None for no result."""
        results_by_name = {}
        for event in filter_events(events, private.FindingReported | private.NoResult):
            values = event.finding.values if isinstance(event, private.FindingReported) else None
            results_by_name[self.state.seats[event.to.seats[0]].name] = values
        return results_by_name


def filter_events(events, kind):
    return [event for event in events if isinstance(event, kind)]


def list_rejections(events):
    reasons = [event.reason for event in filter_events(events, private.CommandRejected | private.VoteIgnored)]
    return reasons + [
        event.detail if event.problem == "refused" else event.problem
        for event in filter_events(events, hosting.ControlRejected)
    ]


def start_with_goon(rules=None, **roles):
    """Mal is a Mafia Goon unless `roles` says otherwise."""
    return EngineHarness.from_roles(rules, **{"Mal": "Goon"} | roles, extras=7)


def make_night_case(name, roles, orders, dead="", **results):
    expected_results = {player: (value,) if isinstance(value, str) else value for player, value in results.items()}
    return pytest.param(roles, orders.split(", "), set(dead.split()), expected_results, id=name)
