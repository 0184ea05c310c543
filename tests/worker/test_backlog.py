"""A host gives controls faster than a flood limit lets the bot write, and every message is true when it is sent."""

import random
import re

import pytest

from modbot.practice.in_memory_game import InMemoryGame
from tests.channels.games import limit_writes, queue_pm
from tests.worker.backlog import FLOOD_SECONDS, drain_backlog, step_backlog
from tests.worker.scenarios import join_texts_to, start_classic_game, start_game_at_night

RULESET = """
title = "Heist"
setup = ["Old Tom", "Doctor", "5 Vanilla Townie", "Mafia Roleblocker", "Goon"]
teams.town.name = "Guests"
teams.mafia.name = "Jewel Thieves"
deal.confirm = "48h"

[roles."Old Tom"]
like = "Cop"
"""
PLAYERS = ["Ada", "Bob", "Cy", "Dov", "Eli", "Fen", "Gus", "Hal", "Ivy"]


def find_false_statements(game, message):
    """Compare each present-tense statement in `message` with the state at the time of sending."""
    state = game.state
    text = message.text.split("Delayed: I began")[0].split("── To ")[0]
    living, is_running = [seat.name for seat in state.living], state.running and not state.clock.paused
    seat = next((seat for seat in state.seats if seat.name == message.to), None)
    checks = {
        r"Alive \(\d+\): (.*)": lambda names: re.sub(r" \(replacing \w+\)", "", names.strip()).split(", ") == living,
        r"(?i)it (?:now )?takes (\d+) for": lambda count: state.phase == "day" and int(count) == len(living) // 2 + 1,
        r"(\w+ \d) (?:has begun|continues|now ends)": lambda label: label == state.current_phase.label,
        r"It is (\w+ \d)": lambda label: label == state.current_phase.label,
        r"(Orders are due) when": lambda _: state.phase == "night",
        r"(The game is paused)": lambda _: state.clock.paused,
        r"(The game is on again)": lambda _: not state.clock.paused,
        r"(?:deadline is|ends:|until) \w+ \d+ \w+ (\d\d:\d\d)": lambda _: is_running or "pause" in text,
        r"(\w+) replaces \w+": lambda name: name in living,
        r"replacement is wanted for (\w+)": lambda name: name in living,
        r"(\w+)\*\* is alive again": lambda name: name in living,
        r"(You may send|takes effect when the night ends)": lambda _: seat.alive and state.running,
        r"(reply with the word `confirm`)": lambda _: seat.id in state.unconfirmed,
        r"(\w+) performs it": lambda name: name != message.to and name in living,
        r"(Next is|on its way|time given in the thread)": lambda _: False,
    }
    return [
        f"{match[0]!r} to {message.to} in {state.current_phase.label}: {message.text}"
        for pattern, is_true in checks.items()
        for match in re.finditer(pattern, text)
        if not is_true(match[1])
    ]


def play_hurried_game(home, seed, turn_count=60):
    """Yield the game and each message as it is sent."""
    (home / "rulesets").mkdir(exist_ok=True)
    (home / "rulesets" / "heist.toml").write_text(RULESET)
    game, rng = InMemoryGame("heist", str(seed), home=home, rereads=0), random.Random(seed)
    members = [game.board.ensure_member(f"Sub{letter}").name for letter in "abcdefghijklmnopqrstuvwxyz"]
    for name in PLAYERS:
        game.board.ensure_member(name)
    limit_writes(game, FLOOD_SECONDS)
    controls = ["\n".join(f"add {name}" for name in PLAYERS), "prose for night 1: Glass breaks.", "start"]
    for turn in range(turn_count):
        for message in step_backlog(game, *controls):
            yield game, message
        living = [seat.name for seat in game.state.living]
        first, second = rng.sample(living, 2)
        queue_pm(game, first, "confirm" if game.state.is_confirming else rng.choice([f"kill {second}", "me"]))
        choices = [
            *["end phase", "end phase", "pause", "resume", "resume", "extend 1h", "status", "preview", "tally"],
            *["reopen", "reopen confirm", "reopen confirm", f"prod {first}", f"replace {first}", "start"],
            *[f"replace {first} with {rng.choice(members)}"] * 2,
            *[f"modkill {first} because of a quote"] * (len(living) > 7),
            *[f"revive {seat.name}" for seat in game.state.seats if not seat.alive][:1],
        ]
        controls = ["start"] if turn == 10 else rng.sample(choices, rng.choice([0, 1, 1, 2]))


def test_every_message_to_a_hurried_hosts_game_is_true_when_it_is_sent(tmp_path):
    results = [find_false_statements(game, message) for game, message in play_hurried_game(tmp_path, 1, 40)]
    assert len(results) > 30
    assert [statement for statements in results for statement in statements] == []


