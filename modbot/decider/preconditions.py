"""Rejects a control whose sender had not seen the latest change to what it acts on."""

from collections.abc import Sequence

from modbot.decider.context import DecisionContext
from modbot.decider.inputs import ControlSubmitted
from modbot.engine import controls as c
from modbot.engine.events.audience import Event
from modbot.engine.events.public import DayClosed
from modbot.errors import ModbotError

# The controls whose meaning depends on the current phase.
PHASE_BOUND: tuple[type[c.Control], ...] = (
    *(c.EndPhase, c.Extend, c.SetDeadline, c.EndGame, c.SetVote, c.RuleOnVote, c.SetExtraVotes, c.SetOrder),
    *(c.KillPlayer, c.RevivePlayer, c.SetRole, c.GiveItem, c.SetLock),
)
RETRY_ADVICE = "Send it again if you still want it."

STALLED_MESSAGE = (
    "The forum has not been read up to now, so votes or orders could be lost. Try again later. "
    "`pause` works meanwhile, and `move to` leaves a thread that stays unreadable."
)


def has_changed(context: DecisionContext, control: ControlSubmitted, subject: str, *, by_others: bool = False) -> bool:
    """Return whether `subject` changed after `control` was written, other than by an earlier line of the same PM.

    With `by_others`, ignore a change by the control's own author.
    """
    change, precondition = context.progress.changes.get(subject), control.precondition
    if change is None or change.origin == control.origin or (by_others and change.author == control.author.id):
        return False
    if precondition.sent_at is not None:
        return precondition.sent_at + context.site.pm_precision <= change.time
    return precondition.version is not None and precondition.version < change.version


def check_game_control(context: DecisionContext, control: ControlSubmitted, action: c.Control) -> None:
    """Raise `ModbotError` if `action` is stale. Only hosts give these controls, so the message may name the phase."""
    state = context.state
    if context.site.is_stalled and (isinstance(action, c.EndPhase | c.Start) or _replaces_active_seat(context, action)):
        raise ModbotError(STALLED_MESSAGE)
    if isinstance(action, PHASE_BOUND) and state.running and _has_phase_changed(context, control, action):
        phase = state.current_phase.label if state.part == "open" else f"{state.current_phase.label} ({state.part})"
        unannounced = ", which is not announced yet" if state.clock.pending_length is not None else ""
        raise ModbotError(f"The game has moved on since you wrote this: it is now {phase}{unannounced}. {RETRY_ADVICE}")
    if isinstance(action, c.Extend | c.SetDeadline) and has_changed(context, control, "deadline", by_others=True):
        raise ModbotError(f"The deadline has moved since you wrote this. `status` shows it. {RETRY_ADVICE}")
    if isinstance(action, c.Replace | c.KillPlayer) and 0 <= action.seat < len(state.seats):
        seat, text = state.seats[action.seat], control.text.casefold()
        names_former_holder = seat.name.casefold() not in text and any(
            former.name.casefold() in text for former in seat.former
        )
        if names_former_holder or has_changed(context, control, f"seat:{seat.id}"):
            raise ModbotError(
                f"{seat.name} has replaced {seat.former[-1].name}. If you mean {seat.name}, send it with that name."
            )


def check_control_result(context: DecisionContext, events: Sequence[Event]) -> None:
    """Raise `ModbotError` if a ruling would hammer while later votes may be unread."""
    if context.site.is_stalled and any(isinstance(event, DayClosed) and event.how == "hammer" for event in events):
        raise ModbotError(STALLED_MESSAGE)


def _replaces_active_seat(context: DecisionContext, action: c.Control) -> bool:
    return isinstance(action, c.Replace) and context.state.running


def _has_phase_changed(context: DecisionContext, control: ControlSubmitted, action: c.Control) -> bool:
    change = context.progress.changes.get("phase")
    clock, sent_at = context.state.clock, control.precondition.sent_at
    # A PM has no version. One that ends a phase before its announcement was meant for the previous phase, and one with
    # the announcement's own timestamp may have been.
    is_unannounced = clock.pending_length is not None or bool(
        sent_at and clock.opened and sent_at <= clock.opened < sent_at + context.site.pm_precision
    )
    ends_unannounced_phase = (
        isinstance(action, c.EndPhase)
        and control.via == "pm"
        and is_unannounced
        and not (change and change.origin == control.origin)
    )
    return ends_unannounced_phase or has_changed(context, control, "phase")
