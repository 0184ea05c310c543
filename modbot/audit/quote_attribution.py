"""Determines the claimed source of each quote in a post."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from modbot.audit.normalization import normalize_words
from modbot.parsing.body import Body
from modbot.parsing.styles import QUOTE

QuoteSource = Literal["host", "player", "post", "stranger", "nobody"]

_TITLES = ("host", "mod", "moderator", "bot", "gm", "game master", "pm", "role pm", "role", "role card")
# Markdown quotes have no author attribute, so users type the attribution above the quote or at its start.
_TYPED_ATTRIBUTION = re.compile(
    r"(?:from |originally posted by )?(?:/?u/)?([^\n:]{1,40}?)(?: (?:wrote|said|says|posted))?:\s*", re.I
)
_TRIM_MARKERS = re.compile(r"\[(?:/\w+|snip|\.\.\.)\]")  # left by manual trimming of a quote


@dataclass(frozen=True, slots=True)
class KnownNames:
    """Account names, normalized by `normalize_name`."""

    hosts: frozenset[bytes]  # includes the bot
    players: frozenset[bytes]

    def classify_name(self, name: str) -> QuoteSource:
        key = normalize_name(name)
        if key not in self.hosts and key in self.players:
            return "player"
        title = normalize_name(re.sub(r"^(?:the|my|our) ", "", name, flags=re.IGNORECASE))
        return "host" if key in self.hosts or title in map(normalize_name, _TITLES) else "stranger"


@dataclass(frozen=True, slots=True)
class AttributedQuote:
    source: QuoteSource
    body: Body
    typed_attribution: str = ""  # an attribution typed at the start of the quote

    @property
    def text(self) -> str:
        return _TRIM_MARKERS.sub(" ", self.body.text.removeprefix(self.typed_attribution))

    @property
    def full_text(self) -> str:
        return self.body.full_text.removeprefix(self.typed_attribution)


@lru_cache(maxsize=4096)
def normalize_name(name: str) -> bytes:
    return b"".join(normalize_words(name))


def build_known_names(hosts: Iterable[str], players: Iterable[str]) -> KnownNames:
    return KnownNames(frozenset(map(normalize_name, hosts)) - {b""}, frozenset(map(normalize_name, players)))


def list_attributed_quotes(body: Body, known_names: KnownNames) -> list[AttributedQuote]:
    """Return the top-level quotes of `body`, each with its claimed source."""
    if not body.outer_quotes:
        return []
    preceding_texts = "".join(["\0" if style == QUOTE else text for text, style in body.runs]).split("\0")
    quotes = []
    for quote, preceding_text in zip(body.outer_quotes, preceding_texts, strict=False):
        source, typed = known_names.classify_name(quote.author) if quote.author else "nobody", ""
        if not quote.author:
            match_above = _TYPED_ATTRIBUTION.fullmatch(preceding_text.strip().rpartition("\n")[2].strip())
            if (match_inside := _TYPED_ATTRIBUTION.match(quote.text)) and known_names.classify_name(
                match_inside[1]
            ) != "stranger":
                source, typed = known_names.classify_name(match_inside[1]), match_inside[0]
            elif match_above and known_names.classify_name(match_above[1]) != "stranger":
                source = known_names.classify_name(match_above[1])
        quotes.append(AttributedQuote("post" if quote.post and source != "host" else source, quote.body, typed))
    return quotes
