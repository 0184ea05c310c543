"""Copies shipped templates, rulesets and profiles into a host's directories for editing."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from modbot import datafiles
from modbot.datafiles import DataDirectory
from modbot.errors import ModbotError, suggest_name

_DIRECTORIES: dict[str, DataDirectory] = {
    "template": "templates",
    "ruleset": "rulesets",
    "profile": "parsers",
    "parser": "parsers",
}


def get_data_directory(kind: str) -> DataDirectory:
    if directory := _DIRECTORIES.get(kind.lower().removesuffix("s")):
        return directory
    raise ModbotError(f'Say template, ruleset or profile before the name, not "{kind}": as in "ruleset classic".')


def list_data_files(directory: DataDirectory, home: Path | None = None) -> dict[str, Path]:
    """Return the shipped files of `directory`, or those in `home`, keyed by name, such as "story/day"."""
    root = home / directory if home else datafiles.get_packaged_directory(directory)
    paths = sorted(root.rglob("*.j2" if directory == "templates" else "*.toml"))
    return {path.relative_to(root).with_suffix("").as_posix(): path for path in paths}


def copy_data_files(directory: DataDirectory, name: str, home: Path, new_name: str | None = None) -> dict[Path, bool]:
    """Return each target path in `home`, and whether it was written. Existing files are not overwritten."""
    paths_by_name = list_data_files(directory)
    subdirectories = {parent.as_posix() for candidate in paths_by_name for parent in Path(candidate).parents[:-1]}
    stem = _resolve_name(directory, name, {*paths_by_name, *subdirectories})
    new_stem = _normalize_name(directory, new_name) if new_name else stem
    if not re.fullmatch(r"\w[\w-]*(/\w[\w-]*)*", new_stem):
        raise ModbotError(f'"{new_name}" cannot name a file. Use letters, digits and hyphens.')
    is_new_by_path = {}
    for candidate, source in paths_by_name.items():
        if candidate == stem or candidate.startswith(f"{stem}/"):
            target = home / directory / f"{new_stem}{candidate.removeprefix(stem)}{source.suffix}"
            is_new_by_path[target] = _write_new_file(target, source.read_bytes())
    return is_new_by_path


def find_template(name: str, home: Path) -> tuple[str, str]:
    """Return the template's voice (empty if it has none), and its name within that voice."""
    full_name = _resolve_name("templates", name, {*list_data_files("templates"), *list_data_files("templates", home)})
    voice, _, rest = full_name.partition("/")
    return (voice, rest) if "/" in rest else ("", full_name)


def check_templates(home: Path) -> None:
    """Raise ModbotError for a file in `home` whose name nearly matches that of a shipped template."""
    shipped = [f"{name}.j2" for name in list_data_files("templates")]
    for path in sorted(path for path in (home / "templates").rglob("*") if path.suffix in (".j2", ".txt")):
        name = f"{path.parent.name}/{path.name}"
        siblings = [candidate for candidate in shipped if candidate.startswith(f"{path.parent.name}/")]
        if name not in siblings and (close_matches := get_close_matches(name.removesuffix(".txt"), siblings, 1, 0.9)):
            raise ModbotError(f"{path} is never used. Rename it {Path(close_matches[0]).name}.")


def _normalize_name(directory: DataDirectory, name: str) -> str:
    path = name.strip().replace("\\", "/").rpartition(f"{directory}/")[2]
    return re.sub(r"\.(j2|toml)$|/$", "", path.lower()).replace(" ", "-")


def _resolve_name(directory: DataDirectory, name: str, known_names: Collection[str]) -> str:
    normalized_name = _normalize_name(directory, name)
    exact_matches = [candidate for candidate in known_names if candidate.lower() == normalized_name]
    # The directory may be omitted: "tally" matches "parts/tally".
    common = [candidate for candidate in known_names if candidate.partition("/")[2] == normalized_name]
    if len(matches := exact_matches or common) == 1:
        return matches[0]
    hint = suggest_name(normalized_name, matches or known_names)
    if len(hint) > 200:
        hint = f"For a list, run `modbot copy {directory}`."
    raise ModbotError(f'There is no {directory[:-1]} "{name}". {hint}')


def _write_new_file(target: Path, content: bytes) -> bool:
    if target.exists():
        return False
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise ModbotError(f"{target}: {error.strerror}.") from None
    return True
