"""The in-memory forum behind a `Network`."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from modbot.forums.forum import (
    ForumError,
    ForumUnavailableError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.practice.in_memory_forum import CAPABILITIES, InMemoryForum

SENT_FOLDER_SIZE = 40


class FaultyForum(InMemoryForum):
    def __init__(self, world, network):
        super().__init__(world, world.bot, replace(CAPABILITIES, can_skip_time=False))
        self.network = network

    def get_own_account(self):
        return self._request("thread", super().get_own_account)

    def find_account(self, name):
        return self._request("thread", super().find_account, name)

    def is_thread_public(self, thread):
        return self._request("thread", super().is_thread_public, thread)

    def read_thread(self, thread, cursor):
        read = self._request("thread", super().read_thread, thread, cursor, is_thread_page=True)
        self.network.last_served_post, self.network.last_stored_post = self.board.last_post_id, int(cursor or 0)
        return read

    def reread_posts(self, thread, ids):
        return self._request("thread", super().reread_posts, thread, ids, is_thread_page=True)

    def read_inbox(self, cursor):
        return self._request("inbox", super().read_inbox, cursor)

    def was_pm_sent(self, reference):
        """Like a real adapter, this sees only the newest part of the sent folder."""
        recent = self._request("inbox", lambda: self.bot.sent[-SENT_FOLDER_SIZE:])
        return any(reference in message.subject or reference in message.text for message in recent)

    def get_write_delay(self, write):
        return timedelta(seconds=self.network.get_write_delay())

    def post_reply(self, thread, text):
        self._request("post", super().post_reply, thread, text)

    def edit_post(self, thread, post, text):
        self._request("post", super().edit_post, thread, post, text)

    def send_pm(self, to, subject, text):
        self._request("pm", super().send_pm, to, subject, text, recipients=[to])

    def send_group_pm(self, recipients, subject, text):
        return self._request("pm", super().send_group_pm, recipients, subject, text, recipients=recipients)

    def _request(self, lane, operation, *arguments, recipients=(), **options):
        def run_later():
            with suppress(ForumError):
                operation(*arguments)

        match fault := self.network.choose_fault(lane, [account.name for account in recipients], **options):
            case None:
                result = operation(*arguments)
                self.network.check_kill()
                return result
            case "unreachable":
                raise ForumUnavailableError("The site did not answer.")
            case "unreadable":
                raise ForumError("The page is too large.")
            case "rate_limit" | "flood":
                delay = self.network.get_write_delay() if fault == "flood" else 30
                raise RateLimitError("Try again later.", timedelta(seconds=delay))
            case "full_inbox":
                raise RequestRejectedError("That member's inbox is full.")
            case "timeout_sent":
                operation(*arguments)
            case "timeout_sent_later":
                self.board.schedule(self.network.random.randint(20, 900), run_later)
        raise UnconfirmedWriteError("The request timed out.")
