"""Lists what an undo or a reopening cannot make people forget, and checks that the confirming host has seen it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from modbot.decider.announcement_revision import REVISED_TOPIC
from modbot.decider.context import ControlReply, DecisionContext
from modbot.decider.game import UndoPreview
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import DeliveryStatus, OutboxMessage, Priority
from modbot.decider.preconditions import has_changed
from modbot.decider.publishing import render_transcript
from modbot.engine.events import private
from modbot.engine.events.audience import Event
from modbot.rendering.messages import MessageCategory, get_category
from modbot.rendering.renderer import Renderer


@dataclass(frozen=True, slots=True)
class RevealingMessages:
    """Write-ups, results and relayed chat."""

    delivered: Sequence[OutboxMessage]
    queued: Sequence[OutboxMessage]  # may be sent before the confirmation arrives, without any action by a host


def list_revealing_messages(context: DecisionContext, after: int) -> RevealingMessages:
    """Return those with a position above `after`."""
    unheld = takewhile(lambda message: message.status != DeliveryStatus.HELD, context.list_unsent_messages())
    queued = (message for message in unheld if message.position > after and message.status == DeliveryStatus.PENDING)
    return RevealingMessages(
        list(filter(_is_revealing_message, context.views.list_delivered_messages(after))),
        list(filter(_is_revealing_message, queued)),
    )


def confirm_preview(
    context: DecisionContext,
    control: ControlSubmitted,
    target: int,
    revealing: RevealingMessages,
    *,
    is_confirmed: bool,
) -> bool:
    """Return whether the author confirms a preview of `target` that listed everything delivered so far.

    Otherwise record that the preview is being shown to the author now.
    """
    progress, subject = context.progress, f"undo:{control.author.id}"
    phase_change, preview_change = progress.changes.get("phase"), progress.changes.get(subject)
    phase_version, preview = str(phase_change and phase_change.version), progress.undo_previews.get(control.author.id)
    is_seen = not (preview_change and preview_change.origin == control.origin) and not has_changed(
        context, control, subject
    )
    is_current = (
        preview is not None
        and (preview.snapshot, preview.digest) == (target, phase_version)
        and Counter(_list_disclosures(revealing.delivered)) <= Counter(preview.disclosures)
    )
    if is_confirmed and is_seen and is_current:
        progress.undo_previews = frozendict()
        return True
    disclosures = _list_disclosures([*revealing.delivered, *revealing.queued])
    progress.undo_previews |= {control.author.id: UndoPreview(target, phase_version, disclosures)}
    context.mark_changed(subject)
    return False


def build_preview(context: DecisionContext, heading: ControlReply, revealing: RevealingMessages) -> ControlReply:
    def render_preview(renderer: Renderer) -> str:
        sections = [heading(renderer), _render_messages(context, renderer, revealing.delivered)]
        if revealing.queued:
            sections += [
                renderer.render_template("notices/still_queued"),
                _render_messages(context, renderer, revealing.queued),
            ]
        return "\n\n".join(filter(None, sections))

    return render_preview


def _list_disclosures(messages: Iterable[OutboxMessage]) -> tuple[str, ...]:
    """Return a key for each revealing event. A revision changes a message's id, text and account, but not its keys.

    Relayed chat is omitted, or an active channel would make every preview stale.
    """
    return tuple(
        f"{message.seat}:{kind}"
        for message in messages
        if message.priority != Priority.RELAY
        for kind in [type(event).__name__ for event in message.events if _is_revealing(event)] or [str(message.id)]
    )


def _render_messages(context: DecisionContext, renderer: Renderer, messages: Sequence[OutboxMessage]) -> str:
    entries = []
    for message in messages:
        if message.is_rewritten and message.source_text:
            text = renderer.render_template("parts/prose", text=message.source_text)
        elif message.topic == REVISED_TOPIC and renderer.dialect == context.renderer.dialect:
            text = message.text  # it no longer states all of its events
        elif events := [event for event in message.events if _is_revealing(event) and not message.is_rewritten]:
            text = "\n\n".join(rendered.text for rendered in context.render_events(events, renderer, message.prose))
        else:  # format 1 stored only the text
            text = message.text
        if message.deadline:
            text = renderer.fill_deadline(text, message.deadline)
        text = renderer.fill_length(text, message.length)
        entries.append(("seats", [message.recipient], text) if message.recipient else ("thread", [], text))
    return render_transcript(context, renderer, entries)


def _is_revealing_message(message: OutboxMessage) -> bool:
    if not message.cause and message.action == "pm" and message.priority in (Priority.RESULT, Priority.RELAY):
        return True  # format 1 stored no events
    return any(map(_is_revealing, message.events)) and (message.recipient is None or message.seat is not None)


def _is_revealing(event: Event) -> bool:
    is_result = get_category(event) in (MessageCategory.WRITE_UP, MessageCategory.RELAY)
    return is_result and not isinstance(event, private.PhaseBriefing)
