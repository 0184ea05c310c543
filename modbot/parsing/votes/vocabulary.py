"""The words and settings that define a game's vote commands."""

from dataclasses import dataclass
from functools import cache

from modbot.parsing.names import NameMatcher
from modbot.parsing.votes.keywords import KeywordIndex


@dataclass(frozen=True)
class VoteWords:
    """The first word of each kind is primary. The others are also ordinary English, so they need a stricter form."""

    vote: tuple[str, ...] = ("vote", "lynch", "eliminate", "elim", "vtl", "vte")
    unvote: tuple[str, ...] = ("unvote", "un vote", "unlynch", "unvtl")
    no_lynch: tuple[str, ...] = (
        *("no lynch", "no elimination", "no elim", "no eliminate", "no exe", "no execute", "no execution", "vtnl"),
    )
    tally: tuple[str, ...] = ("vote count", "votals", "vote tally", "vote totals")
    abstain: tuple[str, ...] = ("abstain", "abstaining")


@dataclass(frozen=True)
class VoteFormat:
    words: VoteWords = VoteWords()
    bare_names: bool = False  # a bold name is a vote without a keyword
    color: str = ""  # a name in this CSS color is a vote without a keyword
    abstain_is_no_lynch: bool = False  # otherwise an abstention is an unvote


# Added when the primary word is "vote". A hint suggests a vote or an unvote but never counts, so it gets a question.
_DEFAULT_EXTRAS = frozendict(
    vote=("revote",),
    voting=("voting", "voteing"),
    unvoting=("unvoting", "unvoteing"),
    vote_hint=(
        *(
            "hammer",
            "hammering",
            "voted",
            "lynching",
            "eliminating",
            "execute",
            "exe",
            "hang",
            "exile",
            "banish",
            "yeet",
        ),
        *("switch to", "switching to", "moving to", "changing to", "swapping to", "back to", "back on"),
    ),
    unvote_hint=(
        *("unvoted", "no vote", "uv", "retract", "retracted", "retracting", "rescind", "rescinded", "withdrawn"),
        *("hopping off", "getting off", "jumping off", "stepping off"),
    ),
)
_NO_LYNCH_TARGETS = ("no one", "nobody", "nl", "sleep", "skip", "no kill", "don't lynch")
_ABSTAIN_TARGETS = ("pass", "none", "no vote", "not voting")


@cache
def get_keyword_index(words: VoteWords) -> KeywordIndex:
    kinds: dict[str, tuple[str, ...]] = dict(vars(words))
    if "vote" in words.vote:
        kinds |= {kind: kinds.get(kind, ()) + extras for kind, extras in _DEFAULT_EXTRAS.items()}
    # A game's own word takes precedence over a hint that is spelt the same.
    kinds |= {
        kind: tuple(word for word in kinds[kind] if word not in words.vote + words.unvote)
        for kind in kinds
        if "_hint" in kind
    }
    return KeywordIndex(kinds, main_kinds=("vote", "unvote"))


@cache
def get_special_targets(words: VoteWords) -> NameMatcher[str]:
    """Return a matcher from the vote targets that are not players to the kind of command that they make."""
    return NameMatcher({"no_lynch": words.no_lynch + _NO_LYNCH_TARGETS, "abstain": words.abstain + _ABSTAIN_TARGETS})
