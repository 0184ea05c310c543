from datetime import timedelta

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, queries
from modbot.engine.clock import get_next_timer
from modbot.engine.events import hosting, private, public
from modbot.engine.game import advance_game
from modbot.engine.hosting.dispatch import HANDLERS
from modbot.engine.hosting.rewinding import rewind_game
from tests.engine.harness import HOST, EngineHarness, build_ruleset, filter_events, list_rejections, make_account

HOUR = timedelta(hours=1)


@pytest.fixture
def game():
    return EngineHarness.from_roles(Ada="Cop", Brin="Doctor", Mal="Goon", extras=4)


def test_every_control_has_a_handler():
    assert set(HANDLERS) == set(controls.Control.__subclasses__())


def test_a_control_is_logged_with_its_author_and_listed_at_the_end_without_its_private_reason(game):
    game.send_control(controls.BarMember, make_account("Troll"))
    (ended,) = filter_events(
        game.send_control(controls.KillPlayer, 2, modkill=True, reason="quoted a PM"), public.GameEnded
    )
    assert [(entry.by, entry.control, entry.fields, entry.reason) for entry in ended.overrides] == [
        ("Host", "kill_player", {"seat": "Mal", "modkill": "yes", "flip": ""}, "")
    ]


@pytest.mark.parametrize(
    ("control", "arguments", "problem"),
    [
        (controls.Start, (), "already_started"),
        (controls.KillPlayer, (99,), "no_such_seat"),
        (controls.RevivePlayer, (0,), "alive"),
        (controls.SetRole, (0, "Wizard"), "invalid"),
        (controls.GiveItem, (0, "Sword"), "invalid"),
        (controls.SetAlias, (0, "brin"), "name_taken"),
        (controls.Replace, (0, HOST), "is_staff"),
        (controls.Replace, (0, make_account("Brin")), "already_in"),
        (controls.AppointStaff, (make_account("Brin"), True), "is_playing"),
        (controls.DismissStaff, (HOST,), "last_host"),
        (controls.Extend, (-100 * HOUR,), "in_the_past"),
        (controls.Extend, (timedelta.max,), "invalid"),
        (controls.Resume, (), "not_paused"),
        (controls.RuleOnVote, ("7",), "no_such_vote"),
        (controls.SetOrder, (0, "investigate", (2,)), "wrong_phase"),
        (controls.EndGame, (("Pirates",),), "invalid"),
    ],
)
def test_a_control_that_cannot_apply_says_why_and_changes_nothing(game, control, arguments, problem):
    before = game.state.copy()
    assert list_rejections(game.send_control(control, *arguments)) == [problem]
    before.now = game.state.now
    assert game.state == before


def test_a_replacement_inherits_the_seat_and_the_old_holder_cannot_return(game):
    game.play_night("Ada check Mal")
    game.send_votes("Ada", "Mal")
    game.send_pm("Zed", c.SignUp)
    (card,) = filter_events(game.send_control(controls.Replace, 0), private.RoleCard)
    assert (card.why, card.seat.name, card.seat.findings[0].values) == ("replacement", "Zed", ("Not Town",))
    assert queries.get_tally(game.rules, game.state).wagons[0].votes[0].voter == "Zed"
    assert list_rejections(game.send_pm("Ada", c.Order, "investigate", (2,))) == ["not_playing"]
    assert list_rejections(game.send_pm("Ada", c.SignUp)) == ["knows_too_much"]


def test_a_pause_stops_the_clock_and_the_votes_and_extends_the_deadline_by_its_length(game):
    deadline = game.state.clock.deadline
    game.send_control(controls.Pause)
    assert get_next_timer(game.state) is None
    assert list_rejections(game.send_votes("Ada", "Mal")) == ["paused"]
    game.advance_time(100 * HOUR)
    game.send_control(controls.Resume)
    assert game.state.clock.deadline == deadline + 100 * HOUR + timedelta(minutes=2)


def test_votes_in_an_outage_count_until_the_announced_deadline_and_the_resume_extends_it(game):
    game.advance_time(71 * HOUR)
    game.send_control(controls.Pause, outage=True)
    assert list_rejections(game.send_votes("Ada", "Mal")) == []
    game.advance_time(5 * HOUR)
    assert list_rejections(game.send_votes("Ada", "Mal")) == ["paused"]
    game.send_control(controls.Resume, 6 * HOUR)
    assert game.state.clock.deadline == game.now + 6 * HOUR


def test_an_extension_moves_the_deadline_and_a_stale_deadline_does_nothing(game):
    stale = get_next_timer(game.state)
    (moved,) = filter_events(game.send_control(controls.Extend, HOUR), public.DeadlineMoved)
    assert moved.deadline == stale.at + HOUR
    assert game.send_command(stale) == []


def test_a_reminder_comes_once_and_at_night_goes_only_to_seats_with_an_order_due(game):
    game.state.reminder = 4 * HOUR
    assert len(filter_events(game.run_deadline(), public.DayReminder)) == 1
    assert [event.to.seats for event in filter_events(game.run_deadline(), private.NightReminder)] == [(0,), (1,), (2,)]


def test_a_preview_does_not_change_the_state(game):
    game.run_deadline()
    game.send_control(controls.SetOrder, 2, "kill", (0,))
    before = game.state.to_json()
    _, events = advance_game(game.rules, game.state, controls.EndPhase(game.now, HOST))
    (account_of_night,) = filter_events(events, hosting.PhaseReport)
    assert [death.name for death in filter_events(events, public.NightEnded)[0].deaths] == ["Ada"]
    assert account_of_night.idle == ("Ada", "Brin")
    assert game.state.to_json() == before


