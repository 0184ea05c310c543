"""The practice forum's data model. It has no markup or HTTP code, so scripted players and tests use it directly."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from threading import Event, RLock

from modbot.errors import ModbotError

MAX_TEXT_LENGTH = 60_000


@dataclass(eq=False, slots=True)
class FakeMember:
    id: int
    name: str
    password: str = ""  # empty disables login
    moderator: bool = False
    inbox: list[FakeMessage] = field(default_factory=list, repr=False)  # oldest first
    sent: list[FakeMessage] = field(default_factory=list, repr=False)


@dataclass(eq=False, slots=True)
class FakeThread:
    id: int
    title: str
    locked: bool = False
    posts: list[FakePost] = field(default_factory=list, repr=False)  # sorted by id
    readers: list[FakeMember] | None = None  # None makes the thread public
    is_conversation: bool = False

    def is_readable_by(self, member: FakeMember | None) -> bool:
        """Return whether `member`, or a guest if None, can read the thread. Moderators can read every thread."""
        return self.readers is None or (member is not None and (member.moderator or member in self.readers))


@dataclass(eq=False, slots=True)
class FakePost:
    """A post. `text` is its source markup."""

    id: int
    thread: FakeThread
    author: FakeMember
    time: datetime
    text: str
    edited_at: datetime | None = None


@dataclass(eq=False, slots=True)
class FakeMessage:
    id: int
    sender: FakeMember
    to: tuple[FakeMember, ...]
    time: datetime
    subject: str
    text: str


class FakeForumError(ModbotError):
    """The forum rejected a request and changed nothing."""


def find_index(items: Sequence[FakePost] | Sequence[FakeMessage], item_id: int) -> int:
    """Return the index of the first item whose id is at least `item_id`."""
    return bisect_left(items, item_id, key=lambda item: item.id)


def is_valid_name(name: str) -> bool:
    return 0 < len(name) <= 40 and name.isprintable() and "," not in name  # commas separate a PM's recipients


class FakeForumState:
    def __init__(self, start: datetime | None = None) -> None:
        """With `start`, the clock is simulated and only `advance_clock` moves it. Otherwise it is the system clock."""
        self.lock = RLock()  # held to make several reads or changes atomic
        self.members: dict[int, FakeMember] = {}
        self.threads: dict[int, FakeThread] = {}
        self.posts: dict[int, FakePost] = {}
        self._by_name: dict[str, FakeMember] = {}
        self._start = start
        self.clock_offset = timedelta()
        self.last_post_id = self._last_message_id = 0
        self.turn_prompt = ""  # shown on every page while the demo waits for the user
        self.turn_ended = Event()  # set by the prompt's "Go on" button

    def get_time(self) -> datetime:
        return ((self._start or datetime.now(UTC)) + self.clock_offset).replace(microsecond=0)

    def advance_clock(self, duration: timedelta) -> None:
        with self.lock:
            self.clock_offset += duration

    def find_member(self, name: str) -> FakeMember | None:
        return self._by_name.get(name.strip().casefold())

    def ensure_member(self, name: str, password: str = "", moderator: bool = False) -> FakeMember:
        """Return the member named `name`, registering one if none exists."""
        with self.lock:
            if not (member := self.find_member(name)):
                member = FakeMember(len(self.members) + 1, name.strip(), password, moderator)
                self.members[member.id] = self._by_name[member.name.casefold()] = member
            return member

    def create_thread(self, title: str, readers: Sequence[FakeMember] | None = None) -> FakeThread:
        with self.lock:
            thread = FakeThread(len(self.threads) + 1, title, readers=None if readers is None else list(readers))
            self.threads[thread.id] = thread
            return thread

    def add_post(self, thread: FakeThread, author: FakeMember, text: str) -> FakePost:
        with self.lock:
            if thread.locked and not author.moderator:
                raise FakeForumError("This thread is locked.")
            post = FakePost(self.last_post_id + 1, thread, author, self.get_time(), _validate_text(text))
            self.last_post_id = post.id
            self.insert_post(post)
            return post

    def edit_post(self, post: FakePost, text: str) -> None:
        with self.lock:
            post.text, post.edited_at = _validate_text(text), self.get_time()

    def delete_post(self, post: FakePost) -> None:
        with self.lock:
            if self.posts.pop(post.id, None):
                del post.thread.posts[find_index(post.thread.posts, post.id)]

    def insert_post(self, post: FakePost) -> None:
        """Insert `post` in id order, as a forum does when a queued post is approved."""
        with self.lock:
            self.posts[post.id] = post
            post.thread.posts.insert(find_index(post.thread.posts, post.id), post)

    def send_message(self, sender: FakeMember, to: Sequence[FakeMember], subject: str, text: str) -> FakeMessage:
        with self.lock:
            recipients = tuple(dict.fromkeys(to))
            return self.store_message(
                FakeMessage(
                    self._last_message_id + 1, sender, recipients, self.get_time(), subject, _validate_text(text)
                )
            )

    def store_message(self, message: FakeMessage) -> FakeMessage:
        self._last_message_id = message.id
        message.sender.sent.append(message)
        for member in message.to:
            member.inbox.append(message)
        return message


def _validate_text(text: str) -> str:
    if not text.strip():
        raise FakeForumError("The message is empty.")
    if len(text) > MAX_TEXT_LENGTH:
        raise FakeForumError(f"The message is too long: the limit is {MAX_TEXT_LENGTH:,} characters.")
    return text
