"""Runs the `modbot` command in a temporary directory, against a practice forum."""

import logging
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from modbot.cli.main import main
from modbot.practice.forum_state import FakeForumState
from modbot.practice.server import serve_app
from modbot.practice.site import create_practice_app
from modbot.store.tables import db

PASSWORD = "correct-horse-7"
PLAYERS = ["Ada", "Bob", "Cy", "Dov", "Eli"]
_initial_configs = {}


class Shell:
    def __init__(self, board, url, monkeypatch, capsys):
        self.board, self.url, self.monkeypatch, self.capsys = board, url, monkeypatch, capsys
        self.thread = board.create_thread("Mafia")
        self.thread_url = f"{url}thread/{self.thread.id}"
        board.ensure_member("modbot", PASSWORD, moderator=True)
        self.add_post("Hana", "Sign up below.")

    def __call__(self, line, status=0):
        """Run `line`, assert its exit `status`, and return stdout and stderr."""
        self.monkeypatch.setattr(sys, "argv", ["modbot", *shlex.split(line)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        if not db.is_closed():
            db.close()
        printed = "".join(self.capsys.readouterr())
        assert exit_info.value.code == status, printed
        return printed

    def write_initial_config(self):
        """Run `modbot init` for the first test, and reuse its output with this forum's URL for the others."""
        if not _initial_configs:
            self(f"init {self.thread_url}")
            _initial_configs[self.url] = Path("config.toml").read_text()
        [(url, text)] = _initial_configs.items()
        Path("config.toml").write_text(text.replace(url, self.url))

    def add_post(self, name, text):
        self.board.advance_clock(timedelta(seconds=10))
        return self.board.add_post(self.thread, self.board.ensure_member(name), text)

    def edit_config(self, old, new):
        config = Path("config.toml")
        assert old in config.read_text()
        config.write_text(config.read_text().replace(old, new))

    def start_game(self):
        self(f"new classic {self.thread_url} --host Hana --players 5")
        for name in PLAYERS:
            self.add_post(name, "/in")
        self("run --once")
        self("run --once")

    @contextmanager
    def run_worker(self, *options):
        """`modbot run`, in a process of its own, which logs to worker.log."""
        with Path("worker.log").open("w") as log:
            process = subprocess.Popen([sys.executable, "-m", "modbot", "run", *options], stdout=log, stderr=log)
            try:
                yield process
            finally:
                process.kill()
                process.wait()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MODBOT_PRACTICE_PASSWORD", PASSWORD)
    board = FakeForumState(datetime.now(UTC))
    with serve_app(create_practice_app(board)) as url:
        command_shell = Shell(board, url, monkeypatch, capsys)
        command_shell.write_initial_config()
        yield command_shell
    logging.getLogger("modbot").setLevel(logging.NOTSET)
