"""A game on a real board, hosted by the `modbot` command in processes of its own."""

import os
import re
import secrets
import subprocess
import sys
import time
from collections import Counter
from datetime import UTC, datetime

from modbot.config import load_config
from modbot.store import outbox
from modbot.store.database import open_database
from modbot.store.games import load_game
from modbot.store.tables import DeliveryStatus, OutboxRow
from tests.live.board import call_with_retry, extract_text

MODBOT = [sys.executable, "-m", "modbot"]


class LiveGame:
    def __init__(self, board, home, ruleset, settings=""):
        self.board, self.home, self.tag = board, home, f"game{secrets.randbelow(10**6)}"
        self.players = {player.name: player for player in board.players}
        self.bot = call_with_retry(board.host.forum.find_account, board.bot)
        url = board.create_thread(f"Mafia {self.tag}")
        self.thread = board.host.forum.find_thread(url)
        self._env = dict(os.environ)
        self.run_modbot("init", url, "--username", board.bot)
        config = home / "config.toml"
        config.write_text(re.sub(r"(?m)^poll = .*", f'poll = "5s"\n{settings}', config.read_text()))
        (site,) = load_config(config).sites.values()
        self._env[site.password_env] = board.password
        options = ["--host", board.host.name, "--tag", self.tag, "--players", str(len(self.players))]
        self.run_modbot("new", ruleset, url, *options)
        open_database(home / "modbot.db")
        self.worker = None
        self.on_wait = lambda: None

    def __enter__(self):
        self.start_worker()
        return self

    def __exit__(self, *_):
        self.worker.terminate()
        try:
            self.worker.wait(60)
        finally:
            self.worker.kill()

    def run_modbot(self, *arguments):
        process = subprocess.run([*MODBOT, *arguments], cwd=self.home, env=self._env, capture_output=True, text=True)
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout

    def start_worker(self):
        with (self.home / "worker.log").open("a") as log:
            command = [*MODBOT, "run", "--verbose"]
            self.worker = subprocess.Popen(command, cwd=self.home, env=self._env, stdout=log, stderr=log)

    def read_log(self):
        return (self.home / "worker.log").read_text()

    @property
    def stored(self):
        return load_game(self.tag)

    def wait_until(self, predicate, minutes=20, interval_seconds=0.5):
        deadline = time.monotonic() + 60 * minutes
        while not predicate():
            assert self.worker.poll() is None, self.read_log()
            assert time.monotonic() < deadline, self.run_modbot("status") + self.read_log()
            self.on_wait()
            time.sleep(interval_seconds)

    def wait_until_read(self):
        now = datetime.now(UTC)
        self.wait_until(lambda: not (row := self.stored.row).active or (row.through and row.through > now))

    def run_until_idle(self, minutes=20):
        """Wait until the bot has read everything and has nothing left to send."""
        self.wait_until_read()
        self.wait_until(
            lambda: not outbox.list_unsent(self.stored.row.id) and self.stored.state.clock.pending_length is None,
            minutes,
        )

    def end_phase(self):
        """End the phase by moving its deadline to one minute from now."""
        self.wait_until_read()
        serial = self.stored.state.clock.serial
        self.run_modbot("host", self.tag, "deadline", "in 1 minute")
        self.wait_until(lambda: (state := self.stored.state).clock.serial != serial or not state.running)

    def add_post(self, name, text):
        self.players[name].add_post(self.thread, text)

    def send_pm(self, name, text):
        self.players[name].send_pm(self.bot, f"{self.tag} {secrets.token_hex(2)}", text)

    def sign_up(self):
        self.run_until_idle()
        for name in self.players:
            self.add_post(name, f"[b]/in[/b] {self.stored.rules.signup_sentence or 'Count me in.'}")
        self.run_until_idle(minutes=40)

    def list_bot_pms(self, name):
        member = self.players.get(name, self.board.host)
        return [message for message in member.list_new_pms() if message.sender.id == self.bot.id]

    def read_thread(self):
        return self.board.host.read_thread(self.thread)

    def list_bot_posts(self):
        return [post for post in self.read_thread()[0] if post.author.id == self.bot.id]

    def find_lost_and_duplicated(self):
        """Compare the messages in the outbox with those that the members can see."""
        texts_by_recipient = {"": [extract_text(post.html) for post in self.list_bot_posts()]}
        for member in (*self.board.players, self.board.host):
            texts_by_recipient[member.account.id] = [
                extract_text(message.html) for message in self.list_bot_pms(member.name)
            ]
        copies = Counter()
        for row in OutboxRow.select().where(OutboxRow.text != "", OutboxRow.status != DeliveryStatus.CANCELLED):
            count = sum(text.count(row.reference) for text in texts_by_recipient[row.to_id])
            if row.status == DeliveryStatus.WITHDRAWN:
                assert not count, f"the withdrawn message {row.reference} was delivered"
            else:
                copies[row.reference] = count
        assert len(copies) > len(self.players)
        print(f"{len(copies)} messages, in {self.stored.row.thread_url}")
        return [code for code, count in copies.items() if not count], [
            code for code, copy_count in copies.items() if copy_count > 1
        ]
