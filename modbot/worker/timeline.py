"""A site's timeline: the forum's clock, less any forward step that this machine's clocks contradict.

- The poll that first sees a step is discarded, so one wrong timestamp changes nothing.
- A step back is followed. Deadlines keep their announced values, so no phase gets shorter.
- A step forward is subtracted until the forum agrees with this machine's wall clock, or for `MAX_OFFSET_AGE`.
  The timeline then catches up, and the skipped interval counts as an outage.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from modbot.engine.clock import get_effective_deadline
from modbot.forums.forum import Forum
from modbot.records import Post, PrivateMessage
from modbot.store.games import load_states
from modbot.store.outages import CLOCK_SET_BACK, insert_clock_step, shift_pending_times
from modbot.store.rows import db, execute_sql
from modbot.store.tables import GameRow
from modbot.worker.clock import Clock

STEP_TOLERANCE = timedelta(seconds=30)  # allows for the latency of a response
CLOCK_AGREEMENT = timedelta(minutes=2)
RECENT_STEP_WINDOW = timedelta(minutes=15)
MAX_OFFSET_AGE = timedelta(hours=24)
_ZERO = timedelta()


class ClockStepError(Exception):
    """The forum's clock has stepped, and no earlier poll saw it. Nothing from this read may be stored."""


@dataclass(slots=True)
class TimelineState:
    forum_time: datetime | None = None  # at the latest successful read
    wall_time: datetime | None = None  # at the same instant
    offset: timedelta = _ZERO  # subtracted from the forum's timestamps
    previous_offset: timedelta = _ZERO  # before the latest step
    step_time: datetime | None = None  # on the timeline, when the latest step was accepted
    is_step_expected: bool = False  # the previous poll was discarded


_ADAPTER = TypeAdapter(TimelineState)


