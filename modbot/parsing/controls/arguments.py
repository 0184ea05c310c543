"""Converts the text of a control's argument to its typed value. Invalid text raises ModbotError."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from modbot.engine.commands import Cancel, Order
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.parsing.controls.definition import ControlArgument, StaffRole
from modbot.parsing.controls.posts import parse_post_reference
from modbot.parsing.name_similarity import fold_name
from modbot.parsing.names import NameMatcher
from modbot.parsing.orders.message_parser import parse_order_line
from modbot.parsing.roster import get_seat_names, split_leading_name
from modbot.parsing.times import parse_time, parse_time_span
from modbot.records import Account
from modbot.rules.ruleset import Ruleset

OCCASION = re.compile(
    r"(?:the )?(?:(?:(?P<edge>start|beginning|opening|end) of )?(?P<phase>day|night|[dn]) ?(?P<number>\d{1,3})"
    r"|(?P<opening>opening(?: post)?|start(?: of the game)?)|(?P<ending>ending|end(?: of the game)?)"
    r"|death of (?P<victim>[^:\n]{1,60})|(?P<owner>[^:\n]{1,60}?)['’]s? death)(?!\w)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class ControlContext:
    """The author and the game of a control. The caller determines `staff_role` from the author's account id."""

    state: State
    rules: Ruleset
    author: Account
    staff_role: StaffRole
    now: datetime
    zone: str
    find_account: Callable[[str], Account | None]


def parse_argument(
    argument: ControlArgument, text: str, context: ControlContext, previous_values: list[object]
) -> object:
    match argument.kind:
        case "player":
            return _parse_player(text, context)
        case "account":
            return _parse_account(text, context)
        case "vote":
            matching_choices = [choice for choice in argument.choices if fold_name(choice) == fold_name(text)]
            return matching_choices[0] if matching_choices else _parse_player(text, context)
        case "winners":
            return _parse_winners(text, context)
        case "order":
            return _parse_order(text, context.state.seats[int(str(previous_values[0]))].account, context)
        case "time":
            return parse_time(text, context.now, context.zone, whole_day=argument.keyword == "until")
        case "length":
            return parse_time_span(text)
        case "post":
            today = context.state.today
            votes = (*today.unclear.values(), *today.recent, *today.votes.values())
            return parse_post_reference(text, {vote.url: vote.post for vote in votes})
        case "occasion":
            return _parse_occasion(text, context)
        case "number":
            if not (number := re.fullmatch(r"#?([+-]?[0-9]{1,9})\.?", text)):
                raise ModbotError(f'"{text[:60]}" is not a number.')
            return int(number[1])
        case "role" | "item":
            text = re.sub(r"(?i)^an? ", "", text)
            (context.rules.find_role if argument.kind == "role" else context.rules.find_item)(text)
    return text


def get_player_names(state: State) -> dict[int, list[str]]:
    """Return the names of each seat or, before the deal, of each entrant, keyed by index."""
    return get_seat_names(state) or {index: [entrant.name] for index, entrant in enumerate(state.entrants)}


def _parse_player(text: str, context: ControlContext) -> int:
    if not context.state.seats:
        raise ModbotError("Nobody has a seat until the game starts.")
    return _find_player_index(text, context.state)


def _find_player_index(text: str, state: State) -> int:
    players = [seat.name for seat in state.seats] or [entrant.name for entrant in state.entrants]
    if not players:
        raise ModbotError(f'"{text[:60]}" is not a player. Nobody has signed up yet.')
    match, rest = split_leading_name(text.split(), NameMatcher(get_player_names(state)))
    if match.key is not None and match.certainty != "loose" and not rest:
        return match.key
    names = [players[index] for index in match.candidates]
    if rest and match.certainty == "exact":
        raise ModbotError(f'I cannot place "{" ".join(rest)[:60]}" after {names[0]}. Put "because" before a reason.')
    if names:
        raise ModbotError(f'"{text[:60]}" is not clearly one player. Did you mean {" or ".join(names)}?')
    raise ModbotError(f'"{text[:60]}" is not a player. They are {", ".join(players)}.')


def _parse_account(text: str, context: ControlContext) -> Account:
    """Match exactly, since a similar name may belong to another member of the forum."""
    state, name = context.state, text.removeprefix("@").removeprefix("/").removeprefix("u/")
    known_accounts = [
        *state.entrants,
        *state.reserves,
        *state.hosts,
        *state.spectators,
        *(moderator.account for moderator in state.moderators),
    ]
    account = next((candidate for candidate in known_accounts if candidate.name.casefold() == name.casefold()), None)
    if account := account or context.find_account(name):
        return account
    raise ModbotError(f'The forum has no member named "{name[:60]}". Give the name exactly as it shows there.')


def _parse_winners(text: str, context: ControlContext) -> tuple[tuple[str, ...], tuple[int, ...]]:
    teams: list[str] = []
    seats: list[int] = []
    players = NameMatcher(get_seat_names(context.state))
    for name in re.split(r",? and |, ?", re.sub(r"(?i) wins?\W*$", "", text)):
        if len(exact := players.find_exact(name)) == 1:
            seats += exact
        else:
            teams.append(context.rules.find_team(name))
    return tuple(teams), tuple(seats)


def _parse_order(text: str, player: Account, context: ControlContext) -> Order | Cancel:
    commands = parse_order_line(text, context.rules, context.state, player, context.now)
    if len(commands) != 1 or not isinstance(commands[0], Order | Cancel):
        raise ModbotError(f'"{text[:60]}" is not one clear order. Give a verb and a player\'s name, or "cancel".')
    return commands[0]


def _parse_occasion(text: str, context: ControlContext) -> str | int | Account:
    """Return the `occasion`, `seat` or `entrant` of a `WriteProse`. A bare phase means the write-up that ends it."""
    match = OCCASION.fullmatch(text)
    if not match or match["victim"] or match["owner"]:
        index = _find_player_index(match["victim"] or match["owner"] if match else text, context.state)
        return index if context.state.seats else context.state.entrants[index]
    if not match["phase"]:
        return "opening" if match["opening"] else "ending"
    edge = "end" if (match["edge"] or "end").lower() == "end" else "start"
    return f"{edge} of {'Day' if match['phase'][0] in 'dD' else 'Night'} {int(match['number'])}"
