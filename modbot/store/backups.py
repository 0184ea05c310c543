"""Writes backups atomically, and keeps a bounded number of automatic ones."""

import os
import shlex
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from modbot.config import Config
from modbot.errors import ModbotError

BUSY_TIMEOUT = 30  # seconds
_NAME_TIME_FORMAT = "%Y%m%d-%H%M%S-%f"
_TEMPORARY_PREFIX = ".modbot-partial-"
_TEMPORARY_LIFETIME = 3600  # seconds after which a temporary directory can only belong to a killed process


class CorruptDatabaseError(ModbotError):
    pass


def is_corruption(error: BaseException) -> bool:
    return _get_error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_immutable(path: Path) -> sqlite3.Connection:
    """Open `path`, which nothing else may be writing, without locking it or creating side files."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)


def find_corruption(path: Path) -> str | None:
    """Return the first integrity error that SQLite finds in `path`, or None."""
    try:
        with closing(open_immutable(path)) as connection:
            if not connection.execute("PRAGMA page_count").fetchone()[0]:
                return "the file is empty"
            (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if result == "ok" else str(result).splitlines()[-1]


def copy_owner(source: Path, target: Path) -> None:
    """Under sudo, give `target` the owner of `source`, so that the service account can still open it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        metadata = source.stat()
        os.chown(target, metadata.st_uid, metadata.st_gid)


@contextmanager
def create_work_directory(parent: Path) -> Iterator[Path]:
    """Yield a private temporary directory in `parent`, after deleting any that a killed process left there."""
    now = datetime.now(UTC).timestamp()
    for stale in parent.glob(f"{_TEMPORARY_PREFIX}*"):
        with suppress(OSError):
            if now - stale.stat().st_mtime > _TEMPORARY_LIFETIME:
                for path in stale.iterdir():
                    path.unlink()
                stale.rmdir()
    with TemporaryDirectory(prefix=_TEMPORARY_PREFIX, dir=parent) as directory:
        yield Path(directory)


def replace_atomically(source: Path, target: Path) -> None:
    """Rename `source` to `target`, so that even after a power cut `target` is whole or unchanged."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    if os.name == "posix":
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@dataclass(frozen=True, slots=True)
class BackupStore:
    """The backups of one database. Each method opens its own connection, so any thread may call it."""

    database: Path
    directory: Path
    keep: int

    @staticmethod
    def from_config(config: Config) -> BackupStore:
        database, directory = config.database_path, config.backups.directory
        return BackupStore(
            database, config.home / directory if directory else database.parent / "backups", config.backups.keep
        )

    def list_backups(self) -> list[Path]:
        """Return the automatic backups, newest first."""
        paths = self.directory.glob(f"*-{'[0-9]' * 8}-{'[0-9]' * 6}-{'[0-9]' * 6}.db")
        return sorted((path for path in paths if path.name.rsplit("-", 3)[0] == self.database.stem), reverse=True)

    def get_time(self, backup: Path) -> datetime:
        time_text = backup.stem.removeprefix(f"{self.database.stem}-")
        return datetime.strptime(time_text, _NAME_TIME_FORMAT).replace(tzinfo=UTC)

    def write_backup(self, target: Path) -> None:
        """Copy the database to `target`, replacing any file there. It does not block the worker's writes."""
        try:
            with create_work_directory(target.parent) as directory:
                (partial := directory / "backup.db").touch(mode=0o600)
                with (
                    closing(sqlite3.connect(self.database, timeout=BUSY_TIMEOUT)) as source,
                    closing(sqlite3.connect(partial)) as copy,
                ):
                    copy.execute("PRAGMA synchronous = off")  # `replace_atomically` syncs it once
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = delete")  # so that it can be read without creating side files
                    with copy:  # a backup that is restored by copying the file must not repeat messages either
                        copy.execute("UPDATE game_row SET restored = 1 WHERE active")
                if corruption := find_corruption(partial):
                    raise CorruptDatabaseError(self.describe_corruption(corruption))
                replace_atomically(partial, target)
        except (sqlite3.Error, OSError) as error:
            if is_corruption(error):
                raise CorruptDatabaseError(self.describe_corruption(str(error))) from None
            reason = error.strerror if isinstance(error, OSError) else error
            raise ModbotError(f"{target}: the backup was not written: {reason}.") from None

    def write_automatic_backup(self) -> Path:
        """Write a backup to `directory`, and only then delete the oldest ones beyond `keep`."""
        target = self.directory / f"{self.database.stem}-{datetime.now(UTC):{_NAME_TIME_FORMAT}}.db"
        try:
            if not self.directory.is_dir():
                self.directory.mkdir(mode=0o700, parents=True)
                copy_owner(self.database, self.directory)
            self.write_backup(target)
            copy_owner(self.database, target)
            for expired in [path for path in self.list_backups() if path != target][self.keep - 1 :]:
                expired.unlink(missing_ok=True)
        except OSError as error:
            raise ModbotError(
                f"{self.directory}: the backup was not written: {error.strerror}. "
                "See `backups.directory` in config.toml."
            ) from None
        return target

    def describe_restore(self) -> str:
        if backup := next((path for path in self.list_backups() if not find_corruption(path)), None):
            advice = "Stop the worker, leave the database where it is," if self.database.exists() else "Stop the worker"
            return (
                f"The newest good backup is from {self.get_time(backup):%Y-%m-%d %H:%M} UTC. "
                f"{advice} and run: modbot restore {shlex.quote(str(backup))}"
            )
        return f"{self.directory} holds no good backup. If you have one elsewhere, run: modbot restore FILE"

    def describe_corruption(self, corruption: str) -> str:
        return f"The database {self.database} is corrupt ({corruption}). {self.describe_restore()}"

    def describe_error(self, error: BaseException) -> str:
        """Explain an error from SQLite or peewee, with the remedy for its cause."""
        if is_corruption(error):
            return self.describe_corruption(str(error))
        is_full = _get_error_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        advice = "Check that the disk has free space." if is_full else "Check its permissions and its locks."
        return f"{self.database} cannot be used ({error}). Nothing is lost, and play waits. {advice}"


def _get_error_code(error: BaseException | None) -> int | None:
    """Return the primary result code of `error`, or of the SQLite error that peewee wrapped in it."""
    while error and not hasattr(error, "sqlite_errorcode"):
        error = error.__context__
    return error.sqlite_errorcode & 0xFF if error else None  # type: ignore[attr-defined]
