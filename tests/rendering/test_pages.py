"""Some pages end with a generated section. To regenerate them: python -m tests.rendering.test_pages"""

import re
from itertools import groupby
from pathlib import Path

import pytest

from modbot.engine.events.public import GameOpened
from modbot.errors import ModbotError
from modbot.parsing.controls.table import CONTROLS
from modbot.parsing.times import parse_time, parse_time_span
from modbot.practice import preview
from modbot.rendering.renderer import Renderer
from modbot.rules.loading import load_ruleset
from tests.parsing.order_harness import NOW, parse_to_text
from tests.parsing.test_controls import parse_line

PAGES = ["commands", "classic", "1984", "salem", "star-wars"]
MARKER = "<!-- The rest is made by: python -m tests.rendering.test_pages -->\n"


def get_page_path(name):
    return Path(__file__).parents[2] / "docs" / f"{name}.md"


def read_page(name):
    return get_page_path(name).read_text(encoding="utf-8")


def render_controls():
    def format_item(control):
        return f"- `{control.usage}`{' (moderators too)' * (control.staff_role == 'moderator')}: {control.help}"

    return {
        group: list(map(format_item, members)) for group, members in groupby(CONTROLS, lambda control: control.group)
    }


def get_opening_event(rules):
    return next(event for event in preview.deal_sample_game(rules) if isinstance(event, GameOpened))


def render_house_rules(name):
    """Classic's page lists the default rules, and each other page only the lines that differ from them."""
    default_lines, lines = (
        Renderer("markdown").render_template("rules/conduct", rules=load_ruleset(ruleset)).split("\n")
        for ruleset in ("classic", name)
    )
    if name == "classic":
        return lines
    changes, reference = (
        [line for line in lines if line not in default_lines],
        "As in [Classic](classic.md#house-rules)",
    )
    return [f"{reference}, with these changes:\n", *changes] if changes else [f"{reference}."]


def render_game_reference(name):
    rules = load_ruleset(name)
    return {
        "How it runs": [Renderer("markdown").render_template("rules/clock", rules=rules)],
        "Winning": list({f"- {role.team}: {role.goal}": None for role in get_opening_event(rules).roles}),
        "House rules": render_house_rules(name),
        "Rulings": [f"- {ruling}" for ruling in rules.rulings.values()],
    }


def regenerate_page(name):
    sections = render_controls() if name == "commands" else render_game_reference(name)
    generated = "".join(f"\n## {title}\n\n" + "\n".join(lines) + "\n" for title, lines in sections.items() if lines)
    return read_page(name).partition(MARKER)[0] + MARKER + generated


def list_examples(name, heading):
    """Return the code spans in each table row of the section `heading`."""
    section = read_page(name).partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [re.findall(r"`(.+?)`", row) for row in re.findall(r"(?m)^\| .*`.*", section)]


@pytest.mark.parametrize("name", PAGES)
def test_generated_sections_are_up_to_date(name):
    assert read_page(name) == regenerate_page(name), __doc__


@pytest.mark.parametrize("name", PAGES[1:])
def test_a_game_page_has_each_role_under_its_team_and_exactly_the_orders_of_the_game(name):
    opening = get_opening_event(load_ruleset(name))
    sections = dict(re.findall(r"(?ms)^### (.*?)\n(.*?)(?=^#|^<!--)", read_page(name)))
    for team in {role.team for role in opening.roles}:
        roles = [role for role in opening.roles if role.team == team]
        assert set(re.findall(r"\*\*(.+?)\*\*", sections[team])) == {role.name for role in roles}
        orders = {ability.syntax for role in roles for ability in role.abilities}
        assert set(re.findall(r"`(.+?)`", sections[team])) == orders
    assert set(re.findall(r"`(.+?)`", sections.get("Items", ""))) == {item.syntax for item in opening.items}


def test_documented_times_parse():
    lengths, times = list_examples("commands", "Times")
    assert [parse_time_span(text).total_seconds() / 3600 for text in lengths] == [12, 1.5, 48, 30]
    read_as = [f"{parse_time(text, NOW, 'UTC'):%d %H}" for text in times]
    assert read_as == ["11 20", "12 03", "08 03", "12 12", "09 12"]
    for text in ("4/5 8pm", "next friday 8pm"):
        with pytest.raises(ModbotError, match="could"):
            parse_time(text, NOW, "UTC")


def test_documented_orders_parse_as_documented():
    examples = [row[0] for row in list_examples("players", "Orders") if row[0] != "Bob" and "Kit" not in row[0]]
    *orders, conditional = [parse_to_text("1984: Big Brother", text, after="kill Bob") for text in examples]
    assert orders == ["kill Bob", "kill Bob; watch Cy; use gin", "kill Cy", "no kill", "cancel kill"]
    assert conditional.startswith("?")


def test_documented_player_commands_parse():
    forms = [
        form
        for heading in ("Chat and wills", "Other commands")
        for row in list_examples("players", heading)
        for form in row
    ]
    taken = [parse_to_text("salem: Mafioso", form.replace("NAME", "Bob").replace("CHANNEL", "mafia")) for form in forms]
    assert len(taken) > 12
    assert [entry for entry in taken if entry.startswith("?")] == []


def test_the_template_in_the_guide_renders_both_variants(tmp_path):
    (tmp_path / "templates").mkdir()
    source = re.search(r"```jinja\n(.*?)```", read_page("templates"), re.DOTALL)[1]
    (tmp_path / "templates/mine.j2").write_text(source, encoding="utf-8")
    assert [Renderer("bbcode", tmp_path).render_template("mine", dead="Ada", turn=turn) for turn in (0, 1)] == [
        "The fog lifts, and you find Ada on the [b]pier[/b].",
        "Nobody has seen Ada since the bar closed.",
    ]


def test_the_theme_and_the_controls_in_the_hosts_guide_are_valid(tmp_path):
    page = read_page("hosts")
    (tmp_path / "fog.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    assert preview.preview_ruleset(Renderer(), load_ruleset(str(tmp_path / "fog.toml")))
    lines = [line for heading in ("Controls", "The story") for row in list_examples("hosts", heading) for line in row]
    assert [parse_line(line.replace("kill Bob", "cancel")).line for line in lines]


if __name__ == "__main__":
    for name in PAGES:
        get_page_path(name).write_text(regenerate_page(name), encoding="utf-8")
