"""Applies one modifier of a role phrase to a role."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from modbot.datafiles import validate_model
from modbot.errors import ModbotError
from modbot.rules.effects import Effect, Kill, Learn, Tell
from modbot.rules.roles import NOW, Ability, Modifier, Reaction, Role, Team
from modbot.rules.selectors import SELF, TARGET, Selector
from modbot.rules.traits import Trait, VoteModifier

_LIMIT_KEYS = frozenset({"uses", "cooldown", "nights", "from_night"})
_TIMED_TRIGGERS = frozenset({"start", "day", "night"})


@dataclass(frozen=True, slots=True)
class ModifierUse:
    """A modifier in the role phrase `phrase`, with the numbers that replace its # placeholder."""

    modifier: Modifier
    numbers: tuple[str, ...]
    phrase: str

    @property
    def label(self) -> str:
        return self.modifier.names[0].replace("#", ", ".join(self.numbers))

    @property
    def changes(self) -> dict[str, Any]:
        return {
            key: self.numbers if value == ("#",) else ", ".join(self.numbers) if value == "#" else value
            for key, value in self.modifier.set.items()
        }

    def update_model[Model: BaseModel](self, model: Model, changes: dict[str, Any]) -> Model:
        return validate_model(type(model), dict(model) | changes, f'"{self.phrase}"')

    def build_error(self, role: Role, reason: str) -> ModbotError:
        return ModbotError(f'In "{self.phrase}", {self.label} has nothing to change in {role.name}: {reason}.')


def apply_modifier(role: Role, use: ModifierUse, teams: Mapping[str, Team]) -> Role:
    modifier = use.modifier
    update: dict[str, Any]
    if modifier.role_set or modifier.hides == "role" or modifier.combines:
        update = {str(key): value for key, value in modifier.role_set.items()}
    elif modifier.first_target:
        update = {"reactions": (*role.reactions, _build_first_result(role, use))}
    elif role.abilities and not modifier.activates:
        abilities = {verb: _modify_ability(verb, ability, use, teams) for verb, ability in role.abilities.items()}
        if modifier.sanity and not any(
            _is_alignment_check(effect) for modified in abilities.values() for effect in modified.do
        ):
            raise use.build_error(role, "it applies to a check of a player's team, such as a Cop's")
        update = {"abilities": abilities}
    else:
        update = _modify_passives(role, use)
    text = f"{role.text} {modifier.text.replace('#', ', '.join(use.numbers))}".strip()
    return role.model_copy(update=update | {"name": f"{use.label} {role.base or role.name}", "base": "", "text": text})


def _modify_ability(verb: str, ability: Ability, use: ModifierUse, teams: Mapping[str, Team]) -> Ability:
    modifier = use.modifier
    added_effects = (
        effect.model_copy(update={"text": effect.text.replace("{verb}", verb)}) if isinstance(effect, Tell) else effect
        for effect in modifier.do
    )
    changes = use.changes | {
        "works_if": (*ability.works_if, *modifier.works_if),
        "reactions": (*ability.reactions, *modifier.reactions),
        "do": (*(_modify_effect(effect, ability, modifier, teams) for effect in ability.do), *added_effects),
    }
    if modifier.day_cause and ability.phase == "night":
        changes |= {"phase": "day", "stage": NOW}
    return use.update_model(ability, changes)


def _is_alignment_check(effect: Effect) -> bool:
    return isinstance(effect, Learn) and effect.fooled and bool(effect.test and effect.test.team)


def _modify_effect(effect: Effect, ability: Ability, modifier: Modifier, teams: Mapping[str, Team]) -> Effect:
    if isinstance(effect, Kill) and modifier.day_cause and ability.phase == "night":
        return effect.model_copy(update={"cause": modifier.day_cause})
    if not (isinstance(effect, Learn) and effect.test and modifier.sanity and _is_alignment_check(effect)):
        return effect
    guilty_index = int(not teams[effect.test.team or ""].hostile)
    guilty, innocent = effect.answers[guilty_index], effect.answers[1 - guilty_index]
    answers = {
        "sane": effect.answers,
        "reversed": effect.answers[::-1],
        "innocent": (innocent, innocent),
        "guilty": (guilty, guilty),
    }
    return effect.model_copy(update={"answers": answers[modifier.sanity]})


