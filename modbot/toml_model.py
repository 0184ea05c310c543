"""The base model of TOML tables. It is apart from `datafiles` because importing pydantic takes 0.1 s."""

from dataclasses import fields
from datetime import timedelta
from functools import cache
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, create_model, model_validator

from modbot.datafiles import parse_duration
from modbot.errors import suggest_name

Duration = Annotated[
    timedelta, BeforeValidator(parse_duration), PlainSerializer(lambda length: f"{length.total_seconds()}s")
]


class TomlModel(BaseModel):
    """A table in a TOML file. An unknown key is an error, since it is most often a typo."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _normalize_keys(cls: type[Self], raw_value: Any) -> Any:
        """Make keys and `Literal` values case-insensitive."""
        if not isinstance(raw_value, dict):
            return raw_value
        fields_by_key = {field.alias or name: field for name, field in cls.model_fields.items()}
        all_fields, normalized = cls.model_fields | fields_by_key, {}
        for raw_key, value in raw_value.items():
            if (key := _normalize_word(raw_key)) not in all_fields:
                raise ValueError(f'unknown key "{raw_key}". {suggest_name(raw_key, fields_by_key)}')
            if key != raw_key and key in raw_value:
                raise ValueError(f'"{raw_key}" must be spelled "{key}", and given only once.')
            is_choice = isinstance(value, str) and _normalize_word(value) in get_args(all_fields[key].annotation)
            normalized[key] = _normalize_word(value) if is_choice else value
        return normalized


def _normalize_word(word: str) -> str:
    return word.strip().lower().replace("-", "_").replace(" ", "_")


@cache
def build_table_model(dataclass: type) -> type[TomlModel]:
    """Return a model with the fields and defaults of `dataclass`."""
    definitions: dict[str, Any] = {field.name: (field.type, field.default) for field in fields(dataclass)}
    return create_model(dataclass.__name__, __base__=TomlModel, **definitions)
