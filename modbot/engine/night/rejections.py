"""Records the phase's rejected orders, so that the hosts can see them and rule on them."""

from modbot.engine.commands import Cancel, Order
from modbot.engine.night import powers
from modbot.engine.pending import RejectedOrder
from modbot.engine.state import PendingOrder, Seat, State
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.engine.view_builders import build_order_view
from modbot.engine.views import OrderView, RejectedOrderView
from modbot.rules.roles import DUSK, NOW, USE

MAX_PER_SEAT = 10
MAX_STORED_CHARACTERS = 1000


def is_recorded_for(context: StepContext, seat: Seat) -> bool:
    """Return whether rejections are recorded for `seat`: it is alive, or has an ability that is usable while dead."""
    return context.state.running and (
        seat.alive or any(powers.is_ready(context, seat, power) for power in powers.list_powers(context, seat))
    )


def record_rejection(
    context: StepContext, seat: Seat, text: str, reason: str, verb: str, proposal: Order | Cancel | None = None
) -> RejectedOrder:
    """Store a rejected order. `proposal` is discarded unless it would be accepted now."""
    state = context.state
    state.rejection_count = max([state.rejection_count, *(other.number for other in state.rejected_orders)]) + 1
    rejected = RejectedOrder(state.rejection_count, seat.id, state.now, text[:MAX_STORED_CHARACTERS], reason)
    rejected.verb = verb if any(power.verb == verb for power in powers.list_powers(context, seat)) else ""
    rejected.needs_alert = _is_actionable(context, rejected)
    if proposal and _is_acceptable(context, seat, proposal):
        rejected.proposal, rejected.item = proposal, proposal.item
    if len(seat_rejections := [other for other in state.rejected_orders if other.seat == seat.id]) >= MAX_PER_SEAT:
        state.rejected_orders.remove(min(seat_rejections, key=lambda other: other.is_open))
    state.rejected_orders.append(rejected)
    return rejected


def _is_actionable(context: StepContext, rejected: RejectedOrder) -> bool:
    """Return whether a host could set an order in place of `rejected` that is due by this phase's deadline."""
    seat = context.state.seats[rejected.seat]
    return rejected.reason != "late" and any(
        rejected.verb in ("", power.verb)
        and (context.state.phase == "night" or power.ability.stage in (NOW, DUSK))
        and powers.is_ready(context, seat, power)
        for power in powers.list_powers(context, seat)
    )


def _is_acceptable(context: StepContext, seat: Seat, proposal: Order | Cancel) -> bool:
    try:
        if isinstance(proposal, Order):
            powers.check_order(context, seat, proposal)
            return True
        power = powers.find_power(context, seat, proposal.verb or USE, proposal.item)
    except CommandRejectedError:
        return False
    return not powers.find_power_error(context, seat, power)


def close_rejections(state: State, seat: Seat, verb: str | None, item: str | None, *, is_shared: bool = False) -> None:
    """Close the rejections that an accepted order for `verb` supersedes. A `verb` of None supersedes all."""
    for rejected in state.rejected_orders:
        is_same_ability = rejected.verb == verb and rejected.item in (None, item)
        if rejected.seat == seat.id and (is_same_ability or not verb or not rejected.verb):
            rejected.is_open = rejected.needs_alert = False
        elif is_shared and is_same_ability and rejected.seat in seat.known_roles:
            rejected.needs_alert = False


def find_latest_rejection(state: State, seat: int) -> RejectedOrder | None:
    """Return the rejection that a reply from `seat` refers to: its latest, if that is still open."""
    latest = next((rejected for rejected in reversed(state.rejected_orders) if rejected.seat == seat), None)
    return latest if latest and latest.is_open else None


def build_proposal_view(context: StepContext, rejected: RejectedOrder) -> OrderView | None:
    match rejected.proposal:
        case Order() as order:
            pending = PendingOrder(rejected.seat, order.verb, order.targets, order.item, order.role)
            pending = pending.with_performer(order.performer)
        case Cancel() as cancel:
            pending = PendingOrder(rejected.seat, cancel.verb or USE, item=cancel.item, hold=True)
        case None:
            return None
    return build_order_view(context, pending)


def build_rejection_view(context: StepContext, rejected: RejectedOrder) -> RejectedOrderView:
    name, proposal = context.state.seats[rejected.seat].name, build_proposal_view(context, rejected)
    return RejectedOrderView(
        rejected.number, name, rejected.at, rejected.text, rejected.reason, proposal, rejected.is_open
    )


def list_rejection_views(context: StepContext) -> tuple[RejectedOrderView, ...]:
    return tuple(build_rejection_view(context, rejected) for rejected in context.state.rejected_orders)


def pop_rejections(context: StepContext, *, at_dusk: bool) -> tuple[RejectedOrderView, ...]:
    """Return and clear the phase's rejections. Where night orders may be sent by day, open ones outlast dusk."""
    state, views = context.state, list_rejection_views(context)
    is_carried_over = at_dusk and context.rules.night.orders_by_day
    state.rejected_orders = [rejected for rejected in state.rejected_orders if rejected.is_open and is_carried_over]
    for rejected in state.rejected_orders:
        rejected.needs_alert = _is_actionable(context, rejected)
    return views
