"""The opening post, reopening and rulings, through the real worker."""

from datetime import timedelta

import pytest

from modbot.forums.forum import ForumUnavailableError, RequestRejectedError
from modbot.practice.in_memory_game import InMemoryGame
from modbot.store.flags import list_game_flags
from modbot.store.public_view import load_public_view
from tests.channels.games import limit_writes
from tests.worker.scenarios import add_unpolled_post, inject_failure, join_texts_to, run_polls

ROLES = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Vigilante", "Mal": "Goon"}
ROLES |= dict.fromkeys(["Dov", "Eli", "Fen", "Gus"], "Townie")


@pytest.fixture
def game():
    game = InMemoryGame("classic", rereads=0)
    game.deal_seats([game.build_seat(*seat) for seat in ROLES.items()])
    return game


def play_night(game):
    game.advance_to_phase("night")
    for name, order in [("Mal", "kill Dov"), ("Ada", "investigate Mal"), ("Cy", "shoot Eli")]:
        game.send_pm(name, order)
    return game.send_control("end phase")


def get_status(game):
    return game.opening_post.partition("I keep the lines above")[0]


def test_the_opening_post_follows_the_thread_and_never_runs_ahead_of_it(game):
    game.board.ensure_member("Zed")
    game.send_control("replace Gus with Zed")
    game.add_post("Ada", "**vote Mal**\n\n**vote count**")
    assert "latest tally" in get_status(game)
    assert "Zed replaced Gus on Day 1" in get_status(game)
    game.advance_to_phase("night")
    game.send_control("review on")
    game.send_pm("Mal", "kill Ada")
    game.send_control("end phase")
    assert "Now: Night 1" in get_status(game)
    assert "Cop" not in get_status(game)
    game.send_control("approve")
    for text in (
        "Now: Day 2",
        "The deadline is",
        "Alive (7)",
        "Ada, **Cop** (Town): died on Night 1",
        "[Night 1](http",
    ):
        assert text in get_status(game)
    assert game.flags == []


def test_a_forum_that_forbids_the_edit_is_reported_once_and_the_game_goes_on(game, monkeypatch):
    def reject_edit(*_):
        raise RequestRejectedError("You can no longer edit that post.")

    monkeypatch.setattr(game.forum, "edit_post", reject_edit)
    play_night(game)
    assert game.state.current_phase.label == "Day 2"
    assert sum("edit its opening post" in text for text in game.list_texts("hosts")) == 1


def test_reopening_previews_then_corrects_only_what_changed(game):
    play_night(game)
    game.send_control("modkill Fen because he quoted a PM")
    (preview,) = game.send_control("reopen")
    assert "preview changes nothing" in preview.text
    assert "Not Town" in preview.text
    assert game.state.current_phase.label == "Day 2"
    game.send_control("reopen confirm because Cy meant Gus")
    assert "Now: Night 1**, paused" in get_status(game)
    assert "Alive (7)" in get_status(game)
    game.send_control("set order Cy to shoot Gus")
    assert {sent.to for sent in game.send_control("end phase")} == {"thread", "hosts", "Eli", "Gus"}
    assert [player.name for player in load_public_view(game.game.row.id).living] == ["Ada", "Bob", "Cy", "Mal", "Eli"]
    assert "Now: Day 2**. The deadline" in get_status(game)
    assert not any("meant Gus" in text or "quoted a PM" in text for text in game.list_texts("thread"))


def test_reopening_a_held_write_up_withdraws_it_and_sends_every_result_later(game):
    game.advance_to_phase("night")
    game.send_control("review on")
    game.send_pm("Mal", "kill Dov")
    game.send_pm("Ada", "investigate Mal")
    for line in ("end phase", "reopen", "reopen confirm", "review off", "set order Mal to kill Eli", "end phase"):
        game.send_control(line)
    assert not any("**Dov**" in text for text in game.list_texts("thread"))
    assert sum("Not Town**" in text for text in game.list_texts("Ada")) == 1
    assert not any("Correction" in text for name in ROLES for text in game.list_texts(name))


def test_an_undo_after_a_reopening_restarts_the_whole_phase(game):
    play_night(game)
    for line in ("reopen", "reopen confirm", "undo to night 1", "undo confirm"):
        game.send_control(line)
    assert (game.state.current_phase.label, game.state.orders, game.state.clock.paused) == ("Night 1", [], None)


