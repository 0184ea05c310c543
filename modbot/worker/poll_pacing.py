"""Decides when each source of a game is read: often when a hammer or a deadline is near, and rarely otherwise."""

import math
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Literal

from modbot.engine import queries
from modbot.engine.clock import get_effective_deadline
from modbot.engine.state import State
from modbot.rules.ruleset import Ruleset

# "poll" reads the thread, the rooms and the inbox, and applies what is new. "rereads" looks for edits. The others are
# probes: one source is read, and a poll follows only if it has something new.
type ReadKind = Literal["poll", "thread", "inbox", "rooms", "rereads"]
type Pace = Literal["busy_hammer", "hammer", "near_hammer", "busy_day", "quiet", "deadline", "busy_night"]

# The time between reads, as multiples of the site's `poll`.
INTERVALS: Mapping[Pace, dict[ReadKind, float]] = {
    "busy_hammer": {"poll": 1, "thread": 1 / 10, "rereads": 4},
    "hammer": {"poll": 1, "thread": 1 / 5, "rereads": 6},
    "near_hammer": {"poll": 1, "thread": 1 / 2, "rereads": 2},
    "busy_day": {"poll": 1, "rereads": 2},
    "quiet": {"poll": 2, "inbox": 1, "rooms": 1, "rereads": 2},
    "deadline": {"poll": 1 / 4, "rereads": 4},
    "busy_night": {"poll": 2, "inbox": 1 / 3, "rooms": 1 / 3, "rereads": 6},
}
# Below LOW_SAVED_REQUESTS, these thread intervals make the saved requests last longer.
LOW_SAVINGS_THREAD_INTERVALS: Mapping[Pace, float] = {"busy_hammer": 1 / 6, "hammer": 1 / 3}
LOW_SAVED_REQUESTS = 800
# "hammer" can last for days. It leaves this many saved requests for "busy_hammer" and "deadline".
RESERVED_REQUESTS = 150
# Once the saved requests are spent, these replace the paces that probe the thread. Other intervals are at least 1.
BUDGET_INTERVALS: Mapping[ReadKind, float] = {"poll": 2, "thread": 1 / 2, "rereads": 6}
# A poll's cost includes its share of the test of guest access. Rooms are further threads, outside the budget.
REQUEST_COSTS: Mapping[ReadKind, float] = {"poll": 2.1, "thread": 1, "inbox": 1, "rooms": 0, "rereads": 1}
REQUESTS_PER_POLL = 3  # the budget: what it would cost to read the thread, the inbox and one old page every time
INITIAL_SAVED_REQUESTS, MAX_SAVED_REQUESTS = 200, 2500
# These paces cost less than the budget, so they can pay for an extra re-read in the sweep of the whole thread.
EXTRA_REREAD_PACES: tuple[Pace, ...] = ("quiet", "busy_day")
LONG_THREAD_POST_COUNT = 5_000  # from this length, every re-read is followed by an extra one; below it, a proportion
DEADLINE_WINDOW = timedelta(minutes=5)
BUSY_WINDOW = timedelta(minutes=15)  # after a post or PM; on real threads, half of all hammers fall in it


def get_pace(rules: Ruleset, state: State, now: datetime, *, is_busy: bool) -> Pace:
    """Uses only the public tally, so that the timing of the bot's posts reveals no hidden vote weight."""
    closing_time = get_effective_deadline(state)
    if state.phase == "over":
        return "quiet"
    if closing_time and closing_time - now <= DEADLINE_WINDOW:
        return "deadline"
    if state.phase == "night" or state.part == "twilight":
        return "busy_night" if is_busy else "quiet"
    if state.phase == "signups" or (tally := queries.get_tally(rules, state)).majority is None:
        return "busy_day" if is_busy else "quiet"
    totals = (len(wagon.votes) + wagon.extra if wagon.weighted is None else wagon.weighted for wagon in tally.wagons)
    return get_day_pace(tally.majority - max(totals, default=0), is_busy=is_busy)


def get_day_pace(votes_to_hammer: float, *, is_busy: bool) -> Pace:
    if not is_busy:
        return "hammer" if votes_to_hammer <= 1 else "quiet"
    return "busy_hammer" if votes_to_hammer <= 1 else "near_hammer" if votes_to_hammer <= 2 else "busy_day"


def get_next_multiple(time: float, interval: float) -> float:
    return (math.floor(time / interval + 1e-6) + 1) * interval


class PollSchedule:
    """One game's read times, in seconds on a monotonic clock. A token bucket lets slow paces pay for fast ones."""

    def __init__(self, poll_seconds: float, now: float) -> None:
        self.pace: Pace = "busy_day"
        self.poll_seconds = poll_seconds
        self._last_reads: dict[ReadKind, float] = {}
        self._saved_requests, self._saved_at = float(INITIAL_SAVED_REQUESTS), now
        self._extra_reread_credit = 0.0

    def get_due_time(self, kind: ReadKind) -> float:
        """Due times are multiples of the interval, so that a site's games share each read of the inbox."""
        intervals = INTERVALS[self.pace]
        interval = intervals.get(kind, math.inf)
        if self._saved_requests < (RESERVED_REQUESTS if self.pace == "hammer" else 1):
            interval = BUDGET_INTERVALS.get(kind, math.inf) if "thread" in intervals else max(interval, 1)
        elif kind == "thread" and self._saved_requests < LOW_SAVED_REQUESTS:
            interval = LOW_SAVINGS_THREAD_INTERVALS.get(self.pace, interval)
        if interval == math.inf or kind not in self._last_reads:
            return math.inf if interval == math.inf else -math.inf
        return get_next_multiple(self._last_reads[kind], interval * self.poll_seconds)

    def get_next_time(self) -> float:
        """Return when a poll or a probe is next due. Re-reads only follow a poll."""
        return min(self.get_due_time(kind) for kind in INTERVALS[self.pace] if kind != "rereads")

    def is_due(self, kind: ReadKind, now: float) -> bool:
        return self.get_due_time(kind) <= now

    def is_extra_reread_due(self, post_count: int) -> bool:
        """Call once after each re-read. INITIAL_SAVED_REQUESTS stay reserved for the fast paces."""
        if self.pace not in EXTRA_REREAD_PACES or self._saved_requests < INITIAL_SAVED_REQUESTS:
            return False
        credit = self._extra_reread_credit + min(post_count / LONG_THREAD_POST_COUNT, 1)
        self._extra_reread_credit = credit % 1
        return credit >= 1

    def record_read(self, kind: ReadKind, now: float) -> None:
        earned_requests = (now - self._saved_at) / self.poll_seconds * REQUESTS_PER_POLL
        self._saved_requests = min(self._saved_requests + earned_requests, MAX_SAVED_REQUESTS) - REQUEST_COSTS[kind]
        self._saved_at = now
        covered: tuple[ReadKind, ...] = ("poll", "thread", "inbox", "rooms") if kind == "poll" else (kind,)
        self._last_reads |= dict.fromkeys(covered, now)
