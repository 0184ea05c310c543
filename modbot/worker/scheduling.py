"""Chooses the order of sending: by urgency, and so that no recipient can starve the others."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from modbot.decider.messages import REPLY_TOPICS, RULING_TOPIC, Priority
from modbot.store.outbox import get_lane
from modbot.store.tables import OutboxRow

# The most urgent first. `Priority` values are stored, so their own order cannot change.
URGENCY_ORDER = (
    *(Priority.WRITE_UP, Priority.RESULT, Priority.REJECTION, Priority.STAFF),
    *(Priority.RECEIPT, Priority.TALLY, Priority.RELAY),
)
FAIR_SHARE = 3  # PMs to one recipient, within a window, before they yield to others
REJECTION_SHARE = 8  # the same for a rejection: a player who mistypes an order several times is not a flooder
SHARE_WINDOW, QUOTA_WINDOW = timedelta(minutes=10), timedelta(hours=1)
THROTTLED_INTERVAL = timedelta(minutes=15)
# An awaited PM goes first once it has waited this long, and this many other messages have been sent meanwhile.
MAX_STAFF_WAIT, MAX_OVERTAKE_COUNT = timedelta(seconds=20), 2


class SendScheduler:
    """Remembers one site's PMs of the last hour. A restart forgets them, which only resets the shares."""

    def __init__(self) -> None:
        self._sent: deque[tuple[datetime, str]] = deque()  # the time and the recipient's id
        self._staff_wait_start: datetime | None = None
        self._overtake_count = 0

    def record_send(self, now: datetime, head: OutboxRow, recipient_ids: Iterable[str]) -> None:
        if head.action == "pm":
            self._sent.extend((now, recipient_id) for recipient_id in recipient_ids)
        if head.priority == Priority.STAFF:
            self._staff_wait_start = None
        self._overtake_count += bool(head.text)

    def sort_messages(
        self, ready: Sequence[OutboxRow], awaited: Sequence[OutboxRow], now: datetime, hourly_limit: int | None
    ) -> list[OutboxRow]:
        """Return the messages to send, in order. Equally urgent ones keep the keyed order of `ready`.

        Once half of `hourly_limit` is used, a recipient who has had their share waits between PMs.
        `awaited` has the unsent messages that satisfy `is_awaited`. Each speeds up the messages ahead of it in its
        lane. That depends on no player's PM, so the order of sending reveals no role.
        """
        while self._sent and not now - QUOTA_WINDOW < self._sent[0][0] <= now:
            self._sent.popleft()
        recent_counts = Counter(recipient for time, recipient in self._sent if now - time < SHARE_WINDOW)
        throttled = set()
        if hourly_limit and len(self._sent) >= hourly_limit / 2:
            hourly_counts = Counter(recipient for _, recipient in self._sent)
            recent_recipients = {recipient for time, recipient in self._sent if now - time < THROTTLED_INTERVAL}
            throttled = {recipient for recipient in recent_recipients if hourly_counts[recipient] >= FAIR_SHARE}
        awaited_lanes = {get_lane(message) for message in awaited}
        exempt_lanes = {get_lane(message) for message in awaited if not _is_player_caused(message)}

        def is_limited(message: OutboxRow) -> bool:
            return _is_player_caused(message) and get_lane(message) not in exempt_lanes

        allowed = [message for message in ready if not (message.to_id in throttled and is_limited(message))]
        is_staff_turn = self._update_staff_wait(now, any(get_lane(message) in awaited_lanes for message in allowed))

        def get_sort_key(message: OutboxRow) -> tuple[bool, int]:
            if is_staff_turn and get_lane(message) in awaited_lanes:
                return False, -1
            share = REJECTION_SHARE if message.priority == Priority.REJECTION else FAIR_SHARE
            has_had_share = recent_counts[message.to_id] >= share and is_limited(message)
            return has_had_share, URGENCY_ORDER.index(Priority(message.priority))

        return sorted(allowed, key=get_sort_key)

    def _update_staff_wait(self, now: datetime, is_waiting: bool) -> bool:
        """Return whether the next send is reserved for an awaited PM."""
        if not (is_waiting and self._staff_wait_start and self._staff_wait_start <= now):
            self._staff_wait_start, self._overtake_count = now if is_waiting else None, 0
            return False
        return now - self._staff_wait_start >= MAX_STAFF_WAIT and self._overtake_count >= MAX_OVERTAKE_COUNT


def is_awaited(message: OutboxRow) -> bool:
    """Return whether `message` answers a control, or asks the hosts to review a write-up or to rule."""
    return message.topic in (*REPLY_TOPICS, "review", RULING_TOPIC)


def _is_player_caused(message: OutboxRow) -> bool:
    """A player can cause any number of replies, chat lines and notices to the staff."""
    is_exempt = message.priority == Priority.RESULT or message.problem_id or message.topic in (*REPLY_TOPICS, "review")
    return message.action == "pm" and not is_exempt
