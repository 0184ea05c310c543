"""A restored game loses nothing that still exists, repeats no message, and never contradicts the thread."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from modbot.config import WebConfig
from modbot.errors import ModbotError
from modbot.practice.in_memory_game import SITE, InMemoryGame
from modbot.store import logins
from modbot.store.database import open_database
from modbot.store.games import load_game
from modbot.store.merging import SHARED_TABLES, TABLES_WITH_GAME_ID
from modbot.store.restore import restore_backup
from modbot.store.rows import Row, execute_sql
from tests.faults.storage_faults import damage_state, delete_database, zero_root_page
from tests.store.files import back_up_game, list_recipients, restore_and_restart, save_database, write_backup
from tests.store.released_games import extract_database, play_to_end, rebuild_forum
from tests.worker.backlog import drain_backlog
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_pm,
    get_phase_label,
    get_votes,
    hammer_player,
    join_texts_to,
    list_dead_names,
    list_unsent_messages,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
)
from tests.worker.test_inbox import create_second_game

damage_events = partial(zero_root_page, table="event_row")
PARTIAL_DAMAGES = pytest.mark.parametrize("damage", [None, damage_state, damage_events], ids=["none", "state", "page"])
DAMAGES = pytest.mark.parametrize("damage", [None, damage_state, delete_database], ids=["none", "state", "lost"])


@DAMAGES
def test_a_restored_game_catches_up_and_sends_nothing_twice(path, damage):
    game = back_up_game(start_classic_game(), path)
    hammer_player(game)
    game.send_pm("Cy", "kill Eli")
    game.send_pm("Ada", "investigate Cy")
    game.advance_to_phase("day")
    game.add_post("Ada", "**vote Cy**\n\n**vote count**")
    deadline = game.state.clock.deadline
    restore_and_restart(game, path, damage)
    sent = game.advance_time("10m") + game.advance_time("10m")
    assert list_recipients(sent) == ({"hosts"} if damage is delete_database else set())
    assert (list_dead_names(game), get_phase_label(game), get_votes(game)) == (["Dov", "Eli"], "Day 2", {"Ada": "Cy"})
    assert (game.state.clock.deadline, list_unsent_messages(game)) == (deadline, [])


@PARTIAL_DAMAGES
def test_a_vote_is_not_recounted_from_a_post_that_was_edited_since(path, damage):
    game = back_up_game(start_classic_game(rereads=2), path)
    game.add_post("Ada", "**vote Bob**")
    game.edit_post("Ada", "**vote Dov**")
    restore_and_restart(game, path, damage)
    assert game.advance_time("10m") + game.advance_time("10m") == []
    assert (get_votes(game), [flag.rule for flag in game.flags]) == ({"Ada": "Bob"}, ["edit"])


def test_a_vote_in_an_edited_post_whose_first_text_is_lost_awaits_a_ruling(path):
    game = back_up_game(start_classic_game(), path)
    game.add_post("Ada", "I need to think.")
    game.edit_post("Ada", "**vote Dov**")
    restore_and_restart(game, path, delete_database)
    text = join_texts_to(game.advance_time("10m") + game.advance_time("10m"), "hosts")
    assert ("first text is lost" in text, "`flags` lists them" in text, "Flag 1" in text) == (True, True, False)
    assert (get_votes(game), len(game.state.today.unclear)) == ({}, 1)


@PARTIAL_DAMAGES
def test_controls_and_pms_that_the_forum_does_not_hold_are_carried_forward(path, damage):
    game = back_up_game(start_game_at_night(), path)
    run_queued_control(game, "deadline in 2 days")
    game.send_pm("Cy", "kill Eli")
    game.forum.bot.inbox.clear()
    game.advance_time("30h")
    restore_and_restart(game, path, damage)
    assert game.advance_time("10m") == []
    assert get_phase_label(game) == "Night 1"
    game.advance_to_phase("day")
    assert list_dead_names(game) == ["Dov", "Eli"]


@DAMAGES
def test_pms_that_have_left_the_sent_folder_are_not_sent_again(path, damage):
    game = back_up_game(start_game_at_night(), path)
    for target in ["Bob", "Cy", "Eli", "Fen"]:
        game.send_pm("Ada", f"investigate {target}")
    del game.forum.bot.sent[:-1]
    restore_and_restart(game, path, damage)
    assert "Ada" not in list_recipients(game.advance_time("10m"))


@DAMAGES
def test_a_role_pm_that_was_sent_before_a_replacement_is_not_revised_and_sent_again(path, damage):
    game = back_up_game(InMemoryGame("classic", rereads=0), path)
    names = [game.board.ensure_member(name).name for name in [*ROLES, "Hal", "Zed"]]
    game.send_control("\n".join([*(f"add {name}" for name in names[:-1]), "start"]))
    goon = next(seat.name for seat in game.state.seats if seat.card.team == "mafia")
    game.send_control(f"replace {goon} with Zed")
    restore_and_restart(game, path, damage)
    assert list_recipients(game.advance_time("10m") + game.advance_time("10m")) <= {"hosts"}


@DAMAGES
def test_a_reworded_template_repeats_no_message(path, damage):
    game = back_up_game(start_classic_game(home=path.parent), path)
    hammer_player(game)
    (path.parent / "templates" / "story").mkdir(parents=True)
    (path.parent / "templates" / "story" / "night.j2").write_text("The lamps go out.")
    restore_and_restart(game, path, damage)
    sent = game.advance_time("10m")
    assert "lamps" not in "".join(message.text for message in sent)
    assert (game.state.clock.pending_length, list_unsent_messages(game)) == (None, [])


@DAMAGES
def test_what_had_yet_to_be_sent_goes_out_after_a_restore(path, damage):
    game = back_up_game(start_game_at_night(), path)
    add_unpolled_pm(game, "Cy", "kill Eli")
    restore_and_restart(game, path, damage)
    assert join_texts_to(game.advance_time("1m") + game.advance_time("1m"), "Cy").count("kill Eli") >= 1


@pytest.mark.parametrize("damage", [damage_state, delete_database])
def test_a_write_up_that_a_host_rewrote_is_recognised(path, damage):
    game = back_up_game(start_classic_game(), path)
    game.send_control("review on")
    hammer_player(game)
    game.send_control("rewrite Dov is gone. Night falls.")
    deadline = game.state.clock.deadline
    restore_and_restart(game, path, damage)
    assert "Dov" not in join_texts_to(game.advance_time("3h"), "thread")
    assert (game.state.clock.deadline, list_unsent_messages(game)) == (deadline, [])


def test_after_a_loss_at_night_players_are_asked_for_their_orders_and_an_overdue_dawn_is_held(path):
    game = back_up_game(start_game_at_night(), path)
    restore_and_restart(game, path, delete_database)
    assert "may have lost recent orders" in join_texts_to(game.advance_time("10m"), "thread")
    write_backup(path)
    game.advance_clocks(timedelta(days=2))
    restore_and_restart(game, path, delete_database)
    sent = game.advance_time("10m")
    assert list_recipients(sent) == {"hosts"}
    control = re.search(r"resend message \d+", join_texts_to(sent, "hosts"))[0]
    assert "Night 1 is over" in join_texts_to(game.send_control(control), "thread")


@pytest.mark.parametrize("damage", [None, lambda path: damage_state(path, game_id=1)])
def test_a_game_that_the_backup_lacks_is_carried_over(path, damage):
    game = back_up_game(start_classic_game(), path)
    create_second_game(game)
    (tag,) = execute_sql("SELECT tag FROM game_row WHERE id = 2").fetchone()
    state = load_game(tag).state
    assert tag in restore_and_restart(game, path, damage).games.intact
    assert load_game(tag).state == state


def test_a_damaged_game_that_the_backup_lacks_stops_the_restore_until_it_is_given_up(path):
    game = back_up_game(start_classic_game(), path)
    create_second_game(game)
    (tag,) = execute_sql("SELECT tag FROM game_row WHERE id = 2").fetchone()
    with pytest.raises(ModbotError, match=f"--drop-game {tag}"):
        restore_and_restart(game, path, damage_state)
    open_database(path)
    assert execute_sql("SELECT count(*) FROM game_row").fetchone() == (2,)
    restore_and_restart(game, path, dropped_tags=[tag])
    assert execute_sql("SELECT count(*) FROM game_row").fetchone() == (1,)


def test_another_game_with_the_same_id_and_tag_is_not_taken_for_the_backups(path):
    back_up_game(start_classic_game(), path)
    game = start_game_at_night(seed="2")
    delete_database(path)
    save_database(path)
    with pytest.raises(ModbotError, match="--drop-game rehearsal"):
        restore_and_restart(game, path)


@DAMAGES
def test_no_ended_session_or_used_link_works_again(path, damage):
    game = start_classic_game()
    links = [logins.create_sign_in_link(WebConfig(), SITE, game.state.hosts[0]).rpartition("/")[2] for _ in range(2)]
    session = logins.redeem_link(links[0], "nonce")
    back_up_game(game, path)
    logins.expire_session(logins.find_session(session))
    assert logins.redeem_link(links[1], "nonce")
    restore_and_restart(game, path, damage)
    assert (logins.find_session(session), logins.redeem_link(links[1], "another")) == (None, None)


@pytest.mark.parametrize("name", ["classic-night-1", "classic-held-write-up", "classic-unconfirmed-post-accepted"])
def test_a_backup_of_format_1_is_restored_and_played_to_its_end(path, name):
    game = rebuild_forum(name)
    extract_database(name, path.with_name("backup.db"))
    restore_and_restart(game, path)
    sent = game.advance_time("2m")
    assert not any("You are" in message.text for message in sent)
    play_to_end(game)
    assert game.state.phase == "over"


def test_the_merge_knows_how_every_table_relates_to_a_game():
    for model in Row.__subclasses__():
        is_known = model._meta.table_name in (*SHARED_TABLES, *TABLES_WITH_GAME_ID, "decision_row")
        assert is_known or "game" in model._meta.fields, model


def test_a_file_that_is_beyond_reading_is_kept(path):
    game = back_up_game(start_classic_game(), path)
    result = restore_and_restart(game, path, lambda path: path.write_text("what the disk left" * 99))
    assert result.kept_database.read_text().startswith("what the disk left")
    assert result.games.incomplete == ["rehearsal"]
    with pytest.raises(ModbotError, match="not a backup"):
        restore_backup(path, path)


def test_an_empty_file_in_place_of_the_database_does_not_pass_on_its_mode(path):
    game = back_up_game(start_classic_game(), path)
    result = restore_and_restart(game, path, lambda path: (delete_database(path), path.touch(), path.chmod(0o644)))
    assert (path.stat().st_mode & 0o777, result.kept_database) == (0o600, None)


@PARTIAL_DAMAGES
def test_a_write_up_that_was_revised_while_it_was_queued_is_matched_after_a_restore(path, damage):
    game = back_up_game(start_game_at_night(), path)
    game.send_pm("Cy", "kill Eli")
    write_up = join_texts_to(drain_backlog(game, "end phase\nreplace Ada with Zoe\nmodkill Gus"), "thread")
    assert "Zoe (replacing Ada)" in write_up
    deadline = game.state.clock.deadline
    restore_and_restart(game, path, damage)
    assert game.advance_time("10m") + game.advance_time("10m") == []
    assert (list_dead_names(game), game.state.clock.deadline) == (["Dov", "Eli", "Gus"], deadline)
    assert not game.game.row.restored


def test_a_locked_database_is_reported_with_the_remedy(path, monkeypatch):
    monkeypatch.setattr("modbot.store.restore.LOCK_TIMEOUT", 0)
    open_database(path, create=True)
    backup = path.with_name("backup.db")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("VACUUM INTO ?", (str(backup),))
        with pytest.raises(ModbotError, match=r"locked by another process.*Stop that process"):
            restore_backup(backup, path)
