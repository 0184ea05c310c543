"""Records that events carry, limited to what their audience may know. Players are identified by name."""

from dataclasses import field
from datetime import datetime, timedelta
from typing import Literal

from modbot.engine.record import Record
from modbot.rules.effects import Fact
from modbot.rules.roles import AbilityPhase

PhasePart = Literal["confirmation", "open", "statements", "ballot", "twilight"]
StepOutcome = Literal[
    "acted", "blocked", "item_gone", "actor_killed", "untargetable", "fizzled", "overruled", "redirected",
    "killed", "immune", "protected", "guarded", "revived", "learned", "became", "won",
]  # fmt: skip
PhaseKind = Literal["signups", "day", "night", "over"]


class PhaseView(Record):
    name: PhaseKind
    number: int = 0
    part: PhasePart = "open"

    @property
    def label(self) -> str:
        if self.part == "confirmation":
            return "Confirmations"
        return {"signups": "Sign-ups", "over": "Game over"}.get(self.name) or f"{self.name.title()} {self.number}"


class AbilityView(Record):
    verb: str
    syntax: str  # exactly what to send: "avenge ROLE NAME", "use ITEM'S NAME NAME"
    text: str
    phase: AbilityPhase  # when it may be sent
    shared: bool = False  # true for a team ability
    while_dead: bool = False
    uses_left: int | None = None
    ready: bool = True  # the ability can be ordered now
    cooldown: int = 0  # the number of nights for which it is unavailable after a use


class ItemView(Record):
    name: str
    text: str
    syntax: str


class RoleView(Record):
    name: str
    team: str
    goal: str
    text: str  # `flavour` followed by `rules`
    abilities: tuple[AbilityView, ...] = ()
    flavour: str = ""  # the host's prose
    rules: str | None = None  # generated; None if the ruleset's revision states the rules in `text`
    power: str = ""  # the standard name, if `name` is a flavour name
    picture: str = ""
    safe_claim: str = ""
    notes: str = ""


class Ally(Record):
    name: str
    role: str
    alive: bool = True


class RoomView(Record):
    key: str  # the word after "say"
    name: str
    phase: Literal["day", "night", "any"]
    syntax: str  # "say mafia TEXT", "question TEXT", "answer TEXT"
    open: bool = True
    partner: str = ""  # the other member of a two-player room, unless that member is masked


class OrderView(Record):
    player: str
    verb: str
    targets: tuple[str, ...] = ()
    item: str = ""
    role: str = ""
    hold: bool = False  # an order to do nothing
    performer: str = ""  # set only if the sender named a teammate


class TeamOrderView(Record):
    """A team's standing order."""

    order: OrderView
    performer: str  # who performs it unless blocked
    reader: str = ""  # the player who is shown it; empty in a room


class RejectedOrderView(Record):
    number: int
    player: str
    at: datetime
    text: str
    reason: str
    proposal: OrderView | None = None
    is_open: bool = True


class Finding(Record):
    """The result of a `learn` effect. `values` has one entry, or for visits and visitors any number."""

    what: Fact
    player: str  # the subject of the result; empty if the effect omits the name
    values: tuple[str, ...]
    source: str  # the verb or item that produced the result; empty if the reader sent no order for it
    phase: PhaseView


class SeatView(Record):
    """Everything that one player knows about their own seat."""

    name: str
    alive: bool
    role: RoleView
    allies: tuple[Ally, ...] = ()
    items: tuple[ItemView, ...] = ()
    rooms: tuple[RoomView, ...] = ()
    orders: tuple[OrderView, ...] = ()
    findings: tuple[Finding, ...] = ()
    will: str = ""
    acting_as: str = ""
    team_orders: tuple[TeamOrderView, ...] = ()


class VoteView(Record):
    voter: str
    post: str = ""  # empty if a host set the vote
    url: str = ""


class Wagon(Record):
    target: str | None  # None is no lynch
    votes: tuple[VoteView, ...]
    extra: int = 0  # extra votes that no player cast, shown separately
    weighted: float | None = None  # the weighted total; set for hosts, or if the ruleset shows weights


class UnclearView(Record):
    voter: str
    post: str
    url: str
    text: str
    reason: str
    candidates: tuple[str, ...] = ()


class TrialView(Record):
    accused: str
    accuser: str
    seconder: str
    needed: int | None  # the guilty ballots that convict; None if that depends on the number cast
    guilty: tuple[VoteView, ...] = ()
    innocent: tuple[VoteView, ...] = ()


class TallyView(Record):
    """In a game of trials, the wagons are the accusations that await a second."""

    phase: PhaseView
    wagons: tuple[Wagon, ...]
    not_voting: tuple[str, ...]
    living: int
    majority: int | None  # None if a majority does not end the day
    deadline: datetime | None
    unclear: tuple[UnclearView, ...] = ()
    trial: TrialView | None = None
    as_of: str = ""
    as_of_url: str = ""


class Death(Record):
    """A death as it is announced. Fields that the ruleset does not reveal are empty."""

    name: str
    role: str = ""
    team: str = ""
    items: tuple[str, ...] | None = None
    causes: tuple[str, ...] = ()  # keys: "lynch", "modkill", "host" or the ruleset's own
    how: tuple[str, ...] = ()  # the ruleset's phrase for each, to follow "was"; empty for the three above
    will: str = ""
    power: str = ""  # the standard name, if `role` is a flavour name
    rules: str = ""  # generated, for a role that the host built
    concealed: bool = False  # a power has hidden the flip
    picture: str = ""


class TraceStep(Record):
    """One line of a resolution's trace."""

    stage: str
    actor: str
    action: str  # a verb, an item, or for a reaction the role's name
    targets: tuple[str, ...]
    outcome: StepOutcome
    detail: str = ""


class NightLog(Record):
    phase: PhaseView
    orders: tuple[OrderView, ...]


class ControlLogEntry(Record):
    """A host's control, for the log."""

    at: datetime
    phase: PhaseView
    by: str
    control: str  # the command's kind
    reason: str
    # Each argument's display text by name; empty if it is false or unset.
    fields: dict[str, str] = field(default_factory=dict)
    length: timedelta | None = None
    deadline: datetime | None = None
    public: bool = False  # `reason` may be published


class SeatSummary(Record):
    name: str
    role: str
    team: str
    alive: bool = True
    won: bool = False
    items: tuple[str, ...] = ()
    first_role: str = ""  # the role that was dealt, if it differs from `role`
    former: tuple[str, ...] = ()  # the names of the seat's earlier holders
    died: PhaseView | None = None
    causes: tuple[str, ...] = ()
    power: str = ""  # the standard name, if `role` is a flavour name
