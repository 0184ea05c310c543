"""Behind a flood limit, what a host is waiting for gets one send in three."""

import pytest

from modbot.practice.in_memory_game import InMemoryGame
from tests.channels.games import ROLES, limit_writes, queue_pm, start_game
from tests.worker.backlog import FLOOD_SECONDS, step_backlog
from tests.worker.scenarios import add_unpolled_post, join_texts_to


def test_a_host_who_keeps_sending_controls_gets_every_third_send():
    game = InMemoryGame("classic", rereads=0)
    limit_writes(game, 10**6)
    game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
    limit_writes(game, FLOOD_SECONDS)
    recipients = [message.to for _ in range(9) for message in step_backlog(game, "status")]
    assert [recipient == "hosts" for recipient in recipients] == [False, False, True] * 3


@pytest.mark.parametrize(("cause", "expected"), [("unclear vote", "A ruling is needed"), ("deadline", "waits for you")])
def test_a_request_for_a_decision_overtakes_a_backlog_of_results(cause, expected):
    game = start_game()
    limit_writes(game, FLOOD_SECONDS)
    step_backlog(game, "\n".join(["review on", *(f"prod {name}" for name in ROLES)]))
    assert join_texts_to(step_backlog(game) + step_backlog(game), "hosts")
    if cause == "deadline":
        game.advance_clocks(game.state.clock.deadline - game.board.get_time())
    else:
        add_unpolled_post(game, "Ada", "**vote Fen or Gus**")
    sent = [message for _ in range(3) for message in step_backlog(game)]
    assert sent[-1].to == "hosts" and expected in sent[-1].text


def test_a_reply_is_not_held_up_by_a_notice_to_a_host_who_has_had_their_share():
    game = start_game()
    for _ in range(3):
        game.send_control("status")
    limit_writes(game, FLOOD_SECONDS)
    for name in ROLES:
        queue_pm(game, name, "me")
    game.worker.run_cycle()
    sent = [message for controls in (["modkill Fen"], [], []) for message in step_backlog(game, *controls)]
    assert "modkill" in join_texts_to(sent, "hosts").lower()
