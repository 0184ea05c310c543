"""Plays games that differ only in a secret, through the real worker, and compares the messages sent.

A cast is "Ada=Role, Bob=Role+Item, Cy=Role>Target". A scenario has actions separated by semicolons:
"Ada> a private message", "Ada Bob: a post by each", "host> a control", "until day", "wait 3h".
In either, {this|that} is the secret: the first game takes this, and the second takes that.
"""

import re

from modbot.practice.in_memory_game import InMemoryGame

_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}]*)\}")

METHODS = {"until": "advance_to_phase", "wait": "advance_time", "host": "send_control"}


def play_scenario(ruleset, cast, scenario):
    game, seats = InMemoryGame(ruleset, rereads=2 if " edits: " in scenario else 0), []
    for entry in cast.split(", "):
        name, role, items, target = re.fullmatch(r"(\w+)=([^+>]+)([^>]*)>?(.*)", entry).groups()
        seats.append(game.build_seat(name, role, list(filter(None, items.split("+"))), target or None))
    game.deal_seats(seats)
    for action in scenario.split("; "):
        _run_action(game, action.strip())
    return game


def _run_action(game, action):
    if not action:
        game.advance_time("1m")  # in place of the other game's action, so that the clocks agree
    elif match := re.fullmatch(r"(until|wait|host)>? (.*)", action):
        getattr(game, METHODS[match[1]])(match[2])
    elif match := re.fullmatch(r"(\w+) edits: (.*)", action):
        game.edit_post(*match.groups())
    else:
        names, operator, text = re.fullmatch(r"([\w ]+)([>:]) (.*)", action, re.DOTALL).groups()
        for name in names.split():
            (game.add_post if operator == ":" else game.send_pm)(name, text)


def play_pair(ruleset, cast, scenario=""):
    """Returns the messages sent in each of the two games."""
    return [
        play_scenario(ruleset, _CHOICE.sub(side, cast), _CHOICE.sub(side, scenario)).sent for side in (r"\1", r"\2")
    ]


def format_transcript(sent, viewer):
    return "\n\n".join(
        f"{message.time} {message.subject}\n{message.text}" for message in sent if message.to in ("thread", viewer)
    )


def assert_indistinguishable(ruleset, cast, scenario, viewers):
    """Asserts that the thread and `viewers` got identical messages in both games, and that someone else did not."""
    first, second = play_pair(ruleset, cast, scenario)
    for viewer in ["thread", *viewers.split()]:
        assert format_transcript(first, viewer) == format_transcript(second, viewer)
    assert first != second, "both games sent identical messages, so the scenario tests no secret"
