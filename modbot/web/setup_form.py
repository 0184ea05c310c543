"""Converts between a draft's TOML and the values of its form. Comments and keys that the form lacks are preserved."""

from collections.abc import Mapping, MutableMapping
from datetime import timedelta
from functools import reduce
from itertools import count, takewhile
from typing import Any

import tomlkit
from pydantic import BaseModel
from tomlkit.exceptions import TOMLKitError

from modbot.datafiles import merge_tables
from modbot.errors import ModbotError
from modbot.rules.ruleset import Ruleset
from modbot.rules.untrusted import list_shipped_rulesets, parse_setup_toml, read_shipped_layers
from modbot.web.setup_fields import SETUP_FIELDS, THEMED_ROLE_KEYS

_LIBRARY_TEAMS = {"teams": {"town": {"name": "Town"}, "mafia": {"name": "Mafia"}}}


def read_form_values(toml: str) -> dict[str, str]:
    """Return the form's values for `toml`. A setting that `toml` omits has its inherited value."""
    own_table = parse_setup_toml(toml)
    merged_table = merge_tables(_read_base(own_table), own_table)
    merged_table = merge_tables(_LIBRARY_TEAMS, merged_table) if merged_table.get("library", True) else merged_table
    values = {"extends": str(own_table.get("extends", "")), "setup": _format_value(own_table.get("setup", ""))}
    for field in SETUP_FIELDS:
        value = _get_value(merged_table, field.path)
        if (value := _get_default(field.path) if value is None else value) is not None:
            values[field.path] = _format_value(value).lower() if field.choices else _format_value(value)
    for index, (name, role) in enumerate(_find_themed_roles(own_table).items()):
        values[f"role_name.{index}"] = name
        values |= {f"role_{key}.{index}": _format_value(_get_value(role, key) or "") for key in THEMED_ROLE_KEYS}
    return {"title": ""} | values


def count_themed_rows(values: Mapping[str, str]) -> int:
    return len(list(takewhile(lambda index: f"role_name.{index}" in values, count())))


def apply_form_values(toml: str, submitted: Mapping[str, str]) -> str:
    """Return `toml` with the `submitted` values that differ from those that `read_form_values` gives for it."""
    current_values = read_form_values(toml)
    changes = {key: value for key, value in submitted.items() if value != current_values.get(key, "").strip()}
    try:
        document = tomlkit.parse(toml)
        if "extends" in changes:
            _set_value(document, ["extends"], changes["extends"])
        for field in SETUP_FIELDS:
            if (value := changes.get(field.path)) is not None:
                is_boolean = value in ("true", "false") and value in field.choices
                _set_value(document, field.path.split("."), value == "true" if is_boolean else value)
        if "setup" in changes or ("extends" in changes and current_values["setup"]):
            _set_role_list(document, submitted.get("setup", current_values["setup"]))
        if any(key.startswith("role_") for key in changes):
            _set_themed_roles(document, current_values, submitted)
        return tomlkit.dumps(document)
    except TOMLKitError as error:
        raise ModbotError(f"The form cannot be merged into this setup: {error}. Edit it as TOML.") from None


def _read_base(table: Mapping[str, Any]) -> dict[str, Any]:
    name = str(_get_value(table, "extends")).lower()
    return reduce(merge_tables, read_shipped_layers(name)) if name in list_shipped_rulesets() else {}


def _set_role_list(document: tomlkit.TOMLDocument, text: str) -> None:
    """A pasted list is the whole setup, so it cancels the variants that the base ruleset would add to it."""
    roles = tomlkit.array().multiline(True)
    roles.extend(line.strip() for line in text.splitlines() if line.strip())
    _set_value(document, ["setup"], roles or "")
    if not _get_value(document, "variants"):
        _set_value(document, ["variants"], [] if roles and "variants" in _read_base(document) else "")


def _set_themed_roles(
    document: tomlkit.TOMLDocument, current_values: Mapping[str, str], submitted: Mapping[str, str]
) -> None:
    old_roles, new_roles = _find_themed_roles(document.unwrap()), dict[str, Any]()
    for index in range(count_themed_rows(submitted)):
        name = submitted[f"role_name.{index}"]
        values = {key: submitted.get(f"role_{key}.{index}", "") for key in THEMED_ROLE_KEYS}
        if not name and not any(values.values()):
            continue
        if not (name and values["like"]):
            raise ModbotError(f"Themed role {index + 1} needs both a name and the role that it works like.")
        if name.casefold() in map(str.casefold, new_roles):
            raise ModbotError(f'Two themed roles are named "{name}". Rename one.')
        new_roles[name] = role = dict(old_roles.get(current_values.get(f"role_name.{index}", ""), {}))
        for key, value in values.items():
            _set_value(role, [key], value)
    for name in old_roles | new_roles:
        if new_roles.get(name) != old_roles.get(name):
            _set_value(document, ["roles", name], new_roles.get(name, ""))


def _find_themed_roles(table: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    roles = _get_value(table, "roles")
    return {name: role for name, role in roles.items() if _get_value(role, "like")} if isinstance(roles, dict) else {}


def _find_key(table: Mapping[str, Any], key: str) -> str:
    """Return `key` as `table` spells it, since keys are case-insensitive."""
    return next((existing for existing in table if existing.casefold() == key.casefold()), key)


def _get_value(table: Any, path: str) -> Any:
    for key in path.split("."):
        table = table.get(_find_key(table, key)) if isinstance(table, Mapping) else None
    return table


def _set_value(table: MutableMapping[str, Any], keys: list[str], value: object) -> None:
    """Set the nested key `keys`, or delete it if `value` is an empty string."""
    key = _find_key(table, keys[0])
    if len(keys) > 1:
        if not isinstance(table.get(key), MutableMapping):
            table[key] = {}
        _set_value(table[key], keys[1:], value)
    if (not table[key]) if len(keys) > 1 else value == "":
        table.pop(key, None)
    elif len(keys) == 1:
        table[key] = tomlkit.string(value, multiline=True) if isinstance(value, str) and "\n" in value else value


def _get_default(path: str) -> object:
    first_key, *keys = path.split(".")
    model_field = Ruleset.model_fields[first_key]
    value = None if model_field.is_required() else model_field.default
    for key in keys:
        value = getattr(value, key, None) if isinstance(value, BaseModel) else None
    return value


def _format_value(value: object) -> str:
    if isinstance(value, timedelta):
        return f"{value / timedelta(hours=1):g}h"
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)
