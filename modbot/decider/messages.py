"""Outgoing messages: the drafts that the decider produces, and the outbox entries that it reads."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum, StrEnum
from typing import Literal

from modbot.engine.events.audience import Event
from modbot.records import Account

MessageAction = Literal["post", "pm", "lock", "unlock"]


class DeliveryStatus(StrEnum):
    HELD = "held"  # a write-up that awaits a host's review until `not_before`
    PENDING = "pending"
    SENDING = "sending"
    UNCERTAIN = "uncertain"  # the request got no response, so the worker is searching the forum for the message
    ASKED = "asked"  # a host has been asked whether to resend the message; it is never resent automatically
    SENT = "sent"
    CANCELLED = "cancelled"  # dropped by a host, or undeliverable
    WITHDRAWN = "withdrawn"  # it became false before it was sent


UNCONFIRMED = (DeliveryStatus.SENDING, DeliveryStatus.UNCERTAIN)


# The prefix of the topic of a PM whose recipients may see each other's names, so that one PM can serve them all.
SHARED_TOPIC = "shared:"
# The topics of the answer to a PM of controls. One that only reports what was done stays true whatever follows.
REPLY_TOPIC, DONE_TOPIC = REPLY_TOPICS = ("reply", "done")
RULING_TOPIC = "ruling"  # a PM that asks the hosts for a decision


class Priority(IntEnum):
    """The values are stored. `worker/scheduling.py` has the order of sending."""

    WRITE_UP = 0
    RESULT = 1  # includes role PMs
    STAFF = 2
    RELAY = 3
    TALLY = 4
    RECEIPT = 5  # includes reminders
    REJECTION = 6


@dataclass(frozen=True, slots=True)
class DraftPart:
    """One forum message. A draft has several if its text exceeds the forum's size limit."""

    text: str  # without the reference code, which is appended when it is sent
    reference: str  # a keyed hash of the cause, the recipient and the index


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    action: MessageAction
    priority: Priority
    cause: str
    parts: tuple[DraftPart, ...]
    phase: str = ""
    thread: str = ""
    channel: str = ""  # the key of the private channel that `thread` carries; empty for the game thread
    recipient: Account | None = None
    seat: int | None = None  # if set, the message follows this seat to a replacement
    role: str = ""  # of `recipient`: "player", "hosts" or "moderators"
    subject: str = ""
    events: tuple[Event, ...] = ()  # the events that the text was rendered from
    first_event: int | None = None  # the id of `events[0]`, if an earlier decision recorded it
    topic: str = ""  # for a message without events, the condition under which it stays true; see `revision.py`
    position: int | None = None  # in the queue, if it supersedes a message; otherwise it goes last
    is_gate: bool = False  # a role PM, which must be delivered before the opening post
    opens: int | None = None  # the `PhaseClock.serial` whose clock this post starts
    length: timedelta | None = None  # of the phase that it opens
    held_until: datetime | None = None
    deferred_until: datetime | None = None  # a digest waits until then, unless it can join another PM
    source_text: str = ""  # the text as a host would type it
    prose: str = ""  # the host's text that it includes
    is_rewritten: bool = False  # a host's text replaced the rendering of `events`
    requester: Account | None = None  # notified, besides the hosts, if delivery fails
    may_be_sent: bool = False  # a lost database may have sent it, so the forum is searched for it first
    reports_delivery: bool = False  # its delivery produces a `DeliveryConfirmed` input


@dataclass(frozen=True, slots=True, kw_only=True)
class OutboxMessage:
    """One part of a queued draft. Only the first part has `events`, `source_text`, `prose`, `opens` and `length`."""

    id: int  # hosts refer to the message by this number
    position: int  # shared by the parts of one draft
    status: DeliveryStatus
    action: MessageAction
    priority: Priority
    cause: str  # empty if format 1 stored the message
    reference: str
    text: str
    thread: str = ""
    channel: str = ""
    recipient: Account | None = None
    seat: int | None = None
    role: str = ""
    subject: str = ""
    events: tuple[Event, ...] = ()
    first_event: int | None = None
    topic: str = ""
    is_gate: bool = False
    opens: int | None = None
    length: timedelta | None = None
    deadline: datetime | None = None  # as stated in the latest attempt to send it
    not_before: datetime | None = None
    source_text: str = ""
    prose: str = ""
    is_rewritten: bool = False


def compute_deadline(start: datetime, length: timedelta) -> datetime:
    """Round up to a whole minute, because some forums show timestamps without seconds."""
    return (start + length + timedelta(seconds=59)).replace(second=0, microsecond=0)
