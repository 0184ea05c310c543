"""Invariants of every game in every ruleset, under arbitrary player commands and host controls."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, game, queries
from modbot.engine.events import hosting, private
from modbot.engine.record import parse_record_json
from modbot.engine.simulation import HOST, deal_game, generate_random_commands, generate_random_orders
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.rules.ruleset import parse_ruleset_json
from tests.engine.harness import build_ruleset, filter_events, make_account

SIZES = {"classic": 9, "1984": 15, "salem": 12, "salem-one-of-each": 10, "star-wars": 22, "library": 0}
for_each_ruleset = pytest.mark.parametrize("name", SIZES)


def start_game(name, seed):
    """Return the rules, state and events of a dealt game. The name "library" draws random library roles."""
    if name != "library":
        return build_ruleset(name), *deal_game(build_ruleset(name), SIZES[name], str(seed))
    random, town = Random(seed), [role.name for role in build_ruleset().roles.values() if role.team == "town"]
    interfering_roles = ["Roleblocker", "Jailkeeper", "Bus Driver", "Redirector", "Alien", "Rolestopper"]
    modifiers = [modifier.names[0].replace("#", "2") for modifier in build_ruleset().modifiers.values()]
    setup = [*random.sample(town, 7), *random.choices(interfering_roles, k=4), f"Mafia {random.choice(town)}"]
    for index in random.sample(range(11), 4):
        with suppress(ModbotError):  # not every modifier fits every role
            setup[index] = build_ruleset().find_role(f"{random.choice(modifiers)} {setup[index]}")
    setup += random.sample(["Ninja", "1-shot Strongman", "SK", "SK", "Werewolf", "Jester", "Lyncher", "Survivor"], 2)
    rules = build_ruleset().model_copy(update={"setup": tuple(setup)})
    return rules, *deal_game(rules, 14, str(seed))


def make_random_command(rules, state, random):
    """Return an arbitrary, possibly invalid command, timestamped up to a minute in the past."""
    at = state.now + timedelta(seconds=random.randint(-60, 600))
    by = random.choice([*(seat.account for seat in state.seats), make_account("Stranger")])
    seat, other = (random.randint(-1, len(state.seats)) for _ in range(2))
    post, flag = str(random.randint(1, 9)), random.random() < 0.5
    abilities = [pair for owner in (*rules.roles.values(), *rules.teams.values()) for pair in owner.abilities.items()]
    verb = random.choice(
        [*dict.fromkeys(word for key, ability in abilities for word in (key, *ability.aliases)), "use"]
    )
    item, role = random.choice([None, *rules.items]), random.choice(list(rules.roles))
    targets = (seat, other)[: random.randint(0, 2)]
    player_commands = [
        *(kind(at, by, post, "", random.choice([seat, None])) for kind in (c.Vote, c.Vote, c.Accuse, c.Second)),
        c.Ballot(at, by, post, "", flag),
        c.UnclearVote(at, by, post, "", "vote it", "no_match", (seat,), "it", random.choice(["vote", "second"])),
        *(kind(at, by, post, "") for kind in (c.PostReceived, c.AskTally)),
        c.Order(at, by, verb, targets, item if verb == "use" else None, role),
        c.Cancel(at, by, random.choice([verb, None]), hold=flag),
        c.SendChat(at, by, "hello?", random.choice([None, *rules.channels]), flag),
        c.Whisper(at, by, seat, "psst"),
        c.SaveWill(at, by, "farewell"),
        *(kind(at, by) for kind in (c.RequestEarlyDawn, c.ShowSeat, c.SignUp, c.Withdraw)),
        *(kind(at) for kind in (c.DeadlineReached, c.SendReminders, c.PostTally)),
    ]
    host_controls = [
        controls.KillPlayer(at, HOST, seat, flag),
        controls.RevivePlayer(at, HOST, seat),
        controls.SetRole(at, HOST, seat, role),
        controls.GiveItem(at, HOST, seat, item or "none", flag),
        controls.SetVote(at, HOST, seat, other, random.choice([None, flag])),
        controls.RuleOnVote(at, HOST, post, random.choice([None, seat]), alias=flag),
        controls.SetOrder(at, HOST, seat, verb, targets, cancel=flag),
        controls.SetExtraVotes(at, HOST, seat, 1),
        controls.Replace(at, HOST, seat, make_account(f"Sub{random.random()}")),
        controls.Extend(at, HOST, timedelta(hours=1)),
        controls.EndPhase(at, HOST),
    ]
    return random.choice(host_controls if random.random() < 0.15 else player_commands)


@for_each_ruleset
def test_no_command_sequence_crashes_a_game_or_leaves_it_without_a_clock(name):
    for seed in range(6):
        (rules, state, _), random = start_game(name, seed), Random(seed)
        for command in generate_random_commands(rules, state, random):
            for next_command in [
                command,
                make_random_command(rules, state, random),
                make_random_command(rules, state, random),
            ]:
                serial = state.clock.serial
                events = game.apply_command(rules, state, next_command)
                assert not state.running or state.clock.pending_length or state.clock.deadline
                assert state.clock.serial == serial or any(event.to.who == "thread" for event in events)
                voting = state.phase == "day" and state.part != "twilight"
                assert not voting or all(state.seats[voter].alive for voter in state.today.votes)


@for_each_ruleset
def test_a_game_stored_after_every_phase_plays_the_same_as_one_kept_in_memory(name):
    rules, state, _ = start_game(name, 1)
    stored, frozen = state.copy(), parse_ruleset_json(rules.to_json())
    for command in generate_random_commands(rules, state, Random(1)):
        events = game.apply_command(rules, state, command)
        if isinstance(command, c.DeadlineReached):
            stored = State.from_json(stored.to_json())
        repeated = game.apply_command(frozen, stored, command)
        assert [parse_record_json(event.kind, event.to_json()) for event in repeated] == events


@for_each_ruleset
def test_the_dead_act_only_where_a_rule_allows(name):
    for seed in range(8):
        rules, state, _ = start_game(name, seed)
        for command in generate_random_commands(rules, state, Random(seed)):
            dead = {seat.name: rules.role(seat.card.role) for seat in state.seats if not seat.alive}
            for report in filter_events(game.apply_command(rules, state, command), hosting.PhaseReport):
                for order in report.orders:
                    assert order.player not in dead or dead[order.player].abilities[order.verb].life == "dead"


@for_each_ruleset
def test_nothing_else_that_the_dead_send_changes_the_game_or_reaches_the_living(name):
    for seed in range(3):
        (rules, state, _), random = start_game(name, seed), Random(seed)
        for command in generate_random_commands(rules, state, random):
            game.apply_command(rules, state, command)
            random_command = make_random_command(rules, state, random)
            seat = state.find_seat(random_command.by.id) if isinstance(random_command, c.MemberCommand) else None
            if seat and not seat.alive and not queries.list_legal_orders(rules, state, seat.id):
                after, events = game.advance_game(rules, state, random_command)
                assert replace(after, now=state.now) == state
                for event in events:
                    received = isinstance(event, private.ChatRelayed) and name.startswith("salem")
                    assert event.to.who != "thread"
                    assert event.to.seats in ((), (seat.id,)) or (
                        received and event.room.key.endswith(("dead", "seance"))
                    )


def test_items_are_conserved():
    for seed in range(30):
        rules, state, _ = start_game("1984", seed)
        spent = Counter()
        for command in generate_random_commands(rules, state, Random(seed)):
            for report in filter_events(game.apply_command(rules, state, command), hosting.PhaseReport):
                spent.update(step.action for step in report.trace if step.outcome == "acted" and step.action != "Diary")
            item_counts = Counter(rules.items[item].name for seat in state.seats for item in seat.items)
            assert [item_counts[item.name] + spent[item.name] for item in rules.items.values()] == [2] * 6


@for_each_ruleset
def test_the_order_in_which_different_players_write_does_not_change_the_night(name):
    for seed in range(5):
        (rules, state, _), random = start_game(name, seed), Random(seed)
        for command in generate_random_commands(rules, state, random):
            if isinstance(command, c.AnnouncementConfirmed) and state.phase == "night":
                order_batches = [generate_random_orders(rules, state, seat.id, random) for seat in state.seats]
                # Which teammate wrote last does matter, by rule, so only one of them sends the kill.
                kills = [order for batch in order_batches for order in batch if order.verb == "kill"]
                order_batches = [[order for order in batch if order not in kills[1:]] for batch in order_batches]
                assert resolve_night(rules, state, order_batches) == resolve_night(
                    rules, state, random.sample(order_batches, len(order_batches))
                )
            game.apply_command(rules, state, command)


def resolve_night(rules, state, order_batches):
    state = state.copy()
    for order in (order for batch in order_batches for order in batch):
        game.apply_command(rules, state, order)
    return game.apply_command(rules, state, controls.EndPhase(state.now, HOST))


@for_each_ruleset
def test_every_listed_order_is_taken_and_a_private_one_shows_nothing_in_public(name):
    rules, state, _ = start_game(name, 2)
    for command in generate_random_commands(rules, state, Random(2)):
        events = game.apply_command(rules, state, command)
        if (
            isinstance(command, c.Order)
            and (taken := filter_events(events, private.OrderAccepted))
            and taken[0].resolves != "now"
        ):
            assert all(event.to.who == "seats" for event in events)
        # A day kill may fall between the listing of a seat's orders and the sending of the last.
        assert name == "library" or not filter_events(events, private.CommandRejected)


def test_a_refusal_never_depends_on_the_targets_secret():
    rules, state, _ = start_game("star-wars", 3)
    for seat in state.seats:
        non_players = [other for other in state.seats if other is not seat and other.id not in seat.known_roles]
        for choice in queries.list_legal_orders(rules, state, seat.id):
            assert {other.id for other in non_players} <= set(choice.targets)
