from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.errors import ModbotError
from modbot.parsing.times import parse_time, parse_time_span

WEDNESDAY = datetime(2027, 3, 3, 15, 0, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("tomorrow 8pm EST", "03-05 01:00"),
        ("Tomorrow at 8 PM (Eastern time)", "03-05 01:00"),
        ("friday 20:00", "03-05 19:00"),
        ("Fri, 8.30pm", "03-05 19:30"),
        ("wednesday 9am", "03-10 08:00"),
        ("9am", "03-04 08:00"),
        ("tonight 11pm", "03-03 22:00"),
        ("friday noon UTC", "03-05 12:00"),
        ("friday midnight gmt", "03-05 23:59"),
        ("2 days", "03-05 15:00"),
        ("in a day and 3 hours", "03-04 18:00"),
        ("friday 20:00 UTC+2", "03-05 18:00"),
        ("friday 20:00 GMT-5:30", "03-06 01:30"),
        ("friday 20:00 asia/tokyo", "03-05 11:00"),
        ("2027-04-05 20:00", "04-05 18:00"),
        ("2027-04-05T20:00", "04-05 18:00"),
        ("2027-04-05T20:00:00+00:00", "04-05 20:00"),
        ("2027-04-05T20:00Z", "04-05 20:00"),
        ("25/03 20:00", "03-25 19:00"),
        ("3/25/2027 8pm", "03-25 19:00"),
        ("Friday the 5th of March, 8pm.", "03-05 19:00"),
        ("Friday @ 10pm EST", "03-06 03:00"),
        ("Friday, March 5th @10 p.m. EST", "03-06 03:00"),
        ("3am GMT (9pm CST)", "03-04 03:00"),
        ("Sat 3am GMT / Fri 9pm CST", "03-06 03:00"),
        ("3am GMT (Friday 9pm CST)", "03-06 03:00"),
        ("4 July 9pm CST (3am GMT)", "07-05 03:00"),
        ("4 July 9pm CST (2am GMT)", "07-05 02:00"),
        ("Fri 5 Mar 20:00 EST (UTC-05:00)", "03-06 01:00"),
        ("4 July 8pm EST", "07-05 00:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, utc):
    assert f"{parse_time(typed, WEDNESDAY, 'Europe/Berlin'):%m-%d %H:%M}" == utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("04/05 20:00", "could be 05 April or 04 May"),
        ("friday", "no time of day"),
        ("tomorrow 8", "a day or an hour"),
        ("tonight 9:00", "morning or evening"),
        ("next friday 8pm", "this week or the one after"),
        ("friday 6 March 8pm", "06 March is a Saturday"),
        ("1 March 8pm", "already passed"),
        ("today 9am", "already passed"),
        ("28 March 02:30", "clocks change"),
        ("friday 8pm IST", "not a time that I can read"),
        ("friday 8pm Mars/Olympus", "not a time zone"),
        ("5 March 2207 8pm", "more than a year"),
        ("3am GMT (6pm CST)", "times that differ"),
        ("soon", "not a time that I can read"),
    ],
)
def test_an_ambiguous_time_is_rejected_with_its_cause(typed, cause):
    with pytest.raises(ModbotError, match=cause):
        parse_time(typed, WEDNESDAY, "Europe/Berlin")


def test_a_january_date_typed_in_december_is_next_year():
    assert parse_time("2 Jan 10:00", WEDNESDAY.replace(month=12), "UTC") == datetime(2028, 1, 2, 10, tzinfo=UTC)


def test_an_absence_until_a_day_lasts_through_it():
    assert parse_time("friday", WEDNESDAY, "UTC", whole_day=True) == datetime(2027, 3, 5, 23, 59, tzinfo=UTC)


def test_a_length_needs_a_unit():
    assert parse_time_span("by 1 day and 12 hours") == timedelta(hours=36)
    with pytest.raises(ModbotError, match="not a length of time"):
        parse_time_span("24")


WORDS = "fri 8pm 29 feb 0 99:99 1/2 UTC+14 +99 in days tonight 9999 - nan 1e9 20:00+99 0001-01-01"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=5))
def test_any_words_give_a_future_time_or_a_clear_error(words):
    try:
        assert parse_time(" ".join(words), WEDNESDAY, "Europe/London") > WEDNESDAY
    except ModbotError as error:
        assert str(error).endswith(".")
