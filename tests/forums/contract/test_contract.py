"""The contract of the Forum protocol, on every platform."""

from datetime import timedelta

import pytest

from modbot.forums.forum import InterventionRequiredError, PendingApprovalError, RateLimitError, RequestRejectedError
from modbot.parsing.body import read_body, split_merged_post
from tests.forums.contract.platforms import SIMULATED
from tests.forums.contract.recorded import CASSETTES, PAGE_SIZES
from tests.forums.contract.scrubbing import TOKEN
from tests.forums.whole_thread import read_to_end

SHORT_DELAY = timedelta(seconds=4)
FLOOD = timedelta(seconds=16)  # on a real board, the test before may have just posted


def parametrize_platforms(*platforms, excluded=()):
    selected = [name for name in platforms or (*PAGE_SIZES, *SIMULATED) if name not in excluded]
    return pytest.mark.parametrize("platform", selected, indirect=True)


with_bot_account = parametrize_platforms(excluded=["vbulletin"])


def get_body(forum, post):
    return read_body(post.html, forum.capabilities.markup)


def post_filler(platform, thread, count):
    return [
        platform.add_post(thread, platform.players[n % len(platform.players)], f"Thought number {n}")
        for n in range(count)
    ]


@with_bot_account
def test_the_bot_logs_in_and_finds_members_by_name(platform):
    forum = platform.connect_bot(logged_in=False)
    assert forum.get_own_account().name == platform.bot
    actual = forum.find_account(platform.players[1].upper())
    assert actual.name == platform.players[1]
    assert actual.id not in ("", forum.get_own_account().id)
    assert forum.find_account(platform.players[1][:-1]) is None


@with_bot_account
def test_a_wrong_password_is_never_tried_twice(platform, monkeypatch):
    monkeypatch.setenv("WRONG", "not-the-password")
    forum = platform.connect_bot(logged_in=False, password_env="WRONG")
    with pytest.raises(InterventionRequiredError) as stop:
        forum.get_own_account()
    request_count = len(platform.requests)
    with pytest.raises(InterventionRequiredError):
        forum.read_inbox(None)
    assert len(platform.requests) == request_count
    assert platform.requests.count("POST") <= 1
    assert "not-the-password" not in str(stop.value)


