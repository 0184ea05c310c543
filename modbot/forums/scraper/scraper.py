"""The Forum protocol for any engine that a profile describes."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import override

from modbot.config import SiteConfig
from modbot.forums.flood import FloodLimiter
from modbot.forums.forum import (
    CheckResult,
    Forum,
    ForumCapabilities,
    ForumError,
    ForumFeature,
    InboxRead,
    RequestRejectedError,
    RereadResult,
    ThreadRead,
    UnconfirmedWriteError,
    WriteKind,
)
from modbot.forums.scraper.browser import Browser, format_url
from modbot.forums.scraper.check import AccountChecker
from modbot.forums.scraper.conversations import ConversationInbox
from modbot.forums.scraper.folders import FolderBrowser
from modbot.forums.scraper.inbox import MessageInbox
from modbot.forums.scraper.layout import FormAction, ScraperProfile
from modbot.forums.scraper.members import find_member, open_pm_form
from modbot.forums.scraper.outcomes import build_pending_error
from modbot.forums.scraper.page import HtmlPage, extract_all
from modbot.forums.scraper.rooms import CONVERSATION_PREFIX, ConversationThreads
from modbot.forums.scraper.selection import has_match
from modbot.forums.scraper.sent import SentFolders
from modbot.forums.scraper.threads import ThreadReader
from modbot.records import Account


def _is_conversation(thread: str) -> bool:
    return thread.startswith(CONVERSATION_PREFIX)


class Scraper(Forum):
    def __init__(self, site: SiteConfig, home: Path | None = None, *, prune_inbox: bool = True) -> None:
        self._layout = ScraperProfile.load_profile(site.parser, home)
        self._browser = Browser(site, self._layout)
        self._guest_browser = Browser(site.model_copy(update={"username": ""}), self._layout)
        self._threads = ThreadReader(self._browser)
        self._flood = FloodLimiter(self._layout.limits, self._browser.session.clock, site.flood_exempt)
        self._prune_inbox = prune_inbox
        self.capabilities = self._build_capabilities(site)

    def _build_capabilities(self, site: SiteConfig) -> ForumCapabilities:
        layout = self._layout
        support: dict[ForumFeature, object] = {
            "post": layout.reply,
            "pm": layout.pm and layout.inbox,
            "edit": layout.edit,
            "lock": layout.lock and layout.unlock,
            "group_pm": layout.inbox and (layout.inbox.message.recipients or layout.inbox.message.participants),
            "conversation": layout.pm and layout.inbox and layout.inbox.reply and layout.inbox.conversation,
            "delivery_status": layout.inbox and layout.inbox.undelivered,
        }
        return layout.build_capabilities(site, [feature for feature, is_supported in support.items() if is_supported])

    @override
    def get_time(self) -> datetime:
        return self._browser.session.clock.get_time()

    @override
    def get_own_account(self) -> Account:
        return self._browser.own_account

    @override
    def find_account(self, name: str) -> Account | None:
        return find_member(self._browser, name)

    @override
    def find_thread(self, url: str) -> str:
        return self._threads.find_thread(url)

    @override
    def get_thread_url(self, thread: str) -> str:
        if _is_conversation(thread):
            return self._conversations.get_url(thread)
        return self._browser.site.url + format_url(self._layout.thread.address, thread=thread)

    @override
    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        return (self._conversations if _is_conversation(thread) else self._threads).read_thread(thread, cursor)

    def get_cursor_at(self, thread: str, post: str) -> str | None:
        """Return a cursor from which a read gives `post` and all later posts, or None if it is not in `thread`."""
        return self._threads.get_cursor_at(thread, post)

    @override
    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        return (self._conversations if _is_conversation(thread) else self._threads).reread_posts(thread, ids)

    @override
    def is_thread_public(self, thread: str) -> bool:
        if _is_conversation(thread):
            return False
        page = self._guest_browser.open_page(format_url(self._layout.thread.address, thread=thread))
        if any(extract_all(page.root, self._layout.posts.expected_ids)) or has_match(
            page.root, self._layout.posts.select
        ):
            return True
        error = self._guest_browser.build_page_error(page, "a page of the thread")
        if isinstance(error, RequestRejectedError) or has_match(page.root, "input[type=password]"):
            return False
        raise error

    @override
    def read_inbox(self, cursor: str | None) -> InboxRead:
        self.get_own_account()  # may make a request, which must not come between the listing and its timestamp
        return self._inbox.read_inbox(cursor)

    @override
    def get_write_delay(self, write: WriteKind) -> timedelta:
        return self._flood.get_delay(write)

    @override
    def post_reply(self, thread: str, text: str) -> None:
        action = (_is_conversation(thread) and self._folders.layout.reply) or self._get_action("reply")
        with self._flood.track_write("post"):
            number = thread.removeprefix(CONVERSATION_PREFIX)
            response_page, opened_at = self._perform_action(action, thread=number, text=text)
            if action.verify:
                self._verify_visible(thread, response_page, opened_at)

    @override
    def edit_post(self, thread: str, post: str, text: str) -> None:
        self._perform_action(self._get_action("edit"), thread=thread, post=post, text=text)

    @override
    def send_pm(self, to: Account, subject: str, text: str) -> None:
        self.send_group_pm([to], subject, text)

    @override
    def send_group_pm(self, recipients: Sequence[Account], subject: str, text: str) -> Mapping[Account, str]:
        return self._submit_pm(recipients, subject, text)[1]

    @override
    def open_conversation(self, members: Sequence[Account], subject: str, text: str) -> str:
        if "conversation" not in self.capabilities.features:
            return super().open_conversation(members, subject, text)
        return self._conversations.extract_thread_id(self._submit_pm(members, subject, text)[0])

    @override
    def list_thread_members(self, thread: str) -> Sequence[Account] | None:
        return self._conversations.list_members(thread) if _is_conversation(thread) else None

    @override
    def was_pm_sent(self, reference: str) -> bool | None:
        return self._sent_folders.was_sent(reference)

    @override
    def find_undelivered_pms(self, references: Collection[str]) -> Collection[str]:
        return self._sent_folders.find_undelivered(references)

    @override
    def set_locked(self, thread: str, locked: bool) -> None:
        action = self._get_action("lock" if locked else "unlock")
        # On some engines the control is a toggle, so the state is read before and after.
        if self._threads.is_locked(thread) == locked:
            return
        error: ForumError = UnconfirmedWriteError(f"{self._browser.host} did not change the lock on thread {thread}.")
        try:
            self._perform_action(action, thread=thread)
        except (UnconfirmedWriteError, RequestRejectedError) as write_error:
            error = write_error
        if self._threads.is_locked(thread) != locked:
            raise error

    @override
    def run_checks(self, thread: str | None) -> list[CheckResult]:
        return AccountChecker(self._browser, self._threads, lambda: self._inbox.verify_profile(), thread).run_checks()

    @cached_property
    def _folders(self) -> FolderBrowser:
        if (inbox := self._layout.inbox) is None:
            raise RequestRejectedError(f'The profile "{self._browser.site.parser}" has no [inbox] table.')
        return FolderBrowser(self._browser, inbox if self._prune_inbox else inbox.model_copy(update={"delete": None}))

    @cached_property
    def _conversations(self) -> ConversationThreads:
        return ConversationThreads(self._folders)

    @cached_property
    def _sent_folders(self) -> SentFolders:
        return SentFolders(self._folders)

    @cached_property
    def _inbox(self) -> MessageInbox | ConversationInbox:
        if self._folders.layout.style == "conversations":
            return ConversationInbox(self._folders)
        return MessageInbox(self._folders, self._sent_folders.prune_folders)

    def _get_action(self, table: str) -> FormAction:
        action: FormAction | None = getattr(self._layout, table)
        if action is None or not self._browser.members:
            raise RequestRejectedError(f'The profile "{self._browser.site.parser}" has no [{table}] table.')
        return action

    def _perform_action(self, action: FormAction, **values: str) -> tuple[HtmlPage, datetime]:
        """Return the response, and the forum's time just before the form was submitted."""
        page, opened_at = self._browser.open_form(action, values), self.get_time()
        response_page = self._browser.submit_form(page, action, [values])
        self._browser.verify_write(response_page, action, self._flood.get_interval("post"))
        if has_match(page.root, action.held):
            raise build_pending_error(self._browser.host)
        return response_page, opened_at

    def _submit_pm(self, recipients: Sequence[Account], subject: str, text: str) -> tuple[HtmlPage, dict[Account, str]]:
        """Return the response, and the reason for each recipient that the forum rejected."""
        if len(recipients) > (limit := self.capabilities.max_recipients):
            raise RequestRejectedError(f"{self._browser.host} allows at most {limit} recipients in one PM.")
        action = self._get_action("pm")
        with self._flood.track_write("pm"):
            self._sent_folders.prepare_send()
            page, action = open_pm_form(self._browser, action, recipients)
            values = [{"id": to.id, "name": to.name, "subject": subject, "text": text} for to in recipients]
            response_page = self._browser.submit_form(page, action, values)
            try:
                self._browser.verify_write(response_page, action, self._flood.get_interval("pm"))
            except RequestRejectedError as error:
                if not (delivered_names := set(extract_all(response_page.root, action.sent_to))):
                    raise
                return response_page, {to: str(error) for to in recipients if to.name not in delivered_names}
        return response_page, {}

    def _verify_visible(self, thread: str, response_page: HtmlPage, opened_at: datetime) -> None:
        earliest = opened_at - self.capabilities.precision
        try:
            posts = self._threads.fetch_posts_from(thread, response_page.resolve_url(response_page.location))
            own_account = self.get_own_account()
        except ForumError as error:
            raise UnconfirmedWriteError(f"The post was submitted, but could not be verified: {error}") from None
        if not any(post.author.id == own_account.id and (post.time or opened_at) > earliest for post in posts):
            raise build_pending_error(self._browser.host)
