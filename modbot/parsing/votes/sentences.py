"""Splits the text around a command into clauses, and classifies them."""

import re

from modbot.parsing.clauses import split_clauses
from modbot.parsing.votes import clause_forms, phrases
from modbot.parsing.votes.scanner import IsName

MAX_LABEL_WORDS = 7
_MAX_LEAD_WORDS = 14
PARENTHETICAL = re.compile(r"\([^()]*\)|(?<!\S)[:;][-']?[()dp](?!\w)")
_TAKES_NAME = re.compile(r"with|on|about|hamm\w+|lynch|kill")
_LIST_MARKER = re.compile(r"^\W*\w{1,2}\) ")
_SUSPICION = re.compile(r"^\W*[fh]os\b:? [^,;.]{1,30}[,;]")  # "FoS: Ada, vote: Brin"
_ELLIPSIS = re.compile(r"\.\.+")
_UNREAL_VERB = re.compile(
    r"(?:\b(?:not|never|no|almost|nearly|[wc]ould|should|might|wanna|dont)|n't|'d)"
    r"(?: (?:have|be|just|even|ever|rather|\w+ly))*(?: (?!yet|much)\w+)?(?: (?:out|up|down|off))?$"
)
_OPEN_VERB = re.compile(r"\w{3,}(?:ed|ing)|go(?:es|ne)?|went|came|hit|say|see|saw|type|write|post|put|use|step|there")
_OPEN_NOUN_PHRASE = re.compile(r"\b(?:an?|the|this|that|\w+'s)(?: \w+ly| very)? \w+$")  # "the lazy"
_PLURAL = re.compile(r"\w+[^su]s|\w*men")
_NOT_A_WORD = re.compile(r"[^\w']+")
_LABEL_END = re.compile(r"(?:[:>→|)\]]|\s[-–—]|\d\W?)\s*$")
POST_REFERENCE = re.compile(r"#\s?\d|\bpost \d|\d:\d\d|^\W*(?:(?:day|page|d|p) ?)?\d+\W*$")


def split_sentences(lead: str) -> list[list[str]]:
    """Return the clauses of each sentence of `lead`. The last clause is the keyword's own, and may be empty."""
    sentences: list[list[str]] = [[]]
    text = _LIST_MARKER.sub("", _SUSPICION.sub("", PARENTHETICAL.sub(",", lead)), 1).replace(":", ",")
    for clause in split_clauses(_ELLIPSIS.sub(". ", text) + " \0"):
        sentences[-1].append(normalize_words(clause.text))
        if clause.ends_sentence:
            sentences.append([])
    return sentences[:-1]


def is_conditional(clauses: list[str]) -> bool:
    """A condition governs the command unless a later first-person clause is its main clause."""
    index = max((index for index, clause in enumerate(clauses) if phrases.CONDITION.search(clause)), default=-1)
    is_closed = any(phrases.PRESENT_ACTION.match(clause) for clause in clauses[index + 1 :])
    return index >= 0 and not is_closed


def is_citing_label(label: str) -> bool:
    if split_safe_lead(label)[1][0] and not label.endswith("edit"):
        return False
    is_short = len(label.split()) <= MAX_LABEL_WORDS + 1
    return bool(is_short and (phrases.CITING_LABEL.search(label) or phrases.LIST_HEADING.search(label)))


def split_safe_lead(clause: str) -> tuple[str, re.Match[str]]:
    """Split `clause` before its longest ending that is a safe lead, which may be empty."""
    starts = [word.start() for word in re.finditer(r"\S+", clause)][-_MAX_LEAD_WORDS:]
    leads = (phrases.SAFE_LEAD.fullmatch(clause, start) for start in (*starts, len(clause)))
    safe_lead = next(filter(None, leads))
    return clause[: safe_lead.start()].strip(), safe_lead


