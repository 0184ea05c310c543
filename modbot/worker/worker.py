"""The worker: any number of games on any number of sites, with one thread for each site."""

import logging
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

from modbot.config import Config
from modbot.decider.inputs import CommandSubmitted
from modbot.engine.commands import Command
from modbot.engine.events.audience import Event
from modbot.errors import ModbotError, suggest_name
from modbot.forums.connect import connect_forum
from modbot.forums.forum import Forum, InterventionRequiredError
from modbot.store.database import DATABASE_ERRORS
from modbot.store.games import StoredGame, load_game
from modbot.store.rows import db, execute_sql
from modbot.worker import game_creation
from modbot.worker.backup_scheduler import BackupScheduler
from modbot.worker.clock import Clock
from modbot.worker.game_runner import GameRunner
from modbot.worker.problem_reporter import send_alert
from modbot.worker.site_context import SiteContext
from modbot.worker.site_poller import SitePoller

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, config: Config, forums: Mapping[str, Forum] | None = None, clock: Clock | None = None) -> None:
        self.config = config
        self.clock = clock or Clock()
        self.backups = BackupScheduler(config)
        self._forums = dict(forums or {})
        self._sites: dict[str, SitePoller] = {}

    def get_site_context(self, site: str) -> SiteContext:
        return self._get_poller(site).site

    def create_game(
        self,
        site: str,
        thread: str,
        ruleset: str,
        hosts: Sequence[str],
        *,
        tag: str | None = None,
        seed: str | None = None,
        start_at_players: int | None = None,
    ) -> StoredGame:
        context = self.get_site_context(site)
        plan = game_creation.plan_game(
            context, thread, ruleset, hosts, tag=tag, seed=seed, start_at_players=start_at_players
        )
        return game_creation.create_game(context, plan)

    def apply_command(self, tag: str, command: Command) -> Sequence[Event]:
        """Apply `command` to the game `tag` immediately, ahead of any stored inputs."""
        with db.atomic():
            stored = load_game(tag)
            poller = self._get_poller(stored.row.site)
            runner = GameRunner(poller.site, poller.problems, stored, command.at)
            events = runner.apply_input(CommandSubmitted(command.at, repr(command), 0, command))
            runner.save()
        return events

    def run_cycle(self) -> bool:
        """Poll each site once and deliver, without waiting. Return whether anything happened."""
        pollers = [self._get_poller(name) for name in sorted(self._get_site_names())]
        results = [poller.run_cycle() for poller in pollers if not poller.is_stopped]
        return any(results)

    def run_site(self, name: str, stop: threading.Event) -> None:
        """Run the loop of the site `name` in the calling thread, until `stop` is set or the site needs intervention."""
        self._get_poller(name).run(stop)

    def run(self, stop: threading.Event) -> None:
        """Run every site until `stop` is set. Raise InterventionRequiredError once every site has stopped."""
        threads: dict[str, threading.Thread | None] = {}
        try:
            while not stop.is_set():
                with suppress(*DATABASE_ERRORS):  # the sites' own threads report a failing database
                    threads |= {
                        name: self._start_poller(name, stop) for name in self._get_site_names() - threads.keys()
                    }
                    self.backups.start_if_due()
                if (
                    threads
                    and not any(thread and thread.is_alive() for thread in threads.values())
                    and not stop.is_set()
                ):
                    raise InterventionRequiredError("No site is left to poll.")
                stop.wait(Clock.idle_interval)
        finally:
            stop.set()
            for thread in filter(None, threads.values()):
                thread.join()
            self.backups.finish()

    @property
    def is_stopped(self) -> bool:
        return any(poller.is_stopped for poller in self._sites.values())

    @property
    def has_reached_every_site(self) -> bool:
        return all(poller.site.is_reachable for poller in self._sites.values())

    def _start_poller(self, name: str, stop: threading.Event) -> threading.Thread | None:
        try:
            poller = self._get_poller(name)
        except ModbotError as error:
            log.error("%s: %s Fix it and start the worker again.", name, error)
            send_alert(self.config, f"{name}: {error}")
            return None
        log.info("%s: polling %s", name, poller.site.site.url)
        thread = threading.Thread(target=self._run_site_thread, args=[name, stop], name=name)
        thread.start()
        return thread

    def _run_site_thread(self, name: str, stop: threading.Event) -> None:
        try:
            self.run_site(name, stop)
        finally:
            db.close()  # each thread has its own connection

    def _get_site_names(self) -> set[str]:
        """A site with `hosts` is polled before its first game, so that they can sign in."""
        hosted = {name for name in self.config.sites if (site := self.config.reload_site(name)) and site.hosts}
        return hosted | {name for (name,) in execute_sql("SELECT name FROM site_row")}

    def _get_poller(self, name: str) -> SitePoller:
        if name not in self._sites:
            if name not in self.config.sites:
                raise ModbotError(f'config.toml has no site "{name}". {suggest_name(name, self.config.sites)}')
            forum = self._forums.get(name) or connect_forum(self.config.sites[name], self.config.home)
            self._sites[name] = SitePoller(SiteContext(self.config, name, forum, self.clock))
        return self._sites[name]
