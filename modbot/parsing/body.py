"""Parses a post's HTML into styled text runs and quotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import groupby, pairwise

from lxml import etree

from modbot.errors import ModbotError
from modbot.markup import Markup
from modbot.parsing import styles
from modbot.parsing.css import Appearance
from modbot.parsing.styles import (
    APPEARANCE,
    BLOCK,
    BOLD,
    HEADER,
    HIDDEN,
    IMAGE,
    MERGE,
    NOISE,
    NOT_LIVE,
    QUOTE,
    VOTE_COLOR,
    VOTE_TAG,
    StyleResolver,
)

MAX_CHARACTERS = 2_000_000
MAX_PARTS = 50  # of a merged post; the last part contains the remainder
MAX_DEPTH = 200  # libxml2 silently drops everything after an element at depth 256

_PARSER = etree.HTMLParser(encoding="utf-8", collect_ids=False, remove_comments=True, remove_pis=True)
_TOO_DEEP = etree.XPath("boolean(/html/body" + "/*" * (MAX_DEPTH + 1) + ")")
# A quote's header without the date, which is in its own span, before or after the name depending on the engine.
_HEADER_TEXTS = etree.XPath("text() | *[not(self::span and contains(., ':') or span)]//text()", smart_strings=False)
_PAGE_END = re.compile(r"</(?:body|html)\b", re.IGNORECASE)  # libxml2 drops everything after these tags
_ATTRIBUTION = re.compile(
    r"(?:quote from:?|originally posted by|in post \d+,)?\s*(.*?)"
    r"(?:\s+(?:wrote|said):.*|\s+on (?:today|yesterday|\w+ \d+, \d{4}|\d{4}-).*|:)?",
    re.IGNORECASE,
)
_POST_LINK = re.compile(r"(?:[?&;](?:p|pid|msg)=|goto/post\?id=|[#.](?:post-?|pid|p|msg))(\d+)")
_MARKS = {BOLD: "**", HIDDEN: "[hidden]", styles.STRUCK: "~~", styles.CODE: "`", styles.SPOILER: "[spoiler]"}
_BREAK = ("\n", 0)
_DEFAULT_APPEARANCE = Appearance()
# The line that double-post add-ons insert between the parts, with or without an element of its own.
_MERGE_NOTICE = re.compile(r"[-\s]*+(?:double )?post (?:automatically |auto-?)?merged\b[^<\n]{0,80}", re.IGNORECASE)
_BARE_MERGE_NOTICE = re.compile(rf"(?<=<br>){_MERGE_NOTICE.pattern}(?=\s*<br)", re.IGNORECASE)

TextRun = tuple[str, int]  # text and its style bits


class SizeLimitError(ModbotError):
    """A post or PM exceeds the size or nesting limit, and was not parsed."""


@dataclass(frozen=True)
class Quote:
    author: str | None  # as attributed by the poster, so it is unverified
    post: str | None  # the id of the post that the header links to
    body: Body

    @property
    def text(self) -> str:
        """The quoted text, excluding nested quotes."""
        return self.body.text


class Body:
    """A parsed post, as returned by `read_body`. Every attribute except `runs` is computed on first access."""

    def __init__(
        self, root: etree._Element, resolver: StyleResolver, selector_styles: dict[etree._Element, int]
    ) -> None:
        self._styles, self._selector_styles = resolver, selector_styles
        self.runs: list[TextRun] = []  # a quote, an image or a merge separator is one run, with its own bit set
        self._quoted: list[etree._Element] = []
        self._headers: list[etree._Element] = []
        self._linked: list[etree._Element] = []
        self._appearance, self._has_hidden = _DEFAULT_APPEARANCE, False
        self._walk(root, 0)

    def _walk(self, parent: etree._Element, style: int) -> None:
        add, get_style, selector_styles = self.runs.append, self._styles.get_style, self._selector_styles
        if text := parent.text:
            add((text.replace("\n", " "), style))
        for child in parent:
            tag = child.tag
            if tag == "br":
                add(("\n", style))
            else:
                own = get_style(tag, child.get("class"), child.get("style"))
                if selector_styles:
                    own |= selector_styles.get(child, 0)
                if own & VOTE_TAG:  # a vote tag is a word boundary, even without a space before it
                    add((" ", style))
                if own < APPEARANCE:
                    self._walk(child, style | own)
                else:
                    self._walk_special(child, style, own)
            if (text := child.tail) and (text != "\n" or tag != "br"):
                add((text.replace("\n", " "), style))

    def _walk_special(self, element: etree._Element, style: int, own: int) -> None:
        if own & NOISE:
            return
        if own & QUOTE:
            self._quoted.append(element)
            self.runs.append(("\n", QUOTE))
        elif own & HEADER:
            self._headers.append(element)
        elif own & MERGE:
            self.runs.append(("\n", MERGE))
        elif own & IMAGE:
            self._linked.append(element)
            self.runs.append((" ", style | IMAGE))
        else:
            if own & styles.LINK:
                self._linked.append(element)
            self._walk_block(element, style, own)

    def _walk_block(self, element: etree._Element, style: int, own: int) -> None:
        parent_appearance = self._appearance
        if own & APPEARANCE:
            self._appearance, appearance_style = self._styles.resolve_appearance(element, parent_appearance)
            style = style & ~(HIDDEN | VOTE_COLOR) | appearance_style
            self._has_hidden |= bool(style & HIDDEN)
        edge = [_BREAK] if own & BLOCK else []
        self.runs += edge
        self._walk(element, style | own & (APPEARANCE - 1))
        self.runs += edge
        self._appearance = parent_appearance

    def list_visible_runs(self) -> list[TextRun]:
        return [run for run in self.runs if not run[1] & HIDDEN or run[0] == "\n"] if self._has_hidden else self.runs

    @cached_property
    def text(self) -> str:
        """The author's text, including spoilers, code and struck text, and excluding quotes."""
        return _normalize_whitespace("".join([text for text, _ in self.runs]))

    @cached_property
    def live_text(self) -> str:
        """`text` without spoilers, code and struck text."""
        return _normalize_whitespace(
            "".join([" " if style & NOT_LIVE and text != "\n" else text for text, style in self.runs])
        )

    @cached_property
    def bold(self) -> tuple[str, ...]:
        """The bold passages outside quotes, code, spoilers and struck text."""
        return self._collect_passages(BOLD, NOT_LIVE)

    @cached_property
    def hidden(self) -> tuple[str, ...]:
        """The author's passages in tiny or invisible text, excluding spoilers."""
        return self._collect_passages(HIDDEN, styles.SPOILER)

    def _collect_passages(self, required: int, excluded: int) -> tuple[str, ...]:
        groups = groupby(self.runs, lambda run: run[1] & (required | excluded) == required)
        passages = (
            _normalize_whitespace("".join(text for text, _ in runs)) for is_selected, runs in groups if is_selected
        )
        return tuple(filter(None, passages))

    @cached_property
    def links(self) -> tuple[str, ...]:
        """The URLs of links and images outside quote headers. A forum may rewrite them without an edit."""
        own = (element.get("href") or element.get("src") for element in self._linked)
        return (*filter(None, own), *(link for quote in self.outer_quotes for link in quote.body.links))

    @cached_property
    def outer_quotes(self) -> tuple[Quote, ...]:
        """The quotes that are not inside another."""
        if not self._quoted:
            return ()
        bodies = [Body(element, self._styles, self._selector_styles) for element in self._quoted]
        return tuple(
            Quote(*_parse_attribution(element, body._headers), body)
            for element, body in zip(self._quoted, bodies, strict=True)
        )

    @cached_property
    def quotes(self) -> tuple[Quote, ...]:
        """All quotes at any depth, in document order."""
        return tuple(quote for outer in self.outer_quotes for quote in (outer, *outer.body.quotes))

    @cached_property
    def full_text(self) -> str:
        """The unstyled text in document order, including quotes."""
        if not self._quoted:
            return self.text
        quotes = iter(self.outer_quotes)
        pieces = [f"\n{next(quotes).body.full_text}\n" if style == QUOTE else text for text, style in self.runs]
        return _normalize_whitespace("".join(pieces))

    @cached_property
    def canonical(self) -> str:
        """The form used to detect edits: `**bold**`, `~~struck~~`, `> quoted`, `[image]`, `---` at a merge."""
        return _normalize_whitespace("".join(self._iter_marked_text()))

    def _iter_marked_text(self) -> Iterator[str]:
        quotes = iter(self.outer_quotes)
        for style, runs in groupby(self.runs, lambda run: run[1] & ~VOTE_TAG):
            text = "".join(text for text, _ in runs)
            if style == QUOTE:
                for _ in text:
                    yield "\n> " + next(quotes).body.canonical.replace("\n", "\n> ") + "\n"
            elif style == MERGE:
                yield "\n---\n"
            elif style & IMAGE:
                yield " [image] " * len(text)
            else:
                marks = "".join(mark for bit, mark in _MARKS.items() if style & bit)
                closing = "".join(mark.replace("[", "[/") for bit, mark in reversed(_MARKS.items()) if style & bit)
                yield re.sub(r"\S(?:[^\n]*\S)?", rf"{marks}\g<0>{closing}", text) if marks else text


