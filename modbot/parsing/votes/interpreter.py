"""Interprets one command mention: its kind, its target and the grade of its wording."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from modbot.parsing.names import NameMatch, NameMatcher
from modbot.parsing.votes import phrases
from modbot.parsing.votes.decision import Wording
from modbot.parsing.votes.grammar import grade_wording, is_remark
from modbot.parsing.votes.rewriting import rewrite_paraphrase
from modbot.parsing.votes.scanner import CommandMention
from modbot.parsing.votes.sentences import starts_new_clause
from modbot.parsing.votes.targets import split_target
from modbot.parsing.votes.unbolded import is_plain_attempt
from modbot.parsing.votes.vocabulary import VoteFormat, get_special_targets

_MAX_PLAIN_WORDS = 5
_NO_LYNCH_TYPO = re.compile(r"no[\W_]?[le]\w\w", re.IGNORECASE)
_UNVOTE_OBJECT = re.compile(r"\s*(?:(?:off(?: of)?|on|from|for|against) )?", re.IGNORECASE)
_UNVOTE_APPEAL = re.compile(r"\s+(?:me|us|tags?)(?![\w=])", re.IGNORECASE)
_SEAT_OF = re.compile(r"(?:the )?\S+ (?:slot|seat|spot|replacement|successor)", re.IGNORECASE)
_POSSESSION = re.compile(r"(?!(?:he|it|that)')\S+'s (?!slot|seat|spot|rep|succ|pred|sub|hydra)\w+", re.IGNORECASE)
_GERUND_LEAD = re.compile(r"\b(?:by|for|of|about|from|after|before|without|than|while) $", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\W*(?:(?:player|user)(?:'s)? ?(?:name)?|name)(?: ?here)?\W*", re.IGNORECASE)
_ANY_TARGET = re.compile(r"(?:all|any\w*|you)$|(?:whom?|what) ?ever\b", re.IGNORECASE)
_WORD = re.compile(r"\w")


class Interpretation(NamedTuple):
    mention: CommandMention  # its kind is "vote", "unvote" or "no_lynch"
    wording: Wording
    typed: str = ""  # the target


class MentionInterpreter[Key: Hashable]:
    def __init__(self, names: NameMatcher[Key], vote_format: VoteFormat) -> None:
        self._names, self._format = names, vote_format
        self._special_targets = get_special_targets(vote_format.words)

    def interpret_mention(self, mention: CommandMention) -> Interpretation | None:
        """Return None if `mention` is not an attempt at a command."""
        if mention.emphasis in ("tag", "bold") and (result := self._interpret_bare_command(mention)):
            return result
        if mention.emphasis == "plain" and (mention.is_misspelt or not mention.is_primary):
            return None
        if mention.kind == "vote":
            if mention.lead.lower().endswith("un") and not mention.lead[-3:-2].isalpha():  # "Un**vote**"
                return Interpretation(mention._replace(kind="unvote", defect="not_bold"), Wording.CLEAR)
            mention = rewrite_paraphrase(mention)
        match mention.kind:
            case "vote":
                result = self._interpret_vote(mention)
            case "unvote" | "unvoting":
                result = self._interpret_unvote(mention._replace(kind="unvote"))
            case "no_lynch" | "abstain":
                result = self._interpret_standalone(mention)
            case "voting" | "vote_hint" | "unvote_hint" | "bare_name":
                result = self._interpret_weak_form(mention)
            case _:
                return None
        if (
            result
            and result.wording >= Wording.UNPARSED
            and not mention.is_marked
            and phrases.HOST_ADDRESS.match(mention.lead.lower())
        ):
            return None  # a remark to the hosts, which reaches them as a request
        if result and result.mention.emphasis == "plain" and not is_plain_attempt(*result, self._names):
            return None
        if result and result.mention.emphasis == "failed_tag" and _WORD.search(result.mention.lead):
            result = result._replace(mention=result.mention._replace(defect="not_bold"))
        return result if result and result.wording is not Wording.TALK else None

    def _interpret_bare_command(self, mention: CommandMention) -> Interpretation | None:
        """Most commands are only a keyword and a name on their own line, which needs no grammar."""
        if mention.lead or mention.trail or mention.heading or mention.sequel or mention.is_misspelt:
            return None
        typed = mention.argument.removeprefix(":").strip()
        if mention.kind == "unvote" and not typed:
            return Interpretation(mention, Wording.CLEAR)
        if mention.kind not in ("vote", "unvote") or not typed[-1:].isalnum():
            return None
        is_name = self._names.find_exact(typed) or (
            mention.is_marked
            and typed.isalnum()
            and self._names.match(typed).certainty == "sure"
            and not self._special_targets.find_exact(typed)
        )
        return Interpretation(mention, Wording.CLEAR, typed) if is_name else None

    def _interpret_vote(self, mention: CommandMention) -> Interpretation | None:
        is_prose = mention.lead or len(mention.argument.split()) > _MAX_PLAIN_WORDS
        if mention.emphasis == "plain" and not mention.is_marked and is_prose and _WORD.search(mention.argument):
            return None
        typed, remainder = split_target(mention.argument, self._names)
        if not typed and _WORD.search(mention.trail):  # the target is outside the keyword's span
            mention = mention._replace(
                argument=mention.argument + mention.trail, trail="", defect=mention.defect or "not_bold"
            )
            typed, remainder = split_target(mention.argument, self._names)
        if (wording := self._grade_wording(mention, remainder + mention.trail, typed)) is Wording.TALK:
            return None
        if not (mention.is_marked or mention.is_primary) and is_remark(mention, wording):
            return None
        match = self._names.match(typed)
        if wording >= Wording.UNPARSED:
            if mention.is_marked and not (mention.starts_span or (typed and mention.is_primary)):
                return None  # a heading, such as "Would vote:" or "Best lynch: Ada"
            if match.key is None and len(phrases.QUOTE_MARK.findall(mention.lead)) % 2:
                return None  # quoted speech that names no player
        if match.certainty != "exact":
            if kind := self._match_special_target(typed, match):
                # "Vote: nobody" is ambiguous if it is also short for a player, such as Nobody Else.
                if match.certainty == "sure" and not _NO_LYNCH_TYPO.match(typed):
                    return Interpretation(mention, max(wording, Wording.UNPARSED), typed)
                return Interpretation(self._convert_kind(mention, kind), wording)
            is_sample = not match.candidates and _PLACEHOLDER.fullmatch(typed)
            if is_sample or (match.key is None and phrases.MOTION.search(mention.argument.lower())):
                return None
            if mention.is_misspelt and not mention.is_marked and match.certainty != "sure":
                return None
            if not (match.candidates or mention.is_marked or mention.is_primary) and wording >= Wording.UNPARSED:
                return None  # "Lynch. All. Liars."
            if not match.bare and _POSSESSION.fullmatch(typed):  # "Vote: Ada's dog"
                wording = max(wording, Wording.UNPARSED)
        if not mention.is_marked and (match.key is None or not match.bare):
            wording = max(wording, self._grade_unmatched(mention, typed, match, wording))
        elif not mention.is_marked and phrases.TALLY_ENTRY.match(remainder + mention.trail):
            return None
        return Interpretation(mention, wording, typed)

    def _grade_unmatched(self, mention: CommandMention, typed: str, match: NameMatch[Key], wording: Wording) -> Wording:
        """Grade an unmarked vote whose argument is not just a player's name."""
        if phrases.MY_LEAD.search(mention.lead.lower().rstrip()):
            is_comment = (
                phrases.UNCHANGED_LINK.match(mention.argument.lower())
                or len(mention.lead + mention.argument) > 120
                or (not match.candidates and phrases.ADDRESS.match(mention.lead.lower()))
            )
            return Wording.TALK if is_comment or "?" in mention.argument else Wording.UNPARSED
        if phrases.HEADING_NOUN.match(typed.lower()):
            return Wording.TALK
        if match.key is not None:
            if is_remark(mention, wording) and len(mention.lead.split()) > _MAX_PLAIN_WORDS < len(
                mention.argument.split()
            ):
                return Wording.TALK
            first_word, _, rest = typed.partition(" ")  # "vote Ada you liar"
            is_run_on = not mention.lead and self._names.is_name(first_word) and starts_new_clause(rest.lower())
            is_run_on = is_run_on and mention.is_primary and not any(map(self._names.is_name, rest.split()))
            return Wording.IRREGULAR if is_run_on or _SEAT_OF.fullmatch(typed) else Wording.UNPARSED
        is_name_like = len(typed.split()) < 3 and not typed[:1].islower() and bool(typed)
        if (
            not typed[:1].isalnum()
            and typed[:1] != "#"
            and (mention.lead.strip() or not mention.is_primary)
            and not mention.lead.lower().endswith("i ")
        ):
            return Wording.TALK
        if mention.is_primary or is_name_like or match.certainty == "several":
            is_prose = wording >= Wording.UNPARSED and not mention.starts_span and not is_name_like
            return (
                Wording.TALK
                if is_prose or (is_remark(mention, wording) and match.certainty != "several")
                else Wording.CLEAR
            )
        return Wording.TALK

    def _interpret_unvote(self, mention: CommandMention) -> Interpretation | None:
        if not mention.argument.strip(": "):
            return Interpretation(mention, self._grade_wording(mention, mention.trail))
        if not mention.is_marked and _UNVOTE_APPEAL.match(mention.argument):
            return None
        typed, remainder = split_target(_UNVOTE_OBJECT.sub("", mention.argument, 1), self._names)
        if _ANY_TARGET.match(typed) or self._special_targets.find_exact(typed):
            typed, remainder = "", "" if typed.lower().startswith("wh") else remainder
        elif typed and not (
            self._names.find_exact(typed)
            if mention.is_marked and not mention.lead
            else self._names.match(typed).key is not None
        ):
            remainder = mention.argument
        if mention.is_misspelt and not mention.is_marked and _WORD.search(remainder) and not mention.starts_span:
            return None
        wording = self._grade_wording(mention, remainder + mention.trail)
        is_prose = not mention.is_marked and len(mention.lead.split()) > _MAX_PLAIN_WORDS
        return None if is_prose and is_remark(mention, wording) else Interpretation(mention, wording, typed)

    def _interpret_standalone(self, mention: CommandMention) -> Interpretation | None:
        """Interpret "no lynch" or "abstain" without a vote keyword. Both are also headings and nouns."""
        remainder = mention.argument + mention.trail
        is_heading = remainder.lstrip().startswith(":") or phrases.TALLY_ENTRY.match(remainder)
        is_subject = any(verb.match(remainder.lower().lstrip()) for verb in (phrases.PREDICATE, phrases.FINITE_VERB))
        if is_heading or is_subject or mention.emphasis == "plain":
            return None
        if self._names.find_exact(mention.written):  # a player such as No Lynch Nell
            return None
        wording = self._grade_wording(mention, remainder)
        return (
            None if is_remark(mention, wording) else Interpretation(self._convert_kind(mention, mention.kind), wording)
        )

    def _interpret_weak_form(self, mention: CommandMention) -> Interpretation | None:
        """Interpret a form that is usually talk, and so is an attempt only with a name and in a plain sentence."""
        is_gerund = (
            mention.kind == "voting"
            and _GERUND_LEAD.search(mention.lead)
            and not phrases.FIRST_PERSON.search(mention.lead.lower()[-60:])
        )
        if mention.emphasis == "plain" or is_gerund:
            return None
        typed, remainder = split_target(mention.argument, self._names)
        remainder += mention.trail
        wording = self._grade_wording(mention._replace(is_marked=False), remainder)
        if mention.kind != "bare_name" and (wording is Wording.TALK or is_remark(mention, wording)):
            return None
        match, kind = self._names.match(typed), mention.kind
        is_heading = remainder.lstrip().startswith(":") or phrases.TALLY_ENTRY.match(remainder)
        if is_heading:
            return None
        if kind == "bare_name" and mention.emphasis == "tag":
            return self._interpret_vote(mention._replace(kind="vote"))
        if kind == "unvote_hint":
            is_attempt = (
                "]" not in mention.argument
                and wording <= Wording.IRREGULAR
                and (not _WORD.search(typed) or match.key is not None or typed.lower() in ("the wagon", "this wagon"))
            )
            return Interpretation(mention._replace(kind="unvote"), Wording.UNPARSED) if is_attempt else None
        if special_kind := self._match_special_target(typed, match):
            mention = self._convert_kind(mention, special_kind)
        elif match.certainty == "none" or not match.bare:
            is_unknown_name = kind != "vote_hint" and wording is Wording.CLEAR and typed.istitle() and len(typed) < 20
            if not (is_unknown_name or (kind == "voting" and wording is Wording.CLEAR and match.key is not None)):
                return None
            mention, wording = mention._replace(kind="vote"), Wording.UNPARSED
        else:
            mention = mention._replace(kind="vote")
        if kind == "vote_hint" and wording > Wording.IRREGULAR:
            return None
        if kind == "vote_hint" or mention.is_marked:
            wording = max(wording, Wording.UNPARSED)
        return Interpretation(mention, wording, typed)

    def _match_special_target(self, typed: str, match: NameMatch[Key]) -> str | None:
        if kinds := self._special_targets.find_exact(typed):
            return kinds[0]
        is_typo = _NO_LYNCH_TYPO.match(typed) and match.certainty not in ("exact", "sure")
        return "no_lynch" if is_typo and self._special_targets.match(typed).key == "no_lynch" else None

    def _convert_kind(self, mention: CommandMention, kind: str) -> CommandMention:
        return mention._replace(kind="no_lynch" if kind == "no_lynch" or self._format.abstain_is_no_lynch else "unvote")

    def _grade_wording(self, mention: CommandMention, remainder: str, typed: str = "") -> Wording:
        """A sentence that names the vote's own target, `typed`, addresses that player and attributes nothing."""
        is_name, match = self._names.is_name, self._names.match
        return grade_wording(mention, remainder, lambda text: is_name(text) and match(text).key != match(typed).key)
