"""How a forum marks up a post: the [markup] table of a profile in parsers/."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from modbot import datafiles
lazy from modbot.toml_model import build_table_model

MarkupDialect = Literal["bbcode", "markdown"]


@dataclass(frozen=True)
class Markup:
    """Each list holds CSS selectors, matched inside a post's body. Inline styles are read without being listed."""

    dialect: MarkupDialect = "bbcode"  # the markup in which the bot posts
    bold: tuple[str, ...] = ("b", "strong")
    vote: tuple[str, ...] = ()  # a dedicated vote tag
    quote: tuple[str, ...] = ("blockquote",)
    quote_header: tuple[str, ...] = ("cite",)  # "Ada wrote, 5 minutes ago": its text changes without an edit
    code: tuple[str, ...] = ("code", "pre")
    spoiler: tuple[str, ...] = ()
    strike: tuple[str, ...] = ("s", "del", "strike")
    noise: tuple[str, ...] = ()  # elements that the forum adds to a body, such as link previews
    merge_separator: str | None = None  # separates the parts of a double post that the forum merged


@cache
def load_markup(parser: str, home: Path | None = None) -> Markup:
    path = datafiles.find_data_file("parsers", parser, home)
    table = datafiles.read_extended_toml("parsers", path, home).get("markup", {})
    if home is None and path.parent == datafiles.get_packaged_directory("parsers"):  # the tests validate these
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in table.items()
        }
        return Markup(**values)
    return Markup(**dict(datafiles.validate_model(build_table_model(Markup), table, f"{path}: markup")))
