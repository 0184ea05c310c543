"""The roster before the deal, the queue of reserves, and account renames."""

from modbot.engine import dealing
from modbot.engine.commands import SignUp
from modbot.engine.day.counting import log_votes
from modbot.engine.events.audience import HOSTS, RECORD, to_account
from modbot.engine.events.hosting import StartFailed
from modbot.engine.events.private import SignedUp, Withdrew
from modbot.engine.events.public import Renamed, RosterChanged
from modbot.engine.events.start import SignupsFull, Volunteered
from modbot.engine.state import State
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules import role_lists

MAX_LISTED_ACCOUNTS = 200


def get_capacity(context: StepContext) -> int:
    return context.state.start_at_players or role_lists.list_player_counts(context.rules)[-1]


def is_listed(state: State, account: Account) -> bool:
    is_pending_partner = find_pending_player(state, account) is not None
    return is_pending_partner or any(member.id == account.id for member in (*state.entrants, *state.reserves))


def find_pending_player(state: State, account: Account) -> Account | None:
    """Return the entrant or reserve whose hydra partner `account` is."""
    for member in (*state.entrants, *state.reserves):
        if any(partner.id == account.id for partner in state.pending_partners.get(member.id, ())):
            return member
    return None


def check_eligible(state: State, account: Account) -> None:
    if state.find_seat(account.id) or find_pending_player(state, account):
        raise CommandRejectedError("already_in")
    if account.id in state.barred:
        raise CommandRejectedError("barred")
    if state.is_staff(account.id) and (state.is_host(account.id) or account.id in state.spoiled):
        raise CommandRejectedError("is_staff")
    if account.id in state.spoiled:
        raise CommandRejectedError("knows_too_much")


def sign_up(context: StepContext, command: SignUp) -> None:
    if not is_listed(context.state, command.by):
        check_eligible(context.state, command.by)
        if context.rules.signup_sentence and not command.acknowledged:
            raise CommandRejectedError("needs_sentence", [context.rules.signup_sentence])
    add_entrant(context, command.by, reserve=command.reserve)
    state = context.state
    if state.seats:
        vacant = context.get_names(seat_id for seat_id in state.vacant if state.seats[seat_id].alive)
        context.emit_events(Volunteered(HOSTS, command.by.name, vacant))
    elif not command.reserve:
        start_if_full(context)


def add_entrant(context: StepContext, account: Account, *, reserve: bool) -> None:
    """List `account` as a player or a reserve. If it is on the other list, move it."""
    state = context.state
    check_eligible(state, account)
    reserve = reserve or bool(state.seats)
    if any(member.id == account.id for member in (state.reserves if reserve else state.entrants)):
        raise CommandRejectedError("already_in")
    if len(state.entrants) + len(state.reserves) >= MAX_LISTED_ACCOUNTS:
        raise CommandRejectedError("too_long")
    unlist_account(state, account)
    (state.reserves if reserve else state.entrants).append(account)
    players, reserves = _split_roster(context)
    surplus = account in reserves
    context.emit_events(SignedUp(to_account(account), surplus, (reserves if surplus else players).index(account) + 1))
    publish_roster(context)


def withdraw_entrant(context: StepContext, account: Account) -> None:
    if not is_listed(context.state, account):
        raise CommandRejectedError("already_started" if context.state.find_seat(account.id) else "not_signed_up")
    unlist_account(context.state, account)
    context.state.pending_partners.pop(account.id, None)
    context.emit_events(Withdrew(to_account(account)))
    publish_roster(context)


def unlist_account(state: State, account: Account) -> None:
    state.entrants = [member for member in state.entrants if member.id != account.id]
    state.reserves = [member for member in state.reserves if member.id != account.id]
    for partners in state.pending_partners.values():
        partners[:] = [partner for partner in partners if partner.id != account.id]


def _split_roster(context: StepContext) -> tuple[list[Account], list[Account]]:
    state, capacity = context.state, get_capacity(context)
    return [seat.account for seat in state.seats] or state.entrants[:capacity], state.entrants[
        capacity:
    ] + state.reserves


def publish_roster(context: StepContext) -> None:
    players, reserves = _split_roster(context)
    context.emit_events(
        RosterChanged(RECORD, tuple(member.name for member in players), tuple(member.name for member in reserves))
    )


def start_if_full(context: StepContext) -> None:
    """Start once `State.start_at_players` have signed up. If that is unset, notify the hosts when sign-ups fill."""
    state = context.state
    if state.seats or len(state.entrants) != get_capacity(context):
        return
    if state.start_at_players:
        start_unattended(context)
    else:
        context.emit_events(SignupsFull(HOSTS, tuple(entrant.name for entrant in state.entrants)))


def start_unattended(context: StepContext) -> None:
    context.state.is_start_deferred = context.state.awaits_inbound_pm
    try:
        dealing.start_game(context)
    except ModbotError as error:
        context.emit_events(StartFailed(HOSTS, str(error)))


def update_account_name(context: StepContext, account: Account) -> None:
    state = context.state
    for accounts in (state.entrants, state.reserves, state.hosts):
        for index, member in enumerate(accounts):
            if member.id == account.id:
                accounts[index] = account
    seat = state.find_seat(account.id)
    if seat and seat.account.id != account.id:
        renamed = [partner for partner in seat.partners if partner.id == account.id and partner.name != account.name]
        if renamed and account.name:
            seat.old_names.append(renamed[0].name)
            seat.partners = [account if partner.id == account.id else partner for partner in seat.partners]
    elif seat and account.name and seat.name != account.name:
        context.emit_events(Renamed(RECORD, seat.name, account.name))
        seat.old_names = [name for name in (*seat.old_names, seat.name) if name != account.name]
        seat.account = account
        if state.today.votes:
            log_votes(context, "recount")
