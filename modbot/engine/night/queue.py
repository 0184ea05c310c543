"""The queue of orders due at dusk or dawn, and their conversion to actions."""

from collections.abc import Iterable, Sequence

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import OrderLapsed
from modbot.engine.night.action_limits import list_conflicting_orders
from modbot.engine.night.context import GameAction, ResolutionContext
from modbot.engine.night.powers import is_ready, list_powers, validate_order
from modbot.engine.night.team_orders import is_void, list_teammates, select_team_orders
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.engine.view_builders import build_order_view
from modbot.rules.effects import Kill
from modbot.rules.roles import DUSK, NOW


def drop_invalid_orders(context: StepContext) -> None:
    valid_orders: list[PendingOrder] = []
    for order in context.state.orders:
        seat = context.state.seats[order.seat]
        try:
            validate_order(context, order)
            queued_count = sum((queued.seat, queued.item) == (seat.id, order.item) for queued in valid_orders)
            if order.item and queued_count >= seat.items.count(order.item):
                raise CommandRejectedError("no_such_item")
            valid_orders.append(order)
        except CommandRejectedError as error:
            for recipient in [*[seat] * seat.alive, *list_teammates(context, order)]:
                context.emit_events(OrderLapsed(to_seats(recipient.id), build_order_view(context, order), error.reason))
    context.state.orders = valid_orders


def pop_due_orders(context: StepContext, *, dusk: bool) -> list[PendingOrder]:
    """Removes and returns the orders due at dusk, or else all of them."""
    due = [order for order in context.state.orders if not dusk or validate_order(context, order)[1].stage == DUSK]
    context.state.orders = [order for order in context.state.orders if order not in due]
    return due


def build_resolution(context: StepContext, orders: Sequence[PendingOrder]) -> ResolutionContext:
    """Convert `orders` to actions. A team's action is its leader's order if there is one, or else the latest."""
    team_orders = select_team_orders(context, orders)
    resolution, seats = ResolutionContext(context), context.state.seats
    for order in sort_by_seat(order for order in orders if not order.hold):
        power, ability = validate_order(context, order)
        actor, targets = seats[order.actor], [seats[target] for target in order.targets]
        action = GameAction(
            actor, power.label, ability.stage, ability.do, targets, power, ability, order.text, order.targets
        )
        if order.team is None or order is team_orders.get((order.team, order.verb)):
            resolution.pending.append(action)
        else:
            resolution.record_step(action, "blocked" if is_void(context, order) else "overruled")
    return resolution


def add_delayed_actions(resolution: ResolutionContext) -> None:
    """Add the orders and kills that were delayed from the previous night."""
    context, state, seats = resolution.context, resolution.context.state, resolution.context.state.seats
    for order in state.delayed_orders:
        actor, targets = seats[order.seat], [seats[target] for target in order.targets]
        power = next((power for power in list_powers(context, actor) if power.verb == order.verb), None)
        if power and not power.ability.borrow and all(seat.alive for seat in (actor, *targets)):
            ability = power.ability
            action = GameAction(actor, power.label, ability.stage, ability.do, targets, power, ability, order.text)
            action.is_delayed = True
            resolution.pending.append(action)
    for kill in state.delayed_kills:
        effect = Kill(effect="kill", cause=kill.cause, delayed=True)
        resolution.pending.append(
            GameAction(seats[kill.by], kill.label, "kill", [effect], [seats[kill.on]], is_delayed=True)
        )
    state.delayed_orders, state.delayed_kills = [], []


def sort_by_seat(orders: Iterable[PendingOrder]) -> list[PendingOrder]:
    return sorted(orders, key=lambda order: (order.seat, order.verb, order.item or "", order.targets))


def list_idle_seats(context: StepContext, *, dusk: bool) -> list[Seat]:
    """Return the seats with an unused ability due at dusk, or at dawn if `dusk` is false. Items are optional."""
    orders = context.state.orders
    idle_seats = []
    for seat in context.state.seats:
        due = [
            power
            for power in list_powers(context, seat)
            if not power.item and power.ability.stage != NOW and (power.ability.stage == DUSK) == dusk
        ]
        if not due:
            continue
        sent = {order.verb for order in orders if order.seat == seat.id or order.team == seat.card.team}
        unused = [power for power in due if power.verb not in sent]
        if context.get_role(seat).one_action and any(order.seat == seat.id and not order.team for order in orders):
            unused = [power for power in unused if power.team]
        unused = [power for power in unused if not list_conflicting_orders(context, PendingOrder(seat.id, power.verb))]
        if any(is_ready(context, seat, power) for power in unused):
            idle_seats.append(seat)
    return idle_seats
