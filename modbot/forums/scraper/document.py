"""Parses a page with lxml, and converts its elements back to text and HTML."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import cast

from bs4 import BeautifulSoup, Tag
from bs4.builder import HTMLTreeBuilder
from lxml import etree

from modbot.forums.forum import ForumUnavailableError

MAX_ELEMENTS = 100_000  # per page
MAX_LINE_BREAK_ELEMENTS = 4_000  # on a page with more, each <br> is parsed as text, which costs far less memory
_LINE_BREAK_PLACEHOLDER = "\ufdd0"  # a Unicode noncharacter
_START_TAG = re.compile(r"<[A-Za-z]")
_LINE_BREAK = re.compile(r"<br ?/?>")
_DOCUMENT_END = re.compile(r"</html\b", re.IGNORECASE)  # libxml2 drops everything after this tag
_XML_NAME = re.compile(r"[a-z][\w.-]*", re.ASCII)
_NON_XML_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_VOID_TAGS = frozenset(HTMLTreeBuilder.DEFAULT_EMPTY_ELEMENT_TAGS or ())
_NON_TEXT_TAGS = frozenset({"script", "style", "template", "rt", "rp"})
_PREFORMATTED_TAGS, _RAW_TEXT_TAGS = ("pre", "textarea"), ("script", "style")


class Element(etree.ElementBase):
    """An element of a parsed page, which must not be modified."""

    def __bool__(self) -> bool:
        return True  # lxml's own elements are false if they have no children

    @cached_property
    def soup_tags(self) -> dict[Element, Tag]:
        """A BeautifulSoup copy of this subtree, by original element. It costs ten times as much as the parse."""
        soup, tags = BeautifulSoup("", "lxml", multi_valued_attributes=None), {}
        for event, node in etree.iterwalk(self, ("start", "end", "comment")):
            if event == "start":
                tags[node] = soup.handle_starttag(str(node.tag), None, None, dict(node.items()))
            elif event == "end":
                soup.handle_endtag(str(node.tag))
            soup.handle_data((node.text if event == "start" else node.tail) or "")
        return cast(dict[Element, Tag], tags)


class _DeepTreeBuilder:
    """A parser target with no depth limit. lxml's API accepts only the names and characters that XML allows."""

    def __init__(self) -> None:
        self._builder = etree.TreeBuilder(parser=_create_parser())
        self.close = self._builder.close

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        valid = {key: _NON_XML_CHARACTER.sub(" ", text) for key, text in attributes.items() if _XML_NAME.fullmatch(key)}
        self._builder.start(tag if _XML_NAME.fullmatch(tag) else "span", valid)

    def end(self, tag: str) -> None:
        self._builder.end(tag if _XML_NAME.fullmatch(tag) else "span")

    def data(self, text: str) -> None:
        self._builder.data(_NON_XML_CHARACTER.sub(" ", text))


def _create_parser(target: _DeepTreeBuilder | None = None) -> etree.HTMLParser:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, collect_ids=False, target=target)  # type: ignore[call-overload]
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(Element))
    return cast(etree.HTMLParser, parser)


def parse_html(html: str) -> Element:
    """Return the root element of the page."""
    if html.count("<br") > MAX_LINE_BREAK_ELEMENTS:
        html = _LINE_BREAK.sub(_LINE_BREAK_PLACEHOLDER, html)
    if len(html) > 2 * MAX_ELEMENTS and sum(1 for _ in _START_TAG.finditer(html)) > MAX_ELEMENTS:
        raise ForumUnavailableError(f"The page is over the limit of {MAX_ELEMENTS:,} HTML elements.")
    content, parser = _DOCUMENT_END.sub("</body", html).encode(errors="replace"), _create_parser()
    root = etree.fromstring(content, parser)
    if parser.error_log.filter_from_fatals():  # libxml2 stops at a depth of 2,048, which would hide all later posts
        root = etree.fromstring(content, _create_parser(_DeepTreeBuilder()))
    return cast(Element, parser.makeelement("html") if root is None else root)


def get_text(element: Element, titles: bool = False) -> str:
    """Return the visible text, with whitespace collapsed. With `titles`, a <span title> is replaced by its title."""
    text = "".join(_iter_texts(element, titles)) if len(element) else element.text or ""
    return " ".join(text.replace(_LINE_BREAK_PLACEHOLDER, "").split())


def _iter_texts(element: Element, titles: bool) -> Iterator[str]:
    walker = etree.iterwalk(element, ("start", "end", "comment"))
    for event, node in walker:
        if node is element:
            yield (node.text or "") if event == "start" else ""
        elif event != "start":
            yield node.tail or ""
        elif node.tag in _NON_TEXT_TAGS:
            walker.skip_subtree()
        elif titles and node.tag == "span" and (title := node.get("title")) is not None:
            walker.skip_subtree()
            yield title
        else:
            yield node.text or ""


def get_inner_html(element: Element) -> str:
    """Serialise the content of `element` in BeautifulSoup's format, to which stored posts are compared for edits."""
    if not len(element) and element.tag not in _RAW_TEXT_TAGS:
        return escape(element.text or "", quote=False).replace(_LINE_BREAK_PLACEHOLDER, "<br/>").strip()
    pieces: list[str] = []
    preformatted_depth = sum(1 for _ in element.iterancestors(*_PREFORMATTED_TAGS))
    for event, node in etree.iterwalk(element, ("start", "end", "comment")):
        tag, text = node.tag, node.text if event == "start" else node.tail
        if tag in _PREFORMATTED_TAGS:
            preformatted_depth += 1 if event == "start" else -1
        if node is not element:
            pieces.append(_format_markup(event, node))
        elif event == "end":
            break
        if text and not (preformatted_depth or text.strip(" \n\t\f\r")):
            pieces.append("\n" if "\n" in text else " ")
        elif text:
            pieces.append(text if event == "start" and tag in _RAW_TEXT_TAGS else escape(text, quote=False))
    return "".join(pieces).replace(_LINE_BREAK_PLACEHOLDER, "<br/>").strip()


def _format_markup(event: str, node: etree._Element) -> str:
    """Return the start tag, the end tag or the comment that an `iterwalk` event stands for."""
    if event == "comment":
        return f"<!--{node.text or ' '}-->"
    tag = str(node.tag)
    is_void = tag in _VOID_TAGS and not (node.text or len(node))
    if event == "end":
        return "" if is_void else f"</{tag}>"
    attributes = "".join([f" {key}={_quote_attribute(value)}" for key, value in sorted(node.items())])
    return f"<{tag}{attributes}{'/' * is_void}>"


def _quote_attribute(value: str) -> str:
    value = escape(value, quote=False)
    return f"'{value}'" if '"' in value and "'" not in value else '"' + value.replace('"', "&quot;") + '"'
