"""Hydras: seats that several accounts share. Any of them votes and sends orders, and each gets the seat's PMs."""

from modbot.engine import signups
from modbot.engine.controls import AddPartner, RemovePartner
from modbot.engine.events.audience import RECORD, THREAD, to_account, to_seats
from modbot.engine.events.private import RoleCard, SeatLost
from modbot.engine.events.public import Renamed
from modbot.engine.events.start import HydraChanged
from modbot.engine.state import Seat
from modbot.engine.step_context import ControlRejectedError, StepContext
from modbot.engine.view_builders import build_seat_view
from modbot.errors import ModbotError
from modbot.records import Account

MAX_PARTNERS = 4


def add_partner(context: StepContext, control: AddPartner) -> None:
    """Before the deal, the partner waits in `State.pending_partners` until `control.player` gets a seat."""
    state, account = context.state, control.account
    seat = state.find_seat(control.player.id)
    if seat is None and not any(entrant.id == control.player.id for entrant in (*state.entrants, *state.reserves)):
        raise ControlRejectedError("not_signed_up")
    if seat and not seat.alive:
        raise ControlRejectedError("dead")
    if account.id == control.player.id or state.pending_partners.get(account.id):
        raise ModbotError("A hydra's partner must be another member, who has no partner of their own.")
    if len(seat.partners if seat else state.pending_partners.get(control.player.id, ())) >= MAX_PARTNERS:
        raise ModbotError(f"A hydra has at most {MAX_PARTNERS + 1} accounts.")
    signups.check_eligible(state, account)
    signups.unlist_account(state, account)
    state.assigned.pop(account.id, None)
    (seat.partners if seat else state.pending_partners.setdefault(control.player.id, [])).append(account)
    if seat and not context.rules.manual:
        context.emit_events(RoleCard(to_seats(seat.id), build_seat_view(context, seat), "resent"))
    context.emit_events(HydraChanged(THREAD, seat.name if seat else control.player.name, account.name, True))
    signups.publish_roster(context)


def remove_partner(context: StepContext, control: RemovePartner) -> None:
    """If the seat's main account leaves, its first partner becomes the main account."""
    state, account = context.state, control.account
    seat = state.find_seat(account.id)
    if seat is None and (player := signups.find_pending_player(state, account)):
        signups.unlist_account(state, account)
        context.emit_events(HydraChanged(THREAD, player.name, account.name, False))
        return
    if seat is None or not seat.partners:
        raise ModbotError(f"{account.name} does not share a seat.")
    old_name = seat.name
    seat.account, *seat.partners = [member for member in seat.accounts if member.id != account.id]
    dismiss_partners(context, seat, [account])
    if seat.name != old_name:
        context.emit_events(Renamed(RECORD, old_name, seat.name))
        signups.publish_roster(context)
    context.emit_events(HydraChanged(THREAD, seat.name, account.name, False))


def dismiss_partners(context: StepContext, seat: Seat, accounts: list[Account]) -> None:
    """Record that `accounts` have left `seat`. They know its secrets, so they can neither play again nor moderate."""
    state = context.state
    for account in accounts:
        seat.old_names.append(account.name)
        state.spoiled.append(account.id)
        state.moderators = [moderator for moderator in state.moderators if moderator.account.id != account.id]
        context.emit_events(SeatLost(to_account(account), was_partner=True))
