import os
import shutil
import signal

import pytest
import requests
from typer.testing import CliRunner

from modbot import datafiles
from modbot.cli.main import app
from modbot.errors import ModbotError
from modbot.practice.scripted_players import choose_player_count
from modbot.rules.loading import load_ruleset
from tests.practice.terminal import run_modbot


def run_demo(*arguments):
    return CliRunner().invoke(app, ["demo", "--fast", *arguments], catch_exceptions=False).stdout


def test_the_same_seed_gives_the_same_game_and_it_ends_with_the_winners():
    first, again, other = (run_demo("--players", "5", "--seed", seed) for seed in "112")
    assert first == again
    assert first.partition("Day 1")[2] != other.partition("Day 1")[2]
    assert first.splitlines()[-1].startswith(("Winners: Town (", "Winners: Mafia ("))


def test_the_scripted_host_runs_a_manual_game_to_a_win():
    thread = run_demo("--ruleset", "manual", "--players", "5", "--seed", "1")
    assert "died on Night 1" in thread
    assert thread.splitlines()[-1] in thread.splitlines()[:-1]


@pytest.mark.parametrize("ruleset", datafiles.list_data_files("rulesets"))
def test_every_ruleset_has_a_valid_default_player_count(ruleset):
    rules = load_ruleset(ruleset)
    default_count = choose_player_count(rules, None)
    assert choose_player_count(rules, default_count) == default_count <= 16


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["--ruleset", "salem", "--players", "11"], "takes 10 or 12 players, not 11"),
        (["--players", "0"], "takes 5 to 25 players, not 0"),
        (["--ruleset", "salme"], "salem"),
        *((["--seat", name], "--seat") for name in ["host", "modbot", " ", "a, b", "x" * 41]),
    ],
)
def test_an_invalid_option_is_named_in_the_error(words, error):
    with pytest.raises(ModbotError, match=error):
        run_demo(*words)


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to the whole console")
def test_the_paced_demo_serves_its_thread_and_dashboard_and_stops_cleanly(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with run_modbot(tmp_path, "demo", env=os.environ | {"TMPDIR": str(scratch)}) as terminal:
        thread, dashboard = (terminal.expect_output(rf"The {page}: +(\S+)")[1] for page in ("thread", "dashboard"))
        terminal.expect_output("sign-ups are open")
        assert "sign-ups are open" in requests.get(thread).text
        assert "Classic Mafia" in requests.get(dashboard).text
        terminal.process.send_signal(signal.SIGINT)
        terminal.process.wait(60)
    assert "Traceback" not in terminal.text
    assert list(scratch.iterdir()) == []


@pytest.fixture
def page():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (executable := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=executable).new_page()


@pytest.mark.browser
def test_a_person_plays_a_seat_in_a_browser(tmp_path, page):
    with run_modbot(tmp_path, "demo", "--seat", "Ada", "--seed", "5", "--fast") as terminal:
        thread, password = terminal.expect_output(r"Day 1: your turn.* at (\S+)\n.*password (\w+)").groups()
        page.goto(thread)
        page.get_by_role("link", name="Log in to reply").click()
        page.get_by_label("Name").fill("Ada")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Log in").click()
        page.get_by_label("Message").fill("Hello, all")
        page.get_by_role("button", name="Post").click()
        terminal.expect_output("Hello, all")
        page.reload()
        assert "The game waits until you vote" in page.inner_text("main")
        page.get_by_label("Message").fill("[b]vote tamsin[/b]")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        terminal.expect_output(r"Final tally for Day 1[^#]*Tamsin \(\d\): [^\n]*Ada")

        page.goto(terminal.expect_output(r"Night 1: your turn.* at (\S+)")[1])
        assert "You are Doctor" in page.inner_text("main")
        page.get_by_role("link", name="Reply").first.click()
        page.get_by_label("Message").fill("protect zoe")
        page.get_by_role("button", name="Send").click()
        terminal.expect_output("Understood: protect Zoë")

        terminal.expect_output("Day 2: your turn|Game over")
        page.goto(thread)
        page.get_by_role("button", name="Go on").click()
        while terminal.expect_output("your turn|Game over")[0] != "Game over":
            terminal.expect_output("press Enter")
            terminal.press_enter()
        assert terminal.process.wait(60) == 0
