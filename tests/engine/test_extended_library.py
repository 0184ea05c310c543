"""The roles and modifiers beyond the Regular Normal set. Mal is a Mafia Goon unless a case says otherwise."""

import pytest

from modbot.engine import commands as c
from modbot.engine import queries
from modbot.engine.events import private, public
from tests.engine.harness import (
    EngineHarness,
    build_ruleset,
    filter_events,
    list_rejections,
    parse_ruleset,
    start_with_goon,
)
from tests.engine.harness import make_night_case as case

NIGHTS = [
    case("seer finds a werewolf", {"A": "Seer", "B": "Werewolf"}, "A see B", A="Werewolf"),
    case("seer finds a lycan", {"A": "Seer", "B": "Lycan"}, "A see B", A="Werewolf"),
    case("seer misses a minion", {"A": "Seer", "B": "Minion"}, "A see B", A="Not Werewolf"),
    case("minion dies with the last werewolf", {"A": "Minion", "B": "Werewolf"}, "Mal kill B", "A B"),
    case("hunter kills on death", {"A": "Hunter"}, "A aim X1, Mal kill A", "A X1"),
    case("hunter who survives kills nobody", {"A": "Hunter"}, "A aim X1"),
    case("inventor of a gun", {"A": "Gunsmith", "B": "Inventor (Vig)"}, "A check B", A="Has a gun"),
    case("inventor of no gun", {"A": "Gunsmith", "B": "Inventor (Tracker)"}, "A check B", A="Has no gun"),
    case("seer misses mafia", {"A": "Seer"}, "A see Mal", A="Not Werewolf"),
    case("mafia finder misses a werewolf", {"A": "Mafia Finder", "B": "Werewolf"}, "A check B", A="Not Mafia"),
    case("fbi agent", {"A": "FBI Agent", "B": "Bulletproof SK"}, "A check B", A="Serial Killer"),
    case("goon cop finds a goon", {"A": "Goon Cop"}, "A check Mal", A="Goon"),
    case("goon cop misses a mafia power", {"A": "Goon Cop", "Mal": "Ninja"}, "A check Mal", A="Not a Goon"),
    case("psychologist finds an unused kill", {"A": "Psychologist"}, "A check Mal", A="Positive"),
    case("psychologist misses a killer", {"A": "Psychologist"}, "A check Mal, Mal kill X1", "X1", A="Negative"),
    case("psychologist misses a traitor", {"A": "Psychologist", "B": "Traitor"}, "A check B", A="Negative"),
    case("follower", {"A": "Follower", "B": "JK"}, "A follow B, B jail X1", A=("blocking", "protective")),
    case("follower misses a ninja", {"A": "Follower", "Mal": "Ninja"}, "A follow Mal, Mal kill X1", "X1", A=()),
    case("voyeur", {"A": "Voyeur"}, "A peep X1, Mal kill X1", "X1", A="killing"),
    case("visitor is tracked", {"A": "Visitor", "B": "Tracker"}, "A visit X1, B track A", B="X1"),
    case("checker succeeds", {"A": "Checker"}, "A test X1", A="Success"),
    case("checker fails on an ascetic", {"A": "Checker", "B": "Ascetic"}, "A test B", A=None),
    case("framer", {"A": "Cop", "Mal": "Framer"}, "A check X1, Mal frame X1", A="Not Town"),
    case("lawyer", {"A": "Cop", "B": "Lawyer"}, "A check Mal, B defend Mal", A="Town"),
    case("insane cop", {"A": "Insane Cop"}, "A check Mal", A="Town"),
    case("insane cop on a miller", {"A": "Insane Cop", "B": "Miller"}, "A check B", A="Town"),
    case("naive cop", {"A": "Naive Cop"}, "A check Mal", A="Town"),
    case("paranoid cop", {"A": "Paranoid Cop"}, "A check X1", A="Not Town"),
    case("paranoid seer", {"A": "Paranoid Seer"}, "A check X1", A="Werewolf"),
    case("role cop misses a sanity", {"A": "Role Cop", "B": "Insane Cop"}, "A check B", A="Cop"),
    case("neapolitan is armed", {"A": "Gunsmith", "B": "Neapolitan"}, "A frisk B", A="Has a gun"),
    case("vengeful is armed", {"A": "Gunsmith", "B": "Vengeful"}, "A frisk B", A="Has a gun"),
    case("backup cop is armed", {"A": "Gunsmith", "B": "Backup Cop"}, "A frisk B", A="Has a gun"),
    case("traitor is unarmed", {"A": "Gunsmith", "B": "Traitor"}, "A frisk B", A="Has no gun"),
    case("jack of unarmed parts", {"A": "Gunsmith", "B": "JOAT (Doc, Tracker)"}, "A frisk B", A="Has no gun"),
    case("analyst finds a messenger", {"A": "Traffic Analyst", "B": "Messenger"}, "A check B", A="Can talk in private"),
    case(
        "analyst counts the night's deaths",
        {"A": "Traffic Analyst", "B": "Mason", "C": "Mason"},
        "A check B, Mal kill C",
        "C",
        A="Cannot talk in private",
    ),
    case("commuter beats a strongman", {"A": "Commuter", "Mal": "Strongman"}, "A commute, Mal kill A"),
    case("hider beats a strongman", {"A": "Hider", "Mal": "Strongman"}, "A hide X1, Mal kill A"),
    case("strongman beats a rolestop", {"A": "Rolestopper", "Mal": "Strongman"}, "A rolestop X1, Mal kill X1", "X1"),
    case("strongman serial killer", {"A": "Strongman SK", "B": "Doctor"}, "A stab X1, B protect X1", "X1"),
    case("strongman vigilante", {"A": "Town Strongman Vig", "B": "RB"}, "A shoot X1, B block A", "X1"),
    case("strongman's other action", {"A": "RB", "Mal": "Strongman Role Cop"}, "A block Mal, Mal check A", Mal=None),
    case("ninja vigilante", {"A": "Ninja Vig", "B": "Watcher"}, "A shoot X1, B watch X1", "X1", B=()),
    case("elite bodyguard", {"A": "Elite Bodyguard", "B": "Goon"}, "A guard X1, Mal kill X1", "A Mal"),
    case("cpr doctor saves an attacked target", {"A": "CPR Doctor"}, "A protect X1, Mal kill X1"),
    case("cpr doctor kills a safe target", {"A": "CPR Doctor"}, "A protect X1", "X1"),
    case("quack", {"A": "Quack"}, "A protect X1", "X1"),
    case("bomb", {"A": "Bomb", "B": "Goon"}, "Mal kill A", "A Mal"),
    case("paranoid gun owner", {"A": "PGO", "B": "Doctor"}, "B protect A", "B"),
    case("one-shot gun owner is inactive", {"A": "1-shot PGO", "B": "Doctor"}, "B protect A"),
    case("one-shot gun owner activates", {"A": "1-shot PGO", "B": "Doctor"}, "A activate, B protect A", "B"),
    case("empowerer", {"A": "Empowerer", "B": "RB", "C": "Vig"}, "A empower C, B block C, C shoot X1", "X1"),
    case(
        "role immunity",
        {"A": "Tracker-Immune", "B": "Odd Tracker", "C": "Cop"},
        "B track A, C check A",
        B=None,
        C="Town",
    ),
    case("simple doctor on vanilla", {"A": "Simple Doctor"}, "A protect X1, Mal kill X1"),
    case("simple doctor on a power", {"A": "Simple Doctor", "B": "Cop"}, "A protect B, Mal kill B", "B"),
    case("complex cop on vanilla", {"A": "Complex Cop"}, "A check X1", A=None),
    case("combined", {"A": "Combined Cop Doctor"}, "A investigate X1, Mal kill X1", A="Town"),
    case(
        "combined is blocked whole",
        {"A": "Combined Cop Doc", "B": "RB"},
        "A heal X1, B block A, Mal kill X1",
        "X1",
        A=None,
    ),
    case("combined kill meets protection", {"A": "Combined RB Vig", "B": "Doc"}, "A shoot X1, B heal X1"),
    case("multitasking jack", {"A": "Multitasking JOAT"}, "A shoot X1, A check Mal", "X1", A="Not Town"),
    case("flagbearer", {"A": "Vig", "B": "Werewolf Flagbearer", "C": "Werewolf"}, "A shoot B", "B C"),
    case("mafia can kill their traitor", {"A": "Traitor"}, "Mal kill A", "A"),
    case("traitor dies with the mafia", {"A": "Traitor", "B": "Vig"}, "B shoot Mal", "A Mal"),
]


