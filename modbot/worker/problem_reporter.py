"""Reports each condition that needs a person: once in the log, once by alert and once by PM to the hosts."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

lazy from apprise import Apprise

from modbot.config import Config
from modbot.decider.drafting import DraftBuilder
from modbot.decider.error_text import describe_error
from modbot.decider.messages import UNCONFIRMED, DeliveryStatus
from modbot.errors import ModbotError
from modbot.forums.forum import ForumUnavailableError, InterventionRequiredError, RateLimitError, UnconfirmedWriteError
from modbot.records import Account
from modbot.rendering.renderer import Renderer
from modbot.store import outbox
from modbot.store.database import DATABASE_ERRORS
from modbot.store.games import load_game
from modbot.store.problems import clear_problem, get_message_key, list_open_problems
from modbot.store.tables import GameRow, OutboxRow, ProblemRow, db
from modbot.worker.site_context import SiteContext
from modbot.worker.timeline import ClockStepError

log = logging.getLogger(__name__)

FAILURE_THRESHOLD = 3  # the number of consecutive polls in which a forum must be unavailable before it is reported
FATAL_ERRORS = (InterventionRequiredError, *DATABASE_ERRORS)  # these end the site's whole cycle
_TRANSIENT_ERRORS = (ForumUnavailableError, RateLimitError, UnconfirmedWriteError)


class ProblemReporter:
    def __init__(self, site: SiteContext) -> None:
        self._site = site
        self._open: dict[tuple[int | None, str], ProblemRow] = {}
        self._logged: set[tuple[int | None, str]] = set()
        self._alerts: list[str] = []

    def refresh(self) -> None:
        self._open = {(row.game, row.key): row for row in list_open_problems(self._site.name)}

    @contextmanager
    def guard(self, game: GameRow | None, key: str) -> Iterator[None]:
        """Report an exception in the block as the problem `key`, or clear that problem if there is none."""
        try:
            yield
        except (*FATAL_ERRORS, ClockStepError):
            raise
        except Exception as error:
            self.report_error(game, key, error)
        else:
            self.clear(game.id if game else None, key)

    def report_error(self, game: GameRow | None, key: str, error: Exception) -> None:
        """A RateLimitError also suspends the site's requests for as long as it asks."""
        if isinstance(error, RateLimitError):
            self._site.suspend_requests(error)
        threshold = FAILURE_THRESHOLD if isinstance(error, _TRANSIENT_ERRORS) else 1
        self.report(game.id if game else None, key, describe_error(error), threshold)

    def report(
        self,
        game: int | None,
        key: str,
        text: str,
        failure_threshold: int = 1,
        *,
        secret: str = "",
        moderators: Sequence[Account] = (),
    ) -> None:
        """`text` is logged and sent as an alert. `secret` goes only to the hosts and to `moderators`."""
        problem = self._open.get((game, key))
        if problem and problem.is_reported and (game, key) in self._logged:
            return
        source = GameRow.select_where("id = ?", game)[0].tag if game else self._site.name
        if (game, key) not in self._logged:  # once in each run, so that a new log shows every open problem
            self._logged.add((game, key))
            log.warning("%s: %s", source, text)
        if problem and problem.is_reported:
            return
        with db.atomic():
            now = self._site.clock.get_wall_time()
            problem = problem or ProblemRow(site=self._site.name, game=game, key=key, text=text, since=now)
            problem.occurrence_count += 1
            problem.is_reported = problem.occurrence_count >= failure_threshold
            problem.save()
            if problem.is_reported:
                self._alerts.append(f"{source}: {text}")
                self._notify_staff(problem, f"{text} {secret}".strip(), moderators)
        self._open[game, key] = problem

    def clear(self, game: int | None, key: str) -> None:
        if problem := self._open.pop((game, key), None):
            log.info("%s: cleared: %s", self._site.name, problem.text)
            self._logged.discard((game, key))
            clear_problem(problem)

    def report_message(self, message: OutboxRow) -> None:
        """Report that `message` was rejected, or that its delivery is unconfirmed."""
        if message.problem_id or message.status == DeliveryStatus.WITHDRAWN:  # a notice about a notice would recurse
            return
        # Who gets a PM, and when, can reveal a role, so the recipient and the forum's reason are secret.
        is_searching = message.status in UNCONFIRMED
        variables = {"message": message, "unsure": is_searching or message.status == DeliveryStatus.ASKED}
        text = Renderer().render_template("notices/stuck", **variables, is_searching=is_searching)
        secret = Renderer().render_template("notices/stuck_detail", **variables)
        requesters = [Account(message.requester_id, message.requester_name)] if message.requester_id else []
        self.report(message.game, get_message_key(message), text, secret=secret, moderators=requesters)

    def clear_message(self, message: OutboxRow) -> None:
        self.clear(message.game, get_message_key(message))

    def notify_hosts(self, game: GameRow, text: str) -> None:
        """Tell the hosts of something that has happened once, and leaves no problem open."""
        with db.atomic():
            now = self._site.clock.get_wall_time()
            problem = ProblemRow.create(site=game.site, game=game.id, key="notice", text=text, since=now, cleared=True)
            self._notify_staff(problem, text, ())

    def send_alerts(self) -> None:
        """This is separate from `report`, which may be called inside a transaction."""
        while self._alerts:
            send_alert(self._site.config, self._alerts.pop(0))

    def _notify_staff(self, problem: ProblemRow, text: str, moderators: Sequence[Account]) -> None:
        site = self._site
        notified: set[str] = set()
        for row in GameRow.select_where("site = ? AND active AND id = coalesce(?, id)", site.name, problem.game):
            try:
                game = load_game(row).to_game()
            except ModbotError:
                continue  # the problem is that the game's state is damaged
            drafts = DraftBuilder(
                *(site.build_settings(site.get_time()), site.renderer, f"problem:{problem.id}:{problem.since}"),
                partial(outbox.insert_draft, site.name, row.id, problem_id=problem.id),
                lambda: game,  # noqa: B023 - it is called within this iteration
            )
            for role, accounts in [("hosts", game.state.hosts), ("moderators", moderators)]:
                recipients = [account for account in accounts if account.id not in notified]
                drafts.notify(recipients, "notices/problem", role, text=text)
                notified.update(account.id for account in recipients)


def send_alert(config: Config, text: str) -> None:
    addresses = config.alerts_env and os.environ.get(config.alerts_env)
    if addresses and not Apprise(addresses).notify(text, title="modbot"):
        log.warning("The alert could not be sent. Check the addresses in %s.", config.alerts_env)
