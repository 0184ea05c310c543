"""Notices, long posts and posts with a deadline stay true while a flood limit delays them."""

from copy import replace

import pytest

from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import InMemoryGame
from tests.channels.games import limit_writes, queue_pm
from tests.worker.backlog import FLOOD_SECONDS, drain_backlog, step_backlog
from tests.worker.scenarios import (
    ROLES,
    add_unpolled_post,
    join_texts_to,
    list_unsent_messages,
    run_queued_control,
    start_classic_game,
    start_game_at_night,
)

MAX_POST = 2000
DUSK_ROLE = 'roles.sheriff.abilities.arrest = { phase = "day", stage = "dusk", do = "block" }'
DELAY_NOTE = "This post was delayed"


def start_house_game(home, settings, roles=ROLES):
    (home / "rulesets").mkdir()
    (home / "rulesets" / "house.toml").write_text(f'extends = "classic"\n{settings}\n')
    game = InMemoryGame("house", home=home, rereads=0)
    game.deal_seats([game.build_seat(name, role) for name, role in roles.items()])
    return game


def hold_messages(game, *controls):
    """Give `controls` while the flood limit lets nothing through."""
    limit_writes(game, 10**7)
    assert step_backlog(game, *controls) == []


def list_queued_posts(game):
    return [message.text for message in list_unsent_messages(game) if message.action == "post"]


@pytest.mark.parametrize(
    ("control", "expected", "outdated"),
    [("replace Ada with Zoe", "Classic", "Ada"), ("pause", "Day 1", "Deadline"), ("end phase", "Classic", "Day 1")],
)
def test_a_move_notice_states_the_game_as_it_is_when_it_is_sent(control, expected, outdated):
    game = start_classic_game()
    new_thread = game.board.create_thread("Again")
    hold_messages(game, f"move to {new_thread.id}")
    drain_backlog(game, control)
    notice = new_thread.posts[0].text
    assert "has moved here" in notice and expected in notice and outdated not in notice and "Night" not in notice


@pytest.mark.parametrize("has_returned", [False, True])
def test_an_advertisement_is_withdrawn_when_the_inactive_player_returns(tmp_path, has_returned):
    game = start_house_game(tmp_path, 'day.length = "9d"\nconduct.prods = { after = "24h", answer = "24h", limit = 3 }')
    game.advance_time("25h")
    hold_messages(game)
    game.advance_time("25h")
    for name in ROLES if has_returned else ():
        add_unpolled_post(game, name, "I am back, and I have read every page of the thread.")
    step_backlog(game)
    assert any("replacement is wanted" in text for text in list_queued_posts(game)) != has_returned


def queue_long_write_up(spare_bytes):
    """Return a game whose queued dawn write-up is `spare_bytes` shorter than one post allows."""
    game = start_game_at_night(capabilities=replace(CAPABILITIES, max_post=MAX_POST))
    hold_messages(game, "review on\nend phase\nprose: Fog.")
    padding = MAX_POST - 100 - spare_bytes - len(list_queued_posts(game)[-1].encode())
    hold_messages(game, "prose: Fog." + "x" * padding)
    hold_messages(game, "review off")
    return game


def test_a_revised_post_that_outgrows_the_size_limit_gains_a_part():
    game = queue_long_write_up(5)
    assert len(list_queued_posts(game)) == 1
    first, second, third = [m.text for m in drain_backlog(game, "replace Ada with Zoe") if m.to == "thread"]
    assert "Zoe (replacing Ada)" in first + second and DELAY_NOTE in second and "Zoe replaces Ada" in third
    assert game.state.clock.deadline


def test_a_revised_post_that_fits_in_fewer_parts_loses_the_rest():
    game = queue_long_write_up(-5)
    assert len(list_queued_posts(game)) == 2
    first, second = [message.text for message in drain_backlog(game, "end game") if message.to == "thread"][:2]
    assert "Day 2 began here" in first and DELAY_NOTE in first and "Game over" in second


def test_the_rest_of_a_partly_sent_post_is_marked_as_delayed():
    game = queue_long_write_up(-5)
    limit_writes(game, FLOOD_SECONDS)
    while not join_texts_to(step_backlog(game), "thread"):
        pass
    assert DELAY_NOTE in next(message.text for message in drain_backlog(game, "pause") if message.to == "thread")


def test_a_write_up_in_a_hosts_words_loses_its_deadline_once_its_phase_has_ended():
    game = start_game_at_night()
    game.send_control("review on\nend phase")
    hold_messages(game, "rewrite The sun rises.")
    assert "Deadline" in list_queued_posts(game)[0]
    hold_messages(game, "end game")
    assert "The sun rises." in (text := list_queued_posts(game)[0]) and "Deadline" not in text


def test_trial_posts_state_no_deadline_once_the_trial_is_over(tmp_path):
    game = start_house_game(tmp_path, 'day.procedure = "trial"')
    hold_messages(game)
    add_unpolled_post(game, "Ada", "**accuse Dov**")
    add_unpolled_post(game, "Bob", "**second Dov**")
    hold_messages(game)
    run_queued_control(game, "end phase")
    hold_messages(game)
    assert "was put on trial" in (texts := list_queued_posts(game))[0] and "is open" in texts[1]
    trial, ballot = [message.text for message in drain_backlog(game, "end game") if message.to == "thread"][:2]
    assert "post your case" not in trial and "ballot on Dov opened here" in ballot and "UTC" not in trial + ballot


def test_a_last_shot_is_not_offered_after_it_was_taken(tmp_path):
    game = start_house_game(tmp_path, "", ROLES | {"Dov": "Vengeful Townie"})
    hold_messages(game)
    for voter in ["Ada", "Bob", "Cy", "Eli"]:
        add_unpolled_post(game, voter, "**vote Dov**")
    hold_messages(game)
    assert "may take one last shot" in list_queued_posts(game)[0]
    queue_pm(game, "Dov", "cancel")
    hold_messages(game)
    assert "Dov was offered one last shot." in list_queued_posts(game)[0]


def test_a_days_prompt_is_withdrawn_in_twilight(tmp_path):
    game = start_house_game(tmp_path, 'day.twilight = "1h"\n' + DUSK_ROLE, ROLES | {"Bob": "Sheriff"})
    game.advance_to_phase("night")
    hold_messages(game, "end phase")
    assert any("Day 2 has begun" in message.text for message in list_unsent_messages(game))
    run_queued_control(game, "end phase")
    sent = drain_backlog(game)
    assert game.state.part == "twilight" and "has begun" not in join_texts_to(sent, "Bob")


@pytest.mark.parametrize(("setting", "name"), [("", "Cy"), ('modkill.day = "ends"', "Dov")])
def test_a_post_that_nothing_overtook_has_no_delay_note(tmp_path, setting, name):
    text = join_texts_to(start_house_game(tmp_path, setting).send_control(f"modkill {name}"), "thread")
    assert "modkilled" in text and DELAY_NOTE not in text


def test_a_phase_that_opens_during_a_pause_says_so_and_is_not_called_delayed():
    text = join_texts_to(start_game_at_night().send_control("pause\nend phase"), "thread")
    assert "so the deadline will move" in text and DELAY_NOTE not in text
