"""Rejected orders, requests to the hosts, performers and jail questions, through the parser and the engine."""

from datetime import timedelta

import pytest

from modbot.engine import commands as c
from modbot.engine import controls
from modbot.engine.clock import get_next_timer
from modbot.engine.game import apply_command, create_game
from modbot.engine.host_requests import MAX_NOTIFIED_PER_SENDER, MAX_OPEN_PER_PLAYER, list_open_requests
from modbot.parsing.orders.message_parser import parse_message
from modbot.parsing.requests import DeclareAbsence
from modbot.parsing.thread_requests import parse_thread_requests
from modbot.practice.in_memory_forum import render_markdown
from modbot.records import Account, Post
from modbot.rendering.renderer import Renderer
from modbot.rules.loading import load_ruleset
from tests.parsing.order_harness import HOST, MARKDOWN, NOW, build_message

NAMES = ["Ada", "Bob", "Cy", "Dov", "Eli", "Ivo", "Kit"]
ROLES = {
    "jungle-republic": ["Seer", "Townie", "Townie", "Townie", "Townie", "Goon", "Werewolf"],
    "classic": ["Roleblocker", "Doctor", "Tracker", "Cop", "Vanilla Townie", "Mafia Goon", "Mafia Goon"],
    "salem": ["Jailor", "Doctor", "Cop", "Medium", "Cop", "Godfather", "Mafioso"],
    "1984": ["Winston", "Julia", "Goldstein", "Vanilla Brotherhood", "Vanilla Brotherhood", "Big Brother", "O'Brien"],
    "star-wars": ["Yoda", "Chewbacca", "Han Solo", "Jedi Knight", "Owen Lars", "Darth Vader", "Emperor"],
}


class EngineGame:
    """Each method returns the rendered messages, by recipient."""

    def __init__(self, ruleset, phase="night"):
        self.rules = load_ruleset(ruleset)
        self.state, _ = create_game(self.rules, "spring", "1", [HOST], NOW, reminder=timedelta(hours=1))
        seats = [
            controls.FixedSeat(Account(name, name), role) for name, role in zip(NAMES, ROLES[ruleset], strict=True)
        ]
        self.apply_control(controls.Start, tuple(seats))
        while self.state.phase != phase:
            self.apply_control(controls.EndPhase)

    def apply_commands(self, *commands):
        events = [event for command in commands for event in apply_command(self.rules, self.state, command)]
        if self.state.clock.pending_length:
            apply_command(
                self.rules, self.state, c.AnnouncementConfirmed(self.state.now, self.state.now + timedelta(hours=24))
            )
        messages = Renderer().render_events(events, self.rules)
        return {
            NAMES[message.to.seats[0]] if message.to.seats else message.to.who: message.text for message in messages
        }

    def apply_control(self, control_type, *arguments):
        return self.apply_commands(control_type(self.state.now, HOST, *arguments))

    def send_pm(self, name, text):
        pm = build_message(text, sender=Account(name, name))
        parsed = parse_message(pm, MARKDOWN, self.state, self.rules, tag="spring", zone="UTC")
        return self.apply_commands(*(command for command in parsed if isinstance(command, c.Command)))

    def parse_post(self, name, text):
        post = Post("7", Account(name, name), NOW, render_markdown(text), "https://forum.example/7")
        return parse_thread_requests(post, MARKDOWN, self.state, self.rules, "UTC")

    def fire_timer(self):
        return self.apply_commands(get_next_timer(self.state))


def test_the_named_performer_is_tracked_and_the_sender_is_not():
    for tracked, expected in [("Ivo", "Ivo visited nobody"), ("Kit", "Kit visited Eli")]:
        game = EngineGame("classic")
        assert "kill Eli, performed by Kit" in game.send_pm("Ivo", "Kill: Eli\nPerformed by: Kit")["Kit"]
        game.send_pm("Cy", f"track {tracked}")
        assert expected in game.apply_control(controls.EndPhase)["Cy"]


@pytest.mark.parametrize(("blocked", "is_alive"), [("Kit", True), ("Ivo", False)])
def test_only_a_block_on_the_performer_stops_the_kill(blocked, is_alive):
    game = EngineGame("classic")
    game.send_pm("Ivo", "Kit will do the kill on Eli")
    game.send_pm("Ada", f"block {blocked}")
    game.apply_control(controls.EndPhase)
    assert game.state.seats[4].alive == is_alive


@pytest.mark.parametrize(
    ("ruleset", "performer", "expected"),
    [
        ("salem", "Kit", "rules fix who performs it, and at present that is Ivo"),
        ("1984", "Kit", "whoever sends that order performs it"),
        ("classic", "Bob", "You may choose Ivo or Kit"),
    ],
)
def test_an_invalid_performer_rejects_the_whole_order_with_the_reason(ruleset, performer, expected):
    game = EngineGame(ruleset)
    assert expected in game.send_pm("Ivo", f"Kill Eli, performed by {performer}")["Ivo"]
    assert game.state.orders == []


