"""Merges the replaced database, attached as `later`, into the restored backup that is open as `main`.

A game that is intact in `later` is its backup with every later input already applied, so it is copied whole. Any
other game keeps the backup's state, and `salvage.py` queues its later inputs for the worker to apply again.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from modbot.errors import ModbotError
from modbot.store import salvage
from modbot.store.database import DATABASE_ERRORS
from modbot.store.games import load_game
from modbot.store.problems import clear_problem
from modbot.store.recovery import RecoveryRow
from modbot.store.rows import Row, db, execute_sql
from modbot.store.tables import GameRow, OutboxRow, ProblemRow

SHARED_TABLES = ("site_row", "account_row", "rules_row", "login_row", "game_draft_row")
TABLES_WITH_GAME_ID = ("game_row", "state_row", "attendance_row", "visibility_row", "recovery_row")
_TABLES_WITH_SITE_ROWS = ("inbox_row", "outbox_row", "problem_row")  # in which `game` may be null


@dataclass(slots=True)
class MergeResult:
    intact: list[str] = field(default_factory=list)  # tags
    replayed: list[str] = field(default_factory=list)
    incomplete: list[str] = field(default_factory=list)  # those of `replayed` that may lack later inputs


def merge_replaced_database(later: Path | None, dropped_tags: Collection[str]) -> MergeResult:
    """Raises ModbotError if a game would be lost and its tag is not in `dropped_tags`."""
    result, backup_games = MergeResult(), {game.id: game for game in GameRow.select()}
    # There is no overall transaction, because SQLite forbids writes in one that has read a damaged page.
    db.pragma("synchronous", "off")  # `main` is a temporary copy
    db.pragma("writable_schema", 1)  # lets SQLite read a truncated file
    with suppress(*DATABASE_ERRORS):
        execute_sql("ATTACH ? AS later", str(later or ":memory:"))
    later_games = salvage.list_games()
    execute_sql("DELETE FROM login_row")  # any of them may have been used or ended since
    salvage.copy_rows("rules_row", "1", on_conflict="IGNORE", keep_ids=False)
    lost_tags, shared_ids, intact_ids = [], set(), set()
    for game_id, tag in later_games.items():
        backup_tag = backup_games.get(game_id)
        if is_shared := backup_tag is not None and salvage.is_same_game(game_id):
            shared_ids.add(game_id)
        if (is_shared or backup_tag is None) and not salvage.is_behind_backup(game_id) and _copy_game(game_id):
            intact_ids.add(game_id)
            result.intact.append(tag)
        elif not is_shared and tag.casefold() not in map(str.casefold, dropped_tags):
            lost_tags.append(tag)
    if lost_tags:
        raise ModbotError(
            f"The current database's {', '.join(lost_tags)} cannot be kept: it is not in the backup, and is damaged or "
            "was created in a new database. A game of the same tag in the backup is another game. "
            f"Use a newer backup or, to give that up, add: {' '.join(f'--drop-game {tag}' for tag in lost_tags)}. "
            "Nothing was changed."
        )
    replayed = [game for game in backup_games.values() if game.id not in intact_ids]
    _copy_shared_rows({game.site for game in replayed}, has_every_game=shared_ids >= backup_games.keys())
    for game in replayed:
        recovery = salvage.salvage_game(game) if game.id in shared_ids else RecoveryRow(id=game.id)
        recovery.backup_time = game.through or game.created
        execute_sql("DELETE FROM recovery_row WHERE id = ?", game.id)
        recovery.save(force_insert=True)
        execute_sql("UPDATE game_row SET restored = 1, active = 1 WHERE id = ? AND active", game.id)
        _discard_problems(game)
        if game.active:
            result.replayed.append(game.tag)
            result.incomplete += [] if recovery.has_later_inputs else [game.tag]
    with suppress(*DATABASE_ERRORS):
        execute_sql("DETACH later")
    return result


def _discard_problems(game: GameRow) -> None:
    """The backup's notices may have been sent since. The worker reports again each problem that remains."""
    for problem in ProblemRow.select_where(
        "cleared = 0 AND site = ? AND coalesce(game, ?) = ?", game.site, game.id, game.id
    ):
        if not problem.is_reported or OutboxRow.find_where("about = ? AND game = ? AND done = 0", problem.id, game.id):
            clear_problem(problem)


def _copy_game(game_id: int) -> bool:
    """Replace the backup's rows of the game, unless `later` has fewer, or they cannot all be read and loaded."""
    try:
        with db.atomic():
            for table in _list_game_tables():
                condition, columns = _get_game_condition(table), salvage.format_columns(table)
                deleted = execute_sql(f"DELETE FROM main.{table} WHERE {condition.format('main')}", game_id).rowcount
                query = f"SELECT {columns} FROM later.{table} WHERE {condition.format('later')}"
                copied = execute_sql(f"INSERT INTO main.{table} ({columns}) {query}", game_id).rowcount
                if copied < deleted and table not in ("recovery_row", "secret_key", "secret_row", "post_words_row"):
                    raise ModbotError(f"later.{table} lacks rows of the backup")
            load_game(GameRow.select_where("id = ?", game_id)[0]).to_game()
    except (*DATABASE_ERRORS, ModbotError, IndexError, ValueError, TypeError):
        return False
    return True


def _list_game_tables() -> list[str]:
    """`decision_row` comes first, because its rows are found through `flag`."""
    tables = [model._meta.table_name for model in Row.__subclasses__()]
    return sorted((table for table in tables if table not in SHARED_TABLES), key=lambda table: table != "decision_row")


def _get_game_condition(table: str) -> str:
    """Return SQL that selects one game's rows, with a placeholder for the schema's name."""
    if table == "decision_row":
        return "flag IN (SELECT id FROM {}.flag WHERE game = ?)"
    return "id = ?" if table in TABLES_WITH_GAME_ID else "game = ?"


def _copy_shared_rows(replayed_sites: Collection[str], *, has_every_game: bool) -> None:
    """A site with a replayed game keeps the backup's inbox cursor, so that the worker reads those PMs again."""
    backup_sites = {name for (name,) in execute_sql("SELECT name FROM site_row")} & {*replayed_sites}
    salvage.copy_rows("site_row", "1", skip=lambda row: row["name"] in backup_sites)
    # The salvaged inputs are dated on the later timeline. The backup's would apply each later clock step again.
    for site in salvage.read_rows("site_row", "1")[0]:
        execute_sql(
            "UPDATE site_row SET timeline = coalesce(?, timeline) WHERE name = ?", site.get("timeline"), site["name"]
        )
    for table in ("account_row", "login_row", "game_draft_row"):
        salvage.copy_rows(table, "1")
    if has_every_game:
        for table in _TABLES_WITH_SITE_ROWS:
            salvage.copy_rows(table, "game IS NULL", skip=partial(_belongs_to_game, table))
    else:  # `later` was started afresh, and may have read PMs for games that it did not know
        salvage.copy_rows("inbox_row", "game IS NULL", on_conflict="IGNORE", keep_ids=False, handled=0)


def _belongs_to_game(table: str, row: salvage.RawRow) -> bool:
    query = f"SELECT 1 FROM main.{table} WHERE id = ? AND game IS NOT NULL"
    return execute_sql(query, row["id"]).fetchone() is not None
