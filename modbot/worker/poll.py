"""One poll of one site: collect every thread and the inbox, then advance every game."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from modbot.forums.forum import ForumUnavailableError, RateLimitError
from modbot.store.erasure import erase_deleted_posts
from modbot.store.seat_pages import assign_page_input_times
from modbot.store.tables import GameRow
from modbot.worker import inbox, rereading, rooms, threads
from modbot.worker.game_runner import advance_game
from modbot.worker.input_ordering import ReadProgress
from modbot.worker.problem_reporter import FATAL_ERRORS, ProblemReporter
from modbot.worker.reachability import ReachabilityTracker
from modbot.worker.reconciliation import reconcile_outbox
from modbot.worker.recovery import advance_recovery, reread_restored_games
from modbot.worker.site_context import SiteContext
from modbot.worker.timeline import ClockStepError

MIN_REPORTED_OFFSET = timedelta(minutes=5)


@dataclass(slots=True)
class SiteRead:
    """The time up to which each source is stored. It is None if more remains, and absent if the read failed."""

    threads: dict[int, datetime | None] = field(default_factory=dict)
    inbox: datetime | None = None


def poll_site(site: SiteContext, problems: ProblemReporter, game_ids: Collection[int] | None = None) -> bool:
    """Read the inbox, and poll the games in `game_ids` or else all. Return whether any changed, or has more to read."""
    problems.refresh()
    site.load_moderators()
    site.timeline.start_poll()
    site.is_reachable, read, tracker = False, SiteRead(), ReachabilityTracker(site)
    games = _list_games(site, game_ids)
    try:
        with problems.guard(None, "site"):
            _collect_inputs(site, problems, tracker, games, read)
            problems.clear(None, "stopped")
            inbox.route_messages(site)
            reread_restored_games(site)
    except ClockStepError:
        return True
    finally:
        site.timeline.finish_poll()
    _report_clock_offset(site, problems)
    with problems.guard(None, "searching"):
        reconcile_outbox(site, problems, read.threads, read.inbox)
    is_rate_limited = site.clock.get_monotonic_time() < site.backoff_until and not read.inbox
    site.is_reachable = bool(read.threads or read.inbox) and not is_rate_limited
    has_progressed = None in read.threads.values()
    outages = tracker.list_outages()
    for game in games:
        progress = ReadProgress(read.threads.get(game.id), read.inbox, outages.get(game.id, []))
        with problems.guard(game, "game"):
            assign_page_input_times(game, site.get_time(), site.clock.get_wall_time())
            has_progressed |= advance_game(site, problems, game.id, progress)
            has_progressed |= game.restored and advance_recovery(site, problems, game.id, progress)
            has_progressed |= site.is_reachable and not game.restored and rooms.open_conversations(site, problems, game)
    if site.forum.capabilities.erases_deleted_posts:  # before delivery, so that no flag quotes a deleted post
        with problems.guard(None, "erasure"):
            erase_deleted_posts(site.name, site.forum.capabilities.markup)
    return has_progressed


def run_offline_controls(site: SiteContext, problems: ProblemReporter, game_ids: Collection[int]) -> None:
    """Execute the queued controls and page chat of these games without reading the forum."""
    for game in _list_games(site, game_ids) if game_ids else ():
        with problems.guard(game, "game"):
            advance_game(site, problems, game.id, ReadProgress(None, None, []))


def reread_threads(site: SiteContext, problems: ProblemReporter, game_ids: Collection[int] | None = None) -> bool:
    """Spend each game's budget of requests for edits. Return whether anything was found."""
    has_found = False
    condition = """site = ? AND active AND id IN (SELECT game FROM snapshot_row)
        AND id NOT IN (SELECT game FROM outage_row WHERE handled = 0 AND end IS NULL AND medium = 'thread')"""
    games = GameRow.select_where(condition, site.name) if site.site.rereads else []
    for game in site.iter_until_shutdown(game for game in games if game_ids is None or game.id in game_ids):
        with problems.guard(game, "rereading"):
            for _ in range(site.site.rereads):
                has_found |= rereading.reread_thread(site, game)
        if site.clock.get_monotonic_time() < site.backoff_until:
            break
    return has_found


def _list_games(site: SiteContext, game_ids: Collection[int] | None = None) -> list[GameRow]:
    games = GameRow.select_where("site = ? AND active ORDER BY id", site.name)
    return [game for game in games if game_ids is None or game.id in game_ids]


def _collect_inputs(
    site: SiteContext, problems: ProblemReporter, tracker: ReachabilityTracker, games: list[GameRow], read: SiteRead
) -> None:
    """Threads are read first. Every post seen is then older than the inbox's read, so a hammer needs no second poll."""
    try:
        site.log_in()
        site.resolve_moderators()
        for game in site.iter_until_shutdown(games):
            _collect_thread(site, problems, tracker, game, read)
        read.inbox = inbox.collect_inbox(site, tracker)
    except (*FATAL_ERRORS, ClockStepError):
        raise
    except Exception:
        for game in games:
            if game.id not in read.threads:
                tracker.record_failure(game, "thread")
        for game in _list_games(site):
            tracker.record_failure(game, "pms")
        raise


def _collect_thread(
    site: SiteContext, problems: ProblemReporter, tracker: ReachabilityTracker, game: GameRow, read: SiteRead
) -> None:
    try:
        through = threads.collect_thread(site, problems, tracker, game)
        read.threads[game.id] = through and rooms.collect_rooms(site, problems, game, through)
    except (*FATAL_ERRORS, ClockStepError, RateLimitError):
        raise
    except Exception as error:
        tracker.record_failure(game, "thread")
        if isinstance(error, ForumUnavailableError):
            inbox.collect_inbox(site, tracker)  # if this fails too, the site has one problem, not one for each game
        problems.report_error(game, "thread", error)
    else:
        problems.clear(game.id, "thread")


def _report_clock_offset(site: SiteContext, problems: ProblemReporter) -> None:
    if site.timeline.offset < MIN_REPORTED_OFFSET:
        problems.clear(None, "clock")
    else:
        minutes = round(site.timeline.offset / timedelta(minutes=1))
        text = (
            f"The forum's clock has jumped {minutes:,} minutes ahead. For up to 24 hours the bot subtracts that "
            "from the forum's timestamps, so no phase gets shorter. Ask the forum's administrator to check its clock."
        )
        problems.report(None, "clock", text)
