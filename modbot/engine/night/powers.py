"""Validates a seat's powers, timing and targets, using only information that the player has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from modbot.engine.commands import Order
from modbot.engine.events.private import RejectionReason
from modbot.engine.night.extra_abilities import add_gifted_abilities, normalize_pregame_text
from modbot.engine.night.team_orders import check_performer
from modbot.engine.selector_evaluation import SelectorEvaluator, is_barred
from modbot.engine.state import PendingOrder, RoleAssignment, Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules import picks
from modbot.rules.roles import NOW, USE, Ability, Item, TeamAbility
from modbot.rules.ruleset import MODKILL
from modbot.rules.traits import is_scheduled_night


@dataclass(slots=True)
class Power:
    """An ability available to a seat through its role, its team or an item."""

    verb: str
    ability: Ability
    item: str | None = None
    team: str | None = None
    team_usage: RoleAssignment | None = None  # the use counts that the team shares

    def get_usage(self, seat: Seat) -> RoleAssignment:
        return self.team_usage or seat.card

    @property
    def label(self) -> str:
        return self.ability.name if isinstance(self.ability, Item) else self.verb

    @property
    def key(self) -> str:
        return self.item or self.verb

    @property
    def syntax(self) -> str:
        ability = self.ability
        words = [USE, self.label] if self.item else [self.verb]
        words += ["ROLE"] * bool(ability.borrow) + ["NAME"] * (0 if ability.implied else ability.targets)
        return " ".join(words + ["TEXT"] * ability.message)


def list_powers(context: StepContext, seat: Seat) -> list[Power]:
    rules, team, role = context.rules, seat.card.team, context.get_role(seat)
    if not (role.abilities or rules.teams[team].abilities or seat.items or rules.picks or context.state.granted_traits):
        return []
    role_abilities = (
        add_gifted_abilities(context, seat, role.abilities) if context.state.granted_traits else role.abilities
    )
    role_powers = [Power(verb, ability) for verb, ability in role_abilities.items()]
    for verb, shared in () if role.isolated else rules.teams[team].abilities.items():
        if verb not in role_abilities and SelectorEvaluator(context, seat).is_match(shared.holders, seat, "any"):
            usage = (context.state.team_usage.get(team) or RoleAssignment("", team)) if rules.revision > 1 else None
            role_powers.append(Power(verb, shared, team=team, team_usage=usage))
    if rules.picks and context.state.number == 0 and (pick := picks.find_pick(rules, seat.card.role)):
        pick_team = team if picks.is_team_pick(rules, pick) else None
        role_powers += [Power(*entry, team=pick_team) for entry in picks.build_pregame_abilities(pick).items()]
    return role_powers + [Power(USE, context.rules.items[item], item) for item in dict.fromkeys(seat.items)]


def find_power(context: StepContext, seat: Seat, word: str, item: str | None) -> Power:
    powers = list_powers(context, seat)
    if word == USE or item:
        matching = [power for power in powers if power.item and power.item == item]
    else:
        matching = [power for power in powers if power.verb == word] or [
            power for power in powers if word in power.ability.aliases and not power.item
        ]
    if not matching:
        eligible = [power for power in powers if seat.alive == (power.ability.life == "alive")]
        usable = [power.syntax for power in eligible if count_uses_left(seat, power) != 0]
        if not (seat.alive or usable):
            raise CommandRejectedError("dead")
        raise CommandRejectedError("no_such_item" if word == USE or item else "no_such_ability", usable)
    return matching[0]


def get_action_round(context: StepContext, ability: Ability) -> int:
    """Return the night number, or the phase number for an instant ability, in which a new order would resolve."""
    state = context.state
    return state.number + (state.phase == "day" and ability.stage != NOW and context.rules.starts == "night")


def count_uses_left(seat: Seat, power: Power) -> int | None:
    uses = power.ability.uses
    return None if uses is None else max(0, uses - power.get_usage(seat).use_counts.get(power.key, 0))


def is_last_shot(context: StepContext, seat: Seat, ability: Ability) -> bool:
    """Return whether the game is waiting for the eliminated `seat` to use `ability`."""
    is_eligible = ability.life == "dead" and (ability.phase == "elimination" or ability.kills)
    return context.state.today.shooter == seat.id and is_eligible


def is_in_phase(context: StepContext, ability: Ability) -> bool:
    state = context.state
    if isinstance(ability, picks.PregameAbility):
        return state.is_pregame and not (ability.is_bid and state.draft_order)
    if state.is_pregame or (state.part == "twilight" and ability.stage == NOW):
        return False
    match ability.phase:
        case "any":
            return True
        case "elimination":
            return False  # `is_last_shot` decides when such an ability is usable
        case "trial":
            return state.today.trial is not None
        case "day":  # after an early hammer, day orders stay open during twilight
            return state.phase == "day" and (state.part != "twilight" or state.today.closed_early)
        case "night":
            return state.phase == "night" or (context.rules.night.orders_by_day and ability.stage != NOW)


def find_power_error(context: StepContext, seat: Seat, power: Power, *, queued: bool = False) -> RejectionReason | None:
    """Return why `power` cannot be ordered now or, if `queued`, cannot be resolved."""
    ability = power.ability
    if seat.alive != (ability.life == "alive") or MODKILL in seat.causes:
        return "only_when_dead" if seat.alive else "dead"
    if count_uses_left(seat, power) == 0:
        return "no_uses_left"
    if not (queued or is_in_phase(context, ability) or is_last_shot(context, seat, ability)):
        return "wrong_phase"
    number = get_action_round(context, ability)
    # An unlimited instant ability works once per phase, and a last shot cannot be repeated on that night.
    has_cooldown = ability.cooldown or (ability.stage == NOW and not ability.uses) or ability.life == "dead"
    last_round = power.get_usage(seat).last_night.get(power.key)
    if has_cooldown and last_round is not None and number - last_round <= ability.cooldown:
        return "cooling_down"
    is_scheduled = ability.nights == "every" or is_scheduled_night(ability.nights, number)
    return None if is_scheduled and max(number, 1) >= ability.from_night else "not_tonight"


def list_borrowable_abilities(context: StepContext, seat: Seat, power: Power) -> dict[str, Ability | None]:
    """Map each role that a borrowing `power` may name to the ability that it provides."""
    assert power.ability.borrow
    return {
        lender.card.role: next(
            (candidate for candidate in context.get_role(lender).abilities.values() if not candidate.borrow), None
        )
        for lender in SelectorEvaluator(context, seat).select_seats(power.ability.borrow)
    }


def get_effective_ability(context: StepContext, seat: Seat, power: Power, role: str | None) -> Ability:
    """Return the ability of `power`, or the one borrowed from `role` without its drawbacks."""
    if not power.ability.borrow:
        return power.ability
    borrowable = list_borrowable_abilities(context, seat, power)
    if role is None or not (borrowed := borrowable.get(role)):
        reason: RejectionReason = (
            "needs_role" if role is None else "nothing_to_borrow" if role in borrowable else "role_not_dead"
        )
        raise CommandRejectedError(
            reason, (context.rules.role(key).name for key, ability in borrowable.items() if ability)
        )
    effects = tuple(effect for effect in borrowed.do if not effect.drawback)
    return borrowed.model_copy(
        update={
            "do": effects,
            "reactions": tuple(candidate for candidate in borrowed.reactions if not candidate.drawback),
        }
    )


def find_target_error(
    evaluator: SelectorEvaluator, power: Power, ability: Ability, target: Seat
) -> RejectionReason | None:
    seat, usage = evaluator.owner, power.get_usage(evaluator.owner)
    if (
        target is seat
        and ability.on_self is not True
        and usage.use_counts.get(f"{power.key} self", 0) >= ability.on_self
    ):
        return "self_target"
    if not evaluator.has_life_state(target, ability.target.life or "alive"):
        return "living_target" if target.alive else "dead_target"
    is_excluded = ability.target.tests and not evaluator.is_match(
        ability.target, _hide_isolated_team(evaluator, target)
    )
    if is_excluded or MODKILL in target.causes:
        return "teammate" if target.alive and target.id in seat.known_roles else "bad_target"
    if ability.repeats == "never" and f"{power.key} on {target.id}" in usage.use_counts:
        return "same_target"
    if not ability.repeats and target.id in usage.last_targets.get(power.key, ()):
        return (
            "same_target" if usage.last_night[power.key] == get_action_round(evaluator.context, ability) - 1 else None
        )
    return None


def _hide_isolated_team(evaluator: SelectorEvaluator, target: Seat) -> Seat:
    """Return an isolated teammate as a member of the first team, so that a rejection cannot identify them."""
    context = evaluator.context
    if target is evaluator.owner or not context.get_role(target).isolated:
        return target
    return replace(target, card=replace(target.card, team=next(iter(context.rules.teams))))


def list_legal_targets(context: StepContext, seat: Seat, power: Power, ability: Ability) -> list[Seat]:
    evaluator = SelectorEvaluator(context, seat)
    return [target for target in context.state.seats if not find_target_error(evaluator, power, ability, target)]


def check_targets(context: StepContext, seat: Seat, power: Power, ability: Ability, targets: Sequence[int]) -> None:
    if len(targets) != ability.targets or len(set(targets)) < len(targets):
        raise CommandRejectedError("target_count", [power.syntax])
    for target in targets:
        if reason := find_target_error(SelectorEvaluator(context, seat), power, ability, context.state.seats[target]):
            raise CommandRejectedError(
                reason, (legal.name for legal in list_legal_targets(context, seat, power, ability))
            )


def check_order(context: StepContext, seat: Seat, command: Order) -> tuple[PendingOrder, Ability]:
    """Return `command` as it would be queued, and its ability. Raise CommandRejectedError if it is invalid now."""
    power = find_power(context, seat, command.verb.casefold(), command.item)
    if reason := find_power_error(context, seat, power):
        raise CommandRejectedError(reason, [power.ability.phase] * (reason == "wrong_phase"))
    ability = get_effective_ability(context, seat, power, command.role)
    targets = command.targets
    if ability.targets and not targets:
        legal = list_legal_targets(context, seat, power, ability)
        if not legal:
            raise CommandRejectedError("no_targets")
        if ability.implied and len(legal) == ability.targets:
            targets = tuple(target.id for target in legal)
    check_targets(context, seat, power, ability, targets)
    if ability.message and not command.text.strip():
        raise CommandRejectedError("needs_text", [power.syntax])
    role, text = command.role if power.ability.borrow else None, command.text if ability.message else ""
    if isinstance(ability, picks.PregameAbility):
        text = normalize_pregame_text(context, ability, text)
    performer = None if command.performer == seat.id and not power.team else command.performer
    order = PendingOrder(seat.id, power.verb, targets, power.item, role, text, power.team, performer=performer)
    check_performer(context, order)
    is_assigned = isinstance(ability, TeamAbility) and ability.assignable and not ability.performers
    return order.with_performer(performer if is_assigned and performer != seat.id else None), ability


def validate_order(context: StepContext, order: PendingOrder) -> tuple[Power, Ability]:
    """Return the power and ability of a queued `order`. Raise CommandRejectedError if it is no longer valid."""
    seat = context.state.seats[order.seat]
    power = find_power(context, seat, order.verb, order.item)
    if reason := find_power_error(context, seat, power, queued=True):
        raise CommandRejectedError(reason)
    if order.hold:
        return power, power.ability
    ability = get_effective_ability(context, seat, power, order.role)
    check_targets(context, seat, power, ability, order.targets)
    check_performer(context, order)
    return power, ability


def is_ready(context: StepContext, seat: Seat, power: Power) -> bool:
    """Return whether an order for `power` would be accepted now and could have an effect."""
    if find_power_error(context, seat, power) or is_barred(context, seat):
        return False
    ability = power.ability
    if ability.borrow:
        return any(list_borrowable_abilities(context, seat, power).values())
    evaluator = SelectorEvaluator(context, seat)
    return not ability.targets or any(
        not find_target_error(evaluator, power, ability, candidate) for candidate in context.state.seats
    )
