"""Which wordings count, get a question, or are ignored. Ada's standing vote is on Dov."""

import pytest

import modbot
from modbot.practice.in_memory_forum import render_markdown
from tests.parsing.vote_wordings import ATTEMPTS, NOT_VOTES, TALK, UNVOTES, VOTES

PLAYERS = ["Ada", "Brin", "Cato", "Dov", "Eli Stone", "Count Zero", "Tally Ho", "No Lynch Nell", "???", ":)", "-_-"]


def classify_text(text, **options):
    html = render_markdown(text.replace("\n", "\n\n"))
    posts = [{"id": 1, "author": "Ada", "html": "<b>Vote: Dov</b>"}, {"id": 2, "author": "Ada", "html": html}]
    result = modbot.count(posts, PLAYERS, **options)
    target = result.standing.get("Ada", "unvote")
    return target if target != "Dov" else "question" if result.unclear else "ignored"


def find_mismatches(lines, *expected):
    return {text: actual for text in lines if (actual := classify_text(text)) not in expected}


def split_cases(block):
    return [line.strip().replace(" // ", "\n") for line in block.strip().splitlines()]


def test_allowlisted_wordings_count_as_votes():
    assert find_mismatches(split_cases(VOTES), "Cato") == {}


def test_retractions_and_abstentions_count_as_unvotes():
    assert find_mismatches(split_cases(UNVOTES), "unvote") == {}


def test_conditions_questions_reports_and_appeals_never_move_a_vote():
    assert find_mismatches(split_cases(NOT_VOTES), "question", "ignored") == {}


def test_an_attempt_outside_the_allowlist_gets_a_question():
    assert find_mismatches(split_cases(ATTEMPTS), "question") == {}


@pytest.mark.parametrize(
    ("html", "hammers"),
    [
        ("He is lying, so <b>vote Cato</b>", True),
        ("I have heard enough <b>Vote: Cato</b>", True),
        ("Against all advice, <b>Vote: Cato</b>", False),
        ("He is lying, <b>vote Cato</b>", False),
        ("I have heard enough <b>vote Cato</b>", False),
        ("<b>Vote Cato</b> useless lurker", False),
        *((f"<b>Vote Cato</b> {word}", True) for word in ("hammer", "hammer time", "L-1", "E-1", "gg", "sorry", "bye")),
        ("<b>Vote Cato hammer</b>", True),
    ],
)
def test_a_vote_inside_a_sentence_needs_a_stricter_form_to_hammer(html, hammers):
    vote = {"id": 2, "author": "Ada", "html": html}
    assert modbot.count([vote], PLAYERS[:3]).standing == {"Ada": "Cato"}
    result = modbot.count([{"id": 1, "author": "Brin", "html": "<b>Vote: Cato</b>"}, vote], PLAYERS[:3])
    assert (bool(result.hammer), [attempt.reason for attempt in result.unclear]) == (
        hammers,
        ["odd_hammer"] * (not hammers),
    )


def test_an_unclear_unvote_without_a_standing_vote_gets_no_question():
    assert modbot.count([{"id": 1, "author": "Ada", "html": "Unvote"}], PLAYERS).unclear == []
    assert classify_text("Unvote") == "question"


@pytest.mark.parametrize("html", ["<b>Unvote: Dov</b><b>Vote: Cato</b>", "<b>unvote dov</b><b>vote cato</b>"])
def test_adjacent_bold_commands_need_no_space_between_them(html):
    assert modbot.count([{"id": 1, "author": "Ada", "html": html}], PLAYERS).standing == {"Ada": "Cato"}


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("Hm. If he lies, <b>vote Cato</b> at once. Good night.", "If he lies, vote Cato at once."),
        ("<b>vote Dov or Eli</b>", "vote Dov or Eli"),
    ],
)
def test_a_question_about_wording_quotes_the_sentence(html, expected):
    result = modbot.count([{"id": 1, "author": "Ada", "html": html}], ["Ada", "Cato", "Dov", "Eli"])
    assert [attempt.written for attempt in result.unclear] == [expected]


@pytest.mark.parametrize(("player_count", "expected_reasons"), [(5, ["broken_tags"]), (7, [])])
def test_a_vote_tag_with_a_mistyped_closing_tag_gets_a_question_near_a_majority(player_count, expected_reasons):
    posts = [
        {"id": 1, "author": "Brin", "html": "<b>Vote: Cato</b>"},
        {"id": 2, "author": "Ada", "html": '<span class="bbvote">VOTE: Cato[/vot]</span>'},
    ]
    result = modbot.count(posts, PLAYERS[:player_count], parser="mafiascum")
    assert [attempt.reason for attempt in result.unclear] == expected_reasons
    assert ("Ada" in result.standing) == (not expected_reasons)


def test_recognised_talk_gets_no_question():
    assert find_mismatches(split_cases(TALK), "ignored") == {}


@pytest.mark.parametrize(
    "text", ["**No Exe**", "**Vote: No Exe**", "**VTNL**", "**Vote no lynch**", "**I vote to sleep**"]
)
def test_no_lynch_wordings_count(text):
    assert classify_text(text) == modbot.NO_LYNCH


@pytest.mark.parametrize("name", ["Count Zero", "Tally Ho", "No Lynch Nell", "???", ":)", "-_-"])
@pytest.mark.parametrize("form", ["**Vote: {}**", "**vote {}**", "**Unvote, vote {} for lurking**"])
def test_a_name_of_keywords_or_punctuation_can_be_voted(form, name):
    assert classify_text(form.format(name.replace("_", "\\_"))) == name


def test_a_bold_name_is_a_vote_with_bare_names():
    texts = ["**Cato**", "I'm going with my gut. **Cato**", "**Cato** is town", "**Cato**: scum", "**Important**"]
    assert [classify_text(text, bare_names=True) for text in texts] == [
        "Cato",
        "Cato",
        "question",
        "ignored",
        "question",
    ]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<span style="color: #F00">Cato</span>', {"Ada": "Cato"}),
        ('<font color="red"><b>vote Cato</b></font>', {"Ada": "Cato"}),
        ('<span style="color: blue">Cato</span>', {}),
        ('<blockquote><span style="color: red">Cato</span></blockquote>', {}),
    ],
)
def test_a_name_in_the_vote_color_is_a_vote(html, expected):
    assert modbot.count([{"id": 1, "author": "Ada", "html": html}], PLAYERS, vote_color="red").standing == expected


def test_a_lead_of_overlapping_connectives_does_not_backtrack_exponentially():
    assert classify_text("right now " * 28 + "xylophone, **vote Cato**") == "question"
