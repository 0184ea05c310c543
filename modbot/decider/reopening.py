"""Reverts the last resolution, after showing the host a preview of the messages that it already sent."""

from modbot.decider import undo
from modbot.decider.changes import RewindLog
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.public_view import NO_LIMIT
from modbot.decider.rewind_preview import build_preview, confirm_preview, list_revealing_messages
from modbot.decider.steps import StepStart, record_step
from modbot.engine.checkpoints import serialize_result
from modbot.engine.events import public, repairs
from modbot.engine.events.audience import Event
from modbot.engine.hosting.rewinding import reopen_phase
from modbot.engine.views import PhaseView
from modbot.parsing.controls.parser import ParsedControl
from modbot.parsing.requests import Reopen


def reopen_last_phase(
    context: DecisionContext, control: ControlSubmitted, request: Reopen, parsed: ParsedControl
) -> ControlReply:
    current, author = context.state, control.author
    reopened, events = reopen_phase(context.rules, current, context.now, author)  # raises if there is nothing to reopen
    last_event, last_message = _find_resolution_start(context, reopened.current_phase)
    obsolete = undo.list_obsolete_messages(context, last_message)
    revealing = list_revealing_messages(context, last_message)
    variables = {
        "phase": reopened.current_phase,
        "tag": current.tag,
        "is_over": current.phase == "over",
        "saved_prose": reopened.story.get(f"end of {reopened.current_phase.label}", ""),
        "modkilled": next(event.modkilled for event in events if isinstance(event, repairs.Reopened)),
        "later_phase": current.current_phase.label
        if current.running and current.phase_count != reopened.phase_count
        else "",
    }
    # Undo previews are keyed by snapshot id, so a negative key cannot be confirmed by `undo confirm`.
    if not confirm_preview(context, control, -reopened.phase_count, revealing, is_confirmed=request.confirmed):
        heading = build_answer(
            "notices/reopen_shown", **variables, learned=bool(revealing.delivered), is_stale=request.confirmed
        )
        return build_preview(context, heading, revealing)
    returned_texts = undo.withdraw_obsolete_messages(context, author, obsolete)
    later_snapshots = (snapshot.id for snapshot in context.views.list_snapshots() if snapshot.last_event > last_event)
    context.add_change(RewindLog(last_event, next(later_snapshots, NO_LIMIT)))
    results = current.checkpoint.results or {} if current.checkpoint else {}
    unsent_seats = {
        message.seat
        for message in obsolete
        if message.seat is not None
        and any(serialize_result(event) in results.get(message.seat, ()) for event in message.events)
    }
    context.state, events = reopen_phase(
        context.rules, current, context.now, author, parsed.reason, parsed.public, unsent_seats
    )
    record_step(context, StepStart.from_state(current), events)
    return build_answer(
        "notices/reopened",
        **variables,
        prose=context.progress.prose,
        returned_texts=returned_texts,
    )


def _find_resolution_start(context: DecisionContext, phase: PhaseView) -> tuple[int, int]:
    """Return the id of the last event, and the position of the last message, before the post that closed `phase`."""
    snapshots = context.views.list_snapshots()
    opened_after = max((snapshot.last_message for snapshot in snapshots if snapshot.phase == phase.label), default=0)
    messages = [*context.views.list_delivered_messages(opened_after), *context.list_unsent_messages()]
    posts = [message for message in messages if any(_is_closing_event(event, phase) for event in message.events)]
    if (post := max(posts, key=lambda message: message.position, default=None)) and post.first_event:
        return post.first_event - 1, post.position - 1
    # A host dropped the post, so its position is unknown. Every message since the phase opened is listed instead.
    return snapshots[-1].last_event - (snapshots[-1].phase != phase.label), opened_after


def _is_closing_event(event: Event, phase: PhaseView) -> bool:
    return isinstance(event, public.DayClosed | public.NightEnded) and event.phase.label == phase.label
