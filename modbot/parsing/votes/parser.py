"""Parses one post into a vote, an unvote, nothing, or an unclear attempt for the hosts to rule on."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from modbot.engine.tally import compute_majority
from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError, TextRun, parse_body, strip_quotes
from modbot.parsing.names import NameMatcher
from modbot.parsing.styles import StyleResolver, get_style_resolver
from modbot.parsing.votes.decision import VoteKind, VoteParseResult, Wording, decide_action
from modbot.parsing.votes.evidence import NameResolver, VoteContext
from modbot.parsing.votes.garbled import scan_garbled
from modbot.parsing.votes.interpreter import Interpretation, MentionInterpreter
from modbot.parsing.votes.keywords import KeywordIndex
from modbot.parsing.votes.memory import ThreadMemory
from modbot.parsing.votes.rewriting import link_mentions
from modbot.parsing.votes.scanner import CommandScanner, may_contain_command
from modbot.parsing.votes.vocabulary import VoteFormat, get_keyword_index

NO_COMMAND: VoteParseResult[Any] = VoteParseResult("nothing", "no_command")
_TALLY_LINE = re.compile(r"[(\[]\d+[)\]]|not voting", re.IGNORECASE)
_SHORT_TAG = re.compile(r"\[([/\\]?)(u?)v\]")  # [v] and [uv], where the forum left them as text
_WORDING_REASONS = ("not_bold", "in_sentence", "garbled", "broken_tags")
_MAX_LIST_GAP = 3  # lines between two entries of a vote history


def lacks_command(html: str, markup: Markup, vote_format: VoteFormat) -> bool:
    """Return whether any `VoteParser` would give NO_COMMAND. It costs less than building one."""
    if vote_format.bare_names or vote_format.color:
        return False
    styles = get_style_resolver(markup, vote_format.color)
    return not may_contain_command(_extract_own_html(html, styles), get_keyword_index(vote_format.words), styles)


@lru_cache(maxsize=16)
def _get_scanner(keywords: KeywordIndex, names: NameMatcher[Any], bare_names: bool) -> CommandScanner:
    return CommandScanner(keywords, names.find_exact, bare_names=bare_names)


def _extract_own_html(html: str, styles: StyleResolver) -> str:
    own_html = strip_quotes(html, styles) if "</" in html else html
    if "[" in own_html:
        own_html = _SHORT_TAG.sub(lambda tag: f"[{tag[1]}{tag[2] and 'un'}vote]", own_html)
    return own_html


def _is_redundant[Key: Hashable](
    result: VoteParseResult[Key], attempts: Sequence[Interpretation], context: VoteContext[Key]
) -> bool:
    """Return whether an unclear `result` would leave the voter's vote as it is, even if it was meant."""
    if context.voter in context.votes:
        return result.candidates == (context.votes[context.voter],)
    return all(attempt.mention.kind == "unvote" for attempt in attempts)


