"""A control acts on the game that its sender saw, and a host's text is never lost."""

from datetime import timedelta

import pytest

from modbot.engine import game as engine
from modbot.engine.commands import DeadlineReached
from modbot.forums.forum import RateLimitError
from modbot.practice.in_memory_game import HOST, MODERATOR
from modbot.store.journal import JournalRow
from modbot.store.tables import ControlRow
from tests.worker.scenarios import (
    add_unpolled_pm,
    add_unpolled_post,
    get_phase_label,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_dead_names,
    run_polls,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
    start_game_with_wagon,
)


def start_game_with_held_dawn(victim="Eli", prose=""):
    game = start_game_at_night()
    game.board.ensure_member("Cohost")
    game.send_control(f"cohost Cohost\nreview on\n{prose and f'prose {prose}'}")
    game.send_pm("Cy", f"kill {victim}")
    game.send_control("end phase")
    return game


@pytest.mark.parametrize("via", ["pm", "cli"])
def test_two_controls_that_end_one_phase_end_it_once(via):
    game = start_game_at_night()
    for _ in range(2):
        add_unpolled_pm(game, HOST, "end phase") if via == "pm" else run_queued_control(game, "end phase")
    game.advance_time("1m")
    assert get_phase_label(game) == "Day 2"
    assert [row.ok for row in ControlRow.select().order_by(ControlRow.id)] == [True, False]


def test_a_control_sent_after_an_unannounced_hammer_is_rejected():
    game = start_game_with_wagon()
    add_unpolled_post(game, "Eli", "**vote Dov**")
    add_unpolled_pm(game, HOST, "kill Fen")
    assert "it is now Night 1" in join_texts_to(game.advance_time("1m"), "hosts")
    assert list_dead_names(game) == ["Dov"]


def test_two_hosts_who_extend_or_replace_at_once_do_so_once():
    game = start_classic_game()
    for name in ("Cohost", "Zoe", "Yan"):
        game.board.ensure_member(name)
    game.send_control("cohost Cohost")
    deadline = game.state.clock.deadline
    for host, member in [(HOST, "Zoe"), ("Cohost", "Yan")]:
        add_unpolled_pm(game, host, "extend 12h")
        add_unpolled_pm(game, host, f"replace Ada with {member}")
    game.advance_time("1m")
    assert ((game.state.clock.deadline - deadline).total_seconds(), game.state.seats[0].name) == (12 * 3600, "Zoe")


def test_each_host_confirms_their_own_undo_preview():
    game = start_game_with_held_dawn()
    game.send_control("approve")
    game.send_control("undo")
    game.send_pm("Cohost", "undo to day 1")
    game.send_control("undo confirm")
    assert get_phase_label(game) == "Night 1"


def test_an_undo_is_previewed_again_if_more_has_been_revealed():
    game = start_game_with_held_dawn()
    assert "Nobody had been told" in join_texts_to(game.send_control("undo"), "hosts")
    game.send_pm("Cohost", "approve")
    reply = join_texts_to(game.send_control("undo confirm"), "hosts")
    assert ("preview changes nothing" in reply, "Eli" in reply, get_phase_label(game)) == (True, True, "Day 2")


def test_an_undo_cannot_be_confirmed_before_its_preview_was_sent():
    game = start_game_at_night()
    game.send_control("undo\nundo confirm")
    assert get_phase_label(game) == "Night 1"


def test_prose_joins_the_held_write_up_and_no_later_one():
    game = start_game_with_held_dawn()
    assert "held write-up" in join_texts_to(game.send_control("prose A cold morning."), "hosts")
    assert join_texts_to(game.send_control("approve\nreview off"), "thread").startswith("A cold morning.")
    assert game.state.clock.deadline
    assert "cold morning" not in join_texts_to(game.advance_to_phase("night"), "thread")


def test_a_rewrite_of_a_write_up_that_was_undone_is_rejected_and_shown_back():
    game = start_game_with_held_dawn("Eli")
    for control in ("undo", "undo confirm", "set order Cy to kill Fen", "end phase"):
        game.send_control(control)
    sent = game.send_pm("Cohost", "rewrite Eli the Townie is dead.")
    assert join_texts_to(sent, "thread") == ""
    assert all(words in join_texts_to(sent, "Cohost") for words in ("Fen", "Eli the Townie is dead."))


