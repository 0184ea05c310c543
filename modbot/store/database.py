"""Opens and migrates the database."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

import peewee

from modbot.errors import ModbotError
from modbot.store import (  # noqa: F401 - they define tables
    flags,
    game_drafts,
    journal,
    logins,
    outages,
    recovery,
    rooms,
    seat_pages,
    text_index,
    visibility,
)
from modbot.store.backups import BackupStore, is_corruption
from modbot.store.migrations import migrate_format_1
from modbot.store.tables import Row, db

APPLICATION_ID = 0x6D6F6462  # "modb", so that another program's database is never mistaken for modbot's
MIGRATIONS: list[Callable[[], None]] = [migrate_format_1]  # index n converts format n + 1 to n + 2
FORMAT = len(MIGRATIONS) + 1
DATABASE_ERRORS = (peewee.DatabaseError, sqlite3.Error)
# Each input is decided inside a savepoint, whose journal would otherwise go to a temporary file.
_PRAGMAS = {"synchronous": "full", "secure_delete": "on", "temp_store": "memory"}
_backups: BackupStore | None = None  # of the open database


def open_database(path: Path | None, *, create: bool = False, backups: BackupStore | None = None) -> None:
    """Bind every table to `path`, or to a new database in memory. A migration is preceded by a backup to `backups`."""
    global _backups
    _backups = backups
    is_missing = path is not None and not (path.exists() and path.stat().st_size)
    if is_missing and backups and backups.list_backups():  # a new database would hide the loss
        raise ModbotError(
            f"The database {path} is missing or empty. {backups.describe_restore()}\n"
            f"To start afresh instead, move {backups.directory} away."
        )
    if path and not path.exists() and not create:
        raise ModbotError(f"There is no database at {path} yet. `modbot new` creates it with the first game.")
    try:
        if path and not path.exists():
            path.touch(mode=0o600)  # it holds every role; SQLite gives its side files the same mode
        db.init(str(path or ":memory:"), pragmas=_PRAGMAS, timeout=30)
        if (stored_format := _read_format(path)) < FORMAT:
            if stored_format and backups:
                backups.write_automatic_backup()
            _upgrade_format(path)
    except (*DATABASE_ERRORS, OSError) as error:
        db.close()
        if backups and is_corruption(error):
            raise ModbotError(backups.describe_corruption(str(error))) from None
        raise ModbotError(f"{path}: the database cannot be opened: {error}.") from None


def describe_database_error(error: Exception) -> str:
    """Explain one of `DATABASE_ERRORS` from the open database, with its remedy."""
    return _backups.describe_error(error) if _backups else f"The database cannot be used ({error})."


def _read_format(path: Path | None) -> int:
    stored_format = int(db.pragma("user_version"))
    if db.pragma("application_id") != APPLICATION_ID and db.get_tables():
        raise ModbotError(f"{path} is not a modbot database. Name another file under `database` in config.toml.")
    if stored_format > FORMAT:
        raise ModbotError(f"{path} has format {stored_format}, and this modbot reads up to {FORMAT}. Upgrade modbot.")
    return stored_format


def _upgrade_format(path: Path | None) -> None:
    db.pragma("journal_mode", "wal")
    with db.atomic():
        # Read again under the lock: another process may have migrated it already.
        if stored_format := _read_format(path):
            for migration in MIGRATIONS[stored_format - 1 :]:
                migration()
        else:
            db.create_tables(Row.__subclasses__())
        db.pragma("application_id", APPLICATION_ID)
        db.pragma("user_version", FORMAT)
