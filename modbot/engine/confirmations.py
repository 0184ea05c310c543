"""The period between the deal and the first phase, in which players confirm that they have read their roles."""

from modbot.engine.clock import set_deadline
from modbot.engine.events.audience import HOSTS, THREAD, to_seats
from modbot.engine.events.start import ConfirmationRequested, ConfirmationsOverdue, RoleConfirmed, RolesSent
from modbot.engine.state import Seat
from modbot.engine.step_context import StepContext


def start_confirmations(context: StepContext) -> None:
    state = context.state
    state.part, state.clock.opened = "confirmation", state.now
    deadline = set_deadline(state, state.now + context.rules.deal.confirm)
    state.clock.reminded = False
    for seat in state.seats:
        request_confirmation(context, seat)
    context.emit_events(RolesSent(THREAD, context.get_names(state.unconfirmed), deadline))


def request_confirmation(context: StepContext, seat: Seat) -> None:
    state = context.state
    state.unconfirmed = sorted({*state.unconfirmed, seat.id})
    context.emit_events(ConfirmationRequested(to_seats(seat.id), state.clock.deadline))


def record_confirmation(context: StepContext, seat: Seat) -> None:
    state = context.state
    state.unconfirmed = [seat_id for seat_id in state.unconfirmed if seat_id != seat.id]
    if state.unconfirmed or state.clock.paused:  # otherwise the opening post follows at once
        context.emit_events(RoleConfirmed(to_seats(seat.id)))


def remind_if_unconfirmed(context: StepContext, seat: Seat) -> None:
    """The player may believe that the PM which is being answered was a confirmation."""
    state = context.state
    if state.is_confirming and seat.id in state.unconfirmed:
        context.emit_events(ConfirmationRequested(to_seats(seat.id), state.clock.deadline, is_reminder=True))


def send_confirmation_reminders(context: StepContext) -> None:
    """Remind each unconfirmed player. If the deadline has passed, also offer the hosts the reserves."""
    state, deadline = context.state, context.state.clock.deadline
    for seat_id in state.unconfirmed:
        context.emit_events(ConfirmationRequested(to_seats(seat_id), deadline, is_reminder=True))
    if deadline is None:
        reserves = tuple(account.name for account in state.reserves)
        context.emit_events(ConfirmationsOverdue(HOSTS, context.get_names(state.unconfirmed), reserves))
