"""User-written profiles, and their documentation."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from modbot.datafiles import list_data_files
from modbot.errors import ModbotError
from modbot.forums.connect import connect_forum
from modbot.forums.forum import ForumUnavailableError
from modbot.forums.guest import read_page
from modbot.forums.profile import ForumLimits
from modbot.forums.scraper import layout
from modbot.markup import Markup, load_markup
from modbot.parsing.body import read_body
from modbot.practice.site import PAGE_SIZE
from modbot.records import Account
from modbot.toml_model import build_table_model
from tests.forums.contract.test_contract import post_filler, read_to_end
from tests.forums.proxy import run_faulty_site

DOCUMENTATION = (Path(__file__).parents[2] / "docs" / "profiles.md").read_text(encoding="utf-8")
EXAMPLES = list(
    zip(*(re.findall(rf"```{kind}\n(.*?)```", DOCUMENTATION, re.DOTALL) for kind in ("html", "toml")), strict=True)
)
TABLES = {
    "Extractors": layout.Extractor,
    "Top level": layout.ScraperProfile,
    "`[thread]`": layout.ThreadLayout,
    "`[posts]`": layout.PostLayout,
    "`[times]`": layout.TimeLayout,
    "`[members]`": layout.MemberLayout,
    "Actions": layout.FormAction,
    "Outcomes": layout.OutcomeRule,
    "`[inbox]`": layout.InboxLayout,
    "`[markup]`": build_table_model(Markup),
    "`[limits]`": ForumLimits,
}


@pytest.fixture
def write_file(tmp_path):
    (tmp_path / "parsers").mkdir()
    return lambda name, text: (tmp_path / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(("html", "toml"), EXAMPLES, ids=["a custom theme", "a new engine"])
def test_the_guides_examples_read_their_pages(tmp_path, write_file, html, toml):
    write_file("page.html", html)
    with pytest.raises(ModbotError):
        read_page(tmp_path / "page.html", home=tmp_path)
    write_file("parsers/my-forum.toml", toml)
    parsed_page = read_page(tmp_path / "page.html", "my-forum", tmp_path)
    [post] = parsed_page.posts
    assert (post.id, post.author, post.time) == ("41", Account("7", "Ada"), datetime(2027, 1, 4, 13, 37, tzinfo=UTC))
    assert read_body(post.html, parsed_page.markup).bold == ("Vote: Brin",)


@pytest.mark.parametrize("parser", list_data_files("parsers"))
def test_a_shipped_profile_has_the_same_markup_with_and_without_validation(parser, tmp_path):
    assert load_markup(parser) == load_markup(parser, tmp_path)


def test_a_hosts_new_engine_is_detected(tmp_path, write_file):
    write_file("page.html", EXAMPLES[1][0])
    write_file("parsers/chatter.toml", EXAMPLES[1][1])
    assert read_page(tmp_path / "page.html", home=tmp_path).parser == "chatter"


@pytest.mark.parametrize(("heading", "model"), TABLES.items())
def test_the_guide_lists_exactly_the_keys_that_there_are(heading, model):
    section = DOCUMENTATION.partition(f"### {heading}")[2].partition("###")[0]
    listed = {key for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for key in re.findall(r"\w+", cell)}
    subtables = {
        key for key in model.model_fields if re.search(rf"^###.*`\[(?:inbox\.)?{key}\]`", DOCUMENTATION, re.MULTILINE)
    }
    assert listed | subtables == set(model.model_fields)


def test_a_theme_that_hides_its_page_links_is_an_error_until_one_selector_is_overridden(
    monkeypatch, tmp_path, write_file
):
    with run_faulty_site(monkeypatch) as site:
        last = post_filler(site, site.create_thread(), PAGE_SIZE)[-1]
        site.replace_text("GET /thread", 'class="pager"', 'class="leaves"', times=99)
        theme = 'extends = "practice"\n[thread]\nnext = "a[rel=next]"\n'
        write_file("parsers/practice.toml", theme)
        with pytest.raises(ForumUnavailableError, match=r"thread\.positions"):
            connect_forum(site.build_site_config(), tmp_path).read_thread("1", None)
        write_file("parsers/practice.toml", theme + 'positions.select = ".leaves a"')
        assert last in read_to_end(connect_forum(site.build_site_config(), tmp_path), "1")[0]


@pytest.mark.parametrize(
    ("invalid_toml", "message"),
    [
        ('[posts]\nauther = "a"', 'posts: unknown key "auther". Did you mean "author"?'),
        ('[posts]\nbody = "div..text"', 'posts.body: "div..text" is not a CSS selector'),
        ("[posts]\nid = { pattern = '(' }", "posts.id[1].pattern: invalid regular expression"),
        ('[thread]\npage = "t/{topic}"', "thread.page: unknown placeholder {topic}. The placeholders for this key"),
        ("[thread]\nin_address = ['t=\\d+']", "thread.in_address[1]: the pattern needs a capturing group"),
        ("[limits]\npost_gap = 15", "limits.post_gap: "),
        ('[markup]\nbold = ["b >"]', 'markup: bold: "b >" is not a CSS selector'),
        ('outcomes = [{ result = "done" }]', "outcomes[1]: an outcome needs `select`, `redirect` or `url`"),
        ('[reply]\nfill = { message = "{password}" }', "reply: unknown placeholder {password}"),
        ('[login]\naddress = "in?as={password}"', "login: unknown placeholder {password}"),
        ('[reply]\nfill.message = "text"', "reply: `fill` must use the placeholder {text}"),
        ('[inbox]\nstyle = "conversations"', "inbox: missing `message.id`"),
        ("[inbox.message]\nauthor_id = []", "inbox: missing `message.author_id`"),
        ("[posts]\nid = []", "missing `posts.id`"),
    ],
)
def test_an_invalid_profile_names_the_file_and_the_key(tmp_path, write_file, invalid_toml, message):
    write_file("parsers/mine.toml", f'extends = "phpbb"\n{invalid_toml}')
    with pytest.raises(ModbotError) as error:
        layout.ScraperProfile.load_profile("mine", tmp_path)
    assert str(error.value).startswith(f"{tmp_path / 'parsers' / 'mine.toml'}: {message}")
