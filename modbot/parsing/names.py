"""Matches typed text against a set of names."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA, LCSseq

from modbot.parsing.name_similarity import EXACT, LOOSE, SURE, WEAK, fold_name, score_similarity

Certainty = Literal["exact", "sure", "loose", "several", "none"]

MAX_TYPED = 120  # characters; the rest of the text is ignored
_MIN_MARGIN = 12  # by which the best score must exceed the second best
_MAX_CACHED_MATCHES = 1000
_NAME_END = re.compile(
    r"[,;:!?(\[]|(?<!\b[dm]r)(?<!\b[a-z])\.(?:\s|\.|$)|\s[-–—]+\s"
    r"|\s(?:for|because|cause|since|as|until|but|so|again|who|which|l\s?-\s?\d)\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s/&+]+?(?=-\w{3})|[^\s/&+]+")
_POSSESSIVE = re.compile(r"['’]s$|(?<=[A-Z]{2})s$")
_PARENTHETICAL = re.compile(r"[^(:]*[(:]([^)]+)")
_NEGATION = re.compile(r"\b(?:not|anyone|anybody|everyone|except|never|whoever|if|unless)\b", re.IGNORECASE)


class NameScore(NamedTuple):
    similarity: int
    name: str  # the key's best-scoring name


@dataclass(frozen=True, slots=True)
class NameMatch[Key: Hashable]:
    """exact: a name or alias. sure: a usual short form or typo. loose: only one name is similar."""

    certainty: Certainty
    candidates: tuple[Key, ...] = ()  # best first; for "none", the keys with a weak similarity
    bare: bool = True  # False if the name was found among other words, as in "Ada with me"
    scores: Mapping[Key, NameScore] = field(default=frozendict(), compare=False)  # of every similar key

    @property
    def key(self) -> Key | None:
        return None if self.certainty in ("several", "none") else self.candidates[0]


class NameMatcher[Key: Hashable]:
    def __init__(self, names: Mapping[Key, Iterable[str]]) -> None:
        """`names` maps each key to all its names. Include the dead, so that their names never match another key."""
        self._names = [(name, key) for key, key_names in names.items() for name in key_names]
        self._by_folded_name: dict[str, list[tuple[str, Key]]] = {}
        for name, key in self._names:
            self._by_folded_name.setdefault(fold_name(name), []).append((name, key))
        self._folded_lines = "\n".join(["", *self._by_folded_name, ""])
        self._matches: dict[str, NameMatch[Key]] = {}

    def find_exact(self, typed: str) -> tuple[Key, ...]:
        """Return the keys that have the name `typed`, ignoring case, spacing and accents unless they break a tie."""
        entries = self._by_folded_name.get(fold_name(typed))
        if not entries:
            return ()
        if len(entries) == 1:
            return (entries[0][1],)
        spellings = (_fold_case(typed), _fold_case(typed).strip("@.!"))
        entries = (
            [entry for entry in entries if entry[0] == typed.strip()]
            or [entry for entry in entries if _fold_case(entry[0]) == spellings[0]]
            or [entry for entry in entries if _fold_case(entry[0]) == spellings[1]]
            or entries
        )
        return tuple(dict.fromkeys([key for _, key in entries]))

    def is_name(self, text: str) -> bool:
        """Return whether `text` is an exact or sure name and nothing else."""
        return len(text.split()) < 4 and (match := self.match(text)).bare and match.certainty in ("exact", "sure")

    def is_misspelt_name(self, text: str) -> bool:
        """Return whether `text` is a whole name with at most one typo, ignoring case, spacing and accents."""
        return any(OSA.distance(fold_name(text), name) < 2 for name in self._by_folded_name)

    def match(self, typed: str) -> NameMatch[Key]:
        """`typed` may continue after the name, as in "Ada, for lurking"."""
        typed = typed[:MAX_TYPED].strip()
        if (match := self._matches.get(typed)) is None:
            if len(self._matches) > _MAX_CACHED_MATCHES:
                self._matches.clear()
            match = self._matches[typed] = self._compute_match(typed)
        return match

    def _compute_match(self, typed: str) -> NameMatch[Key]:
        if keys := self.find_exact(typed):
            return _build_exact_match(keys, typed)
        if typed.isalnum():
            return _choose_match(self._score_names(typed), True)
        typed = typed.removeprefix("/u/").removeprefix("u/")
        ends = [end.start() for end in _NAME_END.finditer(typed, 1)]
        for end in reversed([*ends, len(typed)]):  # longest first, because a name may contain a full stop or "for"
            if keys := self.find_exact(typed[:end]):
                listed_keys = self.find_exact(typed[end:]) if typed.startswith(",", end) else ()
                return _build_exact_match(tuple(dict.fromkeys(keys + listed_keys)), typed[:end])
        phrase, rest = (typed[: ends[0]], typed[ends[0] :]) if ends else (typed, "")
        scores = self._score_names(phrase)
        if rest and len(rest) < 25 and fold_name(phrase) != fold_name(typed):
            _merge_scores(scores, self._score_names(typed, SURE))
        phrase_similarity = _get_best_similarity(scores)
        if phrase_similarity < 86 and not phrase.isalnum():
            _merge_scores(scores, self._score_words(phrase), WEAK if _NEGATION.search(phrase) else SURE)
        if _get_best_similarity(scores) < SURE - 10 and (aside := _PARENTHETICAL.match(rest)):
            _merge_scores(scores, self._score_words(aside[1]), WEAK if _NEGATION.search(aside[1]) else LOOSE + 7)
        return _choose_match(scores, len(phrase.split()) < 2 or phrase_similarity >= _get_best_similarity(scores))

    def _score_words(self, phrase: str) -> dict[Key, NameScore]:
        """Find names among other words: "that rogue Ada", "Ada's replacement", "Ada or Brin"."""
        words = [_POSSESSIVE.sub("", word) for word in _WORD.findall(phrase)][:8]
        scores: dict[Key, NameScore] = {}
        start = 0
        while start < len(words):
            runs = ((end, self.find_exact(" ".join(words[start:end]))) for end in range(len(words), start, -1))
            end, keys = next((run for run in runs if run[1]), (start + 1, ()))
            if keys:
                score = NameScore(SURE if start == 0 else SURE - 2, " ".join(words[start:end]))
                _merge_scores(scores, dict.fromkeys(keys, score))
            elif len(words) <= 5 or start == 0:
                _merge_scores(scores, self._score_names(words[start], SURE + 1), SURE - 11 if start == 0 else LOOSE + 2)
            start = end
        return scores

    def _score_names(self, typed: str, min_similarity: int = WEAK) -> dict[Key, NameScore]:
        folded, is_uppercase = fold_name(typed), 2 * sum(map(str.isupper, typed)) > len(typed)
        scores: dict[Key, NameScore] = {}
        names = self._names
        is_affix = f"\n{folded}" in self._folded_lines or f"{folded}\n" in self._folded_lines
        if len(folded) > 2 and is_affix:
            # Against so strong a match, only a name that has nearly all the typed letters can compete.
            names = [
                entry
                for name, entries in self._by_folded_name.items()
                if LCSseq.similarity(folded, name) >= len(folded) - (len(folded) > 3)
                for entry in entries
            ]
        for name, key in names:
            similarity = score_similarity(folded, name, is_uppercase)
            if similarity >= min_similarity and (key not in scores or similarity > scores[key].similarity):
                scores[key] = NameScore(similarity, name)
        return scores


@lru_cache(maxsize=16)
def get_name_matcher[Key: Hashable](names: tuple[tuple[Key, tuple[str, ...]], ...]) -> NameMatcher[Key]:
    """Return a shared matcher, whose cache serves every day and post of a game. `names` pairs keys with names."""
    return NameMatcher(dict(names))


def _fold_case(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip()).casefold()


def _get_best_similarity[Key: Hashable](scores: Mapping[Key, NameScore]) -> int:
    return max(scores.values()).similarity if scores else 0


def _merge_scores[Key: Hashable](
    scores: dict[Key, NameScore], others: Mapping[Key, NameScore], max_similarity: int = EXACT
) -> None:
    for key, (similarity, name) in others.items():
        score = NameScore(min(similarity, max_similarity), name)
        scores[key] = max(score, scores.get(key, score))


def _build_exact_match[Key: Hashable](keys: tuple[Key, ...], typed: str) -> NameMatch[Key]:
    return NameMatch("exact" if len(keys) == 1 else "several", keys, True, dict.fromkeys(keys, NameScore(EXACT, typed)))


def _choose_match[Key: Hashable](scores: dict[Key, NameScore], bare: bool) -> NameMatch[Key]:
    ranked = sorted(scores, key=lambda key: -scores[key].similarity)
    best = _get_best_similarity(scores)
    if best < LOOSE:
        return NameMatch("none", tuple(ranked), bare, scores)
    close = tuple(key for key in ranked if best - scores[key].similarity < _MIN_MARGIN)
    if len(close) > 1:
        return NameMatch("several", close, bare, scores)
    is_sure = best >= SURE or (best >= SURE - 10 and len(ranked) == 1)
    return NameMatch("sure" if is_sure else "loose", close, bare, scores)
