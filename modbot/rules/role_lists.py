"""Decides which roles are dealt to a given number of players, and which of them are published."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from modbot.errors import ModbotError
from modbot.rules.role_list_parser import RoleListEntry, parse_role_list
from modbot.rules.ruleset import Ruleset

MAX_DRAW_ATTEMPTS = 1000


def has_role_list(rules: Ruleset) -> bool:
    return bool(rules.setup or rules.variants or rules.deal.tables)


def list_role_lists(rules: Ruleset) -> list[list[RoleListEntry]]:
    """Return `setup` with each of `variants`, or else the lists of `deal.casts`."""
    if has_role_list(rules):
        return [parse_role_list(rules, (*rules.setup, *variant)) for variant in rules.variants or [()]]
    return [parse_role_list(rules, entries) for entries in rules.deal.casts.values()]


def list_possible_roles(rules: Ruleset) -> list[str]:
    """Return the key of every role that the deal could assign."""
    if is_dealt_by_formula(rules):
        names = [name for side in rules.deal.sides.values() for name in (*side.roles, side.fill) if name]
        keys = list(map(rules.find_role, names))
    else:
        keys = [_get_fill_role(rules)] if rules.deal.players else []
    rows = [parse_role_list(rules, row) for table in rules.deal.tables.values() for row in table.roles.values()]
    listed_keys = [key for entries in (*list_role_lists(rules), *rows) for entry in entries for key in entry.roles]
    return list(dict.fromkeys([*listed_keys, *keys]))


def count_seats(entries: Sequence[RoleListEntry]) -> int:
    return sum(entry.count for entry in entries)


def is_dealt_by_formula(rules: Ruleset) -> bool:
    return bool(rules.deal.sides) and not has_role_list(rules)


def list_player_counts(rules: Ruleset) -> tuple[int, ...]:
    """Return the player counts that can be dealt, in ascending order."""
    if rules.deal.players and has_role_list(rules):
        return (rules.deal.players,)
    by_formula = range(rules.deal.min_players, rules.deal.max_players + 1) if is_dealt_by_formula(rules) else ()
    return tuple(sorted({*by_formula, *map(count_seats, list_role_lists(rules))}))


def describe_player_counts(rules: Ruleset) -> str:
    counts = list_player_counts(rules)
    is_contiguous = len(counts) > 2 and counts[-1] - counts[0] + 1 == len(counts)
    return f"{counts[0]} to {counts[-1]}" if is_contiguous else " or ".join(map(str, counts))


def draw_role_keys(rules: Ruleset, players: int, random: Random) -> list[str]:
    """Return the role keys for `players` seats, unshuffled."""
    if players not in list_player_counts(rules):
        raise ModbotError(f"{rules.title} takes {describe_player_counts(rules)} players, not {players}.")
    candidates = list_role_lists(rules)
    if not has_role_list(rules):
        candidates = [entries for entries in candidates if count_seats(entries) == players]
    if not candidates:
        return _draw_by_formula(rules, players, random)
    weights = rules.deal.weights
    return draw_from_list(
        rules, random.choices(candidates, weights)[0] if weights else random.choice(candidates), players, random
    )


def draw_from_list(rules: Ruleset, entries: Sequence[RoleListEntry], players: int, random: Random) -> list[str]:
    """Draw `entries`, roll `deal.tables` and fill the other seats. A draw that does not fit is repeated."""
    for _ in range(MAX_DRAW_ATTEMPTS):
        if (rolled := _roll_tables(rules, random)) is not None:
            keys = [key for entry in (*entries, *rolled) for key in entry.draw_roles(random)]
            if len(keys) <= players:
                return keys + [_get_fill_role(rules) for _ in range(players - len(keys))]
    raise ModbotError(f"No draw of the roles fits {players} players. Check deal.players and the rows of deal.tables.")


def _get_fill_role(rules: Ruleset) -> str:
    return rules.find_role(rules.deal.fill or next(iter(rules.teams.values())).name)


def _roll_tables(rules: Ruleset, random: Random) -> list[RoleListEntry] | None:
    """Return the rows that `deal.rolls` weighted rolls select, or None if a table has no row for its count."""
    if not (tables := rules.deal.tables):
        return []
    counts = Counter(random.choices(list(tables), [table.weight for table in tables.values()], k=rules.deal.rolls))
    if any(count not in tables[name].roles for name, count in counts.items()):
        return None
    rows = (table.roles.get(counts[name], ()) for name, table in tables.items())
    return [entry for row in rows for entry in parse_role_list(rules, row)]


def _draw_by_formula(rules: Ruleset, players: int, random: Random) -> list[str]:
    shares = {
        team: side.counts.get(players, players // side.one_in if side.one_in else None)
        for team, side in rules.deal.sides.items()
    }
    if list(shares.values()).count(None) != 1:
        raise ModbotError(f"For {players} players, all sides but one need `one_in` or an entry in `counts`.")
    remainder = players - sum(share or 0 for share in shares.values())
    keys = []
    for team, side in rules.deal.sides.items():
        seats = remainder if (share := shares[team]) is None else share
        named_keys = [rules.find_role(name) for name in side.roles]
        if seats < 0 or (seats > len(named_keys) and not side.fill):
            raise ModbotError(
                f"For {players} players, {team} has {seats} seats and {len(named_keys)} roles. Add a `fill`."
            )
        if side.shuffle:
            random.shuffle(named_keys)
        keys += named_keys[:seats] + [rules.find_role(side.fill or "") for _ in range(seats - len(named_keys))]
    return keys


def _can_deal(rules: Ruleset, entries: Sequence[RoleListEntry], dealt_counts: Counter[str]) -> bool:
    fixed_entries = [entry for entry in entries if len(entry.roles) == 1 and not entry.is_optional]
    fixed = Counter(key for entry in fixed_entries for key in entry.roles * entry.count)
    drawn = {key for entry in entries if entry not in fixed_entries for key in entry.roles}
    if rules.deal.players:
        drawn |= {*list_possible_roles(rules)} if rules.deal.tables else {_get_fill_role(rules)}
    return (
        (rules.deal.players or count_seats(entries)) == dealt_counts.total()
        and fixed <= dealt_counts
        and drawn >= {*dealt_counts - fixed}
    )


def get_published_setup(rules: Ruleset, roles: Sequence[str]) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """Return the role list and variants for the opening post. Both are empty if assignments have made them false."""
    dealt_counts, players = Counter(roles), len(roles)
    role_phrases = rules.setup if has_role_list(rules) else rules.deal.casts.get(players)
    if role_phrases is not None:
        if not (rules.deal.open and any(_can_deal(rules, entries, dealt_counts) for entries in list_role_lists(rules))):
            return (), ()
        fixed_roles, *variants = (
            tuple(entry.text for entry in parse_role_list(rules, entries))
            for entries in (role_phrases, *rules.variants)
        )
        return fixed_roles, tuple(variants)
    if rules.manual or not is_dealt_by_formula(rules) or any(side.shuffle for side in rules.deal.sides.values()):
        return (), ()
    is_predictable = players in list_player_counts(rules) and dealt_counts == Counter(
        draw_role_keys(rules, players, Random(0))
    )
    names = sorted(
        (rules.role(key).name, count) for key, count in dealt_counts.items() if is_predictable or rules.deal.open
    )
    return tuple(f"{count} × {name}" if count > 1 else name for name, count in names), ()


def list_public_roles(rules: Ruleset) -> list[str]:
    """Return the roles whose sample PMs are published. A closed setup shows the vanilla roles of two teams."""
    if rules.manual:
        return []
    if not rules.modifiers and (rules.deal.open or is_dealt_by_formula(rules)):
        return list(rules.roles)
    if is_dealt_by_formula(rules) or rules.deal.open:
        shown_names = ((key, rules.role(key).flips_as) for key in list_possible_roles(rules))
        return list(dict.fromkeys(rules.find_role(name) if name else key for key, name in shown_names))
    vanilla_keys = {role.team: key for key, role in reversed(rules.roles.items()) if role.vanilla}
    return [vanilla_keys[team] for team in list(rules.teams)[:2] if team in vanilla_keys]
