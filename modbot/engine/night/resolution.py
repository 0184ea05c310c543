"""Runs a resolution's actions in order, then commits its deaths and revivals."""

from collections.abc import Iterable

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import FindingReported, LifeChanged, NoResult, Recharged, WinLocked
from modbot.engine.night.action_ordering import find_next_batch
from modbot.engine.night.context import GameAction, ResolutionContext
from modbot.engine.night.effects import apply_effect
from modbot.engine.night.findings import report_finding
from modbot.engine.night.powers import get_action_round
from modbot.engine.role_views import add_true_power, build_item_views
from modbot.engine.rooms import list_rooms
from modbot.engine.selector_evaluation import has_flag_trait
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import StepContext
from modbot.engine.view_builders import build_ability_views, notify_seat_changes
from modbot.engine.views import Death, StepOutcome
from modbot.rules.effects import NIGHT_KILL, Block, Learn, PassItem
from modbot.rules.roles import TeamAbility
from modbot.rules.ruleset import BY_HOST, LYNCH, MODKILL


def run_actions(resolution: ResolutionContext) -> None:
    """Within a stage, actions run in seat order and reactions in trigger order, never in submission order."""
    night = resolution.context.rules.night
    ranks = {stage: rank for rank, stage in enumerate(night.stages)}

    def rank(action: GameAction) -> int:
        return ranks.get(action.stage, -1)

    while resolution.pending:
        batch = [min(resolution.pending, key=rank)]
        if night.resolution == "natural" and rank(batch[0]) > 0:  # the first stage has no dependencies
            batch = find_next_batch(resolution, rank) or batch
        resolution.pending = [action for action in resolution.pending if action not in batch]
        if len(batch) > 1:
            _apply_cycle_blocks(resolution, batch)
        for action in [action for action in batch if _attempt_action(resolution, action)]:
            for effect in action.effects:
                apply_effect(resolution, action, effect)
        for action in batch:
            if isinstance(action.ability, TeamAbility) and action.ability.names_survivor and not action.was_lethal:
                resolution.survivors += action.targets
    for observation in resolution.observations:
        report_finding(resolution, *observation)
    resolution.observations.clear()


def _apply_cycle_blocks(resolution: ResolutionContext, cycle: Iterable[GameAction]) -> None:
    """Roleblockers of one stage in a dependency cycle are all blocked, including their other actions."""
    if resolution.context.rules.night.mutual_blocks == "fail":
        for action in cycle:
            action.effects = [effect for effect in action.effects if not isinstance(effect, Block)]
        return
    for action in [
        action for action in cycle if not (resolution.is_blocked(action) or _find_failure(resolution, action))
    ]:
        for effect in action.effects:
            if isinstance(effect, Block):
                apply_effect(resolution, action, effect)


def _attempt_action(resolution: ResolutionContext, action: GameAction) -> bool:
    context, ability = resolution.context, action.ability
    if ability is None:
        return action.reaction is None or resolution.create_evaluator(action).is_condition_met(action.reaction)
    if action.is_item_lost:
        resolution.record_step(action, "item_gone")
        return False
    if isinstance(ability, TeamAbility):
        for performer in (
            seat
            for selector in ability.performers
            for seat in resolution.create_evaluator(action).select_seats(selector)
        ):
            action.actor = performer
            if not resolution.is_blocked(action):
                break
    blocked = resolution.is_blocked(action)
    is_postponed = blocked and _postpone_action(resolution, action)
    if not action.is_delayed and (is_postponed or not (blocked and context.rules.night.refund_blocked)):
        _consume_use(context, action)
    action.actor.has_attacked |= (action.is_kill or ability.kills) and not blocked
    if not blocked and not resolution.has_kill_flag(action, "unseen"):
        resolution.visits.append(action)
    if not blocked and action.is_team_action and action.is_kill:
        resolution.team_kills.append(action)
    failure: StepOutcome | None = "blocked" if blocked else _find_failure(resolution, action)
    resolution.record_step(action, failure or "acted")
    if failure:
        effects = (*action.effects, *(effect for part in ability.reactions if part.on == "acted" for effect in part.do))
        if any(isinstance(effect, Learn) and effect.to.is_ == "self" and not effect.public for effect in effects):
            resolution.private_events.append(NoResult(to_seats(action.actor.id), action.label))
        return False
    if ability.reactions:
        resolution.successful_actions.append(action)
    resolution.trigger_reactions("acted", by=action)
    for target in action.targets:
        resolution.trigger_reactions("targeted", target, by=action)
    return True


def _postpone_action(resolution: ResolutionContext, action: GameAction) -> bool:
    """If every block on `action` only delays it, queue it for the next night and return True."""
    blockers = [by for by, seat in resolution.blocks if seat is action.actor and resolution.can_block(by, action)]
    delays = [effect.delays for blocker in blockers for effect in blocker.effects if isinstance(effect, Block)]
    if not (action.power and delays and all(delays)):
        return False
    targets = tuple(target.id for target in action.targets)
    order = PendingOrder(action.actor.id, action.power.verb, targets, text=action.text)
    resolution.context.state.delayed_orders.append(order)
    return True


