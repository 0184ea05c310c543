"""Decides whether a queued event is still true, and corrects it from the current state if it is not."""

from copy import replace

from modbot.decider.context import DecisionContext
from modbot.decider.receipt_revision import revise_receipt
from modbot.engine import queries
from modbot.engine.clock import get_fixed_deadline
from modbot.engine.day.pending_hammer import report_pending_hammers
from modbot.engine.events import hosting, private, public, repairs, start
from modbot.engine.events.audience import Event
from modbot.engine.host_requests import list_open_requests
from modbot.engine.signups import get_capacity
from modbot.engine.step_context import StepContext
from modbot.engine.views import PhaseView, SeatView, TallyView
from modbot.records import Account


def revise_event(context: DecisionContext, event: Event) -> Event | None:
    """Return `event` if it is still true, a corrected copy, or None if it should no longer be sent."""
    if event.to.who == "thread":
        return _revise_public_event(context, event)
    return (_revise_host_event if event.to.who == "hosts" else _revise_player_event)(context, event)


def _revise_public_event(context: DecisionContext, event: Event) -> Event | None:
    state, clock = context.state, context.state.clock
    match event:
        case public.Tallied():
            return replace(event, tally=tally) if (tally := _revise_tally(context, event.tally)) else None
        case public.DayReminder():
            tally = _revise_tally(context, event.tally)
            return replace(event, tally=tally) if tally and _is_reminder_current(context, event.tally) else None
        case public.DeadlineMoved():
            is_current = (event.phase, event.deadline) == (state.current_phase, clock.deadline)
            return replace(event, is_paused=clock.paused is not None) if is_current else None
        case public.Paused():
            return event if clock.paused and state.phase != "over" else None
        case public.Resumed() if clock.paused or state.phase == "over":
            return None
        case public.Resumed() if state.running and (event.phase != state.current_phase or event.deadline):
            return replace(event, phase=state.current_phase, deadline=clock.deadline)
        case public.DefenceCalled():
            return replace(event, deadline=get_fixed_deadline(state)) if state.part == "statements" else None
        case start.RolesSent():
            return event if state.is_confirming else None
        case start.SeatAdvertised():
            return event if event.name in _list_vacant_names(context) else None
        case repairs.HammerPending():
            return event if _is_hammer_pending(context, event) else None
        case repairs.VotesReset():
            return event if _is_voting_open(context) else None
        case repairs.LockChanged():
            return event if event.locked == queries.is_thread_locked(context.rules, state) else None
        case repairs.LengthChanged():
            return (
                event if state.phase != "over" and state.phase_lengths.get(event.phase_name) == event.length else None
            )
    return event


def _revise_host_event(context: DecisionContext, event: Event) -> Event | None:
    state, clock = context.state, context.state.clock
    match event:
        case hosting.RequestForwarded(number=number) if number and all(
            request.number != number for request in list_open_requests(state)
        ):
            return None
        case hosting.RequestForwarded(topic="replace") if (
            all(seat.name != event.name for seat in state.living) and state.seats
        ):
            return replace(event, topic="message")
        case hosting.OrdersUnresolved():
            numbers = {rejected.number for rejected in state.rejected_orders if rejected.is_open}
            unresolved = tuple(rejected for rejected in event.rejected if rejected.number in numbers)
            if not (unresolved and _is_current_phase(context, event.phase)):
                return None
            return replace(event, rejected=unresolved, deadline=clock.deadline or event.deadline)
        case hosting.StalemateWarning():
            return event if state.running else None
        case hosting.StartFailed():
            return None if state.seats else event
        case hosting.VoteUnclear():
            return _revise_unclear_vote(context, event)
        case start.ConfirmationsOverdue():
            if not (state.is_confirming and state.unconfirmed) or clock.deadline:
                return None
            players = tuple(state.seats[seat_id].name for seat_id in state.unconfirmed)
            return replace(event, players=players, reserves=tuple(reserve.name for reserve in state.reserves))
        case start.SignupsFull():
            players = tuple(entrant.name for entrant in state.entrants[: len(event.players)])
            return None if state.seats or len(players) < len(event.players) else replace(event, players=players)
        case start.Volunteered():
            is_reserve = state.phase != "over" and any(reserve.name == event.name for reserve in state.reserves)
            return replace(event, vacant=_list_vacant_names(context)) if is_reserve else None
        case repairs.HammerPending():
            return event if _is_hammer_pending(context, event) else None
    return event


