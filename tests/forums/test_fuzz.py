"""A corrupted page of any engine yields posts or a ModbotError, never another exception."""

import random
import re
from contextlib import suppress
from functools import cache

import pytest
import yaml

from modbot.errors import ModbotError
from modbot.forums.guest import read_page
from modbot.practice.site import PAGE_SIZE
from tests.forums.contract.platforms import VBulletinPlatform, XenForo23
from tests.forums.contract.recorded import CASSETTES
from tests.forums.contract.test_contract import post_filler
from tests.forums.proxy import run_faulty_site

INVALID_VALUES = [
    "",
    "0",
    "-1",
    "9" * 5000,
    "²",
    "٣",
    "\0",
    "<",
    '"',
    "{x}",
    "%",
    "//[",
    "</div>",
    "<base href='//['>",
    "😀",
]
INVALID_VALUES += ["13-13-2027, 25:61", "0001-01-01T00:00+23:59", "UTC+99", "../..", "31.02.2027 9999 years ago 1:00"]
TOKEN_PATTERN = re.compile(r'\d+|"[^"]*"|<[^<>]*>|[^<>]+(?=<)')


def corrupt_page(page, rng):
    for _ in range(rng.choice([1, 3, 20])):
        token_matches = list(rng.choice([TOKEN_PATTERN, re.compile(r"\d+")]).finditer(page))
        if token_matches:
            token_match = rng.choice(token_matches)
            page = (
                page[: token_match.start()]
                + rng.choice([*INVALID_VALUES, rng.choice(token_matches)[0]])
                + page[token_match.end() :]
            )
    return page


@cache
def load_thread_page(engine):
    if engine in ("xenforo", "vbulletin"):
        platform = XenForo23() if engine == "xenforo" else VBulletinPlatform()
        platform.edit_post(post_filler(platform, platform.create_thread(), 2)[0], "[b]Vote: Ada[/b]")
        path = "/forums/threads/1/" if engine == "xenforo" else "/showthread.php?t=1"
        return platform.app.test_client().get(path, follow_redirects=True).text
    cassette = yaml.safe_load((CASSETTES / engine / "a_reread_shows_edits_and_deletions.yaml").read_bytes())
    return cassette["interactions"][0]["response"]["body"]["string"]


@pytest.mark.parametrize("engine", ["phpbb", "smf", "mybb", "xenforo", "vbulletin"])
def test_a_corrupt_page_gives_posts_with_distinct_ids_or_a_clear_error(engine, tmp_path):
    rng, file, read = random.Random(engine), tmp_path / "page.html", 0
    for _ in range(40):
        file.write_text(corrupt_page(load_thread_page(engine), rng), encoding="utf-8")
        with suppress(ModbotError):
            ids = [int(post.id) for post in read_page(file, engine).posts]
            assert len(ids) == len(set(ids))
            read += 1
    assert read > 20


@pytest.mark.parametrize("seed", range(3))
def test_corrupt_responses_raise_only_modbots_errors_and_never_duplicate_a_post(monkeypatch, seed):
    rng = random.Random(seed)
    with run_faulty_site(monkeypatch) as site:
        ids = post_filler(site, site.create_thread(), PAGE_SIZE)
        site.send_pm("Ada", "protect Cato")
        site.alter_response("", lambda page: corrupt_page(page, rng), times=10_000)
        for number in range(5):
            forum = site.connect_bot()
            for function, *arguments in [
                (forum.read_thread, "1", None),
                (forum.reread_posts, "1", ids[:5]),
                (forum.read_inbox, None),
                (forum.find_account, "Ada"),
                (forum.post_reply, "1", f"Tally {number}"),
                (forum.set_locked, "1", number % 2 == 0),
                (forum.run_checks, "1"),
            ]:
                with suppress(ModbotError):
                    function(*arguments)
        assert 0 < len(site.list_bot_posts("1")) == len(set(site.list_bot_posts("1")))


def test_a_post_nested_thousands_deep_does_not_hide_those_after_it(tmp_path):
    file = tmp_path / "page.html"
    file.write_text(
        load_thread_page("xenforo").replace("Welcome", "<b>" * 5000 + "deep" + "</b>" * 5000), encoding="utf-8"
    )
    assert [post.id for post in read_page(file).posts] == ["1", "2", "3"]
