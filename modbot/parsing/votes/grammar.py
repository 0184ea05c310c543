"""Grades the wording around a command keyword. Only allowlisted wording counts, and only recognised talk is ignored."""

import re

from modbot.parsing.votes import clause_forms, intents, phrases, sentences
from modbot.parsing.votes.decision import Wording
from modbot.parsing.votes.scanner import CommandMention, IsName
from modbot.parsing.votes.trails import CAPITALIZED, grade_trail

_VOCATIVE = re.compile(r"(?: (?=\w+, you)|[^.!?,]{0,20}, )([^.!?,]{2,30})(?:[.!]|$|, you)")
_CREDIT = re.compile(r"\s*[-–—~(]+\s*([^,.()#]{2,30}?),? (?:in )?(?:post |#|p)\d+\b")  # "- Ada, post 12"
_QUOTE_PREFIX = re.compile(r"\s*>\s*$")
_PROPOSAL = re.compile(r"(?:\w+ )?let'?s (?:try|see|get|join|start)")
_PROMISE = re.compile(r"ll\b|going to|gonna")
_MODAL_HEADING = re.compile(r"\b(?:would|could|might|won't|(?:willing|intent)\Wto)\W$")  # "Would vote: Ada"
_QUOTED_SPEECH = re.compile(r'^[^"“”]*\w[:,]? ["“][^"“”]*$')  # a quotation that opens inside a sentence
_OPPOSITION = re.compile(r"\b(?:but|(?:al)?though|except|yet|only|as scum)\b", re.IGNORECASE)
_EMBEDDING = re.compile(rf"(?:{phrases.CLAUSE_VERB.pattern}|\b(?:is|are|was|were|chance|like hell))$")
_IN_ORDER = re.compile(r" ?is in order\b(?![^.!]*(?:\?|\b(?:if|when|once|from|but|tomorrow)\b))")
_IN_ORDER_LEAD = re.compile(r"(?:^|[.!?] |\bso,? )(?:i (?:think|guess|believe) )?(?:an? )?$")
_SUBJECT = re.compile(r"\bim?\b(?!'d rather)")
_NEGATED = re.compile(r"(?:n't|(?<!\bor) not|would)$")


def grade_wording(mention: CommandMention, remainder: str, is_name: IsName) -> Wording:
    """Grade `mention`. `remainder` is the line's text after the command's keyword and target."""
    if _QUOTED_SPEECH.search(mention.lead) and phrases.QUOTE_MARK.search(remainder):
        return Wording.TALK
    if _IN_ORDER.match(remainder) and _IN_ORDER_LEAD.search(mention.lead.lower()):
        return Wording.IRREGULAR
    wording = _grade_lead(mention, remainder, is_name) if mention.lead or mention.heading else Wording.CLEAR
    is_enclosed = wording is Wording.IRREGULAR and remainder.strip() and not CAPITALIZED.match(remainder)
    if is_enclosed and not (sentences.has_safe_ending(remainder) or _is_detached(mention, remainder)):
        wording = Wording.UNPARSED  # neither side is allowlisted: "lurk, pop in, vote Ada, vanish"
    wording = max(wording, Wording.UNPARSED if mention.sequel else grade_trail(mention, remainder))
    if mention.emphasis != "tag" and (credit := _CREDIT.match(remainder)) and is_name(credit[1]):
        wording = max(wording, Wording.UNPARSED)
    if not mention.is_marked and (vocative := _VOCATIVE.match(remainder)) and is_name(vocative[1]):
        wording = max(wording, Wording.UNPARSED)  # "vote Ada, Brin" may be an order to Brin
    if mention.is_misspelt or mention.emphasis == "failed_tag":
        wording = max(wording, Wording.IRREGULAR)
    is_heading = not mention.starts_span and _MODAL_HEADING.search(mention.lead.lower())
    return min(wording, Wording.UNPARSED) if mention.is_marked and not is_heading else wording


def is_remark(mention: CommandMention, wording: Wording) -> bool:
    """Return whether a keyword is in the middle of a bold sentence that is neither allowlisted nor about its writer."""
    last_words = " ".join(mention.lead.lower().split()[-3:])
    is_noun = mention.is_primary and mention.kind != "voting"
    is_about_writer = (phrases.FIRST_PERSON if is_noun else _SUBJECT).search(last_words)
    return wording >= Wording.UNPARSED and not (mention.starts_span or is_about_writer)


def _is_detached(mention: CommandMention, remainder: str) -> bool:
    is_new_clause = sentences.starts_new_clause(remainder.lower().strip(" (-–—"))
    return mention.is_compound or (mention.is_marked and is_new_clause)


