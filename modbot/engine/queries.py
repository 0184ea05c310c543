"""Read-only queries on a game, for the other packages."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from modbot.engine import chat, tally, view_builders
from modbot.engine.commands import NO_LYNCH
from modbot.engine.day import counting
from modbot.engine.night import powers, queue, rejections, team_orders
from modbot.engine.rooms import list_rooms
from modbot.engine.selector_evaluation import iter_traits
from modbot.engine.state import PendingOrder, State
from modbot.engine.step_context import StepContext
from modbot.engine.views import OrderView, RejectedOrderView, SeatSummary, SeatView, TallyView
from modbot.rules.roles import NOW
from modbot.rules.ruleset import MODKILL, Ruleset
from modbot.rules.traits import SpeaksWhenDead


@dataclass(frozen=True, slots=True)
class LegalOrder:
    """An order that would be accepted now with any `count` distinct seats from `targets`."""

    verb: str
    item: str | None
    role: str | None
    count: int
    targets: tuple[int, ...]
    message: bool
    shared: bool
    is_instant: bool = False
    performers: tuple[int, ...] = ()  # the teammates whom the order may name to perform it


def is_thread_locked(rules: Ruleset, state: State) -> bool:
    if state.lock_override is not None:
        return state.lock_override
    return state.part == "twilight" or (state.phase == "night" and rules.night.thread == "shut")


def get_tally(rules: Ruleset, state: State, true_weights: bool = False) -> TallyView:
    return counting.build_tally_view(StepContext(rules, state), true_weights=true_weights)


def get_seat_view(rules: Ruleset, state: State, seat: int) -> SeatView:
    return view_builders.build_seat_view(StepContext(rules, state), state.seats[seat])


def get_seat_summaries(rules: Ruleset, state: State) -> tuple[SeatSummary, ...]:
    return view_builders.summarize_seats(StepContext(rules, state), state.seats)


def list_pending_orders(rules: Ruleset, state: State) -> tuple[OrderView, ...]:
    return tuple(
        view_builders.build_order_view(StepContext(rules, state), order) for order in queue.sort_by_seat(state.orders)
    )


def list_rejected_orders(rules: Ruleset, state: State) -> tuple[RejectedOrderView, ...]:
    return rejections.list_rejection_views(StepContext(rules, state))


def list_idle_players(rules: Ruleset, state: State) -> tuple[str, ...]:
    """Return the players who have not sent an available order that is due at the end of this phase."""
    seats = queue.list_idle_seats(StepContext(rules, state), dusk=state.phase == "day") if state.running else []
    return tuple(seat.name for seat in seats)


def would_hammer(rules: Ruleset, state: State, voter: int, target: int) -> bool:
    """Use public weights only, so that withholding an ambiguous vote cannot reveal a hidden vote weight."""
    if (
        state.phase != "day"
        or not rules.day.has_hammer(state.number)
        or (target == NO_LYNCH and rules.day.no_lynch != "vote")
    ):
        return False
    weights = counting.compute_weights(StepContext(rules, state), include_hidden=False)
    return tally.would_hammer(counting.get_vote_targets(state.today.votes), voter, target, len(state.living), weights)


def get_channel_aliases(rules: Ruleset, state: State, seat: int | None) -> dict[str, str]:
    """Map each lowercase word that may follow `say` to its channel or room key."""
    keys_by_word = {
        word.casefold(): key
        for key, channel in rules.channels.items()
        for word in (channel.name, *channel.aliases, channel.word or key, key)
    }
    own_rooms = list_rooms(StepContext(rules, state), state.seats[seat]) if seat is not None else []
    for room in sorted(
        own_rooms, key=lambda room: room.is_open
    ):  # an alias shared by two rooms resolves to the open one
        keys_by_word |= {word.casefold(): room.key for word in room.channel.aliases if room.key in rules.channels}
    return keys_by_word | {room.key: room.key for room in own_rooms}


def has_interrogation(rules: Ruleset) -> bool:
    return any(channel.questions for channel in rules.channels.values())


def find_posting_violation(
    rules: Ruleset, state: State, account_id: str
) -> Literal["outsider", "dead", "night", "twilight"] | None:
    """Return why a post by `account_id` is out of turn. Posts before the phase announcement are exempt."""
    if not state.running:
        return None
    if (seat := state.find_seat(account_id)) is None:
        return None if state.is_staff(account_id) else "outsider"
    is_unannounced = state.clock.pending_length is not None
    if not seat.alive and not (is_unannounced and _has_just_died(rules, state, seat.id)):
        can_speak = MODKILL not in seat.causes and any(iter_traits(StepContext(rules, state), seat, SpeaksWhenDead))
        if not can_speak:
            return "dead"
    if state.part == "twilight":
        return None if is_unannounced or state.lock_override is False else "twilight"
    is_exempt = is_unannounced and not (rules.day.twilight and state.phase_count > 1)
    return "night" if state.phase == "night" and is_thread_locked(rules, state) and not is_exempt else None


def _has_just_died(rules: Ruleset, state: State, seat: int) -> bool:
    died = state.seats[seat].died
    if died is None or state.today.shooter is not None:
        return died is not None and (died.name, died.number) == ("day", state.number)
    previous = state.number - (state.phase == rules.starts)
    follows_day = state.phase == "day" and not rules.night.is_held_after(previous)
    return state.part == "open" and (died.name != state.phase or follows_day) and died.number == previous


def can_talk(rules: Ruleset, state: State, seat: int, others: Collection[int]) -> bool:
    return not state.running or chat.can_talk(StepContext(rules, state), state.seats[seat], others)


def list_legal_orders(rules: Ruleset, state: State, seat: int) -> list[LegalOrder]:
    context, holder, result = StepContext(rules, state), state.seats[seat], []
    for power in powers.list_powers(context, holder) if state.running else ():
        if powers.find_power_error(context, holder, power):
            continue
        borrowable = powers.list_borrowable_abilities(context, holder, power) if power.ability.borrow else {}
        for role in [key for key in borrowable if borrowable[key]] if power.ability.borrow else [None]:
            ability = powers.get_effective_ability(context, holder, power, role)
            legal = powers.list_legal_targets(context, holder, power, ability) if ability.targets else []
            if len(legal) >= ability.targets:
                seats = tuple(target.id for target in legal)
                result.append(
                    LegalOrder(
                        power.verb,
                        power.item,
                        role,
                        ability.targets,
                        seats,
                        ability.message,
                        bool(power.team),
                        ability.stage == NOW,
                        team_orders.list_assignable_performers(
                            context, PendingOrder(seat, power.verb, team=power.team)
                        ),
                    )
                )
    return result
