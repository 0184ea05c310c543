"""Page-level access to the folders of an account's PMs: listing rows, opening messages and deleting them."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from modbot.forums.forum import ForumUnavailableError, RateLimitError, RequestRejectedError, UnconfirmedWriteError
from modbot.forums.scraper.browser import Browser
from modbot.forums.scraper.document import Element
from modbot.forums.scraper.layout import InboxLayout
from modbot.forums.scraper.page import HtmlPage, extract_first, parse_number
from modbot.forums.scraper.posts import ProfileMismatchError, parse_messages
from modbot.forums.scraper.selection import has_match, select_all
from modbot.forums.scraper.times import PageTimeParser
from modbot.records import PrivateMessage

MAX_PAGES = 500
_PAGE_NUMBER = re.compile(r"[?&;/]page[=/-](\d{1,9})\b")


class FolderBrowser:
    def __init__(self, browser: Browser, layout: InboxLayout) -> None:
        self.browser, self.layout = browser, layout

    def open_folder(self, url: str) -> HtmlPage:
        page = self.browser.open_page(url)
        if page.status != 200 or not has_match(page.root, self.layout.list):
            raise self.browser.build_page_error(page, "a folder of private messages")
        return page

    def iter_pages(self, page: HtmlPage) -> Iterator[HtmlPage]:
        for _ in range(MAX_PAGES):
            yield page
            if not (link := page.find_link(self.layout.next) or _detect_next_page(page, self.layout.row)):
                return
            page = self.open_folder(link)
        raise ForumUnavailableError(
            f"A PM folder on {self.browser.host} is over the limit of {MAX_PAGES} pages. Delete old messages from it."
        )

    def get_rows(self, page: HtmlPage) -> dict[int, Element]:
        """Return the rows by id, in page order. A row with neither an id nor a link is a header or a footer."""
        rows: dict[int, Element] = {}
        for row in select_all(page.root, self.layout.row):
            if (row_id := parse_number(extract_first(row, self.layout.id))) is not None:
                if rows.setdefault(row_id, row) is not row and rows[row_id] not in row.iterancestors():
                    raise ProfileMismatchError(f"Two rows of a PM folder have the id {row_id}.", "inbox.id")
            elif has_match(row, self.layout.link):
                raise ProfileMismatchError("A row of a PM folder has no numeric id.", "inbox.id")
        if not rows and has_match(page.root, self.layout.link or self.layout.message.select):
            raise ProfileMismatchError("A PM folder has messages, but none of its rows can be read.", "inbox.row")
        return rows

    def parse_messages(self, page: HtmlPage) -> list[PrivateMessage]:
        browser = self.browser
        time_parser = PageTimeParser(page, browser.layout.times, browser.zone)
        return parse_messages(page, self.layout.message, browser.members, time_parser, browser.own_account)

    def read_conversation(self, page: HtmlPage, oldest_id: int) -> dict[int, PrivateMessage]:
        """Return the messages by id on a conversation's last `page`, and on earlier pages back to `oldest_id`."""
        messages: dict[int, PrivateMessage] = {}
        for _ in range(MAX_PAGES):
            if not (page_messages := self.parse_messages(page)):
                raise self.browser.build_page_error(page, "a conversation")
            by_id = {number: message for message in page_messages if (number := parse_number(message.id))}
            if len(by_id) < len(page_messages):
                raise ProfileMismatchError("A conversation's messages have no distinct ids.", "inbox.message.id")
            is_entry_page = not messages
            messages |= by_id
            link = page.find_link(self.layout.earlier)
            if is_entry_page and not link and _detect_next_page(page, self.layout.message.select):
                raise ProfileMismatchError("A conversation does not open at its last page.", "inbox.link")
            if min(by_id) > oldest_id and not link and _split_page_url(page.url)[1] > 1:
                raise ProfileMismatchError("A conversation has an earlier page that is not read.", "inbox.earlier")
            if min(by_id) <= oldest_id or not link:
                break
            page = self.browser.open_page(link)
        return messages

    def delete_messages(self, page: HtmlPage, ids: Collection[int]) -> None:
        """Errors are suppressed: a failed deletion loses nothing, and must not delay the messages just read."""
        if self.layout.delete and ids:
            with suppress(RateLimitError, RequestRejectedError, ForumUnavailableError, UnconfirmedWriteError):
                self.browser.submit_form(page, self.layout.delete, [{"id": str(row_id)} for row_id in sorted(ids)])


def _split_page_url(url: str) -> tuple[str, int]:
    """Return `url` up to its page number, and that number, which is 1 if the URL has none."""
    url = url.partition("#")[0]
    match = _PAGE_NUMBER.search(url)
    return (url[: match.start()].rstrip("/"), int(match[1])) if match else (url.rstrip("/"), 1)


def _detect_next_page(page: HtmlPage, item_selector: str) -> str:
    """Return the next page's URL, found without the profile. Links inside an item are ignored: a sender wrote them."""
    base_url, number = _split_page_url(page.url)
    items = set(select_all(page.root, item_selector))
    for link in select_all(page.root, "a[href][rel=next], a[href*=page]") if items else ():
        url = page.resolve_url(link.get("href"))
        target = _split_page_url(url)
        is_marked_next = "next" in link.get("rel", "").split() and url.startswith("http")
        is_next = target == (base_url, number + 1) or (is_marked_next and target != (base_url, number))
        if is_next and items.isdisjoint(link.iterancestors()):
            return url
    return ""