def test_a_queued_write_up_lists_the_current_holders_and_still_starts_its_clock():
    game = start_game_at_night()
    sent = drain_backlog(game, "end phase\nreplace Ada with Zoe\nmodkill Gus")
    write_up = join_texts_to(sent, "thread").split("Zoe replaces Ada")[0]
    assert "Alive (5): Zoe (replacing Ada), Bob, Cy, Eli, Fen  \n" in write_up
    assert "It takes 3 for" in write_up and "modkilled" not in write_up
    assert game.state.clock.deadline
    assert "**Alive (5):** Zoe, Bob, Cy, Eli, Fen" in game.opening_post


def test_a_held_write_up_names_a_replacement_made_during_its_review():
    game = start_game_at_night()
    game.board.ensure_member("Zoe")
    game.send_control("review on\nend phase\nreplace Ada with Zoe")
    assert "Zoe (replacing Ada)" in join_texts_to(drain_backlog(game, "approve"), "thread")


def test_a_post_for_a_phase_that_has_ended_gives_no_deadline_and_no_later_result():
    game = start_game_at_night()
    first, second = [m.text for m in drain_backlog(game, "end phase\nend game") if m.to == "thread"]
    assert "Day 2 began here" in first and "deadline" not in first and "Game over" not in first
    assert "Game over" in second


def test_a_write_up_is_unchanged_after_a_pause_that_ended_before_it_was_sent():
    game = start_game_at_night()
    limit_writes(game, 3600)
    step_backlog(game, "end phase\npause")
    assert "paused" not in join_texts_to(drain_backlog(game, "resume"), "thread")


def test_an_answer_that_describes_the_present_is_marked_once_the_game_has_changed():
    text = join_texts_to(drain_backlog(start_classic_game(), "extend 1h", "status", "pause", "resume"), "hosts")
    assert text.count("Delayed") == 1 and text.index("extended") < text.index("Delayed") < text.index("Day 1**")


def test_a_prod_is_withdrawn_when_its_player_is_replaced():
    sent = drain_backlog(start_classic_game(), "prod Ada\nprod Bob\nreplace Ada with Zoe")
    assert [message.to for message in sent if "This is a prod" in message.text] == ["Bob"]


def test_the_last_of_two_quick_replacements_gets_one_role_pm():
    sent = drain_backlog(start_classic_game(), "replace Ada with Zoe\nreplace Zoe with Yan")
    assert [join_texts_to(sent, name).count("You are **Cop") for name in ("Zoe", "Yan")] == [0, 1]


def test_the_account_of_a_resolution_that_was_taken_back_is_withdrawn():
    game = start_game_at_night()
    limit_writes(game, 3600)
    for control in ("end phase", "reopen"):
        step_backlog(game, control)
    text = join_texts_to(drain_backlog(game, "reopen confirm"), "hosts")
    assert "I reopened" in text and "private account" not in text


def test_a_preview_states_the_length_of_the_next_phase():
    assert "after the post goes up" in join_texts_to(start_game_at_night().send_control("preview"), "hosts")


def test_the_opening_post_lists_the_dead_in_order_of_death():
    game = start_game_at_night()
    game.send_control("modkill Bob")
    assert re.findall(r"- (\w+), .* on (\w+ \d)", game.opening_post) == [("Dov", "Day 1"), ("Bob", "Night 1")]


def test_a_receipt_addresses_the_performer_as_you():
    assert "You perform it" in join_texts_to(start_game_at_night().send_pm("Cy", "kill Eli"), "Cy")


def test_a_plural_team_name_follows_the_role_name(tmp_path):
    game, _ = next(play_hurried_game(tmp_path, 0))
    rules = game.game.rules
    for base in ("Goon", "Roleblocker"):
        for text in (f"Mafia {base}", f"Jewel Thieves {base}", f"{base} of the Jewel Thieves"):
            assert rules.role(rules.find_role(text)).name == f"{base} of the Jewel Thieves"


@pytest.mark.parametrize("control", ["reopen", "undo"])
def test_a_repair_is_confirmed_although_results_were_sent_after_its_preview(control):
    game = start_game_at_night()
    game.send_pm("Ada", "investigate Cy")
    game.send_pm("Cy", "kill Eli")
    limit_writes(game, FLOOD_SECONDS)
    step_backlog(game, "end phase")
    preview = join_texts_to(drain_backlog(game, control), "hosts")
    assert "Your Night 1 result" in preview.split("Still queued")[1]
    drain_backlog(game, f"{control} confirm")
    assert game.state.current_phase.label == "Night 1"


def test_a_merged_pm_has_one_delay_note():
    game = start_game_at_night()
    limit_writes(game, 3600)
    for control in ("pause", "status", "flags", "resume"):
        step_backlog(game, control)
    assert [m.text.count("Delayed") for m in drain_backlog(game) if m.to == "hosts"] == [1]


def test_a_rejected_order_does_not_consume_a_request_number():
    game = start_game_at_night()
    game.send_pm("Ada", "investigate Nobodyatall")
    assert "answer request 1 " in join_texts_to(game.send_pm("Bob", "ask Can I protect myself?"), "hosts")
