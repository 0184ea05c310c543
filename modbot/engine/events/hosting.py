"""Events for the hosts."""

from datetime import datetime
from typing import Literal

from modbot.engine.commands import RequestTopic
from modbot.engine.events.audience import Event
from modbot.engine.views import (
    ControlLogEntry,
    OrderView,
    PhaseView,
    RejectedOrderView,
    SeatSummary,
    SeatView,
    TallyView,
    TraceStep,
    UnclearView,
)

ControlRejectionReason = Literal[
    "invalid",  # `detail` is a whole message, such as that of an unknown role
    "not_started",
    "already_started",
    "game_over",
    "already_in",
    "not_signed_up",
    "is_playing",
    "is_staff",
    "knows_too_much",
    "barred",
    "no_reserves",
    "last_host",
    "not_staff",
    "name_taken",
    "no_such_seat",
    "no_deadline",
    "in_the_past",
    "paused",
    "not_paused",
    "not_day",
    "no_such_vote",
    "dead",
    "alive",
    "no_such_item",
    "refused",  # `detail` is the RejectionReason that the player would have been given
]


class DealShown(Event, kind="deal_shown", template="hosts/deal_shown"):
    seats: tuple[SeatSummary, ...]
    started: bool
    best_from: int | None = None  # set if there are fewer players than the ruleset advises
    role_pms: tuple[SeatView, ...] = ()  # if set, these are shown instead of the list of seats


class StartFailed(Event, kind="start_failed", template="hosts/start_failed"):
    """An automatic start failed because the roles could not be dealt. Sign-ups stay open."""

    detail: str


class VoteUnclear(Event, kind="vote_unclear", template="hosts/vote_unclear"):
    """Reports an ambiguous vote. One event goes to the hosts and one to the voter."""

    vote: UnclearView
    is_day_over: bool = False  # voting closed before this was sent


class PhaseReport(Event, kind="phase_account", template="hosts/phase_account"):
    phase: PhaseView
    orders: tuple[OrderView, ...]
    idle: tuple[str, ...]  # the players who could have sent an order, and did not
    trace: tuple[TraceStep, ...]
    tally: TallyView | None = None  # with the true weights
    rejected: tuple[RejectedOrderView, ...] = ()


class OrdersUnresolved(Event, kind="orders_unresolved", template="hosts/orders_unresolved"):
    """Rejected orders that are still open as the deadline nears."""

    phase: PhaseView
    deadline: datetime | None
    rejected: tuple[RejectedOrderView, ...]


class RequestForwarded(Event, kind="asked", template="hosts/asked"):
    name: str
    text: str
    number: int = 0
    topic: RequestTopic = "question"
    url: str = ""


class ChatLogged(Event, kind="talk_logged", template="hosts/talk_logged"):
    """Emitted once for each relayed message. It is stored for the dashboard and the audit, and not sent."""

    seat: int
    speaker: str
    channel: str  # the channel's name; empty for a whisper
    heard_by: tuple[str, ...]
    text: str


class StalemateWarning(Event, kind="stalled", template="hosts/stalled"):
    cycles: int


class ControlApplied(Event, kind="control_done", template="hosts/control_done"):
    override: ControlLogEntry


class ControlRejected(Event, kind="control_refused", template="hosts/control_refused"):
    control: str
    problem: ControlRejectionReason
    detail: str = ""
