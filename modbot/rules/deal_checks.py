"""Validates a ruleset's deal: seat counts, the roles that it can assign, picks, facts and win conditions."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from modbot.errors import ModbotError
from modbot.rules import picks, role_lists
from modbot.rules.effects import Become, Grant, Learn, Win
from modbot.rules.role_checks import find_ability_defects, find_role_defects
from modbot.rules.role_list_parser import parse_role_list
from modbot.rules.roles import Role
from modbot.rules.ruleset import Ruleset
from modbot.rules.settings import MAX_PLAYERS
from modbot.rules.wins import find_winning_teams, parse_win_condition

SAMPLE_COUNT = 20  # draws per role list when searching for a deal that is already won
TABLE_SAMPLE_COUNT = 200


def check_deal(rules: Ruleset) -> Iterator[str]:
    """Yield the first problem, if any, prefixed by its key."""
    list_key = "variants" if rules.variants else "setup" if rules.setup else "deal"
    checks: list[tuple[str, Callable[[Ruleset], None]]] = [
        ("", lambda rules: _check_counts(rules, list_key)),
        (list_key, _check_roles),
        ("", _check_teams),
        (list_key, _check_draws),
        ("picks", _check_picks),
        ("facts", _check_facts),
    ]
    for key, check in checks:
        try:
            check(rules)
        except ModbotError as error:
            yield f"{key}: {error}" if key else str(error)
            return


def _check_counts(rules: Ruleset, key: str) -> None:
    deal = rules.deal
    try:
        lists = role_lists.list_role_lists(rules)
    except ModbotError as error:
        raise ModbotError(f"{key}: {error}") from None
    counts = [role_lists.count_seats(entries) for entries in lists]
    is_variable = bool(deal.tables) or any(entry.is_optional for entries in lists for entry in entries)
    if role_lists.is_dealt_by_formula(rules) and deal.min_players > deal.max_players:
        raise ModbotError(
            f"deal: min_players is more than max_players ({deal.min_players} > {deal.max_players}). Change one."
        )
    if not role_lists.list_player_counts(rules):
        raise ModbotError('setup: there are no roles to deal. List them, as in setup = ["7 Town", "2 Mafia"].')
    if deal.weights and len(deal.weights) != len(rules.variants):
        raise ModbotError(
            f"deal.weights: there are {len(deal.weights)} for {len(rules.variants)} variants. Give one each."
        )
    if not role_lists.has_role_list(rules):
        if counts != list(deal.casts):
            raise ModbotError(
                f"deal.casts: the lists for {list(deal.casts)} players hold {counts} roles. Make them agree."
            )
    elif deal.players:
        if not is_variable and max(counts) > deal.players:
            raise ModbotError(f"{key}: it holds {max(counts)} roles, but deal.players is {deal.players}. Change one.")
    elif is_variable:
        raise ModbotError(f"{key}: the number of roles varies. Set deal.players, and vanilla roles fill the rest.")
    elif len(set(counts)) > 1:
        raise ModbotError(
            f"variants: they make games of {counts} players. Give each the same number of roles, or set deal.players."
        )
    if max(counts, default=0) > MAX_PLAYERS:
        raise ModbotError(f"{key}: {max(counts)} players is over the limit of {MAX_PLAYERS}.")


def _check_roles(rules: Ruleset) -> None:
    for key in role_lists.list_possible_roles(rules):
        _check_role(rules, key)


def _check_role(rules: Ruleset, key: str) -> None:
    role = rules.role(key)
    team = rules.teams[role.team]
    if team.wins == "never" and not (team.wins_when or rules.manual or _has_personal_win(role)):
        raise ModbotError(f"{role.name} has no way to win. Put it on another team, or give it a `win` effect.")
    if not role.custom and rules.modifiers:  # a host's own mechanics may combine in ways that these checks miss
        for defect in find_role_defects(rules, role):
            raise ModbotError(f"{role.name} cannot work: {defect}.")


def _list_effects(role: Role) -> list[object]:
    reactions = (*role.reactions, *(reaction for ability in role.abilities.values() for reaction in ability.reactions))
    effect_lists = (*(ability.do for ability in role.abilities.values()), *(reaction.do for reaction in reactions))
    return [effect for effects in effect_lists for effect in effects]


def _has_personal_win(role: Role) -> bool:
    return any(isinstance(effect, Win | Become) for effect in _list_effects(role))


def _check_draws(rules: Ruleset) -> None:
    random, lists = Random(0), role_lists.list_role_lists(rules)
    for players in role_lists.list_player_counts(rules):
        draws = [role_lists.draw_role_keys(rules, players, random)]
        for entries in lists:
            if role_lists.has_role_list(rules) or role_lists.count_seats(entries) == players:
                sample_count = TABLE_SAMPLE_COUNT if rules.deal.tables else SAMPLE_COUNT
                draws += [role_lists.draw_from_list(rules, entries, players, random) for _ in range(sample_count)]
        for keys in dict.fromkeys(map(tuple, draws)):
            check_not_already_won(rules, keys)
            _check_pairs(rules, keys)


def _check_pairs(rules: Ruleset, keys: Sequence[str]) -> None:
    groups = [group for key in keys for group in set(rules.role(key).groups)]
    for paired in (role for role in rules.roles.values() if role.paired):
        if lone_groups := {group for group in paired.groups if groups.count(group) == 1}:
            role = next(role for role in map(rules.role, keys) if lone_groups & set(role.groups))
            if not _can_recruit(role):
                raise ModbotError(f"A {role.name} is dealt alone. Add a second one, or the role it is paired with.")


def _can_recruit(role: Role) -> bool:
    return any(isinstance(effect, Grant) and effect.gives.trait == "acts_as" for effect in _list_effects(role))


def check_not_already_won(rules: Ruleset, keys: Sequence[str]) -> None:
    teams = [rules.role(key).team for key in keys]
    conditions = (parse_win_condition(rules, text) for team in rules.teams.values() for text in team.wins_when)
    is_met = any(
        condition.state == "left" and 0 < teams.count(condition.team or "") <= condition.count
        for condition in conditions
    )
    if not rules.manual and (is_met or find_winning_teams(rules.teams, teams) is not None):
        split = ", ".join(f"{teams.count(key)} {team.name}" for key, team in rules.teams.items() if key in teams)
        raise ModbotError(f"A deal of {split} is over before it starts. Change the numbers on each side.")


def _check_picks(rules: Ruleset) -> None:
    possible_keys = role_lists.list_possible_roles(rules)
    for name, pick in rules.picks.items():
        pickers = [key for key in possible_keys if picks.find_pick(rules, key) is pick]
        if not pickers:
            raise ModbotError(f'no role in the deal makes the pick "{name}". Check its `by`.')
        for option in picks.parse_options(rules, pick).values():
            if option.for_all and not rules.role(option.role).traits:
                raise ModbotError(f'"{option.text}": only a passive role can be given to a whole team.')
            for key in pickers if not (option.for_all or option.replaces) else ():
                _check_role(rules, picks.add_role(rules, rules.role(key), option.role))
        for entry in parse_role_list(rules, pick.price):
            _check_role(rules, entry.roles[0])
    if sum(pick.draft != "none" for pick in rules.picks.values()) > 1:
        raise ModbotError("only one pick can be a draft.")


def _check_facts(rules: Ruleset) -> None:
    possible_keys = role_lists.list_possible_roles(rules)
    for phrase in rules.facts:
        key = rules.find_role(phrase)
        if not any(isinstance(effect, Learn) and effect.what == "fact" for effect in _list_effects(rules.role(key))):
            raise ModbotError(f'"{phrase}" is not a role that starts with a fact.')
        if key not in possible_keys:
            raise ModbotError(f'"{phrase}" is not dealt. Name the role in full, as `setup` does.')


def _check_teams(rules: Ruleset) -> None:
    possible_keys = role_lists.list_possible_roles(rules)
    for key, team in rules.teams.items():
        try:
            for condition in (parse_win_condition(rules, text) for text in team.wins_when):
                if condition.role and not any(
                    picks.has_role(rules, role_key, condition.role) for role_key in possible_keys
                ):
                    raise ModbotError(f"{rules.role(condition.role).name} is not dealt.")
        except ModbotError as error:
            raise ModbotError(f"teams.{key}.wins_when: {error}") from None
        for verb, ability in team.abilities.items():
            for defect in find_ability_defects(rules, ability) if rules.modifiers else ():
                raise ModbotError(f'teams.{key}: "{verb}" {defect}.')
