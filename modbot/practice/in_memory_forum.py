"""A `Forum` that calls `FakeForumState` directly, without HTTP. Its markup is Markdown."""

from collections.abc import Mapping, Sequence
from copy import copy
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal, override

from markdown_it import MarkdownIt

from modbot.forums.forum import (
    CheckResult,
    Forum,
    ForumCapabilities,
    ForumUnavailableError,
    InboxRead,
    RequestRejectedError,
    RereadResult,
    ThreadRead,
    WriteKind,
)
from modbot.markup import Markup
from modbot.practice.forum_state import (
    MAX_TEXT_LENGTH,
    FakeForumError,
    FakeForumState,
    FakeMember,
    FakeMessage,
    FakePost,
    FakeThread,
    find_index,
)
from modbot.records import Account, Post, PrivateMessage

BASE_URL = "https://rehearsal.invalid/"
PAGE_SIZE = 100
CAPABILITIES = ForumCapabilities(
    markup=Markup(dialect="markdown"),
    features=frozenset(["post", "pm", "edit", "group_pm"]),  # no "lock", so that scripts can post out of turn
    precision=timedelta(seconds=1),
    max_post=MAX_TEXT_LENGTH,
    max_pm=MAX_TEXT_LENGTH,
    max_subject=200,
    max_recipients=10,
    can_skip_time=True,
)

_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["strikethrough", "table"])


@lru_cache(maxsize=512)  # each poll reads the latest posts again
def render_markdown(markdown: str) -> str:
    return str(_MARKDOWN.render(markdown))


def to_account(member: FakeMember) -> Account:
    return Account(str(member.id), member.name)


class InMemoryForum(Forum):
    def __init__(self, board: FakeForumState, bot: FakeMember, capabilities: ForumCapabilities = CAPABILITIES) -> None:
        self.board = board
        self.bot = bot
        self.capabilities = capabilities
        self.registers_unknown_members = False  # whether `find_account` registers a name that no member has
        self.outage: Literal["pms", "forum"] | None = None  # the part of the forum whose requests fail
        self.written: list[FakePost | FakeMessage] = []  # the bot's posts and PMs, in the order sent

    @override
    def get_time(self) -> datetime:
        return self.board.get_time()

    @override
    def get_own_account(self) -> Account:
        return to_account(self.bot)

    @override
    def find_account(self, name: str) -> Account | None:
        self._require_service()
        member = self.board.ensure_member(name) if self.registers_unknown_members else self.board.find_member(name)
        return to_account(member) if member else None

    @override
    def find_thread(self, url: str) -> str:
        return str(self._get_thread(url.removeprefix(self.get_thread_url(""))).id)

    @override
    def get_thread_url(self, thread: str) -> str:
        return f"{BASE_URL}thread/{thread}"

    @override
    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        fake_thread = self._get_thread(thread)
        start = find_index(fake_thread.posts, int(cursor or 0) + 1)
        page = fake_thread.posts[start : start + PAGE_SIZE]
        through = self.get_time() if start + PAGE_SIZE >= len(fake_thread.posts) else None
        cursor = str(page[-1].id) if page else cursor or "0"
        return ThreadRead([_to_post(entry) for entry in page], cursor, through, fake_thread.locked)

    @override
    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        entries = {post: self.board.posts.get(int(post)) for post in ids[:PAGE_SIZE]}
        deleted_ids = [post for post, entry in entries.items() if entry is None]
        return RereadResult([_to_post(entry) for entry in entries.values() if entry], deleted_ids)

    @override
    def is_thread_public(self, thread: str) -> bool:
        return self._get_thread(thread).is_readable_by(None)

    @override
    def read_inbox(self, cursor: str | None) -> InboxRead:
        self._require_service(needs_pms=True)
        new = self.bot.inbox[find_index(self.bot.inbox, int(cursor or 0) + 1) :]
        return InboxRead(
            [self._to_private_message(message) for message in new],
            str(new[-1].id) if new else cursor or "0",
            self.get_time(),
        )

    @override
    def get_write_delay(self, write: WriteKind) -> timedelta:
        return timedelta()

    @override
    def post_reply(self, thread: str, text: str) -> None:
        try:
            # A copy, so that `written` keeps the text as it was posted when the opening post is edited.
            self.written.append(copy(self.board.add_post(self._get_thread(thread), self.bot, text)))
        except FakeForumError as error:
            raise RequestRejectedError(str(error)) from None

    @override
    def edit_post(self, thread: str, post: str, text: str) -> None:
        if (entry := self.board.posts.get(int(post))) is None:
            raise RequestRejectedError(f"There is no post {post}.")
        self.board.edit_post(entry, text)

    @override
    def send_pm(self, to: Account, subject: str, text: str) -> None:
        self.written.append(self.board.send_message(self.bot, self._get_members([to]), subject, text))

    @override
    def send_group_pm(self, recipients: Sequence[Account], subject: str, text: str) -> Mapping[Account, str]:
        self.written.append(self.board.send_message(self.bot, self._get_members(recipients), subject, text))
        return {}

    @override
    def open_conversation(self, members: Sequence[Account], subject: str, text: str) -> str:
        thread = self.board.create_thread(subject, self._get_members(members))
        thread.is_conversation = True
        self.written.append(self.board.add_post(thread, self.bot, text))
        return str(thread.id)

    @override
    def list_thread_members(self, thread: str) -> Sequence[Account] | None:
        fake_thread = self._get_thread(thread)
        return [to_account(member) for member in fake_thread.readers or ()] if fake_thread.is_conversation else None

    @override
    def was_pm_sent(self, reference: str) -> bool | None:
        return any(reference in sent.subject or reference in sent.text for sent in self.bot.sent)

    @override
    def set_locked(self, thread: str, locked: bool) -> None:
        self._get_thread(thread).locked = locked

    @override
    def run_checks(self, thread: str | None) -> list[CheckResult]:
        return []

    def _require_service(self, *, needs_pms: bool = False) -> None:
        if self.outage == "forum" or (self.outage and needs_pms):
            raise ForumUnavailableError("The forum is down." if self.outage == "forum" else "The forum's PMs are down.")

    def _get_members(self, accounts: Sequence[Account]) -> list[FakeMember]:
        self._require_service(needs_pms=True)
        return [self.board.members[int(account.id)] for account in accounts]

    def _get_thread(self, thread: str) -> FakeThread:
        self._require_service()
        if not thread.isdecimal() or int(thread) not in self.board.threads:
            raise RequestRejectedError(f'There is no thread "{thread}".')
        return self.board.threads[int(thread)]

    def _to_private_message(self, message: FakeMessage) -> PrivateMessage:
        others = tuple(to_account(member) for member in message.to if member is not self.bot)
        url = f"{BASE_URL}message/{message.id}"
        html = render_markdown(message.text)
        return PrivateMessage(
            str(message.id), to_account(message.sender), message.time, message.subject, html, url, others
        )


def _to_post(entry: FakePost) -> Post:
    url = f"{BASE_URL}post/{entry.id}"
    edited = entry.edited_at is not None
    return Post(
        str(entry.id), to_account(entry.author), entry.time, render_markdown(entry.text), url, edited, entry.edited_at
    )
