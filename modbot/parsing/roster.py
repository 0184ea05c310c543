"""Lists the names of a game's seats, items and roles, and splits a name off the start of a word list."""

from collections.abc import Hashable, Sequence

from modbot.engine.state import State
from modbot.parsing.names import NameMatch, NameMatcher
from modbot.rules.ruleset import Ruleset

_MAX_NAME_WORDS = 8


def get_seat_names(state: State) -> dict[int, list[str]]:
    return {seat.id: [*seat.names, *seat.aliases] for seat in state.seats}


def get_item_names(rules: Ruleset) -> dict[str, list[str]]:
    return {key: [item.name, key, *item.aliases] for key, item in rules.items.items()}


def get_role_names(rules: Ruleset) -> dict[str, list[str]]:
    return {key: [role.name, key, *role.aliases] for key, role in rules.roles.items()}


def split_leading_name[Key: Hashable](
    words: Sequence[str], names: NameMatcher[Key]
) -> tuple[NameMatch[Key], list[str]]:
    """Return the match for the name at the start of `words`, and the remaining words."""
    if not words:
        return NameMatch("none"), []
    first = names.match(words[0].strip(",:"))
    size = 1
    # For a misspelt multi-word name, extend the span while each word matches the same key and no punctuation ends it.
    while (
        size < min(len(words), _MAX_NAME_WORDS)
        and not words[size - 1].endswith((",", ":"))
        and not names.find_exact(words[size])
    ):
        if not set(first.candidates) & set(names.match(words[size].strip(",:")).candidates):
            break
        size += 1
    for end in range(min(len(words), _MAX_NAME_WORDS), 0, -1):
        if names.find_exact(typed := " ".join(words[:end])) and (end == 1 or any(map(str.isalnum, words[end - 1]))):
            return names.match(typed), list(words[end:])
    span_match = names.match(" ".join(words[:size]).strip(",:"))
    return (span_match, list(words[size:])) if span_match.key is not None else (first, list(words[1:]))
