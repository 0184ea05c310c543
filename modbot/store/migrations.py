"""Converts a database of an earlier format. Each migration runs in one transaction."""

import json
from datetime import UTC, datetime

from modbot.decider.game import GameProgress
from modbot.decider.messages import DeliveryStatus, Priority
from modbot.store.outages import OutageRow
from modbot.store.rows import Row, db, execute_sql
from modbot.store.tables import OutboxRow

_MOVED_GAME_COLUMNS = (
    *("read", "phase_began", "tally_stale", "tally_posts", "tally_time", "locked", "review", "prose"),
    *("outage", "undo_shown"),
)


def migrate_format_1() -> None:
    _add_missing_tables_and_columns()
    _move_game_columns()
    _convert_posts()
    _convert_unsent_messages()
    execute_sql("UPDATE login_row SET site = coalesce((SELECT site FROM game_row WHERE game_row.id = game), '')")


def _add_missing_tables_and_columns() -> None:
    """Add what the models have and the database lacks. Existing rows get each new field's default."""
    for model in Row.__subclasses__():
        table = model._meta.table_name
        existing = {column.name for column in db.get_columns(table)}
        for field in model._meta.sorted_fields if existing else ():
            if field.column_name not in existing:
                column_type = db.get_context_options()["field_types"].get(field.field_type, field.field_type)
                default = execute_sql("SELECT quote(?)", field.default).fetchone()[0]
                constraint = "" if field.null else f"NOT NULL DEFAULT {default}"
                execute_sql(f'ALTER TABLE {table} ADD COLUMN "{field.column_name}" {column_type} {constraint}')
    db.create_tables(Row.__subclasses__())


def _move_game_columns() -> None:
    """Move the decider's memory from game_row to `GameProgress`, and an open outage to outage_row."""
    for record in execute_sql(f"SELECT id, {', '.join(_MOVED_GAME_COLUMNS)} FROM game_row").fetchall():
        game, number, phase_start, is_stale, tally_number, tally_time, is_locked, review, prose, outage, _ = record
        post = execute_sql("SELECT forum_id, url FROM post_row WHERE game = ? AND number = ?", game, number).fetchone()
        post_id, post_url = post or ("", "")
        progress = GameProgress(
            post_number=number,
            post_id=post_id,
            post_url=post_url,
            phase_start=_to_datetime(phase_start),
            is_tally_stale=bool(is_stale),
            tally_post_number=tally_number,
            tally_time=_to_datetime(tally_time),
            is_locked=bool(is_locked),
            review_seconds=review,
            prose=prose,
        )
        execute_sql("UPDATE state_row SET progress = ? WHERE id = ?", progress.to_json(), game)
        for medium in ("thread", "pms") if (start := _to_datetime(outage)) else ():
            OutageRow.create(game=game, medium=medium, start=start, first_failure=start, last_failure=start)
    for column in _MOVED_GAME_COLUMNS:
        execute_sql(f'ALTER TABLE game_row DROP COLUMN "{column}"')


def _convert_posts() -> None:
    """Copy each post's events into its first part, and distinguish withdrawn posts from dropped ones."""
    execute_sql("UPDATE outbox_row SET position = id, reports_delivery = opens IS NOT NULL")
    execute_sql("UPDATE outbox_row SET draft = text WHERE rewritten")
    groups = "SELECT game, first_event, last_event, min(id), max(id) FROM outbox_row WHERE first_event GROUP BY 1, 2, 3"
    thread_events = """SELECT id, kind, json, undone FROM event_row
        WHERE id BETWEEN ? AND ? AND json ->> '$.to.who' = 'thread' ORDER BY id"""
    for game, first_event, last_event, first_part, last_part in execute_sql(groups).fetchall():
        if not (events := execute_sql(thread_events, first_event, last_event).fetchall()):
            continue
        parts, values = "id BETWEEN ? AND ? AND game = ? AND first_event IS NOT NULL", (first_part, last_part, game)
        execute_sql(
            f"UPDATE outbox_row SET position = ?, first_event = ? WHERE {parts}", first_part, events[0][0], *values
        )
        encoded = json.dumps([(kind, event_json) for _, kind, event_json, _ in events])
        execute_sql("UPDATE outbox_row SET events = ? WHERE id = ?", encoded, first_part)
        if all(is_undone and kind not in ("replaced", "paused", "resumed") for _, kind, _, is_undone in events):
            execute_sql(f"UPDATE outbox_row SET status = 'withdrawn' WHERE status = 'cancelled' AND {parts}", *values)


def _convert_unsent_messages() -> None:
    """Remove the reference code, which is now added on sending, and address each PM for a player to their seat."""
    seats = "SELECT key, value FROM state_row, json_each(state, '$.seats') WHERE state_row.id = ? AND json_valid(state)"
    for message in OutboxRow.select_where("done = 0"):
        message.text = message.text.rpartition("\n\n")[0]
        message.subject = message.subject.removesuffix(f" ({message.reference})")
        for seat_id, seat_json in execute_sql(seats, message.game).fetchall() if message.role == "player" else ():
            seat = json.loads(seat_json)
            if seat["account"]["id"] == message.to_id:
                message.seat = seat_id
            elif message.priority != Priority.RECEIPT and any(
                holder["id"] == message.to_id for holder in seat["former"]
            ):
                message.status, message.done = DeliveryStatus.WITHDRAWN, True  # it may hold the seat's secrets
        message.save()


def _to_datetime(seconds: int | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
