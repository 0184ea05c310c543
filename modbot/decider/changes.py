"""The output of the decider. `store/commit.py` applies a decision's changes in order, all or none."""

from dataclasses import dataclass
from datetime import datetime

from modbot.audit.archive import PassageKind
from modbot.audit.flag_views import FlagDecision
from modbot.audit.violations import Violation
from modbot.decider.game import Game
from modbot.decider.inputs import ControlSubmitted, GameInput
from modbot.decider.messages import Draft
from modbot.engine.events.audience import Event
from modbot.records import Account


@dataclass(frozen=True, slots=True)
class RecordEvents:
    events: tuple[Event, ...]
    time: datetime
    phase: str
    post_number: int


@dataclass(frozen=True, slots=True)
class TakeSnapshot:
    phase: str
    state_json: str


@dataclass(frozen=True, slots=True)
class RewindLog:
    """Mark the events after `last_event`, and the snapshots from `first_snapshot` on, as undone."""

    last_event: int
    first_snapshot: int | None


@dataclass(frozen=True, slots=True)
class QueueDraft:
    draft: Draft


@dataclass(frozen=True, slots=True)
class WithdrawMessage:
    message: int


@dataclass(frozen=True, slots=True)
class ReleaseMessage:
    """Send a held or stuck message as soon as possible."""

    message: int


@dataclass(frozen=True, slots=True)
class DropMessage:
    message: int
    time: datetime
    deadline: datetime | None  # of the phase that it would have opened, which starts without it


@dataclass(frozen=True, slots=True)
class ReaddressMessage:
    message: int
    recipient: Account


@dataclass(frozen=True, slots=True)
class RewriteMessage:
    """Change the text of an unsent message, which keeps its position, reference and events."""

    message: int
    text: str
    topic: str


@dataclass(frozen=True, slots=True)
class MoveGame:
    """Continue in `thread`, and send the unsent posts there."""

    thread: str
    url: str


@dataclass(frozen=True, slots=True)
class RecordPostOutcome:
    post: int  # `PostSeen.source`
    phase: str
    explanation: str
    has_acted: bool


@dataclass(frozen=True, slots=True)
class MarkMessageIdle:
    message: int  # `MessageReceived.source`


@dataclass(frozen=True, slots=True)
class LogControl:
    control: ControlSubmitted
    is_accepted: bool
    reply: str  # plain text


@dataclass(frozen=True, slots=True)
class RaiseFlag:
    """Create a flag, unless one has the same non-empty `key`. If `is_cumulative`, extend that flag while it is open."""

    violation: Violation
    player: Account
    key: str
    is_cumulative: bool
    time: datetime
    phase: str
    url: str
    decision: FlagDecision | None = None  # if set, the flag is created closed and is sent to nobody


@dataclass(frozen=True, slots=True)
class SetFlagStatus:
    number: int
    status: str
    author: str
    reason: str
    time: datetime


@dataclass(frozen=True, slots=True)
class ConcealFlags:
    """Turn the existing flags on the post at `url` into spoilers."""

    url: str


@dataclass(frozen=True, slots=True)
class MarkFlagsSent:
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ArchivePassage:
    kind: PassageKind
    author: str
    text: str


@dataclass(frozen=True, slots=True)
class ReportProblem:
    key: str  # a problem is reported once per key
    text: str


type Change = (
    RecordEvents
    | TakeSnapshot
    | RewindLog
    | QueueDraft
    | WithdrawMessage
    | ReleaseMessage
    | DropMessage
    | ReaddressMessage
    | RewriteMessage
    | MoveGame
    | RecordPostOutcome
    | MarkMessageIdle
    | LogControl
    | RaiseFlag
    | SetFlagStatus
    | ConcealFlags
    | MarkFlagsSent
    | ArchivePassage
    | ReportProblem
)


@dataclass(frozen=True, slots=True)
class Decision:
    game: Game
    changes: tuple[Change, ...] = ()
    next_input: GameInput | None = None  # to be decided immediately, in the same transaction

    @property
    def events(self) -> list[Event]:
        return [event for change in self.changes if isinstance(change, RecordEvents) for event in change.events]
