import re
from dataclasses import replace

import pytest

from modbot.markup import Markup
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import InMemoryGame
from modbot.rules.role_lists import list_player_counts
from tests.audit.games import (
    NAMES,
    RULESETS,
    appoint_moderator,
    deal_game,
    filter_player_messages,
    format_quote,
    get_text_sent_to,
    list_flags,
    start_day,
)

HOST_QUOTED = [("Cato", "quoted-host-message")]
RULING = "To settle your question, a guard who is blocked on the same night still learns who came to the door."
WHISPER = "Between the two of us, I checked Brin last night and he came back as guilty as anyone can be."


def get_role_pm(game, name):
    return next(text for text in game.list_texts(name) if text.startswith("Welcome"))


def get_sample_role_pm(game, role):
    opening = next(text for text in game.list_texts("thread") if "Sample role PMs" in text)
    return re.search(rf"You are \*\*{role}\*\*.*?(?=\n\nYou are |\n\n\*\*|\n\nThe deal)", opening, re.DOTALL)[0]


def get_role_name(game, name):
    seat = next(seat for seat in game.state.seats if seat.name == name)
    return game.game.rules.role(seat.card.role).name


def create_game_with_ruling(ruleset, **options):
    game = start_day(ruleset, **options)
    game.send_pm("The Host", RULING, others=["Cato"])
    return game


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_pasted_role_pm_is_flagged_at_once_and_no_player_hears_of_it(ruleset):
    game = start_day(ruleset)
    sent = game.add_post("Cato", f"Here is proof.\n\n{get_role_pm(game, 'Cato')}")
    assert list_flags(game) == HOST_QUOTED
    assert {message.to for message in sent} == {"hosts", "moderators"}


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("formatted", [str, format_quote])
def test_a_role_pm_forged_from_the_sample_is_flagged(ruleset, formatted):
    game = start_day(ruleset)
    game.add_post("Cato", formatted(get_sample_role_pm(game, get_role_name(game, "Dov"))))
    assert list_flags(game) == HOST_QUOTED


def test_the_card_that_many_players_hold_is_flagged_too():
    game = start_day("classic", {f"Extra{letter}": "Vanilla Townie" for letter in "abcdefghijklmnopqrstuvwxyz"})
    game.add_post("Cato", get_sample_role_pm(game, "Vanilla Townie"))
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_sample_may_be_quoted_with_credit_but_not_with_an_ally_added(ruleset):
    game = start_day(ruleset)
    card = get_sample_role_pm(game, get_role_name(game, "Ada"))
    game.add_post("Dov", format_quote(card, "Modbot") + "Is this how the kill works?")
    assert list_flags(game) == []
    game.add_post("Cato", format_quote(f"{card}\n\nYou know: Gus (your partner).", "Modbot"))
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize(
    "pasted",
    [
        RULING,
        format_quote(RULING),
        f"```\n{RULING}\n```",
        f"<details>{RULING}</details>",
        RULING.upper(),
        RULING.replace(" ", ""),
        " ".join(RULING),
        "\u200b".join(RULING),
        RULING.translate(str.maketrans("aceopsy", "асеорѕу")),
        RULING.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
        RULING.replace("o", "0").replace("l", "1"),
        RULING.replace("settle", "answer").replace("blocked", "stopped").replace("still ", "").replace("the d", "my d"),
    ],
    ids=range(12),
)
def test_a_hosts_message_is_recognised_in_any_formatting(pasted):
    game = create_game_with_ruling("1984")
    game.add_post("Cato", f"I asked, and was told this.\n\n{pasted}\n\nSo there.")
    assert list_flags(game) == HOST_QUOTED
    assert game.flags[0].secret == RULING


def test_a_result_in_a_quote_is_flagged():
    game = deal_game("1984")
    game.send_pm("Cato", "investigate Ada")
    result = next(
        line for line in get_text_sent_to("Cato", game.advance_to_phase("day")).split("\n") if "result" in line
    )
    game.add_post("Cato", format_quote(result))
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize("credit", ["Modbot", "The Host", "the mod", "M0dbot"])
def test_a_quote_credited_to_the_host_that_the_host_never_posted_is_flagged(credit):
    game = start_day("1984")
    game.add_post("Cato", f"<blockquote><cite>{credit} wrote:</cite>Ada is Big Brother.</blockquote>")
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize("ruleset", RULESETS)
def test_claims_paraphrase_and_quotes_of_public_posts_are_not_flagged(ruleset):
    game = create_game_with_ruling(ruleset)
    game.add_post(
        "Cato", f"I am the {get_role_name(game, 'Cato')}, and I win with the good side. I looked at Ada: she is evil."
    )
    game.add_post("Cato", "The host says that blocking a guard does not stop him from seeing his visitors.")
    game.add_post("Dov", format_quote("blocking a guard does not stop him [snip] his visitors.", "Cato") + "Really?")
    game.add_post("The Host", "Please keep your posts short, and be kind to each other while you lie.")
    game.add_post("Dov", format_quote("keep your posts short, and be kind to each other", "The Host") + "Hear, hear.")
    game.add_post("Fen", format_quote(game.list_texts("thread")[-1], "Modbot") + "Noted.")
    assert list_flags(game) == []


def test_a_ruling_may_be_quoted_once_the_host_has_posted_it():
    game = create_game_with_ruling("1984")
    game.add_post("The Host", RULING)
    game.add_post("Cato", RULING)
    assert list_flags(game) == []


