"""Reads an inbox of separate messages by id, never by their unread marks, and deletes those that are stored whole."""

from collections.abc import Callable
from dataclasses import replace

from modbot.forums.forum import ForumUnavailableError, InboxRead, RequestRejectedError
from modbot.forums.scraper.document import Element
from modbot.forums.scraper.folders import FolderBrowser
from modbot.forums.scraper.page import HtmlPage, parse_number
from modbot.forums.scraper.posts import GUEST_ID_PREFIX, ProfileMismatchError
from modbot.forums.scraper.selection import has_match
from modbot.records import PrivateMessage


class MessageInbox:
    """The cursor lists the ids that have been returned and are still in the inbox. Only those are ever deleted.

    An id is negated if its message had no text, sender or time. That is also how a wrong selector shows, so such a
    message is deleted only once the profile has read another one whole.
    """

    def __init__(self, folders: FolderBrowser, on_prune: Callable[[], None]) -> None:
        self._folders, self._browser, self._layout = folders, folders.browser, folders.layout
        self._on_prune = on_prune
        self._has_link_matched = False

    def read_inbox(self, cursor: str | None) -> InboxRead:
        page = self._folders.open_folder(self._layout.address)
        through = self._browser.session.clock.through
        stored = {abs(number): number > 0 for number in map(int, filter(None, (cursor or "").split(",")))}
        listed_ids: list[int] = []
        received: dict[int, PrivateMessage | None] = {}
        for listing in self._folders.iter_pages(page):
            rows = self._folders.get_rows(listing)
            listed_ids += rows
            unread = {row_id: row for row_id, row in rows.items() if row_id not in stored and row_id not in received}
            received |= self._read_rows(listing, rows, unread)
            # Later pages can be skipped only if they are older than this one, and it ends with a stored message.
            if rows and listed_ids[0] > listed_ids[-1] and listed_ids[-1] in stored:
                break
        release_link = page.find_link(self._layout.held)
        # Messages of the same second can swap pages, and one that is listed twice then hides another.
        is_incomplete = bool(release_link or (self._layout.delete and len(set(listed_ids)) < len(listed_ids)))
        deletable = stored.keys() & listed_ids if any(stored.values()) else set()
        if self._layout.delete and deletable and (is_incomplete or len(deletable) >= self._layout.prune_at):
            self._folders.delete_messages(page, deletable)
            self._on_prune()
        if release_link:
            self._browser.open_page(release_link)
        # Older ids than those listed are kept up to a limit, since a deletion moves them to the first page.
        older = sorted((row_id for row_id in stored if row_id < min(listed_ids, default=0)), reverse=True)[
            : len(listed_ids)
        ]
        known_ids = {row_id: stored[row_id] for row_id in (*listed_ids, *older) if row_id in stored}
        known_ids |= {row_id: _is_message_complete(message) for row_id, message in received.items()}
        return InboxRead(
            [message for row_id in sorted(received) if (message := received[row_id])],
            ",".join(str(row_id if is_whole else -row_id) for row_id, is_whole in known_ids.items()),
            None if is_incomplete else through,
        )

    def verify_profile(self) -> str:
        """Read the newest message, and return a warning for `modbot check` if it is not whole."""
        page = self._folders.open_folder(self._layout.address)
        rows = self._folders.get_rows(page)
        messages = self._read_rows(page, rows, dict(sorted(rows.items())[-1:])).values()
        if any(message and not _is_message_complete(message) for message in messages):
            return "The newest PM has no readable text, sender or time. Check [inbox.message] in the profile."
        return ""

    def _read_rows(
        self, listing: HtmlPage, rows: dict[int, Element], unread: dict[int, Element]
    ) -> dict[int, PrivateMessage | None]:
        """Return the message for each id in `unread`, or None for one that its sender withdrew."""
        if not self._layout.link:
            inline = {parse_number(message.id): message for message in self._folders.parse_messages(listing)}
            if inline.keys() != rows.keys():
                raise ForumUnavailableError(
                    f"The inbox on {self._browser.host} does not show the messages that it lists."
                    " In the account's settings, have messages shown all at once."
                )
            return {row_id: inline[row_id] for row_id in unread}
        self._has_link_matched |= any(has_match(row, self._layout.link) for row in rows.values())
        messages: dict[int, PrivateMessage | None] = {}
        for row_id, row in unread.items():
            if has_match(row, self._layout.withdrawn):
                messages[row_id] = None
            elif link := listing.find_link(self._layout.link, row):
                messages[row_id] = self._open_message(listing, link, row_id)
            elif self._layout.withdrawn or not self._has_link_matched:
                raise ProfileMismatchError(f"PM {row_id} has no link that opens it.", "inbox.link")
            # Otherwise the profile cannot confirm that the message was withdrawn, so it is skipped but never deleted.
        return messages

    def _open_message(self, listing: HtmlPage, link: str, row_id: int) -> PrivateMessage | None:
        page = self._browser.open_page(link)
        if messages := self._folders.parse_messages(page):
            # A page may also show the earlier messages of an exchange.
            message = next((message for message in messages if message.id == str(row_id)), messages[0])
            return replace(message, id=str(row_id))
        error = self._browser.build_page_error(page, "a private message")
        folders = self._folders
        if isinstance(error, RequestRejectedError) and row_id not in folders.get_rows(folders.open_folder(listing.url)):
            return None
        raise ForumUnavailableError(str(error))


def _is_message_complete(message: PrivateMessage | None) -> bool:
    return bool(message and message.html and message.time and not message.sender.id.startswith(GUEST_ID_PREFIX))
