"""Phase transitions between day, twilight and night, and resolutions in the middle of a phase."""

from collections.abc import Sequence
from typing import Literal

from modbot.engine import checkpoints, ending, interrogation
from modbot.engine.briefings import send_briefings
from modbot.engine.clock import await_announcement, set_deadline
from modbot.engine.day import counting
from modbot.engine.day.last_shot import offer_last_shot
from modbot.engine.day.pending_hammer import report_pending_hammers
from modbot.engine.day.state import DayState, OpenTrial, VoteRecord
from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.hosting import PhaseReport
from modbot.engine.events.public import DayClosed, NightEnded, PhaseOpened, TrialEnded
from modbot.engine.night import queue
from modbot.engine.night.action_limits import draw_compulsory_orders
from modbot.engine.night.context import ResolutionContext
from modbot.engine.night.killing import consume_lynch_immunity, mark_dying
from modbot.engine.night.rejections import pop_rejections
from modbot.engine.night.resolution import emit_private_events, resolve_actions
from modbot.engine.phase_steps import expire_effects, log_orders, resolve_and_announce
from modbot.engine.state import PendingOrder
from modbot.engine.step_context import StepContext
from modbot.engine.views import PhaseView
from modbot.rules.ruleset import BY_HOST, LYNCH


def open_first_phase(context: StepContext) -> None:
    """Open Night 0 if the ruleset has picks, or else the phase that it starts with."""
    open_phase(context, "night" if context.rules.picks else context.rules.starts)


def run_day_start(context: StepContext) -> None:
    """Resolve the reactions that are timed to the day that has just opened, and check for a win at a set day."""
    if context.state.phase == "day":
        resolution = ResolutionContext(context)
        resolution.trigger_reactions("day")
        if resolution.pending or ending.has_met_win_condition(context):
            resolve_mid_phase(resolution)


def open_phase(context: StepContext, phase: Literal["day", "night"]) -> None:
    state, rules = context.state, context.rules
    state.number += phase == rules.starts and not (rules.picks and state.phase_count == 0)
    state.phase_count += 1
    state.phase, state.today, state.early_dawn_seats, state.questions = phase, DayState(), [], {}
    announce_phase(context)


def announce_phase(context: StepContext) -> None:
    state = context.state
    length = context.rules.day.length if state.phase == "day" else context.rules.night.length
    length, state.lock_override = state.phase_lengths.get(state.phase, length), None
    length = context.rules.deal.pregame if state.is_pregame else length
    state.today.votes_locked = state.phase == "day" and context.rules.day.lock_in_lylo and ending.is_lylo(context)
    await_announcement(state, "open", length)
    living = tuple(seat.name for seat in state.living)
    majority = counting.get_majority(context)
    context.emit_events(PhaseOpened(THREAD, state.current_phase, length, living, majority, state.today.votes_locked))


def close_day(
    context: StepContext,
    how: Literal["hammer", "deadline", "verdict", "called_off"],
    lynched: int | None,
    hammer: VoteRecord | None = None,
) -> None:
    state, twilight = context.state, context.rules.day.twilight
    checkpoints.save_checkpoint(context)
    spared = ""
    if lynched is not None and consume_lynch_immunity(context, state.seats[lynched]):
        spared = state.seats[lynched].name
        lynched = None
    state.today.lynched, state.today.closed_early = lynched, how != "deadline"
    name = None if lynched is None else state.seats[lynched].name
    vote = counting.build_vote_view(context, hammer) if hammer else None
    context.emit_events(
        DayClosed(
            THREAD, state.current_phase, how, name, counting.build_tally_view(context), vote, twilight or None, spared
        )
    )
    if twilight:
        state.today.trial = None
        await_announcement(state, "twilight", twilight)
    else:
        end_day(context)


def end_trial(
    context: StepContext, trial: OpenTrial, verdict: Literal["guilty", "acquitted", "cancelled", "accused_died"]
) -> None:
    state, view = context.state, counting.build_trial_view(context, trial)
    should_reopen = verdict == "accused_died" or (
        verdict == "acquitted" and context.rules.day.trial.after_acquittal != "night"
    )
    if should_reopen and trial.window > state.now:
        state.today, state.part, state.clock.pending_length = DayState(changes=state.today.changes), "open", None
        context.emit_events(TrialEnded(THREAD, view, verdict, set_deadline(state, trial.window)))
        counting.log_votes(context, "recount")
    else:
        context.emit_events(TrialEnded(THREAD, view, verdict))
        how: Literal["verdict", "called_off"] = "verdict" if verdict in ("guilty", "acquitted") else "called_off"
        close_day(context, how, trial.accused if verdict == "guilty" else None)


