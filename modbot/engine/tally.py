"""Vote counting, shared by the engine and `modbot.count`. A seat is any hashable key."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class VoteWeight:
    """One seat's modifiers to the vote count."""

    casts: float = 1  # weight of the seat's own vote
    extra: int = 0  # extra votes against the seat
    times: float = 1  # multiplies the seat's total, after `extra` is added


DEFAULT_WEIGHT = VoteWeight()
_NO_MOVE = frozenset(["dead", "hidden"])  # a "dead" vote is void, and a "hidden" one could secretly prevent a hammer


def compute_majority(living_count: int) -> int:
    return living_count // 2 + 1


def move_vote[Key: Hashable](votes: dict[Key, Key], voter: Key, target: Key | None) -> None:
    """Move a vote, or withdraw it if `target` is None. `votes` stays in the order that voters joined their wagons."""
    if votes.get(voter) != target:
        votes.pop(voter, None)
        if target is not None:
            votes[voter] = target


def compute_total[Key: Hashable](
    votes: Mapping[Key, Key], target: Key, weights: Mapping[Key, VoteWeight] | None = None
) -> float:
    if not weights:
        return list(votes.values()).count(target)
    vote_sum = sum(weights.get(voter, DEFAULT_WEIGHT).casts for voter, choice in votes.items() if choice == target)
    target_weight = weights.get(target, DEFAULT_WEIGHT)
    return (vote_sum + target_weight.extra) * target_weight.times


def is_hammer[Key: Hashable](
    votes: Mapping[Key, Key], target: Key, living_count: int, weights: Mapping[Key, VoteWeight] | None = None
) -> bool:
    return compute_total(votes, target, weights) >= compute_majority(living_count)


def would_hammer[Key: Hashable](
    votes: Mapping[Key, Key],
    voter: Key,
    target: Key,
    living_count: int,
    weights: Mapping[Key, VoteWeight] | None = None,
) -> bool:
    return is_hammer({**votes, voter: target}, target, living_count, weights)


def may_have_left[Key: Hashable](target: Key, reason: str, candidates: Sequence[Key]) -> bool:
    """Return whether an unclear vote may have moved its voter off `target`. Such a voter cannot complete a hammer."""
    is_text_unknown = reason == "edited"  # `candidates` describes only the text after the edit
    return is_text_unknown or (reason not in _NO_MOVE and tuple(candidates) != (target,))


def group_wagons[Key: Hashable](votes: Mapping[Key, Key]) -> dict[Key, list[Key]]:
    """Return each target's voters, largest wagon first. In a tie, the wagon that reached its size first leads."""
    voters_by_target: dict[Key, list[Key]] = {}
    for voter, target in votes.items():
        voters_by_target[target] = [*voters_by_target.pop(target, []), voter]
    return dict(sorted(voters_by_target.items(), key=lambda wagon: -len(wagon[1])))
