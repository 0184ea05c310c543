"""Opens the games in `formats/1/`, which commit 9f09940 stored, each beside the forum that it was played on.

Between them they hold every event kind of format 1 and a non-default value in every field of its state.
`home.tar.xz` holds that commit's rulesets, templates and profiles, as a host would have copied them.
"""

import json
import lzma
from datetime import datetime
from pathlib import Path

from modbot.practice.forum_state import FakeMessage, FakePost
from modbot.practice.in_memory_game import SITE, InMemoryGame
from modbot.store.database import open_database
from modbot.worker.worker import Worker

DIRECTORY = Path(__file__).parent / "formats" / "1"
NAMES = sorted(path.name.removesuffix(".db.xz") for path in DIRECTORY.glob("*.db.xz"))
MAX_PHASES = 60


def extract_database(name, path):
    path.write_bytes(lzma.decompress((DIRECTORY / f"{name}.db.xz").read_bytes()))
    return path


def rebuild_forum(name, **options):
    """Return an `InMemoryGame` whose forum is the one on which the game `name` was stored."""
    saved = json.loads(lzma.decompress((DIRECTORY / f"{name}.forum.json.xz").read_bytes()))
    game = InMemoryGame("classic", rereads=0, **options)
    board, parse_time = game.board, datetime.fromisoformat
    for post in list(game.thread.posts):
        board.delete_post(post)
    for member in map(board.ensure_member, saved["members"]):
        member.inbox.clear()
        member.sent.clear()
    for post in saved["posts"]:
        author, edited_at = board.ensure_member(post["author"]), post["edited_at"] and parse_time(post["edited_at"])
        board.insert_post(FakePost(post["id"], game.thread, author, parse_time(post["time"]), post["text"], edited_at))
    board.last_post_id = saved["last_post"]
    for message_id, message in enumerate(saved["messages"], 1):
        sender, recipients = board.ensure_member(message["sender"]), tuple(map(board.ensure_member, message["to"]))
        time = parse_time(message["time"])
        board.store_message(FakeMessage(message_id, sender, recipients, time, message["subject"], message["text"]))
    board.advance_clock(parse_time(saved["time"]) - board.get_time())
    return game


def open_released_game(name, directory, **options):
    game = rebuild_forum(name, **options)
    open_database(extract_database(name, directory / "modbot.db"))
    game.worker = Worker(game.worker.config, {SITE: game.forum})
    return game


def play_to_end(game):
    """Eliminate one player a day, a member of the smallest team, until the game is over."""
    for _ in range(MAX_PHASES):
        state = game.state
        if state.phase == "over":
            return
        if state.phase == "signups":
            game.send_control(f"add {game.board.ensure_member(f'Entrant{len(state.entrants)}').name}\nstart")
        elif state.clock.paused:
            game.send_control("resume")
        elif state.clock.pending_length is not None:
            game.send_control("approve")
            game.send_control("review off")
            game.advance_time("15m")
        elif len({seat.card.team for seat in state.seats}) == 1:  # a manual game has no win condition
            game.send_control("end game")
        else:
            if state.phase == "day":
                _post_votes(game)
            if (game.state.phase_count, game.state.part) == (state.phase_count, state.part):
                game.send_control("end phase")
    raise AssertionError(f"The game is still in {game.state.current_phase.label} after {MAX_PHASES} steps")


def _post_votes(game):
    state = game.state
    teams = [seat.card.team for seat in state.living]
    target = min(state.living, key=lambda seat: teams.count(seat.card.team))
    voters = sorted(state.living, key=lambda seat: seat is target)
    if game.game.rules.day.procedure != "trial":
        texts = [f"**vote {target.name}**"] * (len(voters) // 2 + 1)
    elif state.today.trial:
        texts = ["**guilty**"] * len(voters)
    else:
        texts = [f"**accuse {target.name}**", f"**second {target.name}**"]
    game.advance_time("1m", poll_at_end=False)
    for seat, text in zip(voters, texts, strict=False):
        game.board.add_post(game.thread, game.board.members[int(seat.account.id)], text)
    game.run_until_idle()
