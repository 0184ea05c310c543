"""Converts the HTML of a host's PM back to BBCode, so that a control's text keeps its formatting."""

import re
from collections.abc import Sequence
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from modbot.markup import Markup
from modbot.records import PrivateMessage

_FORMATTING = re.compile(r"\[img\].*?\[/img\]|\[/?(?:b|i|u|s|color|size|url)(?:=[^\]]*)?\]")
_REPLY_SUBJECT = re.compile(r"\W*(?:re|aw|sv|fwd?)\s*:", re.IGNORECASE)
_HISTORY = re.compile(r"(?<!-)-{2,}+ ?(?:original|forwarded) message ?-{2,}", re.IGNORECASE)
_REFERENCE_CODE = re.compile(r"\b(?=[a-f]*\d)[0-9a-f]{8}\b")
_BLOCK_BREAKS = frozendict(p="\n\n", div="\n", ul="\n", ol="\n", h1="\n\n", h2="\n\n", h3="\n\n", tr="\n")
_STYLE_TAGS = frozendict(i="i", em="i", u="u", h1="b", h2="b", h3="b")
_STYLE_PATTERNS = frozendict(
    b=r"font-weight: *(?:bold|[6-9]00)()",
    i=r"font-style: *italic()",
    u=r"text-decoration: *underline()",
    color=r"(?<![\w-])color: *(#[0-9a-f]{3,6}|[a-z]+)\s*(?:;|$)",
    size=r"font-size: *([5-9]\d|1\d\d|200)%",
)


def restore_formatting(
    pm: PrivateMessage, markup: Markup, lines: Sequence[str], *, has_keyword: bool, bot_name: str
) -> str:
    """Return `lines`, the plain text of a control that runs to the end of `pm`, with its formatting and quotes.

    With `has_keyword`, the control starts at `lines[0]`; otherwise it is the whole body.
    """
    soup = BeautifulSoup(pm.html, "lxml")
    source = _HISTORY.split(_BbcodeConverter(pm, markup, bot_name, soup).convert_node(soup))[0]
    source_lines = [" ".join(line.split()) for line in source.translate({0x2060: None, 0x200B: None}).split("\n")]
    if has_keyword:
        start = _find_control_line(source_lines, lines[0])
        if start is None:
            return "\n".join(lines)
        keyword = re.escape(lines[0].split()[0])
        first_line = re.sub(
            rf"\[(\w+)[^\]]*\]({keyword}[^\[]{{0,40}})\[/\1\](?=\s|$)", r"\2", source_lines[start], count=1
        )
        source_lines = [first_line[max(0, first_line.find(lines[0].split()[0])) :], *source_lines[start + 1 :]]
    while len(source_lines) > 1 and "[" not in source_lines[-1] and source_lines[-1] not in filter(None, lines):
        source_lines.pop()  # a blank line, or a signature that preprocessing removed from `lines`
    return re.sub(r"\n{3,}", "\n\n", "\n".join(source_lines)).strip()


def _find_control_line(source_lines: Sequence[str], plain_line: str) -> int | None:
    quote_depth = 0
    for index, line in enumerate(source_lines):
        if not quote_depth and " ".join(_FORMATTING.sub("", line).split()).endswith(plain_line):
            return index
        quote_depth += line.count("[quote") - line.count("[/quote]")
    return None


class _BbcodeConverter:
    def __init__(self, pm: PrivateMessage, markup: Markup, bot_name: str, soup: BeautifulSoup) -> None:
        self.pm, self.bot_name = pm, bot_name
        selectors = {"b": markup.bold, "s": markup.strike, "quote": markup.quote, "header": markup.quote_header}
        selectors["noise"] = (*markup.noise, "script", "style")
        self.kinds = {
            id(element): kind for kind, group in selectors.items() if group for element in soup.select(", ".join(group))
        }

    def convert_node(self, node: object) -> str:
        if not isinstance(node, Tag):
            return re.sub(r"\s+", " ", node) if type(node) is NavigableString else ""
        kind = self.kinds.get(id(node))
        if kind in ("noise", "header", "s"):  # struck text is withdrawn, as it is in every other PM
            return ""
        if node.name in ("br", "img"):
            return "\n" if node.name == "br" else self._convert_image(node)
        content = "".join(map(self.convert_node, node.children))
        if kind == "quote":
            return self._convert_quote(node, content.strip())
        if node.name == "li":
            return f"• {content.strip()}\n"
        for tag, argument in self._list_tags(node, content) if content.strip() else ():
            content = f"[{tag}{f'={argument}' if argument else ''}]{content}[/{tag}]"
        return content + _BLOCK_BREAKS.get(node.name, "")

    def _list_tags(self, element: Tag, content: str) -> list[tuple[str, str]]:
        style, href = str(element.get("style", "")).lower(), str(element.get("href", ""))
        tags = {tag: match[1] for tag, pattern in _STYLE_PATTERNS.items() if (match := re.search(pattern, style))}
        if tag := "b" if self.kinds.get(id(element)) == "b" else _STYLE_TAGS.get(element.name):
            tags[tag] = ""
        if color := element.get("color"):
            tags["color"] = str(color)
        if element.name == "a" and re.match(r"https?://", href) and href != content.strip():
            tags["url"] = href
        return list(tags.items())

    def _convert_image(self, image: Tag) -> str:
        url = urljoin(self.pm.url, str(image.get("src", "")))
        is_emoticon = re.search(r"smil|emoji", f"{image.get('class')} {url}")
        return str(image.get("alt", "")) if is_emoticon or not url.startswith("http") else f"[img]{url}[/img]"

    def _convert_quote(self, quote: Tag, content: str) -> str:
        """Drop quoted correspondence: a reply quotes the bot's PM, which may list every role."""
        header = next((tag.get_text(" ") for tag in quote.find_all() if self.kinds.get(id(tag)) == "header"), "")
        attribution = f"{header} {quote.get('data-username', '')}".casefold()
        is_from_bot = (self.bot_name and self.bot_name.casefold() in attribution) or _REFERENCE_CODE.search(content)
        if is_from_bot or (header.strip() and _REPLY_SUBJECT.match(self.pm.subject)):
            return "\n"
        author = re.match(
            r"\s*(?:quote from:? *)?([\w .'-]{1,60}?)\s*(?:\b(?:wrote|said)\b|:|$)", header, re.IGNORECASE
        )
        argument = f'="{author[1]}"' if author and author[1].lower() != "quote" else ""
        return f"\n[quote{argument}]{content}[/quote]\n"