def is_about_others(clause: str, is_name: IsName) -> bool:
    """Return whether `clause` refers to another player, and not to the writer."""
    if phrases.FIRST_PERSON.search(clause):
        return False
    words = [word.removesuffix("'s") for word in clause.split()[: MAX_LABEL_WORDS + 1]]
    return clause.startswith(("he ", "she ", "they ", "his ", "her ", "their ")) or any(
        len(word) > 3 and is_name(word) for word in words
    )


def is_aside(clause: str, is_name: IsName) -> bool:
    """Return whether `clause` stands alone: it has no word that could tie a command to a person, place or event."""
    if clause.count(" ") >= _MAX_LEAD_WORDS:  # too long to be a fragment
        return not phrases.SUPPOSITION.match(clause)
    if (
        clause_forms.DEPENDENT_CLAUSE.matches(clause)
        or phrases.OTHER_TIME.search(clause)
        or phrases.ADDRESS.search(clause)
    ):
        return False
    return not (is_name(clause) or is_about_others(clause, is_name))


def ends_in_open_verb(clause: str) -> bool:
    """Return whether a command after `clause` could be the object of its verb, or unreal: "I almost hit"."""
    words = clause.split()
    return bool(
        _UNREAL_VERB.search(" ".join(words[-6:]))
        or _OPEN_VERB.fullmatch(words[-1])
        or phrases.VERB_MODIFIER.fullmatch(words[-1])
    )


def is_complete_clause(own: str) -> bool:
    """Return whether the clause `own` needs no object, so that a command after it is a sentence of its own."""
    *_, previous, last_word = ["", "", *own.split()]
    if phrases.OPEN_PHRASE.search(own):
        return False
    if last_word in ("you", "it") and (not previous or phrases.VERB_MODIFIER.fullmatch(previous)):
        return False  # a subject: "will you vote Ada"
    is_object = (
        phrases.FIRST_PERSON.search(own)
        and _TAKES_NAME.fullmatch(previous)
        and not phrases.GOVERNING_WORD.match(last_word)
    )
    return bool(is_object or last_word.isdigit() or phrases.COMPLETE_CLAUSE.search(own))


def is_attribution(lead: str, is_name: IsName) -> bool:
    """Return whether `lead` is a label, such as "#12 Ada:", that attributes the command to a post or a player."""
    if len(lead) > 60 or not _LABEL_END.search(lead):
        return False
    return bool(POST_REFERENCE.search(lead) or (is_name(lead.strip("([ ")) and not lead.startswith("@")))


def is_full_statement(clauses: list[str], is_name: IsName, is_marked: bool) -> bool:
    """Return whether the last of `clauses` has a subject and a verb, and no word that attaches it to a command."""
    *_, last_word = words = (own := clauses[-1]).split()
    has_verb = len(words) > 4 or clause_forms.OWN_CLAUSE.matches(own) or clause_forms.STATEMENT.matches(own)
    if not has_verb or len(words) < 3 or _OPEN_NOUN_PHRASE.search(own) or phrases.CLAUSE_VERB.search(own):
        return False
    may_be_subject = is_name(last_word) or _PLURAL.fullmatch(last_word)
    return is_marked or not (may_be_subject or phrases.ADDRESS.search(" ".join(clauses)))


def starts_new_clause(text: str) -> bool:
    """Return whether lower-case `text` can neither modify a command that precedes it, nor have one as its subject."""
    clause = next(iter(split_clauses(text)), None)
    words = normalize_words(clause.text) if clause else ""
    return not (phrases.ATTACHED_TRAIL.match(words) or phrases.LIMITING_WORD.search(" ".join(words.split()[:4])))


def has_safe_ending(remainder: str) -> bool:
    return is_sentence_end(remainder) or bool(phrases.SAFE_TRAIL.match(remainder.lower().lstrip(" ,(")))


def is_sentence_end(remainder: str) -> bool:
    return remainder.strip(" []:")[:1] in ("", ".", "!")


def is_question(text: str) -> bool:
    return "?" in text and next(
        (clause.is_question for clause in split_clauses(f"x {text}") if clause.ends_sentence), False
    )


def normalize_words(text: str) -> str:
    return _NOT_A_WORD.sub(" ", text).strip()
