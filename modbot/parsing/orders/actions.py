"""Converts a statement into an engine command, filling in what it leaves implied."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from modbot.engine.commands import Cancel, Order, RequestEarlyDawn
from modbot.engine.night.rejections import find_latest_rejection
from modbot.parsing.names import NameMatch
from modbot.parsing.orders.name_slots import is_certain
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.orders.statements import OrderStatement
from modbot.rules.roles import NOW, USE

OrderParseReason = Literal[
    "not_understood", "pleasantry", "unknown_verb", "unsure_order", "question", "negated", "other_night",
    "unknown_name", "several_names", "unknown_item", "no_team_order", "nothing_to_cancel", "order_in_talk",
    "order_in_will", "order_from_prisoner", "unsure_will", "one_hearer", "thread_only", "bad_time", "too_long",
]  # fmt: skip


@dataclass(slots=True)
class ParsedAction:
    """A command, or with a `reason` a rejection, in which case `command` is the proposed reading."""

    verb: str  # empty if unknown, and for the cancellation of all orders
    item: str | None
    command: Order | Cancel | RequestEarlyDawn | None
    reason: OrderParseReason | None = None
    candidates: tuple[str, ...] = ()
    is_explicit: bool = True  # the player named the ability and all its targets
    is_retracted: bool = False

    @property
    def targets(self) -> tuple[int, ...]:
        return self.command.targets if isinstance(self.command, Order) else ()

    def reject(self, reason: OrderParseReason = "unsure_order") -> None:
        self.reason = self.reason or reason


def infer_verb(
    sender: MessageSender, statement: OrderStatement, previous: ParsedAction | None
) -> tuple[str, str | None, bool]:
    """Return (verb, item, is certain) for a statement that names no ability. The verb is empty if none is likely."""
    standing_orders = [order for order in sender.standing_orders if order.targets]
    rejected = find_latest_rejection(sender.state, sender.seat.id) if sender.seat else None
    targeted = [power for power in sender.ready_powers if power.ability.targets and not power.ability.borrow]
    if "own" in statement.tags:
        own_powers = [power for power in sender.own_powers.values() if not power.team]
        targeted = [power for power in targeted if power in own_powers] or own_powers or targeted
    elif previous and previous.verb:
        return previous.verb, previous.item, True
    elif len(matching_orders := [order for order in standing_orders if statement.old_target in order.targets]) == 1:
        return matching_orders[0].verb, matching_orders[0].item, True
    elif rejected and rejected.verb and any(power.verb == rejected.verb for power in targeted):
        targeted = [power for power in targeted if power.verb == rejected.verb]
    elif "change" in statement.tags and len(standing_orders) == 1:
        return standing_orders[0].verb, standing_orders[0].item, True
    targeted = [power for power in targeted if not power.item] or targeted
    if len(targeted) == 1:
        is_risky = targeted[0].item or targeted[0].ability.implied or targeted[0].ability.stage == NOW
        return targeted[0].verb, targeted[0].item, not is_risky
    unused = [
        power for power in targeted if not power.item and all(order.verb != power.verb for order in standing_orders)
    ]
    return unused[0].verb if len(unused) == 1 else "", None, False


def build_order(
    sender: MessageSender, statement: OrderStatement, previous: ParsedAction | None, antecedent: int | None
) -> ParsedAction:
    """`previous` is the message's latest action. `antecedent` is the seat that a pronoun refers to, if it is clear."""
    verb, item, is_verb_certain = (
        (statement.verb, statement.item, True) if statement.verb else infer_verb(sender, statement, previous)
    )
    action = ParsedAction(verb, item, None, is_explicit=bool(statement.verb) and not statement.is_incomplete)
    if "unknown_item" in statement.tags:
        return replace(action, reason="unknown_item")
    if not is_verb_certain:
        action.reason, action.candidates = "unknown_verb", tuple(sender.own_powers)
    if (ability := sender.get_ability(verb, item)) is None:
        return action
    names = list(statement.targets)
    if "pronoun" in statement.tags and ability.targets and not ability.implied:
        if antecedent is None:
            return replace(action, reason="unsure_order")
        names.insert(0, NameMatch("sure", (antecedent,)))
    for name in filter(None, [*names, statement.performer]):
        if not is_certain(name):
            action.reason = "several_names" if name.certainty == "several" else "unknown_name"
            action.candidates = () if name.certainty == "loose" else sender.get_names(name.candidates[:5])
            if name.key is None:
                return action
    performer = statement.performer.key if statement.performer else None
    if performer is None and "change" in statement.tags:
        performer = next((order.performer for order in sender.standing_orders if order.verb == verb), None)
    targets = tuple(name.candidates[0] for name in names)
    action.command = Order(sender.at, sender.by, verb, targets, item, statement.role, performer=performer)
    if "ambiguous" in statement.tags:
        action.reject()
    return action


