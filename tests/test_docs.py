"""Every link, command, control and setting in the docs exists."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from modbot.cli.main import app
from modbot.config import Config, SiteConfig, TalliesConfig, WebConfig
from modbot.datafiles import parse_duration
from modbot.store.tables import ControlRow
from tests.worker.scenarios import join_texts_to, start_classic_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
parametrize_pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def read_page(page):
    return (ROOT / page).read_text(encoding="utf-8")


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", read_page(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@parametrize_pages
def test_every_link_and_path_exists(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", read_page(page)):
        linked = page.parent / target if target else page
        assert linked.exists()
        assert not anchor or anchor in list_anchors(linked)
    paths = re.findall(r"`((?:modbot|tests|benchmarks|docs)/[\w./-]*)`", read_page(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page_and_the_docs_name_every_command():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read_page("README.md")] == []
    manual = "\n".join(map(read_page, PAGES))
    assert [name for name in get_command(app).commands if f"modbot {name}" not in manual] == []


@parametrize_pages
def test_every_command_shown_exists_with_its_options(page):
    for line in re.findall(
        r"(?:^|`)modbot ([a-z][^`\n]*)", "\n".join(re.findall(r"(?s)```.*?```|`.*?`", read_page(page))), re.M
    ):
        name, *words = shlex.split(line, comments=True)
        command = get_command(app).commands[name]
        command = getattr(command, "commands", {}).get(words[0] if words else "", command)
        valid_options = {option for parameter in command.params for option in parameter.opts + parameter.secondary_opts}
        assert {word for word in words if word.startswith("--")} <= valid_options | {"--help"}, line


def test_the_table_of_settings_has_each_key_with_its_default():
    listed = dict(re.findall(r"^\| `([\w.]+)` \| (?:`(.*?)` )?\|.*\|$", read_page("docs/running.md"), re.MULTILINE))
    models = {
        "": Config,
        "tallies.": TalliesConfig,
        "web.": WebConfig,
        "backups.": type(Config().backups),
        "sites.NAME.": SiteConfig,
    }
    fields = {prefix + key: field for prefix, model in models.items() for key, field in model.model_fields.items()}
    assert listed.keys() == fields.keys() - {"home", "tallies", "web", "backups", "sites"}
    for key, shown in listed.items():
        default = fields[key].default
        if re.fullmatch(r"\d+[hs]", shown):
            assert parse_duration(shown) == default
        elif shown or (default and not fields[key].is_required()):
            assert shown.lower() == str(default).lower()


@pytest.mark.parametrize(
    "control", re.findall(r"`([a-z][^`]*)`", read_page("docs/hosts.md").split("| When |")[1].split("\n\n")[0])
)
def test_each_usual_control_in_the_hosts_guide_is_carried_out(control):
    table = start_classic_game()
    table.board.ensure_member("Zoe")
    table.send_control("reserve Zoe")
    table.add_post("Bob", "**vote Sparkles**")
    post, thread = str(table.get_latest_post("Bob").id), str(table.board.create_thread("Next").id)
    if control.startswith(("set order", "undo")):
        table.send_control("end phase")
    if control == "and remember":
        control = f"count post 123 as Ada {control}"
    answer = join_texts_to(table.send_control(re.sub(r"https\S+", thread, control.replace("123", post))), "hosts")
    assert answer
    assert ControlRow.select().order_by(ControlRow.id.desc()).get().ok, answer
