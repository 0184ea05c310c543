import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from modbot.engine.views import Death
from modbot.rendering.dialects import DEADLINE, JOINER
from modbot.rendering.environment import TemplateError
from modbot.rendering.renderer import Renderer

TEMPLATES = {
    "echo": "**Day 1**\n{{ text }}\n- {{ text }}\n{{ text|quote }}\nEnd",
    "bare": "{{ text }}",
    "bold": "**{{ text }}**",
    "link": "{{ link(text, url) }}",
    "deadline": "{{ text }} {{ DEADLINE }}",
    "length": "{{ length|duration }}",
    "long": "{% for n in range(9) %}\n**Part {{ text }}** {{ link(n, 'https://f.example/p?n=1') }}\n{% endfor %}\n"
    "{{ text|quote }}\n{{ DEADLINE }}",
}
MARKUP_FRAGMENTS = [
    "[b]",
    "[/quote]",
    "[",
    "**",
    "__",
    "*",
    "`",
    "\n",
    "\n\n",
    "    ",
    "# ",
    "> ",
    ">!",
    "- ",
    "1. ",
    "===",
    "---",
]
MARKUP_FRAGMENTS += [
    "<b>",
    "&#91;",
    "&amp;",
    "@Ada",
    "u/Ada",
    "\\",
    "~~",
    "^",
    "](",
    "https://x.example",
    "|",
    "vote Ada",
    "é",
    " ",
]
markup_text = st.lists(st.sampled_from(MARKUP_FRAGMENTS), max_size=25).map("".join)
property_settings = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "templates").mkdir()
    for name, source in TEMPLATES.items():
        (home / "templates" / f"{name}.j2").write_text(source, encoding="utf-8")
    return home


def render_html(markdown):
    return lxml.html.fragment_fromstring(MarkdownIt().enable(["strikethrough", "table"]).render(markdown), "div")


def extract_letters(text):
    return "".join(text.replace(JOINER, "").split())


def write_template(directory, name, source):
    path = directory / "templates" / f"{name}.j2"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("dialect", "expected"),
    [
        (
            "bbcode",
            "[b]Day 1[/b] [i]now[/i]\nSend [i]help[/i].\n• one\n[quote]two[/quote]\n[url]https://f.example[/url]",
        ),
        ("markdown", "**Day 1** *now*  \nSend `help`.\n\n- one\n\n> two\n\n<https://f.example>"),
        ("plain", 'Day 1 now\nSend "help".\n- one\n> two\nhttps://f.example'),
    ],
)
def test_one_template_renders_in_every_dialect(tmp_path, dialect, expected):
    source = "**Day 1** {% if true %}*now*{% endif %}\nSend `help`.\n{% if true %}\n  - one\n{% endif %}\n> two\n"
    write_template(tmp_path, "all", source + "https://f.example")
    assert Renderer(dialect, tmp_path).render_template("all") == expected


@property_settings
@given(text=markup_text)
def test_a_players_text_stays_text_in_markdown(home, text):
    shown = render_html(Renderer("markdown", home).render_template("bare", text=text))
    assert {element.tag for element in shown.iterdescendants()} <= {"p", "br"}
    assert extract_letters(shown.text_content()) == extract_letters(text)
    assert not re.search(r"@\w|\bu/|://\w", shown.text_content())


@property_settings
@given(text=markup_text)
def test_a_players_text_adds_no_bbcode_tag(home, text):
    written = Renderer("bbcode", home).render_template("echo", text=text + ".")
    assert re.findall(r"\[/?\w+", written) == ["[b", "[/b", "[quote", "[/quote"]


@pytest.mark.parametrize("name", ["vote Ada", "Unvote", "##vote: Bob", "accuse Cy", "guilty", "Lynch_me"])
def test_no_name_makes_a_bold_vote(home, name):
    assert Renderer("bbcode", home).render_template("bold", text=name) == f"[i]{name}[/i]"


def test_a_link_requires_an_http_url(home):
    renderer = Renderer("bbcode", home)
    assert renderer.render_template("link", text="Ada", url="javascript:alert(1)") == "Ada"
    assert (
        renderer.render_template("link", text="Ada", url="https://f.example/][b]")
        == "[url=https://f.example/%5D%5Bb%5D]Ada[/url]"
    )


def test_only_a_template_can_insert_the_deadline_placeholder(home):
    renderer = Renderer("markdown", home, zone="America/New_York")
    text = renderer.render_template("deadline", text=DEADLINE)
    filled = renderer.fill_deadline(text, datetime(2027, 7, 3, 1, 0, tzinfo=UTC))
    assert text.count(DEADLINE) == 1
    assert filled.endswith(" Fri 2 Jul 21:00 EDT (UTC-04:00)")
    assert len(filled.encode()) <= len(text.encode())


