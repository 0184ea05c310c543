"""`modbot init` and `modbot new`, and their error messages."""

import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from modbot.config import load_config
from modbot.practice.server import serve_app

ROOT = Path(__file__).parents[2]


def test_the_repositorys_config_is_what_init_writes(shell):
    shell("init --config fresh.toml")
    assert Path("fresh.toml").read_text() == (ROOT / "config.toml").read_text()


def test_init_finds_the_forum_behind_a_thread_and_never_overwrites_a_site(shell):
    site = load_config(Path("config.toml")).sites["practice"]
    assert (site.url, site.parser) == (shell.url, "practice")
    assert "already has" in shell(f"init {shell.thread_url}", 1)
    shell(f"""init {shell.thread_url} --site "My Other" --username 'Say "when"'""")
    sites = load_config(Path("config.toml")).sites
    assert (sites["practice"], sites["my-other"].username) == (site, 'Say "when"')


def test_a_new_game_opens_its_sign_ups_once_the_worker_runs(shell):
    assert "classic1" in shell(f"new Classic '{shell.thread_url}?page=9' --host hana --starts 'in 2 days'")
    shell("run --once")
    assert [post.author.name for post in shell.thread.posts] == ["Hana", "modbot"]
    assert "has that thread" in shell(f"new classic {shell.thread_url} --host Hana", 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("clasic {thread} --host Hana", 'Did you mean "classic"'),
        ("classic {thread}99 --host Hana", "thread"),
        ("classic {url}members --host Hana", "thread"),
        ("classic {thread} --host Hannibal", 'no member "Hannibal"'),
        ("classic {thread} --host modbot", "own account"),
        ("classic {thread} --host Hana --players 4", "5 to 25"),
        ("classic {thread} --host Hana --tag 'two words'", "letters"),
        ("classic {thread} --host Hana --starts someday", "someday"),
        ("classic {thread} --host Hana --site nowhere", "practice"),
    ],
)
def test_an_error_in_a_new_game_gets_one_line_and_changes_nothing(shell, arguments, cause):
    printed = shell(f"new {arguments.format(thread=shell.thread_url, url=shell.url)}", 1)
    assert cause in printed
    assert printed.count("\n") == 1
    assert [file.name for file in Path().iterdir()] == ["config.toml"]


def test_a_wrong_password_is_named_but_never_shown(shell):
    shell.monkeypatch.setenv("MODBOT_PRACTICE_PASSWORD", "hunter22")
    printed = shell(f"new classic {shell.thread_url} --host Hana", 1)
    assert ("password" in printed, "hunter22" in printed, printed.count("\n")) == (True, False, 1)


def test_a_password_typed_into_the_config_is_not_repeated(shell):
    shell.edit_config("MODBOT_PRACTICE_PASSWORD", "hunter22")
    printed = shell(f"new classic {shell.thread_url} --host Hana", 1)
    assert ("password_env" in printed, "hunter22" in printed) == (True, False)


