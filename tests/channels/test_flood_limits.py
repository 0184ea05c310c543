from collections import Counter
from dataclasses import replace
from datetime import timedelta

from modbot.forums.forum import RequestRejectedError, UnconfirmedWriteError
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import InMemoryGame
from tests.channels.games import ROLES, get_texts, limit_writes, queue_pm, start_game, start_night

DIGEST = timedelta(minutes=5)


def run_for(game, seconds, step=16):
    return [message for _ in range(seconds // step) for message in game.advance_time(timedelta(seconds=step))]


def test_a_townie_who_sends_nothing_gets_only_the_role_pm():
    game = InMemoryGame("classic", rereads=0, poll=timedelta(hours=6))
    for name in ROLES:
        game.add_post(name, "/in")
    game.send_control("start")
    for phase in ("night", "day", "night", "day"):
        game.advance_to_phase(phase)
    townies = [seat.name for seat in game.state.seats if game.game.rules.role(seat.card.role).name == "Vanilla Townie"]
    assert townies and [
        (message.to, message.subject)
        for message in sorted(game.sent, key=lambda message: message.to)
        if message.to in townies
    ] == [(name, "rehearsal: your role") for name in sorted(townies)]


def test_sign_ups_are_acknowledged_in_the_thread_in_batches():
    game = InMemoryGame("classic", rereads=0)
    sent = [message for name in ROLES for message in game.add_post(name, "/in")] + game.advance_time("10m")
    assert [message.to for message in sent] == ["thread", "thread"]
    assert ", ".join(ROLES) in sent[-1].text


def test_thirty_lines_among_three_cost_seven_pms_that_all_three_share():
    game = start_night(digest=DIGEST)
    pm_count = len(game.forum.bot.sent)
    sent = [m for n in range(30) for m in game.send_pm(["Ada", "Bob", "Cy"][n % 3], f"say line {n}.")]
    sent += game.advance_time("10m")
    assert Counter(message.to for message in sent) == {"Ada": 7, "Bob": 7, "Cy": 7}
    assert len(game.forum.bot.sent) - pm_count == 7
    for text in get_texts(sent).values():
        assert [text.count(f"line {n}.") for n in range(30)] == [1] * 30
        assert text.count("To write in this chat") == 7


def test_a_waiting_digest_joins_any_other_pm_and_is_not_held_past_the_deadline():
    game = start_night(digest=timedelta(hours=1))
    game.advance_time("23h 40m")
    game.send_pm("Ada", "say first")
    assert game.send_pm("Ada", "say second") == []
    [reply] = game.send_pm("Bob", "me")
    assert "second" in reply.text and "Mafia Goon" in reply.text
    assert "second" in get_texts(game.advance_time("8m"))["Cy"] and game.state.phase == "night"


def test_a_masked_or_barred_channel_never_shares_a_pm():
    game = start_game("salem", {"Ada": "Godfather", "Bob": "Mafioso", "Cy": "Jailor", "Dov": "Cop", "Eli": "Doctor"})
    game.send_pm("Cy", "jail Dov")
    game.advance_to_phase("night")
    assert "Bob" in get_texts(game.send_pm("Ada", "say hello"))
    assert "Dov" in get_texts(game.send_pm("Cy", "question who are you?"))
    assert {len(pm.to) for pm in game.forum.bot.sent} == {1}


def test_a_rejected_shared_pm_is_sent_to_each_recipient():
    game = start_night()

    def reject(*_):
        raise RequestRejectedError("One inbox is full.")

    game.forum.send_group_pm = reject
    assert Counter(message.to for message in game.send_pm("Ada", "say hello")) == {"Ada": 1, "Bob": 1, "Cy": 1}


def test_chat_to_a_full_inbox_is_reported_once():
    game = start_night(capabilities=replace(CAPABILITIES, max_recipients=1))
    send_pm = game.forum.send_pm

    def reject_bob(to, *arguments):
        if to.name == "Bob":
            raise RequestRejectedError("The inbox is full.")
        send_pm(to, *arguments)

    game.forum.send_pm = reject_bob
    sent = [message for number in range(4) for message in game.send_pm("Ada", f"say line {number}")]
    assert Counter(message.to for message in sent) == {"Ada": 4, "Cy": 4, "hosts": 1}
    game.forum.send_pm = send_pm
    text = get_texts(game.advance_time("10m"))["Bob"]
    assert [text.count(f"line {number}") for number in range(4)] == [1] * 4


def test_a_merged_pm_with_no_response_is_found_and_not_sent_again():
    game = start_night()
    send_pm = game.forum.send_pm

    def time_out(*arguments):
        game.forum.send_pm = send_pm
        send_pm(*arguments)
        raise UnconfirmedWriteError("timed out")

    game.forum.send_pm = time_out
    queue_pm(game, "Dov", "protect Fen")
    sent = game.send_pm("Dov", "protect Xerxes") + game.advance_time("1h") + game.advance_time("1h")
    assert [message.to for message in sent] == ["Dov"]
    assert "protect Fen" in sent[0].text and "Xerxes" in sent[0].text


def test_a_rejection_goes_before_receipts_and_chat():
    game = start_night()
    limit_writes(game, 15)
    for name, text in [("Ada", "say hello"), ("Fen", "me"), ("Eli", "investigate Ada"), ("Dov", "protect Xerxes")]:
        queue_pm(game, name, text)
    recipients = [message.to for message in run_for(game, 96)]
    assert recipients[:3] == ["Dov", "Fen", "Eli"] and sorted(recipients[3:]) == ["Ada", "Bob", "Cy"]


def test_a_fifth_rejection_still_goes_first_but_a_tenth_yields():
    game, first_recipients = start_night(), []
    game.advance_time("1h")
    limit_writes(game, 15)
    for name in ["Fen", "Gus", "Hal", "Ivy", "Jo"] * 2:
        queue_pm(game, name, "me")
        queue_pm(game, "Dov", "protect Xerxes")
        first_recipients.append(run_for(game, 32)[0].to)
    assert (first_recipients[4], first_recipients[9]) == ("Dov", "Jo")


def test_one_player_cannot_use_up_an_hourly_allowance():
    game = start_night(capabilities=replace(CAPABILITIES, max_pms_per_hour=20))
    game.advance_time("2h")
    limit_writes(game, 5, pms_per_hour=20)
    sent = [message for _ in range(25) for message in game.send_pm("Gus", "\n".join(["away until friday"] * 20))]
    assert len(sent) <= 12
    assert "Xerxes" in get_texts(game.send_pm("Dov", "protect Xerxes"))["Dov"]


def test_subjects_give_the_game_the_phase_and_a_topic_that_any_role_can_get():
    game = start_night()
    assert game.send_pm("Eli", "investigate Ada")[0].subject == "rehearsal, Night 1: reply"
    game.send_pm("Ada", "say hello")
    game.send_pm("Ada", "kill Fen")
    game.advance_to_phase("day")
    game.send_control("set role Gus to Cop")
    subjects = {message.subject for message in game.sent if message.to in ROLES}
    assert subjects == {"rehearsal: your role", "rehearsal, Night 1: reply"} | {
        f"rehearsal, {phase}: notice" for phase in ("Night 1", "Day 2")
    }


def test_the_bot_writes_under_a_twentieth_of_an_active_thread_however_often_players_ask():
    game, names = start_game(), list(ROLES)
    for number in range(300):
        vote = f"**vote {names[(number + 1 + number // 10 % 3) % 10]}**"
        text = vote if number % 3 == 0 else "**vote count**" if number % 7 == 0 else "I have a theory."
        game.advance_clocks(timedelta(seconds=30))
        game.board.add_post(game.thread, game.board.ensure_member(names[number % 10]), text)
        if number % 3 == 0:
            game.run_until_idle()
    assert game.state.phase == "day" and 10 <= len(game.list_texts("thread")) <= 15


def test_repeated_requests_get_one_tally_and_a_host_gets_one_at_once():
    game = start_game()
    game.add_post("Ada", "**vote Fen**")
    assert [len(game.add_post(name, "**vote count**")) for name in ("Bob", "Cy", "Dov")] == [1, 0, 0]
    assert "Fen" in get_texts(game.send_control("tally"))["thread"]
    game.send_control("end phase")
    assert list(get_texts(game.send_control("tally"))) == ["hosts"]
