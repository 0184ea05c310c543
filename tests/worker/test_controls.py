"""The hosts' controls that concern the worker: write-ups, preview, undo and moving."""

from dataclasses import replace
from datetime import timedelta

import pytest

from modbot.forums.forum import ForumUnavailableError
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import HOST, MODERATOR
from modbot.store.tables import ControlRow
from tests.worker.scenarios import (
    add_unpolled_post,
    get_phase_label,
    get_votes,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_dead_names,
    list_unsent_messages,
    run_polls,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
)


def test_a_control_is_logged_with_its_author_and_reason():
    game = start_classic_game()
    deadline = game.state.clock.deadline
    game.send_control("extend 12h because of the holiday")
    assert game.state.clock.deadline == deadline + timedelta(hours=12)
    assert [(message.by, message.reason) for message in game.state.overrides][-1:] == [(HOST, "of the holiday")]
    assert [(row.author_name, row.via, row.ok) for row in ControlRow.select()] == [(HOST, "pm", True)]


def test_a_line_that_fails_stops_those_after_it():
    game = start_classic_game()
    assert "not tried" in join_texts_to(game.send_control("kill Nobody9\nend phase"), "hosts")
    assert get_phase_label(game) == "Day 1"


def test_a_moderator_is_offered_and_allowed_only_a_moderators_controls():
    game = start_classic_game()
    offered = join_texts_to(game.send_pm(MODERATOR, "help"), "moderators")
    assert ("dismiss flag" in offered, "extend" in offered) == (True, False)
    game.send_pm(MODERATOR, "kill Ada")
    assert list_dead_names(game) == []


def test_a_sites_moderator_who_sees_spoilers_cannot_take_a_seat():
    game = start_classic_game()
    assert "Cop" not in join_texts_to(game.send_control(f"replace Ada with {MODERATOR}"), "moderators")
    assert game.state.seats[0].name == "Ada"


def test_an_extension_queued_while_the_worker_was_down_comes_before_the_deadline():
    game = start_classic_game()
    run_queued_control(game, "extend 3 days")
    run_polls(game, every=timedelta(days=4))
    assert get_phase_label(game) == "Day 1"


def test_a_phase_cannot_be_ended_while_the_forum_is_unread():
    game = start_classic_game()
    control = run_queued_control(game, "end phase")
    with inject_failure(game, ForumUnavailableError("Down."), "read_inbox"):
        run_polls(game)
    assert "could be lost" in ControlRow.get_by_id(control).reply
    assert get_phase_label(game) == "Day 1"


def test_a_replacement_is_looked_up_on_the_forum_and_gets_the_role():
    game = start_classic_game()
    game.board.ensure_member("Hana")
    assert "Not done" in join_texts_to(game.send_control("replace Ada with Nobody9"), "hosts")
    assert "Cop" in join_texts_to(game.send_control("replace Ada with hana"), "Hana")
    game.add_post("Ada", "**vote Bob**")
    game.add_post("Hana", "**vote Cy**")
    assert get_votes(game) == {"Hana": "Cy"}


def test_a_hosts_prose_goes_into_the_next_write_up_only():
    game = start_classic_game()
    game.send_control("prose The clock struck thirteen")
    assert "The clock struck thirteen" in join_texts_to(hammer_player(game), "thread")
    assert "thirteen" not in join_texts_to(game.advance_to_phase("day"), "thread")


def test_a_write_up_under_review_waits_for_approval_and_the_phase_is_closed_at_once():
    game = start_classic_game()
    game.send_control("review on")
    sent = hammer_player(game)
    assert "closed" in join_texts_to(sent, "thread")
    assert "Dov" not in join_texts_to(sent, "thread")
    assert {message.to for message in sent} == {"thread", "hosts"}
    assert "Dov" in join_texts_to(game.send_control("approve"), "thread")


def test_a_write_up_under_review_goes_out_by_itself_and_the_night_is_no_shorter():
    game = start_classic_game(poll=timedelta(minutes=10))
    game.send_control("review on 3h")
    hammer_player(game)
    assert game.advance_time("170m") == []
    assert "Dov" in join_texts_to(game.advance_time("10m"), "thread")
    assert game.state.clock.deadline - game.board.get_time() >= timedelta(hours=24)


def test_a_host_can_rewrite_a_write_up_and_it_still_gives_the_deadline():
    game = start_classic_game()
    game.send_control("review on")
    hammer_player(game)
    post = join_texts_to(game.send_control("rewrite Farewell, Dov"), "thread")
    assert post.startswith("Farewell, Dov")
    assert f"{game.state.clock.deadline:%H:%M}" in post


