"""A failure affects only its own game or input, and is reported once."""

import logging
from dataclasses import replace
from unittest.mock import Mock

import pytest

from modbot.engine import game as engine
from modbot.forums.forum import ForumUnavailableError
from modbot.markup import Markup
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.store import commit
from modbot.store.games import load_game
from modbot.store.tables import EventRow, StateRow
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_post,
    get_votes,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_dead_names,
    run_polls,
    start_classic_game,
)
from tests.worker.test_inbox import create_second_game


def list_warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_game_whose_state_is_damaged_stops_no_other(caplog):
    game = start_classic_game()
    create_second_game(game, {f"New {name}": role for name, role in ROLES.items()})
    StateRow.update(state='{"seed": "secret"}').where(StateRow.id == load_game("other").row.id).execute()
    hammer_player(game)
    assert "kill Ada" in join_texts_to(game.send_pm("Cy", "kill Ada"), "Cy")
    game.advance_to_phase("day")
    assert list_dead_names(game) == ["Ada", "Dov"]
    assert [line.split(":")[0] for line in list_warnings(caplog)] == ["other"]
    assert "secret" not in caplog.text


def test_a_deleted_thread_stops_no_other_game(caplog):
    game = start_classic_game()
    del game.board.threads[create_second_game(game).id]
    hammer_player(game)
    assert list_dead_names(game) == ["Dov"]
    assert sum("There is no thread" in text for text in game.list_texts("hosts")) == 1
    assert len(list_warnings(caplog)) == 1


def test_a_site_that_is_down_is_one_problem_however_many_games_it_has(caplog):
    game = start_classic_game()
    create_second_game(game)
    with inject_failure(game, ForumUnavailableError("The site did not answer."), "read_thread", "read_inbox"):
        run_polls(game, 10)
    assert len(list_warnings(caplog)) == 1
    assert game.run_until_idle() == []


def test_a_hosts_broken_template_gives_way_to_the_shipped_one(tmp_path):
    (tmp_path / "templates/public").mkdir(parents=True)
    (tmp_path / "templates/public/tallied.j2").write_text("{{ no_such_thing }}")
    game = start_classic_game(home=tmp_path)
    for voter in ["Ada", "Bob"]:
        assert "Cy" in join_texts_to(game.add_post(voter, "**vote Cy**\n\n**vote count**"), "thread")
    assert sum("tallied.j2" in text for text in game.list_texts("hosts")) == 1


@pytest.mark.parametrize("text", ["**vote Cy**", "Hello."])
def test_a_post_whose_commit_fails_is_set_aside_and_leaves_no_event(monkeypatch, text):
    game = start_classic_game()
    event_count = EventRow.select().count()
    with monkeypatch.context() as patch:
        patch.setattr(commit, "save_post_outcome", Mock(side_effect=ValueError("cannot be stored")))
        assert "was set aside" in join_texts_to(game.add_post("Ada", text), "hosts")
    assert EventRow.select().count() == event_count
    game.add_post("Bob", "**vote Cy**")
    assert get_votes(game) == {"Bob": "Cy"}


def test_a_post_nested_past_the_limit_holds_up_nothing():
    game = start_classic_game()
    add_unpolled_post(game, "Ada", "<blockquote>" * 4000 + "<b>vote Bob</b>")
    game.add_post("Bob", "**vote Cy**")
    assert get_votes(game) == {"Bob": "Cy"}


def test_the_new_part_of_a_merged_double_post_is_a_new_post():
    game = start_classic_game(
        rereads=2, capabilities=replace(CAPABILITIES, markup=Markup(dialect="markdown", merge_separator="hr"))
    )
    game.add_post("Ada", "**vote Bob**")
    game.edit_post("Ada", "**vote Bob**\n\n---\n\n**vote Cy**")
    assert (get_votes(game), game.flags) == ({"Ada": "Cy"}, [])
    game.add_post("Bob", "Noted.")
    game.edit_post("Ada", "**vote Bob**\n\n---\n\n**vote Cy**\n\n---\n\n**vote Dov**")
    assert (get_votes(game), len(game.flags)) == ({"Ada": "Cy"}, 1)


def test_the_log_of_a_whole_game_holds_no_role_or_order(caplog):
    caplog.set_level(logging.INFO, "modbot")
    game = start_classic_game()
    hammer_player(game)
    game.send_pm("Cy", "kill Ada")
    game.advance_to_phase("day")
    assert "Day 2" in caplog.text
    assert not [word for word in ["Cop", "Goon", "kill", *ROLES] if word in caplog.text]


def test_an_input_that_breaks_the_engine_is_set_aside_and_the_hosts_are_told(monkeypatch):
    game, apply = start_classic_game(), engine.apply_command

    def apply_and_fail(rules, state, command):
        events = apply(rules, state, command)
        if "Gus" in repr(command) or "Pause" in repr(command):
            raise KeyError("Gus is the Cop")
        return events

    monkeypatch.setattr(engine, "apply_command", apply_and_fail)
    for voter in ["Ada", "Gus", "Bob"]:
        add_unpolled_post(game, voter, "**vote Cy**")
    sent = game.run_until_idle() + game.send_pm("Gus", "me") + game.send_control("pause")
    assert (get_votes(game), game.state.clock.paused) == ({"Ada": "Cy", "Bob": "Cy"}, None)
    assert [entry.to for entry in sent if "KeyError" in entry.text] == ["hosts", "hosts", "Gus", "hosts"]
    assert not any("Cop" in entry.text for entry in sent)
