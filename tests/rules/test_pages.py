"""The pages on setups, roles and mechanics. To regenerate the list of roles: python -m tests.rules.test_pages"""

import re
import shlex
import tomllib
from pathlib import Path
from typing import Annotated, get_args

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

from modbot.cli.main import app
from modbot.engine.night.powers import Power
from modbot.engine.role_views import build_sample_role
from modbot.rendering.renderer import Renderer
from modbot.rules import effects, role_lists, roles, settings, traits
from modbot.rules.descriptions.abilities import describe_ability
from modbot.rules.descriptions.goals import describe_goal
from modbot.rules.descriptions.roles import describe_role
from modbot.rules.loading import load_ruleset
from modbot.rules.role_list_parser import parse_role_list
from modbot.rules.ruleset import Ruleset
from modbot.rules.selectors import Selector
from tests.engine.harness import EngineHarness

DOCS = Path(__file__).parents[2] / "docs"
MARKER = "<!-- The rest is made from the library by: python -m tests.rules.test_pages -->\n"
PHASE_NOTES = {"day": ", by day", "elimination": ", when voted out"}
MODIFIER_EXAMPLES = {"enabler": "Cop {}", "immune": "Cop {}", "backup": "{} Cop"}
MODIFIER_NOTES = {  # for the modifiers that a role PM does not state in a sentence of its own
    "sane": "A Cop's results are true. A role PM never states a sanity.",
    "insane": "A Cop's results are reversed.",
    "naive": "A Cop's results are always innocent.",
    "paranoid": "A Cop's results are always guilty.",
    "unaware": "The role PM omits the next role, as in `Unaware Miller`.",
    "multitasking": "Exempt from any limit of one action a night.",
    "day": "The ability is used by day.",
    "day_number": "The ability or event is for that day only.",
    "odd_day": "For odd-numbered days only.",
    "even_day": "For even-numbered days only.",
    "head_start": "A Cop starts with a result on a random Town player who is not a Miller.",
    "unlimited": "No limit, which is the default.",
    "shot": "That many uses in the game, as in `2-Shot Tracker`.",
    "night": "Only on that night, as in `Night 2 Tracker`.",
    "non_consecutive": "Not on two nights running.",
    "unblockable": "A block does not stop the ability.",
    "activated": "A passive role works only on a night when its holder sends `activate`.",
    "combined": "One order uses all the following roles, as in `Combined Doctor Tracker`.",
}
ROLE_NOTES = {  # in place of a role PM that repeats other roles' text or spells out its marks
    "Arsonist": "One ability a night. `douse NAME` marks a player. `ignite` kills all the marked, through any defence.",
    "CPR Doctor": "`resuscitate NAME`: Stop one kill on NAME. If there is none, kill NAME, through any defence.",
    "Investigation-Immune": "The Godfather's power, for any team.",
    "Minion": "A Traitor of whom the team is not told. Investigations that can be fooled show you as Town.",
    "Jack-of-all-trades": "One use each of Cop, Doctor, Roleblocker and Vigilante, at most one a night.",
    "Inventor": "`givecop NAME`, `givedoctor NAME`, `givetracker NAME`, once each and at most one a night: NAME gains"
    " one use of that role.",
}
ABBREVIATIONS = {  # applied in order; the page's introduction states what they omit
    r" You cannot target yourself\.| It takes effect at once\.| (for )?that night": "",
    r"Until dawn, (at night, )?(\w)": lambda match: match[2].upper(),
    r"[Yy]our target\b": "NAME",
    r"is on the (\w+) team": r"is \1",
    r", kills included": ", even kills",
    r"\(some powers can fool this\)": "(can be fooled)",
    r"You have no power of your own": "No power",
    r"the actions that NAME chose": "NAME's actions",
    r"living player who is one of the (\w+)s\b": r"living \1",
    r"living player who is on your team and": "living teammate who",
    r"living player who is on your team": "living teammate",
    r"You must choose a player who is (not )?": lambda match: f"NAME {'cannot' if match[1] else 'must'} be ",
    r"It can be used only": "Only",
    r"It cannot be used before": "Not before",
    r"It cannot be blocked": "Unblockable",
    r"It fails unless": "Fails unless",
    r"You may use only one of your abilities each night": "One ability a night",
    r"You (learn|block|stop|kill|postpone|redirect|take)\b": lambda match: match[1].title(),
    r"even kills \(this beats even an unstoppable kill\)": "even unstoppable kills",
    r"\(this beats even an unstoppable kill\)": "(even by an unstoppable kill)",
    r"living player who is Town": "living Town player",
    r"At the start of the game": "At the start",
}
MODELS = {
    **{"The file": Ruleset, "deal": settings.Deal, "deal.sides.TEAM": settings.TeamQuota, "day": settings.Day},
    **{"day.trial": settings.Trial, "night": settings.Night, "reveal": settings.Reveal},
    **{
        "stalemate": settings.Stalemate,
        "modkill": settings.Modkill,
        "picks.KEY": settings.Pick,
        "roles.KEY": roles.Role,
        "roles.KEY.abilities.VERB": roles.Ability,
    },
    **{"reactions": roles.Reaction, "Selectors": Selector, "teams.KEY": roles.Team, "items.KEY": roles.Item},
    **{"teams.KEY.abilities.VERB": roles.TeamAbility, "channels.KEY": roles.Channel, "modifiers.KEY": roles.Modifier},
}


