"""Finds, reads and validates TOML data files, with error messages for non-programmers."""

import json
import os
import pickle
import re
import tomllib
from datetime import timedelta
from functools import cache, lru_cache, reduce
from importlib.resources import files
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, Literal, cast

lazy import pytimeparse2
lazy from pydantic import BaseModel, ValidationError
lazy from pydantic_core import ErrorDetails

from modbot.errors import ModbotError, suggest_name

DataDirectory = Literal["parsers", "rulesets", "templates"]
MAX_FILE_BYTES = 1_000_000
_TOML_FIXES = {  # keyed by a pattern that matches the invalid line
    "[“”‘’]": 'Use straight quotes ("), not curly ones.',
    "[\u00a0\u2000-\u200b\u202f]": "It has a non-breaking or hidden space, as pasted text often does. Type it again.",
    "^```": "Delete the lines of backticks.",
    r'"[A-Za-z]:\\': "Write a path with / in place of each backslash.",
    r"^\{\\rtf": "This is rich text. Save the file as plain text.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in lower case.",
    r"^\s*\[[\w.]+ \w": 'Put a name that has a space in quotes, as in [roles."Night Owl"].',
    r'=\s*"[^"]*($|"\w)': 'Close the quotes. Text with quotes or line breaks in it goes between """three quotes""".',
    "": 'Each line is key = value, with text in "quotes", lists in [brackets] and commas between items.',
}
_TYPE_DESCRIPTIONS = {  # replaces pydantic's messages, which name Python types
    **dict.fromkeys(["tuple", "list", "set", "frozen_set"], 'be a list in brackets, as in ["one", "two"]'),
    **dict.fromkeys(["dict", "model"], "be a table, as in { key = value }"),
    **dict.fromkeys(["int", "int_parsing", "int_from_float"], "be a whole number"),
    **dict.fromkeys(["bool", "bool_parsing"], "be true or false"),
    "string": 'be text in "quotes"',
}


def parse_duration(raw_value: object) -> timedelta:
    if isinstance(raw_value, timedelta):
        return raw_value
    # A number without a unit is rejected: a host means hours by 48, but pytimeparse2 would read seconds.
    has_unit = isinstance(raw_value, str) and any(character.isalpha() for character in raw_value)
    seconds = pytimeparse2.parse(str(raw_value).strip()) if has_unit else None
    if not isinstance(seconds, int | float) or not 0 <= seconds <= 366 * 86400:
        raise ValueError(f'"{raw_value}" is not a length of time up to a year. Give a unit, as in "48h" or "3 days".')
    return timedelta(seconds=seconds)


@cache
def get_packaged_directory(directory: DataDirectory) -> Path:
    return Path(str(files(f"modbot.{directory}")))


def list_data_files(directory: DataDirectory, home: Path | None = None) -> dict[str, Path]:
    """Return the TOML files in `directory` by stem. Files under `home` override the shipped ones."""
    directories = [get_packaged_directory(directory), *([home / directory] if home else [])]
    return {
        path.stem.lower(): path for search_directory in directories for path in sorted(search_directory.glob("*.toml"))
    }


def find_data_file(directory: DataDirectory, name: str, home: Path | None = None) -> Path:
    """Return the path for `name`, which is a file stem in `directory` or the path of a TOML file."""
    if name.lower().endswith((".toml", ".toml.txt")):
        if _is_file(explicit_path := Path(name)):
            return explicit_path
        reject_txt_suffix(explicit_path)
        if explicit_path.parent.name not in ("", directory):
            raise ModbotError(f"There is no {explicit_path}. Check the path.")
        name = explicit_path.stem
    if home:  # checked first, or the shipped file of the same name would be used silently
        reject_txt_suffix(home / directory / f"{name}.toml")
    paths_by_name = list_data_files(directory, home)
    if path := paths_by_name.get(name.lower()) or paths_by_name.get(name.lower().replace(" ", "-").replace("_", "-")):
        return path
    if home and _is_file(home / f"{name}.toml"):
        raise ModbotError(
            f'There is no {directory[:-1]} "{name}". Move {name}.toml into the directory {home / directory}.'
        )
    raise ModbotError(f'There is no {directory[:-1]} "{name}". {suggest_name(name, paths_by_name)}')


