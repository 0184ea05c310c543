"""A replay has the original outcome. If it cannot reproduce an announcement, the hosts' repair loses nothing."""

from copy import replace
from datetime import timedelta

import pytest

from modbot.forums.forum import ForumUnavailableError, UnconfirmedWriteError
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import HOST, InMemoryGame
from modbot.store.problems import list_open_problems
from tests.faults.storage_faults import damage_state, delete_database
from tests.store.files import back_up_game, list_recipients, restore_and_restart, write_backup
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_pm,
    add_unpolled_post,
    advance_to_deadline,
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

DAMAGES = pytest.mark.parametrize("damage", [damage_state, delete_database], ids=["state", "lost"])
HOLD_NOTICE = "cannot reproduce this post"


def get_summary(game):
    return get_phase_label(game), list_dead_names(game), get_votes(game), game.state.clock.deadline


def assert_recovered(game, expected_summary, sent):
    """Only the hosts have been sent anything, and nothing is left for them to do."""
    assert list_recipients(sent + game.advance_time("1m") + game.advance_time("1m")) <= {"hosts"}
    assert (get_summary(game), game.game.row.restored) == (expected_summary, False)
    assert (list_unsent_messages(game), list_open_problems(game.game.row.site)) == ([], [])


def lose_database(game, path):
    restore_and_restart(game, path, delete_database)
    sent = game.advance_time("1m") + game.advance_time("1m")
    assert (list_recipients(sent), join_texts_to(sent, "hosts").count(HOLD_NOTICE)) == ({"hosts"}, 1)
    return sent


@pytest.mark.parametrize(
    ("control", "method"),
    [("extend 3 days", "send_control"), ("modkill Gus", "send_control"), ("deadline in 6 days", "queue_control")],
)
def test_a_lost_control_is_given_again_and_later_votes_stand(path, control, method):
    game = back_up_game(start_classic_game(), path)
    game.queue_control(control)
    url = f"post/{game.thread.posts[-1].id}"
    game.advance_time("4d" if "days" in control else "1h")
    game.add_post("Ada", "**vote Cy**")
    summary, opening_post = get_summary(game), game.opening_post
    assert url in join_texts_to(lose_database(game, path), "hosts")
    assert game.opening_post == opening_post
    assert_recovered(game, summary, getattr(game, method)(control))


def test_a_repair_with_another_deadline_does_not_end_the_hold(path):
    game = back_up_game(start_classic_game(), path)
    game.queue_control("extend 12h")
    summary = get_summary(game)
    lose_database(game, path)
    assert list_recipients(game.send_control("extend 5h")) == {"hosts"}
    assert game.game.row.restored
    assert_recovered(game, summary, game.send_control("extend 7h"))


def test_a_lost_end_of_phase_is_given_again_and_no_result_is_repeated(path):
    game = back_up_game(start_classic_game(), path)
    hammer_player(game)
    game.send_pm("Cy", "kill Eli")
    game.send_pm("Ada", "investigate Cy")
    game.queue_control("end phase")
    game.add_post("Ada", "**vote Cy**")
    summary = get_summary(game)
    assert "private account" not in join_texts_to(lose_database(game, path), "hosts")
    assert_recovered(game, summary, game.send_control("end phase"))


def test_a_night_that_comes_out_differently_is_repaired_as_the_notice_says(path):
    game = back_up_game(start_game_at_night(), path)
    game.send_pm("Cy", "kill Eli")
    game.send_pm("Ada", "investigate Cy")
    game.advance_to_phase("day")
    game.add_post("Ada", "**vote Cy**")
    game.forum.bot.inbox.clear()
    summary = get_summary(game)
    assert "reopen confirm" in join_texts_to(lose_database(game, path), "hosts")
    replies = [
        game.send_control(line) for line in ["reopen", "reopen confirm", "set order Cy to kill Eli", "end phase"]
    ]
    assert all(replies)
    assert_recovered(game, summary, [message for reply in replies for message in reply])


def test_resume_skips_a_post_that_cannot_be_reproduced(path):
    game = back_up_game(start_classic_game(), path)
    game.queue_control("review on")
    hammer_player(game)
    game.queue_control("rewrite The town has had its way.")
    game.send_pm("Cy", "kill Eli")
    game.advance_to_phase("day")
    game.queue_control("approve")
    game.add_post("Ada", "**vote Cy**")
    summary = get_summary(game)
    sent = lose_database(game, path)
    for _ in range(3):
        sent += game.send_control("resume") if game.game.row.restored else []
    assert_recovered(game, summary, sent)