def _grade_lead(mention: CommandMention, remainder: str, is_name: IsName) -> Wording:
    lead = mention.lead.lower()
    if len(phrases.QUOTE_MARK.findall(lead)) % 2 and phrases.QUOTE_MARK.search(remainder):
        return Wording.HYPOTHETICAL if mention.starts_span and len(lead) < 3 else Wording.TALK
    is_single_quoted = lead.endswith(("'", "‘")) and remainder.startswith("'")
    if mention.emphasis != "tag" and (is_single_quoted or (_QUOTE_PREFIX.match(lead) and "<" not in remainder)):
        return Wording.HYPOTHETICAL
    if phrases.NEUTRAL_LABEL.fullmatch(lead):
        return _grade_heading(mention.heading.lower(), is_name) if mention.heading else Wording.CLEAR
    *previous, clauses = sentences.split_sentences(lead)
    *earlier, own = clauses
    if mention.emphasis == "tag":
        return Wording.HYPOTHETICAL if _NEGATED.search(own) or phrases.REPORT.search(own) else Wording.CLEAR
    if phrases.REPORT.search(own or "".join(earlier[-1:])) or sentences.is_attribution(lead, is_name):
        return Wording.UNPARSED
    if previous and phrases.SEQUENCE.match(clauses[0]) and phrases.SUPPOSITION.match(previous[-1][0]):
        return Wording.HYPOTHETICAL  # "If he flips town. Then vote Ada"
    clauses = _drop_premises(mention, clauses)
    if _is_talk(mention, clauses, remainder, is_name):
        return Wording.TALK
    if sentences.is_conditional(clauses) or phrases.INVERSION.search(own):
        return Wording.HYPOTHETICAL
    if earlier and lead.rstrip().endswith(":") and _is_citation(earlier[-1], is_name):
        return Wording.UNPARSED
    return _grade_sentence(mention, clauses, remainder, is_name)


def _drop_premises(mention: CommandMention, clauses: list[str]) -> list[str]:
    """Drop everything before the last "so", which is a reason. After "but", a plain "vote Ada" may be an order."""
    is_own_act = mention.is_marked or mention.kind == "unvote"
    for index in reversed(range(len(clauses))):
        clause = clauses[index]
        link = phrases.CONSEQUENCE.match(clause) or phrases.CONTRAST.match(clause)
        if link and index < len(clauses) - 1 and (link[0].count(" ") > 1 or phrases.CONDITION.search(clause)):
            continue  # "he is so sure", "if so"
        if link and (
            is_own_act or link.re is phrases.CONSEQUENCE or clause_forms.OWN_CLAUSE.matches(clause, link.end())
        ):
            return [clause[link.end() :], *clauses[index + 1 :]]
    return clauses


def _is_talk(mention: CommandMention, clauses: list[str], remainder: str, is_name: IsName) -> bool:
    if phrases.SAFE_LEAD.fullmatch(own := clauses[-1]):
        return False
    if sentences.is_question(remainder) and (
        phrases.INTERROGATIVE.match(own) or (remainder.startswith("?") and not clause_forms.OWN_CLAUSE.matches(own))
    ):
        return True
    if _is_declared(mention, own, remainder, is_name):
        return False
    if mention.is_marked:
        return bool(phrases.TALK_LEAD.search(own)) and not _is_run_on(mention, own, remainder)
    if phrases.TALK_LEAD.search(own) or (not mention.starts_span and phrases.DETERMINER_LEAD.search(own)):
        return True
    is_isolated = mention.starts_span and not mention.defect and sentences.is_sentence_end(mention.trail)
    return bool(phrases.NOUN_LEAD.search(own)) and not (is_isolated or sentences.split_safe_lead(own)[1]["speaker"])


def _is_declared(mention: CommandMention, own: str, remainder: str, is_name: IsName) -> bool:
    """Return whether `own` presents the command as the writer's act. A wish must be marked, and not be opposed."""
    intent = intents.classify_intent(own, is_name) if mention.starts_span else None
    if intent == "wish":
        is_doubted = _OPPOSITION.search(remainder, 0, 40) or sentences.is_question(remainder)
        return (mention.is_marked or mention.kind == "unvote") and not is_doubted
    return intent == "act"


def _is_run_on(mention: CommandMention, own: str, remainder: str) -> bool:
    """Return whether the command is a sentence of its own that lacks a full stop before it: "enough **vote Ada**"."""
    is_end = sentences.is_sentence_end(remainder) or (mention.is_marked and sentences.has_safe_ending(remainder))
    return mention.starts_span and is_end and sentences.is_complete_clause(own)


