"""Semantic validation of a ruleset: unknown references, impossible counts and deals that are already won."""

from collections.abc import Collection, Iterator

from pydantic import BaseModel

from modbot.errors import ModbotError, suggest_name
from modbot.rules.deal_checks import check_deal
from modbot.rules.effects import ApplyMark, Become, Kill, Learn, Protect, Redirect, SwapTargets
from modbot.rules.roles import DUSK, NOW, Ability, Channel, Reaction, Role
from modbot.rules.ruleset import BY_HOST, LYNCH, MODKILL, Ruleset
from modbot.rules.selectors import Selector
from modbot.rules.settings import Day
from modbot.rules.traits import ActsAs, AppearsAs, HasAbility, Immune

RESERVED_VERBS = frozenset(
    {"say", "whisper", "ask", "help", "me", "will", "sleep", "use", "report", "away", "back", "answer", "vote"}
)


def find_problems(rules: Ruleset) -> Iterator[str]:
    """Yield messages that start with the offending key. The deal is checked only if all references resolve."""
    if name_problems := list(_check_names(rules)):
        yield from name_problems
    else:
        yield from check_deal(rules)


def _walk_models(value: object, key: str) -> Iterator[tuple[str, BaseModel]]:
    if isinstance(value, BaseModel):
        yield key, value
        for name in sorted(value.model_fields_set):
            yield from _walk_models(getattr(value, name), f"{key}.{name.rstrip('_')}".lstrip("."))
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from _walk_models(inner, f"{key}.{name}")
    elif isinstance(value, tuple):
        for index, inner in enumerate(value, 1):
            yield from _walk_models(inner, f"{key}[{index}]")


def _check_names(rules: Ruleset) -> Iterator[str]:
    parts = list(_walk_models(rules, ""))
    known_names: dict[str, Collection[str]] = {
        "team": rules.teams,
        "role": {*rules.roles, *["#"] * bool(rules.modifiers)},
        "stage": (NOW, DUSK, *rules.night.stages),
        "group": {group for role in rules.roles.values() for group in role.groups},
        "mark": {part.as_ for _, part in parts if isinstance(part, ApplyMark)},
        "cause": {LYNCH, MODKILL, BY_HOST, *rules.causes},
    }
    known_names["cause or block"] = {*known_names["cause"], "block"}
    references = [("deal.sides", "team", team) for team in rules.deal.sides]
    references += [("conduct.dialects", "role", role) for role in rules.conduct.dialects]
    for key, part in parts:
        references += [(key, kind, name) for kind, name in _list_references(part) if name is not None]
        yield from (f"{key or 'starts'}: {problem}" for problem in _check_usage(key, part))
    for key, role in rules.roles.items():
        try:
            for phrase in filter(None, (role.shown_as, role.flips_as)):
                rules.find_role(phrase)
        except ModbotError as error:
            yield f"roles.{key}: {error}"
    for key, kind, name in references:
        if name not in known_names[kind]:
            fix = " Or add it to [causes]." if kind == "cause" else ""
            yield f'{key}: there is no {kind} "{name}". {suggest_name(name, known_names[kind])}{fix}'


def _list_references(part: BaseModel) -> list[tuple[str, str | None]]:
    match part:
        case Selector():
            roles = [("role", part.card), ("role", part.role), ("team", part.team), ("group", part.group)]
            return [*roles, ("mark", part.marked), ("mark", part.bears), ("cause", part.died_of)]
        case Role():
            return [("team", part.team)]
        case Ability():
            return [("stage", None if part.borrow else part.stage)]
        case Reaction():
            return [("stage", part.stage), ("cause", part.cause)]
        case Kill():
            return [("cause", part.cause)]
        case Protect():
            return [("cause", cause) for cause in (*part.against, part.cause)]
        case Immune():
            return [("cause or block", cause) for cause in part.against]
        case AppearsAs():
            return [("team", part.team), ("role", part.role)]
        case ActsAs() | Become() | HasAbility():
            return [("role", part.role)]
        case Channel():
            return [("mark", part.link)]
        case _:
            return []


def _check_usage(key: str, part: BaseModel) -> Iterator[str]:
    match part:
        case Role():
            for verb in part.abilities:
                if verb in RESERVED_VERBS or not (verb.isalpha() and verb.islower()):
                    yield f'"{verb}" cannot be an order. Use one lower-case word that is not a command already.'
        case Ability():
            if not ("do" in part.model_fields_set or part.reactions or part.borrow):
                yield "it does nothing. Add `do`, with an effect."
            if part.targets < 2 and any(isinstance(effect, Redirect | SwapTargets) for effect in part.do):
                yield "its effect needs a second player. Set `targets = 2`."
            if part.targets == 0 and any(effect.who.is_ == "target" for effect in part.do):
                yield 'it has no target, so each effect needs a `who`, such as "self".'
        case Ruleset(starts="night") if not part.night.length or part.night.after_days != "every":
            yield 'starts = "night" needs a night after every day. Remove it, or change [night].'
        case Day(ties="priority", priority=()):
            yield 'ties = "priority" needs a `priority`, such as [{ vanilla = true }, { team = "town" }].'
        case Learn(what="check", test=None):
            yield "a check needs a `test`."
        case Selector() if part.chats and key.startswith("channels"):
            yield "a channel cannot depend on `chats`."
