"""Limits on a night's orders: one action for each player, and the random fallback for a compulsory action."""

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import OrderDrawn
from modbot.engine.night import powers
from modbot.engine.night.team_orders import list_teammates
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import StepContext
from modbot.engine.view_builders import build_order_view
from modbot.rules.effects import Grant
from modbot.rules.roles import DUSK, NOW
from modbot.rules.traits import KILL_FLAGS


def _can_multitask(context: StepContext, seat: Seat) -> bool:
    setting = context.rules.night.multitasking
    if setting is True or context.state.is_pregame or context.get_role(seat).multitasking:
        return True
    known_seats = (context.state.seats[other] for other in seat.known_roles)
    has_teammate = any(other.alive and other.card.team == seat.card.team for other in known_seats)
    return setting == "last_member" and context.rules.teams[seat.card.team].informed and not has_teammate


def _is_action(context: StepContext, order: PendingOrder) -> bool:
    """Return whether `order` counts as its actor's action. Items, holds and enhancements of a kill do not."""
    if order.item or order.hold:
        return False
    powers_by_verb = {power.verb: power for power in powers.list_powers(context, context.state.seats[order.seat])}
    effects = power.ability.do if (power := powers_by_verb.get(order.verb)) else ()
    return not (effects and all(isinstance(effect, Grant) and effect.gives.trait in KILL_FLAGS for effect in effects))


def list_conflicting_orders(context: StepContext, order: PendingOrder) -> list[PendingOrder]:
    """Return the queued orders that `night.multitasking` forbids the actor of `order` to perform as well."""
    if _can_multitask(context, context.state.seats[order.actor]) or not _is_action(context, order):
        return []
    return [
        queued
        for queued in context.state.orders
        if queued.actor == order.actor and queued.verb != order.verb and _is_action(context, queued)
    ]


def draw_compulsory_orders(context: StepContext, *, dusk: bool) -> None:
    """Queue an order with random targets for each compulsory ability that is due and has none."""
    state = context.state
    candidates = [
        (seat, power)
        for seat in state.seats
        for power in powers.list_powers(context, seat)
        if power.ability.compulsory and power.ability.stage != NOW and (power.ability.stage == DUSK) == dusk
        if not (power.item or power.ability.borrow or power.ability.message) and powers.is_ready(context, seat, power)
    ]
    if not candidates or context.rules.night.missed == "nothing":
        return
    random = context.create_random("compulsory orders")
    random.shuffle(candidates)
    for seat, power in candidates:
        legal_ids = [target.id for target in powers.list_legal_targets(context, seat, power, power.ability)]
        if _has_order(context, seat, power) or len(legal_ids) < power.ability.targets:
            continue
        order = PendingOrder(seat.id, power.verb, (*random.sample(legal_ids, power.ability.targets),), team=power.team)
        if not list_conflicting_orders(context, order):
            state.orders.append(order)
            for recipient in (seat, *list_teammates(context, order)):
                context.emit_events(OrderDrawn(to_seats(recipient.id), build_order_view(context, order)))


def _has_order(context: StepContext, seat: Seat, power: powers.Power) -> bool:
    if power.team:
        return any((order.team, order.verb) == (power.team, power.verb) for order in context.state.orders)
    own_verbs = {order.verb for order in context.state.orders if order.seat == seat.id and not order.team}
    return power.verb in own_verbs or (context.get_role(seat).one_action and bool(own_verbs))
