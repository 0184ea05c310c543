import re
from datetime import timedelta

import pytest
import requests

from modbot.forums.connect import connect_forum
from modbot.forums.forum import (
    ForumUnavailableError,
    InterventionRequiredError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.forums.reddit.things import parse_saved_thread
from modbot.records import Account
from tests.forums.fakes.reddit import FakeReddit, build_error
from tests.forums.fakes.server import BOT, SECRET, FakeResponse

ADA = Account("ada", "Ada")


@pytest.fixture
def reddit(monkeypatch):
    monkeypatch.setenv("FAKE_FORUM_SECRET", SECRET)
    with FakeReddit(["Ada", "_wisp_", "oak_leaf"]) as fake:
        yield fake


@pytest.fixture
def forum(reddit):
    return connect_forum(reddit.build_site_config())


@pytest.fixture
def thread(reddit):
    return reddit.create_thread("Ada", "Day 1")


def get_post_ids(read):
    return [post.id for post in read.posts if "/_/" in post.url]


def test_comments_behind_every_kind_of_stub_are_read_in_order_of_time(reddit, forum, thread):
    comment_ids, deepest = [], None
    for number in range(150):
        if number % 10 == 0:
            comment_ids.append(deepest := reddit.add_post(thread, "Ada", "deeper", parent_id=deepest))
        else:
            comment_ids.append(
                reddit.add_post(thread, "oak_leaf", "wider", parent_id=comment_ids[-1] if number % 7 == 6 else None)
            )
        reddit.advance_clock(minutes=number % 2 * 20)
    read = forum.read_thread(thread, None)
    assert get_post_ids(read) == comment_ids
    assert read.through is not None
    assert reddit.count_requests("morechildren") and reddit.count_requests("/_/")


@pytest.mark.parametrize(
    "reply", [FakeResponse(500), FakeResponse(None), FakeResponse(200, "<html>"), FakeResponse(200, {"json": {}})]
)
def test_a_stub_that_will_not_open_fails_the_whole_read(reddit, forum, thread, reply):
    for _ in range(12):
        reddit.add_post(thread, "Ada", "**vote oak_leaf**")
    reddit.inject_fault("morechildren", reply)
    with pytest.raises(ForumUnavailableError):
        forum.read_thread(thread, None)


def test_a_vote_cast_during_a_tree_scan_is_not_read_ahead_of_an_earlier_unvote(reddit, forum, thread, monkeypatch):
    old = [reddit.add_post(thread, "Ada", "chatter") for _ in range(9)]
    late, open_stub = [], reddit._get_more_children

    def post_then_open(**fields):
        if not late:
            reddit.advance_clock(seconds=30)
            late.append(reddit.add_post(thread, "Ada", "**unvote**", parent_id=old[0]))
            late.append(reddit.add_post(thread, "_wisp_", "**vote oak_leaf**", parent_id=old[-1]))
        return open_stub(**fields)

    monkeypatch.setattr(reddit, "_get_more_children", post_then_open)
    first = forum.read_thread(thread, None)
    assert get_post_ids(first) == old
    assert get_post_ids(forum.read_thread(thread, first.cursor)) == old + late


def test_later_polls_read_the_listing_and_leave_other_threads_out(reddit, forum, thread):
    other = reddit.create_thread("Ada", "Chatter")
    for _ in range(130):
        reddit.add_post(other, "Ada", "old news")
    reddit.advance_clock(minutes=10)
    cursor = forum.read_thread(thread, None).cursor
    vote = reddit.add_post(thread, "_wisp_", "**vote Ada**")
    reddit.requests.clear()
    read = forum.read_thread(thread, cursor)
    assert [(post.id, post.author) for post in read.posts] == [(vote, Account("_wisp_", "_wisp_"))]
    assert [request.path for request in reddit.requests] == ["/r/games/comments/"]


@pytest.mark.parametrize(("other_comment_count", "scan_count"), [(250, 0), (1100, 1)])
def test_a_vote_displaced_from_the_subreddits_listing_is_found(reddit, forum, thread, other_comment_count, scan_count):
    other = reddit.create_thread("Ada", "Chatter")
    reddit.add_post(other, "Ada", "old news")
    reddit.advance_clock(minutes=10)
    cursor = forum.read_thread(thread, None).cursor
    vote = reddit.add_post(thread, "Ada", "**vote oak_leaf**")
    for _ in range(other_comment_count):
        reddit.add_post(other, "Ada", "chatter")
    reddit.requests.clear()
    assert get_post_ids(forum.read_thread(thread, cursor)) == [vote]
    assert reddit.count_requests(f"/comments/{thread}") == scan_count


def test_a_comment_approved_long_after_is_found_within_the_hour(reddit, forum, thread):
    reddit.filtered.add(held := reddit.add_post(thread, "Ada", "**vote oak_leaf**"))
    for _ in range(110):
        reddit.add_post(thread, "Ada", "chatter")
    reddit.advance_clock(minutes=10)
    cursor = forum.read_thread(thread, None).cursor
    reddit.advance_clock(minutes=30)
    cursor = forum.read_thread(thread, cursor).cursor
    reddit.filtered.clear()
    reddit.advance_clock(minutes=31)
    assert held in get_post_ids(forum.read_thread(thread, cursor))


def test_only_deleted_and_removed_comments_are_gone(reddit, forum, thread):
    posts = [reddit.add_post(thread, "Ada", "[deleted]") for _ in range(7)]
    deleted, removed, seen_by_moderator, typed, orphaned, blocked, unlisted = posts
    reddit.delete_post(deleted)
    reddit.things[f"t1_{removed}"] |= {"author": "[deleted]", "body": "[removed]"}
    reddit.things[f"t1_{seen_by_moderator}"] |= {"banned_by": "AutoModerator"}
    reddit.things[f"t1_{orphaned}"] |= {"author": "[deleted]", "body": "still here"}
    reddit.things[f"t1_{blocked}"] |= {"author": "[deleted]", "body": "[unavailable]"}
    reddit.filtered.add(unlisted)
    second_read = forum.reread_posts(thread, posts)
    assert (second_read.deleted_ids, get_post_ids(second_read)) == (
        [deleted, removed, seen_by_moderator],
        [typed, orphaned],
    )


def test_the_opening_post_is_read_again_with_the_comments(reddit, forum, thread):
    post = reddit.add_post(thread, "Ada", "one")
    assert [item.id for item in forum.reread_posts(thread, [thread, post]).posts] == [thread, post]


def test_a_late_edit_carries_its_time(reddit, forum, thread):
    post = reddit.add_post(thread, "Ada", "one")
    reddit.advance_clock(minutes=4)
    reddit.edit_post(post, "two")
    [second_read] = forum.reread_posts(thread, [post]).posts
    assert (second_read.edited, second_read.edited_at, "two" in second_read.html) == (True, reddit.now, True)


@pytest.mark.parametrize(
    "reply", [*map(FakeResponse, (500, 502, 504, 520, 408, None)), FakeResponse(200, "<html>"), FakeResponse(200)]
)
def test_a_comment_with_no_confirmation_is_sent_once(reddit, forum, thread, reply):
    reddit.inject_fault("/api/comment", reply, after_acting=True)
    with pytest.raises(UnconfirmedWriteError):
        forum.post_reply(thread, "Ada is out.")
    assert reddit.list_bot_posts(thread) == ["Ada is out."]


def test_an_expired_token_is_renewed_and_the_comment_sent_once(reddit, forum, thread, monkeypatch):
    monkeypatch.setattr("prawcore.sessions.random.random", lambda: 0)
    forum.get_own_account()
    reddit.token = "second"
    forum.post_reply(thread, "Ada is out.")
    assert reddit.list_bot_posts(thread) == ["Ada is out."]


def test_a_failed_login_before_a_write_is_not_unconfirmed(reddit, forum, thread):
    reddit.inject_fault("access_token", FakeResponse(503))
    with pytest.raises(ForumUnavailableError):
        forum.post_reply(thread, "Ada is out.")


@pytest.mark.parametrize(
    ("expected_text", "seconds"), [("9 minutes", 600), ("1m30s", 91), ("1 second", 2), ("500 milliseconds", 60)]
)
def test_a_posting_limit_is_a_wait_and_not_a_retry(reddit, forum, thread, expected_text, seconds):
    reddit.inject_fault(
        "/api/comment",
        FakeResponse(200, build_error("RATELIMIT", f"Take a break for {expected_text} before trying again.")),
    )
    with pytest.raises(RateLimitError) as rate_limit:
        forum.post_reply(thread, "Ada is out.")
    assert rate_limit.value.wait == timedelta(seconds=seconds)
    assert forum.get_write_delay("post") > timedelta()
    assert reddit.count_requests("/api/comment") == 1


def test_an_exhausted_quota_stops_requests_until_it_resets(reddit, forum):
    reddit.headers = {"x-ratelimit-remaining": "0.0", "x-ratelimit-used": "1000", "x-ratelimit-reset": "400"}
    with pytest.raises(RateLimitError) as rate_limit:
        forum.get_own_account()
    assert timedelta(seconds=390) < rate_limit.value.wait <= timedelta(seconds=400)
    assert reddit.count_requests("/api/v1/me") == 0


def test_a_rejected_password_is_sent_once(reddit, monkeypatch):
    monkeypatch.setenv("WRONG", "wrong")
    forum = connect_forum(reddit.build_site_config(password_env="WRONG"))
    for _ in range(2):
        with pytest.raises(InterventionRequiredError, match="name or password"):
            forum.get_own_account()
    assert len(reddit.requests) == 1


@pytest.mark.parametrize("path", ["access_token", "/me"])
def test_an_app_that_has_lost_access_reports_the_cause(reddit, forum, path):
    reddit.inject_fault(path, FakeResponse(403, "<html>Blocked</html>"), times=2)
    with pytest.raises(InterventionRequiredError, match=r"app-registration.*2027-01-12.*March 2027"):
        forum.read_inbox(None)


def test_one_forbidden_request_does_not_stop_the_site(reddit, forum, thread):
    reddit.moderator = False
    reddit.send_pm("Ada", "hello")
    with pytest.raises(RequestRejectedError, match="lock"):
        forum.set_locked(thread, True)
    assert [result.subject for result in forum.run_checks(thread) if result.ok is False] == ["posting", "locking"]


def test_check_sees_a_ban_without_posting(reddit, forum, thread):
    reddit.banned = True
    reddit.send_pm("Ada", "hello")
    [result] = [result for result in forum.run_checks(thread) if result.ok is False]
    assert (result.subject, "banned from r/games" in result.detail, reddit.list_bot_posts(thread)) == (
        "posting",
        True,
        [],
    )


def test_check_fails_until_the_inbox_has_a_direct_chat(reddit, forum):
    def is_inbox_ok():
        return next(result.ok for result in forum.run_checks(None) if result.subject == "inbox")

    reddit.send_pm("Ada", "hello all", subject="The whole town")
    assert not is_inbox_ok()
    reddit.send_pm("Ada", "hello")
    assert is_inbox_ok()


def test_a_message_in_a_group_room_has_other_recipients(reddit, forum):
    reddit.send_pm("Ada", "kill oak_leaf", subject="Mafia chat")
    reddit.send_pm("Ada", "kill _wisp_")
    assert [bool(message.others) for message in forum.read_inbox(None).messages] == [True, False]


def test_a_bot_that_cannot_see_the_filter_posts_nothing(reddit, forum, thread):
    reddit.moderator = False
    with pytest.raises(RequestRejectedError, match="moderator of r/games"):
        forum.post_reply(thread, "Day 1 is open.")
    reddit.moderator = True
    forum.post_reply(thread, "Day 1 is open.")
    assert reddit.list_bot_posts(thread) == ["Day 1 is open."]


@pytest.mark.parametrize(("reply_count", "is_truncated"), [(300, False), (1000, True)])
def test_an_inbox_past_the_listing_limit_is_reported_as_truncated(reddit, forum, thread, reply_count, is_truncated):
    reddit.send_pm("Ada", "hello")
    reddit.advance_clock(hours=1)
    cursor, own_post = forum.read_inbox(None).cursor, reddit.add_post(thread, BOT, "Tally")
    reddit.send_pm("Ada", "kill oak_leaf")
    for _ in range(reply_count):
        reddit.add_post(thread, "Ada", "thanks", parent_id=own_post)
    read = forum.read_inbox(cursor)
    assert (read.truncated, len(read.messages)) == (is_truncated, 0 if is_truncated else 1)


def test_the_user_agent_has_reddits_format(reddit, forum):
    forum.get_own_account()
    assert re.match(rf"python:modbot:v[\d.]+ \(by /u/{BOT}\)", reddit.requests[-1].headers["User-Agent"])


def test_an_app_that_is_not_a_script_is_named_as_the_cause(reddit, forum):
    reddit.inject_fault("access_token", FakeResponse(200, {"error": "unauthorized_client"}))
    with pytest.raises(InterventionRequiredError, match='type "script"'):
        forum.get_own_account()


@pytest.mark.parametrize(
    "response",
    [
        FakeResponse(401),
        *(FakeResponse(status, headers={"www-authenticate": "Basic realm=x"}) for status in (401, 403)),
    ],
)
def test_revoked_access_stops_the_site_whatever_the_challenge_header(reddit, forum, response, monkeypatch):
    monkeypatch.setattr("prawcore.sessions.time.sleep", lambda _: None)
    for path in ("/message/", "/me"):
        reddit.inject_fault(path, response, times=9)
    with pytest.raises(InterventionRequiredError):
        forum.read_inbox(None)


def test_an_unrecognised_rejection_quotes_reddit(reddit, forum, thread):
    reddit.inject_fault("/api/comment", FakeResponse(409, {"message": "Comments are paused"}))
    with pytest.raises(RequestRejectedError, match="Comments are paused"):
        forum.post_reply(thread, "Day 1 is open.")


def test_guest_access_fails_with_reddits_requirements(reddit):
    with pytest.raises(InterventionRequiredError, match="client_id_env"):
        connect_forum(reddit.build_site_config(username="")).find_thread("abc")
    assert reddit.requests == []


def test_the_inbox_holds_chats_but_not_comment_replies_or_notices(reddit, forum, thread):
    reddit.send_pm("oak_leaf", "kill Ada")
    reddit.send_pm(None, "Welcome to the subreddit")
    own_post = reddit.add_post(thread, BOT, "Tally")
    for _ in range(120):
        reddit.add_post(thread, "Ada", "protect me", parent_id=own_post)
    [message] = forum.read_inbox(None).messages
    assert (message.sender.name, message.subject, "kill Ada" in message.html) == ("oak_leaf", "", True)


def test_a_player_who_must_write_first_is_answered_alone_once_they_have(reddit, forum):
    reddit.private.add("Ada")
    reddit.send_pm("Ada", "hello all", subject="The whole town")
    with pytest.raises(RequestRejectedError, match="write first"):
        forum.send_pm(ADA, "Role", "You are the cop.")
    reddit.send_pm("Ada", "hello")
    reddit.send_pm("Ada", "hello again, all", subject="The whole town")
    forum.send_pm(ADA, "[one] *Role*", "You are the cop.")
    assert reddit.list_received_pms("Ada") == ["\\[one\\] \\*Role\\*\n\nYou are the cop."]
    assert reddit.list_received_pms("The whole town") == []


def test_an_empty_sent_folder_proves_nothing(forum):
    assert forum.was_pm_sent("K7Q2") is None


@pytest.mark.parametrize(
    "url",
    [
        "{}",
        "t3_{}",
        "https://redd.it/{}",
        "https://old.reddit.com/r/games/comments/{}/day_1/?sort=new",
        "https://www.reddit.com/r/games/comments/{}/comment/k3yr/?context=3",
        "https://www.reddit.com/r/games/comments/{}.json",
    ],
)
def test_any_url_of_a_thread_finds_it(forum, thread, url):
    assert forum.find_thread(url.format(thread)) == thread


def test_a_share_link_finds_its_thread(reddit, forum, thread):
    reddit.inject_fault("/s/", FakeResponse(301, headers={"Location": reddit.get_thread_url(thread)}))
    assert forum.find_thread(f"{reddit.url}r/games/s/Ab3dE") == thread


@pytest.mark.parametrize("url", ["https://www.reddit.com/r/games/", "zzzzz", "", "not a thread"])
def test_a_url_that_is_no_thread_is_rejected(forum, url):
    with pytest.raises(RequestRejectedError):
        forum.find_thread(url)


@pytest.mark.parametrize(
    ("name", "expected_name"), [("u/OAK_leaf", "oak_leaf"), ("/u/_wisp_", "_wisp_"), ("r/games", None)]
)
def test_names_are_found_as_people_write_them(forum, name, expected_name):
    assert forum.find_account(name) == (expected_name and Account(expected_name, expected_name))


def test_a_saved_response_can_be_read(reddit, thread):
    vote = reddit.add_post(thread, "Ada", "**vote oak_leaf**")
    saved = requests.get(f"{reddit.url}comments/{thread}/", headers={"Authorization": "bearer first"}).json()
    assert [post.id for post in parse_saved_thread(saved).posts] == [thread, vote]
    assert parse_saved_thread({"post_stream": {}}) is None
