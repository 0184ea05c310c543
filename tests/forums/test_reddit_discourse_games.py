"""Whole games through the real worker, on the fake servers for Reddit and Discourse."""

import re
from collections import Counter

import pytest

from modbot.store.database import open_database
from modbot.store.flags import list_game_flags
from modbot.store.restore import restore_backup
from modbot.store.tables import DeliveryStatus, OutboxRow, db
from tests.faults.storage_faults import damage_state, delete_database
from tests.forums.fakes.discourse import FakeDiscourse, format_timestamp
from tests.forums.fakes.game import HOST, PLAYERS, FakeApiGame
from tests.forums.fakes.reddit import FakeReddit, build_error
from tests.forums.fakes.server import SECRET, FakeResponse
from tests.live import classic
from tests.store.files import save_database, write_backup


@pytest.fixture
def start_game(monkeypatch):
    monkeypatch.setenv("FAKE_FORUM_SECRET", SECRET)
    with FakeReddit([HOST, *PLAYERS]) as reddit, FakeDiscourse([HOST, *PLAYERS]) as discourse:
        fakes = {FakeReddit: reddit, FakeDiscourse: discourse}

        def create_game(kind, has_chat=True):
            if has_chat:
                reddit.send_pm(HOST, "hello")
                reddit.advance_clock(minutes=1)
            return FakeApiGame(fakes[kind], fakes[kind].create_thread(HOST, "Welcome, all."))

        yield create_game


def assert_each_message_arrived_once(game, threads):
    texts = [text for thread in threads for text in game.fake.list_bot_posts(thread)]
    texts += [text for name in (HOST, *PLAYERS) for text in game.fake.list_received_pms(name)]
    assert OutboxRow.select().where(OutboxRow.done == False).count() == 0
    expected_rows = OutboxRow.select().where(OutboxRow.text != "", OutboxRow.status == DeliveryStatus.SENT)
    assert Counter(code for text in texts for code in set(re.findall(r"\b[0-9a-f]{8}\b", text))) == Counter(
        row.reference for row in expected_rows
    )


def test_a_game_on_reddit_moves_to_a_new_thread_each_phase(start_game):
    game = start_game(FakeReddit)
    threads = [game.thread]

    def move():
        game.thread = game.fake.create_thread(HOST, "A new phase.")
        threads.append(game.thread)
        game.send_pm(HOST, f"move to {game.fake.get_thread_url(game.thread)}")
        game.run_until_idle()

    classic.play_classic(game, move)
    assert len(threads) == 4
    assert_each_message_arrived_once(game, threads)


@pytest.mark.parametrize(
    ("kind", "paths"), [(FakeReddit, ["/api/comment", "/api/compose"]), (FakeDiscourse, ["/posts.json"])]
)
def test_a_game_runs_to_its_end_though_writes_fail_before_and_after_they_commit(start_game, kind, paths):
    game = start_game(kind)
    pause = (
        FakeResponse(200, build_error("RATELIMIT", "Take a break for 1m30s."))
        if kind is FakeReddit
        else FakeResponse(429)
    )
    for path in paths * 3:
        game.fake.inject_fault(path, FakeResponse(504), after_acting=True)
        game.fake.inject_fault(path, FakeResponse(None), after_acting=True)
        game.fake.inject_fault(path, FakeResponse(500))
        game.fake.inject_fault(path, pause)
    classic.play_classic(game)
    assert_each_message_arrived_once(game, [game.thread])


def test_a_game_on_reddit_waits_for_a_player_who_must_write_first_and_tells_the_host(start_game):
    game = start_game(FakeReddit)
    game.fake.private.add("Ada")
    game.run_until_idle()
    for name in PLAYERS:
        game.add_post(name, "[b]/in[/b]")
    for _ in range(30):
        game.wait_until_read()
    assert any("Ada until they write first" in text for text in game.fake.list_received_pms(HOST))
    assert len(game.fake.list_bot_posts(game.thread)) == 1

    game.send_pm("Ada", "hello")
    game.run_until_idle()
    assert len(classic.read_roles(game)) == len(PLAYERS)
    assert game.stored.state.clock.deadline


def test_no_hammer_is_declared_on_reddit_while_part_of_the_tree_is_unread(start_game):
    game = start_game(FakeReddit)
    game.sign_up()
    reddit, (first, *others, target) = game.fake, PLAYERS
    game.add_post(first, f"[b]vote {target}[/b]")
    game.run_until_idle()
    game.add_post(first, "[b]unvote[/b]")
    other_thread = reddit.create_thread(HOST, "Chatter")
    for _ in range(1000):
        reddit.add_post(other_thread, HOST, "Pushing the unvote out of the subreddit's listing.")
    for name in others[:3]:
        game.add_post(name, f"[b]vote {target}[/b]")
    reddit.inject_fault("morechildren", FakeResponse(500), times=2)
    game.run_until_idle()
    assert (game.stored.state.current_phase.label, len(game.stored.state.today.votes)) == ("Day 1", 3)
    assert reddit.count_requests("morechildren") > 2


