"""Whole scripts through `modbot play`, with orders worded as players and the rule texts word them."""

import json

from typer.testing import CliRunner

from modbot.cli.main import app


def play_script(tmp_path, ruleset, seats, *steps):
    """A step is "day", "night", a length of time, "Ada> a PM" or "Ada: a post"."""
    lines = [f'ruleset = "{ruleset}"']
    for player, (role, *items) in ((name, role_and_items.split(" + ")) for name, role_and_items in seats.items()):
        lines.append(f'[[seats]]\nplayer = "{player}"\nrole = "{role}"\nitems = {json.dumps(items)}')
    for step in steps:
        name, _, text = step.partition(" ")
        key = {">": "pm", ":": "post"}.get(name[-1]) or ("until" if name.isalpha() else "wait")
        lines.append(f'[[steps]]\n{key} = "{name.rstrip(">:")}"' + (f"\ntext = {json.dumps(text)}" if text else ""))
    (path := tmp_path / "script.toml").write_text("\n".join(lines), encoding="utf-8")
    return json.loads(CliRunner().invoke(app, ["play", str(path), "--json"], catch_exceptions=False).stdout)


def join_texts(result, to):
    """All but the first message, which is the role PM."""
    return "\n".join([message["text"] for message in result["messages"] if message["to"] == to][1:])


def test_1984(tmp_path):
    seats = {"Ada": "Goldstein", "Bob": "Vanilla Brotherhood + Victory Gin", "Cy": "Big Brother", "Dov": "Julia"}
    seats |= {"Eli": "O’Brien + Victory Cigarette", "Fen": "Winston"}
    result = play_script(
        tmp_path,
        "1984",
        seats,
        "Ada> Hi! I'd like to HIDE bob tonight, thanks.",
        "Cy> Night kill: Bob\nWatch Dov",
        "Bob> Victory Gin",
        "Fen> Investigate: eli",
        "day",
        "Dov> > You may send `avenge ROLE NAME`\n\nAvenge Goldstein Fen",
        "Bob: **Vote: Cy**",
        "Cy: **lynch Bob**",
        "Eli: **vote bob**",
        "night",
        "Eli> kill Fen and use the Victory Cigarette on Bob",
        "day",
        "Dov: **vote Eli**",
        "night",
    )
    assert (result["alive"], result["winners"]) == (["Dov", "Fen"], ["Ada", "Bob", "Dov", "Fen"])
    assert (
        "Julia" in join_texts(result, "Cy")
        and "Brien" in join_texts(result, "Fen")
        and "Winston" in join_texts(result, "Eli")
    )


def test_salem(tmp_path):
    seats = {"Ada": "Jailor", "Bob": "Cop", "Cy": "Doctor", "Dov": "Godfather", "Eli": "Mafia Roleblocker"}
    seats |= {"Fen": "Jester", "Gus": "Medium"}
    result = play_script(
        tmp_path,
        "salem",
        seats,
        "Ada> I pick Eli to jail.\n\njail Eli",
        "Gus> Last will: I knew too much.",
        *(f"{name}: **Vote Fen**" for name in ["Ada", "Bob", "Gus", "Dov"]),
        "night",
        "Ada> question What is your Role?",
        "Eli> answer Doctor",
        "Ada> Execute the prisoner",
        "Cy> Heal myself",
        "Dov> we kill Cy",
        "Fen> HAUNT gus",
        "Bob> investigate Eli",
        "day",
    )
    assert result["alive"] == ["Ada", "Bob", "Cy", "Dov"]
    assert "I knew too much." in join_texts(result, "thread") and "What is your Role?" in join_texts(result, "Eli")
    assert "Ada" not in join_texts(result, "Eli")


def test_star_wars(tmp_path):
    seats = {"Ada": "Vader", "Bob": "Emperor", "Cy": "Yoda", "Dov": "Jedi", "Eli": "Chewbacca", "Fen": "Han Solo"}
    result = play_script(
        tmp_path,
        "star-wars",
        seats,
        "Bob> kill Fen",
        "Dov> Question Ada",
        "day",
        "Eli> I reveal my card and eat Bob!",
        "Dov: **Accuse Ada**",
        "Cy: **Second Ada**",
        "12h",
        *(f"{name}: **Guilty**" for name in ["Dov", "Cy", "Eli"]),
        "night",
    )
    assert (result["alive"], result["winners"]) == (["Cy", "Dov", "Eli"], ["Cy", "Dov", "Eli", "Fen"])
    assert "Dark Side" in join_texts(result, "Dov")
