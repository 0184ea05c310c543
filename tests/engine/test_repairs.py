"""Reopening a phase, modkills, and rulings on votes."""

from datetime import timedelta

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, queries
from modbot.engine.events import private, public, repairs
from modbot.engine.hosting.rewinding import reopen_phase, rewind_game
from modbot.engine.state import State
from modbot.errors import ModbotError
from tests.engine.harness import HOST, EngineHarness, build_ruleset, filter_events, list_rejections, make_account

ORDERS = ("Mal kill X1", "Ada check Mal", "Bob protect Cy", "Cy track Dov", "Dov shoot X2")


def create_game(**settings):
    roles = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Tracker", "Dov": "Vigilante", "Mal": "Goon"}
    return EngineHarness.from_roles(build_ruleset(**settings), **roles, extras=4)


def reopen_game(game, **options):
    stored = State.from_json(game.state.to_json())
    game.state, events = reopen_phase(game.rules, stored, game.advance_time(), HOST, **options)
    return events


def modkill_player(game, name, **options):
    return game.send_control(controls.KillPlayer, game.get_seat_id(name), modkill=True, **options)


def list_notified_names(game, events):
    return sorted({game.state.seats[event.to.seats[0]].name for event in events if event.to.who == "seats"})


def test_a_reopened_night_keeps_its_orders_and_only_changed_results_are_sent_again():
    game = create_game()
    game.play_night(*ORDERS)
    reopen_game(game)
    assert (game.state.current_phase.label, game.dead, len(game.state.orders)) == ("Night 1", set(), 5)
    assert list_rejections(game.send_order("Mal kill Ada")) == ["reopened"]
    game.send_control(controls.SetOrder, game.get_seat_id("Dov"), "shoot", (game.get_seat_id("X3"),))
    events = game.send_control(controls.EndPhase)
    assert (game.state.current_phase.label, game.dead, game.state.clock.paused) == ("Day 2", {"X1", "X3"}, None)
    assert list_notified_names(game, events) == ["Cy", "X2", "X3"]
    assert game.get_results(events) == {"Cy": ("X3",)}
    assert [(event.alive, event.has_results) for event in filter_events(events, repairs.ResultsCorrected)] == [
        (True, True),
        (True, False),
    ]
    assert len(game.state.seats[0].findings) == 1


def test_a_result_that_was_never_delivered_is_sent_by_the_second_resolution():
    game = create_game()
    game.play_night(*ORDERS)
    reopen_game(game, unsent_seats={0})
    assert list_notified_names(game, game.send_control(controls.EndPhase)) == ["Ada"]


def test_a_reopening_keeps_later_modkills_and_replacements_and_the_modkilled_players_order():
    game = create_game()
    game.play_night("Mal kill Cy", "Bob protect Cy", "Ada check Bob")
    modkill_player(game, "Bob")
    game.send_control(controls.Replace, 0, make_account("Zed"))
    (reopened,) = filter_events(reopen_game(game, reason="Mal is Mafia"), repairs.Reopened)
    assert (reopened.modkilled, reopened.reason, game.dead) == (("Bob",), "", {"Bob"})
    events = game.send_control(controls.EndPhase)
    assert (game.dead, game.state.seats[0].name, list_notified_names(game, events)) == ({"Bob"}, "Zed", [])
    assert "Bob" not in filter_events(events, public.PhaseOpened)[0].living


def test_a_false_hammer_is_reopened_with_its_votes_and_the_day_can_go_on():
    game = create_game()
    game.send_votes("Ada Bob Cy Dov X1", "Mal")
    assert game.state.phase == "over"
    reopen_game(game)
    game.send_control(controls.SetVote, game.get_seat_id("X1"), None)
    game.send_control(controls.Resume)
    assert len(queries.get_tally(game.rules, game.state).wagons[0].votes) == 4
    assert game.state.clock.deadline - game.now > timedelta(hours=71)
    game.send_votes("X2", "Mal")
    assert (game.state.phase, game.state.reopening) == ("over", None)


def test_a_day_with_twilight_is_reopened_from_before_its_close():
    game = create_game(day={"twilight": "1h"})
    game.send_votes("Ada Bob Cy Dov Mal", "X1")
    game.run_deadline()
    reopen_game(game)
    assert (game.state.current_phase.label, game.state.part, game.dead) == ("Day 1", "open", set())
    game.send_control(controls.EndPhase)
    assert not filter_events(game.run_deadline(), private.LifeChanged)
    assert game.dead == {"X1"}


