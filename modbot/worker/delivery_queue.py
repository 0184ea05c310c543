"""A site's unsent messages, indexed so that choosing the next one does not list them all again."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

from modbot.decider.messages import DeliveryStatus
from modbot.store import outbox
from modbot.store.tables import OutboxRow
from modbot.worker.scheduling import is_awaited

_WAITING = (DeliveryStatus.PENDING, DeliveryStatus.HELD)

type Lanes = dict[outbox.Lane, deque[OutboxRow]]


class DeliveryQueue:
    """Valid while only delivery changes the outbox. Call `record_attempt` after each attempt.

    `list_heads` and `list_front` return a subset of the queue, in queue order. It has every message that can
    block one of its members, so `outbox.iter_unblocked` gives the same result for them as on the whole queue.
    """

    def __init__(self, site: str) -> None:
        self._site = site
        self._summary: tuple[int, int | None]
        self._load_messages()

    def find_unsent(self, message_id: int) -> OutboxRow | None:
        message = self._messages.get(message_id)
        return None if message is None or message.done else message

    def list_heads(self) -> list[OutboxRow]:
        """Return the first waiting message of each lane of each game."""
        return _sort_messages(message for game in self._lanes for message in self._iter_front(game, 1, None))

    def list_front(self, game: int | None, depth: int, target: str | None = None) -> list[OutboxRow]:
        """Return the first `depth` waiting messages of each lane to `target`, or of each lane of `game`."""
        return _sort_messages(self._iter_front(game, depth, target))

    def list_awaited(self) -> list[OutboxRow]:
        """Return the last unsent message of each lane and topic that satisfies `is_awaited`."""
        return [message for message in self._awaited.values() if not message.done]

    def record_attempt(self, messages: Sequence[OutboxRow]) -> None:
        """Reload the queue, unless the only change to the outbox is that `messages` are done."""
        unsent_count, last_id = self._summary
        self._summary = unsent_count - len(messages), last_id
        if not all(message.done for message in messages) or self._summary != outbox.summarize_unsent(self._site):
            self._load_messages()

    def _load_messages(self) -> None:
        self._summary = outbox.summarize_unsent(self._site)
        self._messages = {message.id: message for message in outbox.list_site_unsent(self._site)}
        self._lanes: dict[int | None, dict[str, Lanes]] = defaultdict(lambda: defaultdict(dict))
        self._barriers: dict[int | None, dict[str, deque[OutboxRow]]] = defaultdict(lambda: defaultdict(deque))
        self._awaited: dict[tuple[outbox.Lane, str], OutboxRow] = {}
        for message in self._messages.values():
            lane = outbox.get_lane(message)
            if is_awaited(message):
                self._awaited[lane, message.topic] = message
            self._lanes[message.game][lane.target].setdefault(lane, deque()).append(message)
            # These block, or are exempt from blocking, outside their own lane.
            barriers = {
                "announcement": outbox.is_announcement(message),
                "gate": message.gate,
                "rejected post": message.problem and message.action != "pm" and not message.channel,
                "unlock": message.action == "unlock",
            }
            for kind in filter(barriers.get, barriers):
                self._barriers[message.game][kind].append(message)
            if message.status not in _WAITING:  # it may suspend PMs, wherever it is in its lane
                self._barriers[message.game][f"attempted:{message.id}"].append(message)

    def _iter_front(self, game: int | None, depth: int, target: str | None) -> Iterator[OutboxRow]:
        by_target = self._lanes[game]
        for lanes in by_target.values() if target is None else [by_target[target]]:
            for messages in lanes.values():
                yield from _iter_first_waiting(messages, depth)
        for messages in self._barriers[game].values():
            yield from _iter_first_waiting(messages, 1)


def _iter_first_waiting(messages: deque[OutboxRow], count: int) -> Iterator[OutboxRow]:
    """Yield the unsent `messages` until `count` of them are pending or held."""
    while messages and messages[0].done:
        messages.popleft()
    for message in messages:
        if not message.done:
            yield message
            if not (count := count - (message.status in _WAITING)):
                return


def _sort_messages(messages: Iterable[OutboxRow]) -> list[OutboxRow]:
    unique = {message.id: message for message in messages}
    return sorted(unique.values(), key=lambda message: (message.position, message.id))