def test_a_reopened_day_keeps_its_votes_in_the_public_view(game):
    for name in ("Ada", "Bob", "Cy", "Dov", "Mal"):
        game.add_post(name, "**vote Eli**")
    for line in ("reopen", "reopen confirm", "void vote Dov", "resume"):
        game.send_control(line)
    view = load_public_view(game.game.row.id)
    assert ([day.label for day in view.days], view.paused, len(view.living), view.majority) == (["Day 1"], False, 8, 5)
    assert len(game.state.today.votes) == 4


def test_a_host_can_count_an_unbolded_vote_by_its_link(game):
    game.add_post("Ada", "I suppose it has to be Mal.")
    post = game.get_latest_post("Ada")
    sent = game.send_control(f"count post https://forum.example/viewtopic.php?t=1#p{post.id} as Mal")
    assert {message.to for message in sent} == {"thread", "hosts", "Ada"}
    assert [vote.target for vote in game.state.today.votes.values()] == [3]


def test_lock_is_rejected_where_the_bot_cannot_lock(game):
    assert "cannot lock" in game.send_control("lock")[0].text


@pytest.mark.parametrize(
    ("method", "text"),
    [
        *(("add_post", text) for text in ("/in", "I'll replace", "I can sub in for Gus", "I can take Gus's spot!")),
        *(("send_pm", text) for text in ("rehearsal in", "rehearsal I'll replace")),
    ],
)
def test_a_volunteer_is_reported_to_the_hosts_and_not_flagged(game, method, text):
    game.send_control("replace Gus")
    sent = getattr(game, method)("Zed", text)
    assert any("replace Gus with Zed" in message.text for message in sent if message.to == "hosts")
    assert game.flags == []


@pytest.mark.parametrize(
    ("control", "expected"), [("void vote Ada", "No votes stand"), ("set vote Ada to Cy", "**Cy** (1)")]
)
def test_a_vote_that_a_host_changes_is_shown_in_a_tally(game, control, expected):
    game.add_post("Ada", "**vote Mal**")
    assert expected in join_texts_to(game.send_control(control), "thread")


def test_a_penalty_without_a_flag_is_recorded_as_a_closed_flag_and_a_reversed_modkill_is_dismissed(game):
    game.send_control("warn Ada")
    sent = [*game.send_control("warn Ada because rude"), *game.send_control("modkill Eli because a PM")]
    game.send_control("kill Fen")
    assert [
        (flag.player, flag.status, flag.decisions[0].reason)
        for flag in list_game_flags(game.game.row.id, spoilers=False)
    ] == [
        ("Ada", "warned", "rude"),
        ("Eli", "modkilled", "a PM"),
    ]
    assert "moderators" not in {message.to for message in (*sent, *game.advance_time("2h"))}
    game.send_control("revive Eli")
    assert [flag.status for flag in list_game_flags(game.game.row.id, spoilers=False)] == ["warned", "dismissed"]


@pytest.mark.parametrize(("channel", "member"), [("spectators", "Zed"), ("dead", "Eli")])
def test_say_in_reaches_a_built_in_channel_by_pm_or_in_its_room(game, channel, member):
    assert "no members" in game.send_control(f"say in {channel} Hello.")[0].text
    game.board.ensure_member("Zed")
    game.send_control("spectator Zed")
    game.send_control("kill Eli")
    sent = game.send_control(f"say in {channel} Mind the [b]gap[/b].")
    assert {message.to for message in sent} == {"hosts", member}
    assert "Mind the **gap**." in join_texts_to(sent, member)
    game.create_room(channel)
    sent = game.send_control(f"say in {channel} Mind the [b]gap[/b].")
    assert {message.to for message in sent} == {"hosts", f"room:{channel}"}


def test_say_in_keeps_its_formatting_in_a_room(game):
    game.create_room("mafia")
    assert "Mind the **gap**." in join_texts_to(game.send_control("say in mafia Mind the [b]gap[/b]."), "room:mafia")


