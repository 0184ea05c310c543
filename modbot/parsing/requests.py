"""Requests from staff and players that the decider handles without an engine command."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal


@dataclass(frozen=True, slots=True)
class ShowStatus:
    pass


@dataclass(frozen=True, slots=True)
class ShowControls:
    pass


@dataclass(frozen=True, slots=True)
class Preview:
    pass


@dataclass(frozen=True, slots=True)
class Undo:
    phase: str | None  # such as "night 2"; None for the phase before this one
    confirmed: bool  # if False, only preview what would be undone


@dataclass(frozen=True, slots=True)
class Reopen:
    confirmed: bool  # if False, only preview what would be taken back


@dataclass(frozen=True, slots=True)
class MoveThread:
    url: str


@dataclass(frozen=True, slots=True)
class AddProse:
    text: str  # empty clears the saved prose


@dataclass(frozen=True, slots=True)
class SetReview:
    limit: timedelta | None  # None disables review


@dataclass(frozen=True, slots=True)
class Approve:
    text: str | None  # replaces the text of the held write-up


@dataclass(frozen=True, slots=True)
class ResolveMessage:
    reference: str
    resend: bool  # if False, the message is dropped


@dataclass(frozen=True, slots=True)
class SignIn:
    pass


@dataclass(frozen=True, slots=True)
class ShowFlags:
    pass


@dataclass(frozen=True, slots=True)
class Prod:
    seat: int


@dataclass(frozen=True, slots=True)
class SetAbsence:
    """A host declares a player's absence."""

    seat: int
    until: datetime | None  # None ends the absence


@dataclass(frozen=True, slots=True)
class DecideFlag:
    flag: int
    decision: Literal["dismiss", "warn", "modkill"]


@dataclass(frozen=True, slots=True)
class RequestTally:
    pass


@dataclass(frozen=True, slots=True)
class BindRoom:
    channel: str
    url: str | None  # None asks the bot to open a group conversation


@dataclass(frozen=True, slots=True)
class ConfirmRoom:
    channel: str
    version: int | None


@dataclass(frozen=True, slots=True)
class UnbindRoom:
    channel: str


StaffRequest = (
    ShowStatus
    | ShowControls
    | Preview
    | Undo
    | Reopen
    | MoveThread
    | AddProse
    | SetReview
    | Approve
    | ResolveMessage
    | SignIn
    | ShowFlags
    | Prod
    | SetAbsence
    | DecideFlag
    | RequestTally
    | BindRoom
    | ConfirmRoom
    | UnbindRoom
)


@dataclass(frozen=True, slots=True)
class Report:
    text: str


@dataclass(frozen=True, slots=True)
class DeclareAbsence:
    until: datetime | None  # None ends the absence


PlayerRequest = Report | DeclareAbsence
