"""Applies each effect type to the game state."""

import re
from collections import Counter
from dataclasses import replace
from typing import assert_never

from modbot.engine.events.audience import THREAD, to_seats
from modbot.engine.events.private import ItemsStolen, ItemsTaken, PrivateNotice, WinLocked
from modbot.engine.events.public import PublicNotice
from modbot.engine.night.context import GameAction, Protection, ResolutionContext
from modbot.engine.night.findings import report_finding
from modbot.engine.night.killing import resolve_kill
from modbot.engine.selector_evaluation import iter_traits
from modbot.engine.state import AppliedMark, GrantedTrait, RoleAssignment, Seat
from modbot.engine.step_context import StepContext
from modbot.rules import effects as e
from modbot.rules.inheritance import find_inherited_role
from modbot.rules.ruleset import MODKILL
from modbot.rules.traits import HasAbility, Immune, Untargetable


def apply_effect(resolution: ResolutionContext, action: GameAction, effect: e.Effect) -> None:
    evaluator = resolution.create_evaluator(action)
    if evaluator.is_condition_met(effect):
        for seat in evaluator.select_seats(effect.who):
            _apply_to_seat(resolution, action, effect, seat)


def _apply_to_seat(resolution: ResolutionContext, action: GameAction, effect: e.Effect, seat: Seat) -> None:
    context, state, actor = resolution.context, resolution.context.state, action.actor
    match effect:
        case e.Kill():
            resolve_kill(resolution, action, effect, seat)
        case e.Protect():
            resolution.protections.append(Protection(action, effect, seat))
        case e.Block():
            if not any("block" in immunity.against for immunity in iter_traits(context, seat, Immune)):
                resolution.blocks.append((action, seat))
            else:
                resolution.record_step(action, "immune", seat, "block")
        case e.Redirect() | e.SwapTargets():
            _retarget_actions(resolution, action, effect, seat)
        case e.Learn():
            if effect.what in e.VISIT_FACTS:
                resolution.observations.append((action, effect, seat))
            else:
                report_finding(resolution, action, effect, seat)
        case e.Tell():
            text = _fill_placeholders(effect.text, action)
            if effect.public:
                resolution.public_events.append(PublicNotice(THREAD, text))
            else:
                resolution.private_events.append(PrivateNotice(to_seats(seat.id), text))
        case e.Grant():
            trait = effect.gives
            if action.ability and action.ability.personal and isinstance(trait, Immune | Untargetable):
                trait = trait.model_copy(update={"personal": True})
            state.granted_traits.append(GrantedTrait(trait, actor.id, seat.id, effect.until))
            if isinstance(trait, HasAbility):
                context.role_changes.setdefault(seat.id, "changed")
        case e.ApplyMark():
            if (mark := AppliedMark(effect.as_, actor.id, seat.id, effect.until)) not in state.marks:
                state.marks.append(mark)
        case e.Steal():
            _steal_items(resolution, actor, seat)
        case e.PassItem():
            if action.power and action.power.item in actor.items:
                actor.items.remove(action.power.item)
                seat.items.append(action.power.item)
                context.inventory_changes |= {actor.id, seat.id}
        case e.Revive():
            if not seat.alive and MODKILL not in seat.causes:
                context.reviving.add(seat.id)
                resolution.record_step(action, "revived", seat)
            elif context.dying.pop(seat.id, None):
                resolution.record_step(action, "revived", seat)
        case e.Become():
            _change_role(resolution, action, effect, seat)
        case e.SwapRoles():
            actor.card, seat.card = seat.card, actor.card
            context.role_changes |= {actor.id: "changed", seat.id: "changed"}
        case e.Win():
            if not seat.won:
                seat.won = True
                resolution.record_step(action, "won", seat)
                resolution.private_events.append(WinLocked(to_seats(seat.id)))
        case e.Exhaust():
            if action.power:
                actor.card.use_counts[action.power.key] = action.power.ability.uses or 0
        case e.EndDay():
            resolution.ends_day = True
        case _:
            assert_never(effect)


