"""Corrects the queued receipt of an order from the current state."""

from copy import replace

from modbot.decider.context import DecisionContext
from modbot.engine import queries
from modbot.engine.events import private
from modbot.engine.views import OrderView


def revise_receipt(context: DecisionContext, receipt: private.OrderAccepted) -> private.OrderAccepted:
    """An order stops standing when it is changed or lapses, or when its phase resolves."""
    state, order = context.state, _rename_order(context, receipt.order)
    view = queries.get_seat_view(context.rules, state, receipt.to.seats[0])
    phase = {"night": "night", "dusk": "day"}.get(receipt.resolves)
    is_standing = order in (*view.orders, *(team_order.order for team_order in view.team_orders))
    given_in = receipt.given_in
    is_same_phase = given_in.label == state.current_phase.label if given_in else phase == state.phase
    if (phase or receipt.resolves == "past") and not is_standing:  # an undo can return to the phase of a past order
        return replace(receipt, resolves="superseded" if is_same_phase else "past", standing=(), team_orders=())
    sender = next((seat for seat in state.seats if seat.name == order.player), None)
    if phase and sender and order not in queries.get_seat_view(context.rules, state, sender.id).orders:
        return replace(receipt, resolves="superseded", standing=(), team_orders=())
    return replace(
        receipt,
        order=order if phase else receipt.order,
        standing=receipt.standing if receipt.standing == view.orders else (),
        team_orders=tuple(team_order for team_order in receipt.team_orders if team_order in view.team_orders),
    )


def _rename_order(context: DecisionContext, order: OrderView) -> OrderView:
    """Return `order` with the name of each seat's current holder."""
    names = {former.name: seat.name for seat in context.state.seats for former in seat.former}
    names |= {seat.name: seat.name for seat in context.state.seats}
    player, performer, *targets = (names.get(name, name) for name in (order.player, order.performer, *order.targets))
    return replace(order, player=player, performer=performer, targets=tuple(targets))