def test_the_receipt_me_and_the_reminder_show_the_team_order_and_its_performer():
    game = EngineGame("classic")
    texts = [game.send_pm("Ivo", "kill Eli")["Ivo"], game.send_pm("Kit", "me")["Kit"], game.fire_timer()["Kit"]]
    assert all("kill Eli" in text for text in texts)
    assert "You perform it" in texts[0] and all("Ivo performs it" in text for text in texts[1:])
    assert "may still send" not in texts[2]
    assert "kill Eli" not in game.send_pm("Bob", "me")["Bob"]


def test_a_receipt_says_when_the_leaders_order_stands_instead():
    game = EngineGame("salem")
    game.send_pm("Ivo", "kill Eli")
    assert "does not overrule your leader" in game.send_pm("Kit", "kill Bob")["Kit"]


def test_an_unresolved_order_alerts_the_hosts_once_and_one_control_accepts_it():
    game = EngineGame("classic")
    assert "Reply" in game.send_pm("Bob", "protect Eli\nprotect Cy")["Bob"]
    assert get_next_timer(game.state) == c.NotifyHosts(game.state.clock.deadline - timedelta(hours=2))
    assert "accept order 1" in game.fire_timer()["hosts"]
    assert isinstance(get_next_timer(game.state), c.SendReminders)
    assert "protect Eli" in game.apply_control(controls.RuleOnOrder, 1, True)["Bob"]
    assert "not open" in game.apply_control(controls.RuleOnOrder, 1, True)["hosts"]


@pytest.mark.parametrize("reply", ["yes", "protect Cy", "no action"])
def test_a_later_order_resolves_the_rejection_which_stays_in_the_account(reply):
    game = EngineGame("classic")
    game.send_pm("Bob", "protect Eli jk")
    game.send_pm("Bob", reply)
    assert isinstance(get_next_timer(game.state), c.SendReminders)
    assert "protect Eli jk" in game.apply_control(controls.EndPhase)["hosts"]
    assert game.state.rejected_orders == []


def test_an_order_that_the_rules_reject_is_in_the_account_as_typed():
    game = EngineGame("classic")
    game.send_pm("Bob", "I'll doc myself, thanks")
    assert "I'll doc myself, thanks" in game.apply_control(controls.EndPhase)["hosts"]


def test_a_proposal_is_not_confirmed_after_no_or_in_a_later_phase():
    game = EngineGame("classic")
    game.send_pm("Bob", "protect Eli jk")
    game.send_pm("Bob", "no")
    game.send_pm("Dov", "check Eli jk")
    game.send_pm("Bob", "yes")
    assert game.state.orders == []
    game.apply_control(controls.EndPhase)
    game.apply_control(controls.EndPhase)
    game.send_pm("Dov", "yes")
    assert game.state.orders == []


def test_messages_are_batched_and_a_request_to_replace_out_is_sent_at_once():
    game = EngineGame("classic", "day")
    assert "hosts" not in game.send_pm("Bob", "The last tally has my vote wrong")
    assert "hosts" not in game.send_pm("Cy", "My avatar is broken")
    assert get_next_timer(game.state).at <= NOW + timedelta(hours=1)
    text = game.fire_timer()["hosts"]
    assert "my vote wrong" in text and "avatar" in text
    assert "replace Eli" in game.send_pm("Eli", "I need to be replaced")["hosts"]
    assert [request.by.name for request in list_open_requests(game.state)] == ["Eli", "Bob", "Cy"]
    assert "Fixed." in game.apply_control(controls.AnswerRequest, 1, "Fixed.")["Bob"]
    game.apply_control(controls.Replace, 4, Account("Zoe", "Zoe"))
    assert [request.by.name for request in list_open_requests(game.state)] == ["Cy"]


def test_requests_past_the_notification_limit_are_stored_without_a_pm_to_the_hosts():
    game = EngineGame("classic", "day")
    ask = c.ContactHosts(NOW, Account("Bob", "Bob"), "why")
    game.apply_commands(*[ask] * MAX_NOTIFIED_PER_SENDER)
    game.fire_timer()
    assert "hosts" not in game.send_pm("Bob", "ask is this kept?")
    assert list_open_requests(game.state)[-1].text == "is this kept?"
    assert not isinstance(get_next_timer(game.state), c.NotifyHosts)
    game.state.host_requests *= MAX_OPEN_PER_PLAYER // MAX_NOTIFIED_PER_SENDER
    assert "did not forward" in game.send_pm("Bob", "ask why")["Bob"]
    assert "Urgent" in game.send_pm("Bob", "replace me please")["hosts"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("V/LA 10th-14th", "Jan 14"),
        ("V/LA Feb 2-5", "Feb 05"),
        ("V/LA 2-5 Feb", "Feb 05"),
        ("V/LA from Feb 2 to 5", "Feb 05"),
        ("V/LA Jan 30 - Feb 2", "Feb 02"),
        ("V/LA Friday - Sunday", "Jan 13"),
        ("V/LA fri-sun, exams", "Jan 13"),
        ("V/LA 1/20-1/24", "Jan 24"),
        ("V/LA for 2-3 days", "Jan 10"),
        ("V/LA until Friday - 2 exams", "Jan 11"),
        ("V/LA until 2030-01-20", "Jan 20"),
        ("v/la til monday", "Jan 14"),
        ("V/LA until Tuesday", "Jan 08"),
    ],
)
def test_an_absence_ends_on_the_last_day_of_its_range(text, expected):
    away, _ = EngineGame("classic", "day").parse_post("Bob", f"**{text}**")
    assert f"{away.until:%b %d}" == expected


