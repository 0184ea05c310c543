"""Evaluates selectors and active traits against the game state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from modbot.engine.state import Seat
from modbot.engine.step_context import StepContext
from modbot.rules.roles import Channel
from modbot.rules.selectors import Conditional, Life, Selector
from modbot.rules.traits import BaseTrait, FlagTrait, is_scheduled_night


@dataclass(slots=True)
class SelectorEvaluator:
    """Evaluates selectors with "self" bound to `owner`, "target" to `targets` and "other" to `other`."""

    context: StepContext
    owner: Seat
    targets: Sequence[Seat] = ()
    other: Seat | None = None
    all_targets: bool = False  # if true, "target" matches every seat in `targets`, not only the first

    def select_seats(self, selector: Selector) -> list[Seat]:
        seats = self.context.state.seats
        matches = [
            seat
            for seat in (self._get_anchor_seats(selector.is_) if selector.is_ else seats)
            if self.is_match(selector, seat)
        ]
        if selector.pick == "all" or not matches:
            return matches
        if selector.pick == "last_voter":
            voter_ids = [voter for voter in self.context.state.today.votes if voter != self.owner.id]
            return [seats[voter] for voter in voter_ids if seats[voter] in matches][-1:]
        if selector.pick == "left":
            others = [seat for seat in matches if seat is not self.owner]
            return sorted(others, key=lambda seat: (seat.id - self.owner.id) % len(seats))[:1]
        if (fixed := self.context.fixed_picks.get(self.owner.id)) is not None:
            return [seats[fixed]]
        return [self.context.create_random(f"pick by {self.owner.id}").choice(matches)]

    def has_match(self, selector: Selector) -> bool:
        return len(self.select_seats(selector)) >= selector.at_least

    def is_condition_met(self, rule: Conditional) -> bool:
        return (rule.if_ is None or self.has_match(rule.if_)) and not (rule.unless and self.has_match(rule.unless))

    def is_match(self, selector: Selector | None, seat: Seat, default_life: Life = "alive") -> bool:
        """Test `seat`. `default_life` applies if `selector` sets neither `life` nor `is`."""
        if selector is None:
            return False
        for key, value in selector.tests:  # a loop is twice as fast as all(), in the engine's most frequent call
            if not self._is_key_satisfied(key, value, seat):
                return False
        return self.has_life_state(seat, selector.life or ("any" if selector.is_ else default_life))

    def has_life_state(self, seat: Seat, life: Life) -> bool:
        if life == "standing":
            return (seat.alive and seat.id not in self.context.dying) or seat.id in self.context.reviving
        return life == "any" or seat.alive == (life == "alive")

    def _get_anchor_seats(self, anchor: str) -> Sequence[Seat]:
        if anchor == "self":
            return (self.owner,)
        if anchor == "other":
            return (self.other,) if self.other else ()
        if anchor == "second":
            return self.targets[1:2]
        return self.targets if self.all_targets else self.targets[:1]

    def _is_key_satisfied(self, key: str, value: Any, seat: Seat) -> bool:
        context, fact = self.context, value
        match key:
            case "is_":
                return any(seat is member for member in self._get_anchor_seats(value))
            case "not_":
                return not any(self.is_match(selector, seat, "any") for selector in value)
            case "any":
                return any(self.is_match(selector, seat, "any") for selector in value)
            case "team":
                fact = seat.card.team
            case "ally":
                team = seat.card.team
                fact = team == self.owner.card.team and (seat.id == self.owner.id or not context.rules.teams[team].solo)
            case "hostile":
                fact = context.rules.teams[seat.card.team].hostile
            case "card":
                fact = seat.card.role
            case "role":
                return value in (seat.card.role, seat.acting, *context.get_role(seat).parts)
            case "group":
                return value in context.get_role(seat).groups or bool(
                    seat.acting and value in context.rules.role(seat.acting).groups
                )
            case "vanilla":
                fact = context.get_role(seat).vanilla
            case "marked":
                return any(
                    (mark.name, mark.by, mark.on) == (value, self.owner.id, seat.id) for mark in context.state.marks
                )
            case "bears":
                return any((mark.name, mark.on) == (value, seat.id) for mark in context.state.marks)
            case "voted_for_self":
                vote = context.state.today.votes.get(seat.id)
                fact = vote is not None and vote.target == self.owner.id
            case "died_of":
                return value in seat.causes
            case "has_attacked":
                fact = seat.has_attacked
            case "can_kill":
                role = context.get_role(seat)
                shared = () if role.isolated else context.rules.teams[seat.card.team].abilities.values()
                fact = any(ability.kills and ability.life == "alive" for ability in (*role.abilities.values(), *shared))
            case "chats":
                rooms = [
                    room
                    for channel in context.rules.channels.values()
                    for room in list_memberships(context, seat, channel)
                ]
                life: Life = "standing" if context.rules.revision > 1 else "alive"
                partners = (member for room in rooms for member in room if member is not seat)
                return (
                    bool(rooms)
                    if value == "at_all"
                    else any(self.has_life_state(partner, life) for partner in partners)
                )
        return bool(fact == value)


def is_channel_in_phase(context: StepContext, channel: Channel, members: Sequence[Seat]) -> bool:
    """Return whether `channel` is open in this phase, by its schedule or through a living member who encrypts."""
    return channel.phase in ("any", context.state.phase) or (
        channel.phase == "night" and any(seat.alive and has_flag_trait(context, seat, "encrypts") for seat in members)
    )


def list_memberships(context: StepContext, seat: Seat, channel: Channel) -> list[list[Seat]]:
    """Return the members of each room of `channel` that contains `seat`. A linked room lists its source first."""
    evaluator, seats = SelectorEvaluator(context, seat), context.state.seats
    if channel.link is None:
        if not evaluator.is_match(channel.members, seat):
            return []
        members = evaluator.select_seats(channel.members)
        if channel.members.team:  # a team's channel excludes its isolated roles
            members = [member for member in members if not context.get_role(member).isolated]
        return [members] if any(member is seat for member in members) else []
    linked: dict[frozenset[int], list[int]] = {}
    for mark in context.state.marks:
        if mark.name == channel.link:
            linked_ids = {mark.by} if channel.shared else {mark.by, mark.on}
            linked.setdefault(frozenset(linked_ids), [mark.by]).append(mark.on)
    rooms = [
        [seats[member] for member in dict.fromkeys(room) if evaluator.is_match(channel.members, seats[member])]
        for room in linked.values()
    ]
    return [room for room in rooms if len(room) > 1 and any(member is seat for member in room)]


def iter_traits[TraitType: BaseTrait](context: StepContext, seat: Seat, kind: type[TraitType]) -> Iterator[TraitType]:
    """Yield the active traits of type `kind`: granted traits first, then the role's own."""
    state = context.state
    traits = context.get_role(seat).traits
    if state.granted_traits:
        granted = [grant.trait for grant in state.granted_traits if grant.on == seat.id]
        traits = (*granted, *(() if any(trait.trait == "disabled" for trait in granted) else traits))
    for trait in traits:
        if isinstance(trait, kind) and trait.phase in ("any", state.phase):
            is_scheduled = trait.nights == "every" or (
                (state.phase == "night" or trait.phase == "day") and is_scheduled_night(trait.nights, state.number)
            )
            if is_scheduled and SelectorEvaluator(context, seat).is_condition_met(trait):
                yield trait


def is_barred(context: StepContext, seat: Seat) -> bool:
    barred = context.rules.night.barred
    return (
        barred is not None
        and context.state.phase == "night"
        and SelectorEvaluator(context, seat).is_match(barred, seat)
    )


def has_flag_trait(context: StepContext, seat: Seat, name: str) -> bool:
    return any(flag.trait == name for flag in iter_traits(context, seat, FlagTrait))
