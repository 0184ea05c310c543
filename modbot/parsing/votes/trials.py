"""Parses the posts of a day of trials: accusations, seconds, ballots and statements."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from modbot.parsing.body import Body, TextRun
from modbot.parsing.names import NameMatcher
from modbot.parsing.votes.decision import VoteReason, Wording, decide_action
from modbot.parsing.votes.grammar import grade_wording
from modbot.parsing.votes.keywords import WORD, KeywordIndex
from modbot.parsing.votes.phrases import compile_words
from modbot.parsing.votes.scanner import CommandMention, CommandScanner
from modbot.parsing.votes.targets import split_target

_VERDICT_IDIOMS = ("kill {}", "burn {}", "free {}", "save {}", "let {} live", "let {} go")
TRIAL_WORDS = frozendict(
    accuse=("accuse", "accusing", "accusation", "j'accuse", "nominate"),
    unaccuse=(
        "unaccuse",
        *(f"{verb} {noun}" for verb in ("withdraw", "retract", "drop") for noun in ("accusation", "my accusation")),
    ),
    second=("second", "seconded", "seconding", *(f"second {word} accusation" for word in ("the", "that", "this"))),
    guilty=("guilty",),
    innocent=("innocent", "not guilty", "inno"),
    abstain=("abstain", "abstaining"),
    convict=("execute", "convict", "hang", "lynch", "eliminate", "condemn"),
    acquit=("acquit", "spare", "pardon"),
    answer=(  # probably a ballot, so it gets a question
        *("yes", "no", "aye", "nay", "yea", "yay", "thumbs up", "thumbs down", "not innocent"),
        *(form.format(pronoun) for form in _VERDICT_IDIOMS for pronoun in ("him", "her", "them")),
    ),
)
_BALLOT_KINDS = frozendict(guilty="guilty", convict="guilty", innocent="innocent", acquit="innocent", abstain="abstain")
# What may precede a verdict: "I say he's", "I find Ada", "my vote is", "verdict:".
_VERDICT_LEAD = re.compile(
    r"(?:(?:my )?(?:vote|verdict|ballot)(?: is)?\W*|(?:voting|say|find|declare|rule|think|believe)(?: that)?\W*)?"
    r"(?:(?P<subject>(?!i\b)[^\s,.!?:]+?(?: [^\s,.!?:]+?){0,2}?)(?: is|'s| are|'re)? )?"
    r"(?:(?:clearly|obviously|definitely|totally|very|so) )?$"
)
_PRONOUN = re.compile(r"he|she|they|you|him|her|them|the (?:accused|defendant)")
_VERDICT_TRAIL = re.compile(
    r"\s*(?:as (?:charged|sin|hell|can be)|of all charges|on all counts|your hono\w+|verdict)\b"
)
_ACCUSATION_REFERENCE = re.compile(r"\W*(?:(?:that|this|it|the)(?: (?:accusation|motion))?\b|$)", re.IGNORECASE)
_ACCUSATION_OBJECT = re.compile(r"\s*(?:(?:the|that|this) accusation )?(?:of|against|on) ", re.IGNORECASE)
_CHARGE = re.compile(r" of [^?]*", re.IGNORECASE)
_SELF_DESCRIPTION = re.compile(r"\b(?:i'?m|i am)\s*$", re.IGNORECASE)
_ORDINAL_LEAD = re.compile(r"\b(?:an?|the|one|every|your|his|her|their|my)\s*$", re.IGNORECASE)

_STATEMENT_LABEL = re.compile(r"\b(?:case|defen[cs]e|statement|i rest|nothing to (?:say|add))\b")
_DEFERRAL = compile_words(r"""
    (?:case|defen[cs]e|statement|more|details|reasons)(?:_is|_will)?_(?:come|(?:in)?coming|to_follow|later|soon|after)
    (?:case|defen[cs]e|statement)_(?:tomorrow|tonight|in_an?) (?:working_on|writing|typing|waiting_(?:for|on))
    (?:ll|will|going_to|gonna|let_me)_(?:\w+_){0,2}?(?:post|write|make|give|respond|reply|answer|explain|defend|type)
    (?:ll|will)_(?:get_to|be_back) give_me_(?:an?|some|\d+) (?:hang|hold)_on one_(?:sec|moment|minute) brb bbl
    back_(?:in|later|soon) (?:at|after)_(?:work|dinner|lunch|school) on_(?:my_)?(?:phone|mobile)
