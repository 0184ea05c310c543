"""Decides whether the prose after a statement could change its meaning. framing.py does so for the prose before it.

Such prose must start in an allowlisted way and contain no word of revocation. If it refers to the statement, or omits
its subject or verb, the whole of it must match an allowlisted form.
"""

import re
import tomllib
from collections.abc import Collection, Sequence
from importlib.resources import files

from modbot.parsing.orders.segments import TextSegment, join_words
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.orders.tokens import COLON, COMMA

WORD_CLASSES = {
    name: re.compile(rf"(?<!\S)(?:{re.sub(r'\n *', '', source)})(?!\S)")
    for name, source in tomllib.loads(files(__package__).joinpath("prose.toml").read_text(encoding="utf-8")).items()
}
_OPENERS = re.compile(
    r"(?:(?:and|also|plus|so|ok|well|hmm|yes|honestly|frankly|anyway|mostly|mainly|partly|just|ps|btw|,|:) )*+"
)
_ANAPHOR = re.compile(r"(?:that|this|it|which) (?:is|was) ")
_OUTCOME = re.compile(
    r"(?:even )?if (?!so|not|(?:that|it|this) (?:is|does|fails))\S+ \S+ .*?(?:,| then| i| we| it| you) \S+ \S+"
)


def strip_openers(words: str) -> str:
    match = _OPENERS.match(words)
    return words[match.end() :] if match else words


def disclaims_all_orders(prose: Sequence[TextSegment]) -> bool:
    """Return whether `prose` marks the whole message as an example, a joke or a draft."""
    return any(WORD_CLASSES["mention"].search(segment.words) for segment in prose)


def has_revocation(segment: TextSegment) -> bool:
    return bool(WORD_CLASSES["revocation"].search(segment.words)) or segment.words.startswith("no ")


def is_exclamation(segment: TextSegment) -> bool:
    return bool(WORD_CLASSES["interjection"].search(segment.words))


def is_reason(segment: TextSegment) -> bool:
    """Return whether `segment` only comments on players, so that the hosts need not read it."""
    words = strip_openers(segment.words)
    return bool(WORD_CLASSES["reason"].match(words)) or has_leading_name(segment)


def is_cause(segment: TextSegment) -> bool:
    return strip_openers(segment.words).startswith(("because ", "since "))


def is_about_named_player(segment: TextSegment) -> bool:
    """Return whether `segment`, which follows a name alone, talks about that player and not to them."""
    words = strip_openers(segment.words)
    is_description = is_cause(segment) or bool(WORD_CLASSES["third_person"].match(words))
    return segment.sentence.is_question or (is_description and "you" not in words.split())


def is_about_voting(segment: TextSegment) -> bool:
    return bool(WORD_CLASSES["voting"].search(segment.words))


def has_leading_name(segment: TextSegment) -> bool:
    words = strip_openers(segment.words).split()
    return len(words) > 2 and any(index == segment.end - len(words) for index, _ in segment.mentions)


def is_question(segment: TextSegment, following: Sequence[TextSegment]) -> bool:
    """Return whether the statement `segment` is asked rather than stated. `following` is the rest of its sentence."""
    tags = segment.statement.tags if segment.statement else frozenset()
    if "permission" in tags or ("request" in tags and segment.sentence.is_question):
        is_polite = "polite" in tags or "please" in segment.words.split() or ("request" in tags and "tonight" in tags)
        return not is_polite
    rest = strip_openers(join_words(following))
    return segment.sentence.is_question and not (WORD_CLASSES["question_start"].match(rest) and len(rest.split()) > 2)


