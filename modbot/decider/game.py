"""Everything that the decider knows about one game."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from modbot.audit.attendance import Attendance
from modbot.decider.room_binding import RoomBinding
from modbot.engine.commands import Command
from modbot.engine.events.public import RosterChanged
from modbot.engine.record import STORED_JSON, Record, parse_record_json
from modbot.engine.state import State
from modbot.records import Account
from modbot.rules.ruleset import Ruleset


class SubjectChange(Record):
    """The latest change to something that a control may depend on."""

    version: int  # the value that it gave to `GameProgress.version`
    time: datetime  # when the bot decided it; nobody can have seen it earlier
    author: str = ""  # the account id of the control's author
    origin: str = ""  # `ControlSubmitted.origin`


class UndoPreview(Record):
    snapshot: int
    digest: str  # the version of the latest phase change
    disclosures: tuple[str, ...] = ()  # a key for each revealing event that the preview listed


class DeferredCommands(Record):
    """The commands of one post or PM, kept for later."""

    at: datetime
    author: Account
    serial: int  # the `PhaseClock.serial` at which they were deferred
    encoded: tuple[tuple[str, str], ...]  # each command's kind and JSON
    post: str = ""
    url: str = ""

    def decode_commands(self) -> list[Command]:
        return [parse_record_json(kind, text) for kind, text in self.encoded]


def encode_records(records: Any) -> tuple[tuple[str, str], ...]:
    return tuple((record.kind, record.to_json()) for record in records)


@dataclass(slots=True)
class GameProgress:
    """What the decider remembers besides the engine's state. An undo does not rewind it.

    It is copied shallowly for each input, so every value must be immutable. A field's name is its JSON key.
    """

    __pydantic_config__ = STORED_JSON

    post_number: int = 0  # of the latest post applied
    post_id: str = ""
    post_url: str = ""
    adopted_post_count: int = 0  # of the posts that the thread held when the bot took over the game
    first_adopted_vote: int = 0  # the number of the first of those posts whose vote counts
    phase_start: datetime | None = None
    is_tally_stale: bool = False
    tally_post_number: int = 0  # `post_number` at the latest tally
    tally_time: datetime | None = None
    tally_count: int = 0  # in this phase
    is_tally_requested: bool = False  # and deferred
    phase_post_number: int = 0  # `post_number` when the phase opened
    unposted_roster: RosterChanged | None = None
    roster_time: datetime | None = None  # of the latest post that acknowledged sign-ups
    rooms: frozendict[str, RoomBinding] = frozendict()  # by channel key
    digest_times: frozendict[int, datetime] = frozendict()  # by seat: when its latest digest of chat is due
    is_locked: bool = False  # the lock state that the bot last requested
    review_seconds: int = 0  # for which a write-up is held; 0 if review is off
    prose: str = ""  # the hosts' text for the next write-up
    version: int = 0
    changes: frozendict[str, SubjectChange] = frozendict()  # by subject
    undo_previews: frozendict[str, UndoPreview] = frozendict()  # by host account id
    unaware_reviewers: frozenset[str] = frozenset()  # hosts who may still be editing a write-up that was undone
    shown_rulings: frozenset[str] = frozenset()  # "ACCOUNT:FLAG:DECISION_COUNT" for each ruling shown in a rejection
    ruled_posts: frozenset[str] = frozenset()  # ids of the posts that a host has ruled on
    edited_votes: tuple[DeferredCommands, ...] = ()  # each counts at the time of its edit
    held_orders: tuple[DeferredCommands, ...] = ()  # sent after the deadline, in a pause that an outage caused
    outage_spans: tuple[tuple[datetime, datetime], ...] = ()  # in which players could not act, in this phase
    data_loss_time: datetime | None = None  # when the game last caught up from a backup without its later records
    unreproduced_post: int = 0  # the row id of the announcement at which a restored game waits for its hosts

    def to_json(self) -> str:
        return _get_adapter().dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(text: str) -> GameProgress:
        return _get_adapter().validate_json(text)


@dataclass(frozen=True, slots=True)
class Game:
    """The decider never mutates a `Game` or its members. A member that it did not change keeps its identity."""

    rules: Ruleset
    state: State
    progress: GameProgress
    attendance: Attendance
    nicknames: dict[str, str]  # the vote parser's memory
    created: datetime
    thread: str
    thread_url: str
    is_moving: bool = False  # the previous thread is still being read
    is_restored: bool = False  # it is replaying inputs after a restore, and the time of their first poll is unknown


@cache
def _get_adapter() -> TypeAdapter[GameProgress]:
    return TypeAdapter(GameProgress)
