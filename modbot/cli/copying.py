"""`modbot copy` and `modbot preview`: copy shipped data files for editing, and render sample messages."""

from enum import StrEnum
from typing import Annotated

import typer

from modbot.cli.options import DEFAULT_CONFIG, ConfigPath
from modbot.errors import ModbotError
lazy from modbot.config import load_config
lazy from modbot.practice import preview as previews
lazy from modbot.rendering import file_copying
lazy from modbot.rendering.renderer import Renderer
lazy from modbot.rules.loading import load_ruleset

app = typer.Typer()


class PreviewFormat(StrEnum):
    PLAIN = "plain"
    BBCODE = "bbcode"
    MARKDOWN = "markdown"


@app.command("copy")
def copy_data_files(
    kind: Annotated[str, typer.Argument(help="template, ruleset or profile.")],
    name: Annotated[str | None, typer.Argument(help="A file or a directory of them. Leave it out for a list.")] = None,
    new_name: Annotated[str | None, typer.Option("--as", help="The name of the copy.")] = None,
    config_path: ConfigPath = DEFAULT_CONFIG,
) -> None:
    """Copy a template, ruleset or profile to edit. Never overwrites."""
    directory = file_copying.get_data_directory(kind)
    if name is None:
        typer.echo("\n".join(file_copying.list_data_files(directory)))
        return
    is_new_by_path = file_copying.copy_data_files(directory, name, config_path.parent, new_name)
    if not any(is_new_by_path.values()):
        raise ModbotError(f"{next(iter(is_new_by_path))} is there already. Edit it, or name another copy with --as.")
    for path, is_new in is_new_by_path.items():
        typer.echo(f"Wrote {path}" if is_new else f"Kept your {path}")


@app.command("preview")
def preview_messages(
    kind: Annotated[str, typer.Argument(help="template or ruleset.")],
    name: Annotated[str, typer.Argument(help="Its name, or its file.")],
    ruleset: Annotated[str | None, typer.Option("--ruleset", help="For a template: the game to show it in.")] = None,
    players: Annotated[int | None, typer.Option("--players", help="How many to deal.")] = None,
    output_format: Annotated[PreviewFormat, typer.Option("--format", case_sensitive=False)] = PreviewFormat.PLAIN,
    config_path: ConfigPath = DEFAULT_CONFIG,
) -> None:
    """Show what a template or a ruleset makes the bot say. Sends nothing."""
    home = config_path.resolve().parent
    zone = load_config(config_path).timezone if config_path.is_file() else "UTC"
    file_copying.check_templates(home)
    match file_copying.get_data_directory(kind):
        case "rulesets":
            rules = load_ruleset(name, home)
            messages = previews.preview_ruleset(
                Renderer(output_format.value, home, rules.voice, zone, rules.day.word), rules, players
            )
        case "templates":
            voice, name = file_copying.find_template(name, home)
            rules = load_ruleset(ruleset, home) if ruleset else previews.load_ruleset_for_voice(voice, home)
            renderer = Renderer(output_format.value, home, voice or rules.voice, zone, rules.day.word)
            messages = previews.preview_template(renderer, rules, name, players)
        case _:
            raise ModbotError("To see what a profile makes of a page, use `modbot read`.")
    typer.echo("\n\n".join(f"----- To {to} -----\n{text}" for to, text in messages))