def test_nothing_is_dealt_on_reddit_until_the_bot_has_received_a_chat(start_game):
    game = start_game(FakeReddit, has_chat=False)
    game.fake.send_pm("Ada", "hello all", subject="The whole town")
    game.sign_up()
    assert (game.stored.state.seats, "send the bot a chat" in game.fake.list_received_pms(HOST)[-1]) == ([], True)
    game.send_pm("Cato", "hello")
    game.run_until_idle()
    assert len(classic.read_roles(game)) == len(PLAYERS)


def find_comment_words(path):
    """Search the file's bytes, so that text in free pages is found too."""
    db.close()
    return set(re.findall(rb"xylophone|zeppelin|quagmire", path.read_bytes().lower()))


@pytest.mark.parametrize("damage", [None, damage_state, delete_database], ids=["none", "state", "lost"])
@pytest.mark.parametrize("is_over", [False, True], ids=["running", "over"])
def test_a_deleted_comment_is_erased_on_reddit_and_again_after_a_restore(start_game, tmp_path, damage, is_over):
    game, path = start_game(FakeReddit), tmp_path / "modbot.db"
    game.sign_up()
    post = game.fake.add_post(game.thread, "Ada", "Xylophone remark. **vote zeppelin**")
    game.run_until_idle()
    game.fake.edit_post(post, "Quagmire remark. **vote Cato**")
    for _ in range(3):
        game.wait_until_read()
    if is_over:
        game.send_pm(HOST, "end game")
        game.run_until_idle()
    assert game.stored.row.active != is_over
    save_database(path)
    backup = write_backup(path)
    assert find_comment_words(path) == {b"xylophone", b"zeppelin", b"quagmire"}
    game.fake.delete_post(post)
    for _ in range(4):
        game.wait_until_read()
    assert find_comment_words(path) == set()
    if damage:
        damage(path)
    restore_backup(backup, path)
    open_database(path)
    game.wait_until_read()
    assert find_comment_words(path) == set()
    assert is_over or "deletion" in [flag.rule for flag in list_game_flags(game.stored.row.id, spoilers=True)]
    db.close()


def test_a_renamed_mention_on_discourse_is_not_an_edit_but_an_unversioned_edit_is(start_game):
    game = start_game(FakeDiscourse)
    game.sign_up()
    post = game.fake.add_post(game.thread, "Ada", "I agree with @Elke here. **vote Cato**")
    game.run_until_idle()
    game.fake.posts[post]["cooked"] = game.fake.posts[post]["cooked"].replace("@Elke", "@Elsa")
    game.run_until_idle()
    game.fake.posts[post]["updated_at"] = format_timestamp(game.fake.now)  # as after a like
    game.run_until_idle()
    assert list_game_flags(game.stored.row.id, spoilers=True) == []
    game.fake.edit_post(post, "I agree with @Elsa here. **vote Elke**")
    game.run_until_idle()
    assert [flag.detail for flag in list_game_flags(game.stored.row.id, spoilers=True)] == ["vote_changed"]


def test_a_topic_that_discourse_closes_pauses_the_day_and_tells_the_hosts(start_game):
    game = start_game(FakeDiscourse)
    game.sign_up()
    game.fake.topics[game.thread]["closed"] = True
    game.run_until_idle()
    game.end_phase()
    for _ in range(3):
        game.wait_until_read()
    assert (game.stored.state.current_phase.label, bool(game.stored.state.clock.paused)) == ("Day 1", True)
    assert "lock" in game.fake.list_received_pms(HOST)[-1]


def test_a_night_pauses_when_reddits_inbox_listing_has_dropped_messages(start_game):
    game = start_game(FakeReddit)
    game.sign_up()
    game.end_phase()
    game.run_until_idle()
    assert game.stored.state.current_phase.label == "Night 1"
    goon, *_, victim = classic.read_roles(game)
    game.send_pm(goon, f"kill {victim}")
    for _ in range(1_000):
        game.fake.send_pm(HOST, "hello all", subject="The whole town")
    game.end_phase()
    game.worker.run_cycle()
    game.wait_until_read()
    assert (game.stored.state.current_phase.label, bool(game.stored.state.clock.paused)) == ("Night 1", True)
