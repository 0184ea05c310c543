"""An outage pauses a phase only if players may have been unable to act, and never lets a late vote or order count."""

from datetime import timedelta

import pytest

from modbot.forums.forum import ForumUnavailableError, RateLimitError, UnconfirmedWriteError
from modbot.practice.in_memory_game import HOST
from modbot.practice.rehearsal import run_rehearsal
from tests.worker.scenarios import (
    add_unpolled_pm,
    add_unpolled_post,
    advance_to_deadline,
    get_phase_label,
    get_votes,
    inject_failure,
    join_texts_to,
    list_dead_names,
    list_unsent_messages,
    run_polls,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
    start_game_with_wagon,
)

DOWN = ForumUnavailableError("The site did not answer.")
HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)
ALL_READS = ("read_thread", "read_inbox")


def test_a_vote_after_the_deadline_does_not_hammer_after_a_short_failure():
    game = start_game_with_wagon()
    advance_to_deadline(game, -6 * MINUTE)
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 7)
    add_unpolled_post(game, "Eli", "**vote Dov**")
    game.advance_time("30s")
    assert (list_dead_names(game), get_phase_label(game), bool(game.state.clock.paused)) == ([], "Day 1", True)
    game.add_post("Fen", "**vote Dov**")
    assert list_dead_names(game) == []
    game.send_control("resume")
    assert game.state.clock.deadline - game.board.get_time() >= HOUR
    game.add_post("Eli", "**vote Dov**")
    assert list_dead_names(game) == ["Dov"]


def test_a_post_between_two_failed_requests_shows_that_only_the_bot_was_cut_off():
    game = start_game_with_wagon()
    advance_to_deadline(game, -6 * MINUTE)
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 7)
        add_unpolled_post(game, "Eli", "**vote Dov**")
        run_polls(game, 2)
    game.run_until_idle()
    assert (list_dead_names(game), get_phase_label(game), game.state.clock.paused) == ([], "Night 1", None)


@pytest.mark.parametrize(("post_minutes", "is_paused"), [([1], True), ([29], True), ([15], False), ([1, 29], False)])
def test_a_post_at_only_one_edge_of_a_long_outage_does_not_show_that_the_forum_was_up(post_minutes, is_paused):
    game = start_classic_game()
    advance_to_deadline(game, -20 * MINUTE)
    with inject_failure(game, DOWN, *ALL_READS):
        for minute in range(1, 31):
            run_polls(game)
            if minute in post_minutes:
                add_unpolled_post(game, "Ada", "Is anyone here?")
    game.run_until_idle()
    assert (get_phase_label(game), bool(game.state.clock.paused)) == ("Day 1" if is_paused else "Night 1", is_paused)


def test_a_post_after_the_last_failed_request_does_not_show_that_the_forum_was_up():
    game = start_classic_game()
    advance_to_deadline(game, -2 * HOUR)
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 3, every=HOUR)
    add_unpolled_post(game, "Ada", "We are back.")
    game.advance_time("1h")
    assert (get_phase_label(game), bool(game.state.clock.paused)) == ("Day 1", True)


def test_a_failed_request_after_a_sleep_across_the_deadline_pauses_nothing():
    game = start_game_with_wagon()
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, every=80 * HOUR)
    game.add_post("Eli", "**vote Dov**")
    assert (list_dead_names(game), get_phase_label(game), game.state.clock.paused) == ([], "Night 1", None)


@pytest.mark.parametrize(
    ("error", "methods"),
    [(DOWN, ALL_READS), (RateLimitError("503", timedelta(seconds=1)), ALL_READS), (DOWN, ["read_inbox"])],
)
def test_a_night_in_which_pms_were_down_does_not_close(error, methods):
    game = start_game_at_night()
    with inject_failure(game, error, *methods):
        run_polls(game, 6, every=5 * HOUR)
    sent = game.run_until_idle()
    assert get_phase_label(game) == "Night 1"
    assert "paused" in join_texts_to(sent, "thread")
    assert "resume" in join_texts_to(sent, "hosts")


@pytest.mark.parametrize("error", [DOWN, UnconfirmedWriteError("Timed out.")])
@pytest.mark.parametrize(
    ("posted_controls", "unposted_control", "expected"),
    [
        (["deadline in 30m", "pause"], "resume", ("Night 1", True)),
        ([], "deadline in 30m", ("Night 1", True)),
        (["deadline in 10m"], "extend 20m", ("Day 2", False)),
    ],
)
def test_a_phase_does_not_close_while_the_thread_shows_a_pause_or_a_later_deadline(
    error, posted_controls, unposted_control, expected
):
    game = start_game_at_night()
    for control in posted_controls:
        game.send_control(control)
    with inject_failure(game, error, "post_reply"):
        add_unpolled_pm(game, HOST, unposted_control)
        run_polls(game, 8, every=5 * MINUTE)
    assert (get_phase_label(game), bool(game.state.clock.paused)) == expected
    game.advance_time("1m")
    assert any("could not post the new deadline" in text for text in game.list_texts("hosts")) == expected[1]