def build_hold(sender: MessageSender, statement: OrderStatement) -> ParsedAction:
    """Build an order to do nothing. With no verb it covers the sender's only ability, or else cancels every order."""
    ready_verbs = [power.verb for power in sender.ready_powers if not power.item and power.ability.stage != NOW]
    verb = statement.verb or (ready_verbs[0] if len(ready_verbs) == 1 == len(sender.ready_powers) else "")
    if not verb:
        return _build_full_cancellation(sender)
    return ParsedAction(verb, statement.item, Cancel(sender.at, sender.by, verb, statement.item, hold=verb != USE))


def build_cancellation(sender: MessageSender, statement: OrderStatement) -> ParsedAction:
    standing_orders = [order for order in sender.standing_orders if statement.old_target in (None, *order.targets)]
    verb, item = statement.verb, statement.item
    if not verb and (statement.old_target is not None or "anaphor" in statement.tags) and standing_orders:
        verb, item = standing_orders[-1].verb, standing_orders[-1].item
    action = (
        ParsedAction(verb, item, Cancel(sender.at, sender.by, verb, item)) if verb else _build_full_cancellation(sender)
    )
    if statement.old_target is not None and all(order.verb != verb for order in standing_orders):
        return replace(action, command=None, reason="nothing_to_cancel")
    if "tentative" in statement.tags or (verb and not statement.verb and len(standing_orders) > 1):
        action.reject()
    return action


def _build_full_cancellation(sender: MessageSender) -> ParsedAction:
    """Cancel every order. Reject that if the sender has an ability `cancel`, which the engine would use instead."""
    if "cancel" in sender.own_powers:
        return ParsedAction("", None, None, "unsure_order")
    return ParsedAction("", None, Cancel(sender.at, sender.by))


def build_denial(sender: MessageSender, denied: ParsedAction) -> ParsedAction:
    """A denial of the standing order cancels it. A denial of any other order changes nothing."""
    for order in sender.standing_orders:
        if (
            not denied.reason
            and (order.verb, order.item) == (denied.verb, denied.item)
            and set(denied.targets) <= set(order.targets)
        ):
            return ParsedAction(order.verb, order.item, Cancel(sender.at, sender.by, order.verb, order.item))
    return ParsedAction(denied.verb, denied.item, None, "negated", is_explicit=False)


def assign_performer(
    sender: MessageSender, statement: OrderStatement, actions: Sequence[ParsedAction]
) -> ParsedAction | None:
    """Add the performer to the message's order. If there is none, return the amended standing order."""
    assert statement.performer
    shared_verbs = [verb for verb, power in sender.own_powers.items() if power.team]
    orders = [action for action in actions if isinstance(action.command, Order)]
    action = next((action for action in orders if action.verb in shared_verbs), orders[-1] if orders else None)
    added = None
    if action is None:
        if any(action.verb in shared_verbs for action in actions):
            return None
        team_order = next((order for order in sender.standing_orders if order.team), None)
        if team_order is None:
            return ParsedAction("".join(shared_verbs[:1]), None, None, "no_team_order")
        action = added = ParsedAction(
            team_order.verb, None, Order(sender.at, sender.by, team_order.verb, team_order.targets)
        )
        if "labelled" not in statement.tags and "performs_self" in statement.tags:
            action.reject()
    assert isinstance(action.command, Order)
    performer = statement.performer.key
    action.command = None if performer is None else replace(action.command, performer=performer)
    if not is_certain(statement.performer):
        action.reject("unknown_name")
    return added
