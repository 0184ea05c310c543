"""Handlers for the controls that correct orders, deaths, roles and items."""

from dataclasses import replace

from modbot.engine import controls as c
from modbot.engine import phases
from modbot.engine.commands import Cancel, Order
from modbot.engine.events.audience import THREAD, to_seats
from modbot.engine.events.private import OrderAccepted
from modbot.engine.events.repairs import Modkilled, VotesReset
from modbot.engine.night import orders
from modbot.engine.night.context import ResolutionContext
from modbot.engine.night.effects import give_role
from modbot.engine.night.killing import mark_dying
from modbot.engine.state import Seat
from modbot.engine.step_context import ControlRejectedError, StepContext
from modbot.rules.ruleset import BY_HOST, MODKILL


def require_living_seat(context: StepContext, seat: int) -> Seat:
    if not context.state.seats[seat].alive:
        raise ControlRejectedError("dead")
    return context.state.seats[seat]


def set_order(context: StepContext, control: c.SetOrder) -> None:
    seat = context.state.seats[control.seat]
    item = context.rules.find_item(control.item) if control.item else None
    if control.cancel:
        orders.cancel_orders(context, seat, Cancel(control.at, seat.account, control.verb or None, item))
    else:
        role = context.rules.find_role(control.role) if control.role else None
        order = Order(
            control.at, seat.account, control.verb, control.targets, item, role, control.text, control.performer
        )
        orders.accept_order(context, seat, order)
    context.events = [
        replace(event, by_host=True) if isinstance(event, OrderAccepted) else event for event in context.events
    ]


def kill_player(context: StepContext, control: c.KillPlayer) -> None:
    state, seat, resolution = context.state, require_living_seat(context, control.seat), ResolutionContext(context)
    seat.flip = control.flip
    if control.modkill:
        _modkill_player(resolution, seat, control.reason)
    elif context.rules.manual and state.phase == "night":
        state.pending_kills.append(seat.id)
    else:
        mark_dying(resolution, seat, BY_HOST)
        phases.resolve_mid_phase(resolution)


def _modkill_player(resolution: ResolutionContext, seat: Seat, reason: str) -> None:
    context, state = resolution.context, resolution.context.state
    is_voting = state.phase == "day" and state.part != "twilight"
    day_rule = context.rules.modkill.day if is_voting else "continues"
    context.emit_events(Modkilled(to_seats(seat.id), reason, context.rules.can_modkilled_win))
    context.dying[seat.id] = [MODKILL]
    resolution.ends_day = day_rule == "ends"
    today = state.today
    if day_rule == "resets_votes":
        today.votes, today.unclear = {}, {}
    phases.resolve_mid_phase(resolution)
    if day_rule == "resets_votes" and state.running and state.today is today:
        context.emit_events(VotesReset(THREAD))


def revive_player(context: StepContext, control: c.RevivePlayer) -> None:
    state, seat = context.state, context.state.seats[control.seat]
    if seat.alive and seat.id not in state.pending_kills:
        raise ControlRejectedError("alive")
    seat.flip, state.pending_kills = "", [seat_id for seat_id in state.pending_kills if seat_id != seat.id]
    if state.reopening:
        state.reopening.modkilled.pop(seat.id, None)
    if not seat.alive:
        context.reviving.add(seat.id)
        phases.resolve_mid_phase(ResolutionContext(context))


def set_role(context: StepContext, control: c.SetRole) -> None:
    seat = context.state.seats[control.seat]
    if context.rules.manual:
        seat.flip = control.role
    else:
        give_role(context, seat, context.rules.find_role(control.role))
        resolution = ResolutionContext(context)
        resolution.trigger_reactions("start", seat)
        phases.resolve_mid_phase(resolution)


def give_item(context: StepContext, control: c.GiveItem) -> None:
    seat, item = require_living_seat(context, control.seat), context.rules.find_item(control.item)
    if not control.take:
        seat.items.append(item)
    elif item in seat.items:
        seat.items.remove(item)
    else:
        raise ControlRejectedError("no_such_item")
    context.inventory_changes.add(seat.id)
    phases.resolve_mid_phase(ResolutionContext(context))


def withhold_will(context: StepContext, control: c.WithholdWill) -> None:
    require_living_seat(context, control.seat).will_withheld = control.withheld
