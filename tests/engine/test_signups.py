from collections import Counter
from datetime import timedelta
from hashlib import sha256

import pytest

from modbot.engine import commands as c
from modbot.engine import controls
from modbot.engine.events import hosting, private, public
from tests.engine.harness import START_TIME, EngineHarness, build_ruleset, filter_events, list_rejections, make_account


def create_signed_up_game(players, rules=None, **options):
    game = EngineHarness(rules, **options)
    for number in range(players):
        game.send_pm(f"P{number}", c.SignUp)
    return game


def list_roles(seats):
    return [seat.role for seat in seats]


@pytest.mark.parametrize(("players", "mafia"), [(5, 1), (7, 1), (8, 2), (13, 3), (24, 6)])
def test_a_classic_deal_is_a_quarter_mafia_with_a_cop_and_a_doctor(players, mafia):
    (deal,) = filter_events(create_signed_up_game(players).send_control(controls.Start), hosting.DealShown)
    expected = {"Mafia Goon": mafia, "Cop": 1, "Doctor": 1, "Vanilla Townie": players - mafia - 2}
    assert Counter(list_roles(deal.seats)) == expected


def test_role_pms_come_before_the_opening_post_which_commits_to_the_seed():
    events = create_signed_up_game(5).send_control(controls.Start)
    kinds = [event.kind for event in events if event.to.who != "hosts"]
    assert kinds == ["role_card"] * 5 + ["game_opened", "phase_opened"]
    assert filter_events(events, public.GameOpened)[0].seed_hash == sha256(b"seed").hexdigest()


def test_too_few_players_cannot_start():
    (refused,) = filter_events(create_signed_up_game(4).send_control(controls.Start), hosting.ControlRejected)
    assert refused.detail == "Classic Mafia takes 5 to 25 players, not 4."


def test_the_game_starts_at_the_given_player_count_and_latecomers_are_reserves():
    game = create_signed_up_game(8, start_at_players=7)
    assert (len(game.state.seats), game.state.reserves) == (7, [make_account("P7")])


def test_the_game_starts_when_sign_ups_close_or_the_hosts_get_the_reason():
    closing = START_TIME + timedelta(days=2)
    assert filter_events(create_signed_up_game(5, signups_close=closing).run_deadline(), public.GameOpened)
    short = create_signed_up_game(3, signups_close=closing)
    assert filter_events(short.run_deadline(), hosting.StartFailed)
    assert short.state.phase == "signups"


def test_a_surplus_player_becomes_the_first_reserve():
    game = create_signed_up_game(11, build_ruleset("salem"))
    game.send_pm("Sub", c.SignUp, reserve=True)
    game.send_control(controls.Start)
    assert [entry.name for entry in game.state.reserves] == ["P10", "Sub"]


def test_sign_ups_reject_duplicates_hosts_barred_accounts_and_a_missing_sentence():
    game = create_signed_up_game(1, build_ruleset("1984"))
    game.send_control(controls.BarMember, make_account("Troll"))
    events = (
        game.send_pm("P0", c.SignUp)
        + game.send_pm("Troll", c.SignUp)
        + game.send_pm("New", c.SignUp, acknowledged=False)
    )
    events += game.send_command(c.SignUp(game.now, game.state.hosts[0]))
    assert list_rejections(events) == ["already_in", "barred", "needs_sentence", "is_staff"]
    assert filter_events(game.send_pm("P0", c.Withdraw), private.Withdrew)
    assert game.state.entrants == []


def test_the_deal_that_a_host_looks_at_is_the_one_played_until_a_redeal():
    game = create_signed_up_game(13)
    first, again, redealt = (
        filter_events(game.send_control(controls.ShowDeal, redeal), hosting.DealShown)[0].seats
        for redeal in (False, False, True)
    )
    assert first == again != redealt == filter_events(game.send_control(controls.Start), hosting.DealShown)[0].seats


def test_an_assigned_role_is_swapped_in_or_replaces_a_vanilla_teammate():
    game = create_signed_up_game(8)
    game.send_control(controls.AssignRole, make_account("P0"), "cop")
    game.send_control(controls.AssignRole, make_account("P1"), "godfather")
    dealt = list_roles(filter_events(game.send_control(controls.Start), hosting.DealShown)[0].seats)
    assert dealt[:2] == ["Cop", "Godfather"]
    assert Counter(dealt[2:]) == {"Mafia Goon": 1, "Doctor": 1, "Vanilla Townie": 4}


def test_a_deal_at_parity_is_refused_before_any_role_is_sent():
    game = create_signed_up_game(8)
    for number in range(4):
        game.send_control(controls.AssignRole, make_account(f"P{number}"), "Goon")
    events = game.send_control(controls.Start)
    assert [event.kind for event in events] == ["control_refused"]
    assert "4 Town, 4 Mafia is over before it starts" in events[0].detail


def test_a_closed_setup_shows_nothing_of_its_roles():
    openings = []
    for role in ("Tracker", "Bus Driver"):
        game = create_signed_up_game(5, build_ruleset(setup=[role, "3 Townie", "Goon"]), start_at_players=5)
        openings.append([event for event in game.events if event.to.public])
    assert openings[0] == openings[1]
    assert filter_events(openings[0], public.GameOpened)[0].cast == ()


def test_an_open_setup_lists_its_variants_but_not_the_one_drawn():
    games = [create_signed_up_game(7, build_ruleset("c9"), seed=str(seed), start_at_players=7) for seed in range(12)]
    assert len({frozenset(seat.card.role for seat in game.state.seats) for game in games}) > 1
    assert len({filter_events(game.events, public.GameOpened)[0].variants for game in games}) == 1


@pytest.mark.parametrize("name", ["classic", "c9"])
def test_a_cast_that_the_host_has_changed_is_not_published(name):
    games = [create_signed_up_game(0, build_ruleset(name)) for _ in range(2)]
    for game, role in zip(games, ["Goon", "Godfather"], strict=True):
        game.send_pm("Ada", c.SignUp)
        game.send_control(controls.AssignRole, make_account("Ada"), role)
        for number in range(6):
            game.send_pm(f"P{number}", c.SignUp)
        game.send_control(controls.Start)
    assert [bool(filter_events(game.events, public.GameOpened)[0].cast) for game in games] == [True, False]
