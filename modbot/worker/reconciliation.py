"""Searches the forum for each message whose request got no response, and decides when to send it again."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from modbot.decider.messages import UNCONFIRMED, DeliveryStatus
from modbot.store import outbox
from modbot.store.posts import find_reference
from modbot.store.rooms import has_room_reference
from modbot.store.tables import OutboxRow
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.site_context import SiteContext

SEARCH_DURATION = timedelta(minutes=30)  # a forum may accept a message long after its request timed out
REPORT_DELAY = timedelta(minutes=5)  # the hosts are notified after a search has run this long, and may end it
MAX_UNCONFIRMED_ATTEMPTS = 4  # after this many, the forum may be hiding the message from the bot


def reconcile_outbox(
    site: SiteContext,
    problems: ProblemReporter,
    thread_times: Mapping[int, datetime | None],
    inbox_time: datetime | None,
) -> None:
    """`thread_times` and `inbox_time` are the times up to which this poll stored each game's thread and the inbox."""
    condition = (
        f"site = ? AND done = 0 AND status IN ('sending', 'uncertain', 'asked') AND {outbox.RECOVERED} ORDER BY id"
    )
    for message in site.iter_until_shutdown(OutboxRow.select_where(condition, site.name)):
        through = inbox_time if message.action == "pm" else thread_times.get(message.game or 0)
        if through and not (message.status == DeliveryStatus.ASKED and message.action == "pm"):
            _reconcile_message(site, problems, message, through, is_polled=message.game in (None, *thread_times))


def _reconcile_message(
    site: SiteContext, problems: ProblemReporter, message: OutboxRow, through: datetime, *, is_polled: bool
) -> None:
    """A message is queued again only in a poll of its game, which withdraws it first if it has become false."""
    if not message.text:  # a lock or an unlock is idempotent
        outbox.mark_lost(message)
    elif is_found := _search_forum(site, message):
        outbox.mark_sent(message)
        problems.clear_message(message)
    elif message.status not in UNCONFIRMED:
        return
    elif is_found is None:
        outbox.mark_needs_host(message)
        problems.report_message(message)
    elif not message.attempted:
        outbox.mark_lost(message)
    elif message.not_before is None or through < message.attempted + SEARCH_DURATION:
        outbox.mark_not_found(message, message.attempted + SEARCH_DURATION)
        if through >= message.attempted + REPORT_DELAY and not message.is_obsolete:
            problems.report_message(message)
    elif message.unconfirmed_attempts >= MAX_UNCONFIRMED_ATTEMPTS:
        problems.clear_message(message)
        outbox.mark_needs_host(message)
        problems.report_message(message)
    elif is_polled:
        outbox.mark_lost(message)
        problems.clear_message(message)


def _search_forum(site: SiteContext, message: OutboxRow) -> bool | None:
    """Return whether `message` is on the forum, or None if that cannot be determined."""
    if message.action == "pm":
        return site.forum.was_pm_sent(message.reference)
    if message.channel:
        return has_room_reference(message.game or 0, site.bot.id, message.reference)
    return find_reference(message.game or 0, site.bot.id, message.reference) is not None
