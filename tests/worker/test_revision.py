"""A queued message is true when it is sent, reaches the seat's current holder, and is sent once."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from modbot.forums.forum import PendingApprovalError, RequestRejectedError, UnconfirmedWriteError
from modbot.practice.in_memory_game import MODERATOR, SITE, InMemoryGame
from modbot.worker.probing import PollPlan
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_pm,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_unsent_messages,
    run_polls,
    start_classic_game,
    start_game_at_night,
    start_game_with_wagon,
)

FULL_INBOX = RequestRejectedError("The inbox is full.")


@contextmanager
def delay_writes(game, *kinds):
    game.forum.get_write_delay = lambda write: timedelta(minutes=write in kinds)
    yield
    del game.forum.get_write_delay


def test_a_role_pm_that_a_full_inbox_rejected_goes_to_the_replacement_alone():
    game = InMemoryGame("classic")
    game.board.ensure_member("Zoe")
    with inject_failure(game, FULL_INBOX, "send_pm", when=lambda to, *_: to.name == "Cy"):
        game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
        game.send_control("replace Cy with Zoe")
        assert game.state.clock.deadline
    game.advance_time("3h")
    assert join_texts_to(game.sent, "Zoe").count("You are **Mafia Goon") == 1
    assert "Mafia Goon" not in join_texts_to(game.sent, "Cy")
    assert list_unsent_messages(game) == []


def test_a_queued_result_follows_the_seat():
    game = start_game_at_night()
    game.board.ensure_member("Zoe")
    game.send_pm("Ada", "investigate Cy")
    with delay_writes(game, "pm"):
        game.advance_to_phase("day")
        game.send_control("replace Ada with Zoe")
    sent = game.run_until_idle()
    assert ("Cy" in join_texts_to(sent, "Zoe"), "Cy" in join_texts_to(sent, "Ada")) == (True, False)


def test_a_dismissed_host_gets_no_queued_secret():
    game = start_game_at_night()
    game.board.ensure_member("Zoe")
    game.send_control("cohost Zoe")
    game.send_pm("Cy", "kill Eli")
    with delay_writes(game, "pm"):
        game.advance_to_phase("day")
        game.send_control("unappoint Zoe")
    assert "Eli" not in join_texts_to(game.run_until_idle(), "Zoe")


def test_a_ruling_withdraws_the_notice_that_a_vote_was_not_counted():
    game = start_classic_game()
    with delay_writes(game, "pm"):
        game.add_post("Ada", "**Vote: Nobody9**")
        game.send_control(f"count post {game.get_latest_post('Ada').id} as Cy")
    sent = game.run_until_idle()
    assert "did not count" not in join_texts_to(sent, "Ada")
    assert "ruling is needed" not in join_texts_to(sent, "hosts")


def test_seating_a_reserve_withdraws_their_receipt():
    game = start_classic_game()
    for name in ("Zoe", "Yan"):
        game.board.ensure_member(name)
    with delay_writes(game, "pm", "post"):
        game.send_control("reserve Zoe\nreserve Yan\nreplace Ada")
    sent = game.run_until_idle()
    assert "reserve number" not in join_texts_to(sent, "Zoe")
    assert "reserve number 2" not in join_texts_to(sent, "Yan")


def test_a_prompt_for_a_night_that_has_ended_is_not_sent():
    game = start_classic_game()
    with delay_writes(game, "pm"):
        hammer_player(game)
        game.advance_to_phase("day")
    assert "Night 1" not in join_texts_to(game.run_until_idle(), "Ada")


def test_only_the_latest_deadline_and_the_current_tally_are_posted():
    game = start_classic_game()
    with delay_writes(game, "post"):
        game.add_post("Ada", "**vote Cy**\n\n**vote count**")
        for control in ("extend 1h", "extend 1h"):
            game.send_control(control)
        game.add_post("Bob", "**vote Cy**")
    extension, tally = (message.text for message in game.run_until_idle() if message.to == "thread")
    assert all(f"{game.state.clock.deadline:%H:%M}" in text for text in (extension, tally))
    assert "(2)" in tally


def test_an_undo_keeps_the_messages_about_a_replacement():
    game = start_game_at_night()
    game.board.ensure_member("Zoe")
    with delay_writes(game, "pm", "post"):
        for control in ("replace Ada with Zoe", "undo", "undo confirm"):
            game.send_control(control)
    sent = game.run_until_idle()
    assert "Cop" in join_texts_to(sent, "Zoe")
    assert "Zoe" in next(message.text for message in sent if message.to == "thread")


@pytest.mark.parametrize("minutes", [3, 25])
def test_a_pm_that_the_forum_accepts_long_after_a_timeout_is_not_doubled(minutes):
    game, requests = start_game_at_night(), []
    add_unpolled_pm(game, "Cy", "kill Eli")
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "send_pm", when=lambda *pm: not requests.append(pm)):
        run_polls(game)
    run_polls(game, minutes)
    game.forum.send_pm(*requests[0])
    run_polls(game, 6, every=timedelta(minutes=10))
    sent = game.run_until_idle()
    assert sum("kill Eli" in message.text for message in sent if message.to == "Cy") == 1
    assert ("resend message" in join_texts_to(sent, "hosts")) == (minutes > 5)


def test_a_post_that_is_approved_late_does_not_shorten_its_phase():
    game, requests = start_game_with_wagon(), []
    error = PendingApprovalError("It awaits approval.")
    with inject_failure(game, error, "post_reply", when=lambda *post: not requests.append(post)):
        game.add_post("Eli", "**vote Dov**")
    run_polls(game, 10, every=timedelta(hours=3))
    game.forum.post_reply(*requests[0])
    sent = game.advance_time("1m")
    assert game.state.clock.deadline - game.board.get_time() >= timedelta(hours=24)
    assert f"{game.state.clock.deadline:%H:%M}" in [message.text for message in sent if message.to == "thread"][-1]


def test_a_warning_is_answered_as_queued_and_its_failure_reaches_the_moderator():
    game = start_classic_game(rereads=2)
    game.add_post("Ada", "I trust Bob.")
    game.edit_post("Ada", "I never trusted Bob at all.")
    with inject_failure(game, FULL_INBOX, "send_pm", when=lambda to, *_: to.name == "Ada"):
        text = join_texts_to(game.send_pm(MODERATOR, "warn flag 1 because edits are banned"), "moderators")
    assert ("I queued" in text, "inbox is full" in text, "have told" in text) == (True, True, False)


def test_a_lost_message_that_has_become_false_is_not_resent_by_a_poll_of_the_inbox_alone():
    table = start_game_with_wagon()
    with inject_failure(table, UnconfirmedWriteError("Timed out."), "send_pm", when=lambda to, *_: to.name == "Ada"):
        table.add_post("Eli", "**vote Dov**")
    table.send_control("end game")
    table.advance_clocks(timedelta(hours=1))
    sent_count = len(table.board.ensure_member("Ada").inbox)
    table.worker._get_poller(SITE).run_cycle(plan=PollPlan(reads_inbox=True))
    table.run_until_idle()
    assert table.board.ensure_member("Ada").inbox[sent_count:] == []
    assert list_unsent_messages(table) == []


def test_a_receipt_that_is_sent_after_its_night_does_not_offer_to_change_the_order():
    game = start_game_at_night()
    with delay_writes(game, "pm"):
        game.send_pm("Cy", "kill Eli")
        game.send_control("end phase")
    text = join_texts_to(game.advance_time("10m"), "Cy")
    assert "I took your order `kill Eli`" in text and "when the night ends" not in text


def test_a_delayed_notice_of_an_order_that_a_host_set_does_not_present_it_as_standing():
    table = start_game_at_night()
    table.send_control("set order Ada to investigate Cy\nend phase")
    assert "The hosts set your order on Night 1" in join_texts_to(table.sent, "Ada")