def _find_failure(resolution: ResolutionContext, action: GameAction) -> StepOutcome | None:
    ability = action.ability
    if ability is None:
        return None
    requires_survival = not resolution.context.rules.night.killed_still_act or (
        isinstance(ability, TeamAbility) and ability.needs_survival
    )
    if requires_survival and action.actor.id in resolution.context.dying:
        return "actor_killed"
    if any(resolution.is_untargetable(action, target) for target in action.targets):
        return "untargetable"
    if not action.is_team_action and has_flag_trait(resolution.context, action.actor, "disabled"):
        return "fizzled"
    return None if all(map(resolution.create_evaluator(action).has_match, ability.works_if)) else "fizzled"


def _consume_use(context: StepContext, action: GameAction) -> None:
    power, actor = action.power, action.actor
    assert power
    usage = actor.card
    if power.team and power.team_usage:
        usage = context.state.team_usage.setdefault(power.team, power.team_usage)
    if power.item in actor.items and not any(isinstance(effect, PassItem) for effect in action.effects):
        actor.items.remove(power.item)
        context.inventory_changes.add(actor.id)
    target_keys = [
        f"{power.key} on {target}" for target in action.original_target_ids if power.ability.repeats == "never"
    ]
    for key in [power.key, *[f"{power.key} self"] * (actor.id in action.original_target_ids), *target_keys]:
        usage.use_counts[key] = usage.use_counts.get(key, 0) + 1
    usage.last_night[power.key] = get_action_round(context, power.ability)
    usage.last_targets[power.key] = action.original_target_ids


def resolve_actions(resolution: ResolutionContext, *, dawn: bool = False) -> tuple[tuple[Death, ...], list[Seat]]:
    """Run the actions and commit their results. Return the deaths and the revived players, in seat order."""
    context, state = resolution.context, resolution.context.state
    deaths: dict[int, Death] = {}
    revived: list[Seat] = []
    run_actions(resolution)
    while context.dying or context.reviving or dawn:
        if not (context.dying or context.reviving):
            dawn = False
            resolution.trigger_reactions("dawn")
        dying, reviving, context.dying, context.reviving = context.dying, context.reviving, {}, set()
        for seat in state.seats:
            if seat.id in dying:
                seat.alive, seat.died, seat.causes = False, state.current_phase, dying[seat.id]
                deaths[seat.id] = _build_death_view(context, seat)
            elif seat.id in reviving:
                _revive_seat(resolution, seat)
                revived.append(seat)
        for seat_id in sorted(dying):
            resolution.trigger_reactions("died", state.seats[seat_id], causes=dying[seat_id])
        run_actions(resolution)
    resolution.killed_or_revived = [*(state.seats[seat_id] for seat_id in deaths), *revived]
    return tuple(deaths[seat_id] for seat_id in sorted(deaths)), revived


def _build_death_view(context: StepContext, seat: Seat) -> Death:
    rules, reveal = context.rules, context.rules.reveal
    # The cause is always public for a lynch, a modkill or a host's kill.
    causes = tuple(sorted(cause for cause in seat.causes if reveal.cause or cause in (LYNCH, MODKILL, BY_HOST)))
    # The wording of the default cause is false of a death by day.
    worded_causes = [cause for cause in causes if cause != NIGHT_KILL or not (seat.died and seat.died.name == "day")]
    cause_phrases = tuple(rules.causes[cause] for cause in worded_causes if cause in rules.causes)
    role = rules.get_flipped_role(seat.card.role)
    if has_flag_trait(context, seat, "concealed"):
        return Death(seat.name, causes=causes, how=cause_phrases, concealed=True)
    death = Death(
        name=seat.name,
        role=seat.flip or ((role.name if reveal.team else role.base or role.name) if reveal.role else ""),
        team=rules.teams[seat.card.team].name if reveal.team else "",
        items=tuple(item.name for item in build_item_views(rules, seat.items)) if reveal.items else None,
        causes=causes,
        how=cause_phrases,
        will=seat.will if reveal.will and not seat.will_withheld else "",
    )
    return add_true_power(rules, role, death)


def _revive_seat(resolution: ResolutionContext, seat: Seat) -> None:
    seat.alive, seat.died, seat.causes = True, None, []
    for verb, ability in resolution.context.get_role(seat).abilities.items():
        if ability.recharges and seat.card.use_counts.pop(verb, 0):
            resolution.private_events.append(Recharged(to_seats(seat.id), verb))


def emit_private_events(resolution: ResolutionContext) -> None:
    """Emit the private events. They follow the public post, so that no player learns of a death early."""
    context = resolution.context
    for seat in resolution.killed_or_revived:
        views = tuple(room.view for room in list_rooms(context, seat))
        context.emit_events(LifeChanged(to_seats(seat.id), seat.alive, views, build_ability_views(context, seat)))
    # Sort by content, because resolution order would reveal seat and stage information.
    for event in sorted(resolution.private_events, key=lambda event: (event.to.seats, repr(event))):
        recipient = context.state.seats[event.to.seats[0]]
        if recipient.alive or context.rules.night.results_to_the_dead or isinstance(event, WinLocked):
            context.emit_events(event)
            if isinstance(event, FindingReported):
                recipient.findings.append(event.finding)
    notify_seat_changes(context)
