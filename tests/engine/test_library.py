"""Each role and modifier of the library, one night at a time. Mal is a Mafia Goon unless a case says otherwise."""

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, queries
from modbot.engine.events import hosting, private, public
from tests.engine.harness import (
    EngineHarness,
    build_ruleset,
    filter_events,
    list_rejections,
    make_night_case,
    start_with_goon,
)

NIGHTS = [
    make_night_case("a cop finds mafia", {"A": "Cop"}, "A investigate Mal", A="Not Town"),
    make_night_case("a godfather fools a cop", {"A": "Cop", "Mal": "Godfather"}, "A check Mal", A="Town"),
    make_night_case("a miller fools a cop", {"A": "Cop", "B": "Miller"}, "A check B", A="Not Town"),
    make_night_case("a role cop gets no team", {"A": "Role Cop", "Mal": "Mafia Tracker"}, "A rolecop Mal", A="Tracker"),
    make_night_case("a goon is vanilla to a role cop", {"A": "Role Cop"}, "A investigate Mal", A="Vanilla"),
    make_night_case("a goon is vanilla to a vanilla cop", {"A": "Vanilla Cop"}, "A screen Mal", A="Vanilla"),
    make_night_case("a goon is not to a neapolitan", {"A": "Neapolitan"}, "A sample Mal", A="Not a Vanilla Townie"),
    make_night_case("a cop has a gun", {"A": "Gunsmith", "B": "Cop"}, "A frisk B", A="Has a gun"),
    make_night_case("a mafia doctor has none", {"A": "Gunsmith", "Mal": "Mafia Doctor"}, "A frisk Mal", A="Has no gun"),
    make_night_case(
        "a detective sees a kill", {"A": "Detective"}, "A detect Mal, Mal kill X1", "X1", A="Has tried to kill"
    ),
    make_night_case("a lone goon has a chat", {"A": "PT Cop"}, "A wiretap Mal", A="Has a private chat"),
    make_night_case("but nobody to talk to", {"A": "Traffic Analyst"}, "A analyze Mal", A="Cannot talk in private"),
    make_night_case("a tracker follows a kill", {"A": "Tracker"}, "A track Mal, Mal kill X1", "X1", A="X1"),
    make_night_case("a ninja is unseen", {"A": "Tracker", "Mal": "Ninja"}, "A track Mal, Mal kill X1", "X1", A=()),
    make_night_case(
        "a watcher", {"A": "Watcher", "B": "Doctor"}, "A watch X1, Mal kill X1, B protect X1", A=("B", "Mal")
    ),
    make_night_case("a role watcher", {"A": "Role Watcher", "B": "Doctor"}, "A observe X1, B protect X1", A="Doctor"),
    make_night_case("a reporter", {"A": "Reporter", "B": "Doctor"}, "A tail X1, B protect X1", A="Visited nobody"),
    make_night_case(
        "a motion detector", {"A": "Motion Detector", "B": "Doctor"}, "A scan X1, B protect X1", A="Motion"
    ),
    make_night_case(
        "a doctor stops one kill", {"A": "Doctor", "B": "Vig"}, "A protect X1, Mal kill X1, B shoot X1", "X1"
    ),
    make_night_case("a bodyguard dies instead", {"A": "Bodyguard"}, "A guard X1, Mal kill X1", "A"),
    make_night_case(
        "a doctor spares a bodyguard", {"A": "Bodyguard", "B": "Doctor"}, "A guard X1, B protect X1, Mal kill X1"
    ),
    make_night_case(
        "but cannot heal him", {"A": "Bodyguard", "B": "Doctor"}, "A guard X1, B protect A, Mal kill X1", "A"
    ),
    make_night_case("a babysitter protects", {"A": "Babysitter"}, "A babysit X1, Mal kill X1"),
    make_night_case("and drags the child down", {"A": "Babysitter"}, "A babysit X1, Mal kill A", "A X1"),
    make_night_case("a shield takes the kill", {"A": "Shield"}, "A shield Mal, Mal kill X1", "A"),
    make_night_case(
        "a jailkeeper does both", {"A": "Jailkeeper", "B": "Cop"}, "A jail B, B check Mal, Mal kill B", B=None
    ),
    make_night_case(
        "a blocked act is unseen", {"A": "Roleblocker", "B": "Tracker"}, "A block Mal, Mal kill X1, B track Mal", B=()
    ),
    make_night_case(
        "a rolestopper", {"A": "Rolestopper", "B": "Cop"}, "A rolestop X1, B check X1, Mal kill X1", B=None
    ),
    make_night_case("an alien", {"A": "Alien", "B": "Vig"}, "A abduct B, B shoot Mal, Mal kill B"),
    make_night_case(
        "a commuter beats a block", {"A": "Commuter", "B": "Roleblocker"}, "A commute, B block A, Mal kill A"
    ),
    make_night_case("a hider is safe", {"A": "Hider"}, "A hide X1, Mal kill A"),
    make_night_case("but dies with the host", {"A": "Hider"}, "A hide X1, Mal kill X1", "A X1"),
    make_night_case(
        "a strongman", {"A": "JK", "B": "Doc", "Mal": "Strongman"}, "A jail Mal, B protect X1, Mal kill X1", "X1"
    ),
    make_night_case("the bulletproof live", {"A": "Bulletproof"}, "Mal kill A"),
    make_night_case(
        "an ascetic can only be killed", {"A": "Ascetic", "B": "Cop"}, "B check A, Mal kill A", "A", B=None
    ),
    make_night_case("the macho cannot be healed", {"A": "Macho Cop", "B": "Doctor"}, "B protect A, Mal kill A", "A"),
    make_night_case("a friendly neighbor", {"A": "Friendly Neighbor"}, "A befriend X1", X1="Town"),
    make_night_case("lovers die together", {"A": "Lover", "B": "Lover"}, "Mal kill A", "A B"),
    make_night_case("kills are simultaneous", {"A": "SK", "B": "Goon"}, "A kill Mal, Mal kill A", "A Mal"),
    make_night_case("a killed cop learns nothing", {"A": "Cop"}, "A check Mal, Mal kill A", "A"),
    make_night_case("the last order stands", {"A": "Doctor"}, "A protect X1, A protect X2, Mal kill X1", "X1"),
    make_night_case("a bus moves a kill", {"A": "Bus Driver"}, "A swap X1 X2, Mal kill X1", "X2"),
    make_night_case("a redirector turns a kill", {"A": "Redirector"}, "A redirect Mal X2, Mal kill X1", "X2"),
    make_night_case("a loyal cop fails on mafia", {"A": "Loyal Cop"}, "A check Mal", A=None),
    make_night_case("a disloyal vigilante spares town", {"A": "Disloyal Vigilante"}, "A shoot X1"),
    make_night_case("a weak doctor dies on mafia", {"A": "Weak Doctor"}, "A protect Mal", "A"),
    make_night_case("but not when blocked", {"A": "Weak Doctor", "B": "Roleblocker"}, "A protect Mal, B block A"),
    make_night_case(
        "a personal block misses a team's kill", {"A": "Personal Roleblocker"}, "A block Mal, Mal kill X1", "X1"
    ),
    make_night_case("a lazy cop stops at one threat", {"A": "Lazy Cop"}, "A check Mal", A=None),
    make_night_case("and works at two", {"A": "Lazy Cop", "B": "Goon"}, "A check Mal", A="Not Town"),
    make_night_case("an activated vest is off", {"A": "Activated Bulletproof"}, "Mal kill A", "A"),
    make_night_case("until switched on", {"A": "Activated Bulletproof"}, "A activate, Mal kill A"),
    make_night_case("a jack uses one power a night", {"A": "JOAT"}, "A shoot X1, A investigate Mal", A="Not Town"),
    make_night_case("a cop finds town", {"A": "Cop"}, "A investigate X1", A="Town"),
    make_night_case("a serial killer is not town", {"A": "Cop", "B": "SK"}, "A check B", A="Not Town"),
    make_night_case("a role cop sees a godfather", {"A": "Role Cop", "Mal": "Godfather"}, "A check Mal", A="Godfather"),
    make_night_case("a miller is not vanilla", {"A": "Vanilla Cop", "B": "Miller"}, "A screen B", A="Not Vanilla"),
    make_night_case("a neapolitan clears a townie", {"A": "Neapolitan"}, "A sample X1", A="Vanilla Townie"),
    make_night_case("but not a doctor", {"A": "Neapolitan", "B": "Doctor"}, "A sample B", A="Not a Vanilla Townie"),
    make_night_case("a godfather has a gun", {"A": "Gunsmith", "Mal": "Godfather"}, "A frisk Mal", A="Has a gun"),
    make_night_case("a serial killer has none", {"A": "Gunsmith", "B": "SK"}, "A frisk B", A="Has no gun"),
    make_night_case("an idle goon has not killed", {"A": "Detective"}, "A detect Mal", A="Has not tried to kill"),
    make_night_case(
        "a kill that found nobody home was tried",
        {"A": "Detective", "B": "Commuter"},
        "A detect Mal, B commute, Mal kill B",
        A="Has tried to kill",
    ),
    make_night_case("a townie has no chat", {"A": "PT Cop"}, "A wiretap X1", A="Has no private chat"),
    make_night_case(
        "masons can talk", {"A": "Traffic Analyst", "B": "Mason", "C": "Mason"}, "A check B", A="Can talk in private"
    ),
    make_night_case(
        "a reporter sees a killer go out", {"A": "Reporter"}, "A tail Mal, Mal kill X1", "X1", A="Visited someone"
    ),
    make_night_case("a motion detector is not motion", {"A": "Motion Detector"}, "A scan X1", A="No motion"),
    make_night_case("a visit is motion too", {"A": "Motion Detector"}, "A scan Mal, Mal kill X1", "X1", A="Motion"),
    make_night_case(
        "a watcher misses a ninja", {"A": "Watcher", "Mal": "Ninja"}, "A watch X1, Mal kill X1", "X1", A=()
    ),
    make_night_case(
        "a ninja's own power is seen", {"A": "Tracker", "Mal": "Ninja RB"}, "A track Mal, Mal block X1", A="X1"
    ),
    make_night_case("a doctor saves", {"A": "Doctor"}, "A protect X1, Mal kill X1"),
    make_night_case(
        "two doctors stop two", {"A": "Doc", "B": "Doc", "C": "Vig"}, "A heal X1, B heal X1, Mal kill X1, C shoot X1"
    ),
    make_night_case(
        "a bodyguard takes one kill", {"A": "Bodyguard", "B": "Vig"}, "A guard X1, Mal kill X1, B shoot X1", "A X1"
    ),
    make_night_case("a shield on the wrong player", {"A": "Shield"}, "A shield X2, Mal kill X1", "X1"),
    make_night_case("a jailkeeper stops every kill", {"A": "JK", "B": "Vig"}, "A jail X1, Mal kill X1, B shoot X1"),
    make_night_case("a vigilante kills", {"A": "Vigilante"}, "A shoot X1", "X1"),
    make_night_case("a strongman beats a vest", {"A": "Bulletproof", "Mal": "Juggernaut"}, "Mal kill A", "A"),
    make_night_case("a spare strongman is no help", {"A": "Doc", "B": "Strongman"}, "A protect X1, Mal kill X1"),
    make_night_case(
        "a one-shot strongman is off", {"A": "Doc", "Mal": "1-shot Strongman"}, "A protect X1, Mal kill X1"
    ),
    make_night_case(
        "until he says so", {"A": "RB", "Mal": "1-shot Strongman"}, "A block Mal, Mal activate, Mal kill X1", "X1"
    ),
    make_night_case("a jailed macho is only blocked", {"A": "Macho Cop", "B": "JK"}, "B jail A, Mal kill A", "A"),
    make_night_case("a weak hider dies on mafia", {"A": "Weak Hider"}, "A hide Mal", "A"),
    make_night_case("a weak cop lives on town", {"A": "Weak Cop"}, "A check X1", A="Town"),
    make_night_case("a loyal cop works on town", {"A": "Loyal Cop"}, "A check X1", A="Town"),
    make_night_case("a disloyal vigilante hits mafia", {"A": "Disloyal Vigilante", "B": "Goon"}, "A shoot Mal", "Mal"),
    make_night_case("a personal doctor lets it by", {"A": "Personal Doctor"}, "A protect X1, Mal kill X1", "X1"),
    make_night_case(
        "as does a personal rolestopper", {"A": "Personal Rolestopper"}, "A rolestop X1, Mal kill X1", "X1"
    ),
    make_night_case("who stops a vigilante", {"A": "Personal Rolestopper", "B": "Vig"}, "A rolestop X1, B shoot X1"),
    make_night_case("a personal tracker misses it", {"A": "Personal Tracker"}, "A track Mal, Mal kill X1", "X1", A=()),
    make_night_case(
        "a vest can be kept off", {"A": "Activated BP", "B": "RB"}, "A activate, B block A, Mal kill A", "A"
    ),
    make_night_case("an even-night vest is off", {"A": "Even-Night Bulletproof"}, "Mal kill A", "A"),
    make_night_case(
        "a jack has what is listed", {"A": "JOAT (Tracker, Doctor)"}, "A track Mal, Mal kill X1", "X1", A="X1"
    ),
    make_night_case("two mafias", {"A": "Werewolf", "B": "Goon"}, "A kill Mal, B kill X1", "Mal X1"),
]