""")
_FILLER = re.compile(
    r"thanks?|thx|you|lol|lmao|wtf|what|wow|ok(?:ay)?|oh|huh|hm+|well|haha|um+|ugh|wait|seriously|really"
)
_MAX_FRAME_WORDS = 8
_MIN_STATEMENT_WORDS = 3
_MAX_REMARK_WORDS = 30


class TrialCommand(NamedTuple):
    kind: str  # "accuse", "unaccuse", "second", "guilty", "innocent" or "abstain"
    written: str
    ambiguity: VoteReason | None = None  # why the command is not counted
    candidates: tuple[int, ...] = ()  # the target of an accusation or a second is the first
    typed: str = ""


@cache
def _get_keyword_index() -> KeywordIndex:
    return KeywordIndex(TRIAL_WORDS, main_kinds=("accuse", "guilty", "innocent"))


def is_statement(body: Body) -> bool:
    """Return whether a post is a trial statement, as opposed to a short remark, a question or a promise of one."""
    text = body.text.lower().replace("’", "'")
    words = WORD.findall(text[:2000])
    if len(words) > _MAX_REMARK_WORDS:
        return True
    if _DEFERRAL.search(text):
        return False
    assertions = " ".join(sentence for sentence in re.findall(r"[^.!?\n]+[.!?]*", text[:2000]) if "?" not in sentence)
    content_words = [word for word in WORD.findall(assertions) if not _FILLER.fullmatch(word)]
    return len(content_words) >= _MIN_STATEMENT_WORDS or bool(_STATEMENT_LABEL.search(assertions))


class TrialParser:
    def __init__(self, names: NameMatcher[int], accused: int | None, accusations: Sequence[int]) -> None:
        """`accused` is the seat on trial, if any. `accusations` are the targets of the standing accusations."""
        self._names, self._accused, self._accusations = names, accused, accusations
        self._scanner = CommandScanner(_get_keyword_index(), names.find_exact)

    def parse_body(self, body: Body) -> TrialCommand | None:
        """Return None if the post has no trial command. Hidden text raises a question, and never counts."""
        visible_runs = body.list_visible_runs()
        if (command := self._parse_runs(visible_runs)) or len(visible_runs) == len(body.runs):
            return command
        return (command := self._parse_runs(body.runs)) and command._replace(ambiguity="hidden")

    def _parse_runs(self, runs: Sequence[TextRun]) -> TrialCommand | None:
        commands = [
            (mention, command)
            for mention in self._scanner.scan_runs(runs)
            if (
                command := self._parse_accusation(mention)
                if mention.kind in ("accuse", "unaccuse", "second")
                else self._parse_ballot(mention)
            )
        ]
        # The last command decides, but plain text and a bare yes or no yield to any other.
        major = [command for mention, command in commands if mention.emphasis != "plain" and mention.kind != "answer"]
        return major[-1] if major else commands[-1][1] if commands else None

    def _parse_accusation(self, mention: CommandMention) -> TrialCommand | None:
        if self._accused is not None and not mention.starts_span:
            return None
        if not mention.is_marked and _ORDINAL_LEAD.search(mention.lead):
            return None  # "wait a second", "the accusation"
        argument = (
            _ACCUSATION_OBJECT.sub(" ", mention.argument, 1)
            if _ACCUSATION_OBJECT.match(mention.argument)
            else mention.argument
        )
        if mention.kind == "second" and not argument.strip() and _ACCUSATION_REFERENCE.match(mention.trail):
            argument, mention = mention.trail, mention._replace(trail="")
        reference = _ACCUSATION_REFERENCE.match(argument) if mention.kind != "accuse" else None
        if reference or (mention.kind == "second" and argument[:1] in ",.!"):
            wording = self._grade_wording(mention, argument[reference.end() if reference else 0 :] + mention.trail)
            if (
                mention.kind == "second"
                and mention.keyword.lower() == "second"
                and not mention.lead.strip()
                and WORD.search(mention.trail[:3])
            ):
                return None  # "**Second**, he lied"
            return self._build_command(mention, mention.kind, *decide_action(mention, wording, None, True))
        if not WORD.search(argument) and mention.trail.strip():
            argument, mention = (
                argument + mention.trail,
                mention._replace(trail="", defect=mention.defect or "not_bold"),
            )
        typed, remainder = split_target(
            argument if self._names.find_exact(argument) else _CHARGE.sub("", argument), self._names
        )
        match, wording = (
            self._names.match(typed),
            self._grade_wording(mention, _CHARGE.sub("", remainder + mention.trail)),
        )
        if mention.kind == "unaccuse":
            return self._build_command(mention, mention.kind, *decide_action(mention, wording, None, False))
        if (
            not mention.is_marked
            and match.certainty == "none"
            and (mention.kind == "second" or mention.defect or wording)
        ):
            return None
        if not (mention.is_marked or match.bare):
            wording = max(wording, Wording.UNPARSED)
        # A second opens a trial, as a last vote hammers, so it needs a sure name or one that is already accused.
        is_final = mention.kind == "second" and match.key not in self._accusations
        confidence = "no_target" if not typed else "unknown" if match.certainty == "none" else match.certainty
        action, reason = decide_action(mention, wording, confidence, is_final)
        return self._build_command(mention, mention.kind, action, reason, match.candidates, typed)

    def _parse_ballot(self, mention: CommandMention) -> TrialCommand | None:
        kind, remainder = _BALLOT_KINDS.get(mention.kind, "abstain"), mention.argument
        if self._accused is None and mention.kind not in ("guilty", "innocent"):
            return None
        if mention.kind == "answer":
            is_alone = mention.starts_span and len(WORD.findall(remainder)) < 3 and remainder[1:2] in ("", *".!, ")
            is_ballot = (
                is_alone
                or "innocent" in mention.keyword.lower()
                or mention.lead.lower().rstrip(": ").endswith(("vote", "voting"))
            )
            return self._build_command(mention, kind, "ask" if is_ballot else "ignore", "ballot")
        is_about_writer = _SELF_DESCRIPTION.search(mention.lead)  # "I'm innocent"
        mention, subject = self._strip_verdict_lead(mention)
        if idiom := _VERDICT_TRAIL.match(remainder.lower()):
            remainder = remainder[idiom.end() :]
        elif remainder[:1] in " :":
            typed, rest = split_target(remainder, self._names)
            if self._names.match(typed).key is not None or _PRONOUN.fullmatch(typed.lower()):
                subject, remainder = typed, rest
        wording = self._grade_wording(mention, remainder + mention.trail)
        is_about_accused = (
            not subject
            or _PRONOUN.fullmatch(subject.lower())
            or self._accused in (None, self._names.match(subject).key)
        )
        if not is_about_accused or is_about_writer:
            wording = max(wording, Wording.UNPARSED)
        action, reason = decide_action(mention, wording, None, mention.lead.rstrip()[-1:].isalpha())
        if action == "ask" and self._accused is None:
            return None
        return self._build_command(
            mention, kind, action, "ballot" if reason in ("in_sentence", "odd_hammer") else reason
        )

    def _strip_verdict_lead(self, mention: CommandMention) -> tuple[CommandMention, str]:
        """Remove an allowlisted verdict frame from the lead of `mention`, and return the frame's subject too."""
        lead = mention.lead.lower()
        for word in list(re.finditer(r"\S+", lead))[-_MAX_FRAME_WORDS:]:
            match = _VERDICT_LEAD.match(lead, word.start())
            subject = match and (match["subject"] or "")
            if match and (not subject or _PRONOUN.fullmatch(subject) or self._names.is_name(subject)):
                return mention._replace(lead=lead[: match.start()]), subject or ""
        return mention, ""

    def _build_command(
        self,
        mention: CommandMention,
        kind: str,
        action: str,
        reason: VoteReason,
        candidates: tuple[int, ...] = (),
        typed: str = "",
    ) -> TrialCommand | None:
        if action == "ignore" or (mention.emphasis == "plain" and WORD.search(mention.lead)):
            return None
        return TrialCommand(kind, mention.written, reason if action == "ask" else None, candidates, typed)

    def _grade_wording(self, mention: CommandMention, remainder: str) -> Wording:
        return grade_wording(mention, remainder, self._names.is_name)
