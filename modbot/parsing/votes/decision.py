"""The decision table: count a command, ask the hosts about it, or ignore it."""

from collections.abc import Hashable
from enum import IntEnum
from typing import Literal, NamedTuple

from modbot.parsing.votes.evidence import NameConfidence
from modbot.parsing.votes.scanner import CommandMention

VoteKind = Literal["vote", "no_lynch", "unvote", "unclear", "nothing"]
AmbiguityReason = Literal[
    "not_bold",
    "hidden",
    "broken_tags",
    "in_sentence",
    "garbled",
    "no_target",
    "unknown",
    "several",
    "dead",
    "loose_hammer",
    "odd_hammer",
    "too_big",
    "replaced",
    "ballot",
]
VoteReason = AmbiguityReason | Literal["exact", "sure", "loose", "context", "command", "no_command", "talk"]

type Action = Literal["count", "ask", "ignore"]


class Wording(IntEnum):
    """From most to least likely to be a command. The grade of a mention is the worst grade of its parts."""

    CLEAR = 0
    IRREGULAR = 1  # meant as a command, but in a form that players also use for fake hammers
    UNPARSED = 2
    HYPOTHETICAL = 3  # like UNPARSED, but an earlier command in the post still counts
    TALK = 4


class VoteParseResult[Key: Hashable](NamedTuple):
    kind: VoteKind
    reason: VoteReason
    target: Key | None = None
    written: str = ""  # the command as typed, truncated; with its sentence if the reason is "in_sentence"
    typed: str = ""  # its target as typed, which a host's ruling can turn into an alias
    candidates: tuple[Key, ...] = ()  # of an unclear vote, most likely first
    unvotes: bool = False  # a clear unvote precedes the unclear vote, and counts
    wants_tally: bool = False


def decide_action(
    mention: CommandMention, wording: Wording, name: NameConfidence | None, is_final: bool
) -> tuple[Action, VoteReason]:
    """`name` is None for a command that takes no target. `is_final` says whether counting it is irreversible."""
    defect = mention.defect or ("not_bold" if mention.emphasis == "plain" else None)
    match wording, name, is_final:
        case Wording.TALK, _, _:
            return "ignore", "talk"
        case _ if defect:
            return "ask", defect
        case Wording.UNPARSED | Wording.HYPOTHETICAL, _, _:
            return "ask", "in_sentence"
        case _, "no_target" | "unknown" | "several" | "dead" as reason, _:
            return "ask", reason
        case Wording.IRREGULAR, _, True:
            return "ask", "odd_hammer"
        case _, "loose" | "context", True:
            return "ask", "loose_hammer"
        case _, "exact" | "sure" | "loose" | "context" as reason, _:
            return "count", reason
    return "count", "context" if name else "command"