@pytest.mark.parametrize(("roles", "orders", "dead", "results"), NIGHTS)
def test_a_night_with_library_roles(roles, orders, dead, results):
    game = start_with_goon(**roles)
    events = game.play_night(*orders)
    assert (game.dead, game.get_results(events)) == (dead, results)


def test_a_result_withheld_from_the_dead_stays_in_the_hosts_account():
    game = start_with_goon(A="Cop")
    (account,) = filter_events(game.play_night("A check Mal", "Mal kill A"), hosting.PhaseReport)
    assert ("A", "learned", "Not Town") in [(step.actor, step.outcome, step.detail) for step in account.trace]


def test_a_block_expires_at_dawn():
    game = start_with_goon(A="Cop", B="Roleblocker")
    assert game.get_results(game.play_night("A check Mal", "B block A")) == {"A": None}
    assert game.get_results(game.play_night("A check Mal")) == {"A": ("Not Town",)}


@pytest.mark.parametrize(
    ("role", "answers"),
    [
        ("2-shot Tracker", [None, None, "no_uses_left", "no_uses_left"]),
        ("Odd-Night Tracker", [None, "not_tonight", None, "not_tonight"]),
        ("Town 1-shot Even Night Tracker", ["not_tonight", None, "no_uses_left", "no_uses_left"]),
        ("Novice Tracker", ["not_tonight", None, None, None]),
        ("Novice Odd-Night Tracker", ["not_tonight", "not_tonight", None, "not_tonight"]),
        ("Night 2+ Tracker", ["not_tonight", None, None, None]),
        ("Night 2, 4 Tracker", ["not_tonight", None, "not_tonight", None]),
        ("Non-Consecutive Tracker", [None, "cooling_down", None, "cooling_down"]),
        ("Indecisive Tracker", [None, "same_target", None, "same_target"]),
    ],
)
def test_modifiers_limit_the_nights_on_which_a_role_acts(role, answers):
    game = start_with_goon(A=role)
    for answer in answers:
        game.run_deadline()
        assert list_rejections(game.send_order("A track Mal")) == [answer] * bool(answer)
        game.run_deadline()


