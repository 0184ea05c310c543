from dataclasses import replace

import pytest

from modbot.forums.forum import ForumUnavailableError, RequestRejectedError
from modbot.practice.in_memory_forum import BASE_URL, CAPABILITIES
from tests.channels.games import ROLES, get_texts, limit_writes, list_orders, queue_pm, start_game, start_night
from tests.web.clients import DashboardClient

ROOM = "room:mafia"
SALEM = {"Ada": "Godfather", "Bob": "Mafioso", "Cy": "Jailor", "Dov": "Cop", "Eli": "Doctor", "Fen": "Medium"}


@pytest.fixture
def game():
    return start_night(rooms=["mafia"])


def list_flags(game):
    return [(flag.player, flag.rule, flag.spoiler) for flag in game.flags]


def create_thread(game, *readers):
    members = [game.board.ensure_member(name) for name in readers]
    return f"{BASE_URL}thread/{game.board.create_thread('Den', members or None).id}"


def test_a_bold_order_counts_and_costs_one_post(game):
    sent = get_texts(game.add_post("Bob", "He is the obvious one.\n\n**Kill: Fen**", "mafia"))
    assert list_orders(game) == [("Bob", "kill", (5,))]
    assert list(sent) == [ROOM] and "kill Fen" in sent[ROOM]


@pytest.mark.parametrize("text", ["**Kill:** Fen", "Agreed.\n\n**kill** Fen\n\nGood night", "**Kill** **Fen**"])
def test_a_bold_verb_takes_its_target_from_the_rest_of_the_line(game, text):
    game.add_post("Bob", text, "mafia")
    assert list_orders(game) == [("Bob", "kill", (5,))]


@pytest.mark.parametrize(
    "text", ["They want us to **kill** Fen", "**Kill** Fen?", "**Kill** Fen and we lose", "**Kill:** Fen or Gus"]
)
def test_a_bold_verb_in_a_sentence_is_not_an_order(game, text):
    game.add_post("Bob", text, "mafia")
    assert list_orders(game) == []


@pytest.mark.parametrize(
    "text", ["kill Fen", "> **kill Fen**\n\nHm", "**Fen** is **very** sharp", "**vote Fen**", "**yes**"]
)
def test_talk_is_no_order_and_gets_no_reply(game, text):
    assert game.add_post("Bob", text, "mafia") == []
    assert list_orders(game) == []


@pytest.mark.parametrize(
    "text", ["**kill Xerxes**", "**kill Ada**", "I would not **kill Fen**", "Shall we **kill Fen**?"]
)
def test_a_rejected_or_tentative_team_order_is_answered_in_the_room(game, text):
    assert list(get_texts(game.add_post("Bob", text, "mafia"))) == [ROOM]
    assert list_orders(game) == []


def test_a_bold_pass_does_not_take_a_target_from_plain_text(game):
    game.add_post("Bob", "**no kill** Fen", "mafia")
    assert not any(targets for _, _, targets in list_orders(game))


def test_status_lists_an_unconfirmed_room_only_for_staff_with_spoilers(game):
    game.send_control("moderator Zed")
    assert "confirm room" not in get_texts(game.send_control("status"))["hosts"]
    game.send_control("modkill Cy")
    assert "`confirm room mafia version 2`" in get_texts(game.send_control("status"))["hosts"]
    assert "room" not in get_texts(game.send_pm("Zed", "status"))["Zed"]


def test_the_later_of_a_pm_and_a_post_stands_when_one_poll_reads_both(game):
    queue_pm(game, "Bob", "kill Gus")
    game.add_post("Bob", "**kill Fen**", "mafia")
    assert list_orders(game) == [("Bob", "kill", (5,))]


def test_chat_and_orders_by_pm_reach_the_team_through_the_room(game):
    assert list(get_texts(game.send_pm("Ada", "say Fen looks sharp"))) == [ROOM]
    assert set(get_texts(game.send_pm("Ada", "kill Fen"))) == {ROOM, "Ada"}


def test_the_team_is_prompted_once_in_the_room():
    sent = get_texts(start_game(rooms=["mafia"]).send_control("end phase"))
    assert set(sent) == {"thread", "hosts", ROOM, "Dov", "Eli"}


