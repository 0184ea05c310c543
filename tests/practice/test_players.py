import pytest

from modbot.engine.events.private import CommandRejected, VoteIgnored
from modbot.practice.http_game import HttpGame
from modbot.practice.server import serve_app
from modbot.practice.site import create_practice_app
from modbot.store.games import iter_stored_events


@pytest.mark.parametrize(("ruleset", "players"), [("1984", 13), ("salem-one-of-each", 10), ("star-wars", 13)])
def test_scripted_players_use_their_abilities_and_the_bot_understands_them(tmp_path, ruleset, players):
    http_game = HttpGame(ruleset, players, "2")
    with serve_app(create_practice_app(http_game.board)) as url:
        http_game.configure_site(url, tmp_path / "game.db")
        http_game.create_game()
        while len((game := http_game.run_until_idle()).state.nights) < 2:
            http_game.play_round(game)
    assert len({order.verb for night in game.state.nights for order in night.orders}) >= 4
    assert [event for _, event in iter_stored_events(game.row.id, CommandRejected, VoteIgnored)] == []
