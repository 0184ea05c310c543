"""Applies a host's theme while a ruleset loads: renamed teams, and flavour names for roles."""

import re
from collections.abc import Sequence
from typing import Any

from modbot.rules.roles import Role

_MECHANIC_KEYS = frozenset({"abilities", "reactions", "traits", "knows"})
_DISPLAY_KEYS = frozenset({"name", "answers", "text", "notice", "goal", "intro", "causes", "rulings", "mask"})


def find_renamed_teams(base: dict[str, Any], overrides: dict[str, Any]) -> dict[str, str]:
    """Return the new name of each team of `base` that `overrides` renames, keyed by its old name."""
    old_teams, new_teams = base.get("teams"), overrides.get("teams")
    if not (isinstance(old_teams, dict) and isinstance(new_teams, dict)):
        return {}
    return {
        old_name: team["name"]
        for key, team in new_teams.items()
        if isinstance(team, dict) and isinstance(team.get("name"), str) and isinstance(old_teams.get(key), dict)
        if isinstance(old_name := old_teams[key].get("name"), str) and old_name not in ("", team["name"])
    }


def strip_article(team_name: str) -> str:
    """Return `team_name` without a leading "The", for use after another article."""
    return re.sub(r"(?i)^the ", "", team_name)


def format_role_name(team_name: str, base: str) -> str:
    """Return "Mafia Goon" or, because a plural is no adjective, "Goon of the Smugglers"."""
    if base and (team_name.endswith("s") or strip_article(team_name) != team_name):
        return f"{base} of the {strip_article(team_name)}"
    return f"{team_name} {base}".strip()


def rename_teams(base: dict[str, Any], new_names: dict[str, str]) -> dict[str, Any]:
    """Return `base` with `new_names` substituted in its display text.

    A renamed team, role or channel keeps its former name as an alias, so that role lists and orders still parse.
    A team's channel also takes the team's new name as its word for `say`.
    """
    if not new_names:
        return base
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(new_names, key=len, reverse=True)))})\b")

    def get_new_name(match: re.Match[str]) -> str:
        has_article = re.search(r"(?i)\b(?:the|an?) $", match.string[: match.start()])
        return strip_article(new_names[match[0]]) if has_article else new_names[match[0]]

    def rename_value(value: Any, is_display_text: bool) -> Any:
        if isinstance(value, str):
            return pattern.sub(get_new_name, value) if is_display_text else value
        if isinstance(value, list):
            return [rename_value(element, is_display_text) for element in value]
        if not isinstance(value, dict):
            return value
        table = {key: rename_value(child, is_display_text or key in _DISPLAY_KEYS) for key, child in value.items()}
        if table.get("name") != value.get("name") and isinstance(aliases := value.get("aliases", []), list):
            table["aliases"] = [*aliases, value["name"]]
            old_team, _, base_name = value["name"].partition(" ")
            if old_team in new_names and base_name and "base" in value:  # a role that is named after its team
                table["aliases"].append(table["name"])
                table["name"] = format_role_name(new_names[old_team], base_name)
            if "members" in table and (match := pattern.search(value["name"])):  # a team's channel
                table["word"] = table.get("word") or new_names[match[0]].lower()
                if (short_word := strip_article(table["word"])) != table["word"]:
                    table["aliases"].append(short_word)
        return table

    renamed: dict[str, Any] = rename_value(base, False)
    return renamed


def get_derived_fields(model: Role, overrides: dict[str, Any], *, is_composite: bool) -> dict[str, Any]:
    """Return the fields that record the true power of a role that is `like` `model`."""
    return {
        "power": model.base if is_composite else model.name,
        "power_base": model.base or model.name,
        "derived": True,
        "custom": model.custom or not _MECHANIC_KEYS.isdisjoint(overrides),
    }


def mark_own_roles(roles: dict[str, Role], library: dict[str, Role], own_keys: Sequence[str]) -> dict[str, Role]:
    """Record the true power of each library role that the host renamed, and mark the roles that the host built."""
    keys_by_name = {role.name: key for key, role in library.items()}
    marked = dict(roles)
    for key in own_keys:
        role, original, changes = roles[key], library.get(key), dict[str, Any]()
        if not role.derived and original is None:
            changes["custom"] = not role.vanilla
        elif not role.derived and original and role.name != original.name:
            changes |= {"power": original.name, "power_base": original.base or original.name}
        # A role that is named as another, such as a Miller named "Vanilla Townie", is meant to believe it.
        namesake = keys_by_name.get(role.name, key)
        if not role.shown_as and namesake != key and _list_orders(role) == _list_orders(library[namesake]):
            changes["shown_as"] = namesake
        marked[key] = role.model_copy(update=changes)
    return marked


def _list_orders(role: Role) -> dict[str, dict[str, Any]]:
    """Return what a player can observe of each ability before using it."""
    return {verb: ability.model_dump(exclude={"do", "text"}) for verb, ability in role.abilities.items()}
