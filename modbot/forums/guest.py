"""Reads a thread outside a game, from a URL or a saved page, with no account or configuration."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, tzinfo
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bs4 import UnicodeDammit

from modbot.config import SiteConfig
from modbot.errors import ModbotError
from modbot.forums.connect import connect_forum
from modbot.forums.detect import (
    detect_forum,
    detect_parsers,
    fetch_guest_page,
    find_base_url,
    find_parser_by_host,
    normalize_url,
)
from modbot.forums.download import MAX_PAGE_BYTES
from modbot.forums.forum import Forum, ForumError
from modbot.forums.profile import get_platform
from modbot.forums.scraper.browser import Browser
from modbot.forums.scraper.document import parse_html
from modbot.forums.scraper.layout import Extractor, ScraperProfile
from modbot.forums.scraper.outcomes import find_error_text, match_outcome
from modbot.forums.scraper.page import HtmlPage, extract_first, is_complete
from modbot.forums.scraper.posts import ProfileMismatchError, parse_thread_page
from modbot.forums.scraper.scraper import Scraper
from modbot.markup import Markup, load_markup
from modbot.records import Post
lazy from modbot.forums.discourse import saved as discourse
lazy from modbot.forums.reddit import things as reddit

_SCHEMELESS_URL = re.compile(r"(?:[a-z0-9-]+\.)+[a-z]{2,}/")
_CANONICAL_URL = [
    Extractor(select="link[rel=canonical]", attribute="href", pattern=re.compile(r"^https?://[\w.:-]+/.*"))
]
DISCOURSE_HTML_PARSER = "discourse-html"


@dataclass(frozen=True, slots=True)
class ParsedPage:
    parser: str
    markup: Markup
    posts: list[Post]
    zone_assumed: bool = False  # the page does not show the zone of its times
    thread: str = ""  # the thread's id, if the page shows it
    position: int = 0
    previous: int | None = None  # the positions of the pages on either side; None at the thread's ends
    next: int | None = None
    partial: bool = False  # the thread has more posts, which `previous` and `next` do not account for


def open_thread(url: str, parser: str | None = None, home: Path | None = None) -> tuple[Forum, str]:
    detected = detect_forum(url, home, parser)
    forum = connect_forum(SiteConfig(url=detected.url, parser=detected.parser), home)
    # The forum may have moved to another host, where the rest of the URL still names the thread.
    current_url = urlsplit(normalize_url(url))._replace(netloc=urlsplit(detected.url).netloc)
    return forum, forum.find_thread(current_url.geturl())


def get_cursor_at(forum: Forum, thread: str, post: str) -> str | None:
    """Return a cursor from which `read_thread` gives `post` and all later posts. None means the thread's start."""
    return forum.get_cursor_at(thread, post) if isinstance(forum, Scraper) else None


def read_as_member(url: str, site: SiteConfig, home: Path | None = None) -> ParsedPage:
    if get_platform(site.parser, home) != "scraper":
        forum = connect_forum(site, home)
        return _read_first_batch(site.parser, forum, forum.find_thread(url))
    browser = Browser(site, ScraperProfile.load_profile(site.parser, home))
    return _read_html(browser.open_page(url), browser.host, site.parser, home, browser.zone)


def read_page(
    source: str | Path, parser: str | None = None, home: Path | None = None, zone: tzinfo = UTC
) -> ParsedPage:
    """`zone` applies to timestamps on a page that does not show its own zone."""
    if isinstance(source, str) and ("://" in source or (_SCHEMELESS_URL.match(source) and not Path(source).exists())):
        return _read_online(normalize_url(source), parser, home, zone)
    content = _read_file(Path(source))
    # UTF-8 is tried first, because the program that saved the page may have re-encoded it without changing <meta>.
    markup = UnicodeDammit(content, user_encodings=["utf-8"], is_html=True).unicode_markup or ""
    if markup.lstrip()[:1] in ("{", "["):
        return _read_json(markup, str(source), home)
    page = HtmlPage(parse_html(markup), complete=is_complete(markup))
    return _read_html(page, str(source), parser, home, zone)


