"""Handlers for the controls that change the roster, the staff and the deal."""

from dataclasses import replace

from modbot.engine import confirmations, dealing, hydras, signups
from modbot.engine import controls as c
from modbot.engine.day.counting import log_votes
from modbot.engine.events.audience import THREAD, to_account, to_seats
from modbot.engine.events.private import RoleCard, SeatLost
from modbot.engine.events.public import Replaced
from modbot.engine.events.start import SeatAdvertised, SpectatorAdded, StaffAppointed
from modbot.engine.state import Moderator, State
from modbot.engine.step_context import ControlRejectedError, StepContext
from modbot.engine.view_builders import build_seat_view
from modbot.engine.views import SeatView
from modbot.errors import ModbotError
from modbot.records import Account

MAX_ALIAS_LENGTH = 60


def add_player(context: StepContext, control: c.AddPlayer) -> None:
    signups.add_entrant(context, control.account, reserve=control.reserve)
    if context.state.start_at_players:
        signups.start_if_full(context)


def remove_player(context: StepContext, control: c.RemovePlayer) -> None:
    if context.state.find_seat(control.account.id):
        raise ControlRejectedError("is_playing")
    signups.withdraw_entrant(context, control.account)


def bar_account(context: StepContext, control: c.BarMember) -> None:
    state, account = context.state, control.account
    state.barred = [entry for entry in state.barred if entry != account.id] + [account.id] * control.barred
    if control.barred and signups.is_listed(state, account):
        signups.withdraw_entrant(context, account)


def appoint_staff(context: StepContext, control: c.AppointStaff) -> None:
    state, account = context.state, control.account
    spoiled = control.host or control.spoilers
    if spoiled and (state.find_seat(account.id) or signups.is_listed(state, account)):
        raise ControlRejectedError("is_playing")
    if not (control.host and state.is_host(account.id)):
        _remove_staff(state, account)
        if control.host:
            state.hosts.append(account)
        else:
            state.moderators.append(Moderator(account, control.spoilers))
        context.emit_events(StaffAppointed(to_account(account), control.host))
    if spoiled and account.id not in state.spoiled:
        state.spoiled.append(account.id)


def dismiss_staff(context: StepContext, control: c.DismissStaff) -> None:
    if not context.state.is_staff(control.account.id):
        raise ControlRejectedError("not_staff")
    _remove_staff(context.state, control.account)


def _remove_staff(state: State, account: Account) -> None:
    if [host.id for host in state.hosts] == [account.id]:
        raise ControlRejectedError("last_host")
    state.hosts = [host for host in state.hosts if host.id != account.id]
    state.moderators = [entry for entry in state.moderators if entry.account.id != account.id]


def start_game(context: StepContext, control: c.Start) -> None:
    if context.state.is_confirming:
        dealing.open_game(context)
    else:
        dealing.start_game(context, control.seats)


def confirm_role(context: StepContext, control: c.ConfirmRole) -> None:
    if control.seat not in context.state.unconfirmed:
        raise ModbotError(f"{context.state.seats[control.seat].name} has already confirmed.")
    context.state.unconfirmed.remove(control.seat)
    dealing.open_if_confirmed(context)


def add_spectator(context: StepContext, control: c.AddSpectator) -> None:
    """Add or remove a spectator. A spectator may read the dead's channel, so can never take a seat afterwards."""
    state, account = context.state, control.account
    if state.find_seat(account.id) or signups.is_listed(state, account):
        raise ControlRejectedError("is_playing")
    others = [spectator for spectator in state.spectators if spectator.id != account.id]
    if (others != state.spectators) != control.remove:
        raise ModbotError(f"That member is {'not' if control.remove else 'already'} a spectator.")
    state.spectators = others if control.remove else [*others, account]
    if not control.remove:
        state.spoiled = list(dict.fromkeys([*state.spoiled, account.id]))
        context.emit_events(SpectatorAdded(to_account(account)))


