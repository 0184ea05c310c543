"""`modbot audit`, on two games that the worker has played."""

import csv
import io
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from modbot.cli.main import app
from modbot.errors import ModbotError
from modbot.store.tables import db
from tests.audit.games import NAMES, start_day
from tests.store.files import save_database

GUIDE = Path(__file__).parents[2] / "docs/moderators.md"
FORMULA = '=HYPERLINK("x"),"; =1\x1b[2J'


@pytest.fixture(scope="module")
def played_directory(tmp_path_factory):
    """The game "rehearsal" is over, and "moon" is under way. Cato was renamed between them."""
    game, directory = start_day("1984", rereads=2), tmp_path_factory.mktemp("played")
    game.add_post("Cato", "**Vote: Ada**")
    game.edit_post("Cato", "**Vote: Dov**")
    game.send_pm("Cato", "Psst.", others=["Dov"])
    game.add_post("007", FORMULA)
    game.send_pm("The Moderator", "warn flag 1 because votes stand")
    game.send_control("end game")
    game.advance_time("48h")
    game.board.ensure_member("Cato").name = "Çato"
    game.thread = game.board.create_thread("Moon")
    game.worker.create_game("rehearsal", str(game.thread.id), "1984", ["The Host"], tag="moon")
    for name in NAMES:
        game.add_post(name, f"/in {game.game.rules.signup_sentence}")
    game.send_control("[moon] start")
    game.add_post("Cato", "one")
    game.edit_post("Cato", "two")
    game.send_pm("Cato", "Psst.", others=["Dov", "Eli"])
    game.send_pm("Dov", "report Fen is the Godmother")
    save_database(directory / "modbot.db")
    (directory / "config.toml").write_text("")
    return directory


@pytest.fixture
def audit(played_directory, tmp_path, monkeypatch):
    def run(line=""):
        return CliRunner().invoke(app, ["audit", *shlex.split(line)], catch_exceptions=False).output

    monkeypatch.chdir(shutil.copytree(played_directory, tmp_path / "home"))
    yield run
    db.close()


def run_audit_query(audit, line):
    return [(flag["game"], flag["number"]) for flag in json.loads(audit(f"{line} --json"))]


def test_a_running_games_spoilers_are_shown_only_on_request(audit):
    assert run_audit_query(audit, "") == [
        ("rehearsal", 1),
        ("rehearsal", 5001),
        ("rehearsal", 2),
        ("moon", 1),
        ("moon", 2),
    ]
    assert run_audit_query(audit, "moon --spoilers") == [("moon", 1), ("moon", 5001), ("moon", 2)]
    for line in ["", "--csv", "--json", "moon 2", "--player Fen"]:
        assert "Godmother" not in audit(line)
        assert "Godmother" in audit(f"{line} --spoilers")


def test_filters_combine(audit):
    assert run_audit_query(audit, "--rule edit") == [("rehearsal", 1), ("moon", 1)]
    assert (
        run_audit_query(audit, "--rule Edit --status open")
        == run_audit_query(audit, "--since 2030-01-10 --rule edit")
        == [("moon", 1)]
    )
    assert run_audit_query(audit, "--limit 1") == [("moon", 2)]
    assert "The latest 1 of 5" in audit("--limit 1")
    assert audit("--status modkilled").startswith("No flags.")


@pytest.mark.parametrize("name", ["cato", "ÇATO"])
def test_a_players_record_spans_games_and_names(audit, name):
    record = audit(f"--player {name}")
    assert "Flags on Çato: 3. Games with any: 2." in record
    assert re.search(r"Rule +Open +Dismissed +Warned +Modkilled\nedit +1 +0 +1 +0\nprivate-talk +1 +0 +0 +0", record)


def test_a_misspelt_player_gets_a_suggestion(audit):
    assert 'Did you mean "Cato"?' in audit("--player Catto")


def test_one_flag_is_shown_with_its_diff_and_decisions(audit):
    shown = audit("rehearsal 1")
    assert "**Vote: [-Ada-] [+Dov+]**" in shown
    assert re.search("Warned by The Moderator, .*: votes stand", shown)


def test_a_players_text_stays_text_in_a_spreadsheet_and_a_terminal(audit):
    [row] = csv.DictReader(io.StringIO(audit("--rule non-player --csv")))
    [record] = json.loads(audit("--rule non-player --json"))
    assert record["text"].startswith('=HYPERLINK("x"),"; =1')
    assert (row["text"], row["player"], row["number"]) == (f"'{record['text']}", "'007", "2")
    assert "\x1b" not in audit() + audit("rehearsal 2")


def test_a_file_is_written_in_the_form_that_its_name_gives(audit):
    audit("-o flags.csv")
    audit("-o flags.json")
    rows = list(csv.DictReader(io.StringIO(Path("flags.csv").read_bytes().decode("utf-8-sig"))))
    records = json.loads(Path("flags.json").read_text())
    assert [row["player"] for row in rows] == ["Cato", "Cato", "'007", "Çato", "Fen"]
    assert list(rows[0]) == list(records[0])
    assert records[0]["decisions"][0]["reason"] == "votes stand"
    assert rows[0]["decisions"].endswith("votes stand")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mon", 'Did you mean "moon"'),
        ("moon 5001", "no such flag"),
        ("moon 99999999999999999999999", "no such flag"),
        ("--rule edits", 'Did you mean "edit"'),
        ("--status shut", "Choose from"),
        ("--csv --json", "not both"),
        ("-o modbot.db", ".csv or .json"),
        ("-o nowhere/flags.csv", "nowhere"),
    ],
)
def test_a_mistake_gets_one_clear_error(audit, line, cause):
    with pytest.raises(ModbotError, match=cause):
        audit(line)


def test_the_guides_commands_find_flags(audit):
    lines = re.findall(r"^modbot audit(.*?)(?: +#.*)?$", GUIDE.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(lines) >= 4
    for line in lines:
        assert re.search(r"Flag\b|Flags written", audit(line)), line
