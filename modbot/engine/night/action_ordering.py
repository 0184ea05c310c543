"""Natural Action Resolution: actions with no unresolved dependency go first, and stage order breaks cycles.

Only blocks, stops and retargeting can alter whether another action succeeds or whom it targets, so only they are
sorted by dependency. All other actions resolve in stage order, which already satisfies their dependencies.
"""

from collections.abc import Callable, Sequence

from modbot.engine.night.context import GameAction, ResolutionContext
from modbot.rules import effects as e
from modbot.rules.traits import Immune, Untargetable


def is_interfering(effect: e.Effect) -> bool:
    if isinstance(effect, e.Grant):
        trait = effect.gives
        return isinstance(trait, Untargetable) or (isinstance(trait, Immune) and "block" in trait.against)
    return isinstance(effect, e.Block | e.Redirect | e.SwapTargets)


def find_next_batch(resolution: ResolutionContext, rank: Callable[[GameAction], int]) -> list[GameAction]:
    """Return the next interfering action or, from a dependency cycle, all that share the earliest stage."""
    interferers = [action for action in resolution.pending if any(map(is_interfering, action.effects))]
    if len(interferers) < 2:
        return interferers
    possible_targets = {action: _find_possible_targets(action, interferers) for action in interferers}
    dependencies = {
        action: {source for source in interferers if _can_alter(resolution, source, possible_targets[source], action)}
        for action in interferers
    }
    for intermediate in interferers:
        for sources in dependencies.values():
            if intermediate in sources:
                sources |= dependencies[intermediate]
    # An action is ready if it has no dependency outside its own cycle.
    ready = [action for action in interferers if all(action in dependencies[source] for source in dependencies[action])]
    first = min(ready, key=lambda action: (bool(dependencies[action]), rank(action)))
    return [
        action for action in ready if action is first or (action in dependencies[first] and rank(action) == rank(first))
    ]


def _find_possible_targets(action: GameAction, interferers: Sequence[GameAction]) -> set[int]:
    """Return the seats that `action` could target after the unresolved redirects and swaps."""
    seat_ids = {seat.id for seat in action.targets}
    retargeting_effects = [
        (interferer, effect) for interferer in interferers if interferer is not action for effect in interferer.effects
    ]
    for _ in interferers:
        for interferer, effect in retargeting_effects:
            target_ids = [seat.id for seat in interferer.targets]
            if isinstance(effect, e.SwapTargets) and seat_ids.intersection(target_ids):
                seat_ids.update(target_ids)
            elif isinstance(effect, e.Redirect) and action.actor.id in target_ids[:1]:
                seat_ids.update(target_ids[1:])
    return seat_ids


def _can_alter(
    resolution: ResolutionContext, source: GameAction, possible_targets: set[int], other: GameAction
) -> bool:
    if source is other or other.power is None or source.should_ignore(other):
        return False
    for effect in filter(is_interfering, source.effects):
        affected_ids = {seat.id for seat in resolution.create_evaluator(source).select_seats(effect.who)}
        if effect.who.is_ == "target":
            affected_ids |= possible_targets - {
                seat.id for seat in source.targets[1:] if isinstance(effect, e.Redirect)
            }
        affected_ids = {
            seat
            for seat in affected_ids
            if not resolution.is_untargetable(source, resolution.context.state.seats[seat])
        }
        if isinstance(effect, e.Block):
            is_altered = other.actor.id in affected_ids and resolution.can_block(source, other)
        elif isinstance(effect, e.Redirect):
            is_altered = other.actor.id in affected_ids and bool(other.targets)
        else:
            is_altered = any(target.id in affected_ids for target in other.targets)
        if is_altered:
            return True
    return False