def test_a_blocked_shot_is_spent():
    game = start_with_goon(A="1-shot Vigilante", B="Roleblocker")
    game.play_night("A shoot X1", "B block A")
    game.run_deadline()
    assert list_rejections(game.send_order("A shoot X1")) == ["no_uses_left"]


def test_a_one_shot_vest_stops_one_kill():
    game = start_with_goon(A="1-Shot Bulletproof")
    game.play_night("Mal kill A")
    assert game.dead == set()
    game.play_night("Mal kill A")
    assert game.dead == {"A"}


def test_a_lynched_jester_has_won_and_cannot_be_killed_again():
    game = start_with_goon(Eli="Jester")
    game.send_votes("X1 X2 X3 X4 X5", "Eli")
    assert list_rejections(game.send_order("Mal kill Eli")) == ["dead_target"]
    (ended,) = filter_events(game.send_control(controls.KillPlayer, game.get_seat_id("Mal")), public.GameEnded)
    assert ended.teams == ("Town",)
    assert "Eli" in ended.winners


def test_a_survivor_wins_beside_the_mafia_and_a_serial_killer_prevents_their_win():
    game = EngineHarness.from_roles(Mal="Goon", Moe="Goon", Sam="Survivor", Sid="Serial Killer", extras=1)
    game.play_night("Mal kill X1")
    assert game.state.running
    (ended,) = filter_events(game.play_night("Mal kill Sid"), public.GameEnded)
    assert ended.winners == ("Mal", "Moe", "Sam")