@pytest.mark.parametrize("phase", ["day", "night"])
@pytest.mark.parametrize("text", ["kill Eli", "nk Eli", "I'll kill Eli tonight"])
def test_a_goon_whose_team_has_no_kill_is_told_that_it_is_not_their_order(phase, text):
    game = EngineGame("jungle-republic", phase)
    assert "not one of your orders" in game.send_pm("Ivo", text)["Ivo"]
    assert [rejected.reason for rejected in game.state.rejected_orders] == ["no_such_ability"]


def test_a_line_that_is_a_will_or_an_order_is_proposed_as_the_order():
    game = EngineGame("salem")
    assert "Did you mean" in game.send_pm("Bob", "Will heal Eli tonight")["Bob"]
    game.send_pm("Bob", "yes")
    assert ([order.targets for order in game.state.orders], game.state.seats[1].will) == ([(4,)], "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**@mod: does a tie eliminate anyone?**", "@mod: does a tie eliminate anyone?"),
        ("Hm.\n\n**Mod:** please prod Cy\n\nBye", "Mod: please prod Cy"),
        ("**Hollis, my vote is missing**", "Hollis, my vote is missing"),
        ("**@Hollis**\nIs Cy alive?", "@Hollis Is Cy alive?"),
        ("@mod is this bold?", None),
        ("> **@mod: prod Cy**\n\nAgreed", None),
        ("**The mod is great**", None),
        ("**@mod: vote count please**", None),
    ],
)
def test_a_bold_line_to_the_hosts_is_forwarded_with_its_link(text, expected):
    parsed = EngineGame("classic", "day").parse_post("Bob", text)
    assert [(ask.text, ask.url) for ask in parsed] == [(expected, "https://forum.example/7")] * bool(expected)


def test_a_bold_absence_or_request_to_replace_out_needs_no_address():
    game = EngineGame("classic", "day")
    away, ask = game.parse_post("Bob", "**V/LA until Friday**, sorry")
    assert (away, ask.topic) == (DeclareAbsence(NOW.replace(day=11, hour=23, minute=59)), "absence")
    assert [ask.topic for ask in game.parse_post("Bob", "**Replacing out**")] == ["replace"]


def test_a_bold_order_gets_the_same_private_reply_for_every_role():
    game = EngineGame("star-wars", "day")
    holder, other = (game.apply_commands(*game.parse_post(name, "Hi. **Eat Kit**")) for name in ["Bob", "Eli"])
    assert (holder.keys(), holder["Bob"]) == ({"Bob"}, other["Eli"])
    assert "by PM" in holder["Bob"] and game.state.seats[6].alive
    assert game.parse_post("Bob", "**I could eat a horse**") == []


def jail_player(name, text=""):
    game = EngineGame("salem", "day")
    game.send_pm("Ada", f"jail {name}\n{text}")
    game.apply_control(controls.EndPhase)  # starts twilight
    return game, game.apply_control(controls.EndPhase)


def test_questions_sent_with_the_jail_order_reach_the_prisoner_at_dusk():
    game, sent = jail_player("Bob", "question Role? Target?")
    assert "Role? Target?" in sent["Bob"] and "Ada" not in sent["Bob"]
    assert "did not pass" in game.send_pm("Ada", "question Why? How?")["Ada"]


@pytest.mark.parametrize(
    "text",
    ["I'm the Doctor. I healed Cy", "Doctor", "Cy", "yes", "no", "Why me?", "Thanks", "I am the Doc. I heal Cy"],
)
def test_a_prisoners_plain_words_go_to_the_jailer_only(text):
    sent = jail_player("Bob")[0].send_pm("Bob", text)
    assert text in sent["Ada"] and sent.keys() == {"Ada", "Bob"}


@pytest.mark.parametrize(
    "text",
    [
        *("kill Cy", "nk Cy, she is the Cop", "kill Nobody9", "Bad luck. We kill Cy", "Ivo will do the kill on Cy"),
        *("me", "help", "cancel", "sleep", "will: I was Mafia", "say kill Cy", "ask can I still kill?"),
        *("Mod: can my team see this?", "I need to replace out", "V/LA until Friday", "Can we get an extension?"),
    ],
)
def test_a_prisoners_order_command_or_request_never_goes_to_the_jailer(text):
    assert "Ada" not in jail_player("Kit")[0].send_pm("Kit", text)
