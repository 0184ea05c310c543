"""Recognises a clause that presents a command as its writer's own. Every pattern expects lower-case text."""

import re
from typing import Literal

from modbot.parsing.votes import phrases, sentences
from modbot.parsing.votes.clause_forms import ClauseForm
from modbot.parsing.votes.phrases import compile_words, join_words
from modbot.parsing.votes.scanner import IsName

_MAX_WORDS = 10  # of the end of a clause

_ADVERB = join_words("back over right straight ahead down now just still also really quite very pretty more most fully")
_MODIFIERS = rf"(?: {_ADVERB})*+"
_MOTION = join_words(r"""
    go(?:ing)? switch(?:ing)? mov(?:e|ing) stick(?:ing)? stay(?:ing)? start(?:ing)? shift(?:ing)? chang(?:e|ing)
    swap(?:ping)? hop(?:ping)? jump(?:ing)? return(?:ing)? revert(?:ing)? settl(?:e|ing) roll(?:ing)? open(?:ing)?
    leav(?:e|ing) back(?=_to) (?:put|plac|park|keep|leav|mov|chang|switch)\w*_my_vote
""")
_PLACING = join_words(r"""
    put(?:ting)? plac(?:e|ing) drop(?:ping)? cast(?:ing)? try(?:ing)? throw(?:ing)? toss(?:ing)? slap(?:ping)?
    lay(?:ing)? park(?:ing)? add(?:ing)? do(?:ing)? mak(?:e|ing) leav(?:e|ing)
""")
_VOTE_ADJECTIVE = join_words(r"""
    quick little nice good big fat serious random real proper new pressure reluctant tentative provisional temporary
    placeholder gut lurker policy early well_deserved bit_of
""")
_ARTICLE = rf"(?: an?(?: {_VOTE_ADJECTIVE})*+)"
_ACTION = re.compile(
    rf"\b(?:{_MOTION}{_MODIFIERS} (?:to|with|on|onto|for){_ARTICLE}?|{_PLACING}{_MODIFIERS}{_ARTICLE})$"
)
_DECISION = re.compile(
    r"\b(?:i'?m|i am)(?: \w+ly| now)? (?:happy|glad|going|forced|compelled|obliged) to$|\bi(?:'ve| have)? decided to$"
)
# Predicates of will, necessity and sufficiency, which take the command as an infinitive.
_PREDICATE = join_words(r"""
    wants? have has need got prefer like love choose wish move opt decided agreed going forced compelled inclined
    willing prepared happy glad content comfortable fine excited eager safe(?:st)? best better right fair wise time cue
    sense (?:choice|option)_but (?:enough|sufficient)(?:_\w+){0,2}?
    (?:leads?|forces?|compels?|causes?|prompts?|allow)_me (?:reason|grounds)_for_me
""")
_CHOICE = join_words("answer choice pick play move option bet vote (?:thing|way)_to_(?:do|go)")
_ENTAILMENT = join_words(
    "earns? deserves? warrants? merits? calls_for leaves(?:_me_with)? here's here_is (?:time|enough)_for"
)
_WISH = re.compile(
    rf"\b(?:{_PREDICATE}{_MODIFIERS} to(?: be)?|{_ENTAILMENT}{_ARTICLE}?"
    rf"|(?:happ(?:y|ier|iest)|comfortable|content|fine|good|ok(?:ay)?) with{_ARTICLE}?|towards?{_ARTICLE}?"
    rf"|(?:best|right|only|my|the(?= answer))(?: \w+)? {_CHOICE}(?: \w+)? is(?: to)?|gotta"
    r"|(?:gut|dice|die|rng|random(?: org)?|coin) (?:says?(?: to)?|picks?|chooses?)"
    r"|(?<=\bi )should(?: also| just| now)?|forgot to)$"
)
_PROPOSAL = re.compile(r"\blet'?s\b")
_POLITE_FORM = re.compile(r"\bi(?:'d| would) (?=(?:like|prefer|love) to)")
# Negation, a past tense, a modal or a hedge: the act may not be happening.
_UNREAL = compile_words(r"""
    too no(?!_(?:choice|option)_but) not never \w+n't dont hate was were had did used \w+'d would could might may nearly
    almost probably possibly perhaps maybe usually normally always often part next last plan advice yesterday before
    only(?!_\w+_is) whether why what who(?!_i) everyone anyone somebody nobody people scum mafia town wanted thought
""")
_SUBJECT = compile_words("im? let'?s (?<=s_)me we(?=_(?:have_)?(?:agreed|decided))")
_IMPERSONAL = ClauseForm(r"(?:it|that|this|which|there)\b|the$")
_ANNOUNCEMENT = compile_words("going_to gonna imm?a i'ma go_ahead_and let_me as_well hereby gotta")
_PRECONDITION = compile_words(r"""
    if unless once when(?:ever)? after(?!_(?:all|\w+ing|that|this)) as_(?:soon|long)_as provid\w+ assuming supposing
    failing barring in_(?:the_event|case|an?|the_morning|\d+) should were had otherwise or either (?:one|any)_more again
    by_\w+day (?:on_)?\w{3,}day day_\d whoever deadline noon midnight \d+_?[ap]m with_no
    ^(?:keep|give|show|do|answer|claim|post|try|say|make)
""")


