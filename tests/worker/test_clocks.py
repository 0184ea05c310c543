"""Steps in the forum's clock, edited votes and the run loop."""

from dataclasses import replace
from datetime import timedelta
from threading import Event

import pytest

from modbot.config import Config
from modbot.forums.forum import RateLimitError
from modbot.markup import Markup
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import HOST, SITE
from modbot.store.tables import ControlRow
from tests.worker.scenarios import (
    add_unpolled_pm,
    add_unpolled_post,
    advance_to_deadline,
    get_phase_label,
    get_votes,
    inject_failure,
    join_texts_to,
    list_dead_names,
    restart_worker,
    run_polls,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
    start_game_with_wagon,
)

REAL_CLOCK = replace(CAPABILITIES, can_skip_time=False)
HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)


@pytest.mark.parametrize("capabilities", [CAPABILITIES, REAL_CLOCK])
@pytest.mark.parametrize("step", [timedelta(days=30), timedelta(days=-30)])
def test_one_poll_with_a_wrong_date_changes_nothing(capabilities, step):
    game = start_classic_game(capabilities=capabilities)
    game.board.advance_clock(step)
    game.worker.run_cycle()
    game.board.advance_clock(-step)
    assert game.advance_time("5m") == []
    assert (get_phase_label(game), game.state.clock.paused) == ("Day 1", None)


@pytest.mark.parametrize("capabilities", [CAPABILITIES, REAL_CLOCK])
def test_a_step_back_voids_no_order(capabilities):
    game = start_game_at_night(capabilities=capabilities)
    game.send_pm("Cy", "kill Eli")
    game.board.advance_clock(-30 * MINUTE)
    assert "gone back by" in join_texts_to(game.send_pm("Cy", "kill Fen"), "hosts")
    game.advance_to_phase("day")
    assert list_dead_names(game) == ["Dov", "Fen"]


def test_posts_on_both_sides_of_a_step_back_keep_their_order():
    game = start_game_with_wagon(capabilities=REAL_CLOCK)
    add_unpolled_post(game, "Ada", "**unvote**")
    game.board.advance_clock(-10 * MINUTE)
    add_unpolled_post(game, "Eli", "**vote Dov**")
    game.run_until_idle()
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Bob", "Cy", "Eli"])


@pytest.mark.parametrize("step_seconds", [25, 50, 180, 3600])
@pytest.mark.parametrize("delay_seconds", [0, 140, 170, 400])
def test_a_vote_counts_after_a_step_back_that_follows_the_opening_post(step_seconds, delay_seconds):
    game = start_game_at_night(capabilities=REAL_CLOCK)
    advance_to_deadline(game, MINUTE, should_poll=False)
    game.worker.run_cycle()  # posts the dawn, which the bot has yet to read back
    game.board.advance_clock(-timedelta(seconds=step_seconds))
    game.advance_clocks(timedelta(seconds=delay_seconds))
    for voter in ["Ada", "Bob", "Cy", "Eli"]:
        add_unpolled_post(game, voter, "**vote Gus**")
    add_unpolled_pm(game, HOST, "end phase")
    run_polls(game, 4)
    assert list_dead_names(game) == ["Dov", "Gus"]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_lasting_step_forward_neither_closes_the_night_nor_voids_an_order(is_restarted):
    game = start_game_at_night(capabilities=REAL_CLOCK)
    advance_to_deadline(game, -20 * MINUTE)
    game.board.advance_clock(3 * HOUR)
    if is_restarted:
        restart_worker(game)
    add_unpolled_pm(game, "Cy", "kill Eli")
    run_polls(game, 10)
    assert get_phase_label(game) == "Night 1"
    run_polls(game, 11)
    assert (list_dead_names(game), get_phase_label(game)) == (["Dov", "Eli"], "Day 2")


def test_a_forum_clock_that_is_corrected_past_the_deadline_pauses_the_phase():
    game = start_game_at_night(capabilities=REAL_CLOCK)
    game.board.advance_clock(-HOUR)
    run_polls(game, 2)
    advance_to_deadline(game, -20 * MINUTE)
    game.board.advance_clock(HOUR)
    run_polls(game, 3)
    assert (get_phase_label(game), bool(game.state.clock.paused)) == ("Night 1", True)


