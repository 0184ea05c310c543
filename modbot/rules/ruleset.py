"""The complete ruleset model, which a game freezes at the deal."""

from functools import cached_property, lru_cache
from typing import Literal

from pydantic import Field, field_validator

from modbot.rules.conduct import Conduct
from modbot.rules.role_parser import RoleParser
from modbot.rules.role_words import find_closest_key
from modbot.rules.roles import Channel, Item, Modifier, Role, Team
from modbot.rules.selectors import StringList
from modbot.rules.settings import Day, Deal, Modkill, Night, Pick, Reveal, Stalemate
from modbot.toml_model import TomlModel

LYNCH, MODKILL, BY_HOST = "lynch", "modkill", "host"  # built-in causes of death
MAX_VARIANTS = 200
REVISION = 2  # the revision of newly loaded rulesets; a game that was dealt earlier keeps the revision that it froze


class Ruleset(TomlModel):
    name: str = ""  # the file's stem
    revision: int = 1
    title: str = Field(min_length=1)
    voice: str = ""  # a subdirectory of templates/
    intro: str = ""
    manual: bool = False  # the host resolves roles manually
    starts: Literal["day", "night"] = "day"
    signup_sentence: str = ""
    setup: StringList = ()  # takes precedence over `deal`
    variants: tuple[StringList, ...] = ()  # one is drawn, and added to `setup`
    picks: dict[str, Pick] = Field(default_factory=dict)
    facts: dict[str, str] = Field(default_factory=dict)  # the result of learning a "fact", keyed by role phrase
    deal: Deal = Deal()
    day: Day = Day()
    night: Night = Night()
    reveal: Reveal = Reveal()
    stalemate: Stalemate = Stalemate()
    modkill: Modkill = Modkill()
    conduct: Conduct = Conduct()
    causes: dict[str, str] = Field(default_factory=dict)
    rulings: dict[str, str] = Field(default_factory=dict)
    teams: dict[str, Team]
    roles: dict[str, Role]
    modifiers: dict[str, Modifier] = Field(default_factory=dict)
    items: dict[str, Item] = Field(default_factory=dict)
    channels: dict[str, Channel] = Field(default_factory=dict)

    @field_validator("variants")
    @classmethod
    def _check_variant_count(cls, variants: tuple[StringList, ...]) -> tuple[StringList, ...]:
        if len(variants) > MAX_VARIANTS:
            raise ValueError(
                f"there are {len(variants)}, which is over the limit of {MAX_VARIANTS}."
                ' Draw the roles instead, with "Cop / Doctor" or [deal.tables].'
            )
        return variants

    @cached_property
    def _role_parser(self) -> RoleParser:
        return RoleParser(self.teams, self.roles, self.modifiers)

    def role(self, key: str) -> Role:
        """Return the role for a key from `find_role`. A composite role's key is its canonical phrase."""
        return self.roles.get(key) or self._role_parser.get_composite_role(key)

    def find_role(self, text: str) -> str:
        """Return the key of the role that `text` names. Raise ModbotError with a suggestion if there is none."""
        return self._role_parser.find_role(text)

    def list_components(self, key: str) -> list[Role]:
        return self._role_parser.list_components(key)

    def find_exact_team(self, text: str) -> str | None:
        return self._role_parser.find_exact_team(text)

    def get_flipped_role(self, key: str) -> Role:
        """Return the role that flips and role checks report for the role `key`."""
        role = self.role(key)
        return self.role(self.find_role(role.flips_as)) if role.flips_as else role

    def find_item(self, text: str) -> str:
        return find_closest_key("item", text, {key: (item.name, *item.aliases) for key, item in self.items.items()})

    def find_team(self, text: str) -> str:
        return find_closest_key("team", text, {key: (team.name, *team.aliases) for key, team in self.teams.items()})

    @property
    def needs(self) -> frozenset[Literal["post", "pm"]]:
        """The required forum features. Thread locking is optional: without it, out-of-turn posts are flagged."""
        return frozenset({"post", "pm"})

    @property
    def wants_lock(self) -> bool:
        return (self.night.thread == "shut" and bool(self.night.length or self.picks)) or bool(self.day.twilight)

    @property
    def can_modkilled_win(self) -> bool:
        return self.modkill.wins or self.revision == 1

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=32)
def parse_ruleset_json(text: str) -> Ruleset:
    """Parse a frozen ruleset. Games with identical `text` share one instance."""
    return Ruleset.model_validate_json(text)