def reject_txt_suffix(path: Path) -> None:
    """Raise ModbotError if `path` exists only with .txt appended, which Notepad adds and Explorer hides."""
    if not _is_file(path) and _is_file(saved := f"{path}.txt"):
        raise ModbotError(f"{saved}: the editor added .txt to the name, which Windows may hide. Rename it {path.name}.")


def _is_file(path: Path | str) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    reject_txt_suffix(path)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ModbotError(f"{path}: the file is over the limit of {MAX_FILE_BYTES:,} bytes.")
        return path.read_bytes()
    except OSError as error:
        raise ModbotError(f"{path}: {error.strerror}.") from None


def decode_text(data: bytes, path: Path | str) -> str:
    """Decode the content of the file `path`, with universal newlines."""
    try:
        return TextIOWrapper(BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise ModbotError(f"{path}: the file is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path | str) -> dict[str, Any]:
    try:
        return cast(dict[str, Any], pickle.loads(_parse_and_pickle(text)))
    except RecursionError:
        raise ModbotError(f"{path}: the brackets are nested too deeply.") from None
    except tomllib.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1][:100]
        fix = next(fix for pattern, fix in _TOML_FIXES.items() if re.search(pattern, line))
        raise ModbotError(f"{path}: {error}{line and f' in `{line.strip()}`'}. {fix}") from None


@lru_cache(maxsize=64)
def _parse_and_pickle(text: str) -> bytes:
    """Each poll in sign-ups rereads the ruleset. Unpickling gives a private copy, far faster than tomllib parses."""
    return pickle.dumps(tomllib.loads(text))


def read_extended_toml(directory: DataDirectory, path: Path, home: Path | None = None) -> dict[str, Any]:
    """Read `path`, merged over the file that its `extends` key names. Tables merge; other values replace."""
    return reduce(merge_tables, read_toml_layers(directory, path, home))


def read_toml_layers(directory: DataDirectory, path: Path, home: Path | None = None) -> list[dict[str, Any]]:
    """Return the contents of each file in the `extends` chain of `path`, base first."""
    chain, layers = [path], [read_toml(path)]
    while (name := layers[0].pop("extends", None)) is not None:
        try:
            parent = find_data_file(directory, str(name), home)
            if parent.resolve() == chain[-1].resolve():  # a host's copy may extend the shipped file of its name
                parent = find_data_file(directory, str(name))
        except ModbotError as error:
            raise ModbotError(f"{chain[-1]}: extends: {error}") from None
        if parent.resolve() in [link.resolve() for link in chain]:
            raise ModbotError(f'{chain[-1]}: extends: "{name}" leads back to this file. Extend another one.')
        chain.append(parent)
        layers.insert(0, read_toml(parent))
    return layers


def merge_tables(base: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in overrides.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge_tables(base[key], value) if both_tables else value
    return merged


def validate_model[Model: BaseModel](model: type[Model], data: object, path: Path | str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ModbotError("\n".join(f"{path}: {_describe_error(detail)}" for detail in error.errors()[:5])) from None


def _describe_error(detail: ErrorDetails) -> str:
    steps = [f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in detail["loc"] if "[" not in str(step)]
    key = "".join(steps).removeprefix(".")
    match detail["type"]:
        case "missing":
            problem = "this key is missing. Add it."
        case "value_error":
            problem = detail["msg"].removeprefix("Value error, ")
        case kind:
            actual = json.dumps(detail["input"], default=str, ensure_ascii=False)[:60]
            expected = _TYPE_DESCRIPTIONS.get(kind.removesuffix("_type")) or detail["msg"].removeprefix("Input should ")
            problem = f"{'it should ' if detail['msg'].startswith('Input should') else ''}{expected}, not {actual}."
    return f"{key}: {problem}" if key else problem