def test_posts_do_not_show_that_pms_were_up():
    game = start_classic_game()
    advance_to_deadline(game, -2 * HOUR)
    with inject_failure(game, DOWN, "read_inbox"):
        run_polls(game, every=HOUR)
        add_unpolled_post(game, "Ada", "Are PMs down?")
        run_polls(game, 2, every=HOUR)
    game.run_until_idle()
    assert game.state.clock.paused


def test_a_vote_that_is_read_after_a_later_modkill_does_not_hammer_under_the_lower_majority():
    game = start_game_with_wagon()
    game.send_control("modkill Gus")
    with inject_failure(game, DOWN, "read_thread"):
        add_unpolled_post(game, "Ada", "**vote Dov**")
        add_unpolled_post(game, "Ada", "**vote Fen**")
        run_polls(game, 3)
        run_queued_control(game, "modkill Fen")
        run_polls(game)
        assert list_dead_names(game) == ["Fen", "Gus"]
    game.advance_time("1m")
    assert (get_phase_label(game), sorted(get_votes(game))) == ("Day 1", ["Bob", "Cy"])
    game.add_post("Eli", "**vote Dov**")
    assert "Dov" in list_dead_names(game)


def test_a_vote_in_a_pause_does_not_count_when_it_is_read_after_the_resume():
    game = start_game_with_wagon()
    game.send_control("pause")
    with inject_failure(game, DOWN, "read_thread"):
        add_unpolled_post(game, "Eli", "**vote Dov**")
        run_polls(game, 3)
        run_queued_control(game, "resume")
        run_polls(game)
        assert game.state.clock.paused is None
    game.advance_time("1m")
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Ada", "Bob", "Cy"])


@pytest.mark.parametrize("control", ["replace Ada with Zed", "set vote Eli Dov", "end phase"])
def test_a_control_that_could_lose_an_unread_vote_is_rejected(control):
    game = start_game_with_wagon()
    game.board.ensure_member("Zed")
    with inject_failure(game, DOWN, "read_thread"):
        add_unpolled_post(game, "Ada", "**unvote**")
        add_unpolled_pm(game, HOST, control)
        run_polls(game, 3)
    game.advance_time("1m")
    assert any("has not been read up to now" in text for text in game.list_texts("hosts"))
    assert (list_dead_names(game), sorted(get_votes(game))) == ([], ["Bob", "Cy"])


def test_end_phase_with_the_timestamp_of_the_next_phases_announcement_does_not_end_that_phase():
    game = start_game_at_night()
    add_unpolled_pm(game, HOST, "end phase")
    game.worker.run_cycle()
    game.board.send_message(game.board.ensure_member(HOST), [game.forum.bot], "", "end phase")
    game.run_until_idle()
    assert get_phase_label(game) == "Day 2"


def test_an_unreadable_thread_does_not_pause_a_night():
    game = start_game_at_night()
    with inject_failure(game, DOWN, "read_thread"):
        run_polls(game, 6, every=5 * HOUR)
    game.run_until_idle()
    assert (get_phase_label(game), game.state.clock.paused) == ("Day 2", None)


@pytest.mark.parametrize(("hours_by_outage", "is_paused"), [([1], False), ([12], True), ([4, 4], True)])
def test_outages_in_mid_phase_pause_it_only_if_they_take_much_of_it(hours_by_outage, is_paused):
    game = start_game_at_night()
    deadline = game.state.clock.deadline
    for hours in hours_by_outage:
        with inject_failure(game, DOWN, *ALL_READS):
            run_polls(game)
            run_polls(game, hours, every=HOUR)
        game.advance_time("1m")
    assert bool(game.state.clock.paused) == is_paused
    if is_paused:
        game.send_control("resume")
        assert game.state.clock.deadline - deadline >= sum(hours_by_outage) * HOUR


def test_a_host_who_extends_the_phase_during_an_outage_needs_no_pause():
    game = start_game_at_night()
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 12, every=HOUR)
        run_queued_control(game, "extend 12h")
        run_polls(game, 2)
    game.run_until_idle()
    assert game.state.clock.paused is None


