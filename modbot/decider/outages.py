"""Pauses a phase in which an outage kept players from acting, and reacts to the forum's clock being set back."""

from collections.abc import Iterable, Sequence
from copy import replace
from datetime import datetime, timedelta

from modbot.decider.context import DecisionContext
from modbot.decider.game import DeferredCommands, encode_records
from modbot.decider.inputs import ClockSetBack, OutageReported
from modbot.decider.late_orders import build_late_rejection
from modbot.decider.steps import apply_commands
from modbot.engine.commands import Cancel, Command, Order
from modbot.engine.controls import Pause
from modbot.engine.events import hosting, public
from modbot.records import Account

MAX_LOST_FRACTION = 0.25  # of a phase
MIN_SIGNIFICANT_OUTAGE = timedelta(minutes=10)
MIN_RECOVERY_TIME = timedelta(minutes=5)  # between the end of a significant outage and the deadline
MIN_TIME_AFTER_RESUME = timedelta(hours=1)
MIN_EXCUSED_OUTAGE = timedelta(minutes=30)  # one this long does not count towards a prod
MIN_REPORTED_CLOCK_STEP = timedelta(minutes=5)


def handle_outage(context: DecisionContext, outage: OutageReported) -> None:
    state, clock, progress = context.state, context.state.clock, context.progress
    is_voting_open = state.phase == "day" and state.part != "twilight"
    if not (state.running and clock.deadline and (is_voting_open or outage.medium not in ("thread", "lock"))):
        return
    if outage.medium == "repeated_hour" and not outage.start < clock.deadline <= outage.end:
        return
    if outage.medium not in ("pms", "repeated_hour") and outage.end - outage.start >= MIN_EXCUSED_OUTAGE:
        context.edit_attendance().exclude_interval(outage.start, outage.end)
    # A host who moved the deadline has allowed for the time lost until then.
    deadline_change = progress.changes.get("deadline")
    start = max(outage.start, clock.opened or outage.start, deadline_change.time if deadline_change else outage.start)
    end = min(outage.end, clock.deadline)
    spans_deadline = outage.start < clock.deadline <= outage.end
    if clock.paused or clock.early_end or not (start < end or spans_deadline):
        return
    progress.outage_spans += ((min(start, end), end),)
    lost_time = _measure_union(progress.outage_spans)
    ends_too_late = end - start >= MIN_SIGNIFICANT_OUTAGE and clock.deadline - end < MIN_RECOVERY_TIME
    phase_length = clock.deadline - (clock.opened or start)
    if spans_deadline or ends_too_late or lost_time >= phase_length * MAX_LOST_FRACTION:
        _pause_phase(
            context,
            end - lost_time,
            since=outage.start,
            medium=outage.medium,
            is_overdue=clock.deadline <= context.site.now,
            ends_too_late=ends_too_late and not spans_deadline,
        )


def pause_if_unannounced(context: DecisionContext) -> bool:
    """Call this at the deadline. If the thread still shows a pause or a later deadline, pause and return True."""
    clock, change = context.state.clock, context.progress.changes.get("deadline")
    if not (change and clock.deadline and context.state.running) or clock.early_end or context.game.is_restored:
        return False
    unsent_events = (event for message in context.list_unsent_messages() for event in message.events)
    if not any(isinstance(event, public.Resumed | public.DeadlineMoved) for event in unsent_events):
        return False
    view = context.views.get_public_view()
    if not (view.paused or (view.deadline and view.deadline > clock.deadline)):
        return False
    _pause_phase(context, change.time, since=change.time, medium="announcement", is_overdue=True, ends_too_late=False)
    return True


def _pause_phase(context: DecisionContext, start: datetime, **variables: object) -> None:
    """The pause is backdated to `start`, so that `resume` gives the lost time back."""
    pause = Pause(start, context.site.bot, outage=True)
    apply_commands(context, pause, is_published=lambda event: not isinstance(event, hosting.ControlApplied))
    context.drafts.notify(context.state.hosts, "notices/outage", tag=context.state.tag, **variables)


def is_overdue(context: DecisionContext) -> bool:
    """Return whether the announced deadline has passed in a pause that no host has ended or taken over."""
    clock = context.state.clock
    return bool(clock.paused and clock.outage and clock.deadline and context.now >= clock.deadline)


def hold_orders(context: DecisionContext, sender: Account, orders: Sequence[Command]) -> None:
    deferred = DeferredCommands(context.now, sender, context.state.clock.serial, encode_records(orders))
    context.progress.held_orders += (deferred,)
    context.drafts.notify([sender], "notices/order_held", "player")


def release_held_orders(context: DecisionContext) -> None:
    """Apply the held orders if a host has extended their phase, or reject them if it has ended."""
    serial = context.state.clock.serial
    if not (held_orders := context.progress.held_orders) or (is_overdue(context) and held_orders[0].serial == serial):
        return
    context.progress.held_orders = ()
    is_extended = held_orders[0].serial == serial and context.state.running
    for deferred in held_orders if is_extended else ():
        # A replacement inherits the seat's orders.
        seats = (seat for seat in context.state.seats if any(old.id == deferred.author.id for old in seat.former))
        sender = next((seat.account for seat in seats), deferred.author)
        apply_commands(context, *(replace(order, at=context.now, by=sender) for order in _list_orders(deferred)))
    for deferred in () if is_extended else held_orders:
        apply_commands(context, build_late_rejection(context, deferred.author, _list_orders(deferred)))


def _list_orders(deferred: DeferredCommands) -> list[Order | Cancel]:
    return [order for order in deferred.decode_commands() if isinstance(order, Order | Cancel)]


def handle_clock_set_back(context: DecisionContext, set_back: ClockSetBack) -> None:
    """Rewind the times that later inputs are compared with. The deadline keeps its announced value."""
    state, progress, now = context.edit_state(), context.progress, set_back.at
    state.now = min(state.now, now)
    state.clock.paused = state.clock.paused and min(state.clock.paused, now)
    state.clock.last_pause = state.today.recount_time = None
    progress.phase_start = progress.phase_start and min(progress.phase_start, now)
    progress.tally_time = progress.tally_time and min(progress.tally_time, now)
    progress.changes = frozendict(
        {subject: replace(change, time=change.time - set_back.step) for subject, change in progress.changes.items()}
    )
    if state.clock.deadline and set_back.step >= MIN_REPORTED_CLOCK_STEP:
        step = timedelta(minutes=round(set_back.step / timedelta(minutes=1)))
        context.drafts.notify(state.hosts, "notices/clock_set_back", step=step, deadline=state.clock.deadline)


def _measure_union(spans: Iterable[tuple[datetime, datetime]]) -> timedelta:
    total, covered_until = timedelta(), None
    for start, end in sorted(spans):
        start = max(start, covered_until or start)
        covered_until = max(start, end)
        total += covered_until - start
    return total
