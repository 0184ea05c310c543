"""Converts the timestamps on a page to UTC."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

from modbot.forums.scraper import dates
from modbot.forums.scraper.layout import TimeLayout
from modbot.forums.scraper.page import HtmlPage, extract_first
from modbot.forums.scraper.selection import select_first

_OFFSET = re.compile(r"([+-])\s*(\d{1,2})(?::(\d\d)|(\.\d+))?")
_QUARTER_HOUR = timedelta(minutes=15)
_DAY = timedelta(days=1)
_MAX_CLOCK_SKEW = timedelta(minutes=10)  # a post's time can be in the future if the forum's clock was just set back


class PageTimeParser:
    """Most forums show the account's local time with no zone, but reveal the offset elsewhere on the page."""

    def __init__(self, page: HtmlPage, time_layout: TimeLayout, zone: tzinfo, post_times: Sequence[str] = ()) -> None:
        """`post_times` are the texts of all the page's timestamps, from which the day-month order is inferred."""
        self._page, self._times, self._configured_zone, self._post_times = page, time_layout, zone, post_times
        self.is_zone_assumed = False  # True once a time is parsed in the configured zone with no evidence on the page

    def parse_time(self, text: str, upper_bound: datetime | None = None) -> datetime | None:
        """In the hour that daylight saving repeats, return the later time unless it is after `upper_bound` or now."""
        if (exact := dates.parse_absolute_time(text)) or not text:
            return exact
        if not (
            local := dates.parse_local_time(
                text, self._times.formats, self._page.language, self._day_first, self._local_now
            )
        ):
            return None
        self.is_zone_assumed = self.offset is None and not self.named_zone
        earlier_time, later_time = (local.replace(tzinfo=self._zone, fold=fold).astimezone(UTC) for fold in (0, 1))
        upper_bound = upper_bound or (self._now and self._now + _MAX_CLOCK_SKEW)
        return later_time if upper_bound and later_time <= upper_bound else earlier_time

    def find_earlier_time(self, text: str, time: datetime | None) -> datetime | None:
        """If `time` is the later of two interpretations of `text`, in the repeated hour, return the earlier one."""
        if not time or dates.parse_absolute_time(text):
            return None
        local = time.astimezone(self._zone)
        return local.replace(fold=0).astimezone(UTC) if local.fold else None

    @cached_property
    def offset(self) -> timedelta | None:
        """The account's offset from UTC now, or None if the page does not show it."""
        offset = None
        if label := extract_first(self._page.root, self._times.offset):
            match = _OFFSET.search(label)
            sign, hours, minutes, fraction = match.groups("0") if match else "+000"
            offset = int(sign + "1") * timedelta(hours=int(hours) + float(fraction), minutes=int(minutes))
            offset += timedelta(hours=select_first(self._page.root, self._times.daylight) is not None)
        elif self._now and (clock := self._parse_page_clock(self._day_first)):
            offset = round((clock - self._now.replace(tzinfo=None)) / _QUARTER_HOUR) * _QUARTER_HOUR
        return offset if offset is not None and abs(offset) < _DAY else None

    @cached_property
    def named_zone(self) -> ZoneInfo | None:
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(extract_first(self._page.root, self._times.zone))
        return None

    @cached_property
    def matches_configured_zone(self) -> bool:
        return self.offset in (None, (self._now or datetime.now(UTC)).astimezone(self._configured_zone).utcoffset())

    @cached_property
    def _zone(self) -> tzinfo:
        """The page overrides the configured zone, which only adds the daylight-saving rules for older times."""
        if self.named_zone or self.offset is None or (self.matches_configured_zone and not self._times.fixed_offset):
            return self.named_zone or self._configured_zone
        return timezone(self.offset)

    @cached_property
    def _now(self) -> datetime | None:
        return dates.parse_absolute_time(extract_first(self._page.root, self._times.now)) or self._page.date

    @cached_property
    def _local_now(self) -> datetime | None:
        """The current time in the account's zone."""
        return self._parse_page_clock(self._day_first) or (
            self._now and self._now.astimezone(self._zone).replace(tzinfo=None)
        )

    @cached_property
    def _day_first(self) -> bool:
        if self._times.day_first is not None:
            return self._times.day_first
        if now := self._now and self._now.replace(tzinfo=None):
            matching_orders = [
                order for order in (False, True) if (clock := self._parse_page_clock(order)) and abs(clock - now) < _DAY
            ]
            if len(matching_orders) == 1:
                return matching_orders[0]
        texts = [*self._post_times, extract_first(self._page.root, self._times.local_now)]
        return dates.is_day_first(texts, self._now and self._now.date(), self._page.language)

    def _parse_page_clock(self, day_first: bool) -> datetime | None:
        text = extract_first(self._page.root, self._times.local_now)
        return dates.parse_local_time(text, self._times.formats, self._page.language, day_first, None)
