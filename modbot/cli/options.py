"""Options that several commands share."""

import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from modbot.errors import ModbotError
lazy from modbot.config import Config, load_config
lazy from modbot.store.backups import BackupStore
lazy from modbot.store.database import open_database

DEFAULT_CONFIG = Path("config.toml")
ConfigPath = Annotated[Path, typer.Option("--config", "-c", envvar="MODBOT_CONFIG", help="The configuration file.")]
GameArgument = Annotated[str, typer.Argument(help="The game's tag.")]
HostsOption = Annotated[list[str], typer.Option("--host", help="A host's name on the forum. Repeat it for co-hosts.")]
TagOption = Annotated[str | None, typer.Option("--tag", help="The word by which PMs name this game.")]
SiteOption = Annotated[str | None, typer.Option("--site", help="Needed only if the URL matches several sites.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_store(config_path: Path, *, create: bool = False) -> Config:
    """Load the configuration at `config_path` and open its database."""
    config = load_config(config_path)
    open_database(config.database_path, create=create, backups=BackupStore.from_config(config))
    return config


def write_private_file(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Write a file that only its owner can read, since an export may hold spoilers."""
    try:
        if overwrite and path.is_file():
            path.unlink()  # an overwritten file would keep its permissions
        with open(path, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(data)
    except FileExistsError:
        raise ModbotError(f"{path} exists. Name a new file with --output, or add --force to overwrite it.") from None
    except OSError as error:
        raise ModbotError(f"{path}: {error.strerror}. Name a new file in a writable directory.") from None


def find_site_name(thread_url: str, config: Config) -> str:
    def normalize_url(url: str) -> str:
        return re.sub(r"^(?:https?://)?(?:www\.|old\.)?", "", url.strip().lower())

    matching = [
        name for name, site in config.sites.items() if normalize_url(thread_url).startswith(normalize_url(site.url))
    ]
    choices = matching or list(config.sites)
    if len(choices) != 1:
        site_names = ", ".join(choices) or "none yet: add one with `modbot init URL`"
        raise ModbotError(f"Cannot tell the thread's site from its URL. Pass --site with one of: {site_names}.")
    return choices[0]
