"""An input counts by its timestamp, not by when the worker read it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from modbot.forums.forum import ForumUnavailableError, ThreadRead
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import InMemoryGame
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_pm,
    add_unpolled_post,
    get_phase_label,
    get_votes,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_dead_names,
    restart_worker,
    run_polls,
    start_classic_game,
    start_game_at_night,
)

DOWN = ForumUnavailableError("The site did not answer.")


def advance_past_deadline(game, seconds_after_deadline):
    game.advance_clocks(game.state.clock.deadline + timedelta(seconds=seconds_after_deadline) - game.board.get_time())


def test_sign_ups_in_the_thread_lead_to_role_pms_and_then_the_opening_post():
    game = InMemoryGame("classic")
    for name in ROLES:
        game.add_post(name, "/in")
    sent = game.send_control("start")
    order = [message.to for message in sent if message.to != "hosts"]
    assert sorted(order[: order.index("thread")]) == sorted(ROLES)
    assert get_phase_label(game) == "Day 1"


def test_the_hammer_is_announced_in_the_poll_that_sees_it():
    game = start_classic_game()
    for voter in ["Ada", "Bob", "Cy", "Eli"]:
        add_unpolled_post(game, voter, "**vote Dov**")
    game.worker.run_cycle()
    assert game.thread.posts[-1].author is game.forum.bot
    assert "hammer" in game.thread.posts[-1].text


def test_an_unvote_after_the_hammer_is_too_late_even_within_one_poll():
    game = start_classic_game()
    for voter, text in [*[(name, "**vote Dov**") for name in ["Ada", "Bob", "Cy", "Eli"]], ("Ada", "**unvote**")]:
        add_unpolled_post(game, voter, text)
    game.run_until_idle()
    assert list_dead_names(game) == ["Dov"]


@pytest.mark.parametrize(("offset", "died"), [(-11, ["Dov"]), (-6, [])])
def test_a_vote_counts_by_the_time_it_was_posted(offset, died):
    game = start_classic_game()
    for voter in ["Ada", "Bob", "Cy"]:
        game.add_post(voter, "**vote Dov**")
    advance_past_deadline(game, offset)
    add_unpolled_post(game, "Eli", "**vote Dov**")  # ten seconds later
    run_polls(game, every=timedelta(hours=1))
    assert (list_dead_names(game), get_phase_label(game)) == (died, "Night 1")


def test_after_a_week_down_one_phase_closes_and_the_next_gets_its_whole_length():
    game = start_game_at_night()
    add_unpolled_pm(game, "Cy", "kill Ada")
    advance_past_deadline(game, 60)
    add_unpolled_pm(game, "Bob", "protect Ada")
    game.advance_clocks(timedelta(days=7))
    restart_worker(game)
    game.run_until_idle()
    assert (list_dead_names(game), get_phase_label(game)) == (["Ada", "Dov"], "Day 2")
    assert game.state.clock.deadline - game.board.get_time() >= timedelta(hours=72)


def test_a_failed_inbox_read_stalls_the_night_and_tells_the_host():
    game = start_game_at_night()
    add_unpolled_pm(game, "Cy", "kill Ada")
    with inject_failure(game, DOWN, "read_inbox"):
        advance_past_deadline(game, 0)
        run_polls(game, 5)
        assert get_phase_label(game) == "Night 1"
        assert sum("did not answer" in message.text for message in game.board.ensure_member("The Host").inbox) == 1
    game.run_until_idle()
    assert (list_dead_names(game), get_phase_label(game)) == (["Ada", "Dov"], "Day 2")


def test_no_hammer_comes_from_an_incomplete_read():
    game = start_classic_game()
    for voter in ["Ada", "Bob", "Cy", "Eli"]:
        add_unpolled_post(game, voter, "**vote Dov**")
    whole = game.forum.read_thread
    game.forum.read_thread = lambda thread, cursor: ThreadRead(whole(thread, cursor).posts, cursor, None)
    run_polls(game, 2)
    assert list_dead_names(game) == []
    del game.forum.read_thread
    game.run_until_idle()
    assert list_dead_names(game) == ["Dov"]


def test_an_outage_across_the_deadline_pauses_the_game_and_gives_the_time_back():
    game = start_classic_game()
    advance_past_deadline(game, -10 * 3600)
    with inject_failure(game, DOWN, "read_thread", "read_inbox"):
        run_polls(game, 12, every=timedelta(hours=1))
    sent = game.run_until_idle()
    assert get_phase_label(game) == "Day 1"
    assert "paused" in join_texts_to(sent, "thread")
    assert "resume" in join_texts_to(sent, "hosts")
    game.send_control("resume")
    assert game.state.clock.deadline - game.board.get_time() >= timedelta(hours=9)


def test_an_outage_that_only_the_bot_had_changes_nothing():
    game = start_classic_game()
    advance_past_deadline(game, -3600)
    with inject_failure(game, DOWN, "read_thread", "read_inbox"):
        run_polls(game, 3, every=timedelta(minutes=10))
        add_unpolled_post(game, "Ada", "Quiet today.")
        run_polls(game, 9, every=timedelta(minutes=10))
    game.run_until_idle()
    assert (get_phase_label(game), game.state.clock.paused) == ("Night 1", None)


def add_post_pending_approval(game, name, text):
    """Returns the function that lets the post appear."""
    post = add_unpolled_post(game, name, text)
    game.board.delete_post(post)
    return lambda: game.board.posts.update({post.id: post}) or game.thread.posts.append(approve_post(game, post))


def approve_post(game, post):
    new_post = game.board.add_post(game.board.create_thread("Approvals"), post.author, post.text)
    new_post.time, new_post.thread = post.time, game.thread
    return new_post


def test_a_post_that_appears_after_its_day_goes_to_the_hosts():
    game = start_classic_game()
    approve = add_post_pending_approval(game, "Fen", "**vote Gus**")
    hammer_player(game)
    approve()
    assert "not counted" in join_texts_to(game.run_until_idle(), "hosts")
    assert list_dead_names(game) == ["Dov"]


def test_a_post_that_appears_late_counts_unless_its_author_has_voted_since():
    game = start_classic_game()
    approvals = [add_post_pending_approval(game, name, "**vote Gus**") for name in ["Ada", "Bob"]]
    game.add_post("Ada", "**vote Cy**")
    for approve in approvals:
        approve()
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy", "Bob": "Gus"}


def test_a_tally_comes_after_enough_posts_or_minutes_and_only_if_the_votes_changed():
    game = start_classic_game(poll=timedelta(minutes=10))
    game.add_post("Ada", "**vote Cy**")
    assert [bool(game.add_post("Bob", "Hm.")) for _ in range(30)].count(True) == 1
    assert game.advance_time("5h") == []
    game.add_post("Bob", "**vote Cy**")
    game.add_post("Eli", "**vote Gus**")
    assert game.advance_time("18h") == []
    assert len(game.advance_time("2h")) == 1


def test_a_vote_cast_while_a_tally_is_on_its_way_survives():
    game = start_classic_game()
    reply = game.forum.post_reply
    game.forum.post_reply = lambda *arguments: (add_unpolled_post(game, "Bob", "**vote Cy**"), reply(*arguments))
    tally = join_texts_to(game.add_post("Ada", "**vote Cy**\n\n**vote count**"), "thread")
    assert "(1)" in tally
    assert get_votes(game) == {"Ada": "Cy", "Bob": "Cy"}


def test_a_bad_vote_gets_one_reply_however_often_it_is_polled():
    game = start_classic_game()
    before = len(game.list_texts("Eli"))
    game.add_post("Eli", "**Vote: Nobody9**")
    run_polls(game, 3)
    restart_worker(game)
    game.run_until_idle()
    assert len(game.list_texts("Eli")) == before + 1


def test_counting_goes_on_after_a_deletion():
    game = start_classic_game(rereads=2)
    game.add_post("Ada", "**vote Cy**")
    game.add_post("Bob", "Oops.")
    game.delete_post("Bob")
    game.add_post("Eli", "**vote Cy**")
    assert get_votes(game) == {"Ada": "Cy", "Eli": "Cy"}
    assert [flag.player for flag in game.flags] == ["Bob"]


def test_a_renamed_account_keeps_its_seat_and_both_names():
    game = start_classic_game()
    ada = game.board.ensure_member("Ada")
    ada.name = "Zephyrine"
    game.board.add_post(game.thread, ada, "**vote Cy**")
    game.add_post("Bob", "**vote Ada**")
    game.add_post("Cy", "**vote Zephyrine**")
    assert get_votes(game) == {"Zephyrine": "Cy", "Bob": "Zephyrine", "Cy": "Zephyrine"}


def test_where_the_forum_shows_only_minutes_a_vote_just_after_the_opening_post_counts():
    game = start_game_at_night(capabilities=replace(CAPABILITIES, precision=timedelta(minutes=1)))
    game.advance_to_phase("day")
    opening = game.thread.posts[-1]
    vote = add_unpolled_post(game, "Ada", "**vote Cy**")
    vote.time = opening.time.replace(second=0)
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy"}


def test_a_long_thread_is_caught_up_in_order():
    game = start_classic_game()
    for number in range(1500):
        add_unpolled_post(game, "Ada", f"**vote {'Cy' if number % 2 else 'Bob'}**" if number % 99 == 0 else "Thinking.")
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy"}


def test_an_edit_anywhere_in_a_long_thread_is_found_within_one_sweep():
    game = start_classic_game(rereads=2)
    posts = [add_unpolled_post(game, "Ada", f"Thought {number}.") for number in range(450)]
    game.run_until_idle()
    for index in [0, 230, 449]:
        game.board.edit_post(posts[index], "Another thought.")
    run_polls(game, 6)  # five pages of a hundred posts, and the poll that takes in the last
    assert len(game.flags) == 3
