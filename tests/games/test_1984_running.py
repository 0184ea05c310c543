import re
from collections import Counter
from datetime import timedelta

import pytest

from modbot.practice.in_memory_game import InMemoryGame
from tests.games.casts import ORWELL
from tests.games.scenario_runner import strip_markdown

SENTENCE = (
    "I acknowledge that all mafia discussion must occur in this thread, "
    "unless specifically permitted by the host through the Secret Note item."
)


@pytest.mark.parametrize(("players", "mafia", "items"), [(9, 1, 9), (14, 2, 12), (15, 3, 12), (20, 4, 12)])
def test_the_deal_has_one_mafia_in_five_and_two_of_each_item(players, mafia, items):
    game, names = InMemoryGame("1984"), [f"Player{number:02}" for number in range(players)]
    for name in names:
        game.board.add_post(game.thread, game.board.ensure_member(name), SENTENCE)
    game.run_until_idle()
    opening = game.send_control("start")
    stored_game = game.game
    roles = {seat.name: stored_game.rules.role(seat.card.role) for seat in stored_game.state.seats}
    party = {name for name, role in roles.items() if role.team == "party"}
    counts = Counter(role.name for role in roles.values())
    item_counts = Counter(item for seat in stored_game.state.seats for item in seat.items)

    assert len(party) == mafia
    assert counts.pop("Vanilla Inner Party", 0) == (players == 20)
    assert counts.pop("Vanilla Brotherhood") == players - mafia - 3
    assert set(counts.values()) == {1} and counts.keys() >= {"Goldstein", "Winston", "Julia"}
    assert item_counts.total() == items and max(item_counts.values()) == 2
    for seat in stored_game.state.seats:
        card = strip_markdown(game.list_texts(seat.name)[-1])
        assert len(seat.items) <= 1 and all(stored_game.rules.items[item].name in card for item in seat.items)
        assert roles[seat.name].name in card
        assert {seat.name, *re.findall(r"Player\d\d", card)} == (party if seat.name in party else {seat.name})
    recipients = [sent.to for sent in opening if sent.to not in ("hosts", "moderators")]
    last_pm = max(index for index, to in enumerate(recipients) if to != "thread")
    assert "thread" not in recipients[:last_pm]
    assert all(name in "".join(sent.text for sent in opening if sent.to == "thread") for name in names)


def test_a_sign_up_needs_the_sentence_outside_a_quote_and_an_unbarred_account():
    game = InMemoryGame("1984")
    game.board.ensure_member("Eli")
    game.send_control("bar Eli")
    game.add_post("Ada", SENTENCE.upper().replace(",", " "))
    game.add_post("Ada", SENTENCE)
    (lacking,) = game.add_post("Bob", "/in")
    assert not game.add_post("Cy", f"> {SENTENCE}\n\nGood luck, all.")
    (mistyped,) = game.add_post("Dov", SENTENCE.replace("all mafia ", ""))
    declined = game.add_post("Eli", SENTENCE)
    game.add_post("Fen", f"Count me in! {SENTENCE}")
    game.add_post("Gus", SENTENCE)
    game.add_post("Gus", "Sorry, I have to drop out.")

    assert [account.name for account in game.state.entrants] == ["Ada", "Fen"]
    assert (lacking.to, mistyped.to) == ("Bob", "Dov") and SENTENCE in strip_markdown(lacking.text)
    assert "thread" not in [sent.to for sent in declined] and "Eli" in [sent.to for sent in declined]


def test_the_game_opens_on_a_night_of_24_hours_and_a_day_lasts_48():
    game = ORWELL.start_game("BB V1").game
    for label, hours in [("Night 1", 24), ("Day 1", 48), ("Night 2", 24)]:
        state = game.state
        assert (state.current_phase.label, (state.clock.deadline - state.clock.opened) // timedelta(hours=1)) == (
            label,
            hours,
        )
        game.advance_to_phase("day" if state.phase == "night" else "night")


def test_each_change_of_inventory_is_sent_to_its_holder():
    runner = ORWELL("CH V1+gin+diary V2+telescreen+note", "CH> confiscate V1\nV2> use telescreen")
    runner.collect_facts("until day")
    assert all(item in runner.get_text(to) for item in ["Victory Gin", "Diary"] for to in ["CH", "V1"])
    assert "Secret Note" in runner.get_text("V2")


def test_pasting_a_role_pm_is_flagged_with_no_public_sign():
    game = ORWELL.start_game("Winston BB V1").game
    answers = game.add_post("Winston", game.list_texts("Winston")[0])
    assert [flag.player for flag in game.flags] == ["Winston"]
    assert {sent.to for sent in answers} <= {"hosts", "moderators"}


def test_the_end_shows_the_roles_the_orders_and_the_seed_and_frees_the_dead_to_talk():
    runner = ORWELL.start_game("Winston BB+cigarette V1", only=True, seed="opensesame")
    assert "opensesame" not in "".join(sent.text for sent in runner.game.sent)
    runner.play_scenario("""
        BB> kill V1, use cigarette on Winston
        until day
            V1 dies: nightkill
            Winston dies: cigarette
            win: BB
    """)
    assert all(words in runner.get_text("thread") for words in ["Big Brother", "opensesame", "kill V1"])
    runner.play_scenario("V1: Good game.")
