"""Drives a game whose messages wait behind a flood limit."""

from datetime import timedelta

from modbot.practice.in_memory_game import HOST
from tests.channels.games import limit_writes, queue_pm
from tests.worker.scenarios import list_unsent_messages

FLOOD_SECONDS = 15


def step_backlog(game, *controls):
    """Give `controls`, and return what one turn of the flood limit then sends."""
    game.advance_clocks(timedelta(seconds=2))
    for control in controls:
        queue_pm(game, HOST, control)
    game.advance_clocks(timedelta(seconds=FLOOD_SECONDS + 1))
    game.worker.run_cycle()
    return game.collect_messages()


def drain_backlog(game, *controls):
    game.board.ensure_member("Zoe")
    game.board.ensure_member("Yan")
    limit_writes(game, FLOOD_SECONDS)
    sent = step_backlog(game, *controls)
    while any(message.status != "held" for message in list_unsent_messages(game)):
        sent += step_backlog(game)
    return sent
