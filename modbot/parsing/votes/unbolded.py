"""Decides whether a command that is not in bold is an attempt, which gets a question, or talk."""

import re
from collections.abc import Hashable

from modbot.parsing.names import NameMatcher
from modbot.parsing.votes import phrases
from modbot.parsing.votes.decision import Wording
from modbot.parsing.votes.scanner import CommandMention

_MAX_LINE_INDEX = 4  # further down, a plain "vote Ada" is usually part of an analysis
_UNVOTE_END = re.compile(r" for now.*|[.!]+(?:\s.*)?|,.*|\s*", re.IGNORECASE)
_WORD = re.compile(r"\w")


def is_plain_attempt[Key: Hashable](
    mention: CommandMention, wording: Wording, typed: str, names: NameMatcher[Key]
) -> bool:
    """Plain text is an attempt only if it has the exact shape of a command. `typed` is its target."""
    is_own_act = mention.defect == "not_bold" and phrases.FIRST_PERSON.match(mention.lead.lower())
    if wording > (Wording.UNPARSED if is_own_act else Wording.IRREGULAR):
        return False
    opens_line = not _WORD.search(mention.lead)
    has_name = mention.kind == "no_lynch" or names.match(typed).key is not None
    if mention.is_marked:
        return opens_line or (has_name and wording is Wording.CLEAR)
    if mention.defect == "not_bold":  # only the target is bold
        return has_name
    if mention.kind == "unvote":
        return opens_line and bool(_UNVOTE_END.fullmatch(mention.argument))
    is_short = mention.line_index < _MAX_LINE_INDEX and not (
        typed and _WORD.search(mention.argument.partition(typed)[2])
    )
    return opens_line and has_name and is_short and (" " not in typed or bool(names.find_exact(typed)))
