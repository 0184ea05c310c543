"""Groups a post's text runs into lines, and each line into spans of equal emphasis."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from modbot.parsing.body import TextRun
from modbot.parsing.styles import BOLD, NOT_LIVE, QUOTE, VOTE_COLOR, VOTE_TAG

EMPHASIS = BOLD | VOTE_TAG | VOTE_COLOR
_PHRASE_START = re.compile(r"\w{4,} \w")


class Span(NamedTuple):
    start: int
    end: int
    style: int  # only EMPHASIS bits; 0 for plain text


class StyledLine(NamedTuple):
    text: str
    spans: list[Span]


def split_rows(runs: Sequence[TextRun]) -> list[list[TextRun]]:
    """Return the runs of each non-blank line. A quote is a line of its own, so that its neighbours are not adjacent."""
    rows: list[list[TextRun]] = [[]]
    for run in runs:
        if run[0] != "\n":
            if rows[-1] or not run[0].isspace():
                rows[-1].append(run)
        elif run[1] == QUOTE:
            rows[len(rows) - (not rows[-1]) :] = [[run], []]
        elif rows[-1]:
            rows.append([])
    return rows


def build_line(row: Sequence[TextRun]) -> StyledLine:
    """Omit code, spoilers and struck text. Spaces and a lone colon join the previous span: "**Vote**: **Ada**"."""
    texts: list[str] = []
    spans: list[Span] = []
    start = end = emphasis = 0
    for text, style in row:
        if style & NOT_LIVE or text.isspace():
            text = " " if texts else ""
        elif not (end and text.strip() == ":"):
            if end and style & EMPHASIS != emphasis:
                spans.append(Span(start, end, emphasis))
                start = end
            elif emphasis and " " in texts[-1].strip() and texts[-1][-1].isalnum() and _PHRASE_START.match(text):
                text = " " + text  # two adjacent bold elements: "**unvote Ada****vote Brin**"
            emphasis = style & EMPHASIS
        if text:
            texts.append(text)
            end += len(text)
    return StyledLine("".join(texts).replace("\xa0", " ").replace("’", "'"), [*spans, Span(start, end, emphasis)])
