"""The audience of an event. Every event must specify one."""

from typing import ClassVar, Literal, override

from modbot.engine.record import Record
from modbot.records import Account


class Audience(Record):
    # "record" is public, but is only stored: the dashboard shows it and no message is sent.
    who: Literal["thread", "record", "seats", "account", "hosts", "moderators"]
    seats: tuple[int, ...] = ()
    account: Account | None = None

    @property
    def public(self) -> bool:
        return self.who in ("thread", "record")


THREAD = Audience("thread")
RECORD = Audience("record")
HOSTS = Audience("hosts")


def to_seats(*seats: int) -> Audience:
    return Audience("seats", seats)


def to_account(account: Account) -> Audience:
    return Audience("account", account=account)


class Event(Record):
    template: ClassVar[str]  # relative to templates/, without the suffix
    to: Audience

    @override
    def __init_subclass__(cls, *, kind: str, template: str) -> None:
        super().__init_subclass__(kind)
        cls.template = template
