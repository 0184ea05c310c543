"""Saves and loads the practice forum, so that a practice game survives a restart."""

from datetime import datetime, timedelta
from pathlib import Path

from pydantic import BaseModel, ValidationError

from modbot.errors import ModbotError
from modbot.practice.forum_state import FakeForumState, FakeMessage, FakePost


class _SavedForum(BaseModel):
    ahead: timedelta
    last_post: int
    members: list[tuple[str, str, bool]]
    threads: list[tuple[str, bool]]
    posts: list[tuple[int, int, int, datetime, str, datetime | None]]
    messages: list[tuple[int, int, list[int], datetime, str, str]]
    readers: dict[int, list[int]] = {}  # member ids, by the id of each private thread


def save_forum_state(board: FakeForumState, path: Path) -> None:
    with board.lock:
        messages = sorted(
            (message for member in board.members.values() for message in member.sent), key=lambda item: item.id
        )
        saved = _SavedForum(
            ahead=board.clock_offset,
            last_post=board.last_post_id,
            members=[(member.name, member.password, member.moderator) for member in board.members.values()],
            threads=[(thread.title, thread.locked) for thread in board.threads.values()],
            posts=[
                (post.id, post.thread.id, post.author.id, post.time, post.text, post.edited_at)
                for post in board.posts.values()
            ],
            messages=[
                (item.id, item.sender.id, [to.id for to in item.to], item.time, item.subject, item.text)
                for item in messages
            ],
            readers={
                saved_thread.id: [item.id for item in saved_thread.readers]
                for saved_thread in board.threads.values()
                if saved_thread.readers is not None
            },
        )
        temporary_path = Path(f"{path}.new")
        try:
            temporary_path.touch(mode=0o600)  # the file contains every role PM
            temporary_path.write_text(saved.model_dump_json(), encoding="utf-8")
            temporary_path.replace(path)
        except OSError as error:
            raise ModbotError(f"{path}: the practice forum cannot be saved: {error.strerror}.") from None


def load_forum_state(path: Path) -> FakeForumState:
    board = FakeForumState()
    try:
        saved = _SavedForum.model_validate_json(path.read_bytes())
        board.clock_offset, board.last_post_id = saved.ahead, saved.last_post
        for name, password, moderator in saved.members:
            board.ensure_member(name, password, moderator)
        for title, locked in saved.threads:
            board.create_thread(title).locked = locked
        for thread, member_ids in saved.readers.items():
            board.threads[thread].readers = [board.members[member_id] for member_id in member_ids]
        for number, thread, author, time, text, edited_at in saved.posts:
            board.insert_post(FakePost(number, board.threads[thread], board.members[author], time, text, edited_at))
        for number, sender, to, time, subject, text in saved.messages:
            recipients = tuple(board.members[member_id] for member_id in to)
            board.store_message(FakeMessage(number, board.members[sender], recipients, time, subject, text))
    except OSError, ValidationError, KeyError:
        raise ModbotError(
            f"{path}: the saved practice forum cannot be read. Delete it to start an empty forum."
        ) from None
    return board
