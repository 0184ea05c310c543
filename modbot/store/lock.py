"""A file lock that allows one worker per database. The operating system releases it when the process exits."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from modbot.errors import ModbotError
from modbot.store.backups import copy_owner


@contextmanager
def acquire_worker_lock(database: Path, timeout: float = 1) -> Iterator[None]:
    """`timeout` must exceed the time for which `is_worker_running` holds the lock."""
    path = Path(f"{database.resolve()}.lock")
    try:
        lock = FileLock(path, mode=0o600).acquire(timeout=timeout)
    except Timeout:
        raise ModbotError(f"Another `modbot run` is using {database}. Stop that one first.") from None
    with lock:
        copy_owner(database if database.exists() else path.parent, path)
        yield


def is_worker_running(database: Path) -> bool:
    try:
        with acquire_worker_lock(database, timeout=0):
            return False
    except ModbotError:
        return True
