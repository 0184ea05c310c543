"""Handles the hosts' controls for write-ups: prose, review, approval and rewriting."""

from datetime import timedelta
from typing import Any

from modbot.decider.changes import ReleaseMessage
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.drafting import REFERENCE_BYTES
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import DeliveryStatus, OutboxMessage
from modbot.decider.preconditions import RETRY_ADVICE, has_changed
from modbot.decider.publishing import render_source_text
from modbot.errors import ModbotError


def list_held_parts(context: DecisionContext) -> list[OutboxMessage]:
    """Return the parts of the earliest held write-up."""
    held_parts = [message for message in context.list_unsent_messages() if message.status == DeliveryStatus.HELD]
    return [part for part in held_parts if part.position == held_parts[0].position]


def save_prose(context: DecisionContext, control: ControlSubmitted, text: str) -> ControlReply:
    """Set the prose of the held write-up or, if none is held, of the next one. The answer shows what it replaces."""
    if not (held_parts := list_held_parts(context)):
        if has_changed(context, control, "phase") or has_changed(context, control, "write_up"):
            raise ModbotError(f"The write-up that this was meant for has already been released. {RETRY_ADVICE}")
        replaced, context.progress.prose = context.progress.prose, text
        return _build_prose_answer(text, replaced, is_held=False)
    write_up = held_parts[0]
    if write_up.cause:
        post = context.render_events(write_up.events, prose=text)[0].text
        source_text = render_source_text(context, write_up.events, text)
    else:  # format 1 did not store the prose apart from the text, so the text cannot be rendered again
        heading = context.renderer.render_template("parts/prose", text=text)
        post = "\n\n".join([heading, *(part.text for part in held_parts)]).strip()
        source_text = f"{text}\n\n{write_up.source_text}".strip()
    _supersede_write_up(context, write_up, post, held_until=write_up.not_before, prose=text, source_text=source_text)
    return _build_prose_answer(text, write_up.prose, is_held=True)


def set_review(context: DecisionContext, limit: timedelta | None) -> ControlReply:
    """Turning review off releases every held write-up."""
    context.progress.review_seconds = int(limit.total_seconds()) if limit else 0
    held_parts = (
        [] if limit else [part for part in context.list_unsent_messages() if part.status == DeliveryStatus.HELD]
    )
    for part in held_parts:
        context.add_change(ReleaseMessage(part.id))
    if held_parts:
        context.mark_changed("write_up")
    return build_answer("notices/review_set", limit=limit, has_released=bool(held_parts))


def approve_write_up(
    context: DecisionContext, control: ControlSubmitted, text: str | None
) -> tuple[bool, ControlReply]:
    """Release the held write-up or, if `text` is given, post that in its place."""
    progress = context.progress
    if not (held_parts := list_held_parts(context)):
        raise ModbotError("No write-up is waiting for review. It may have been approved, released or undone.")
    # A form names the version that it showed. A PM or a command line may have been written long before it was sent.
    may_be_stale = text is not None and control.via != "web" and control.author.id in progress.unaware_reviewers
    progress.unaware_reviewers -= {control.author.id}
    if may_be_stale or has_changed(context, control, "write_up", by_others=control.via != "web"):
        shown_text = context.renderer.fill_length(held_parts[0].source_text, held_parts[0].length)
        return False, build_answer("notices/write_up_changed", text=shown_text)
    if text is None:
        for part in held_parts:
            context.add_change(ReleaseMessage(part.id))
        context.mark_changed("write_up")
    else:
        post = context.renderer.render_template("notices/rewritten", text=text, opens=held_parts[0].opens is not None)
        if len(context.renderer.split_message(post, context.site.max_post - REFERENCE_BYTES)) > 1:
            raise ModbotError("That is longer than the forum allows in one post. Shorten it.")
        _supersede_write_up(context, held_parts[0], post, source_text=text, is_rewritten=True)
    progress.unaware_reviewers = frozenset()
    return True, build_answer("notices/approved")


def _build_prose_answer(text: str, replaced: str, *, is_held: bool) -> ControlReply:
    return build_answer(
        "notices/prose_saved", text=text, is_held=is_held, replaced="" if replaced in text else replaced
    )


def _supersede_write_up(context: DecisionContext, write_up: OutboxMessage, post: str, **fields: Any) -> None:
    context.withdraw_draft(write_up)
    context.mark_changed("write_up")
    context.drafts.post(
        post,
        write_up.priority,
        position=write_up.position,
        events=write_up.events,
        first_event=write_up.first_event,
        opens=write_up.opens,
        length=write_up.length,
        reports_delivery=write_up.opens is not None,
        **fields,
    )
