"""`modbot audit`."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from modbot.cli.options import DEFAULT_CONFIG, AsJson, ConfigPath, Force, open_store, write_private_file
from modbot.errors import ModbotError, suggest_name
lazy from modbot.audit.violations import ConductRule
lazy from modbot.cli import audit_output
lazy from modbot.store.flag_search import STATUSES, FlagSearch
lazy from modbot.store.games import find_game

app = typer.Typer()
DEFAULT_LIST_LIMIT = 50


@app.command("audit")
def audit_flags(
    game: Annotated[str | None, typer.Argument(help="A game's tag. Every game by default.")] = None,
    number: Annotated[int | None, typer.Argument(help="One of its flags, to show with all its evidence.")] = None,
    player: Annotated[
        str | None, typer.Option("--player", help="Show this player's record, under all their names.")
    ] = None,
    rule: Annotated[str | None, typer.Option("--rule", help="Only this rule, such as edit or dead-talk.")] = None,
    status: Annotated[
        str | None, typer.Option("--status", help="Only open, dismissed, warned or modkilled flags.")
    ] = None,
    since: Annotated[
        datetime | None, typer.Option("--since", formats=["%Y-%m-%d"], help="Only from this day on.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            "--limit", min=1, max=10**9, help=f"Only the latest. A list has {DEFAULT_LIST_LIMIT}, and an export all."
        ),
    ] = None,
    spoilers: Annotated[bool, typer.Option("--spoilers", help="Show what gives away roles in running games.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Export to a .csv or .json file.")] = None,
    force: Force = False,
    config_path: ConfigPath = DEFAULT_CONFIG,
) -> None:
    """List, filter and export flags, or show a player's record across games."""
    output_format = _choose_format(as_csv, as_json, output)
    config = open_store(config_path)
    search = FlagSearch(
        game=find_game(game).id if game else None,
        number=number,
        player=player,
        rule=_parse_choice("--rule", rule, list(ConductRule)),
        status=_parse_choice("--status", status, STATUSES),
        since=since and since.replace(tzinfo=ZoneInfo(config.timezone)),
        spoilers=spoilers,
    )
    flags = search.list_flags(limit or (None if output_format else DEFAULT_LIST_LIMIT))
    flags = flags if spoilers else audit_output.hide_reasons(flags)
    if number is not None and not flags:
        raise ModbotError(f"{game} has no such flag: {number}. `modbot audit {game}` lists them.")
    if not output_format:
        typer.echo(
            audit_output.format_flag(flags[0], config) if number else audit_output.format_listing(search, flags, config)
        )
    elif not output:
        sys.stdout.buffer.write(audit_output.export_flags(flags, output_format).encode())
    else:
        encoding = "utf-8-sig" if output_format == "csv" else "utf-8"  # Excel reads UTF-8 only after a byte order mark
        write_private_file(output, audit_output.export_flags(flags, output_format).encode(encoding), overwrite=force)
        typer.echo(f"Flags written to {output}: {len(flags)}.")


def _choose_format(as_csv: bool, as_json: bool, output: Path | None) -> str:
    formats = {output_format for output_format, is_requested in [("csv", as_csv), ("json", as_json)] if is_requested}
    if output:
        if output.suffix.lower() not in (".csv", ".json"):
            raise ModbotError(f"--output {output}: the file name must end with .csv or .json.")
        formats.add(output.suffix.lower()[1:])
    if len(formats) > 1:
        raise ModbotError("--csv, --json and the suffix of --output must choose CSV or JSON, not both.")
    return "".join(formats)


def _parse_choice(option: str, raw_value: str | None, choices: list[str]) -> str | None:
    word = raw_value and raw_value.strip().lower().replace("_", "-").replace(" ", "-")
    if word and word not in choices:
        raise ModbotError(f'{option}: there is no "{raw_value}". {suggest_name(word, choices)}')
    return word
