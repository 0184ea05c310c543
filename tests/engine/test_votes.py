from datetime import timedelta

import pytest

from modbot.engine import commands as c
from modbot.engine import controls, queries
from modbot.engine.day.votes import MAX_RECENT_VOTES
from modbot.engine.events import hosting, public
from modbot.records import Account
from tests.engine.harness import EngineHarness, build_ruleset, filter_events, list_rejections, make_account


def start_day(extras=6, roles=None, **settings):
    rules = build_ruleset(day=settings) if settings else build_ruleset()
    return EngineHarness.from_roles(rules, **{"Ada": "VT", "Brin": "VT", "Cato": "Goon"} | (roles or {}), extras=extras)


def get_wagons(game):
    tally = queries.get_tally(game.rules, game.state)
    return {wagon.target: [vote.voter for vote in wagon.votes] for wagon in tally.wagons}


def get_day_result(events):
    (closed,) = filter_events(events, public.DayClosed)
    return closed


def test_a_majority_hammers_at_its_post_and_a_later_unvote_is_late():
    game = start_day()
    closed = get_day_result(game.send_votes("X1 X2 X3 X4 X5", "Ada"))
    assert (closed.how, closed.lynched, closed.hammer.voter, closed.hammer.post) == ("hammer", "Ada", "X5", "5")
    game.announces = False
    assert list_rejections(game.send_votes("X5", None)) == ["not_day"]
    assert game.dead == {"Ada"}


def test_the_day_after_a_hammer_counts_votes_again():
    game = start_day()
    game.send_votes("X1 X2 X3 X4 X5", "Ada")
    game.play_night()
    game.send_votes("Brin", "Cato")
    assert get_wagons(game) == {"Cato": ["Brin"]}


def test_a_vote_at_the_deadline_is_late_even_before_the_day_is_closed():
    game = start_day()
    game.now = game.state.clock.deadline - timedelta(minutes=1)
    assert list_rejections(game.send_votes("Brin", "Cato")) == ["late"]
    assert get_wagons(game) == {}


def test_votes_do_not_count_until_the_day_is_announced_but_orders_are_taken():
    game = EngineHarness.from_roles(Ada="Cop", Cato="Goon", extras=5)
    game.announces = False
    game.run_deadline()
    assert list_rejections(game.send_order("Ada investigate Cato")) == []
    game.send_control(controls.EndPhase)
    assert list_rejections(game.send_votes("Ada", "Cato")) == ["not_open_yet"]


def test_a_modkill_voids_votes_by_and_on_the_dead_and_lowers_the_majority():
    game = start_day(extras=7, roles={"Dov": "Goon"})
    game.send_votes("Ada", "Cato")
    game.send_votes("Cato", "Dov")
    game.send_control(controls.KillPlayer, game.get_seat_id("X7"), modkill=True)
    (died,) = filter_events(game.send_control(controls.KillPlayer, game.get_seat_id("Cato"), modkill=True), public.Died)
    assert list_rejections(game.send_votes("Brin", "Cato")) == ["dead_target"]
    assert (get_wagons(game), died.majority) == ({}, 5)


def test_a_modkill_never_hammers_but_the_deadline_then_does():
    game = start_day(extras=5)
    game.send_votes("X1 X2 X3 X4", "Ada")
    assert not filter_events(
        game.send_control(controls.KillPlayer, game.get_seat_id("X5"), modkill=True), public.DayClosed
    )
    assert get_day_result(game.run_deadline()).lynched == "Ada"


def test_the_deadline_count_uses_the_same_secret_weights_as_the_live_one():
    game = start_day(roles={"Brin": "Voteless Townie"}, procedure="both")
    game.send_votes("Ada Brin", "Cato")
    game.send_votes("X1 X2", "X3")
    closed = get_day_result(game.run_deadline())
    assert closed.lynched == "X3"
    assert [wagon.weighted for wagon in closed.tally.wagons] == [None, None]
    true_tally = filter_events(game.events, hosting.PhaseReport)[-1].tally
    assert {wagon.target: wagon.weighted for wagon in true_tally.wagons} == {"Cato": 1, "X3": 2}


