"""The decider's read-only access to what earlier decisions stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from modbot.audit.archive import Archive
from modbot.audit.flag_views import FlagView
from modbot.decider.messages import OutboxMessage
from modbot.decider.overview import Overview
from modbot.decider.public_view import PublicView
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.records import Post


@dataclass(frozen=True, slots=True)
class PhaseSnapshot:
    """Marks the start of a phase."""

    id: int
    phase: str
    last_event: int
    last_message: int


@dataclass(frozen=True, slots=True)
class StoredEvent:
    id: int
    time: datetime
    phase: str
    is_undone: bool
    event: Event


class GameViews(Protocol):
    @property
    def archive(self) -> Archive: ...

    def list_unsent_messages(self) -> Sequence[OutboxMessage]:
        """Return the unsent messages in queue order."""

    def list_delivered_messages(self, after: int) -> Sequence[OutboxMessage]:
        """Return the messages with an id above `after` that have reached their audience, or may have."""

    def get_public_view(self) -> PublicView: ...

    def get_overview(self) -> Overview: ...

    def list_snapshots(self) -> Sequence[PhaseSnapshot]:
        """Return the snapshots that are not undone, oldest first."""

    def load_snapshot_state(self, snapshot: int) -> State: ...

    def list_flags(self, status: str) -> Sequence[FlagView]:
        """Return the flags with `status`, spoilers included, oldest first."""

    def list_unsent_flags(self) -> Sequence[FlagView]: ...

    def find_flag(self, number: int) -> FlagView | None: ...

    def has_acted_after(self, account_id: str, time: datetime) -> bool:
        """Return whether a post by the account, dated after `time`, held a command."""

    def list_seat_events(self, seat: int, *kinds: type[Event]) -> Sequence[StoredEvent]:
        """Return the events of `kinds` whose audience includes `seat`, oldest first."""

    def find_post(self, post_id: str) -> tuple[Post, int] | None:
        """Return the post with this forum id, and its number in the order seen."""

    def list_posts_before(self, number: int, limit: int) -> Sequence[tuple[str, str]]:
        """Return the author's name and the HTML of the `limit` posts seen before post `number`, oldest first."""

    def find_game_in_thread(self, thread: str, except_channel: str = "") -> str | None:
        """Return the tag of the active game of this site that uses `thread`, or has used it as a room.

        This game's own former rooms for `except_channel` are ignored.
        """