@pytest.mark.parametrize(("roles", "orders", "dead", "results"), NIGHTS)
def test_one_night(roles, orders, dead, results):
    game = start_with_goon(**roles)
    events = game.play_night(*orders)
    assert (game.dead, game.get_results(events)) == (dead, results)


def get_view(game, name):
    return queries.get_seat_view(game.rules, game.state, game.get_seat_id(name))


def vote_out(game, name):
    voters = [seat.name for seat in game.state.living if seat.name != name][: len(game.state.living) // 2 + 1]
    return game.send_votes(" ".join(voters), name)


def test_a_traitor_knows_the_mafia_and_has_neither_their_chat_nor_their_kill():
    game = start_with_goon(A="Traitor", Moe="Goon")
    traitor, goon = get_view(game, "A"), get_view(game, "Mal")
    assert ([ally.name for ally in traitor.allies], traitor.rooms, traitor.role.abilities) == (["Mal", "Moe"], (), ())
    assert [ally.name for ally in goon.allies] == ["Moe"]
    assert {event.to.seats[0] for event in filter_events(game.events, private.PrivateNotice)} == {
        0,
        game.get_seat_id("Moe"),
    }
    relayed = filter_events(game.send_pm("Mal", c.SendChat, "hello"), private.ChatRelayed)
    assert [event.to.seats for event in relayed] == [(game.get_seat_id("Moe"),)]
    game.run_deadline()
    assert all(game.get_seat_id("A") not in event.to.seats for event in game.send_order("Mal kill X1"))


def test_a_recruitable_traitor_becomes_a_goon_when_the_mafia_attack_them():
    game = start_with_goon(A="Recruitable Traitor")
    game.play_night("Mal kill A")
    assert (game.dead, [(ally.name, ally.role) for ally in get_view(game, "Mal").allies]) == (
        set(),
        [("A", "Mafia Goon")],
    )


def test_a_cult_recruits_neither_mafia_nor_the_dying():
    game = start_with_goon(A="Cult Leader", B="Cop")
    for orders in (["A recruit Mal"], ["A recruit X1", "Mal kill X1"], ["A recruit B"]):
        game.play_night(*orders)
    assert [seat.name for seat in game.state.seats if seat.card.team == "cult"] == ["A", "B"]
    assert (get_view(game, "B").role.name, get_view(game, "B").rooms[0].name) == ("Cultist", "Cult chat")


@pytest.mark.parametrize("backup", ["Backup Cop", "Deputy"])
def test_a_named_backup_inherits_only_its_role_and_keeps_its_team(backup):
    game = start_with_goon(A=backup, B="Doctor", C="Mafia 2-shot Cop", D="Vig")
    game.play_night("Mal kill B")
    assert get_view(game, "A").role.abilities == ()
    game.play_night("D shoot C")
    assert get_view(game, "A").role.name == "Town 2-Shot Cop"


def test_an_inherited_lyncher_gets_a_target():
    game = start_with_goon(A="Neutral Universal Backup", B="Lyncher")
    (target,) = game.get_results(game.play_night("Mal kill B"))["A"]
    assert filter_events(vote_out(game, target), private.WinLocked)[0].to.seats == (game.get_seat_id("A"),)


def test_an_amnesiac_takes_a_dead_players_role_and_team():
    game = start_with_goon(A="Amnesiac", B="Cop")
    game.play_night("Mal kill B")
    game.play_night("A remember B")
    assert (get_view(game, "A").role.name, get_view(game, "A").role.team) == ("Cop", "Town")


def test_a_masonizer_adds_only_town_to_the_chat_and_they_keep_their_role():
    game = start_with_goon(A="Masonizer", B="Cop")
    game.play_night("A masonize Mal")
    game.play_night("A masonize B")
    relayed = filter_events(game.send_pm("A", c.SendChat, "hello"), private.ChatRelayed)
    assert ([event.to.seats for event in relayed], get_view(game, "B").role.name) == ([(2,)], "Cop")


def test_a_vanillaizer_removes_a_power_but_not_the_team():
    game = start_with_goon(A="Vanillaizer", Mal="Godfather")
    game.play_night("A vanillaize Mal")
    assert get_view(game, "Mal").role.name == "Mafia Goon"


def test_a_suicide_bomber_dies_with_the_target():
    game = start_with_goon(A="Suicide Bomber")
    game.send_order("A detonate X1")
    assert game.dead == {"A", "X1"}


def test_a_themed_role_flips_with_its_name_and_without_its_sanity():
    game = start_with_goon(parse_ruleset('roles.Tom.like = "Insane Cop"'), A="Tom")
    assert game.get_results(game.play_night("A check Mal")) == {"A": ("Town",)}
    assert "Insane" not in repr(get_view(game, "A"))
    (death,) = filter_events(vote_out(game, "A"), public.Died)[0].deaths
    assert (death.role, death.power) == ("Tom", "Cop")


def test_an_enablers_death_disables_active_and_passive_roles():
    game = start_with_goon(A="Cop Enabler", B="Cop", C="Bulletproof Enabler", D="Bulletproof")
    vote_out(game, "C")
    assert game.get_results(game.play_night("B check X1", "Mal kill A")) == {"B": ("Town",)}
    assert game.get_results(game.play_night("B check X1", "Mal kill D")) == {"B": None}
    assert game.dead == {"A", "C", "D"}


def test_an_encryptor_opens_a_night_chat_by_day_while_alive():
    game = start_with_goon(parse_ruleset('channels.mafia.phase = "night"'), A="Mafia Encryptor", Moe="Goon")
    assert list_rejections(game.send_pm("Mal", c.SendChat, "hello")) == []
    vote_out(game, "A")
    game.play_night()
    assert list_rejections(game.send_pm("Mal", c.SendChat, "hello")) == ["channel_closed"]


def test_an_informed_role_gets_the_hosts_fact_or_else_a_role_in_play():
    rules = parse_ruleset('setup = "Informed Goon, 6 VT"\nfacts."Informed Goon" = "There is no Cop."')
    game = start_with_goon(rules, Mal="Informed Goon", A="Informed", B="Doctor")
    assert game.get_results(game.events) == {"Mal": ("There is no Cop.",), "A": ("Doctor",)}


@pytest.mark.parametrize("role", ["Companion", "N0 Cop"])
def test_a_starting_result_is_on_another_member_of_the_town(role):
    game = EngineHarness.from_roles(A=role, Mal="Goon", Sam="Survivor", Sid="SK", B="Doctor")
    (learned,) = filter_events(game.events, private.FindingReported)
    assert (learned.finding.player, learned.finding.values) == ("B", ("Town",))


def test_a_sanity_is_hidden_from_the_role_pm_and_the_flip_but_not_from_the_hosts():
    game = start_with_goon(A="Insane Cop", B="Sane Cop", C="Cop", D="Unaware Miller")
    assert get_view(game, "A").role == get_view(game, "B").role == get_view(game, "C").role
    assert get_view(game, "D").role == get_view(game, "X1").role
    assert filter_events(vote_out(game, "A"), public.Died)[0].deaths[0].role == "Cop"
    assert queries.get_seat_summaries(game.rules, game.state)[game.get_seat_id("A")].role == "Town Insane Cop"


def test_an_unaware_role_stays_unaware_under_a_modifier():
    game = start_with_goon(A="1-shot Quack", B="1-shot Doctor")
    assert get_view(game, "A").role == get_view(game, "B").role


def test_a_parity_cop_compares_consecutive_targets():
    game = start_with_goon(A="Parity Cop")
    results = [game.get_results(game.play_night(f"A compare {name}"))["A"] for name in ("X1", "X2", "Mal")]
    assert results == [(), ("Same",), ("Different",)]


def test_an_inventors_gift_has_one_use():
    game = start_with_goon(A="Inventor (Cop, Vigilante)")
    game.play_night("A givecop X1")
    assert game.get_results(game.play_night("X1 investigate Mal")) == {"X1": ("Not Town",)}
    game.run_deadline()
    assert (
        list_rejections(game.send_order("X1 investigate Mal") + game.send_order("A givecop X2")) == ["no_uses_left"] * 2
    )


def test_a_delayed_action_happens_on_the_next_night_with_its_use_spent():
    game = start_with_goon(A="Delayer", B="1-shot Vigilante")
    game.play_night("A delay B", "B shoot X1")
    assert game.dead == set()
    game.play_night()
    assert game.dead == {"X1"}


@pytest.mark.parametrize(("order", "dead"), [("B protect X1", {"A", "X1"}), ("C cure X1", {"A"})])
def test_poison_kills_on_the_next_night_and_only_a_poison_doctor_stops_it(order, dead):
    game = start_with_goon(A="Poisoner", B="Doctor", C="Poison Doctor")
    game.play_night("A poison X1", "B protect X1", "Mal kill A")
    assert game.dead == {"A"}
    game.play_night(order)
    assert game.dead == dead


def test_a_janitor_hides_the_flip_and_learns_the_role():
    game = start_with_goon(Mal="Janitor", A="Cop")
    events = game.play_night("Mal clean A", "Mal kill A")
    (death,) = filter_events(events, public.NightEnded)[0].deaths
    assert (death.role, death.team, death.concealed, game.get_results(events)) == ("", "", True, {"Mal": ("Cop",)})


def test_an_arsonist_burns_the_doused_and_a_firefighter_prevents_dousing():
    game = start_with_goon(A="Arsonist", B="Firefighter")
    for orders in (["A douse X1"], ["A douse X2", "B fireproof X2"], ["A ignite"]):
        game.play_night(*orders)
    assert game.dead == {"X1"}


def test_a_governor_or_an_unlynchable_role_spares_the_chosen_player():
    game = start_with_goon(A="Governor", B="1-shot Unlynchable")
    game.send_order("A pardon X1")
    outcomes = []
    for name in ("X1", "B", "B", "X1"):
        (closed,) = filter_events(vote_out(game, name), public.DayClosed)
        outcomes.append((closed.lynched, closed.spared))
        game.play_night()
    assert outcomes == [(None, "X1"), (None, "B"), ("B", ""), ("X1", "")]


def test_a_vote_thief_has_the_targets_vote_for_one_day():
    game = start_with_goon(A="Vote Thief")
    game.play_night("A steal X1")
    assert not filter_events(game.send_votes("X1 X2 X3 X4 X5", "X7"), public.DayClosed)
    game.send_votes("X5", None)
    assert filter_events(game.send_votes("A", "X7"), public.DayClosed)


def test_a_supersaint_kills_the_last_voter():
    game = start_with_goon(A="Supersaint")
    game.send_votes("X5 X4 X3 X1 X2", "A")
    assert game.dead == {"A", "X2"}


def test_a_dead_treestump_may_post_but_not_vote():
    game = start_with_goon(A="Treestump")
    game.play_night("Mal kill A")
    assert queries.find_posting_violation(game.rules, game.state, game.get_account("A").id) is None
    assert list_rejections(game.send_votes("A", "Mal")) == ["dead"]


@pytest.mark.parametrize(("target", "dead"), [("Mal", "Mal"), ("X1", "A")])
def test_a_desperado_kills_a_threat_or_dies(target, dead):
    game = start_with_goon(A="Desperado", Moe="Goon")
    game.send_order(f"A challenge {target}")
    assert game.dead == {dead}


def test_a_day_modifier_makes_an_ability_instant_on_its_days():
    game = start_with_goon(A="Day 2 Cop")
    assert list_rejections(game.send_order("A check Mal")) == ["not_tonight"]
    game.play_night()
    assert game.get_results(game.send_order("A check Mal")) == {"A": ("Not Town",)}


def test_an_activated_innocent_child_chooses_when_to_be_announced():
    game = start_with_goon(A="Activated Innocent Child")
    assert not filter_events(game.events, public.FindingRevealed)
    (revealed,) = filter_events(game.send_order("A activate"), public.FindingRevealed)
    assert (revealed.finding.player, revealed.finding.values) == ("A", ("Town",))


def test_a_roaming_role_never_repeats_a_target():
    game = start_with_goon(A="Roaming Doctor")
    game.play_night("A protect X1")
    game.play_night("A protect X2")
    game.run_deadline()
    assert list_rejections(game.send_order("A protect X1")) == ["same_target"]


def test_an_announcing_role_notifies_its_target_without_a_name():
    (notice,) = filter_events(start_with_goon(A="Announcing Doctor").play_night("A protect X1"), private.PrivateNotice)
    assert (notice.to.seats, notice.text) == ((2,), 'Another player used "protect" on you.')


def test_in_revision_1_a_strongman_applies_to_the_team_kill_only():
    game = start_with_goon(build_ruleset(revision=1), A="Town Strongman Vigilante", B="Doctor")
    game.play_night("A shoot X1", "B protect X1")
    assert game.dead == set()
