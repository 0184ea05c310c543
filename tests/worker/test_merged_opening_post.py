"""The opening post on a forum that merges an author's consecutive posts."""

import re
from dataclasses import replace

from modbot.markup import Markup
from modbot.practice.in_memory_forum import CAPABILITIES
from modbot.practice.in_memory_game import InMemoryGame
from tests.worker.scenarios import ROLES


def test_editing_the_opening_post_keeps_the_posts_merged_with_it():
    game = InMemoryGame(
        "classic", capabilities=replace(CAPABILITIES, markup=Markup(dialect="markdown", merge_separator="hr"))
    )
    post_reply, edit_post, references = game.forum.post_reply, game.forum.edit_post, []

    def merge_reply(thread, text):
        references.append(re.findall(r"[0-9a-f]{8}", text)[-1])
        if (last := game.thread.posts[-1]).author is game.forum.bot:
            game.board.edit_post(last, f"{last.text}\n\n---\n\n{text}")
        else:
            post_reply(thread, text)

    game.forum.post_reply = merge_reply
    game.forum.edit_post = lambda thread, post, text: edit_post(thread, post, text.replace("[hr]", "\n---\n"))
    game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
    game.send_control("end phase")
    game.advance_time("5m")
    [post] = game.thread.posts
    assert ("sign-ups are open" in post.text, "Now: Night 1" in post.text) == (True, True)
    assert [post.text.count(reference) for reference in references] == [1] * len(references)
