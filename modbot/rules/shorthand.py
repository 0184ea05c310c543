"""Expands the shorthand of a ruleset file into the keys of the ruleset model, before validation."""

import re
from collections.abc import Iterator
from datetime import timedelta
from string import capwords
from typing import Any

from modbot import datafiles
from modbot.errors import ModbotError, suggest_name
from modbot.rules.role_words import split_role_words
from modbot.rules.ruleset import Ruleset
from modbot.rules.selectors import to_sequence

type RawTable = dict[str, Any]


def get_subtables(data: RawTable, name: str) -> dict[str, RawTable]:
    """Return the entries of `data[name]` that are tables. Validation reports any other value later."""
    entries = data.get(name)
    return (
        {key: value for key, value in entries.items() if isinstance(value, dict)} if isinstance(entries, dict) else {}
    )


def expand_shorthand(data: RawTable, source: RawTable) -> RawTable:
    """Return `data`, the merged ruleset, without shorthand. `source` is the part that the host wrote."""
    data = _expand_grid(data)
    for key, team in get_subtables(data, "teams").items():
        if "like" in team:
            data = _copy_team(data, key, team)
    data = _add_lettered_groups(data, source)
    for table in ("teams", "roles"):
        for key, entry in get_subtables(data, table).items():
            if (cleaned := drop_disabled_abilities(entry)) != entry:
                data = data | {table: data[table] | {key: cleaned}}
    return data


def clear_abilities(data: RawTable, layer: RawTable) -> RawTable:
    """Turn `abilities = {}` in the file `layer` into `false`, which replaces inherited abilities in a merge."""
    for table in ("teams", "roles"):
        for key, entry in get_subtables(layer, table).items():
            if entry.get("abilities") == {}:
                data = datafiles.merge_tables(data, {table: {key: {"abilities": False}}})
    return data


def drop_disabled_abilities(entry: RawTable) -> RawTable:
    """Return the team or role `entry` without the abilities that are set to `false`."""
    abilities = entry.get("abilities")
    if isinstance(abilities, dict):
        return entry | {"abilities": {verb: ability for verb, ability in abilities.items() if ability is not False}}
    return entry | {"abilities": {}} if abilities is False else entry


def _expand_grid(data: RawTable) -> RawTable:
    """Replace `grid` by one variant for each row and each column."""
    if (rows := data.get("grid")) is None:
        return data
    if not (isinstance(rows, list) and all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows)):
        raise ModbotError('grid: it should be a list of rows of equal length, as in [["Cop", "VT"], ["VT", "Doc"]].')
    if "variants" in data:
        raise ModbotError("grid: it replaces `variants`. Keep one of the two.")
    variants = [*rows, *map(list, zip(*rows, strict=True))]
    return {key: value for key, value in data.items() if key != "grid"} | {"variants": variants}


def _replace_value(value: Any, key: str, old: str, new: str) -> Any:
    """Return `value` with `new` in place of `old` under each nested `key`."""
    if isinstance(value, list):
        return [_replace_value(element, key, old, new) for element in value]
    if isinstance(value, dict):
        return {
            child_key: new if (child_key, child) == (key, old) else _replace_value(child, key, old, new)
            for child_key, child in value.items()
        }
    return value


def _copy_team(data: RawTable, key: str, definition: RawTable) -> RawTable:
    """Define the team `key` as a copy of the team `own["like"]`, with its own chat and vanilla role."""
    teams, original_key = get_subtables(data, "teams"), str(definition["like"]).lower()
    if "name" not in (original := teams.get(original_key, {})) or "like" in original:
        raise ModbotError(
            f'teams.{key}.like: there is no team "{definition["like"]}". {suggest_name(original_key, teams)}'
        )
    name = definition.get("name") or f"{capwords(key.replace('_', ' '))} {original['name']}"
    team = datafiles.merge_tables(original | {"name": name, "aliases": []}, definition)
    del team["like"]
    additions: RawTable = {"channels": {}, "roles": {}}
    for table, copy_key in (("channels", key), ("roles", f"{key}_goon")):
        for entry_key, entry in get_subtables(data, table).items():
            copy = _replace_value(entry, "team", original_key, key)
            if copy != entry and (table == "channels" or entry.get("vanilla")):
                title = entry.get("name", capwords(entry_key.replace("_", " "))).replace(original["name"], name)
                additions[table].setdefault(copy_key, copy | {"name": title, "aliases": ["team"] * (table != "roles")})
    expanded = data | {"teams": data["teams"] | {key: team}}
    for table, entries in additions.items():
        for copy_key, copy in entries.items():
            overrides = get_subtables(data, table).get(copy_key, {})
            expanded[table] = data[table] | {copy_key: datafiles.merge_tables(copy, overrides)}
    return expanded


