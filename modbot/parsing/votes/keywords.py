"""Finds command keywords and their typos in text, and prefilters HTML that cannot contain one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from string import ascii_lowercase
from typing import NamedTuple

WORD = re.compile(r"[^\W\d_]+")
_MAX_CACHED_LENGTH = 50
_PHRASE_SEPARATOR = re.compile(r"[\s_'’-]*")


class Keyword(NamedTuple):
    start: int
    end: int
    kind: str
    is_misspelt: bool
    is_primary: bool  # the first word of its kind, or a typo of it


class KeywordIndex:
    def __init__(self, words: Mapping[str, Sequence[str]], main_kinds: Collection[str]) -> None:
        """`words` maps each kind to its phrases, primary first. Only `main_kinds` have typos and plain forms."""
        entries = [
            (phrase, kind, rank == 0)
            for kind, kind_words in words.items()
            for rank, word in reversed(list(enumerate(kind_words)))
            if (phrase := tuple(WORD.findall(word.lower())))
        ]
        self._phrases: dict[tuple[str, ...], tuple[str, bool, bool]] = {
            (typo,): (kind, True, is_primary)
            for phrase, kind, is_primary in entries
            if len(phrase) == 1 and kind in main_kinds
            for typo in _generate_typos(phrase[0])
        }
        for phrase, kind, is_primary in entries:
            self._phrases[phrase] = self._phrases["".join(phrase),] = (kind, False, is_primary)
        self._max_phrase_length = max(map(len, self._phrases), default=1)
        self._first_words = frozenset(phrase[0] for phrase in self._phrases)
        self._prefilter_words = frozenset(max(phrase, key=len) for phrase in self._phrases)
        main_words = {phrase[0] for phrase, kind, _ in entries if len(phrase) == 1 and kind in main_kinds}
        primary_words = {word.lower().strip("#/") for kind in main_kinds for word in words.get(kind, ())[:1]}
        stems = [word for word in primary_words if not any(map(word[1:].endswith, primary_words))]
        self._plain_patterns = [(stem, _compile_plain_pattern(re.escape(stem))) for stem in stems]
        any_main_word = "|".join(sorted(main_words, key=lambda word: (-len(word), word))) or "(?!)"
        self._search_main_word = re.compile(any_main_word).search
        self._find_cached = lru_cache(maxsize=1024)(lambda text: tuple(self._iter_keywords(text)))
        self._garbled_initials = frozenset(next(iter(words.values()))[0][:2].lower())
        # Adjacent bold elements may have no space between them: "VoteAda", "Unvote: AdaVote: Brin".
        joined = rf"(?i:{any_main_word})(?=[A-Z][a-z])|[A-Z]?[a-z]++(?=(?i:{any_main_word}):)"
        self._split_words = re.compile(f"({joined}|{WORD.pattern})").split

    def has_bold_keyword(self, texts: list[str]) -> bool:
        """Return whether the lower-case HTML fragments `texts` could contain a keyword, even a garbled one."""
        for text in texts:
            if text.lstrip()[:1] in self._garbled_initials or "&#" in text or not text[:4].isascii():
                return True
        if self._search_main_word("".join(texts)):
            return True
        return not self._prefilter_words.isdisjoint(WORD.findall(" ".join(texts)))

    def has_plain_command(self, lower_text: str) -> bool:
        """Return whether lower-case text or HTML could contain a command whose bold is missing."""
        for stem, pattern in self._plain_patterns:
            if (start := lower_text.find(stem)) >= 0 and pattern.search(lower_text, start):
                return True
        return False

    def find_keywords(self, text: str) -> tuple[Keyword, ...]:
        """Return the keywords at each word of `text`, longest first. They may overlap."""
        return self._find_cached(text) if len(text) < _MAX_CACHED_LENGTH else tuple(self._iter_keywords(text))

    def _iter_keywords(self, text: str) -> Iterator[Keyword]:
        pieces = self._split_words(text)
        words = [word.lower() for word in pieces[1::2]]
        if self._first_words.isdisjoint(words):
            return
        offsets = list(accumulate(map(len, pieces)))
        for index, word in enumerate(words):
            if word in self._first_words:
                for end in range(min(index + self._max_phrase_length, len(words)), index, -1):
                    entry = self._phrases.get(tuple(words[index:end]))
                    if entry and _PHRASE_SEPARATOR.fullmatch("".join(pieces[2 * index + 2 : 2 * end : 2])):
                        yield Keyword(offsets[2 * index], offsets[2 * end - 1], *entry)


def _compile_plain_pattern(word: str) -> re.Pattern[str]:
    """Match `word` before a colon or a tag, or at the start of a short line. The literal prefix keeps this fast."""
    openings = ["^", "^ ", r"[>\n#/\]*]", r"[>\n] ", f"{word}, "]
    at_line_start = "|".join(f"(?<={opening}{prefix}{word})" for opening in openings for prefix in ("", "un"))
    not_mid_sentence = f"(?<![a-z] {word})"  # rejects the most common case in one step
    return re.compile(
        rf"{word}\b(?: ?[:=\]\[]|{not_mid_sentence}(?:{at_line_start})(?:[.,!]|[^<\n]{{0,40}}(?:[<\n]|$))| (?:<|$))"
    )


def _generate_typos(word: str) -> set[str]:
    """Swap, drop, double or replace one letter. Replacing the first or last letter usually gives another word."""
    if len(word) < 4:
        return set()
    splits = [(word[:index], word[index], word[index + 1 :]) for index in range(len(word))]
    return (
        {before + after[0] + letter + after[1:] for before, letter, after in splits[:-1]}
        | {before + after for before, _, after in splits[1:]}
        | {before + letter * 2 + after for before, letter, after in splits}
        | {before + other + after for before, _, after in splits[1:-1] for other in ascii_lowercase}
    ) - {word}
