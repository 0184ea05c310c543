from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from modbot.markup import Markup
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import BOT
from modbot.store.tables import PostRow, RevisionRow
from tests.audit import games
from tests.audit.games import filter_player_messages, get_text_sent_to, list_flags

deal_game, start_day = partial(games.deal_game, rereads=2), partial(games.start_day, rereads=2)
BANNING = ["classic", "1984", "star-wars"]


def get_votes(game):
    seats = game.state.seats
    return {seats[voter].name: seats[vote.target].name for voter, vote in game.state.today.votes.items()}


@pytest.mark.parametrize("ruleset", BANNING)
def test_an_edit_that_the_forum_does_not_mark_is_flagged_with_both_texts(ruleset):
    game = start_day(ruleset)
    game.add_post("Cato", "I trust Dov completely.")
    game.get_latest_post("Cato").text = "I doubt Dov completely."
    sent = game.advance_time("1h") + game.advance_time("1h")
    assert list_flags(game) == [("Cato", "edit")]
    [flag] = game.flags
    assert (flag.before, flag.text, flag.phase) == ("I trust Dov completely.", "I doubt Dov completely.", "Day 1")
    assert flag.url.endswith(f"post/{game.get_latest_post('Cato').id}")
    assert "I [-trust-] [+doubt+] Dov" in get_text_sent_to("hosts", sent)
    assert not filter_player_messages(sent)


@pytest.mark.parametrize("ruleset", [*BANNING, "salem"])
def test_a_changed_vote_is_urgent_and_stressed_and_the_first_stands(ruleset):
    game, verb = start_day(ruleset), "Accuse" if ruleset == "star-wars" else "Vote"
    game.add_post("Cato", f"**{verb}: Ada**")
    sent = game.edit_post("Cato", f"**{verb}: Dov**")
    assert list_flags(game) == [("Cato", "edit")]
    assert "**Take note:** the edit changed a vote." in get_text_sent_to("moderators", sent)
    assert get_votes(game) == {"Cato": "Ada"}


@pytest.mark.parametrize("ruleset", ["1984", "salem"])
def test_a_vote_added_by_an_edit_is_flagged_and_not_counted(ruleset):
    game = start_day(ruleset)
    game.add_post("Cato", "Hmm.")
    assert "added a vote" in get_text_sent_to("hosts", game.edit_post("Cato", "Hmm. **Vote: Ada**"))
    assert get_votes(game) == {}


@pytest.mark.parametrize("ruleset", ["1984", "salem"])
def test_a_deleted_vote_is_flagged_and_stands_and_the_count_goes_on(ruleset):
    game = start_day(ruleset)
    game.add_post("Cato", "**Vote: Ada**")
    game.add_post("Dov", "Why?")
    sent = game.delete_post("Cato")
    game.add_post("Dov", "**Vote: Brin**")
    assert list_flags(game) == [("Cato", "deletion")]
    assert "Vote: Ada" in get_text_sent_to("hosts", sent)
    assert "still stands" in get_text_sent_to("Cato", sent)
    assert get_votes(game) == {"Cato": "Ada", "Dov": "Brin"}


def test_each_revision_is_kept_and_compared_with_the_one_before():
    game = start_day("1984")
    game.add_post("Cato", "one")
    game.edit_post("Cato", "two")
    game.edit_post("Cato", "one")
    game.delete_post("Cato")
    game.advance_time("5h")
    assert [(flag.before, flag.text) for flag in game.flags] == [("one", "two"), ("two", "one"), ("one", "")]


def test_a_vote_that_was_edited_before_it_was_first_read_counts_as_seen_and_is_flagged():
    game = start_day("salem")
    game.board.edit_post(
        game.board.add_post(game.thread, game.board.ensure_member("Cato"), "**Vote: Ada**"), "**Vote: Dov**"
    )
    assert "before I first read it" in get_text_sent_to("hosts", game.run_until_idle())
    assert get_votes(game) == {"Cato": "Dov"}


def test_an_edit_to_an_old_page_is_found_within_two_polls_for_each_page():
    game = start_day("1984")
    game.add_post("Cato", "An early thought.")
    for number in range(500):
        game.board.add_post(game.thread, game.board.ensure_member("Dov"), f"Post {number}")
    game.run_until_idle()
    game.get_latest_post("Cato").text = "A later thought."
    for _ in range(6):  # six pages, and this site allows two requests a poll
        game.advance_time("1m")
    assert list_flags(game) == [("Cato", "edit")]


