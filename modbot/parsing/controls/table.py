"""Every control, defined once: for private messages, the CLI, the dashboard's forms and the docs."""

from datetime import datetime, timedelta
from functools import partial

from modbot.engine import controls as game
from modbot.engine.commands import NO_LYNCH, Cancel, Order
from modbot.parsing import requests as worker
from modbot.parsing.controls.builders import (
    CHANNEL,
    FLAG,
    FLIP,
    ITEM,
    NUMBER,
    OCCASION,
    PHASE,
    PLAYER,
    REFERENCE,
    TEXT,
    define_game_control,
    define_request,
)
from modbot.parsing.controls.definition import ControlArgument, ControlDefinition, StaffRole
from modbot.parsing.controls.management import MANAGEMENT_GROUPS
from modbot.records import Account

REVIEW_LIMIT = timedelta(hours=2)


def _build_set_vote(at: datetime, by: Account, seat: int, vote: int | str) -> game.Control:
    if isinstance(vote, int):
        return game.SetVote(at, by, seat, vote)
    if vote == "no lynch":
        return game.SetVote(at, by, seat, NO_LYNCH)
    return game.SetVote(at, by, seat, None, guilty=vote == "guilty")


def _build_vote_ruling(at: datetime, by: Account, post: str, vote: int | str, remember: bool) -> game.Control:
    target = vote if isinstance(vote, int) else NO_LYNCH if vote == "no lynch" else None
    guilty = vote == "guilty" if vote in ("guilty", "innocent") else None
    return game.RuleOnVote(at, by, post, target, unvote=vote == "unvote", alias=remember, guilty=guilty)


def _build_set_order(at: datetime, by: Account, seat: int, order: Order | Cancel) -> game.Control:
    if isinstance(order, Cancel):
        return game.SetOrder(at, by, seat, order.verb or "", item=order.item, cancel=True)
    return game.SetOrder(
        at, by, seat, order.verb, order.targets, order.item, order.role, text=order.text, performer=order.performer
    )


def _build_write_prose(at: datetime, by: Account, occasion: str | int | Account, text: str = "") -> game.Control:
    if isinstance(occasion, str):
        return game.WriteProse(at, by, occasion, None, text)
    if isinstance(occasion, Account):
        return game.WriteProse(at, by, "", None, text, occasion)
    return game.WriteProse(at, by, "", occasion, text)


