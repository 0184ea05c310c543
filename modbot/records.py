"""Engine-independent records of accounts, posts and PMs. Every timestamp is in UTC, by the forum's clock."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Account:
    """A member of a forum, identified by `id` because `name` can change."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Post:
    id: str
    author: Account
    time: datetime | None
    html: str  # the body, without the signature
    url: str = ""
    edited: bool = False  # the page shows an edit notice; many edits leave none
    edited_at: datetime | None = None
    unchanged_since: datetime | None = None  # any change to `html` after this time was made by the forum's software
    # In the hour that daylight saving repeats, the earlier interpretation of `time`.
    earliest_time: datetime | None = None


@dataclass(frozen=True, slots=True)
class PrivateMessage:
    id: str
    sender: Account
    time: datetime | None  # the time of the latest edit, if the forum shows that the sender edited it
    subject: str
    html: str
    url: str = ""
    others: tuple[Account, ...] = ()  # the recipients besides the bot
    conversation: str = ""  # the thread id of the conversation that contains it, where a conversation is a thread
    earliest_time: datetime | None = None  # see `Post.earliest_time`
