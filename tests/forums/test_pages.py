"""Reading pages in other themes, languages and date formats."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from modbot.errors import ModbotError
from modbot.forums.guest import read_page
from modbot.forums.scraper.document import parse_html
from modbot.forums.scraper.layout import ScraperProfile
from modbot.forums.scraper.page import HtmlPage
from modbot.forums.scraper.posts import parse_thread_page

PAGE_TEMPLATES = {
    "phpbb": '<body id="phpbb">{posts}<div id="page-footer">{footer}</div>',
    "mybb": '<body><div id="posts">{posts}</div><span id="current_time">Current time: {footer}</span>',
    "smf": '<body><div class="user">{footer}</div><div id="forumposts">{posts}</div>',
    "vbulletin": '<body><ol>{posts}</ol><div id="footer_time">{footer}</div>',
}
POSTS = {
    "phpbb": """<div class="post" id="p{id}"><div class="postbody"><p class="author">by <strong>
        <a href="memberlist.php?mode=viewprofile&amp;u=7">Zoë</a></strong> » {time}</p>
        <div class="content">Hi</div></div></div>""",
    "mybb": """<div class="post" id="post_{id}"><span class="largetext"><a href="user-7.html">Zoë</a></span>
        <span class="post_date">{time}</span><div class="post_body">Hi</div></div>""",
    "smf": """<div class="windowbg"><div class="poster"><h4><a href="?action=profile;u=7">Zoë</a></h4></div>
        <div class="postinfo"><a class="smalltext">{time}</a></div>
        <div class="post"><div class="inner" id="msg_{id}">Hi</div></div></div>""",
    "vbulletin": """<li class="postcontainer" id="post_{id}">
        <span class="postdate"><span class="date">{time}</span></span>
        <a class="username" href="members/7-Zoe">Zoë</a><blockquote class="postcontent">Hi</blockquote></li>""",
}
NOW = datetime(2027, 2, 3, 12, tzinfo=UTC)
PARIS = '<ul id="nav-footer"><span title="Europe/Paris">UTC+01:00</span></ul>'
SMF_CLOCK = '<time datetime="2027-02-03T02:00:00Z">Feb 02, 2027, 09:00 PM</time>'


def build_page(engine, *times, footer="", language="en"):
    posts = "".join(POSTS[engine].format(id=number, time=time) for number, time in enumerate(times, 1))
    return f'<html lang="{language}">{PAGE_TEMPLATES[engine].format(posts=posts, footer=footer)}</body></html>'


def parse_times(html, engine, now=NOW, zone=UTC):
    posts = parse_thread_page(HtmlPage(parse_html(html), date=now), ScraperProfile.load_profile(engine), zone).posts
    return [post.time and f"{post.time:%Y-%m-%d %H:%M}" for post in posts]


@pytest.fixture
def save_page(tmp_path):
    def save(html, encoding="utf-8"):
        (tmp_path / "page.html").write_bytes(html.encode(encoding))
        return tmp_path / "page.html"

    return save


@pytest.mark.parametrize(
    ("engine", "language", "time_text", "footer", "utc"),
    [
        ("phpbb", "en-gb", "Mon Jan 04, 2027 1:37 pm", "", "2027-01-04 13:37"),
        ("phpbb", "en", "Jan 4th, '27, 13:37", "", "2027-01-04 13:37"),
        ("phpbb", "en", "5 minutes ago", "", "2027-02-03 11:55"),
        ("phpbb", "en", "3 hours ago", "", None),
        ("phpbb", "en", "04 Jan 2027", "", None),
        ("phpbb", "fr", "Lun 5 Mar 2018 22:06", PARIS, "2018-03-05 21:06"),
        ("phpbb", "de", "Mo 6. Jul 2026, 15:04", PARIS, "2026-07-06 13:04"),
        ("phpbb", "ru", "Пн янв 04, 2027 3:04 pm", "", "2027-01-04 15:04"),
        ("phpbb", "xx", "04 Jan 2027, 13:37", "", "2027-01-04 13:37"),
        (
            "phpbb",
            "en",
            "04 Jul 2026 13:37",
            '<li class="rightside">UTC - 8 hours [<abbr>DST</abbr>]</li>',
            "2026-07-04 20:37",
        ),
        ("mybb", "en", "01-02-2027, 09:12 AM", "02-03-2027, 05:30 PM", "2027-01-02 03:42"),
        ("mybb", "en", "01-02-2027, 09:12 AM", "03-02-2027, 12:00 PM", "2027-02-01 09:12"),
        ("mybb", "en", '<span title="02-02-27">Yesterday</span>, 23:50', "02-03-27, 12:00", "2027-02-02 23:50"),
        ("mybb", "en", "Monday, 4th January, 2027, 03:04 pm", "", "2027-01-04 15:04"),
        ("smf", "en-US", "<strong>Today</strong> at 08:50 PM", SMF_CLOCK, "2027-02-03 01:50"),
        ("smf", "en-US", "<strong>Yesterday</strong> at 23:59:59", SMF_CLOCK, "2027-02-02 04:59"),
        ("smf", "en-US", "04-01-2027, 13:37:00", SMF_CLOCK, "2027-01-04 18:37"),
        ("vbulletin", "de", "Gestern,&nbsp;20:20", "Alle Zeitangaben in WEZ +2.", "2027-02-02 18:20"),
        ("vbulletin", "de", "04.01.2027 15:02", "Alle Zeitangaben in WEZ +2.", "2027-01-04 13:02"),
        ("vbulletin", "fr", "10/05/2006, 13h16", "Fuseau horaire GMT +1.", "2006-05-10 12:16"),
        ("vbulletin", "en", "06-05-2016, 03:03 PM", "All times are GMT +5.5.", "2016-06-05 09:33"),
    ],
)
def test_a_time_is_read_in_the_pages_language_and_zone(engine, language, time_text, footer, utc):
    assert parse_times(build_page(engine, time_text, footer=footer, language=language), engine) == [utc]


@pytest.mark.parametrize("second", ["25-04-2019, 10:00", "01-05-2019, 10:00"])
def test_other_dates_on_the_page_tell_the_day_from_the_month(second):
    assert parse_times(build_page("vbulletin", "03-04-2019, 10:00", second), "vbulletin")[0] == "2019-04-03 10:00"


def test_today_on_a_saved_page_with_no_clock_is_no_time_at_all():
    assert parse_times(build_page("vbulletin", "Today, 10:00 AM"), "vbulletin", now=None) == [None]


def test_the_hour_that_daylight_saving_repeats_keeps_posts_in_order():
    html = build_page("phpbb", "25 Oct 2026, 02:50", "25 Oct 2026, 02:10", footer=PARIS)
    assert parse_times(html, "phpbb") == ["2026-10-25 00:50", "2026-10-25 01:10"]


def test_a_clock_set_back_in_the_repeated_hour_keeps_posts_in_order():
    html = build_page("mybb", "11-01-2026, 01:56 AM", "11-01-2026, 01:03 AM")
    now, zone = datetime(2026, 11, 1, 5, 57, tzinfo=UTC), ZoneInfo("America/New_York")
    assert parse_times(html, "mybb", now, zone) == ["2026-11-01 05:56", "2026-11-01 06:03"]


def test_a_page_without_a_zone_uses_the_argument_and_sets_zone_assumed(save_page):
    parsed_page = read_page(save_page(build_page("mybb", "01-14-2027, 09:12 AM")), zone=ZoneInfo("America/New_York"))
    assert (parsed_page.zone_assumed, parsed_page.posts[0].time.hour) == (True, 14)


@pytest.mark.parametrize("engine", PAGE_TEMPLATES)
def test_the_engine_is_detected_from_its_posts_alone(save_page, engine):
    parsed_page = read_page(save_page(build_page(engine, "")))
    assert (parsed_page.parser, parsed_page.posts[0].author.id, parsed_page.posts[0].author.name) == (
        engine,
        "7",
        "Zoë",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_page_reads_the_same_however_it_was_saved(save_page, encoding):
    html = build_page("phpbb", "04 Jan 2027, 13:37").replace("<body", '<head><meta charset="ISO-8859-1"></head><body')
    [post] = read_page(save_page(html, encoding)).posts
    assert (post.author.name, post.time.hour) == ("Zoë", 13)


def test_an_advertisement_with_post_markup_is_omitted(save_page):
    advertisements = "".join(
        POSTS["vbulletin"].format(id=number, time="").replace("Zoë", "Advert") for number in ("", 1)
    )
    posts = read_page(save_page(build_page("vbulletin", "").replace("</ol>", f"{advertisements}</ol>"))).posts
    assert [post.author.name for post in posts] == ["Zoë"]


@pytest.mark.parametrize(("notice", "edited"), [("Last edited by <a>Zoë</a>", True), ("<br><br>Last bumped", False)])
def test_a_bump_is_not_an_edit(save_page, notice, edited):
    html = build_page("phpbb", "").replace("Hi</div>", f'Hi</div><div class="notice">{notice}</div>')
    assert read_page(save_page(html)).posts[0].edited is edited


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('class="content"', 'class="text"', "posts.body"),
        ('<p class="author">', "<p>", "posts.author"),
        ("Hi</div></div></div>", "Hi", "posts.body"),
        ('<div class="post" id="p1"><div class="postbody">', '<div><div id="post_content1">', "posts.select"),
    ],
)
def test_a_page_with_one_unreadable_post_is_an_error(save_page, old, new, key):
    with pytest.raises(ModbotError, match=f"set `{key}` in a profile"):
        read_page(save_page(build_page("phpbb", "", "").replace(old, new, 1)))


@pytest.mark.parametrize(
    "header",
    ["<script>frame.write('</body></html>')</script>", "<!-- </html> -->", "<div><html><body>Ad</body></html>"],
)
def test_a_closing_tag_in_the_header_does_not_hide_truncation(save_page, header):
    html = re.sub(r"<body[^>]*>", lambda match: match[0] + header, build_page("phpbb", "", ""), count=1)
    assert len(read_page(save_page(html + '<div class="tracker">')).posts) == 2
    with pytest.raises(ModbotError, match="truncated"):
        read_page(save_page(html[: html.index("Hi") + 2]))


def test_thousands_of_lines_create_no_elements_and_are_returned_unchanged(save_page):
    body = "line<br/>" * 5000 + "<b>Vote: Ada</b>"
    html = build_page("phpbb", "").replace("Hi", body)
    assert read_page(save_page(html)).posts[0].html == body
    assert len(list(parse_html(html).iter())) < 20


def test_a_page_over_the_element_limit_is_rejected(save_page):
    with pytest.raises(ModbotError, match="limit of 100,000 HTML elements"):
        read_page(save_page(build_page("phpbb", "").replace("Hi", "<i></i>" * 100_000)))
