"""Finds each command keyword in a post, with the text around it. The grammar decides whether it is meant."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from modbot.parsing.body import TextRun
from modbot.parsing.styles import BOLD, QUOTE, VOTE_COLOR, VOTE_TAG, StyleResolver
from modbot.parsing.votes import phrases
from modbot.parsing.votes.keywords import WORD, Keyword, KeywordIndex
from modbot.parsing.votes.lines import EMPHASIS, Span, StyledLine, build_line, split_rows

MAX_CONTEXT = 300  # characters kept on each side of a keyword
MAX_COMMANDS = 50  # kept from the end of a post
_MAX_NAME_WORDS = 6
_MAX_CACHED_LENGTH = 80

# BBCode that the forum left as text. A muting tag was meant to exclude text, and a bold tag to make it count.
_MUTING_TAG = re.compile(r"\[(/?)(quote|(?<!\w\[)s|strike|spoiler|code)(?:[= ][^\[\]]{0,200}\]?|\])", re.IGNORECASE)
_OPENING_TAG = re.compile(r"(?:\[(?:b|bold|v)\]|\*\*|__|\[)\s*#*$", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"\[ ?[/\\](?:b|bold|v|uv|vote|unvote)\b|\[b/?\]|(?:\*\*|__)(?!\w)", re.IGNORECASE)
_STRAY_TAG = re.compile(r"\[ ?[/\\]\w{0,12}[\]\[)]?|\[(?:[biuv]|\w+/|(?:colou?r|size)=[#\w]+)\]|\*\*", re.IGNORECASE)
_ATTRIBUTION = re.compile(
    r"^\W*(?:originally posted|(?:here|this)(?: is|'s) (?:what|how) (?!i\b)|quot(?:e|ing) from|if\b[^.!?]*,\s*$)"
    r"|\b(?:wrote|replied|(?<!being )(?<!that )(?<!\bi )said)\s*$",
    re.IGNORECASE,
)
_COLON = re.compile(r"\s*(?::|=(?!/))")
_ARGUMENT_GAP = re.compile(r"[\s:=-]*+(?:(?:for|to)\s++)?(?:an? )?(?:no )?", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_TOKEN = re.compile(r"\S+")

type Emphasis = Literal["tag", "bold", "failed_tag", "plain"]
type IsName = Callable[[str], object]


class CommandMention(NamedTuple):
    """One keyword in a post. It may be a command, or only talk about one."""

    kind: str
    keyword: str  # as typed; empty for a name that is a vote by its style alone
    argument: str  # the text after the keyword, up to the next keyword or the end of the span
    emphasis: Emphasis = "bold"
    is_marked: bool = False  # by a vote tag, a colon or "##"
    lead: str = ""  # the line's text before the keyword
    trail: str = ""  # the line's text after the argument
    heading: str = ""  # the previous line, if it ends in a colon or attributes a quotation
    sequel: str = ""  # the start of the next line, if it could retract the command or comment on it
    starts_span: bool = True
    is_primary: bool = True
    is_misspelt: bool = False
    defect: Literal["broken_tags", "garbled", "not_bold"] | None = None
    has_broken_tag: bool = False  # a vote tag whose closing tag is mistyped: "[vote]Ada[/vot]"
    line: str = ""  # the text of the whole line
    offset: int = 0  # of the keyword in `line`
    is_compound: bool = False  # a part of the formula "unvote, vote Ada"
    line_index: int = 0

    @property
    def written(self) -> str:
        return f"{self.keyword}{self.argument}".strip()[:100]

    @property
    def sentence(self) -> str:
        """The command in its sentence, truncated to 60 characters before the keyword and 100 from it."""
        lead = _SENTENCE_START.split(self.line[max(0, self.offset - MAX_CONTEXT) : self.offset + 1])[-1][:-1]
        rest = _SENTENCE_START.split(self.line[self.offset : self.offset + MAX_CONTEXT])[0]
        lead = lead if len(lead) <= 60 else "…" + lead[-60:].split(" ", 1)[-1]
        rest = rest if len(rest) <= 100 else rest[:100].rsplit(" ", 1)[0] + "…"
        return " ".join((lead + rest).split())


def may_contain_command(html: str, keywords: KeywordIndex, resolver: StyleResolver) -> bool:
    """A prefilter on unparsed HTML, which most posts fail."""
    html = html.lower()
    bold = resolver.scan_bold(html) if "<" in html else []
    return bold is None or (bool(bold) and keywords.has_bold_keyword(bold)) or keywords.has_plain_command(html)


class CommandScanner:
    def __init__(self, keywords: KeywordIndex, is_name: IsName, *, bare_names: bool = False) -> None:
        """`is_name` keeps the keywords inside a name, such as "Vote Goat", from being scanned."""
        self._keywords, self._is_name, self._bare_names = keywords, is_name, bare_names
        self._scan_cached = lru_cache(maxsize=256)(self._scan_row)  # most commands are a repeated short line

    def scan_runs(self, runs: Sequence[TextRun]) -> list[CommandMention]:
        """Return the last MAX_COMMANDS mentions, in order."""
        mentions: list[CommandMention] = []
        open_tags: dict[str, int] = {}
        rows, is_relevant = split_rows(runs), self._is_relevant
        for index, row in enumerate(rows):
            if not is_relevant(row):
                continue
            is_short = len(row) < 3 and len(row[0][0]) + len(row[-1][0]) < _MAX_CACHED_LENGTH
            text, line_mentions = self._scan_cached(tuple(row)) if is_short else self._scan_row(row)
            tags = list(_MUTING_TAG.finditer(text))[::-1] if "[" in text else []
            for line_mention in line_mentions:
                mention = CommandMention(*line_mention[:-1], index) if index else line_mention
                while tags and tags[-1].start() < mention.offset:
                    _count_tag(tags.pop(), open_tags)
                if mention.emphasis != "tag":
                    mention = _add_adjacent_lines(mention, rows, index)
                if (
                    mention.starts_span
                    and mention.emphasis != "plain"
                    and index + 1 < len(rows)
                    and not (mention.argument + mention.trail).strip(": ")
                    and (mention.kind == "vote" or (mention.is_marked and mention.kind != "unvote"))
                ):
                    mention = self._join_next_line(mention, build_line(rows[index + 1]))
                mentions.append(mention._replace(defect="broken_tags") if any(open_tags.values()) else mention)
            for tag in reversed(tags):
                if tag[0].lower() == "[/quote]" and not open_tags.get("quote") and not line_mentions:
                    mentions = _mark_quoted(mentions, rows, index)
                _count_tag(tag, open_tags)
            del mentions[:-MAX_COMMANDS]
        return mentions

    def _is_relevant(self, row: list[TextRun]) -> bool:
        for text, style in row:
            if style & EMPHASIS or ("[" in text and "]" in text):
                return True
        return self._keywords.has_plain_command((text if len(row) == 1 else "".join([run[0] for run in row])).lower())

    def _scan_row(self, row: Sequence[TextRun]) -> tuple[str, list[CommandMention]]:
        """Return the text of `row`, and its mentions."""
        line, mentions = build_line(row), []
        located = [(span, keyword) for span in line.spans for keyword in self._find_keywords(line.text, span)]
        for index in range(max(0, len(located) - MAX_COMMANDS), len(located)):
            span, keyword = located[index]
            next_start = located[index + 1][1].start if index + 1 < len(located) else span.end
            end = min(span.end, next_start, keyword.end + MAX_CONTEXT)
            mention = _build_mention(line.text, span, keyword, end)
            mentions.append(mention._replace(lead="") if index == len(located) - MAX_COMMANDS else mention)
        return line.text, mentions

    def _find_keywords(self, line_text: str, span: Span) -> Iterator[Keyword]:
        text = line_text[span.start : span.end]
        if not span.style and not self._keywords.has_plain_command(text.lower()):
            return
        keywords = self._keywords.find_keywords(text)[-2 * MAX_COMMANDS :]
        resume, previous = 0, None
        for index, keyword in enumerate(keywords):
            if keyword.start < resume or text.endswith(("[/", "[\\", "[ /"), 0, keyword.start):
                continue
            if keyword.is_misspelt and self._is_name(text[keyword.start : keyword.end]):
                continue  # "Eli" is not a typo of "elim" if it is a player
            if previous and _is_argument(keyword, previous, text):
                resume = keyword.end
                continue
            if index + 1 < len(keywords):  # only a later keyword can be inside a name
                shorter = keywords[index + 1]
                if shorter.start == keyword.start and self._find_name_end(text, shorter.end) > keyword.end:
                    continue  # "Vote Count Zero" is a vote, not a tally request
                resume = self._find_name_end(text, keyword.end)
            resume, previous = max(resume, keyword.end), keyword
            yield Keyword(span.start + keyword.start, span.start + keyword.end, *keyword[2:])
        is_tagged_name = span.style == BOLD | VOTE_TAG and not keywords and self._is_name(text)
        is_vote_style = is_tagged_name or span.style & (VOTE_COLOR | BOLD * self._bare_names)
        if is_vote_style and not resume and text.strip():
            yield Keyword(span.start, span.start, "bare_name", False, True)

    def _find_name_end(self, text: str, start: int) -> int:
        """Return the end of the longest exact name at `start`, or 0."""
        ends = [token.end() for token in _TOKEN.finditer(text, start, start + 80)][:_MAX_NAME_WORDS]
        return next((end for end in reversed(ends) if self._is_name(text[start:end])), 0)

    def _join_next_line(self, mention: CommandMention, line: StyledLine) -> CommandMention:
        """Use a name on the line below "Vote:" as its argument."""
        if not self._is_name(name := line.text.strip()[:MAX_CONTEXT]):
            return mention
        return mention._replace(
            argument=f"{mention.argument} {name}", defect=None if line.spans[0].style else "not_bold"
        )


def strip_stray_tags(text: str) -> str:
    return _STRAY_TAG.sub(" ", text) if "[" in text or "*" in text else text


def _is_argument(keyword: Keyword, previous: Keyword, text: str) -> bool:
    """Return whether `keyword` belongs to the command before it: "vote no lynch", "vote to lynch Ada"."""
    if previous.kind not in ("vote", "unvote", "voting") or keyword.kind in ("unvote", "tally"):
        return False
    if keyword.kind == "vote" and (previous.kind == "unvote" or (keyword.is_primary and not keyword.is_misspelt)):
        return False
    return keyword.kind.endswith("_hint") or bool(_ARGUMENT_GAP.fullmatch(text, previous.end, keyword.start))


def _build_mention(text: str, span: Span, keyword: Keyword, end: int) -> CommandMention:
    lead, argument = text[max(0, keyword.start - MAX_CONTEXT) : keyword.start], text[keyword.end : end]
    starts_span = keyword.start == span.start or not WORD.search(text, span.start, keyword.start)
    emphasis: Emphasis = "bold" if span.style else "plain"
    if span.style & ~VOTE_COLOR == BOLD | VOTE_TAG and starts_span:
        emphasis = "tag"
    elif not span.style and (_OPENING_TAG.search(lead[-12:]) or _CLOSING_TAG.search(argument, 0, 60)):
        emphasis = "failed_tag"
    has_broken_tag = emphasis == "tag" and ("[/" in argument or "[\\" in argument)
    if ("[" in argument or "*" in argument) and (closing_tag := _CLOSING_TAG.search(argument)):
        argument, end = argument[: closing_tag.start()], keyword.end + closing_tag.start()
    return CommandMention(
        keyword.kind,
        text[keyword.start : keyword.end],
        argument,
        emphasis,
        emphasis == "tag" or bool(_COLON.match(argument)) or lead.rstrip().endswith(("##", "/", "[")) or lead == "#",
        strip_stray_tags(lead),
        strip_stray_tags(text[end : end + MAX_CONTEXT]),
        "",
        "",
        starts_span,
        keyword.is_primary,
        keyword.is_misspelt,
        None,
        has_broken_tag,
        text,
        keyword.start,
    )


def _add_adjacent_lines(mention: CommandMention, rows: list[list[TextRun]], index: int) -> CommandMention:
    if index and (rows[index - 1][-1][0].rstrip().endswith(":") or _ATTRIBUTION.search(rows[index - 1][0][0][:80])):
        mention = mention._replace(heading=build_line(rows[index - 1]).text[-MAX_CONTEXT:])
    if index + 1 < len(rows) and rows[index + 1]:
        text = rows[index + 1][0][0][:80].replace("’", "'").strip()
        is_comment = text[:1] in "^<←↑" and phrases.COMMENTARY.match(text.lower())
        if (
            is_comment
            or phrases.DISCLAIMER.match(text.lower())
            or phrases.SEQUEL.match(text.lower() if text[:3] not in ("And", "But", "The", "Was") else text)
        ):
            mention = mention._replace(sequel=text)
    return mention


def _mark_quoted(mentions: list[CommandMention], rows: list[list[TextRun]], index: int) -> list[CommandMention]:
    """Row `index` closes a quote that has no opening tag, so the text since the last rendered quote may be quoted."""
    recent_rows = range(index - 1, max(index - MAX_COMMANDS, 0) - 1, -1)
    start = next((earlier for earlier in recent_rows if rows[earlier][0][1] == QUOTE), 0)
    return [
        entry if entry.defect or entry.line_index < start else entry._replace(defect="broken_tags")
        for entry in mentions
    ]


def _count_tag(tag: re.Match[str], open_tags: dict[str, int]) -> None:
    name = tag[2].lower()
    open_tags[name] = max(0, open_tags.get(name, 0) + (-1 if tag[1] else 1))
