"""Handlers for the deadline and reminder timers."""

from modbot.engine import phases, pregame, signups
from modbot.engine.briefings import send_night_reminders
from modbot.engine.confirmations import send_confirmation_reminders
from modbot.engine.day import counting, trials
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import DayReminder
from modbot.engine.step_context import StepContext


def handle_deadline(context: StepContext) -> None:
    state, trial = context.state, context.state.today.trial
    if state.is_confirming:
        state.clock.deadline = None
        send_confirmation_reminders(context)
    elif state.phase == "signups":
        state.clock.deadline = None
        signups.start_unattended(context)
    elif state.is_pregame:
        pregame.close_round(context)
    elif state.phase == "night":
        phases.end_night(context)
    elif state.part == "twilight":
        phases.end_day(context)
    elif trial and state.part == "statements":
        trials.open_ballot(context, trial)
    elif trial:
        trials.count_ballots(context, trial)
    else:
        is_trial_procedure = context.rules.day.procedure == "trial"
        phases.close_day(
            context, "deadline", None if is_trial_procedure else counting.choose_deadline_elimination(context)
        )


def send_reminders(context: StepContext) -> None:
    state, deadline = context.state, context.state.clock.deadline
    assert deadline
    state.clock.reminded = True
    if state.is_confirming:
        send_confirmation_reminders(context)
    elif state.phase == "day":
        context.emit_events(DayReminder(THREAD, counting.build_tally_view(context)))
    else:
        send_night_reminders(context, deadline)
