"""Schema of roles, items, teams and channels, and of their abilities and reactions."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from modbot.rules.effects import Effects, Kill
from modbot.rules.selectors import (
    ANYONE,
    SELF,
    Conditional,
    Selector,
    StringList,
    normalize_key_case,
    to_sequence,
    to_tagged_table,
)
from modbot.rules.traits import Nights, Trait
from modbot.toml_model import TomlModel

NOW, DUSK = "now", "dusk"  # built-in stages, in addition to `night.stages`
USE = "use"  # the verb of every item
AbilityPhase = Literal["day", "night", "any", "trial", "elimination"]
Trigger = Literal["start", "day", "night", "acted", "targeted", "saved", "dying", "died", "dawn"]
_STAGES = {"swap_targets": "bus", "block": "block", "redirect": "redirect", "protect": "protect"}
_STAGES |= {"kill": "kill", "become": "recruit", "learn": "inspect"}


def _list_effect_names(raw_value: dict[str, Any]) -> list[object]:
    effects = to_sequence(raw_value.get("do", ()))
    return [to_tagged_table("effect", effect).get("effect") for effect in effects if isinstance(effect, str | dict)]


class Reaction(Conditional):
    on: Trigger
    whose: Selector = SELF
    cause: str | None = None
    verb: str | None = None
    phase: Literal["day", "night", "any"] = "any"
    nights: Nights = "every"  # the numbers of the phases in which it is active
    life: Literal["alive", "dead", "any"] = "alive"
    stage: str = ""
    target: Selector | None = None  # evaluated when the reaction is triggered
    drawback: bool = False
    do: Effects

    @model_validator(mode="before")
    @classmethod
    def _set_default_stage(cls, raw_value: Any) -> Any:
        """Default a killing reaction to the "kill" stage, so that protections resolve first."""
        if not isinstance(raw_value, dict):
            return raw_value
        raw_value = normalize_key_case(raw_value)
        return {"stage": "kill" if "kill" in _list_effect_names(raw_value) else NOW} | raw_value


Reactions = Annotated[tuple[Reaction, ...], BeforeValidator(to_sequence)]
Traits = Annotated[tuple[Trait, ...], BeforeValidator(to_sequence)]


class Ability(TomlModel):
    text: str = ""
    aliases: StringList = ()
    phase: AbilityPhase = "night"
    stage: str = ""
    life: Literal["alive", "dead"] = "alive"
    targets: int = Field(default=1, ge=0, le=3)
    # A rejection reveals the result of this selector, so it must test only what the player knows.
    target: Selector = ANYONE
    on_self: bool | int = False
    implied: bool = False
    message: bool = False
    uses: int | None = Field(default=None, ge=1)
    recharges: bool = False
    cooldown: int = Field(default=0, ge=0)
    nights: Nights = "every"
    from_night: int = Field(default=1, ge=1)
    repeats: Literal[True, False, "never"] = True
    compulsory: bool = False
    unblockable: bool = False
    personal: bool = False
    works_if: tuple[Selector, ...] = ()
    borrow: Selector | None = None
    do: Effects = ()
    reactions: Reactions = ()

    @model_validator(mode="before")
    @classmethod
    def _set_default_stage(cls, raw_value: Any) -> Any:
        """Default `stage` to that of the earliest effect, or to NOW for a day ability."""
        if not isinstance(raw_value, dict):
            return raw_value
        raw_value = normalize_key_case(raw_value)
        stage = next((stage for effect, stage in _STAGES.items() if effect in _list_effect_names(raw_value)), "misc")
        is_instant = str(raw_value.get("phase")).lower() in ("day", "trial", "elimination")
        return {"stage": NOW if is_instant else stage} | raw_value

    @property
    def kills(self) -> bool:
        """Whether using the ability can kill another player."""
        effects = (*self.do, *(effect for part in self.reactions if part.on == "acted" for effect in part.do))
        return any(isinstance(effect, Kill) and effect.who.is_ != "self" for effect in effects)


class TeamAbility(Ability):
    """An ability whose order is shared by a team."""

    holders: Selector = Selector(ally=True)
    leader: Selector | None = None
    performers: tuple[Selector, ...] = ()
    assignable: bool = False  # the sender may name a teammate as the performer; `performers` takes precedence
    needs_survival: bool = False
    names_survivor: bool = False


class Role(TomlModel):
    name: str
    aliases: StringList = ()
    team: str
    text: str = ""
    base: str = ""  # `name` without its team prefix, if it has one
    picture: str = Field(default="", pattern=r"^(https?://\S+)?$")
    safe_claim: str = ""
    notes: str = ""  # only in the holder's role PM
    shown_as: str = ""  # the role whose name and rules the holder is given instead
    # The loader sets the next four.
    power: str = ""  # the standard name of a role that has a flavour name
    power_base: str = ""  # `power` without its team
    derived: bool = False  # defined with `like`
    custom: bool = False  # has mechanics that no standard name describes
    vanilla: bool = False
    groups: StringList = ()
    knows: tuple[Selector, ...] = ()
    parts: StringList = ()  # the keys of the roles that it is built from, which a selector's `role` also matches
    flips_as: str = ""  # the role that flips and role checks report instead
    isolated: bool = False  # unknown to its teammates, and excluded from their chat and shared abilities
    one_action: bool = False
    multitasking: bool = False  # exempt from `night.multitasking`
    paired: bool = False  # a deal needs two or more of its group, or none
    # In a role phrase, the following roles replace its abilities, each with one use or as a gift for another player.
    collects: Literal[True, False, "gifts"] = False
    inherits_groups: bool = False  # the collected roles also replace its groups
    modifiable: bool = True  # if false, a preceding modifier applies to the next role in the phrase
    abilities: dict[str, Ability] = Field(default_factory=dict)
    reactions: Reactions = ()
    traits: Traits = ()


class Item(Ability):
    name: str
    copies: int = Field(default=1, ge=0, le=100)


class Team(TomlModel):
    name: str
    aliases: StringList = ()
    goal: str = ""
    wins: Literal["no_threats", "parity", "outnumber", "half", "majority", "last_standing", "survive", "never"]
    wins_when: StringList = ()  # further win conditions, parsed by `wins.parse_win_condition`
    wins_ties: bool = False
    wins_wiped_out: bool = False
    hostile: bool = False
    informed: bool = False
    solo: bool = False  # each member is a separate side
    max_size: int | None = Field(default=None, ge=1)  # limits recruitment; dead members count
    abilities: dict[str, TeamAbility] = Field(default_factory=dict)
    # The loader moves the next two into `abilities`.
    shares: StringList = ()  # role phrases whose abilities the team shares
    kill_flavor: str = ""  # the cause of death for its kills, as words that follow "was"

    @property
    def neutral(self) -> bool:
        return self.wins in ("survive", "never") and not self.wins_when


class Channel(TomlModel):
    name: str
    aliases: StringList = ()
    phase: Literal["day", "night", "any"] = "any"
    word: str = ""  # the alias that role PMs show after `say`, if the key is secret
    members: Selector = ANYONE
    link: str | None = None  # mark name; each such mark creates a room for its source and target seats
    shared: bool = False  # one room for all marks from the same source seat
    one_to_one: bool = False  # two of its members may also whisper
    barred: Selector | None = None
    muted: Selector | None = None
    masked: Selector | None = None
    mask: str = ""
    questions: int | None = Field(
        default=None, ge=1
    )  # question limit; makes the room an interrogation by the mark's source seat


class Modifier(TomlModel):
    """A word that modifies the next role in a phrase. In `names`, `text` and `set`, # is a number placeholder."""

    names: StringList
    text: str = ""
    set: dict[str, bool | int | str | tuple[int | str, ...]] = Field(default_factory=dict)
    works_if: tuple[Selector, ...] = ()
    reactions: Reactions = ()
    activates: bool = False
    do: Effects = ()  # appended to each ability; {verb} in a `tell` is the ability's verb
    role_set: dict[Literal["multitasking", "one_action"], bool] = Field(default_factory=dict)
    combines: bool = False  # merges the abilities of the following roles into one order
    day_cause: str | None = None  # makes night abilities instant day abilities, whose kills have this cause
    first_target: Selector | None = None  # the role's check is applied to this player when the game starts
    sanity: Literal["sane", "reversed", "innocent", "guilty"] | None = None
    hides: Literal["modifier", "role"] | None = None  # what the holder is not told
    # With `refers`, the modifier and the adjacent role form a new role that has `reactions`, `traits` and `groups`.
    refers: Literal["next", "previous"] | None = None
    alone: str = ""  # the role that it stands for if no role is adjacent
    traits: Traits = ()
    groups: StringList = ()
