"""The base of commands, events and views: a frozen record that is serialized to JSON.

A field's name is both its JSON key and its template variable, and `tests/store/formats/schema.txt` pins it.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, dataclass_transform, override

from pydantic import ConfigDict, TypeAdapter

# An unknown key is an error on load, since ignoring it would silently discard stored data.
STORED_JSON = ConfigDict(extra="forbid", serialize_by_alias=True)
RECORD_TYPES: dict[str, type[Record]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    __pydantic_config__ = STORED_JSON
    kind: ClassVar[str]  # identifies a command or an event in the database and in templates

    @override
    def __init_subclass__(cls, kind: str = "") -> None:
        dataclass(frozen=True)(cls)
        cls.kind = kind
        if kind and RECORD_TYPES.setdefault(kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} and {RECORD_TYPES[kind].__name__} both have kind={kind!r}")

    def to_json(self) -> str:
        return _get_adapter(type(self)).dump_json(self, exclude_defaults=True).decode()  # type: ignore[arg-type]


@cache
def _get_adapter(record_type: type[Record]) -> TypeAdapter[Any]:
    return TypeAdapter(record_type)


def parse_record_json(kind: str, text: str) -> Any:
    return _get_adapter(RECORD_TYPES[kind]).validate_json(text)  # type: ignore[arg-type]
