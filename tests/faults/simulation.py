"""Plays one seeded game through the worker's real run loop, on a simulated clock, and has the referee judge it."""

import logging
import os
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from modbot.config import Config, SiteConfig, TalliesConfig
from modbot.forums.forum import ForumError
from modbot.practice.in_memory_forum import BASE_URL
from modbot.store.backups import BackupStore
from modbot.store.database import open_database
from modbot.store.restore import restore_backup
from modbot.store.rows import db
from modbot.web.app import create_app
from modbot.worker.clock import Clock
from modbot.worker.worker import Worker
from tests.faults import faulty_http
from tests.faults.facts import write_templates
from tests.faults.faulty_forum import FaultyForum
from tests.faults.incidents import RESERVES, Incidents
from tests.faults.members import Members
from tests.faults.network import Network, WorkerKilled
from tests.faults.referee import judge_game
from tests.faults.storage_faults import delete_database
from tests.faults.world import BOT, HOSTS, START, World

SITE = TAG = "game"
PLAYERS = ["Amara", "Boris", "Chiara", "Dmitri", "Esther", "Farouk", "Gwyneth", "Ingrid", "Joaquin", "Kenji"]
PLAYER_COUNTS = {"classic": (7, 9), "1984": (6, 10), "salem": (10, 10), "star-wars": (9, 10)}
RULESETS = list(PLAYER_COUNTS)
# Only the lengths differ from the shipped games, so that a game takes hundreds of polls and not tens of thousands.
SHORT_PHASES = {
    "salem": 'twilight = "5m"',
    "star-wars": 'trial = { statements = "20m", ballot = "40m" }',
}
HTTP_SEED_INTERVAL = 21  # one seed in this many goes through the scraper, which costs several times as much
MAX_CREATION_ATTEMPTS = 10
MAX_STALL = 5 * 3600  # seconds in which no timed part opens or resumes
DRAIN_DURATION = 2700  # after the last post, for which the worker keeps running


@dataclass
class Outcome:
    findings: list
    log: list
    injected: Counter


class WorldClock(Clock):
    idle_interval = 3600

    def __init__(self, simulation):
        self.simulation, self.world = simulation, simulation.world

    def get_monotonic_time(self):
        return self.world.elapsed

    def get_wall_time(self):
        return START + timedelta(seconds=self.world.elapsed)

    def wait(self, stop, seconds):
        self.world.advance(max(1, round(seconds)))
        self.simulation.network.check_kill()
        if self.simulation.is_finished():
            stop.set()
        self.simulation.visit_pages()
        self.simulation.worker.backups.finish()
        return stop.is_set()


@cache
def create_home():
    """Return a directory, shared by the process's games, with the overridden templates and the short rulesets."""
    directory = TemporaryDirectory()
    home = Path(directory.name)
    write_templates(home)
    for ruleset in RULESETS:
        text = f'extends = "{ruleset}"\n[night]\nlength = "40m"\n[day]\nlength = "50m"\n{SHORT_PHASES.get(ruleset, "")}'
        (home / f"short-{ruleset}.toml").write_text(text)
    (home / "parsers").mkdir()
    (home / "parsers" / "local-time.toml").write_text(faulty_http.PROFILE)
    return home, directory


