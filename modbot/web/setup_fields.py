"""The ruleset settings that the draft form offers."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class SetupField:
    path: str  # the TOML key, which is also the form field's name
    label: str
    group: Literal["rules", "flavour"] = "rules"
    choices: dict[str, str] = field(default_factory=dict)  # labels by value; "true" and "false" are booleans
    hint: str = ""
    rows: int = 0  # the height of a textarea; 0 is a one-line input


_YES_OR_NO = {"true": "Yes", "false": "No"}
_BANNED_OR_ALLOWED = {"banned": "Flagged", "allowed": "Allowed"}

SETUP_FIELDS = (
    SetupField("day.length", "Length of a day", hint="Such as 48h, or 3 days"),
    SetupField("night.length", "Length of a night", hint="Such as 24h"),
    SetupField("starts", "First phase", choices={"day": "Day", "night": "Night"}),
    SetupField(
        "day.procedure",
        "How a day ends",
        choices={
            "majority": "A majority hammers; without one, nobody goes",
            "plurality": "Most votes at the deadline",
            "both": "A majority hammers; else most votes",
            "trial": "Accusation and trial",
        },
    ),
    SetupField(
        "day.ties",
        "On a tie",
        choices={
            "nobody": "Nobody goes",
            "random": "A random draw",
            "first": "The first to reach the count goes",
            "priority": "By the setup's priority list",
        },
    ),
    SetupField(
        "day.no_lynch",
        "A vote for nobody",
        choices={"vote": "Counts like any vote", "abstain": "Is an abstention", "banned": "Is not allowed"},
    ),
    SetupField("day.self_votes", "Players may vote for themselves", choices=_YES_OR_NO),
    SetupField("day.twilight", "Twilight after a hammer", hint="Such as 2h; 0h for none"),
    SetupField("night.thread", "The thread at night", choices={"shut": "Closed", "open": "Open"}),
    SetupField("night.early_end", "A night may end early", choices=_YES_OR_NO),
    SetupField("deal.open", "The opening post lists the roles", choices=_YES_OR_NO),
    SetupField(
        "deal.confirm", "Time for players to confirm their roles", hint="Such as 24h; 0h starts without confirmations"
    ),
    SetupField("reveal.role", "A death reveals the role", choices=_YES_OR_NO),
    SetupField("reveal.team", "A death reveals the team", choices=_YES_OR_NO),
    SetupField("reveal.will", "Players may leave wills", choices=_YES_OR_NO),
    SetupField(
        "conduct.edits",
        "Editing a post",
        choices={"banned": "Flagged", "votes": "Flagged if it changes a vote", "allowed": "Allowed"},
    ),
    SetupField("conduct.dead_talk", "Posts by the dead", choices=_BANNED_OR_ALLOWED),
    SetupField("conduct.outsider_talk", "Posts by non-players", choices=_BANNED_OR_ALLOWED),
    SetupField("title", "Title", "flavour"),
    SetupField("intro", "Introduction", "flavour", hint="It opens the sign-up post", rows=4),
    SetupField(
        "day.word",
        "The word for voting out",
        "flavour",
        {"lynch": "Lynch", "eliminate": "Eliminate", "execute": "Execute"},
    ),
    SetupField("teams.town.name", "Name of the Town", "flavour"),
    SetupField("teams.mafia.name", "Name of the Mafia", "flavour"),
)
THEMED_ROLE_KEYS = ("like", "text", "safe_claim", "picture")
