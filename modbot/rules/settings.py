"""Settings for the deal, the day, the night and flips."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PositiveInt
lazy import tinycss2.color5

from modbot.rules.selectors import Selector, StringList
from modbot.rules.traits import Nights, is_scheduled_night
from modbot.toml_model import Duration, TomlModel

MAX_PLAYERS = 100
DEFAULT_STAGES = (
    *("copy", "hide", "bus", "block", "jailkeep", "redirect"),
    *("protect", "misc", "kill", "recruit", "inspect"),
)


def _check_minimum_length(length: timedelta) -> timedelta:
    if length < timedelta(minutes=1):
        raise ValueError(f'it must last a minute or more, such as "24h", not {length.total_seconds():g} seconds.')
    return length


def _check_color(color: str) -> str:
    if color and isinstance(tinycss2.color5.parse_color(color), str | None):
        raise ValueError(f'expected a CSS color, such as "red" or "#ff0000", not "{color[:40]}".')
    return color


Length = Annotated[Duration, AfterValidator(_check_minimum_length)]


OptionalLength = Annotated[Duration, AfterValidator(lambda length: length and _check_minimum_length(length))]


class RollTable(TomlModel):
    """One outcome of a weighted roll in the deal."""

    weight: int = Field(default=1, ge=1)
    roles: dict[int, StringList]  # the roles added, keyed by the number of times that the table was rolled


class Pick(TomlModel):
    """A choice of powers that players make before the first phase."""

    by: str = ""  # a team, which picks as one, or a role; empty for every player
    options: StringList = Field(min_length=1)
    most: int = Field(default=1, ge=1)  # in a draft, the length of a player's list of preferences
    optional: bool = False  # if false, a player who picks nothing gets a random option
    draft: Literal["none", "random", "bids"] = "none"  # in a draft, each option goes to one player at most
    stacks: bool = True  # if false, a player receives at most one of a team's options
    price: StringList = ()  # for each option taken, a vanilla member of the first team gets one of these
    base_price: int = Field(default=0, ge=0, le=MAX_PLAYERS)  # roles of `price` that are given whatever is picked


class TeamQuota(TomlModel):
    """One team's share of a variable-size deal. The side without a share takes the remaining seats."""

    one_in: int | None = Field(default=None, ge=1)  # one seat for every `one_in` players, rounded down
    counts: dict[int, int] = Field(default_factory=dict)  # keyed by player count; takes precedence over `one_in`
    roles: StringList = ()
    shuffle: bool = False  # with fewer seats than `roles`, draw them at random instead of in order
    fill: str | None = None


class Deal(TomlModel):
    min_players: int = Field(default=5, ge=2, le=MAX_PLAYERS)
    max_players: int = Field(default=25, ge=2, le=MAX_PLAYERS)
    best_from: int = 0  # hosts are warned when the player count is lower
    sides: dict[str, TeamQuota] = Field(default_factory=dict)
    casts: dict[int, StringList] = Field(default_factory=dict)  # keyed by player count; takes precedence over `sides`
    # The total seat count; seats that `setup` does not fill get the role `fill`.
    players: int | None = Field(default=None, ge=2, le=MAX_PLAYERS)
    fill: str = ""  # defaults to the vanilla role of the first team
    weights: tuple[PositiveInt, ...] = ()  # the relative probability of each variant
    rolls: int = Field(default=1, ge=1, le=MAX_PLAYERS)
    tables: dict[str, RollTable] = Field(default_factory=dict)
    pregame: Length = timedelta(hours=24)  # the length of each round of `picks`
    public_roles: bool = False  # every player's role is announced at the start, without its team
    open: bool = False  # the opening post lists the roles in play
    confirm: Duration = timedelta(0)  # the time in which players must confirm their roles; 0 requires none
    circle: bool = False  # seats are shuffled, and their order matters


class Trial(TomlModel):
    statements: Length = timedelta(hours=12)
    ballot: Length = timedelta(hours=24)
    percent: int = Field(default=51, ge=1, le=100)
    of: Literal["living", "ballots"] = "living"
    after_acquittal: Literal["night", "accusations"] = "night"


class Day(TomlModel):
    length: Length = timedelta(hours=72)
    procedure: Literal["majority", "plurality", "both", "trial"] = "majority"
    ties: Literal["nobody", "random", "first", "priority"] = "nobody"
    priority: tuple[Selector, ...] = ()
    no_lynch: Literal["vote", "abstain", "banned"] = "vote"
    no_lynch_wins_ties: bool = False
    self_votes: bool = True
    hammers_from: int = Field(default=1, ge=1)  # the first day on which a majority ends the day early
    lock_in_lylo: bool = False  # votes cannot be moved on a day when a wrong elimination could lose the game
    last_shot: Length = timedelta(hours=24)  # the time in which an eliminated player may use a last ability
    lock_votes_at: int = Field(default=0, ge=0)  # with this many alive or fewer, a vote cannot be moved
    weights: Literal["hidden", "shown"] = "hidden"
    twilight: Duration = timedelta(0)
    whispers: bool = False
    word: Literal["lynch", "eliminate", "execute"] = "lynch"
    vote_words: StringList = ()  # if empty, the vote parser's defaults apply
    unvote_words: StringList = ()
    abstain: Literal["unvote", "no_lynch"] = "unvote"  # what an abstention counts as
    bare_names: bool = False  # a bold name is a vote without a keyword
    # A name in this CSS color is a vote without a keyword.
    vote_color: Annotated[str, AfterValidator(_check_color)] = ""
    trial: Trial = Trial()

    @property
    def hammers(self) -> bool:
        return self.procedure in ("majority", "both")

    def has_hammer(self, day_number: int) -> bool:
        return self.hammers and day_number >= self.hammers_from


class Night(TomlModel):
    length: OptionalLength = timedelta(hours=24)  # 0 makes the game nightless
    after_days: Nights = "every"  # which days are followed by a night
    thread: Literal["open", "shut"] = "shut"
    resolution: Literal["natural", "stages"] = "natural"
    stages: StringList = DEFAULT_STAGES
    multitasking: Literal[True, False, "last_member"] = True  # whether a player may perform several actions
    mutual_blocks: Literal["hold", "fail"] = "hold"
    missed: Literal["random", "nothing"] = "random"  # the fallback for a compulsory action with no order
    crosskills: bool = True  # if false, a team's kill fails on a member of another hostile team
    shared_target: Literal["dies", "survives"] = "dies"  # when two teams' kills have the same target
    orders_by_day: bool = False
    early_end: bool = False
    barred: Selector | None = None  # seats that know they cannot act tonight; block immunity does not apply
    killed_still_act: bool = True
    results_to_the_dead: bool = False
    refund_blocked: bool = False

    def is_held_after(self, day_number: int) -> bool:
        return bool(self.length) and is_scheduled_night(self.after_days, day_number)


class Reveal(TomlModel):
    """What a death makes public, besides the name."""

    role: bool = True
    team: bool = True
    items: bool = False
    cause: bool = False
    will: bool = False  # if false, wills are disabled


class Stalemate(TomlModel):
    """Limits in day-night cycles without a new minimum of living players. 0 disables a limit."""

    warn_after: int = Field(default=2, ge=0)
    draw_after: int = Field(default=0, ge=0)


class Modkill(TomlModel):
    wins: bool = False  # a modkilled player shares their team's win
    day: Literal["continues", "resets_votes", "ends"] = "continues"