def test_a_day_that_a_host_ends_early_is_not_announced_as_a_deadline():
    game = create_game()
    assert filter_events(game.send_control(controls.EndPhase), public.DayClosed)[0].is_ended_by_host
    game.run_deadline()
    assert not filter_events(game.run_deadline(), public.DayClosed)[0].is_ended_by_host


def test_only_the_last_resolution_can_be_reopened():
    game = create_game()
    with pytest.raises(ModbotError, match="no resolution"):
        reopen_game(game)
    game.play_night()
    reopen_game(game)
    with pytest.raises(ModbotError, match="already reopened"):
        reopen_game(game)


def test_an_undo_keeps_a_later_modkill_and_publishes_only_a_public_reason():
    game = create_game()
    snapshot = game.state.copy()
    game.play_night(*ORDERS)
    modkill_player(game, "Bob")
    for is_public, expected in [(False, ""), (True, "a miscount")]:
        state, events = rewind_game(game.rules, game.state, snapshot, game.now, HOST, "a miscount", is_public)
        assert [seat.name for seat in state.seats if not seat.alive] == ["Bob"]
        assert (events[0].reason, events[0].modkilled) == (expected, ("Bob",))


@pytest.mark.parametrize("wins", [False, True])
def test_a_modkilled_player_is_told_why_and_wins_only_by_a_setting(wins):
    game = create_game(modkill={"wins": wins})
    events = modkill_player(game, "X1", reason="quoted a PM")
    assert [event.reason for event in filter_events(events, repairs.Modkilled)] == ["quoted a PM"]
    events += game.send_control(controls.KillPlayer, game.get_seat_id("Mal"))
    assert ("X1" in filter_events(events, public.GameEnded)[0].winners) == wins
    assert not any("quoted a PM" in event.to_json() for event in events if event.to.public)


def test_a_public_reason_is_posted_and_listed_at_the_end():
    events = modkill_player(create_game(), "Mal", reason="quoted a PM", public=True)
    assert [event.kind for event in events if event.to.who == "thread"] == ["died", "reason_given", "game_ended"]
    assert filter_events(events, public.GameEnded)[0].overrides[-1].reason == "quoted a PM"


@pytest.mark.parametrize(
    ("rule", "label", "vote_count"), [("continues", "Day 1", 2), ("resets_votes", "Day 1", 0), ("ends", "Night 1", 0)]
)
def test_a_setting_says_what_a_modkill_does_to_the_day(rule, label, vote_count):
    game = create_game(modkill={"day": rule})
    game.send_votes("Ada Bob", "Mal")
    modkill_player(game, "X1")
    assert (game.state.current_phase.label, len(game.state.today.votes), game.dead) == (label, vote_count, {"X1"})


def test_a_death_that_lowers_the_majority_to_a_wagon_is_reported_and_does_not_hammer():
    game = create_game()
    game.send_votes("Ada Bob Cy Dov", "X3")
    assert not filter_events(modkill_player(game, "X1"), repairs.HammerPending)
    notices = filter_events(modkill_player(game, "X2"), repairs.HammerPending)
    assert [(notice.to.who, notice.target, notice.majority) for notice in notices] == [
        ("thread", "X3", 4),
        ("hosts", "X3", 4),
    ]
    assert "X3" not in game.dead
    game.run_deadline()
    assert "X3" in game.dead


def test_a_ruling_on_a_post_with_no_vote_counts_at_its_position_and_tells_the_voter():
    game = create_game()
    game.send_votes("Bob", "Mal")
    events = game.send_control(controls.RuleOnVote, "0", game.get_seat_id("Mal"), voter=0, later_posts=("1",))
    assert [event.target for event in filter_events(events, repairs.VoteRuled)] == ["Mal"]
    (tallied,) = filter_events(events, public.Tallied)
    assert [vote.voter for vote in tallied.tally.wagons[0].votes] == ["Ada", "Bob"]


def test_a_dead_player_cannot_be_replaced_and_no_reserve_is_used():
    game = create_game()
    game.send_pm("Zed", c.SignUp)
    modkill_player(game, "X1")
    assert list_rejections(game.send_control(controls.Replace, game.get_seat_id("X1"))) == ["dead"]
    assert game.state.reserves == [make_account("Zed")]


def test_a_lock_lasts_until_the_next_phase_and_a_new_length_applies_from_it():
    game = create_game()
    deadline = game.state.clock.deadline
    game.send_control(controls.SetPhaseLength, "day", timedelta(hours=10))
    game.send_control(controls.SetLock, True)
    assert (queries.is_thread_locked(game.rules, game.state), game.state.clock.deadline) == (True, deadline)
    assert filter_events(game.play_night(), public.PhaseOpened)[0].length == timedelta(hours=10)
    assert not queries.is_thread_locked(game.rules, game.state)
