"""Describes a selector as a noun phrase, a predicate or a condition."""

from typing import Any

from modbot.rules.descriptions.phrases import DescriptionScope, conjugate_verb, join_phrases
from modbot.rules.selectors import Conditional, Selector
from modbot.rules.themes import strip_article

_LIFE_STATES = frozendict(alive="alive", dead="dead", standing="still alive")
_LIFE_ADJECTIVES = frozendict(alive="living ", dead="dead ", standing="surviving ", any="")


def describe_players(scope: DescriptionScope, selector: Selector, determiner: str = "each") -> str:
    """Return a noun phrase, such as "each other living player who is on your team"."""
    tests = dict(selector.tests)
    anchor = tests.pop("is_", None)
    name = scope.get_anchor_name(anchor) if anchor else _pop_unique_name(scope, selector, tests)
    excludes_self = not name and [inner.tests for inner in tests.get("not_", ())] == [(("is_", "self"),)]
    if excludes_self:
        del tests["not_"]
    predicates = [_describe_test(scope, key, value) for key, value in tests.items()]
    if name:
        life = [f"is {_LIFE_STATES[selector.life]}"] if selector.life in _LIFE_STATES else []
        pronoun = "you" if name == "you" else "they"
        conditions = join_phrases(conjugate_verb(pronoun, predicate) for predicate in (*life, *predicates))
        return f"{name} (if {conditions})" if conditions else name
    noun = f"{'other ' * excludes_self}{_LIFE_ADJECTIVES[selector.life or 'alive']}player"
    if is_plural := selector.at_least > 1:
        noun = f"at least {selector.at_least} {noun}s"
    else:
        noun = {
            "all": f"{determiner} {noun}".replace("a other", "another"),
            "random": f"one random {noun}",
            "left": f"the first {noun} on your left",
            "last_voter": f"the latest {noun}",
        }[selector.pick]
    relative = join_phrases(conjugate_verb("", predicate, plural=is_plural) for predicate in predicates)
    return f"{noun} who {relative}" if relative else noun


def describe_predicate(scope: DescriptionScope, selector: Selector, *, negated: bool = False) -> str:
    """Return what one player must satisfy to match, in the third person singular."""
    return join_phrases(_list_predicates(scope, selector, dict(selector.tests), negated), "or" if negated else "and")


def describe_condition(scope: DescriptionScope, selector: Selector) -> str:
    """Return a clause that is true when some player matches `selector`."""
    tests = dict(selector.tests)
    anchor = tests.pop("is_", None)
    if subject := scope.get_anchor_name(anchor) if anchor else _pop_unique_name(scope, selector, tests):
        predicates = _list_predicates(scope, selector, tests, negated=False)
        if not anchor and selector.life is None:
            predicates.insert(0, "is alive")
        verbs = (conjugate_verb("", predicate, plural=subject == "you") for predicate in predicates or ["is in play"])
        return f"{subject} {join_phrases(verbs)}"
    return f"there {'are' if selector.at_least > 1 else 'is'} {describe_players(scope, selector, 'a')}"


def add_conditions(scope: DescriptionScope, rule: Conditional, clause: str, word: str = "if") -> str:
    """Append the `if` and `unless` of `rule` to `clause`."""
    if rule.if_:
        clause += f" {word} {describe_condition(scope, rule.if_)}"
    return f"{clause}, unless {describe_condition(scope, rule.unless)}" if rule.unless else clause


def _pop_unique_name(scope: DescriptionScope, selector: Selector, tests: dict[str, Any]) -> str:
    """If the selector identifies a player by role or mark, remove that key from `tests` and return a name."""
    if selector.pick != "all" or selector.at_least > 1:
        return ""
    if role := tests.pop("card", None) or tests.pop("role", None):
        return _describe_holder(scope, role)
    return f"your {tests.pop('marked')}" if _is_noun(tests.get("marked", "")) else ""


def _describe_holder(scope: DescriptionScope, role_key: str) -> str:
    """A library role takes an article, as in "a Cop". Any other name may be a character's, which takes none."""
    role = scope.rules.role(role_key)
    if not scope.rules.modifiers or role.custom or role.derived:
        return role.name
    return f"{'an' if role.name[0] in 'AEIOU' else 'a'} {role.name}"


def _is_noun(mark: str) -> bool:
    return bool(mark) and not mark.endswith(("ed", "able"))


def describe_mark(mark: str) -> str:
    """Return the complement of "is" or "becomes" for a player who has `mark` from the reader."""
    return f"your {mark}" if _is_noun(mark) else f'marked by you as "{mark}"'


def _list_predicates(scope: DescriptionScope, selector: Selector, tests: dict[str, Any], negated: bool) -> list[str]:
    life = [f"is {'not ' * negated}{_LIFE_STATES[selector.life]}"] if selector.life in _LIFE_STATES else []
    return life + [_describe_test(scope, key, value, negated) for key, value in tests.items()]


def _describe_test(scope: DescriptionScope, key: str, value: Any, negated: bool = False) -> str:
    if key in ("any", "not_"):
        negated ^= key == "not_"
        options = [describe_predicate(scope, inner, negated=negated) for inner in value]
        return (", and " if negated else ", or ").join(options)
    verb, complement = _get_test_phrase(scope, key, value)
    return f"{verb} {'not ' * (negated != (value is False))}{complement}"


def _get_test_phrase(scope: DescriptionScope, key: str, value: Any) -> tuple[str, str]:
    """Return an auxiliary verb and its complement. A negation is inserted between them."""
    rules = scope.rules
    match key:
        case "is_":
            return "is", scope.get_anchor_name(value)
        case "team":
            return "is", f"on the {strip_article(rules.teams[value].name)} team"
        case "ally":
            return "is", "on your team"
        case "hostile":
            threatened = (team.name for team in rules.teams.values() if not (team.hostile or team.neutral))
            return "is", f"a threat to the {strip_article(next(threatened, 'others'))}"
        case "card" | "role":
            return "is", _describe_holder(scope, value)
        case "group":
            return "is", _describe_group(scope, value)
        case "vanilla":
            return "is", "vanilla"
        case "marked":
            return "is", describe_mark(value)
        case "bears":
            return "is", f"someone's {value}" if _is_noun(value) else f'marked as "{value}"'
        case "voted_for_self":
            return "was", "voting for you"
        case "died_of":
            return "was", scope.describe_causes([value])
        case "has_attacked":
            return "has", "tried to kill"
        case "can_kill":
            return "is", "able to kill"
        case "chats":
            return "is", "in a private chat" + " with a living player" * (value == "with_the_living")
    raise NotImplementedError(f"_get_test_phrase has no description for the selector key {key!r}")


def _describe_group(scope: DescriptionScope, group: str) -> str:
    """List only library roles, since the names of the host's own roles would reveal a closed setup."""
    roles = scope.rules.roles.values() if scope.rules.modifiers and not group.endswith("s") else ()
    names = [
        role.power or role.name
        for role in roles
        if group in role.groups and not (role.custom or role.derived or role.shown_as)
    ]
    return f"any kind of {join_phrases(names, 'or')}" if names else f"one of the {group.replace('_', ' ').title()}"
