"""Returns a game to an earlier state: the start of a phase (undo), or just before the last resolution (reopen)."""

from collections.abc import Collection
from datetime import datetime, timedelta

from modbot.engine import phases
from modbot.engine.briefings import send_briefings
from modbot.engine.clock import set_deadline
from modbot.engine.day import counting
from modbot.engine.events.audience import THREAD, Event
from modbot.engine.events.public import Undone
from modbot.engine.events.repairs import Reopened
from modbot.engine.state import Reopening, State
from modbot.engine.step_context import StepContext
from modbot.engine.views import ControlLogEntry, PhaseView
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules.ruleset import MODKILL, Ruleset

# These describe people and the hosts' arrangements rather than play, so they keep their current values.
_KEPT_SEAT_FIELDS = ("account", "partners", "former", "old_names", "aliases", "will", "will_withheld")
_KEPT_STATE_FIELDS = (
    *("hosts", "moderators", "reserves", "pending_partners", "spectators", "spoiled", "barred"),
    *("overrides", "story", "phase_lengths", "vacant", "host_requests", "request_count", "rejection_count"),
)


def rewind_game(
    rules: Ruleset, current: State, snapshot: State, at: datetime, by: Account, reason: str = "", public: bool = False
) -> tuple[State, list[Event]]:
    """Return to `snapshot`, the state at the start of a phase. `reason` is published only if `public` is set."""
    if not snapshot.running:
        raise ModbotError("A game cannot go back to before its deal.")
    state = snapshot.copy()
    modkilled = _carry_over(state, current.copy(), at)
    state.orders = [order for order in state.orders if modkilled.keys().isdisjoint((order.seat, *order.targets))]
    if not current.reopening:
        state.clock.paused, state.clock.outage = current.clock.paused, current.clock.outage
    _log_rewind(state, current, by, "undo", reason, public)
    context = StepContext(rules, state)
    context.emit_events(Undone(THREAD, state.current_phase, reason if public else "", context.get_names(modkilled)))
    phases.announce_phase(context)
    send_briefings(context)
    return state, context.events


def reopen_phase(
    rules: Ruleset,
    current: State,
    at: datetime,
    by: Account,
    reason: str = "",
    public: bool = False,
    unsent_seats: Collection[int] = (),
) -> tuple[State, list[Event]]:
    """Revert the last resolution, and pause its phase. `unsent_seats` never received its results."""
    if current.reopening:
        raise ModbotError(f'{current.current_phase.label} is already reopened. Correct it, then send "end phase".')
    if (checkpoint := current.checkpoint) is None:
        raise ModbotError('There is no resolution to take back. To restart a phase, send "undo".')
    state = State.from_json(checkpoint.state_json)
    remaining = max(timedelta(0), (state.clock.deadline or state.now) - (state.clock.paused or state.now))
    modkilled = _carry_over(state, current.copy(), at)
    if checkpoint.orders is not None:
        state.orders = list(checkpoint.orders)
    results = {
        seat: seat_results for seat, seat_results in (checkpoint.results or {}).items() if seat not in unsent_seats
    }
    state.reopening, state.early_dawn_seats, state.lock_override = Reopening(results, modkilled), [], None
    clock = state.clock
    clock.pending_length, clock.early_end, clock.opened = None, None, clock.opened or state.now
    clock.paused, clock.outage = state.now, False
    set_deadline(state, state.now + remaining)
    _log_rewind(state, current, by, "reopen", reason, public)
    context = StepContext(rules, state)
    living = tuple(seat.name for seat in state.living)
    context.emit_events(
        Reopened(THREAD, state.current_phase, living, context.get_names(modkilled), reason if public else "")
    )
    if state.phase == "day":
        today = state.today
        today.votes = {voter: vote for voter, vote in today.votes.items() if vote.target not in modkilled}
        today.base = {voter: vote for voter, vote in today.base.items() if vote.target not in modkilled}
        today.recent = [vote for vote in today.recent if vote.target not in modkilled]
        counting.log_votes(context, "recount")
    return state, context.events


def _carry_over(state: State, current: State, at: datetime) -> dict[int, PhaseView | None]:
    """Copy into `state` what a rewind keeps. Return the phase of each modkill that `state` lacked, by seat id."""
    modkilled = {}
    for seat, current_seat in zip(state.seats, current.seats, strict=True):
        for name in _KEPT_SEAT_FIELDS:
            setattr(seat, name, getattr(current_seat, name))
        if MODKILL in current_seat.causes and MODKILL not in seat.causes:
            if seat.alive:
                modkilled[seat.id] = current_seat.died
            seat.alive, seat.died, seat.causes, seat.flip = False, current_seat.died, [MODKILL], current_seat.flip
    for name in _KEPT_STATE_FIELDS:
        setattr(state, name, getattr(current, name))
    state.now, state.clock.serial = max(current.now, at), current.clock.serial
    return modkilled


def _log_rewind(state: State, current: State, by: Account, control: str, reason: str, public: bool) -> None:
    arguments = {"phase": state.current_phase.label}
    state.overrides.append(
        ControlLogEntry(state.now, current.current_phase, by.name, control, reason, arguments, public=public)
    )