@pytest.mark.parametrize(("control", "dead_names"), [("resume", ["Dov", "Fen"]), ("end phase", ["Dov", "Eli"])])
def test_an_order_after_the_deadline_counts_only_if_a_host_gives_more_time(control, dead_names):
    game = start_game_at_night()
    game.send_pm("Cy", "kill Eli")
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 6, every=5 * HOUR)
    assert "on hold" in join_texts_to(game.send_pm("Cy", "kill Fen"), "Cy")
    assert join_texts_to(game.send_control(control), "Cy")
    if control == "resume":
        game.advance_to_phase("day")
    assert (list_dead_names(game), get_phase_label(game), game.state.clock.paused) == (dead_names, "Day 2", None)


def test_a_replacement_inherits_a_held_order():
    game = start_game_at_night()
    game.board.ensure_member("Zed")
    with inject_failure(game, DOWN, *ALL_READS):
        run_polls(game, 6, every=5 * HOUR)
    game.send_pm("Cy", "kill Fen")
    game.send_control("replace Cy with Zed")
    game.send_control("resume")
    game.advance_to_phase("day")
    assert list_dead_names(game) == ["Dov", "Fen"]


def test_an_order_that_misses_the_deadline_is_not_kept_for_the_next_night():
    game = start_game_at_night()
    advance_to_deadline(game, MINUTE, should_poll=False)
    add_unpolled_pm(game, "Cy", "kill Eli")
    assert join_texts_to(game.run_until_idle(), "Cy")
    assert (list_dead_names(game), game.state.orders) == (["Dov"], [])


def test_a_day_does_not_close_in_a_thread_that_someone_else_has_locked():
    game = start_game_with_wagon()
    advance_to_deadline(game, -HOUR)
    game.thread.locked = True
    sent = game.advance_time("30m") + game.advance_time("2h")
    assert (get_phase_label(game), bool(game.state.clock.paused)) == ("Day 1", True)
    assert "locked the thread" in join_texts_to(sent, "hosts")
    game.thread.locked = False
    game.send_control("resume")
    game.advance_to_phase("night")
    assert get_phase_label(game) == "Night 1"


@pytest.mark.parametrize("via", ["pm", "cli"])
def test_a_game_moves_out_of_a_thread_that_cannot_be_read(via):
    game = start_game_with_wagon()
    old_id, new = str(game.thread.id), game.board.create_thread("Continued")
    with inject_failure(game, DOWN, "read_thread", "post_reply", when=lambda thread, _: thread == old_id):
        if via == "pm":
            add_unpolled_pm(game, "The Host", f"move to {new.id}")
        else:
            run_queued_control(game, f"move to {new.id}")
        run_polls(game, 3)
        game.thread = new
        assert get_votes(game) == dict.fromkeys(["Ada", "Bob", "Cy"], "Dov")
        game.add_post("Eli", "**vote Dov**")
        assert (list_dead_names(game), list_unsent_messages(game)) == (["Dov"], [])


SCRIPT = """
ruleset = "classic"
seats = [
  { player = "Ada", role = "Mafia Goon" }, { player = "Bob", role = "Cop" }, { player = "Cy", role = "Doctor" },
  { player = "Dov", role = "Townie" }, { player = "Eli", role = "Townie" },
]
steps = [
  { until = "night" },
  { outage = "KIND" },
  { pm = "Ada", text = "kill Bob" },
  { host = "status" },
  { until = "day" },
  { wait = "6h" },
  { pm = "Cy", text = "protect Bob" },
  { outage = "over" },
]
"""


@pytest.mark.parametrize(
    ("kind", "phase", "alive_count"), [("bot", "Day 2", 4), ("pms", "Night 1", 5), ("forum", "Night 1", 5)]
)
def test_a_rehearsal_plays_through_an_outage(kind, phase, alive_count, tmp_path):
    (path := tmp_path / "outage.toml").write_text(SCRIPT.replace("KIND", kind))
    rehearsal = run_rehearsal(path, tmp_path)
    assert (rehearsal.state.current_phase.label, len(rehearsal.alive)) == (phase, alive_count)
    assert bool(rehearsal.state.clock.paused) == (kind != "bot")
    assert any("Unsent messages" in message["text"] for message in rehearsal.to_json()["messages"])


def test_no_message_in_a_pause_states_a_deadline_that_resuming_will_move():
    game = start_classic_game()
    game.send_control("pause")
    assert "plus the length of the pause" in join_texts_to(game.send_control("extend 2h"), "thread")
    assert "plus the length of the pause" in join_texts_to(game.send_control("status"), "hosts")
    tally = join_texts_to(game.send_control("tally"), "thread")
    status = join_texts_to(game.send_pm("Ada", "status"), "Ada")
    assert "Tally" in tally and "It is Day 1" in status and "deadline" not in tally + status
    game.send_control("resume")
    assert "pause" not in join_texts_to(game.send_control("extend 2h"), "thread")
