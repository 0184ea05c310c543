import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from modbot.cli.main import app
from modbot.errors import ModbotError

GUIDE = (Path(__file__).parents[2] / "docs/rehearsing.md").read_text(encoding="utf-8")
EXAMPLE, ENDING = (re.search(rf"```{kind}\n(.*?)```", GUIDE, re.DOTALL)[1] for kind in ("toml", "text"))


@pytest.fixture
def play_script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MODBOT_CONFIG", raising=False)

    def run_script(script, *options):
        Path("script.toml").write_text(script, encoding="utf-8")
        output = CliRunner().invoke(app, ["play", "script.toml", *options], catch_exceptions=False).output
        return json.loads(output) if options else output

    return run_script


def build_script(ruleset, seats, *steps):
    seat_tables = ", ".join(f'{{ player = "{name}", role = "{role}" }}' for name, role in seats.items())
    return f'ruleset = "{ruleset}"\nseats = [{seat_tables}]\nsteps = [{", ".join(f"{{ {step} }}" for step in steps)}]'


def join_texts(result, to):
    return "\n".join(message["text"] for message in result["messages"] if message["to"] == to)


def test_the_guides_example_ends_as_the_guide_says_and_shows_how_the_night_resolved(play_script):
    output = play_script(EXAMPLE)
    assert output.endswith(ENDING)
    assert "Ada protected Bob" in output
    assert "**Night" not in output


def test_a_seats_partners_share_its_role_and_its_vote(play_script):
    seats = {"Ada": "Mafia Goon", "Bob": "Cop", "Cy": "Doctor", "Dov": "Townie", "Eli": "Townie"}
    steps = [f'post = "{name}", text = "**vote Ada**"' for name in ("Bob", "Kit with Co", "Cy", "Dov")]
    hydra = '"Cop", partners = ["Kit with Co"]'
    before, after = (
        play_script(build_script("classic", seats, *part).replace('"Cop"', hydra), "--json")
        for part in (steps[:3], steps)
    )
    assert "Cop" in join_texts(before, "Kit with Co")
    assert ("Ada" in before["alive"], "Ada" in after["alive"]) == (True, False)
    with pytest.raises(ModbotError, match=r'seats\[3\]: the name "Cy" is taken'):
        play_script(build_script("classic", seats).replace('"Cop"', '"Cop", partners = "cy"'))


def test_json_gives_the_living_the_winners_each_message_and_each_flag(play_script):
    result = play_script(EXAMPLE, "--json")
    messages = result.pop("messages")
    assert "1984 Mafia" in result.pop("opening_post")
    assert result == {"alive": ["Bob"], "winners": ["Ada", "Bob"], "flags": [{"player": "Bob", "rule": "edit"}]}
    assert {tuple(message) for message in messages} == {("to", "subject", "text")}
    assert {message["to"] for message in messages} == {"thread", "hosts", "moderators", "Ada", "Bob", "Cy"}


def test_every_kind_of_step_in_the_guide_is_played(play_script):
    steps = re.findall(r"(?m)^\| `(\{.*\})`", GUIDE)
    result = play_script(EXAMPLE.partition("steps")[0] + f"steps = [{', '.join(steps)}]", "--json")
    assert {flag["rule"] for flag in result["flags"]} == {"edit", "deletion"}
    assert "Night 1 now ends" in join_texts(result, "thread")
    assert "Day 1" in join_texts(result, "thread")


def test_a_room_takes_bold_orders_and_the_last_digest_is_sent_when_the_script_ends(play_script):
    seats = {"Ada": "Goon", "Bob": "Goon", "Cy": "Mason", "Dov": "Mason", "Eli": "Town", "Fen": "Town", "Gus": "Town"}
    order = 'post = "Ada", room = "Scum", text = "**kill Eli**"'
    chat = [f'pm = "Cy", text = "say line {number}"' for number in (1, 2)]
    script = build_script("classic", seats, 'until = "night"', order, 'until = "day"', *chat)
    result = play_script(f'rooms = ["mafia"]\n{script}', "--json")
    assert "Eli" not in result["alive"] and "kill Eli" in join_texts(result, "room:mafia")
    assert "line 2" in join_texts(result, "Dov")
    with pytest.raises(ModbotError, match=r"steps\[2\].room: .*has no thread"):
        play_script(script)


def test_names_ignore_case_and_any_cast_is_accepted(play_script):
    seats = {"Ada": "o’brien", "oak_leaf": "O'BRIEN", "Cy": "vanilla"}
    result = play_script(build_script("1984", seats, 'pm = "ada", subject = "kill cy"', 'until = "Day"'), "--json")
    assert result["winners"] == ["Ada", "oak_leaf"]
    assert "oak_leaf (O'Brien)" in join_texts(result, "Ada")


def test_a_seat_takes_its_target_and_an_early_win_waits_for_the_end(play_script):
    seats = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Godfather", "Dov": "Executioner", "Eli": "Medium"}
    votes = [f'post = "{name}", text = "**vote Bob**"' for name in ("Ada", "Cy", "Dov")]
    source = build_script("salem", seats, *votes, 'until = "night"').replace(
        '"Executioner"', '"Executioner", target = "bob"'
    )
    assert play_script(source).endswith("Alive: Ada, Cy, Dov, Eli\nSure to win: Dov\nWinners: none yet\n")


