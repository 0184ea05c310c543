"""Finds where a will starts in a line. A will runs to the end of its message, and contains no orders."""

import re
from dataclasses import dataclass
from typing import Literal

from modbot.parsing.orders.sender import MessageSender

MAX_INTRODUCTION_LENGTH = 80  # characters on each side of the word "will"

_ADJECTIVE = r"(?:my|last|new|updated?|final|current|revised|latest|set|change|edit|n\d|night \d)"
_NOUN = re.compile(
    rf"\b(?:(?:{_ADJECTIVE} ){{1,3}}will(?: (?:and|&) testament)?|(?:the|a) will|lw|testament"
    r"|(?:if|when|in case) i (?:die|am killed|get killed)(?: tonight)?"
    r",? (?:please )?(?:post|publish|reveal|read|show|share))\b"
    r"|(?:^|(?<=[.,;!] )|(?<=\band ))\W{0,3}will(?= ?:| - |\W*+$| \("
    r"| (?:update|and testament|for (?:tonight|n\d|night)|n\d:))",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(r"[.!?;,] |\band ", re.IGNORECASE)
_DELIMITER = re.compile(r"""\ ?:\s*+|\ [-–—]\ |\ (?=["“])|(?P<stop>[.!?;]++\s*+|$)""")
_INLINE = re.compile(
    r" (?:(?:should|now|to) )?(?:reads?|says?) (?!:)| to (?!:|this|the following|read|say|be)", re.IGNORECASE
)
_UNCHANGED = re.compile(
    r"\b(?:same|unchanged|stays?|remains?|stands|keep|no changes?|leave|still|fine|later|don'?t|not)\b", re.I
)
_UPDATE = re.compile(
    r"\b(?:updated?|set|change|replace|new|here|below|following|save|add|append|put|this|post|publish)\b", re.I
)
_APPEND = re.compile(r"\b(?:add|append)\b|\b(?:put|write|note)\b.*\b(?:in|into|on)\b", re.IGNORECASE)
_ERASE = re.compile(
    r"\W*+(?:please )?(?:(?:clear|erase|delete|cancel|remove) (?:my )?(?:last )?will"
    r"|will:? (?:clear|erase|delete))(?:,? please)?\W*+",
    re.IGNORECASE,
)
_COMMAND = re.compile(r"(?:\d\.|[/#!*-]*+) ?(?:(?:set|update|new|last) )?will (?=\S)", re.IGNORECASE)
_AUXILIARY = re.compile(  # "will" as a verb: "Will do", "Will it end tonight?"
    r"(?!(?-i:will [A-Z][a-z]))will (?:(?:do(?! not)|try|send|get|let|is|was|has|be|go|stays?)\b|[^.:?]*+\?)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class WillIntroduction:
    mode: Literal["replace", "append", "erase", "unsure", "unchanged"]
    start: int  # the offset of the introduction in the line
    end: int  # where the text of the will starts


def find_will(sender: MessageSender, line: str, *, has_more_lines: bool) -> WillIntroduction | None:
    if _ERASE.fullmatch(line):
        return WillIntroduction("erase", 0, len(line))
    noun = _NOUN.search(line)
    is_name = bool(sender.players.find_exact("will"))
    if (command := _COMMAND.match(line)) and not (
        noun
        and noun.start() < command.end()
        and _classify_noun(line, noun, has_more_lines).mode in ("replace", "append")
    ):
        following = line[command.end() :].split()[0]
        is_order = following.lower() == "use" or (following.islower() and following in sender.lexicon.ability_words)
        if not (is_order or _AUXILIARY.match(line) or (is_name and line.startswith("Will ") and following.islower())):
            return WillIntroduction("replace", 0, command.end())
        is_doubtful = sender.rules.reveal.will and not is_name and "?" not in line
        return WillIntroduction("unsure", 0, 0) if is_doubtful else None
    if noun is None or (is_name and noun[0].strip(" *-").lower() == "will" and not line[noun.end() :].startswith(":")):
        return None
    introduction = _classify_noun(line, noun, has_more_lines)
    return introduction if introduction.end or introduction.mode == "unsure" else None


def _classify_noun(line: str, noun: re.Match[str], has_more_lines: bool) -> WillIntroduction:
    """Classify the clause around `noun`. A clause that only mentions a will gives "unchanged" with `end` 0."""
    window = max(0, noun.start() - MAX_INTRODUCTION_LENGTH)
    start = max((match.end() for match in _CLAUSE_START.finditer(line, window, noun.start())), default=window)
    before = line[start : noun.start()]
    delimiter = _DELIMITER.search(line, noun.end())
    assert delimiter  # the pattern matches the end of the line
    clause, is_stop = line[start : delimiter.start()], delimiter["stop"] is not None
    mode: Literal["replace", "append"] = "append" if _APPEND.search(clause[:200]) else "replace"
    if (inline := _INLINE.match(line, noun.end())) and ":" not in line[inline.end() : inline.end() + 20]:
        return WillIntroduction(mode, start, inline.end())
    is_short = delimiter.start() - noun.end() <= MAX_INTRODUCTION_LENGTH // 2
    has_text = has_more_lines or delimiter.end() < len(line)
    if is_short and not is_stop:
        return WillIntroduction(mode, start, delimiter.end())
    if "?" in delimiter[0] and not (has_more_lines and _UPDATE.search(clause)):
        return WillIntroduction("unchanged", 0, 0)
    if _UNCHANGED.search(clause):
        is_whole_clause = is_short and not re.search(r",|\band\b", line[noun.end() : delimiter.start()])
        return WillIntroduction("unchanged", start, delimiter.end() if is_whole_clause else 0)
    if is_short and has_text and (_UPDATE.search(clause) or clause.strip(" *-") == noun[0].strip(" *-")):
        return WillIntroduction(mode, start, delimiter.end())
    return WillIntroduction("unsure" if not before.strip() or _UPDATE.search(before) else "unchanged", start, 0)
