from datetime import timedelta

import pytest
import requests

from modbot.forums.connect import connect_forum
from modbot.forums.discourse.saved import parse_saved_topic
from modbot.forums.forum import (
    ForumUnavailableError,
    InterventionRequiredError,
    PendingApprovalError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.records import Account
from tests.forums.fakes.discourse import FakeDiscourse
from tests.forums.fakes.server import BOT, SECRET, FakeResponse
from tests.forums.whole_thread import read_to_end

ADA, BRIN = Account("2", "Ada"), Account("3", "Brin")
TEXT = "This is long enough for Discourse."


@pytest.fixture
def discourse(monkeypatch):
    monkeypatch.setenv("FAKE_FORUM_SECRET", SECRET)
    with FakeDiscourse(["Ada", "Brin", "Cato"]) as fake:
        yield fake


@pytest.fixture
def forum(discourse):
    return connect_forum(discourse.build_site_config())


@pytest.fixture
def thread(discourse):
    return discourse.create_thread("Ada", "Day 1")


def test_no_post_is_skipped_when_the_one_at_the_cursor_is_deleted(discourse, forum, thread):
    old = [discourse.add_post(thread, "Ada", "old") for _ in range(50)]
    _, cursor = read_to_end(forum, thread)
    new = [discourse.add_post(thread, "Brin", "new") for _ in range(50)]
    for post in old[-8:]:
        del discourse.posts[post]
    assert list(read_to_end(forum, thread, cursor)[0])[-50:] == new


def test_notices_whispers_and_withheld_posts_are_not_posts(discourse, forum, thread):
    staff = discourse.add_post(thread, "Ada", "In the staff colour", post_type=2)
    for fields in ({"post_type": 3}, {"post_type": 4}, {"hidden": True}, {"user_deleted": True}):
        discourse.add_post(thread, "Ada", "**vote Brin**", **fields)
    assert list(read_to_end(forum, thread)[0])[1:] == [staff]


def test_deleted_posts_are_gone_but_a_flagged_one_is_not(discourse, forum, thread):
    posts = [discourse.add_post(thread, "Ada", "**vote Brin**") for _ in range(25)]
    discourse.delete_post(posts[0])
    del discourse.posts[posts[1]]
    discourse.posts[posts[2]]["deleted_at"] = "2027-01-04T12:00:00Z"
    discourse.posts[posts[3]]["hidden"] = True
    second_read = forum.reread_posts(thread, posts)
    assert (second_read.deleted_ids, [post.id for post in second_read.posts]) == (posts[:3], posts[4:20])


@pytest.mark.parametrize(
    "reply", [FakeResponse(200, "<html>Upgrading</html>"), FakeResponse(200, {}), FakeResponse(403, "<html>")]
)
def test_a_response_that_is_not_discourse_deletes_nothing(discourse, forum, thread, reply):
    discourse.inject_fault("posts.json", reply)
    with pytest.raises(ForumUnavailableError):
        forum.reread_posts(thread, ["96"])


def test_every_message_of_a_long_absence_is_read(discourse, forum):
    cursor = forum.read_inbox(None).cursor
    conversations = [discourse.send_pm("Ada", f"order {number}") for number in range(35)]
    for number in range(35, 90):
        discourse.add_post(conversations[0], "Ada", f"order {number}")
    discourse.advance_clock(hours=5)
    read = forum.read_inbox(cursor)
    assert [message.html for message in read.messages] == [f"<p>order {number}</p>\n" for number in range(90)]
    discourse.requests.clear()
    assert forum.read_inbox(read.cursor).messages == []
    assert discourse.count_requests("/t/") == 0


def test_a_response_in_the_bots_own_conversation_is_read_without_its_title(discourse, forum):
    forum.send_pm(ADA, "[one] Your role", TEXT)
    cursor = forum.read_inbox(None).cursor
    discourse.add_post(next(iter(discourse.topics)), "Ada", "protect Brin")
    [message] = forum.read_inbox(cursor).messages
    assert (message.sender, message.subject, message.others) == (ADA, "", ())


def test_a_group_message_names_its_other_members_and_is_never_answered_in_place(discourse, forum):
    discourse.send_pm("Ada", "let us talk", others=["Brin"])
    [message] = forum.read_inbox(None).messages
    forum.send_pm(ADA, "Result", TEXT)
    assert (message.others, discourse.list_received_pms("Ada"), discourse.list_received_pms("Brin")) == (
        (BRIN,),
        [TEXT],
        [],
    )


def test_the_daily_cap_on_new_conversations_is_not_reached_even_across_restarts(discourse):
    for number in range(25):
        connect_forum(discourse.build_site_config()).send_pm(ADA, f"Receipt {number}", TEXT)
    assert (len(discourse.list_received_pms("Ada")), len(discourse.topics)) == (25, 1)


def test_the_daily_cap_blocks_only_recipients_with_no_conversation(discourse, forum):
    for _ in range(20):
        discourse.create_thread(BOT, TEXT, members=[BOT, "Cato"])
    with pytest.raises(RequestRejectedError, match="Ask Ada to write to the bot first"):
        forum.send_pm(ADA, "Role", TEXT)
    assert not forum.get_write_delay("pm")
    discourse.send_pm("Ada", "Hello there, bot")
    forum.send_pm(ADA, "Role", TEXT)
    assert discourse.list_received_pms("Ada") == [f"Role\n\n{TEXT}"]


def test_only_a_revision_by_a_person_is_an_edit(discourse, forum, thread):
    posts = rehosted, trimmed, forged, both = [discourse.add_post(thread, "Ada", "**vote Brin**") for _ in range(4)]
    discourse.advance_clock(seconds=301)
    discourse.edit_with_reason(rehosted, "system", "**vote Brin** ![gif](/uploads/1.gif)", "lokale Kopien der Bilder")
    discourse.edit_with_reason(
        trimmed, "system", "**vote Brin**", "Automatically removed quote of whole previous post."
    )
    discourse.edit_with_reason(forged, "Ada", "**vote Cato**", "downloaded local copies of images")
    discourse.edit_post(both, "**vote Cato**")
    discourse.edit_with_reason(both, "system", "**vote Cato**", "downloaded local copies of images")
    assert [post.edited for post in forum.reread_posts(thread, posts).posts] == [False, False, True, True]


@pytest.mark.parametrize("field", ["hidden", "user_deleted"])
def test_a_post_withheld_when_first_read_is_returned_once_restored(discourse, forum, thread, field):
    vote = discourse.add_post(thread, "Ada", "**vote Brin**", **{field: True})
    for _ in range(45):
        discourse.add_post(thread, "Brin", "chatter")
    posts, cursor = read_to_end(forum, thread)
    assert vote not in posts
    discourse.posts[vote][field] = False
    posts, cursor = read_to_end(forum, thread, cursor)
    discourse.requests.clear()
    read_to_end(forum, thread, cursor)
    assert (vote in posts, len(discourse.requests)) == (True, 1)


def test_a_first_reply_is_read_before_the_job_that_lists_it_in_the_inbox(discourse, forum):
    forum.send_pm(ADA, "Your role", TEXT)
    cursor, discourse.has_job_backlog = forum.read_inbox(None).cursor, True
    discourse.add_post(next(iter(discourse.topics)), "Ada", "protect Brin")
    assert [message.sender for message in forum.read_inbox(cursor).messages] == [ADA]


@pytest.mark.parametrize(("age_days", "delay_minutes"), [(2, 0), (90, 31)])
def test_a_reply_that_does_not_bump_its_conversation_is_read(discourse, forum, age_days, delay_minutes):
    conversation = discourse.send_pm("Ada", "an old message")
    discourse.advance_clock(days=age_days - 1)
    for _ in range(35):
        discourse.send_pm("Brin", "a later message")
    discourse.advance_clock(days=1)
    cursor = forum.read_inbox(None).cursor
    order = discourse.add_post(conversation, "Ada", "end phase", no_bump=True)
    first = forum.read_inbox(cursor)
    discourse.advance_clock(minutes=delay_minutes)
    assert [message.id for message in [*first.messages, *forum.read_inbox(first.cursor).messages]] == [order]


def test_a_conversation_that_the_bot_opens_works_as_a_thread(discourse, forum):
    room = forum.open_conversation([ADA, BRIN], "Mafia chat", TEXT)
    order = discourse.add_post(room, "Ada", "**kill Cato**")
    forum.post_reply(room, "The order is recorded.")
    assert (order in read_to_end(forum, room)[0], len(discourse.list_received_pms("Brin"))) == (True, 2)
    assert [message.conversation for message in forum.read_inbox(None).messages] == [room]
    assert forum.list_thread_members(room) == [ADA, BRIN]
    assert forum.list_thread_members(discourse.create_thread("Ada", TEXT)) is None


def test_group_pms_to_the_same_recipients_share_one_conversation(discourse, forum):
    for _ in range(3):
        forum.send_group_pm([ADA, BRIN], "Chat", TEXT)
    forum.send_pm(ADA, "Result", "Cato is Town, for your eyes only.")
    assert (len(discourse.topics), len(discourse.list_received_pms("Brin"))) == (2, 3)


def test_the_daily_cap_on_edits_is_a_rejection(discourse, forum, thread):
    discourse.inject_fault("/posts/", FakeResponse(429, {"errors": ["Too many edits."]}, {"Retry-After": 7200}))
    with pytest.raises(RequestRejectedError, match="no more edits today"):
        forum.edit_post(thread, "96", TEXT)


@pytest.mark.parametrize(
    ("trust_level", "account_hours", "expected"),
    [
        (1, 48, ["posting often", "locking"]),
        (1, 3, ["newcomer limits", "posting often", "locking"]),
        (4, 3, ["posting often"]),
    ],
)
def test_check_applies_the_limits_of_each_trust_level(discourse, forum, thread, trust_level, account_hours, expected):
    discourse.moderator, discourse.trust_level = False, trust_level
    discourse.registered_at = discourse.now - timedelta(hours=account_hours)
    assert [result.subject for result in forum.run_checks(thread) if result.ok is False] == expected


def test_a_repeated_search_for_a_message_opens_only_conversations_that_have_changed(discourse, forum):
    conversations = [discourse.create_thread(BOT, TEXT, members=[BOT, "Ada"]) for _ in range(10)]
    assert not forum.was_pm_sent("K7Q2")
    discourse.add_post(conversations[4], BOT, "ref K7Q2")
    discourse.requests.clear()
    assert (forum.was_pm_sent("K7Q2"), discourse.count_requests("/t/")) == (True, 1)


def test_a_conversation_that_someone_was_invited_into_is_left(discourse, forum):
    forum.send_pm(ADA, "Welcome", TEXT)
    next(iter(discourse.topics.values()))["members"].append(int(BRIN.id))
    forum.send_pm(ADA, "Role", "You are the cop.")
    assert (discourse.list_received_pms("Ada"), discourse.list_received_pms("Brin")) == (
        [TEXT, "You are the cop."],
        [TEXT],
    )


def test_a_message_follows_the_account_and_not_its_old_name(discourse, forum):
    discourse.names[1:3] = "Adair", "Ada"
    forum.send_pm(ADA, "Role", TEXT)
    assert (discourse.list_received_pms("Adair"), discourse.list_received_pms("Ada")) == ([TEXT], [])


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_message_with_no_confirmation_can_be_found(discourse, forum, earlier):
    for _ in range(earlier):
        forum.send_pm(ADA, "Welcome", TEXT)
    discourse.inject_fault("/posts.json", FakeResponse(502), after_acting=True)
    with pytest.raises(UnconfirmedWriteError):
        forum.send_pm(ADA, "Role K7Q2", TEXT)
    assert (forum.was_pm_sent("K7Q2"), forum.was_pm_sent("M3X9")) == (True, False)


@pytest.mark.parametrize(
    ("reply", "error", "expected_text"),
    [
        (
            FakeResponse(422, {"errors": ["Body is too similar to what you recently posted"]}),
            RequestRejectedError,
            "too similar",
        ),
        (
            FakeResponse(422, {"failed": "FAILED", "message": "A plugin says no"}),
            RequestRejectedError,
            "plugin says no",
        ),
        (FakeResponse(200, {"id": 1, "hidden": True}), PendingApprovalError, "approval"),
        (FakeResponse(429, {"errors": ["Slow down"]}, {"Retry-After": 40}), RateLimitError, "40 seconds"),
        (FakeResponse(200, {"action": "enqueued", "success": True}), PendingApprovalError, "approval"),
        (FakeResponse(200, "<html>"), UnconfirmedWriteError, "not Discourse's"),
    ],
)
def test_a_rejected_post_reports_the_cause(discourse, forum, thread, reply, error, expected_text):
    discourse.inject_fault("/posts.json", reply)
    with pytest.raises(error, match=expected_text):
        forum.post_reply(thread, TEXT)
    assert discourse.count_requests("/posts.json") == 1


def test_a_wrong_key_stops_the_site_and_is_not_sent_again(discourse, forum, thread, monkeypatch):
    monkeypatch.setenv("FAKE_FORUM_SECRET", "revoked")
    for _ in range(3):
        with pytest.raises(InterventionRequiredError, match="API key"):
            forum.read_thread(thread, None)
    assert len(discourse.requests) == 2


def test_the_key_does_not_follow_a_redirect_to_another_site(discourse, forum, thread):
    with FakeDiscourse([]) as other:
        discourse.inject_fault("/t/", FakeResponse(302, headers={"Location": f"{other.url}t/1.json"}))
        with pytest.raises(ForumUnavailableError, match="another site"):
            forum.read_thread(thread, None)
    assert other.requests == []


def test_closing_twice_adds_one_notice(discourse, forum, thread):
    forum.set_locked(thread, True)
    forum.set_locked(thread, True)
    assert (discourse.is_locked(thread), discourse.count_requests("status")) == (True, 1)


def test_the_topics_author_may_post_consecutive_replies(discourse, forum):
    discourse.moderator = False
    results = forum.run_checks(discourse.create_thread(BOT, TEXT))
    assert [result.subject for result in results if result.ok is False] == ["locking"]


@pytest.mark.parametrize("path", ["t/{}", "t/{}/7", "t/1984-mafia/{}", "t/mafia/{}/12?u=ada", "t/{}.json", "p/96"])
def test_any_url_of_a_topic_finds_it(discourse, forum, thread, path):
    assert forum.find_thread(discourse.url + path.format(thread)) == forum.find_thread(thread) == thread


def test_a_saved_response_can_be_read(discourse, thread):
    discourse.add_post(thread, "Brin", "**vote Ada**")
    saved = requests.get(f"{discourse.url}t/{thread}.json").json()
    assert [post.author for post in parse_saved_topic(saved).posts] == [ADA, BRIN]
    assert parse_saved_topic([{"kind": "Listing"}]) is None
