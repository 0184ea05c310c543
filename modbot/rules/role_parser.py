"""Parses a role phrase: an optional team, modifiers, and one or more roles."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import pairwise
from typing import Literal, NamedTuple

from modbot.errors import ModbotError, suggest_name
from modbot.rules.composition import RoleComponent, build_roles, merge_roles
from modbot.rules.modifiers import ModifierUse, build_referring_role
from modbot.rules.role_words import Words, find_closest_key, iter_spellings, split_role_words
from modbot.rules.roles import Modifier, Role, Team
from modbot.rules.traits import KILL_FLAGS

MAX_WORDS = 20
_FILLER_WORDS = frozenset({"a", "an", "aligned", "with", "random", "only", "of", "the"})


class PhraseToken(NamedTuple):
    kind: Literal["team", "role", "modifier"]
    key: str
    numbers: Words = ()


class RoleParser:
    def __init__(self, teams: Mapping[str, Team], roles: Mapping[str, Role], modifiers: Mapping[str, Modifier]) -> None:
        self._teams, self._roles, self._modifiers = teams, roles, modifiers
        self._role_names = {key: (role.name, *role.aliases) for key, role in roles.items()}
        names = [(PhraseToken("modifier", key), modifier.names) for key, modifier in modifiers.items()]
        names += [(PhraseToken("team", key), (team.name, *team.aliases, key)) for key, team in teams.items()]
        names += [(PhraseToken("role", key), (*role_names, key)) for key, role_names in self._role_names.items()]
        self._vocabulary = {
            "".join(split_role_words(name)): token for token, role_names in names for name in role_names
        }
        self._composite_roles: dict[str, Role] = {}
        self._keys_by_text: dict[str, str] = {}

    def find_role(self, text: str) -> str:
        if text not in self._keys_by_text:
            token = self._find_token(split_role_words(text)[: MAX_WORDS + 1])
            if token and token.kind == "role":
                key = token.key
            elif self._modifiers:
                key = self._compose_role(self._split_tokens(text), text)
                self._check_round_trip(key, text)
            else:
                key = self._find_themed_role(text)
            self._keys_by_text[text] = key
        return self._keys_by_text[text]

    def _check_round_trip(self, key: str, text: str) -> None:
        """A stored game rebuilds a composite role from its `key`, which must therefore give the same role."""
        if key in self._roles:
            return
        role = self._composite_roles.pop(key)
        with suppress(ModbotError):
            self._compose_role(self._split_tokens(key), key)
        if self._composite_roles.get(key) != role:
            raise ModbotError(f'The role "{text[:80]}" is ambiguous. Put each modifier directly before its role.')

    def get_composite_role(self, key: str) -> Role:
        if key not in self._composite_roles:
            self._compose_role(self._split_tokens(key), key)
        return self._composite_roles[key]

    def list_components(self, key: str) -> list[Role]:
        """Return the separate roles of the role `key`, each with its modifiers applied."""
        if key in self._roles:
            return [self._get_component(key)]
        return build_roles(self._group_components(self._split_tokens(key), key), self._teams, key)

    def find_exact_team(self, text: str) -> str | None:
        """Return the key of the team that `text` names in full, or None."""
        words = split_role_words(text)[:MAX_WORDS]
        names = {
            "".join(split_role_words(name)): key
            for key, team in self._teams.items()
            for name in (key, team.name, *team.aliases)
        }
        return next((names[spelling] for spelling in iter_spellings(words) if spelling in names), None)

    def _find_token(self, words: Words) -> PhraseToken | None:
        for spelling in iter_spellings(words):
            if token := self._vocabulary.get(spelling) or self._vocabulary.get(re.sub(r"\d+", "#", spelling)):
                return token._replace(numbers=tuple(word for word in words if word.isdecimal()))
        return None

    def _find_themed_role(self, text: str) -> str:
        """Without modifiers roles do not combine, but a team name may qualify a role or stand for its vanilla role."""
        query = f" {' '.join(split_role_words(text))} "
        for key, team in self._teams.items():
            members = {role: names for role, names in self._role_names.items() if self._roles[role].team == key}
            for name in (" ".join(split_role_words(name)) for name in (team.name, *team.aliases)):
                if members and (match := re.search(f" {re.escape(name)}s? ", query)):
                    vanilla = next((role for role in members if self._roles[role].vanilla), None)
                    if rest := query.replace(match[0], " ").strip() or vanilla:
                        with suppress(ModbotError):
                            return find_closest_key("role", rest, members)
                    choices = ", ".join(names[0] for names in members.values())
                    raise ModbotError(f'There is no role "{text[:80]}". Choose from: {choices}.')
        return find_closest_key("role", text, self._role_names)

    def _build_unknown_error(self, rest: Words, text: str) -> ModbotError:
        names = [
            *(name for role_names in self._role_names.values() for name in role_names),
            *(team.name for team in self._teams.values()),
        ]
        names += [modifier.names[0].replace("#", "1") for modifier in self._modifiers.values()]
        guesses = [" ".join(rest[:size]) for size in (3, 2, 1)]
        close_guesses = [guess for guess in guesses if get_close_matches(guess, map(str.lower, names), cutoff=0.8)]
        hint = (
            suggest_name(close_guesses[0], names)
            if close_guesses
            else "See the list in docs/roles.md, or define it in [roles]."
        )
        return ModbotError(f'There is no role or modifier "{rest[0]}", in "{text[:80]}". {hint}')

    def _split_tokens(self, text: str) -> list[PhraseToken]:
        """Tokenize `text` by repeatedly taking the longest known sequence of words."""
        rest, tokens = split_role_words(text), []
        if len(rest) > MAX_WORDS:
            raise ModbotError(f'The role "{text[:80]}" is over the limit of {MAX_WORDS} words.')
        while rest:
            for size in range(len(rest), 0, -1):
                # "Night 1 3" is a list of nights, but in "Night 1 2-shot" the 2 belongs to the next modifier.
                starts_next = rest[size - 1].isdecimal() and size < len(rest) and f"#{rest[size]}" in self._vocabulary
                if not starts_next and (token := self._find_token(rest[:size])):
                    tokens.append(token)
                    break
            else:
                if rest[0] not in _FILLER_WORDS:
                    raise self._build_unknown_error(rest, text)
            rest = rest[size:]
        return tokens

    def _get_component(self, key: str) -> Role:
        role = self._roles[key]
        return role.model_copy(update={"parts": (key, *role.parts)})

    def _resolve_references(self, tokens: Sequence[PhraseToken], text: str) -> list[Role | ModifierUse]:
        """Replace each modifier that has `refers`, together with its adjacent role, by the role that they form."""
        items: list[Role | ModifierUse] = [
            self._get_component(key) if kind == "role" else ModifierUse(self._modifiers[key], numbers, text)
            for kind, key, numbers in tokens
            if kind != "team"
        ]
        while references := [
            (position, candidate)
            for position, candidate in enumerate(items)
            if isinstance(candidate, ModifierUse) and candidate.modifier.refers
        ]:
            index, use = references[0]
            step = 1 if use.modifier.refers == "next" else -1
            for other in (index + step, index - step):
                role = items[other] if 0 <= other < len(items) else None
                if isinstance(role, Role) and role.parts and not role.vanilla:
                    start = min(index, other)
                    items[start : start + 2] = [build_referring_role(use, role, next(iter(self._teams)))]
                    break
            else:
                is_last = not any(isinstance(item, Role) and not item.vanilla for item in items[index:])
                if not (use.modifier.alone and is_last):
                    raise ModbotError(f'In "{text}", {use.label} needs a role directly beside it.')
                items[index] = self._get_component(use.modifier.alone)
        return items

    def _group_components(self, tokens: Sequence[PhraseToken], text: str) -> list[RoleComponent]:
        """Attach each modifier to the next modifiable role. A trailing modifier applies to the last role."""
        items = self._resolve_references(tokens, text)
        roles = [item for item in items if isinstance(item, Role)]
        components: list[RoleComponent] = []
        pending: list[ModifierUse] = []
        for item in items:
            if isinstance(item, ModifierUse):
                pending.insert(0, item)
            elif item.modifiable or item is roles[-1] or any(use.modifier.hides == "role" for use in pending):
                components.append((item, pending))
                pending = []
            else:
                components.append((item, []))
        if pending and components:
            components[-1] = (components[-1][0], [*components[-1][1], *pending])
        elif pending:
            raise ModbotError(f'"{text}" has a modifier but no role. Add a role after the modifier.')
        return components

    def _compose_role(self, tokens: Sequence[PhraseToken], text: str) -> str:
        named_teams = {token.key for token in tokens if token.kind == "team"}
        if len(named_teams) > 1:
            raise ModbotError(f'"{text}" names two teams. Keep one.')
        components = self._group_components(tokens, text)
        vanilla_roles = {key: role for key, role in self._roles.items() if role.vanilla}
        if not (components or (named_teams and vanilla_roles)):
            raise ModbotError(f'"{text}" names no role. Add one after the team.')
        if any(first.vanilla and second.abilities for (first, _), (second, _) in pairwise(components)):
            raise ModbotError(f'There is no role "{text}". Name a team and a power, or define it in [roles].')
        team = self._choose_team(named_teams.pop() if named_teams else None, [role for role, _ in components])
        roles = [role for role in build_roles(components, self._teams, text) if not role.vanilla]
        if not roles:
            key = next((key for key, role in vanilla_roles.items() if role.team == team), next(iter(vanilla_roles)))
            roles = [self._get_component(key)]
        first = roles[0]
        if len(roles) == 1 and first.team == team and first.parts and first == self._get_component(first.parts[0]):
            return first.parts[0]
        role = merge_roles(roles, team, self._teams[team].name, text)
        key = f"{self._teams[team].name} {role.base}".strip()  # stored games hold it, so it is not the display name
        self._composite_roles[key] = role.model_copy(update=self._get_disguises(tokens, team, text))
        return key

    def _substitute_role(self, token: PhraseToken, phrase: str) -> list[PhraseToken]:
        """Return the tokens of `phrase` without its team and vanilla role, or [token] if `phrase` is empty."""
        tokens = [part for part in self._split_tokens(phrase) if part.kind != "team"]
        roles = {part: self._roles[part.key] for part in tokens if part.kind == "role"}
        if not phrase or any(role.shown_as or role.flips_as for role in roles.values()):  # disguises do not nest
            return [token]
        return [part for part in tokens if not (part in roles and roles[part].vanilla)]

    def _get_disguises(self, tokens: Sequence[PhraseToken], team: str, text: str) -> dict[str, str]:
        """Return `shown_as` and `flips_as` for a phrase with secret parts, such as a sanity or a group letter."""
        shown_tokens, flipped_tokens, hides_next_role = [], [], False
        for token in tokens:
            hides = self._modifiers[token.key].hides if token.kind == "modifier" else None
            role = self._roles[token.key] if token.kind == "role" else None
            if token.kind != "team" and hides != "modifier":
                flipped_tokens += self._substitute_role(token, role.flips_as if role else "")
                if not (hides or hides_next_role):
                    shown_tokens += self._substitute_role(token, role.shown_as if role else "")
                hides_next_role = hides == "role" or (hides_next_role and token.kind != "role")
        written_tokens = [token for token in tokens if token.kind != "team"]
        return {
            field: self._compose_role([PhraseToken("team", team), *visible], text)
            for field, visible in (("shown_as", shown_tokens), ("flips_as", flipped_tokens))
            if visible != written_tokens
        }

    def _choose_team(self, named_team: str | None, roles: Sequence[Role]) -> str:
        """Return the team of a phrase. "Neutral" is used for any third party, so it never replaces a solo team."""
        default_team = next(iter(self._teams))
        if any(ability.kills for role in roles for ability in role.abilities.values()):
            # A trait that only strengthens kills takes the team of the role whose kill it strengthens.
            roles = [
                role for role in roles if role.abilities or not KILL_FLAGS & {trait.trait for trait in role.traits}
            ]
        teams = [role.team for role in roles if role.team != default_team]
        team = next((key for key in teams if self._teams[key].solo), teams[0] if teams else default_team)
        if named_team is None or all(self._teams[key].neutral or self._teams[key].solo for key in (named_team, team)):
            return team
        return named_team
