"""A deep copy that shares immutable values, which make up most of a game's state."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import Any

type _Copier = Callable[[Any], Any]


class _CopierCache(dict[type, _Copier | None]):
    """The function that copies each type, or None if it is immutable. A subscript is faster than a cached call."""

    def __missing__(self, value_type: type) -> _Copier | None:
        copier = self[value_type] = _build_copier(value_type)
        return copier


_COPIERS = _CopierCache()


def copy_mutable[Value](value: Value) -> Value:
    """Copy lists, dicts, sets and non-frozen dataclasses recursively. Share tuples and frozen records whole."""
    copier = _COPIERS[type(value)]
    return copier(value) if copier else value


def _copy_items(items: Iterable[Any]) -> list[Any]:
    return [copier(item) if (copier := _COPIERS[type(item)]) else item for item in items]


def _build_copier(value_type: type) -> _Copier | None:
    if issubclass(value_type, list):
        return _copy_items
    if issubclass(value_type, dict):
        return lambda items: dict(zip(items, _copy_items(items.values()), strict=True)) if items else {}
    if issubclass(value_type, set):
        return set
    if is_dataclass(value_type) and not value_type.__dataclass_params__.frozen:  # type: ignore[attr-defined]
        names = [field.name for field in fields(value_type)]
        get_values = attrgetter(*names) if len(names) > 1 else lambda record: [getattr(record, name) for name in names]
        return lambda record: value_type(*_copy_items(get_values(record)))
    return None
