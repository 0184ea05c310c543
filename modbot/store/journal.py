"""The journal: the order in which each game's inputs were decided. A restart replays nothing from it."""

import json
from datetime import datetime

from peewee import IntegerField, TextField

from modbot.decider import inputs
from modbot.decider.game import encode_records
from modbot.store.rows import Row, create_time_field, execute_sql

_INSERT = """INSERT INTO journal_row (game, kind, source, cause, time, decided, json, error)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
# The statement that marks an input's row as decided. `RecordPostOutcome` and `LogControl` normally do so for theirs.
_MARK_HANDLED = {
    inputs.PostRevised.kind: "UPDATE revision_row SET handled = 1 WHERE id = ?",
    inputs.MessageReceived.kind: "UPDATE inbox_row SET handled = 1 WHERE id = ?",
    inputs.RoomPostSeen.kind: "UPDATE room_post_row SET handled = 1 WHERE id = ?",
    inputs.PageSubmitted.kind: "UPDATE page_input_row SET handled = 1 WHERE id = ?",
    inputs.DeliveryConfirmed.kind: "UPDATE outbox_row SET announcing = 0 WHERE id = ?",
    inputs.OutageReported.kind: "UPDATE outage_row SET handled = 1 WHERE id = ? AND end IS NOT NULL",
    inputs.ClockSetBack.kind: "UPDATE outage_row SET handled = 1 WHERE id = ?",
}
_MARK_FAILED = _MARK_HANDLED | {
    inputs.PostSeen.kind: "UPDATE post_row SET handled = 1 WHERE id = ?",
    inputs.ControlSubmitted.kind: "UPDATE control_row SET handled = 1 WHERE id = ?",
}


class JournalRow(Row):
    game = IntegerField(index=True)
    kind = TextField()  # the `kind` of the input
    source = IntegerField()  # the id of the input's row in the table for its kind, or 0
    cause = TextField()
    time = create_time_field()
    decided = create_time_field()  # the time of the poll
    json = TextField()  # [[kind, JSON text]] of the command, for an input that has no row
    error = TextField()  # why the input was set aside, or empty

    class Meta:
        table_name = "journal_row"


def append_input(game: int, game_input: inputs.GameInput, decision_time: datetime, source: int) -> None:
    """Journal `game_input`, and mark its row as handled. An `InputFailed` is journaled as the input that failed."""
    error, statements = "", _MARK_HANDLED
    if isinstance(game_input, inputs.InputFailed):
        error, statements, game_input = game_input.error, _MARK_FAILED, game_input.failed_input
    has_command = isinstance(game_input, inputs.TimerDue | inputs.CommandSubmitted)
    command_json = json.dumps(encode_records([getattr(game_input, "command", None)])) if has_command else ""
    execute_sql(
        _INSERT,
        *(game, game_input.kind, source, game_input.cause, game_input.at, decision_time, command_json, error),
    )
    if statement := statements.get(game_input.kind):
        execute_sql(statement, source)