def test_a_preview_shows_the_night_and_sends_nothing():
    game = start_game_at_night()
    game.send_pm("Cy", "kill Eli")
    game.send_pm("Ada", "investigate Cy")
    sent = game.send_control("preview")
    assert {message.to for message in sent} == {"hosts"}
    assert "To Ada" in join_texts_to(sent, "hosts")
    assert (list_dead_names(game), get_phase_label(game), len(game.state.orders)) == (["Dov"], "Night 1", 2)


def test_undo_first_shows_who_learned_what_and_only_then_goes_back():
    game = start_game_at_night()
    game.send_pm("Cy", "kill Eli")
    game.send_pm("Ada", "investigate Cy")
    game.advance_to_phase("day")
    shown = join_texts_to(game.send_control("undo confirm"), "hosts")
    assert "preview changes nothing" in shown
    assert "To Ada" in shown
    assert get_phase_label(game) == "Day 2"
    assert "Night 1" in join_texts_to(game.send_control("undo confirm because an order was lost"), "thread")
    assert (list_dead_names(game), get_phase_label(game)) == (["Dov"], "Night 1")
    game.send_pm("Cy", "kill Fen")
    game.advance_to_phase("day")
    assert list_dead_names(game) == ["Dov", "Fen"]


def test_undo_cancels_what_is_unsent_so_that_nobody_learns_it():
    game = start_classic_game()
    game.send_control("review on")
    hammer_player(game)
    assert "Nobody had been told" in join_texts_to(game.send_control("undo"), "hosts")
    sent = game.send_control("undo confirm") + game.advance_time("3h")
    assert "Townie" not in join_texts_to(sent, "thread")
    assert "died" not in join_texts_to(sent, "Dov")
    assert (list_dead_names(game), get_phase_label(game), list_unsent_messages(game)) == ([], "Day 1", [])
    assert game.state.clock.deadline


def test_the_end_of_a_game_can_be_undone():
    game = start_classic_game()
    hammer_player(game, "Cy")
    game.advance_time("1d")
    assert game.state.phase == "over"
    game.send_control("undo")
    game.send_control("undo confirm")
    game.add_post("Ada", "**vote Bob**")
    assert (get_phase_label(game), get_votes(game)) == ("Day 1", {"Ada": "Bob"})


def test_a_game_moves_to_a_new_thread_with_its_votes():
    game = start_classic_game()
    game.add_post("Ada", "**vote Cy**")
    new = game.board.create_thread("Day one, again")
    game.send_control(f"move to {game.forum.get_thread_url(str(new.id))}")
    assert "has moved" in game.thread.posts[-1].text
    assert ["Day 1" in post.text and "Ada" in post.text for post in new.posts] == [True, True]
    add_unpolled_post(game, "Bob", "**vote Cy**", new)
    add_unpolled_post(game, "Eli", "**vote Cy**")
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy", "Bob": "Cy"}


def test_a_sign_in_link_goes_by_pm_and_is_not_logged():
    game = start_classic_game()
    control = run_queued_control(game, "sign in")
    assert "/sign-in/" in join_texts_to(game.run_until_idle(), "hosts")
    assert ["/sign-in/" in message.text for message in game.send_control("sign in")] == [True]
    assert [(row.id, "/sign-in/" in row.reply) for row in ControlRow.select()] == [(control, False)]


def test_a_vote_in_the_old_thread_counts_until_the_move_is_announced_there():
    game = start_classic_game()
    new = game.board.create_thread("Day one, again")
    game.forum.get_write_delay = lambda write: timedelta(hours=write == "post")
    game.send_control(f"move to {new.id}")
    game.add_post("Ada", "**vote Cy**")
    assert get_votes(game) == {"Ada": "Cy"}


@pytest.mark.parametrize("fate", ["deleted", "closed"])
def test_a_game_can_move_out_of_a_thread_that_takes_no_more_posts(fate):
    game = start_classic_game()
    new = game.board.create_thread("Day one, again")
    if fate == "deleted":
        del game.board.threads[game.thread.id]
    game.thread.locked, game.forum.bot.moderator = True, False
    run_queued_control(game, f"move to {new.id}")
    run_polls(game, 3)
    game.thread = new
    assert "hammer" in join_texts_to(hammer_player(game), "thread")
    assert (list_unsent_messages(game), game.game.row.previous_thread) == ([], None)
    assert "Problem" not in join_texts_to(game.send_control("status"), "hosts")


@pytest.mark.parametrize("start_game", [start_classic_game, start_game_at_night])
def test_a_move_locks_the_old_thread_and_locks_the_new_one_only_at_night(start_game):
    game = start_game(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"lock"}))
    new = game.board.create_thread("Again")
    game.send_control(f"move to {new.id}")
    assert (game.thread.locked, new.locked) == (True, start_game is start_game_at_night)
    game.advance_to_phase("day")
    assert (game.thread.locked, new.locked) == (True, False)
