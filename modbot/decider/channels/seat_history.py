"""A seat's chat, from its stored events. It is the same whichever transport carried each line."""

from collections.abc import Iterable

from modbot.decider.views import GameViews, StoredEvent
from modbot.engine.events.audience import to_seats
from modbot.engine.events.channels import ChatHistory, ChatLine
from modbot.engine.events.private import ChatRelayed, ChatSent, PrivateNotice


def build_history(views: GameViews, seat: int) -> ChatHistory | None:
    """Return what a replacement's role PM lacks, or None if there is nothing."""
    stored_events = views.list_seat_events(seat, ChatRelayed, ChatSent, PrivateNotice)
    lines = tuple(list_chat_lines(stored_events))
    notices = tuple(
        (row.phase, row.event.text)
        for row in stored_events
        if isinstance(row.event, PrivateNotice) and not row.is_undone
    )
    return ChatHistory(to_seats(seat), lines, notices) if lines or notices else None


def list_chat_lines(stored_events: Iterable[StoredEvent]) -> list[ChatLine]:
    lines = []
    for stored in stored_events:
        match stored.event:
            case ChatRelayed(room=room, speaker=speaker, text=text):
                lines.append(ChatLine(room.name if room else "", speaker, text, stored.phase, stored.time))
            case ChatSent(channel=channel, text=text, recipient=recipient):
                lines.append(ChatLine(channel, "", text, stored.phase, stored.time, recipient))
    return lines
