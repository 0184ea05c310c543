"""The schema and loader of a rehearsal script: its seats and steps."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from modbot import datafiles
from modbot.engine.channel_access import find_bindable_channel
from modbot.errors import ModbotError, suggest_name
from modbot.practice.in_memory_game import BOT, HOST, MODERATOR
from modbot.rules.loading import load_ruleset
from modbot.rules.selectors import StringList
from modbot.rules.settings import MAX_PLAYERS
from modbot.toml_model import Duration, TomlModel

MAX_STEPS = 5000
_MAX_NAME_LENGTH = 60
_ACTIONS = ("post", "pm", "edit", "delete", "host", "wait", "until", "outage")
_RESERVED_NAMES = {name.casefold() for name in (BOT, HOST, MODERATOR, "thread", "hosts", "moderators")}

ScriptName = Annotated[str, BeforeValidator(lambda value: str(value).strip() if type(value) in (str, int) else value)]
ScriptPhase = Annotated[Literal["day", "night"], BeforeValidator(lambda value: str(value).strip().lower())]
ScriptOutage = Annotated[
    Literal["bot", "pms", "forum", "over"], BeforeValidator(lambda value: str(value).strip().lower())
]


class ScriptSeat(TomlModel):
    player: ScriptName = Field(min_length=1, max_length=_MAX_NAME_LENGTH)
    role: ScriptName
    items: StringList = ()
    target: ScriptName | None = None
    partners: StringList = ()  # the other accounts of a hydra


class ScriptStep(TomlModel):
    post: ScriptName | None = None
    pm: ScriptName | None = None
    edit: ScriptName | None = None
    delete: ScriptName | None = None
    host: str | None = None  # a control
    wait: Duration | None = None
    until: ScriptPhase | None = None
    outage: ScriptOutage | None = None
    text: str = ""
    subject: str = ""
    room: ScriptName | None = None  # the channel in whose thread `post`, `edit` or `delete` applies

    @model_validator(mode="after")
    def _require_one_action(self) -> Self:
        actions = [action for action in _ACTIONS if getattr(self, action) is not None]
        if len(actions) != 1:
            raise ValueError(
                f"a step needs exactly one of {', '.join(_ACTIONS)}; this has {' and '.join(actions) or 'none'}."
            )
        if (actions[0] in ("post", "pm", "edit")) != bool(self.text.strip() or (self.pm and self.subject)):
            raise ValueError(f"a step with {actions[0]} {'takes no text' if self.text.strip() else 'needs its text'}.")
        if self.room is not None and actions[0] not in ("post", "edit", "delete"):
            raise ValueError("only a step with post, edit or delete takes a room.")
        return self

    @property
    def player(self) -> str | None:
        return next((name for name in (self.post, self.pm, self.edit, self.delete) if name is not None), None)


class RehearsalScript(TomlModel):
    ruleset: ScriptName
    seed: ScriptName = "1"
    seats: tuple[ScriptSeat, ...] = Field(min_length=2, max_length=MAX_PLAYERS)
    rooms: StringList = ()  # the channels that get a private thread
    steps: tuple[ScriptStep, ...] = Field(default=(), max_length=MAX_STEPS)


def load_script(path: Path, home: Path) -> RehearsalScript:
    """Validate every name in the script. A relative ruleset path is resolved against the script's directory."""
    script = datafiles.validate_model(RehearsalScript, datafiles.read_toml(path), path)
    if script.ruleset.lower().endswith(".toml") and (ruleset_path := path.parent / script.ruleset).is_file():
        script = script.model_copy(update={"ruleset": str(ruleset_path)})
    location = "ruleset"
    try:
        rules = load_ruleset(script.ruleset, home)
        seated: list[str] = []
        for number, seat in enumerate(script.seats, 1):
            location = f"seats[{number}]"
            for name in (seat.player, *seat.partners):
                if not 0 < len(name.strip()) <= _MAX_NAME_LENGTH:
                    raise ModbotError(f'the name "{name}" must have 1 to {_MAX_NAME_LENGTH} characters.')
                if name.casefold() in _RESERVED_NAMES | set(map(str.casefold, seated)):
                    raise ModbotError(f'the name "{name}" is taken. Choose another.')
                seated.append(name)
            rules.find_role(seat.role)
            for item in seat.items:
                rules.find_item(item)
        for number, seat in enumerate(script.seats, 1):
            location = f"seats[{number}].target"
            _validate_player(seat.target, seated)
        controls = "\n".join(step.host for step in script.steps if step.host)
        for number, step in enumerate(script.steps, 1):
            location = f"steps[{number}]"
            _validate_player(step.player, seated, controls)
        location = "rooms"
        rooms = tuple(dict.fromkeys(find_bindable_channel(rules, word) for word in script.rooms))
        steps = []
        for number, step in enumerate(script.steps, 1):
            location, room = f"steps[{number}].room", step.room and find_bindable_channel(rules, step.room)
            if room is not None and room not in rooms:
                raise ModbotError(f'"{step.room}" has no thread. Add it to the top-level key rooms.')
            steps.append(step.model_copy(update={"room": room}))
    except ModbotError as error:
        raise ModbotError(f"{path}: {location}: {error}") from None
    return script.model_copy(update={"rooms": rooms, "steps": tuple(steps)})


def _validate_player(name: str | None, seated: list[str], controls: str = "") -> None:
    """Accept a name in `seated`, or one that occurs in `controls`, such as a replacement or a spectator."""
    if name is None or name.casefold() in map(str.casefold, seated):
        return
    is_in_control = name and re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", controls)
    if not is_in_control or name.casefold() in _RESERVED_NAMES:
        raise ModbotError(f'there is no player "{name}". {suggest_name(name, seated)}')
