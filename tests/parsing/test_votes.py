import json

import pytest

from modbot.markup import Markup, load_markup
from modbot.parsing.votes.explain import explain_result
from modbot.parsing.votes.memory import MAX_NICKNAMES, ThreadMemory
from modbot.parsing.votes.parser import VoteParser
from modbot.parsing.votes.vocabulary import VoteFormat, VoteWords

NAMES = ["Ada", "Brin", "Cato", "oak_leaf", "Zoë", "Marigold", "Marisol", "thundercloud", "Vote Goat", "Ken Lynch"]
SEATS = {name: [name] for name in [*NAMES, "Fennick", "Fenn"]} | {"Dov": ["QuietHeron", "Dov"]}
MARKUP = Markup(vote=("span.vote",), spoiler=("details",))


def build_parser(markup=MARKUP, **options):
    return VoteParser(markup, SEATS, {"Fenn"}, **options)


def classify_post(html, **options):
    result = build_parser(**options).parse_post(html, "Ada", votes={"Ada": "Dov"})
    return {"vote": result.target, "unclear": f"unclear: {result.reason}"}.get(result.kind, result.kind)


def build_quote(author, html):
    return f"<blockquote><cite>{author} wrote:</cite>{html}</blockquote>"


@pytest.mark.parametrize(
    "html",
    [
        "<b>Vote: Cato</b>",
        "<strong>vote cato</strong>",
        "<B>VOTE CATO!</B>",
        "<b>##vote Cato</b>",
        "<b>/vote @Cato</b>",
        "<b>Lynch Cato</b>",
        "<b>eliminate: Cato</b>",
        "<b>Vote for Cato</b>",
        "<b>Vote - Cato</b>",
        "<b>Vote:Cato</b>",
        "<b>Vote:&nbsp;Cato</b>",
        "<b>Vote:<br>Cato</b>",
        "<b>vtoe: Cato</b>",
        "<b>vot Cato</b>",
        "<b>lycnh Cato</b>",
        "<b>Vote:</b> <b>Cato</b>",
        '<b><span style="color:red">V</span><span style="color:blue">ote</span>: Ca<i>to</i></b>',
        '<b>Vote: <a href="/u/Cato">u/Cato</a></b>',
        '<span style="font-weight: 700">Vote: Cato</span>',
        '<span class="vote">VOTE: Vote: Cato</span>',
        '<span class="vote">VOTE: Cato[/unvote]</span>',
        '<span class="vote">VOTE: Cato<span class="vote">VOTE: </span></span>',
        "[b]Vote: Cato[/b]",
        "Vote: Cato[/b]",
        "[vote]Cato[/vote]",
        "**vote Cato**",
        "<b>unvote, vote: Cato</b>",
        "<b>Unvote Brin vote Cato</b>",
        "<b>Unvote: Brin<br>Vote: Cato<br>FoS: Dov</b>",
        "<b>Vote: Brin</b> no, wait. <b>Vote: Cato</b>",
        "<b>Vote: Cato because Brin is town</b>",
        "<b>Vote: Cato (L-1)</b>",
        "<b>Vote: Cato. Do not lynch Brin.</b>",
        "<b>Serious vote: Cato</b>",
        "<b>Revote: Cato</b>",
        "<b>VoteCato</b>",
        "<b>Elim: Cato</b>",
        "<b>Vote</b>: <b>Cato</b>",
        "<b>I will vote: Cato</b>",
        "[v]Cato[/v]",
        "<b>Vote: Cato</b> <b>Unvote: Brin</b>",
        "<b>Vote: Cato</b> I may <b>unvote</b> later",
        "You lied and so I <b>vote Cato</b>",
        '<b style="color:white; background:black">Vote: Cato</b>',
        "I am going to <b>vote Cato</b> for now.",
        "<b>Vote: Cato</b><br>vote Brin",
        "<b>Vote: Cato</b> <s><b>Vote: Brin</b></s>",
        "All the other player[s] are town. <b>Vote: Cato</b>",
        '<b>Vote: Cato <span style="color:white">sorry</span></b>',
        "</div></body></html><b>Vote: Cato</b>",
        build_quote("Brin", "<b>Vote: Dov</b>") + "<b>Vote: Cato</b>" + build_quote("Dov", "<b>Unvote</b>"),
    ],
)
def test_a_vote_counts_however_it_is_dressed(html):
    assert classify_post(html) == "Cato"