class VoteParser[Key: Hashable]:
    def __init__(
        self,
        markup: Markup,
        seats: Mapping[Key, Iterable[str]],
        dead: Collection[Key] = (),
        vote_format: VoteFormat | None = None,
        memory: ThreadMemory | None = None,
        outsiders: Collection[str] = (),
    ) -> None:
        """`seats` maps every seat, living or dead, to its names. `outsiders` are the hosts and other posters."""
        self._format = vote_format or VoteFormat()
        self._styles = get_style_resolver(markup, self._format.color)
        self._keywords = get_keyword_index(self._format.words)
        self._resolver = NameResolver(seats, dead, outsiders, memory or ThreadMemory(), self._styles)
        self._names, self._majority = self._resolver.names, compute_majority(len(seats) - len(dead))
        self._scanner = _get_scanner(self._keywords, self._names, self._format.bare_names)
        self._interpret_mention = MentionInterpreter(self._names, self._format).interpret_mention
        self._needs_keyword = not (self._format.bare_names or self._format.color)

    def parse_post(
        self,
        html: str,
        voter: Key,
        would_hammer: Callable[[Key], bool] | None = None,
        votes: Mapping[Key, Key] = frozendict(),
    ) -> VoteParseResult[Key]:
        """`would_hammer` says whether `voter`'s vote on a seat would end the day. `votes` are the standing votes."""
        if not (own_html := self.prefilter_post(html)):
            return NO_COMMAND
        return self.parse_own_html(own_html, VoteContext(html, voter, votes, would_hammer))

    def prefilter_post(self, html: str) -> str:
        """Return `html` without its quotes, or an empty string if it cannot contain a command."""
        own_html = _extract_own_html(html, self._styles)
        return (
            "" if self._needs_keyword and not may_contain_command(own_html, self._keywords, self._styles) else own_html
        )

    def parse_own_html(self, own_html: str, context: VoteContext[Key]) -> VoteParseResult[Key]:
        """Parse the result of `prefilter_post`."""
        try:
            body = parse_body(own_html, self._styles)
            runs, visible_runs = body.runs, body.list_visible_runs()
            result = self._parse_runs(visible_runs, context)
            # The visible text decides. Hidden text raises a question only if the visible text has no command.
            if len(visible_runs) < len(runs) and (result.kind == "nothing" or result.reason == "no_target"):
                hidden = self._parse_runs(runs, context._replace(would_hammer=None))
                if hidden.kind != "nothing":
                    candidates = hidden.candidates if hidden.target is None else (hidden.target,)
                    return VoteParseResult("unclear", "hidden", None, hidden.written, hidden.typed, candidates)
        except SizeLimitError:
            return VoteParseResult("unclear", "too_big")
        if result.target is not None and result.reason in ("loose", "context"):
            self._resolver.learn_nickname(result.typed, result.target)
        return result

    def _parse_runs(self, runs: Sequence[TextRun], context: VoteContext[Key]) -> VoteParseResult[Key]:
        mentions = self._scanner.scan_runs(runs) or list(
            scan_garbled(runs, self._format.words.vote[0], self._names.is_name)
        )
        if not mentions:
            return NO_COMMAND
        attempts = [*filter(None, map(self._interpret_mention, link_mentions(mentions) if mentions[1:] else mentions))]
        if len(attempts) > 1 and self._is_vote_history(attempts := self._drop_redundant(attempts)):
            attempts = [attempt._replace(wording=max(attempt.wording, Wording.UNPARSED)) for attempt in attempts]
        result = self._choose_result(attempts, context)
        standing = context.votes.get(context.voter)
        if result is None or (result.reason in _WORDING_REASONS and _is_redundant(result, attempts, context)):
            result = VoteParseResult("nothing", "talk", None, mentions[-1].written)
        for attempt in attempts:
            if (
                attempt.mention.kind == "unvote"
                and (attempt.typed or result.kind == "unclear")
                and decide_action(attempt.mention, attempt.wording, None, False)[0] == "count"
            ):
                self._resolver.learn_from_unvote(attempt.typed, standing)
                # In "unvote, vote Xerxes" the unvote counts. An unparsed wording makes the whole post unclear.
                if result.kind == "unclear" and result.reason != "in_sentence":
                    result = result._replace(unvotes=True)
        if any(mention.kind == "tally" and mention.emphasis != "plain" and not mention.defect for mention in mentions):
            result = result._replace(wants_tally=not _TALLY_LINE.search("".join([text for text, _ in runs])))
        return result

    def _drop_redundant(self, attempts: list[Interpretation]) -> list[Interpretation]:
        """Drop repetitions, and the unvote in "vote Ada, unvote Brin", which withdraws only the previous vote."""
        kept: list[Interpretation] = []
        for attempt in attempts:
            previous = kept[-1] if kept and kept[-1].mention.kind == "vote" else None
            if previous and attempt.mention.kind == "unvote" and attempt.typed and previous.wording is Wording.CLEAR:
                joined, left = self._names.match(previous.typed).key, self._names.match(attempt.typed).key
                if joined not in (None, left) and self._names.is_name(attempt.typed):
                    continue
            if kept and attempt.wording >= Wording.UNPARSED and self._is_repetition(attempt, kept[-1]):
                continue
            kept.append(attempt)
        return kept

    def _is_repetition(self, attempt: Interpretation, previous: Interpretation) -> bool:
        """Return whether `attempt` only refers to the clear command `previous`."""
        is_same = attempt.mention.kind == previous.mention.kind and (
            attempt.mention.kind != "vote"
            or self._names.match(attempt.typed).key == self._names.match(previous.typed).key is not None
        )
        return is_same and previous.wording is Wording.CLEAR and not attempt.mention.starts_span

    def _is_vote_history(self, attempts: list[Interpretation]) -> bool:
        """Return whether the votes form a list: three targets, or two that each have a label or a comment."""
        votes = [entry for entry in attempts if entry.mention.kind == "vote" and entry.mention.emphasis != "plain"]
        if len(votes) < 2:
            return False
        target_count = len({self._names.match(vote.typed).key for vote in votes} - {None})
        is_labelled = all(re.search(r"\d|[:>-]\s*$", vote.mention.lead[-25:]) for vote in votes)
        last, previous = votes[-1].mention, votes[-2].mention
        is_alone = not (last.lead or last.trail or last.heading or votes[0].mention.heading)
        if is_alone and last.line_index - previous.line_index > _MAX_LIST_GAP:
            return False  # the conclusion of a long post
        if target_count > 1 and votes[0].mention.is_marked and votes[0].wording is Wording.UNPARSED:
            return votes[-1].mention.emphasis != "tag"
        is_list = is_labelled or all(vote.mention.trail.lstrip().startswith(("-", "–", "—")) for vote in votes)
        return target_count > (1 if is_list else 2) and votes[-1].mention.emphasis != "tag"

    def _choose_result(self, attempts: list[Interpretation], context: VoteContext[Key]) -> VoteParseResult[Key] | None:
        """The last attempt decides. A minor one, such as plain text or a hypothesis, yields to an earlier command."""
        minor: VoteParseResult[Key] | None = None
        for attempt in reversed(attempts):
            result = self._decide_attempt(attempt, context)
            is_nameless = result.kind == "unclear" and attempt.mention.kind == "vote" and not result.candidates
            is_nameless &= not (
                result.typed
                and (attempt.mention.is_marked or (attempt.mention.is_primary and attempt.wording is Wording.CLEAR))
            )
            # "[vote]Ada[vote] because": the second tag was meant to close the first.
            is_nameless |= (
                not result.candidates
                and result.reason == "unknown"
                and attempt.mention.line[: attempt.mention.offset][-1:].isalnum()
            )
            if is_nameless or result.reason == "not_bold" or attempt.wording is Wording.HYPOTHETICAL:
                minor = minor or result
            elif (
                minor
                and result.kind == "unvote"
                and (minor.reason == "no_target" or (minor.typed and minor.reason != "in_sentence"))
            ):
                return minor
            else:
                return result
        return minor

    def _is_near_hammer(self, target: Key, context: VoteContext[Key]) -> bool:
        """Return whether the voter's vote would leave `target` at most one vote short of a majority."""
        vote_count = sum(choice == target for choice in {**context.votes, context.voter: target}.values())
        return context.would_hammer is not None and vote_count + 1 >= self._majority

    def _decide_attempt(self, attempt: Interpretation, context: VoteContext[Key]) -> VoteParseResult[Key]:
        mention, wording, typed = attempt
        if mention.kind != "vote":
            action, reason = decide_action(mention, wording, None, False)
            kind: VoteKind = "unclear" if action == "ask" else "unvote" if mention.kind == "unvote" else "no_lynch"
            return VoteParseResult(kind, reason, None, mention.sentence if reason == "in_sentence" else mention.written)
        confidence, candidates = self._resolver.resolve_name(typed, context)
        if mention.has_broken_tag and candidates and self._is_near_hammer(candidates[0], context):
            mention = mention._replace(defect="broken_tags")  # players break a tag to fake a vote
        is_certain = wording is Wording.CLEAR and confidence in ("exact", "sure")
        is_final = not is_certain and bool(candidates and context.would_hammer and context.would_hammer(candidates[0]))
        action, reason = decide_action(mention, wording, confidence, is_final)
        if action == "count":
            return VoteParseResult("vote", reason, candidates[0], mention.written, typed)
        written = mention.sentence if reason == "in_sentence" else mention.written
        return VoteParseResult("unclear", reason, None, written, typed, candidates)
