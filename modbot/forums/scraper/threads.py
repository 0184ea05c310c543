"""Reads a thread without losing a post, even if a deletion shifts its pages between requests.

A deletion moves posts only to earlier pages, so each batch of pages is fetched from last to first: a post that moves
is then fetched twice, whereas reading forwards would miss it.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, tzinfo
from urllib.parse import urlsplit

from modbot.forums.forum import ForumUnavailableError, RequestRejectedError, RereadResult, ThreadRead
from modbot.forums.scraper.browser import Browser, format_url
from modbot.forums.scraper.page import parse_number
from modbot.forums.scraper.posts import ThreadPage, parse_thread_page
from modbot.forums.scraper.selection import has_match
from modbot.records import Post

PAGES_PER_READ = 20  # each batch also costs one request for the page before it
MAX_CONFIRMED_DELETIONS = 10  # per call of `reread_posts`; each costs a request


class ThreadReader:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._layout = browser, browser.layout.thread
        self._redirected: dict[str, tuple[int, str]] = {}  # by thread: its last page's position and final URL
        self._unread: dict[tuple[str, str | None], range] = {}  # by thread and cursor: positions not yet fetched

    def find_thread(self, url: str) -> str:
        url = url.strip()
        if parse_number(url) is not None:
            return self.fetch_first_page(str(int(url))).thread or str(int(url))
        if _get_host(url) not in ("", _get_host(self._browser.site.url)):
            raise RequestRejectedError(f"That URL is not on {self._browser.host}.")
        for pattern in self._layout.in_address:
            if (match := pattern.search(url)) and parse_number(match[1]) is not None:
                return self.find_thread(match[1])
        for pattern in self._layout.post_in_address:
            template = self._layout.find_post or self._layout.post
            if (match := pattern.search(url)) and (
                thread := self._open_url(format_url(template, thread="", post=match[1])).thread
            ):
                return thread
        example = self._browser.site.url + self._layout.address.format(thread=123)
        with suppress(RequestRejectedError, ForumUnavailableError):  # an add-on may have rewritten the URL
            if self._browser.session.is_same_origin(url) and (thread := self._open_url(url).thread):
                return thread
        raise RequestRejectedError(f"That is not the URL of a thread. Expected one like {example}")

    def read_thread(self, thread: str, cursor: str | None) -> ThreadRead:
        """The cursor is the position of the last page read and the id of its last post."""
        position, last = map(int, cursor.split(":")) if cursor else (self._layout.first, 0)
        clock = self._browser.session.clock
        pages: list[ThreadPage] = []
        if not (unread := self._unread.pop((thread, cursor), None)):
            page = self._fetch_page(thread, position)
            if page.later and page.position < position:  # some engines return page 1 for a page past the end
                page = self._fetch_page(thread, page.later[-1])
            position, unread = page.position, page.remaining_positions
        through = clock.through
        if unread:
            for next_position in reversed(unread[:PAGES_PER_READ]):
                # Deletions may have removed the last pages, but every page before an existing one exists.
                fetched = (
                    self._fetch_exact_page(thread, next_position) if pages else self._fetch_page(thread, next_position)
                )
                if fetched.position == next_position and fetched.slots:
                    through = through if pages else clock.through
                    pages.append(fetched)
            page = self._fetch_page(thread, position)
            if page.later and not pages:
                raise ForumUnavailableError(
                    f"{self._browser.host} does not serve the pages that thread {thread} links to."
                )
        pages += self._fetch_back_to(last, thread, page)
        last_page = next((page for page in pages if page.slots), None)
        if last_page is None:
            raise ForumUnavailableError(f"{self._browser.host} shows no posts in thread {thread}.")
        cursor = f"{last_page.position}:{max(last_page.slots)}"
        self._redirected[thread] = last_page.position, last_page.url
        if last_page.later:
            self._unread[thread, cursor] = last_page.remaining_positions
        return ThreadRead(
            _merge_posts(pages, self._browser.zone), cursor, None if last_page.later else through, last_page.locked
        )

    def reread_posts(self, thread: str, ids: Sequence[str]) -> RereadResult:
        if not ids:
            return RereadResult([], [])
        target_id = int(ids[0])
        page = self._fetch_page_of_post(thread, target_id)
        if page is None:
            return RereadResult([], [ids[0]])
        while target_id > max(page.slots, default=target_id) and page.later:
            page = self._fetch_exact_page(thread, page.later[0])
        pages = self._fetch_back_to(target_id, thread, page)
        slots = {slot for page in pages for slot in page.slots}
        if not slots:
            raise ForumUnavailableError(f"{self._browser.host} shows no posts in thread {thread}.")
        deleted = {slot for page in pages for slot in page.deleted}
        missing = [post for post in map(int, ids) if post not in slots and (post < max(slots) or not pages[0].later)]
        # Ids need not be in thread order, so a gap counts as a deletion only if the post's own URL confirms it.
        for post in missing[:MAX_CONFIRMED_DELETIONS]:
            post_page = None if post == target_id else self._fetch_page_of_post(thread, post)
            if post_page is None or post not in post_page.slots:
                deleted.add(post)
        return RereadResult(_merge_posts(pages, self._browser.zone), [post for post in ids if int(post) in deleted])

    def get_cursor_at(self, thread: str, post: str) -> str | None:
        page = self._fetch_page_of_post(thread, int(post)) if parse_number(post) is not None else None
        return f"{page.position}:{post}" if page and int(post) in page.slots else None

    def is_locked(self, thread: str) -> bool:
        if self.fetch_first_page(thread).locked:
            return True
        lock_page_url = format_url(self._layout.lock_page, thread=thread)
        return bool(lock_page_url) and has_match(self._browser.open_page(lock_page_url).root, self._layout.locked)

    def fetch_first_page(self, thread: str) -> ThreadPage:
        return self._fetch_page(thread, self._layout.first)

    def fetch_posts_from(self, thread: str, url: str) -> list[Post]:
        """Return the posts on the page at `url`, and on the thread's last page if that is a different one."""
        page = self._open_url(url)
        return page.posts + (self._fetch_page(thread, page.later[-1]).posts if page.later else [])

    def _fetch_page_of_post(self, thread: str, post: int) -> ThreadPage | None:
        """Return the page at the URL of `post`, or None if the thread exists and the post does not."""
        with suppress(RequestRejectedError):
            page = self._open_url(format_url(self._layout.post, thread=thread, post=post))
            if page.thread in ("", thread):
                return page
        self.fetch_first_page(thread)
        return None

    def _fetch_back_to(self, post: int, thread: str, page: ThreadPage) -> list[ThreadPage]:
        pages = [page]
        while not pages[-1].can_reach_post(post):
            pages.append(self._fetch_exact_page(thread, pages[-1].earlier[-1]))
        return pages

    def _fetch_exact_page(self, thread: str, position: int) -> ThreadPage:
        page = self._fetch_page(thread, position)
        if page.position != position:
            raise ForumUnavailableError(
                f"The pages of thread {thread} on {self._browser.host} moved while they were read."
            )
        return page

    def _fetch_page(self, thread: str, position: int) -> ThreadPage:
        cached_position, url = self._redirected.get(thread, (None, ""))
        default_url = format_url(self._layout.page, thread=thread, position=position)
        page = self._open_url(url if cached_position == position else default_url)
        if (
            cached_position == position != page.position
        ):  # the cached URL was a redirect from a page past the end, which now exists
            del self._redirected[thread]
            page = self._open_url(default_url)
        if page.thread not in ("", thread):
            raise RequestRejectedError(f"Thread {thread} on {self._browser.host} now leads to thread {page.thread}.")
        return page

    def _open_url(self, url: str) -> ThreadPage:
        browser = self._browser
        page = browser.open_page(url)
        parsed = parse_thread_page(page, browser.layout, browser.zone, browser.site.url)
        # For a page just past the end, one engine returns the thread's layout with no posts.
        if page.status != 200 or not (parsed.slots or (parsed.thread and parsed.earlier)):
            raise browser.build_page_error(page, "a page of the thread")
        if len(parsed.slots) > 2 and parsed.slots == sorted(parsed.slots, reverse=True):
            raise ForumUnavailableError(
                f"{browser.host} shows the newest posts first. Reverse that in the account's settings."
            )
        if parsed.has_next and not parsed.later:
            raise ForumUnavailableError(
                f"A thread on {browser.host} has more pages, but the links to them cannot be read."
                " Set thread.position and thread.positions in a profile."
            )
        return parsed


def _merge_posts(pages: Sequence[ThreadPage], zone: tzinfo) -> list[Post]:
    by_id = {int(post.id): post for page in pages for post in page.posts}
    posts = [by_id[key] for key in sorted(by_id)]
    for index in reversed(range(len(posts) - 1)):
        # In the hour that daylight saving repeats, only the next page resolves the time of a page's last post.
        if (time := posts[index].time) and time > (posts[index + 1].time or time):
            posts[index] = replace(posts[index], time=time.astimezone(zone).replace(fold=0).astimezone(UTC))
    return posts


def _get_host(url: str) -> str:
    with suppress(ValueError):
        return (urlsplit(url).hostname or "").removeprefix("www.")
    return url