def show_deal(context: StepContext, control: c.ShowDeal) -> None:
    state = context.state
    if state.seats and control.redeal:
        raise ControlRejectedError("already_started")
    seats = state.seats or dealing.deal_seats(context)
    if control.redeal:
        state.redeals += 1
        seats = dealing.deal_seats(context)
    role_pms = _preview_role_pms(context, control.account) if control.role_pms else ()
    dealing.show_deal(context, seats, started=bool(state.seats), role_pms=role_pms)


def _preview_role_pms(context: StepContext, account: Account | None) -> tuple[SeatView, ...]:
    if context.rules.manual:
        raise ModbotError("In a game that you run by hand, the bot sends no role PMs.")
    preview = StepContext(context.rules, context.state.copy())
    if not preview.state.seats:
        dealing.start_game(preview)
    seats = [
        seat for seat in preview.state.seats if account is None or account.id in (member.id for member in seat.accounts)
    ]
    if not seats:
        raise ControlRejectedError("not_signed_up")
    return tuple(build_seat_view(preview, seat) for seat in seats)


def assign_role(context: StepContext, control: c.AssignRole) -> None:
    state, account = context.state, control.account
    if all(entry.id != account.id for entry in state.entrants):
        raise ControlRejectedError("not_signed_up")
    if control.role is None:
        state.assigned.pop(account.id, None)
    else:
        state.assigned[account.id] = context.rules.find_role(control.role)


def set_alias(context: StepContext, control: c.SetAlias) -> None:
    seat, name = context.state.seats[control.seat], " ".join(control.alias.split())
    if not 0 < len(name) <= MAX_ALIAS_LENGTH:
        raise ModbotError(f"An alias has 1 to {MAX_ALIAS_LENGTH} characters.")
    other_names = [
        entry for other in context.state.seats if other is not seat for entry in (*other.names, *other.aliases)
    ]
    if not control.remove and name.casefold() in map(str.casefold, other_names):
        raise ControlRejectedError("name_taken")
    seat.aliases = [entry for entry in seat.aliases if entry.casefold() != name.casefold()] + [name] * (
        not control.remove
    )


def choose_replacement(state: State, control: c.Replace) -> c.Control:
    """Return `control` with the first reserve as its account or, with no reserve, a control to advertise the seat."""
    if state.reserves:
        return replace(control, account=state.reserves[0])
    return c.AdvertiseSeat(control.at, control.by, control.seat, reason=control.reason, public=control.public)


def advertise_seat(context: StepContext, control: c.AdvertiseSeat) -> None:
    state, seat = context.state, context.state.seats[control.seat]
    if not seat.alive:
        raise ControlRejectedError("dead")
    state.vacant = sorted({*state.vacant, seat.id})
    context.emit_events(SeatAdvertised(THREAD, seat.name))


def replace_player(context: StepContext, control: c.Replace) -> None:
    """Change only the seat's accounts, so that the replacement inherits its role, votes, orders and results."""
    state, seat = context.state, context.state.seats[control.seat]
    account = control.account
    assert account  # set by choose_replacement
    if not seat.alive:
        raise ControlRejectedError("dead")
    signups.check_eligible(state, account)
    signups.unlist_account(state, account)
    hydras.dismiss_partners(context, seat, seat.partners)
    old, seat.account, seat.partners = seat.account, account, state.pending_partners.pop(account.id, [])
    seat.former.append(old)
    state.spoiled.append(old.id)
    # The old holder knows the seat's secrets and partners, so cannot go on moderating.
    state.moderators = [moderator for moderator in state.moderators if moderator.account.id != old.id]
    if not context.rules.manual:
        context.emit_events(RoleCard(to_seats(seat.id), build_seat_view(context, seat), "replacement"))
    context.emit_events(Replaced(THREAD, seat.id, old.name, account.name), SeatLost(to_account(old)))
    signups.publish_roster(context)
    state.vacant = [seat_id for seat_id in state.vacant if seat_id != seat.id]
    if state.is_confirming:
        confirmations.request_confirmation(context, seat)
    if state.phase == "day":
        log_votes(context, "recount")


def resend_role(context: StepContext, control: c.ResendRole) -> None:
    context.emit_events(
        RoleCard(to_seats(control.seat), build_seat_view(context, context.state.seats[control.seat]), "resent")
    )
