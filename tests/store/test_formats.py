"""A mid-game database of every format opens whole and plays on.

After adding a migration, save one of the new format with: python -m tests.store.test_formats
"""

import gzip
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.practice.in_memory_game import HOST, SITE, InMemoryGame
from modbot.store.database import FORMAT, open_database
from modbot.store.games import iter_stored_events, load_game
from modbot.store.tables import EventRow, Row, SnapshotRow, db
from modbot.web.export import export_game
from modbot.worker.worker import Worker
from tests.worker.scenarios import join_texts_to, list_dead_names

FORMATS = Path(__file__).with_name("formats")
SALEM = {"Ada": "Jailor", "Bob": "Doctor", "Cy": "Godfather", "Dov": "Doctor", "Eli": "Doctor", "Fen": "Doctor"}
OTHERS = {"orwell": "1984", "galaxy": "star-wars"}


def create_forum():
    """The same members and threads, with the same ids, each time."""
    table = InMemoryGame("salem")
    for name in [*SALEM, *(f"{tag}{number}" for tag in OTHERS for number in range(12))]:
        table.board.ensure_member(name)
    return table, [table.board.create_thread(tag) for tag in OTHERS]


def play_half_game(table, threads):
    for (tag, ruleset), thread in zip(OTHERS.items(), threads, strict=True):
        table.worker.create_game(SITE, str(thread.id), ruleset, [HOST], tag=tag, seed="1")
        table.send_control("\n".join([tag, *(f"add {tag}{number}" for number in range(12)), "start"]))
        table.send_control(f"{tag} end phase")
    table.deal_seats([table.build_seat(name, role) for name, role in SALEM.items()])
    table.add_post("Ada", "**vote Cy**")
    table.edit_post("Ada", "Never mind.")
    table.send_pm("Eli", "will Trust Ada.")
    table.send_control("rehearsal end phase")
    table.advance_to_phase("night")
    table.forum.get_write_delay = lambda write: timedelta(minutes=1)
    table.send_pm("Cy", "kill Eli")


def read_schema():
    tables = [model._meta.table_name for model in Row.__subclasses__()]
    return {table: {entry.name for entry in [*db.get_columns(table), *db.get_indexes(table)]} for table in tables}


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_mid_game_database_opens_whole_and_plays_to_its_end(number, tmp_path):
    table, _ = create_forum()
    new_schema = read_schema()
    elsewhere, nobody = table.board.create_thread("Elsewhere"), table.board.ensure_member("Nobody")
    for _ in range(200):  # new posts and PMs need later ids than the stored ones
        table.board.add_post(elsewhere, nobody, "Filler.")
        table.board.send_message(nobody, [nobody], "", "Filler.")
    (tmp_path / "modbot.db").write_bytes(gzip.decompress((FORMATS / f"{number}.db.gz").read_bytes()))
    open_database(tmp_path / "modbot.db")
    assert read_schema() == new_schema
    games = [load_game(tag) for tag in ["rehearsal", *OTHERS]]
    assert sum(1 for game in games for _ in iter_stored_events(game.row.id, Event)) == EventRow.select().count()
    assert all(State.from_json(snapshot.state).running for snapshot in SnapshotRow.select())
    assert [(flag.player, flag.rule) for flag in table.flags] == [("Ada", "edit")]

    site = table.worker.config.sites[SITE].model_copy(update={"rereads": 0})  # this forum lacks the old posts
    config = table.worker.config.model_copy(update={"sites": {SITE: site}})
    table.worker = Worker(config, {SITE: table.forum})
    table.board.advance_clock(table.state.now - table.board.get_time())
    assert "kill Eli" in join_texts_to(table.advance_time("1m"), "Cy")
    assert "Trust Ada" in join_texts_to(table.advance_to_phase("day"), "thread")
    for voter in ["Ada", "Bob", "Dov"]:
        table.add_post(voter, "**vote Cy**")
    table.advance_to_phase("day")
    assert (list_dead_names(table), table.state.phase) == (["Cy", "Eli"], "over")
    assert "Trust Ada" in export_game(config, "rehearsal")
    for game in games[1:]:
        table.send_control(f"{game.row.tag} end phase")
        assert load_game(game.row.tag).state.phase_count > game.state.phase_count
    db.close()


if __name__ == "__main__":
    play_half_game(*create_forum())
    with TemporaryDirectory() as directory:
        with closing(sqlite3.connect(Path(directory, "copy.db"))) as copy:
            db.connection().backup(copy)
        with (FORMATS / f"{FORMAT}.db.gz").open("xb") as file:
            file.write(gzip.compress(Path(directory, "copy.db").read_bytes(), mtime=0))
