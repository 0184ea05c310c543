"""Collects a game's thread into the store: new posts, edits and deletions."""

import json
from collections.abc import Sequence
from datetime import datetime
from itertools import chain, repeat

from modbot.decider.error_text import describe_error
from modbot.forums.forum import RateLimitError, RequestRejectedError, RereadResult, ThreadRead
from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError, read_body, split_merged_post
from modbot.records import Post
from modbot.store import outbox
from modbot.store.games import load_game
from modbot.store.posts import NewPost, format_change_marker, get_latest_html, insert_posts, replace_latest_html
from modbot.store.recovery import load_recovery
from modbot.store.rows import db, execute_sql
from modbot.store.tables import GameRow, PostRow, RevisionRow
from modbot.worker.problem_reporter import FATAL_ERRORS, ProblemReporter
from modbot.worker.reachability import ReachabilityTracker
from modbot.worker.site_context import SiteContext
from modbot.worker.timeline import ClockStepError

# A long catch-up continues in the next poll, so that it does not delay the site's other games.
MAX_READS_PER_POLL, MAX_SECONDS_PER_POLL = 20, 30
MAX_REREAD_IDS = 100  # the most posts that any forum returns for one request

type StoredPart = tuple[int, str, bool, str]  # row id, first text, whether it was revised or deleted, change marker


def collect_thread(
    site: SiteContext, problems: ProblemReporter, tracker: ReachabilityTracker, game: GameRow
) -> datetime | None:
    """Return the time up to which the thread is now stored, or None if more remains."""
    previous_error = None
    if game.previous_thread:
        try:
            if not _collect_previous_thread(site, game, game.previous_thread):
                return None
        except (*FATAL_ERRORS, ClockStepError, RateLimitError):
            raise
        except Exception as error:
            if not (isinstance(error, RequestRejectedError) or tracker.get_failure_count(game, "thread")):
                raise  # one failure may be transient, and the old thread may hold an unread vote
            previous_error = error
    read, through = _collect_posts(site, game, game.thread, "cursor")
    if previous_error:  # the new thread is readable and the old one is not, which may be why the game moved
        _abandon_previous_thread(game)
        if not isinstance(previous_error, RequestRejectedError):
            text = (
                "The old thread cannot be read, so its last posts may be uncounted, and it may lack the notice of the "
                f"move. Please tell the players there. {describe_error(previous_error)}"
            )
            problems.notify_hosts(game, text)
    if through:
        tracker.record_success("thread", game)
        if read.locked and not _is_locked_by_bot(game):
            tracker.record_failure(game, "lock")
        else:
            tracker.record_success("lock", game)
    return through


def _collect_previous_thread(site: SiteContext, game: GameRow, thread: str) -> bool:
    """Players vote in the old thread until the move is announced there. Return whether it was read to its end."""
    is_announced = not any(row.action != "pm" and row.thread == thread for row in outbox.list_unsent(game.id))
    _, through = _collect_posts(site, game, thread, "previous_cursor")
    if through and is_announced:
        game.previous_thread = None
        game.save()
    return through is not None


def _abandon_previous_thread(game: GameRow) -> None:
    """Cancel the writes to the old thread too, since their failures would delay those to the new one."""
    with db.atomic():
        for message in outbox.list_unsent(game.id):
            if message.action != "pm" and message.thread == game.previous_thread:
                outbox.mark_rejected(message, "The thread cannot be read.", None)
        game.previous_thread = None
        game.save()


def _is_locked_by_bot(game: GameRow) -> bool:
    has_unsent_unlock = any(message.action == "unlock" for message in outbox.list_unsent(game.id))
    return has_unsent_unlock or load_game(game).progress.is_locked


def _collect_posts(
    site: SiteContext, game: GameRow, thread: str, cursor_field: str
) -> tuple[ThreadRead, datetime | None]:
    """Return the last read, and the time up to which `thread` is stored or None if more remains."""
    timeout = site.clock.get_monotonic_time() + MAX_SECONDS_PER_POLL
    for _ in range(MAX_READS_PER_POLL):
        read = site.forum.read_thread(thread, getattr(game, cursor_field))
        site.timeline.observe_read()
        with db.atomic():
            latest = _store_posts(site, game, thread, read.posts)
            if read.cursor != getattr(game, cursor_field):
                setattr(game, cursor_field, read.cursor)
            game.save()
        if read.through:
            # A post made while the page was in transit follows all the others, so it need not wait for the next poll.
            through = read.through - site.timeline.offset
            return read, max(through, latest or through)
        if site.clock.get_monotonic_time() > timeout:
            break
    return read, None


def store_reread(site: SiteContext, game: GameRow, thread: str, read: RereadResult) -> bool:
    """Return whether `read` holds an edit, a deletion or a new post."""
    with db.atomic():
        before = game.posts, _get_latest_revision_id()
        _store_posts(site, game, thread, read.posts)
        _store_deletions(game, read.deleted_ids, site.get_time())
        game.save()
        return before != (game.posts, _get_latest_revision_id())


def _get_latest_revision_id() -> int:
    return int(execute_sql("SELECT coalesce(max(id), 0) FROM revision_row").fetchone()[0])


