"""What a player's page reads and writes: the seat's events, and the commands that it submits."""

import secrets
from datetime import datetime, timedelta

from peewee import BooleanField, FloatField, IntegerField, TextField

from modbot.decider.inputs import PageSubmitted
from modbot.decider.public_view import NO_LIMIT
from modbot.decider.views import StoredEvent
from modbot.engine.commands import MemberCommand, SendChat, Whisper
from modbot.engine.events import public
from modbot.engine.events.audience import Event
from modbot.engine.record import parse_record_json
from modbot.store import outbox
from modbot.store.outbox_table import decode_events
from modbot.store.rows import Row, create_optional_time_field, db, execute_sql
from modbot.store.tables import EventRow, GameRow

REPEAT_SECONDS = 3  # an identical command within this time is a double tap
_RESOLUTION_EVENTS = (
    public.DayClosed,
    public.NightEnded,
    public.PhaseOpened,
    public.Died,
    public.Revived,
    public.GameEnded,
)
_FOR_SEAT = "game = ? AND NOT public AND ? IN (SELECT value FROM json_each(event_row.json, '$.to.seats'))"


class PageInputRow(Row):
    game = IntegerField()
    account_id = TextField()
    kind = TextField()
    json = TextField()
    token = TextField()  # random; it identifies the input in the cause of its messages
    received = FloatField()  # the Unix time on this machine
    time = create_optional_time_field()  # `received` on the site's timeline, once the worker has converted it
    is_chat = BooleanField(default=False)  # chat is applied at once, without a poll of the forum
    handled = BooleanField(default=False, index=True)

    class Meta:
        table_name = "page_input_row"
        indexes = ((("game", "account_id"), False),)

    def to_input(self, at: datetime) -> PageSubmitted:
        return PageSubmitted(at, f"page:{self.token}", self.id, parse_record_json(self.kind, self.json))


def queue_page_input(game: int, command: MemberCommand, now: datetime) -> None:
    """The worker replaces `command.at`, so give equal commands an equal value."""
    with db.atomic():
        latest = PageInputRow.find_where("game = ? AND account_id = ? ORDER BY id DESC", game, command.by.id)
        is_repeat = latest and (latest.kind, latest.json) == (command.kind, command.to_json())
        if not (latest and is_repeat and now.timestamp() - latest.received < REPEAT_SECONDS):
            row = PageInputRow(game=game, account_id=command.by.id, kind=command.kind, json=command.to_json())
            row.token, row.received = secrets.token_hex(8), now.timestamp()
            row.is_chat = isinstance(command, SendChat | Whisper)
            row.save()


def assign_page_input_times(game: GameRow, site_time: datetime, wall_time: datetime) -> None:
    """Convert each new input's time, given the same instant on the site's timeline and on this machine."""
    for row in PageInputRow.select_where("handled = 0 AND +game = ? AND time IS NULL", game.id):
        age = timedelta(seconds=max(0, int(wall_time.timestamp() - row.received)))
        row.time = max(site_time - age, game.through or game.created)  # the previous poll did not find it
        row.save()


def list_unhandled_page_inputs(game: int) -> list[PageInputRow]:
    return PageInputRow.select_where("handled = 0 AND +game = ? ORDER BY id", game)


def list_seat_events(
    game: int, seat: int, *kinds: type[Event], before: int | None = None, limit: int = -1
) -> list[StoredEvent]:
    """Return the latest `limit` events of `kinds` for `seat`, oldest first. Undone events were seen, so they stay."""
    condition = f"{_FOR_SEAT} AND id < ? AND kind IN ({', '.join('?' * len(kinds))}) ORDER BY id DESC LIMIT ?"
    rows = EventRow.select_where(condition, game, seat, before or NO_LIMIT, *(kind.kind for kind in kinds), limit)
    return [
        StoredEvent(row.id, row.time, row.phase, row.undone, parse_record_json(row.kind, row.json))
        for row in reversed(rows)
    ]


def find_latest_seat_event(game: int, seat: int, before: int) -> int:
    query = f"SELECT id FROM event_row WHERE {_FOR_SEAT} AND id < ? ORDER BY id DESC LIMIT 1"
    return int((execute_sql(query, game, seat, before).fetchone() or [0])[0])


def find_withheld_event(game: int) -> int | None:
    """Return the id from which events belong to, or follow, a resolution that is not announced in the thread yet."""
    for message in outbox.list_unsent(game):
        events = decode_events(message.events) if outbox.is_announcement(message) else ()
        if message.first_event and any(isinstance(event, _RESOLUTION_EVENTS) for event in events):
            # The step's private events may precede its first public one. All of them share its time.
            query = """SELECT coalesce(max(id), 0) + 1 FROM event_row
                WHERE game = ? AND id < ? AND time != (SELECT time FROM event_row WHERE id = ?)"""
            return int(execute_sql(query, game, message.first_event, message.first_event).fetchone()[0])
    return None
