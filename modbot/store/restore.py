"""`modbot restore`: checks a backup, merges in what the current database still holds, and swaps the result in."""

import shutil
import sqlite3
import stat
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from modbot.errors import ModbotError
from modbot.store.backups import copy_owner, create_work_directory, find_corruption, is_corruption, replace_atomically
from modbot.store.database import APPLICATION_ID, FORMAT, open_database
from modbot.store.merging import MergeResult, merge_replaced_database
from modbot.store.rows import db

LOCK_TIMEOUT = 10  # seconds for which a restore waits for the dashboard's requests to finish


@dataclass(frozen=True, slots=True)
class RestoreResult:
    games: MergeResult
    kept_database: Path | None  # a copy of the replaced database


def restore_backup(backup: Path, database: Path, dropped_tags: Collection[str] = ()) -> RestoreResult:
    """Replace `database`. The caller holds the worker's lock. Until the last step, `database` is only read."""
    if not backup.is_file() or backup.resolve() == database.resolve():
        raise ModbotError(f"{backup} is not a backup file. Name one that modbot wrote. Nothing was changed.")
    try:
        with create_work_directory(database.parent) as directory:
            restored = _prepare_backup(backup, directory / "restored.db")
            with _lock_database(database) as connection:
                replaced = _copy_database(database, connection, directory / "replaced.db")
                later = replaced and _migrate_copy(replaced, directory / "later.db")
                open_database(restored)
                with closing(db):
                    games = merge_replaced_database(later, dropped_tags)
                    db.pragma("journal_mode", "wal")
                kept_path = replaced and _keep_replaced_database(replaced, database)
                _install_database(restored, database, connection)
    except (OSError, sqlite3.Error) as error:
        raise ModbotError(f"The restore failed: {error}. {database} was not changed.") from None
    return RestoreResult(games, kept_path)


def _has_contents(database: Path) -> bool:
    """A dashboard that outlives its database creates an empty file, whose mode must not be kept."""
    return database.exists() and database.stat().st_size > 0


def _prepare_backup(backup: Path, copy: Path) -> Path:
    """Check and migrate a copy, so that `backup` is never opened by SQLite and may be read-only."""
    _copy_files(backup, copy)
    try:
        with closing(sqlite3.connect(copy)) as connection:  # closing it applies any write-ahead log
            (application_id,) = connection.execute("PRAGMA application_id").fetchone()
            (stored_format,) = connection.execute("PRAGMA user_version").fetchone()
        corruption = find_corruption(copy)
    except sqlite3.DatabaseError as error:
        application_id, stored_format, corruption = APPLICATION_ID, FORMAT, str(error)
    if backup.stat().st_size == 0:
        problem = "is empty"
    elif corruption:
        problem = f"is corrupt, truncated or not a database ({corruption})"
    elif application_id != APPLICATION_ID:
        problem = "is not a modbot backup"
    elif stored_format > FORMAT:
        problem = f"has format {stored_format}, and this modbot reads up to {FORMAT}. Upgrade modbot"
    else:
        open_database(copy)
        db.close()
        return copy
    raise ModbotError(f"{backup} {problem}. Nothing was changed.")


@contextmanager
def _lock_database(database: Path) -> Iterator[sqlite3.Connection | None]:
    """Yield a connection that excludes every other process, or None if SQLite cannot open `database`."""
    if not _has_contents(database):
        yield None
        return
    with closing(sqlite3.connect(database, timeout=LOCK_TIMEOUT, autocommit=True)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode = exclusive; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ModbotError(
                    f"{database} is locked by another process, such as `modbot practice` or an SQLite client. "
                    "Stop that process and run the restore again. Nothing was changed."
                ) from None
            if not is_corruption(error):
                raise
        else:
            yield connection
            return
    yield None


def _copy_database(database: Path, connection: sqlite3.Connection | None, copy: Path) -> Path | None:
    """Closing any descriptor of a file releases its POSIX locks, so a locked one is read through `connection`."""
    if connection:
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(copy)) as destination:
            connection.backup(destination)
    elif _has_contents(database):
        _copy_files(database, copy)
    return copy if copy.exists() else None


def _migrate_copy(replaced: Path, copy: Path) -> Path:
    """A copy too damaged to migrate is still searched for inputs."""
    _copy_files(replaced, copy)
    with suppress(ModbotError):
        open_database(copy)
    db.close()
    return copy


def _copy_files(source: Path, target: Path) -> None:
    for suffix in ("", "-wal"):
        if Path(f"{source}{suffix}").exists():
            Path(f"{target}{suffix}").touch(mode=0o600)
            shutil.copyfile(f"{source}{suffix}", f"{target}{suffix}")


def _keep_replaced_database(replaced: Path, database: Path) -> Path:
    kept_path = Path(f"{database}.before-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    for suffix in ("-wal", ""):
        if (source := Path(f"{replaced}{suffix}")).exists():
            copy_owner(database, source)
            replace_atomically(source, Path(f"{kept_path}{suffix}"))
    return kept_path


def _install_database(restored: Path, database: Path, connection: sqlite3.Connection | None) -> None:
    """Write through `connection` in one transaction or, if the file is beyond that, rename over it."""
    if connection:
        with closing(sqlite3.connect(restored)) as source:
            source.backup(connection)
        return
    copy_owner(database if database.exists() else database.parent, restored)
    if _has_contents(database):
        restored.chmod(stat.S_IMODE(database.stat().st_mode))
    for suffix in ("-wal", "-shm"):  # a leftover log would be applied to the restored file
        Path(f"{database}{suffix}").unlink(missing_ok=True)
    replace_atomically(restored, database)