class Simulation:
    def __init__(self, seed, ruleset, directory, *, uses_http, **incidents):
        self.seed, self.ruleset, self.random = seed, ruleset, Random(f"{seed}|plan")
        self.world = World()
        self.network = Network(self.world, Random(f"{seed}|network"), self.random.choice([0, 0, 15]))
        self.members = Members(self.world, self.network, Random(f"{seed}|members"), ruleset == "star-wars")
        self.incidents = Incidents(self, Random(f"{seed}|incidents"), **incidents)
        self.uses_http = self.members.uses_bbcode = uses_http
        self.members.can_edit = not uses_http  # only the in-memory forum shows whether the bot had stored a post
        site = SiteConfig(url=BASE_URL, parser="practice", username=BOT, poll=timedelta(minutes=3))
        http_settings = {"url": faulty_http.URL, "parser": "local-time", "account_timezone": faulty_http.ZONE}
        http_settings |= {"password_env": "BOT_PASSWORD", "pace": timedelta()}
        self.config = Config(
            home=create_home()[0],
            database=directory / "modbot.db",
            reminder=timedelta(minutes=15),
            tallies=TalliesConfig(posts=6, minutes=15),
            sites={SITE: site.model_copy(update=http_settings if uses_http else {})},
        )
        self._stop, self._downtime, self._end, self._visits_due = threading.Event(), None, None, 0
        self._damages = []

    def play_game(self):
        self._create_game()
        while not self.is_finished():
            self._stop, self._downtime = threading.Event(), None
            with suppress(WorkerKilled), self.network.watch_database():
                self.worker = self._create_worker()
                self.worker.run_site(SITE, self._stop)
            self.network.is_dead = False
            self._reopen_database()
            while self._damages:
                self._restore_database(self._damages.pop())
            self.world.advance(self._downtime or self.random.randint(5, 90))
        db.close()
        return Outcome(judge_game(self.world.log, self.ruleset), self.world.log, self.network.injected)

    def is_finished(self):
        if self.members.is_over or self.members.is_held:
            self._end = self._end or self.world.elapsed + DRAIN_DURATION
        return self.world.elapsed > (self._end or self.members.last_opening + MAX_STALL)

    def stop_worker(self, seconds):
        self.world.record("worker_stopped", value=str(seconds))
        self._downtime = seconds
        self._stop.set()

    def plan_restore(self, damage):
        """Stop the worker, apply `damage` to its database if that is not None, and restore a backup."""
        self._damages.append(damage)
        self.stop_worker(self.random.randint(60, 600))

    def _restore_database(self, damage):
        """The first attempt is killed at a random statement. A lost database gets the newest backup, others any."""
        path, backups = self.config.database_path, BackupStore.from_config(self.config).list_backups()
        if not backups:
            return
        db.close()
        if damage:
            damage(path)
        backup = backups[0] if damage is delete_database else self.random.choice(backups)
        self.world.record("restore", value=damage.__name__ if damage else "")
        self.network.arm_kill(self.random.randint(0, 200))
        with suppress(WorkerKilled), self.network.watch_database():
            restore_backup(backup, path)
        if self.network.is_dead:
            self.network.is_dead = False
            self._abandon_transactions()
            restore_backup(backup, path)
        self._reopen_database()

    def plan_visit(self):
        self._visits_due += 1

    def visit_pages(self):
        """Log what a guest sees on the dashboard. It runs between the worker's transactions."""
        if self._visits_due:
            self._visits_due = 0
            path = f"/g/{TAG}" + self.random.choice(["", "", "/votes", "/players"])
            response = self._dashboard.test_client().get(path, base_url=self.config.web.url)
            self.world.record("page", value=f"{path} {response.status_code}", text=response.text)

    @cached_property
    def _dashboard(self):
        return create_app(self.config)

    def _create_worker(self):
        forums = {} if self.uses_http else {SITE: FaultyForum(self.world, self.network)}
        return Worker(self.config, forums, WorldClock(self))

    def _reopen_database(self):
        """Opening closes the previous connection, which rolls back whatever a kill interrupted."""
        self._abandon_transactions()
        open_database(self.config.database_path, create=True)
        db.pragma("synchronous", "off")  # a killed process loses no write that the system has accepted

    def _abandon_transactions(self):
        while db.in_transaction():
            db.pop_transaction()

    def _create_game(self):
        names = PLAYERS[: self.random.randint(*PLAYER_COUNTS[self.ruleset])]
        for name in [*HOSTS, *names, *RESERVES]:
            self.world.ensure_member(name)
        self.members.post(HOSTS[0], "Welcome.")
        self._reopen_database()
        ruleset, thread = str(self.config.home / f"short-{self.ruleset}.toml"), str(self.world.thread.id)
        for attempts_left in range(MAX_CREATION_ATTEMPTS, -1, -1):
            with suppress(ForumError) if attempts_left else nullcontext():
                self._create_worker().create_game(SITE, thread, ruleset, HOSTS, tag=TAG, seed=str(self.seed))
                break
        self.incidents.plan_start(names)


@contextmanager
def silence_logs():
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def simulate_game(seed, ruleset=None, *, uses_http=None, **incidents):
    """`incidents` are the keyword arguments of `Incidents`, which limit what happens."""
    uses_http = seed % HTTP_SEED_INTERVAL == 0 if uses_http is None else uses_http
    with TemporaryDirectory() as directory, silence_logs(), ExitStack() as stack:
        ruleset = ruleset or RULESETS[seed % len(RULESETS)]
        simulation = Simulation(seed, ruleset, Path(directory), uses_http=uses_http, **incidents)
        if uses_http:
            stack.enter_context(faulty_http.FaultyHttp(simulation.world, simulation.network).intercept_requests())
            stack.enter_context(patch.dict(os.environ, BOT_PASSWORD=simulation.world.bot.password))
            stack.enter_context(patch("time.sleep", lambda seconds: simulation.world.advance(round(seconds))))
            simulation.world.schedule(5400, simulation.world.record, "clock_step", "", "daylight saving")
        return simulation.play_game()