def end_day(context: StepContext) -> None:
    state, lynched = context.state, context.state.today.lynched
    day, true_tally = PhaseView("day", state.number), counting.build_tally_view(context, true_weights=True)
    lynch = ResolutionContext(context)
    state.today.shooter = None
    if lynched is not None and state.seats[lynched].alive and not state.today.shot_offered:
        mark_dying(lynch, state.seats[lynched], LYNCH)
        resolve_and_announce(lynch)
        if offer_last_shot(context, state.seats[lynched]):
            context.emit_events(PhaseReport(HOSTS, day, (), (), tuple(lynch.trace), true_tally))
            return
    if (lynch.killed_or_revived or state.today.shot_offered) and ending.is_game_decided(context):
        rejected = pop_rejections(context, at_dusk=False)
        context.emit_events(PhaseReport(HOSTS, day, (), (), tuple(lynch.trace), true_tally, rejected))
        ending.finish_game(context)
        return
    expire_effects(context, "dusk")
    if not context.rules.night.is_held_after(state.number):
        rejected = pop_rejections(context, at_dusk=False)
        context.emit_events(PhaseReport(HOSTS, day, (), (), tuple(lynch.trace), true_tally, rejected))
        _skip_night(context)
        return
    idle_players = queue.list_idle_seats(context, dusk=True)
    draw_compulsory_orders(context, dusk=True)
    open_phase(context, "night")
    queue.drop_invalid_orders(context)
    orders = queue.pop_due_orders(context, dusk=True)
    dusk = queue.build_resolution(context, orders)
    if orders:
        resolve_and_announce(dusk)
    trace, rejected = (*lynch.trace, *dusk.trace), pop_rejections(context, at_dusk=True)
    context.emit_events(
        PhaseReport(
            HOSTS,
            day,
            log_orders(context, day, orders),
            tuple(seat.name for seat in idle_players),
            trace,
            true_tally,
            rejected,
        )
    )
    if dusk.killed_or_revived and ending.is_game_decided(context):
        ending.finish_game(context)
    elif ending.count_stale_phase(context):
        send_briefings(context)
        interrogation.relay_queued_questions(context, orders)


def _skip_night(context: StepContext) -> None:
    """Open the next day. The skipped night still counts as a phase for stalemates."""
    expire_effects(context, "dawn")
    context.state.orders = []
    if ending.count_stale_phase(context) and ending.count_stale_phase(context):
        open_phase(context, "day")
        run_day_start(context)
        send_briefings(context)


def end_night(context: StepContext) -> None:
    state, night = context.state, context.state.current_phase
    checkpoints.save_checkpoint(context)
    queue.drop_invalid_orders(context)
    idle_players = tuple(seat.name for seat in queue.list_idle_seats(context, dusk=False))
    draw_compulsory_orders(context, dusk=False)
    orders = queue.pop_due_orders(context, dusk=False)
    resolution = queue.build_resolution(context, orders)
    queue.add_delayed_actions(resolution)
    resolution.trigger_reactions("night")
    for seat in state.living:
        if seat.id in state.pending_kills:
            mark_dying(resolution, seat, BY_HOST)
    state.pending_kills = []
    deaths, revived = resolve_actions(resolution, dawn=True)
    checkpoints.restore_modkills(state)
    survivors = context.get_names(sorted({seat.id for seat in resolution.survivors}))
    context.emit_events(
        NightEnded(THREAD, night, deaths, context.get_names(sorted(seat.id for seat in revived)), survivors)
    )
    context.emit_events(*sorted(resolution.public_events, key=repr))
    expire_effects(context, "dawn")
    views, rejected = log_orders(context, night, orders), pop_rejections(context, at_dusk=False)
    context.emit_events(PhaseReport(HOSTS, night, views, idle_players, tuple(resolution.trace), None, rejected))
    if ending.is_game_decided(context):
        emit_private_events(resolution)
        ending.finish_game(context)
    elif ending.count_stale_phase(context):
        open_phase(context, "day")
        emit_private_events(resolution)
        run_day_start(context)
        send_briefings(context)


def resolve_last_shot(context: StepContext, order: PendingOrder) -> None:
    context.state.today.shooter = None
    resolve_instant_order(context, order)
    if context.state.running:
        end_day(context)


def resolve_instant_order(context: StepContext, order: PendingOrder) -> None:
    resolve_mid_phase(queue.build_resolution(context, [order]), [order])


def resolve_mid_phase(resolution: ResolutionContext, orders: Sequence[PendingOrder] = ()) -> None:
    """Run `resolution` in the middle of a phase. A death lowers the majority but never causes a hammer."""
    context, state, phase = resolution.context, resolution.context.state, resolution.context.state.current_phase
    is_voting_open = state.phase == "day" and state.part != "twilight"
    resolve_and_announce(resolution, is_voting_open=is_voting_open)
    if resolution.trace:
        context.emit_events(PhaseReport(HOSTS, phase, log_orders(context, phase, orders), (), tuple(resolution.trace)))
    if ending.is_game_decided(context):
        ending.finish_game(context)
        return
    queue.drop_invalid_orders(context)
    trial = state.today.trial
    if trial and (resolution.ends_day or not state.seats[trial.accused].alive):
        end_trial(context, trial, "cancelled" if resolution.ends_day else "accused_died")
    elif is_voting_open and resolution.ends_day:
        close_day(context, "called_off", None)
    elif is_voting_open and resolution.killed_or_revived:
        counting.restart_count(context)
        state.today.recount_time = state.now
        report_pending_hammers(context)
