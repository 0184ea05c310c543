"""Reads what it can from a damaged database that is attached as `later`."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from modbot.store.database import DATABASE_ERRORS
from modbot.store.recovery import DECISION_TIMES, PRIOR_DELIVERIES, RecoveryRow
from modbot.store.rows import Row, execute_sql
from modbot.store.tables import GameRow

type RawRow = dict[str, Any]

# The tables of inputs that need no translation, each with the columns that identify a row.
_INPUT_KEYS = {
    "inbox_row": ("site", "forum_id"),
    "room_post_row": ("thread", "forum_id"),
    "page_input_row": ("token",),
    "outage_row": ("id",),
}


def read_rows(table: str, condition: str, *values: object) -> tuple[list[RawRow], bool]:
    """Return the matching rows of `later.table` in id order, and whether all could be read.

    A scan ends at the first damaged page, so the table is then scanned from its other end too.
    """
    rows: dict[int, RawRow] = {}
    for direction in ("ASC", "DESC"):
        with suppress(*DATABASE_ERRORS):
            cursor = execute_sql(
                f"SELECT * FROM later.{table} NOT INDEXED WHERE {condition} ORDER BY id {direction}", *values
            )
            names = [column[0] for column in cursor.description]
            for record in cursor:
                rows[record[0]] = dict(zip(names, record, strict=True))
            return list(rows.values()), True
    return [rows[row_id] for row_id in sorted(rows)], False


def list_games() -> dict[int, str]:
    """Return each game's tag by id."""
    rows, is_complete = read_rows("game_row", "1")
    states = [] if is_complete else read_rows("state_row", "json_valid(state)")[0]
    return {row["id"]: json.loads(row["state"])["tag"] for row in states} | {row["id"]: row["tag"] for row in rows}


def is_same_game(game_id: int) -> bool:
    """Ids and tags recur in a database that was started afresh, but references are keyed by each game's seed."""
    query = "SELECT reference FROM {}.outbox_row WHERE game = ? ORDER BY id LIMIT 1"
    try:
        backup_row, later_row = (execute_sql(query.format(schema), game_id).fetchone() for schema in ("main", "later"))
    except DATABASE_ERRORS:
        return True  # only the database that the backup was made from would be restored over while damaged
    return not (backup_row and later_row) or bool(backup_row == later_row)


def format_columns(table: str) -> str:
    return ", ".join(f'"{column}"' for column in _get_defaults(table))


def copy_rows(
    table: str,
    condition: str,
    *,
    on_conflict: str = "REPLACE",
    keep_ids: bool = True,
    skip: Callable[[RawRow], bool] = lambda row: False,
    **overrides: object,
) -> None:
    for row in read_rows(table, condition)[0]:
        if not skip(row):
            _insert_row(table, row | overrides | ({} if keep_ids else {"id": None}), on_conflict)


def salvage_game(game: GameRow) -> RecoveryRow:
    """Queue the inputs that the backup lacks, as they were first seen, and collect what was sent since."""
    results = [_salvage_posts(game), _salvage_controls(game.id)]
    for table, key in _INPUT_KEYS.items():
        rows, is_complete = read_rows(table, "game = ?", game.id)
        results.append(is_complete)
        existing_keys = {
            tuple(row) for row in execute_sql(f"SELECT {', '.join(key)} FROM {table} WHERE game = ?", game.id)
        }
        for row in rows:
            if tuple(row[column] for column in key) not in existing_keys:
                _insert_row(table, row | {"id": None, "handled": 0})
    messages, _ = read_rows("outbox_row", "game = ?", game.id)
    deliveries = {row["reference"]: (row["status"], row["attempted"], row["deadline"]) for row in messages}
    decision_times = {
        row["cause"]: row["decided"] for row in reversed(read_rows("journal_row", "game = ?", game.id)[0])
    }
    for unfinished in read_rows("recovery_row", "id = ?", game.id)[0]:  # an earlier restore had not caught up
        deliveries |= json.loads(unfinished["deliveries"])
        decision_times |= json.loads(unfinished["decision_times"])
        results.append(unfinished["has_later_inputs"])
    return RecoveryRow(
        id=game.id,
        has_later_inputs=all(results) and not is_behind_backup(game.id),
        deliveries=PRIOR_DELIVERIES.dump_json(PRIOR_DELIVERIES.validate_python(deliveries)).decode(),
        decision_times=DECISION_TIMES.dump_json(DECISION_TIMES.validate_python(decision_times)).decode(),
    )


