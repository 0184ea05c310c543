"""The keys that every profile in parsers/ has, whatever its platform."""

import re
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import soupsieve
from pydantic import AfterValidator, BeforeValidator, Field

from modbot import datafiles
from modbot.config import SiteConfig
from modbot.forums.forum import ForumCapabilities, ForumFeature
from modbot.markup import Markup
from modbot.toml_model import Duration, TomlModel, build_table_model


def _compile_regex(raw_value: Any) -> Any:
    try:
        return re.compile(raw_value) if isinstance(raw_value, str) else raw_value
    except re.error as error:
        raise ValueError(f'invalid regular expression "{str(raw_value)[:60]}": {error}.') from None


def _validate_selector(css: str) -> str:
    try:
        if css:
            soupsieve.compile(css)
    except (soupsieve.SelectorSyntaxError, NotImplementedError) as error:
        raise ValueError(f'"{css}" is not a CSS selector: {str(error).splitlines()[0]}.') from None
    return css


def _parse_markup(table: object) -> Markup:
    values = vars(table) if isinstance(table, Markup) else dict(build_table_model(Markup).model_validate(table))
    for key, value in values.items():
        for css in value if isinstance(value, tuple) else ():
            try:
                _validate_selector(css)
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from None
    return Markup(**values)


CssSelector = Annotated[str, AfterValidator(_validate_selector)]  # an empty selector matches nothing
Regex = Annotated[re.Pattern[str], BeforeValidator(_compile_regex)]


class ForumLimits(TomlModel):
    pace: Duration = timedelta(seconds=1)  # the minimum interval between requests
    timeout: Duration = Field(default=timedelta(seconds=30), gt=timedelta())
    settle: Duration = timedelta(seconds=2)  # the maximum delay between a post's timestamp and its visibility
    can_skip_time: bool = False  # the forum's clock is simulated
    precision: Duration = timedelta(seconds=1)  # the resolution of post timestamps
    pm_precision: Duration = timedelta(seconds=1)
    max_post: int = Field(default=10_000, ge=200)  # in UTF-8 bytes
    max_pm: int = Field(default=10_000, ge=200)
    max_subject: int = Field(default=60, ge=20)
    max_recipients: int = Field(default=1, ge=1)  # per PM
    pms_per_hour: int | None = Field(default=None, ge=1)
    post_gap: Duration = timedelta()  # the flood interval between posts
    pm_gap: Duration = timedelta()
    shared_gap: bool = False  # a post delays the next PM, and a PM the next post


class ProfileSignature(TomlModel):
    """The keys by which a profile is chosen."""

    extends: str = ""
    platform: Literal["scraper", "reddit", "discourse"] = "scraper"
    detect: CssSelector = ""  # matches on every page of this engine
    priority: int = 0  # of the profiles whose `detect` matches, the highest is tried first
    hosts: tuple[str, ...] = ()  # domains known to use this profile
    routes: Regex | None = None  # its last match in a URL marks the end of the forum's base URL
    front: CssSelector = ""  # links to match `routes` in, if the page's own URL has been rewritten

    @staticmethod
    def from_mapping(data: dict[str, Any], path: Path) -> ProfileSignature:
        return datafiles.validate_model(
            ProfileSignature, {key: data[key] for key in ProfileSignature.model_fields if key in data}, path
        )

    @staticmethod
    def from_parser(parser: str, home: Path | None) -> ProfileSignature:
        path = datafiles.find_data_file("parsers", parser, home)
        return ProfileSignature.from_mapping(datafiles.read_extended_toml("parsers", path, home), path)


class Profile(ProfileSignature):
    markup: Annotated[Markup, BeforeValidator(_parse_markup)] = Markup()
    limits: ForumLimits = ForumLimits()

    @classmethod
    def load_profile(cls, parser: str, home: Path | None = None) -> Self:
        path = datafiles.find_data_file("parsers", parser, home)
        return datafiles.validate_model(cls, datafiles.read_extended_toml("parsers", path, home), path)

    def build_capabilities(self, site: SiteConfig, features: Iterable[ForumFeature]) -> ForumCapabilities:
        limits = self.limits
        return ForumCapabilities(
            markup=self.markup,
            features=frozenset(features),
            precision=limits.precision,
            pm_precision=limits.pm_precision,
            can_skip_time=limits.can_skip_time,
            max_post=limits.max_post,
            max_pm=limits.max_pm,
            max_subject=limits.max_subject,
            max_recipients=limits.max_recipients,
            max_pms_per_hour=None if site.flood_exempt else limits.pms_per_hour,
        )


def get_platform(parser: str, home: Path | None = None) -> str:
    return ProfileSignature.from_parser(parser, home).platform
