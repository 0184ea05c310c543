"""Builds one role from the roles and modifiers of a role phrase."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from modbot.datafiles import validate_model
from modbot.errors import ModbotError
from modbot.rules.modifiers import ModifierUse, apply_modifier, build_activation
from modbot.rules.roles import Ability, Reaction, Role, Team
from modbot.rules.settings import DEFAULT_STAGES
from modbot.rules.themes import format_role_name

type RoleComponent = tuple[Role, Sequence[ModifierUse]]  # a role and its modifiers, innermost first


def build_roles(components: Sequence[RoleComponent], teams: Mapping[str, Team], text: str) -> list[Role]:
    """Apply the modifiers of each component. A collecting or combined role absorbs the roles after it."""
    if not components:
        return []
    (role, uses), rest = components[0], build_roles(components[1:], teams, text)
    preceding: list[Role] = []
    if role.collects and (
        powers := [other for other in rest if other.modifiable and (other.abilities or other.traits)]
    ):
        role, preceding, rest = (
            _collect_abilities(role, powers, text),
            [remaining_role for remaining_role in rest if remaining_role not in powers],
            [],
        )
    if sum("nights" in use.modifier.set for use in uses) > 1:
        uses = [_convert_to_first_night(use) for use in uses]
    keys = [key for use in uses for key in use.modifier.set]
    if duplicates := [key for key in keys if keys.count(key) > 1]:
        raise ModbotError(f'In "{text}", two modifiers set the {duplicates[0]} of {role.name}. Keep one.')
    # A Night 0 result copies the ability's effects, so it must follow a sanity modifier in either word order.
    for use in sorted(uses, key=lambda use: use.modifier.first_target is not None):
        if use.modifier.combines:
            role, rest = _combine_abilities([role, *rest], use), []
        role = apply_modifier(role, use, teams)
    return [*preceding, role, *rest]


def _convert_to_first_night(use: ModifierUse) -> ModifierUse:
    """Express "not on Night 1" with `from_night`, so that it can be combined with another schedule."""
    if use.modifier.set != {"nights": "after_first"}:
        return use
    return replace(use, modifier=use.modifier.model_copy(update={"set": {"from_night": 2}}))


def _get_verb(role: Role) -> str:
    return re.sub(r"[\W\d_]", "", role.name.split()[-1]).lower()


def _collect_abilities(role: Role, powers: Sequence[Role], text: str) -> Role:
    """Replace the abilities of `role` with one use of each of `powers`, or with the ability to give each away."""
    fields: dict[str, dict[str, Any]] = {}
    abilities: dict[str, Ability] = {}
    if role.collects == "gifts":
        for power in powers:
            if not (power.abilities and power.parts):
                raise ModbotError(f'In "{text}", {power.name} has no action for {role.name} to give.')
            gift = {"effect": "grant", "until": "forever", "gives": {"trait": "has_ability", "role": power.parts[0]}}
            uses = next(iter(power.abilities.values())).uses or 1
            fields[f"give{_get_verb(power)}"] = {"uses": uses, "do": gift, "aliases": ["give"] * (len(powers) == 1)}
    else:
        for verb, ability in _merge_abilities(powers, text).items():
            abilities[verb] = ability.model_copy(update={"uses": ability.uses or 1})
        for power in powers:
            if not power.abilities:
                fields[_get_verb(power)] = build_activation(power.traits) | {"uses": 1}
    abilities |= {verb: validate_model(Ability, value, f'"{text}"') for verb, value in fields.items()}
    update: dict[str, Any] = {
        "name": f"{role.name} ({', '.join(collected_role.name for collected_role in powers)})",
        "abilities": abilities,
    }
    if role.inherits_groups:
        update["groups"] = tuple(group for power in powers for group in power.groups)
    return role.model_copy(update=update)


def _combine_abilities(roles: Sequence[Role], use: ModifierUse) -> Role:
    """Merge the abilities of `roles` into one order. Each later part still resolves at its own stage."""
    role = merge_roles(roles, roles[0].team, "", use.phrase)
    if len(role.abilities) < 2 or any((part.targets, part.phase) != (1, "night") for part in role.abilities.values()):
        raise use.build_error(roles[0], "it needs two or more night actions that each have one target")
    ranks = {stage: rank for rank, stage in enumerate(DEFAULT_STAGES)}
    first, *later = sorted(role.abilities.values(), key=lambda part: ranks.get(part.stage, len(ranks)))
    verb, *other_verbs = role.abilities
    parts = (first, *later)
    update = {
        "aliases": (*other_verbs, *(alias for part in parts for alias in part.aliases)),
        "uses": min((part.uses for part in parts if part.uses), default=None),
        "nights": next((part.nights for part in parts if part.nights != "every"), "every"),
        "works_if": tuple(selector for part in parts for selector in part.works_if),
        "reactions": (
            *(Reaction(on="acted", stage=part.stage, do=part.do) for part in later),
            *(reaction for part in parts for reaction in part.reactions),
        ),
    }
    return role.model_copy(update={"abilities": {verb: first.model_copy(update=update)}})


def _merge_abilities(roles: Sequence[Role], text: str) -> dict[str, Ability]:
    verbs = [verb for role in roles for verb in role.abilities]
    if duplicates := [verb for verb in verbs if verbs.count(verb) > 1]:
        raise ModbotError(
            f'In "{text}", two roles use the order "{duplicates[0]}". Define the role in [roles] instead.'
        )
    return {verb: ability for role in roles for verb, ability in role.abilities.items()}


def merge_roles(roles: Sequence[Role], team: str, team_name: str, text: str) -> Role:
    base = " ".join(role.base or role.name for role in roles)
    multitasking = any(role.multitasking for role in roles)
    return Role(
        name=format_role_name(team_name, base),
        base=base,
        team=team,
        text=" ".join(role.text for role in roles if role.text),
        vanilla=all(role.vanilla for role in roles),
        groups=tuple(group for role in roles for group in role.groups),
        parts=tuple(key for role in roles for key in role.parts),
        knows=tuple(selector for role in roles for selector in role.knows),
        one_action=any(role.one_action for role in roles) and not multitasking,
        multitasking=multitasking,
        isolated=any(role.isolated for role in roles),
        abilities=_merge_abilities(roles, text),
        reactions=tuple(reaction for role in roles for reaction in role.reactions),
        traits=tuple(trait for role in roles for trait in role.traits),
    )