def test_a_site_that_does_not_answer_gets_one_line(shell):
    with socket.socket() as unlistened_socket:
        unlistened_socket.bind(("127.0.0.1", 0))
        shell.edit_config(shell.url, f"http://127.0.0.1:{unlistened_socket.getsockname()[1]}/")
        printed = shell("new classic 1 --host Hana", 1)
    assert ("127.0.0.1" in printed, printed.count("\n")) == (True, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("timezone = ", "timzone = ", ["timzone", 'Did you mean "timezone"']),
        ('timezone = "UTC"', 'timezone = "Europe/Lundon"', ["timezone", "Europe/London"]),
        ('reminder = "4h"', "reminder = 4", ["reminder", "unit"]),
        ('reminder = "4h"', "reminder = 4h", ["reminder = 4h", "quotes"]),
        ('reminder = "4h"', "reminder = “4h”", ["straight quotes"]),
        ('reminder = "4h"', 'reminder =\u00a0"4h"', ["non-breaking"]),
        ('"modbot.db"', '"C:\\Users\\Hana\\modbot.db"', ["backslash"]),
        ("posts = 30", "posts = True", ["lower case"]),
        ("[sites.practice]", "[sites.my practice]", ["space in quotes"]),
        ('"4h"', '"4\nhours"', ["three quotes"]),
        ('"4h"', '"about "4h" or so"', ["three quotes"]),
        ("# Paths", "{\\rtf1\\ansi", ["plain text"]),
        ("posts = 30", 'posts = "many"', ["tallies.posts", "many"]),
        ('parser = "practice"\n', "", ["sites.practice.parser", "missing"]),
        ('poll = "2s"', 'password = "hunter22"', ["sites.practice", "password_env"]),
        ('# moderators = ["Name"]', 'moderators = "Ada"', ["sites.practice.moderators", "brackets"]),
    ],
)
def test_an_error_in_the_config_names_the_file_the_key_and_the_fix(shell, old, new, words):
    shell.edit_config(old, new)
    printed = shell("status", 1)
    assert [word for word in ["config.toml", *words] if word not in printed] == []
    assert "hunter22" not in printed


def test_a_config_saved_by_a_windows_editor_reads_the_same(shell):
    clean = load_config(Path("config.toml"))
    Path("config.toml").write_text(
        Path("config.toml").read_text().replace('timezone = "UTC"', 'Timezone = "utc"'),
        encoding="utf-8-sig",
        newline="\r\n",
    )
    assert load_config(Path("config.toml")) == clean


@pytest.mark.parametrize(
    ("saved", "command"),
    [
        ("other.toml", "status --config other.toml"),
        ("rulesets/mine.toml", "validate mine"),
        ("rulesets/mine.toml", "validate rulesets/mine.toml"),
        ("rulesets/classic.toml", "validate classic"),
        ("parsers/mine.toml", "read {thread} --parser mine"),
        ("night.toml", "play night.toml"),
        ("players.txt", "count {thread} --players players.txt"),
    ],
)
def test_a_name_to_which_notepad_added_txt_is_given_as_the_cause(shell, saved, command):
    Path(saved).parent.mkdir(exist_ok=True)
    Path(f"{saved}.txt").write_text("")
    assert f"Rename it {Path(saved).name}." in shell(command.format(thread=shell.thread_url), 1)


def test_a_ruleset_in_the_wrong_directory_is_reported_and_never_replaced_by_a_shipped_one(shell):
    Path("mine.toml").write_text('extends = "classic"')
    assert "Move mine.toml into" in shell("validate mine", 1)
    assert "Check the path" in shell("validate rulests/classic.toml", 1)


def test_init_takes_the_engine_of_a_forum_that_it_does_not_recognise(shell):
    with serve_app(lambda _, start: start("200 OK", [("Content-Type", "text/html")]) and [b"<p>A theme</p>"]) as url:
        assert "--parser" in shell(f"init {url}viewtopic.php?t=1", 1)
        shell(f"init {url}viewtopic.php?t=1 --parser phpbb")
    site = load_config(Path("config.toml")).sites["phpbb"]
    assert (site.url, site.parser) == (url, "phpbb")


def test_init_says_that_it_took_a_bare_url_for_https(shell, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # the backoff between connection attempts
    with socket.socket() as unlistened_socket:
        unlistened_socket.bind(("127.0.0.1", 0))
        assert "tried as https://" in shell(f"init 127.0.0.1:{unlistened_socket.getsockname()[1]}", 1)


def test_the_version_is_the_installed_one(shell):
    assert shell("--version") == f"modbot {version('modbot')}\n"


def test_the_help_cuts_no_description_short(shell):
    assert "..." not in shell("--help").partition("Commands:")[2]


def test_the_help_loads_no_heavy_library():
    probe = "import sys, modbot.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert {"pydantic", "peewee", "requests", "jinja2", "flask", "praw", "lxml", "rich"} & set(loaded) == set()