@pytest.mark.parametrize(
    "html",
    [
        "",
        build_quote("Ada", "<b>##vote Cato</b>") + " why?",
        build_quote("Brin", build_quote("Dov", "<b>Vote: Cato</b>") + "<b>Vote: Cato</b>"),
        "<b>Somebody said " + build_quote("Brin", "Vote: Cato") + " and I disagree</b>",
        "<code><b>Vote: Cato</b></code>",
        "<details><b>Vote: Cato</b></details>",
        '<b style="color:#000; background:#000">Vote: Cato</b>',
        "<b><del>Vote: Cato</del></b>",
        '<span style="text-decoration: line-through"><b>Vote: Cato</b></span>',
        "I might vote: Cato later on, but not yet.",
        "Come on, vote Cato with me.",
        "Vote Cato, the f**king liar.",
        "Vote Cato with me",
        'All he said was "no reason. Vote: Cato"',
        "<b>Why did you vote Cato?</b>",
        "<b>We should lynch Cato</b>",
        "<b>Do not vote Cato</b>",
        "<b>Intent to vote Cato</b>",
        "<b>Vote analysis</b>",
        "<b>Unvote me!</b>",
        "<b>Lynch all liars</b>",
        "<b>Note: Cato</b>",
        "<b>Voted Cato:</b> Brin, Dov",
        "<b>Intent to hammer: Cato</b>",
        "<b>No lynch:</b><br>we go to night",
        "<b>Vote: deadline extension</b>",
        "<b>No lynch</b> is a bad idea.",
        "<b>Vote Count</b><br><b>Cato</b> (2): Ada, Brin<br><b>No Lynch</b> (1): Dov<br><b>Not voting</b>: Zoë",
    ],
)
def test_quotes_and_talk_about_voting_cast_nothing(html):
    assert classify_post(html) == "nothing"


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("Vote: <b>Cato</b>", "not_bold"),
        ("vote <b>Cato</b>", "not_bold"),
        ("<b>Vote:</b> Cato", "not_bold"),
        ("Hmm.<br>Vote: Cato", "not_bold"),
        ("vote Cato", "not_bold"),
        ("Hmm.<br>\nvote Cato<br>\nthat is L-1", "not_bold"),
        ("##vote Cato", "not_bold"),
        ("unvote, vote: Cato", "not_bold"),
        ("Unvote", "not_bold"),
        ("Type [b]vote: Cato[/b] to vote.", "not_bold"),
        ('<span style="color:#FFF"><b>Vote: Cato</b></span>', "hidden"),
        ('<font color="white"><b>Vote: Cato</b></font>', "hidden"),
        ('<b>Vote: <span style="font-size:1%">Cato</span></b>', "hidden"),
        ('[quote="Brin"]<b>Vote: Cato</b><br>Why?', "broken_tags"),
        ("<b>Vote: Cato</b><br>[/quote]<br>Why?", "broken_tags"),
        ("[s]<b>Vote: Cato</b>[/s]", "broken_tags"),
        ("[spoiler]<br><b>Vote: Cato</b>", "broken_tags"),
        ("<b>Fake vote: Cato</b>", "in_sentence"),
        ("<b>Voting: Cato</b>", "in_sentence"),
        ("<b>Vote Cato?</b>", "in_sentence"),
        ("<b>Lynch Cato tomorrow</b>", "in_sentence"),
        ("#4 Brin: <b>Vote: Dov</b><br>#9 Dov: <b>Vote: Cato</b>", "in_sentence"),
        ("The best plan is to <b>lynch Cato</b>.", "in_sentence"),
        ("If he claims I will <b>unvote</b>.", "in_sentence"),
        ("The safe play is <b>no lynch</b>.", "in_sentence"),
        ("<b>Hammer: Cato</b>", "in_sentence"),
        ("<b>I'll vote Cato</b>", "in_sentence"),
        ("<b>Vote on Cato</b>", "in_sentence"),
        ("<b>vote that rogue Cato</b>", "in_sentence"),
        ("I'll vote <b>Cato</b>.", "not_bold"),
        ("That was a lie so vote: Cato", "not_bold"),
        ("Fine then [b]vote Cato[/b]", "not_bold"),
        ("Un<b>vote: Cato</b>", "not_bold"),
        ("<b>V O T E: Cato</b>", "garbled"),
        ("<b>V0te: Cato</b>", "garbled"),
        ("<b>Vо\u200bte: Cato</b>", "garbled"),
        ("<b>votecato</b>", "garbled"),
        ("<b>V: Cato</b>", "garbled"),
        ('<b style="color:#fff; background:#eee">Vote: Cato</b>', "hidden"),
        ("<b>Unvote</b><br><b>Vote:</b> <img src=cato.png>", "no_target"),
        ("<b>Vote:</b>", "no_target"),
        ("<b>Vote: Nobody9</b>", "unknown"),
        ("<b>Vote Xerxes</b>", "unknown"),
        ("<b>Vote: anyone but Cato</b>", "unknown"),
        ("<b>Vote: not Cato</b>", "unknown"),
        ("<b>Vote: Mari</b>", "several"),
        ("<b>Vote: Cato or Brin</b>", "several"),
        ("<b>Vote: Cato, Brin</b>", "several"),
        ("<b>Vote: Fen</b>", "several"),
        ("<b>Vote: Fenn</b>", "dead"),
        ("<b>Vote: Cato</b> <b>Vote: Xerxes</b>", "unknown"),
    ],
)
def test_a_near_miss_is_unclear_and_says_why(html, reason):
    assert classify_post(html) == f"unclear: {reason}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Unvote", "unvote"),
        ("unovte", "unvote"),
        ("Un-vote: whoever it was", "unvote"),
        ("Unvote for now", "unvote"),
        ("Unvote if I am voting", "unvote"),
        ("Vote: Unvote", "unvote"),
        ("Vote: Cato. Unvote.", "unvote"),
        ("Unvote: No Lynch", "unvote"),
        ("Vote: No Lynch", "no_lynch"),
        ("vote no-lynch", "no_lynch"),
        ("Vote: no lycnh", "no_lynch"),
        ("Vote: nobody", "no_lynch"),
        ("No Elimination", "no_lynch"),
        ("Vote: Vote Goat", "Vote Goat"),
        ("Vote: Ken Lynch", "Ken Lynch"),
        ("Vote: Lynch", "Ken Lynch"),
        ("Vote: QuietHeron", "Dov"),
        ("Vote: myself", "Ada"),
    ],
)
def test_each_kind_of_command_is_told_apart(text, expected):
    assert classify_post(f"<b>{text}</b>") == expected


