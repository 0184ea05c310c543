"""Long games on the practice forum, each hosted by a worker in its own process, for benchmarks/cost.py."""

import os
import re
import sqlite3
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from random import Random

import requests
from bs4 import BeautifulSoup

from modbot.config import load_config
from modbot.practice.forum_state import FakeForumState
from modbot.practice.move_generation import choose_line
from modbot.practice.scripted_players import generate_player_names
from modbot.practice.server import serve_app
from modbot.practice.site import PAGE_SIZE, create_practice_app
from modbot.store.database import open_database
from modbot.store.games import load_game
from modbot.worker.worker import Worker

NAMES, PASSWORD = generate_player_names(13), "for the benchmark"
os.environ["MODBOT_BENCHMARK"] = PASSWORD
SITE = """
[sites.{name}]
url = "{url}"
parser = "practice"
username = "modbot"
password_env = "MODBOT_BENCHMARK"
poll = "1s"
"""


class BenchmarkForum:
    def __init__(self, stack):
        self.board, self.random = FakeForumState(datetime.now(UTC)), Random(1)
        self.bot = self.board.ensure_member("modbot", PASSWORD, moderator=True)
        self.players = [self.board.ensure_member(name) for name in NAMES]
        self.app, self.requests, self.inbox_reads, self.delay = create_practice_app(self.board), Counter(), [], 0
        self.url = stack.enter_context(serve_app(self))

    def __call__(self, environ, respond):
        path = environ["PATH_INFO"]
        self.requests["edits" if "at=" in environ["QUERY_STRING"] else path.split("/")[1]] += 1
        self.inbox_reads += [time.monotonic()] * (path == "/messages/inbox")
        time.sleep(self.delay)
        return self.app(environ, respond)

    def create_thread(self):
        thread = self.board.create_thread("Mafia")
        self.board.add_post(thread, self.board.ensure_member("Host"), "Sign up here.")
        return thread

    def add_posts(self, thread, posts):
        """Add `posts` posts of about 250 characters. One in four quotes another, and one in ten votes."""
        for _ in range(posts):
            words = [
                choose_line(self.random, "chatter", name=self.random.choice(NAMES))
                for _ in range(self.random.randint(1, 6))
            ]
            if self.random.random() < 0.25:
                quoted = choose_line(self.random, "chatter", name=self.random.choice(NAMES))
                words.insert(0, f'[quote="{self.random.choice(NAMES)}"]{quoted}[/quote]')
            self.add_post(thread, " ".join(words), vote=self.random.random() < 0.1)

    def add_post(self, thread, text="I have changed my mind.", vote=True):
        """A vote is for one of the voter's next three neighbours, so that no wagon reaches a hammer."""
        seat = self.random.randrange(len(NAMES))
        text += f"\n[b]Vote: {NAMES[(seat + self.random.randint(1, 3)) % len(NAMES)]}[/b]" * vote
        self.board.advance_clock(timedelta(seconds=3))
        self.board.add_post(thread, self.players[seat], text)


class WorkerProcess:
    """A worker subprocess, with its own directory for config.toml and the database."""

    def __init__(self, stack, directory, **forums):
        directory.mkdir()
        self.stack, self.forums, self.config = stack, forums, directory / "config.toml"
        self.config.write_text("".join(SITE.format(name=name, url=forum.url) for name, forum in forums.items()))
        self.restart_worker()

    def restart_worker(self):
        self.pool = self.stack.enter_context(
            ProcessPoolExecutor(1, get_context("spawn"), _start_worker, (self.config,))
        )

    def call_in_worker(self, function, *arguments):
        return self.pool.submit(function, *arguments).result()

    def poll_once(self):
        """Run one cycle and return the worker's CPU seconds."""
        for forum in self.forums.values():
            forum.board.advance_clock(timedelta(seconds=2))
        return self.call_in_worker(_time_cycle)

    def start_game(self, site):
        """Create a game on `site`, open Day 1 and return the game's thread."""
        forum = self.forums[site]
        thread = forum.create_thread()
        self.call_in_worker(_create_game, site, thread.id)
        for player in forum.players:
            forum.board.advance_clock(timedelta(seconds=3))
            forum.board.add_post(thread, player, "[b]/in[/b]")
        for _ in range(3):
            self.poll_once()
        return thread

    def read_all_posts(self, site, thread):
        """Poll until every post of `thread` is applied. Return the worker's CPU seconds."""
        cpu_seconds, posts = 0, len(thread.posts)
        for _ in range(posts):
            cpu_seconds += self.poll_once()
            if self.call_in_worker(count_read_posts, f"{site}{thread.id}") >= posts:
                return cpu_seconds
        raise RuntimeError(f"The worker had not applied all {posts} posts after {posts} cycles.")

    def copy_game(self, site, thread, games):
        """Copy game 1's rows to new threads with the same posts, which is faster than reading each thread."""
        with closing(sqlite3.connect(self.config.with_name("modbot.db"))) as db, db:
            tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            for game in range(2, games + 1):
                copy = self.forums[site].board.create_thread(thread.title)
                copy.posts, shift = thread.posts, game * 1_000_000
                changes = {"game": game, "thread": f"'{copy.id}'", "tag": f"'{site}{copy.id}'"}
                changes["state"] = f"replace(state, '\"{site}{thread.id}\"', '\"{site}{copy.id}\"')"
                for table in tables:
                    columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
                    if "game" in columns:
                        id_change, key = {"id": f"id + {shift}"}, "game"
                        id_change |= {"secret": f"secret + {shift}"} if table == "secret_key" else {}
                    elif table in ("game_row", "state_row", "attendance_row"):
                        id_change, key = {"id": game}, "id"
                    else:
                        continue
                    values = ", ".join(str((changes | id_change).get(column, f'"{column}"')) for column in columns)
                    db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = 1")


def fetch_and_parse(url, posts):
    """Return the CPU seconds needed only to fetch and parse a thread's pages."""
    with requests.Session() as session:
        session.post(f"{url.partition('thread/')[0]}login", data={"name": "modbot", "password": PASSWORD})
        start_time = time.process_time()
        for page in range(1, -(-posts // PAGE_SIZE) + 1):
            BeautifulSoup(session.get(f"{url}?page={page}").content, "lxml")
        return time.process_time() - start_time


def read_memory_mb(measure):
    """VmRSS is this process's resident memory, and VmHWM its peak. Linux only."""
    return int(re.search(rf"{measure}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def _start_worker(config):
    global worker
    worker = Worker(load_config(config))
    open_database(worker.config.database_path, create=True)


def _create_game(site, thread):
    worker.create_game(site, str(thread), "classic", ["Host"], tag=f"{site}{thread}", start_at_players=len(NAMES))


def _time_cycle():
    start_time = time.process_time()
    worker.run_cycle()
    return time.process_time() - start_time


def count_read_posts(tag):
    return load_game(tag).progress.post_number