_GROUPS = {
    **MANAGEMENT_GROUPS,
    "Corrections": [
        define_game_control(
            "count post",
            _build_vote_ruling,
            "Rule on one of today's posts, at its place. Remembering makes the name as written an alias.",
            ControlArgument("post", "post"),
            ControlArgument("vote", "vote", "as", choices=("no lynch", "unvote", "nothing", "guilty", "innocent")),
            ControlArgument("remember", "switch", "and remember", optional=True),
        ),
        define_game_control(
            "set vote",
            _build_set_vote,
            "Set a player's vote, accusation or ballot.",
            PLAYER,
            ControlArgument("vote", "vote", "to", choices=("no lynch", "guilty", "innocent")),
        ),
        define_game_control("void vote", partial(game.SetVote, target=None), "Take away a player's vote.", PLAYER),
        define_game_control(
            "extra votes",
            game.SetExtraVotes,
            "Put standing votes on a player, in public. 0 removes them.",
            PLAYER,
            ControlArgument("number", "number"),
        ),
        define_game_control(
            "set order",
            _build_set_order,
            "Give or cancel an order for a player, as they would write it.",
            PLAYER,
            ControlArgument("order", "order", "to"),
        ),
        define_game_control(
            "kill",
            lambda at, by, seat, flip: game.KillPlayer(at, by, seat, flip=flip or ""),
            "Kill a player. In a game that you run by hand, name the role to show.",
            PLAYER,
            FLIP,
        ),
        define_game_control(
            "modkill",
            lambda at, by, seat, flip: game.KillPlayer(at, by, seat, True, flip or ""),
            "Kill a player, and tell them the reason. No power fires, and none can revive them.",
            PLAYER,
            FLIP,
        ),
        define_game_control("revive", game.RevivePlayer, "Bring a player back.", PLAYER),
        define_game_control(
            "set role", game.SetRole, "Change a player's role.", PLAYER, ControlArgument("role", "role", "to")
        ),
        define_game_control("give item", game.GiveItem, "Give a player an item.", PLAYER, ITEM),
        define_game_control(
            "take item", partial(game.GiveItem, take=True), "Take an item from a player.", PLAYER, ITEM
        ),
        define_game_control("withhold will", game.WithholdWill, "Keep a will back. It looks like no will.", PLAYER),
        define_game_control(
            "release will", partial(game.WithholdWill, withheld=False), "Stop withholding a will.", PLAYER
        ),
        define_request("preview", worker.Preview, "See the coming resolution and every message. Nothing is sent."),
        define_request(
            "reopen", partial(worker.Reopen, confirmed=False), "See what taking back the last resolution would change."
        ),
        define_request(
            "reopen confirm",
            partial(worker.Reopen, confirmed=True),
            "Take it back, and pause that phase with its votes and orders.",
        ),
        define_request(
            "undo",
            partial(worker.Undo, confirmed=False),
            "See who has learned what since the start of a phase, such as night 2. Nothing changes.",
            PHASE,
        ),
        define_request(
            "undo confirm",
            partial(worker.Undo, confirmed=True),
            "Go back to the start of that phase, and post a correction.",
            PHASE,
        ),
    ],
    "Requests": [
        define_game_control(
            "answer request", game.AnswerRequest, "Send a player your answer, and close their request.", NUMBER, TEXT
        ),
        define_game_control(
            "close request", game.AnswerRequest, "Close a request that you answered elsewhere.", NUMBER
        ),
        define_game_control(
            "accept order",
            partial(game.RuleOnOrder, accept=True),
            "Accept the proposed reading of a rejected order.",
            NUMBER,
        ),
        define_game_control(
            "dismiss order", partial(game.RuleOnOrder, accept=False), "Leave a rejected order rejected.", NUMBER
        ),
    ],
    "Messages": [
        define_game_control("announce", game.Announce, "Post your words in the thread.", TEXT),
        define_game_control("message", game.MessagePlayer, "Send a player a PM.", PLAYER, TEXT),
        define_game_control(
            "say in", game.SendHostChat, "Speak in a private channel, or to the dead or the spectators.", CHANNEL, TEXT
        ),
        define_game_control("warn", game.WarnPlayer, "Warn a player, with the reason that you give.", PLAYER),
    ],
    "Rooms": [
        define_request(
            "bind room",
            worker.BindRoom,
            "Give a channel a private thread or, with no address, a group conversation.",
            CHANNEL,
            ControlArgument("address", "word", "to", optional=True),
        ),
        define_request(
            "confirm room",
            worker.ConfirmRoom,
            "Confirm that only the channel's members can read its thread.",
            CHANNEL,
            ControlArgument("number", "number", "version", optional=True),
        ),
        define_request("unbind room", worker.UnbindRoom, "Stop using a channel's thread.", CHANNEL),
    ],
    "Write-ups": [
        define_request("tally", worker.RequestTally, "Post a tally now."),
        define_request("prose", worker.AddProse, "Add your own words to the coming write-up.", TEXT),
        define_request("clear prose", partial(worker.AddProse, ""), "Take them back."),
        define_game_control(
            "prose for",
            _build_write_prose,
            "Write ahead for a phase, a player's death, the opening or the ending.",
            OCCASION,
            TEXT,
        ),
        define_game_control("clear prose for", _build_write_prose, "Take that back.", OCCASION),
        define_request(
            "review on",
            lambda limit: worker.SetReview(limit or REVIEW_LIMIT),
            "Hold each write-up for you, for two hours unless you say how long.",
            ControlArgument("length", "length", optional=True),
        ),
        define_request("review off", partial(worker.SetReview, None), "Let write-ups go out at once."),
        define_request("approve", partial(worker.Approve, None), "Post the held write-up."),
        define_request("rewrite", worker.Approve, "Post your text in place of the held write-up.", TEXT),
        define_request(
            "resend message", partial(worker.ResolveMessage, resend=True), "Send a stuck message again.", REFERENCE
        ),
        define_request(
            "drop message", partial(worker.ResolveMessage, resend=False), "Give up on a stuck message.", REFERENCE
        ),
    ],
    "Flags": [
        define_request("flags", worker.ShowFlags, "List the open flags.", staff_role="moderator"),
        define_request(
            "dismiss flag",
            partial(worker.DecideFlag, decision="dismiss"),
            "Close a flag with no penalty.",
            FLAG,
            staff_role="moderator",
        ),
        define_request(
            "warn flag",
            partial(worker.DecideFlag, decision="warn"),
            "Warn the flagged player.",
            FLAG,
            staff_role="moderator",
        ),
        define_request(
            "modkill flag",
            partial(worker.DecideFlag, decision="modkill"),
            "Modkill the flagged player.",
            FLAG,
            staff_role="moderator",
        ),
    ],
}
CONTROLS = tuple(make(group) for group, makers in _GROUPS.items() for make in makers)


def list_controls(staff_role: StaffRole) -> tuple[ControlDefinition, ...]:
    return tuple(control for control in CONTROLS if staff_role in ("host", control.staff_role))