def test_a_day_vigilante_kills_once_a_day_and_the_day_goes_on():
    game = start_with_goon(A="Day Vigilante")
    (died,) = filter_events(game.send_order("A daykill X1"), public.Died)
    assert ([death.name for death in died.deaths], died.majority, game.state.phase) == (["X1"], 5, "day")
    assert list_rejections(game.send_order("A daykill X2")) == ["cooling_down"]


def test_a_backup_takes_the_first_dead_power_role():
    game = start_with_goon(A="Universal Backup", B="2-shot Cop", C="Doctor")
    game.play_night("Mal kill X1")
    game.play_night("Mal kill B")
    assert game.get_results(game.play_night("Mal kill C", "A check Mal")) == {"A": ("Not Town",)}
    assert queries.get_seat_view(game.rules, game.state, game.get_seat_id("A")).role.name == "Town 2-Shot Cop"


def test_an_innocent_child_is_announced_and_masons_and_neighbors_meet():
    game = start_with_goon(A="Innocent Child", B="Mason", C="Mason Doctor", D="Neighbor", Mal="Mafia Neighbor")
    (shown,) = filter_events(game.events, public.FindingRevealed)
    assert (shown.finding.player, shown.finding.values) == ("A", ("Town",))
    allies = {
        card.seat.name: [ally.name for ally in card.seat.allies]
        for card in filter_events(game.events, private.RoleCard)
    }
    assert (allies["B"], allies["C"], allies["D"]) == (["C"], ["B"], [])
    assert [notice.text for notice in filter_events(game.events, private.PrivateNotice)] == [
        "Your neighbors: D.",
        "Your neighbors: Mal.",
    ]


