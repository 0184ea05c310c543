"""Events of the controls that repair a game or change its schedule."""

from datetime import timedelta

from modbot.engine.events.audience import Event
from modbot.engine.views import PhaseView


class Reopened(Event, kind="reopened", template="public/reopened"):
    phase: PhaseView
    living: tuple[str, ...]
    modkilled: tuple[str, ...]  # the players modkilled since the resolution, who stay dead
    reason: str  # empty unless the host made the reason public


class ResultsCorrected(Event, kind="results_corrected", template="private/results_corrected"):
    """Notifies a seat whose results differ in a second resolution. Any new results follow."""

    phase: PhaseView
    alive: bool
    has_results: bool
    is_resumed: bool = False  # play continues in `phase`, so there is no second resolution yet


class Modkilled(Event, kind="modkilled", template="private/modkilled"):
    reason: str
    can_win: bool


class VotesReset(Event, kind="votes_reset", template="public/votes_reset"):
    """All votes were cleared after a modkill, under `modkill.day = 'resets_votes'`."""


class HammerPending(Event, kind="hammer_pending", template="public/hammer_pending"):
    """A death lowered the majority to the size of a wagon. One goes to the thread and one to the hosts."""

    target: str | None  # None is no lynch
    majority: int


class VoteRuled(Event, kind="vote_ruled", template="private/vote_ruled"):
    """Notifies a voter of a host's ruling on their post."""

    post: str
    url: str
    target: str | None  # None is no lynch; empty if the post casts no vote
    unvote: bool
    guilty: bool | None = None  # set for a ballot


class ReasonGiven(Event, kind="reason_given", template="public/reason_given"):
    """Publishes the reason for a control, if the host marked it public."""

    reason: str


class LockChanged(Event, kind="lock_changed", template="public/lock_changed"):
    locked: bool


class LengthChanged(Event, kind="length_changed", template="public/length_changed"):
    phase_name: str  # "day" or "night"
    length: timedelta
