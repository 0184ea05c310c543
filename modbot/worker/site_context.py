"""The context that every stage of a site's poll shares: its forum adapter, configuration, clock and accounts."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from threading import Event

from modbot.config import Config, SiteConfig
from modbot.decider.site import LookupRequired, SiteSettings
from modbot.engine.state import Moderator
from modbot.errors import ModbotError
from modbot.forums.forum import Forum, RateLimitError
from modbot.records import Account
from modbot.rendering.renderer import Renderer
from modbot.store.staff import list_site_moderators
from modbot.store.tables import AccountRow, InboxRow, SiteRow
from modbot.worker.clock import Clock
from modbot.worker.scheduling import SendScheduler
from modbot.worker.timeline import Timeline

log = logging.getLogger(__name__)

MAX_INBOUND_PM_AGE = timedelta(days=30)  # an older PM does not prove that the bot still receives them


class ShutdownRequested(BaseException):
    """The worker was asked to stop during a long poll."""


@dataclass
class SiteContext:
    config: Config
    name: str
    forum: Forum
    clock: Clock = field(default_factory=Clock)
    bot: Account = field(default=Account("", ""))
    moderators: list[Moderator] = field(default_factory=list)
    is_reachable: bool = False  # the latest poll reached the site, so messages may be sent
    backoff_until: float = 0  # the monotonic time until which the site has asked for no requests
    scheduler: SendScheduler = field(default_factory=SendScheduler)
    stop: Event = field(default_factory=Event)
    lookup_failure_counts: dict[LookupRequired, int] = field(default_factory=dict)  # in consecutive polls
    _resolved_names: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.timeline = Timeline(self.name, self.forum, self.clock)

    @property
    def site(self) -> SiteConfig:
        return self.config.sites[self.name]

    @property
    def renderer(self) -> Renderer:
        """If a host's template is broken, it logs the error and uses the shipped one."""
        dialect, config = self.forum.capabilities.markup.dialect, self.config
        return Renderer(dialect, config.home, zone=config.timezone, on_error=lambda error: log.warning("%s", error))

    def suspend_requests(self, error: RateLimitError) -> None:
        self.backoff_until = self.clock.get_monotonic_time() + error.wait.total_seconds()

    def get_time(self) -> datetime:
        return self.timeline.get_time()

    def build_settings(
        self, now: datetime, *, is_stalled: bool = False, lookups: Mapping[LookupRequired, object] = frozendict()
    ) -> SiteSettings:
        capabilities = self.forum.capabilities
        return SiteSettings(
            name=self.name,
            config=self.config,
            bot=self.bot,
            moderators=self.moderators,
            markup=capabilities.markup,
            features=capabilities.features,
            precision=capabilities.precision,
            pm_precision=capabilities.pm_precision,
            max_post=capabilities.max_post,
            max_pm=capabilities.max_pm,
            max_subject=capabilities.max_subject,
            awaits_inbound_pm=capabilities.requires_inbound_pm and not self._has_received_pm(now),
            now=now,
            is_stalled=is_stalled,
            lookups=lookups,
        )

    def _has_received_pm(self, now: datetime) -> bool:
        condition = "site = ? AND time > ? AND others = '[]' AND sender_id != ?"
        return InboxRow.find_where(condition, self.name, now - MAX_INBOUND_PM_AGE, self.bot.id) is not None

    def iter_until_shutdown[Item](self, items: Iterable[Item]) -> Iterator[Item]:
        """Yield `items`, each of which costs a request, and raise ShutdownRequested once `stop` is set."""
        for item in list(items):  # while a query is open, another process's write would make this one's fail
            if self.stop.is_set():
                raise ShutdownRequested
            yield item

    def register_account(self, bot: Account) -> None:
        """Store the bot's account. Reject a different one, because ids and cursors are specific to an account."""
        columns = {"url": self.site.url, "parser": self.site.parser, "bot_id": bot.id, "bot_name": bot.name}
        row = SiteRow.find_where("name = ?", self.name) or SiteRow.create(name=self.name, **columns)
        if row.bot_id != bot.id:
            raise ModbotError(
                f"config.toml: sites.{self.name}.username: this site's games were begun as {row.bot_name}. "
                f"Go back to that account, or give {bot.name} a [sites] table with a new name."
            )
        SiteRow.update(**columns).where(SiteRow.id == row.id).execute()
        self.bot = bot

    def log_in(self) -> None:
        if not self.bot.id:
            self.register_account(self.forum.get_own_account())

    def resolve_moderators(self) -> None:
        """Look up the account of each host and moderator that config.toml lists now, once."""
        site = self.config.reload_site(self.name) or self.site
        for name in {*site.hosts, *site.moderators, *site.spoiled_moderators} - self._resolved_names:
            if not AccountRow.find_where("site = ? AND name = ?", self.name, name):
                if account := self.forum.find_account(name):
                    AccountRow.create(site=self.name, name=name, account_id=account.id)
                    self.load_moderators()
                else:
                    log.warning('config.toml: sites.%s: "%s" is not a member there.', self.name, name)
            self._resolved_names.add(name)

    def load_moderators(self) -> None:
        self.moderators = list_site_moderators(self.config, self.name)
