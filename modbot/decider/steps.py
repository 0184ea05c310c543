"""Runs engine commands within a decision, then records, publishes and audits their events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from modbot.decider.auditing.auditor import audit_events
from modbot.decider.changes import RecordEvents, TakeSnapshot
from modbot.decider.channels.room_access import sync_rooms
from modbot.decider.channels.routing import publish_routed_events, route_events
from modbot.decider.context import DecisionContext
from modbot.decider.delay_notes import mark_delayed_messages
from modbot.decider.publishing import publish_events
from modbot.engine import game as engine
from modbot.engine.commands import Command
from modbot.engine.events import public
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.engine.views import PhaseView

type EventFilter = Callable[[Event], bool]


@dataclass(frozen=True, slots=True)
class StepStart:
    """The values of the state, before a step, whose change the decider reacts to."""

    phase: PhaseView
    phase_count: int
    serial: int
    vote_changes: int

    @staticmethod
    def from_state(state: State) -> StepStart:
        return StepStart(state.current_phase, state.phase_count, state.clock.serial, state.today.changes)


def apply_commands(
    context: DecisionContext, *commands: Command, is_published: EventFilter = lambda event: True
) -> Sequence[Event]:
    """Apply `commands` as one step, which sends at most one message to each recipient."""
    start, state = StepStart.from_state(context.state), context.edit_state()
    events = [event for command in commands for event in engine.apply_command(context.rules, state, command)]
    record_step(context, start, events, is_published)
    return events


def record_step(
    context: DecisionContext,
    start: StepStart,
    events: Sequence[Event],
    is_published: EventFilter = lambda event: True,
    *,
    restarts_phase: bool = False,
) -> None:
    """Record all `events`, and publish those that `is_published` accepts."""
    if not events:
        return
    state, progress, end = context.state, context.progress, StepStart.from_state(context.state)
    events = [*events, *sync_rooms(context)]
    context.add_change(RecordEvents(tuple(events), context.now, state.current_phase.label, progress.post_number))
    mark_delayed_messages(context, events)
    routed = route_events(context, list(filter(is_published, events)))
    publish_events(context, routed.remaining, starts_clock=end.serial != start.serial)
    publish_routed_events(context, routed)
    if restarts_phase or end.phase_count != start.phase_count:
        progress.tally_count, progress.phase_post_number, progress.is_tally_requested = 0, progress.post_number, False
        progress.phase_start, progress.is_tally_stale = context.now, False
        progress.tally_post_number, progress.tally_time = progress.post_number, context.now
        if state.running and not state.reopening:  # a reopened phase keeps the snapshot of its start
            context.add_change(TakeSnapshot(state.current_phase.label, state.to_json()))
    elif end.vote_changes != start.vote_changes:
        progress.is_tally_stale = not any(isinstance(event, public.Tallied | public.DayReminder) for event in events)
    if (end.phase, end.serial) != (start.phase, start.serial):
        context.mark_changed("phase")
        progress.outage_spans = ()
    for event in events:
        _track_event(context, event)
    context.run_audit(audit_events, context, events)


def _track_event(context: DecisionContext, event: Event) -> None:
    match event:
        case public.DeadlineMoved() | public.Resumed():
            context.mark_changed("deadline")
            context.progress.outage_spans = ()
        case public.Tallied() | public.DayReminder():
            context.progress.tally_count += 1
            context.progress.is_tally_requested = False
        case public.Replaced(seat=seat):
            context.mark_changed(f"seat:{seat}")
        case public.VoteCounted(ruled=True, post=post) if post:
            context.progress.ruled_posts |= {post}
