"""Loads a ruleset file, merges it over its `extends` chain and the role library, and validates it."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from string import capwords
from typing import Any

from modbot import datafiles
from modbot.errors import ModbotError, suggest_name
from modbot.rules import shorthand, themes
from modbot.rules.role_words import split_role_words
from modbot.rules.ruleset import REVISION, Ruleset
from modbot.rules.selectors import normalize_key_case
from modbot.rules.validation import find_problems
from modbot.toml_model import TomlModel

MAX_NESTING = 20
_TOP_KEYS = ("title", "intro", "extends", "library", "starts", "setup", "variants", "grid", "signup_sentence")
_SETTINGS = {
    name: type(field.default) for name, field in Ruleset.model_fields.items() if isinstance(field.default, TomlModel)
}


def load_ruleset(name: str, home: Path | None = None) -> Ruleset:
    """`name` is a ruleset's name or the path of its file."""
    path = datafiles.find_data_file("rulesets", name, home)
    return build_ruleset(datafiles.read_toml_layers("rulesets", path, home), path)


def build_ruleset(layers: Iterable[dict[str, Any]], path: Path) -> Ruleset:
    """Merge and validate the tables of an `extends` chain, base first. `path` only names the ruleset and its errors."""
    data: dict[str, Any] = {}
    library_data, replaceable = _load_library()
    for layer in map(normalize_key_case, layers):
        if _is_deeper_than(layer, MAX_NESTING):
            raise ModbotError(f"{path}: tables are nested more than {MAX_NESTING} deep.")
        base_roles = data["roles"] if isinstance(data.get("roles"), dict) else {}
        new_names = themes.find_renamed_teams(datafiles.merge_tables(library_data, data), layer)
        library_data = themes.rename_teams(library_data, new_names)
        data = datafiles.merge_tables(themes.rename_teams(data, new_names), layer)
        data = shorthand.clear_abilities(data, layer)
    _raise_problems(_find_misplaced_keys(data), path)
    if not isinstance(library := data.pop("library", True), bool):
        raise ModbotError(f"{path}: library: it should be true or false.")
    own_roles, source = data.get("roles", {}), data
    if library:
        library_data = _drop_redefined_entries(library_data, replaceable, source)
        data = datafiles.merge_tables(library_data, data)
    derived_roles: dict[str, Any] = {}
    known_roles = {*(library_data["roles"] if library else ()), *base_roles}
    if isinstance(own_roles, dict) and "roles" in data:
        data["roles"], derived_roles = _merge_roles(library_data["roles"] if library else {}, own_roles)
    written_roles = shorthand.get_subtables(data, "roles").keys()
    try:
        data = shorthand.expand_shorthand(data, source)
    except ModbotError as error:
        raise ModbotError(f"{path}: {error}") from None
    known_roles |= shorthand.get_subtables(data, "roles").keys() - written_roles
    _raise_problems(_find_unknown_overrides(data, known_roles), path)
    rules = _validate_ruleset(data, path)
    if derived_roles:
        rules = _validate_ruleset(
            data | {"roles": data["roles"] | dict(_derive_roles(rules, derived_roles, path))}, path
        )
    if library and own_roles:
        originals = _validate_ruleset(library_data, path).roles
        own_keys = [key for key, role in rules.roles.items() if role != originals.get(key)]
        own_keys = [key for key in own_keys if key in written_roles or key in derived_roles]
        rules = Ruleset(**dict(rules) | {"roles": themes.mark_own_roles(rules.roles, originals, own_keys)})
    try:
        rules = shorthand.apply_team_settings(rules)
    except ModbotError as error:
        raise ModbotError(f"{path}: {error}") from None
    _raise_problems(find_problems(rules), path)
    return rules


def _drop_redefined_entries(
    library: dict[str, Any], replaceable: frozenset[tuple[str, str]], source: dict[str, Any]
) -> dict[str, Any]:
    """Remove each `replaceable` entry that `source` defines itself, so that the two are not merged."""
    library = dict(library)
    for table in ("roles", "teams", "channels", "modifiers"):
        redefined = {
            split_role_words(key)
            for key, entry in shorthand.get_subtables(source, table).items()
            if _is_definition(table, normalize_key_case(entry))
        }
        library[table] = {
            key: entry
            for key, entry in library[table].items()
            if (table, key) not in replaceable or split_role_words(key) not in redefined
        }
    return library


def _is_definition(table: str, entry: dict[str, Any]) -> bool:
    if table == "modifiers":
        return "names" in entry
    if table != "roles":
        return "name" in entry and (table == "channels" or "wins" in entry)
    abilities = shorthand.get_subtables(entry, "abilities").values()
    return bool(entry.keys() & {"traits", "reactions"}) or any(
        "do" in normalize_key_case(ability) for ability in abilities
    )


def _raise_problems(messages: Iterable[str], path: Path) -> None:
    if lines := [f"{path}: {problem}" for problem in dict.fromkeys(messages)]:
        raise ModbotError("\n".join(lines[:5]))