def test_waiting_for_a_night_that_a_hammer_has_just_opened_does_not_skip_it(play_script):
    seats = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Goon", "Dov": "Villager", "Eli": "Villager"}
    votes = [f'post = "{name}", text = "**vote Eli**"' for name in ("Ada", "Cy", "Dov", "Bob")]
    output = play_script(build_script("classic", seats, *votes, 'until = "night"', 'until = "night"'))
    assert "== Night 2\n" in output


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Goldstein"', '"Goldsteen"', r'seats\[1\]: There is no role "Goldsteen". Did you mean "Goldstein"'),
        ('"Victory Gin"', '"Vodka"', r'seats\[2\]: There is no item "Vodka"'),
        ('pm = "Cy"', 'pm = "Zed"', r'steps\[2\]: there is no player "Zed"'),
        ('"Big Brother"', '"Big Brother", target = "Zed"', r'seats\[3\].target: there is no player "Zed"'),
        ('player = "Cy"', 'player = "ada"', 'the name "ada" is taken'),
        ('"1984"', '"1985"', 'no ruleset "1985". Did you mean "1984"'),
        ('until = "day"', 'untill = "day"', 'unknown key "untill". Did you mean "until"'),
        ('until = "day"', "wait = 3", "Give a unit"),
        (', text = "hide Bob"', "", "a step with pm needs its text"),
        ('edit = "Bob"', 'edit = "Cy"', r"steps\[6\]: Cy has no post"),
    ],
)
def test_a_script_error_names_its_location(play_script, old, new, cause):
    with pytest.raises(ModbotError, match=f"^script.toml: .*{cause}"):
        play_script(EXAMPLE.replace(old, new))


def test_names_that_are_verbs_or_markup_are_read_and_reported_as_they_are_spelt(play_script):
    seats = {"Kill": "Big Brother", "Watch": "Julia", "*Star*": "Winston", "[GM] Joe_": "Goldstein"}
    orders = 'pm = "Kill", text = "kill Watch"', 'pm = "*Star*", text = "investigate [GM] Joe_"'
    result = play_script(build_script("1984", seats, *orders, 'until = "day"'), "--json")
    assert "Watch, Julia (Brotherhood), was killed" in join_texts(result, "thread")
    assert "[GM] Joe_'s role is Goldstein" in join_texts(result, "*Star*")
    assert "*Star*'s role is Winston" in join_texts(result, "[GM] Joe_")


def test_a_script_in_another_directory_finds_the_rulesets_that_validate_finds(play_script):
    for directory in ("rulesets", "scripts"):
        Path(directory).mkdir()
    Path("rulesets/mine.toml").write_text('title = "My Own"\nsetup = "4 Town, 1 Mafia"')
    Path("scripts/a.toml").write_text(build_script("mine", {"Ada": "Town", "Bob": "Town", "Cy": "Mafia"}))
    assert "Welcome to My Own" in CliRunner().invoke(app, ["play", "scripts/a.toml"]).output


def test_a_replacement_gets_only_the_seats_chat_and_can_act_in_a_room(play_script):
    seats = dict.fromkeys(["Ada", "Bob"], "Mafia Goon") | dict.fromkeys(["Cy", "Dov"], "Mason")
    seats |= dict.fromkeys(["Eli", "Fen", "Gus"], "Vanilla Townie")
    steps = (
        'host = "end phase"',
        'post = "Ada", room = "mafia", text = "Eli looks sharp"',
        'pm = "Cy", text = "say I trust Fen"',
        'host = "replace Bob with Zed"',
        'host = "confirm room mafia"',
        'post = "Zed", room = "mafia", text = "**kill Eli**"',
        'edit = "Zed", room = "mafia", text = "**kill Fen**"',
        'until = "day"',
    )
    result = play_script('rooms = ["mafia"]\n' + build_script("classic", seats, *steps), "--json")
    assert "Eli looks sharp" in join_texts(result, "Zed") and "I trust Fen" not in join_texts(result, "Zed")
    assert result["alive"] == ["Ada", "Zed", "Cy", "Dov", "Fen", "Gus"]


def test_a_day_kill_with_the_default_cause_is_not_reported_as_a_night_kill(play_script):
    Path("mine.toml").write_text(
        'setup = "Duelist, 3 Townies, Goon"\nreveal.cause = true\n'
        'roles.Duelist.abilities.duel = { phase = "day", do = "kill" }'
    )
    seats = {"Ada": "Duelist", "Bob": "Townie", "Cy": "Townie", "Dov": "Townie", "Eli": "Goon"}
    result = play_script(build_script("mine.toml", seats, 'pm = "Ada", text = "duel Bob"'), "--json")
    assert "Bob, Vanilla Townie, is dead." in join_texts(result, "thread")


def test_the_nights_of_a_votes_trait_number_days(play_script):
    Path("mine.toml").write_text(
        'setup = "Alderman, 3 Townies, Goon"\nroles.Alderman.traits = { trait = "votes", casts = 2, nights = "odd" }'
    )
    seats = {"Ada": "Alderman", "Bob": "Townie", "Cy": "Townie", "Dov": "Townie", "Eli": "Goon"}
    result = play_script(build_script("mine.toml", seats, 'post = "Ada", text = "**vote Eli**"'), "--json")
    assert "On odd-numbered days" in join_texts(result, "Ada")
    assert "Eli" not in result["alive"]


def test_a_short_outage_before_the_deadline_is_reported_as_such(play_script):
    seats = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Townie", "Dov": "Townie", "Eli": "Goon"}
    steps = 'wait = "71h"', 'outage = "forum"', 'wait = "56m"', 'outage = "over"'
    result = play_script(build_script("classic", seats, *steps), "--json")
    assert "unable to act just before the deadline" in join_texts(result, "hosts")
    assert "before the announced deadline still count" in join_texts(result, "thread")


def test_status_gives_the_last_poll_by_the_simulated_clock(play_script):
    seats = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Townie", "Dov": "Townie", "Eli": "Goon"}
    result = play_script(build_script("classic", seats, 'host = "status"'), "--json")
    assert "Last good poll: Mon 7 Jan 12:0" in join_texts(result, "hosts")