def read_page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def parse_rows(name, heading):
    """Return the cells of each table row under `heading` that contains inline code."""
    section = re.search(rf"^#+ `?{re.escape(heading)}`?\n(.*?)(?=^#|\Z)", read_page(name), re.MULTILINE | re.DOTALL)[1]
    return [line.split("|")[1:-1] for line in section.split("\n") if line.startswith("|") and "`" in line]


def extract_code(cell):
    return re.findall(r"`([^`]+)`", cell)


def get_own_fields(model, base=None):
    inherited = base.model_fields if base and base is not model and issubclass(model, base) else {}
    return {field.alias or name: field for name, field in model.model_fields.items() if name not in inherited}


def load_example(tmp_path, text):
    (path := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    return load_ruleset(str(path))


@pytest.mark.parametrize("heading", MODELS)
def test_every_key_is_listed_with_its_default_and_its_choices(heading):
    fields = get_own_fields(MODELS[heading], roles.Ability)
    listed = {key: row for row in parse_rows("mechanics", heading) for key in extract_code(row[0])}
    # The loader consumes or sets these keys, so each is in only the page or only the model.
    assert listed.keys() ^ fields.keys() == {
        "The file": {"extends", "library", "grid", "name", "revision"},
        "teams.KEY": {"like"},
        "roles.KEY": {"like", "power", "power_base", "derived", "custom", "parts"},
    }.get(heading, set())
    for key in listed.keys() & fields.keys():
        field, (_, default, meaning) = fields[key], listed[key]
        if default.strip():
            value = tomllib.loads(f"value = {extract_code(default)[0]}")["value"]
            adapter = TypeAdapter(Annotated[field.annotation, *field.metadata, None])
            assert adapter.validate_python(value) == field.default, key
        else:
            assert key == "rolls" or not (field.default and isinstance(field.default, int | str)), key
        choices = [choice for choice in get_args(field.annotation) if isinstance(choice, str)]
        assert all(f'"{choice}"' in default + meaning for choice in choices), key


@pytest.mark.parametrize(
    ("heading", "tag", "union", "base"),
    [
        ("Effects", "effect", effects.AnyEffect, effects.TargetedEffect),
        ("Traits", "trait", traits.AnyTrait, traits.BaseTrait),
    ],
)
def test_every_effect_and_trait_is_listed_with_its_keys(heading, tag, union, base):
    assert {extract_code(name)[0]: set(extract_code(keys)) for name, keys, _ in parse_rows("mechanics", heading)} == {
        name: get_own_fields(kind, base).keys() - {tag}
        for kind in get_args(union)
        for name in get_args(kind.model_fields[tag].annotation)
    }


def test_every_example_phrase_and_house_rule_loads(tmp_path):
    for example in re.findall(r"```toml\n(.*?)```", read_page("setups"), re.DOTALL):
        assert role_lists.list_player_counts(load_example(tmp_path, example))
    baseline = load_example(tmp_path, 'setup = "2 Masons A, 2 Masons B, Goon"')
    for phrase in (phrase for row in parse_rows("setups", "Listing roles") for phrase in extract_code(row[0])):
        assert len(parse_role_list(baseline, [phrase])) == 1
    baseline = load_example(tmp_path, 'extends = "classic"')
    for _, line in parse_rows("setups", "House rules"):
        assert load_example(tmp_path, f'extends = "classic"\n{extract_code(line)[0]}').to_json() != baseline.to_json()


def test_every_mechanics_example_loads(tmp_path):
    page = read_page("mechanics")
    examples = [*re.findall(r"Example: `(.*?)`", page), *re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    examples += [f"roles.X.abilities.act.do = {table}" for table in re.findall(r"`(\{ effect = .*?)`", page)]
    examples += [f"roles.X.traits = {table}" for table in re.findall(r"`(\{ trait = .*?)`", page)]
    assert len(examples) > 20
    for example in examples:
        assert load_example(tmp_path, f'extends = "classic"\n{example}')


def test_the_first_example_passes_its_commands_and_the_roles_of_the_hosts_own_work(tmp_path, monkeypatch):
    first, *_, second, _ = re.findall(r"```toml\n(.*?)```", read_page("setups"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    Path("rulesets").mkdir()
    Path("rulesets/friday.toml").write_text(first, encoding="utf-8")
    for line in re.search(r"```sh\n(.*?)\n```", read_page("setups"), re.DOTALL)[1].split("\n"):
        result = CliRunner().invoke(app, shlex.split(line, comments=True)[1:], catch_exceptions=False)
        assert result.exit_code == 0 and "Friday Night" in result.stdout

    game = EngineHarness.from_roles(load_example(tmp_path, first), Ada="Night Watchman", Mal="Goon", extras=3)
    assert (game.get_results(game.play_night("Ada patrol X1", "Mal kill X1")), game.dead) == ({"Ada": ("Mal",)}, set())
    game = EngineHarness.from_roles(
        load_example(tmp_path, second), Ada="Village Nurse", Bob="Hermit", Mal="Goon", Moe="Goon", extras=4
    )
    game.play_night("Ada protect Mal", "Mal kill Bob")
    assert game.dead == {"Bob"}


def render_role_reference():
    rules = load_ruleset("classic")

    def format_names(name, aliases):
        return f"**{name}**{f' ({", ".join(aliases)})' if aliases else ''}"

    def format_orders(abilities):
        orders = (
            f"`{Power(verb, ability).syntax}`{PHASE_NOTES.get(ability.phase, '')}{', once' * (ability.uses == 1)}:"
            f" {describe_ability(rules, ability)}"
            for verb, ability in abilities.items()
        )
        return " ".join(orders)

    def format_role(role):
        heading = f"{format_names(role.name, role.aliases)}{f', {rules.teams[role.team].name}' * (role.team != 'town')}"
        text = ROLE_NOTES.get(role.name) or f"{describe_role(rules, role)} {format_orders(role.abilities)}"
        return f"{heading}. {text}"

    def format_team(key, team):
        has_mafia_kill = key != "mafia" and "kill" in team.abilities
        orders = "Kills as the Mafia does." if has_mafia_kill else format_orders(team.abilities)
        return f"{format_names(team.name, team.aliases)}, `{key}`. {describe_goal(rules, key)} {orders}"

    def list_sentences(phrase):
        role = build_sample_role(rules, rules.find_role(phrase))
        return re.split(r"(?<=[.:])\s+(?:- )?", Renderer().render_template("parts/card", rules=rules, role=role))[1:]

    def format_modifier(key, modifier):
        heading = format_names(modifier.names[0], modifier.names[1:3])
        if key in MODIFIER_NOTES:
            return f"{heading}. {MODIFIER_NOTES[key]}"
        phrase = MODIFIER_EXAMPLES.get(key, "{} Tracker").format(modifier.names[0].replace("#", "2"))
        base_sentences = list_sentences(phrase.split()[-1] if not modifier.refers else "Townie")
        added = " ".join(sentence for sentence in list_sentences(phrase) if sentence not in base_sentences)
        example = f"{phrase}: " * (key in MODIFIER_EXAMPLES or "#" in modifier.names[0] or '"track NAME"' in added)
        return f"{heading}. {example}{added.removesuffix(':')}"

    sections = {
        "Roles": [format_role(role) for role in sorted(rules.roles.values(), key=lambda role: role.name)],
        "Modifiers": [format_modifier(key, modifier) for key, modifier in rules.modifiers.items()],
        "Teams": [format_team(key, team) for key, team in rules.teams.items()],
    }
    generated = "".join(
        f"\n## {title}\n\n" + "".join(f"- {' '.join(line.split())}\n" for line in lines)
        for title, lines in sections.items()
    )
    for pattern, replacement in ABBREVIATIONS.items():
        generated = re.sub(pattern, replacement, generated)
    return read_page("roles").partition(MARKER)[0] + MARKER + generated


def test_the_list_of_roles_agrees_with_the_library():
    assert read_page("roles") == render_role_reference(), __doc__


if __name__ == "__main__":
    (DOCS / "roles.md").write_text(render_role_reference(), encoding="utf-8")