def is_behind_backup(game_id: int) -> bool:
    """Return whether `later` had read less of the forum than the backup, as when it is itself an older backup."""
    if any(row["has_later_inputs"] for row in read_rows("recovery_row", "id = ?", game_id)[0]):
        return False
    (backup_time,) = execute_sql("SELECT through FROM main.game_row WHERE id = ?", game_id).fetchone() or (None,)
    return any((row["through"] or 0) < (backup_time or 0) for row in read_rows("game_row", "id = ?", game_id)[0])


def _salvage_posts(game: GameRow) -> bool:
    """A damaged page of posts that the backup also has loses nothing."""
    posts, _ = read_rows("post_row", "game = ?", game.id)
    query = "SELECT forum_id, part, id FROM post_row WHERE game = ?"
    own_ids = {(forum_id, part): row_id for forum_id, part, row_id in execute_sql(query, game.id)}
    backup_count, id_map = game.posts, {}
    for post in posts:
        if (key := (post["forum_id"], post["part"])) not in own_ids:
            game.posts += 1
            outcome = {"handled": 0, "acted": 0, "phase": "", "explanation": "", "revised": 0, "deleted": 0}
            own_ids[key] = _insert_row("post_row", post | outcome | {"id": None, "number": game.posts})
        id_map[post["id"]] = own_ids[key]
    game.save()
    revisions, has_revisions = read_rows("revision_row", "game = ?", game.id)
    existing_revisions = set(execute_sql("SELECT post, id FROM revision_row WHERE game = ?", game.id))
    for revision in revisions:
        is_erased = revision["html"] == ""  # it would be replayed as an edit that removed all of the text
        if (
            (post_id := id_map.get(revision["post"]))
            and (post_id, revision["id"]) not in existing_revisions
            and not is_erased
        ):
            _insert_row("revision_row", revision | {"id": None, "post": post_id, "handled": 0})
            flags = "deleted = 1" if revision["html"] is None else "revised = 1, deleted = 0"
            execute_sql(f"UPDATE post_row SET {flags} WHERE id = ?", post_id)
    later_count = next((row["posts"] for row in read_rows("game_row", "id = ?", game.id)[0]), None)
    return has_revisions and (game.posts == later_count or (later_count is None and game.posts > backup_count))


def _salvage_controls(game_id: int) -> bool:
    """A control that came by PM is applied again with its PM. One that was rejected changed nothing."""
    controls, is_complete = read_rows("control_row", "game = ? AND via != 'pm'", game_id)
    query = "SELECT iif(token = '', id, token), id, handled FROM control_row WHERE game = ?"
    existing_controls = {key: (row_id, is_handled) for key, row_id, is_handled in execute_sql(query, game_id)}
    for control in controls:
        row_id, is_handled = existing_controls.get(control.get("token") or control["id"], (None, False))
        if not is_handled and control["ok"]:  # its precondition held at the time
            control |= {"handled": 0, "ok": 0, "reply": "", "precondition": "{}"}
        if not is_handled:
            _insert_row("control_row", control | {"id": row_id}, "REPLACE")
    return is_complete


def _insert_row(table: str, row: RawRow, on_conflict: str = "IGNORE") -> int:
    """`row` may be of an earlier format, whose missing columns get their defaults."""
    values = [row.get(column, default) for column, default in _get_defaults(table).items()]
    sql = f"INSERT OR {on_conflict} INTO main.{table} ({format_columns(table)}) VALUES ({', '.join('?' * len(values))})"
    return int(execute_sql(sql, *values).lastrowid)


@cache
def _get_defaults(table: str) -> RawRow:
    model = next(model for model in Row.__subclasses__() if model._meta.table_name == table)
    return {field.column_name: field.default for field in model._meta.sorted_fields}
