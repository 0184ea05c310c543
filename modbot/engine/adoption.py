"""Builds the state of a game that a host has run by hand until now."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from modbot.engine import clock, dealing, ending
from modbot.engine.briefings import send_briefings
from modbot.engine.controls import FixedSeat
from modbot.engine.day.counting import build_tally_view, get_majority
from modbot.engine.events.adoption import GameAdopted
from modbot.engine.events.audience import THREAD, Event
from modbot.engine.events.hosting import DealShown
from modbot.engine.state import State
from modbot.engine.step_context import StepContext
from modbot.engine.views import PhaseView
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class AdoptedSeat:
    assignment: FixedSeat
    is_alive: bool = True
    former: tuple[Account, ...] = ()
    aliases: tuple[str, ...] = ()
    partners: tuple[Account, ...] = ()


def restore_running_game(
    rules: Ruleset, state: State, seats: Sequence[AdoptedSeat], phase: PhaseView, deadline: datetime
) -> list[Event]:
    """Put the new `state` in `phase`, with its clock running from `state.now`. Return the events for PMs."""
    if rules.picks:
        raise ModbotError(f"{rules.title} has pre-game picks, which the bot cannot know. Use another setup.")
    if phase.name == "night" and not rules.night.length:
        raise ModbotError(f"{rules.title} has no nights. Give a day as the phase.")
    for adopted in seats:
        _check_target(rules, adopted)
    context = StepContext(rules, state)
    dealing.start_game(context, [seat.assignment for seat in seats])
    for seat, adopted in zip(state.seats, seats, strict=True):
        seat.alive, seat.former, seat.aliases = adopted.is_alive, list(adopted.former), list(adopted.aliases)
        seat.partners = list(adopted.partners)
    state.phase, state.number, state.fewest_alive = phase.name, phase.number, len(state.living)
    state.phase_count = 2 * phase.number - (phase.name == rules.starts)
    state.clock.pending_length, state.clock.opened = None, state.now
    clock.set_deadline(state, deadline)
    if ending.is_game_decided(context):
        raise ModbotError("With these roles and deaths the game is already won. Check the roles and who is dead.")
    living_ids = {seat.id for seat in state.living}
    context.events = [event for event in context.events if event.to.seats and living_ids >= set(event.to.seats)]
    send_briefings(context)
    if not rules.manual:
        dealing.show_deal(context, state.seats, started=True)
    return [event for event in context.events if isinstance(event, DealShown) or not rules.manual]


def _check_target(rules: Ruleset, seat: AdoptedSeat) -> None:
    """A new random target would contradict the one that the host gave the player."""
    assignment = seat.assignment
    role = rules.role(rules.find_role(assignment.role))
    selectors = [reaction.target for reaction in role.reactions if reaction.on == "start" and reaction.target]
    if seat.is_alive and assignment.target is None and any(selector.pick == "random" for selector in selectors):
        name = assignment.account.name
        raise ModbotError(f'{role.name} starts with a target. Write "{name}: {role.name}, target NAME".')


def build_adoption_event(rules: Ruleset, state: State) -> GameAdopted:
    context = StepContext(rules, state)
    return GameAdopted(
        THREAD,
        players=tuple(seat.name for seat in state.seats),
        reserves=(),
        hosts=tuple(host.name for host in state.hosts),
        cast=(),
        variants=(),
        roles=(),
        items=(),
        seed_hash="",
        phase=state.current_phase,
        dead=tuple(seat.name for seat in state.seats if not seat.alive),
        majority=get_majority(context),
        deadline=state.clock.deadline,
        tally=build_tally_view(context) if state.phase == "day" else None,
    )