def _grade_sentence(mention: CommandMention, clauses: list[str], remainder: str, is_name: IsName) -> Wording:
    """Apply the allowlist to the `clauses` before the command. The last of them is the command's own."""
    *earlier, own = clauses
    head, safe_lead = sentences.split_safe_lead(own)
    speaker, is_sequel = safe_lead["speaker"], phrases.SEQUENCE.match(safe_lead[0])
    if head and not (speaker or is_sequel or phrases.CONTRAST.match(safe_lead[0])):
        return _grade_run_on(mention, clauses, remainder, is_name)
    is_plain_vote = not mention.is_marked and mention.kind != "unvote"
    if is_plain_vote and speaker and not mention.starts_span and _PROMISE.search(speaker):
        return Wording.UNPARSED
    if not mention.is_marked and phrases.OTHER_TIME.search(" ".join(clauses)):
        return Wording.HYPOTHETICAL
    if head and (phrases.SUBORDINATOR.search(head) or (speaker and _EMBEDDING.search(head))):
        return Wording.UNPARSED
    wording = Wording.CLEAR
    for clause in filter(None, [*earlier, head]):
        if phrases.SAFE_LEAD.fullmatch(clause) or clause_forms.REASON_CLAUSE.matches(clause):
            continue
        if (
            speaker
            and not is_sequel
            and clause is not head
            and intents.is_announcement(speaker, clause, mention.is_marked)
        ):
            wording = Wording.IRREGULAR
            continue
        if clause is head and speaker and not (mention.is_marked or _PROMISE.search(speaker)):
            return Wording.UNPARSED  # a subordinate clause: "there is no chance I vote Ada"
        if speaker and clause is not head and is_name(clause):  # "Ada, I vote Brin"
            continue
        # Without a colon or "I", "vote Ada" may be an order to whoever the sentence addresses.
        if not (mention.is_marked or speaker) and phrases.ADDRESS.search(clause) and not _PROPOSAL.match(clause):
            return Wording.UNPARSED
        if clause_forms.OWN_CLAUSE.matches(clause) and (mention.starts_span or clause is not head):
            continue
        is_aside = not is_plain_vote and (sentences.is_aside(clause, is_name) or intents.is_own_remark(clause))
        is_statement = clause_forms.STATEMENT.matches(clause)
        if is_sequel or not (mention.starts_span and (is_aside or is_statement)):
            return Wording.UNPARSED
        if not (is_statement and mention.is_marked and sentences.is_sentence_end(remainder)):
            wording = Wording.IRREGULAR
    return wording


def _grade_run_on(mention: CommandMention, clauses: list[str], remainder: str, is_name: IsName) -> Wording:
    """Grade a command that follows other words of its clause. No such form is clear enough to hammer unless marked."""
    *earlier, own = clauses
    if not mention.starts_span or phrases.OTHER_TIME.search(" ".join(earlier)):
        return Wording.UNPARSED
    if _is_declared(mention, own, remainder, is_name):
        is_supposed = any(map(phrases.SUPPOSITION.match, earlier)) and not phrases.PRESENT_ACTION.match(own)
        return Wording.UNPARSED if is_supposed else Wording.IRREGULAR
    if mention.is_marked and earlier and is_name(own):  # a name after a comma is a vocative
        return Wording.CLEAR if sentences.is_sentence_end(remainder) else Wording.UNPARSED
    if _is_run_on(mention, own, remainder):
        if mention.is_marked:
            return Wording.CLEAR
        return Wording.UNPARSED if phrases.ADDRESS.search(" ".join(clauses)) else Wording.IRREGULAR
    if phrases.GOVERNING_WORD.search(own) or phrases.OPEN_PHRASE.search(own):
        return Wording.UNPARSED
    if mention.is_compound and not sentences.is_about_others(own, is_name):
        return Wording.IRREGULAR
    # The clause cannot take the command as its object, so the writer omitted a full stop.
    is_closed = " " in own and not (sentences.ends_in_open_verb(own) or is_name(own))
    if remainder.strip() or not mention.is_marked:
        is_closed = is_closed and sentences.is_full_statement(clauses, is_name, mention.is_marked)
    return Wording.IRREGULAR if is_closed else Wording.UNPARSED


def _is_citation(label: str, is_name: IsName) -> bool:
    """Return whether `label`, which precedes a colon, presents the command as a sample or as another player's."""
    if sentences.is_citing_label(label):
        return True
    is_short = len(label.split()) <= sentences.MAX_LABEL_WORDS and not clause_forms.REASON_CLAUSE.matches(label)
    return is_short and not clause_forms.OWN_CLAUSE.matches(label) and sentences.is_about_others(label, is_name)


def _grade_heading(heading: str, is_name: IsName) -> Wording:
    """Grade the previous line, which introduces the command."""
    clauses = sentences.split_sentences(heading.rstrip(".:, "))[-1]
    sentence = " ".join(clauses)
    is_report = phrases.REPORT.search(sentence) and not (
        phrases.FIRST_PERSON.search(sentence) or clause_forms.OWN_CLAUSE.matches(sentence)
    )
    is_label = len(sentence.split()) <= sentences.MAX_LABEL_WORDS and any(
        pattern.search(sentence) for pattern in (phrases.CONDITION, phrases.LIST_HEADING, sentences.POST_REFERENCE)
    )
    return Wording.UNPARSED if is_report or is_label or _is_citation(clauses[-1], is_name) else Wording.CLEAR
