"""The mutable context of one resolution: a night, or one instant action with its reactions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from modbot.engine.events.audience import Event
from modbot.engine.night.powers import Power
from modbot.engine.selector_evaluation import SelectorEvaluator, has_flag_trait, is_barred, iter_traits
from modbot.engine.state import Seat
from modbot.engine.step_context import StepContext
from modbot.engine.views import StepOutcome, TraceStep
from modbot.rules.effects import Effect, Kill, Learn, Protect
from modbot.rules.roles import DUSK, Ability, Reaction, Trigger
from modbot.rules.ruleset import MODKILL
from modbot.rules.traits import Untargetable, is_scheduled_night

MAX_REACTIONS = 5000  # bounds custom reactions that trigger each other indefinitely


@dataclass(slots=True, eq=False)
class GameAction:
    """An ordered ability, or a reaction if `power` is None. A reaction cannot be blocked or observed."""

    actor: Seat
    label: str
    stage: str
    effects: Sequence[Effect]
    targets: list[Seat]
    power: Power | None = None
    ability: Ability | None = None
    text: str = ""
    original_target_ids: tuple[int, ...] = ()  # the targets as ordered, before redirection
    other: Seat | None = None
    reaction: Reaction | None = None  # its conditions are evaluated at its stage, after earlier stages resolve
    is_item_lost: bool = False
    is_delayed: bool = False  # carried over from the previous night, when its use was consumed
    was_lethal: bool = False  # one of its kills was lethal to its target

    @property
    def is_team_action(self) -> bool:
        return bool(self.power and self.power.team)

    @property
    def is_kill(self) -> bool:
        return any(isinstance(effect, Kill) and effect.who.is_ == "target" for effect in self.effects)

    def should_ignore(self, other: GameAction) -> bool:
        return bool(self.ability and self.ability.personal and other.is_team_action)


@dataclass(slots=True)
class Protection:
    action: GameAction
    effect: Protect
    target: Seat
    hit_count: int = 0


@dataclass(slots=True)
class ResolutionContext:
    context: StepContext
    pending: list[GameAction] = field(default_factory=list)
    successful_actions: list[GameAction] = field(
        default_factory=list
    )  # successful actions, whose ability reactions are now active
    visits: list[GameAction] = field(default_factory=list)  # the unblocked actions that can be observed
    team_kills: list[GameAction] = field(default_factory=list)  # the unblocked team kills, including unobservable ones
    blocks: list[tuple[GameAction, Seat]] = field(default_factory=list)
    protections: list[Protection] = field(default_factory=list)
    # `learn` effects, evaluated after all others.
    observations: list[tuple[GameAction, Learn, Seat]] = field(default_factory=list)
    stolen_items: dict[int, Counter[str]] = field(default_factory=dict)  # keyed by thief; exempt from further theft
    survivors: list[Seat] = field(default_factory=list)
    public_events: list[Event] = field(default_factory=list)
    private_events: list[Event] = field(default_factory=list)
    trace: list[TraceStep] = field(default_factory=list)
    killed_or_revived: list[Seat] = field(default_factory=list)  # each seat gets a `LifeChanged` event
    ends_day: bool = False
    reaction_count: int = 0

    def create_evaluator(self, action: GameAction) -> SelectorEvaluator:
        all_targets = bool(action.reaction.target) if action.reaction else len(action.targets) > 2
        return SelectorEvaluator(self.context, action.actor, action.targets, action.other, all_targets)

    def record_step(
        self, action: GameAction, outcome: StepOutcome, target: Seat | None = None, detail: str = ""
    ) -> None:
        names = tuple(seat.name for seat in ([target] if target else action.targets))
        self.trace.append(TraceStep(action.stage, action.actor.name, action.label, names, outcome, detail))

    def is_unstoppable(self, action: GameAction) -> bool:
        return self.has_kill_flag(action, "unstoppable")

    def has_kill_flag(self, action: GameAction, flag: str) -> bool:
        """Return whether the actor's `flag` applies to `action`. In revision 1 it applies to team actions only."""
        is_own_kill = bool(action.ability and action.ability.kills)
        is_applicable = is_own_kill if self.context.rules.revision > 1 else action.is_team_action
        return is_applicable and has_flag_trait(self.context, action.actor, flag)

    def can_block(self, blocker: GameAction, action: GameAction) -> bool:
        if action.ability is None or action.ability.unblockable:
            return False
        return not (blocker.should_ignore(action) or self.is_unstoppable(action))

    def is_blocked(self, action: GameAction) -> bool:
        if action.ability and action.stage != DUSK and is_barred(self.context, action.actor):  # dusk is simultaneous
            return True
        return any(seat is action.actor and self.can_block(blocker, action) for blocker, seat in self.blocks)

    def is_untargetable(self, action: GameAction, target: Seat) -> bool:
        return target is not action.actor and any(
            (trait.absolute or not self.is_unstoppable(action))
            and not ((trait.but_kills and action.is_kill) or (trait.personal and action.is_team_action))
            and SelectorEvaluator(self.context, target).is_match(trait.by, action.actor, "any")
            for trait in iter_traits(self.context, target, Untargetable)
        )

    def trigger_reactions(
        self,
        trigger: Trigger,
        subject: Seat | None = None,
        *,
        by: GameAction | None = None,
        causes: Sequence[str] = (),
        attacker: Seat | None = None,
    ) -> None:
        """Queue the reactions to the trigger `trigger`. `subject` is the affected seat, or None for a phase trigger."""
        owners: list[tuple[Seat, Sequence[Reaction], GameAction | None]] = [
            (seat, role_reactions, None)
            for seat in self.context.state.seats
            if (role_reactions := self.context.get_role(seat).reactions)
        ]
        owners += [
            (action.actor, action.ability.reactions, action) for action in self.successful_actions if action.ability
        ]
        for owner, reactions, source in owners:
            for reaction in reactions:
                if (
                    reaction.on != trigger
                    or MODKILL in owner.causes
                    or (reaction.cause and reaction.cause not in causes)
                ):
                    continue
                if not is_scheduled_night(reaction.nights, self.context.state.number):
                    continue
                if has_flag_trait(self.context, owner, "disabled"):
                    continue
                if reaction.verb and not (by and by.power and by.power.verb == reaction.verb):
                    continue
                other = by.actor if by and trigger == "targeted" else subject
                evaluator = SelectorEvaluator(self.context, owner, source.targets if source else (), other)
                if trigger in ("acted", "saved"):
                    is_triggered = by is not None and (by is source if source else by.actor is owner)
                else:
                    is_triggered = subject is None or evaluator.is_match(reaction.whose, subject, "any")
                is_eligible = (trigger == "died" and owner is subject) or evaluator.has_life_state(owner, reaction.life)
                if is_triggered and is_eligible and reaction.phase in ("any", self.context.state.phase):
                    label = source.label if source else self.context.get_role(owner).name
                    names_attacker = self.context.rules.revision > 1 and (
                        trigger == "saved" or (trigger == "dying" and owner is subject)
                    )
                    self._queue_reaction(reaction, evaluator, label, attacker if names_attacker else other)

    def _queue_reaction(self, reaction: Reaction, evaluator: SelectorEvaluator, label: str, other: Seat | None) -> None:
        """The default target is the seat that triggered `reaction`. `other` may differ from it: the attacker."""
        self.reaction_count += 1
        default_targets = [*evaluator.targets] or [evaluator.other or evaluator.owner]
        evaluator.other = other
        targets = evaluator.select_seats(reaction.target) if reaction.target else default_targets
        if targets and self.reaction_count <= MAX_REACTIONS:
            action = GameAction(
                evaluator.owner, label, reaction.stage, reaction.do, targets, other=evaluator.other, reaction=reaction
            )
            self.pending.append(action)
