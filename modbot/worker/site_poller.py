"""The run loop of one site: it polls at intervals, delivers between polls, and survives any failure."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from modbot.forums.forum import InterventionRequiredError
from modbot.store.database import DATABASE_ERRORS, describe_database_error
from modbot.store.rows import execute_sql
from modbot.store.tables import SiteRow
from modbot.worker.delivery import deliver_messages, get_delivery_delay
from modbot.worker.game_drafts import DraftRunner
from modbot.worker.opening_post import OpeningPostEditor
from modbot.worker.poll import poll_site, reread_threads, run_offline_controls
from modbot.worker.probing import PollPlan, PollPlanner
from modbot.worker.problem_reporter import ProblemReporter, send_alert
from modbot.worker.receipts import ReceiptChecker
from modbot.worker.rereading import reread_old_pages
from modbot.worker.site_context import ShutdownRequested, SiteContext
from modbot.worker.visibility import update_visibility

log = logging.getLogger(__name__)

DELIVERY_SHARE = 1 / 6  # the fraction of `poll` that is the shortest interval between reads


class SitePoller:
    def __init__(self, site: SiteContext) -> None:
        self.site = site
        self.problems = ProblemReporter(site)
        self.receipts = ReceiptChecker(site, self.problems)
        self.drafts = DraftRunner(site)
        self.is_stopped = False  # set after an InterventionRequiredError
        self._is_database_writable = True
        self._opening_posts = OpeningPostEditor(site, self.problems)
        self._planner = PollPlanner(site)
        self._latest_ids: dict[str, int] = {}  # by table

    def run_cycle(self, should_stop: Callable[[], bool] = lambda: False, plan: PollPlan | None = None) -> bool:
        """Poll, deliver and re-read once: the games of `plan`, or else all. Return whether anything happened."""
        has_progressed = False
        with self._guard():
            if not self._register_site():
                return False
            has_progressed = poll_site(self.site, self.problems, plan.games if plan else None)
            has_progressed |= self._run_drafts()
            has_progressed |= self._deliver(should_stop)
            if self.site.is_reachable:
                self._opening_posts.update_posts()
            if self.site.is_reachable and (plan is None or plan.is_scheduled):
                rereads = self._planner.pop_due_rereads(plan.games) if plan else None
                has_progressed |= reread_threads(self.site, self.problems, rereads)
                has_progressed |= reread_old_pages(self.site, self.problems, self._planner.pop_extra_rereads(rereads))
                self.receipts.check_games()
                with self.problems.guard(None, "visibility"):
                    has_progressed |= update_visibility(self.site)
            self._is_database_writable = True
        return has_progressed

    def run(self, stop: threading.Event) -> None:
        site, get_time = self.site, self.site.clock.get_monotonic_time
        site.stop = stop
        with suppress(ShutdownRequested):
            while not (stop.is_set() or self.is_stopped):
                with self._guard():
                    self._run_step(stop)
                wait_seconds = max(self._planner.get_next_time(), site.backoff_until) - get_time()
                if not self._is_database_writable:  # the schedule may not have advanced
                    site.clock.wait(stop, site.site.poll.total_seconds())
                elif wait_seconds > 0:
                    site.clock.wait(stop, min(wait_seconds, self._get_idle_time()))

    def _run_step(self, stop: threading.Event) -> None:
        """Poll the games that are due or have a queued input, or else only deliver."""
        site, planner, get_time = self.site, self._planner, self.site.clock.get_monotonic_time
        start_time = get_time()
        games_with_inputs, games_with_chat = self._list_games_with_new_inputs()
        is_due = start_time >= max(planner.get_next_time(), site.backoff_until)
        plan = planner.build_plan() if is_due else PollPlan()
        if get_time() < site.backoff_until:
            run_offline_controls(site, self.problems, games_with_inputs | games_with_chat)
            return
        plan.games |= games_with_inputs
        run_offline_controls(site, self.problems, games_with_chat - plan.games)
        delivery_end: float | None = None

        def should_stop() -> bool:
            # Delivery gets a share of each interval, even if the poll overran it, and then yields to the next read.
            nonlocal delivery_end
            delivery_end = delivery_end or get_time() + site.site.poll.total_seconds() * DELIVERY_SHARE
            return stop.is_set() or get_time() >= delivery_end

        if plan.games or plan.reads_inbox:
            self.run_cycle(should_stop, plan)
            planner.record_poll(plan.games, start_time)
            planner.schedule_follow_ups()
        elif self._run_drafts() | self._deliver(should_stop):
            planner.schedule_follow_ups()

    def _get_idle_time(self) -> float:
        """Return the seconds until the next check for queued controls or for a message that may be sent."""
        idle_interval = self.site.clock.idle_interval
        if idle_interval > 1 and self.site.is_reachable:
            with suppress(*DATABASE_ERRORS):
                if (delay := get_delivery_delay(self.site)) is not None:
                    return min(idle_interval, max(delay.total_seconds(), 1))
        return idle_interval

    def _register_site(self) -> bool:
        """A site with no game has no row until the bot first logs in. Return whether it has one."""
        if self.site.bot.id or SiteRow.find_where("name = ?", self.site.name):
            return True
        with self.problems.guard(None, "site"):
            self.site.log_in()
        return bool(self.site.bot.id)

    def _run_drafts(self) -> bool:
        with self.problems.guard(None, "drafts"):
            return self.site.is_reachable and self.drafts.run_queued()
        return False

    def _deliver(self, should_stop: Callable[[], bool]) -> bool:
        has_attempted = False
        if self.site.is_reachable:
            self.site.is_reachable = False  # after a failure, delivery waits for the next poll
            with self.problems.guard(None, "sending"):
                has_attempted = deliver_messages(self.site, self.problems, should_stop)
                self.site.is_reachable = True
        return has_attempted

    def _list_games_with_new_inputs(self) -> tuple[set[int], set[int]]:
        """Return the games with a new control or page form, and those with new page chat, which needs no poll.

        Each row is returned once, so an input that cannot be applied does not cause a loop.
        """
        games: dict[bool, set[int]] = {False: set(), True: set()}
        for table, is_chat in (("control_row", "0"), ("page_input_row", "is_chat")):
            query = f"""SELECT {table}.id, game, {is_chat} FROM {table} JOIN game_row ON game_row.id = game
                WHERE handled = 0 AND {table}.id > ? AND site = ? ORDER BY 1"""
            for row_id, game, kind in execute_sql(query, self._latest_ids.get(table, 0), self.site.name).fetchall():
                self._latest_ids[table] = row_id
                games[bool(kind)].add(game)
        return games[False], games[True]

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            try:
                yield
            except InterventionRequiredError as error:
                self.is_stopped = True
                self.problems.report(None, "stopped", str(error))
        except DATABASE_ERRORS as error:
            if self._is_database_writable:
                text = describe_database_error(error)
                log.error(text)
                send_alert(self.site.config, text)
            self._is_database_writable = False
        self.problems.send_alerts()