def test_a_post_stamped_in_the_future_between_two_polls_counts_at_once():
    game = start_classic_game(capabilities=REAL_CLOCK)
    add_unpolled_post(game, "Ada", "**vote Cy**").time += timedelta(days=30)
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy"}


@pytest.mark.parametrize(
    ("name", "zone"), [("EST", "America/New_York"), ("pst", "America/Los_Angeles"), ("UTC+2", "Etc/GMT-2")]
)
def test_a_zone_in_the_config_means_what_it_does_in_a_control(name, zone):
    assert Config(timezone=name).timezone == zone


def edit_unpolled_post(game, post, text):
    game.advance_clocks(timedelta(seconds=10))
    game.board.edit_post(post, text)


@pytest.mark.parametrize("text", ["**vote Dov**", "**vote Dov**\n\n---\n\nHm."])
def test_a_vote_edited_into_a_post_counts_from_the_edit(text):
    game = start_game_with_wagon(
        capabilities=replace(CAPABILITIES, markup=Markup(dialect="markdown", merge_separator="hr"))
    )
    post = add_unpolled_post(game, "Eli", "Hm.")
    add_unpolled_post(game, "Ada", "**unvote**")
    edit_unpolled_post(game, post, text)
    game.run_until_idle()
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Bob", "Cy", "Eli"])


def test_a_vote_edited_in_after_the_deadline_goes_to_the_hosts():
    game = start_game_with_wagon()
    advance_to_deadline(game, timedelta(seconds=-15))
    edit_unpolled_post(game, add_unpolled_post(game, "Eli", "Hm."), "**vote Dov**")
    assert "not counted" in join_texts_to(game.advance_time("1m"), "hosts")
    assert (list_dead_names(game), get_phase_label(game)) == ([], "Night 1")


def test_an_unvote_whose_typo_was_corrected_still_prevents_a_hammer():
    game = start_game_with_wagon()
    post = add_unpolled_post(game, "Ada", "**unvote** fro now")
    add_unpolled_post(game, "Eli", "**vote Dov**")
    edit_unpolled_post(game, post, "**unvote** for now")
    game.run_until_idle()
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Bob", "Cy", "Eli"])


@pytest.mark.parametrize(("ruling", "expected_dead_names"), [("nothing", ["Dov"]), ("unvote", [])])
def test_a_hammer_awaits_a_ruling_if_an_edit_may_have_removed_an_unvote(ruling, expected_dead_names):
    game = start_game_with_wagon()
    post = add_unpolled_post(game, "Ada", "**unvote**")
    add_unpolled_post(game, "Eli", "**vote Dov**")
    edit_unpolled_post(game, post, "Hm.")
    assert "may have had a vote" in join_texts_to(game.run_until_idle(), "hosts")
    assert list_dead_names(game) == []
    game.send_control(f"count post {post.id} as {ruling}")
    assert list_dead_names(game) == expected_dead_names


def test_an_edited_post_without_a_vote_does_not_delay_a_hammer_after_the_edit():
    game = start_game_with_wagon()
    edit_unpolled_post(game, add_unpolled_post(game, "Ada", "Hm"), "Hm.")
    add_unpolled_post(game, "Eli", "**vote Dov**")
    assert "did not count" not in join_texts_to(game.run_until_idle(), "Ada")
    assert list_dead_names(game) == ["Dov"]


def test_an_unvote_that_is_edited_into_the_standing_vote_does_not_backdate_a_hammer():
    game = start_game_with_wagon()
    post = add_unpolled_post(game, "Ada", "**unvote**")
    add_unpolled_post(game, "Eli", "**vote Dov**")
    add_unpolled_post(game, "Bob", "**unvote**")
    edit_unpolled_post(game, post, "**vote Dov**")
    game.run_until_idle()
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Ada", "Cy", "Eli"])


