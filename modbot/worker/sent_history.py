"""Decides which of the PMs that a restored game regenerates were sent before."""

from datetime import datetime, timedelta

from modbot.decider.messages import UNCONFIRMED, DeliveryStatus, Priority
from modbot.engine.events.hosting import PhaseReport, VoteUnclear
from modbot.engine.events.private import CommandRejected, RoleCard
from modbot.store import outbox
from modbot.store.outbox_table import decode_events
from modbot.store.recovery import RecoveryRow
from modbot.store.rooms import RoomPostRow
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow, OutboxRow, PostRow
from modbot.worker.site_context import SiteContext

MAX_BACKLOG = timedelta(minutes=5)  # a PM that was caused this shortly before a phase opened may have followed its post
_CAUSE_TIME = """SELECT coalesce((SELECT min(time) FROM journal_row WHERE game = ?1 AND cause = ?2),
    (SELECT time FROM inbox_row WHERE site = ?3 AND forum_id = substr(?2, 4)))"""
_FINAL_STATUSES = (DeliveryStatus.SENT, DeliveryStatus.CANCELLED, DeliveryStatus.WITHDRAWN)


def _is_sent_if_in_doubt(message: OutboxRow) -> bool:
    """Return whether repeating `message`, which is recent, does less harm than losing it."""
    return any(
        isinstance(event, PhaseReport | CommandRejected)
        or (isinstance(event, RoleCard) and event.why == "replacement")
        or (isinstance(event, VoteUnclear) and event.vote.reason == "edited")
        for event in decode_events(message.events)
    )


class SentHistory:
    """`search_sent_folder` makes the requests, and `mark_sent_messages` then runs in the caller's transaction."""

    def __init__(self, site: SiteContext, game: GameRow, record: RecoveryRow) -> None:
        self._site, self._game, self._record = site, game, record
        self.deliveries = record.get_deliveries()
        last_posts = [
            PostRow.find_where("game = ? AND author_id = ? ORDER BY number DESC", game.id, site.bot.id),
            RoomPostRow.find_where("game = ? AND author_id = ? ORDER BY time DESC", game.id, site.bot.id),
        ]
        attempts = [delivery.attempted for delivery in self.deliveries.values() if delivery.attempted]
        # The replaced worker is known to have been sending until this time.
        self.last_activity: datetime = max([game.created, *attempts, *(post.time for post in last_posts if post)])
        self.unconfirmed_names: set[str] = set()  # of the players who may lack a role or a result
        self._sent: list[OutboxRow] = []

    def list_regenerated(self, *, includes_game: bool) -> list[OutboxRow]:
        """Replies that belong to no game are always included, since their PMs were read again too."""
        condition = "done = 0 AND about IS NULL AND site = ? AND (game = ? OR game IS NULL) ORDER BY position, id"
        return OutboxRow.select_where(condition, self._site.name, self._game.id if includes_game else None)

    def search_sent_folder(self, *, includes_game: bool) -> None:
        """A sent folder keeps only recent PMs. One that is absent is sent only if it is newer than any that was."""
        messages = [message for message in self.list_regenerated(includes_game=includes_game) if message.action == "pm"]
        has_every_reference = includes_game and bool(messages) and self._has_every_reference()
        opening = OutboxRow.find_where(
            "game = ? AND opens IS NOT NULL AND status = 'sent' ORDER BY id DESC", self._game.id
        )
        phase_start = self.get_cause_time(opening) if opening else self._game.created
        first_opening = OutboxRow.find_where("game = ? AND opens IS NOT NULL ORDER BY id", self._game.id)
        # Before the opening post, a replacement gets the role PM of the deal, which has another reference.
        recent_since = max(phase_start - MAX_BACKLOG, (first_opening and first_opening.attempted) or self._game.created)
        for message in self._site.iter_until_shutdown(reversed(messages)):
            time, is_result = self.get_cause_time(message), message.priority <= Priority.RESULT
            if (prior := self.deliveries.get(message.reference)) and prior.status not in UNCONFIRMED:
                self._sent += [message] if prior.status in _FINAL_STATUSES else []
            elif time >= recent_since and _is_sent_if_in_doubt(message):
                self._sent += [message] if self._site.forum.was_pm_sent(message.reference) else []
            elif time <= self.last_activity and not is_result:
                self._sent.append(message)
            elif is_found := self._site.forum.was_pm_sent(message.reference):
                self._sent.append(message)
                self.last_activity = max(self.last_activity, time)
            elif is_found is None or (time <= self.last_activity and not has_every_reference):
                self._sent.append(message)
                self.unconfirmed_names |= {message.to_name} if is_result and message.role == "player" else set()

    def mark_sent_messages(self) -> None:
        for message in self._sent:
            message.attempted = self.get_cause_time(message)
            outbox.mark_sent(message)
        self._sent.clear()

    def get_cause_time(self, message: OutboxRow) -> datetime:
        (seconds,) = execute_sql(_CAUSE_TIME, message.game, message.cause, self._site.name).fetchone()
        time: datetime = PostRow.time.python_value(seconds) or self._record.backup_time or self._game.created
        return time

    def _has_every_reference(self) -> bool:
        """If the sent folder still has the last PM that the backup knows of, it has every later one.

        That proves nothing after a repair or for format 1, where the first copy of a PM had another reference.
        """
        condition = "game = ? AND action = 'pm' AND status = 'sent' ORDER BY attempted DESC, id DESC"
        latest = OutboxRow.find_where(condition, self._game.id)
        is_repaired = self._record.last_inbox_id is not None
        return bool(latest and latest.cause and not is_repaired and self._site.forum.was_pm_sent(latest.reference))
