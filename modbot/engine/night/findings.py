"""Computes the result of a `learn` effect and addresses it to its recipients."""

from collections.abc import Iterable
from dataclasses import replace

from modbot.engine.events.audience import THREAD, to_seats
from modbot.engine.events.private import FindingReported
from modbot.engine.events.public import FindingRevealed
from modbot.engine.night.context import GameAction, ResolutionContext
from modbot.engine.selector_evaluation import iter_traits
from modbot.engine.state import Seat
from modbot.engine.views import Finding
from modbot.rules.effects import VISIT_FACTS, Learn
from modbot.rules.traits import AppearsAs

_PARITY_KEY = "parity result"  # key in RoleAssignment.use_counts: 1 if the previous target appeared hostile, else 0
_ACTION_KINDS = frozendict(
    kill="killing", protect="protective", learn="investigative", block="blocking", become="recruiting",
    redirect="manipulative", swap_targets="manipulative",
)  # fmt: skip


def report_finding(resolution: ResolutionContext, action: GameAction, effect: Learn, subject: Seat) -> None:
    context = resolution.context
    apparent_subject = _apply_disguise(resolution, subject) if effect.fooled else subject
    compute_values = _compute_visit_values if effect.what in VISIT_FACTS else _compute_identity_values
    values = compute_values(resolution, action, effect, apparent_subject)
    finding = Finding(effect.what, subject.name if effect.named else "", values, "", context.state.current_phase)
    if effect.what == "fact" and not values:
        finding = _draw_fact(resolution, subject)
        values = finding.values
    resolution.record_step(action, "learned", subject, ", ".join(values))
    if effect.public:
        resolution.public_events.append(
            FindingRevealed(THREAD, replace(finding, source=action.label if action.power else ""))
        )
        return
    for recipient in resolution.create_evaluator(action).select_seats(effect.to):
        is_requested = recipient is action.actor and action.power is not None
        resolution.private_events.append(
            FindingReported(to_seats(recipient.id), replace(finding, source=action.label) if is_requested else finding)
        )


def _draw_fact(resolution: ResolutionContext, seat: Seat) -> Finding:
    """Return the role, without its holder, of a random player whom `seat` does not know. Prefer a Town power role."""
    context = resolution.context
    others = [other for other in context.state.seats if other is not seat]
    is_informed = context.rules.teams[seat.card.team].informed
    context.create_random(f"fact for {seat.id}").shuffle(others)
    subject = min(
        others,
        key=lambda other: (
            is_informed and other.card.team == seat.card.team,
            context.get_role(other).vanilla,
            context.rules.teams[other.card.team].hostile,
        ),
    )
    return Finding("role", "", (_get_role_name(resolution, subject),), "", context.state.current_phase)


def _apply_disguise(resolution: ResolutionContext, seat: Seat) -> Seat:
    for disguise in iter_traits(resolution.context, seat, AppearsAs):
        role = disguise.role or seat.card.role
        return replace(
            seat, card=replace(seat.card, role=role, team=disguise.team or resolution.context.rules.role(role).team)
        )
    return seat


def _get_role_name(resolution: ResolutionContext, seat: Seat) -> str:
    role = resolution.context.rules.get_flipped_role(seat.card.role)
    return role.power_base or role.base or role.name


def _compute_identity_values(
    resolution: ResolutionContext, action: GameAction, effect: Learn, seat: Seat
) -> tuple[str, ...]:
    rules = resolution.context.rules
    if effect.what == "fact":
        return tuple(fact for phrase, fact in rules.facts.items() if rules.find_role(phrase) == seat.card.role)
    if effect.what == "parity":
        previous = action.actor.card.use_counts.get(_PARITY_KEY)
        current = action.actor.card.use_counts[_PARITY_KEY] = int(rules.teams[seat.card.team].hostile)
        return () if previous is None else (effect.answers[previous != current],)
    if effect.what == "role":
        return (_get_role_name(resolution, seat),)
    if effect.what == "team":
        return (resolution.context.rules.teams[seat.card.team].name,)
    if effect.what == "check":
        return (effect.answers[not resolution.create_evaluator(action).is_match(effect.test, seat, "any")],)
    return (seat.name,)


def _list_action_kinds(actions: Iterable[GameAction]) -> tuple[str, ...]:
    kinds: set[str] = set()
    for action in actions:
        # A `learn` whose result goes to another player, as a Friendly Neighbor's does, is not an investigation.
        names = [
            effect.effect for effect in action.effects if not (isinstance(effect, Learn) and effect.to.is_ != "self")
        ]
        default = "protective" if action.stage == "hide" else "miscellaneous"
        kinds |= {_ACTION_KINDS[name] for name in names if name in _ACTION_KINDS} or {default}
    return tuple(sorted(kinds))


def _compute_visit_values(
    resolution: ResolutionContext, action: GameAction, effect: Learn, seat: Seat
) -> tuple[str, ...]:
    """Return names deduplicated and sorted, so that the result reveals neither the actions nor their order."""
    observable_visits = [
        visit for visit in resolution.visits if visit is not action and not action.should_ignore(visit)
    ]
    if effect.what == "actions":
        return _list_action_kinds(visit for visit in observable_visits if visit.actor.id == seat.id)
    if effect.what == "actions_received":
        others = (visit for visit in observable_visits if visit.actor is not action.actor)
        return _list_action_kinds(visit for visit in others if any(target.id == seat.id for target in visit.targets))
    visited = {target.name for visit in observable_visits if visit.actor.id == seat.id for target in visit.targets}
    visitors = {
        visit.actor.id: visit.actor
        for visit in observable_visits
        if visit.actor is not action.actor and any(target.id == seat.id for target in visit.targets)
    }.values()
    if effect.what == "moved" or effect.what == "motion":
        return (effect.answers[not (visited or (effect.what == "motion" and visitors))],)
    if effect.what == "visits":
        return tuple(sorted(visited, key=str.casefold))
    names = [visitor.name if effect.what == "visitors" else _get_role_name(resolution, visitor) for visitor in visitors]
    return tuple(sorted(names, key=str.casefold))