def read_body(html: str, markup: Markup) -> Body:
    """Raise SizeLimitError if `html` exceeds MAX_CHARACTERS or MAX_DEPTH."""
    return parse_body(html, styles.get_style_resolver(markup))


def parse_body(html: str, resolver: StyleResolver) -> Body:
    # Blank lines do not affect the result, and account for a third of all tags.
    root = _parse_root(html.replace("<br>\n<br>\n", "<br>").replace("<br>\n", "<br>"))
    return Body(root, resolver, resolver.match_selectors(root))


def strip_quotes(html: str, resolver: StyleResolver) -> str:
    """Empty the quotes in `html` without parsing it. Return `html` unchanged if its quote tags are unbalanced."""
    tag = resolver.quote_tag
    if not tag or len(pieces := html.split(tag)) < 3:
        return html
    kept, depth = [pieces[0]], 0
    for before, piece in pairwise(pieces):
        if before.endswith("<"):
            depth += 1
        elif before.endswith("</") and depth:
            depth -= 1
            if not depth:
                kept.append(f"{tag}></{tag}{piece}")
        elif not depth:
            kept.append(tag + piece)
    return html if depth else "".join(kept)


def split_merged_post(html: str, markup: Markup) -> list[str]:
    """Return the HTML of each part of a merged double post. A post over the size limit is one part."""
    if not markup.merge_separator:
        return [html]
    resolver = styles.get_style_resolver(markup)
    lower_html = html.lower()
    if "merged" not in lower_html and resolver.scan_separators(lower_html) == []:
        return [html]
    try:
        root = _parse_root(_BARE_MERGE_NOTICE.sub(r"<div>\g<0></div>", html.replace("<br />", "<br>")))
    except SizeLimitError:
        return [html]
    selector_styles = resolver.match_selectors(root)
    parts = [[escape(root.text or "")]]
    for child in root:
        style = resolver.get_style(child.tag, child.get("class"), child.get("style")) | selector_styles.get(child, 0)
        is_notice = not style & QUOTE and _MERGE_NOTICE.fullmatch("".join(child.itertext()).rstrip())
        if (style & MERGE or is_notice) and len(parts) < MAX_PARTS:
            parts.append([escape(child.tail or "")])
        else:
            parts[-1].append(etree.tostring(child, method="html", encoding="unicode"))
    return list(map("".join, parts)) if len(parts) > 1 else [html]


