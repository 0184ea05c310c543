"""The [conduct] table of a ruleset. A violation is flagged to the staff and never penalized automatically."""

from datetime import timedelta
from typing import Literal

from pydantic import Field

from modbot.rules.settings import Length
from modbot.toml_model import TomlModel

ConductPolicy = Literal["banned", "allowed"]


class Prods(TomlModel):
    after: Length = timedelta(hours=24)  # open-day time without a post, after which the player is prodded
    answer: Length = timedelta(hours=24)  # time to answer a prod before a replacement is sought
    limit: int = Field(default=3, ge=1)  # prod count at which the seat may be replaced without notice


class SpeechRestriction(TomlModel):
    """A post restriction that applies to a role while its holder is alive."""

    markers: tuple[str, ...] = Field(min_length=1)  # a post must contain one of these phrases
    words: int = Field(default=8, ge=1)  # posts with fewer words are exempt
    reminders: int = Field(default=2, ge=0)  # violations that produce only a private reminder


class Conduct(TomlModel):
    # "votes" flags only an edit that adds or changes a vote. Every revision is kept whatever the policy.
    edits: Literal["banned", "votes", "allowed"] = "banned"
    # The private messages that may not be quoted: the host's, all, or none.
    no_quoting: Literal["host", "private", "nothing"] = "host"
    dead_talk: ConductPolicy = "banned"
    outsider_talk: ConductPolicy = "banned"
    twilight_talk: ConductPolicy = "allowed"  # between the notice that closes a day and the night
    private_talk: ConductPolicy = "banned"  # outside the ruleset's channels
    hidden_text: ConductPolicy = "allowed"  # tiny or invisible; a vote written so is always flagged
    encoded_text: ConductPolicy = "allowed"
    posing_as_host: ConductPolicy = "allowed"
    teammates_in_wills: ConductPolicy = "allowed"
    post_cap: int | None = Field(default=None, ge=1)  # the maximum number of posts per player per phase
    prods: Prods | None = None  # if None, hosts are only notified of inactive players
    dialects: dict[str, SpeechRestriction] = Field(default_factory=dict)  # keyed by role
