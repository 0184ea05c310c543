"""Settings that change the structure of a game: last shots, action limits, win conditions, groups and picks."""

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, queries
from modbot.engine.events import private, public
from tests.engine.harness import (
    EngineHarness,
    build_ruleset,
    filter_events,
    list_rejections,
    parse_ruleset,
    start_with_goon,
)

AVENGER = 'roles.Avenger.abilities.avenge = { life = "dead", nights = [1], do = "kill" }'


def list_role_names(game):
    return {seat.name: seat.role for seat in queries.get_seat_summaries(game.rules, game.state)}


@pytest.mark.parametrize(("role", "text"), [("Vengeful", ""), ("Avenger", AVENGER)])
@pytest.mark.parametrize(("target", "phase"), [("Mal", "night"), ("X1", "over")])
def test_a_last_shot_comes_before_the_parity_check(role, text, target, phase):
    game = start_parity_game(role, text)
    game.send_order(f"A avenge {target}")
    assert (game.dead, game.state.phase) == ({"A", target}, phase)
    assert list_rejections(game.send_order("A avenge Moe")) != []


def start_parity_game(role="Vengeful", text=""):
    game = EngineHarness.from_roles(parse_ruleset(text), A=role, Mal="Goon", Moe="Goon", extras=2)
    assert filter_events(game.send_votes("Mal Moe X1", "A"), public.LastShotOffered)
    return game


def test_a_last_shot_can_be_declined_or_missed():
    declined, missed = start_parity_game(), start_parity_game()
    declined.send_pm("A", c.Cancel)
    missed.run_deadline()
    assert declined.state.winning_teams == missed.state.winning_teams == ["mafia"]


def test_only_the_eliminated_player_has_a_last_shot():
    game = start_with_goon(A="Vengeful", B="Vengeful")
    game.play_night("Mal kill B")
    game.send_votes("X1 X2 X3 X4 X5", "A")
    assert list_rejections(game.send_order("B avenge Mal") + game.send_votes("X1", "Mal")) == ["wrong_phase", "late"]


def test_a_teams_uses_are_shared():
    game = start_with_goon(parse_ruleset('teams.mafia.shares = "1-shot Roleblocker"'), Moe="Goon", A="Cop")
    assert game.get_results(game.play_night("Mal block A", "A check Mal")) == {"A": None}
    game.run_deadline()
    assert list_rejections(game.send_order("Moe block A")) == ["no_uses_left"]


@pytest.mark.parametrize(
    ("setting", "roles", "result"),
    [
        ("true", {"Mal": "Mafia RB"}, None),
        ("false", {"Mal": "Mafia RB"}, ("Not Town",)),
        ("false", {"Mal": "Mafia Multitasking RB"}, None),
        ('"last_member"', {"Mal": "Mafia RB"}, None),
        ('"last_member"', {"Mal": "Mafia RB", "Moe": "Goon"}, ("Not Town",)),
    ],
)
def test_without_multitasking_a_kill_replaces_the_killers_power(setting, roles, result):
    game = start_with_goon(parse_ruleset(f"night.multitasking = {setting}"), A="Cop", **roles)
    events = game.play_night("Mal block A", "Mal kill X1", "A check Mal")
    assert (game.dead, game.get_results(events)) == ({"X1"}, {"A": result})


def test_the_team_is_told_when_a_power_displaces_its_kill():
    game = start_with_goon(parse_ruleset("night.multitasking = false"), Mal="Mafia RB", Moe="Goon")
    game.run_deadline()
    game.send_order("Moe kill X1", performer=0)
    lapsed = filter_events(game.send_order("Mal block X2"), private.OrderLapsed)
    assert [(event.to.seats, event.order.verb) for event in lapsed] == [((0,), "kill"), ((1,), "kill")]


def test_activating_a_strongman_is_not_a_second_action():
    game = start_with_goon(parse_ruleset("night.multitasking = false"), Mal="1-shot Strongman", A="Bulletproof")
    game.play_night("Mal activate", "Mal kill A")
    assert game.dead == {"A"}