def classify_intent(clause: str, is_name: IsName) -> Literal["act", "wish"] | None:
    """An act is "I'll switch to" or "dropping a". A wish, such as "I'd like to" or "it is best to", is weaker."""
    clause = " ".join(_POLITE_FORM.sub("i ", clause).split()[-_MAX_WORDS:])
    match = _DECISION.search(clause) or _ACTION.search(clause) or _WISH.search(clause)
    if not match or phrases.OTHER_TIME.search(clause):
        return None
    prefix = clause[: match.start()].strip()
    subjects = [word.start() for word in _SUBJECT.finditer(clause) if word.start() <= match.start()]
    head, safe_lead = sentences.split_safe_lead(_PROPOSAL.sub("i", prefix))
    if head and not (subjects or phrases.FIRST_PERSON.search(clause) or _IMPERSONAL.matches(prefix)):
        return None
    start = max(subjects, default=0)
    premise, predicate = clause[:start].strip(), _PROPOSAL.sub("", clause[start:])
    if phrases.SUBORDINATOR.search(premise) or _PRECONDITION.search(premise) or _UNREAL.search(predicate):
        return None
    is_about_others = phrases.ADDRESS.search(predicate) or phrases.THIRD_PERSON.search(predicate)
    if is_about_others or any(map(is_name, head[start:].split())):
        return None
    if premise.endswith(" and"):  # "one more lie and I'm switching to"
        return "wish" if phrases.FIRST_PERSON.search(premise) else None
    is_own_action = match.re is _ACTION and (safe_lead["speaker"] or not head)
    return "act" if is_own_action or match.re is _DECISION else "wish"


def is_own_remark(clause: str) -> bool:
    """Return whether `clause` is about the writer's present, and sets no condition: "here is my vote"."""
    return bool(phrases.FIRST_PERSON.search(clause)) and not (
        _UNREAL.search(clause) or _PRECONDITION.search(clause) or phrases.OTHER_TIME.search(clause)
    )


def is_announcement(speaker: str, earlier_clause: str, is_marked: bool) -> bool:
    """Return whether `speaker` announces an act ("I'm going to"), and `earlier_clause` does not postpone it."""
    is_explicit = _ANNOUNCEMENT.search(speaker) or (is_marked and speaker.strip() != "i")
    is_postponed = _PRECONDITION.search(earlier_clause) or phrases.OTHER_TIME.search(earlier_clause)
    return bool(is_explicit) and not is_postponed