def test_a_neighborizer_gathers_everyone_into_one_room():
    game = start_with_goon(A="Neighborizer")
    game.play_night("A neighborize X1")
    game.play_night("A neighborize X2")
    received = filter_events(game.send_pm("X2", c.SendChat, "hello"), private.ChatRelayed)
    assert {event.to.seats[0] for event in received} == {game.get_seat_id("A"), game.get_seat_id("X1")}


def test_a_message_and_a_fruit_arrive_unsigned():
    game = start_with_goon(A="Messenger", B="Fruit Vendor")
    game.run_deadline()
    assert list_rejections(game.send_order("A send X1")) == ["needs_text"]
    game.send_order("A send X1", text="trust {self}")
    texts = [notice.text for notice in filter_events(game.play_night("B vend X1"), private.PrivateNotice)]
    assert texts == [
        "A player, whose name is withheld, sent you this: trust {self}",
        "Someone left you a piece of fruit in the night.",
    ]


def test_mafia_day_talk_is_a_setting():
    game = start_with_goon(build_ruleset(channels={"mafia": {"phase": "night"}}), Moe="Goon")
    assert list_rejections(game.send_pm("Mal", c.SendChat, "psst")) == ["channel_closed"]
    game.run_deadline()
    assert [event.text for event in filter_events(game.send_pm("Mal", c.SendChat, "psst"), private.ChatRelayed)] == [
        "psst"
    ]


def test_serial_killers_are_rivals_and_only_the_last_one_wins():
    game = EngineHarness.from_roles(Sid="Serial Killer", Sue="Serial Killer", extras=3)
    game.play_night("Sid kill X1", "Sue kill X2")
    (ended,) = filter_events(game.play_night("Sid kill Sue"), public.GameEnded)
    assert ended.winners == ("Sid",)


def test_a_lyncher_wins_when_the_target_is_voted_out_and_a_host_can_deal_one_in_play():
    game = EngineHarness.from_roles(A="Townie", B="Cop", Mal="Goon", Sam="Survivor", Sue="Survivor")
    assert game.get_results(game.send_control(controls.SetRole, game.get_seat_id("A"), "Lyncher")) == {"A": ("B",)}
    (won,) = filter_events(game.send_votes("A Mal Sam", "B"), private.WinLocked)
    assert won.to.seats == (game.get_seat_id("A"),)


def test_a_lover_follows_a_lynched_lover_at_once():
    game = start_with_goon(A="Lover", B="Mafia Lover")
    game.send_votes("X1 X2 X3 X4 X5 X6", "A")
    assert game.dead == {"A", "B"}


def test_a_one_shot_double_vote_is_switched_on_the_night_before():
    game = start_with_goon(A="1-shot Double Voter")
    game.play_night("A activate")
    assert filter_events(game.send_votes("A X1 X2 X3", "Mal"), public.DayClosed)
