"""Groups one step's events into at most one message for each recipient."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from modbot.engine.events import hosting, private, public, repairs, start
from modbot.engine.events.audience import Audience, Event


class MessageCategory(IntEnum):
    """In descending order of priority. A message has the highest priority among its events."""

    WRITE_UP = 0  # also a role PM or a result
    RELAY = 1
    TALLY = 2
    RECEIPT = 3  # also a reminder
    ACCOUNT = 4  # for the hosts


@dataclass(frozen=True, slots=True)
class RenderedMessage:
    to: Audience  # one seat at most
    subject: str  # plain text on one line, a topic that reveals no role, since forums email subjects
    text: str
    kind: MessageCategory


# Events that are stored for the dashboard and the audit, and never sent.
LOG_ONLY_EVENTS = (public.RosterChanged, public.VoteCounted, public.Renamed, hosting.ChatLogged)
_REPLIES = (
    *(
        private.SignedUp,
        private.Withdrew,
        private.StatusReply,
        private.CommandRejected,
        private.OrderAccepted,
        private.OrdersCancelled,
    ),
    *(
        private.ChatSent,
        private.WillSaved,
        private.EarlyDawnRequested,
        private.RequestReceipt,
        private.ProposalDeclined,
    ),
    *(private.QuestionsQueued, start.RoleConfirmed),
)
_RECEIPTS = (
    *(private.SignedUp, private.Withdrew, private.StatusReply, private.CommandRejected, private.VoteIgnored),
    *(private.OrderAccepted, private.OrdersCancelled, private.ChatSent, private.WillSaved, private.EarlyDawnRequested),
    *(
        private.RequestReceipt,
        private.ProposalDeclined,
        private.ThreadOrderIgnored,
        private.QuestionsQueued,
        private.NightReminder,
        private.BallotMismatch,
        start.RoleConfirmed,
        repairs.VoteRuled,
    ),
    *(
        hosting.VoteUnclear,
        hosting.ControlApplied,
        hosting.ControlRejected,
        hosting.RequestForwarded,
        hosting.OrdersUnresolved,
    ),
)


def is_reply(event: Event) -> bool:
    """Return whether `event` answers its recipient's own message."""
    is_own = getattr(event, "own", True) and not getattr(event, "by_host", False)
    return is_own and isinstance(event, _REPLIES)


def get_topic(events: Sequence[Event]) -> Literal["role", "reply", "notice"]:
    """Results, chat and changes of role share one topic, which a player of any role can get."""
    if any(isinstance(event, private.RoleCard) and event.why in ("dealt", "replacement", "resent") for event in events):
        return "role"
    return "reply" if all(map(is_reply, events)) else "notice"


def get_category(event: Event) -> MessageCategory:
    if isinstance(event, _RECEIPTS):
        return MessageCategory.RECEIPT
    if isinstance(event, public.Tallied | public.DayReminder):
        return MessageCategory.TALLY
    if isinstance(event, private.ChatRelayed):
        return MessageCategory.RELAY
    return MessageCategory.ACCOUNT if event.to.who in ("hosts", "moderators") else MessageCategory.WRITE_UP


def group_by_recipient(events: Iterable[Event]) -> dict[Audience, list[Event]]:
    events_by_recipient: dict[Audience, list[Event]] = {}
    for event in events:
        if event.to.who != "record" and not isinstance(event, LOG_ONLY_EVENTS):
            for recipient in _iter_recipients(event.to):
                events_by_recipient.setdefault(recipient, []).append(event)
    return events_by_recipient


def sort_for_recipient(events: Iterable[Event]) -> list[Event]:
    """Move the hosts' phase report to the top of its message, and keep all else in order."""
    return sorted(events, key=lambda event: not isinstance(event, hosting.PhaseReport))


def _iter_recipients(to: Audience) -> Iterator[Audience]:
    if to.who == "seats":
        yield from (replace(to, seats=(seat,)) for seat in to.seats)
    else:
        yield to