def test_a_standing_extra_vote_helps_to_hammer_and_is_shown_apart():
    game = start_day()
    game.send_control(controls.SetExtraVotes, game.get_seat_id("Ada"), 1)
    (wagon,) = get_day_result(game.send_votes("X1 X2 X3 X4", "Ada")).tally.wagons
    assert (len(wagon.votes), wagon.extra, game.dead) == (4, 1, {"Ada"})


@pytest.mark.parametrize(("role", "needed"), [("Loved Townie", 6), ("Hated Townie", 4), ("Townie", 5)])
def test_the_loved_take_one_more_vote_and_the_hated_one_fewer(role, needed):
    game = start_day(roles={"Ada": role})
    assert get_day_result(game.send_votes("X1 X2 X3 X4 X5 X6", "Ada")).hammer.voter == f"X{needed}"


def test_a_double_vote_hammers_but_is_not_predicted():
    game = start_day(roles={"Brin": "Double Voter"})
    game.send_votes("X1 X2 X3", "Ada")
    assert not queries.would_hammer(game.rules, game.state, game.get_seat_id("Brin"), game.get_seat_id("Ada"))
    assert get_day_result(game.send_votes("Brin", "Ada")).lynched == "Ada"


@pytest.mark.parametrize(
    ("settings", "lynched"),
    [
        ({}, {None}),
        ({"procedure": "plurality"}, {None}),
        ({"procedure": "plurality", "ties": "first"}, {"Brin"}),
        ({"procedure": "both", "ties": "random"}, {"Ada", "Brin"}),
    ],
)
def test_a_tie_at_the_deadline_follows_the_settings(settings, lynched):
    game = start_day(**settings)
    game.send_votes("X1", "Ada")
    game.send_votes("X2 X3", "Brin")
    game.send_votes("X4", "Ada")
    assert get_day_result(game.run_deadline()).lynched in lynched


def test_plurality_alone_never_hammers():
    game = start_day(procedure="plurality")
    assert not filter_events(game.send_votes("X1 X2 X3 X4 X5 X6", "Ada"), public.DayClosed)
    assert get_day_result(game.run_deadline()).lynched == "Ada"


def test_no_lynch_can_hammer_be_an_abstention_or_be_banned():
    assert get_day_result(start_day().send_votes("X1 X2 X3 X4 X5", c.NO_LYNCH)).lynched is None
    abstaining = start_day(no_lynch="abstain")
    abstaining.send_votes("X1", "Ada")
    abstaining.send_votes("X1", c.NO_LYNCH)
    assert get_wagons(abstaining) == {}
    assert list_rejections(start_day(no_lynch="banned").send_votes("X1", c.NO_LYNCH)) == ["no_lynch_banned"]


def test_self_votes_can_be_banned_and_votes_locked_at_the_endgame():
    assert list_rejections(start_day(self_votes=False).send_votes("Ada", "Ada")) == ["self_target"]
    game = start_day(extras=2, lock_votes_at=5)
    game.send_votes("Ada", "Brin")
    assert list_rejections(game.send_votes("Ada", "Cato") + game.send_votes("Ada", None)) == ["votes_locked"] * 2


def send_unclear_vote(game, voter):
    game.send_post(voter, c.UnclearVote, "vote: the tall one", "no_match", name="the tall one")
    return str(game.posts)


def test_an_unclear_vote_leaves_the_old_one_and_goes_to_the_voter_and_the_hosts():
    game = start_day()
    game.send_votes("Ada", "Brin")
    send_unclear_vote(game, "Ada")
    assert get_wagons(game) == {"Brin": ["Ada"]}
    assert [event.to.who for event in filter_events(game.events, hosting.VoteUnclear)] == ["hosts", "seats"]
    assert [vote.voter for vote in queries.get_tally(game.rules, game.state).unclear] == ["Ada"]