@DAMAGES
def test_orders_in_a_room_that_was_bound_since_the_backup_are_replayed(path, damage):
    game = back_up_game(start_classic_game(), path)
    room = game.rooms["mafia"] = game.board.create_thread("Mafia", [*map(game.board.ensure_member, [HOST, "Cy"])])
    game.send_control(f"bind room mafia to {game.forum.get_thread_url(str(room.id))}")
    game.send_control("confirm room mafia")
    hammer_player(game)
    game.add_post("Cy", "**kill Eli**", room="mafia")
    game.advance_to_phase("day")
    summary = get_summary(game)
    assert summary[1] == ["Dov", "Eli"]
    restore_and_restart(game, path, damage)
    assert_recovered(game, summary, game.advance_time("1m"))


@DAMAGES
def test_votes_in_a_thread_that_the_game_has_moved_to_are_replayed(path, damage):
    game = back_up_game(start_classic_game(), path)
    thread = game.board.create_thread("Day 1, continued")
    game.send_control(f"move to {thread.id}")
    game.thread = thread
    hammer_player(game)
    game.advance_to_phase("day")
    game.advance_time("2d")
    summary = get_summary(game)
    restore_and_restart(game, path, damage)
    assert_recovered(game, summary, game.advance_time("1m"))


@DAMAGES
def test_a_backup_from_sign_ups_is_replayed_past_the_edited_opening_post(path, damage):
    game = back_up_game(InMemoryGame("classic"), path)
    for name in ROLES:
        game.add_post(name, "**/in**")
    game.send_control("start")
    hammer_player(game)
    game.advance_to_phase("day")
    summary = get_summary(game)
    restore_and_restart(game, path, damage)
    assert_recovered(game, summary, game.advance_time("1m"))


@pytest.mark.parametrize(
    ("is_read_at_once", "damage"), [(True, damage_state), (False, damage_state), (True, delete_database)]
)
def test_two_pms_that_raced_have_their_original_outcome(path, is_read_at_once, damage):
    """The second PM is stale only if it was sent before the bot had read the first."""
    game = back_up_game(start_game_at_night(), path)
    add_unpolled_pm(game, HOST, "end phase")
    if is_read_at_once:
        game.run_until_idle()
    else:
        game.advance_clocks(timedelta(minutes=10))
    add_unpolled_pm(game, HOST, "extend 5h")
    game.advance_clocks(timedelta(seconds=5))
    assert ("moved on" in join_texts_to(game.run_until_idle(), "hosts")) != is_read_at_once
    summary = get_summary(game)
    restore_and_restart(game, path, damage)
    assert_recovered(game, summary, game.advance_time("1m"))


def test_two_queued_controls_that_raced_have_their_original_outcome(path):
    game = back_up_game(start_classic_game(), path)
    for _ in range(2):
        run_queued_control(game, "end phase")
    game.advance_time("1m")
    summary = get_summary(game)
    assert summary[0] == "Night 1"
    restore_and_restart(game, path, damage_state)
    assert_recovered(game, summary, game.advance_time("1m"))


def test_a_pm_with_a_truncated_timestamp_stays_after_the_control_that_preceded_it(path):
    game = back_up_game(
        start_game_at_night(capabilities=replace(CAPABILITIES, pm_precision=timedelta(minutes=1))), path
    )
    game.advance_clocks(timedelta(seconds=70 - game.board.get_time().second))
    run_queued_control(game, "set order Cy to kill Fen")
    game.run_until_idle()
    message = add_unpolled_pm(game, "Cy", "kill Eli")
    message.time = message.time.replace(second=0)
    game.advance_to_phase("day")
    game.advance_time("2m")
    summary = get_summary(game)
    assert summary[1] == ["Dov", "Eli"]
    restore_and_restart(game, path, damage_state)
    assert_recovered(game, summary, game.advance_time("1m"))


@DAMAGES
def test_a_clock_step_since_the_backup_is_not_applied_to_later_posts(path, damage):
    game = back_up_game(start_classic_game(capabilities=replace(CAPABILITIES, can_skip_time=False)), path)
    game.board.advance_clock(-timedelta(minutes=3))
    run_polls(game, 30)
    hammer_player(game)
    summary = get_summary(game)
    restore_and_restart(game, path, damage)
    run_polls(game, 3)
    assert (get_summary(game), game.game.row.restored) == (summary, False)


