"""The persistent game state. Its size depends on the seats and nights, not on the thread's length."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter

from modbot.engine.copying import copy_mutable
from modbot.engine.day.state import DayState
from modbot.engine.pending import HostRequest, RejectedOrder
from modbot.engine.record import STORED_JSON
from modbot.engine.views import ControlLogEntry, Finding, NightLog, PhaseKind, PhasePart, PhaseView
from modbot.records import Account
from modbot.rules.effects import Expiry
from modbot.rules.traits import Trait


@dataclass(slots=True)
class RoleAssignment:
    """A seat's role and team. Use counts move with it when assignments are swapped."""

    role: str
    team: str
    use_counts: Annotated[dict[str, int], Field(alias="used")] = field(default_factory=dict)
    last_night: dict[str, int] = field(default_factory=dict)
    last_targets: dict[str, tuple[int, ...]] = field(default_factory=dict)


@dataclass(slots=True)
class Seat:
    id: int
    account: Account
    card: RoleAssignment
    first_role: str
    items: list[str] = field(default_factory=list)
    alive: bool = True
    died: PhaseView | None = None
    causes: list[str] = field(default_factory=list)
    won: bool = False
    has_attacked: bool = False
    extra_votes: int = 0
    former: list[Account] = field(default_factory=list)  # the accounts that held the seat before a replacement
    old_names: list[str] = field(default_factory=list)  # before renames
    aliases: list[str] = field(default_factory=list)
    will: str = ""
    will_withheld: bool = False
    flip: str = ""
    findings: list[Finding] = field(default_factory=list)
    # Role names already reported to this seat, keyed by seat.
    known_roles: Annotated[dict[int, str], Field(alias="known")] = field(default_factory=dict)
    acting: str | None = None
    announced_rooms: list[str] = field(default_factory=list)  # the linked rooms that were open when the phase opened
    partners: list[Account] = field(default_factory=list)  # the other accounts of a hydra

    @property
    def name(self) -> str:
        return self.account.name

    @property
    def accounts(self) -> list[Account]:
        return [self.account, *self.partners]

    @property
    def names(self) -> list[str]:
        """All account names that the seat has had, oldest first, excluding aliases."""
        if not (self.former or self.old_names or self.partners):  # the audit reads every seat's names for each post
            return [self.account.name]
        return [
            *(account.name for account in self.former),
            *self.old_names,
            *(account.name for account in self.partners),
            self.name,
        ]


@dataclass(frozen=True, slots=True)
class AppliedMark:
    name: str
    by: int
    on: int
    until: Expiry


@dataclass(frozen=True, slots=True)
class GrantedTrait:
    """A trait added by a `grant` effect."""

    trait: Trait
    by: int
    on: int
    until: Expiry


@dataclass(frozen=True, slots=True)
class PendingOrder:
    seat: int
    verb: str
    targets: tuple[int, ...] = ()
    item: str | None = None
    role: str | None = None
    text: str = ""
    team: str | None = None  # set for an action that the team shares
    hold: bool = False
    performer: int | None = None  # the teammate whom the sender named to perform it
    questions: tuple[str, ...] = ()  # relayed when the order opens an interrogation

    @property
    def actor(self) -> int:
        return self.seat if self.performer is None else self.performer

    def with_performer(self, performer: int | None) -> PendingOrder:
        return self if performer == self.performer else replace(self, performer=performer)


@dataclass(frozen=True, slots=True)
class DelayedKill:
    """A kill that takes effect when the next night resolves."""

    by: int
    on: int
    label: str
    cause: str


@dataclass(slots=True)
class PhaseClock:
    serial: int = 0  # incremented for each awaited announcement
    # The length of a phase part whose announcement is not confirmed yet. None once its clock has started.
    pending_length: Annotated[timedelta | None, Field(alias="awaiting")] = None
    opened: datetime | None = None
    deadline: datetime | None = None
    # Early end of the night, once all players have requested it.
    early_end: Annotated[datetime | None, Field(alias="early")] = None
    reminded: bool = False
    paused: datetime | None = None
    outage: bool = False
    last_pause: tuple[datetime, datetime] | None = None  # the interval in which the latest pause rejected votes


@dataclass(frozen=True, slots=True)
class Moderator:
    account: Account
    spoilers: bool


@dataclass(slots=True)
class Checkpoint:
    """The game just before its latest resolution."""

    phase: PhaseView
    phase_count: Annotated[int, Field(alias="counter")]
    state_json: str  # a string, so that copying the enclosing state stays cheap
    orders: list[PendingOrder] | None = None  # as of the end of twilight, if the day had one
    results: dict[int, list[str]] | None = None  # serialized private events by seat id; None until fully resolved


@dataclass(frozen=True, slots=True)
class Reopening:
    """Set while a reopened phase awaits its second resolution."""

    results: dict[int, list[str]]  # what each seat was told by the first resolution
    modkilled: dict[int, PhaseView | None]  # the seats modkilled since then, and when


