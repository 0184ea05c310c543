"""Resolves a kill against its target's defenses: immunity, then protection, then a bodyguard."""

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import PrivateNotice
from modbot.engine.night.context import GameAction, Protection, ResolutionContext
from modbot.engine.selector_evaluation import has_flag_trait, iter_traits
from modbot.engine.state import DelayedKill, Seat
from modbot.engine.step_context import StepContext
from modbot.rules.effects import Kill
from modbot.rules.roles import TeamAbility
from modbot.rules.ruleset import LYNCH
from modbot.rules.traits import Immune

LYNCH_IMMUNITY_USE_KEY = "lynch immunity used"
IMMUNITY_USE_KEY = "immunity used"  # key in RoleAssignment.use_counts


def resolve_kill(resolution: ResolutionContext, action: GameAction, kill: Kill, target: Seat) -> None:
    if not target.alive:
        return
    if not kill.pierce:
        is_unstoppable = resolution.is_unstoppable(action)
        if action.is_team_action and not is_unstoppable and _is_stopped_by_rival(resolution, action, target):
            resolution.record_step(action, "fizzled", target)
            return
        if _is_immune(resolution, action, kill, target):
            return
        if not is_unstoppable and (protection := _find_protection(resolution, action, kill, target)):
            _apply_protection(resolution, action, kill, protection)
            return
    if kill.delayed and not (action.is_delayed and action.power is None):
        resolution.context.state.delayed_kills.append(DelayedKill(action.actor.id, target.id, action.label, kill.cause))
        return
    action.was_lethal = True
    resolution.record_step(action, "killed", target, kill.cause)
    mark_dying(resolution, target, kill.cause, action.actor)


def _is_stopped_by_rival(resolution: ResolutionContext, action: GameAction, target: Seat) -> bool:
    """Apply `night.crosskills` and `night.shared_target` to the team kill `action`."""
    rules, team = resolution.context.rules, action.actor.card.team
    if not rules.night.crosskills and target.card.team != team and rules.teams[target.card.team].hostile:
        return True
    unresolved = (other for other in resolution.pending if other.is_team_action and not resolution.is_blocked(other))
    return rules.night.shared_target == "survives" and any(
        other.is_kill and other.actor.card.team != team and other.targets[0] is target
        for other in (*resolution.team_kills, *unresolved)
    )


def _is_cause_covered(kill: Kill, causes: tuple[str, ...]) -> bool:
    """An empty `causes` covers every kill except a delayed one."""
    return kill.cause in causes if causes else not kill.delayed


def consume_lynch_immunity(context: StepContext, seat: Seat) -> bool:
    """Return whether `seat` is immune to elimination, and consume one use of a limited immunity."""
    use_count = seat.card.use_counts.get(LYNCH_IMMUNITY_USE_KEY, 0)
    for immunity in iter_traits(context, seat, Immune):
        if LYNCH in immunity.against and not (immunity.uses and use_count >= immunity.uses):
            seat.card.use_counts[LYNCH_IMMUNITY_USE_KEY] = use_count + bool(immunity.uses)
            return True
    return False


def mark_dying(resolution: ResolutionContext, seat: Seat, cause: str, attacker: Seat | None = None) -> None:
    causes = resolution.context.dying.setdefault(seat.id, [])
    first = not causes
    if cause not in causes:
        causes.append(cause)
    if first:
        resolution.trigger_reactions("dying", seat, causes=causes, attacker=attacker)


def _is_immune(resolution: ResolutionContext, action: GameAction, kill: Kill, target: Seat) -> bool:
    use_count = target.card.use_counts.get(IMMUNITY_USE_KEY, 0)
    for immunity in iter_traits(resolution.context, target, Immune):
        if not _is_cause_covered(kill, immunity.against) or (immunity.uses and use_count >= immunity.uses):
            continue
        if (immunity.personal and action.is_team_action) or (
            resolution.is_unstoppable(action) and not immunity.absolute
        ):
            continue
        if immunity.uses:
            target.card.use_counts[IMMUNITY_USE_KEY] = use_count + 1
        if immunity.notice:
            shared = action.ability if isinstance(action.ability, TeamAbility) else None
            side = resolution.create_evaluator(action).select_seats(shared.holders) if shared else [action.actor]
            text = immunity.notice.replace("{target}", target.name)
            resolution.private_events += [PrivateNotice(to_seats(seat.id), text) for seat in side]
        resolution.record_step(action, "immune", target, kill.cause)
        return True
    return False


def _find_protection(resolution: ResolutionContext, action: GameAction, kill: Kill, target: Seat) -> Protection | None:
    if not resolution.protections or has_flag_trait(resolution.context, target, "unprotectable"):
        return None
    usable = [
        protection
        for protection in resolution.protections
        if protection.target is target
        and _is_cause_covered(kill, protection.effect.against)
        and (protection.effect.hits is None or protection.hit_count < protection.effect.hits)
        and (
            protection.effect.by is None
            or resolution.create_evaluator(protection.action).is_match(protection.effect.by, action.actor)
        )
        and not (protection.effect.unless_killed and protection.action.actor.id in resolution.context.dying)
        and not protection.action.should_ignore(action)
    ]
    return min(usable, key=lambda protection: protection.effect.instead, default=None)


def _apply_protection(resolution: ResolutionContext, action: GameAction, kill: Kill, protection: Protection) -> None:
    protector = protection.action.actor
    protection.hit_count += 1
    resolution.record_step(
        action, "guarded" if protection.effect.instead else "protected", protection.target, protector.name
    )
    if protection.target.id in resolution.context.dying:  # already dying, so no protector dies or is credited
        return
    if protection.effect.instead and protector.alive:
        mark_dying(resolution, protector, protection.effect.cause or kill.cause, action.actor)
    resolution.trigger_reactions("saved", protection.target, by=protection.action, attacker=action.actor)
