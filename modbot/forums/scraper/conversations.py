"""Reads an inbox of conversations, each of which gains messages over time."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from modbot.forums.forum import ForumUnavailableError, InboxRead, RequestRejectedError
from modbot.forums.scraper.dates import parse_absolute_time
from modbot.forums.scraper.document import Element
from modbot.forums.scraper.folders import FolderBrowser
from modbot.forums.scraper.page import HtmlPage, extract_first
from modbot.forums.scraper.posts import ProfileMismatchError
from modbot.forums.scraper.rooms import CONVERSATION_PREFIX
from modbot.records import PrivateMessage

BEGINNING = datetime.min.replace(tzinfo=UTC)
LISTING_LAG = timedelta(minutes=1)  # the longest that a forum may take to build a listing


class ConversationInbox:
    """The cursor is the time of the last read, the highest id that is certainly stored, and the highest id seen.

    The first id lags the second by one read, since a message can arrive in a conversation that was just opened.

    A conversation is skipped by its row's time only once that time is proven to be the latest message's: it is
    machine-readable, and it matched in a conversation that has a later reply. Until then, every one is opened.
    """

    def __init__(self, folders: FolderBrowser) -> None:
        self._folders, self._browser, self._layout = folders, folders.browser, folders.layout
        self._url = self._layout.address
        self._is_row_time_valid: bool | None = None  # None until proven or disproven
        self._conversation_by_message: dict[int, str] = {}

    def read_inbox(self, cursor: str | None) -> InboxRead:
        own_id = self._browser.own_account.id
        page = self._folders.open_folder(self._url)
        self._url, through = page.url, self._browser.session.clock.through  # the final URL saves a redirect
        last_read, *ids = cursor.split(",") if cursor else [BEGINNING.isoformat()]
        since, (stored_id, highest_id) = datetime.fromisoformat(last_read), map(int, ids or (0, 0))
        received: dict[int, PrivateMessage] = {}
        for listing in self._folders.iter_pages(page):
            is_last_row_inactive = False
            for row in self._folders.get_rows(listing).values():
                row_time = parse_absolute_time(extract_first(row, self._layout.time))
                is_last_row_inactive = bool(self._is_row_time_valid and row_time and self._is_before(row_time, since))
                if not is_last_row_inactive:
                    received |= self._read_conversation(listing, row, row_time, stored_id)
            if is_last_row_inactive:
                break
        messages = [received[message_id] for message_id in sorted(received) if received[message_id].sender.id != own_id]
        cursor = f"{through.isoformat()},{highest_id},{max([highest_id, *received])}"
        return InboxRead(messages, cursor, through)

    def verify_profile(self) -> str:
        """Read the newest conversations, and return a warning for `modbot check` if `inbox.time` is unusable."""
        page = self._folders.open_folder(self._url)
        for row in list(self._folders.get_rows(page).values())[:3]:
            row_time = parse_absolute_time(extract_first(row, self._layout.time))
            self._read_conversation(page, row, row_time, 0)
            if self._layout.time and (not row_time or self._is_row_time_valid is False):
                return (
                    "`inbox.time` in the profile is not the ISO 8601 or Unix time of a conversation's latest message,"
                    " so it is ignored and every poll opens every conversation. Correct it or remove it."
                )
        return ""

    def _read_conversation(
        self, listing: HtmlPage, row: Element, row_time: datetime | None, stored_id: int
    ) -> dict[int, PrivateMessage]:
        """Return the conversation's messages with ids above `stored_id`, from all pages that can hold them."""
        if not (link := listing.find_link(self._layout.link, row)):
            raise ProfileMismatchError("A conversation has no link that opens it.", "inbox.link")
        try:
            messages = self._folders.read_conversation(self._browser.open_page(link), stored_id)
        except RequestRejectedError as error:  # the inbox lists it, so it must not be skipped
            raise ForumUnavailableError(str(error)) from None
        if row_time:
            message_times = [message.time for message in messages.values() if message.time]
            self._validate_row_time(row_time, message_times, listing)
        thread = CONVERSATION_PREFIX + extract_first(row, self._layout.id)
        for number in messages:
            if self._conversation_by_message.setdefault(number, thread) != thread:
                raise ProfileMismatchError(
                    f"Two conversations have a message with the id {number}.", "inbox.message.id"
                )
        return {number: replace(pm, conversation=thread) for number, pm in messages.items() if number > stored_id}

    def _validate_row_time(self, row_time: datetime, message_times: list[datetime], listing: HtmlPage) -> None:
        if not message_times:
            return
        # A message that is newer than the listing may have arrived after it, so it disproves nothing.
        if self._is_before(row_time, max(message_times)):
            if listing.date and max(message_times) < listing.date - LISTING_LAG:
                self._is_row_time_valid = False
        elif self._is_row_time_valid is None and self._is_before(min(message_times), min(row_time, max(message_times))):
            self._is_row_time_valid = True

    def _is_before(self, first: datetime, second: datetime) -> bool:
        return first + self._browser.layout.limits.pm_precision <= second