def _parse_root(html: str) -> etree._Element:
    if len(html) > MAX_CHARACTERS:
        raise SizeLimitError(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
    if "<" not in html and "&" not in html and html.isprintable():  # plain text needs no parser
        root = _PARSER.makeelement("body")
        root.text = html
        return root
    page = etree.fromstring(("<body>" + _PAGE_END.sub("</x", html)).encode(errors="replace"), _PARSER)
    if len(html) > 3 * MAX_DEPTH and html.count("<") > MAX_DEPTH and _TOO_DEEP(page):
        raise SizeLimitError(f"The text has quotes or other tags nested over {MAX_DEPTH} deep.")
    return page[0]


def _parse_attribution(quote: etree._Element, headers: list[etree._Element]) -> tuple[str | None, str | None]:
    """Return the author and the post id that `quote` is attributed to."""
    author = quote.get("data-quote") or quote.get("data-username")
    post = quote.get("data-source", "").removeprefix("post:").strip() or None
    for header in headers[:1]:
        words = " ".join("".join(_HEADER_TEXTS(header)).split())
        credit = _ATTRIBUTION.fullmatch(words[:300])
        author = author or (credit and credit[1])
        links = (_POST_LINK.search(link.get("href", "")) for link in header.iter("a"))
        post = post or next((link[1] for link in links if link), None)
    return author or None, post


def _normalize_whitespace(text: str) -> str:
    """Collapse whitespace within lines, and remove blank lines."""
    if text.isprintable() and "  " not in text:  # the only printable whitespace is the space
        return text.strip()
    return "\n".join([" ".join(words) for line in text.split("\n") if (words := line.split())])