def test_an_undo_revives_the_dead_but_not_a_replaced_player(game):
    snapshot = game.state.copy()
    game.send_votes("X1 X2 X3 X4", "Ada")
    game.send_control(controls.Replace, 1, make_account("Zed"))
    state, events = rewind_game(game.rules, game.state, snapshot, game.advance_time(), HOST, "miscounted")
    assert [event.kind for event in events[:2]] == ["undone", "phase_opened"]
    assert (state.current_phase.label, len(state.living), state.seats[1].name) == ("Day 1", 7, "Zed")
    assert state.clock.pending_length == 72 * HOUR
    assert state.clock.serial > game.state.clock.serial
    assert state.overrides[-1].control == "undo"


def test_a_new_role_drops_an_order_that_needed_the_old_one(game):
    game.run_deadline()
    game.send_order("Ada check Mal")
    events = game.send_control(controls.SetRole, 0, "mafia 1-shot roleblocker")
    assert [lapse.reason for lapse in filter_events(events, private.OrderLapsed)] == ["no_such_ability"]
    assert [ally.name for ally in filter_events(events, private.AlliesRevealed)[0].allies] == ["Ada"]


def test_a_modkill_triggers_no_reaction_but_a_hosts_kill_does():
    for modkill, dead in [(True, {"Ada"}), (False, {"Ada", "Brin"})]:
        game = EngineHarness.from_roles(Ada="Lover", Brin="Lover", Mal="Goon", extras=4)
        game.send_control(controls.KillPlayer, 0, modkill=modkill)
        assert game.dead == dead


def test_taking_an_item_cancels_its_use():
    game = EngineHarness.from_roles(build_ruleset("1984"), Ada="Julia", Mal="Big Brother", extras=3)
    (inventory,) = filter_events(game.send_control(controls.GiveItem, 0, "cigarette"), private.Inventory)
    assert [item.name for item in inventory.items] == ["Victory Cigarette"]
    game.send_order("Ada use Mal", item="cigarette")
    assert len(filter_events(game.send_control(controls.GiveItem, 0, "cigarette", take=True), private.OrderLapsed)) == 1
    game.run_deadline()
    assert game.dead == set()


def test_a_withheld_will_looks_like_no_will():
    deaths = []
    for will in ("Mal did it", ""):
        game = EngineHarness.from_roles(build_ruleset("salem"), Ada="Cop", Brin="Cop", Cato="Cop", Mal="Godfather")
        game.send_pm("Ada", c.SaveWill, will)
        game.send_control(controls.WithholdWill, 0, withheld=bool(will))
        deaths.append(filter_events(game.play_night("Mal kill Ada"), public.NightEnded))
    assert deaths[0] == deaths[1] != []


def test_hosts_are_told_once_of_a_stalemate_and_a_setting_makes_it_a_draw():
    game = EngineHarness.from_roles(build_ruleset(stalemate={"draw_after": 3}), Mal="Goon", extras=4)
    game.play_night()
    assert len(filter_events(game.play_night(), hosting.StalemateWarning)) == 1
    (ended,) = filter_events(game.play_night(), public.GameEnded)
    assert (ended.how, ended.winners, len(filter_events(game.events, hosting.StalemateWarning))) == ("stalemate", (), 1)


def test_in_a_manual_game_the_host_reports_the_deaths_and_the_end():
    game = EngineHarness(build_ruleset("manual"))
    for name in "ABCDE":
        game.send_pm(name, c.SignUp)
    game.send_control(controls.Start)
    game.send_votes("A B C", "E")
    assert not filter_events(
        game.send_control(controls.KillPlayer, game.get_seat_id("A"), flip="Town Cop"), public.Died
    )
    (dawn,) = filter_events(game.run_deadline(), public.NightEnded)
    assert [(death.name, death.role) for death in dawn.deaths] == [("A", "Town Cop")]
    (ended,) = filter_events(
        game.send_control(controls.EndGame, ("mafia",), (game.get_seat_id("B"),)), public.GameEnded
    )
    assert (ended.teams, ended.winners) == (("Mafia",), ("B",))
    assert not filter_events(game.events, private.RoleCard | private.PhaseBriefing)


def test_an_early_dawn_that_all_asked_for_outlasts_an_outage():
    game = EngineHarness.from_roles(build_ruleset("salem"), Ada="Cop", Brin="Cop", Mal="Godfather")
    game.run_deadline()
    game.run_deadline()
    for name in ("Ada", "Brin", "Mal"):
        game.send_pm(name, c.RequestEarlyDawn)
    game.send_control(controls.Pause, outage=True)
    game.advance_time(3 * HOUR)
    game.send_control(controls.Resume)
    assert get_next_timer(game.state) == c.DeadlineReached(game.now.replace(minute=0) + HOUR)


def test_a_resume_does_not_repeat_the_reminder(game):
    game.state.reminder = 4 * HOUR
    game.now = get_next_timer(game.state).at
    game.send_command(c.SendReminders(game.now))
    game.send_command(controls.Pause(game.now, HOST))
    game.send_command(controls.Resume(game.advance_time(timedelta(seconds=90)), HOST))
    assert isinstance(get_next_timer(game.state), c.DeadlineReached)


def test_the_log_and_the_thread_give_the_same_deadline(game):
    (moved,) = filter_events(
        game.send_control(controls.SetDeadline, game.now + HOUR + timedelta(seconds=20)), public.DeadlineMoved
    )
    assert game.state.overrides[-1].deadline == moved.deadline
