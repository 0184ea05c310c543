"""How the thread settles a name, and what never counts for a player."""

import pytest

import modbot

PLAYERS = ["Ada", "Brin", "Cato", "Marigold", "Marisol", "Maxwell", "Eli", "Dov", "Fen"]


def count_posts(*posts, players=PLAYERS, **options):
    records = [{"id": index, "author": author, "html": html} for index, (author, html) in enumerate(posts)]
    return modbot.count(records, players, **options)


@pytest.mark.parametrize(
    "earlier_posts",
    [
        [("Brin", "<b>Vote: Marisol</b>"), ("Cato", "<b>Vote: Marisol</b>")],
        [("Brin", "Marisol is lying."), ("Cato", "I agree about Marisol."), ("Eli", "Where is marisol?")],
        [("Brin", "Marisol again. <b>Vote: Mari</b>")],
    ],
    ids=["wagon", "discussion", "earlier use"],
)
def test_the_thread_settles_a_shared_prefix(earlier_posts):
    assert count_posts(*earlier_posts, ("Ada", "<b>Vote: Mari</b>")).standing["Ada"] == "Marisol"


def test_the_voters_own_standing_vote_settles_nothing():
    result = count_posts(("Ada", "<b>Vote: Marisol</b>"), ("Ada", "<b>Vote: Mari</b>"))
    assert [attempt.reason for attempt in result.unclear] == ["several"]


def test_a_wagon_alone_never_turns_a_shared_prefix_into_a_hammer():
    wagon = [(name, "<b>Vote: Marisol</b>") for name in ("Brin", "Cato", "Eli", "Dov")]
    result = count_posts(*wagon, ("Ada", "<b>Vote: Mari</b>"))
    assert (result.hammer, [attempt.reason for attempt in result.unclear]) == (None, ["loose_hammer"])


@pytest.mark.parametrize("options", [{"outsiders": ["Max"]}, {"dead": ["Max"]}, {}])
def test_the_exact_name_of_someone_else_never_counts_for_a_similar_player(options):
    later_posts = [] if options else [("Max", "Just watching.")]
    result = count_posts(("Brin", "<b>Vote: Maxwell</b>"), ("Ada", "<b>Vote: Max</b>"), *later_posts, **options)
    assert (result.standing, len(result.unclear)) == ({"Brin": "Maxwell"}, 1)


def test_names_that_differ_in_a_combining_mark_are_different_players():
    players = ["Ada", "ハル", "バル", "Rene", "René"]
    targets = ["ハ\u3099ル", "ハル", "Rene\u0301", "rene"]
    votes = count_posts(*[("Ada", f"<b>Vote: {target}</b>") for target in targets], players=players).votes
    assert [vote.target for vote in votes] == ["バル", "ハル", "René", "Rene"]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<b><span style="color:transparent">not </span>unvote</b>', None),
        ('<b>unvote<span style="font-size:1%">?</span></b>', None),
        ('<b>Vote: Cato</b> <b style="opacity:0">Vote: Eli</b>', "Cato"),
        ('Nice day. <b style="color:mintcream">Vote: Eli</b>', "Brin"),
    ],
)
def test_only_visible_text_moves_a_vote(html, expected):
    assert count_posts(("Ada", "<b>Vote: Brin</b>"), ("Ada", html)).standing.get("Ada") == expected


def test_initials_shared_with_a_dead_player_count_for_the_living_poster():
    posts = [("Pale Bishop", "Hello."), ("Ada", "<b>Vote: PB</b>")]
    result = count_posts(*posts, players=[*PLAYERS, "Pale Bishop"], dead=["Paper Boat"])
    assert result.standing == {"Ada": "Pale Bishop"}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("LuckySeven", "Lucky7"),
        ("Parrot", "Wildparottz"),
        ("qzwhatever", "Qzylth"),
        ("Ill1", "llll"),
        ("Frut", "FruitKeeper"),
        ("wsap", "Xx_Wasp_xX"),
    ],
)
def test_a_respelt_name_counts(typed, name):
    result = count_posts((name, "Hello."), ("Ada", f"<b>Vote: {typed}</b>"), players=[*PLAYERS, name])
    assert result.standing == {"Ada": name}


@pytest.mark.parametrize(("earlier_text", "hammers"), [("Maxwho is lying.", True), ("He is lying.", False)])
def test_a_loose_name_hammers_once_the_thread_uses_it(earlier_text, hammers):
    players = ["Ada", "Brin", "Maxwellian Demon"]
    posts = [("Brin", earlier_text), ("Brin", "<b>Vote: Maxwellian Demon</b>")]
    result = count_posts(*posts, ("Ada", "<b>Vote: Maxwho</b>"), players=players)
    assert (bool(result.hammer), len(result.unclear)) == (hammers, not hammers)


def test_initials_mean_a_current_holder_rather_than_one_who_was_replaced():
    players = ["Ada", ["Pale Bishop", "Brin"], "Paper Boat", "Eli", "Dov"]
    posts = [(name, "Hello.") for name in ("Pale Bishop", "Paper Boat", "Brin")]
    assert count_posts(*posts, ("Ada", "<b>Vote: PB</b>"), players=players).standing == {"Ada": "Paper Boat"}


@pytest.mark.parametrize("typed", ["Iron Lantern", "maxim42"])
def test_an_unrelated_name_does_not_count_merely_because_a_similar_player_has_posted(typed):
    players = [*PLAYERS, "LanternFish"]
    result = count_posts(*[(name, "Hello.") for name in players], ("Ada", f"<b>Vote: {typed}</b>"), players=players)
    assert (result.standing, len(result.unclear)) == ({}, 1)


def test_a_stray_closing_tag_affects_only_the_text_after_the_last_rendered_quote():
    quote, vote, stray = "<blockquote>Hi</blockquote>", "<b>Vote: Cato</b><br>", "So you say.[/quote]"
    assert count_posts(("Ada", vote + quote + stray)).standing == {"Ada": "Cato"}
    assert [attempt.reason for attempt in count_posts(("Ada", quote + vote + stray)).unclear] == ["broken_tags"]
