"""Selectors, which specify sets of players. Used as a condition, a selector tests whether any player matches."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from modbot.errors import suggest_name
from modbot.toml_model import TomlModel

Life = Literal["alive", "standing", "dead", "any"]


def to_sequence(raw_value: object) -> Sequence[object]:
    return raw_value if isinstance(raw_value, list | tuple) else [raw_value]


def normalize_key_case(table: dict[str, Any]) -> dict[str, Any]:
    """Return `table` with lowercase keys, for code that inspects it before validation."""
    return {key.lower(): value for key, value in table.items()}


def to_tagged_table(key: str, raw_value: str | dict[str, Any]) -> dict[str, Any]:
    table = {key: raw_value} if isinstance(raw_value, str) else normalize_key_case(raw_value)
    return table | {key: str(table[key]).lower()} if key in table else table


def build_tag_validator(key: str, union: Any) -> BeforeValidator:
    """Build a validator for a `union` discriminated by `key`. A bare string is short for `{ key = string }`."""
    kinds = [name for kind in get_args(union) for name in get_args(kind.model_fields[key].annotation)]

    def check(raw_value: object) -> object:
        if not isinstance(raw_value, str | dict):
            return raw_value
        table = to_tagged_table(key, raw_value)
        if table.get(key) not in kinds:
            problem = f'there is no {key} "{table[key]}".' if key in table else f'it needs {key} = "…".'
            raise ValueError(f"{problem} {suggest_name(str(table.get(key, '')), kinds)}")
        return table

    return BeforeValidator(check)


StringList = Annotated[tuple[str, ...], BeforeValidator(to_sequence)]


class Selector(TomlModel):
    """Matches players who satisfy every key. `{}` matches all living players; `"self"` means `{ is = "self" }`."""

    is_: Literal["self", "target", "second", "other"] | None = Field(default=None, alias="is")
    life: Life | None = None
    team: str | None = None
    ally: bool | None = None
    hostile: bool | None = None
    card: str | None = None
    role: str | None = None
    group: str | None = None
    vanilla: bool | None = None
    marked: str | None = None
    bears: str | None = None
    voted_for_self: bool | None = None
    died_of: str | None = None
    has_attacked: bool | None = None
    can_kill: bool | None = None
    chats: Literal["at_all", "with_the_living"] | None = None
    any: tuple[Selector, ...] = ()
    not_: Annotated[tuple[Selector, ...], BeforeValidator(to_sequence)] = Field(default=(), alias="not")
    pick: Literal["all", "random", "left", "last_voter"] = "all"
    at_least: int = Field(default=1, ge=1)

    @model_validator(mode="before")
    @classmethod
    def _expand_short_form(cls, raw_value: Any) -> Any:
        return {"is": raw_value} if isinstance(raw_value, str) else raw_value

    @cached_property
    def tests(self) -> tuple[tuple[str, Any], ...]:
        """The non-default per-seat keys and their values, cached so that matching skips unset keys."""
        keys = (key for key in type(self).model_fields if key not in ("life", "pick", "at_least"))
        return tuple((key, value) for key in keys if (value := getattr(self, key)) not in (None, ()))


class Conditional(TomlModel):
    if_: Selector | None = Field(default=None, alias="if")
    unless: Selector | None = None


ANYONE = Selector()
SELF = Selector(is_="self")
TARGET = Selector(is_="target")
