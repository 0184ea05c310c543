"""Reports on a ruleset for its host: how its role lists were parsed, and the results of random games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from modbot.engine.role_views import build_sample_role
from modbot.engine.simulation import simulate_game
from modbot.rules import picks, role_lists
from modbot.rules.role_list_parser import RoleListEntry, parse_role_list
from modbot.rules.ruleset import Ruleset

DEFAULT_PLAYER_COUNT = 13


def describe_validity(rules: Ruleset) -> str:
    return f"{rules.title} is valid, for {role_lists.describe_player_counts(rules)} players."


def describe_role_lists(rules: Ruleset) -> dict[str, list[str]]:
    """Return the lines of each role list in `rules`, by heading."""
    lists: dict[str, Sequence[str]] = {"In every game:": rules.setup} if rules.setup else {}
    lists |= {f"Variant {number}:": variant for number, variant in enumerate(rules.variants, 1)}
    for name, table in rules.deal.tables.items():
        lists |= {
            f"If {name} is rolled {count} of {rules.deal.rolls} times:": row for count, row in table.roles.items()
        }
    lists = lists or {f"For {count} players:": entries for count, entries in rules.deal.casts.items()}
    lines = {
        heading: [_describe_entry(rules, entry) for entry in parse_role_list(rules, entries)]
        for heading, entries in lists.items()
    }
    for name, pick in rules.picks.items():
        options = picks.parse_options(rules, pick).values()
        lines[f'Options of the pick "{name}":'] = [
            f"{option.text}, read as {rules.role(option.role).name}" for option in options
        ]
    return lines


def _describe_entry(rules: Ruleset, entry: RoleListEntry) -> str:
    chances = [f"{percent}% " for percent in entry.percents] or [""] * len(entry.roles)
    roles = " / ".join(chance + _describe_role(rules, key) for chance, key in zip(chances, entry.roles, strict=True))
    count = entry.count if entry.minimum is None else f"{entry.minimum} to {entry.count}"
    return f"{count} {'copies of one ' * entry.is_uniform}{'of ' * (len(entry.roles) > 1)}{roles}"


def _describe_role(rules: Ruleset, key: str) -> str:
    role = build_sample_role(rules, key)
    orders = ", ".join(ability.syntax for ability in role.abilities)
    return f"{rules.role(key).name} ({role.team}){orders and ': '}{orders}"


def choose_player_count(rules: Ruleset) -> int:
    return min(role_lists.list_player_counts(rules), key=lambda count: abs(count - DEFAULT_PLAYER_COUNT))


@dataclass
class SimulationTotals:
    rules: Ruleset
    player_count: int
    wins: Counter[str] = field(default_factory=Counter)
    day_counts: Counter[int] = field(default_factory=Counter)
    drawn: int = 0
    stalled: int = 0

    def play_game(self, seed: str) -> None:
        outcome = simulate_game(self.rules, self.player_count, seed)
        self.wins.update(dict.fromkeys(outcome.present, 0) | dict.fromkeys(outcome.winners, 1))
        self.day_counts[outcome.days] += 1
        self.stalled += outcome.stalled
        self.drawn += outcome.drawn

    @property
    def game_count(self) -> int:
        return self.day_counts.total()

    @property
    def mean_days(self) -> float:
        return sum(days * count for days, count in self.day_counts.items()) / self.game_count

    @property
    def wins_by_team(self) -> dict[str, int]:
        return {key: self.wins[key] for key in self.rules.teams if key in self.wins}

    def list_outcomes(self) -> list[tuple[str, int, float]]:
        """Return each outcome's label, its count, and the 95% margin of error of its share."""
        counts = [(self.rules.teams[key].name, count) for key, count in self.wins_by_team.items()]
        counts += [("Drawn", self.drawn), ("Stalled", self.stalled)]
        return [(label, count, self._compute_margin(count)) for label, count in counts]

    def _compute_margin(self, count: int) -> float:
        share = (count + 2) / (self.game_count + 4)  # the Agresti-Coull interval, which is not empty at 0 or 100%
        return float(1.96 * (share * (1 - share) / (self.game_count + 4)) ** 0.5)
