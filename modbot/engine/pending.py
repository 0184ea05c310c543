"""Stored records of players' messages that wait for a host: rejected orders and requests."""

from dataclasses import dataclass
from datetime import datetime

from modbot.engine.commands import Cancel, Order, RequestTopic
from modbot.records import Account


@dataclass(slots=True)
class RejectedOrder:
    number: int  # from `State.rejection_count`, so it is never reused
    seat: int
    at: datetime
    text: str
    reason: str
    verb: str = ""  # empty if the message names none of the seat's abilities
    item: str | None = None
    proposal: Order | Cancel | None = None  # the likely reading, which the player or a host can confirm
    is_open: bool = True  # False after a later order for the same ability, or a host's ruling
    needs_alert: bool = False  # the hosts have yet to be notified before the deadline


@dataclass(slots=True)
class HostRequest:
    number: int  # from `State.request_count`, so it is never reused
    by: Account
    at: datetime
    topic: RequestTopic
    text: str
    url: str = ""  # empty for a PM
    notify_at: datetime | None = None  # None once the notification to the hosts is queued
