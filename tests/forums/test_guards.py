"""The scraper's handling of hostile, faulty and rate-limited sites."""

import gzip
import re
import socket
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from flask import request

import modbot.forums.scraper
from modbot.config import SiteConfig
from modbot.forums.connect import connect_forum
from modbot.forums.download import MAX_PAGE_BYTES
from modbot.forums.forum import (
    ForumUnavailableError,
    InterventionRequiredError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.forums.profile import ForumLimits
from modbot.forums.session import MAX_WAIT, USER_AGENT, SiteSession
from tests.forums.contract.platforms import XenForo23
from tests.forums.proxy import FaultyPracticeSite, run_faulty_site

MAINTENANCE = "<html><body><h1>Back soon</h1></body></html>"


@pytest.fixture
def site(monkeypatch):
    with run_faulty_site(monkeypatch) as site:
        yield site


@pytest.fixture
def other():
    """A second forum on loopback, which must receive no request."""
    with FaultyPracticeSite().run_server() as site:
        yield site
    assert site.request_lines == []


@pytest.fixture
def forum(site):
    site.create_thread()
    forum = site.connect_bot()
    forum.get_own_account()
    return forum


@pytest.mark.parametrize("challenge", ['<div class="g-recaptcha"></div>', '<input autocomplete="one-time-code">'])
def test_a_captcha_or_a_code_in_the_login_form_stops_the_site_before_the_password_is_sent(site, challenge):
    site.replace_text("GET /login", "</form>", f"{challenge}</form>")
    forum = site.connect_bot()
    for _ in range(2):
        with pytest.raises(InterventionRequiredError, match="CAPTCHA or a second factor"):
            forum.get_own_account()
    assert (site.count_requests("GET /login"), site.count_requests("POST")) == (1, 0)


def test_a_captcha_that_comes_after_the_password_is_named_as_one(site):
    site.board.ensure_member(site.bot).password = "changed"
    site.replace_text("POST /login", "</form>", '<div class="h-captcha"></div></form>')
    with pytest.raises(InterventionRequiredError, match="CAPTCHA or a second factor"):
        site.connect_bot().get_own_account()


def test_a_second_factor_after_the_password_stops_the_site(site):
    with XenForo23().run_server() as xenforo:
        xenforo.engine.two_step = True
        with pytest.raises(InterventionRequiredError, match="second factor"):
            xenforo.connect_bot().get_own_account()
        assert xenforo.requests.count("POST") == 1


@pytest.mark.parametrize(
    ("body", "headers", "expected_text"),
    [
        ("Just a moment...", {"cf_mitigated": "challenge"}, "Cloudflare"),
        ('<html><body><form id="challenge-form"></form></body></html>', {}, "CAPTCHA"),
    ],
)
def test_a_challenge_in_front_of_the_forum_stops_the_site(site, forum, body, headers, expected_text):
    site.override_response("GET /thread", 403, body, **headers)
    with pytest.raises(InterventionRequiredError, match=expected_text):
        forum.read_thread("1", None)
    assert site.count_requests("GET /thread") == 1


def test_a_login_response_that_is_not_understood_is_not_tried_again(site):
    front_page = site.app.test_client().get("/").text
    site.override_response("POST /login", 200, front_page)
    forum = site.connect_bot()
    for _ in range(2):
        with pytest.raises(InterventionRequiredError, match="as a guest"):
            forum.get_own_account()
    assert site.count_requests("POST /login") == 1


def test_maintenance_during_a_login_is_not_classified_as_a_wrong_password(site):
    site.override_response("POST /login", 200, MAINTENANCE)
    forum = site.connect_bot()
    with pytest.raises(ForumUnavailableError, match="maintenance"):
        forum.get_own_account()
    assert forum.get_own_account().name == site.bot


@pytest.mark.parametrize("vector", ["action", "base", "userinfo"])
def test_the_password_is_not_sent_to_a_form_on_another_site(site, other, vector):
    target = other.url.replace("//", f"//{site.url[7:-1]}@") if vector == "userinfo" else other.url
    if vector == "base":
        site.replace_text("GET /login", "<head>", f'<head><base href="{target}">')
    else:
        site.alter_response("GET /login", lambda page: re.sub('action="[^"]*"', f'action="{target}login"', page))
    with pytest.raises(ForumUnavailableError, match="another site"):
        site.connect_bot().get_own_account()
    assert site.count_requests("POST") == 0


@pytest.mark.parametrize("line", ["GET /?", "GET /login", "POST /login"])
@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_to_another_site_is_not_followed(site, other, line, status):
    site.override_response(line, status, Location=f"{other.url}login")
    with pytest.raises(ForumUnavailableError):
        site.connect_bot().get_own_account()


def test_a_link_or_a_url_on_another_site_is_not_opened(site, other, forum):
    site.replace_text("GET /messages", "</body>", f'<p class="pager"><a rel="next" href="{other.url}">2</a></p></body>')
    with pytest.raises(ForumUnavailableError, match="another site"):
        forum.read_inbox(None)
    with pytest.raises(RequestRejectedError):
        forum.find_thread(f"{other.url}anything")


@pytest.mark.parametrize("is_compressed", [False, True])
def test_a_page_over_the_limit_is_rejected_even_if_it_comes_compressed(site, forum, is_compressed):
    page = b" " * (MAX_PAGE_BYTES + 1)
    site.override_response(
        "GET /thread",
        200,
        gzip.compress(page) if is_compressed else page,
        **{"Content_Encoding": "gzip"} if is_compressed else {},
    )
    with pytest.raises(ForumUnavailableError, match="over the limit of 8,000,000 bytes"):
        forum.read_thread("1", None)
    assert site.count_requests("GET /thread") == 1


def test_a_truncated_page_is_fetched_again_and_never_read(site, forum):
    post = site.add_post("1", "Ada", "the last word")
    site.alter_response("GET /thread", lambda page: page[: page.index("the last word")], times=4)
    with pytest.raises(ForumUnavailableError, match="only part"):
        forum.reread_posts("1", ["1", post])
    assert [item.html for item in forum.reread_posts("1", ["1", post]).posts] == ["Welcome", "the last word"]


def test_maintenance_is_never_an_empty_inbox_or_a_deleted_post(site, forum):
    site.override_response("GET", 200, MAINTENANCE, times=3)
    for read in (
        lambda: forum.read_inbox(None),
        lambda: forum.reread_posts("1", ["1"]),
        lambda: forum.read_thread("1", None),
    ):
        with pytest.raises(ForumUnavailableError, match="maintenance"):
            read()
    assert site.count_requests("POST") == 1


@pytest.mark.parametrize(
    ("retry_after", "wait"),
    [
        ("90", timedelta(seconds=90)),
        ("Mon, 04 Jan 2027 12:05:00 GMT", timedelta(minutes=5)),
        ("soon", timedelta(minutes=1)),
        ("99999999", MAX_WAIT),
    ],
)
def test_a_429_asks_for_the_pause_that_it_names(site, forum, retry_after, wait):
    site.override_response("GET /thread", 429, Retry_After=retry_after)
    with pytest.raises(RateLimitError) as rejection:
        forum.read_thread("1", None)
    assert (rejection.value.wait, site.count_requests("GET /thread")) == (wait, 1)


def test_a_429_on_a_write_blocks_the_next_one(site, forum):
    site.override_response("POST /thread", 429, Retry_After="90")
    with pytest.raises(RateLimitError):
        forum.post_reply("1", "Day 1")
    assert timedelta(seconds=60) < forum.get_write_delay("post") <= timedelta(seconds=90)


def test_a_failing_read_is_tried_again(site, forum):
    site.override_response("GET /thread", 502, times=2)
    assert forum.read_thread("1", None).posts


@pytest.mark.parametrize(("status", "body"), [(502, ""), (200, MAINTENANCE), (200, "")])
def test_a_write_with_no_confirmation_is_unconfirmed_and_is_not_repeated(site, forum, status, body):
    site.override_response("POST /thread", status, body)
    with pytest.raises(UnconfirmedWriteError):
        forum.post_reply("1", "Day 1")
    assert site.list_bot_posts("1") == ["Day 1"]


def test_a_transient_unlock_failure_is_not_a_rejection(site, forum):
    forum.set_locked("1", True)
    site.alter_response("POST /thread", lambda _: setattr(site.board.threads[1], "locked", True) or MAINTENANCE)
    with pytest.raises(UnconfirmedWriteError):
        forum.set_locked("1", False)


def test_a_site_that_cannot_be_reached_is_named_in_one_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        with pytest.raises(ForumUnavailableError, match=r"^127\.0\.0\.1:\d+ cannot be reached[^\n]*$"):
            connect_forum(SiteConfig(url=url, parser="phpbb", pace="0s")).read_thread("1", None)


@pytest.mark.parametrize("prefix", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n"])
def test_a_slow_response_times_out(prefix):
    stop = threading.Event()

    def serve_slowly():
        with suppress(OSError), server.accept()[0] as connection:
            connection.sendall(prefix)
            while not stop.wait(0.02):
                connection.sendall(b"x")

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve_slowly, daemon=True).start()
        config = SiteConfig(url=f"http://127.0.0.1:{server.getsockname()[1]}/", parser="phpbb", pace="0s")
        with pytest.raises(ForumUnavailableError, match="timed out"):
            SiteSession(config, ForumLimits(timeout="0.2s")).read_url_once("")
        stop.set()


def test_a_private_profile_blocks_neither_the_lookup_nor_the_pm(site):
    with XenForo23().run_server() as xenforo:
        xenforo.engine.private_profiles |= {"Ada", "Cato"}
        forum = xenforo.connect_bot()
        ada = forum.find_account("Ada")
        forum.send_pm(ada, "Your role", "You are the Doctor.")
        with pytest.raises(RequestRejectedError):  # Ada's former name now belongs to another member
            forum.send_pm(replace(ada, name="Cato"), "Your role", "You are the Doctor.")
        assert (xenforo.list_received_pms("Ada"), xenforo.list_received_pms("Cato")) == (["You are the Doctor."], [])


def test_new_terms_stop_the_site_with_an_explanation(site):
    with XenForo23().run_server() as xenforo:
        forum, thread = xenforo.connect_bot(), xenforo.create_thread()
        forum.get_own_account()
        xenforo.engine.requires_terms = True
        with pytest.raises(InterventionRequiredError, match="accept terms"):
            forum.read_thread(thread, None)


def test_the_bot_names_itself(site, forum):
    site.alter_response("GET /thread", lambda page: page.replace("Welcome", request.user_agent.string))
    assert forum.read_thread("1", None).posts[0].html == USER_AGENT
    assert USER_AGENT.startswith("modbot/")


def test_the_scraper_names_no_engine():
    for path in Path(modbot.forums.scraper.__file__).parent.glob("*.py"):
        assert not re.search(r"(?i)phpbb|smf|mybb|xenforo|vbulletin|practice", path.read_text(encoding="utf-8")), path