def test_a_personal_order_is_answered_by_pm_because_neighbors_need_not_be_allies():
    game = start_night(roles=ROLES | {"Ada": "Mafia Neighbor", "Eli": "Neighbor Cop"}, rooms=["neighbors"])
    assert list(get_texts(game.add_post("Eli", "**investigate Ada**", "neighbors"))) == ["Eli"]
    assert list(get_texts(game.add_post("Ada", "**kill Xerxes**", "neighbors"))) == ["Ada"]
    assert set(get_texts(game.add_post("Ada", "**kill Fen**", "neighbors"))) == {"Ada", "Bob", "Cy"}


def test_an_outsiders_post_is_flagged_is_not_acted_on_and_suspends_the_room(game):
    sent = get_texts(game.add_post("Dov", "**protect Fen**", "mafia"))
    assert (list_orders(game), list_flags(game)) == ([], [("Dov", "room-outsider", True)])
    assert "Remove Dov" in sent["hosts"] and not {ROOM, "Dov"} & set(sent)
    assert set(get_texts(game.send_pm("Ada", "say who let him in"))) == {"Ada", "Bob", "Cy"}


def test_a_post_out_of_hours_is_flagged_and_its_order_is_rejected():
    game = start_game(
        "star-wars", {"Ada": "Vader", "Bob": "Emperor", "Cy": "Yoda", "Dov": "Han", "Eli": "Leia"}, ["sith"]
    )
    game.advance_to_phase("day")
    sent = get_texts(game.add_post("Ada", "**kill Cy**", "sith"))
    assert (list_orders(game), list_flags(game)) == ([], [("Ada", "room-closed", True)])
    assert "closed" in sent["Ada"] and "Bob" not in sent


def test_after_a_death_the_hosts_are_told_whom_to_remove_and_pms_are_used_until_they_confirm(game):
    assert "Remove Cy" in get_texts(game.send_control("modkill Cy"))["hosts"]
    assert set(get_texts(game.send_pm("Ada", "say just us"))) == {"Ada", "Bob"}
    game.add_post("Cy", "**kill Fen**", "mafia")
    assert list_orders(game) == []
    assert list_flags(game) == [("Cy", "room-outsider", True)]
    assert set(get_texts(game.send_control("confirm room mafia"))) == {"hosts", "Ada", "Bob"}
    assert list(get_texts(game.send_pm("Ada", "say back again"))) == [ROOM]


def test_a_confirmation_does_not_cover_a_change_that_its_sender_may_not_have_seen(game):
    game.send_control("modkill Cy")
    game.send_control("replace Bob with Zed")
    for control in ("confirm room mafia", "confirm room mafia version 2"):
        assert "are now: Ada, Zed" in get_texts(game.send_control(control))["hosts"]
    assert "now uses its thread" in get_texts(game.send_control("confirm room mafia version 3"))["hosts"]


def test_a_queued_post_goes_by_pm_if_its_room_loses_a_member_first(game):
    limit_writes(game, 3600)
    game.send_pm("Ada", "say the plan")
    game.send_control("replace Bob with Zed")
    game.forum.get_write_delay = lambda kind: None
    assert {to for to, text in get_texts(game.advance_time("1m")).items() if "the plan" in text} == {"Ada", "Cy", "Zed"}


def test_a_replacement_gets_the_chat_of_every_transport_and_may_read_the_same_thread(game):
    game.add_post("Ada", "said in the room", "mafia")
    game.send_pm("Bob", "say said by PM")
    sent = get_texts(game.send_control("replace Bob with Zed"))
    assert sent["Zed"].index("Mafia Goon") < sent["Zed"].index("said in the room") < sent["Zed"].index("said by PM")
    assert "Add Zed" in sent["hosts"] and "Remove Bob" in sent["hosts"]
    assert set(get_texts(game.add_post("Ada", "welcome", "mafia"))) == {"Cy", "Zed"}


def test_a_recruit_needs_a_new_thread(game):
    assert "needs a new thread" in get_texts(game.send_control("set role Fen to Mafia Goon"))["hosts"]
    assert "needs a new thread" in get_texts(game.send_control("confirm room mafia"))["hosts"]
    game.send_control(f"bind room mafia to {create_thread(game, 'Ada', 'Bob', 'Cy', 'Fen')}")
    assert {"Ada", "Bob", "Cy", "Fen"} <= set(get_texts(game.send_control("confirm room mafia")))


def test_the_dead_thread_admits_each_newly_dead_player():
    game = start_game(rooms=["dead"])
    assert "Add Fen" in get_texts(game.send_control("kill Fen"))["hosts"]
    assert "private thread" in get_texts(game.send_control("confirm room dead"))["Fen"]
    assert game.add_post("Fen", "**kill Ada**", "dead") == [] and not game.flags


