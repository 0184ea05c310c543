"""Combines queued messages into one forum message, so that they cost one turn of the flood limit."""

from dataclasses import dataclass
from datetime import datetime

from modbot.decider.messages import SHARED_TOPIC, DeliveryStatus, Priority
from modbot.forums.forum import ForumCapabilities
from modbot.records import Account
from modbot.store import outbox
from modbot.store.tables import OutboxRow
from modbot.worker.delivery_queue import DeliveryQueue

MAX_MERGED_MESSAGES = 20
SIGNATURE_BYTES, REFERENCE_BYTES = 100, 12
DEADLINE_BYTES = 100  # a message may hold a placeholder that is replaced by a formatted time


@dataclass(frozen=True, slots=True)
class MessageBatch:
    """Every recipient gets the same text: that of their own messages, in queue order."""

    head: OutboxRow  # the message whose turn it is; it gives the action and the subject
    messages_by_recipient: dict[Account, list[OutboxRow]]

    @property
    def messages(self) -> list[OutboxRow]:
        return [message for messages in self.messages_by_recipient.values() for message in messages]


def build_batch(queue: DeliveryQueue, head: OutboxRow, now: datetime, capabilities: ForumCapabilities) -> MessageBatch:
    if head.problem or head.game is None or not (head.action == "pm" or head.channel):
        return MessageBatch(head, {head.to: [head]})
    max_bytes = capabilities.max_pm if head.action == "pm" else capabilities.max_post
    batch = {head.to: _merge_messages(queue, head, now, max_bytes)}
    # Where a PM to several people is a conversation, its readers could go on talking in it after they lose access.
    max_recipients = 1 if "conversation" in capabilities.features else capabilities.max_recipients
    if max_recipients > 1 and all(map(_is_shareable, batch[head.to])):
        texts = [message.text for message in batch[head.to]]
        for other in outbox.iter_unblocked(queue.list_front(head.game, 1)):
            is_peer = (other.topic, other.role) == (head.topic, head.role) and _is_mergeable(other, now)
            if is_peer and other.action == "pm" and other.to not in batch and len(batch) < max_recipients:
                messages = _merge_messages(queue, other, now, max_bytes)
                signature_bytes = SIGNATURE_BYTES + REFERENCE_BYTES * len(texts) * (len(batch) + 1)
                is_within_limit = sum(map(_count_bytes, messages)) + signature_bytes <= max_bytes
                if is_within_limit and [message.text for message in messages] == texts:
                    batch[other.to] = messages
    return MessageBatch(head, batch)


def _merge_messages(queue: DeliveryQueue, head: OutboxRow, now: datetime, max_bytes: int) -> list[OutboxRow]:
    """Return `head` and each message to its destination that could be sent straight after it."""
    unsent = queue.list_front(head.game, MAX_MERGED_MESSAGES, outbox.get_lane(head).target)
    merged, size = {head.id: head}, SIGNATURE_BYTES + _count_bytes(head)
    while len(merged) < MAX_MERGED_MESSAGES:
        unblocked = outbox.iter_unblocked([message for message in unsent if message.id not in merged])
        candidates = (message for message in unblocked if _get_destination(message) == _get_destination(head))
        message = next((candidate for candidate in candidates if _is_mergeable(candidate, now)), None)
        if message is None or (size := size + _count_bytes(message)) > max_bytes:
            break
        merged[message.id] = message
    return sorted(merged.values(), key=lambda message: (message.position, message.id))


def _get_destination(message: OutboxRow) -> tuple[str, ...]:
    return (message.action, message.to_id, message.role) if message.action == "pm" else (message.action, message.thread)


def _is_mergeable(message: OutboxRow, now: datetime) -> bool:
    """A digest need not wait for its time if it costs no PM. A message that was rejected is retried alone."""
    is_due = (message.not_before or now) <= now or message.priority == Priority.RELAY
    return message.status == DeliveryStatus.PENDING and is_due and not message.problem


def _is_shareable(message: OutboxRow) -> bool:
    return message.action == "pm" and message.topic.startswith(SHARED_TOPIC)


def _count_bytes(message: OutboxRow) -> int:
    return len(message.text.encode(errors="replace")) + REFERENCE_BYTES + DEADLINE_BYTES
