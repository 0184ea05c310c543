"""The Forum protocol for Discourse, using an API key that an administrator creates for the bot's account."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import override
from urllib.parse import urljoin, urlsplit

from modbot.config import SiteConfig
from modbot.forums.discourse.check import check_account, check_topic
from modbot.forums.discourse.client import BATCH_SIZE, CURRENT_SESSION_PATH, DiscourseClient
from modbot.forums.discourse.messages import MAX_RATE_LIMIT_DELAY, DiscourseMailbox
from modbot.forums.discourse.models import DiscoursePost, DiscourseUser, Topic
from modbot.forums.flood import FloodLimiter
from modbot.forums.forum import (
    CheckResult,
    Forum,
    ForumUnavailableError,
    InboxRead,
    RateLimitError,
    RequestRejectedError,
    RereadResult,
    ThreadRead,
    WriteKind,
)
from modbot.forums.profile import Profile
from modbot.forums.responses import ApiResponse
from modbot.records import Account

TOPIC_URL = re.compile(r"(?:^|/t/(?:[^/]*[^/\d][^/]*/)?)(\d+)(?:/|\.json|$)")
POST_URL = re.compile(r"/p/(\d+)")


class _SessionResponse(ApiResponse):
    current_user: DiscourseUser


class DiscourseForum(Forum):
    def __init__(self, site: SiteConfig, home: Path | None = None) -> None:
        profile = Profile.load_profile(site.parser, home)
        self.capabilities = profile.build_capabilities(site, ["post", "pm", "edit", "lock", "group_pm", "conversation"])
        self._client = DiscourseClient(site, profile.limits)
        self._guest_client = DiscourseClient(site.model_copy(update={"username": ""}), profile.limits)
        self._session = self._client.session
        self._flood = FloodLimiter(profile.limits, self._session.clock, site.flood_exempt)

    @override
    def get_time(self) -> datetime:
        return self._session.clock.get_time()

    @override
    def get_own_account(self) -> Account:
        return self._user.account

    @override
    def find_account(self, name: str) -> Account | None:
        return user.account if (user := self._client.find_user(name)) else None

    @override
    def find_thread(self, url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.hostname and parts.hostname != urlsplit(self._session.base).hostname:
            raise RequestRejectedError(f'"{url}" is not on {self._session.host}.')
        if topic := TOPIC_URL.search(parts.path):
            return str(self._client.fetch_topic(topic[1]).id)
        if post := POST_URL.search(parts.path):
            return str(self._client.fetch_json(DiscoursePost, f"posts/{post[1]}.json").topic_id)
        raise RequestRejectedError(f'"{url}" is not the URL of a topic.')

    @override
    def get_thread_url(self, thread: str) -> str:
        return urljoin(self._session.base, f"t/{thread}")

    @override
    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        """The cursor is the last post number read, then the ids of withheld posts, which may be restored."""
        number, *withheld_ids = map(int, (cursor or "1").split(","))
        # This returns the posts around `number`. Requesting those after it skips one if that post was deleted.
        topic = self._client.fetch_json(Topic, f"t/{thread}/{number}.json")
        stream, through = topic.post_stream, self._session.clock.through
        if not stream.posts:
            raise ForumUnavailableError(f"{self._session.host} sent the topic without its posts.")
        last, entries = stream.posts[-1], stream.posts
        is_complete = last.id == (stream.stream[-1] if stream.stream else stream.last_id)
        if not is_complete and last.post_number <= number:
            raise ForumUnavailableError(f"{self._session.host} sent only part of the topic.")
        if unchecked_ids := sorted(set(withheld_ids) - {entry.id for entry in entries}):
            entries = self._client.fetch_posts(thread, unchecked_ids) + entries
        withheld_ids = [entry.id for entry in entries if entry.is_withheld][-BATCH_SIZE:]
        return ThreadRead(
            self._client.convert_posts(entries),
            ",".join(map(str, [max(number, last.post_number), *withheld_ids])),
            through if is_complete else None,
            topic.closed or topic.archived,
        )

    @override
    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        entries = self._client.fetch_posts(thread, ids) if ids else []
        existing = {str(entry.id) for entry in entries if not entry.is_deleted}
        deleted_ids = [post for post in ids[:BATCH_SIZE] if post not in existing]
        return RereadResult(self._client.convert_posts(entries), deleted_ids)

    @override
    def is_thread_public(self, thread: str) -> bool:
        try:
            self._guest_client.fetch_topic(thread)
        except RequestRejectedError:
            return False
        return True

    @override
    def read_inbox(self, cursor: str | None) -> InboxRead:
        return self._mailbox.read_inbox(cursor)

    @override
    def get_write_delay(self, write: WriteKind) -> timedelta:
        return self._flood.get_delay(write)

    @override
    def post_reply(self, thread: str, text: str) -> None:
        with self._flood.track_write("post"):
            self._client.send_write("POST", "posts.json", topic_id=int(thread), raw=text)

    @override
    def edit_post(self, thread: str, post: str, text: str) -> None:
        try:
            self._client.send_write("PUT", f"posts/{post}.json", post={"raw": text})
        except RateLimitError as error:
            if error.wait <= MAX_RATE_LIMIT_DELAY:
                raise
            raise RequestRejectedError(f"{self._session.host} allows the bot no more edits today.") from None

    @override
    def send_pm(self, to: Account, subject: str, text: str) -> None:
        self.send_group_pm([to], subject, text)

    @override
    def send_group_pm(self, recipients: Sequence[Account], subject: str, text: str) -> Mapping[Account, str]:
        with self._flood.track_write("pm"):
            self._mailbox.send_message(recipients, subject, text)
        return {}

    @override
    def open_conversation(self, members: Sequence[Account], subject: str, text: str) -> str:
        with self._flood.track_write("pm"):
            return str(self._mailbox.start_conversation(members, subject, text))

    @override
    def list_thread_members(self, thread: str) -> Sequence[Account] | None:
        details = self._client.fetch_topic(thread).details
        if details.allowed_groups or not details.allowed_users:
            return None
        return [user.account for user in details.allowed_users if user.id != self._user.id]

    @override
    def was_pm_sent(self, reference: str) -> bool | None:
        return self._mailbox.was_sent(reference)

    @override
    def set_locked(self, thread: str, locked: bool) -> None:
        # Each status request adds a notice to the topic, even one that changes nothing.
        if self._client.fetch_topic(thread).closed != locked:
            self._client.send_write("PUT", f"t/{thread}/status.json", status="closed", enabled=str(locked).lower())

    @override
    def run_checks(self, thread: str | None) -> list[CheckResult]:
        results = check_account(self._client, self._user)
        return results if thread is None else results + check_topic(self._client.fetch_topic(thread), self._user)

    @cached_property
    def _user(self) -> DiscourseUser:
        return self._client.fetch_json(_SessionResponse, CURRENT_SESSION_PATH).current_user

    @cached_property
    def _mailbox(self) -> DiscourseMailbox:
        return DiscourseMailbox(self._client, self.get_own_account())
