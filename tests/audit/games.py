"""Builds a dealt game of each shipped ruleset. Ada and Brin are on the informed team."""

from modbot.practice.in_memory_game import InMemoryGame
from modbot.store.tables import ProblemRow

NAMES = ["Ada", "Brin", "Cato", "Dov", "Eli", "Fen", "Gus"]
ROLES = {
    "classic": ["Mafia Goon", "Mafia Goon", "Cop", "Doctor", *["Vanilla Townie"] * 3],
    "1984": ["Big Brother", "O'Brien", "Winston", "Goldstein", *["Vanilla Brotherhood"] * 3],
    "salem": ["Godfather", "Mafia Roleblocker", "Cop", "Jailor", "Medium", "Doctor", "Roleblocker"],
    "star-wars": [
        *("Darth Vader", "The Emperor", "Jedi Knight", "Obi-Wan Kenobi", "Jar-Jar Binks", "Yoda", "Han Solo"),
    ],
}
RULESETS = list(ROLES)


def deal_game(ruleset, roles=None, *, items=None, before=lambda game: None, rereads=0, **options):
    """A test that edits or deletes a post must set `rereads`, or the bot never sees the change."""
    game = InMemoryGame(ruleset, rereads=rereads, **options)
    before(game)
    roles_by_name = dict(zip(NAMES, ROLES[ruleset], strict=True)) | (roles or {})
    game.deal_seats([game.build_seat(name, role, (items or {}).get(name, ())) for name, role in roles_by_name.items()])
    return game


def start_day(ruleset, *arguments, **options):
    game = deal_game(ruleset, *arguments, **options)
    if game.state.phase != "day":
        game.advance_to_phase("day")
    return game


def list_flags(game):
    """Return (player, rule) for each flag. Fail if a detector raised, since that also produces no flag."""
    assert not [problem.text for problem in ProblemRow.select()]
    return [(flag.player, flag.rule) for flag in game.flags]


def get_text_sent_to(name, sent):
    return "\n".join(message.text for message in sent if message.to == name).replace("\\", "").replace("\u2060", "")


def filter_player_messages(sent):
    return [message for message in sent if message.to not in ("hosts", "moderators", "Mod")]


def format_quote(text, attribution=""):
    quoted = "\n".join(f"> {line}" for line in text.split("\n"))
    return f"{attribution} wrote:\n\n{quoted}\n\n" if attribution else f"{quoted}\n\n"


def appoint_moderator(game, name="Mod"):
    """A moderator without spoilers."""
    game.board.ensure_member(name)
    game.send_control(f"moderator {name}")
