"""The definition of a control: its keywords, its typed arguments and the staff role that it requires."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from modbot.engine import controls as game
from modbot.parsing.requests import StaffRequest

StaffRole = Literal["host", "moderator"]
ArgumentKind = Literal[
    "player",  # the holder of a seat
    "account",  # any member of the forum
    "vote",  # a player, or one of the argument's choices
    "winners",  # teams and players, separated by commas
    "role",
    "item",
    "order",  # as the player would send it
    "time",
    "length",
    "post",
    "occasion",  # a phase, a player's death, the opening or the ending
    "number",
    "word",
    "name",  # any words on one line
    "text",  # the rest of the input, including newlines
    "switch",  # a boolean: whether the argument's keyword is present
]


@dataclass(frozen=True, slots=True)
class ControlArgument:
    name: str
    kind: ArgumentKind
    keyword: str = ""  # the keyword that precedes the value
    optional: bool = False
    choices: tuple[str, ...] = ()

    @property
    def usage(self) -> str:
        words = self.keyword if self.kind == "switch" else f"{self.keyword} {self.name.upper()}".strip()
        return f"[{words}]" if self.optional else words


@dataclass(frozen=True, slots=True)
class ControlDefinition:
    group: str
    words: str
    arguments: tuple[ControlArgument, ...]
    help: str
    build: Callable[..., game.Control | StaffRequest]  # takes the arguments' values, in order
    staff_role: StaffRole = "host"  # the minimum role
    is_engine_control: bool = True  # if so, `build` takes the time and the author first

    @property
    def usage(self) -> str:
        return " ".join([self.words, *(argument.usage for argument in self.arguments)])

    def format_line(self, values: Mapping[str, str], reason: str = "") -> str:
        """Return the control line for a form's `values`. A value that could parse as a keyword is quoted."""
        words = [self.words]
        for argument in self.arguments:
            if value := values.get(argument.name, "").strip().replace("\r\n", "\n"):
                is_bare = re.fullmatch(r"\w+", value) and argument is self.arguments[-1] and not argument.optional
                quoted = value if is_bare and argument.kind != "text" else json.dumps(value, ensure_ascii=False)
                words += [argument.keyword] if argument.kind == "switch" else [argument.keyword, quoted]
        return " ".join(filter(None, [*words, reason.strip() and f"because {' '.join(reason.split())}"]))