def _iter_strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _iter_strings(child)


def _add_lettered_groups(data: RawTable, source: RawTable) -> RawTable:
    """Define each lettered group that `source` names, such as "Mason B", as a copy of the role and of its chat."""
    lists = [source.get(key) for key in ("setup", "variants", "grid", "deal")]
    lists += [role.get("like") for role in get_subtables(source, "roles").values()]
    text = "|".join(
        " ".join(split_role_words(part)) for line in _iter_strings(lists) for part in re.split("[,;\n]", line)
    )
    additions: RawTable = {"roles": {}, "channels": {}}
    for key, role in get_subtables(data, "roles").items():
        if role.get("paired") is not True or not role.get("groups"):
            continue
        group, name = to_sequence(role["groups"])[0], role.get("name", capwords(key.replace("_", " ")))
        for letter in sorted(set(re.findall(rf"\b{re.escape(key)}s? (?:group |pair |hood )?([a-z])\b", text))):
            copy = _replace_value(role, "group", str(group), f"{group}_{letter}")
            additions["roles"][f"{key}_{letter}"] = copy | {
                "name": f"{name} {letter.upper()}",
                "aliases": [f"{name} {word} {letter}" for word in ("Group", "Pair", "Hood")],
                "groups": [f"{group}_{letter}"],
                "parts": [key],
                "shown_as": key,
                "flips_as": key,
            }
            for channel_key, channel in get_subtables(data, "channels").items():
                if (copy := _replace_value(channel, "group", str(group), f"{group}_{letter}")) != channel:
                    names = {"aliases": [channel_key, *to_sequence(channel.get("aliases", []))], "word": channel_key}
                    additions["channels"][f"{channel_key}_{letter}"] = copy | names
    return datafiles.merge_tables(data, additions) if additions["roles"] else data


def apply_team_settings(rules: Ruleset) -> Ruleset:
    """Apply each team's `shares` and `kill_flavor`, and remove the night abilities of teams in a nightless game."""
    teams, causes = dict(rules.teams), dict(rules.causes)
    for key, team in rules.teams.items():
        abilities = {verb: ability.model_dump(exclude_defaults=True) for verb, ability in team.abilities.items()}
        if rules.night.length == timedelta(0):
            abilities = {verb: abilities[verb] for verb, ability in team.abilities.items() if ability.phase != "night"}
        if team.kill_flavor:
            causes[f"{key}_kill"] = team.kill_flavor
            for ability in abilities.values():
                ability["do"] = [
                    effect | {"cause": f"{key}_kill"} if effect["effect"] == "kill" else effect
                    for effect in ability["do"]
                ]
        for phrase in team.shares:
            try:
                role = rules.role(rules.find_role(phrase))
            except ModbotError as error:
                raise ModbotError(f"teams.{key}.shares: {error}") from None
            if not role.abilities:
                raise ModbotError(f"teams.{key}.shares: {role.name} has no action to share.")
            abilities |= {verb: ability.model_dump(exclude_defaults=True) for verb, ability in role.abilities.items()}
        if team.shares or team.kill_flavor or abilities.keys() != team.abilities.keys():
            teams[key] = type(team).model_validate(
                dict(team) | {"abilities": abilities, "shares": (), "kill_flavor": ""}
            )
    if teams == rules.teams:
        return rules
    return Ruleset.model_validate(
        {name: getattr(rules, name) for name in rules.model_fields_set} | {"teams": teams, "causes": causes}
    )
