"""Keeps the dashboard's public pages within what the forum shows to a guest, after a game has ended too."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from modbot.forums.forum import ForumError, RateLimitError, RequestRejectedError, RereadResult
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow
from modbot.store.visibility import VisibilityRow
from modbot.worker import threads
from modbot.worker.site_context import SiteContext

POLLS_PER_GUEST_TEST = 10
MAX_FINISHED_INTERVAL = timedelta(hours=6)
_LEAST_RECENT = "ORDER BY (SELECT {0} FROM visibility_row WHERE visibility_row.id = game_row.id)"
_IS_TEST_DUE = """site = ? AND NOT EXISTS (SELECT 1 FROM visibility_row WHERE visibility_row.id = game_row.id
    AND next_test > ? AND public_thread IN ('', thread))"""
_IS_REREAD_DUE = """site = ? AND NOT active AND NOT EXISTS
    (SELECT 1 FROM visibility_row WHERE visibility_row.id = game_row.id AND next_reread > ?)"""


def update_visibility(site: SiteContext) -> bool:
    """Test guest access where it is due, and re-read one page of a finished game. Return whether a post changed."""
    now = site.get_time()
    due = GameRow.select_where(f"{_IS_TEST_DUE} {_LEAST_RECENT.format('next_test')}", site.name, now)
    finished = [game for game in due if not game.active][:1]
    for game in site.iter_until_shutdown([*(game for game in due if game.active), *finished]):
        _check_guest_access(site, game, now)
    game_row = GameRow.find_where(f"{_IS_REREAD_DUE} {_LEAST_RECENT.format('next_reread')}", site.name, now)
    return bool(site.site.rereads and game_row and _reread_finished_game(site, game_row, now))


def _iter_stored_threads(game: GameRow) -> Iterator[str]:
    """Yield each thread that has an undeleted post. Each costs one index search, where DISTINCT reads every post."""
    query = "SELECT thread FROM post_row WHERE game = ? AND thread > ? AND NOT deleted ORDER BY thread LIMIT 1"
    thread = ""
    while record := execute_sql(query, game.id, thread).fetchone():
        yield (thread := record[0])


def _check_guest_access(site: SiteContext, game: GameRow, now: datetime) -> None:
    """The pages hold the posts of a moved game's earlier threads too. A thread that cannot be tested is private."""
    row, interval = _load_visibility(game), max(POLLS_PER_GUEST_TEST * site.site.poll, _get_reread_interval(game, now))
    thread_ids = dict.fromkeys([game.thread, *_iter_stored_threads(game)])
    try:
        is_public = all(map(site.forum.is_thread_public, thread_ids))
    except RateLimitError:
        raise
    except ForumError:
        is_public, interval = False, interval / 5
    row.public_thread, row.next_test = game.thread if is_public else "", now + interval
    row.save()


def _reread_finished_game(site: SiteContext, game: GameRow, now: datetime) -> bool:
    row = _load_visibility(game)
    query = """SELECT number, thread, forum_id FROM post_row
        WHERE game = ? AND number > ? AND NOT deleted ORDER BY number LIMIT ?"""
    candidates = execute_sql(query, game.id, row.reread_after, threads.MAX_REREAD_IDS).fetchall()
    thread = candidates[0][1] if candidates else game.thread
    ids = list(dict.fromkeys(post_id for _, post_thread, post_id in candidates if post_thread == thread))
    row.next_reread = now  # the other finished games come first, even if the request fails
    row.save()
    try:
        result = site.forum.reread_posts(thread, ids) if ids else RereadResult((), ())
    except RequestRejectedError:  # the bot can no longer read the thread, so the guest test makes the game private
        result, candidates = RereadResult((), ()), []
    covered = {*(post.id for post in result.posts), *result.deleted_ids, *ids[:1]}
    uncovered = [number for number, _, post_id in candidates if post_id not in covered]
    if uncovered or len(candidates) == threads.MAX_REREAD_IDS:
        row.reread_after = uncovered[0] - 1 if uncovered else candidates[-1][0]
    else:
        row.reread_after, row.next_reread = 0, now + _get_reread_interval(game, now)
    row.save()
    return threads.store_reread(site, game, thread, result)


def _get_reread_interval(game: GameRow, now: datetime) -> timedelta:
    """Return a tenth of the time since the game ended, so that old games cost few requests."""
    return timedelta(0) if game.active else min((now - (game.through or now)) / 10, MAX_FINISHED_INTERVAL)


def _load_visibility(game: GameRow) -> VisibilityRow:
    return VisibilityRow.find_where("id = ?", game.id) or VisibilityRow.create(id=game.id)
