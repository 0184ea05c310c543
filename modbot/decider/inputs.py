"""The inputs of the decider. Times are on the site's timeline, which normally equals the forum's clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar, Literal

from modbot.decider.messages import OutboxMessage
from modbot.engine.commands import Command, MemberCommand
from modbot.engine.events.audience import Event
from modbot.engine.events.channels import RoomProblem
from modbot.engine.record import Record
from modbot.records import Account, Post, PrivateMessage

# "lock": someone other than the bot locked the thread. "clock": the forum's clock skipped the interval.
# "repeated_hour": a post or PM may date from either end of the interval, as daylight saving ends.
OutageMedium = Literal["thread", "pms", "lock", "clock", "repeated_hour"]


@dataclass(frozen=True, slots=True)
class BaseInput:
    kind: ClassVar[str]  # stored in the journal
    at: datetime
    cause: str  # part of the identity of each message that the input causes; equal in a replay from a backup
    source: int  # the id of the stored row that the input was built from, or 0


@dataclass(frozen=True, slots=True)
class GameCreated(BaseInput):
    kind = "created"
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class CommandSubmitted(BaseInput):
    """An engine command from the program itself, such as the fixed deal of a rehearsal."""

    kind = "command"
    command: Command


@dataclass(frozen=True, slots=True)
class PostSeen(BaseInput):
    kind = "post"
    post: Post  # as first seen
    number: int
    is_delayed: bool = False  # it appeared after the game had advanced past its timestamp
    is_merged: bool = False  # the forum appended a later post to it, which may explain its edit notice


@dataclass(frozen=True, slots=True)
class PostRevised(BaseInput):
    kind = "revision"
    post: Post  # as first seen
    before: str
    after: str | None  # None for a deletion


@dataclass(frozen=True, slots=True)
class MessageReceived(BaseInput):
    kind = "pm"
    message: PrivateMessage
    idle_streak: int = 0  # the number of the sender's consecutive previous PMs that had no effect
    hourly_count: int = 1  # the sender's PMs in the hour that ends with this one


@dataclass(frozen=True, slots=True)
class RoomPostSeen(BaseInput):
    kind = "room_post"
    channel: str
    thread: str
    post: Post


@dataclass(frozen=True, slots=True)
class RoomFailed(BaseInput):
    kind = "room_failure"
    channel: str
    thread: str  # empty if a conversation could not be opened
    problem: RoomProblem
    detail: str


@dataclass(frozen=True, slots=True)
class ConversationOpened(BaseInput):
    kind = "conversation"
    channel: str
    version: int  # of the `RoomBinding` whose members it has
    thread: str
    url: str


@dataclass(frozen=True, slots=True)
class PageSubmitted(BaseInput):
    """A form on a player's page."""

    kind = "page"
    command: MemberCommand


class Precondition(Record):
    """Identifies the game as the sender of a control saw it."""

    version: int | None = None  # `GameProgress.version` when the form was rendered or the command was run
    sent_at: datetime | None = None  # for a PM, which carries no version
    flag_decision_count: int | None = None  # of the flag on the form


class ControlCall(Record):
    """A control as a form submits it: the definition's words, and the raw value of each argument by name."""

    words: str
    values: dict[str, str]
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ControlSubmitted(BaseInput):
    """One control. `source` is 0 for a line of a PM."""

    kind = "control"
    author: Account
    via: str  # "pm", "cli" or "web"
    text: str
    precondition: Precondition
    origin: str  # the cause of the PM or queued control; equal for all lines of one PM
    call: ControlCall | None = None  # if set, `text` is only logged
    message: MessageReceived | None = None
    earlier_answers: tuple[str, ...] = ()  # to the previous lines of `message`
    later_lines: tuple[str, ...] = ()
    has_only_done: bool = True  # each of `earlier_answers` only reports what was done


@dataclass(frozen=True, slots=True)
class TimerDue(BaseInput):
    kind = "timer"
    command: Command  # from `engine.clock.get_next_timer`


@dataclass(frozen=True, slots=True)
class EditDue(BaseInput):
    """The time of the edit of a post whose vote was deferred."""

    kind = "edit"
    post: str


@dataclass(frozen=True, slots=True)
class DeliveryConfirmed(BaseInput):
    """`message` is on the forum, or a host has dropped it."""

    kind = "delivery"
    message: OutboxMessage
    is_delayed: bool = False  # it became visible long after it was sent, as from an approval queue


@dataclass(frozen=True, slots=True)
class OutageReported(BaseInput):
    """Players could not use `medium` from `start` to `end`, or nothing shows that they could."""

    kind = "outage"
    medium: OutageMedium
    start: datetime
    end: datetime


@dataclass(frozen=True, slots=True)
class ClockSetBack(BaseInput):
    kind = "clock"
    step: timedelta  # positive


@dataclass(frozen=True, slots=True)
class PollCompleted(BaseInput):
    """The last input of each poll, after which messages are delivered."""

    kind = "poll"
    is_current: bool  # every input up to `at` has been applied


@dataclass(frozen=True, slots=True)
class InputFailed(BaseInput):
    """`failed_input` raised an exception, and its decision was discarded."""

    kind = "failure"
    failed_input: GameInput
    error: str  # safe to show to hosts and to log


type GameInput = (
    GameCreated
    | CommandSubmitted
    | PostSeen
    | PostRevised
    | MessageReceived
    | RoomPostSeen
    | RoomFailed
    | ConversationOpened
    | PageSubmitted
    | ControlSubmitted
    | TimerDue
    | EditDue
    | DeliveryConfirmed
    | OutageReported
    | ClockSetBack
    | PollCompleted
    | InputFailed
)
