"""Between polls, reads the one source that matters for each game, and selects the games to poll."""

import math
from dataclasses import dataclass, field

from modbot.engine.clock import get_effective_deadline
from modbot.errors import ModbotError
from modbot.forums.forum import InterventionRequiredError, RateLimitError
from modbot.store.games import load_game
from modbot.store.rooms import get_or_create_room, list_bindings
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow
from modbot.worker.poll_pacing import BUSY_WINDOW, DEADLINE_WINDOW, Pace, PollSchedule, get_next_multiple, get_pace
from modbot.worker.site_context import SiteContext

FOLLOW_UP_SECONDS = 3  # between polls for work that the previous poll left undone
MAX_FOLLOW_UPS = 3  # for the same work; after that it waits for the regular polls
# Selects the latest row of each kind that only a poll can process.
_SELECT_PENDING = """SELECT
    (SELECT max(id) FROM inbox_row WHERE game = ?1 AND handled = 0),
    (SELECT max(id) FROM room_post_row WHERE game = ?1 AND handled = 0),
    (SELECT max(id) FROM page_input_row WHERE +game = ?1 AND handled = 0 AND NOT is_chat),
    (SELECT max(id) FROM post_row WHERE game = ?1 AND handled = 0),
    (SELECT max(id) FROM outbox_row WHERE game = ?1 AND announcing = 1)"""


@dataclass(slots=True)
class PacedGame:
    schedule: PollSchedule
    post_count: int = 0
    last_poll: float = -math.inf
    pending: tuple[int | None, ...] = ()
    follow_up_count: int = 0
    follow_up_time: float = math.inf


@dataclass(slots=True)
class PollPlan:
    games: set[int] = field(default_factory=set)  # to poll now
    reads_inbox: bool = False  # even if `games` is empty
    is_scheduled: bool = False  # as opposed to a poll that only a queued input causes


class PollPlanner:
    def __init__(self, site: SiteContext) -> None:
        self._site = site
        self._games: dict[int, PacedGame] = {}
        self._next_inbox_read = -math.inf

    def get_next_time(self) -> float:
        """Return the monotonic time of the next read. With no game, the inbox is read once per `poll`."""
        times = (min(game.schedule.get_next_time(), game.follow_up_time) for game in self._games.values())
        return min(times, default=self._next_inbox_read)

    def build_plan(self) -> PollPlan:
        """Make the probes that are due, and return what to poll."""
        site, now = self._site, self._site.clock.get_monotonic_time()
        plan, rows = PollPlan(is_scheduled=True), GameRow.select_where("site = ? AND active ORDER BY id", site.name)
        poll_seconds = site.site.poll.total_seconds()
        self._games = {row.id: self._games.get(row.id) or PacedGame(PollSchedule(poll_seconds, now)) for row in rows}
        plan.reads_inbox = not rows
        for row in site.iter_until_shutdown(rows):
            game = self._games[row.id]
            schedule = game.schedule
            schedule.poll_seconds, game.post_count = poll_seconds, row.posts
            is_due = schedule.is_due("poll", now) or game.follow_up_time <= now
            if is_due or not site.is_reachable or self._probe_threads(row, schedule, now):
                plan.games.add(row.id)
            elif schedule.is_due("inbox", now):
                schedule.record_read("inbox", now)
                plan.reads_inbox = True
        return plan

    def schedule_follow_ups(self) -> None:
        """Schedule an early poll of each game that has a stored input to apply, or a sent post to find."""
        for game_id, game in self._games.items():
            if (pending := tuple(execute_sql(_SELECT_PENDING, game_id).fetchone())) != game.pending:
                game.pending, game.follow_up_count = pending, 0
            is_needed = any(pending) and game.follow_up_count < MAX_FOLLOW_UPS and self._site.is_reachable
            game.follow_up_time = game.last_poll + FOLLOW_UP_SECONDS if is_needed else math.inf

    def pop_due_rereads(self, game_ids: set[int]) -> set[int]:
        now = self._site.clock.get_monotonic_time()
        due = {key for key in game_ids & self._games.keys() if self._games[key].schedule.is_due("rereads", now)}
        for game_id in due:
            self._games[game_id].schedule.record_read("rereads", now)
        return due

    def pop_extra_rereads(self, game_ids: set[int] | None) -> set[int]:
        """Return the games, among those just given a re-read, whose budget also pays for one of an old page."""
        now, due = self._site.clock.get_monotonic_time(), set[int]()
        for game_id in (game_ids or ()) if self._site.site.rereads else ():
            game = self._games[game_id]
            if game.schedule.is_extra_reread_due(game.post_count):
                game.schedule.record_read("rereads", now)
                due.add(game_id)
        return due

    def record_poll(self, game_ids: set[int], start_time: float) -> None:
        self._next_inbox_read = get_next_multiple(start_time, self._site.site.poll.total_seconds())
        for game_id in game_ids & self._games.keys():
            game = self._games[game_id]
            game.schedule.record_read("poll", start_time)
            game.last_poll, game.follow_up_time = self._site.clock.get_monotonic_time(), math.inf
            game.follow_up_count += 1
            game.schedule.pace = self._choose_pace(game_id)

    def _choose_pace(self, game_id: int) -> Pace:
        """During an outage a game is polled at the plain interval, by which outages are measured.

        Just before the deadline it keeps the faster pace, so that a brief failure is seen to end in time.
        """
        try:
            stored = load_game(GameRow.select_where("id = ?", game_id)[0])
        except ModbotError, ValueError:  # the poll has reported the damaged state
            return "quiet"
        now, query = self._site.get_time(), "SELECT 1 FROM outage_row WHERE handled = 0 AND game = ? AND end IS NULL"
        if not self._site.is_reachable or execute_sql(query, game_id).fetchone():
            closing_time = get_effective_deadline(stored.state)
            return "deadline" if closing_time and now < closing_time <= now + DEADLINE_WINDOW else "busy_day"
        kinds = "'pm', 'room_post', 'page', 'delivery'" if stored.state.phase == "night" else "'post'"
        query = f"SELECT time FROM journal_row WHERE game = ? AND kind IN ({kinds}) ORDER BY id DESC LIMIT 1"
        latest = execute_sql(query, game_id).fetchone()
        is_busy = latest is not None and now.timestamp() - latest[0] < BUSY_WINDOW.total_seconds()
        return get_pace(stored.rules, stored.state, now, is_busy=is_busy)

    def _probe_threads(self, row: GameRow, schedule: PollSchedule, now: float) -> bool:
        """Return whether the thread or a room has a new post. A failed probe is left to a poll, which records it."""
        cursors = []
        if schedule.is_due("thread", now):
            schedule.record_read("thread", now)
            cursors.append((row.thread, row.cursor))
        if schedule.is_due("rooms", now):
            schedule.record_read("rooms", now)
            rooms = (get_or_create_room(row.site, row.id, room) for room in list_bindings(row.id) if room.is_polled)
            cursors += ((room.thread, room.cursor) for room in rooms)
        try:
            return any(self._site.forum.read_thread(thread, cursor).cursor != cursor for thread, cursor in cursors)
        except InterventionRequiredError:
            raise
        except RateLimitError as error:
            self._site.suspend_requests(error)
            return False
        except Exception:
            return True
