import pytest

from tests.audit.games import (
    NAMES,
    ROLES,
    RULESETS,
    deal_game,
    filter_player_messages,
    get_text_sent_to,
    list_flags,
    start_day,
)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_dead_and_strangers_are_flagged_in_private_and_staff_are_not(ruleset):
    game = start_day(ruleset)
    game.send_control("kill Gus")
    sent = game.add_post("Gus", "Avenge me!") + game.add_post("Zed", "It is obviously Ada.")
    sent += game.add_post("The Host", "Play on.") + game.add_post("The Moderator", "Be nice.")
    assert list_flags(game) == [("Gus", "dead-talk"), ("Zed", "non-player")]
    assert "Avenge me!" in get_text_sent_to("hosts", sent)
    assert not filter_player_messages(sent)


def test_anyone_may_post_before_the_deal_and_after_the_end():
    game = deal_game("salem", before=lambda game: game.add_post("Zed", "Have fun."))
    game.send_control("kill Gus")
    game.send_control("end game")
    game.add_post("Gus", "Good game.")
    game.add_post("Zed", "Well played.")
    assert list_flags(game) == []


def test_an_offer_to_replace_in_is_not_talk():
    game = start_day("salem")
    game.add_post("Zed", "/reserve")
    assert (list_flags(game), [account.name for account in game.state.reserves]) == ([], ["Zed"])


def test_obi_wan_may_talk_when_dead_but_only_by_day():
    game = start_day("star-wars")
    game.send_control("kill Dov")
    game.add_post("Dov", "Use the Force.")
    assert list_flags(game) == []
    game.advance_to_phase("night")
    game.add_post("Dov", "Let go.")
    assert list_flags(game) == [("Dov", "night-talk")]


@pytest.mark.parametrize(
    ("ruleset", "shut"), [("classic", True), ("1984", False), ("salem", True), ("star-wars", True)]
)
def test_a_post_at_night_is_flagged_where_the_thread_is_shut(ruleset, shut):
    game = start_day(ruleset)
    game.advance_to_phase("night")
    game.add_post("Cato", "Sleep well.")
    assert list_flags(game).count(("Cato", "night-talk")) == shut


def test_salem_flags_posts_after_the_hammer_notice_but_not_between_the_hammer_and_it():
    game = start_day("salem")
    for name, text in [*((name, "**Vote: Gus**") for name in ["Ada", "Brin", "Cato", "Dov"]), ("Gus", "Wait!")]:
        game.board.add_post(game.thread, game.board.ensure_member(name), text)
    game.run_until_idle()
    assert (game.state.part, list_flags(game)) == ("twilight", [])
    game.add_post("Eli", "One more thing.")
    assert list_flags(game) == [("Eli", "talk-after-hammer")]


def test_a_run_of_posts_makes_one_flag_until_it_is_decided():
    game = start_day("1984")
    game.send_control("kill Gus")
    sent = game.add_post("Gus", "One.") + game.add_post("Gus", "Two.") + game.advance_time("2h")
    [flag] = game.flags
    assert (flag.times, len([message for message in sent if message.to == "hosts"])) == (2, 1)
    assert "Two." in flag.text
    game.send_control("warn flag 1 because you are dead")
    game.add_post("Gus", "Three.")
    assert list_flags(game) == [("Gus", "dead-talk")] * 2


@pytest.mark.parametrize(
    ("ruleset", "phase", "sender", "others", "allowed"),
    [
        ("salem", "day", "Cato", ["Ada"], True),
        ("salem", "day", "Cato", ["Dov", "The Host"], True),
        ("salem", "day", "Cato", ["Dov", "Eli"], False),
        ("salem", "day", "Ada", ["Brin", "Hana"], False),
        ("salem", "day", "Cato", ["Zed"], False),
        ("salem", "twilight", "Cato", ["Dov"], False),
        ("salem", "night", "Cato", ["Dov"], False),
        ("salem", "night", "Ada", ["Brin", "Hana"], True),
        ("salem", "night", "Ada", ["Brin"], False),
        ("1984", "day", "Ada", ["Brin"], True),
        ("1984", "day", "Cato", ["Dov"], False),
        ("1984", "night", "Ada", ["Cato"], False),
        ("star-wars", "night", "Ada", ["Brin"], True),
        ("star-wars", "day", "Ada", ["Brin"], False),
        ("classic", "day", "Cato", ["Dov"], False),
    ],
)
def test_a_group_pm_must_keep_to_the_open_channels(ruleset, phase, sender, others, allowed):
    game = start_day(ruleset, {"Hana": "Mafioso"} if ruleset == "salem" else {})
    if phase != "day":
        game.send_control("end phase")
    if phase == "night" and game.state.phase == "day":
        game.advance_to_phase("night")
    sent = game.send_pm(sender, "I make little of it.", others=others)
    assert list_flags(game) == ([] if allowed else [(sender, "private-talk")])
    assert all(flag.spoiler for flag in game.flags)
    assert not filter_player_messages(sent)


def test_a_secret_note_licenses_a_pair_from_the_next_day():
    game = deal_game("1984", items={"Eli": ["Secret Note"]})
    game.send_pm("Eli", "use Secret Note Fen")
    game.advance_to_phase("day")
    game.send_pm("Fen", "Hello.", others=["Eli"])
    assert list_flags(game) == []


def test_a_jailed_member_may_not_write_to_the_mafia():
    game = start_day("salem")
    game.send_pm("Dov", "jail Ada")
    game.advance_to_phase("night")
    game.send_pm("Ada", "Kill Dov.", others=["Brin"])
    assert ("Ada", "private-talk") in list_flags(game)


def test_the_dead_and_strangers_may_not_write_to_players():
    game = start_day("1984")
    game.send_control("kill Brin")
    game.send_pm("Brin", "Go for Cato.", others=["Ada"])
    game.send_pm("Zed", "Ada is Big Brother.", others=["Cato"])
    game.send_pm("Zed", "Are you watching this game?", others=["Yan"])
    assert list_flags(game) == [("Brin", "dead-talk"), ("Zed", "non-player")]


def test_a_dead_player_who_uses_the_teams_room_is_flagged_and_not_relayed():
    game = start_day("1984")
    game.send_control("kill Brin")
    assert not get_text_sent_to("Ada", game.send_pm("Brin", "say Go for Cato."))
    assert list_flags(game) == [("Brin", "dead-talk")]


def test_salems_dead_may_use_their_own_chat():
    game = start_day("salem")
    game.send_control("kill Gus\nkill Fen")
    assert "Hello" in get_text_sent_to("Fen", game.send_pm("Gus", "say Hello"))
    assert list_flags(game) == []


def test_a_post_cap_warns_at_the_cap_and_flags_past_it(tmp_path):
    (tmp_path / "rulesets").mkdir()
    (tmp_path / "rulesets/classic.toml").write_text('extends = "1984"\n[conduct]\npost_cap = 2\n')
    game = start_day("classic", dict(zip(NAMES, ROLES["1984"], strict=True)), home=tmp_path)
    game.add_post("Cato", "One.")
    assert "cap" in get_text_sent_to("Cato", game.add_post("Cato", "Two."))
    assert list_flags(game) == []
    game.add_post("Cato", "Three.")
    game.add_post("Cato", "Four.")
    game.advance_to_phase("night")
    game.add_post("Cato", "One.")
    assert list_flags(game) == [("Cato", "post-cap")]
