"""A host's prose keeps its formatting from the PM to the post, and replaces the stock flavour."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.engine import controls
from modbot.markup import load_markup
from modbot.parsing.controls.parser import split_control_lines
from modbot.records import PrivateMessage
from modbot.rendering.prose import render_prose
from modbot.rendering.renderer import Renderer
from tests.engine.harness import HOST, EngineHarness, list_rejections

SOURCE = (
    '[b]Fog[/b] [color=#FF0000]rolls[/color] in.\n[img]https://i.example/a.png[/img]\n[quote="Tom"]Who goes?[/quote]'
)
PHPBB_HTML = (
    '<strong class="text-strong">Fog</strong> <span style="color:#FF0000">rolls</span> in.<br>\n'
    '<img src="https://i.example/a.png" class="postimage" alt="Image">'
    "<blockquote><div><cite>Tom wrote:</cite>Who goes?</div></blockquote>"
)
BOT_QUOTE = "<blockquote><div><cite>ModBot wrote:</cite>Mal: Goon</div></blockquote>"


def split_pm(html, subject=""):
    pm = PrivateMessage("1", HOST, None, subject, html)
    return split_control_lines(pm, load_markup("phpbb"), "spring", "ModBot")


def render_thread(game, events):
    return "\n".join(
        message.text for message in Renderer("bbcode").render_events(events, game.rules) if message.to.who == "thread"
    )


@pytest.mark.parametrize(
    ("html", "subject", "prefix"),
    [
        (f"pause<br>prose {PHPBB_HTML}", "", "prose "),
        (f"spring prose {PHPBB_HTML}<br>Thanks", "", "prose "),
        (f"<strong>prose</strong><br>{PHPBB_HTML}", "", "prose\n"),
        (PHPBB_HTML, "Prose", "Prose\n"),
        (f"{BOT_QUOTE}prose {PHPBB_HTML}{BOT_QUOTE}", "", "prose "),
    ],
)
def test_a_pm_keeps_its_formatting_and_never_a_quote_of_the_bot(html, subject, prefix):
    assert split_pm(html, subject)[-1].lower() == (prefix + SOURCE).lower()


@pytest.mark.parametrize(
    ("output_format", "expected"),
    [
        ("bbcode", SOURCE),
        ("markdown", "**Fog** rolls in.  \n![](https://i.example/a.png)\n\n> Tom:  \n> Who goes?"),
        ("plain", "Fog rolls in.\nhttps://i.example/a.png\n\n> Tom:\n> Who goes?"),
    ],
)
def test_prose_is_rendered_in_each_format(output_format, expected):
    assert Renderer(output_format).render_template("parts/prose", text=SOURCE) == expected


def test_markdown_emphasis_and_an_unclosed_tag():
    assert render_prose("**a** *b* 2 * 3 [b]c", "bbcode") == "[b]a[/b] [i]b[/i] 2 * 3 [\u2060b]c"


FRAGMENTS = ["[b]", "[/b]", "[quote]", "[/quote]", "[color=red]", "[/color]", "[url=javascript:x]", "[/url]", "[img]"]
FRAGMENTS += ["[/img]", '[color="><script>]', "<script>", "**", "\n", "> ", "word ", "https://a.example/", '"']


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join))
def test_any_prose_gives_balanced_tags_in_every_part_and_no_raw_html(source):
    renderer = Renderer("bbcode")
    for part in renderer.split_message(renderer.render_template("parts/prose", text=source * 3), 400):
        for tag in ("b", "quote", "color", "url", "img"):
            assert len(re.findall(rf"\[{tag}[=\]]", part)) == part.count(f"[/{tag}]")
    assert not re.search(r'<script|href="javascript', render_prose(source, "html"))


def test_prose_written_ahead_appears_on_its_occasion_in_place_of_the_stock_flavour():
    game = EngineHarness.from_roles(Ada="Cop", Mal="Goon", extras=5)
    game.send_control(controls.WriteProse, "end of Night 1", None, "The [b]tide[/b] turns.")
    game.send_control(controls.WriteProse, "", 0, "Ada's lamp goes out.")
    game.send_control(controls.WriteProse, "", 1, "Mal is unmasked.")
    dusk, dawn = render_thread(game, game.run_deadline()), render_thread(game, game.play_night("Mal kill Ada"))
    assert "The lamps go out" in dusk
    assert dawn.startswith("The [b]tide[/b] turns.\n\nAda's lamp goes out.\n\n[b]Night 1 is over[/b]\n\n[b]Ada[/b]")
    assert "unmasked" not in dusk + dawn
    assert list_rejections(game.send_control(controls.WriteProse, "start of Day 2", None, "Late.")) == ["invalid"]