def can_change_order(
    sender: MessageSender, segment: TextSegment, previous: TextSegment, targets: Collection[int]
) -> bool:
    """Return whether the prose `segment`, which follows `previous`, could alter an earlier order on `targets`."""
    words, seat = strip_openers(segment.words), sender.seat
    if segment.sentence.is_question:
        return (
            bool(WORD_CLASSES["doubting_question"].search(words))
            or not WORD_CLASSES["question_start"].search(words)
            or len(words.split()) < 3
        )
    if WORD_CLASSES["revocation"].search(words) or WORD_CLASSES["reservation"].search(words):
        return True
    others = segment.seats - {*targets, seat and seat.id}
    has_shared_ability = any(power.team for power in sender.own_powers.values())
    if seat and has_shared_ability and others & seat.known_roles.keys() and WORD_CLASSES["performance"].search(words):
        return True
    if others and WORD_CLASSES["future"].search(words) and segment.seats.isdisjoint(targets) and "tonight" not in words:
        return False  # a plan for another night and another player
    names_ability = bool(segment.likely) or any(word in sender.lexicon.ability_words for word in words.split()[1:])
    if others and (
        (WORD_CLASSES["preference"].search(words) and not words.startswith(("because", "since")))
        or (segment.likely and not WORD_CLASSES["reason"].match(words))
    ):
        return True
    is_attached = previous.sentence is segment.sentence
    if others and _ANAPHOR.match(words) and "'s" in words.split():
        return True  # "That is Bob's pick"
    if _OUTCOME.match(words) and (not is_attached or segment.words.startswith("and ")):
        return names_ability and bool(segment.likely)
    if names_ability and is_negated(segment) and not WORD_CLASSES["reason"].match(words):
        return True
    is_separate = WORD_CLASSES["reason"].match(words) or words.startswith(("sorry ", "apologies "))
    if is_attached and WORD_CLASSES["condition"].search(words.split(f" {COMMA} ")[0]) and not is_separate:
        return True
    is_label = is_attached and segment.sentence.tokens[segment.start - 1].word == COLON
    if is_label and previous.statement and previous.statement.targets:
        return not is_reason(segment)
    if WORD_CLASSES["approval"].fullmatch(words):
        return False
    is_continuation = is_attached and previous.statement is None
    is_allowed = is_continuation or is_reason(segment) or WORD_CLASSES["remark"].match(words)
    return not is_allowed or _is_comment_on_order(segment, targets)


def _is_comment_on_order(segment: TextSegment, targets: Collection[int]) -> bool:
    """Return whether `segment` may be about the order itself, or qualifies it. A remark about `targets` is neither."""
    words = strip_openers(segment.words)
    if WORD_CLASSES["qualification"].search(words) and not WORD_CLASSES["courtesy"].match(words):
        return True
    reference = WORD_CLASSES["order_reference"].search(words)
    if reference is None or words.startswith("reason"):
        return False
    token_index = segment.end - len(words[reference.start() :].split())
    is_target_named = any(index < token_index and seat in targets for index, seat in segment.mentions)
    return not (is_target_named or WORD_CLASSES["third_person"].search(words[: reference.start()]))


def can_change_cancellation(segment: TextSegment, known_seats: Collection[int], *, is_later: bool) -> bool:
    """Return whether prose makes a cancellation conditional, or names a replacement that is not in `known_seats`."""
    words = strip_openers(segment.words)
    if is_later and (
        WORD_CLASSES["conditional_cancellation"].search(words)
        or (segment.sentence.is_question and WORD_CLASSES["doubting_question"].search(words))
    ):
        return True
    if is_later and not segment.sentence.is_question and not WORD_CLASSES["approval"].fullmatch(words):
        is_attached = segment.start > 0 and segment.sentence.tokens[segment.start - 1].word not in (COMMA, COLON)
        if _is_comment_on_order(segment, known_seats) or (is_attached and words.startswith(("for ", "as ", "to be "))):
            return True
        if WORD_CLASSES["reservation"].match(words) or WORD_CLASSES["report"].match(words):
            return True
    if is_later and segment.words.startswith(("and ", "then ")) and not WORD_CLASSES["remark"].match(words):
        return not is_reason(segment)
    is_suggestion = (
        segment.likely or WORD_CLASSES["preference"].search(words) or WORD_CLASSES["revocation"].search(words)
    )
    return bool(segment.seats.difference(known_seats)) and bool(
        is_suggestion or (is_later and not WORD_CLASSES["reason"].match(words))
    )


def is_reported(segment: TextSegment) -> bool:
    return bool(WORD_CLASSES["report"].search(segment.words))


def is_negated(segment: TextSegment) -> bool:
    return not {"not", "no", "never"}.isdisjoint(segment.words.split())