def _merge_roles(library: dict[str, Any], own_roles: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the merged roles and, separately, those with `like`. [roles."A Name"] overrides the key `a_name`."""
    roles, derived_roles = dict(library), {}
    keys = {split_role_words(key): key for key in roles}
    for raw_key, role in own_roles.items():
        key = keys.setdefault(split_role_words(raw_key), raw_key)
        if isinstance(role, dict) and "like" in normalize_key_case(role):
            derived_roles[key] = normalize_key_case(role)
        else:
            roles = datafiles.merge_tables(roles, {key: normalize_key_case(role) if isinstance(role, dict) else role})
    return roles, derived_roles


def _format_title(key: str) -> str:
    spaced = key.replace("_", " ")
    return capwords(spaced) if spaced.islower() else spaced


def _validate_ruleset(data: dict[str, Any], path: Path) -> Ruleset:
    filled = (
        {"title": _format_title(path.stem.replace("-", " "))} | data | {"name": path.stem.lower(), "revision": REVISION}
    )
    default_team = next(iter(data["teams"]), "") if isinstance(data.get("teams"), dict) else ""
    for table, defaults in [("roles", {"team": default_team}), ("items", {})]:
        if isinstance(entries := data.get(table), dict):
            filled[table] = {
                key: {"name": _format_title(key)} | defaults | entry if isinstance(entry, dict) else entry
                for key, entry in entries.items()
            }
    return datafiles.validate_model(Ruleset, filled, path)


def _derive_roles(rules: Ruleset, derived_roles: dict[str, Any], path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each role that has `like` as a copy of that role phrase, merged with its own keys."""
    for key, role in derived_roles.items():
        try:
            model_key = rules.find_role(str(role.pop("like")))
        except ModbotError as error:
            raise ModbotError(f"{path}: roles.{key}.like: {error}") from None
        model = rules.role(model_key)
        if model.flips_as:  # the flip keeps the flavour name, and states the power without its secret part
            flipped = rules.get_flipped_role(model_key)
            names = {"name": flipped.name, "base": flipped.base or flipped.name, "flips_as": ""}
            model = model.model_copy(update=names)
        derived_fields = themes.get_derived_fields(model, role, is_composite=model_key not in rules.roles)
        copy = model.model_dump(by_alias=True, exclude_defaults=True, exclude={"name", "base", "aliases"})
        copy["parts"] = model.parts or [model_key]
        for ability in copy.get("abilities", {}).values():
            ability.setdefault("do", [])
        yield key, shorthand.drop_disabled_abilities(datafiles.merge_tables(copy | derived_fields, role))


def _find_unknown_overrides(data: dict[str, Any], known_roles: Iterable[str]) -> Iterator[str]:
    """Report new teams and channels without `name`, and roles without `text`: most are misspelled overrides."""
    for table in ("teams", "channels"):
        entries = data[table] if isinstance(data.get(table), dict) else {}
        named_keys = [key for key, entry in entries.items() if not isinstance(entry, dict) or "name" in entry]
        for key in sorted(entries.keys() - named_keys):
            yield f"{table}.{key}: there is none to change. {suggest_name(key, named_keys)} A new one needs a `name`."
    roles = data["roles"] if isinstance(data.get("roles"), dict) else {}
    described_roles = {
        key.casefold(): key
        for key, role in roles.items()
        if not isinstance(role, dict) or key in known_roles or "text" in role
    }
    for key in sorted(roles.keys() - described_roles.values()):
        for similar_key in get_close_matches(key.casefold(), described_roles, n=1, cutoff=0.8):
            yield (
                f'roles.{key}: there is none to change. Did you mean "{described_roles[similar_key]}"?'
                " A new one needs its `text`."
            )


def _find_misplaced_keys(data: dict[str, Any], table: str = "") -> Iterator[str]:
    """Report keys in the wrong table. TOML assigns a key to the preceding heading, which hosts often overlook."""
    for key, value in data.items():
        if table and key in _TOP_KEYS and table != "rulings":
            yield f'{table}: "{key}" does not belong here. Move it above the first [heading].'
        elif not table and key not in Ruleset.model_fields and key not in _TOP_KEYS:
            if qualified_keys := [f"{name}.{key}" for name, model in _SETTINGS.items() if key in model.model_fields]:
                yield f'unknown key "{key}". Write it as {" or ".join(qualified_keys)}.'
        elif not table and key == "roles" and isinstance(value, list):
            yield 'roles: this is for [roles] of your own. List the roles to deal as setup = ["Cop", "2 Mafia"].'
        elif isinstance(value, dict):
            yield from _find_misplaced_keys(value, f"{table}.{key}".lstrip("."))


@cache
def _load_library() -> tuple[dict[str, Any], frozenset[tuple[str, str]]]:
    """Return the merged library, and the (table, key) of each entry in a file that sets `replaceable`."""
    paths = sorted((datafiles.get_packaged_directory("rulesets") / "library").glob("*.toml"))
    data: dict[str, Any] = {}
    replaceable: set[tuple[str, str]] = set()
    # The first team and the first vanilla role are defaults, so they must come from the core files.
    for tables in sorted(map(datafiles.read_toml, paths), key=lambda tables: "replaceable" in tables):
        if tables.pop("replaceable", False):
            replaceable |= {(table, key) for table, entries in tables.items() for key in entries}
        data = datafiles.merge_tables(data, tables)
    return data, frozenset(replaceable)


def _is_deeper_than(value: object, depth: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth < 0 or any(_is_deeper_than(child, depth - 1) for child in inner)