@pytest.mark.parametrize(("missed", "death_count"), [("random", 1), ("nothing", 0)])
def test_a_compulsory_action_cannot_be_held_and_has_a_fallback(missed, death_count):
    game = start_with_goon(parse_ruleset(f'night.missed = "{missed}"'), A="Compulsive Vigilante")
    game.run_deadline()
    assert list_rejections(game.send_pm("A", c.Cancel, "shoot", hold=True)) == ["compulsory"]
    drawn = filter_events(game.run_deadline(), private.OrderDrawn)
    assert len(game.dead) == death_count
    assert {event.order.targets[0] for event in drawn} == game.dead


def test_no_elimination_can_win_a_tie():
    rules = parse_ruleset('day = { procedure = "both", ties = "first", no_lynch_wins_ties = true }')
    game = start_with_goon(rules)
    game.send_votes("Mal", "X1")
    game.send_votes("X2", c.NO_LYNCH)
    game.run_deadline()
    assert game.dead == set()


def test_mutual_blocks_can_fail():
    game = start_with_goon(parse_ruleset('night.mutual_blocks = "fail"'), A="RB", Mal="Mafia RB")
    game.play_night("A block Mal", "Mal block A", "Mal kill X1")
    assert game.dead == {"X1"}


def test_crosskills_can_be_disabled():
    game = start_with_goon(parse_ruleset("night.crosskills = false"), A="Werewolf")
    game.play_night("A kill Mal", "Mal kill X1")
    assert game.dead == {"X1"}


@pytest.mark.parametrize(("town_count", "is_locked"), [(3, True), (4, True), (5, False)])
def test_votes_lock_when_a_miss_and_a_kill_would_lose(town_count, is_locked):
    game = EngineHarness.from_roles(parse_ruleset("day.lock_in_lylo = true"), Mal="Goon", Moe="Goon", extras=town_count)
    game.send_votes("X1", "Mal")
    assert filter_events(game.events, public.PhaseOpened)[0].votes_locked == is_locked
    assert list_rejections(game.send_votes("X1", "Moe")) == ["votes_locked"] * is_locked


def test_a_night_can_follow_only_some_days():
    game = start_with_goon(parse_ruleset('night.after_days = "even"'))
    for _ in range(3):
        game.run_deadline()
    labels = [event.phase.label for event in filter_events(game.events, public.PhaseOpened)]
    assert labels == ["Day 1", "Day 2", "Night 2", "Day 3"]


def test_a_team_can_win_on_a_set_day():
    game = start_with_goon(parse_ruleset('teams.mafia.wins_when = "Day 2"'))
    game.play_night()
    assert game.state.winning_teams == ["mafia"]


def test_a_team_that_wins_ties_wins_a_three_way_endgame():
    game = EngineHarness.from_roles(parse_ruleset("teams.cult.wins_ties = true"), A="Cultist", Mal="Goon", extras=2)
    game.play_night("Mal kill X1")
    assert game.state.winning_teams == ["cult"]


def test_recruitment_stops_at_the_teams_size_limit_counting_the_dead():
    game = start_with_goon(parse_ruleset("teams.cult.max_size = 2"), A="Cult Leader")
    for orders in (["A recruit X1"], ["Mal kill X1"], ["A recruit X2"]):
        game.play_night(*orders)
    assert [seat.name for seat in game.state.seats if seat.card.team == "cult"] == ["A", "X1"]


def test_lettered_groups_are_separate_and_indistinguishable():
    rules = parse_ruleset('setup = "2 Masons A, 2 Masons (Group B), 2 Lovers A, 2 Lovers B, Goon"')
    masons = {"A": "Mason A", "B": "Mason A Cop", "C": "Mason B", "D": "Mason B"}
    game = start_with_goon(rules, **masons, E="Lover A", F="Lover A", G="Lover B", H="Lover B")
    first, _, third, _ = (queries.get_seat_view(rules, game.state, game.get_seat_id(name)) for name in masons)
    assert [(ally.name, ally.role) for ally in (*first.allies, *third.allies)] == [
        ("B", "Town Mason Cop"),
        ("D", "Mason"),
    ]
    assert (first.role, first.rooms[0].syntax) == (third.role, third.rooms[0].syntax)
    relayed = filter_events(game.send_pm("C", c.SendChat, "hello"), private.ChatRelayed)
    assert [event.to.seats for event in relayed] == [(game.get_seat_id("D"),)]
    (ended,) = filter_events(game.play_night("Mal kill E"), public.NightEnded)
    assert [(death.name, death.role) for death in ended.deaths] == [("E", "Lover"), ("F", "Lover")]