def test_an_edit_does_not_override_the_authors_later_vote():
    game = start_classic_game()
    post = add_unpolled_post(game, "Ada", "**vote Bob**")
    add_unpolled_post(game, "Ada", "**vote Cy**")
    edit_unpolled_post(game, post, "**vote Bob**, I think")
    game.run_until_idle()
    assert get_votes(game) == {"Ada": "Cy"}


def test_a_vote_in_a_post_edited_at_an_unknown_time_is_unclear():
    game = start_game_with_wagon()
    add_unpolled_post(game, "Eli", "**vote Dov**")
    read_thread = game.forum.read_thread

    def read_with_edit_notices(thread, cursor):
        read = read_thread(thread, cursor)
        return replace(read, posts=[replace(post, edited=True) for post in read.posts])

    game.forum.read_thread = read_with_edit_notices
    assert "edited before I read it" in join_texts_to(game.run_until_idle(), "hosts")
    assert list_dead_names(game) == []


def run_loop(game, duration, on_wait=lambda: None):
    """Run the real loop for `duration` of simulated time."""
    end, stop = game.board.get_time() + duration, Event()

    def wait(stop, seconds):
        game.advance_clocks(timedelta(seconds=seconds))
        on_wait()
        if game.board.get_time() >= end:
            stop.set()
        return stop.is_set()

    game.clock.wait, game.clock.idle_interval = wait, 10
    game.worker.run_site(SITE, stop)
    stop.clear()


def test_the_loop_closes_a_phase_within_one_poll_of_its_deadline():
    game = start_classic_game(capabilities=REAL_CLOCK)
    advance_to_deadline(game, -3 * MINUTE)
    run_loop(game, 5 * MINUTE)
    assert get_phase_label(game) == "Night 1"


def test_the_loop_obeys_retry_after_and_still_executes_controls():
    game, requests, controls = start_classic_game(capabilities=REAL_CLOCK), [], []
    with inject_failure(game, RateLimitError("503", HOUR), "read_thread", when=lambda *_: not requests.append(1)):
        run_loop(game, 5 * MINUTE, lambda: controls or controls.append(run_queued_control(game, "extend 1 day")))
    assert (len(requests), ControlRow.get_by_id(controls[0]).ok) == (1, True)


def mark_as_repeated_hour(game):
    """Date each new post and PM an hour late, once that time has come, as in the repeated hour."""

    def add_later_reading(item):
        is_possible = item.time + HOUR <= game.board.get_time()
        return replace(item, time=item.time + HOUR, earliest_time=item.time) if is_possible else item

    read_thread, read_inbox = game.forum.read_thread, game.forum.read_inbox
    game.forum.read_thread = lambda *arguments: replace(
        read := read_thread(*arguments), posts=list(map(add_later_reading, read.posts))
    )
    game.forum.read_inbox = lambda cursor: replace(
        read := read_inbox(cursor), messages=list(map(add_later_reading, read.messages))
    )


@pytest.mark.parametrize("phase", ["day", "night"])
def test_an_input_that_may_date_from_either_side_of_the_deadline_pauses_the_phase(phase):
    game = start_game_with_wagon() if phase == "day" else start_game_at_night()
    advance_to_deadline(game, -15 * MINUTE)
    mark_as_repeated_hour(game)
    add_unpolled_post(game, "Eli", "**vote Dov**") if phase == "day" else add_unpolled_pm(game, "Cy", "kill Eli")
    game.advance_clocks(HOUR)
    assert "daylight saving" in join_texts_to(game.run_until_idle(), "hosts")
    assert (game.state.phase, bool(game.state.clock.paused)) == (phase, True)


def test_a_post_in_the_repeated_hour_counts_if_both_readings_precede_the_deadline():
    game = start_game_with_wagon()
    mark_as_repeated_hour(game)
    add_unpolled_post(game, "Eli", "**vote Dov**")
    game.advance_clocks(HOUR)
    game.run_until_idle()
    assert (list_dead_names(game), game.state.clock.paused) == (["Dov"], None)
