"""Deals roles and items from the seed, and opens the game."""

from collections.abc import Sequence

from modbot.engine import phases
from modbot.engine.confirmations import start_confirmations
from modbot.engine.controls import FixedSeat
from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.hosting import DealShown
from modbot.engine.events.public import GameOpened
from modbot.engine.night.context import ResolutionContext
from modbot.engine.night.resolution import emit_private_events, resolve_actions
from modbot.engine.phase_steps import trigger_start
from modbot.engine.prose import assign_prose_to_seats
from modbot.engine.role_views import build_item_views, build_sample_role
from modbot.engine.state import RoleAssignment, Seat
from modbot.engine.step_context import StepContext, hash_seed
from modbot.engine.view_builders import notify_seat_changes, summarize_seats
from modbot.engine.views import SeatView
from modbot.errors import ModbotError, suggest_name
from modbot.records import Account
from modbot.rules import role_lists
from modbot.rules.deal_checks import check_not_already_won


def deal_seats(context: StepContext) -> list[Seat]:
    """Return the dealt seats. They depend only on the seed, sign-ups, assignments and number of redeals."""
    rules, state = context.rules, context.state
    size = max(
        (size for size in role_lists.list_player_counts(rules) if size <= len(state.entrants)),
        default=len(state.entrants),
    )
    players, random = state.entrants[:size], context.create_random(f"deal {state.redeals}")
    role_keys = role_lists.draw_role_keys(rules, size, random)
    random.shuffle(role_keys)
    assigned = {player.id: state.assigned[player.id] for player in players if player.id in state.assigned}
    missing = [role for role in assigned.values() if not _discard_role(role_keys, role)]
    for role in missing:  # replaces a role of its team: a vanilla one, or else the last that the ruleset lists
        team, index_by_role = rules.role(role).team, {key: index for index, key in enumerate(rules.roles)}
        role_keys.remove(
            max(
                role_keys,
                key=lambda role_key: (
                    rules.role(role_key).team == team,
                    rules.role(role_key).vanilla,
                    index_by_role.get(role_key, 0),
                ),
            )
        )
    roles = [assigned.get(player.id) or role_keys.pop() for player in players]
    check_not_already_won(rules, roles)
    item_keys = [key for key, item in rules.items.items() for _ in range(item.copies)]
    inventories = [[key] for key in item_keys] + [[] for _ in range(size - len(item_keys))]
    random.shuffle(inventories)
    assignments = list(zip(players, roles, inventories, strict=False))
    if rules.deal.circle:
        random.shuffle(assignments)
    return [_create_seat(context, index, *entry) for index, entry in enumerate(assignments)]


def _discard_role(role_keys: list[str], role: str) -> bool:
    if is_present := role in role_keys:
        role_keys.remove(role)
    return is_present


def _create_seat(context: StepContext, index: int, account: Account, role: str, items: list[str]) -> Seat:
    return Seat(index, account, RoleAssignment(role, context.rules.role(role).team), role, items)


def _create_fixed_seats(context: StepContext, fixed: Sequence[FixedSeat]) -> list[Seat]:
    rules, names = context.rules, [entry.account.name for entry in fixed]
    index_by_name = {name.casefold(): index for index, name in enumerate(names)}
    if len(index_by_name) < len(names):
        raise ModbotError(f'"{max(names, key=names.count)}" has two seats. Give each seat its own player.')
    for index, entry in enumerate(fixed):
        if entry.target is not None:
            if entry.target.casefold() not in index_by_name:
                raise ModbotError(f'There is no player "{entry.target}". {suggest_name(entry.target, names)}')
            context.fixed_picks[index] = index_by_name[entry.target.casefold()]
    return [
        _create_seat(
            context, index, entry.account, rules.find_role(entry.role), [rules.find_item(item) for item in entry.items]
        )
        for index, entry in enumerate(fixed)
    ]


def show_deal(
    context: StepContext, seats: Sequence[Seat], *, started: bool, role_pms: tuple[SeatView, ...] = ()
) -> None:
    best_from = context.rules.deal.best_from
    context.emit_events(
        DealShown(
            HOSTS, summarize_seats(context, seats), started, best_from if len(seats) < best_from else None, role_pms
        )
    )


def start_game(context: StepContext, fixed: Sequence[FixedSeat] = ()) -> None:
    """Deal the roles. The role PMs are emitted first, because the first phase opens only after they are sent."""
    rules, state = context.rules, context.state
    if state.awaits_inbound_pm:
        raise ModbotError("Some apps never receive chats, and would lose every order. First send the bot a chat.")
    state.is_start_deferred = False
    state.seats = _create_fixed_seats(context, fixed) if fixed else deal_seats(context)
    for seat in state.seats:
        seat.partners = state.pending_partners.pop(seat.account.id, [])
    assign_prose_to_seats(state)
    state.reserves = [entry for entry in (*state.entrants, *state.reserves) if not state.find_seat(entry.id)]
    state.entrants, state.assigned, state.fewest_alive = [], {}, len(state.seats)
    state.clock.paused = None
    context.role_changes = {seat.id: "dealt" for seat in state.seats}
    if rules.deal.confirm and not (fixed or rules.manual):
        notify_seat_changes(context)
        start_confirmations(context)
    else:
        open_game(context)
    show_deal(context, state.seats, started=True)


def open_if_confirmed(context: StepContext) -> None:
    state = context.state
    if state.is_confirming and not (state.unconfirmed or state.clock.paused):
        open_game(context)


def open_game(context: StepContext) -> None:
    """Run the start-of-game reactions, and emit the opening post and the first phase."""
    context.state.unconfirmed, context.state.clock.paused = [], None
    phases.open_first_phase(context)
    phase_event = context.events.pop()
    resolution = ResolutionContext(context)
    trigger_start(resolution)
    resolve_actions(resolution)
    findings, resolution.private_events = resolution.private_events, []
    emit_private_events(resolution)
    resolution.private_events = findings
    emit_private_events(resolution)
    context.emit_events(_build_opening_event(context), *resolution.public_events, phase_event)
    phases.run_day_start(context)


def _build_opening_event(context: StepContext) -> GameOpened:
    rules, state = context.rules, context.state
    role_list, variants = role_lists.get_published_setup(rules, [seat.card.role for seat in state.seats])
    return GameOpened(
        THREAD,
        players=tuple(seat.name for seat in state.seats),
        reserves=tuple(account.name for account in state.reserves),
        hosts=tuple(host.name for host in state.hosts),
        cast=role_list,
        variants=variants,
        roles=tuple(build_sample_role(rules, key) for key in role_lists.list_public_roles(rules)),
        items=build_item_views(rules, rules.items),
        seed_hash=hash_seed(state.seed),
    )