def test_markdown_underscore_bold_and_headings_count():
    reddit = load_markup("reddit")
    assert classify_post("<p><strong>vote: oak_leaf</strong></p>", markup=reddit) == "oak_leaf"
    assert classify_post("<h2>vote oak_leaf</h2>", markup=reddit) == "oak_leaf"


def test_a_ruleset_can_set_the_words():
    words = VoteWords(vote=("exile",), unvote=("pardon",))
    readings = [
        classify_post(f"<b>{text}</b>", vote_format=VoteFormat(words))
        for text in ("Exile Cato", "Pardon", "Vote: Cato")
    ]
    assert readings == ["Cato", "unvote", "nothing"]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<b>vote count please</b>", True),
        ("<b>@Mod: can we get a votecount?</b>", True),
        ("<b>Vote: Cato</b> <b>Votals</b>", True),
        ("the vote count is wrong", False),
        ("<b>Vote Count</b><br>Cato (2): Ada, Brin", False),
    ],
)
def test_a_tally_is_asked_for_in_bold(html, expected):
    assert build_parser().parse_post(html, "Ada").wants_tally is expected


def test_a_clear_unvote_counts_though_the_vote_after_it_is_unclear():
    result = build_parser().parse_post("<b>Unvote, vote: Mari</b>", "Ada")
    assert (result.kind, result.unvotes, result.candidates) == ("unclear", True, ("Marigold", "Marisol"))


