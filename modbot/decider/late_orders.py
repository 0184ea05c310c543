"""Rejects orders that cannot apply because their phase has closed, and shows their text to the hosts."""

from collections.abc import Sequence

from modbot.decider.context import DecisionContext
from modbot.decider.steps import apply_commands
from modbot.engine.commands import Cancel, Order, ParseFailure
from modbot.engine.state import State
from modbot.records import Account


def reject_if_late(context: DecisionContext, sender: Account, parsed: Sequence[object]) -> bool:
    """Return whether `parsed` has orders that were sent in a phase that is already resolved, and if so reject them."""
    orders = [command for command in parsed if isinstance(command, Order | Cancel)]
    phase_start = context.progress.phase_start
    if not orders or phase_start is None or context.now + context.site.pm_precision >= phase_start:
        return False
    rejection = build_late_rejection(context, sender, orders)
    context.drafts.notify(
        context.state.hosts, "notices/late", name=sender.name, url="", time=context.now, text=rejection.text
    )
    apply_commands(context, rejection)
    return True


def build_late_rejection(context: DecisionContext, sender: Account, orders: Sequence[Order | Cancel]) -> ParseFailure:
    """Return the command that answers `sender`, and lists `orders` among the rejected ones."""
    text = "\n".join(dict.fromkeys(_describe_order(context.state, order) for order in orders))
    return ParseFailure(context.now, sender, "late", text, is_order=True)


def _describe_order(state: State, order: Order | Cancel) -> str:
    """Return `order` as it was typed or, if it has no source text, in its plain form."""
    if isinstance(order, Cancel):
        return " ".join(filter(None, ["no" if order.hold else "cancel", order.verb, order.item]))
    names = [seat.name for target in order.targets for seat in state.seats if seat.id == target]
    return order.source or " ".join(filter(None, [order.verb, order.item, order.role, *names]))
