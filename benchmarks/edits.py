"""Measures how long an edit goes unnoticed on a thread of 5,000 posts, through the real run loop on a simulated clock.

python -m benchmarks.edits [SEED]
"""

import sys
import threading
from datetime import timedelta
from random import Random
from statistics import median

from modbot.practice import in_memory_forum
from modbot.practice.in_memory_game import SITE, InMemoryGame
from modbot.store.tables import PostRow, RevisionRow

PLAYERS = [f"Player{letter}" for letter in "ABCDEFGHIJKLM"]
EARLIER_POSTS, PHASE_POSTS, PAGE_SIZE = 4_000, 1_000, 25
EDITS_PER_KIND, EDIT_PERIOD, DURATION = 10, timedelta(hours=6), timedelta(hours=46)


def add_posts(game, random, count, vote_probability):
    """Return the new posts. Each player votes only for the next one, so that no wagon forms."""
    posts = []
    for _ in range(count):
        index = random.randrange(len(PLAYERS))
        text = f"**vote {PLAYERS[index - 1]}**" if random.random() < vote_probability else "A remark."
        posts.append(game.board.add_post(game.thread, game.board.ensure_member(PLAYERS[index]), text))
    game.advance_time("1m")
    return posts


def run_worker(game, duration):
    stop, end, wait = threading.Event(), game.board.get_time() + duration, game.clock.wait

    def advance_both_clocks(stop, seconds):
        game.advance_clocks(timedelta(seconds=seconds))
        if game.board.get_time() >= end:
            stop.set()
        return stop.is_set()

    game.clock.wait = advance_both_clocks
    game.worker.run_site(SITE, stop)
    game.clock.wait = wait


def main(seed):
    random, in_memory_forum.PAGE_SIZE = Random(seed), PAGE_SIZE
    game = InMemoryGame("classic", rereads=1)
    game.deal_seats([game.build_seat(name, "Townie" if index else "Goon") for index, name in enumerate(PLAYERS)])
    earlier = add_posts(game, random, EARLIER_POSTS, 0)
    game.advance_to_phase("day")
    today = add_posts(game, random, PHASE_POSTS, 0.05)
    votes = [post for post in today if "vote" in post.text]
    standing_votes = list({post.author.id: post for post in votes}.values())
    kinds = {
        "A standing vote": standing_votes,
        "An earlier vote of this phase": [post for post in votes if post not in standing_votes],
        "Another post of this phase": [post for post in today if post not in votes],
        "A post of an earlier phase": earlier,
    }
    edits = [(kind, post) for kind, posts in kinds.items() for post in random.sample(posts, EDITS_PER_KIND)]
    random.shuffle(edits)
    for _, post in edits:
        game.board.edit_post(post, f"{post.text} Edited.")
        run_worker(game, EDIT_PERIOD / len(edits))
    run_worker(game, DURATION - EDIT_PERIOD)
    for kind in kinds:
        rows = {
            post: PostRow.find_where("forum_id = ?", str(post.id)) for edit_kind, post in edits if edit_kind == kind
        }
        revisions = {post: RevisionRow.find_where("post = ?", row.id) for post, row in rows.items()}
        minutes = [(row.time - post.edited_at) / timedelta(minutes=1) for post, row in revisions.items() if row]
        figures = f"median {median(minutes):.0f} min, longest {max(minutes):.0f} min" if minutes else "none"
        print(f"{kind}: {len(minutes)} of {len(rows)} found; {figures}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
