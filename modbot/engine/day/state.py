"""The part of the persistent state that is reset for each phase: votes, the trial and the last shot."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field


@dataclass(frozen=True, slots=True)
class VoteRecord:
    """A vote, an accusation or, with the accused or NO_LYNCH as its target, a ballot of guilty or innocent."""

    voter: int
    target: int | None
    post: str = ""
    url: str = ""
    ambiguity: Annotated[VoteAmbiguity | None, Field(alias="doubt")] = None  # the vote is not counted while this is set


@dataclass(frozen=True, slots=True)
class VoteAmbiguity:
    text: str
    reason: str
    candidates: tuple[int, ...]
    name: str
    verb: Literal["vote", "accuse", "second"]


@dataclass(slots=True)
class OpenTrial:
    accused: int
    accuser: int
    seconder: int
    window: datetime  # the deadline for accusations, before the trial replaced it
    case_made: bool = False


@dataclass(slots=True)
class DayState:
    votes: dict[int, VoteRecord] = field(default_factory=dict)  # active votes, in the order of joining each wagon
    unclear: dict[int, VoteRecord] = field(default_factory=dict)  # each voter's ambiguous vote since their last vote
    # A host's ruling replays `recent`, which has a bounded length, on top of `base`.
    base: dict[int, VoteRecord] = field(default_factory=dict)
    recent: list[VoteRecord] = field(default_factory=list)
    changes: int = 0  # incremented whenever the tally changes
    recount_time: datetime | None = None  # when a death last changed the majority
    trial: OpenTrial | None = None
    lynched: int | None = None
    closed_early: bool = False
    votes_locked: bool = False  # true if `day.lock_in_lylo` forbids moving a vote today
    shooter: int | None = None  # the eliminated seat whose last shot the game is waiting for
    shot_offered: bool = False
