"""The database's implementation of the decider's read-only views."""

from collections.abc import Sequence
from copy import replace
from datetime import datetime

from modbot.audit.flag_views import FlagView
from modbot.decider.messages import OutboxMessage
from modbot.decider.overview import Overview
from modbot.decider.public_view import NO_LIMIT, PublicView
from modbot.decider.views import PhaseSnapshot, StoredEvent
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.records import Post
from modbot.store import outbox, seat_pages
from modbot.store.flags import Flag, build_flag_views
from modbot.store.overview import build_overviews
from modbot.store.posts import to_post
from modbot.store.public_view import load_public_view
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow, OutboxRow, PostRow
from modbot.store.text_index import StoredArchive


class StoredViews:
    def __init__(self, row: GameRow) -> None:
        self.row, self.archive = row, StoredArchive(row.id)

    def list_unsent_messages(self) -> Sequence[OutboxMessage]:
        return [row.to_message() for row in outbox.list_unsent(self.row.id)]

    def list_delivered_messages(self, after: int) -> Sequence[OutboxMessage]:
        condition = "game = ? AND position > ? AND status IN ('sent', 'asked', 'sending', 'uncertain')"
        rows = OutboxRow.select_where(f"{condition} ORDER BY position, id", self.row.id, after)
        return [row.to_message() for row in rows]

    def get_public_view(self) -> PublicView:
        return load_public_view(self.row.id)

    def get_overview(self) -> Overview:
        """A reply gives `last_good_poll` by the forum's clock, as it gives the deadline."""
        [row] = GameRow.select_where("id = ?", self.row.id)
        return replace(build_overviews([row])[0], last_good_poll=row.polled and row.through)

    def list_snapshots(self) -> Sequence[PhaseSnapshot]:
        query = (
            "SELECT id, phase, last_event, last_outgoing FROM snapshot_row WHERE game = ? AND NOT undone ORDER BY id"
        )
        return [PhaseSnapshot(*record) for record in execute_sql(query, self.row.id)]

    def load_snapshot_state(self, snapshot: int) -> State:
        return State.from_json(execute_sql("SELECT state FROM snapshot_row WHERE id = ?", snapshot).fetchone()[0])

    def list_flags(self, status: str) -> Sequence[FlagView]:
        return self._select_flags("status = ?", status)

    def list_unsent_flags(self) -> Sequence[FlagView]:
        return self._select_flags("sent = 0")

    def find_flag(self, number: int) -> FlagView | None:
        return next(iter(self._select_flags("number = ?", min(number, NO_LIMIT))), None)

    def has_acted_after(self, account_id: str, time: datetime) -> bool:
        query = "SELECT 1 FROM post_row WHERE game = ? AND author_id = ? AND acted AND time > ? LIMIT 1"
        return execute_sql(query, self.row.id, account_id, time).fetchone() is not None

    def list_seat_events(self, seat: int, *kinds: type[Event]) -> Sequence[StoredEvent]:
        return seat_pages.list_seat_events(self.row.id, seat, *kinds)

    def find_post(self, post_id: str) -> tuple[Post, int] | None:
        row = PostRow.find_where("game = ? AND forum_id = ? AND handled ORDER BY part", self.row.id, post_id)
        return (to_post(row), row.number) if row else None

    def list_posts_before(self, number: int, limit: int) -> Sequence[tuple[str, str]]:
        query = "SELECT author_name, html FROM post_row WHERE game = ? AND number < ? ORDER BY number DESC LIMIT ?"
        return [(name, html) for name, html in execute_sql(query, self.row.id, number, limit)][::-1]

    def find_game_in_thread(self, thread: str, except_channel: str = "") -> str | None:
        rooms = "SELECT game FROM room_row WHERE site = ?1 AND thread = ?2 AND NOT (game = ?3 AND channel = ?4)"
        condition = f"site = ?1 AND active AND (thread = ?2 OR id IN ({rooms}))"
        game = GameRow.find_where(condition, self.row.site, thread, self.row.id, except_channel)
        return game.tag if game else None

    def _select_flags(self, condition: str, *values: object) -> list[FlagView]:
        flags = Flag.select_where(f"game = ? AND {condition}", self.row.id, *values)
        return build_flag_views(sorted(flags, key=lambda flag: flag.id), spoilers=True)
