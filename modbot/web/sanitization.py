"""Sanitizes forum HTML: the result has no scripts, external resources or session ids."""

import re
from contextlib import suppress
from functools import cache
from urllib.parse import urljoin

import markupsafe
import nh3
from lxml import etree

from modbot.markup import Markup
from modbot.parsing import styles

MAX_CHARACTERS = 200_000  # several times the longest post that forums accept
_TAGS = {
    *("a", "b", "strong", "i", "em", "u", "s", "del", "sub", "sup", "code", "pre", "span", "br", "hr", "p", "div"),
    *("blockquote", "cite", "details", "ul", "ol", "li", "table", "thead", "tbody", "tr", "td", "th"),
}
_TAG_BY_STYLE = {
    styles.QUOTE: "blockquote",
    styles.HEADER: "cite",
    styles.SPOILER: "details",
    styles.STRUCK: "s",
    styles.BOLD: "strong",
}
# Forums append the viewer's session id to links, and the viewer was the bot.
_SESSION = re.compile(r"(?i)(?<=[?&;])(?:sid|s|phpsessid|my_post_key|_xftoken|hash)=[\w,%-]{8,}[&;]?")


def sanitize_html(body: str, markup: Markup, base_url: str = "") -> markupsafe.Markup:
    """Return safe HTML for the post `body`. Relative links are resolved against `base_url`."""
    if len(body) > MAX_CHARACTERS:
        return markupsafe.Markup("<p><em>This post is too long to show here.</em></p>")
    root = etree.fromstring(f"<div>{body}</div>".encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    markup_styles = styles.get_style_resolver(markup)
    matched_styles = markup_styles.match_selectors(root)
    for element in list(root.iter(etree.Element))[3:]:
        tag = str(element.tag)
        _simplify_element(
            element,
            markup_styles.get_style(tag, element.get("class"), element.get("style")) | matched_styles.get(element, 0),
            base_url,
        )
    return markupsafe.Markup(_get_cleaner().clean(etree.tostring(root, method="html", encoding="unicode")))


def sanitize_url(url: str) -> str:
    """Return `url` without session ids, or an empty string if its scheme is not HTTP or HTTPS."""
    return _SESSION.sub("", url) if re.match(r"https?://", url, re.IGNORECASE) else ""


def _simplify_element(element: etree._Element, style: int, base_url: str) -> None:
    """Replace class and style markup on `element` with the equivalent tag, because sanitizing removes both."""
    if style & styles.NOISE:
        element.clear(keep_tail=True)
    elif element.tag == "img":
        label = (element.get("alt") or "").strip()
        smiley = label.startswith((":", ";")) or 0 < len(label) < 4
        element.tag, element.text = "span" if smiley else "a", label if smiley else "[picture]"
        element.set("href", element.get("src") or "")
    elif element.tag != "a" and (tags := [tag for bit, tag in _TAG_BY_STYLE.items() if style & bit]):
        element.tag = tags[0]
    elif "italic" in (element.get("style") or "") and element.tag == "span":
        element.tag = "em"
    if (link := element.attrib.pop("href", None)) is not None:
        with suppress(ValueError):  # an invalid URL
            if target := sanitize_url(urljoin(base_url, link)):
                element.set("href", target)


@cache
def _get_cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_TAGS,
        clean_content_tags={"script", "style", "summary", "button"},
        attributes={"a": {"href"}, "*": set()},
        url_schemes={"http", "https"},
        link_rel="nofollow noopener noreferrer",
    )
