"""Flags, the decisions on them, and each game's attendance."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from typing import Any, override

from peewee import BooleanField, IntegerField, TextField
from pydantic import TypeAdapter

from modbot.audit.attendance import Attendance
from modbot.audit.flag_views import FlagDecision
from modbot.audit.flag_views import FlagView as FlagView
from modbot.decider.changes import RaiseFlag, SetFlagStatus
from modbot.store.tables import Row, create_time_field, db

SERIES_SIZE = 5000  # flags are numbered from 1 and spoilers from 5001, then from 10001 and 15001
MAX_EVIDENCE_LENGTH = 100_000  # characters


class Flag(Row):
    """A suspected violation. Show it to a moderator only through `build_flag_views`, which omits spoilers."""

    game = IntegerField()
    number = IntegerField()  # unique within its game; staff refer to the flag by it
    key = TextField()  # equal for repeated detections of one violation
    rule = TextField()
    player = TextField()
    account_id = TextField(index=True)
    time = create_time_field()
    phase = TextField()
    url = TextField()
    text = TextField()
    before = TextField()
    detail = TextField()
    secret = TextField()
    spoiler = BooleanField()
    urgent = BooleanField()
    times = IntegerField(default=1)
    sent = BooleanField(default=False)
    status = TextField(default="open")

    class Meta:
        table_name = "flag"
        indexes = ((("game", "number"), True), (("game", "key"), False), (("game", "sent"), False))

    @override
    def save(self, *args: Any, **kwargs: Any) -> Any:
        """Spoilers have a separate series of numbers, because a gap would reveal a hidden flag."""
        if self.number is None:
            query = f"SELECT number FROM flag WHERE game = ? AND (number - 1) / {SERIES_SIZE} % 2 = ? ORDER BY 1 DESC"
            latest = db.execute_sql(query, (self.game, self.spoiler)).fetchone()
            self.number = (
                latest[0] + 1 + SERIES_SIZE * (latest[0] % SERIES_SIZE == 0)
                if latest
                else SERIES_SIZE * self.spoiler + 1
            )
        return super().save(*args, **kwargs)


class DecisionRow(Row):
    flag = IntegerField(index=True)
    status = TextField()
    author = TextField()
    reason = TextField()
    time = create_time_field()

    class Meta:
        table_name = "decision_row"


class AttendanceRow(Row):
    """A game's `Attendance` as JSON. The row's id equals the game's id."""

    json = TextField()

    class Meta:
        table_name = "attendance_row"


def build_flag_views(flags: Iterable[Flag], *, spoilers: bool) -> list[FlagView]:
    visible_flags = [flag for flag in flags if spoilers or not flag.spoiler]
    if not visible_flags:
        return []
    decisions = defaultdict(list)
    query = """SELECT flag, status, author, reason, time FROM decision_row
        WHERE flag IN (SELECT value FROM json_each(?)) ORDER BY id"""
    for flag_id, status, author, reason, time in db.execute_sql(
        query, (json.dumps([flag.id for flag in visible_flags]),)
    ):
        decisions[flag_id].append(FlagDecision(status, author, reason, datetime.fromtimestamp(time, UTC)))
    return [
        FlagView(
            *(flag.number, flag.game, flag.rule, flag.player, flag.time, flag.phase, flag.url),
            *(flag.text, flag.before, flag.detail, flag.secret if spoilers else ""),
            *(flag.urgent, flag.times, flag.status),
            decisions=tuple(decisions[flag.id]),
            spoiler=flag.spoiler,
            account_id=flag.account_id,
        )
        for flag in visible_flags
    ]


def list_game_flags(game: int, *, spoilers: bool, only_open: bool = False) -> list[FlagView]:
    """Return the flags of `game`, oldest first."""
    query = Flag.select().where(Flag.game == game).order_by(Flag.id)
    return build_flag_views(query.where(Flag.status == "open") if only_open else query, spoilers=spoilers)


def insert_flag(game: int, change: RaiseFlag) -> None:
    violation, player = change.violation, change.player
    earlier = Flag.find_where("game = ? AND key = ? ORDER BY id DESC", game, change.key) if change.key else None
    if earlier and change.is_cumulative and earlier.status == "open":
        earlier.times += 1
        earlier.text = f"{earlier.text}\n\n{change.url}\n{violation.text}"[:MAX_EVIDENCE_LENGTH]
        earlier.save()
    elif change.is_cumulative or not earlier:
        evidence = {
            name: value[:MAX_EVIDENCE_LENGTH] if isinstance(value, str) else value
            for name, value in asdict(violation).items()
        }
        source = {"game": game, "key": change.key, "time": change.time, "phase": change.phase, "url": change.url}
        decision = change.decision
        flag = Flag.create(**evidence, **source, player=player.name, account_id=player.id, sent=bool(decision))
        if decision:
            set_flag_status(
                game, SetFlagStatus(flag.number, decision.status, decision.author, decision.reason, decision.time)
            )


def conceal_flags(game: int, url: str) -> None:
    """A concealed flag keeps its number. A flag for repeated violations has the later posts' URLs in its text."""
    condition = "game = ? AND url != '' AND (url = ? OR instr(text, char(10) || ? || char(10)))"
    db.execute_sql(f"UPDATE flag SET spoiler = 1 WHERE {condition}", (game, url, url))


def set_flag_status(game: int, change: SetFlagStatus) -> None:
    [flag] = Flag.select_where("game = ? AND number = ?", game, change.number)
    flag.status = change.status
    flag.save()
    DecisionRow.create(flag=flag.id, status=change.status, author=change.author, reason=change.reason, time=change.time)


def load_attendance(game: int) -> Attendance:
    row = db.execute_sql("SELECT json FROM attendance_row WHERE id = ?", (game,)).fetchone()
    return _get_attendance_adapter().validate_json(row[0]) if row else Attendance()


def save_attendance(game: int, attendance: Attendance) -> None:
    text = _get_attendance_adapter().dump_json(attendance, exclude_defaults=True).decode()
    query = """INSERT INTO attendance_row (id, json) VALUES (?, ?)
        ON CONFLICT (id) DO UPDATE SET json = excluded.json WHERE json != excluded.json"""
    db.execute_sql(query, (game, text))


@cache
def _get_attendance_adapter() -> TypeAdapter[Attendance]:
    return TypeAdapter(Attendance)
