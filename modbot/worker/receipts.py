"""Tells the hosts whose role PM or result the forum accepted but has not delivered, as happens with a full inbox."""

from datetime import datetime, timedelta

from modbot.decider.messages import Priority
from modbot.rendering.renderer import Renderer
from modbot.store.games import load_game
from modbot.store.tables import GameRow, OutboxRow, db
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.site_context import SiteContext

PROBLEM_KEY = "undelivered"
MIN_DELAY, MAX_DELAY = timedelta(minutes=2), timedelta(hours=12)  # bounds on a quarter of the phase's length
MAX_CHECK_INTERVAL = timedelta(minutes=15)
MAX_AGE = timedelta(days=14)  # of a PM that is still tracked
_TRACKED = """game = ? AND priority = ? AND action = 'pm' AND status = 'sent' AND role = 'player'
    AND receipt != 'delivered' AND attempted BETWEEN ? AND ?"""


class ReceiptChecker:
    def __init__(self, site: SiteContext, problems: ProblemReporter) -> None:
        self._site, self._problems = site, problems
        self._last_checks: dict[int, datetime] = {}  # by game id

    def check_games(self) -> None:
        site = self._site
        if "delivery_status" in site.forum.capabilities.features:
            for game in site.iter_until_shutdown(GameRow.select_where("site = ? AND active", site.name)):
                with self._problems.guard(game, "receipts"):
                    self._check_game(game, site.get_time())

    def _check_game(self, game: GameRow, now: datetime) -> None:
        state = load_game(game).state
        clock = state.clock
        length = clock.deadline - clock.opened if clock.deadline and clock.opened else clock.pending_length
        delay = min(max(length / 4, MIN_DELAY), MAX_DELAY) if length else MAX_DELAY
        if game.id in self._last_checks and abs(now - self._last_checks[game.id]) < min(delay / 2, MAX_CHECK_INTERVAL):
            return
        self._last_checks[game.id] = now
        tracked = OutboxRow.select_where(_TRACKED, game.id, Priority.RESULT, now - MAX_AGE, now - delay)
        seated_ids = {seat.account.id for seat in state.living} if state.running else set()
        tracked = [message for message in tracked if message.to_id in seated_ids]
        references = self._site.forum.find_undelivered_pms([message.reference for message in tracked])
        undelivered = [message for message in tracked if message.reference in references]
        with db.atomic():
            if not undelivered or any(not message.receipt for message in undelivered):
                self._problems.clear(game.id, PROBLEM_KEY)  # a new PM in the list is reported again
            if undelivered:
                # Who gets a result reveals a role, so the names go only to the hosts.
                text = Renderer().render_template("notices/undelivered")
                secret = Renderer().render_template("notices/undelivered_detail", messages=undelivered)
                self._problems.report(game.id, PROBLEM_KEY, text, secret=secret)
            for message in tracked:
                message.receipt = "reported" if message.reference in references else "delivered"
                message.save()
