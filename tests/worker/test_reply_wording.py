"""Replies that are read late, or beside other replies, say what they are about and nothing false."""

import pytest

from tests.channels.games import limit_writes, queue_pm
from tests.worker.backlog import drain_backlog, step_backlog
from tests.worker.scenarios import join_texts_to, start_classic_game, start_game_at_night


def test_a_modkilled_player_is_no_longer_told_how_they_win():
    game = start_classic_game()
    game.send_control("modkill Ada\nkill Bob")
    assert ["You win when" in join_texts_to(game.send_pm(name, "me"), name) for name in ("Ada", "Bob")] == [False, True]


def test_a_rejected_whisper_is_named():
    game = start_classic_game()
    game.send_control("modkill Ada")
    assert "I did not act on your `whisper`" in join_texts_to(game.send_pm("Ada", "whisper Bob hello"), "Ada")


def test_a_rejected_control_is_quoted():
    reply = join_texts_to(start_classic_game().send_control("set order Bob to protect Ada"), "hosts")
    assert "Not done" in reply and "The line that failed: set order Bob to protect Ada" in reply


def test_the_preview_of_a_reopening_warns_that_prose_would_be_repeated():
    game = start_game_at_night()
    game.send_control("prose for night 1: A scream.")
    game.send_control("end phase")
    assert "prose for Night 1 would be posted again" in join_texts_to(game.send_control("reopen"), "hosts")


@pytest.mark.parametrize("change", ["kill Bob", "cancel"])
def test_a_queued_receipt_for_a_changed_order_says_so_and_precedes_the_later_one(change):
    game = start_game_at_night()
    limit_writes(game, 3600)
    for text in ("kill Ada", change):
        queue_pm(game, "Cy", text)
        step_backlog(game)
    first, *later = join_texts_to(drain_backlog(game), "Cy").splitlines()
    assert first == "Your earlier order `kill Ada` has since been changed or cancelled."
    assert change.lower() in " ".join(later).lower()


def test_a_queued_receipt_outlasts_the_reopening_of_its_night():
    game = start_game_at_night()
    limit_writes(game, 3600)
    queue_pm(game, "Cy", "kill Eli")
    for control in ("end phase", "reopen"):
        step_backlog(game, control)
    sent = drain_backlog(game, "reopen confirm")
    assert "I reopened" in join_texts_to(sent, "hosts") and "`kill Eli`" in join_texts_to(sent, "Cy")
