"""Messages that the forum accepts, but that their audience cannot see yet."""

from dataclasses import replace
from datetime import timedelta

from modbot.forums.forum import PendingApprovalError
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.store.problems import list_open_problems
from tests.worker.scenarios import hammer_player, join_texts_to, start_classic_game


def test_the_hosts_are_told_once_whose_role_pm_is_undelivered():
    game = start_classic_game(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"delivery_status"}))
    held_texts = [pm.text for pm in game.board.ensure_member("Bob").inbox]
    game.forum.find_undelivered_pms = lambda codes: [code for code in codes if code in "".join(held_texts)]
    assert "undelivered" not in join_texts_to(game.advance_time("1h"), "hosts")
    sent = game.advance_time("12h") + game.advance_time("1h")
    assert join_texts_to(sent, "hosts").count("Still undelivered: the role PM for Bob.") == 1
    [problem] = list_open_problems("rehearsal")
    assert "Bob" not in problem.text
    held_texts.clear()
    game.advance_time("1h")
    assert not list_open_problems("rehearsal")


def test_a_write_up_held_for_approval_starts_no_clock_until_it_is_visible():
    game, held_texts = start_classic_game(), []
    post_reply = game.forum.post_reply

    def hold_post(thread, text):
        held_texts.append(text)
        raise PendingApprovalError("The forum holds the post for approval.")

    game.forum.post_reply = hold_post
    notice = join_texts_to(hammer_player(game) + game.advance_time("10h"), "hosts")
    assert ("waits for a moderator's approval" in notice, game.state.clock.deadline) == (True, None)
    length, game.forum.post_reply = game.state.clock.pending_length, post_reply
    [text] = held_texts
    game.board.add_post(game.thread, game.forum.bot, text)
    game.advance_time("1m")
    assert abs(game.state.clock.deadline - game.board.get_time() - length) <= timedelta(minutes=2)
