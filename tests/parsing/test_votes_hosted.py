"""Votes as the worker takes them, and that `modbot.count` agrees."""

import random
from datetime import timedelta

import pytest

import modbot
from modbot.engine.events.public import DayClosed
from modbot.practice.in_memory_forum import CAPABILITIES, render_markdown
from modbot.practice.in_memory_game import TAG, InMemoryGame
from modbot.store.games import iter_stored_events, load_game
from tests.worker.scenarios import add_unpolled_post, restart_worker

PLAYERS = ["Ada", "Brin", "Marigold", "Marisol", "thundercloud", "Fennick", "Fenn"]


@pytest.fixture
def game():
    game = InMemoryGame("manual")
    game.deal_seats([game.build_seat(name, "Player") for name in PLAYERS])
    return game


def cast_votes(game, voters, target):
    """Returns the last post's id."""
    for voter in voters.split():
        game.add_post(voter, f"**Vote: {target}**")
    return game.get_latest_post(voter).id


def get_standing_votes(game):
    seats = game.state.seats
    votes = game.state.today.votes.items()
    return {
        seats[voter].name: seats[cast.target].name if cast.target >= 0 else modbot.NO_LYNCH for voter, cast in votes
    }


def get_hammer_post(game):
    closed = [event for _, event in iter_stored_events(game.game.row.id, DayClosed)]
    return int(closed[0].hammer.post) if closed else None


def test_an_unclear_vote_leaves_the_old_one_and_goes_to_the_voter_the_host_and_the_tally(game):
    cast_votes(game, "Ada", "Brin")
    sent_texts = {sent.to: sent.text for sent in game.add_post("Ada", "**Vote: Mari**")}
    assert get_standing_votes(game) == {"Ada": "Brin"}
    assert all("Marigold or Marisol" in sent_texts[to] for to in ("Ada", "hosts"))
    game.add_post("Brin", "**vote count please**")
    game.advance_time("2h")
    assert "Not counted" in game.list_texts("thread")[-1] and "Marigold or Marisol" in game.list_texts("thread")[-1]
    assert sum("Marigold or Marisol" in text for text in game.list_texts("Ada")) == 1


def test_a_ruling_applies_at_its_posts_place_and_can_become_an_alias(game):
    post = cast_votes(game, "Ada", "Sparkles")
    last = cast_votes(game, "Marigold Marisol Fenn", "Brin")
    cast_votes(game, "Marigold", "Ada")
    game.send_control(f"count post {post} as Brin and remember")
    assert get_hammer_post(game) == last
    assert "Sparkles" in game.state.seats[1].aliases


def test_a_ruling_does_not_undo_a_later_vote_and_its_alias_serves_everyone(game):
    post = cast_votes(game, "Ada", "Sparkles")
    cast_votes(game, "Ada", "Fenn")
    game.send_control(f"count post {post} as Brin and remember")
    cast_votes(game, "Fenn", "sparkles")
    assert get_standing_votes(game) == {"Ada": "Fenn", "Fenn": "Brin"}


@pytest.mark.parametrize("text", ["**Vote: thunk**", "**Vtoe: thundercloud**"])
def test_an_unclear_vote_does_not_hammer_until_the_host_rules(game, text):
    cast_votes(game, "Ada Brin Fenn", "thundercloud")
    game.add_post("Marisol", text)
    assert (get_hammer_post(game), len(get_standing_votes(game))) == (None, 3)
    game.send_control(f"count post {game.get_latest_post('Marisol').id} as thundercloud")
    assert get_hammer_post(game) == game.get_latest_post("Marisol").id


@pytest.mark.parametrize(("ruling", "ends"), [("nothing", True), ("Brin", True), ("Marisol", False)])
def test_a_hammer_waits_for_the_ruling_on_a_voter_who_may_have_left(game, ruling, ends):
    cast_votes(game, "Ada", "Brin")
    post = cast_votes(game, "Ada", "Mari")
    last = cast_votes(game, "Fenn Fennick Marigold", "Brin")
    assert get_hammer_post(game) is None
    assert "hammer waits" in game.list_texts("hosts")[-1]
    game.send_control(f"count post {post} as {ruling}")
    assert get_hammer_post(game) == (last if ends else None)


@pytest.mark.parametrize("typed", ["Fenn", "fen", "Fenm"])
def test_a_vote_for_the_dead_never_slides_to_the_living(game, typed):
    game.send_control("kill Fenn")
    cast_votes(game, "Ada", typed)
    assert get_standing_votes(game) == {}
    assert "did not count" in game.list_texts("Ada")[-1]


def test_a_former_holder_can_be_voted_for_but_cannot_vote(game):
    game.board.ensure_member("Heron")
    game.send_control("replace Brin with Heron")
    cast_votes(game, "Ada", "Brin")
    cast_votes(game, "Brin", "Ada")
    assert get_standing_votes(game) == {"Ada": "Heron"}


def test_a_hand_run_game_goes_from_hammer_to_night_kill_to_result(game):
    cast_votes(game, "Ada Brin Fenn Marisol", "Fennick")
    game.send_control("kill Ada")
    assert game.state.seats[0].alive
    dawn = game.advance_to_phase("day")
    assert any("Ada" in sent.text for sent in dawn if sent.to == "thread")
    cast_votes(game, "Brin Fenn", "Marisol")
    assert (game.state.current_phase.label, len(game.state.living), len(get_standing_votes(game))) == ("Day 2", 5, 2)
    game.send_control("end game mafia")
    assert game.state.phase == "over"


