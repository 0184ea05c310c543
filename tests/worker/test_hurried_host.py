"""Answers stay true when controls and players' PMs arrive at unusual moments."""

from copy import replace
from datetime import timedelta

import pytest

from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import HOST, MODERATOR, InMemoryGame
from modbot.practice.preview import preview_ruleset
from modbot.rendering.renderer import Renderer
from modbot.rules.loading import load_ruleset
from tests.channels.games import limit_writes, queue_pm
from tests.worker.backlog import drain_backlog, step_backlog
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_post,
    hammer_player,
    join_texts_to,
    start_classic_game,
    start_game_at_night,
)

RULESET = """
title = "Express"
setup = ["Zara", "3 Vanilla Townie", "Goon"]
deal.confirm = "24h"
roles.Zara = { like = "Miller", shown_as = "Vanilla Townie" }
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "rulesets").mkdir()
    (tmp_path / "rulesets" / "express.toml").write_text(RULESET)
    return tmp_path


def sign_up_players(home):
    game = InMemoryGame("express", home=home, rereads=0)
    names = [game.board.ensure_member(name).name for name in ("Ada", "Bob", "Cy", "Dov", "Eli")]
    game.send_control("\n".join(f"add {name}" for name in names))
    return game


def test_a_hosts_status_is_not_behind_a_queued_post():
    assert "Day 2**, 6 alive" in join_texts_to(drain_backlog(start_game_at_night(), "end phase\nstatus"), "hosts")


def test_a_status_that_was_requested_before_the_deal_knows_of_the_seat(home):
    game = sign_up_players(home)
    limit_writes(game, 3600)
    queue_pm(game, "Ada", "me")
    step_backlog(game)
    assert "You are alive" in join_texts_to(drain_backlog(game, "start\nstart"), "Ada")


def test_text_after_a_confirmation_reaches_the_hosts(home):
    game = sign_up_players(home)
    game.send_control("start")
    sent = game.send_pm("Ada", "confirm\nMy keyboard is broken") + game.send_pm("Bob", "confirmed, thanks")
    text = join_texts_to(sent + game.advance_time("31m"), "hosts")
    assert "keyboard" in text and "Bob writes" not in text and len(game.state.unconfirmed) == 3


def test_a_previewed_ending_names_a_concealed_role(home):
    assert "**Zara**, Miller" in preview_ruleset(Renderer(dialect="markdown"), load_ruleset("express", home))[-1][1]


@pytest.mark.parametrize("line", ["prose for Bob: Bob the Doctor falls.", "modkill Bob because x", "message Cy Hi."])
def test_a_control_is_not_published_as_part_of_a_text(line):
    sent = start_classic_game().send_control(f"announce Good morning\n{line}")
    assert "reads as a control" in join_texts_to(sent, "hosts") and not join_texts_to(sent, "thread")


def test_prose_that_only_resembles_a_control_is_published():
    text = "Pause.\nKill Bob\nstart voting soon\nDeadline: friday 8pm"
    assert "start voting" in join_texts_to(start_classic_game().send_control(f"announce Hello\n{text}"), "thread")


def test_a_player_whose_death_was_taken_back_is_told_on_resume_and_again_on_dying():
    game = start_game_at_night()
    game.send_control("reopen")
    assert "You are alive" in join_texts_to(game.send_control("reopen confirm\nvoid vote Eli\nresume"), "Dov")
    assert "You have died" in join_texts_to(game.add_post("Eli", "**vote Dov**"), "Dov")


@pytest.mark.parametrize(
    ("controls", "expected"),
    [
        (["end phase"], "`kill Eli` on Night 1"),
        (["end phase\nend phase"], "`kill Eli` on Night 1"),
        (["modkill Eli"], "changed or cancelled"),
        (["end phase", "undo", "undo confirm"], "changed or cancelled"),
    ],
)
def test_a_delayed_receipt_says_what_became_of_the_order(controls, expected):
    game = start_game_at_night()
    game.send_pm("Bob", "protect Eli")
    limit_writes(game, 3600)
    queue_pm(game, "Cy", "kill Eli")
    for control in ["status", *controls]:
        step_backlog(game, control)
    assert expected in join_texts_to(drain_backlog(game), "Cy")


def test_a_receipt_still_stands_after_its_target_is_replaced():
    game = start_game_at_night()
    queue_pm(game, "Ada", "investigate Eli")
    assert "Understood: `investigate Zoe`" in join_texts_to(drain_backlog(game, "replace Eli with Zoe"), "Ada")


def test_a_notice_of_an_unclear_vote_offers_no_ruling_after_the_day():
    game = start_classic_game()
    limit_writes(game, 3600)
    game.add_post("Ada", "**vote that guy**")
    sent = drain_backlog(game, "end phase")
    assert "`reopen`" in join_texts_to(sent, "hosts") and "count post" not in join_texts_to(sent, "hosts")
    assert "voting has since closed" in join_texts_to(sent, "Ada")


def test_a_control_follows_the_sign_ups_of_its_minute(home):
    game = InMemoryGame("express", home=home, capabilities=replace(CAPABILITIES, pm_precision=timedelta(minutes=1)))
    game.advance_clocks(timedelta(minutes=1))
    queue_pm(game, HOST, "assign Ada as Goon")  # dated at the start of the minute
    add_unpolled_post(game, "Ada", "/in")
    assert "assigned Mafia Goon to Ada" in join_texts_to(game.run_until_idle(), "hosts")


def test_a_team_name_with_an_article_gets_no_second_one(home):
    names = 'teams.town.name = "The Company"\nteams.mafia.name = "The Claque"\n'
    (home / "rulesets" / "express.toml").write_text(RULESET.replace("3 Vanilla", 'Cop", "2 Vanilla') + names)
    text = " ".join(text for _, text in preview_ruleset(Renderer(), load_ruleset("express", home)))
    assert "Goon of the Claque" in text and "the the " not in text.lower()


def test_a_revised_pm_keeps_its_delay_note(home):
    game = sign_up_players(home)
    game.send_control("start")
    limit_writes(game, 3600)
    game.send_pm("Ada", "confirm\nsay hello")
    text = join_texts_to(drain_backlog(game, "start"), "Ada")
    assert text.startswith("*Delayed") and "before the game opened" in text and "is confirmed" not in text


def test_the_reply_to_an_unknown_message_quotes_it():
    assert "`deal` has no order" in join_texts_to(start_classic_game().send_pm("Ada", "deal"), "Ada")


def test_a_player_whose_death_was_undone_is_told():
    game = start_game_at_night()
    game.send_control("undo")
    assert "You are alive again" in join_texts_to(game.send_control("undo confirm"), "Dov")


def test_a_preview_quotes_a_delayed_post_as_it_was_sent():
    game = start_game_at_night()
    drain_backlog(game, "end phase\nend phase")
    assert "Day 2 began here" in join_texts_to(drain_backlog(game, "undo to night 1"), "hosts")


def test_a_correction_lists_who_is_alive_again():
    game = start_game_at_night()
    game.send_control("reopen")
    text = join_texts_to(drain_backlog(game, "reopen confirm\nreplace Ada with Zoe"), "thread")
    assert "Alive (7): Zoe (replacing Ada), Bob, Cy, Dov," in text


def test_only_a_hosts_status_lists_an_uncorrected_order():
    game = start_game_at_night()
    game.send_pm("Cy", "kill Eli if he claims")
    assert "Rejected order 1, from Cy" in join_texts_to(game.send_control("status"), "hosts")
    assert "Cy" not in join_texts_to(game.send_pm(MODERATOR, "status"), "moderators")


def test_a_dead_teammate_is_marked():
    game = InMemoryGame("classic", rereads=0)
    game.deal_seats([game.build_seat(name, role) for name, role in (ROLES | {"Dov": "Mafia Goon"}).items()])
    hammer_player(game)
    assert "Dov (Mafia Goon; dead)" in join_texts_to(game.send_pm("Cy", "me"), "Cy")
