"""Finds the spans that a text shares with stored passages, tolerating changed words and spacing.

Changing 3 words of 15 alters at most 9 of their 13 word trigrams, so trigram hashes are the index keys. A passage that
shares several keys with a text, at about the same offset, is then aligned with it word by word.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise
from operator import itemgetter
from zlib import crc32

from rapidfuzz.distance import LCSseq

from modbot.audit.normalization import NormalizedWords

KeyHit = tuple[int, int, int]  # passage id, key index in the passage, key index in the text

MIN_KEYS = 3
MAX_DRIFT = 4  # inserted or deleted words between two keys of one span
MAX_GAP = 8  # changed words between two runs of one span
MARGIN = 9  # three changes can alter every key in this many words at either end of a span
MAX_WINDOW = 1000  # words; alignment is quadratic in the worst case
MAX_EDGE_GAP = 3
LONG_OVERLAP_WORDS = 12  # unchanged words; in a shorter overlap, the word at either end may match by chance
MAX_REPEATS = 3
MAX_CANDIDATES = 100
MAX_DUPLICATES = 25  # candidates kept per key set, since one template produces many similar messages
MAX_UNSPACED = 3

# Letter keys ignore spaces ("Y o u a r e", "Youare"). A text uses disjoint ones; a passage indexes overlapping ones.
_LETTERS = re.compile(rb"[et].{19}")
_ALL_LETTERS = re.compile(rb"(?=(%s))" % _LETTERS.pattern)


@dataclass(frozen=True, slots=True)
class AlignmentCandidate:
    """Word ranges in which a text and a passage may match. Both are None if only letter keys matched."""

    passage: int
    text_window: tuple[int, int] | None = None
    passage_window: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Overlap:
    runs: tuple[NormalizedWords, ...]  # the unchanged words
    gaps: tuple[int, ...]  # changed word count between consecutive runs
    start: int  # word index in the text
    end: int
    score: int  # unchanged word count minus the sum of `gaps`
    skipped: int  # word index of the overlap in the passage

    @property
    def size(self) -> int:
        return sum(map(len, self.runs))


def compute_text_keys(words: NormalizedWords) -> list[int | None]:
    return _mask_repeated_keys([*_iter_word_keys(words), *map(crc32, _LETTERS.findall(b"".join(words)))])


def compute_passage_keys(words: NormalizedWords) -> list[int | None]:
    return _mask_repeated_keys([*_iter_word_keys(words), *map(crc32, _ALL_LETTERS.findall(b"".join(words)))])


def _mask_repeated_keys(keys: list[int | None]) -> list[int | None]:
    """Replace a key with None after MAX_REPEATS occurrences, since repetitive texts would give quadratic hits."""
    if len(keys) > 200:
        key_counts: dict[int | None, int] = defaultdict(int)
        for index, key in enumerate(keys):
            key_counts[key] += 1
            if key_counts[key] > MAX_REPEATS:
                keys[index] = None
    return keys


def _iter_word_keys(words: NormalizedWords) -> Iterator[int]:
    return map(crc32, map(b" ".join, zip(words, words[1:], words[2:], strict=False)))


def find_candidates(words: NormalizedWords, hits: Sequence[KeyHit]) -> list[AlignmentCandidate]:
    """Group `hits` into alignment candidates, ordered by descending key count."""
    word_keys = len(words) - 2
    counts = Counter(map(itemgetter(0), hits))
    positions = defaultdict(list)
    for passage, passage_index, text_index in [
        hit for hit in hits if counts[hit[0]] >= MIN_KEYS and hit[2] < word_keys
    ]:
        positions[passage].append((text_index - passage_index, text_index))
    duplicates = defaultdict(list)
    for passage in sorted(positions):
        for group in _group_by_offset(positions[passage]):
            text_indexes, passage_indexes = (
                [text_index for _, text_index in group],
                [text_index - offset for offset, text_index in group],
            )
            duplicates[frozenset(text_indexes)].append(
                AlignmentCandidate(passage, _compute_window(text_indexes), _compute_window(passage_indexes))
            )
    candidates = [
        candidate
        for keys in sorted(duplicates, key=len, reverse=True)
        for candidate in duplicates[keys][:MAX_DUPLICATES]
    ]
    # With unchanged spacing, word keys outnumber letter keys, so a majority of letter keys implies respacing.
    letters = Counter([passage for passage, _, text_index in hits if text_index >= word_keys])
    unspaced = [AlignmentCandidate(passage) for passage in sorted(letters) if 2 * letters[passage] > counts[passage]]
    return (
        candidates[:MAX_CANDIDATES] + sorted(unspaced, key=lambda candidate: -letters[candidate.passage])[:MAX_UNSPACED]
    )


def _group_by_offset(positions: Iterable[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    groups: list[list[tuple[int, int]]] = []
    for position in sorted(positions):
        if not groups or position[0] - groups[-1][-1][0] > MAX_DRIFT:
            groups.append([])
        groups[-1].append(position)
    return [group for group in groups if len(group) >= MIN_KEYS]


def _compute_window(indexes: Sequence[int]) -> tuple[int, int]:
    return max(0, min(indexes) - MARGIN), max(indexes) + 3 + MARGIN


def align_candidate(
    candidate: AlignmentCandidate, words: NormalizedWords, passage: NormalizedWords, min_score: int
) -> list[Overlap]:
    """Return the overlaps within `candidate` that score at least `min_score`."""
    if candidate.text_window and candidate.passage_window:
        return _find_overlaps(
            words[slice(*candidate.text_window)],
            passage[slice(*candidate.passage_window)],
            candidate.text_window[0],
            candidate.passage_window[0],
            min_score,
        )
    overlaps = _find_overlaps(_restore_spacing(words, passage), passage, 0, 0, min_score)
    return [replace(overlap, start=0, end=len(words)) for overlap in overlaps]


def _find_overlaps(
    words: NormalizedWords, passage: NormalizedWords, offset: int, skipped: int, min_score: int
) -> list[Overlap]:
    if LCSseq.similarity(words, passage) < min_score:
        return []
    blocks = SequenceMatcher(None, words[:MAX_WINDOW], passage[:MAX_WINDOW]).get_matching_blocks()[:-1]
    sizes = [block.size for block in blocks]
    gaps = [max(after.a - before.a, after.b - before.b) - before.size for before, after in pairwise(blocks)]
    overlaps = []
    for score, first, last in _find_scoring_spans(sizes, gaps, min_score):
        # Extend a long overlap by one nearby run at each end, which may be its only difference from a public text.
        extended = (
            first - (first > 0 and gaps[first - 1] <= MAX_EDGE_GAP),
            last + (last < len(gaps) and gaps[last] <= MAX_EDGE_GAP),
        )
        start, end = extended if sum(sizes[extended[0] : extended[1] + 1]) >= LONG_OVERLAP_WORDS else (first, last)
        runs = tuple(words[block.a : block.a + block.size] for block in blocks[start : end + 1])
        bounds = offset + blocks[start].a, offset + blocks[end].a + sizes[end]
        overlaps.append(Overlap(runs, tuple(gaps[start:end]), *bounds, score, skipped + blocks[start].b))
    return overlaps


def _find_scoring_spans(sizes: Sequence[int], gaps: Sequence[int], min_score: int) -> list[tuple[int, int, int]]:
    """Return (score, first run index, last run index) for each span that scores at least `min_score`."""
    spans: list[tuple[int, int, int]] = []
    score = 0
    for run, (gap, size) in enumerate(zip([MAX_GAP + 1, *gaps], sizes, strict=False)):
        if gap > min(score, MAX_GAP):
            spans.append((0, run, run))
            score = gap
        score += size - gap
        spans[-1] = max(spans[-1], (score, spans[-1][1], run))
    return [span for span in spans if span[0] >= min_score]


def _restore_spacing(words: NormalizedWords, passage: NormalizedWords) -> NormalizedWords:
    """Re-split the letters of `words` at the word boundaries of `passage`."""
    pairs = {first + second: (first, second) for first, second in pairwise(passage)}
    vocabulary = sorted({*pairs, *(word for word in passage if len(word) > 2)}, key=len, reverse=True)
    pieces = re.split(b"(%s)" % b"|".join(vocabulary), b"".join(words))  # normalized words need no escaping
    return [word for piece in pieces if piece for word in pairs.get(piece, (piece,))]
