"""Detects wins, draws and stalemates, and ends the game."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.hosting import StalemateWarning
from modbot.engine.events.public import GameEnded
from modbot.engine.selector_evaluation import SelectorEvaluator
from modbot.engine.state import PhaseClock
from modbot.engine.step_context import StepContext, hash_seed
from modbot.engine.view_builders import summarize_seats
from modbot.rules.picks import has_role
from modbot.rules.ruleset import LYNCH, MODKILL
from modbot.rules.selectors import Selector
from modbot.rules.wins import WinCondition, find_winning_teams, parse_win_condition

PRIVATE_CONTROLS = frozenset(
    {"bar", "add_player", "remove_player", "appoint", "dismiss", "start", "confirm_role", "add_spectator"}
    | {"message_player", "warn_player", "write_prose", "speak"}
)


def _find_winners(context: StepContext) -> list[str] | None:
    """A `wins_when` condition takes precedence over `wins`. Nothing is decided while a last shot is pending."""
    rules = context.rules
    if rules.manual or context.state.today.shooter is not None:
        return None
    living = [seat.card.team for seat in context.state.living]
    return _list_condition_winners(context) or find_winning_teams(rules.teams, living)


def _list_condition_winners(context: StepContext) -> list[str]:
    return [
        key
        for key, team in context.rules.teams.items()
        if any(_is_condition_met(context, parse_win_condition(context.rules, text)) for text in team.wins_when)
    ]


def has_met_win_condition(context: StepContext) -> bool:
    return bool(_list_condition_winners(context))


def _is_condition_met(context: StepContext, condition: WinCondition) -> bool:
    state = context.state
    if condition.state == "day":
        return state.phase == "day" and state.number >= condition.count
    seats = [
        seat
        for seat in state.seats
        if (
            has_role(context.rules, seat.card.role, condition.role)
            if condition.role
            else seat.card.team == condition.team
        )
    ]
    if condition.state == "left":
        return bool(seats) and sum(seat.alive for seat in seats) <= condition.count
    return (
        sum(not seat.alive and (condition.state == "dead" or LYNCH in seat.causes) for seat in seats) >= condition.count
    )


def is_lylo(context: StepContext) -> bool:
    """Return whether a hostile team would win after one wrong elimination and the kills of the following night."""
    rules, state = context.rules, context.state
    living = [seat.card.team for seat in state.living]
    hostile = {key for key in living if rules.teams[key].hostile}
    killer_teams = {
        seat.card.team
        for seat in state.living
        if seat.card.team in hostile and SelectorEvaluator(context, seat).is_match(Selector(can_kill=True), seat)
    }
    for _ in range(1 + len(killer_teams) * rules.night.is_held_after(state.number)):
        if victim := next((key for key in living if key not in hostile and not rules.teams[key].neutral), None):
            living.remove(victim)
    return not hostile.isdisjoint(find_winning_teams(rules.teams, living) or ())


def is_game_decided(context: StepContext) -> bool:
    return _find_winners(context) is not None


def finish_game(context: StepContext) -> None:
    teams = _find_winners(context) or []
    survivors = [seat.id for seat in context.state.living if context.rules.teams[seat.card.team].wins == "survive"]
    end_game(context, "win" if teams else "draw", teams, survivors)


def count_stale_phase(context: StepContext) -> bool:
    """Update the stalemate counter at the end of a phase. Return whether the game is still running."""
    state, limits = context.state, context.rules.stalemate
    alive = len(state.living)
    state.stale_phases = 0 if alive < state.fewest_alive else state.stale_phases + 1
    state.fewest_alive = min(alive, state.fewest_alive)
    if limits.draw_after and state.stale_phases >= 2 * limits.draw_after:
        end_game(context, "stalemate", [], [])
    elif limits.warn_after and state.stale_phases == 2 * limits.warn_after:
        context.emit_events(StalemateWarning(HOSTS, limits.warn_after))
    return state.running


def end_game(
    context: StepContext, how: Literal["win", "draw", "stalemate", "host"], teams: list[str], seats: Collection[int]
) -> None:
    """End the game. Dead members share their team's win, and earlier individual wins are kept."""
    state, winner_ids = context.state, set(seats)
    state.winning_teams = teams
    for seat in state.seats:
        if seat.card.team in teams and (seat.alive or not context.rules.teams[seat.card.team].solo):
            winner_ids.add(seat.id)
    if not context.rules.can_modkilled_win:
        for seat in state.seats:
            if MODKILL in seat.causes and seat.id not in seats:
                seat.won = False
                winner_ids.discard(seat.id)
    state.winners = [seat.id for seat in state.seats if seat.won or seat.id in winner_ids]
    state.phase, state.part, state.orders, state.clock = "over", "open", [], PhaseClock(state.clock.serial)
    state.today.trial = state.today.shooter = state.lock_override = None
    context.emit_events(
        GameEnded(
            THREAD,
            how,
            teams=tuple(context.rules.teams[team].name for team in teams),
            winners=context.get_names(state.winners),
            seats=summarize_seats(context, state.seats),
            nights=tuple(state.nights),
            overrides=tuple(
                override if override.public else replace(override, reason="")
                for override in state.overrides
                if override.control not in PRIVATE_CONTROLS
            ),
            seed=state.seed,
            seed_hash=hash_seed(state.seed),
            redeals=state.redeals,
            team_keys=tuple(teams),
        )
    )
