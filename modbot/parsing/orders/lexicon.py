"""Generates the grammar rules for the words of one seat: its abilities and their slang, its role, and the items."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz.distance import OSA

from modbot import datafiles
from modbot.parsing.orders.patterns import Pattern, compile_pattern
from modbot.parsing.orders.tokens import split_words
from modbot.rules.roles import USE

# When one phrase fits several abilities, the highest rank wins. A statement that names no ability has GENERIC_RANK.
FOREIGN_RANK, GENERIC_RANK, SLANG_RANK, ALIAS_RANK, VERB_RANK = range(5)
_GENERATED_RULES = (
    "verb",
    "phrasal",
    "noun",
    "result",
    "base_result",
    "participle",
    "undone",
    "hold_phrase",
    "borrowed_verb",
    "item",
    "role",
    "own_title",
)

type PhraseTable = tuple[tuple[str, tuple[str, ...]], ...]  # (key, its phrases)


@dataclass(frozen=True, slots=True)
class Lexicon:
    rules: Mapping[str, Pattern]
    ability_words: Mapping[str, str]  # each form of the seat's verbs, aliases and items, to its verb
    slang_words: frozenset[str]

    def fix_typo(self, word: str) -> str:
        """Return the ability word of which `word` is a typo, or else `word`."""
        if len(word) < 3 or word in self.ability_words or word in self.slang_words or word in get_keywords():
            return word
        return next((ability_word for ability_word in self.ability_words if _is_typo(word, ability_word)), word)


def _is_typo(word: str, ability_word: str) -> bool:
    """In a short word only a transposed or doubled letter counts, since other edits give real words ("shout")."""
    if word[0] != ability_word[0] or abs(len(word) - len(ability_word)) > 2 or word.endswith(("ed", "er", "or")):
        return False
    distance = OSA.distance(word, ability_word)
    if len(ability_word) >= 7:
        return distance <= 1 + (len(ability_word) >= 10)
    is_doubling = re.sub(r"(.)\1", r"\1", word) == re.sub(r"(.)\1", r"\1", ability_word)
    return distance == 1 and len(ability_word) >= 4 and (is_doubling or sorted(word) == sorted(ability_word))


@cache
def _load_grammar() -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath("grammar.toml").read_text(encoding="utf-8"))


@cache
def _compile_grammar() -> dict[str, Pattern]:
    return {name: compile_pattern(source) for name, source in _load_grammar().items()}


@cache
def get_keywords() -> frozenset[str]:
    """Return the literal words of the grammar. They match a player's name only exactly, never as a nickname."""
    return frozenset(re.findall(r"[\w']+|[,:]", re.sub(r"<\w+>|\{[^{}]+\}", " ", " ".join(_load_grammar().values()))))


@cache
def _load_synonyms() -> dict[str, dict[str, list[str]]]:
    return datafiles.read_toml(datafiles.get_packaged_directory("rulesets") / "library" / "synonyms" / "verbs.toml")


def _inflect_verb(verb: str, suffix: str) -> set[str]:
    """Return `verb` + `suffix`, with and without a doubled final consonant, since that depends on stress."""
    stem = verb.removesuffix("e") if len(verb) > 2 else verb
    return {verb + suffix, stem + suffix, verb + verb[-1] + suffix}


def _list_verb_forms(verb: str) -> list[str]:
    return sorted({verb, f"{verb}es" if verb.endswith(("s", "ch", "sh")) else f"{verb}s", *_inflect_verb(verb, "ing")})


def _list_patterns(phrase: str, *, is_verb: bool = False) -> list[str]:
    """Return the patterns for `phrase`, in which "*" is the target. The first word of a verb is inflected."""
    parts = [split_words(part) for part in phrase.split("*")]
    symbols = " <target> 's? ".join(" ".join(words) for words in parts).split()
    first_forms = _list_verb_forms(symbols[0]) if is_verb and parts[0] else symbols[:1]
    return [" ".join([form, *symbols[1:]]) for form in first_forms]


