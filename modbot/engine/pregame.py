"""Night 0: resolves the players' pre-game picks and drafts, then opens the first phase."""

from collections import Counter
from collections.abc import Sequence

from modbot.engine import checkpoints, phases
from modbot.engine.briefings import send_briefings
from modbot.engine.clock import await_announcement
from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.hosting import DealShown
from modbot.engine.events.public import DraftOrdered
from modbot.engine.night import queue
from modbot.engine.night.context import ResolutionContext
from modbot.engine.night.effects import give_role
from modbot.engine.night.extra_abilities import list_pickers
from modbot.engine.night.rejections import pop_rejections
from modbot.engine.phase_steps import log_orders, trigger_start
from modbot.engine.state import GrantedTrait, Seat
from modbot.engine.step_context import StepContext
from modbot.engine.view_builders import notify_seat_changes, summarize_seats
from modbot.rules import picks
from modbot.rules.role_list_parser import parse_role_list
from modbot.rules.settings import Pick


def close_round(context: StepContext) -> None:
    """Handle the deadline of Night 0, which has a bidding round first if a draft is by bids."""
    rules, state = context.rules, context.state
    queue.drop_invalid_orders(context)
    pickers = {name: list_pickers(context, pick) for name, pick in rules.picks.items()}
    for name, pick in rules.picks.items():
        if pick.draft == "bids" and pickers[name] and not state.draft_order:
            _close_bidding(context, pickers[name])
            return
    checkpoints.save_checkpoint(context)
    for name, pick in rules.picks.items():
        _resolve_pick(context, pick, pickers[name])
    checkpoints.restore_modkills(state)
    log_orders(context, state.current_phase, state.orders)
    state.orders = []
    pop_rejections(context, at_dusk=False)
    phases.open_phase(context, rules.starts)
    notify_seat_changes(context)
    context.emit_events(DealShown(HOSTS, summarize_seats(context, state.seats), started=True))
    resolution = ResolutionContext(context)
    trigger_start(resolution)
    phases.resolve_mid_phase(resolution)
    phases.run_day_start(context)
    send_briefings(context)


def _close_bidding(context: StepContext, seats: Sequence[Seat]) -> None:
    """Order the draft by the rarity of each bid, then by its value, then by lot. Players with no bid go last."""
    state = context.state
    bids = {order.seat: int(order.text) for order in state.orders if order.verb == picks.BID}
    counts = Counter(bids.values())
    seat_ids = context.create_random("draft").sample([seat.id for seat in seats], len(seats))
    state.draft_order = sorted(
        seat_ids, key=lambda id_: (0, counts[bids[id_]], bids[id_]) if id_ in bids else (1, 0, 0)
    )
    state.orders = [order for order in state.orders if order.verb != picks.BID]
    await_announcement(state, "open", context.rules.deal.pregame)
    context.emit_events(DraftOrdered(THREAD, context.get_names(state.draft_order), context.rules.deal.pregame))
    send_briefings(context)


def _resolve_pick(context: StepContext, pick: Pick, seats: list[Seat]) -> None:
    rules, state = context.rules, context.state
    random, options = context.create_random(f"pick by {pick.by}"), picks.parse_options(rules, pick)
    texts = {order.seat: order.text for order in state.orders if order.verb == picks.PICK and not order.hold}
    random.shuffle(seats)
    if pick.draft == "bids":
        seats.sort(key=lambda seat: state.draft_order.index(seat.id) if seat.id in state.draft_order else len(seats))
    groups = [seats] if picks.is_team_pick(rules, pick) and seats else [[seat] for seat in seats]
    for _ in range(pick.base_price):
        _assign_price_role(context, pick)
    available = list(options)
    choices: list[list[str]] = []
    for group in groups:
        requested = [name for seat in group for name in texts.get(seat.id, "").split("; ") if name in available]
        choices.append(requested if pick.draft == "none" else requested[:1])
        if pick.draft != "none":
            available = [name for name in available if name not in choices[-1]]
    for group, names in zip(groups, choices, strict=True):
        if not (names or pick.optional) and available:
            names = [random.choice(available)]
            if pick.draft != "none":
                available.remove(names[0])
        # A teammate who is recruited by one option may receive another.
        for option in sorted(
            (options[name] for name in names), key=lambda candidate: (candidate.replaces is None, not candidate.for_all)
        ):
            if _apply_option(context, pick, option, group):
                _assign_price_role(context, pick)


def _apply_option(context: StepContext, pick: Pick, option: picks.PickOption, group: list[Seat]) -> bool:
    """Give `option` to `group`, which is one player or a team. Return False if nobody can receive it."""
    rules, state = context.rules, context.state
    if option.for_all:
        traits = rules.role(option.role).traits
        state.granted_traits += [GrantedTrait(trait, seat.id, seat.id, "forever") for seat in group for trait in traits]
        return True
    if replaced_key := option.replaces:
        teammates = (seat for seat in state.living if seat.card.team == group[0].card.team)
        if seat := next((seat for seat in teammates if picks.has_role(rules, seat.card.role, replaced_key)), None):
            give_role(context, seat, option.role)
            group.append(seat)
        return seat is not None
    if not group:
        return False
    recipient = min(
        group, key=lambda seat: 0 if context.get_role(seat).vanilla else 1 + len(context.get_role(seat).parts)
    )
    give_role(context, recipient, picks.add_role(rules, context.get_role(recipient), option.role))
    if not pick.stacks:
        group.remove(recipient)
    return True


def _assign_price_role(context: StepContext, pick: Pick) -> None:
    """Give a role of `pick.price` that is not in play to a random vanilla member of the first team."""
    rules, seats = context.rules, context.state.living
    dealt_keys = {seat.card.role for seat in seats}
    keys = [key for entry in parse_role_list(rules, pick.price) for key in entry.roles if key not in dealt_keys]
    vanilla = [seat for seat in seats if context.get_role(seat).vanilla and seat.card.team == next(iter(rules.teams))]
    if keys and vanilla:
        random = context.create_random(f"price {len(vanilla)}")
        give_role(context, random.choice(vanilla), random.choice(keys))