def test_counting_goes_on_past_a_deleted_post_whose_vote_stands(game):
    cast_votes(game, "Ada Brin", "Fenn")
    game.delete_post("Brin")
    cast_votes(game, "Marisol", "Fenn")
    assert list(get_standing_votes(game)) == ["Ada", "Brin", "Marisol"]
    assert [flag.player for flag in game.flags] == ["Brin"]


def test_a_vote_cast_while_a_tally_is_on_its_way_survives_it(game):
    cast_votes(game, "Brin", "Fenn")
    game.advance_time("2h")
    reply = game.forum.post_reply

    def post_reply_after_vote(thread, text):
        game.forum.post_reply = reply
        add_unpolled_post(game, "Ada", "**Vote: Fenn**")
        reply(thread, text)

    game.forum.post_reply = post_reply_after_vote
    tally = game.add_post("Marisol", "**vote count**")[0].text
    assert f"as of [post {game.get_latest_post('Marisol').id}]" in tally and "**Fenn** (1)" in tally
    assert get_standing_votes(game) == {"Brin": "Fenn", "Ada": "Fenn"}


def test_a_vote_seconds_after_the_deadline_is_late(game):
    cast_votes(game, "Ada Brin Marisol", "Fenn")
    game.board.advance_clock(game.state.clock.deadline - game.board.get_time() + timedelta(seconds=4))
    game.board.add_post(game.thread, game.board.ensure_member("Fennick"), "**Vote: Fenn**")
    game.advance_time("10s")
    [closed] = [event for _, event in iter_stored_events(game.game.row.id, DayClosed)]
    assert (closed.how, len(closed.tally.wagons[0].votes)) == ("deadline", 3)


def test_an_unclear_vote_gets_one_reply_through_polls_and_a_restart(game):
    before = len(game.list_texts("Ada"))
    cast_votes(game, "Ada", "Nobody9")
    for _ in range(3):
        game.advance_time("1m")
        restart_worker(game)
    assert len(game.list_texts("Ada")) == before + 1


def test_a_modkill_voids_votes_by_and_on_the_dead_and_lowers_the_majority(game):
    cast_votes(game, "Ada", "Brin")
    cast_votes(game, "Brin", "Fenn")
    game.send_control("modkill Brin")
    game.send_control("modkill Marigold")
    cast_votes(game, "Marisol", "Brin")
    assert get_standing_votes(game) == {}
    assert cast_votes(game, "Ada Marisol Fennick", "Fenn") == get_hammer_post(game)


def test_a_renamed_account_keeps_its_seat_and_answers_to_both_names(game):
    game.board.ensure_member("Ada").name = "Heron"
    game.board.add_post(game.thread, next(m for m in game.board.members.values() if m.name == "Heron"), "**vote Fenn**")
    cast_votes(game, "Brin", "Ada")
    cast_votes(game, "Fenn", "Heron")
    assert get_standing_votes(game) == {"Heron": "Fenn", "Brin": "Heron", "Fenn": "Heron"}


@pytest.mark.parametrize("seed", range(6))
def test_the_worker_and_the_library_agree_on_any_day(game, seed):
    generator, posts = random.Random(seed), []
    forms = ["**Vote: {}**"] * 6 + ["**unvote, vote {}**", "Vote: {}", "**Vtoe: {}**", "> **Vote: {}**", "**Unvote**"]
    targets = ["thundercloud", "thunder", "thunk", "Brin", "Mari", "Xerxes", "no lynch"]
    while get_hammer_post(game) is None and len(posts) < 30:
        author, text = generator.choice(PLAYERS), generator.choice(forms).format(generator.choice(targets[: 3 + seed]))
        game.add_post(author, text)
        posts.append({"id": game.get_latest_post(author).id, "author": author, "html": render_markdown(text)})
        counted = modbot.count(posts, PLAYERS, parser=CAPABILITIES.markup)
        assert (counted.hammer and counted.hammer.post) == get_hammer_post(game)
        if not counted.hammer:
            assert counted.standing == get_standing_votes(game)
            assert {*counted.waiting} == {PLAYERS[seat] for seat in game.state.today.unclear}


def test_a_vote_for_a_hosts_exact_name_does_not_hammer_a_similar_player(game):
    game.board.ensure_member("Thunder")
    game.send_control("cohost Thunder")
    cast_votes(game, "Ada Brin Fenn", "thundercloud")
    cast_votes(game, "Marisol", "Thunder")
    assert (get_hammer_post(game), len(game.state.today.unclear)) == (None, 1)


def test_an_abstention_withdraws_a_vote_and_is_no_vote_for_no_lynch(game):
    cast_votes(game, "Ada", "Brin")
    cast_votes(game, "Ada Brin Fenn", "Abstain")
    cast_votes(game, "Marisol", "No Lynch")
    assert get_standing_votes(game) == {"Marisol": modbot.NO_LYNCH}


def test_the_discussion_settles_a_name_after_a_restart(game):
    for name in ("Brin", "Fenn", "Fennick"):
        game.add_post(name, "Marisol is lying.")
    restart_worker(game)
    cast_votes(game, "Ada", "Mari")
    assert get_standing_votes(game) == {"Ada": "Marisol"}


def test_stored_posts_settle_a_shared_prefix_and_never_enter_the_parser_memory(game):
    for name in ("Brin", "Fennick", "Fenn", "Ada"):
        game.add_post(name, "Hello.")
    memory = load_game(TAG).memory
    for name in ("Brin", "Fennick", "Fenn"):
        game.add_post(name, "Marisol is lying.")
    assert load_game(TAG).memory == memory
    restart_worker(game)
    cast_votes(game, "Ada", "Mari")
    assert get_standing_votes(game) == {"Ada": "Marisol"}
