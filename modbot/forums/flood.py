"""Keeps an account within a forum's flood limits, by the forum's clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from modbot.forums.forum import RateLimitError, UnconfirmedWriteError, WriteKind
from modbot.forums.profile import ForumLimits
from modbot.forums.session import ForumClock


class FloodLimiter:
    def __init__(self, limits: ForumLimits, clock: ForumClock, exempt: bool) -> None:
        self._clock = clock
        self._intervals: dict[WriteKind, timedelta] = {"post": limits.post_gap, "pm": limits.pm_gap}
        self._has_shared_interval, self._exempt = limits.shared_gap, exempt
        self._blocked: dict[WriteKind, tuple[datetime, timedelta]] = {}

    def get_interval(self, write: WriteKind) -> timedelta:
        return self._intervals[write]

    def get_delay(self, write: WriteKind) -> timedelta:
        if write not in self._blocked:
            return timedelta()
        since, duration = self._blocked[write]
        # If the forum's clock is set back, the delay must not grow.
        self._blocked[write] = since, duration = min(since, self._clock.get_time()), duration
        return max(timedelta(), since + duration - self._clock.estimate_time())

    @contextmanager
    def track_write(self, write: WriteKind) -> Iterator[None]:
        """Wrap one write, and update the delays from its result."""
        try:
            yield
        except RateLimitError as error:
            self._block_writes(write, error.wait)
            raise
        except UnconfirmedWriteError:
            self._record_write(write)
            raise
        self._record_write(write)

    def _record_write(self, write: WriteKind) -> None:
        for kind, interval in self._intervals.items():
            if interval and not self._exempt and (self._has_shared_interval or kind == write):
                # Forums count in whole seconds, and some reject a write in the second in which the interval ends.
                self._block_writes(kind, interval + timedelta(seconds=1))

    def _block_writes(self, write: WriteKind, duration: timedelta) -> None:
        if duration > self.get_delay(write):
            self._blocked[write] = self._clock.get_time(), duration