def _iter_slang(verb: str, aliases: Iterable[str], kind: str) -> Iterator[str]:
    synonyms = _load_synonyms()
    for key in [verb] if verb in synonyms else aliases:
        yield from synonyms.get(key, {}).get(kind, ())


def _iter_own_patterns(verb: str, aliases: tuple[str, ...]) -> Iterator[tuple[str, Iterable[str], int]]:
    """Yield (rule name, patterns, rank) for each way to name one of the seat's abilities."""
    ranked = [(verb, VERB_RANK), *((alias, ALIAS_RANK) for alias in aliases)]
    for phrase, rank in [*ranked, *((phrase, SLANG_RANK) for phrase in _iter_slang(verb, aliases, "verbs"))]:
        yield "phrasal" if "*" in phrase else "verb", _list_patterns(phrase, is_verb=True), rank
        if phrase.isalpha():
            yield "undone", _list_patterns(f"un{phrase}", is_verb=True), rank
            yield "participle", sorted(_inflect_verb(phrase.lower(), "ed")), rank
    for phrase, rank in ranked:
        yield "noun", _list_patterns(phrase), rank
        if phrase.endswith(("te", "ct")):
            yield "noun", _list_patterns(f"{phrase.removesuffix('e')}ion"), rank
    for rule, kind in [
        ("noun", "nouns"),
        ("result", "results"),
        ("base_result", "base_results"),
        ("hold_phrase", "holds"),
    ]:
        for phrase in _iter_slang(verb, aliases, kind):
            yield rule, _list_patterns(phrase, is_verb=kind == "holds"), SLANG_RANK
            if kind == "nouns":
                yield "noun", _list_patterns(f"{phrase}s"), SLANG_RANK


@lru_cache(maxsize=64)
def build_lexicon(
    own_verbs: PhraseTable, other_verbs: PhraseTable, items: PhraseTable, roles: PhraseTable, titles: tuple[str, ...]
) -> Lexicon:
    """`own_verbs` and `other_verbs` pair verbs with aliases. `titles` are the names of the seat's role and team.

    A capture holds an index into its table, since a ruleset's keys may contain characters of the pattern notation.
    """
    options: dict[str, list[str]] = {rule: [] for rule in _GENERATED_RULES}

    def add_options(rule: str, patterns: Iterable[str], captures: str = "") -> None:
        options[rule] += [f"{pattern} {captures}" for pattern in patterns]

    for index, (verb, aliases) in enumerate(own_verbs):
        for rule, patterns, rank in _iter_own_patterns(verb, aliases):
            add_options(rule, patterns, f"{{verb={index}}} {{rank={rank}}}")
    used_words = {verb for verb, _ in (*own_verbs, *other_verbs)}
    for index, (verb, aliases) in enumerate((*own_verbs, *other_verbs)):
        phrases = [verb, *(alias for alias in aliases if alias not in used_words)]
        used_words.update(phrases)  # a word that several of these abilities share names only the first
        forms = [pattern for phrase in phrases for pattern in _list_patterns(phrase, is_verb=True)]
        add_options("borrowed_verb", forms if items or roles else (), f"{{borrowed={index}}}")
        add_options("verb", forms if index >= len(own_verbs) else (), f"{{verb={index}}} {{rank={FOREIGN_RANK}}}")
    for rule, table in [("item", items), ("role", roles), ("own_title", (("", titles),))]:
        for index, (_, names) in enumerate(table):
            for name in names:
                add_options(rule, _list_patterns(name), "" if rule == "own_title" else f"{{{rule}={index}}}")
    ability_words = {word: USE for _, names in items for name in names for word in split_words(name)[-1:]}
    slang_words: set[str] = set()
    for verb, aliases in own_verbs:
        for word in filter(str.isalpha, (verb, *aliases)):
            ability_words |= dict.fromkeys([word, f"{word.removesuffix('e')}ing"], verb)
        slang_words.update(*(filter(str.isalpha, _iter_slang(verb, aliases, kind)) for kind in ("verbs", "nouns")))
    rules = {rule: compile_pattern(" | ".join(patterns)) for rule, patterns in options.items()}
    return Lexicon(_compile_grammar() | rules, ability_words, frozenset(slang_words))
