"""The private thread that carries a channel, and who is known to be able to read it."""

from datetime import datetime

from modbot.engine.record import Record
from modbot.records import Account


class RoomBinding(Record):
    channel: str
    since: datetime  # earlier posts in `thread` are ignored
    thread: str = ""  # empty until the bot has opened the conversation
    url: str = ""
    is_conversation: bool = False  # the bot opens a new one whenever the members change
    members: tuple[Account, ...] = ()  # the channel's members as of `version`
    readers: tuple[Account, ...] = ()  # the thread's readers as of the last confirmation
    # The seats that were members at the last confirmation, and so may read the backlog.
    seats: frozenset[int] = frozenset()
    informed: frozenset[str] = frozenset()  # ids of the accounts that were last told to use the thread
    version: int = 0  # incremented by each request to the hosts
    confirmed_version: int = -1
    needs_new_thread: bool = False
    is_unreadable: bool = False  # the worker does not poll it until a host confirms it again

    @property
    def is_usable(self) -> bool:
        """Whether the bot may post the channel's secrets in `thread`."""
        return self.version == self.confirmed_version

    @property
    def is_polled(self) -> bool:
        return bool(self.thread) and not self.is_unreadable

    @property
    def needs_host(self) -> bool:
        return not (self.is_usable or self.is_conversation)