def test_a_hosts_text_survives_an_undo_a_second_save_and_a_lost_race():
    game = start_game_with_held_dawn(prose="First words.")
    game.send_control("undo")
    assert "First words." in join_texts_to(game.send_control("undo confirm"), "hosts")
    assert "First words." in join_texts_to(game.send_control("preview"), "hosts")
    assert "First words." in join_texts_to(game.send_control("prose Second words."), "hosts")
    game.send_control("end phase")
    game.send_pm("Cohost", "approve")
    assert "Third words." in join_texts_to(game.send_control("rewrite Third words."), "hosts")


def test_turning_review_off_posts_the_held_write_up():
    assert "Eli" in join_texts_to(start_game_with_held_dawn().send_control("review off"), "thread")


def start_game_with_flag():
    game = start_classic_game(rereads=2)
    game.add_post("Ada", "I trust Bob.")
    game.edit_post("Ada", "I never trusted Bob at all.")
    return game


def test_a_warning_is_not_lifted_by_someone_who_has_not_seen_it():
    game = start_game_with_flag()
    game.send_control("warn flag 1 because edits are banned")
    assert "warned" in join_texts_to(game.send_pm(MODERATOR, "dismiss flag 1"), "moderators")
    assert game.flags[0].status == "warned"
    game.send_pm(MODERATOR, "dismiss flag 1")
    assert game.flags[0].status == "dismissed"


def test_a_flag_agrees_with_the_game_after_its_modkill_is_undone():
    game = start_game_with_flag()
    game.send_control("modkill flag 1 because edits are banned")
    hammer_player(game)
    game.send_control("undo to day 1")
    game.send_control("undo confirm")
    assert (game.flags[0].status == "modkilled") == ("Ada" in list_dead_names(game))
    game.send_control("revive Ada")
    assert (game.flags[0].status, "Ada" in list_dead_names(game)) == ("open", False)


def test_a_moderator_without_spoilers_learns_nothing_of_a_held_dawn():
    replies = []
    for victim in ("Ada", "Eli"):
        game = start_game_with_flag()
        game.board.ensure_member("Mod")
        game.send_control("moderator Mod")
        hammer_player(game)
        game.send_pm("Cy", f"kill {victim}")
        game.send_control("review on\nend phase")
        sent = game.send_pm("Mod", "status") + game.send_pm("Mod", "modkill flag 1 because of the edit")
        replies.append([line for line in join_texts_to(sent, "Mod").split("\n") if "Last good poll" not in line])
    assert replies[0] == replies[1]
    assert "Night 1**, 6 alive" in replies[0][0]


def test_an_exception_at_a_deadline_pauses_the_game_and_leaves_the_controls_working(monkeypatch):
    game, apply_command = start_game_with_wagon(), engine.apply_command

    def fail_at_deadline(rules, state, command):
        events = apply_command(rules, state, command)
        if isinstance(command, DeadlineReached):
            raise KeyError("Cy is the Goon")
        return events

    monkeypatch.setattr(engine, "apply_command", fail_at_deadline)
    text = join_texts_to(game.advance_time("4 days"), "hosts")
    assert ("paused" in text, "KeyError" in text, "Goon" in text) == (True, True, False)
    game.add_post("Eli", "**vote Dov**")
    assert (list_dead_names(game), get_phase_label(game)) == ([], "Day 1")
    game.send_control("end phase")
    assert (get_phase_label(game), game.state.clock.paused) == ("Night 1", None)
    assert [row.kind for row in JournalRow.select() if row.error] == ["timer"]


def test_the_journal_holds_each_input_once_in_the_order_of_its_time():
    game = start_classic_game()
    first = JournalRow.select().count()
    add_unpolled_post(game, "Ada", "**vote Cy**")
    add_unpolled_pm(game, HOST, "add Nobody9")  # its lookup must not journal the PM twice
    add_unpolled_post(game, "Bob", "Hm.")
    game.run_until_idle()
    assert [row.kind for row in JournalRow.select().order_by(JournalRow.id)][first:] == [
        "post",
        "pm",
        "control",
        "post",
    ]


@pytest.mark.parametrize(("failed_poll_count", "holder"), [(2, "Zoe"), (3, "Ada")])
def test_a_control_waits_two_polls_for_a_lookup(failed_poll_count, holder):
    game = start_classic_game()
    game.board.ensure_member("Zoe")
    add_unpolled_pm(game, HOST, "extend 1h\nreplace Ada with Zoe")
    deadline = game.state.clock.deadline
    with inject_failure(game, RateLimitError("Too fast.", timedelta(seconds=1)), "find_account"):
        run_polls(game, failed_poll_count)
    game.run_until_idle()
    assert (game.state.seats[0].name, game.state.clock.deadline - deadline) == (holder, timedelta(hours=1))