def _read_online(url: str, parser: str | None, home: Path | None, zone: tzinfo) -> ParsedPage:
    parser = parser or find_parser_by_host(url, home)
    if not parser or get_platform(parser, home) == "scraper":
        page = fetch_guest_page(url)
        detected = parser or detect_parsers(page, home, urlsplit(url).netloc)[0]
        if get_platform(detected, home) == "scraper":
            return _read_html(page, urlsplit(url).netloc, parser, home, zone)
        parser = detected
    return _read_first_batch(parser, *open_thread(url, parser, home))


def _read_first_batch(parser: str, forum: Forum, thread: str) -> ParsedPage:
    read = forum.read_thread(thread, None)
    return ParsedPage(parser, forum.capabilities.markup, list(read.posts), thread=thread, partial=read.through is None)


def _read_html(page: HtmlPage, source: str, parser: str | None, home: Path | None, zone: tzinfo) -> ParsedPage:
    """Use the first matching profile that reads the whole page. If none does, raise the first one's error."""
    errors = []
    for candidate in [parser] if parser else detect_parsers(page, home, source):
        try:
            return _apply_profile(page, candidate, home, zone)
        except ProfileMismatchError as error:  # the profile found posts, so another one could only find fewer
            raise ModbotError(f"{source}: {error}") from None
        except ForumError as error:
            errors.append(error)
    raise ModbotError(f"{source}: {errors[0]}")


def _apply_profile(page: HtmlPage, parser: str, home: Path | None, zone: tzinfo) -> ParsedPage:
    if not page.complete:
        raise ForumError("the page is truncated (cut short), so posts may be missing. Fetch or save it again.")
    platform = get_platform(parser, home)
    if platform == "discourse":
        if (data := discourse.extract_preloaded_topic(page.root)) and (parsed_json := _parse_json(data, home)):
            return parsed_json
        parser = DISCOURSE_HTML_PARSER
    elif platform != "scraper":
        raise ForumError(f"{parser} is read through its API. Give the thread's URL, or its saved JSON.")
    layout = ScraperProfile.load_profile(parser, home)
    url = page.url or extract_first(page.root, _CANONICAL_URL)
    parsed = parse_thread_page(page, layout, zone, url and find_base_url(url, parser, home, page))
    if not parsed.slots:
        outcome = match_outcome(page, layout.outcomes)
        reason = (outcome and outcome.text) or find_error_text(page, layout.error)
        raise ForumError(
            f'the profile "{parser}" finds no posts on this page. '
            + (f'The forum says: "{reason}"' if reason else "Is it a thread, and may guests read it?")
        )
    return ParsedPage(
        parser,
        layout.markup,
        parsed.posts,
        parsed.zone_assumed,
        parsed.thread,
        parsed.position,
        previous=max(parsed.earlier, default=None),
        next=min(parsed.later, default=None),
        partial=parsed.has_next and not parsed.later,
    )


def _read_json(content: str, source: str, home: Path | None) -> ParsedPage:
    try:
        data = json.loads(content)
    except ValueError, RecursionError:
        raise ModbotError(f"{source}: this is neither a web page nor complete JSON.") from None
    if parsed := _parse_json(data, home):
        return parsed
    raise ModbotError(f"{source}: this JSON is not a Discourse topic or a Reddit thread.")


def _parse_json(data: Any, home: Path | None) -> ParsedPage | None:
    if topic := discourse.parse_saved_topic(data):
        return ParsedPage("discourse", load_markup("discourse", home), topic.posts, partial=topic.is_partial)
    if thread := reddit.parse_saved_thread(data):
        return ParsedPage("reddit", load_markup("reddit", home), thread.posts, partial=thread.is_partial)
    return None


def _read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_PAGE_BYTES:
            raise ModbotError(f"{path}: the page is over the limit of {MAX_PAGE_BYTES:,} bytes.")
        return path.read_bytes()
    except OSError as error:
        raise ModbotError(f"{path}: {error.strerror}. Give a saved page, or a URL that starts with https://.") from None
