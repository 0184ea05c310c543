"""The `Forum` protocol that every adapter implements, with its result types and errors."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Protocol

from modbot.errors import ModbotError
from modbot.markup import Markup
from modbot.records import Account, Post, PrivateMessage

WriteKind = Literal["post", "pm"]
# "group_pm": a received PM lists its other recipients. "conversation": `open_conversation` is supported.
# "delivery_status": `find_undelivered_pms` is supported.
ForumFeature = Literal["post", "pm", "edit", "lock", "group_pm", "conversation", "delivery_status"]


class ForumError(ModbotError):
    pass


class ForumUnavailableError(ForumError):
    """The site is down or returned an unexpected page. Nothing was written, so the request can be retried."""


class RateLimitError(ForumError):
    """The site rejects this request until `wait` has elapsed. Nothing was written."""

    def __init__(self, message: str, wait: timedelta) -> None:
        super().__init__(message)
        self.wait = wait


class UnconfirmedWriteError(ForumError):
    """A write request was sent, and no response confirmed or rejected it. It may have succeeded."""


class PendingApprovalError(UnconfirmedWriteError):
    """The post is in a moderation queue. It is delivered once `ThreadRead.posts` has it; a retry would duplicate it."""


class RequestRejectedError(ForumError):
    """The site rejected this one request, and the message quotes its reason. Nothing was written."""


class InterventionRequiredError(ForumError):
    """A person must act on a rejected password, a CAPTCHA, a second factor or new terms. The request is not retried."""


@dataclass(frozen=True, slots=True)
class ForumCapabilities:
    markup: Markup
    features: frozenset[ForumFeature]
    precision: timedelta  # the resolution of post timestamps
    max_post: int  # in UTF-8 bytes, which is also a safe limit where the forum counts characters
    max_pm: int
    max_subject: int
    pm_precision: timedelta = timedelta(seconds=1)  # the resolution of PM timestamps
    max_recipients: int = 1  # per `send_group_pm` or `open_conversation` call
    max_pms_per_hour: int | None = None  # counted per recipient
    requires_inbound_pm: bool = False  # an empty inbox proves nothing until it has delivered one PM to the bot
    erases_deleted_posts: bool = False  # the platform's terms forbid keeping the text of a deleted post
    can_skip_time: bool = False  # the forum's clock is simulated, so a forward jump is not a clock error


@dataclass(frozen=True, slots=True)
class ThreadRead:
    posts: Sequence[Post]  # visible to players, oldest first: those after the cursor, and any older ones fetched too
    cursor: str  # an opaque token for the next read
    through: datetime | None  # every post made before this time has been returned; None while more pages remain
    locked: bool = False


@dataclass(frozen=True, slots=True)
class RereadResult:
    posts: Sequence[Post]  # with their current text
    deleted_ids: Sequence[str]  # only deletions that the forum confirms


@dataclass(frozen=True, slots=True)
class InboxRead:
    messages: Sequence[PrivateMessage]  # oldest first; a later read may repeat a message
    cursor: str
    through: datetime | None  # every PM sent before this time has been returned; None while that is unknown
    truncated: bool = False  # the forum no longer lists some PMs sent between the cursor and `through`


@dataclass(frozen=True, slots=True)
class CheckResult:
    """One line of `modbot check`."""

    subject: str
    ok: bool | None  # None if it cannot be determined without posting
    detail: str  # the observation or, if `ok` is False, the fix


class Forum(Protocol):
    """One account on one site, used by one thread at a time. It logs in on demand and never repeats a write.

    A class that inherits from `Forum` gets the default implementations of the optional methods.
    """

    capabilities: ForumCapabilities

    def get_time(self) -> datetime:
        """Return the forum's clock as of its latest response, without a request."""

    def get_own_account(self) -> Account: ...

    def find_account(self, name: str) -> Account | None: ...

    def find_thread(self, url: str) -> str:
        """Return the id of the thread that `url` refers to. `url` may also be a bare id."""

    def get_thread_url(self, thread: str) -> str: ...

    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        """Return a batch of posts after `cursor`, or from the start. With no new post, this costs one request."""

    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        """Fetch the post `ids[0]` again, with as many of the other `ids`, in thread order, as one request returns."""

    def is_thread_public(self, thread: str) -> bool:
        """Request `thread` as a guest. Raise ForumUnavailableError unless the forum shows it or denies access."""

    def read_inbox(self, cursor: str | None) -> InboxRead:
        """Return the PMs after `cursor`. The caller has stored all PMs before it, so the adapter may delete those."""

    def get_write_delay(self, write: WriteKind) -> timedelta:
        """Return how long flood limits block this kind of write. The caller waits, so that reads can continue."""

    def post_reply(self, thread: str, text: str) -> None:
        """Return only if players can see the post. Raise PendingApprovalError if it awaits a moderator."""

    def edit_post(self, thread: str, post: str, text: str) -> None:
        """Replace the text of the bot's own post. Idempotent. Raise RequestRejectedError if edits are forbidden."""

    def send_pm(self, to: Account, subject: str, text: str) -> None: ...

    def send_group_pm(self, recipients: Sequence[Account], subject: str, text: str) -> Mapping[Account, str]:
        """Send one PM to at most `capabilities.max_recipients` accounts, who see each other's names.

        Return the recipients whom the forum rejected, each with its reason; the others were sent the PM.
        RequestRejectedError means that nobody was, possibly because of one recipient: send to each separately.
        """
        raise RequestRejectedError("This forum does not support a PM with several recipients.")

    def open_conversation(self, members: Sequence[Account], subject: str, text: str) -> str:
        """Start a private group conversation, and return an id that every method accepts as a `thread`.

        Count as a "pm" write. Its posts also reach `read_inbox`, with `PrivateMessage.conversation` set to that id.
        """
        raise RequestRejectedError("This forum does not let the bot open a group conversation.")

    def list_thread_members(self, thread: str) -> Sequence[Account] | None:
        """Return every account besides the bot that can read a conversation, or None if the forum does not tell."""
        return None

    def was_pm_sent(self, reference: str) -> bool | None:
        """Return whether a recently sent PM has `reference` in its subject or text, or None if that is unknown."""

    def find_undelivered_pms(self, references: Collection[str]) -> Collection[str]:
        """Return the `references` of sent PMs that the forum has not yet put in a recipient's inbox."""
        return ()

    def set_locked(self, thread: str, locked: bool) -> None:
        """Lock or unlock `thread`. Idempotent."""

    def run_checks(self, thread: str | None) -> list[CheckResult]:
        """Test the account's permissions without posting or sending anything."""
