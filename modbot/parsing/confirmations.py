"""Parses the replies that the bot asks for: a role confirmation, and an offer to fill an advertised seat."""

import re
from datetime import datetime

from modbot.engine.commands import Confirm, SignUp
from modbot.engine.role_views import get_shown_name
from modbot.engine.state import State
from modbot.parsing.name_similarity import fold_name
from modbot.records import Account
from modbot.rules.ruleset import Ruleset

_ACKNOWLEDGEMENT = r"received|got it|ready|understood|ok|okay|yes|yep|yeah|yup"
_LEAD_WORD = (
    rf"{_ACKNOWLEDGEMENT}|k|sure|(?:al|all )?right|hi|hello|hey|thanks?(?: you)?|thx|cheers|great|cool|read|and|just"
    r"|i|i'?m|am|i'?ve|have|hereby|do|can|(?:happy|writing|replying|here) to|this is|my|the|role|pm"
)
# The keyword starts a clause, or follows only lead words. After any other word it may be about another player.
_KEYWORD = re.compile(
    rf"(?:^|[,;:(]|\s[-–—])\W{{0,5}}(?:(?:{_LEAD_WORD})\W{{1,5}}){{0,6}}"
    r"(?:co[mn]{0,2}f(?:ir|ri|er|i|r)m(?:ed|ing|ation)?|(?:role|pm) received)\b"
)
_BARE_ACKNOWLEDGEMENT = re.compile(rf"(?:(?:{_ACKNOWLEDGEMENT})\W{{0,5}}){{1,3}}(?:thanks?(?: you)?\W*)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_VOLUNTEER = re.compile(
    r"(?i)/?(?:(?:i'?m |count me )?in|reserve|(?:i )?volunteer|i(?:'?ll| can) (?:replace|sub)(?: in)?)[.!]?"
)
_RESERVATION = re.compile(r"\?|n't\b|\b(?:not|cannot|cant|later|tomorrow|soon|when|once|replace\w*|out|if|but)\b")


def parse_requested_reply(
    text: str, state: State, rules: Ruleset, author: Account, at: datetime
) -> Confirm | SignUp | None:
    if state.vacant and not state.find_seat(author.id) and _VOLUNTEER.fullmatch(text.strip()):
        return SignUp(at, author, reserve=True)
    return Confirm(at, author) if _is_confirmation(text, state, rules, author.id) else None


def _is_confirmation(text: str, state: State, rules: Ruleset, account_id: str) -> bool:
    """Return whether a line of `text` confirms, by keyword or by the role's name, for a seat that has to."""
    seat = state.find_seat(account_id)
    if not (seat and state.is_confirming):
        return False
    role_name = fold_name(get_shown_name(rules, rules.role(seat.card.role)))
    lines = [line.strip(" /#!.*\t") for line in text.lower().replace("’", "'").split("\n")]
    return any(
        ("?" not in line and _BARE_ACKNOWLEDGEMENT.fullmatch(line))
        or ("?" not in line and fold_name(re.sub(r"^i(?: am|'m)(?: an?| the)? ", "", line)) == role_name)
        or any(_KEYWORD.search(part) and not _RESERVATION.search(part) for part in _SENTENCE_END.split(line))
        for line in lines
    )
