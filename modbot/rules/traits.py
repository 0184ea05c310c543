"""Passive properties of a player. A role's traits are permanent; the `grant` effect adds temporary ones."""

from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt, model_validator

from modbot.rules.selectors import Conditional, Selector, StringList, build_tag_validator, normalize_key_case

ALIVE_OR_DEAD = Selector(life="any")
KILL_FLAGS = frozenset({"unstoppable", "unseen"})  # the flag traits that apply to their holder's kills
Nights = Literal["every", "odd", "even", "after_first"] | tuple[PositiveInt, ...]


def is_scheduled_night(nights: Nights, number: int) -> bool:
    if isinstance(nights, tuple):
        return number in nights
    return {"every": True, "odd": number % 2 == 1, "even": number % 2 == 0, "after_first": number > 1}[nights]


class BaseTrait(Conditional):
    phase: Literal["day", "night", "any"] = "any"
    nights: Nights = "every"


class Immune(BaseTrait):
    """Survives kills with a cause in `against`, or all kills if it is empty. "block" adds roleblock immunity."""

    trait: Literal["immune"]
    against: StringList = ()
    uses: int | None = Field(default=None, ge=1)
    personal: bool = False  # if true, the trait does not apply to a team's kill
    absolute: bool = False  # also stops an unstoppable kill
    notice: str = ""  # sent to the attacker, or to the holders of a team kill


class Untargetable(BaseTrait):
    """Actions by the seats that `by` selects fail on the holder. With `but_kills`, kills still succeed."""

    trait: Literal["untargetable"]
    by: Selector = ALIVE_OR_DEAD
    but_kills: bool = False
    absolute: bool = False  # also stops an unstoppable kill
    personal: bool = False  # if true, the trait does not apply to a team's kill


class FlagTrait(BaseTrait):
    """A trait with no parameters. docs/mechanics.md defines each value."""

    trait: Literal["unprotectable", "unstoppable", "unseen", "disabled", "concealed", "encrypts", "nominated"]


class HasAbility(BaseTrait):
    """Adds one use of each ability of `role`."""

    trait: Literal["has_ability"]
    role: str


class AppearsAs(BaseTrait):
    """Reports another `team` or `role` to `learn` effects that set `fooled`."""

    trait: Literal["appears_as"]
    team: str | None = None
    role: str | None = None


class ActsAs(BaseTrait):
    """Adds the groups and known players of `role`, without changing the holder's own role."""

    trait: Literal["acts_as"]
    role: str


class VoteModifier(BaseTrait):
    """The holder's vote weighs (1 + `casts`) × `casts_times`. Their total is (votes against + `extra`) × `times`."""

    trait: Literal["votes"]
    casts: int = 0
    casts_times: float = Field(default=1, ge=0)
    extra: int = 0
    times: float = Field(default=1, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _set_default_phase(cls, raw_value: Any) -> Any:
        """Votes are cast only by day, so `nights` numbers the days."""
        if not isinstance(raw_value, dict):
            return raw_value
        raw_value = normalize_key_case(raw_value)
        return raw_value if raw_value.get("nights", "every") == "every" else {"phase": "day"} | raw_value


class VoteFollows(BaseTrait):
    """When a trial is counted, the holder's ballot is replaced by that of `who`."""

    trait: Literal["vote_follows"]
    who: Selector


class SpeaksWhenDead(BaseTrait):
    """May post by day while dead."""

    trait: Literal["speaks_when_dead"]


AnyTrait = (
    Immune | Untargetable | FlagTrait | HasAbility | AppearsAs | ActsAs | VoteModifier | VoteFollows | SpeaksWhenDead
)
Trait = Annotated[AnyTrait, Field(discriminator="trait"), build_tag_validator("trait", AnyTrait)]
