"""Parses a post in a room. Only a bold line that starts like an order is an order; everything is also chat."""

import re
from datetime import datetime

from modbot.engine.commands import Cancel, Command, Order, ParseFailure, RequestEarlyDawn
from modbot.engine.state import State
from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError, read_body
from modbot.parsing.orders.order_parser import OrderParseResult, parse_orders
from modbot.parsing.orders.sender import MessageSender
from modbot.records import Post
from modbot.rules.ruleset import Ruleset

MAX_BOLD_LINES = 20
MAX_CONTEXT_LENGTH = 200
_BEFORE_TENTATIVE = re.compile(
    r"(?i)(?:\b(?:not|never|if|unless|maybe|could|might|or|dont|rather)|n['’]t)\b[^.!?:\n]*\Z"
)
_AFTER_TENTATIVE = re.compile(r"(?i)[^.!?\n]*?(?:\?|\b(?:if|unless|or)\b)")


def parse_room_post(
    post: Post, markup: Markup, state: State, rules: Ruleset, at: datetime
) -> tuple[str, list[Command]]:
    """Return the post's text without its quotes, and its orders. A rejected order is a `ParseFailure`."""
    try:
        body = read_body(post.html, markup)
    except SizeLimitError:
        return "", [ParseFailure(at, post.author, "too_long")]
    sender, text, position = MessageSender(rules, state, post.author, at), body.live_text, 0
    commands: list[Command] = []
    for line in [line for passage in body.bold for line in passage.split("\n")][-MAX_BOLD_LINES:]:
        start = max(text.find(line, position), position)
        position = start + len(line)
        result = parse_orders(sender, line)
        before, after = text[max(0, start - MAX_CONTEXT_LENGTH) : start], text[position:][:MAX_CONTEXT_LENGTH]
        if result.starts_with_order and not _has_targets(result) and not before.rpartition("\n")[2].strip():
            # In "**Kill:** Bob" only the verb is bold, and the rest of the line is the target.
            whole_line = line + after.partition("\n")[0]
            extended = parse_orders(sender, whole_line)
            if extended.is_plain_order and _has_targets(extended) and not _AFTER_TENTATIVE.match(after):
                result, line = extended, whole_line
        if not (result.starts_with_order or (result.is_literal and result.is_plain_order)):
            continue
        orders = [command for command in result.commands if _is_order(command)]
        if orders and (_BEFORE_TENTATIVE.search(before) or (line[-1] not in ".!" and _AFTER_TENTATIVE.match(after))):
            verb = getattr(orders[0], "verb", None) or ""
            orders = [ParseFailure(at, post.author, "unsure_order", line, verb=verb, is_order=True)]
        commands += orders
    return body.text.strip(), commands


def _is_order(command: Command) -> bool:
    return isinstance(command, Order | Cancel | RequestEarlyDawn) or (
        isinstance(command, ParseFailure) and command.is_order
    )


def _has_targets(result: OrderParseResult) -> bool:
    return any(isinstance(command, Order) and command.targets for command in result.commands)