def _change_role(resolution: ResolutionContext, action: GameAction, effect: e.Become, seat: Seat) -> None:
    """Without `effect.role`, copy the role of the triggering seat, of the actor or, for the actor, of the target."""
    context, rules = resolution.context, resolution.context.rules
    source = action.other or (action.targets[0] if seat is action.actor and action.targets else action.actor)
    key = effect.role or source.card.role
    previous, reaction, combined_key = seat.card, action.reaction, None
    if reaction and rules.revision > 1 and seat is action.actor and effect.keeps_team and not effect.role:
        combined_key = find_inherited_role(rules, previous.role, key, reaction)
    key = combined_key or key
    role = rules.role(key)
    if role.team != seat.card.team:
        max_size = rules.teams[role.team].max_size
        if effect.keeps_team:
            key = rules.find_role(f"{rules.teams[seat.card.team].name} {role.base or role.name}")
        elif max_size and sum(other.card.team == role.team for other in context.state.seats) >= max_size:
            resolution.record_step(action, "fizzled", seat)
            return
    give_role(context, seat, key)
    resolution.record_step(action, "became", seat, context.get_role(seat).name)
    if not (reaction and reaction.on == "start"):
        resolution.trigger_reactions("start", seat)
    if combined_key:  # the retained roles keep their use counts, and do not repeat their start reactions
        seat.card = replace(previous, role=combined_key)
        start_reactions = [
            old_reaction for old_reaction in rules.role(previous.role).reactions if old_reaction.on == "start"
        ]
        resolution.pending = [
            queued for queued in resolution.pending if not (queued.actor is seat and queued.reaction in start_reactions)
        ]


def give_role(context: StepContext, seat: Seat, role: str) -> None:
    seat.card = RoleAssignment(role, context.rules.role(role).team)
    seat.findings = [finding for finding in seat.findings if finding.what != "name"]  # the old role's target
    context.role_changes[seat.id] = "changed"


def _fill_placeholders(text: str, action: GameAction) -> str:
    values = {"self": action.actor.name, "target": ", ".join(seat.name for seat in action.targets)}
    return re.sub(r"\{(self|target|message)\}", lambda placeholder: values.get(placeholder[1], action.text), text)


def _retarget_actions(
    resolution: ResolutionContext, action: GameAction, effect: e.Redirect | e.SwapTargets, first: Seat
) -> None:
    if len(action.targets) < 2:
        return
    second = action.targets[1]
    for other in resolution.pending:
        if other.power is None or action.should_ignore(other) or not other.targets:
            continue
        if isinstance(effect, e.Redirect):
            new_targets = [second, *other.targets[1:]] if other.actor is first else other.targets
        else:
            new_targets = [second if seat is first else first if seat is second else seat for seat in other.targets]
        if any(new is not old for new, old in zip(new_targets, other.targets, strict=True)):
            other.targets = new_targets
            resolution.record_step(other, "redirected", detail=action.actor.name)


def _steal_items(resolution: ResolutionContext, thief: Seat, victim: Seat) -> None:
    exempt_items = resolution.stolen_items.get(victim.id, Counter())
    stolen_items, victim.items = list((Counter(victim.items) - exempt_items).elements()), list(exempt_items.elements())
    thief.items += stolen_items
    resolution.stolen_items.setdefault(thief.id, Counter()).update(stolen_items)
    names = tuple(sorted(resolution.context.rules.items[item].name for item in stolen_items))
    resolution.private_events.append(ItemsTaken(to_seats(thief.id), victim.name, names))
    if stolen_items:
        resolution.private_events.append(ItemsStolen(to_seats(victim.id), names))
        resolution.context.inventory_changes |= {thief.id, victim.id}
    for other in resolution.pending:
        other.is_item_lost |= other.actor is victim and bool(other.power and other.power.item)
