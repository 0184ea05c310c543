"""The Forum protocol for Reddit: a thread is a submission with its comments at any depth, and PMs are chats."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import override
from urllib.parse import urljoin, urlsplit

from praw.exceptions import InvalidURL
from praw.models import Message as PrawMessage

from modbot.config import SiteConfig
from modbot.forums.flood import FloodLimiter
from modbot.forums.forum import (
    CheckResult,
    Forum,
    InboxRead,
    PendingApprovalError,
    RequestRejectedError,
    RereadResult,
    ThreadRead,
    UnconfirmedWriteError,
    WriteKind,
)
from modbot.forums.profile import Profile
from modbot.forums.reddit.check import MODERATOR_REQUIRED, check_account, check_thread
from modbot.forums.reddit.client import RecipientUnreachableError, RedditClient
from modbot.forums.reddit.listings import (
    OVERLAP,
    PAGE_SIZE,
    fetch_by_id,
    fetch_comment_tree,
    fetch_listing,
    fetch_subreddit,
    get_fullname,
)
from modbot.forums.reddit.things import Comment, RedditMessage, RedditUser, Submission, extract_posts, to_account
from modbot.forums.responses import ApiResponse, parse_response, prepend_subject
from modbot.records import Account

# A comment that a moderator approves late is too far down the listing to be fetched, so the whole tree is scanned
# periodically. The interval grows with the thread, which keeps the number of requests per hour constant.
TREE_SCAN_INTERVAL = timedelta(hours=1)
TREE_SCAN_INTERVAL_PER_COMMENT = timedelta(seconds=5)


class _AboutUserResponse(ApiResponse):
    data: RedditUser


class _ThreadCursor(ApiResponse):
    through: datetime
    next_walk: datetime


class RedditForum(Forum):
    def __init__(self, site: SiteConfig, home: Path | None = None) -> None:
        profile = Profile.load_profile(site.parser, home)
        capabilities = profile.build_capabilities(site, ["post", "pm", "edit", "lock"])
        self.capabilities = replace(capabilities, requires_inbound_pm=True, erases_deleted_posts=True)
        self._client = RedditClient(site, profile.limits)
        self._base, self._host, self._clock = self._client.base, self._client.session.host, self._client.session.clock
        self._flood = FloodLimiter(profile.limits, self._clock, site.flood_exempt)
        self._threads: dict[str, Submission] = {}
        self._user: RedditUser | None = None

    @override
    def get_time(self) -> datetime:
        return self._clock.get_time()

    @override
    def get_own_account(self) -> Account:
        return to_account(self._get_user().name)

    @override
    def find_account(self, name: str) -> Account | None:
        if not (name_match := re.fullmatch(r"(?:/?u/|@)?([\w-]+)", name.strip(), re.ASCII)):
            return None
        try:
            return to_account(
                parse_response(
                    _AboutUserResponse, self._client.fetch_json(f"user/{name_match[1]}/about/"), self._host
                ).data.name
            )
        except RequestRejectedError:
            return None

    @override
    def find_thread(self, url: str) -> str:
        path = urlsplit(url.strip()).path.removesuffix(".json").removeprefix("t3_")
        with self._client.translate_errors("find that thread"):
            try:
                thread = self._client.reddit.submission(url=urljoin(self._base, path)).id.lower()
            except InvalidURL:
                raise RequestRejectedError(f'"{url}" is not the URL of a thread on Reddit.') from None
        return self._fetch_thread(thread).id

    @override
    def get_thread_url(self, thread: str) -> str:
        return urljoin(self._base, f"comments/{thread}/")

    @override
    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        subreddit = (self._threads.get(thread) or self._fetch_thread(thread)).subreddit
        last = _ThreadCursor.model_validate_json(cursor) if cursor else None
        # The listing is read even before a tree scan, because it shows a new comment sooner.
        listed_things, through, is_complete = fetch_listing(
            self._client, f"r/{subreddit}/comments/", last.through if last else self.get_time()
        )
        things = [thing for thing in listed_things if isinstance(thing, Comment) and thing.link_id == f"t3_{thread}"]
        if last and is_complete and through < last.next_walk:
            posts, next_walk = extract_posts(things, self._base), last.next_walk
        else:
            # A scan can take minutes and misses some comments posted during it, so those are left to the next read.
            latest_time = max([through, *(item.created_utc for item in listed_things if isinstance(item, Comment))])
            self._threads[thread], scanned = fetch_comment_tree(self._client, thread)
            scanned = [item for item in scanned if not isinstance(item, Comment) or item.created_utc <= latest_time]
            posts = extract_posts([*things, *scanned], self._base)
            next_walk = through + max(TREE_SCAN_INTERVAL, len(posts) * TREE_SCAN_INTERVAL_PER_COMMENT)
        cursor = _ThreadCursor(through=through, next_walk=next_walk).model_dump_json()
        return ThreadRead(posts, cursor, through, self._threads[thread].locked)

    @override
    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        things = fetch_by_id(self._client, thread, ids)
        deleted_ids = [thing.id for thing in things if isinstance(thing, Comment) and thing.is_deleted]
        return RereadResult(extract_posts(things, self._base), deleted_ids)

    @override
    def is_thread_public(self, thread: str) -> bool:
        # Reddit's API has no guest access, so the subreddit's type is the only evidence.
        subreddit = fetch_subreddit(self._client, self._fetch_thread(thread).subreddit)
        return subreddit.subreddit_type not in ("private", "employees_only")

    @override
    def read_inbox(self, cursor: str | None) -> InboxRead:
        since = datetime.fromisoformat(cursor) if cursor else None
        things, through, is_complete = fetch_listing(self._client, "message/inbox/", since, mark="false")
        messages = [
            thing.to_private_message(self._base)
            for thing in reversed(things)
            if isinstance(thing, RedditMessage) and thing.author and (not since or thing.created_utc >= since - OVERLAP)
        ]
        return InboxRead(messages, through.isoformat(), through, truncated=bool(since) and not is_complete)

    @override
    def get_write_delay(self, write: WriteKind) -> timedelta:
        return self._flood.get_delay(write)

    @override
    def post_reply(self, thread: str, text: str) -> None:
        submission = self._threads.get(thread)
        if not (submission and submission.can_mod_post) and not (submission := self._fetch_thread(thread)).can_mod_post:
            raise RequestRejectedError(MODERATOR_REQUIRED.format(subreddit=submission.subreddit))
        with self._track_write("post", "comment in that thread"):
            comment = self._client.reddit.submission(thread).reply(text)
            fields = vars(comment) if comment else {}  # getattr would make PRAW fetch a missing field
            if fields.get("banned_by") or fields.get("removed"):
                raise PendingApprovalError("Reddit filtered the bot's comment. Approve it in the moderation queue.")

    @override
    def edit_post(self, thread: str, post: str, text: str) -> None:
        with self._client.translate_errors("edit that comment", UnconfirmedWriteError):
            self._client.reddit.post("api/editusertext/", data={"thing_id": get_fullname(thread, post), "text": text})

    @override
    def send_pm(self, to: Account, subject: str, text: str) -> None:
        operation = f"write to {to.name}"
        try:
            with self._track_write("pm", operation):
                self._client.reddit.redditor(to.name).message(subject=subject, message=text)
        except RecipientUnreachableError:
            if not (direct_chat := self._find_direct_chat(to)):
                raise
            with self._track_write("pm", operation):
                PrawMessage(self._client.reddit, {"id": direct_chat.id}).reply(prepend_subject(subject, text))

    @override
    def was_pm_sent(self, reference: str) -> bool | None:
        sent = [
            thing
            for thing in self._client.fetch_things("message/sent/", limit=PAGE_SIZE).things
            if isinstance(thing, RedditMessage)
        ]
        if any(reference in message.subject or reference in message.body.replace("\\", "") for message in sent):
            return True
        # Whether chats are listed here is undocumented, so only a list with a recent entry proves absence.
        return False if sent and self.get_time() - sent[0].created_utc < timedelta(days=7) else None

    @override
    def set_locked(self, thread: str, locked: bool) -> None:
        with self._client.translate_errors("lock or unlock that thread", UnconfirmedWriteError):
            moderation = self._client.reddit.submission(thread).mod
            (moderation.lock if locked else moderation.unlock)()
        self._threads.pop(thread, None)

    @override
    def run_checks(self, thread: str | None) -> list[CheckResult]:
        results = check_account(self._client, self._get_user())
        return results if thread is None else results + check_thread(self._client, self._fetch_thread(thread))

    @contextmanager
    def _track_write(self, write: WriteKind, operation: str) -> Iterator[None]:
        with self._flood.track_write(write), self._client.translate_errors(operation, UnconfirmedWriteError):
            yield

    def _get_user(self) -> RedditUser:
        self._user = self._user or parse_response(RedditUser, self._client.fetch_json("api/v1/me"), self._host)
        return self._user

    def _fetch_thread(self, thread: str) -> Submission:
        for thing in fetch_by_id(self._client, thread, [thread]):
            if isinstance(thing, Submission):
                self._threads[thread] = thing
                return thing
        raise RequestRejectedError(f"Reddit has no thread {thread}, or its subreddit is closed to the bot.")

    def _find_direct_chat(self, player: Account) -> RedditMessage | None:
        """Return the player's latest one-to-one message. A reply to one from a group room would reach the group."""
        for thing in fetch_listing(self._client, "message/inbox/", None, mark="false")[0]:
            if isinstance(thing, RedditMessage) and thing.is_direct and to_account(thing.author or "") == player:
                return thing
        return None
