"""Splits the text after a command keyword into the target's name and the remainder."""

import re
from collections.abc import Hashable

from modbot.parsing.names import MAX_TYPED, NameMatcher
from modbot.parsing.votes.phrases import SAFE_TRAIL
from modbot.parsing.votes.scanner import strip_stray_tags

_SEPARATOR = re.compile(r"[\s:;=,.>\]\[\-–—→]*")
_FIRST_SEPARATOR = re.compile(r"\s*[:=]?\s*")
_PREPOSITION = re.compile(r"(?:for|to(?: (?:lynch|eliminate|execute|hang|kill))?)\W+", re.IGNORECASE)
_NAME_END = re.compile(
    r"[,;:!?(\[\]\"”…—]|(?<!\b[dm]r)(?<!\b[a-z])\.(?!\w)|\s[-–]+\s|\s(?:for|because|cause|since|as|until|while|but|so|to"
    r"|again|who|which|if|unless|when|once|after|at|in|tomorrow|later|tonight|next|today|now|then|anyway|is|was|would"
    r"|yesterday|earlier|with|please|from|it is|and (?:i|then)|[le]\s?-\s?\d)\b",
    re.IGNORECASE,
)
_TOKEN_END = re.compile(r"(?<=\S)(?:\s|[.,!]?$)")


def split_target[Key: Hashable](argument: str, names: NameMatcher[Key]) -> tuple[str, str]:
    """Return the typed name and the remainder of `argument`."""
    raw_text = _FIRST_SEPARATOR.sub("", argument, 1)
    if (name := raw_text.rstrip(" .")).isalnum() or (names.find_exact(name) and name[-1].isalnum()):
        return name, raw_text[len(name) :]
    if not raw_text[:1].isalnum():  # a name may consist of punctuation, which the separator would consume
        for text in (raw_text, argument.lstrip()):
            for end in reversed([match.start() for match in _TOKEN_END.finditer(text, 0, 40)]):
                if not any(map(str.isalnum, text[:end])) and names.find_exact(text[:end]):
                    return text[:end], text[end:]
    text = " ".join(_SEPARATOR.sub("", strip_stray_tags(argument), 1).split())
    for start in (0, preposition.end()) if (preposition := _PREPOSITION.match(text)) else (0,):
        ends = [*(match.start() for match in _NAME_END.finditer(text, start + 1, MAX_TYPED)), len(text)]
        exact_ends = [end for end in ends if names.find_exact(text[start:end])]
        if exact_ends:
            # Prefer the longest name, without the punctuation that follows it.
            longest = names.find_exact(text[start : exact_ends[-1]])
            end = next(end for end in exact_ends if names.find_exact(text[start:end]) == longest)
            end = len(text) if text.startswith(",", end) and names.find_exact(text[end:]) else end  # "Ada, Brin"
            return text[start:end], text[end:]
    # A name may be followed directly by a remark: "Ada obviously".
    for token_end in list(_TOKEN_END.finditer(text, start, ends[0]))[:3]:
        name, remainder = text[start : token_end.start()], text[token_end.start() :]
        if SAFE_TRAIL.match(remainder.lower().lstrip()) and names.is_name(name) and not names.is_name(text[start:]):
            return name, remainder
    # A misspelt name or a gloss may continue past the first boundary: "Man in Blak", "Sparkles (Ada)".
    name, remainder = text[start : ends[0]], text[ends[0] :]
    if not remainder or remainder[0] == ":":
        return name, remainder
    longer_ends = (end for end in ends[1:3] if end > ends[0] + 4 and names.is_misspelt_name(text[start:end]))
    if end := next(longer_ends, 0):
        return text[start:end], text[end:]
    has_gloss = "(" in remainder and names.match(name).certainty != "sure" and names.match(text[start:]).key is not None
    return text[start:] if has_gloss else name, remainder
