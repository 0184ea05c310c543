"""Searches the folders of sent PMs for reference codes, and keeps those folders under the forum's quota."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from modbot.forums.forum import ForumUnavailableError, RequestRejectedError
from modbot.forums.scraper.document import get_text
from modbot.forums.scraper.folders import FolderBrowser
from modbot.forums.scraper.page import HtmlPage
from modbot.forums.scraper.selection import select_first

RETAINED_COUNT = 110  # the newest sent PMs are kept to confirm uncertain sends; this exceeds the largest deal
PRUNE_INTERVAL = 20  # in PMs sent
MAX_PRUNED_PAGES = 20


class SentFolders:
    def __init__(self, folders: FolderBrowser) -> None:
        self._folders, self._layout = folders, folders.layout
        self._send_count = 0
        self._text_cache: dict[str, dict[int, str]] = {}  # by folder URL and message id

    def was_sent(self, reference: str) -> bool | None:
        if not self._layout.sent:
            return None
        return any(self._find_references(url, [reference], opened_pages=1) for url in self._layout.sent)

    def find_undelivered(self, references: Collection[str]) -> set[str]:
        url = self._layout.undelivered
        return self._find_references(url, references, opened_pages=RETAINED_COUNT) if url and references else set()

    def prepare_send(self) -> None:
        """Prune periodically, because some forums count sent copies against the inbox's quota."""
        if self._send_count % PRUNE_INTERVAL == 0:
            self.prune_folders()
        self._send_count += 1

    def prune_folders(self) -> None:
        for url in self._layout.tidy:
            with suppress(RequestRejectedError, ForumUnavailableError):
                pages = list(islice(self._folders.iter_pages(self._folders.open_folder(url)), MAX_PRUNED_PAGES))
                ids = sorted({row_id for page in pages for row_id in self._folders.get_rows(page)})
                self._folders.delete_messages(pages[0], ids[:-RETAINED_COUNT] if url in self._layout.sent else ids)

    def _find_references(self, url: str, references: Collection[str], opened_pages: int) -> set[str]:
        matched: set[str] = set()
        for text in self._iter_texts(url, opened_pages):
            matched.update(reference for reference in references if reference in text)
            if matched.issuperset(references):
                break
        return matched

    def _iter_texts(self, url: str, opened_pages: int) -> Iterator[str]:
        """Yield the text of each listing, then, since a subject may lack the code, of each PM on `opened_pages`."""
        pages, row_ids = [], set[int]()
        for page in self._folders.iter_pages(self._folders.open_folder(url)):
            yield get_text(select_first(page.root, self._layout.list) or page.root)
            pages.append(page)
            row_ids.update(self._folders.get_rows(page))
            if len(row_ids) >= RETAINED_COUNT:
                break
        # A restore looks up many references in a row, so texts are cached, except those of conversations, which grow.
        cached = {} if self._layout.style == "conversations" else self._text_cache.get(url, {})
        cached = self._text_cache[url] = {row_id: text for row_id, text in cached.items() if row_id in row_ids}
        for page in pages[:opened_pages]:
            for row_id, row in self._folders.get_rows(page).items():
                if not cached.get(row_id):
                    link = page.find_link(self._layout.link, row)
                    cached[row_id] = self._extract_text(self._folders.browser.open_page(link) if link else page)
                yield cached[row_id]

    def _extract_text(self, page: HtmlPage) -> str:
        return "".join(message.subject + message.html for message in self._folders.parse_messages(page))
