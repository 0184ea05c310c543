"""Accepts, replaces and cancels orders. A rejected order leaves earlier ones unchanged."""

from dataclasses import replace
from typing import Literal

from modbot.engine import phases
from modbot.engine.commands import Cancel, Order
from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import OrderAccepted, OrderLapsed, OrdersCancelled
from modbot.engine.night import powers, team_orders
from modbot.engine.night.action_limits import list_conflicting_orders
from modbot.engine.night.rejections import close_rejections
from modbot.engine.selector_evaluation import is_barred
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.engine.view_builders import build_order_view, list_own_orders, list_team_orders
from modbot.rules.roles import DUSK, NOW, USE


def accept_order(context: StepContext, seat: Seat, command: Order) -> None:
    state = context.state
    order, ability = powers.check_order(context, seat, command)
    is_last_shot = powers.is_last_shot(context, seat, ability)
    if is_last_shot or ability.stage == NOW or (ability.stage == DUSK and state.phase == "night"):
        context.emit_events(OrderAccepted(to_seats(seat.id), build_order_view(context, order), "now"))
        close_rejections(state, seat, order.verb, order.item)
        (phases.resolve_last_shot if is_last_shot else phases.resolve_instant_order)(context, order)
    else:
        _queue_order(context, seat, order, at_dusk=ability.stage == DUSK)


def _queue_order(context: StepContext, seat: Seat, order: PendingOrder, *, at_dusk: bool = False) -> None:
    state = context.state
    replaced = _find_replaced_orders(context, seat, order)
    if questions := next((queued.questions for queued in replaced if queued.questions), ()):
        order = replace(order, questions=questions)
    close_rejections(state, seat, order.verb, order.item, is_shared=bool(order.team))
    _withdraw_conflicting_orders(context, order)
    state.orders = [*(queued for queued in state.orders if queued not in replaced), order]
    view = build_order_view(context, order)
    due: Literal["dusk", "night", "never"] = "dusk" if at_dusk else "never" if is_barred(context, seat) else "night"
    for recipient in [seat, *team_orders.list_teammates(context, order)]:
        own_orders, visible_team_orders = (
            list_own_orders(context, recipient),
            list_team_orders(context, recipient) if order.team else (),
        )
        receipt = OrderAccepted(to_seats(recipient.id), view, due, own_orders, recipient is seat, visible_team_orders)
        context.emit_events(replace(receipt, given_in=state.current_phase))


def _withdraw_conflicting_orders(context: StepContext, order: PendingOrder) -> None:
    """The latest order wins. Everyone who knew of a displaced order is told that it no longer stands."""
    for displaced in list_conflicting_orders(context, order):
        context.state.orders.remove(displaced)
        view = build_order_view(context, displaced)
        recipients = {displaced.seat, order.seat, *(seat.id for seat in team_orders.list_teammates(context, displaced))}
        context.emit_events(*(OrderLapsed(to_seats(seat_id), view, "one_action") for seat_id in sorted(recipients)))


def _find_replaced_orders(context: StepContext, seat: Seat, order: PendingOrder) -> list[PendingOrder]:
    orders = context.state.orders
    if order.item:  # each copy may have one order, but two copies cannot share a target
        item_orders = [queued for queued in orders if (queued.seat, queued.item) == (seat.id, order.item)]
        copies = seat.items.count(order.item)
        if item_orders and copies > 1 and not order.targets:
            raise CommandRejectedError("already_ordered")
        return [queued for queued in item_orders if queued.targets == order.targets] or item_orders[
            : len(item_orders) >= copies
        ]
    if _is_single_team_order(context, order):
        return [queued for queued in orders if (queued.team, queued.verb) == (order.team, order.verb)]
    exclusive = context.get_role(seat).one_action and not order.team
    own_orders = [queued for queued in orders if queued.seat == seat.id and not queued.item]
    return [queued for queued in own_orders if queued.verb == order.verb or (exclusive and not queued.team)]


def _is_single_team_order(context: StepContext, order: PendingOrder) -> bool:
    """A team ability without `leader` keeps one order, so cancelling it never restores an older one."""
    team_ability = team_orders.get_team_ability(context, order)
    return team_ability is not None and team_ability.leader is None and not team_orders.is_void(context, order)


def _decline_last_shot(context: StepContext, seat: Seat) -> None:
    for power in powers.list_powers(context, seat):
        if powers.is_last_shot(context, seat, power.ability):
            view = build_order_view(context, PendingOrder(seat.id, power.verb, hold=True))
            context.emit_events(OrderAccepted(to_seats(seat.id), view, "now"))
    phases.end_day(context)


def cancel_orders(context: StepContext, seat: Seat, command: Cancel) -> None:
    state = context.state
    if state.today.shooter == seat.id:
        _decline_last_shot(context, seat)
        return
    if command.verb is None and command.item is None:
        if any(power.verb == "cancel" for power in powers.list_powers(context, seat)):
            accept_order(context, seat, Order(command.at, command.by, "cancel"))
            return
        cancelled = [order for order in state.orders if order.seat == seat.id]
    elif command.verb == USE and command.item is None:
        cancelled = [order for order in state.orders if order.seat == seat.id and order.item]
    else:
        power = powers.find_power(context, seat, (command.verb or USE).casefold(), command.item)
        hold_order = PendingOrder(seat.id, power.verb, item=power.item, team=power.team, hold=True)
        if command.hold and power.ability.compulsory:
            raise CommandRejectedError("compulsory")
        if power.team and (command.hold or not seat.alive):
            if reason := powers.find_power_error(context, seat, power):
                raise CommandRejectedError(reason)
            _queue_order(context, seat, hold_order)
            return
        matching = [
            order
            for order in state.orders
            if (order.verb, order.item, order.team) == (hold_order.verb, hold_order.item, hold_order.team)
        ]
        cancelled = [order for order in matching if order.seat == seat.id or _is_single_team_order(context, hold_order)]
    close_rejections(state, seat, command.verb, command.item)
    if not cancelled:
        raise CommandRejectedError("nothing_to_cancel")
    state.orders = [order for order in state.orders if order not in cancelled]
    context.emit_events(
        OrdersCancelled(to_seats(seat.id), tuple(build_order_view(context, order) for order in cancelled))
    )
    for order in cancelled:
        if order.team:
            for teammate in team_orders.list_teammates(context, PendingOrder(seat.id, order.verb, team=order.team)):
                context.emit_events(
                    OrdersCancelled(to_seats(teammate.id), (build_order_view(context, order),), own=False)
                )
