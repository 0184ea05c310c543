"""Decides what goes wrong with each request, and kills the worker. No request is exempt."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from peewee import OperationalError

from modbot.store.rows import db

READ_FAULTS = ["unreachable", "unreachable", "rate_limit"]
WRITE_FAULTS = [*READ_FAULTS, "timeout_unsent", "timeout_sent", "timeout_sent", "timeout_sent_later"]
FAULT_RATES = {"thread": 0.01, "inbox": 0.01, "post": 0.1, "pm": 0.03}

# By outage. In "link", members can still act. In "page", only the bot's reads of the thread's pages fail.
FAILING_LANES = {"forum": [*FAULT_RATES], "link": [*FAULT_RATES], "pms": ["inbox", "pm"], "page": []}


class WorkerKilled(BaseException):
    """Stands for SIGKILL: until the restart, every further SQL statement and request raises it too."""


class Network:
    def __init__(self, world, random, flood_interval):
        self.world, self.random, self.flood_interval = world, random, flood_interval
        self.outage = None  # a key of FAILING_LANES, or None
        self.full_inboxes = set()
        self.injected = Counter()
        self.is_dead = self.is_disk_full = False
        self.last_served_post = self.last_stored_post = 0  # ids, from the bot's reads and its cursor
        self._kill_countdown = None
        self._last_write = -flood_interval

    def get_write_delay(self):
        return max(0, self._last_write + self.flood_interval - self.world.elapsed)

    def choose_fault(self, lane, recipients=(), *, is_thread_page=False):
        """Return the fault for a request in `lane` ("thread", "inbox", "post" or "pm"), or None."""
        self.check_kill()
        is_write = lane in ("post", "pm")
        self.world.advance(1 if is_write or self.random.random() < 0.2 else 0)
        if lane in FAILING_LANES.get(self.outage, ()):
            fault = self.random.choice(READ_FAULTS)
        elif self.outage == "page" and is_thread_page:
            fault = "unreadable"
        elif self.full_inboxes.intersection(recipients):
            fault = "full_inbox"
        elif is_write and self.get_write_delay():
            return "flood"
        elif self.random.random() < FAULT_RATES[lane]:
            fault = self.random.choice(WRITE_FAULTS if is_write else READ_FAULTS)
        else:
            self._last_write = self.world.elapsed if is_write else self._last_write
            return None
        self.injected[fault] += 1
        self.world.record("failed_request", lane, fault)
        return fault

    def arm_kill(self, step_count):
        """Kill the worker after `step_count` more SQL statements, requests and responses."""
        self._kill_countdown = step_count

    def check_kill(self):
        if self._kill_countdown is not None:
            self._kill_countdown -= 1
            if self._kill_countdown < 0:
                self.is_dead, self._kill_countdown = True, None
                self.injected["kill"] += 1
                self.world.record("kill")
        if self.is_dead:
            raise WorkerKilled

    @contextmanager
    def watch_database(self):
        execute_sql = db.execute_sql

        def execute_unless_killed(sql, *arguments, **options):
            self.check_kill()
            if self.is_disk_full and sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
                raise OperationalError("database or disk is full")
            return execute_sql(sql, *arguments, **options)

        with patch.object(db, "execute_sql", execute_unless_killed):
            yield
