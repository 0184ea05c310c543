"""Relays chat by PM in digests: a seat's first line goes at once, and later lines share one PM per interval."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from modbot.decider.context import DecisionContext
from modbot.decider.messages import SHARED_TOPIC, DeliveryStatus, OutboxMessage, Priority
from modbot.decider.publishing import send_rendered_pm
from modbot.engine import channel_access
from modbot.engine.clock import get_effective_deadline
from modbot.engine.events.audience import Event
from modbot.engine.events.private import ChatRelayed, ChatSent

URGENT_WINDOW = timedelta(minutes=10)  # before a deadline
URGENT_INTERVAL = timedelta(minutes=1)
MAX_DIGEST_LINES = 50  # each new line renders its digest again


def queue_chat_line(context: DecisionContext, line: ChatRelayed | ChatSent) -> None:
    """Add `line`, which is addressed to one seat, to that seat's unsent digest for the same room."""
    seat, room = line.to.seats[0], line.room if isinstance(line, ChatRelayed) else None
    is_shared = room is not None and channel_access.is_membership_known(context.rules, context.state, room.key)
    name = room.name if room else line.channel if isinstance(line, ChatSent) else ""
    topic = f"{SHARED_TOPIC if is_shared else 'chat:'}{name}"
    digests = [
        message
        for message in context.list_unsent_messages()
        if (message.seat, message.priority, message.status) == (seat, Priority.RELAY, DeliveryStatus.PENDING)
    ]
    lines: Sequence[Event] = [line]
    if extended := [digest for digest in digests if digest.topic == topic and _can_extend(context, digest)]:
        lines = [*extended[-1].events, line]
        for digest in extended:  # one for each of the seat's accounts
            context.withdraw_draft(digest)
    send_time = _schedule_digest(context, seat, has_unsent_digest=bool(digests))
    for pm in context.render_events(lines):
        send_rendered_pm(context, pm, lines, Priority.RELAY, topic=topic, deferred_until=send_time)


def _can_extend(context: DecisionContext, digest: OutboxMessage) -> bool:
    """A digest that was split into parts may be partly sent, and one that was rejected must keep its retry time."""
    is_short = len(digest.text.encode()) < context.site.max_pm // 4
    due_time = context.progress.digest_times.get(digest.seat or 0, context.site.now)
    return is_short and (digest.not_before or due_time) <= due_time and 0 < len(digest.events) < MAX_DIGEST_LINES


def _schedule_digest(context: DecisionContext, seat: int, *, has_unsent_digest: bool) -> datetime:
    now, interval = context.site.now, context.site.config.sites[context.site.name].digest
    previous = context.progress.digest_times.get(seat)
    send_time = now if previous is None else max(now, previous if has_unsent_digest else previous + interval)
    if closing_time := get_effective_deadline(context.state):
        latest_time = max(closing_time - URGENT_WINDOW, min(now + URGENT_INTERVAL, closing_time - URGENT_INTERVAL))
        send_time = max(now, min(send_time, latest_time))
    context.progress.digest_times |= {seat: send_time}
    return send_time
