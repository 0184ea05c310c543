"""Builds games for the order parser, and formats its result as a short string."""

from datetime import UTC, datetime
from functools import cache

from modbot.engine import commands as c
from modbot.engine.controls import EndPhase, FixedSeat, Start
from modbot.engine.game import apply_command
from modbot.engine.game import create_game as new_game
from modbot.markup import Markup
from modbot.parsing.orders.message_parser import parse_message
from modbot.parsing.requests import DeclareAbsence, Report
from modbot.practice.in_memory_forum import render_markdown
from modbot.records import Account, PrivateMessage
from modbot.rules.loading import load_ruleset

NOW = datetime(2030, 1, 7, 12, tzinfo=UTC)  # a Monday
HOST = Account("0", "Hollis")
MARKDOWN = Markup(dialect="markdown")
OTHERS = ["Bob", "Cy", "Mr. Lee", "oak_leaf", "Samantha", "Samuel", "Will", "xX_Dovahkiin_Xx"]
FILL = {"classic": "Vanilla Townie", "1984": "Vanilla Brotherhood", "salem": "Medium", "star-wars": "Owen Lars"}
ENEMY = {"classic": "Mafia Goon", "1984": "Big Brother", "salem": "Godfather", "star-wars": "Darth Vader"}


@cache
def _create_cached_game(ruleset, role, others):
    rules = load_ruleset(ruleset)
    state, _ = new_game(rules, "spring", "1", [HOST], NOW)
    seats = [FixedSeat(Account("1", "Ada"), role, tuple(rules.items))]
    seats += [FixedSeat(Account(str(n), name), FILL[ruleset]) for n, name in enumerate(others, 2)]
    apply_command(rules, state, Start(NOW, HOST, (*seats, FixedSeat(Account("99", "Zed"), ENEMY[ruleset]))))
    assert state.running
    return rules, state


def create_game(cast, others=OTHERS):
    """`cast` is "ruleset: Ada's role". Ada holds one of every item."""
    rules, state = _create_cached_game(*cast.split(": "), tuple(others))
    return rules, state.copy()


def build_message(text, subject="", sender=None, html=None):
    return PrivateMessage("1", sender or Account("1", "Ada"), NOW, subject, html or render_markdown(text))


def parse_commands(rules, state, text, subject=""):
    return parse_message(build_message(text, subject), MARKDOWN, state, rules, tag="spring", zone="UTC")


def parse_to_text(cast, text, subject="", *, html=None, after="", others=OTHERS):
    """Format the commands in Ada's message `text`, after applying her message `after`.

    A rejection is "?reason", followed by its proposal in brackets. An implicit forward to the hosts is "+topic".
    """
    rules, state = create_game(cast, others)
    if rules.name == "classic":
        apply_command(rules, state, EndPhase(NOW, HOST))
    for command in (
        parse_message(build_message(after), MARKDOWN, state, rules, tag="spring", zone="UTC") if after else ()
    ):
        apply_command(rules, state, command)
    commands = parse_message(build_message(text, subject, html=html), MARKDOWN, state, rules, tag="spring", zone="UTC")
    return "; ".join(_describe_command(parsed, state, text) for parsed in commands)


def _describe_command(command, state, text=""):
    match command:
        case c.Order():
            parts = [
                command.verb,
                command.item,
                command.role,
                *(state.seats[seat].name for seat in command.targets),
                command.text,
                None if command.performer is None else f"by {state.seats[command.performer].name}",
            ]
        case c.Cancel():
            parts = ["no" if command.hold else "cancel", command.verb, command.item]
        case c.SendChat():
            parts = [
                "jail:" if command.interrogation else f"say {command.channel}:" if command.channel else "say:",
                command.text,
            ]
        case c.Whisper():
            parts = [f"whisper {state.seats[command.target].name}:", command.text]
        case c.ContactHosts() if not text.startswith("ask "):
            parts = [f"+{command.topic}"]
        case c.SaveWill() | c.ContactHosts():
            parts = [f"{command.kind}:", command.text]
        case Report():
            parts = ["report:", command.text]
        case c.ShowSeat() | c.ShowHelp():
            parts = [command.kind]
        case c.RequestEarlyDawn():
            parts = ["sleep" if command.wanted else "cancel sleep"]
        case c.ParseFailure():
            parts = [f"?{command.reason}", command.proposal and f"[{_describe_command(command.proposal, state)}]"]
        case DeclareAbsence():
            parts = [f"away {command.until:%a %d %H:%M}" if command.until else "back"]
        case _:
            parts = [type(command).__name__.lower()]
    return " ".join(filter(None, parts)).replace("\n", " / ")
