"""What the decider knows about the site that hosts a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from modbot.config import Config
from modbot.engine.state import Moderator
from modbot.markup import Markup
from modbot.records import Account
from modbot.rendering.renderer import Renderer


@dataclass(frozen=True, slots=True)
class LookupRequired:
    """Returned in place of a decision. The caller adds the result to `SiteSettings.lookups`, and decides again.

    - "account": `key` is a member's name, and the result is an `Account` or None.
    - "thread": `key` is a URL, and the result is the thread's id and its canonical URL.
    - "is_public": `key` is a thread's id, and the result is whether a guest can read it.
    - "sign_in": `key` is an `Account`, and the result is a new single-use sign-in link.

    A result that is a `ModbotError` is raised in the handler that requested it.
    """

    kind: Literal["account", "thread", "is_public", "sign_in"]
    key: str | Account


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteSettings:
    name: str
    config: Config
    bot: Account
    moderators: Sequence[Moderator]
    markup: Markup
    features: frozenset[str]
    precision: timedelta  # of post timestamps
    pm_precision: timedelta
    max_post: int  # in UTF-8 bytes
    max_pm: int
    max_subject: int
    now: datetime  # the time of the poll, which may be much later than that of the input
    is_replaying: bool = False  # the game is catching up from a backup, so a queued PM may have been sent
    is_stalled: bool = False  # the thread or the inbox could not be read up to `now`
    awaits_inbound_pm: bool = False  # the platform may withhold all PMs from the bot, and none has arrived lately
    lookups: Mapping[LookupRequired, object] = frozendict()

    @property
    def renderer(self) -> Renderer:
        return Renderer(dialect=self.markup.dialect, home=self.config.home, zone=self.config.timezone)
