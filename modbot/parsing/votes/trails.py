"""Decides whether the text after a command leaves it a command."""

import re

from modbot.parsing.votes import clause_forms, phrases, sentences
from modbot.parsing.votes.decision import Wording
from modbot.parsing.votes.keywords import WORD
from modbot.parsing.votes.scanner import CommandMention

_MAX_RETRACTION_OFFSET = 100  # further on, "just kidding" refers to something else
_TITLE = re.compile(r" for (?:the )?(?!Now|Real|Sure)[A-Z][a-z]+(?<!ing)(?<!s)\W*$")  # an office of any name
_CITATION = re.compile(r"[^()]{0,30}\d\) ")
_APPEAL = re.compile(r"\w+ (?:guys|people|folks|everyone|please|pls)\b")
_WH_QUESTION = re.compile(r"(?:what|who|where)(?:'\w+| \w+) you\b")
_FUTURE = re.compile(r"(?:'ll|will) $")
CAPITALIZED = re.compile(r"\s*(?!\w{3,}day\b)[A-Z][a-z' ]")
_CLAUSE_START = re.compile(r"[\s,;:(\[\]–—-]*+")


def grade_trail(mention: CommandMention, remainder: str) -> Wording:
    """`remainder` is the line's text after the command's keyword and target."""
    if not (text := remainder.strip().lower()):
        return Wording.CLEAR
    if _is_disowned(mention, text):
        return Wording.UNPARSED
    # A capital letter just after the bold starts a new sentence, even without a full stop.
    is_new_sentence = remainder.strip() == mention.trail.strip() and CAPITALIZED.match(mention.trail)
    is_same_clause = text[0].isalnum() and not is_new_sentence
    clause = _CLAUSE_START.sub("", text, 1)
    if phrases.OFFICE.match(clause) or (not mention.trail.strip() and _TITLE.match(remainder)):
        return Wording.UNPARSED
    if text[0] in ".!…" or is_new_sentence or mention.emphasis == "tag" or phrases.REDUNDANCY_CLAUSE.match(clause):
        return Wording.CLEAR
    if _is_governed(mention, clause, is_same_clause):
        return Wording.UNPARSED
    if _is_allowlisted(mention, remainder, clause, is_same_clause):
        return Wording.CLEAR
    # The command is a sentence of its own that lacks a full stop: "**vote Ada** obvious scum".
    is_detached = (remainder.lstrip()[0] != "," or _WH_QUESTION.match(clause)) and "?" not in clause[:15]
    opens_sentence = mention.starts_span and not _has_own_lead(mention)
    is_run_on = (
        is_detached and opens_sentence and (sentences.starts_new_clause(clause) or phrases.SAFE_TRAIL.match(clause))
    )
    return Wording.IRREGULAR if is_run_on else Wording.UNPARSED


def _has_own_lead(mention: CommandMention) -> bool:
    clauses = sentences.split_sentences(lead := mention.lead.lower())[-1]
    return bool(phrases.IRONIC_LEAD.search(lead)) or not all(map(phrases.SAFE_LEAD.fullmatch, clauses))


def _is_disowned(mention: CommandMention, text: str) -> bool:
    """Return whether `text` questions or retracts the command, or attributes it to someone else."""
    return mention.emphasis != "tag" and bool(
        text[0] == "?"
        or ((retraction := phrases.RETRACTION.search(text)) and retraction.start() < _MAX_RETRACTION_OFFSET)
        or phrases.DISCLAIMER.match(text)
        or (text[0] not in ".!" and phrases.COMMENTARY.match(text))
        or (text.startswith(("...", "…")) and phrases.PREDICATE.match(text.lstrip(".… ")))
    )


def _is_governed(mention: CommandMention, text: str, is_same_clause: bool) -> bool:
    """Return whether `text` postpones the command, or has it as its subject."""
    is_vote = mention.kind != "unvote"
    is_gloss = not is_vote and text.startswith(("was on ", "was voting "))  # "unvote (was on Ada)"
    return bool(
        (phrases.DEFERRING_TRAIL.match(text) and (is_vote or is_same_clause or text.startswith(("if", "unless"))))
        or (phrases.PREDICATE.match(text) and (is_same_clause or not (mention.is_marked or is_gloss)))
        or (is_same_clause and is_vote and phrases.FINITE_VERB.match(text))
        or ((citation := _CITATION.match(text)) and phrases.PREDICATE.match(text, citation.end()))
    )


def _is_allowlisted(mention: CommandMention, remainder: str, text: str, is_same_clause: bool) -> bool:
    is_mid_sentence = remainder.lstrip().startswith(",") and mention.lead.rstrip().endswith(",")
    if (
        is_mid_sentence
        and phrases.IRONIC_LEAD.search(mention.lead.lower())
        and not clause_forms.REASON_CLAUSE.matches(text)
    ):
        return False  # "Sure, vote Ada, that will end well"
    if mention.is_marked and not is_mid_sentence:
        return True
    if (is_same_clause or mention.kind != "unvote") and sentences.is_question(text):
        return False
    is_after_unvote = mention.kind == "unvote" and remainder.strip() == mention.trail.strip()
    if is_after_unvote and (_FUTURE.search(mention.lead.lower()) or _APPEAL.match(text)):
        is_after_unvote = text.startswith("and ")
    if is_after_unvote or phrases.SAFE_TRAIL.match(text):
        return True
    is_aside = mention.kind == "unvote" or remainder.lstrip()[0] != "," or not WORD.search(text)
    if remainder.lstrip()[0] == ":" and not sentences.starts_new_clause(text):
        is_aside = False  # a heading: "**Vote Ada**: pros and cons"
    is_reason = any(
        form.matches(text) for form in (clause_forms.STATEMENT, clause_forms.REASON_CLAUSE, clause_forms.OWN_CLAUSE)
    )
    return not is_same_clause and (is_aside or is_reason)