def test_prose_for_a_death_can_be_written_before_the_deal():
    game = InMemoryGame("classic", rereads=0)
    assert "Nobody has signed up" in game.send_control("prose for Ada: Early.")[0].text
    for name in ["Zed", "Old Tom", *ROLES]:
        game.add_post(name, "/in")
    assert "Old Tom's death" in game.send_control("prose for Old Tom The lamp goes out.")[0].text
    for line in ("prose for Ada: Cleared.", "prose for Zed: Unused.", "remove Zed", "redeal", "start"):
        game.send_control(line)
    assert "cleared the prose for Ada" in game.send_control("clear prose for Ada")[0].text
    assert "The lamp goes out." in join_texts_to(game.send_control("kill Old Tom"), "thread")


def test_a_sign_up_list_that_waits_for_the_flood_limit_is_brought_up_to_date():
    game = InMemoryGame("classic", rereads=0)
    game.run_until_idle()
    limit_writes(game, 300)
    for name in ("Ada", "Bob", "Cy"):
        add_unpolled_post(game, name, "/in")
        run_polls(game, 2, timedelta(seconds=40))
    game.advance_time("30m")
    assert [text.split("\n")[0] for text in game.list_texts("thread") if "Signed up" in text] == [
        "**Signed up (3)**: Ada, Bob, Cy"
    ]


def test_a_themed_game_names_its_channel_after_the_team_and_states_its_modkill_rule(tmp_path):
    game = create_themed_game(tmp_path, 'teams.mafia.name = "Red Hand"\nmodkill.day = "ends"')
    game.deal_seats([game.build_seat(*seat) for seat in (ROLES | {"Gus": "Goon"}).items()])
    assert "A modkill by day ends the day." in game.opening_post
    assert "`say red hand TEXT`" in game.list_texts("Mal")[0]
    game.send_pm("Mal", "say red hand first")
    game.send_pm("Mal", "say mafia second")
    game.advance_time("10m")
    assert all(f"> {word}" in "\n".join(game.list_texts("Gus")) for word in ("first", "second"))


def test_no_deadline_is_stated_while_the_game_is_paused(game):
    game.send_control("pause")
    sent = [*game.send_control("tally"), *game.send_pm("Ada", "me")]
    assert "Tally" in join_texts_to(sent, "thread") and "Day 1" in join_texts_to(sent, "Ada")
    assert not any("deadline is" in message.text for message in sent)


def create_themed_game(tmp_path, settings):
    (path := tmp_path / "theme.toml").write_text(f'extends = "classic"\n{settings}')
    return InMemoryGame(str(path), rereads=0)


@pytest.mark.parametrize("text", ["thanks!", "what does my role do?", "me"])
def test_a_pm_that_does_not_confirm_says_so_and_status_names_its_sender(tmp_path, text):
    game = create_themed_game(tmp_path, 'deal.confirm = "48h"')
    names = [game.board.ensure_member(name).name for name in ["Ada", "Bob", "Cy", "Dov", "Eli", "Fen", "Gus"]]
    game.send_control("\n".join([*(f"add {name}" for name in names), "start"]))
    assert join_texts_to(game.send_pm("Ada", text), "Ada").count("You have not confirmed") == 1
    assert "Not confirmed yet: Ada, " in join_texts_to(game.send_control("status"), "hosts")
    game.send_pm("Ada", "ok confirm")
    assert "not confirmed" not in join_texts_to(game.send_pm("Ada", text), "Ada")


def test_a_confirmation_counts_only_after_the_role_pm_has_been_sent(tmp_path):
    game = create_themed_game(tmp_path, 'deal.confirm = "48h"')
    names = [game.board.ensure_member(name).name for name in ["Ada", "Bob", "Cy", "Dov", "Eli", "Fen", "Gus"]]
    with inject_failure(game, ForumUnavailableError("No answer."), "send_pm"):
        game.send_control("\n".join([*(f"add {name}" for name in names), "start"]))
        game.send_pm("Ada", "confirm")
    assert "did not count" in join_texts_to(game.advance_time("1m"), "Ada")
    assert len(game.state.unconfirmed) == len(names)
    game.send_pm("Ada", "confirm")
    assert len(game.state.unconfirmed) == len(names) - 1


def test_the_introduction_keeps_its_formatting(tmp_path):
    assert "A **snowbound** train" in create_themed_game(tmp_path, 'intro = "A [b]snowbound[/b] train"').sent[0].text


def test_adding_a_member_twice_is_explained_in_words_for_the_host():
    game = InMemoryGame("classic", rereads=0)
    game.add_post("Ada", "/in")
    assert "**Not done.** That member is already on the list." in join_texts_to(game.send_control("add Ada"), "hosts")