@dataclass(slots=True)
class State:
    """A field's name is its JSON key, unless it has an alias. Nested records inherit `__pydantic_config__`."""

    __pydantic_config__ = STORED_JSON

    tag: str
    seed: str
    hosts: list[Account]
    now: datetime  # the latest time seen
    reminder: timedelta = timedelta(0)
    start_at_players: int | None = None
    moderators: list[Moderator] = field(default_factory=list)
    spoiled: list[str] = field(default_factory=list)  # ids of accounts that have seen secrets and cannot take a seat
    barred: list[str] = field(default_factory=list)
    entrants: list[Account] = field(default_factory=list)
    reserves: list[Account] = field(default_factory=list)
    assigned: dict[str, str] = field(default_factory=dict)  # account id to role
    redeals: int = 0
    phase: PhaseKind = "signups"
    number: int = 0
    part: PhasePart = "open"
    phase_count: Annotated[int, Field(alias="counter")] = 0  # the number of phases opened
    clock: PhaseClock = field(default_factory=PhaseClock)
    seats: list[Seat] = field(default_factory=list)
    today: DayState = field(default_factory=DayState)
    orders: list[PendingOrder] = field(default_factory=list)
    marks: list[AppliedMark] = field(default_factory=list)
    granted_traits: Annotated[list[GrantedTrait], Field(alias="loans")] = field(default_factory=list)
    team_usage: dict[str, RoleAssignment] = field(default_factory=dict)  # use counts of shared abilities, by team
    delayed_orders: list[PendingOrder] = field(default_factory=list)
    delayed_kills: list[DelayedKill] = field(default_factory=list)
    draft_order: list[int] = field(default_factory=list)  # set when the bidding round closes
    early_dawn_seats: Annotated[list[int], Field(alias="sleepers")] = field(default_factory=list)
    # The number of interrogation questions asked tonight, keyed by the asker's seat.
    questions: dict[int, int] = field(default_factory=dict)
    # Kills reported by the host of a manual game, applied at dawn.
    pending_kills: Annotated[list[int], Field(alias="doomed")] = field(default_factory=list)
    fewest_alive: int = 0
    stale_phases: int = 0
    nights: list[NightLog] = field(default_factory=list)
    overrides: list[ControlLogEntry] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    winning_teams: list[str] = field(default_factory=list)
    unconfirmed: list[int] = field(default_factory=list)  # seats that have not confirmed their roles
    vacant: list[int] = field(default_factory=list)  # seats for which a replacement was advertised
    story: dict[str, str] = field(default_factory=dict)  # prose that hosts wrote in advance, keyed by occasion
    phase_lengths: dict[str, timedelta] = field(default_factory=dict)  # overrides the ruleset, by "day" or "night"
    lock_override: bool | None = None  # set by `lock` and `unlock`, until the next phase
    checkpoint: Checkpoint | None = None
    reopening: Reopening | None = None
    # Hydra partners, keyed by the id of a player who has no seat yet.
    pending_partners: dict[str, list[Account]] = field(default_factory=dict)
    spectators: list[Account] = field(default_factory=list)
    rejected_orders: list[RejectedOrder] = field(default_factory=list)  # in the current phase only
    host_requests: list[HostRequest] = field(default_factory=list)  # unanswered
    awaits_inbound_pm: bool = False  # the site has not shown that the bot receives PMs, so nothing may be dealt
    is_start_deferred: bool = False  # an automatic start was due while `awaits_inbound_pm` was set
    request_count: int = 0  # numbers `host_requests`; undo never decrements it
    rejection_count: int = 0  # numbers `rejected_orders`; undo never decrements it

    @property
    def current_phase(self) -> PhaseView:
        return PhaseView(self.phase, self.number, self.part)

    @property
    def running(self) -> bool:
        return self.phase in ("day", "night")

    @property
    def is_confirming(self) -> bool:
        return self.part == "confirmation"

    @property
    def is_pregame(self) -> bool:
        """Whether this is Night 0, in which players make their picks."""
        return self.phase == "night" and self.number == 0

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.alive]

    def find_seat(self, account_id: str) -> Seat | None:
        for seat in self.seats:
            if seat.account.id == account_id:
                return seat
        return next((seat for seat in self.seats for partner in seat.partners if partner.id == account_id), None)

    def is_host(self, account_id: str) -> bool:
        return any(host.id == account_id for host in self.hosts)

    def is_staff(self, account_id: str) -> bool:
        return self.is_host(account_id) or any(moderator.account.id == account_id for moderator in self.moderators)

    def copy(self) -> State:
        return copy_mutable(self)

    def to_json(self) -> str:
        return _get_adapter().dump_json(self).decode()

    @staticmethod
    def from_json(text: str) -> State:
        return _get_adapter().validate_json(text)


@cache
def _get_adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