def test_an_account_and_a_rejection_that_were_queued_when_the_database_was_lost_are_sent(path):
    game = back_up_game(start_game_at_night(), path)
    advance_to_deadline(game, -timedelta(minutes=2))
    with inject_failure(game, ForumUnavailableError("No answer."), "send_pm"):
        game.send_pm("Cy", "kill Dov")
        assert "Day 2" in join_texts_to(game.advance_to_phase("day"), "thread")
    restore_and_restart(game, path, delete_database)
    sent = game.advance_time("1m") + game.advance_time("1m")
    assert join_texts_to(sent, "hosts").count("private account") == 1
    assert "did not take" in join_texts_to(sent, "Cy")


def test_a_replacement_gets_a_role_pm_that_was_queued_when_the_database_was_lost(path):
    game = back_up_game(start_game_at_night(), path)
    game.board.ensure_member("Zed")
    with inject_failure(game, ForumUnavailableError("No answer."), "send_pm"):
        game.send_control("replace Ada with Zed")
    game.forum.bot.sent.clear()
    restore_and_restart(game, path, delete_database)
    assert "Cop" in join_texts_to(game.advance_time("1m") + game.advance_time("1m"), "Zed")


def test_a_resume_still_waits_for_an_unconfirmed_pause_after_a_restore(path):
    game = back_up_game(start_game_at_night(), path)
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "post_reply"):
        game.send_control("pause")
    game.send_control("resume")
    restore_and_restart(game, path, damage_state)
    assert "thread" not in list_recipients(game.advance_time("1m") + game.advance_time("1m"))
    assert "on again" in join_texts_to(game.advance_time("30m") + game.advance_time("1m"), "thread")


def test_a_voter_is_told_that_an_edited_vote_no_longer_counts_after_the_database_is_lost(path):
    game = back_up_game(start_classic_game(), path)
    game.board.edit_post(add_unpolled_post(game, "Ada", "Hm."), "**vote Cy**")
    game.add_post("Bob", "**votecount**")
    assert get_votes(game) == {"Ada": "Cy"}
    restore_and_restart(game, path, delete_database)
    assert "did not count" in join_texts_to(game.advance_time("1m") + game.advance_time("1m"), "Ada")


def test_an_edited_vote_that_no_database_had_read_counts_after_a_complete_restore(path):
    game = back_up_game(start_classic_game(), path)
    restore_and_restart(game, path, damage_state)
    game.board.edit_post(add_unpolled_post(game, "Ada", "Hm."), "**vote Cy**")
    run_polls(game, 3)
    assert get_votes(game) == {"Ada": "Cy"}


def test_an_edit_that_is_found_again_after_the_database_is_lost_is_flagged_once(path):
    game = start_classic_game(rereads=2)
    game.add_post("Ada", "**vote Cy**")
    back_up_game(game, path)
    game.edit_post("Ada", "**vote Bob**")
    run_polls(game, 3)
    restore_and_restart(game, path, delete_database)
    run_polls(game, 10)
    game.run_until_idle()
    assert (len(game.flags), sum("edit, Ada" in text for text in game.list_texts("hosts"))) == (1, 1)


def test_end_phase_with_a_truncated_timestamp_follows_the_votes_of_its_minute_and_replays_so(path):
    game = back_up_game(start_classic_game(capabilities=replace(CAPABILITIES, pm_precision=timedelta(minutes=1))), path)
    game.advance_clocks(timedelta(seconds=120 - game.board.get_time().second))
    add_unpolled_post(game, "Ada", "**vote Cy**")
    message = add_unpolled_pm(game, HOST, "end phase")
    message.time = message.time.replace(second=0)
    assert "Cy** (1)" in join_texts_to(game.run_until_idle(), "thread")
    game.advance_time("2m")
    summary = get_summary(game)
    restore_and_restart(game, path, damage_state)
    assert_recovered(game, summary, game.advance_time("1m"))


def test_a_second_restore_before_the_worker_runs_still_reports_the_loss(path):
    game = back_up_game(start_game_at_night(), path)
    older = path.with_name("backup.db").read_bytes()
    add_unpolled_post(game, "Ada", "Good night.")
    game.advance_time("1h")
    newer = write_backup(path).read_bytes()
    for contents, damage in [(older, delete_database), (newer, None)]:
        path.with_name("backup.db").write_bytes(contents)
        assert restore_and_restart(game, path, damage).games.incomplete == ["rehearsal"]
