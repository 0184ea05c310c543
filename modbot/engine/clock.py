"""Phase deadlines and timers. A phase part's clock starts when its announcement is confirmed on the forum."""

from datetime import datetime, timedelta

from modbot.engine.commands import AnnouncementConfirmed, DeadlineReached, NotifyHosts, SendReminders
from modbot.engine.state import State
from modbot.engine.views import PhasePart

MIN_ALERT_LEAD = timedelta(hours=2)


def await_announcement(state: State, part: PhasePart, length: timedelta) -> None:
    clock = state.clock
    state.part = part
    clock.serial += 1
    clock.pending_length = length
    clock.opened = clock.deadline = clock.early_end = None


def start_clock(state: State, command: AnnouncementConfirmed) -> None:
    clock = state.clock
    if clock.pending_length is not None and command.serial in (None, clock.serial):
        clock.pending_length, clock.opened = None, command.at
        set_deadline(state, command.deadline)


def round_up_to_minute(timestamp: datetime) -> datetime:
    truncated = timestamp.replace(second=0, microsecond=0)
    return truncated if truncated == timestamp else truncated + timedelta(minutes=1)


def set_deadline(state: State, deadline: datetime) -> datetime:
    clock = state.clock
    clock.deadline = round_up_to_minute(deadline)
    clock.reminded = clock.deadline - state.reminder <= state.now
    return clock.deadline


def get_fixed_deadline(state: State) -> datetime | None:
    """Return the deadline to state in a message. In a pause there is none, because resuming moves it."""
    return None if state.clock.paused else state.clock.deadline


def get_effective_deadline(state: State) -> datetime | None:
    clock = state.clock
    if clock.deadline is None or clock.paused:
        return None
    return (
        min(clock.deadline, max(clock.early_end, clock.opened or clock.early_end))
        if clock.early_end
        else clock.deadline
    )


def get_voting_pause_start(state: State) -> datetime | None:
    """Return the time from which a pause rejects votes. After an outage, that is the announced deadline."""
    clock = state.clock
    return clock.deadline if clock.paused and clock.outage else clock.paused


def get_alert_time(state: State) -> datetime | None:
    """Return the time from which unresolved orders and batched requests go to the hosts at once."""
    closing_time = get_effective_deadline(state)
    return closing_time - max(state.reminder, MIN_ALERT_LEAD) if closing_time and state.running else None


def get_next_timer(state: State) -> DeadlineReached | SendReminders | NotifyHosts | None:
    times = [request.notify_at for request in state.host_requests if request.notify_at]
    if (times or any(rejected.needs_alert for rejected in state.rejected_orders)) and (alert := get_alert_time(state)):
        times.append(alert)
    timer = get_phase_timer(state)
    return NotifyHosts(min(times)) if times and (timer is None or min(times) < timer.at) else timer


def get_phase_timer(state: State) -> DeadlineReached | SendReminders | None:
    if (closing_time := get_effective_deadline(state)) is None:
        return None
    if state.is_confirming and state.clock.opened and not state.clock.reminded:
        return SendReminders(closing_time - (closing_time - state.clock.opened) / 2)
    if state.reminder and state.running and state.part in ("open", "ballot") and not state.clock.reminded:
        assert state.clock.deadline
        if (reminder := state.clock.deadline - state.reminder) < closing_time:
            return SendReminders(reminder)
    return DeadlineReached(closing_time)


def is_past_deadline(state: State, at: datetime) -> bool:
    closing_time = get_effective_deadline(state)
    return closing_time is not None and at >= closing_time
