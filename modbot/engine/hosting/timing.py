"""Handlers for the controls that change the phase clock."""

from dataclasses import replace
from datetime import datetime, timedelta

from modbot.engine import controls as c
from modbot.engine import dealing, ending
from modbot.engine.checkpoints import retract_deaths
from modbot.engine.clock import get_voting_pause_start, set_deadline
from modbot.engine.day.counting import restart_count
from modbot.engine.deadlines import handle_deadline
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import DayClosed, DeadlineMoved, Paused, Resumed
from modbot.engine.events.repairs import LengthChanged, LockChanged
from modbot.engine.queries import is_thread_locked
from modbot.engine.step_context import ControlRejectedError, StepContext
from modbot.errors import ModbotError

MAX_DURATION = timedelta(days=366)


def extend_deadline(context: StepContext, control: c.Extend) -> None:
    if (deadline := context.state.clock.deadline) is None:
        raise ControlRejectedError("no_deadline")
    _set_new_deadline(context, deadline + max(-MAX_DURATION, min(control.length, 2 * MAX_DURATION)))


def move_deadline(context: StepContext, control: c.SetDeadline) -> None:
    if context.state.clock.pending_length is not None:
        raise ControlRejectedError("no_deadline")
    if context.state.clock.paused:  # resuming would shift the new deadline by the length of the pause
        raise ControlRejectedError("paused")
    _set_new_deadline(context, control.deadline)


def _set_new_deadline(context: StepContext, deadline: datetime) -> None:
    state = context.state
    if deadline <= (state.clock.paused or state.now):
        raise ControlRejectedError("in_the_past")
    if deadline - state.now > MAX_DURATION:
        raise ModbotError("A deadline can be at most a year away.")
    state.early_dawn_seats, state.clock.early_end = [], None
    context.emit_events(
        DeadlineMoved(THREAD, state.current_phase, set_deadline(state, deadline), state.clock.paused is not None)
    )


def pause_clock(context: StepContext, control: c.Pause) -> None:
    clock = context.state.clock
    if clock.paused and (control.outage or not clock.outage):
        raise ControlRejectedError("paused")
    clock.paused, clock.outage = clock.paused or (control.at if control.outage else context.state.now), control.outage
    context.emit_events(Paused(THREAD, control.outage))


def resume_clock(context: StepContext, control: c.Resume) -> None:
    state, clock = context.state, context.state.clock
    if clock.paused is None:
        raise ControlRejectedError("not_paused")
    pause_start = get_voting_pause_start(state)
    clock.last_pause = (pause_start, state.now) if pause_start else None
    pause_length = state.now - max(clock.paused, clock.opened or clock.paused)
    if clock.deadline:
        reminded = clock.reminded and not control.at_least  # the remaining time is unchanged
        set_deadline(state, max(clock.deadline + pause_length, state.now + min(control.at_least, MAX_DURATION)))
        clock.reminded |= reminded
    if state.today.trial:
        state.today.trial.window += pause_length
    clock.paused, clock.outage, clock.early_end = None, False, None
    context.emit_events(Resumed(THREAD, state.current_phase, clock.deadline))
    retract_deaths(context)
    if state.reopening and state.phase == "day" and state.reopening.modkilled:
        restart_count(context)
    dealing.open_if_confirmed(context)


def end_phase(context: StepContext, control: c.EndPhase) -> None:
    handle_deadline(context)
    context.events = [
        replace(event, is_ended_by_host=True) if isinstance(event, DayClosed) else event for event in context.events
    ]


def end_game(context: StepContext, control: c.EndGame) -> None:
    ending.end_game(context, "host", [context.rules.find_team(team) for team in control.teams], control.seats)


def set_lock(context: StepContext, control: c.SetLock) -> None:
    if is_thread_locked(context.rules, context.state) == control.locked:
        raise ModbotError(f"The thread is already {'locked' if control.locked else 'open'}.")
    context.state.lock_override = control.locked
    context.emit_events(LockChanged(THREAD, control.locked))


def set_phase_length(context: StepContext, control: c.SetPhaseLength) -> None:
    if not timedelta(minutes=1) <= control.length <= MAX_DURATION:
        raise ModbotError("A phase must last between a minute and a year.")
    if control.phase == "night" and not context.rules.night.length:
        raise ModbotError("This game has no nights.")
    context.state.phase_lengths[control.phase] = control.length
    context.emit_events(LengthChanged(THREAD, control.phase, control.length))
