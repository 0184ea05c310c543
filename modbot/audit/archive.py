"""Queries on one game's archive of public posts and private messages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice, pairwise
from typing import Protocol

from modbot.audit import matching
from modbot.audit.matching import KeyHit, Overlap
from modbot.audit.normalization import NormalizedWords, join_phrase

PROBE_WORD_COUNT = 4  # length of the phrase used to look up the source of a trimmed quote
MAX_POSTS = 20  # maximum number of posts compared per lookup


class PassageKind(IntEnum):
    POST = 0
    HOST_POST = 1  # a post by the bot or a host
    TALK = 2  # a player's private message
    HOST_MESSAGE = 3
    ROLE = 4  # the part of a role PM that the opening post shows as a sample


PUBLIC_KINDS = (PassageKind.POST, PassageKind.HOST_POST)


@dataclass(frozen=True, slots=True)
class Passage:
    id: int  # increases in chronological order
    kind: PassageKind
    author: str  # account id
    words: NormalizedWords
    text: str


class Archive(Protocol):
    def find_hits(self, keys: Sequence[int | None]) -> Sequence[KeyHit]:
        """Return every occurrence of `keys` in private passages."""

    def get_passages(self, ids: Sequence[int]) -> Mapping[int, Passage]: ...

    def iter_posts(self, kinds: Sequence[PassageKind], runs: Sequence[NormalizedWords]) -> Iterator[bytes]:
        """Yield the posts of `kinds` that contain every phrase in `runs`, newest first."""


@dataclass(frozen=True, slots=True)
class PassageMatch:
    overlap: Overlap
    passage: Passage

    def contains_match(self, other: PassageMatch, slack: int = 0) -> bool:
        return self.overlap.start - slack <= other.overlap.start and other.overlap.end <= self.overlap.end + slack


def find_matches(archive: Archive, words: NormalizedWords, min_score: int) -> list[PassageMatch]:
    """Return the overlaps of `words` with private passages that score at least `min_score`, best first."""
    hits = (
        archive.find_hits(matching.compute_text_keys(words))
        if len(words) >= min_score or sum(map(len, words)) > 40
        else ()
    )
    if not hits or not (candidates := matching.find_candidates(words, hits)):
        return []
    passages = archive.get_passages([candidate.passage for candidate in candidates])
    matches = [
        PassageMatch(overlap, passages[candidate.passage])
        for candidate in candidates
        for overlap in matching.align_candidate(candidate, words, passages[candidate.passage].words, min_score)
    ]
    return sorted(matches, key=lambda match: -match.overlap.score)


def is_public(archive: Archive, overlap: Overlap) -> bool:
    """Return whether one public post contains the runs of `overlap`, in order and within its gaps."""
    runs = list(overlap.runs)
    if overlap.size < matching.LONG_OVERLAP_WORDS:
        runs[0] = runs[0][1:]
        runs[-1] = runs[-1][:-1]
    # Atomic groups prevent exponential backtracking on repetitive posts. Normalized words need no escaping.
    steps = [
        rb"(?>(?:\S+ ){0,%d}?%s)" % (gap, join_phrase(run)[1:])
        for gap, run in zip([0, *overlap.gaps], runs, strict=True)
        if run
    ]
    posts = islice(archive.iter_posts(PUBLIC_KINDS, [run for run in runs if run]), MAX_POSTS)
    return any(re.search(b" " + b"".join(steps), post) for post in posts)


def is_posted(archive: Archive, words: NormalizedWords, kinds: Sequence[PassageKind], max_missing: int) -> bool:
    """Return whether one post contains all but `max_missing` of `words`, which allows for a trimmed quote."""
    if not words or any(archive.iter_posts(kinds, [words])):
        return True
    last = len(words) - PROBE_WORD_COUNT
    for start in {0, last // 4, last // 2, last * 3 // 4, last} if last > 0 else ():
        for post in islice(archive.iter_posts(kinds, [words[start : start + PROBE_WORD_COUNT]]), MAX_POSTS):
            pairs = set(pairwise(post.split()))
            is_pair_posted = [False, *(pair in pairs for pair in pairwise(words)), False]
            if sum(map(any, pairwise(is_pair_posted))) >= len(words) - max_missing:
                return True
    return False
