"""Each message is sent once and in order, whatever the forum's response."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from modbot.decider.messages import Draft, DraftPart, Priority
from modbot.forums.forum import (
    ForumUnavailableError,
    InterventionRequiredError,
    PendingApprovalError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.practice.in_memory_forum import CAPABILITIES, to_account
from modbot.practice.in_memory_game import SITE, InMemoryGame
from modbot.store import outbox
from modbot.store.tables import OutboxRow, ProblemRow
from modbot.worker.delivery_queue import DeliveryQueue
from modbot.worker.reconciliation import MAX_UNCONFIRMED_ATTEMPTS
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_pm,
    add_unpolled_post,
    get_phase_label,
    hammer_player,
    inject_failure,
    join_texts_to,
    list_unsent_messages,
    restart_worker,
    run_polls,
    start_classic_game,
    start_game_at_night,
)


class ProcessKilled(BaseException):
    pass


def list_write_ups(game):
    return sum("hammer" in post.text and "Dov" in post.text for post in game.thread.posts[2:])


def add_hammer_votes(game):
    for voter in ["Ada", "Bob", "Cy", "Eli"]:
        add_unpolled_post(game, voter, "**vote Dov**")


@pytest.mark.parametrize("is_accepted", [True, False])
def test_an_unconfirmed_post_appears_once(is_accepted):
    game = start_classic_game()
    add_hammer_votes(game)
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "post_reply", afterwards=is_accepted):
        run_polls(game)
    run_polls(game, 8, every=timedelta(minutes=5))
    assert (list_write_ups(game), list_unsent_messages(game)) == (1, [])
    assert game.state.clock.deadline


@pytest.mark.parametrize("is_accepted", [True, False])
def test_a_pm_arrives_once_when_the_worker_dies_while_sending(is_accepted):
    game = start_game_at_night()
    before = len(game.board.ensure_member("Cy").inbox)
    add_unpolled_pm(game, "Cy", "kill Ada")
    with inject_failure(game, ProcessKilled(), "send_pm", afterwards=is_accepted), pytest.raises(ProcessKilled):
        run_polls(game)
    restart_worker(game)
    run_polls(game, 8, every=timedelta(minutes=5))
    assert len(game.board.ensure_member("Cy").inbox) == before + 1


@pytest.mark.parametrize(("choice", "copies"), [("resend", 1), ("drop", 0)])
def test_the_host_decides_when_the_forum_cannot_tell_whether_a_pm_went(choice, copies):
    game = start_game_at_night()
    game.forum.was_pm_sent = lambda reference: None
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "send_pm", when=lambda to, *_: to.name == "Cy"):
        game.send_pm("Cy", "kill Ada")
    reference = re.search(r"resend message (\w+)", join_texts_to(game.advance_time("10m") + game.sent, "hosts"))[1]
    assert sum(message.to == "Cy" for message in game.send_control(f"{choice} message {reference}")) == copies
    assert list_unsent_messages(game) == []


def test_a_flood_limit_on_editing_the_opening_post_is_not_reported_to_the_hosts():
    game = start_classic_game()
    with inject_failure(game, RateLimitError("Flood limit.", timedelta(seconds=15)), "edit_post"):
        hammer_player(game)
        run_polls(game, 5)
    game.advance_time("1m")
    assert not any("Flood limit" in text for text in game.list_texts("hosts"))
    assert "Night 1" in game.opening_post


def test_a_post_that_never_shows_is_not_sent_for_ever():
    game, tries = start_classic_game(), []
    add_hammer_votes(game)
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "post_reply", when=lambda *_: not tries.append(1)):
        run_polls(game, 30, every=timedelta(hours=1))
    assert len(tries) == MAX_UNCONFIRMED_ATTEMPTS
    assert "resend message" in join_texts_to(game.run_until_idle(), "hosts")


def test_a_lock_that_is_never_confirmed_is_cancelled():
    game = start_classic_game(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"lock"}))
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "set_locked", when=lambda thread, locked: locked):
        hammer_player(game)
        run_polls(game, 10)
        assert "Day 2" in join_texts_to(game.advance_to_phase("day"), "thread")


def test_a_post_in_the_approval_queue_is_not_sent_again():
    game = start_classic_game()
    add_hammer_votes(game)
    with inject_failure(game, PendingApprovalError("It awaits approval."), "post_reply"):
        run_polls(game)
    run_polls(game, 10, every=timedelta(minutes=30))
    assert list_write_ups(game) == 0
    assert "awaits approval" in join_texts_to(game.run_until_idle(), "hosts")


def test_no_player_receives_a_result_before_the_thread_does():
    game = start_classic_game()
    with inject_failure(game, RateLimitError("Too soon.", timedelta(seconds=30)), "post_reply"):
        add_hammer_votes(game)
        run_polls(game, 3)
        assert not any("died" in pm.text for pm in game.board.ensure_member("Dov").inbox[1:])
    assert [message.to for message in game.run_until_idle() if message.to in ("thread", "Dov")] == ["thread", "Dov"]


def test_a_phase_gets_its_whole_length_from_when_its_announcement_lands():
    game = start_classic_game()
    with inject_failure(game, ForumUnavailableError("Down."), "post_reply"):
        add_hammer_votes(game)
        run_polls(game, 10, every=timedelta(hours=3))
    game.run_until_idle()
    assert get_phase_label(game) == "Night 1"
    assert game.state.clock.deadline - game.board.get_time() >= timedelta(hours=24)


def test_play_waits_for_a_role_pm_that_a_full_inbox_rejects():
    game = InMemoryGame("classic")
    with inject_failure(
        game, RequestRejectedError("The inbox is full."), "send_pm", when=lambda to, *_: to.name == "Gus"
    ):
        sent = game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
        assert join_texts_to(sent, "thread") == ""
        assert "It is for Gus" in join_texts_to(sent, "hosts")
    assert [message.to for message in game.advance_time("10m")][:2] == ["Gus", "thread"]


def test_the_notice_of_a_rejected_pm_is_not_taken_for_the_pm():
    game = start_game_at_night()
    with inject_failure(
        game, RequestRejectedError("The inbox is full."), "send_pm", when=lambda to, *_: to.name == "Cy"
    ):
        game.send_pm("Cy", "kill Ada")
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "send_pm"):
        run_polls(game, every=timedelta(minutes=10))
    run_polls(game, 8, every=timedelta(minutes=5))
    assert "kill Ada" in join_texts_to(game.run_until_idle(), "Cy")


def test_a_full_inbox_holds_up_nobody_else_in_play():
    game = start_classic_game()
    with inject_failure(
        game, RequestRejectedError("The inbox is full."), "send_pm", when=lambda to, *_: to.name == "Gus"
    ):
        hammer_player(game)
        game.advance_to_phase("day")
        assert get_phase_label(game) == "Day 2"
        assert game.state.clock.deadline


def test_under_a_cap_on_pms_results_go_before_receipts_and_none_is_lost():
    game = start_game_at_night()
    game.forum.get_write_delay = lambda write: timedelta(hours=write == "pm")
    game.send_pm("Ada", "investigate Cy")
    game.send_pm("Bob", "help")
    game.advance_to_phase("day")
    assert [problem.text.count("limit on PMs") for problem in ProblemRow.select()] == [1]
    del game.forum.get_write_delay
    sent = [message for message in game.run_until_idle() if message.to != "hosts"]
    pms = [message for message in sent if message.to != "thread"]
    assert [message.to for message in pms] == ["Ada", "Bob"]
    assert "investigate Cy" in pms[0].text and "Your Night" in pms[0].text
    assert list_unsent_messages(game) == []


def test_however_often_players_ask_only_the_newest_tally_waits():
    game = start_classic_game()
    game.forum.get_write_delay = lambda write: timedelta(hours=write == "post")
    for voter in ["Ada", "Bob", "Eli"]:
        game.add_post(voter, "**vote Cy**\n\n**vote count**")
    del game.forum.get_write_delay
    assert ["(3)" in message.text for message in game.run_until_idle() if message.to == "thread"] == [True]


def test_a_long_message_is_split_and_arrives_in_order():
    game = start_classic_game(capabilities=replace(CAPABILITIES, max_post=400))
    words = [f"word{number}" for number in range(300)]
    parts = [message.text for message in game.send_control(f"announce {' '.join(words)}") if message.to == "thread"]
    assert re.findall(r"word\d+", " ".join(parts)) == words
    assert max(len(post.text.encode()) for post in game.thread.posts) <= 400


def test_the_thread_is_locked_for_the_night_where_the_bot_may():
    game = start_game_at_night(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"lock"}))
    assert game.thread.locked
    game.advance_to_phase("day")
    assert not game.thread.locked


def test_play_goes_on_without_the_right_to_lock_and_the_host_is_notified_once():
    game = start_classic_game(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"lock"}))
    with inject_failure(game, RequestRejectedError("No right."), "set_locked", when=lambda thread, locked: locked):
        hammer_player(game)
        game.advance_to_phase("day")
        game.advance_to_phase("night")
    assert get_phase_label(game) == "Night 2"
    assert sum("could not lock" in text for text in game.list_texts("hosts")) == 1


def test_a_day_does_not_start_in_a_thread_that_is_still_locked():
    game = start_game_at_night(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"lock"}))
    with inject_failure(game, RequestRejectedError("No right."), "set_locked"):
        assert "could not unlock" in join_texts_to(game.advance_to_phase("day"), "hosts")
        assert game.state.clock.deadline is None
    assert "Day 2" in join_texts_to(game.advance_time("10m"), "thread")
    assert not game.thread.locked


def test_no_pm_goes_out_while_an_earlier_one_is_being_looked_for():
    game = InMemoryGame("classic")
    with inject_failure(game, UnconfirmedWriteError("Timed out."), "send_pm"):
        game.forum.get_write_delay = lambda write: timedelta(minutes=1)
        game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
        del game.forum.get_write_delay
        run_polls(game)
    assert [message.status for message in list_unsent_messages(game)].count("uncertain") == 1
    run_polls(game, 8, every=timedelta(minutes=5))
    assert [len(game.board.ensure_member(name).inbox) for name in ROLES] == [1] * len(ROLES)


def test_a_site_that_needs_a_person_is_left_alone():
    game, calls = start_classic_game(), []
    with inject_failure(
        game,
        InterventionRequiredError("The password was rejected."),
        "read_thread",
        when=lambda *_: not calls.append(1),
    ):
        run_polls(game, 3)
    assert (len(calls), game.worker.is_stopped) == (1, True)


def queue_notices(game, recipients):
    """Queue one PM for each name in `recipients`, or a post for None, with its index as the text."""
    for index, name in enumerate(recipients):
        part, account = DraftPart(f"item{index}", f"{index:08x}"), name and to_account(game.board.ensure_member(name))
        draft = Draft(
            action="pm" if name else "post",
            priority=Priority.RECEIPT,
            parts=(part,),
            cause="test",
            recipient=account,
            thread="" if name else str(game.thread.id),
        )
        outbox.insert_draft(SITE, game.game.row.id, draft)


@pytest.mark.parametrize("recipient_count", [0, 3, 120])
def test_a_long_queue_is_loaded_once_and_sent_in_order(recipient_count, monkeypatch):
    game, listings = start_classic_game(), []
    recipients = [f"Member{index % recipient_count}" if recipient_count else None for index in range(120)]
    queue_notices(game, recipients)
    monkeypatch.setattr(
        outbox, "list_site_unsent", lambda site, load=outbox.list_site_unsent: listings.append(site) or load(site)
    )
    sent = game.run_until_idle()
    for name in set(recipients):
        expected = [f"item{index}" for index, recipient in enumerate(recipients) if recipient == name]
        assert re.findall(r"item\d+", join_texts_to(sent, name or "thread")) == expected
    assert len(listings) < 6


@pytest.mark.parametrize("seed", range(20))
def test_the_front_of_the_queue_has_the_same_ready_messages_as_the_whole(seed, monkeypatch):
    random, now, rows = Random(seed), datetime(2030, 1, 1, tzinfo=UTC), []
    for index in range(1, 60):
        action = random.choices(["pm", "post", "lock", "unlock"], [20, 4, 1, 1])[0]
        row = OutboxRow(id=index, position=index, game=random.choice([1, 2, None]), action=action, text="text")
        row.to_id, row.thread, row.priority = random.choice("ab"), random.choice("12"), random.choice(list(Priority))
        row.status = random.choices(["pending", "held", "asked", "uncertain"], [20, 1, 2, 1])[0]
        row.gate, row.problem = random.random() < 0.05, "Rejected." * (random.random() < 0.1)
        row.not_before, row.attempted = random.choice([None, now]), now
        row.channel = "mafia" * (action == "post" and random.random() < 0.3)
        rows.append(row)
    monkeypatch.setattr(outbox, "list_site_unsent", lambda site: rows)
    monkeypatch.setattr(outbox, "summarize_unsent", lambda site: (0, 0))
    queue = DeliveryQueue(SITE)
    for finished in random.sample(rows, len(rows)):
        unsent = [row for row in rows if not row.done]
        assert outbox.filter_ready(queue.list_heads(), now) == outbox.filter_ready(unsent, now)
        finished.done = True
