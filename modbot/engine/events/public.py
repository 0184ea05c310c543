"""Events for the thread, and for the public record."""

from datetime import datetime, timedelta
from typing import Literal

from modbot.engine.events.audience import Event
from modbot.engine.views import (
    ControlLogEntry,
    Death,
    Finding,
    ItemView,
    NightLog,
    PhaseView,
    RoleView,
    SeatSummary,
    TallyView,
    TrialView,
    VoteView,
)


class SignupsOpened(Event, kind="signups_opened", template="public/signups_opened"):
    sizes: tuple[int, ...]  # the numbers of players that can be dealt
    hosts: tuple[str, ...]
    roles: tuple[RoleView, ...]
    items: tuple[ItemView, ...]
    deadline: datetime | None


class RosterChanged(Event, kind="roster_changed", template="public/roster_changed"):
    """The players and reserves after a change. It is stored and not sent."""

    players: tuple[str, ...]
    reserves: tuple[str, ...]


class GameOpened(Event, kind="game_opened", template="public/game_opened"):
    players: tuple[str, ...]  # in seat order
    reserves: tuple[str, ...]
    hosts: tuple[str, ...]
    cast: tuple[str, ...]  # the roles in play, if the ruleset publishes them
    variants: tuple[tuple[str, ...], ...]  # alternative role lists, one of which was secretly added to `cast`
    roles: tuple[RoleView, ...]  # a sample of each role that the ruleset could deal
    items: tuple[ItemView, ...]
    seed_hash: str


class PhaseOpened(Event, kind="phase_opened", template="public/phase_opened"):
    """The phase clock starts when the post for this event is confirmed."""

    phase: PhaseView
    length: timedelta
    living: tuple[str, ...]
    majority: int | None
    votes_locked: bool = False  # true if `day.lock_in_lylo` forbids moving a vote today


class DraftOrdered(Event, kind="draft_ordered", template="public/draft_ordered"):
    """The bidding round of a pre-game draft is over, and the picking round awaits its announcement."""

    players: tuple[str, ...]
    length: timedelta


class LastShotOffered(Event, kind="last_shot_offered", template="public/last_shot_offered"):
    """The eliminated player may use an ability before the day ends. Its clock starts with the post."""

    name: str
    length: timedelta


class VoteCounted(Event, kind="vote_counted", template="public/vote_counted"):
    """A change to the votes, stored and not sent. The tally at any post is the `votes` of the last earlier event."""

    phase: PhaseView
    verb: Literal["vote", "unvote", "accuse", "second", "guilty", "innocent", "recount"]
    voter: str  # empty for a recount, after a death or a replacement
    target: str | None  # None in a vote is no lynch
    post: str
    url: str
    votes: tuple[tuple[str, str | None, str], ...]  # the voter, target and post of every current vote
    ruled: bool = False  # a host set the vote
    # Each wagon's target, extra votes and weighted total, if it has either.
    bends: tuple[tuple[str | None, int, float | None], ...] = ()


class Tallied(Event, kind="tallied", template="public/tallied"):
    tally: TallyView
    requested: bool = False


class DayClosed(Event, kind="day_closed", template="public/day_closed"):
    """Voting has closed. If a player is eliminated, `Died` follows at once or when twilight ends."""

    phase: PhaseView
    how: Literal["hammer", "deadline", "verdict", "called_off"]
    lynched: str | None
    tally: TallyView
    hammer: VoteView | None = None
    twilight: timedelta | None = None  # twilight's length; its clock starts when the post is confirmed
    spared: str = ""  # the player who was chosen but is immune to elimination; `lynched` is then None
    is_ended_by_host: bool = False  # a host sent `end phase` before the deadline


class TrialOpened(Event, kind="trial_opened", template="public/trial_opened"):
    """Starts the statements. Their clock starts when the post for this event is confirmed."""

    trial: TrialView
    length: timedelta


class DefenceCalled(Event, kind="defence_called", template="public/defence_called"):
    trial: TrialView
    deadline: datetime | None


class BallotOpened(Event, kind="ballot_opened", template="public/ballot_opened"):
    """The ballot clock starts when the post for this event is confirmed."""

    trial: TrialView
    length: timedelta


class TrialEnded(Event, kind="trial_ended", template="public/trial_ended"):
    trial: TrialView  # the ballots as posted
    verdict: Literal["guilty", "acquitted", "cancelled", "accused_died"]
    accusations_until: datetime | None = None  # the new deadline for accusations, if the day continues


class Died(Event, kind="died", template="public/died"):
    """Deaths outside a dawn write-up: by a lynch, a day kill or a control."""

    phase: PhaseView
    deaths: tuple[Death, ...]
    majority: int | None = None  # the new majority, if the day continues


class Revived(Event, kind="revived", template="public/revived"):
    name: str


class NightEnded(Event, kind="night_ended", template="public/night_ended"):
    phase: PhaseView
    deaths: tuple[Death, ...]
    revived: tuple[str, ...]
    survivors: tuple[str, ...]  # targets of a kill that failed, where the ruleset names them


class FindingRevealed(Event, kind="revealed", template="public/revealed"):
    finding: Finding


class PublicNotice(Event, kind="proclaimed", template="public/proclaimed"):
    """The text of a public `tell` effect, with its placeholders substituted."""

    text: str


class DayReminder(Event, kind="day_reminder", template="public/day_reminder"):
    tally: TallyView


class DeadlineMoved(Event, kind="deadline_moved", template="public/deadline_moved"):
    phase: PhaseView
    deadline: datetime
    is_paused: bool = False  # resuming will move `deadline` by the length of the pause


class Paused(Event, kind="paused", template="public/paused"):
    outage: bool


class Resumed(Event, kind="resumed", template="public/resumed"):
    phase: PhaseView
    deadline: datetime | None


class Replaced(Event, kind="replaced", template="public/replaced"):
    seat: int
    old: str
    new: str


class Renamed(Event, kind="renamed", template="public/renamed"):
    """A player's account changed its name. It is stored and not sent."""

    old: str
    new: str


class HostAnnounced(Event, kind="host_said", template="public/host_said"):
    text: str


class Undone(Event, kind="undone", template="public/undone"):
    """The game was rewound to the start of `phase`. A `PhaseOpened` follows."""

    phase: PhaseView
    reason: str  # empty unless the host made the reason public
    modkilled: tuple[str, ...] = ()  # the players modkilled since the start of `phase`, who stay dead


class GameEnded(Event, kind="game_ended", template="public/game_ended"):
    how: Literal["win", "draw", "stalemate", "host"]
    teams: tuple[str, ...]  # the names of the winning teams
    winners: tuple[str, ...]
    seats: tuple[SeatSummary, ...]
    nights: tuple[NightLog, ...]
    overrides: tuple[ControlLogEntry, ...]
    seed: str
    seed_hash: str
    redeals: int
    team_keys: tuple[str, ...] = ()  # the ruleset's keys for `teams`