def test_a_replaced_player_who_deletes_a_post_is_flagged():
    game = start_day("1984")
    game.add_post("Cato", "I saw something.")
    game.send_control(f"replace Cato with {game.board.ensure_member('Hana').name}")
    game.delete_post("Cato")
    assert list_flags(game) == [("Cato", "deletion")]


def test_a_relative_time_in_a_quote_header_is_no_edit():
    game = start_day("1984")
    game.add_post("Dov", "Good morning.")
    written = "<blockquote><cite>Dov wrote: {}</cite>Good morning.</blockquote>\n\nIs it?"
    game.add_post("Cato", written.format("1 minute ago"))
    game.get_latest_post("Cato").text = written.format("Yesterday, 12:04")
    game.advance_time("1h")
    assert list_flags(game) == []


def test_a_renamed_account_is_no_edit_and_no_stranger():
    game = start_day("1984")
    game.add_post("Cato", "Good morning.")
    game.board.ensure_member("Cato").name = "Catullus"
    game.add_post("Cato", "I have a new name.")
    assert list_flags(game) == []
    game.edit_post("Cato", "I have a fine new name.")
    assert list_flags(game) == [("Catullus", "edit")]


def test_a_merged_double_post_is_a_new_post_and_an_edit_to_its_first_part_is_still_seen():
    game = start_day(
        "1984", capabilities=replace(CAPABILITIES, markup=Markup(dialect="markdown", merge_separator="hr"))
    )
    game.add_post("Cato", "**Vote: Ada**")
    game.edit_post("Cato", "**Vote: Ada**\n\n---\n\n**Vote: Dov**")
    game.advance_time("1m")
    assert (list_flags(game), get_votes(game)) == ([], {"Cato": "Dov"})
    game.edit_post("Cato", "**Vote: Eli**\n\n---\n\n**Vote: Dov**")
    assert list_flags(game) == [("Cato", "edit")]


@pytest.mark.parametrize("unbolded", ["Vote: Ada", "~~Vote: Ada~~", "~~**Vote: Ada**~~"])
def test_unbolding_an_old_vote_in_salem_is_no_offence(unbolded):
    game = start_day("salem")
    game.add_post("Cato", "**Vote: Ada**")
    old = game.get_latest_post("Cato")
    game.add_post("Cato", "**Vote: Dov**")
    game.board.edit_post(old, unbolded)
    assert not game.advance_time("1m")
    assert (list_flags(game), get_votes(game)) == ([], {"Cato": "Dov"})


def test_unbolding_the_live_vote_in_salem_earns_only_a_note_that_it_stands():
    game = start_day("salem")
    game.add_post("Cato", "**Vote: Ada**")
    assert "still stands" in get_text_sent_to("Cato", game.edit_post("Cato", "Vote: Ada"))
    assert (list_flags(game), get_votes(game)) == ([], {"Cato": "Ada"})


def test_salem_records_other_edits_without_a_flag():
    game = start_day("salem")
    game.add_post("Cato", "**Vote: Ada** for teh slip")
    game.edit_post("Cato", "**Vote: Ada** for the slip")
    player_posts = PostRow.select(PostRow.id).where(PostRow.author_name != BOT)  # the bot edits its opening post
    revisions = RevisionRow.select().where(RevisionRow.post.in_(player_posts))
    assert (list_flags(game), revisions.count()) == ([], 1)


def test_a_post_may_be_edited_before_the_deal_and_after_the_end():
    def sign_up(game):
        game.add_post("Cato", "Looks fun.")
        game.edit_post("Cato", "Looks like fun.")

    game = deal_game("1984", before=sign_up)
    game.advance_time(timedelta(minutes=5))
    game.add_post("Dov", "Good luck.")
    game.send_control("end game")
    game.edit_post("Dov", "Good game.")
    assert list_flags(game) == []


def test_a_sign_up_edited_during_the_game_is_flagged():
    game = deal_game("1984", before=lambda game: game.add_post("Cato", "Looks fun."))
    game.advance_time("2h")
    game.edit_post("Cato", "Dov, protect me.")
    assert list_flags(game) == [("Cato", "edit")]


def test_a_host_may_edit():
    game = start_day("1984")
    game.add_post("The Host", "Keep it civil")
    game.edit_post("The Host", "Keep it civil, please.")
    assert list_flags(game) == []
