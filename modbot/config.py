"""config.toml: the sites, the database and the dashboard. Secrets are read from environment variables."""

import logging
import os
import re
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, PrivateAttr

from modbot import datafiles
from modbot.errors import ModbotError, suggest_name
from modbot.timezones import ZONES_BY_ABBREVIATION
from modbot.toml_model import Duration, TomlModel


def _validate_timezone(name: str) -> str:
    """Return the IANA name of the zone. An abbreviation or an offset means what it does in a control."""
    text = name.strip().lower().removesuffix(" time")
    if text in ZONES_BY_ABBREVIATION:
        return ZONES_BY_ABBREVIATION[text]
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]) ?0?(1[0-2]|\d)(?::?00)?", text):
        return f"Etc/GMT{-int(offset[1] + offset[2]):+}"  # these names have the opposite sign
    try:
        return ZoneInfo(name).key
    except KeyError, ValueError, OSError:
        zones = {zone.lower(): zone for zone in available_timezones()}
        if zone := zones.get(name.strip().lower().replace(" ", "_")):
            return zone
        hint = suggest_name(name, zones.values())
        raise ValueError(
            f'"{name}" is not a time zone. ' + (hint if len(hint) < 99 else 'Name one such as "Europe/London".')
        ) from None


def _validate_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
        raise ValueError('expected a URL such as "https://forum.example/", with no name or password in it.')
    return url.rstrip("/") + "/"


TimezoneName = Annotated[str, AfterValidator(_validate_timezone)]
BaseUrl = Annotated[str, AfterValidator(_validate_url)]


class SiteConfig(TomlModel):
    url: BaseUrl  # the forum's base URL
    parser: str
    username: str = ""  # empty reads as a guest
    password_env: str = ""  # on Discourse, the API key
    client_id_env: str = ""  # Reddit only
    client_secret_env: str = ""  # Reddit only
    account_timezone: TimezoneName = "UTC"  # the zone in which the forum shows times to the bot's account
    poll: Duration = timedelta(seconds=60)
    pace: Duration | None = None  # minimum interval between requests; the profile's by default
    flood_exempt: bool = False  # the profile's flood limits do not apply to the account
    digest: Duration = timedelta(minutes=5)  # the minimum interval between PMs of relayed chat to one player
    rereads: int = Field(default=1, ge=0, le=20)  # requests for old pages in each poll of a game, to find edits
    hosts: tuple[str, ...] = ()  # names of the members who may create games on the dashboard
    moderators: tuple[str, ...] = ()  # names of the members who receive every game's flags, without spoilers
    spoiled_moderators: tuple[str, ...] = ()  # like `moderators`, with spoilers


class TalliesConfig(TomlModel):
    """A tally is posted when the votes have changed and either limit is reached."""

    posts: int = Field(default=30, ge=1)
    minutes: int = Field(default=1440, ge=1)


class BackupsConfig(TomlModel):
    directory: Path | None = None  # by default, backups/ beside the database
    keep: int = Field(default=30, ge=1)


class WebConfig(TomlModel):
    host: str = "127.0.0.1"
    port: int = Field(default=8751, ge=0, le=65535)
    public_url: BaseUrl | None = None

    @property
    def url(self) -> str:
        """The dashboard's base URL."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


class Config(TomlModel):
    home: Path = Path()  # the directory of config.toml
    database: Path = Path("modbot.db")
    timezone: TimezoneName = "UTC"  # times are shown in this zone, and typed times are read in it
    reminder: Duration = timedelta(hours=4)  # how long before each deadline a reminder is sent; "0h" disables it
    alerts_env: str = ""  # the environment variable that holds Apprise URLs
    tallies: TalliesConfig = TalliesConfig()
    backups: BackupsConfig = BackupsConfig()
    web: WebConfig = WebConfig()
    sites: dict[str, SiteConfig] = Field(default_factory=dict)
    _file: _ConfigFile | None = PrivateAttr(default=None)

    @property
    def database_path(self) -> Path:
        return self.home / self.database

    def reload_site(self, name: str) -> SiteConfig | None:
        """Return the site as config.toml defines it now, so that its hosts and moderators change without a restart."""
        return (self._file.reload_sites() if self._file else self.sites).get(name)


@dataclass
class _ConfigFile:
    path: Path
    sites: dict[str, SiteConfig]
    content: bytes = field(default=b"", compare=False)

    def reload_sites(self) -> dict[str, SiteConfig]:
        """Parse the file if its content has changed. While it is invalid, the last valid sites stay in force."""
        try:
            if (content := self.path.read_bytes()) != self.content:
                self.content = content
                self.sites = load_config(self.path).sites
        except ModbotError as error:
            logging.getLogger(__name__).error("%s The last valid lists of hosts and moderators still apply.", error)
        except OSError:
            pass  # an editor is replacing the file
        return self.sites


def load_config(path: Path) -> Config:
    datafiles.reject_txt_suffix(path)
    if not path.is_file():
        raise ModbotError(f"There is no {path}. Write one with `modbot init`, or name yours with --config.")
    config = datafiles.validate_model(Config, datafiles.read_toml(path) | {"home": path.resolve().parent}, path)
    config._file = _ConfigFile(path.absolute(), config.sites)
    return config


def read_secret(variable: str, key: str) -> str:
    """Return the value of the environment `variable`, which the setting `key` names."""
    if not variable:
        raise ModbotError(f"config.toml: {key} is missing. Set it to the name of an environment variable.")
    if not (value := os.environ.get(variable)):
        # `variable` may be the secret itself, so it is printed only if it looks like a variable name.
        name = variable if variable.isupper() and variable.isidentifier() else f"that {key} names"
        raise ModbotError(f"The environment variable {name} is not set. Put the secret in it, not in config.toml.")
    return value
