import os
import re
import shlex
import socket
from pathlib import Path

import pytest

from modbot.config import Config, SiteConfig
from modbot.errors import ModbotError
from modbot.practice.forum_state import FakeForumState
from modbot.practice.persistence import load_forum_state, save_forum_state
from modbot.practice.practice_server import PracticeServer
from tests.practice.terminal import run_modbot, wait_until


@pytest.fixture
def config_directory(tmp_path):
    """A directory with the repository's config.toml, changed to a free port and a shorter poll interval."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    text = (Path(__file__).parents[2] / "config.toml").read_text()
    (tmp_path / "config.toml").write_text(text.replace(":8750", f":{port}").replace('"2s"', '"0.3s"'))
    return tmp_path


def list_bot_texts(directory):
    board = load_forum_state(directory / "modbot.db.practice")
    bot = board.ensure_member("modbot")
    return [message.text for message in [*bot.sent, *(post for post in board.posts.values() if post.author is bot)]]


def test_the_printed_commands_host_a_game_that_outlives_a_killed_worker_and_a_restarted_forum(config_directory):
    env = {name: value for name, value in os.environ.items() if not name.startswith("MODBOT")}
    with run_modbot(config_directory, "practice", env=env) as forum:
        env.update([forum.expect_output(r"(MODBOT\w+) ?= ?'?(\w+)").groups()])
        new = shlex.split(forum.expect_output(r"modbot (new .*)")[1].replace("--players 7", "--players 5"))
        with run_modbot(config_directory, *new, env=env) as created:
            assert created.process.wait(60) == 0, created.text
        with run_modbot(config_directory, "run", env=env):
            forum.expect_output("5 scripted players have found")
    with run_modbot(config_directory, "practice", "--fast", env=env) as forum:
        assert "thread/2" in forum.expect_output("modbot new .*")[0]
        with run_modbot(config_directory, "run", env=env) as worker:
            worker.expect_output("Day|Night|Game over")
        with run_modbot(config_directory, "run", env=env):
            wait_until(lambda: any("Game over" in text for text in list_bot_texts(config_directory)))
    signatures = [re.search(r"ref( \w+)+$", text)[0] for text in list_bot_texts(config_directory)]
    references = [reference for signature in signatures for reference in signature.split()[1:]]
    assert len(references) == len(set(references))
    assert sum(text.startswith("[b]Day 1 is over") for text in list_bot_texts(config_directory)) == 1


def test_a_saved_board_loads_unchanged(tmp_path):
    board = FakeForumState()
    ada, bob, thread = (
        board.ensure_member("Ada", "secret"),
        board.ensure_member("Bob", moderator=True),
        board.create_thread("Game"),
    )
    kept, gone = board.add_post(thread, ada, "Zoë"), board.add_post(thread, bob, "Spam")
    board.edit_post(kept, "Zoë?")
    board.delete_post(gone)
    board.send_message(ada, [bob], "Hi", "There")
    thread.locked = True
    save_forum_state(board, tmp_path / "saved")

    again = load_forum_state(tmp_path / "saved")
    assert repr((again.members, again.threads)) == repr((board.members, board.threads))
    [post], [message] = again.threads[1].posts, again.ensure_member("Bob").inbox
    assert (post.author.name, post.text, post.time, post.edited_at) == ("Ada", "Zoë?", kept.time, kept.edited_at)
    assert (message.subject, message.text, again.ensure_member("Ada").sent) == ("Hi", "There", [message])
    assert again.add_post(again.threads[1], again.ensure_member("Bob"), "New").id == 3
    assert again.send_message(again.ensure_member("Bob"), [again.ensure_member("Ada")], "Re", "New").id == 2


def test_a_corrupt_saved_board_is_named_in_the_error(tmp_path):
    (tmp_path / "saved").write_text("{")
    with pytest.raises(ModbotError, match=r"saved.*Delete it"):
        load_forum_state(tmp_path / "saved")


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"parser": "phpbb"}, "no site with the practice parser"),
        ({"url": "http://forum.example/"}, "sites.here.url"),
        ({"username": ""}, "needs a username"),
    ],
)
def test_a_site_that_cannot_be_the_practice_forum_is_refused(keys, error):
    site = SiteConfig(
        **{"url": "http://127.0.0.1:1/", "parser": "practice", "username": "a", "password_env": "B"} | keys
    )
    with pytest.raises(ModbotError, match=error):
        PracticeServer(Config(sites={"here": site}), None, False)
