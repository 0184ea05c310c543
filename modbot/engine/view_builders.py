"""Builds views of seats and roles from the state, and notifies seats of their changes."""

from collections.abc import Iterable
from copy import replace

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import AlliesRevealed, Inventory, RoleCard
from modbot.engine.night import team_orders
from modbot.engine.night.powers import count_uses_left, is_in_phase, is_ready, list_powers
from modbot.engine.role_views import build_ability_view, build_item_views, build_role_view, format_ally_role
from modbot.engine.rooms import list_rooms
from modbot.engine.selector_evaluation import SelectorEvaluator, iter_traits
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import StepContext
from modbot.engine.views import AbilityView, Ally, OrderView, SeatSummary, SeatView, TeamOrderView
from modbot.rules.picks import BID, PICK
from modbot.rules.ruleset import MODKILL
from modbot.rules.traits import ActsAs


def build_ability_views(context: StepContext, seat: Seat, *, this_phase: bool = False) -> tuple[AbilityView, ...]:
    """With `this_phase`, those that may be sent now, and those with a count of uses to report."""
    powers = [
        power for power in list_powers(context, seat) if not power.item and (seat.alive or power.ability.life == "dead")
    ]
    if this_phase:
        powers = [power for power in powers if seat.alive == (power.ability.life == "alive")]
        powers = [power for power in powers if is_in_phase(context, power.ability) or power.ability.uses]
    return tuple(
        build_ability_view(
            context.rules, context.get_role(seat), power, count_uses_left(seat, power), is_ready(context, seat, power)
        )
        for power in powers
    )


def build_order_view(context: StepContext, order: PendingOrder) -> OrderView:
    item = context.rules.items[order.item].name if order.item else ""
    role = context.rules.role(order.role).name if order.role else ""
    if context.rules.picks and order.verb in (PICK, BID) and not order.hold:
        role = order.text or "none"
    sender, actor = context.get_names([order.seat, order.actor])
    performer = "" if order.actor == order.seat else actor
    return OrderView(sender, order.verb, context.get_names(order.targets), item, role, order.hold, performer)


def list_team_orders(context: StepContext, seat: Seat) -> tuple[TeamOrderView, ...]:
    return tuple(
        TeamOrderView(
            build_order_view(context, order), team_orders.find_expected_performer(context, order).name, seat.name
        )
        for order in team_orders.list_visible_team_orders(context, seat)
    )


def list_own_orders(context: StepContext, seat: Seat) -> tuple[OrderView, ...]:
    return tuple(build_order_view(context, order) for order in context.state.orders if order.seat == seat.id)


def _build_allies(context: StepContext, known_roles: dict[int, str]) -> tuple[Ally, ...]:
    seats = context.state.seats
    return tuple(Ally(seats[other].name, role, seats[other].alive) for other, role in sorted(known_roles.items()))


def build_seat_view(context: StepContext, seat: Seat) -> SeatView:
    role = build_role_view(context.rules, context.get_role(seat), seat.card.team, build_ability_views(context, seat))
    can_win = MODKILL not in seat.causes or context.rules.can_modkilled_win
    return SeatView(
        name=seat.name,
        alive=seat.alive,
        role=role if can_win else replace(role, goal=""),
        allies=_build_allies(context, seat.known_roles),
        items=build_item_views(context.rules, seat.items if seat.alive else ()),
        rooms=tuple(room.view for room in list_rooms(context, seat)),
        orders=list_own_orders(context, seat),
        findings=tuple(seat.findings),
        will=seat.will,
        team_orders=list_team_orders(context, seat),
        acting_as=context.rules.role(seat.acting).name if seat.acting else "",
    )


def summarize_seats(context: StepContext, seats: Iterable[Seat]) -> tuple[SeatSummary, ...]:
    rules = context.rules
    return tuple(
        SeatSummary(
            name=seat.name,
            role=seat.flip or context.get_role(seat).name,
            team=rules.teams[seat.card.team].name,
            alive=seat.alive,
            won=seat.won or seat.id in context.state.winners,
            items=tuple(item.name for item in build_item_views(rules, seat.items)),
            first_role=rules.role(seat.first_role).name if seat.first_role != seat.card.role else "",
            former=tuple(account.name for account in seat.former),
            died=seat.died,
            causes=tuple(seat.causes),
            power=context.get_role(seat).power,
        )
        for seat in seats
    )


def _find_known_roles(context: StepContext, seat: Seat) -> dict[int, str]:
    selectors = (*context.get_role(seat).knows, *(context.rules.role(seat.acting).knows if seat.acting else ()))
    is_informed = context.rules.teams[seat.card.team].informed
    if not (selectors or is_informed):
        return {}
    evaluator = SelectorEvaluator(context, seat)
    return {
        other.id: format_ally_role(context.rules, context.get_role(other))
        for other in context.state.seats
        if other is not seat
        and (
            (is_informed and other.card.team == seat.card.team and not context.get_role(other).isolated)
            or any(evaluator.is_match(selector, other, "any") for selector in selectors)
        )
    }


def notify_seat_changes(context: StepContext) -> None:
    """Notify each seat of a new role, acting role, ally or inventory. Dead seats are notified only of a new role."""
    seats = context.state.seats
    for seat in seats:
        acting = next((trait.role for trait in iter_traits(context, seat, ActsAs)), None) if seat.alive else None
        if acting != seat.acting and seat.alive:
            context.role_changes.setdefault(seat.id, "acting" if acting else "stood_down")
        seat.acting = acting
    for seat in seats:
        reason = context.role_changes.pop(seat.id, None)
        if not (reason or seat.alive) or context.rules.manual:
            continue
        previous, seat.known_roles = seat.known_roles, _find_known_roles(context, seat)
        if reason:
            context.emit_events(RoleCard(to_seats(seat.id), build_seat_view(context, seat), reason))
        elif new_allies := {other: role for other, role in seat.known_roles.items() if previous.get(other) != role}:
            context.emit_events(AlliesRevealed(to_seats(seat.id), _build_allies(context, new_allies)))
        if seat.id in context.inventory_changes and seat.alive:
            context.emit_events(Inventory(to_seats(seat.id), build_item_views(context.rules, seat.items)))
    context.inventory_changes.clear()
