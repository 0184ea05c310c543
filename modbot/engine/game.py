"""Engine entry point: `advance_game(rules, state, command)` returns the next state and its events."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from modbot.engine import chat, checkpoints, clock, deadlines, host_requests, member_commands, signups
from modbot.engine import commands as c
from modbot.engine.controls import Control
from modbot.engine.events.audience import THREAD, Event
from modbot.engine.events.public import SignupsOpened
from modbot.engine.hosting import dispatch
from modbot.engine.prose import insert_prose
from modbot.engine.role_views import build_item_views, build_sample_role
from modbot.engine.state import State
from modbot.engine.step_context import StepContext
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules import role_lists
from modbot.rules.ruleset import Ruleset


def create_game(
    rules: Ruleset,
    tag: str,
    seed: str,
    hosts: Sequence[Account],
    at: datetime,
    *,
    reminder: timedelta = timedelta(0),
    start_at_players: int | None = None,
    signups_close: datetime | None = None,
) -> tuple[State, list[Event]]:
    """The game starts by itself at `signups_close` or with `start_at_players` entrants, if either is given."""
    sizes = role_lists.list_player_counts(rules)
    if start_at_players not in (None, *sizes):
        raise ModbotError(
            f"{rules.title} takes {role_lists.describe_player_counts(rules)} players, not {start_at_players}."
        )
    state = State(tag, seed, list(hosts), at, reminder, start_at_players, spoiled=[host.id for host in hosts])
    if signups_close:
        clock.set_deadline(state, signups_close)
    signups_event = SignupsOpened(
        THREAD,
        sizes=(start_at_players,) if start_at_players else sizes,
        hosts=tuple(host.name for host in hosts),
        roles=tuple(build_sample_role(rules, key) for key in role_lists.list_public_roles(rules)),
        items=build_item_views(rules, rules.items),
        deadline=state.clock.deadline,
    )
    return state, [signups_event]


def advance_game(rules: Ruleset, state: State, command: c.Command) -> tuple[State, list[Event]]:
    next_state = state.copy()
    return next_state, apply_command(rules, next_state, command)


def apply_command(rules: Ruleset, state: State, command: c.Command, *, is_simulated: bool = False) -> list[Event]:
    """Apply `command` to `state` in place, and return the events."""
    context = StepContext(rules, state, is_simulated=is_simulated)
    state.now = max(state.now, command.at)  # minute-precision timestamps can arrive slightly out of order
    match command:
        case c.MemberCommand():
            member_commands.handle_member_command(context, command)
        case Control():
            dispatch.apply_control(context, command)
        case c.AnnouncementConfirmed():
            clock.start_clock(state, command)
        case c.DeadlineReached() if clock.is_past_deadline(state, command.at):
            deadlines.handle_deadline(context)
        case c.SendReminders() if isinstance(clock.get_phase_timer(state), c.SendReminders):
            deadlines.send_reminders(context)
        case c.ResumeStart() if state.is_start_deferred:
            signups.start_unattended(context)
        case c.PostTally():
            member_commands.post_tally(context, command.as_of, command.url, requested=False)
    if state.phase == "night" and (state.early_dawn_seats or state.clock.early_end):
        chat.update_early_dawn(context)
    if state.host_requests or state.rejected_orders:
        host_requests.notify_hosts(context)
    checkpoints.record_results(context)
    return insert_prose(state, context.events) if state.story else context.events
