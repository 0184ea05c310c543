"""Finds and handles timer inputs, and the delivery confirmation that starts a phase's clock."""

from datetime import datetime, timedelta

from modbot.decider.auditing.attendance import sync_attendance
from modbot.decider.context import DecisionContext
from modbot.decider.game import Game
from modbot.decider.inputs import DeliveryConfirmed, EditDue, GameInput, TimerDue
from modbot.decider.messages import compute_deadline
from modbot.decider.outages import pause_if_unannounced
from modbot.decider.steps import StepStart, apply_commands, record_step
from modbot.engine import clock
from modbot.engine.commands import AnnouncementConfirmed, DeadlineReached
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import DeadlineMoved

DEADLINE_GRACE = timedelta(seconds=5)  # a forum timestamps a post slightly before the post is visible


def find_next_timer(game: Game, until: datetime | None = None) -> GameInput | None:
    """Return the earliest timer of `game`, unless it is after `until`. Deciding it must remove or postpone it."""
    timers: list[GameInput] = []
    if (command := clock.get_next_timer(game.state)) and command.at <= (until or command.at):
        cause = f"{command.kind}:{game.state.clock.serial}:{game.state.clock.deadline}"
        is_once_per_deadline = command.kind in ("deadline", "remind")
        timers.append(TimerDue(command.at, cause if is_once_per_deadline else f"{cause}:{command.at}", 0, command))
    for vote in game.progress.edited_votes:
        if vote.at <= (until or vote.at):
            timers.append(EditDue(vote.at, f"edited:{vote.post}", 0, vote.post))
    return min(timers, key=lambda timer: timer.at) if timers else None


def is_deadline(game_input: GameInput) -> bool:
    return isinstance(game_input, TimerDue) and isinstance(game_input.command, DeadlineReached)


def handle_timer(context: DecisionContext, timer: TimerDue) -> None:
    if is_deadline(timer) and pause_if_unannounced(context):
        return
    apply_commands(context, timer.command)
    if clock.get_next_timer(context.state) == timer.command:
        raise RuntimeError(f"The timer {timer.command.kind} is still due after it was applied")


def handle_delivery(context: DecisionContext, delivery: DeliveryConfirmed) -> None:
    """Start the clock of the phase that the message opens. A delayed post does not shorten the phase."""
    message, state = delivery.message, context.state
    if not (message.deadline and message.length and message.opens == state.clock.serial and state.clock.pending_length):
        return
    deadline = compute_deadline(context.site.now, message.length) if delivery.is_delayed else message.deadline
    apply_commands(context, AnnouncementConfirmed(delivery.at, deadline, message.opens))
    sync_attendance(context)
    if deadline != message.deadline:
        record_step(
            context, StepStart.from_state(context.state), [DeadlineMoved(THREAD, state.current_phase, deadline)]
        )
