"""From full sign-ups to the first phase, and the search for a replacement."""

from datetime import timedelta

import pytest

from modbot.engine import commands as c
from modbot.engine import controls
from modbot.engine.events import hosting, private, public, start
from modbot.parsing.confirmations import parse_requested_reply
from tests.engine.harness import EngineHarness, build_ruleset, filter_events, list_rejections, make_account

NAMES = ["Ada", "Bob", "Cy", "Dov", "Eli"]


def create_full_game(**settings):
    game = EngineHarness(build_ruleset(setup=["Cop", "3 Townie", "Goon"], **settings))
    for name in NAMES:
        game.send_pm(name, c.SignUp)
    return game


def create_confirming_game():
    game = create_full_game(deal={"confirm": "48h"})
    game.send_control(controls.Start)
    return game


def test_a_full_list_waits_for_the_host_who_can_read_the_role_pms_that_will_be_sent():
    game = create_full_game()
    assert (game.state.seats, len(filter_events(game.events, start.SignupsFull))) == ([], 1)
    game.send_control(controls.ShowDeal, redeal=True)
    events = game.send_control(controls.ShowDeal, role_pms=True)
    assert {event.to.who for event in events} == {"hosts"}
    sent = [card.seat for card in filter_events(game.send_control(controls.Start), private.RoleCard)]
    assert [seat.role.name for seat in filter_events(events, hosting.DealShown)[0].role_pms] == [
        seat.role.name for seat in sent
    ]


def test_the_game_opens_when_the_last_player_confirms():
    game = create_confirming_game()
    assert len(filter_events(game.events, private.RoleCard)) == 5
    assert list_rejections(game.send_control(controls.ShowDeal, redeal=True)) == ["already_started"]
    for name in NAMES[:-1]:
        game.send_pm(name, c.Confirm)
    assert not filter_events(game.events, public.GameOpened)
    events = game.send_pm(NAMES[-1], c.Confirm)
    assert [event.kind for event in events if event.to.public] == ["game_opened", "phase_opened"]
    assert not filter_events(events, private.RoleCard)


def test_an_unconfirmed_player_is_reminded_and_then_the_hosts_are_offered_a_reserve_who_must_confirm():
    game = create_confirming_game()
    dealt_at = game.now
    game.send_pm("Zed", c.SignUp)
    for name in NAMES[1:]:
        game.send_pm(name, c.Confirm)
    events = game.run_deadline()
    assert game.now - dealt_at == timedelta(hours=48)
    assert [event.to.seats for event in filter_events(events, start.ConfirmationRequested)] == [(0,), (0,)]
    (overdue,) = filter_events(events, start.ConfirmationsOverdue)
    assert (overdue.players, overdue.reserves) == (("Ada",), ("Zed",))
    game.send_control(controls.Replace, 0)
    assert game.state.is_confirming
    assert filter_events(game.send_pm("Zed", c.Confirm), public.GameOpened)[0].players[0] == "Zed"


def test_a_second_start_stops_waiting_for_confirmations():
    assert filter_events(create_confirming_game().send_control(controls.Start), public.GameOpened)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, True) for text in ("confirm", "/confirm", "Confirmed, thanks!", "I confirm my role", "Got it")),
        *((text, True) for text in ("comfirm", "confrim", "cofirmed")),
        *((text, True) for text in ("ok confirm", "Hi Modbot, confirming", "Read it - confirm", "yep, got it")),
        *((text, True) for text in ("Thanks, I can confirm :)", "Confirm. When do we start?", "Role PM received")),
        *((text, False) for text in ("conform", "ok?", "Bob confirmed", "please confirm that I am town")),
        *((text, False) for text in ("ok, confirm tomorrow", "yes, what is a cop", "how do I confirm")),
        *((text, False) for text in ("I can't confirm", "confirm?", "I will confirm later", "me", "replace me")),
    ],
)
def test_only_a_plain_reply_confirms(text, expected):
    game = create_confirming_game()
    reply = parse_requested_reply(text, game.state, game.rules, make_account("Ada"), game.now)
    assert isinstance(reply, c.Confirm) == expected


def test_with_no_reserve_the_seat_is_advertised_and_the_hosts_are_notified_of_a_volunteer():
    game = EngineHarness.from_roles(Ada="Cop", Mal="Goon", extras=4)
    assert filter_events(game.send_control(controls.Replace, 0), start.SeatAdvertised)[0].name == "Ada"
    reply = parse_requested_reply("/in", game.state, game.rules, make_account("Zed"), game.now)
    (volunteered,) = filter_events(game.send_command(reply), start.Volunteered)
    assert (volunteered.name, volunteered.vacant, game.state.seats[0].name) == ("Zed", ("Ada",), "Ada")
    game.send_control(controls.Replace, 0)
    assert (game.state.seats[0].name, game.state.vacant) == ("Zed", [])
