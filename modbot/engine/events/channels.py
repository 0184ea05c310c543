"""Events about the transports of a channel: private threads, the player's page, and a seat's history."""

from datetime import datetime
from typing import Literal

from modbot.engine.events.audience import Event
from modbot.engine.record import Record

type RoomProblem = Literal["public", "unreadable", "outsider", "conversation_failed"]


class RoomAccessNeeded(Event, kind="room_access_needed", template="hosts/room_access_needed"):
    """Asks the hosts to make `members` the only readers of a channel's thread. The bot uses PMs until they confirm."""

    channel: str  # the channel's key, as the room controls take it
    name: str
    url: str
    members: tuple[str, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]
    version: int
    needs_new_thread: bool = False  # a new member may not read the thread's earlier posts
    problem: RoomProblem | None = None
    detail: str = ""  # the outsider's name, or the forum's error message


class RoomOpened(Event, kind="room_opened", template="private/room_opened"):
    """Tells a member where the channel's thread is."""

    name: str
    url: str


class RoomSuspended(Event, kind="room_suspended", template="private/room_suspended"):
    """Tells a member that the thread's readers are not the channel's members. `syntax` is empty with no relay."""

    name: str
    syntax: str


class PageOffered(Event, kind="page_offered", template="private/page_offered"):
    """Gives the URL of the player's page. It follows a role PM, if the dashboard has a public URL."""

    url: str


class ChatLine(Record):
    channel: str  # the channel's name; empty for a whisper
    speaker: str  # a player's name or the channel's mask; empty for the reader's own seat
    text: str
    phase: str
    time: datetime
    recipient: str = ""  # set only for a whisper that the reader sent


class ChatHistory(Event, kind="chat_history", template="private/chat_history"):
    """Gives a replacement every line that the seat has sent or received, oldest first."""

    lines: tuple[ChatLine, ...]
    notices: tuple[tuple[str, str], ...] = ()  # the phase and text of each message from the ruleset
