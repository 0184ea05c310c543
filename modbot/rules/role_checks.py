"""Finds roles that cannot work as written, such as a Loyal Commuter, or a Cop in a nightless game."""

from collections.abc import Iterator

from modbot.rules import effects as e
from modbot.rules.roles import NOW, Ability, Role
from modbot.rules.ruleset import Ruleset
from modbot.rules.traits import KILL_FLAGS, Immune, Untargetable


def find_role_defects(rules: Ruleset, role: Role) -> Iterator[str]:
    """Yield the reason for each part of `role` that can never have an effect under `rules`."""
    team = rules.teams[role.team]
    shared = [] if role.isolated else list(team.abilities.values())
    granted = [
        effect.gives
        for granting_ability in role.abilities.values()
        for effect in granting_ability.do
        if isinstance(effect, e.Grant) and effect.who.is_ == "self"
    ]
    if KILL_FLAGS & {trait.trait for trait in (*role.traits, *granted)} and not any(
        ability.kills for ability in (*role.abilities.values(), *shared)
    ):
        yield "its power applies to its own kills, and neither it nor its team has a kill"
    for verb, ability in role.abilities.items():
        for defect in find_ability_defects(rules, ability, is_solo=team.solo):
            yield f'"{verb}" {defect}'
    if not rules.night.length and any(reaction.on in ("night", "dawn") for reaction in role.reactions):
        yield "it acts at night, and this game has no nights"


def find_ability_defects(rules: Ruleset, ability: Ability, *, is_solo: bool = False) -> Iterator[str]:
    target_tests = [dict(selector.tests) for selector in ability.works_if if selector.is_ == "target"]
    if not ability.targets and (
        target_tests
        or ability.repeats is not True
        or any(reaction.if_ and reaction.if_.is_ == "target" for reaction in ability.reactions)
        or any(effect.who.is_ == "target" for effect in ability.do)
    ):
        yield "has no target, and its modifier depends on one"
    for key in ("ally", "vanilla"):
        if {tests.get(key) for tests in target_tests} >= {True, False}:
            yield "has two modifiers that exclude each other, so it always fails"
    if is_solo and any(tests.get("ally") for tests in target_tests):
        yield "works only on a teammate, and this role has none"
    if ability.personal and not any(map(_can_affect_team_action, _list_effects(ability))):
        yield "never stops, moves or sees a team's action, so Personal changes nothing"
    if ability.compulsory and ability.stage == NOW:
        yield "takes effect at once, so it has no deadline at which it could be compulsory"
    if ability.phase == "day" and ability.stage == NOW and any(map(_needs_night, ability.do)):
        yield "affects or observes night actions, so it cannot be used by day"
    if ability.phase == "night" and ability.life == "alive" and not rules.night.length:
        yield "is a night action, and this game has no nights"


def _list_effects(ability: Ability) -> list[e.Effect]:
    return [*ability.do, *(effect for reaction in ability.reactions for effect in reaction.do)]


def _needs_night(effect: e.Effect) -> bool:
    return (
        isinstance(effect, e.Protect | e.Block | e.Redirect | e.SwapTargets)
        or (isinstance(effect, e.Learn) and effect.what in e.VISIT_FACTS)
        or (isinstance(effect, e.Kill) and effect.delayed)
    )


def _can_affect_team_action(effect: e.Effect) -> bool:
    return _needs_night(effect) or (isinstance(effect, e.Grant) and isinstance(effect.gives, Immune | Untargetable))
