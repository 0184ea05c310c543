"""Records failed reads, and infers from them when players may have been unable to act.

A gap with no failed request is the worker's own downtime, and is not recorded.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, cast

from modbot.decider.inputs import OutageMedium, OutageReported
from modbot.decider.outages import MIN_SIGNIFICANT_OUTAGE
from modbot.store.outages import OutageRow, list_activity_times, list_unhandled_outages
from modbot.store.tables import GameRow
from modbot.worker.site_context import SiteContext

EVIDENCE_MARGIN = timedelta(seconds=5)  # allows for error in the estimated time of a failure
SKIPPED_FAILURE_MARGIN = timedelta(minutes=2)


class ReachabilityTracker:
    """Keeps the open outages of a site up to date during one poll."""

    def __init__(self, site: SiteContext) -> None:
        self._site = site
        self._open = {(row.game, row.medium): row for row in list_unhandled_outages(site.name) if row.end is None}
        self._recorded: set[tuple[int, str]] = set()

    def get_failure_count(self, game: GameRow, medium: OutageMedium) -> int:
        """Return the number of consecutive polls in which `medium` has failed."""
        return int(row.failure_count) if (row := self._open.get((game.id, medium))) else 0

    def record_failure(self, game: GameRow, medium: OutageMedium) -> None:
        key, now = (game.id, medium), self._site.timeline.get_failure_time()
        if key in self._recorded:
            return
        self._recorded.add(key)
        if row := self._open.get(key):
            row.last_failure, row.failure_count = max(now, row.last_failure), row.failure_count + 1
        else:
            # If the bot was polling, the outage may have begun just after the last good poll. So may a lock.
            last_poll = min(game.through or now, now)
            was_polling = now - last_poll <= _get_max_poll_gap(self._site)
            start = last_poll if was_polling or medium == "lock" else now
            row = self._open[key] = OutageRow(
                game=game.id, medium=medium, start=start, first_failure=now, last_failure=now
            )
        row.save()

    def record_success(self, medium: OutageMedium, game: GameRow | None = None) -> None:
        """End the outage of `medium` for `game`, or for every game."""
        for key in [key for key in self._open if key[1] == medium and (game is None or key[0] == game.id)]:
            row, end = self._open.pop(key), self._site.get_time()
            if self._site.timeline.has_skipped:  # the failures were timed by this machine's clock, which did not skip
                row.last_failure = max(row.last_failure, end - SKIPPED_FAILURE_MARGIN)
            row.start, row.first_failure, row.last_failure = (
                min(time, end) for time in (row.start, row.first_failure, row.last_failure)
            )
            row.end = end
            row.save()

    def record_lost_messages(self, start: datetime, end: datetime) -> None:
        """The forum no longer lists some of the PMs sent from `start` to `end`."""
        for game in GameRow.select_where("site = ? AND active", self._site.name):
            OutageRow.create(
                game=game.id, medium="pms", start=start, first_failure=start, last_failure=end, end=end, failure_count=0
            )

    def list_outages(self) -> dict[int, list[OutageRow]]:
        """Return the unhandled outages, open or ended, by game."""
        outages: dict[int, list[OutageRow]] = {}
        for row in list_unhandled_outages(self._site.name):
            outages.setdefault(row.game, []).append(row)
        return outages


def build_outage_report(
    site: SiteContext, outage: OutageRow, others: Sequence[OutageRow], now: datetime
) -> OutageReported:
    """Narrow `outage` by the posts and PMs dated in it, which must all be stored.

    One that is dated between two failed requests shows that only the bot's requests failed, so the report is empty.
    A failing forum is often unreliable first, or afterwards, so activity at only one edge of a long outage narrows it.
    """
    start, end = outage.start, outage.end or now
    first, last = outage.first_failure, outage.last_failure
    is_long = last - first >= MIN_SIGNIFICANT_OUTAGE and outage.medium != "lock"
    margin = min(_get_max_poll_gap(site), (last - first) / 4) if is_long else EVIDENCE_MARGIN
    capabilities = site.forum.capabilities
    positions: set[Literal["first", "middle", "last"]] = set()  # of the activity between two failed requests
    for medium in _list_evidence_media(outage, others):
        precision = capabilities.pm_precision if medium == "pms" else capabilities.precision
        for time in list_activity_times(outage.game, site.name, medium, outage.start, outage.end or now):
            is_early, is_late = time <= first + margin, time + precision > last - margin
            if is_early:
                start = max(start, time)
            elif outage.medium == "lock":  # moderators can post in a locked thread
                continue
            elif is_late:
                end = min(end, time + precision)
            if first + EVIDENCE_MARGIN < time <= last - precision - EVIDENCE_MARGIN and outage.medium != "lock":
                positions.add("first" if is_early else "last" if is_late else "middle")
    if "middle" in positions or len(positions) > 1:
        start = end
    cause = f"outage:{outage.medium}:{outage.start}"
    return OutageReported(min(end, now), cause, outage.id, cast(OutageMedium, outage.medium), min(start, end), end)


def _get_max_poll_gap(site: SiteContext) -> timedelta:
    """Return the longest interval between two polls of a running worker."""
    return 2 * site.site.poll + timedelta(minutes=1)


def _list_evidence_media(outage: OutageRow, others: Sequence[OutageRow]) -> list[str]:
    """If the thread and the inbox failed in the same polls, activity in either shows that the site was up."""
    if outage.medium in ("clock", "repeated_hour") or not outage.failure_count:
        return []
    if outage.medium == "lock":
        return ["thread"]
    concurrent_outages = (
        other for other in others if other.medium in ("thread", "pms") and other.medium != outage.medium
    )
    is_site_wide = any(abs(concurrent.failure_count - outage.failure_count) <= 1 for concurrent in concurrent_outages)
    return ["thread", "pms"] if is_site_wide else [outage.medium]
