"""The effects of abilities and reactions. Each applies to the seats selected by `who`, by default the target."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from modbot.rules.selectors import SELF, TARGET, Conditional, Selector, StringList, build_tag_validator, to_sequence
from modbot.rules.traits import Trait

NIGHT_KILL = "nightkill"  # the default cause of death
Expiry = Literal["dawn", "dusk", "forever"]
Fact = Literal[
    "name", "role", "team", "check", "parity", "fact",
    "visits", "visitors", "visitor_roles", "moved", "motion", "actions", "actions_received",
]  # fmt: skip
VISIT_FACTS = frozenset({"visits", "visitors", "visitor_roles", "moved", "motion", "actions", "actions_received"})


class TargetedEffect(Conditional):
    who: Selector = TARGET
    drawback: bool = False  # omitted when the ability is borrowed


class Kill(TargetedEffect):
    """Kills with `cause`. With `pierce`, immunity and protection are ignored."""

    effect: Literal["kill"]
    cause: str = NIGHT_KILL
    pierce: bool = False
    delayed: bool = False  # resolves on the next night, and only a defense whose `against` names `cause` stops it


class Protect(TargetedEffect):
    """Stops up to `hits` kills tonight, filtered by `against` and `by`. With `instead`, the protector dies."""

    effect: Literal["protect"]
    against: StringList = ()
    hits: int | None = Field(default=None, ge=1)
    by: Selector | None = None
    instead: bool = False
    unless_killed: bool = False  # the protection fails if the protector was killed earlier tonight
    cause: str | None = None  # cause of the protector's death; defaults to the kill's cause


class Block(TargetedEffect):
    """Cancels the actions that the selected seats ordered tonight."""

    effect: Literal["block"]
    delays: bool = False  # the blocked actions are performed on the next night instead


class Redirect(TargetedEffect):
    """Retargets the selected seats' actions to the second target."""

    effect: Literal["redirect"]


class SwapTargets(TargetedEffect):
    """Exchanges the first and second target in all other actions."""

    effect: Literal["swap_targets"]


class Learn(TargetedEffect):
    """Reports the fact `what` about each selected seat to `to`, or to the thread if `public`."""

    effect: Literal["learn"]
    what: Fact
    to: Selector = SELF
    public: bool = False
    named: bool = True  # if false, the result omits the player's name
    fooled: bool = False  # if true, `appears_as` traits alter the result
    test: Selector | None = None  # the condition that `what = "check"` evaluates
    answers: tuple[str, str] = ("Yes", "No")


class Tell(TargetedEffect):
    """Sends `text` to the selected seats, or to the thread if `public`. Expands {self}, {target} and {message}."""

    effect: Literal["tell"]
    text: str
    public: bool = False


class Grant(TargetedEffect):
    """Adds the trait `gives` to the selected seats, with the expiry `until`."""

    effect: Literal["grant"]
    gives: Trait
    until: Expiry = "dawn"


class ApplyMark(TargetedEffect):
    """Applies the mark named `as`, which selectors and channels can test."""

    effect: Literal["mark"]
    as_: str = Field(alias="as")
    until: Expiry = "forever"


class Steal(TargetedEffect):
    """Moves all items of the selected seats to the actor, and cancels pending uses of them."""

    effect: Literal["steal"]


class PassItem(TargetedEffect):
    """Transfers the item in use to the selected seat, so that it is not consumed."""

    effect: Literal["pass_item"]


class Revive(TargetedEffect):
    """Revives a dead seat when the resolution ends, or cancels a pending death."""

    effect: Literal["revive"]


class Become(TargetedEffect):
    """Assigns `role`, by default the role of the seat that triggered the reaction."""

    effect: Literal["become"]
    role: str | None = None
    keeps_team: bool = False


class SwapRoles(TargetedEffect):
    """Exchanges role assignments, including team and use counts, between the actor and the selected seat."""

    effect: Literal["swap_cards"]


class Win(TargetedEffect):
    """Records a permanent win for the selected seats. The game continues."""

    effect: Literal["win"]


class Exhaust(TargetedEffect):
    """Consumes all remaining uses of the ability."""

    effect: Literal["exhaust"]


class EndDay(TargetedEffect):
    """Cancels the day's vote or trial, and ends the day."""

    effect: Literal["end_day"]


AnyEffect = (
    Kill | Protect | Block | Redirect | SwapTargets | Learn | Tell | Grant | ApplyMark
    | Steal | PassItem | Revive | Become | SwapRoles | Win | Exhaust | EndDay
)  # fmt: skip
Effect = Annotated[AnyEffect, Field(discriminator="effect"), build_tag_validator("effect", AnyEffect)]
Effects = Annotated[tuple[Effect, ...], BeforeValidator(to_sequence)]
