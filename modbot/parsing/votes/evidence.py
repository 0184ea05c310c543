"""Resolves a typed name to a seat, by its similarity to each name and by evidence from the post and the thread."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Literal, NamedTuple

from modbot.parsing.body import parse_body
from modbot.parsing.name_similarity import EXACT, LOOSE, WEAK, fold_name
from modbot.parsing.names import NameMatch, NameMatcher, NameScore, get_name_matcher
from modbot.parsing.styles import StyleResolver
from modbot.parsing.votes.memory import ThreadMemory, build_excerpt

# Points that each feature adds to a candidate's similarity.
FEATURE_WEIGHTS = frozendict(
    nickname=20,  # an earlier vote or unvote used this text for the candidate
    quoted=14,  # the post quotes the candidate
    mentioned=14,  # the post names the candidate elsewhere, unambiguously
    wagon=8,  # another player is voting for the candidate
    large_wagon=6,  # two or more are
    discussed=5,  # a recent post by another player names or quotes the candidate
    much_discussed=5,  # three or more do
    in_use=8,  # recent posts use the typed text, so it is someone's name
    other_initial=-6,  # the typed text and the name start with different letters
    short_form=4,  # it has their initial and at most four letters, which few unrelated names do
    poster=4,  # the candidate has posted
    recent_poster=2,
    inactive_holder=-14,  # the name belongs to a holder of the seat who is not the one posting
    own_seat=-12,
)
_DIRECT_FEATURES = frozenset(["nickname", "quoted", "mentioned"])  # only these can confirm a hammer
_NO_MATCH: NameMatch[bool] = NameMatch("none")
_MIN_SCORE = 68
_MIN_MARGIN = 9  # over the second-best score; more than any one indirect feature gives
_SELF_REFERENCES = frozenset(["me", "myself", "self"])
_PRONOUNS = frozenset(["you", "this", "thisguy", "thisone", "thatguy", "him", "her", "them", "^", "^^", "^^^"])
_NICKNAME_WITH_GLOSS = re.compile(r"\w+(?= ?\()")  # "Sparkles (Ada)"
_WORD = re.compile(r"[^\W_]+")
_MIN_PREFIX_LENGTH = 4

type NameConfidence = Literal[
    "exact", "sure", "confirmed", "loose", "context", "several", "unknown", "dead", "no_target"
]


class ResolvedName[Key: Hashable](NamedTuple):
    confidence: NameConfidence
    candidates: tuple[Key, ...]  # best first


class VoteContext[Key: Hashable](NamedTuple):
    html: str
    voter: Key
    votes: Mapping[Key, Key]  # each voter's standing target
    would_hammer: Callable[[Key], bool] | None = None


class NameResolver[Key: Hashable]:
    def __init__(
        self,
        seats: Mapping[Key, Iterable[str]],
        dead: Collection[Key],
        outsiders: Collection[str],
        memory: ThreadMemory,
        styles: StyleResolver,
    ) -> None:
        self._seats = {key: tuple(names) for key, names in seats.items()}
        self._dead, self._memory, self._styles = dead, memory, styles
        # A player who died and replaced into another seat is voted for there.
        living_names = {name for key, names in self._seats.items() if key not in dead for name in names}
        self.names: NameMatcher[Key] = get_name_matcher(
            tuple(
                (key, tuple(name for name in names if name not in living_names) if key in dead else names)
                for key, names in self._seats.items()
            )
        )
        self._outsiders, self._has_outsiders = NameMatcher({True: outsiders}), bool(outsiders)

    def resolve_name(self, typed: str, context: VoteContext[Key]) -> ResolvedName[Key]:
        if not typed:
            return ResolvedName("no_target", ())
        if (match := self.names.match(typed)).certainty == "exact":
            return self._check_alive("exact", match.candidates)
        if (folded := fold_name(typed)) in _SELF_REFERENCES:
            return ResolvedName("context", (context.voter,))
        outsider_match = self._outsiders.match(typed) if self._has_outsiders else _NO_MATCH
        is_seat_number = folded.isdigit() and len(folded) < 3 and (int(folded) <= len(self._seats) or "#" in typed)
        if outsider_match.certainty == "exact" or is_seat_number:
            return ResolvedName("unknown", match.candidates)
        outsider_similarity = outsider_match.scores[True].similarity if outsider_match.scores else 0
        # Two letters fit many names, so the thread may favour a weaker match.
        is_contested = len(folded) < 3 and sum(score.similarity >= LOOSE for score in match.scores.values()) > 1
        is_sure = match.certainty == "sure" and outsider_similarity < match.scores[match.candidates[0]].similarity
        if is_sure and not is_contested:
            return self._check_alive("sure", match.candidates)
        if any(score.similarity == EXACT for score in match.scores.values()) or (not match.bare and match.key is None):
            return _build_unresolved(match)
        resolved = self._resolve_by_evidence(folded, match, outsider_similarity, context)
        is_unchanged = is_sure and resolved.candidates[:1] == match.candidates
        return self._check_alive("sure", match.candidates) if is_unchanged else resolved

    def _resolve_by_evidence(
        self, folded: str, match: NameMatch[Key], outsider_similarity: int, context: VoteContext[Key]
    ) -> ResolvedName[Key]:
        remembered = self.names.find_exact(self._memory.get_nickname(folded))
        scores = dict.fromkeys(remembered, NameScore(LOOSE, folded)) | dict(match.scores)
        if not (scores or folded in _PRONOUNS):
            return ResolvedName("unknown", ())
        body = parse_body(context.html[-20_000:], self._styles)
        quoted = {key for quote in body.outer_quotes for key in self.names.find_exact(quote.author or "")}
        quoted.discard(context.voter)
        if folded in _PRONOUNS:
            return self._check_alive("context", tuple(quoted)) if len(quoted) == 1 else ResolvedName("unknown", ())
        features = self._extract_thread_features(folded, scores, context)
        own_words = _list_words(body.text)
        for key in scores.keys() - self._dead:
            features[key] |= _select_true(
                nickname=key in remembered, quoted=key in quoted, mentioned=self._is_mentioned(key, own_words, folded)
            )
        resolved = self._choose_candidate(folded, match, scores, features, outsider_similarity)
        is_settled = resolved.confidence in ("confirmed", "several", "dead") or (
            resolved.confidence != "unknown"
            and not (context.would_hammer and context.would_hammer(resolved.candidates[0]))
        )
        if is_settled or not self._memory.has_word(folded):  # the search is slow, so it is the last resort
            return resolved
        for key in scores.keys() - self._dead:
            features[key].add("in_use")
        return self._choose_candidate(folded, match, scores, features, outsider_similarity)

    def _choose_candidate(
        self,
        folded: str,
        match: NameMatch[Key],
        scores: Mapping[Key, NameScore],
        features: Mapping[Key, set[str]],
        outsider_similarity: int,
    ) -> ResolvedName[Key]:
        totals = {key: scores[key].similarity + sum(FEATURE_WEIGHTS[name] for name in features[key]) for key in scores}
        best, *others = sorted(totals, key=lambda key: -totals[key])
        similarity, evidence = scores[best].similarity, features[best]
        has_direct_evidence = not _DIRECT_FEATURES.isdisjoint(evidence)
        is_supported = "wagon" in evidence or {"in_use", "discussed"} <= evidence
        is_weak = similarity < LOOSE and not (is_supported and (similarity > WEAK or "other_initial" not in evidence))
        is_weak &= evidence.isdisjoint(("nickname", "quoted"))
        is_outsider = outsider_similarity > similarity and (
            similarity < LOOSE or not (has_direct_evidence or "wagon" in evidence)
        )
        if totals[best] < _MIN_SCORE or is_weak or is_outsider:
            return ResolvedName("unknown", match.candidates)
        # Players rarely vote for the dead, so a dead player is a rival only with a name at least as similar.
        dead_similarity = max((scores[key].similarity for key in others if key in self._dead), default=0)
        has_dead_rival = dead_similarity >= max(LOOSE, similarity + ("poster" in evidence))
        min_similarity = LOOSE if similarity >= _MIN_SCORE else WEAK
        rivals = [
            key
            for key in others
            if totals[best] - totals[key] < _MIN_MARGIN and scores[key].similarity >= min_similarity
        ]
        rivals = [key for key in rivals if key not in self._dead or best in self._dead or has_dead_rival]
        if rivals or (has_dead_rival and "wagon" not in evidence):
            return ResolvedName("several", tuple(dict.fromkeys([*match.candidates, best, *rivals])))
        living_matches = [key for key in match.candidates if key not in self._dead and match.certainty != "none"]
        is_best_match = living_matches == [best] and outsider_similarity < similarity
        # Players feign hammers with a name that breaks off, so two letters need an earlier use.
        is_confirmed = "nickname" in evidence or (has_direct_evidence and len(folded) > 2)
        if (is_best_match and (is_confirmed or "in_use" in evidence)) or (is_confirmed and "large_wagon" in evidence):
            return self._check_alive("confirmed", (best,))
        return self._check_alive("loose" if is_best_match else "context", (best,))

    def _extract_thread_features(
        self, folded: str, scores: Mapping[Key, NameScore], context: VoteContext[Key]
    ) -> dict[Key, set[str]]:
        wagon_sizes = Counter(target for voter, target in context.votes.items() if voter != context.voter)
        posters, has_rivals = self._memory.list_posters(), len(scores) > 1
        posts = [post for post in self._memory.list_recent_posts() if self._is_living_player(post[0])]
        recent_posters = list(dict.fromkeys(author for author, _ in reversed(posts)))[:3]
        excerpts = [(author, _list_words(build_excerpt(html))) for author, html in posts]
        features: dict[Key, set[str]] = {key: set() for key in scores}
        for key in scores.keys() - self._dead:
            names = self._seats[key]
            latest_poster = next((name for name in reversed(posters) if name in names), None)
            has_initial = not _list_initials(folded).isdisjoint(_list_initials(fold_name(scores[key].name)))
            mention_count = sum(
                self._is_mentioned(key, words, folded) for author, words in excerpts if author not in names
            )
            features[key] = _select_true(
                wagon=wagon_sizes[key] > 0,
                large_wagon=wagon_sizes[key] > 1,
                discussed=mention_count > 0,
                much_discussed=mention_count > 2,
                poster=latest_poster,
                recent_poster=key == context.voter or any(name in recent_posters for name in names),
                other_initial=not has_initial,
                short_form=has_initial and len(folded) < 5,
                inactive_holder=has_rivals
                and scores[key].name in names
                and latest_poster not in (None, scores[key].name),
                own_seat=key == context.voter,
            )
        return features

    def _is_living_player(self, name: str) -> bool:
        return any(key not in self._dead for key in self.names.find_exact(name))

    def _is_mentioned(self, key: Key, words: set[str], folded: str) -> bool:
        """Return whether one of `words` is a name of `key` or a longer prefix of one."""
        min_length = max(len(folded) + 1, _MIN_PREFIX_LENGTH)
        for name in map(fold_name, self._seats[key]):
            if not words.isdisjoint([name[:end] for end in range(min(min_length, len(name)), len(name) + 1)]):
                return True
        return False

    def _check_alive(self, confidence: NameConfidence, candidates: tuple[Key, ...]) -> ResolvedName[Key]:
        return ResolvedName("dead" if candidates[0] in self._dead else confidence, candidates)

    def learn_nickname(self, typed: str, seat: Key) -> None:
        glossed = _NICKNAME_WITH_GLOSS.match(typed)
        if (nickname := fold_name(glossed[0] if glossed else typed)) not in _SELF_REFERENCES | _PRONOUNS:
            self._memory.add_nickname(nickname, self._seats[seat][0])

    def learn_from_unvote(self, typed: str, standing: Key | None) -> None:
        """The name in an unvote refers to the voter's standing target."""
        if typed and standing is not None and standing in self._seats and not self.names.find_exact(typed):
            if any(fold_name(typed) in fold_name(name) for name in self._seats[standing]):
                return  # a fragment of the name needs no nickname
            match = self.names.match(typed)
            if standing in match.candidates and match.certainty in ("loose", "none"):
                self.learn_nickname(typed, standing)


def _list_initials(folded: str) -> set[str]:
    return {folded[:1], folded.removeprefix("the")[:1]}


def _list_words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _select_true(**features: object) -> set[str]:
    return {name for name, value in features.items() if value}


def _build_unresolved[Key: Hashable](match: NameMatch[Key]) -> ResolvedName[Key]:
    return ResolvedName("several" if match.certainty == "several" else "unknown", match.candidates)
