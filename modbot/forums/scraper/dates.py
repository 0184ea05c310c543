"""Parses a date and time as a forum displays it, in any language."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise, product

lazy from dateparser.data.languages_info import language_order
lazy from dateparser.date import DateDataParser

MAX_LENGTH = 80
_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?![\d:])")
_UNIX_TIME = re.compile(r"[0-9]{10}(?:[0-9]{3})?")
_CLOCK = re.compile(r"\d[:h]\d\d")
# Words such as "yesterday" are parsed relative to this sentinel, then shifted to the page's clock.
_RELATIVE_BASE = datetime.fromisoformat("1800-06-15T12:00")


@lru_cache(maxsize=64)
def parse_absolute_time(text: str) -> datetime | None:
    """Parse ISO 8601 with an offset, or Unix time in seconds or milliseconds, to UTC."""
    if _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(text[:10]), UTC)
    with suppress(ValueError, OverflowError):
        timestamp = datetime.fromisoformat(text)
        return timestamp.astimezone(UTC) if timestamp.tzinfo and _is_plausible(timestamp) else None
    return None


def parse_local_time(
    text: str, formats: Sequence[str], language: str, day_first: bool, now: datetime | None
) -> datetime | None:
    """Return a naive time, or None unless `text` gives the minute. `now` is the current time in the same zone."""
    if not 0 < len(text) <= MAX_LENGTH:
        return None
    parsed = _parse_text(text, tuple(formats), language, day_first)
    if parsed is None or (_is_plausible(parsed) and _CLOCK.search(text)):
        return parsed
    if now is None or abs(parsed - _RELATIVE_BASE) > timedelta(days=8):
        return None
    if _CLOCK.search(text):
        return datetime.combine(now.date() + (parsed.date() - _RELATIVE_BASE.date()), parsed.time())
    return (
        (now + (parsed - _RELATIVE_BASE)).replace(second=0)
        if timedelta() < _RELATIVE_BASE - parsed < timedelta(hours=1)
        else None
    )


def is_day_first(texts: Sequence[str], today: date | None, language: str) -> bool:
    """Return whether 01-02-2027 is in February, given all of a page's dates, oldest first.

    Chooses the order with fewer invalid, unsorted or future dates. A tie goes to the convention of `language`.
    """
    numeric = [match for text in texts if (match := _NUMERIC.search(text))]

    def count_errors(day_first: bool) -> tuple[int, int]:
        days = [_parse_numeric_date(match, day_first) for match in numeric]
        valid_days = [day for day in days if day]
        sequence = [*valid_days, today + timedelta(days=1)] if today else valid_days
        return len(days) - len(valid_days), sum(earlier > later for earlier, later in pairwise(sequence))

    conventional = language != "en" or any(match[2] == "." for match in numeric)
    return min(conventional, not conventional, key=count_errors)


def _parse_numeric_date(match: re.Match[str], day_first: bool) -> date | None:
    month, day, year = int(match[3 if day_first else 1]), int(match[1 if day_first else 3]), int(match[4])
    with suppress(ValueError):
        return date(year + 2000 * (year < 100), month, day)
    return None


@lru_cache(maxsize=4096)
def _parse_text(text: str, formats: tuple[str, ...], language: str, day_first: bool) -> datetime | None:
    if match := _NUMERIC.search(text):
        if not (day := _parse_numeric_date(match, day_first)):
            return None
        text = text.replace(match[0], day.isoformat())
    for time_format in formats:
        with suppress(ValueError, re.error):
            return datetime.strptime(text, time_format).replace(tzinfo=None)  # noqa: DTZ007 (the page shows no zone)
    # A first word may be a label or an unknown weekday, and many translations leave the months in English.
    for candidate, candidate_language in product((text, re.sub(r"^\D\S* ", "", text)), dict.fromkeys((language, "en"))):
        with suppress(ValueError, OverflowError):
            if timestamp := _get_parser(candidate_language).get_date_data(candidate).date_obj:
                return timestamp.replace(tzinfo=None)
    return None


@lru_cache(maxsize=32)
def _get_parser(language: str) -> DateDataParser:
    """dateparser is slow to import and to run, so a profile's own formats are tried first."""
    return DateDataParser(
        languages=[language if language in language_order else "en"],
        settings={
            "RELATIVE_BASE": _RELATIVE_BASE,
            "TIMEZONE": "UTC",
            "DATE_ORDER": "MDY",
            "STRICT_PARSING": True,
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )


def _is_plausible(timestamp: datetime) -> bool:
    return 1900 <= timestamp.year < 3000
