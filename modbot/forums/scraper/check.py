"""Tests an account's permissions by opening each form, without submitting any."""

from collections.abc import Callable
from functools import cached_property

from modbot.forums.forum import (
    CheckResult,
    ForumError,
    ForumUnavailableError,
    InterventionRequiredError,
    RequestRejectedError,
)
from modbot.forums.scraper.browser import Browser, format_url
from modbot.forums.scraper.layout import FormAction, TimeLayout
from modbot.forums.scraper.page import extract_first, parse_number
from modbot.forums.scraper.posts import GUEST_ID_PREFIX, ThreadPage
from modbot.forums.scraper.selection import has_match
from modbot.forums.scraper.threads import ThreadReader
from modbot.forums.scraper.times import PageTimeParser

type CheckOutcome = tuple[bool | None, str]
_NO_THREAD: CheckOutcome = None, "Give a thread's URL to test this."


class AccountChecker:
    def __init__(
        self, browser: Browser, threads: ThreadReader, verify_inbox: Callable[[], str], thread: str | None
    ) -> None:
        self._browser, self._layout, self._threads = browser, browser.layout, threads
        self._verify_inbox, self._thread = verify_inbox, thread or ""

    def run_checks(self) -> list[CheckResult]:
        checks: list[tuple[str, Callable[[], CheckOutcome], str]] = [
            ("login", self._check_login, ""),
            ("language", self._check_language, ""),
            ("reading", self._check_reading, ""),
            ("time zone", self._check_zone, ""),
            ("newcomer limits", self._check_newcomer_limits, ""),
            ("posting", self._check_posting, "Ask a moderator to let the account reply in this thread."),
            ("editing", self._check_editing, ""),
            ("locking", self._check_locking, "Make the account a moderator there, or the host must lock the thread."),
            ("inbox", self._check_inbox, "Make sure that the account may receive PMs."),
            ("PMs", self._check_sending, "New accounts often cannot send PMs: post a few times, or ask an admin."),
        ]
        results = []
        for subject, run_check, fix in checks:
            needs_thread = subject in ("reading", "posting", "editing", "locking")
            try:
                results.append(
                    CheckResult(subject, *(_NO_THREAD if needs_thread and not self._thread else run_check()))
                )
            except ForumError as error:
                detail = str(error) if isinstance(error, ForumUnavailableError) else f"{error} {fix}".strip()
                results.append(CheckResult(subject, False, detail))
                if subject == "login" or isinstance(error, InterventionRequiredError):
                    break
        return results

    @cached_property
    def _first_page(self) -> ThreadPage:
        return self._threads.fetch_first_page(self._thread)

    def _check_login(self) -> CheckOutcome:
        account = self._browser.own_account
        return True, f"Logged in as {account.name} (id {account.id})."

    def _check_language(self) -> CheckOutcome:
        actual, expected = self._browser.open_page("").language, self._layout.language
        if actual == expected:
            return True, f'The account sees the forum in "{actual}", as the profile expects.'
        return False, (
            f'The account sees the forum in "{actual}", but the profile matches messages in "{expected}".'
            " Change the account's language, or translate the profile's outcomes."
        )

    def _check_reading(self) -> CheckOutcome:
        posts = self._first_page.posts
        if all(post.author.id.startswith(GUEST_ID_PREFIX) for post in posts):
            return False, "The posts' authors cannot be read. Set posts.author and posts.author_id in a profile."
        if not all(post.time for post in posts):
            return False, "The posts' times cannot be read. Give the account the default date format, or set [times]."
        pages = "the first of several pages" if self._first_page.later else "the only page that was found"
        return True, f"Read {len(posts)} post{'s' * (len(posts) != 1)} on {pages}."

    def _check_zone(self) -> CheckOutcome:
        configured = self._browser.site.account_timezone
        time_parser = PageTimeParser(self._browser.open_page(""), self._layout.times, self._browser.zone)
        if self._layout.times == TimeLayout():
            return True, "This forum gives every time with its zone."
        if time_parser.named_zone:
            return True, f"The forum shows the account times in {time_parser.named_zone.key}."
        if time_parser.offset is None:
            return None, f"The forum does not show its zone. Make sure that the account's is {configured}."
        detail = f"The forum shows the account times in UTC{time_parser.offset.total_seconds() / 3600:+g}"
        if time_parser.matches_configured_zone or self._layout.times.fixed_offset:
            return True, f"{detail}."
        return (
            False,
            f"{detail}, but account_timezone is {configured}. Change one, or daylight saving will shift times.",
        )

    def _check_newcomer_limits(self) -> CheckOutcome:
        members = self._browser.members
        if not (required_count := members.newcomer_posts):
            return None, "This engine has none by default, but a site may add its own."
        page = self._browser.open_page(format_url(members.page, id=self._browser.own_account.id))
        post_count = parse_number(extract_first(page.root, members.post_count).replace(",", ""))
        rule = f"By default, an account with under {required_count} posts cannot send PMs. That applies to players too."
        if post_count is None:
            return None, f"The account's post count is not shown. {rule}"
        return True if post_count >= required_count else None, f"The account has {post_count} posts. {rule}"

    def _check_posting(self) -> CheckOutcome:
        if not (reply := self._layout.reply):
            return False, "The profile has no [reply] table."
        if has_match(self._browser.open_form(reply, {"thread": self._thread}).root, reply.held):
            return False, "The account's posts would wait for approval. Ask a moderator to exempt it."
        return True, "The reply form opens."

    def _check_editing(self) -> CheckOutcome:
        """Never a failure, since a game can run without edits."""
        consequence = "The game will run, but its opening post will not be kept up to date."
        if not self._layout.edit:
            return None, f"The profile has no [edit] table. {consequence}"
        own_posts = [post for post in self._first_page.posts if post.author.id == self._browser.own_account.id]
        if not own_posts:
            return (
                None,
                "The bot has no post on the first page to test. It edits its opening post, if the forum allows.",
            )
        try:
            self._browser.open_form(self._layout.edit, {"thread": self._thread, "post": own_posts[0].id})
        except RequestRejectedError as error:
            return None, f"{error} {consequence}"
        return True, "The form to edit the bot's post opens."

    def _check_locking(self) -> CheckOutcome:
        action = self._layout.unlock if self._threads.is_locked(self._thread) else self._layout.lock
        return self._check_form(action, "The account may lock and unlock the thread.", thread=self._thread)

    def _check_inbox(self) -> CheckOutcome:
        if not (inbox := self._layout.inbox):
            return False, "The profile has no [inbox] table, so it cannot read PMs."
        if warning := self._verify_inbox():
            return None, warning
        pruning = " modbot deletes old messages once it has stored them, so give it an account of its own."
        return True, "The inbox opens." + (pruning if inbox.delete else "")

    def _check_sending(self) -> CheckOutcome:
        account, pm = self._browser.own_account, self._layout.pm
        if pm and pm.follow:
            return None, "The form opens only for another member. Test it with --round-trip."
        return self._check_form(pm, "The form for a new message opens.", id=account.id, name=account.name)

    def _check_form(self, action: FormAction | None, success_detail: str, **values: str) -> CheckOutcome:
        if action is None:
            return False, "The profile has no table for this action."
        self._browser.open_form(action, values)
        return True, success_detail
