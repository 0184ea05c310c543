"""The base class of user-facing errors."""

from collections.abc import Iterable
from difflib import get_close_matches


class ModbotError(Exception):
    """An error whose message names the cause and any fix. It is shown without a traceback."""


def suggest_name(word: str, known_names: Iterable[str]) -> str:
    """Return a sentence that suggests the name in `known_names` closest to `word`, or else lists them all."""
    names_by_lowercase = {name.lower(): name for name in known_names}
    if close_matches := get_close_matches(word.lower(), names_by_lowercase, n=1):
        return f'Did you mean "{names_by_lowercase[close_matches[0]]}"?'
    return f"Choose from: {', '.join(sorted(names_by_lowercase.values()))}." if names_by_lowercase else ""
