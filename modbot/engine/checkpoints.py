"""Saves the state before each phase's resolution, so that a host can reopen it, and compares the two resolutions."""

from dataclasses import replace

from modbot.engine.events.audience import Event, to_seats
from modbot.engine.events.private import LifeChanged, OrderAccepted, PhaseBriefing
from modbot.engine.events.repairs import ResultsCorrected
from modbot.engine.state import Checkpoint, State
from modbot.engine.step_context import StepContext
from modbot.rules.ruleset import MODKILL

_NON_RESULT_KINDS = frozenset({PhaseBriefing.kind, OrderAccepted.kind, "vote_ruled", "modkilled", "request_answered"})


def save_checkpoint(context: StepContext) -> None:
    """Store the state in `State.checkpoint`. Call it before a phase's resolution changes anything."""
    state = context.state
    if context.is_simulated:
        return
    if state.checkpoint and state.checkpoint.results is None:  # a skipped night is part of the day's resolution
        return
    if state.reopening:
        state.clock.paused = None
        if state.phase == "night":  # orders by and on players who were modkilled after this night still count
            for seat_id in state.reopening.modkilled:
                seat = state.seats[seat_id]
                seat.alive, seat.died, seat.causes = True, None, []
    snapshot = replace(state, checkpoint=None, reopening=None, overrides=[], story={})
    state.checkpoint = Checkpoint(state.current_phase, state.phase_count, snapshot.to_json())


def restore_modkills(state: State) -> None:
    """Kill again the modkilled seats that `save_checkpoint` revived. Call it after a night's actions resolve."""
    for seat_id, phase in state.reopening.modkilled.items() if state.reopening else ():
        seat = state.seats[seat_id]
        seat.alive, seat.died, seat.causes = False, phase, [MODKILL]


def record_results(context: StepContext) -> None:
    """Call after each command. If it completed a second resolution, drop the results that did not change."""
    state, checkpoint = context.state, context.state.checkpoint
    if checkpoint is None or checkpoint.results is not None:
        return
    if state.running and state.phase_count == checkpoint.phase_count:  # twilight, in which orders may still change
        checkpoint.orders = list(state.orders)
        return
    results: dict[int, list[str]] = {}
    for event in filter(_is_result, context.events):
        results.setdefault(event.to.seats[0], []).append(serialize_result(event))
    checkpoint.results = results
    if reopening := state.reopening:
        previous = {
            seat_id: serialized
            for seat_id, serialized in reopening.results.items()
            if seat_id not in reopening.modkilled
        }
        skipped = {
            *reopening.modkilled,
            *(seat_id for seat_id in previous if previous[seat_id] == results.get(seat_id)),
        }
        events = [event for event in context.events if not (_is_result(event) and event.to.seats[0] in skipped)]
        index = next((index for index, event in enumerate(events) if _is_result(event)), len(events))
        events[index:index] = [
            ResultsCorrected(to_seats(seat_id), checkpoint.phase, state.seats[seat_id].alive, seat_id in results)
            for seat_id in sorted(previous.keys() - skipped)
        ]
        context.events, state.reopening = events, None


def retract_deaths(context: StepContext) -> None:
    """Call when a reopened phase resumes: a player who was told of their death must know that they can play."""
    state = context.state
    results = state.reopening.results if state.reopening else {}
    for seat in state.living:
        if any(result.startswith(LifeChanged.kind) for result in results.get(seat.id, ())):
            del results[seat.id]
            context.emit_events(ResultsCorrected(to_seats(seat.id), state.current_phase, True, False, is_resumed=True))


def serialize_result(event: Event) -> str:
    return f"{event.kind} {event.to_json()}"


def _is_result(event: Event) -> bool:
    return event.to.who == "seats" and event.kind not in _NON_RESULT_KINDS
