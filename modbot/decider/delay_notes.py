"""Marks as delayed the queued texts that describe the present and cannot be rendered again from the current state."""

from collections.abc import Sequence
from copy import replace
from itertools import groupby
from operator import attrgetter

from modbot.decider.changes import RewriteMessage
from modbot.decider.context import DecisionContext
from modbot.decider.drafting import REFERENCE_BYTES
from modbot.decider.messages import DONE_TOPIC, DeliveryStatus, OutboxMessage
from modbot.engine.events import channels, hosting, private, public, repairs
from modbot.engine.events.audience import Event

# All of these are public, so a note discloses nothing to a player or a moderator.
_CHANGE_EVENTS = (
    *(public.PhaseOpened, public.DayClosed, public.GameEnded, public.Died, public.Revived, public.Replaced),
    *(public.Paused, public.Resumed, public.DeadlineMoved, public.TrialOpened, public.BallotOpened, repairs.Reopened),
)
_PRESENT_TENSE_EVENTS = (
    *(
        private.CommandRejected,
        private.VoteIgnored,
        private.OrderLapsed,
        private.ThreadOrderIgnored,
        private.EarlyDawnRequested,
    ),
    *(private.QuestionsQueued, private.BallotMismatch, channels.RoomAccessNeeded),
)


def mark_delayed_messages(context: DecisionContext, events: Sequence[Event]) -> None:
    """Prefix a note to each PM that an earlier decision queued, and that `events` may outdate."""
    is_public_change = any(isinstance(event, _CHANGE_EVENTS) for event in events)
    if not (is_public_change or any(isinstance(event, hosting.ControlApplied) for event in events)):
        return
    if is_public_change:
        _mark_remaining_parts(context)
    is_over = any(isinstance(event, public.GameEnded) for event in events)
    messages = [
        message
        for message in context.list_unsent_messages()
        if message.action == "pm" and message.status == DeliveryStatus.PENDING
        if (is_public_change or message.role == "hosts") and _describes_present(message, is_over=is_over)
    ]
    note = context.renderer.render_template("notices/delayed_pm") if messages else ""
    for message in messages:
        if not message.text.startswith(note):
            _rewrite_if_it_fits(context, message, f"{note}\n\n{message.text}", context.site.max_pm)


def keep_delay_note(context: DecisionContext, message: OutboxMessage, events: Sequence[Event], text: str) -> str:
    """Return `text`, the revision of `message` with `events`, with the note if the original had one and needs it."""
    note = context.renderer.render_template("notices/delayed_pm")
    is_needed = _describes_present(replace(message, events=tuple(events)), is_over=context.state.phase == "over")
    return f"{note}\n\n{text}" if is_needed and message.text.startswith(note) else text


def _mark_remaining_parts(context: DecisionContext) -> None:
    """Append a note to the last part of each long post whose first part is already in the thread."""
    posts = [message for message in context.list_unsent_messages() if message.action == "post" and not message.channel]
    for _, group in groupby(posts, key=attrgetter("position")):
        parts = list(group)
        if parts[0].topic == "continued" and (last := parts[-1]).status == DeliveryStatus.PENDING:
            note = context.renderer.render_template("notices/delayed_post", is_delayed=True, is_paused=False)
            if note not in last.text:
                _rewrite_if_it_fits(context, last, f"{last.text}\n\n{note}", context.site.max_post)


def _rewrite_if_it_fits(context: DecisionContext, message: OutboxMessage, text: str, max_bytes: int) -> None:
    if len(text.encode(errors="replace")) <= max_bytes - REFERENCE_BYTES:
        context.add_change(RewriteMessage(message.id, text, message.topic))


def _describes_present(message: OutboxMessage, *, is_over: bool) -> bool:
    if not message.events:
        return message.topic not in (DONE_TOPIC, "continued")
    return (is_over and message.role == "player") or any(
        isinstance(event, _PRESENT_TENSE_EVENTS) for event in message.events
    )
