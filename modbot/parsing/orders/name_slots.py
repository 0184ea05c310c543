"""The grammar's slots, which match tokens that are not fixed words: players' names and night numbers."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from modbot.parsing.names import NameMatch
from modbot.parsing.orders.lexicon import get_keywords
from modbot.parsing.orders.patterns import Captures, Parse, Slot
from modbot.parsing.orders.sender import NOT_A_SEAT, MessageSender
from modbot.parsing.orders.tokens import COLON, COMMA, QUOTATION, Token

MAX_NAME_TOKENS = 8
MAX_INEXACT_TOKENS = 3
MAX_NAME_CHARACTERS = 80
NO_MATCH: NameMatch[int] = NameMatch("none")
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Function words that the grammar lacks. Like its keywords, they are never read as a nickname.
_STOP_WORDS = frozenset({
    "was", "were", "been", "has", "had", "if", "or", "unless", "when", "who", "what", "how", "why", "than", "they",
    "your", "its", "some", "any", "later", "next", "last", "tomorrow", "maybe", "though", "yet", "because", "since",
    "someone", "somebody", "whoever", "town", "scum", "mafia",
})  # fmt: skip


def is_certain(match: NameMatch[int]) -> bool:
    return match.certainty in ("exact", "sure")


def has_unknown_name(captures: Captures) -> bool:
    return any(isinstance(value, tuple) and value[0] is NO_MATCH for _, value in captures)


class SentenceSlots:
    def __init__(self, sender: MessageSender, text: str, tokens: Sequence[Token]) -> None:
        self._sender, self._text, self._tokens = sender, text, tokens
        self.list_names = cache(self._list_names)

    def build_slots(self) -> dict[str, Slot]:
        seat = self._sender.seat
        allies = (
            [other for other in seat.known_roles if self._sender.state.seats[other].card.team == seat.card.team]
            if seat
            else []
        )
        return {
            "name": self._build_name_slot("target", lambda match: True),
            "performer_name": self._build_name_slot("performer", lambda match: True),
            "old_name": self._build_name_slot("old", is_certain),
            "ally": self._build_name_slot("performer", lambda match: is_certain(match) and match.key in allies),
            "ally_name": self._build_name_slot("teammate", lambda match: is_certain(match) and match.key in allies),
            "own_name": self._match_own_name,
            "night": self._match_night,
            "number": lambda index: [(index + 1, ())] * bool(re.fullmatch(r"\d\d?|[a-c]", self._get_word(index))),
            "unknown_word": lambda index: [(index + 1, ())] * self._is_unknown_word(index),
        }

    def _build_name_slot(self, key: str, is_accepted: Callable[[NameMatch[int]], bool]) -> Slot:
        # The end index makes two mentions of one player distinct captures.
        return lambda index: [
            (end, ((key, (match, end)),)) for end, match in self.list_names(index) if is_accepted(match)
        ]

    def _get_word(self, index: int) -> str:
        return self._tokens[index].word if index < len(self._tokens) else ""

    def _is_unknown_word(self, index: int) -> bool:
        word = self._get_word(index)
        return bool(word) and word not in get_keywords() and word not in _STOP_WORDS

    def _list_names(self, index: int) -> list[tuple[int, NameMatch[int]]]:
        """Return (end index, match) for each span from `index` that is a name or could be a mistyped one."""
        names: list[tuple[int, NameMatch[int]]] = []
        is_inexact_allowed = True
        for end in range(index + 1, min(index + MAX_NAME_TOKENS, len(self._tokens)) + 1):
            first, last = self._tokens[index], self._tokens[end - 1]
            if last.word in (COMMA, COLON) or last.end - first.start > MAX_NAME_CHARACTERS:
                break
            typed = self._text[first.start : last.end]
            typed = typed[1:-1] if end == index + 1 and first.word == QUOTATION else typed
            is_inexact_allowed &= end - index <= MAX_INEXACT_TOKENS and self._is_unknown_word(end - 1)
            if keys := self._sender.players.find_exact(typed):
                match = NameMatch[int]("exact" if len(keys) == 1 else "several", keys)
            elif is_inexact_allowed:
                match = self._match_inexact(typed)
            else:
                continue
            names.append((end, NO_MATCH if match.candidates[:1] == (NOT_A_SEAT,) else match))
        return names

    def _match_inexact(self, typed: str) -> NameMatch[int]:
        """Each word of `typed` must resemble the same player, so that a name never absorbs a neighbouring word."""
        players, words = self._sender.players, typed.split()
        common = set.intersection(*(set(players.match(word).candidates) for word in words)) if words else set()
        match = players.match(typed) if common else NO_MATCH
        return match if match.bare and common.intersection(match.candidates[:1]) else NO_MATCH

    def _match_own_name(self, index: int) -> Iterator[Parse]:
        seat = self._sender.seat
        for end, match in self.list_names(index):
            if seat and is_certain(match) and match.key == seat.id:
                yield end, ()

    def _match_night(self, index: int) -> Iterator[Parse]:
        """Match "n2", "night 2" or "day two". Capture `other_night` unless it is the phase that an order is for."""
        word, following = self._get_word(index), self._get_word(index + 1)
        following = str(_NUMBER_WORDS.index(following)) if following in _NUMBER_WORDS else following
        for end, label in [(index + 1, word), (index + 2, f"{word} {following}")]:
            if match := re.fullmatch(r"(?:(n|night)|d|day) ?(\d{1,3})", label):
                expected = self._sender.coming_night if match[1] else self._sender.state.number
                yield end, () if int(match[2]) == expected else (("other_night", ""),)
