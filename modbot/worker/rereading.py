"""Chooses which stored posts to fetch again, in order to find edits and deletions.

Five sweeps share a game's requests. Each keeps, in a column of GameRow, the post number after which it continues.
"""

import json
from collections.abc import Collection

from modbot.forums.forum import RereadResult
from modbot.store.games import load_game
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.site_context import SiteContext
from modbot.worker.threads import MAX_REREAD_IDS, store_reread

VOTES = "reread_votes"  # posts that hold a standing vote
COMMANDS = "reread_commands"  # the current phase's posts that held any command, such as a vote since changed
RECENT = "reread_recent"
PHASE = "reread_phase"
ALL = "reread_all"
# A finished sweep restarts only at its first turn in SCHEDULE. Its other turns go to the first sweep in progress among
# COMMANDS and PHASE, or else to ALL.
SCHEDULE = (VOTES, RECENT, COMMANDS, PHASE, VOTES, ALL, VOTES, PHASE, COMMANDS, PHASE, VOTES, ALL)
RECENT_POST_COUNT = 50
MAX_COMMAND_AGE = 5_000  # in posts; bounds the search for posts that held a command

type Candidate = tuple[int, str, str]  # a post's number, thread and id
_SELECT = "SELECT number, thread, forum_id FROM post_row WHERE game = ? AND NOT deleted"
_IS_READABLE = """id = ? AND active
    AND id NOT IN (SELECT game FROM outage_row WHERE handled = 0 AND end IS NULL AND medium = 'thread')"""


def reread_thread(site: SiteContext, game: GameRow) -> bool:
    """Make one request for stored posts. Return whether it found an edit, a deletion or a new post."""
    schedule_index = game.rereads % len(SCHEDULE)
    game.rereads += 1
    scheduled = SCHEDULE[schedule_index]
    is_due = getattr(game, scheduled) or schedule_index == SCHEDULE.index(scheduled)
    in_progress = [sweep for sweep in (COMMANDS, PHASE) if getattr(game, sweep)]
    for sweep in ([scheduled] if is_due else []) + in_progress + [ALL]:
        if candidates := _select_candidates(game, sweep):
            break
        setattr(game, sweep, 0)
    return _reread_candidates(site, game, sweep, candidates)


def reread_old_pages(site: SiteContext, problems: ProblemReporter, game_ids: Collection[int]) -> bool:
    """Advance each game's sweep of the whole thread by one request, without using a turn of SCHEDULE."""
    has_found = False
    for game_id in site.iter_until_shutdown(sorted(game_ids)):
        game = GameRow.find_where(_IS_READABLE, game_id)
        if game and site.clock.get_monotonic_time() >= site.backoff_until:
            with problems.guard(game, "rereading"):
                has_found |= _reread_next_page(site, game)
    return has_found


def reread_whole_thread(site: SiteContext, game: GameRow) -> None:
    game.reread_all = 0
    _reread_next_page(site, game)
    while game.reread_all and not site.stop.is_set():
        _reread_next_page(site, game)


def _reread_next_page(site: SiteContext, game: GameRow) -> bool:
    return _reread_candidates(site, game, ALL, _select_candidates(game, ALL))


def _reread_candidates(site: SiteContext, game: GameRow, sweep: str, candidates: list[Candidate]) -> bool:
    thread = candidates[0][1] if candidates else game.thread
    ids = list(dict.fromkeys(post_id for _, post_thread, post_id in candidates if post_thread == thread))
    game.save()  # the turn is spent even if the request fails, so that one unreadable page blocks only its own sweep
    read = site.forum.reread_posts(thread, ids) if ids else RereadResult((), ())
    covered = {*(post.id for post in read.posts), *read.deleted_ids, *ids[:1]}
    last_number = candidates[-1][0] if len(candidates) == MAX_REREAD_IDS else 0
    setattr(game, sweep, next((number - 1 for number, _, post_id in candidates if post_id not in covered), last_number))
    return store_reread(site, game, thread, read)


def _list_vote_ids(game: GameRow) -> list[str]:
    """Return the posts that hold a standing vote or, if there is none, as at night, each player's last command."""
    today = load_game(game).state.today
    if ids := [vote.post for vote in (*today.votes.values(), *today.unclear.values())]:
        return ids
    query = "SELECT forum_id, max(number) FROM post_row WHERE game = ? AND number > ? AND acted GROUP BY +author_id"
    return [post_id for post_id, _ in execute_sql(query, game.id, game.posts - MAX_COMMAND_AGE)]


def _select_candidates(game: GameRow, sweep: str) -> list[Candidate]:
    after: int = getattr(game, sweep)
    if sweep == VOTES:
        ids = json.dumps(_list_vote_ids(game))
        query = f"{_SELECT} AND forum_id IN (SELECT value FROM json_each(?)) AND +number > ? ORDER BY +number LIMIT ?"
        return list(execute_sql(query, game.id, ids, after, MAX_REREAD_IDS))
    condition = ""
    if sweep == RECENT:
        after = max(after, game.posts - RECENT_POST_COUNT)
    elif sweep != ALL:
        after = max(after, _count_earlier_posts(game))
    if sweep == COMMANDS:
        condition, after = "AND acted", max(after, game.posts - MAX_COMMAND_AGE)
    query = f"{_SELECT} {condition} AND number > ? ORDER BY number LIMIT ?"
    return list(execute_sql(query, game.id, after, MAX_REREAD_IDS))


def _count_earlier_posts(game: GameRow) -> int:
    query = "SELECT number FROM post_row WHERE game = ? AND handled = 1 AND time >= ? ORDER BY time LIMIT 1"
    first = execute_sql(query, game.id, load_game(game).progress.phase_start).fetchone()
    return int(first[0]) - 1 if first else game.posts