def _revise_player_event(context: DecisionContext, event: Event) -> Event | None:
    state = context.state
    match event:
        case private.NightReminder() if _can_act(context, event) and _is_reminder_current(context, event):
            view = _get_seat_view(context, event)
            return replace(event, orders=view.orders, team_orders=view.team_orders)
        case private.PhaseBriefing() if _can_act(context, event) and _is_current_phase(context, event.phase):
            return replace(event, orders=event.orders and _get_seat_view(context, event).orders)
        case private.NightReminder() | private.PhaseBriefing():
            return None
        case private.CommandRejected() if event.proposal:
            has_proposal = any(
                rejected.is_open and rejected.proposal and rejected.seat in event.to.seats
                for rejected in state.rejected_orders
            )
            return event if has_proposal else replace(event, proposal=None)
        case private.StatusReply():
            seat = state.find_seat(event.to.account.id) if event.to.account else state.seats[event.to.seats[0]]
            view_or_none = queries.get_seat_view(context.rules, state, seat.id) if seat else None
            return replace(event, phase=state.current_phase, deadline=get_fixed_deadline(state), seat=view_or_none)
        case private.OrderAccepted():
            return revise_receipt(context, event)
        case private.LifeChanged():
            return event if state.seats[event.to.seats[0]].alive == event.alive else None
        case repairs.ResultsCorrected():
            return replace(event, alive=state.seats[event.to.seats[0]].alive)
        case private.RoleCard(why="dealt" | "replacement" | "resent"):
            view = _get_seat_view(context, event)
            is_current = _summarize_card(view, event.why) == _summarize_card(event.seat, event.why)
            return event if is_current else replace(event, seat=view)
        case private.SignedUp() if event.to.account:
            listing = _find_listing(context, event.to.account)
            return replace(event, reserve=listing[0], place=listing[1]) if listing else None
        case private.Withdrew() if event.to.account:
            is_listed = state.find_seat(event.to.account.id) or _find_listing(context, event.to.account)
            return None if is_listed else event
        case start.ConfirmationRequested():
            is_due = state.is_confirming and event.to.seats[0] in state.unconfirmed
            return replace(event, deadline=state.clock.deadline) if is_due else None
        case start.RoleConfirmed():
            return event if state.is_confirming else None
        case start.SpectatorAdded() if account := event.to.account:
            return event if any(spectator.id == account.id for spectator in state.spectators) else None
        case start.StaffAppointed() if account := event.to.account:
            return event if state.is_staff(account.id) and state.is_host(account.id) == event.is_host else None
        case private.VoteIgnored():
            return None if event.post in context.progress.ruled_posts else event
        case hosting.VoteUnclear():
            return _revise_unclear_vote(context, event)
    return event


def _can_act(context: DecisionContext, prompt: private.PhaseBriefing | private.NightReminder) -> bool:
    """Return False if the seat has died since `prompt` offered it the abilities of the living."""
    is_alive = context.state.seats[prompt.to.seats[0]].alive
    return is_alive or all(ability.while_dead for ability in prompt.abilities)


def _revise_unclear_vote(context: DecisionContext, event: hosting.VoteUnclear) -> Event | None:
    if is_open := _is_voting_open(context):
        is_unclear = any(unclear.post == event.vote.post for unclear in context.state.today.unclear.values())
    else:
        is_unclear = event.vote.post not in context.progress.ruled_posts
    return replace(event, is_day_over=not is_open) if is_unclear else None


def _is_hammer_pending(context: DecisionContext, event: repairs.HammerPending) -> bool:
    step = StepContext(context.rules, context.state)
    if _is_voting_open(context):
        report_pending_hammers(step)
    return event in step.events


def _list_vacant_names(context: DecisionContext) -> tuple[str, ...]:
    state = context.state
    return tuple(seat.name for seat in state.living if seat.id in state.vacant and state.phase != "over")


def _find_listing(context: DecisionContext, account: Account) -> tuple[bool, int] | None:
    """Return whether `account` is a reserve, and its number in its list. None if it is seated or not listed."""
    state, capacity = context.state, get_capacity(StepContext(context.rules, context.state))
    for is_reserve, accounts in [
        (False, state.entrants[:capacity]),
        (True, state.entrants[capacity:] + state.reserves),
    ]:
        if account.id in (ids := [member.id for member in accounts]) and not state.find_seat(account.id):
            return is_reserve, ids.index(account.id) + 1
    return None


def _revise_tally(context: DecisionContext, tally: TallyView) -> TallyView | None:
    if not (_is_voting_open(context) and tally.phase == context.state.current_phase):
        return None
    current = queries.get_tally(context.rules, context.state)
    if replace(current, as_of=tally.as_of, as_of_url=tally.as_of_url) == tally:
        return tally
    return replace(current, as_of=context.progress.post_id, as_of_url=context.progress.post_url)


def _is_reminder_current(context: DecisionContext, reminder: TallyView | private.NightReminder) -> bool:
    clock = context.state.clock
    is_running = clock.deadline is not None and not clock.paused and context.site.now < clock.deadline
    return is_running and (reminder.phase, reminder.deadline) == (context.state.current_phase, clock.deadline)


def _is_current_phase(context: DecisionContext, phase: PhaseView) -> bool:
    return phase.label == context.state.current_phase.label and (
        context.state.part != "twilight" or phase.part == "twilight"
    )


def _is_voting_open(context: DecisionContext) -> bool:
    return context.state.phase == "day" and context.state.part != "twilight"


def _get_seat_view(context: DecisionContext, event: Event) -> SeatView:
    return queries.get_seat_view(context.rules, context.state, event.to.seats[0])


def _summarize_card(view: SeatView, why: str) -> tuple[object, ...]:
    """Return the values in a role PM that a replacement or an undo can falsify."""
    names = (view.name, [(ally.name, ally.alive) for ally in view.allies])
    return names if why == "dealt" else (names, view.role.name, view.findings, view.orders, view.team_orders)
