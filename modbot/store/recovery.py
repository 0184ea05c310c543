"""The recovery record that a restore writes for each game that must catch up from a backup."""

from datetime import datetime
from typing import NamedTuple

from peewee import BooleanField, IntegerField, TextField
from pydantic import TypeAdapter

from modbot.store.rows import Row, create_optional_time_field, execute_sql
from modbot.store.tables import PostRow


class PriorDelivery(NamedTuple):
    """A message as the replaced database recorded it."""

    status: str
    attempted: datetime | None
    deadline: datetime | None


PRIOR_DELIVERIES = TypeAdapter(dict[str, PriorDelivery])
DECISION_TIMES = TypeAdapter(dict[str, datetime])


class RecoveryRow(Row):
    """The row's id equals the game's id. It is deleted once the game has caught up."""

    backup_time = create_optional_time_field()  # up to which the backup had applied every input
    has_later_inputs = BooleanField(default=False)  # all of them were read from the replaced database
    deliveries = TextField(default="{}")  # JSON: a `PriorDelivery` for each reference
    decision_times = TextField(default="{}")  # JSON: the time of the poll that first decided each cause
    is_reread = BooleanField(default=False)  # the stored posts have been searched for deletions
    reached_post = IntegerField(default=0)  # the row id of an announcement, before which no input remains
    last_inbox_id = IntegerField(null=True)  # when the game was first held; later PMs from staff are repairs
    notice_key = TextField(default="")  # identifies the latest notice of a hold

    class Meta:
        table_name = "recovery_row"

    def get_deliveries(self) -> dict[str, PriorDelivery]:
        return PRIOR_DELIVERIES.validate_json(self.deliveries)

    def get_decision_times(self) -> dict[str, datetime]:
        return DECISION_TIMES.validate_json(self.decision_times)


def load_recovery(game_id: int) -> RecoveryRow:
    """Return the game's row, or a new one if the backup was restored by copying the file."""
    return RecoveryRow.find_where("id = ?", game_id) or RecoveryRow.create(id=game_id)


def find_next_post_time(game_id: int, bot_id: str, since: datetime) -> datetime | None:
    query = "SELECT min(time) FROM post_row WHERE game = ? AND author_id = ? AND time >= ?"
    time: datetime | None = PostRow.edited_at.python_value(execute_sql(query, game_id, bot_id, since).fetchone()[0])
    return time
