"""Simulates complete games with random players, to estimate a setup's win rates."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from modbot.engine import commands as c
from modbot.engine import game, queries
from modbot.engine.controls import Start
from modbot.engine.events.audience import Event
from modbot.engine.events.hosting import ControlRejected
from modbot.engine.selector_evaluation import has_flag_trait
from modbot.engine.state import State
from modbot.engine.step_context import StepContext
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules import picks, role_lists
from modbot.rules.ruleset import Ruleset

HOST = Account("host", "Host")
EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
MAX_STALE_PHASES = 40  # phases without a new minimum of living players


@dataclass(frozen=True, slots=True)
class SimulationResult:
    present: frozenset[str]  # the keys of the teams that were dealt
    winners: frozenset[str]  # the winning teams, and the team of each individual winner
    days: int
    drawn: bool
    stalled: bool


def deal_game(rules: Ruleset, players: int, seed: str) -> tuple[State, list[Event]]:
    if players not in role_lists.list_player_counts(rules):
        raise ModbotError(f"{rules.title} takes {role_lists.describe_player_counts(rules)} players, not {players}.")
    state = State("simulation", seed, [HOST], EPOCH)
    state.entrants = [Account(str(number), f"Player {number}") for number in range(1, players + 1)]
    events = game.apply_command(rules, state, Start(EPOCH, HOST))
    if isinstance(events[-1], ControlRejected):
        raise ModbotError(events[-1].detail)
    if state.is_confirming:  # a second `start` skips the confirmations
        events += game.apply_command(rules, state, Start(EPOCH, HOST))
    return state, events


def generate_random_orders(rules: Ruleset, state: State, seat: int, random: Random) -> list[c.Order]:
    """Return one order per power that `seat` can use now, with uniformly random targets."""
    if not (choices := queries.list_legal_orders(rules, state, seat)):
        return []
    account = state.seats[seat].account
    random.shuffle(choices)  # mutually exclusive orders must be equally likely to be sent last
    return [
        c.Order(
            state.now,
            account,
            choice.verb,
            (*random.sample(choice.targets, choice.count),),
            choice.item,
            choice.role,
            _generate_text(rules, state, seat, choice.verb, random),
        )
        for choice in choices
    ]


def _generate_text(rules: Ruleset, state: State, seat: int, verb: str, random: Random) -> str:
    if not (state.is_pregame and (pick := picks.find_pick(rules, state.seats[seat].card.role))):
        return "Hello"
    if verb == picks.BID:
        return str(random.randint(1, len(state.seats)))
    options = list(picks.parse_options(rules, pick))
    return "; ".join(random.sample(options, random.randint(1, min(pick.most, len(options)))))


def generate_random_commands(rules: Ruleset, state: State, random: Random) -> Iterator[c.Command]:
    """Yield commands for the caller to apply in place. Each day, all players vote for one random player."""
    while state.running and state.stale_phases < MAX_STALE_PHASES:
        serial = state.clock.serial
        if state.clock.pending_length is not None:
            yield c.AnnouncementConfirmed(state.now, state.now + state.clock.pending_length)
        for command in _generate_moves(rules, state, random):
            if state.clock.serial != serial or not state.running:
                break
            yield command
        if state.clock.serial == serial and state.clock.deadline:
            yield c.DeadlineReached(state.clock.deadline)


def _generate_moves(rules: Ruleset, state: State, random: Random) -> Iterator[c.Command]:
    if state.today.shooter is not None:
        yield from generate_random_orders(rules, state, state.today.shooter, random)
    elif state.part in ("open", "ballot") and not (state.phase == "day" and rules.night.orders_by_day):
        for seat in random.sample(state.seats, len(state.seats)):
            yield from generate_random_orders(rules, state, seat.id, random)
    if state.phase == "night" or not state.running:
        return
    living = random.sample(state.living, len(state.living))
    context = StepContext(rules, state)
    if state.granted_traits:
        living.sort(key=lambda seat: not has_flag_trait(context, seat, "nominated"))
    victim, voters = living[0], [seat.account for seat in living[1:]]
    if state.part == "ballot":
        yield from (c.Ballot(state.now, seat.account, "", "", True) for seat in living)
    elif state.part == "open" and rules.day.procedure != "trial":
        yield from (c.Vote(state.now, account, "", "", victim.id) for account in [*voters, victim.account])
    elif state.part == "open" and len(voters) > 1:
        yield c.Accuse(state.now, voters[0], "", "", victim.id)
        yield c.Second(state.now, voters[1], "", "", victim.id)


def simulate_game(rules: Ruleset, players: int, seed: str) -> SimulationResult:
    if rules.manual:
        raise ModbotError(f"The host runs the roles of {rules.name} by hand, so there is nothing to simulate.")
    state, _ = deal_game(rules, players, seed)
    days = 0
    for command in generate_random_commands(rules, state, Random(seed)):
        days = state.number if state.phase == "day" else days
        game.apply_command(rules, state, command, is_simulated=True)
    teams = {seat.id: seat.card.team for seat in state.seats}
    winners = frozenset([*state.winning_teams, *(teams[seat] for seat in state.winners)])
    stalled = state.running or state.stale_phases >= (2 * rules.stalemate.draw_after or MAX_STALE_PHASES)
    return SimulationResult(frozenset(teams.values()), winners, days, not (stalled or state.winning_teams), stalled)
