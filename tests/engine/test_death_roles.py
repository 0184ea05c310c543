"""Roles that act on another player's death: backups with several roles, the Medium and the Coroner."""

import pytest

from modbot.engine import commands as c
from modbot.engine import queries
from modbot.engine.events import private
from tests.engine.harness import filter_events, list_rejections, start_with_goon


def get_seat_view(game, name):
    return queries.get_seat_view(game.rules, game.state, game.get_seat_id(name))


@pytest.mark.parametrize(
    ("heir", "source", "expected"),
    [
        ("Mafia Backup Cop", "Mason Cop", "Mafia Cop"),
        ("Backup Cop", "Miller 2-shot Cop", "Town 2-Shot Cop"),
        ("Backup Cop Neighbor", "Cop", "Town Neighbor Cop"),
        ("Deputy Miller", "Cop", "Town Miller Cop"),
        ("Backup Cop Backup Doctor", "Cop", "Town Backup Doctor Cop"),
        ("Universal Backup Neighbor", "Doctor Neighbor", "Town Doctor Neighbor"),
        ("Miller Universal Backup", "JOAT (Cop, Vig)", "Town Miller Jack-of-all-trades (Cop, Vigilante)"),
    ],
)
def test_a_backup_retains_its_other_roles_and_inherits_only_the_named_one(heir, source, expected):
    game = start_with_goon(A=heir, B=source)
    game.play_night("Mal kill B")
    view = get_seat_view(game, "A")
    assert view.role.name == expected
    assert "masons" not in [room.key for room in view.rooms]


def test_a_backups_retained_role_keeps_its_use_count_and_gets_no_second_starting_result():
    game = start_with_goon(A="Informed 1-shot Tracker Nurse", B="Doctor")
    events = game.play_night("A track X1", "Mal kill B")
    assert len(filter_events(events, private.FindingReported)) == 1
    assert {ability.verb: ability.uses_left for ability in get_seat_view(game, "A").role.abilities} == {
        "track": 0,
        "protect": None,
    }


def test_a_medium_talks_with_the_dead_only_at_night():
    game = start_with_goon(A="Medium")
    game.play_night("Mal kill X1")
    assert list_rejections(game.send_pm("X1", c.SendChat, "Hello", "seance")) == ["channel_closed"]
    game.run_deadline()
    events = game.send_pm("X1", c.SendChat, "Hello", "seance")
    assert list_rejections(events) == []
    assert {seat for event in events for seat in event.to.seats} - {game.get_seat_id("X1")} == {game.get_seat_id("A")}


def test_a_coroner_learns_a_role_that_a_janitor_concealed():
    game = start_with_goon(A="Coroner", B="Doctor", Mal="Janitor")
    game.play_night("Mal clean B", "Mal kill B")
    assert game.get_results(game.play_night("A autopsy B")) == {"A": ("Doctor",)}


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        ("1-shot PGO", "If a player targets you that night, you kill that player."),
        ("Amnesiac", "You take your target's role and team."),
        ("Backup Cop", "If a Cop dies, you take that player's role, without changing team."),
    ],
)
def test_a_role_pm_states_what_happens_on_a_trigger(role, expected):
    view = get_seat_view(start_with_goon(A=role), "A").role
    assert expected in " ".join([view.text, *(ability.text for ability in view.abilities)])
