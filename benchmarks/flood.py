"""Plays a 13-player game with a Mafia thread and a busy night on a real phpBB board: python -m benchmarks.flood

The board keeps its default flood limit, and the bot its default poll interval. It takes about 20 minutes.
tests/live/board.py lists the environment variables; MODBOT_LIVE_PHPBB_PRIVATE is needed. The exit status is 1 if a
rejection takes over 90 s, or a message is lost or sent twice.
"""

import re
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from modbot.store.tables import OutboxRow
from tests.live.board import LiveBoard, extract_text
from tests.live.game import LiveGame

NIGHT_SECONDS, MAX_REJECTION_SECONDS = 360, 90


def plan_night(game, random):
    """Return each player's actions as (second, transport, kind, text). Each text has a unique word, "zq...\""""
    state, plans = game.stored.state, {}
    victim = next(
        seat.name for seat in state.living if seat.card.role not in ("cop", "doctor") and not seat.known_roles
    )
    for seat in state.living:
        if seat.card.team == "mafia":
            actions = [("room", "room talk", "What about WORD?")] * 8
            actions += [("room", "rejection", "[b]kill WORD[/b]"), ("pm", "chat", "say WORD")]
            final = [("room", "order", f"[b]kill {victim}[/b]")]
        elif verb := {"cop": "investigate", "doctor": "protect"}.get(seat.card.role):
            actions = [("pm", "rejection", f"{verb} WORD")] * 3
            final = [("pm", "order", f"{verb} {next(other.name for other in state.living if other.known_roles)}")]
        else:
            actions, final = [("pm", "status", "me")] * (15 if seat.name == victim else 1), []
        random.shuffle(actions)
        seconds = sorted(random.uniform(0, NIGHT_SECONDS) for _ in [*actions, *final])
        plans[seat.name] = [
            (second, transport, kind, text.replace("WORD", "zq" + "".join(random.choices(ascii_lowercase, k=6))))
            for second, (transport, kind, text) in zip(seconds, [*actions, *final], strict=True)
        ]
    return plans


def play_night(game, room):
    """Return the time, kind and text of every action."""
    start, log = time.monotonic(), []

    def play_seat(name, actions):
        for second, transport, kind, text in actions:
            time.sleep(max(0, start + second - time.monotonic()))
            game.players[name].add_post(room, text) if transport == "room" else game.send_pm(name, text)
            log.append((datetime.now(UTC), kind, text))

    plans = plan_night(game, Random(game.tag))
    with ThreadPoolExecutor(len(plans)) as pool:
        list(pool.map(play_seat, plans, plans.values()))
    return log


def measure_waits(log, sent_rows):
    waits = defaultdict(list)
    for sent_at, kind, text in log:
        if kind in ("rejection", "chat"):
            word = re.search(r"zq\w+", text)[0]
            replies = (row.attempted for row in sent_rows if word in row.text and row.role != "hosts")
            waits[kind].append((min(replies) - sent_at).total_seconds())
    return waits


def count_writes(rows):
    """Messages that were merged or shared have the same time."""
    writes = {(row.attempted, "room posts" if row.channel else f"{row.action}s") for row in rows}
    return dict(Counter(kind for _, kind in writes))


def count_copies(game, room, sent_rows):
    """Return how many messages were found how many times, by the members themselves."""
    texts = {"": [post.html for post in (*game.list_bot_posts(), *game.board.host.read_thread(room)[0])]}
    for member in (*game.board.players, game.board.host):
        texts[member.account.id] = [message.html for message in game.list_bot_pms(member.name)]
    return Counter(sum(extract_text(html).count(row.reference) for html in texts[row.to_id]) for row in sent_rows)


def play_game(directory):
    board = LiveBoard("phpbb", 13)
    game = LiveGame(board, directory, "classic")
    config = directory / "config.toml"
    config.write_text(re.sub(r"(?m)^poll = .*", "", config.read_text()))
    room_url = board.create_thread(f"Room {game.tag}", "private")
    room, start = board.host.forum.find_thread(room_url), datetime.now(UTC)
    with game:
        game.sign_up()
        print(f"From the first sign-up to Day 1: {(datetime.now(UTC) - start).seconds} s", flush=True)
        for control in (f"bind room mafia to {room_url}", "confirm room mafia", "end phase"):
            game.run_modbot("host", game.tag, control)
        game.run_until_idle()
        night_start, log = datetime.now(UTC), play_night(game, room)
        game.run_until_idle()
        night_end = datetime.now(UTC)
        game.run_modbot("host", game.tag, "end phase")
        game.run_until_idle()
    sent_rows = OutboxRow.select_where("status = 'sent' AND text != ''")
    waits, copies = measure_waits(log, sent_rows), count_copies(game, room, sent_rows)
    print(f"The players' night: {dict(Counter(kind for _, kind, _ in log))}")
    print(f"The bot's night: {count_writes(row for row in sent_rows if night_start <= row.attempted <= night_end)}")
    print(f"The bot's game, to Day 2, with {len(game.stored.state.living)} alive: {count_writes(sent_rows)}")
    for kind, seconds in waits.items():
        print(f"Wait for {len(seconds)} of kind {kind}: median {median(seconds):.0f} s, longest {max(seconds):.0f} s")
    print(f"Messages by number of copies on the board: {dict(copies)}")
    return max(waits["rejection"]) <= MAX_REJECTION_SECONDS and set(copies) == {1}


if __name__ == "__main__":
    with TemporaryDirectory() as temporary_directory:
        sys.exit(not play_game(Path(temporary_directory)))
