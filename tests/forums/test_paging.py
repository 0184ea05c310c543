"""Threads and folders that change while they are read."""

import random
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from modbot.forums.forum import ForumUnavailableError
from modbot.forums.guest import get_cursor_at
from modbot.forums.scraper.threads import PAGES_PER_READ
from modbot.practice.site import PAGE_SIZE
from tests.forums.contract.platforms import XenForo23
from tests.forums.contract.test_contract import post_filler, read_to_end
from tests.forums.proxy import run_faulty_site


@pytest.fixture
def site(monkeypatch):
    with run_faulty_site(monkeypatch) as site:
        site.create_thread()
        yield site


@pytest.mark.parametrize("seed", range(6))
def test_every_remaining_post_is_read_despite_insertions_and_deletions_between_requests(site, seed):
    rng, thread = random.Random(seed), site.board.threads[1]
    post_filler(site, "1", 4 * PAGE_SIZE)

    def mutate_thread(page):
        for post in rng.sample(thread.posts[1:], min(rng.choice([0, 1, 3, PAGE_SIZE]), len(thread.posts) - 1)):
            site.board.delete_post(post)
        post_filler(site, "1", rng.choice([0, 0, 2, PAGE_SIZE]))
        return page

    site.alter_response("GET /thread", mutate_thread, times=25)
    forum, read_ids, cursor = site.connect_bot(), set(), None
    while site.count_requests("GET /thread") <= 25:
        try:
            read = forum.read_thread("1", cursor)
        except ForumUnavailableError:
            continue
        read_ids, cursor = read_ids | {post.id for post in read.posts}, read.cursor
    read_ids |= set(read_to_end(forum, "1", cursor)[0])
    assert read_ids >= {str(post.id) for post in thread.posts}


def test_a_page_that_is_emptied_and_fills_again_does_not_stall_the_thread(site):
    forum, last = site.connect_bot(), post_filler(site, "1", PAGE_SIZE)[-1]
    _, cursor = read_to_end(forum, "1")
    site.delete_post(last)
    _, cursor = read_to_end(forum, "1", cursor)
    new = post_filler(site, "1", 2)
    assert list(read_to_end(forum, "1", cursor)[0])[-2:] == new


def test_a_catch_up_costs_little_more_than_a_request_a_page(site):
    forum, pages = site.connect_bot(), 2 * PAGES_PER_READ + 1
    forum.get_own_account()
    post_filler(site, "1", pages * PAGE_SIZE - 1)
    assert len(read_to_end(forum, "1")[0]) == pages * PAGE_SIZE
    assert site.count_requests("GET /thread") == pages + 2


def test_a_read_can_start_at_a_post(site):
    forum, ids = site.connect_bot(), post_filler(site, "1", 3 * PAGE_SIZE)
    start = ids[2 * PAGE_SIZE + 2]
    assert list(read_to_end(forum, "1", get_cursor_at(forum, "1", start))[0]) == ids[2 * PAGE_SIZE - 1 :]
    assert get_cursor_at(forum, "1", "99999") is None


def test_a_sent_message_is_found_behind_a_whole_deal(site):
    bot, ada = site.board.ensure_member(site.bot), site.board.ensure_member("Ada")
    for number in range(101):
        site.board.send_message(bot, [ada], f"Your role ({number:08x})", "Townie")
    assert site.connect_bot().was_pm_sent("00000000") is True


def test_searching_for_many_sent_messages_opens_each_once(site, tmp_path):
    (profile := tmp_path / "linked.toml").write_text('extends = "practice"\ninbox.link = "a.open"')
    site.replace_text(
        "GET /messages/sent", "</header>", '<a class="open" href="/messages/sent?open=1">Open</a></header>', 99
    )
    bot, ada, forum = (
        site.board.ensure_member(site.bot),
        site.board.ensure_member("Ada"),
        site.connect_bot(parser=str(profile)),
    )
    for number in range(5):
        site.board.send_message(bot, [ada], f"Your role ({number:08x})", "Townie")
    assert [forum.was_pm_sent(f"0badc0d{number}") for number in range(4)] == [False] * 4
    assert site.count_requests("GET /messages/sent?open") == 5


def test_a_conversation_gives_each_new_response_and_names_who_else_is_in_it(site):
    with XenForo23().run_server() as platform:
        ada, bot, cato = (platform.board.ensure_member(name) for name in ("Ada", platform.bot, "Cato"))
        conversation = platform.engine.start_conversation(ada, [bot, cato], "Plans", "old")
        platform.advance_clock(timedelta(minutes=1))
        forum = platform.connect_bot()
        cursor = forum.read_inbox(None).cursor
        reply_texts = [f"answer {number}" for number in range(15)]
        for reply_text in reply_texts:
            platform.engine.add_reply(conversation, ada, reply_text)
        platform.engine.add_reply(conversation, bot, "noted")
        read = forum.read_inbox(cursor).messages
    assert [message.html for message in read][-15:] == reply_texts
    assert {(message.subject, *(other.name for other in message.others)) for message in read} == {("Plans", "Cato")}


def test_a_conversation_that_the_bot_opens_works_as_a_thread(site):
    with XenForo23().run_server() as platform:
        forum = platform.connect_bot()
        members = [forum.find_account(name) for name in ("Ada", "Cato")]
        room = forum.open_conversation(members, "Mafia chat", "Welcome")
        [conversation] = platform.engine.participants
        _, cursor = read_to_end(forum, room)
        for number in range(25):
            platform.engine.add_reply(conversation, platform.board.ensure_member("Ada"), f"line {number}")
        platform.advance_clock(timedelta(minutes=1))
        forum.post_reply(room, "Noted")
        posts = read_to_end(forum, room, cursor)[0]
        assert [post.html for post in posts.values()] == ["Welcome", *(f"line {n}" for n in range(25)), "Noted"]
        assert (forum.list_thread_members(room), forum.is_thread_public(room)) == (members, False)
        assert {message.conversation for message in forum.read_inbox(None).messages} == {room}
        platform.engine.private.delete_post(conversation.posts[3])
        assert forum.reread_posts(room, list(posts)).deleted_ids == [list(posts)[3]]


def test_the_next_page_settles_a_time_in_the_hour_that_daylight_saving_repeats(site, tmp_path):
    def convert_to_local_time(match):
        return f'datetime="{datetime.fromisoformat(match[1]).astimezone(ZoneInfo("America/New_York")):%F %T}"'

    profile = tmp_path / "local.toml"
    profile.write_text('extends = "practice"\ntimes.formats = ["%Y-%m-%d %H:%M:%S"]')
    site.alter_response(
        "GET /thread", lambda page: re.sub(r'datetime="([^"]+)"', convert_to_local_time, page), times=20
    )
    site.board.advance_clock(
        datetime(2027, 11, 7, 5, 10, tzinfo=UTC) - site.board.get_time()
    )  # the first 01:10 in New York
    post_filler(site, "1", PAGE_SIZE - 1)
    site.board.advance_clock(timedelta(hours=1, minutes=-5))
    post_filler(site, "1", 1)
    site.board.advance_clock(timedelta(hours=3))
    read = site.connect_bot(parser=str(profile), account_timezone="America/New_York").read_thread("1", None)
    assert [post.time for post in read.posts] == [post.time for post in site.board.threads[1].posts]