def test_a_loose_match_counts_unless_it_would_hammer():
    assert build_parser().parse_post("<b>Vote: thunk</b>", "Ada", lambda seat: False).target == "thundercloud"
    held = build_parser().parse_post("<b>Vote: thunk</b>", "Ada", lambda seat: True)
    assert (held.kind, held.reason, held.candidates) == ("unclear", "loose_hammer", ("thundercloud",))
    assert build_parser().parse_post("<b>Vote: thunder</b>", "Ada", lambda seat: True).target == "thundercloud"


@pytest.mark.parametrize("html", ["<b>Vtoe: Cato</b>", "[b]Vote: Cato[/b]", "He slipped again <b>vote Cato</b>"])
def test_a_vote_in_a_form_used_to_feign_a_hammer_counts_unless_it_would_hammer(html):
    assert build_parser().parse_post(html, "Ada", lambda seat: False).target == "Cato"
    assert build_parser().parse_post(html, "Ada", lambda seat: True).reason == "odd_hammer"


def test_a_vote_for_the_host_does_not_slide_to_a_player():
    assert classify_post("<b>Vote: Thunk</b>", outsiders=["Thunk"]) == "unclear: unknown"


def test_a_word_for_no_lynch_that_is_also_short_for_a_player_is_not_guessed():
    result = VoteParser(MARKUP, {1: ["Ada"], 2: ["Nobody Much"]}).parse_post("<b>Vote: nobody</b>", 1)
    assert (result.kind, result.candidates) == ("unclear", (2,))


def test_someone_who_died_and_came_back_is_voted_for_in_the_new_seat():
    assert VoteParser(MARKUP, {1: ["Ada"], 2: ["Brin", "Ada"]}, {1}).parse_post("<b>Vote: Ada</b>", 2).target == 2


def test_a_nickname_that_the_thread_has_used_may_hammer_even_after_a_restart():
    memory = {}
    build_parser(memory=ThreadMemory(memory)).parse_post("<b>Vote: thunk</b>", "Brin")
    restarted = build_parser(memory=ThreadMemory(json.loads(json.dumps(memory))))
    assert restarted.parse_post("<b>Vote: THUNK</b>", "Ada", lambda seat: True).target == "thundercloud"


def test_the_player_quoted_settles_a_shared_fragment_for_later_votes_too():
    shared = build_parser()
    assert shared.parse_post(build_quote("Marisol", "I did it") + "<b>Vote: Mari</b>", "Ada").target == "Marisol"
    assert shared.parse_post("<b>Vote: Mari</b>", "Brin").target == "Marisol"
    assert shared.parse_post(build_quote("Marigold", "no, me") + "<b>Vote: Mari</b>", "Cato").kind == "unclear"
    assert shared.parse_post("<b>Vote: Mari</b>", "Dov", lambda seat: True).reason == "loose_hammer"


def test_a_quote_never_turns_a_name_that_could_be_a_dead_players_to_a_living_one():
    assert classify_post(build_quote("Fennick", "hello") + "<b>Vote: Fen</b>") == "unclear: several"


def test_the_memory_keeps_only_the_latest_nicknames():
    memory = {}
    shared = build_parser(memory=ThreadMemory(memory))
    for number in range(MAX_NICKNAMES + 50):
        shared.parse_post(f"<b>Vote: Sparkles{number} (Cato)</b>", "Ada")
    assert len(memory) == MAX_NICKNAMES
    assert shared.parse_post(f"<b>Vote: Sparkles{MAX_NICKNAMES}</b>", "Brin").target == "Cato"


def test_the_explanation_says_what_was_written_and_what_came_of_it():
    assert explain_result(build_parser().parse_post("<b>Vote: Mari</b>", "Ada")) == (
        '"Vote: Mari" is unclear and was not counted: it could mean more than one player.'
        " It may mean Marigold or Marisol. Any earlier vote stands."
    )
    assert explain_result(build_parser().parse_post("<b>vote zoe</b>", "Ada")).startswith(
        '"vote zoe" counts as a vote for Zoë:'
    )