@pytest.mark.parametrize(
    ("channel", "error"),
    [("jail", "hides a speaker"), ("mafia", "temporarily"), ("night dead", "hides a speaker"), ("mafya", "no channel")],
)
def test_a_channel_with_masks_or_temporary_exclusion_cannot_be_bound(channel, error):
    game = start_game("salem", SALEM)
    assert error in get_texts(game.send_control(f"bind room {channel} to {create_thread(game, 'Ada')}"))["hosts"]


def test_a_public_thread_a_used_thread_and_the_game_thread_cannot_be_bound(game):
    errors = {
        create_thread(game): "Guests can read",
        f"{BASE_URL}thread/1": "already",
        f"{BASE_URL}thread/2": "already",
    }
    for url, error in errors.items():
        assert error in get_texts(game.send_control(f"bind room dead to {url}"))["hosts"]


def test_nothing_is_posted_in_a_thread_that_has_become_public(game):
    game.rooms["mafia"].readers = None
    sent = get_texts(game.send_pm("Ada", "say a secret"))
    assert set(sent) == {"Ada", "Bob", "Cy", "hosts"} and "guests can read" in sent["hosts"]
    assert "a secret" in sent["Bob"]


@pytest.mark.parametrize("error", [RequestRejectedError("No access."), ForumUnavailableError("No access.")])
def test_an_unreadable_room_is_reported_and_does_not_stall_the_game(game, error):
    read_thread = game.forum.read_thread

    def fail_in_room(thread, cursor):
        if thread == str(game.rooms["mafia"].id):
            raise error
        return read_thread(thread, cursor)

    game.forum.read_thread = fail_in_room
    game.run_until_idle = lambda: [game.worker.run_cycle(), game.worker.run_cycle()] and game.collect_messages()
    sent = game.advance_time("1m") + game.advance_time("6m") + game.send_pm("Ada", "kill Fen")
    assert "No access." in get_texts(sent)["hosts"]
    assert list_orders(game) == [("Ada", "kill", (5,))]


def test_the_bot_opens_a_conversation_and_a_new_one_when_the_members_change():
    game = start_night(capabilities=replace(CAPABILITIES, features=CAPABILITIES.features | {"conversation"}))
    game.send_control("bind room mafia")
    game.rooms["mafia"] = game.board.threads[2]
    game.add_post("Ada", "**kill Fen**", "mafia")
    assert list_orders(game) == [("Ada", "kill", (5,))]
    game.send_control("modkill Cy")
    game.send_pm("Ada", "say just us")
    readers = [[member.name for member in game.board.threads[number].readers] for number in (2, 3)]
    assert readers == [["Ada", "Bob", "Cy", "The Host"], ["Ada", "Bob", "The Host"]]
    assert ["just us" in game.board.threads[number].posts[-1].text for number in (2, 3)] == [False, True]


def test_a_host_confirms_a_room_from_the_dashboard(game):
    game.send_control("modkill Cy")
    host = DashboardClient(game, "The Host")
    assert "A room needs you" in host.get_page("/desk").text
    assert "Ada" not in host.get_page("host").select_text("section.alert")[0]
    host.submit_form("host?spoilers=shown", "Only they can read it")
    assert list(get_texts(game.send_pm("Ada", "say back again"))) == [ROOM]


def test_an_undo_that_revives_a_member_suspends_the_room(game):
    game.advance_to_phase("day")
    for name in ("Dov", "Eli", "Fen", "Gus", "Hal", "Ivy"):
        game.add_post(name, "**vote Cy**")
    game.send_control("confirm room mafia")
    game.send_control("undo")
    assert "needs a new thread" in get_texts(game.send_control("undo confirm"))["hosts"]
    assert ROOM not in get_texts(game.send_pm("Ada", "say again"))


def test_a_traitor_is_not_a_member():
    game = start_game(roles=ROLES | {"Cy": "Traitor"}, rooms=["mafia"])
    assert [member.name for member in game.rooms["mafia"].readers] == ["The Host", "Ada", "Bob"]


def test_without_a_room_a_replacement_gets_the_masked_chat_and_the_rulesets_notices():
    game = start_game("salem", SALEM)
    game.send_pm("Cy", "jail Dov")
    game.advance_to_phase("night")
    game.send_pm("Cy", "question Who are you?")
    [pm] = [message.text for message in game.send_control("replace Dov with Zed") if message.to == "Zed"]
    assert "You are in jail" in pm and "**The Jailor**, in Jail (Night 1)" in pm and "Cy" not in pm
