"""Normalizes the words of role, team and item names, and looks names up by them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from modbot.errors import ModbotError, suggest_name

_NUMBER_WORDS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
NUMBERS = frozendict({word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 1)})
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("si", "so"), ("men", "man"))
type Words = tuple[str, ...]


def split_role_words(text: str) -> Words:
    """Return the lowercase words of `text`, with numbers as digits and in American spelling."""
    text = re.sub(r"['’‘`]|(?<=\d )(?:and|&)(?= \d)", "", text.casefold())
    text = re.sub(r"(?<=[bl])our", "or", re.sub(r"(?<=\w{3})is(?=ers?\b)", "iz", text))
    return tuple(NUMBERS.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+|#|(?<=[\d#])\+", text) if word != "the")


def iter_spellings(words: Words) -> Iterator[str]:
    """Yield `words` joined as written, then with each possible plural made singular."""
    yield "".join(words)
    for index, word in enumerate(words):
        for plural, singular in _PLURAL_ENDINGS:
            if word.endswith(plural) and len(word) > len(plural) + 1:
                yield "".join((*words[:index], word.removesuffix(plural), singular, *words[index + 1 :]))


def find_closest_key(kind: str, text: str, names: Mapping[str, Sequence[str]]) -> str:
    """Return the key of the entry that `text` names in full, or else of the only entry that has all its words."""
    query = split_role_words(text)
    words_by_key = {key: [split_role_words(name) for name in (*entry_names, key)] for key, entry_names in names.items()}
    exact = [
        key
        for spelling in iter_spellings(query)
        for key, entry_names in words_by_key.items()
        if spelling in map("".join, entry_names)
    ]
    partial = [
        key
        for key, entry_names in words_by_key.items()
        if query and any(set(query) <= set(name) for name in entry_names)
    ]
    if exact or len(partial) == 1:
        return (exact or partial)[0]
    hint = suggest_name(text, [names[key][0] for key in partial or names])
    raise ModbotError(f'There is no {kind} "{text[:80]}". {hint}'.strip())
