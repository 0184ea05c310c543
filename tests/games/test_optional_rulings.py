"""Optional rulings, each changed in a copy of its ruleset."""

import pytest

from modbot import datafiles
from modbot.engine import commands as c
from modbot.engine import queries
from modbot.engine.events import private, public
from modbot.engine.simulation import deal_game
from modbot.rules.loading import load_ruleset
from tests.engine.harness import EngineHarness, filter_events, list_rejections


@pytest.fixture
def edit_ruleset(tmp_path):
    def write_copy(name, *changes):
        text = datafiles.find_data_file("rulesets", name).read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (path := tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
        return load_ruleset(str(path))

    return write_copy


def test_every_other_round_can_mean_odd_nights(edit_ruleset):
    game = EngineHarness.from_roles(edit_ruleset("1984", "cooldown = 1", 'nights = "odd"'), BB="Big Brother", extras=3)
    game.play_night()
    assert list_rejections(game.send_order("BB watch X1")) == ["not_tonight"]


def test_hide_can_stop_all_that_the_mafia_do(edit_ruleset):
    protect = '{ effect = "protect", against = "nightkill" }'
    wide = '{ effect = "grant", gives = { trait = "untargetable", by = { team = "party" }, but_kills = true } }'
    first = ['["steal"' + ", ", '["hide", "steal", ', '["protect"]\nstage = "prepare"', '["protect"]\nstage = "hide"']
    game = EngineHarness.from_roles(
        edit_ruleset("1984", protect, f"{protect}, {wide}", *first), G="Goldstein", BB="Big Brother", extras=3
    )
    assert game.get_results(game.play_night("G hide X1", "BB watch X1", "BB kill X1")) == {"BB": None}
    assert game.dead == {"G"}


def test_propaganda_can_halve_its_users_own_vote_and_tallies_can_show_weights(edit_ruleset):
    rules = edit_ruleset("1984", " times = 0.5", " casts_times = 0.5", '"hidden"', '"shown"')
    game = EngineHarness.from_roles(rules, items={"BB": ("Propaganda",)}, BB="Big Brother", extras=3)
    game.send_order("BB use", item="propaganda")
    game.play_night()
    game.send_votes("BB", "X1")
    assert [wagon.weighted for wagon in queries.get_tally(rules, game.state).wagons] == [0.5]


def test_1984_can_have_a_hammer(edit_ruleset):
    game = EngineHarness.from_roles(edit_ruleset("1984", '"plurality"', '"both"'), BB="Big Brother", extras=4)
    game.play_night()
    game.send_votes("X1 X2 X3", "X4")
    assert game.dead == {"X4"}


def test_salem_can_open_on_a_night_and_end_at_parity(edit_ruleset):
    rules = edit_ruleset("salem", 'starts = "day"', 'starts = "night"', 'wins = "outnumber"', 'wins = "parity"')
    game = EngineHarness.from_roles(rules, GF="Godfather", A="Cop", B="Cop")
    assert game.state.current_phase.label == "Night 1"
    assert filter_events(game.play_night("GF kill A"), public.GameEnded)[0].winners == ("GF",)


def test_jail_need_not_protect(edit_ruleset):
    rules = edit_ruleset("salem", '{ effect = "grant", gives = { trait = "immune", against = "nightkill" } },', "")
    game = EngineHarness.from_roles(rules, GF="Godfather", J="Jailor", A="Cop", B="Cop")
    game.send_order("J jail A")
    game.play_night("GF kill A")
    assert game.dead == {"A"}


def test_an_executioner_may_have_to_live_to_win(edit_ruleset):
    rules = edit_ruleset("salem", 'life = "any"  #', 'life = "alive"  #')
    game = EngineHarness.from_roles(
        rules, GF="Godfather", Exe="Executioner", A="Cop", J1="Jailor", J2="Jailor", J3="Jailor"
    )
    game.send_order("J1 jail Exe")
    game.play_night("J1 execute Exe")
    game.send_votes("GF J1 J2", "A")
    game.play_night()
    assert game.dead == {"Exe", "A"} and not filter_events(game.events, private.WinLocked)


def test_the_dark_sides_numbers_can_be_changed(edit_ruleset):
    state, _ = deal_game(edit_ruleset("star-wars", "13 = 3", "13 = 4"), 13, "seed")
    assert [seat.card.team for seat in state.seats].count("dark") == 4


def test_the_killed_can_lose_their_action(edit_ruleset):
    rules = edit_ruleset("star-wars", "killed_still_act = true", "killed_still_act = false")
    game = EngineHarness.from_roles(rules, Vader="Vader", Jedi="Jedi", extras=2)
    game.play_night("Vader kill Jedi", "Jedi duel Vader")
    assert game.dead == {"Jedi"}


def test_yoda_can_be_limited_and_chewbacca_left_spent(edit_ruleset):
    rules = edit_ruleset("star-wars", 'stage = "revive"', 'stage = "revive"\nuses = 1', "recharges = true", "")
    game = EngineHarness.from_roles(rules, Vader="Vader", Yoda="Yoda", Chewie="Chewbacca", extras=3)
    game.play_night()
    game.send_order("Chewie eat X1")
    game.play_night("Vader kill Chewie")
    game.play_night("Yoda revive Chewie")
    assert list_rejections(game.send_order("Chewie eat X2") + game.send_order("Yoda revive X1")) == ["no_uses_left"] * 2


def test_a_stormtrooper_can_return_on_the_night_that_he_dies(edit_ruleset):
    game = EngineHarness.from_roles(
        edit_ruleset("star-wars", 'life = "dead"  #', 'life = "any"  #'), Vader="Vader", S="Stormtrooper", extras=2
    )
    game.play_night("Vader kill S")
    assert game.dead == set()


def start_trial(rules):
    game = EngineHarness.from_roles(rules, Vader="Vader", Han="Han", extras=3)
    game.play_night()
    game.send_post("X1", c.Accuse, game.get_seat_id("X3"))
    game.send_post("X2", c.Second, game.get_seat_id("X3"))
    game.run_deadline()
    return game


def test_han_can_be_named(edit_ruleset):
    reveal_effects = '{ effect = "learn", what = "role", who = "self", public = true }, { effect = "end_day"'
    (shown,) = filter_events(
        start_trial(edit_ruleset("star-wars", '{ effect = "end_day"', reveal_effects)).send_order("Han cancel"),
        public.FindingRevealed,
    )
    assert (shown.finding.player, shown.finding.values) == ("Han", ("Han Solo",))


def test_an_acquittal_can_reopen_accusations(edit_ruleset):
    game = start_trial(edit_ruleset("star-wars", 'after_acquittal = "night"', 'after_acquittal = "accusations"'))
    game.run_deadline()
    assert list_rejections(game.send_post("X3", c.Accuse, game.get_seat_id("X1"))) == []


def test_the_verdict_can_rest_on_the_ballots_cast(edit_ruleset):
    game = start_trial(edit_ruleset("star-wars", 'of = "living"', 'of = "ballots"'))
    game.send_post("X1", c.Ballot, True)
    game.run_deadline()
    assert game.dead == {"X3"}


def test_lando_can_switch_before_the_others_act(edit_ruleset):
    rules = edit_ruleset("star-wars", ', "switch"]', "]", '["prepare",', '["switch", "prepare",')
    game = EngineHarness.from_roles(rules, Vader="Vader", Lando="Lando", Jedi="Jedi", extras=2)
    assert game.get_results(game.play_night("Lando switch Vader", "Jedi question Lando")) == {"Jedi": ("Dark Side",)}
