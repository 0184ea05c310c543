"""Steps that the phase transitions share: start reactions, announcing a resolution, logging orders and expiry."""

from collections.abc import Sequence
from typing import Literal

from modbot.engine.day import counting
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import Died, FindingRevealed, Revived
from modbot.engine.night import queue
from modbot.engine.night.context import ResolutionContext
from modbot.engine.night.resolution import emit_private_events, resolve_actions, run_actions
from modbot.engine.state import PendingOrder
from modbot.engine.step_context import StepContext
from modbot.engine.view_builders import build_order_view
from modbot.engine.views import Finding, NightLog, OrderView, PhaseView


def trigger_start(resolution: ResolutionContext) -> None:
    """Queue the start-of-game reactions and announce public roles. Both wait until the picks are resolved."""
    context, state = resolution.context, resolution.context.state
    if state.is_pregame:
        return
    for seat in state.seats if context.rules.deal.public_roles else ():
        role = context.rules.get_flipped_role(seat.card.role)
        finding = Finding("role", seat.name, (role.power_base or role.base or role.name,), "", state.current_phase)
        resolution.public_events.append(FindingRevealed(THREAD, finding))
    resolution.trigger_reactions("start")


def resolve_and_announce(resolution: ResolutionContext, *, is_voting_open: bool = False) -> None:
    context = resolution.context
    run_actions(resolution)
    # An action is announced before the death that it causes, and reactions after it.
    context.emit_events(*resolution.public_events)
    resolution.public_events = []
    deaths, revived = resolve_actions(resolution)
    if deaths:
        context.emit_events(
            Died(
                THREAD, context.state.current_phase, deaths, counting.get_majority(context) if is_voting_open else None
            )
        )
    context.emit_events(*resolution.public_events, *(Revived(THREAD, seat.name) for seat in revived))
    emit_private_events(resolution)


def log_orders(context: StepContext, phase: PhaseView, orders: Sequence[PendingOrder]) -> tuple[OrderView, ...]:
    views = tuple(build_order_view(context, order) for order in queue.sort_by_seat(orders))
    if views:
        context.state.nights.append(NightLog(phase, views))
    return views


def expire_effects(context: StepContext, expiry: Literal["dawn", "dusk"]) -> None:
    state = context.state
    state.marks = [mark for mark in state.marks if mark.until != expiry]
    state.granted_traits = [grant for grant in state.granted_traits if grant.until != expiry]
