"""Detects real and forged quotes of private messages.

Checks that use only public information run first, so that real and forged quotes produce the same flag. A violation
that is detected only by matching a real private message is marked as a spoiler.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from modbot.audit.archive import PUBLIC_KINDS, Archive, PassageKind, PassageMatch, find_matches, is_posted, is_public
from modbot.audit.normalization import NormalizedWords, extract_excerpt, normalize_words
from modbot.audit.quote_attribution import AttributedQuote, KnownNames, list_attributed_quotes
from modbot.audit.violations import ConductRule, Violation
from modbot.parsing.body import Body

# Minimum overlap scores. Fifteen words with three changed score 9.
MIN_QUOTE_SCORE = 6
MIN_HOST_SCORE = 8
MIN_PLAYER_SCORE = 9  # higher, since players use the same phrases by chance
MIN_ROLE_COVERAGE = 0.75  # fraction of a sample role PM that must match
MIN_UNATTRIBUTED_WORDS = 5  # shorter quote blocks are commonly used for emphasis
CONTEXT_WORDS = 40  # words of the real message that are shown on either side
MAX_QUOTES = 100  # a post with more quotes is checked as plain text


class _TextSegment(NamedTuple):
    """The unquoted text of a post, or the text of one quote."""

    text: str
    words: NormalizedWords
    matches: Sequence[PassageMatch]
    quote: AttributedQuote | None
    outermost: AttributedQuote | None  # the top-level quote that contains `quote`, if it is nested


@dataclass(slots=True)
class QuoteChecker:
    archive: Archive
    author: str
    any_private: bool  # players' messages may not be quoted either
    people: KnownNames
    recipients: frozenset[str] = frozenset()  # account ids of the recipients of a PM, who may quote each other
    _source_match_cache: dict[tuple[AttributedQuote, int | None], bool] = field(default_factory=dict)

    def check_body(self, body: Body) -> Violation | None:
        if not body.outer_quotes:
            return self.check_text(body.text)
        if len(body.quotes) > MAX_QUOTES:
            return self.check_text(body.full_text)
        return self._check_segments([self._build_segment(body.text), *self._iter_quoted_segments(body, None)])

    def check_text(self, text: str) -> Violation | None:
        segment = self._build_segment(text)
        return self._check_segments([segment]) if segment.matches else None

    def _build_segment(
        self, text: str, quote: AttributedQuote | None = None, outermost: AttributedQuote | None = None
    ) -> _TextSegment:
        words = normalize_words(text)
        matches = find_matches(self.archive, words, MIN_QUOTE_SCORE if quote else MIN_HOST_SCORE)
        return _TextSegment(text, words, matches, quote, outermost)

    def _iter_quoted_segments(self, body: Body, outermost: AttributedQuote | None) -> Iterator[_TextSegment]:
        for quote in list_attributed_quotes(body, self.people):
            yield self._build_segment(quote.text, quote, outermost)
            yield from self._iter_quoted_segments(quote.body, outermost or quote)

    def _check_segments(self, segments: Sequence[_TextSegment]) -> Violation | None:
        match_violation = next(filter(None, map(self._check_private_match, segments)), None)
        for check in (self._check_role_card, self._check_host_attribution, self._check_unposted_quote):
            if violation := next(filter(None, map(check, segments)), None):
                return replace(violation, secret=match_violation.secret) if match_violation else violation
        return match_violation

    def _check_private_match(self, segment: _TextSegment) -> Violation | None:
        exempt_matches: list[PassageMatch] = []
        for match in segment.matches:
            kind = match.passage.kind
            if kind is PassageKind.ROLE or (
                kind is PassageKind.TALK and not self._is_banned_chat_quote(match, segment)
            ):
                continue
            if any(exempt_match.contains_match(match) for exempt_match in exempt_matches) or is_public(
                self.archive, match.overlap
            ):
                exempt_matches.append(match)
                continue
            rule = ConductRule.QUOTED_PRIVATE if kind is PassageKind.TALK else ConductRule.QUOTED_HOST
            start = match.overlap.skipped
            source = extract_excerpt(
                match.passage.text, max(0, start - CONTEXT_WORDS), start + match.overlap.size + CONTEXT_WORDS
            )
            return Violation(rule, _get_evidence(segment, match), secret=source, spoiler=True, urgent=True)
        return None

    def _is_banned_chat_quote(self, match: PassageMatch, segment: _TextSegment) -> bool:
        author = match.passage.author
        if author in self.recipients or (self.recipients and author == self.author):
            return False
        # Attribute the text to the earliest passage that contains it, which is checked as a separate match.
        if any(
            other.passage.id < match.passage.id and other.contains_match(match, slack=1) for other in segment.matches
        ):
            return False
        return bool(segment.quote) or (author != self.author and match.overlap.score >= MIN_PLAYER_SCORE)

    def _check_role_card(self, segment: _TextSegment) -> Violation | None:
        for match in segment.matches:
            card, overlap = match.passage, match.overlap
            if (
                card.kind is PassageKind.ROLE
                and overlap.skipped < 4
                and overlap.size >= MIN_ROLE_COVERAGE * len(card.words)
            ):
                # A few words added to the sample, such as an ally's name, make it a forgery.
                exempt_matches = self._matches_attributed_source(
                    segment.quote, max_missing=2
                ) or self._matches_attributed_source(segment.outermost, max_missing=2)
                return (
                    None
                    if exempt_matches
                    else Violation(ConductRule.QUOTED_HOST, _get_evidence(segment, match), urgent=True)
                )
        return None

    def _check_host_attribution(self, segment: _TextSegment) -> Violation | None:
        if segment.quote and segment.quote.source == "host":
            return self._check_quote_is_posted(
                ConductRule.QUOTED_HOST, segment, [PassageKind.HOST_POST], len(segment.words) // 10
            )
        return None

    def _check_unposted_quote(self, segment: _TextSegment) -> Violation | None:
        source = segment.quote.source if segment.quote and self.any_private and not self.recipients else None
        if source == "player" or (source == "nobody" and len(segment.words) >= MIN_UNATTRIBUTED_WORDS):
            return self._check_quote_is_posted(
                ConductRule.QUOTED_PRIVATE, segment, PUBLIC_KINDS, len(segment.words) // 2
            )
        return None

    def _check_quote_is_posted(
        self, rule: ConductRule, segment: _TextSegment, kinds: Sequence[PassageKind], max_missing: int
    ) -> Violation | None:
        if is_posted(self.archive, segment.words, kinds, max_missing) or self._matches_attributed_source(
            segment.outermost
        ):
            return None
        return Violation(rule, segment.text, urgent=True)

    def _matches_attributed_source(self, quote: AttributedQuote | None, max_missing: int | None = None) -> bool:
        """Return whether `quote` matches a public post by its claimed source, which exempts the quote's content."""
        if quote is None or quote.source == "nobody":
            return False
        if (quote, max_missing) not in self._source_match_cache:
            kinds = {"host": (PassageKind.HOST_POST,), "post": PUBLIC_KINDS}.get(quote.source, (PassageKind.POST,))
            words = normalize_words(quote.full_text)
            self._source_match_cache[quote, max_missing] = is_posted(
                self.archive, words, kinds, max_missing or len(words) // 10
            )
        return self._source_match_cache[quote, max_missing]


def _get_evidence(segment: _TextSegment, match: PassageMatch) -> str:
    return segment.text if segment.quote else extract_excerpt(segment.text, match.overlap.start, match.overlap.end)