@pytest.mark.parametrize(("minutes", "text"), [(1, "1 minute"), (90, "1 hour 30 minutes"), (4320, "3 days")])
def test_durations_are_formatted_as_words(home, minutes, text):
    assert Renderer(home=home).render_template("length", length=timedelta(minutes=minutes)) == text


@property_settings
@given(text=markup_text, limit=st.integers(200, 600))
def test_split_bbcode_fits_loses_nothing_and_closes_its_tags(home, text, limit):
    renderer = Renderer("bbcode", home)
    whole = renderer.render_template("long", text=text * 4)
    parts = renderer.split_message(whole, limit)
    styles = re.compile(r"\[/?(?:b|i|quote)\]")
    assert extract_letters(styles.sub("", "".join(parts))) == extract_letters(styles.sub("", whole))
    assert sum(DEADLINE in part for part in parts) == 1
    for part in parts:
        assert len(part.encode()) <= limit
        assert all(part.count(f"[{tag}") == part.count(f"[/{tag}]") for tag in ("b", "i", "quote", "url"))


@property_settings
@given(text=markup_text, limit=st.integers(200, 600))
def test_split_markdown_fits_and_unescapes_no_markup(home, text, limit):
    renderer = Renderer("markdown", home)
    whole = renderer.render_template("bare", text=text * 20)
    parts = renderer.split_message(whole, limit)
    assert extract_letters("".join(render_html(part).text_content() for part in parts)) == extract_letters(text * 20)
    for part in parts:
        assert len(part.encode()) <= limit
        assert {element.tag for element in render_html(part).iterdescendants()} <= {"p", "br"}


def test_a_long_quote_stays_a_quote_in_every_part(home):
    renderer = Renderer("markdown", home)
    parts = renderer.split_message(renderer.render_template("long", text="word " * 200), 300)
    quoted = [quote.text_content() for part in parts for quote in render_html(part).iter("blockquote")]
    assert "".join(quoted).count("word") == 200


def test_the_hosts_templates_and_a_voice_override_the_shipped_templates(tmp_path):
    renderer = Renderer(home=tmp_path, voice="noir")
    noon = datetime(2027, 1, 2, 12, tzinfo=UTC)
    assert renderer.format_time(noon) == "Sat 2 Jan 12:00 UTC"
    write_template(tmp_path, "parts/time", "common")
    assert renderer.format_time(noon) == "common"
    write_template(tmp_path, "noir/parts/time", "voiced")
    assert (renderer.format_time(noon), replace(renderer, voice="").format_time(noon)) == ("voiced", "common")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ tiem }}", 'line 3: nothing here is called "tiem". Did you mean "time"?'),
        ("{% if time %}", "line 3: Unexpected end of template"),
        ("{{ time.__class__.__mro__ }}", "line 3: access to attribute '__class__'"),
        ("{{ 1 / (time.day - 2) }}", "line 3: division by zero"),
        ("{% include '../../config.toml' %}", "line 3: There is no template"),
        ("{% include 'parts/time.j2' %}", "includes itself"),
    ],
)
def test_a_broken_template_is_reported_and_falls_back_to_the_shipped_one(tmp_path, source, cause):
    path = write_template(tmp_path, "parts/time", "{# a note #}\n{% set x = 1 %}\n" + source)
    noon = datetime(2027, 1, 2, 12, tzinfo=UTC)
    with pytest.raises(TemplateError) as raised:
        Renderer(home=tmp_path).format_time(noon)
    assert str(path) in str(raised.value)
    assert cause in str(raised.value)
    errors = []
    assert Renderer(home=tmp_path, on_error=errors.append).format_time(noon) == "Sat 2 Jan 12:00 UTC"
    assert len(errors) == 1


def test_an_error_in_a_shipped_template_names_the_copy_that_it_loaded(tmp_path):
    path = write_template(tmp_path, "parts/show", "{% macro role(name) %}{{ name }}{% endmacro %}")
    death = Death("Ada", role="Cop", team="Town")
    with pytest.raises(TemplateError, match="outdated copy") as raised:
        Renderer(home=tmp_path).render_template("parts/flip", death=death)
    assert str(path) in str(raised.value)


def test_a_copied_role_macro_formats_a_flavour_name_too(tmp_path):
    write_template(tmp_path, "parts/show", "{% macro role(name, team) %}{{ name|upper }}{% endmacro %}")
    source = '{% from "parts/role_name.j2" import role_name %}{{ role_name("Keeper", "Town", "Cop") }}'
    write_template(tmp_path, "flip", source)
    assert Renderer(home=tmp_path).render_template("flip") == "KEEPER, Cop (Town)"


def test_vary_cycles_through_its_variants(tmp_path):
    write_template(tmp_path, "varied", "{% vary %}\none\n{% or %}\ntwo {{ lynched }} {{ lynching }}\n{% endvary %}")
    renderer = Renderer(home=tmp_path, word="eliminate")
    assert [renderer.render_template("varied", turn=turn) for turn in range(3)] == [
        "one",
        "two eliminated elimination",
        "one",
    ]