class Timeline:
    def __init__(self, site: str, forum: Forum, clock: Clock) -> None:
        self._site, self._forum, self._clock = site, forum, clock
        self._state = TimelineState()
        self._monotonic_time: float | None = None  # at `forum_time`, if this process made that read
        self._saved_json = ""
        self._has_discarded_poll = False
        self.has_skipped = False  # in this poll, a forum that can skip time did so

    @property
    def offset(self) -> timedelta:
        return self._state.offset

    def start_poll(self) -> None:
        stored_json = execute_sql("SELECT timeline FROM site_row WHERE name = ?", self._site).fetchone()[0]
        if stored_json != self._saved_json:
            self._state, self._monotonic_time, self._saved_json = _ADAPTER.validate_json(stored_json), None, stored_json
        self._has_discarded_poll = self.has_skipped = False

    def finish_poll(self) -> None:
        self._state.is_step_expected = self._has_discarded_poll
        self._save()

    def get_time(self) -> datetime:
        """Return the present time, without a request."""
        state = self._state
        if state.forum_time is None or self._forum.capabilities.can_skip_time:
            return self._forum.get_time() - state.offset
        return (state.forum_time - state.offset + max(_ZERO, *self._measure_elapsed())).replace(microsecond=0)

    def get_failure_time(self) -> datetime:
        """Return the time of a request that has just failed, and so may not have updated the forum's clock."""
        state = self._state
        if state.forum_time is None:
            return self.get_time()
        return max(self.get_time(), state.forum_time - state.offset + min(self._measure_elapsed()))

    def observe_read(self) -> None:
        """Call this after each successful read. Raises ClockStepError if its result must be discarded."""
        state, forum_time, wall_time = self._state, self._forum.get_time(), self._clock.get_wall_time()
        step = self._measure_step(forum_time)
        is_skip = step > _ZERO and self._forum.capabilities.can_skip_time
        if step and not state.is_step_expected and (not is_skip or self._passes_deadline(forum_time - state.offset)):
            self._has_discarded_poll = True
            raise ClockStepError
        state.forum_time, state.wall_time, self._monotonic_time = (
            forum_time,
            wall_time,
            self._clock.get_monotonic_time(),
        )
        self.has_skipped |= is_skip
        if step and not is_skip:
            self._accept_step(forum_time, step)
        if state.offset and state.step_time:
            now = forum_time - state.offset
            if abs(forum_time - wall_time) <= CLOCK_AGREEMENT or now - state.step_time >= MAX_OFFSET_AGE:
                with db.atomic():
                    insert_clock_step(self._site, "clock", now, forum_time)
                    self._set_offset(_ZERO, now)

    def convert_timestamp(
        self, timestamp: datetime | None, previous: datetime | None, read_until: datetime | None, *, is_pm: bool = False
    ) -> datetime:
        """Place the timestamp of a new post or PM on the timeline.

        `previous` is the time of the item before it. `read_until` is how far its source had been read before this poll.
        """
        state, now = self._state, self.get_time()
        if timestamp is None:
            return now
        earliest_time = min(previous or read_until or now, now)
        if not (state.step_time and read_until and read_until <= state.step_time):
            time = timestamp - state.offset
            if previous and previous - STEP_TOLERANCE <= time < previous:  # a step too small to detect
                return previous
            return time if time <= now + STEP_TOLERANCE else earliest_time  # the clock was ahead between two polls
        # The item may have been stamped before or after the step. If both fit, it takes the later time, so that nothing
        # late counts. A post that is read soon after the step takes the earlier, so that `end phase` cuts off no vote.
        prefers_earlier = not is_pm and state.step_time - read_until <= RECENT_STEP_WINDOW
        times = sorted((timestamp - state.previous_offset, timestamp - state.offset), reverse=not prefers_earlier)
        for lower_bound in (earliest_time, earliest_time - timedelta(minutes=1)):  # some forums omit the seconds
            for time in times:
                if lower_bound <= time <= now + STEP_TOLERANCE:
                    return max(time, previous or time)
        if now < timestamp - state.previous_offset < now + state.offset - state.previous_offset:
            # The item is dated in the skipped interval, so that time did pass: it was this machine's clock that erred.
            self._set_offset(state.previous_offset, now)
            return timestamp - state.offset
        return earliest_time

    def record_repeated_hour(
        self, item: Post | PrivateMessage, earliest_time: datetime | None, game: int | None = None
    ) -> None:
        """Record that a new `item` of `game`, or of any game, may be an hour older than its time says.

        That is impossible if its source had been read past the earlier time, up to `earliest_time`.
        """
        if (
            item.time
            and item.earliest_time
            and earliest_time
            and item.earliest_time - self.offset >= earliest_time - timedelta(minutes=1)
        ):
            insert_clock_step(
                self._site, "repeated_hour", item.earliest_time - self.offset, item.time - self.offset, game
            )

    def _measure_elapsed(self) -> list[timedelta]:
        """Return the time since the latest read by each local clock. One may be set, and the other stops in sleep."""
        elapsed = [self._clock.get_wall_time() - self._state.wall_time] if self._state.wall_time else []
        if self._monotonic_time is not None:
            elapsed.append(timedelta(seconds=self._clock.get_monotonic_time() - self._monotonic_time))
        return elapsed

    def _measure_step(self, forum_time: datetime) -> timedelta:
        if self._state.forum_time is None:
            return _ZERO
        advance = forum_time - self._state.forum_time
        step = min((advance - elapsed for elapsed in self._measure_elapsed()), key=abs)
        if step < _ZERO and self._forum.capabilities.can_skip_time:  # its clock may also stand still
            step = min(advance, _ZERO)
        return timedelta(seconds=round(step.total_seconds())) if abs(step) > STEP_TOLERANCE else _ZERO

    def _passes_deadline(self, now: datetime) -> bool:
        states = load_states(GameRow.select_where("site = ? AND active", self._site)).values()
        return any(closing_time <= now for state in states if (closing_time := get_effective_deadline(state)))

    def _accept_step(self, forum_time: datetime, step: timedelta) -> None:
        offset = self._state.offset + step
        with db.atomic():
            if offset < -STEP_TOLERANCE:
                shift_pending_times(self._site, offset)
                insert_clock_step(self._site, CLOCK_SET_BACK, forum_time, forum_time - offset)
                self._state.offset -= offset  # `previous_offset` then shifts the timestamps from before the step
            offset = offset if offset > STEP_TOLERANCE else _ZERO
            self._set_offset(offset, forum_time - offset)

    def _set_offset(self, offset: timedelta, now: datetime) -> None:
        state = self._state
        state.previous_offset, state.offset, state.step_time = state.offset, offset, now
        self._save()

    def _save(self) -> None:
        self._saved_json = _ADAPTER.dump_json(self._state).decode()
        execute_sql("UPDATE site_row SET timeline = ? WHERE name = ?", self._saved_json, self._site)
