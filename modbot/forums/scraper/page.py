"""A parsed page, and the extraction of strings from its elements."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from urllib.parse import urljoin

import requests
from bs4 import UnicodeDammit

from modbot.forums.scraper.document import Element, get_text, parse_html
from modbot.forums.scraper.layout import Extractor
from modbot.forums.scraper.selection import select_all, select_first

_CLOSING_TAG = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_CONTAINER_TAG = re.compile(r"<(/?)(?:div|table|article|section|main|ol|ul)[\s>]", re.IGNORECASE)
_META_REFRESH = [Extractor(select="meta[http-equiv=refresh i]", attribute="content")]


@dataclass(frozen=True, slots=True)
class HtmlPage:
    root: Element
    url: str = ""
    status: int = 200
    date: datetime | None = None  # the forum's clock when it sent the page
    location: str = ""  # the Location header
    complete: bool = True  # False if the page was truncated

    @classmethod
    def from_response(cls, response: requests.Response, date: datetime) -> Self:
        declared = (response.encoding or "") if "charset" in response.headers.get("Content-Type", "") else ""
        # Browsers decode Latin-1 as Windows-1252, and forums that declare it rely on that for quotes and dashes.
        encodings = [declared.lower().replace("iso-8859-1", "windows-1252")] if declared else []
        html = (response.content and UnicodeDammit(response.content, encodings, is_html=True).unicode_markup) or ""
        location = response.headers.get("Location", "")
        return cls(parse_html(html), response.url, response.status_code, date, location, is_complete(html))

    @property
    def language(self) -> str:
        return (self.root.get("lang") or "en").lower().replace("_", "-").partition("-")[0]

    @property
    def redirect(self) -> str:
        return self.location or extract_first(self.root, _META_REFRESH)

    def resolve_url(self, url: object) -> str:
        """Return `url` made absolute against this page, or an empty string if it is malformed."""
        base = select_first(self.root, "head base[href]")
        with suppress(ValueError):
            return urljoin(urljoin(self.url, base.get("href")) if base else self.url, str(url))
        return ""

    def find_link(self, selector: str, parent: Element | None = None) -> str:
        anchor = select_first(self.root if parent is None else parent, selector)
        return self.resolve_url(anchor.get("href")) if anchor and "href" in anchor.attrib else ""


def is_complete(html: str) -> bool:
    """Return whether the last `</body>` or `</html>` ends the page, as opposed to a script or an embedded document."""
    *sections, trailer = _CLOSING_TAG.split(html)
    depth = 0
    for slash in _CONTAINER_TAG.findall(trailer):
        depth = max(depth - 1, 0) if slash else depth + 1
    return bool(sections) and depth <= 1  # markup that a server appends may leave one element unclosed


def extract_first(parent: Element, extractors: Sequence[Extractor]) -> str:
    for extractor in extractors:
        # The first match nearly always has the value, and a search that stops there is faster.
        element = select_first(parent, extractor.select) if extractor.select else parent
        if element and (value := _extract_value(element, extractor) or next(extract_all(parent, [extractor]), "")):
            return value
    return ""


def extract_all(parent: Element, extractors: Sequence[Extractor]) -> Iterator[str]:
    for extractor in extractors:
        for element in select_all(parent, extractor.select) if extractor.select else [parent]:
            if value := _extract_value(element, extractor):
                yield value


def _extract_value(element: Element, extractor: Extractor) -> str:
    value = element.get(extractor.attribute, "") if extractor.attribute else get_text(element, extractor.titles)
    if pattern := extractor.pattern:
        match = pattern.search(value)
        value = (match[min(1, pattern.groups)] or "") if match else ""
    return (value := value.strip()) and (extractor.value or value)


def parse_number(value: str) -> int | None:
    return int(value) if value.isdecimal() and len(value) < 19 else None