def test_a_ruling_applies_at_its_post_index_and_can_become_an_alias():
    game = start_day()
    post = send_unclear_vote(game, "Ada")
    game.send_votes("X1", "Cato")
    game.send_control(controls.RuleOnVote, post, game.get_seat_id("Cato"), alias=True)
    assert get_wagons(game) == {"Cato": ["Ada", "X1"]}
    assert game.state.seats[game.get_seat_id("Cato")].aliases == ["the tall one"]
    assert queries.get_tally(game.rules, game.state).unclear == ()


def test_a_later_vote_outlasts_a_ruling_on_an_earlier_post():
    game = start_day()
    post = send_unclear_vote(game, "Ada")
    game.send_votes("Ada", "Brin")
    game.send_control(controls.RuleOnVote, post, game.get_seat_id("Cato"))
    assert get_wagons(game) == {"Brin": ["Ada"]}


def test_a_ruling_finds_the_hammer_before_a_later_unvote():
    game = start_day()
    game.send_votes("X1 X2 X3", "Brin")
    post = send_unclear_vote(game, "Ada")
    game.send_votes("X4", "Brin")
    game.send_votes("X1", None)
    closed = get_day_result(game.send_control(controls.RuleOnVote, post, game.get_seat_id("Brin")))
    assert (closed.lynched, closed.hammer.voter) == ("Brin", "X4")


def test_voiding_a_counted_vote_restores_the_previous_vote():
    game = start_day()
    game.send_votes("Ada", "Brin")
    game.send_votes("Ada", "Cato")
    game.send_control(controls.RuleOnVote, "2")
    assert get_wagons(game) == {"Brin": ["Ada"]}


def test_state_size_is_bounded_and_an_old_ambiguous_vote_accepts_a_ruling():
    game = start_day()
    post = send_unclear_vote(game, "Ada")
    sizes = []
    for _ in range(3):
        for _ in range(MAX_RECENT_VOTES):
            game.send_votes("X1", "Brin")
        sizes.append(len(game.state.to_json()))
    assert sizes[2] <= sizes[1] + 2 * MAX_RECENT_VOTES  # only post numbers get longer
    game.send_control(controls.RuleOnVote, post, game.get_seat_id("Cato"))
    assert get_wagons(game) == {"Cato": ["Ada"], "Brin": ["X1"]}


def test_a_ruling_on_an_old_ambiguous_vote_makes_no_hammer_from_votes_that_never_stood_together():
    game = start_day()
    game.send_votes("X1 X2 X3 X4", "Brin")
    game.send_votes("X1", None)
    post = send_unclear_vote(game, "Ada")
    for _ in range(MAX_RECENT_VOTES):
        game.send_votes("X5", "Cato")
    assert not filter_events(game.send_control(controls.RuleOnVote, post, game.get_seat_id("Brin")), public.DayClosed)


def test_a_renamed_account_keeps_its_seat_and_both_names():
    game = start_day()
    renamed = Account(make_account("Ada").id, "Adair")
    game.send_command(c.Vote(game.advance_time(), renamed, "1", "", game.get_seat_id("Cato")))
    assert game.state.seats[0].names == ["Ada", "Adair"]
    assert get_wagons(game) == {"Cato": ["Adair"]}


def test_votes_of_the_dead_and_of_outsiders_get_no_reply():
    game = start_day()
    game.send_control(controls.KillPlayer, game.get_seat_id("Ada"))
    assert [event.to.who for event in game.send_votes("Ada Stranger", "Cato")] == ["record", "record"]
    assert get_wagons(game) == {}


def test_no_hammer_depends_on_a_voter_who_may_have_left_until_the_host_rules():
    game = start_day()
    game.send_votes("Ada", "Brin")
    game.send_post("Ada", c.UnclearVote, "vote: the tall one", "unknown")
    assert not filter_events(game.send_votes("X1 X2 X3 X4", "Brin"), public.DayClosed)
    assert get_day_result(game.send_control(controls.RuleOnVote, "2")).hammer.voter == "X4"