@parametrize_platforms()
def test_a_post_has_its_author_time_and_text_but_no_signature(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    post = platform.add_post(thread, platform.players[1], "Well & truly: " + platform.bold.format("Vote: Zoë"))
    actual_post = read_to_end(forum, thread)[0][post]
    assert (actual_post.author.name, actual_post.edited, get_body(forum, actual_post).bold) == (
        platform.players[1],
        False,
        ("Vote: Zoë",),
    )
    assert get_body(forum, actual_post).text == "Well & truly: Vote: Zoë"
    assert not actual_post.author.id.startswith("guest")
    assert timedelta() <= forum.get_time() - actual_post.time < forum.capabilities.precision + timedelta(seconds=20)
    assert actual_post.url.startswith(platform.url)


@parametrize_platforms()
def test_no_post_is_lost_when_deletions_shift_the_pages(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    old = post_filler(platform, thread, platform.page_size)
    posts, cursor = read_to_end(forum, thread)
    assert list(posts)[1:] == old
    new = platform.add_post(thread, platform.players[-2], "A vote that must not be missed")
    for post in (old[1], old[-1]):
        platform.delete_post(post)
    posts, cursor = read_to_end(forum, thread, cursor)
    assert list(posts)[-1] == new


@parametrize_platforms()
def test_an_idle_poll_is_one_request(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    _, cursor = read_to_end(forum, thread)
    request_count = len(platform.requests)
    assert forum.read_thread(thread, cursor).through
    assert len(platform.requests) == request_count + 1


@parametrize_platforms()
def test_a_reread_shows_edits_and_deletions(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    ids = unchanged, edited, deleted, last = post_filler(platform, thread, 4)
    platform.edit_post(edited, "On second thoughts, " + platform.bold.format("unvote"))
    platform.delete_post(deleted)
    read = forum.reread_posts(thread, ids)
    now = {post.id: get_body(forum, post).bold for post in read.posts if post.id in ids}
    assert now == {unchanged: (), edited: ("unvote",), last: ()}
    assert list(read.deleted_ids) == [deleted]


@parametrize_platforms()
def test_any_url_of_a_thread_names_it(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    [post] = post_filler(platform, thread, 1)
    for url in platform.list_thread_urls(thread, post):
        assert forum.find_thread(url) == thread, url


@parametrize_platforms()
def test_a_missing_thread_and_a_page_that_is_no_thread_are_rejected(platform):
    forum = platform.connect_bot()
    for url in (platform.list_thread_urls("987654", "1")[0], platform.url):
        with pytest.raises(RequestRejectedError) as rejection:
            forum.find_thread(url)
        assert "\n" not in str(rejection.value)


@with_bot_account
def test_the_bot_replies_and_edits_its_reply(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    platform.advance_clock(FLOOD)
    forum.post_reply(thread, "Day 1 is open: Zoë & O'Neil <3")
    assert platform.list_bot_posts(thread) == ["Day 1 is open: Zoë & O'Neil <3"]
    platform.advance_clock(SHORT_DELAY)
    forum.edit_post(thread, list(read_to_end(forum, thread)[0])[-1], "Day 1 has been put off until Monday")
    assert platform.list_bot_posts(thread) == ["Day 1 has been put off until Monday"]


@with_bot_account
def test_each_message_in_the_inbox_comes_with_its_sender(platform):
    forum, (ada, brin) = platform.connect_bot(), platform.players[:2]
    cursor = forum.read_inbox(None).cursor
    platform.send_pm(ada, "protect Cato tonight")
    platform.send_pm(brin, "investigate Dov tonight")
    platform.advance_clock(SHORT_DELAY)
    read = forum.read_inbox(cursor)
    assert [(message.sender.name, get_body(forum, message).text.split()[0]) for message in read.messages] == [
        (ada, "protect"),
        (brin, "investigate"),
    ]
    assert all(
        abs(forum.get_time() - message.time) < timedelta(seconds=150) and not message.others
        for message in read.messages
    )
    assert {message.subject for message in read.messages} == {"" if platform.parser == "reddit" else "Tonight"}
    assert read.messages[0].sender == forum.find_account(ada)
    request_count = len(platform.requests)
    second_read = forum.read_inbox(read.cursor)
    assert {message.id for message in second_read.messages} <= {message.id for message in read.messages}
    # Discourse has two folders. XenForo opens conversations until one with a reply has proven the listing's times.
    expected_count = {"discourse": 2, "xenforo": 5}.get(platform.parser, 1)
    assert len(platform.requests) == request_count + expected_count


@parametrize_platforms("smf", "practice", "xenforo-2.3", "reddit", "discourse")
def test_a_backlog_longer_than_a_page_comes_whole_and_oldest_first(platform):
    forum, orders = platform.connect_bot(), [f"order number {number:02}" for number in range(17)]
    cursor = forum.read_inbox(None).cursor
    for number, order in enumerate(orders):
        platform.send_pm(platform.players[number % len(platform.players)], order)
        platform.advance_clock(timedelta(seconds=1))
    actual = []
    for _ in range(3):  # the later reads may make room in the inbox
        read = forum.read_inbox(cursor)
        actual, cursor = [*actual, *read.messages], read.cursor
    assert list({message.id: get_body(forum, message).text[:15] for message in actual}.values()) == orders


@parametrize_platforms("phpbb")
def test_a_withdrawn_message_does_not_hold_up_the_inbox(platform):
    forum, (ada, brin) = platform.connect_bot(), platform.players[2:4]
    cursor = forum.read_inbox(None).cursor
    platform.send_pm(ada, "sent in haste")
    platform.withdraw_pm(ada)
    platform.send_pm(brin, "protect Cato tonight")
    read = forum.read_inbox(cursor)
    assert [message.sender.name for message in read.messages] == [brin]
    assert read.through


@with_bot_account
def test_a_sent_message_arrives_and_is_found_among_those_sent(platform):
    forum, name = platform.connect_bot(), platform.players[1]
    platform.advance_clock(FLOOD)
    player = forum.find_account(name)
    reference = f"{int(forum.get_time().timestamp()):x}"
    forum.send_pm(player, "Your role", f"You are the Doctor & a Townie. {reference}")
    assert forum.was_pm_sent(reference) is True
    [text] = platform.list_received_pms(name)
    assert text.endswith(f"You are the Doctor & a Townie. {reference}")
    assert forum.was_pm_sent("0badc0de") is False


@with_bot_account
def test_a_lock_outlasts_a_repeat_and_the_bots_own_reply(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    platform.advance_clock(FLOOD)
    forum.set_locked(thread, True)
    forum.set_locked(thread, True)
    forum.post_reply(thread, "Night has fallen on the town.")
    assert platform.is_locked(thread)
    forum.set_locked(thread, False)
    assert not platform.is_locked(thread)


@with_bot_account
def test_an_ordinary_member_can_neither_lock_nor_post_past_a_lock(platform):
    thread = platform.create_thread()
    with pytest.raises(RequestRejectedError):
        platform.connect_bot(moderator=False).set_locked(thread, True)
    platform.connect_bot().set_locked(thread, True)
    with pytest.raises(RequestRejectedError):
        platform.connect_bot(moderator=False).post_reply(thread, "This comes too late to be posted.")
    assert platform.list_bot_posts(thread) == []


@parametrize_platforms(*PAGE_SIZES, "xenforo-2.3")
def test_a_flood_rejection_says_how_long_to_wait(platform):
    forum, thread, other = platform.connect_bot(moderator=False), platform.create_thread(), platform.create_thread()
    forum.post_reply(other, "The first post of two.")
    assert forum.get_write_delay("post")
    platform.advance_clock(timedelta(seconds=1))  # SMF does not flood-limit a second post within the same second
    with pytest.raises(RateLimitError) as rejection:
        forum.post_reply(thread, "The second post of two.")
    assert timedelta(seconds=5) <= rejection.value.wait <= timedelta(seconds=62)
    platform.advance_clock(forum.get_write_delay("post"))
    forum.post_reply(thread, "The second post of two.")
    assert platform.list_bot_posts(thread) == ["The second post of two."]


@parametrize_platforms(excluded=["vbulletin", "discourse"])
def test_an_expired_login_is_renewed(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    _, cursor = read_to_end(forum, thread)
    platform.expire_login(forum)
    [post] = post_filler(platform, thread, 1)
    assert post in read_to_end(forum, thread, cursor)[0]
    assert forum.read_inbox(None).through


@with_bot_account
def test_a_check_finds_a_missing_permission_and_sends_nothing(platform):
    forum, thread = platform.connect_bot(moderator=False), platform.create_thread()
    forum.get_own_account()
    request_count = len(platform.requests)
    results = {result.subject: result.ok for result in forum.run_checks(thread)}
    extra = {"discourse": {"posting often"}, "reddit": {"posting", "inbox"}}.get(platform.parser, set())
    assert {"login", "reading", "posting", "PMs", "locking", "time zone", "newcomer limits"} <= set(results)
    assert {subject for subject, ok in results.items() if ok is False} - extra == {"locking"}
    assert set(platform.requests[request_count:]) == {"GET"}


@parametrize_platforms("mybb")
def test_a_merged_double_post_is_read_again_with_both_parts(platform):
    forum, thread = platform.connect_bot(), platform.create_thread()
    post = platform.add_post(thread, platform.players[2], "[b]Vote: Ada[/b]")
    _, cursor = read_to_end(forum, thread)
    assert platform.add_post(thread, platform.players[2], "[b]Vote: Brin[/b]") == post
    merged = read_to_end(forum, thread, cursor)[0][post]
    parts = split_merged_post(merged.html, forum.capabilities.markup)
    assert [read_body(part, forum.capabilities.markup).bold for part in parts] == [("Vote: Ada",), ("Vote: Brin",)]
    assert merged.edited_at >= merged.time


@parametrize_platforms(*PAGE_SIZES, "xenforo-2.3", "discourse")
def test_a_group_pm_reaches_every_recipient(platform):
    forum, names = platform.connect_bot(), platform.players[1:3]
    platform.advance_clock(FLOOD)
    recipients = [forum.find_account(name) for name in names]
    text = f"You are a team. {int(forum.get_time().timestamp()):x}"
    assert forum.send_group_pm(recipients, "Your team", text) == {}
    assert [platform.list_received_pms(name) for name in names] == [[text], [text]]


@parametrize_platforms("smf")
def test_a_recipient_who_blocks_the_bot_is_a_rejection_that_spares_the_others(platform):
    forum = platform.connect_bot(moderator=False)
    blocker, player = forum.find_account(platform.restricted), forum.find_account(platform.players[1])
    with pytest.raises(RequestRejectedError, match="has blocked your personal message"):
        forum.send_pm(blocker, "Your role", "You are the Doctor.")
    platform.advance_clock(FLOOD)
    assert list(forum.send_group_pm([blocker, player], "Your team", "You are a team.")) == [blocker]
    assert platform.list_received_pms(player.name) == ["You are a team."]


@parametrize_platforms("mybb")
def test_an_unrecognised_rejection_quotes_the_forum(platform):
    forum, thread = platform.connect_bot(username=platform.restricted), platform.create_thread()
    with pytest.raises(RequestRejectedError, match="posting privileges are currently suspended"):
        forum.post_reply(thread, "Day 1 is open.")


@parametrize_platforms(*PAGE_SIZES, "xenforo-2.3", "reddit", "discourse")
def test_a_post_held_for_approval_is_pending_and_is_not_read_back(platform):
    forum, thread = platform.connect_bot(moderator=platform.parser == "reddit"), platform.create_thread("moderated")
    platform.advance_clock(timedelta(seconds=61))
    with pytest.raises(PendingApprovalError):
        forum.post_reply(thread, "Day 1 is open, and ends on Monday.")
    assert forum.get_own_account() not in [post.author for post in read_to_end(forum, thread)[0].values()]


@with_bot_account
def test_a_thread_is_public_only_if_a_guest_can_read_it(platform):
    forum = platform.connect_bot()
    assert forum.is_thread_public(platform.create_thread())
    assert not forum.is_thread_public(platform.create_thread("private"))


@parametrize_platforms("phpbb")
def test_a_pm_is_undelivered_until_its_recipient_opens_the_inbox(platform):
    forum, name = platform.connect_bot(), platform.players[4]
    platform.advance_clock(FLOOD)
    player = forum.find_account(name)
    reference = f"{int(forum.get_time().timestamp()):x}"
    forum.send_pm(player, "Your role", f"You are the Doctor. {reference}")
    assert set(forum.find_undelivered_pms([reference, "0badc0de"])) == {reference}
    platform.list_received_pms(name)
    assert not forum.find_undelivered_pms([reference])


@parametrize_platforms("phpbb")
def test_an_edited_pm_dates_from_its_edit(platform):
    forum, name = platform.connect_bot(), platform.players[5]
    cursor = forum.read_inbox(None).cursor
    platform.send_pm(name, "kill Ada")
    platform.advance_clock(timedelta(seconds=130))
    platform.edit_last_pm(name, "kill Cato")
    [message] = forum.read_inbox(cursor).messages
    assert get_body(forum, message).text == "kill Cato"
    assert forum.get_time() - message.time < timedelta(seconds=70)


def test_every_cassette_belongs_to_a_test_and_holds_no_secret():
    tests = {name.removeprefix("test_"): test for name, test in globals().items() if hasattr(test, "pytestmark")}
    expected = {(engine, name) for name, test in tests.items() for engine in test.pytestmark[0].args[1]}
    files = list(CASSETTES.glob("*/*"))
    assert {(path.parent.name, path.stem) for path in files} == {pair for pair in expected if pair[0] in PAGE_SIZES}
    for path in files:
        text = path.read_text(encoding="utf-8")
        assert set(TOKEN.findall(text)) <= {"0000"}, path
        assert "<script" not in text and "cookie:" not in text.lower(), path