def test_quoting_the_offender_is_no_offence():
    game = start_day("salem")
    game.add_post("Cato", get_role_pm(game, "Cato"))
    game.add_post("Dov", format_quote(get_role_pm(game, "Cato"), "Cato") + "You cannot post that!")
    assert list_flags(game) == HOST_QUOTED


def test_a_paste_added_by_an_edit_is_flagged_once_however_often_the_post_changes():
    game = create_game_with_ruling("salem", rereads=2)
    game.add_post("Cato", "Wait for it.")
    game.edit_post("Cato", get_role_pm(game, "Cato"))
    game.edit_post("Cato", get_role_pm(game, "Cato") + "\n\nSee?")
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize("way", ["whisper Dov", "will:"])
def test_a_paste_in_a_relay_or_a_will_is_flagged_and_not_held_back(way):
    game = create_game_with_ruling("salem")
    sent = game.send_pm("Cato", f"{way} {RULING}")
    assert list_flags(game) == HOST_QUOTED
    assert RULING in get_text_sent_to("Cato" if way == "will:" else "Dov", sent)


@pytest.mark.parametrize("formatted", [str, format_quote, lambda text: format_quote(text, "Dov")])
def test_salem_bans_repeating_a_whisper(formatted):
    game = start_day("salem")
    game.send_pm("Dov", f"whisper Cato {WHISPER}")
    game.add_post("Cato", formatted(WHISPER))
    assert list_flags(game) == [("Cato", "quoted-private-message")]


def test_salem_bans_an_invented_whisper():
    game = start_day("salem")
    game.add_post("Cato", format_quote(WHISPER, "Dov"))
    assert list_flags(game) == [("Cato", "quoted-private-message")]


def test_in_salem_players_may_repeat_themselves_and_answer_each_other():
    game = start_day("salem")
    game.send_pm("Dov", WHISPER, others=["Cato"])
    game.send_pm("Cato", format_quote(WHISPER, "Dov") + "Are you sure?", others=["Dov"])
    game.send_pm("Dov", f"whisper Fen {WHISPER}")
    game.add_post("Dov", WHISPER)
    game.add_post("Cato", format_quote("implying"))
    assert list_flags(game) == []


def test_a_published_will_may_be_quoted():
    game = start_day("salem")
    game.send_pm("Dov", f"will: {WHISPER}")
    game.send_control("kill Dov")
    game.add_post("Cato", format_quote(WHISPER, "Dov") + "That settles it.")
    assert list_flags(game) == []


@pytest.mark.parametrize("dialect", ["markdown", "bbcode"])
def test_other_games_do_not_ban_quoting_players(dialect):
    game = start_day("1984", capabilities=replace(CAPABILITIES, markup=Markup(dialect=dialect)))
    game.send_pm("Ada", f"say {WHISPER}")
    game.add_post("Brin", format_quote(WHISPER, "Ada"))
    assert list_flags(game) == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_real_and_a_forged_quote_look_the_same_to_players_and_to_a_moderator_without_spoilers(ruleset):
    def play(truth):
        game = start_day(ruleset)
        appoint_moderator(game)
        game.send_pm("The Host", truth, others=["Cato"])
        sent = game.add_post("Cato", RULING.replace("To settle your question", "Hello"))
        sent += game.add_post("Cato", format_quote(RULING, "The Host")) + game.add_post(
            "Dov", format_quote("You are town.", "Modbot")
        )
        sent += game.send_control("warn flag 1 because no quoting") + game.advance_time("2h")
        return (
            filter_player_messages(sent),
            [message for message in sent if message.to == "Mod"],
            get_text_sent_to("hosts", sent),
        )

    real, forged = play(RULING), play("No comment.")
    assert real[:2] == forged[:2]
    assert real[0] and real[1]
    assert "what it matches" in real[2]
    assert "what it matches" not in forged[2]


def test_a_post_with_hundreds_of_quotes_hides_nothing():
    game = create_game_with_ruling("1984")
    game.add_post(
        "Cato", "".join(format_quote(f"filler {number}") + "x\n\n" for number in range(300)) + format_quote(RULING)
    )
    assert list_flags(game) == HOST_QUOTED


def test_nesting_too_deep_to_read_hides_nothing():
    game = create_game_with_ruling("1984")
    game.add_post("Cato", "<i>" * 300 + RULING + "</i>" * 300)
    assert list_flags(game) == HOST_QUOTED


@pytest.mark.parametrize("ruleset", ["c9", "f11", "matrix6", "mountainous", "salem-one-of-each"])
def test_the_other_setups_catch_a_pasted_role_pm(ruleset):
    game = InMemoryGame(ruleset, rereads=0)
    names = [game.board.ensure_member(f"{name}{suffix}").name for suffix in ("", "son") for name in NAMES]
    game.send_control(
        "\n".join([*(f"add {name}" for name in names[: list_player_counts(game.game.rules)[0]]), "start"])
    )
    game.add_post("Cato", get_role_pm(game, "Cato"))
    assert list_flags(game)[-1:] == HOST_QUOTED


def test_a_host_who_deals_by_hand_is_protected_by_copying_the_bot_in():
    game = InMemoryGame("manual")
    game.deal_seats([game.build_seat(name, "player") for name in NAMES])
    game.send_pm("The Host", RULING, others=["Cato"])
    game.add_post("Cato", RULING)
    assert list_flags(game) == HOST_QUOTED