def _build_first_result(role: Role, use: ModifierUse) -> Reaction:
    effects = [
        effect
        for ability in role.abilities.values()
        for effect in ability.do
        if isinstance(effect, Learn) and effect.what in ("check", "role", "team") and effect.to.is_ == "self"
    ]
    if not effects:
        raise use.build_error(role, "it applies to a check of a player's team or role")
    return Reaction(on="start", target=use.modifier.first_target, do=(effects[0],))


def _modify_passives(role: Role, use: ModifierUse) -> dict[str, Any]:
    """Limit the traits or reactions of `role` directly if possible, or else turn them into an ability."""
    changes, traits, reactions, is_day = use.changes, role.traits, role.reactions, bool(use.modifier.day_cause)
    is_schedule = changes.keys() == {"nights"}
    if traits and is_day and is_schedule:
        return {"traits": tuple(use.update_model(trait, changes | {"phase": "day"}) for trait in traits)}
    if traits and changes and all(_has_fields(trait, changes) for trait in traits):
        return {"traits": tuple(use.update_model(trait, changes) for trait in traits)}
    if reactions and is_schedule and not traits:
        phase = "day" if is_day else "night"
        timed = (
            use.update_model(reaction, changes | {"on" if reaction.on in _TIMED_TRIGGERS else "phase": phase})
            for reaction in reactions
        )
        return {"reactions": tuple(timed)}
    if use.modifier.activates or changes.keys() & _LIMIT_KEYS:
        if traits:
            update: dict[str, Any] = {"traits": ()}
            activation = build_activation(traits)
        elif reactions and all(reaction.on == "targeted" for reaction in reactions):
            update, activation = {"reactions": ()}, {"stage": "hide", "targets": 0, "reactions": reactions}
        elif len(reactions) == 1 and reactions[0].on == "start" and not reactions[0].target:
            effects = [
                effect.model_copy(update={"who": SELF}) if effect.who == TARGET else effect
                for effect in reactions[0].do
            ]
            update, activation = {"reactions": ()}, {"phase": "day", "targets": 0, "uses": 1, "do": effects}
        else:
            raise use.build_error(role, "it has no power that can be limited. Put it before another role")
        ability = validate_model(Ability, activation | changes, f'"{use.phrase}"')
        return update | {"abilities": role.abilities | {"activate": ability}}
    raise use.build_error(role, "it has no action. Put it before another role")


def _has_fields(trait: Trait, changes: dict[str, Any]) -> bool:
    return not isinstance(trait, VoteModifier) and changes.keys() <= type(trait).model_fields.keys()


def build_activation(traits: Sequence[Trait]) -> dict[str, Any]:
    """Return the fields of an ability that grants `traits` to its owner for one night, or for the next day."""
    until = "dusk" if any(isinstance(trait, VoteModifier) for trait in traits) else "dawn"
    return {
        "stage": "hide",
        "targets": 0,
        "nights": traits[0].nights,
        "unblockable": any(trait.trait == "unstoppable" for trait in traits),
        "do": [{"effect": "grant", "who": "self", "gives": trait, "until": until} for trait in traits],
    }


def build_referring_role(use: ModifierUse, role: Role, default_team: str) -> Role:
    """Return the role that a modifier with `refers` forms from the adjacent `role`, as in "Backup Cop"."""
    modifier, name = use.modifier, role.base or role.name
    return Role(
        name=f"{use.label} {name}" if modifier.refers == "next" else f"{name} {use.label}",
        team=default_team,
        groups=(*modifier.groups, *(role.groups if modifier.groups and not role.paired else ())),
        modifiable=bool(modifier.traits),
        reactions=_bind_role(modifier.reactions, role.parts[0]),
        traits=_bind_role(modifier.traits, role.parts[0]),
    )


def _bind_role(value: Any, role_key: str) -> Any:
    """Return `value` with `role_key` in each selector whose `role` is the placeholder #."""
    if isinstance(value, tuple):
        return tuple(_bind_role(element, role_key) for element in value)
    if not isinstance(value, BaseModel):
        return value
    fields = {name: _bind_role(getattr(value, name), role_key) for name in value.model_fields_set}
    if isinstance(value, Selector) and value.role == "#":
        fields["role"] = role_key
    return type(value).model_validate(fields)