def test_events_can_be_timed_to_a_day():
    game = start_with_goon(A="Day 2 Innocent Child Day 3 Suicidal")
    assert not filter_events(game.events, public.FindingRevealed)
    assert filter_events(game.play_night(), public.FindingRevealed)[0].finding.values == ("Town",)
    assert game.dead == set()
    game.play_night()
    assert (game.dead, game.state.current_phase.label) == ({"A"}, "Day 3")


def test_night_0_accepts_only_a_valid_pick_and_a_missed_one_is_drawn():
    rules = parse_ruleset('starts = "night"\npicks.perk = { by = "Mafia", options = "Ninja, Strongman" }')
    game = start_with_goon(rules, A="Cop")
    events = game.send_order("A check Mal") + game.send_order("A pick", text="Ninja")
    events += game.send_order("Mal pick", text="Ninja and Strongman") + game.send_order("Mal pick", text="none")
    assert list_rejections(events) == ["wrong_phase", "no_such_ability", "bad_pick", "bad_pick"]
    game.run_deadline()
    assert game.state.current_phase.label == "Night 1"
    assert list_role_names(game)["Mal"] in ("Ninja", "Strongman")


@pytest.mark.parametrize(("choice", "power_count"), [("none", 2), ("bulletproof, role cop", 4)])
def test_each_perk_adds_a_distinct_town_power(choice, power_count):
    game = start_with_goon(build_ruleset("stack-the-deck"), Moe="Goon")
    game.send_order("Mal pick", text=choice)
    game.run_deadline()
    town_roles = [
        seat.card.role for seat in game.state.seats if seat.card.team == "town" and seat.card.role != "townie"
    ]
    assert len(set(town_roles)) == len(town_roles) == power_count


def test_perks_that_do_not_stack_go_to_different_players():
    game = start_with_goon(build_ruleset("stack-the-deck"), Moe="Goon", Tim="Traitor")
    assert list_rejections(game.send_order("Mal pick", text="Bulletproof, Role Cop, JOAT")) == ["pick_stacks"]
    assert list_rejections(game.send_order("Mal pick", text="Bulletproof, Role Cop, Daytalk")) == []
    game.run_deadline()
    names = list_role_names(game)
    assert {names["Mal"], names["Moe"]} == {"Mafia Bulletproof", "Mafia Role Cop"}
    assert len(game.state.granted_traits) == 2


def test_a_bid_draft_orders_players_by_rarest_then_lowest_bid():
    rules = parse_ruleset('picks.power = { draft = "bids", optional = true, most = 2, options = "Cop, Doctor" }')
    game = EngineHarness.from_roles(rules, Mal="Goon", extras=4)
    for name, bid in {"X1": "1", "X2": "1", "X3": "4", "Mal": "2"}.items():
        game.send_order(f"{name} bid", text=bid)
    assert list_rejections(game.send_order("X4 bid", text="9")) == ["bad_bid"]
    players = filter_events(game.run_deadline(), public.DraftOrdered)[0].players
    assert (players[:2], players[-1]) == (("Mal", "X3"), "X4")
    for name in ("X1", "X3", "Mal"):
        game.send_order(f"{name} pick", text="cop, doc")
    game.run_deadline()
    names = list_role_names(game)
    assert (names["Mal"], names["X3"], names["X1"]) == ("Mafia Cop", "Doctor", "Vanilla Townie")


def test_public_roles_are_announced_after_the_draft_without_teams():
    rules = parse_ruleset('deal.public_roles = true\npicks.x = { draft = "random", options = "Cop, Doc, Tracker" }')
    game = EngineHarness.from_roles(rules, Mal="Goon", extras=2)
    assert not filter_events(game.events, public.FindingRevealed)
    revealed = filter_events(game.send_control(controls.EndPhase), public.FindingRevealed)
    assert sorted(event.finding.values[0] for event in revealed) == ["Cop", "Doctor", "Tracker"]
