"""Stored posts and their revisions."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from modbot.decider.changes import RecordPostOutcome
from modbot.decider.inputs import PostSeen
from modbot.records import Account, Post
from modbot.store.rows import execute_sql
from modbot.store.tables import PostRow, RevisionRow

_INSERT = """INSERT INTO post_row (game, thread, number, part, merged, forum_id, author_id, author_name, time, url,
    html, edited, edited_at, change_marker, revised, deleted, handled, acted, phase, explanation)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, '', '')"""
_SELECT_UNHANDLED = """SELECT id, number, part, merged, forum_id, author_id, author_name, time, url, html, edited,
    edited_at FROM post_row WHERE game = ? AND handled = 0 AND time <= ? ORDER BY time, id LIMIT ?"""


class NewPost(NamedTuple):
    post: Post
    number: int
    part: int
    is_merged: bool
    change_marker: str = ""


def insert_posts(game: int, thread: str, new_posts: Iterable[NewPost]) -> None:
    for new in new_posts:
        post = new.post
        execute_sql(
            *(_INSERT, game, thread, new.number, new.part, new.is_merged, post.id, post.author.id, post.author.name),
            *(post.time, post.url, post.html, post.edited, post.edited_at, new.change_marker),
        )


def list_unhandled_posts(game: int, through: datetime, delayed_before: datetime | None, limit: int) -> list[PostSeen]:
    """A post dated before `delayed_before` is marked as delayed."""
    inputs = []
    for record in execute_sql(_SELECT_UNHANDLED, game, through, limit).fetchall():
        row_id, number, part, merged, forum_id, author_id, author_name, seconds, url, html, edited, edited_at = record
        time = datetime.fromtimestamp(seconds, UTC)
        edit_time = PostRow.edited_at.python_value(edited_at)
        post = Post(forum_id, Account(author_id, author_name), time, html, url, bool(edited), edit_time)
        is_delayed = delayed_before is not None and time < delayed_before
        inputs.append(PostSeen(time, f"post:{forum_id}:{part}", row_id, post, number, is_delayed, bool(merged)))
    return inputs


def save_post_outcome(outcome: RecordPostOutcome) -> None:
    sql = "UPDATE post_row SET handled = 1, phase = ?, explanation = ?, acted = ? WHERE id = ?"
    execute_sql(sql, outcome.phase, outcome.explanation, outcome.has_acted, outcome.post)


def to_post(row: PostRow) -> Post:
    return Post(row.forum_id, row.author, row.time, row.html, row.url, row.edited, row.edited_at)


def get_latest_html(row: PostRow, before: RevisionRow | None = None) -> str:
    """Return the post's latest text or, with `before`, its text until that revision."""
    if not row.revised:
        return row.html
    condition = "post = ? AND html IS NOT NULL AND id < ? ORDER BY id DESC"
    latest = RevisionRow.find_where(condition, row.id, before.id if before else 2**62)
    return row.html if latest is None or latest.html is None else latest.html


def replace_latest_html(row: PostRow, html: str) -> None:
    """Store the forum's own rewrite of a post, such as a renamed mention, without recording a revision."""
    latest = RevisionRow.find_where("post = ? AND html IS NOT NULL ORDER BY id DESC", row.id) or row
    latest.html = html
    latest.save()


def format_change_marker(post: Post) -> str:
    return post.unchanged_since.isoformat() if post.unchanged_since else ""


def find_reference(game: int, bot_id: str, reference: str) -> PostRow | None:
    """Return the bot's own post that contains the code `reference`."""
    condition = "game = ? AND author_id = ? AND instr(html, ?) ORDER BY number DESC"
    return PostRow.find_where(condition, game, bot_id, reference)
