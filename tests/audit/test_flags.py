"""Flag delivery and flag decisions."""

import pytest

from modbot.audit.content import ContentChecker
from modbot.worker.worker import Worker
from tests.audit.games import (
    appoint_moderator,
    deal_game,
    filter_player_messages,
    get_text_sent_to,
    list_flags,
    start_day,
)


def create_game_with_edit(ruleset="1984"):
    game = start_day(ruleset, rereads=2)
    appoint_moderator(game)
    game.add_post("Cato", "**Vote: Ada**")
    return game, game.edit_post("Cato", "**Vote: Dov**")


def test_an_urgent_flag_goes_at_once_to_all_the_staff_with_its_evidence_and_never_again():
    game, sent = create_game_with_edit()
    assert sorted(message.to for message in sent) == ["Mod", "hosts", "moderators"]
    for fact in ["Flag 1: edit, Cato", "Day 1", f"{sent[0].time:%H:%M}", game.flags[0].url, "Ada", "Dov"]:
        assert fact in get_text_sent_to("Mod", sent)
    game.worker = Worker(game.worker.config, {"rehearsal": game.forum})
    assert "Flag 1" not in str(game.advance_time("3h") + game.advance_to_phase("night"))


def test_other_flags_wait_for_one_digest_on_the_hour():
    game = start_day("1984")
    assert not game.add_post("Zed", "Hello.") + game.add_post("Yan", "Hello.") + game.advance_time("30m")
    [digest] = [message.text for message in game.advance_time("30m") if message.to == "hosts"]
    assert all(fact in digest for fact in ["2 flags, not urgent", "Zed", "Yan"])
    assert not game.advance_time("3h")


@pytest.mark.parametrize("control", ["end phase", "end game"])
def test_the_digest_is_sent_by_the_end_of_the_phase(control):
    game = start_day("1984")
    game.add_post("Zed", "Hello.")
    assert "Flag 1" in get_text_sent_to("moderators", game.send_control(control))


def test_a_long_digest_counts_what_it_leaves_out():
    game = start_day("1984")
    for number in range(25):
        game.board.add_post(game.thread, game.board.ensure_member(f"Guest{number}"), "Hello.")
    assert "5 more" in get_text_sent_to("hosts", game.advance_time("1h"))


@pytest.mark.parametrize("name", ["Mod", "The Moderator"])
def test_a_moderator_who_plays_gets_no_flag_decides_none_and_is_flagged_like_anyone(name):
    game = deal_game("salem", {name: "Doctor"}, before=appoint_moderator)
    sent = game.add_post("Cato", "Mod note: all must claim.") + game.advance_time("2h")
    sent += game.send_pm(name, "flags") + game.send_pm(name, "dismiss flag 1")
    assert "Cato" not in get_text_sent_to("moderators" if name == "The Moderator" else name, sent)
    assert game.flags[0].status == "open"
    game.send_control("end phase")
    game.add_post(name, "One more thing.")
    assert list_flags(game)[-1] == (name, "talk-after-hammer")


def test_a_moderator_without_spoilers_cannot_tell_who_is_obi_wan_or_jar_jar():
    def play(roles):
        game = start_day("star-wars", roles)
        appoint_moderator(game)
        game.send_control("kill Dov")
        sent = game.add_post("Dov", "I am still here.")
        for _ in range(3):
            sent += game.add_post("Eli", "I think that Ada has been far too quiet today.")
        sent += (
            game.advance_time("40m")
            + game.add_post("Zed", "Hello.")
            + game.advance_time("30m")
            + game.advance_time("1h")
        )
        sent += game.send_pm("Mod", "flags") + game.send_pm("Mod", "dismiss flag 5001") + game.send_pm("Mod", "status")
        return [message for message in sent if message.to == "Mod"], get_text_sent_to("moderators", sent)

    one, other = play({}), play({"Dov": "Jar-Jar Binks", "Eli": "Obi-Wan Kenobi"})
    assert one[0] == other[0]
    assert "Zed" in get_text_sent_to("Mod", one[0])
    assert "dialect, Eli" in one[1]
    assert "dead-talk, Dov" in other[1]


