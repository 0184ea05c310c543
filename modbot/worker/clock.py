"""The worker's only source of local time and of waiting, so that a simulation can replace it."""

import time
from datetime import UTC, datetime, timedelta
from threading import Event
from typing import override


class Clock:
    idle_interval = 0.25  # seconds between checks for queued controls

    def get_monotonic_time(self) -> float:
        return time.monotonic()

    def get_wall_time(self) -> datetime:
        return datetime.now(UTC)

    def wait(self, stop: Event, seconds: float) -> bool:
        """Return after at least `seconds`, or as soon as `stop` is set. Return whether it is set."""
        return stop.wait(seconds)


class SimulatedClock(Clock):
    """A clock that advances only through `advance` and `wait`."""

    def __init__(self, start: datetime) -> None:
        self._start, self._elapsed = start, timedelta()

    def advance(self, duration: timedelta) -> None:
        self._elapsed += duration

    @override
    def get_monotonic_time(self) -> float:
        return self._elapsed.total_seconds()

    @override
    def get_wall_time(self) -> datetime:
        return self._start + self._elapsed

    @override
    def wait(self, stop: Event, seconds: float) -> bool:
        self.advance(timedelta(seconds=seconds))
        return stop.is_set()
