"""Parses times and durations as people type them: "tomorrow 8pm EST", "friday 20:00", "2 days"."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser, tz

from modbot.datafiles import parse_duration
from modbot.errors import ModbotError
from modbot.timezones import ZONES_BY_ABBREVIATION

MAX_LENGTH = 100
EXAMPLE = 'Write it as "friday 8pm", "12 March 20:00 UTC" or "in 2 days".'

_ZONE = re.compile(
    rf"\b(?:utc|gmt) ?(?P<sign>[+-]) ?(?P<hours>1[0-4]|0?\d):?(?P<minutes>[0-5]\d)?\b"
    rf"|\b(?P<name>[a-z]+(?:/[a-z_]+)+)|\b(?P<letters>{'|'.join(ZONES_BY_ABBREVIATION)})\b(?: time)?"
)
_NUMBERS = {"a": 1, "an": 1, "twelve": 12} | {
    word: number for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven"], 1)
}
_DAYS_AHEAD = {"day after tomorrow": 2, "today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1}
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b")
_TIME_OF_DAY = re.compile(r"\d ?[ap]\.?m\b|\d:\d\d|noon|midnight")
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def parse_time_span(text: str) -> timedelta:
    plain = re.sub(r"^(?:in|by|for) |\band\b| from now$| more\b", " ", text.lower().strip(" .!"))
    plain = re.sub(r"\bhalf (?:an? )?", "0.5 ", plain[:MAX_LENGTH])
    plain = re.sub(r"\b[a-z]+(?= )", lambda word: str(_NUMBERS.get(word[0], word[0])), plain)
    try:
        return parse_duration(plain)
    except ValueError:
        raise ModbotError(f'"{text[:MAX_LENGTH]}" is not a length of time. Write it as "12h" or "2 days".') from None


def parse_time(text: str, now: datetime, zone: str, *, whole_day: bool = False) -> datetime:
    """Return the UTC time after `now` that `text` gives. With `whole_day`, a date alone means its last minute."""
    if len(text) > MAX_LENGTH:
        raise ModbotError(f"That is too long to be a time: the limit is {MAX_LENGTH} characters. {EXAMPLE}")
    try:
        timestamp = now + parse_time_span(text)
    except ModbotError:
        timestamp = _parse_posted_time(text, now, zone, whole_day)
    if timestamp <= now:
        raise ModbotError(f'"{text}" has already passed. {EXAMPLE}')
    return timestamp.astimezone(UTC)


def _parse_posted_time(text: str, now: datetime, zone: str, whole_day: bool) -> datetime:
    """Parse a time that may be restated in other zones, as in "3am GMT (9pm CST)". The statements must agree."""
    parts = [
        part.strip(" ,") for part in re.split(r"[()|]| / |(?<=[a-zA-Z]{2})/(?=\d)|\bor\b", text.replace("@", " at "))
    ]
    time_parts = [part for part in parts if _TIME_OF_DAY.search(_ZONE.sub("", part.lower()))]
    offsets = [part for part in parts if (match := _ZONE.fullmatch(part.lower())) and match["sign"]]
    if len(time_parts) == 1 and offsets:  # "20:00 EST (UTC-05:00)": the offset takes precedence over the abbreviation
        return _parse_calendar_time(f"{_ZONE.sub('', time_parts[0].lower())} {offsets[0]}", now, zone, whole_day)
    if len(time_parts) < 2 or len(time_parts) < len(list(filter(None, parts))):
        return _parse_calendar_time(text.replace("@", " at "), now, zone, whole_day)
    # The latest timestamp is the one that has a date. Each other part resolves to the time nearest to it.
    anchor = max(_parse_calendar_time(part, now, zone, whole_day) for part in time_parts)
    timestamps = [_parse_calendar_time(part, anchor - timedelta(hours=12), zone, whole_day) for part in time_parts]
    # "CST" in summer may mean the clock in Chicago or UTC-6. A part in a zone without daylight saving decides which.
    result = min(timestamps, key=lambda timestamp: bool(timestamp.dst()))
    for timestamp in timestamps:
        if (result.astimezone(UTC) - timestamp.astimezone(UTC)) not in (timedelta(0), timestamp.dst()):
            raise ModbotError(f'"{text}" gives times that differ. Give only one.')
    return result


def _parse_calendar_time(text: str, now: datetime, default_zone: str, whole_day: bool) -> datetime:
    zone, rest = _split_zone(text.lower().strip(" .!"), default_zone)
    today = now.astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0)
    if re.search(r"\bnext\b", rest):
        raise ModbotError(f'"{text}" could mean this week or the one after. Give the date.')
    days_ahead = next((days for word, days in _DAYS_AHEAD.items() if word in rest), None)
    weekday = _WEEKDAY.search(rest)
    is_evening = "tonight" in rest
    rest = re.sub(rf"{_WEEKDAY.pattern}|\b(?:{'|'.join(_DAYS_AHEAD)}|this|the)\b", " ", rest)
    rest = re.sub(r"\b([ap])\.m\b\.?", r"\1m", rest)
    rest = rest.replace("noon", "12:00").replace("midnight", "23:59")
    rest = re.sub(r"\b(\d\d?)\.(\d\d ?[ap]m)", r"\1:\2", rest).strip(" ,")
    if weekday or days_ahead is not None:  # with the day given, "20.00" and "2000" can only be times
        rest = re.sub(r"^(?:at )?(\d\d?)\.?([0-5]\d)$", r"\1:\2", rest)

    timestamp, has_date, has_time = _parse_date_and_time(rest, text, today) if rest else (today, False, False)
    if not has_time and not whole_day:
        raise ModbotError(f'"{text}" has no time of day. Add one, such as "8pm" or "20:00".')
    if not has_time:
        timestamp = timestamp.replace(hour=23, minute=59)
    if is_evening and timestamp.hour < 12:
        raise ModbotError(f'"{text}" could be morning or evening. Use the 24-hour clock, or give the date.')

    days_to_weekday = (_WEEKDAYS.index(weekday[1]) - timestamp.weekday()) % 7 if weekday else 0
    if not has_date:
        timestamp += timedelta(days=days_to_weekday if days_ahead is None else days_ahead)
        if timestamp <= now and days_ahead is None:
            timestamp += timedelta(days=7 if weekday else 1)
    if weekday and _WEEKDAYS[timestamp.weekday()] != weekday[1]:
        raise ModbotError(f'"{text}" names two days: {timestamp:%d %B} is a {timestamp:%A}. Give only one.')
    if not tz.datetime_exists(timestamp) or tz.datetime_ambiguous(timestamp):
        raise ModbotError(f'"{text}" falls in the hour when the clocks change. Give it in UTC.')
    return timestamp


def _parse_date_and_time(rest: str, text: str, today: datetime) -> tuple[datetime, bool, bool]:
    """Return the timestamp in `rest`, whether it has a date, and whether it has a time of day.

    dateutil fills omitted fields from its default, so a field that changes with the default was omitted.
    """
    candidates: dict[datetime, bool] = {}
    year_first = re.search(r"\b\d{4}[-/.]\d", rest)
    for dayfirst in [False] if year_first else [False, True]:
        with suppress(ValueError, OverflowError):
            candidates[parser.parse(rest, default=today, dayfirst=dayfirst)] = dayfirst
    if not candidates:
        raise ModbotError(f'"{text}" is not a time that I can read. {EXAMPLE}')
    if len(candidates) > 1:
        dates = " or ".join(f"{candidate:%d %B}" for candidate in candidates)
        raise ModbotError(f'"{text}" could be {dates}. Write the month as a word.')
    ((timestamp, dayfirst),) = candidates.items()

    def parse(default: datetime) -> datetime:
        try:
            return parser.parse(rest, default=default, dayfirst=dayfirst)
        except ValueError:  # 29 February, in another year
            return timestamp

    with_other_default = parse(today.replace(year=today.year + 4, month=1 if today.month > 1 else 3, day=1, hour=1))
    has_date = parse(today + timedelta(days=1)).day == timestamp.day
    if has_date and with_other_default.month != timestamp.month and not re.search(r"\d(?:st|nd|rd|th)\b", rest):
        raise ModbotError(f'"{text}" has a number that could be a day or an hour. {EXAMPLE}')
    if with_other_default.year != timestamp.year and today - timestamp > timedelta(
        days=180
    ):  # "2 January", said in December
        timestamp = parse(today.replace(year=today.year + 1, day=1))
    if timestamp - today > timedelta(days=366):
        raise ModbotError(f'"{text}" is more than a year away. {EXAMPLE}')
    return timestamp, has_date, with_other_default.hour == timestamp.hour


def _split_zone(text: str, default_zone: str) -> tuple[tzinfo, str]:
    """Return the zone in `text`, and the remaining text. dateutil lacks abbreviations, and inverts "UTC+2"."""
    match = _ZONE.search(text)
    if not match:
        return ZoneInfo(default_zone), text
    rest = f"{text[: match.start()]} {text[match.end() :]}".replace("( )", "")
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return timezone(offset if match["sign"] == "+" else -offset), rest
    if match["letters"]:
        return ZoneInfo(ZONES_BY_ABBREVIATION[match["letters"]]), rest
    name = next((name for name in available_timezones() if name.lower() == match["name"]), None)
    if name is None:
        raise ModbotError(f'"{match["name"]}" is not a time zone. Name one such as "Europe/London" or "UTC+2".')
    return ZoneInfo(name), rest
