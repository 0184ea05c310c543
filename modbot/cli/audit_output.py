"""Output formats of `modbot audit`. Player text is escaped for terminals and spreadsheets."""

import csv
import io
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from modbot.config import Config
from modbot.errors import suggest_name
from modbot.store.flag_search import STATUSES, FlagSearch, get_game_tags
from modbot.store.flags import FlagView
from modbot.store.tables import GameRow
lazy from modbot.rendering.renderer import Renderer

COLUMNS = ["game", "number", "time", "phase", "player", "rule", "detail", "url", "times", "urgent", "spoiler"]
COLUMNS += ["status", "text", "before", "secret", "decisions"]
MAX_CELL_LENGTH = 32_000  # characters; Excel splits the row at a longer cell
# Cells that a spreadsheet would evaluate as a formula, or convert to a number or date.
_FORMULA_OR_NUMBER = re.compile(r"\s*(?:[=+\-@＝＋－＠]|[\d.][\d\s.,:/eE%-]*$)")


def hide_reasons(flags: Sequence[FlagView]) -> list[FlagView]:
    """Remove the reasons for rulings in running games, because their authors may have known the roles."""
    running_ids = {row.id for row in GameRow.select(GameRow.id).where(GameRow.active)}
    return [
        replace(flag, decisions=tuple(replace(decision, reason="") for decision in flag.decisions))
        if flag.game in running_ids and flag.decisions
        else flag
        for flag in flags
    ]


def format_listing(search: FlagSearch, flags: Sequence[FlagView], config: Config) -> str:
    tags, zone, flag_counts = get_game_tags(), ZoneInfo(config.timezone), search.count_flags()
    total = sum(count for *_, count in flag_counts)
    note = "" if search.spoilers else " Spoilers of running games are left out; --spoilers shows them."
    if not flags:
        names = search.list_player_names() if search.player else []
        suggestion = suggest_name(search.player, names) if search.player and search.player not in names else ""
        return (
            f"No flags. {_strip_control_characters(suggestion) if suggestion.startswith('Did') else ''}".strip() + note
        )
    rows = [["Game", "Flag", f"Time ({zone})", "Player", "Rule", "Status", "Text"]]
    for flag in flags:
        time, text = f"{flag.time.astimezone(zone):%Y-%m-%d %H:%M}", flag.text or flag.before or flag.secret
        text = text if len(text) <= 40 else text[:39] + "…"
        rows.append([tags[flag.game], str(flag.number), time, flag.player, flag.rule, flag.status, text])
    limit_note = f"The latest {len(flags)} of {total:,}; --limit shows more. " if total > len(flags) else ""
    parts = [_format_table(rows), f"{limit_note}`modbot audit GAME FLAG` shows one in full.{note}"]
    if search.player:
        games = len({game for game, *_ in flag_counts})
        heading = _strip_control_characters(f"Flags on {flags[-1].player}: {total:,}. Games with any: {games:,}.")
        parts.insert(0, f"{heading}\n{_format_player_record(flag_counts)}")
    return "\n\n".join(parts)


def _format_player_record(counts: Sequence[tuple[int, str, str, int]]) -> str:
    by_rule: dict[str, dict[str, int]] = {}
    for _, rule, status, count in counts:
        by_rule.setdefault(rule, dict.fromkeys(STATUSES, 0))[status] += count
    rows = [[rule, *map(str, numbers.values())] for rule, numbers in sorted(by_rule.items())]
    return _format_table([["Rule", *map(str.title, STATUSES)], *rows])


def _format_table(rows: Sequence[Sequence[str]]) -> str:
    cells = [list(map(_strip_control_characters, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths, strict=False)).rstrip() for row in cells)


def _strip_control_characters(text: str) -> str:
    """Replace control characters, which a terminal would interpret, with spaces."""
    return "".join(character if character.isprintable() else " " for character in text)


def format_flag(flag: FlagView, config: Config) -> str:
    renderer = Renderer(home=config.home, zone=config.timezone)
    return renderer.render_template("audit/flag", flag=flag, diff=flag.diff, whole=True)


def export_flags(flags: Sequence[FlagView], output_format: str) -> str:
    tags = get_game_tags()
    records: list[dict[str, Any]] = [
        {column: getattr(flag, column) for column in COLUMNS}
        | {
            "game": tags[flag.game],
            "time": flag.time.isoformat(),
            "decisions": [vars(decision) | {"time": decision.time.isoformat()} for decision in flag.decisions],
        }
        for flag in flags
    ]
    if output_format == "json":
        return "[" + ",\n".join(json.dumps(record) for record in records) + "]\n"
    text = io.StringIO()
    csv_writer = csv.writer(text, quoting=csv.QUOTE_ALL)  # an unquoted ";" splits the cell in some locales
    csv_writer.writerow(COLUMNS)
    for record in records:
        lines = ("{status} by {author} at {time}: {reason}".format(**decision) for decision in record["decisions"])
        record["decisions"] = "\n".join(lines)
        csv_writer.writerow([_escape_cell(value) if isinstance(value, str) else value for value in record.values()])
    return text.getvalue()


def _escape_cell(text: str) -> str:
    text = text if len(text) <= MAX_CELL_LENGTH else text[:MAX_CELL_LENGTH] + "…"
    return f"'{text}" if _FORMULA_OR_NUMBER.match(text) else text