def _store_posts(site: SiteContext, game: GameRow, thread: str, posts: Sequence[Post]) -> datetime | None:
    """Store the new posts, and revisions of the known ones. Return the time of the latest new post."""
    if not (posts_by_id := {post.id: post for post in posts}):
        return None
    markup, timeline, now = site.forum.capabilities.markup, site.timeline, site.get_time()
    stored_parts: dict[str, list[StoredPart]] = {}
    query = """SELECT forum_id, id, html, revised OR deleted, change_marker FROM post_row
        WHERE game = ? AND forum_id IN (SELECT value FROM json_each(?)) ORDER BY +part"""
    for post_id, *record in execute_sql(query, game.id, json.dumps(list(posts_by_id))).fetchall():
        stored_parts.setdefault(post_id, []).append(tuple(record))
    read_until = GameRow.through.python_value(
        execute_sql("SELECT through FROM game_row WHERE id = ?", game.id).fetchone()[0]
    )
    may_have_lost_text = game.restored and not load_recovery(game.id).has_later_inputs
    new_posts: list[NewPost] = []
    time = None
    for index, post in enumerate(posts_by_id.values()):
        stored, parts = stored_parts.get(post.id, []), split_merged_post(post.html, markup)
        if len(parts) > max(len(stored), 1) and not _could_be_merged(game, post, stored, posts[index + 1 :], now):
            parts[max(len(stored), 1) - 1 :] = ["<hr>".join(parts[max(len(stored), 1) - 1 :])]
        for (row_id, first_html, has_changed, marker), html in zip(stored, chain(parts, repeat("")), strict=False):
            if has_changed or html != first_html or marker != format_change_marker(post):
                _store_revision(PostRow.select_where("id = ?", row_id)[0], post, html, site)
        if len(parts) <= len(stored):
            continue
        timeline.record_repeated_hour(post, None if stored else read_until, game.id)
        time = now if stored else timeline.convert_timestamp(post.time, time, read_until)
        edited_at = post.edited_at and min(post.edited_at - timeline.offset, now)
        for part in range(len(stored), len(parts)):
            game.posts += 1
            if part == 0:
                # A lost database may have held an earlier text, so no edit time is given and a host rules on any vote.
                edit_time = None if may_have_lost_text else edited_at and max(edited_at, time)
                new = Post(post.id, post.author, time, parts[0], post.url, post.edited, edit_time)
            else:  # it was appended at the time of the edit notice
                new = Post(post.id, post.author, edited_at or now, parts[part], post.url)
            new_posts.append(NewPost(new, game.posts, part, len(parts) > 1, format_change_marker(post)))
    insert_posts(game.id, thread, new_posts)
    return max((new.post.time or now for new in new_posts), default=None)


def _could_be_merged(
    game: GameRow, post: Post, stored: Sequence[StoredPart], later_posts: Sequence[Post], now: datetime
) -> bool:
    """A forum merges only into the last post of a thread. In any other post, a new separator was typed in an edit."""
    edit_time = post.edited_at or now
    if not stored:
        return not (post.edited and any(later.time and later.time < edit_time for later in later_posts))
    query = "SELECT 1 FROM post_row WHERE game = ? AND number > (SELECT number FROM post_row WHERE id = ?) AND time < ?"
    return execute_sql(f"{query} LIMIT 1", game.id, stored[-1][0], edit_time).fetchone() is None


def _store_revision(row: PostRow, post: Post, html: str, site: SiteContext) -> None:
    """Record `html` as a revision of `row`, unless it is the same text or only the forum's software changed it."""
    marker, now = format_change_marker(post), site.get_time()
    latest_html = get_latest_html(row) if row.html or not row.deleted else html  # an erased post has reappeared
    if marker and marker == row.change_marker and not row.deleted:
        if html != latest_html:
            replace_latest_html(row, html)
        return
    if row.deleted or _has_different_content(latest_html, html, site.forum.capabilities.markup):
        # An edit that leaves no notice must not be dated by the notice of an earlier edit.
        query = "SELECT max(edited_at) FROM revision_row WHERE post = ?"
        previous_time = RevisionRow.edited_at.python_value(execute_sql(query, row.id).fetchone()[0]) or row.edited_at
        stated_time = post.edited_at or post.unchanged_since
        edited_at = stated_time and (stated_time - site.timeline.offset).replace(microsecond=0)
        is_new_time = edited_at and (not previous_time or edited_at > previous_time)
        RevisionRow.create(
            game=row.game, post=row.id, time=now, html=html, edited_at=edited_at if is_new_time else None
        )
        row.revised, row.deleted, row.html = True, False, row.html or latest_html
    row.change_marker = marker
    row.save()


def _has_different_content(before: str, after: str, markup: Markup) -> bool:
    try:
        return before != after and read_body(before, markup).canonical != read_body(after, markup).canonical
    except SizeLimitError:
        return True


def _store_deletions(game: GameRow, deleted_ids: Sequence[str], now: datetime) -> None:
    condition = "game = ? AND NOT deleted AND forum_id IN (SELECT value FROM json_each(?))"
    for row in PostRow.select_where(condition, game.id, json.dumps(list(deleted_ids))) if deleted_ids else ():
        RevisionRow.create(game=game.id, post=row.id, time=now, html=None)
        row.deleted = True
        row.save()