def test_a_flag_punishes_nobody_and_play_goes_on():
    game, _ = create_game_with_edit("salem")
    for name in ["Dov", "Eli", "Fen"]:
        game.add_post(name, "**Vote: Ada**")
    game.advance_to_phase("night")
    assert [seat.name for seat in game.state.seats if not seat.alive] == ["Ada"]


def test_a_detector_that_raises_notifies_the_hosts_and_the_vote_counts(monkeypatch):
    game = start_day("1984")
    monkeypatch.setattr(ContentChecker, "check_body", lambda *_: 1 / 0)
    assert "check for rule violations failed" in get_text_sent_to("hosts", game.add_post("Cato", "**Vote: Ada**"))
    assert len(game.state.today.votes) == 1


def test_each_decision_is_logged_with_its_author_reason_and_time():
    game, _ = create_game_with_edit()
    assert not filter_player_messages(game.send_pm("Mod", "dismiss flag 1 because it was a typo"))
    sent = game.send_pm("The Moderator", "warn flag 1 because votes may not be edited")
    assert [message.to for message in filter_player_messages(sent)] == ["Cato"]
    assert "votes may not be edited" in get_text_sent_to("Cato", sent)
    sent = game.send_pm("Mod", "modkill flag 1 because it happened again")
    assert "it happened again" in get_text_sent_to("Cato", sent)
    assert "Cato" in get_text_sent_to("thread", sent)
    assert not game.state.seats[2].alive
    [flag] = game.flags
    assert [(message.status, message.author, message.reason) for message in flag.decisions] == [
        ("dismissed", "Mod", "it was a typo"),
        ("warned", "The Moderator", "votes may not be edited"),
        ("modkilled", "Mod", "it happened again"),
    ]
    assert (flag.status, flag.decisions[-1].time) == ("modkilled", game.board.get_time())
    assert "No flag is open" in get_text_sent_to("Mod", game.send_pm("Mod", "flags"))


@pytest.mark.parametrize(
    ("control", "answer"),
    [
        ("warn flag 1", "Give a reason"),
        ("modkill flag 1", "Give a reason"),
        ("dismiss flag 9", "no flag 9"),
        ("modkill flag 2 because spam", "not a living player"),
        ("warn flag 3 because spam", "names no one player"),
    ],
)
def test_a_decision_that_cannot_be_made_says_why_and_changes_nothing(control, answer):
    game, _ = create_game_with_edit()
    game.add_post("Zed", "Hello.")
    game.send_pm("Dov", "report somebody is cheating")
    sent = game.send_pm("Mod", control)
    assert answer in get_text_sent_to("Mod", sent)
    assert not filter_player_messages(sent)
    assert {flag.status for flag in game.flags} == {"open"}


def test_a_player_cannot_decide_a_flag():
    game, _ = create_game_with_edit()
    game.send_pm("Cato", "dismiss flag 1")
    assert game.flags[0].status == "open"


def test_a_report_goes_at_once_on_the_record_of_the_player_it_names_and_its_text_is_a_spoiler():
    game = start_day("1984")
    appoint_moderator(game)
    sent = game.send_pm("Dov", "report Ada told me on Discord that she is Big Brother.")
    assert list_flags(game) == [("Ada", "report")]
    assert "Discord" in get_text_sent_to("moderators", sent)
    assert "Dov made a report" in get_text_sent_to("Mod", sent)
    assert "Discord" not in get_text_sent_to("Mod", sent)
    assert [message.to for message in filter_player_messages(sent)] == ["Dov"]


def test_a_flood_of_reports_waits_for_the_digest():
    game = start_day("1984")
    sent = [message for number in range(15) for message in game.send_pm("Dov", f"report Ada again, {number}")]
    assert (len(game.flags), len([message for message in sent if message.to == "hosts"])) == (15, 10)


def test_evidence_stays_text():
    game = start_day("1984")
    game.send_control("kill Gus")
    [sent] = [
        message.text
        for message in game.add_post("Gus", r"\[x\](https://a.example) \*\*dismiss flag 1\*\*")
        if message.to == "hosts"
    ]
    assert r"> \[x\]" in sent
    assert "**dismiss" not in sent
