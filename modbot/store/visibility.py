"""Whether a guest can read each game's thread, and how far a finished game has been re-read."""

from peewee import IntegerField, ModelSelect, TextField

from modbot.store.rows import Row, create_optional_time_field
from modbot.store.tables import GameRow


class VisibilityRow(Row):
    """The result of a game's guest access test, with the game's id. A game without a row is private."""

    public_thread = TextField(default="")  # the game's thread at the last test, if a guest could read all its posts
    next_test = create_optional_time_field()
    reread_after = IntegerField(default=0)  # the post number after which the sweep of a finished game continues
    next_reread = create_optional_time_field()

    class Meta:
        table_name = "visibility_row"


def select_public_game_ids() -> ModelSelect[GameRow]:
    """A game that has moved is private until its new thread has been tested."""
    is_public = (VisibilityRow.id == GameRow.id) & (VisibilityRow.public_thread == GameRow.thread)
    return GameRow.select(GameRow.id).join(VisibilityRow, on=is_public)


def is_game_public(game: GameRow) -> bool:
    return VisibilityRow.find_where("id = ? AND public_thread = ?", game.id, game.thread) is not None
