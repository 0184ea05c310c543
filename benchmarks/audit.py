"""Measures the audit on real posts: python benchmarks/audit.py DIRECTORY

DIRECTORY holds games as *.json.xz, each with `hosts`, `days` and `posts` (`author`, `html`) in mafiascum.net's markup.
Every private message is sent through the real worker. Times are CPU time.
"""

import argparse
import json
import logging
import lzma
import random
import time
from collections import Counter
from datetime import timedelta
from html import escape
from pathlib import Path

from modbot.audit.archive import PassageKind
from modbot.audit.content import ContentChecker
from modbot.audit.normalization import join_phrase, normalize_words
from modbot.audit.quote_attribution import build_known_names
from modbot.markup import load_markup
from modbot.parsing.body import read_body
from modbot.practice.in_memory_forum import render_markdown
from modbot.practice.in_memory_game import BOT, HOST, InMemoryGame
from modbot.rules.loading import load_ruleset
from modbot.store.tables import db
from modbot.store.text_index import StoredArchive

MARKUP = load_markup("mafiascum")
PLAYERS = {"classic": 15, "1984": 15, "salem": 12, "star-wars": 15}
NAMES = ["Ada", "Brin", "Cato", "Dov", "Eli", "Fen", "Gus", "Hana", "Ivo", "Juno", "Kit", "Lev", "Mira", "Nell", "Otto"]
MATCHES = {PassageKind.POST: "match, in a player's post", PassageKind.HOST_POST: "match, in a host's post"}
log = logging.getLogger("benchmark")
DISGUISES = [
    str,
    str.upper,
    lambda text: text.translate(str.maketrans("aceopxy", "асеорху")),
    lambda text: text.replace(" ", "  \n "),
    lambda text: "\u200b".join(text),
]


def extract_text(html):
    return read_body(html, MARKUP).text


def create_checker(game, hosts=(HOST,), players=NAMES):
    stored_game = game.game
    vocabulary = " ".join(role.name for role in stored_game.rules.roles.values())
    return ContentChecker(
        stored_game.rules.conduct,
        StoredArchive(stored_game.row.id),
        build_known_names([BOT, *hosts], players),
        vocabulary,
    )


def audit_post(content, html, kind=PassageKind.POST):
    """Check and archive `html`, as the worker does for each post."""
    body = read_body(html, MARKUP)
    violations = content.check_body(body, "a player")
    content.archive.add(kind, "a player", body.full_text)
    return violations


def start_game(ruleset):
    game = InMemoryGame(ruleset)
    names = [game.board.ensure_member(name).name for name in NAMES[: PLAYERS[ruleset]]]
    game.send_control("\n".join([*(f"add {name}" for name in names), "start"]))
    return game


def list_private_messages(game):
    return [extract_text(render_markdown(sent.text)) for sent in game.sent if sent.to in NAMES]


def collect_role_pms():
    """Return the PMs that players receive when each ruleset is dealt and each of its roles is assigned."""
    messages = set()
    for ruleset in PLAYERS:
        game = start_game(ruleset)
        for role in load_ruleset(ruleset).roles.values():
            game.send_control(f'set role Ada to "{role.name}"\nresend role Ada')
        messages.update(list_private_messages(game))
    return sorted(messages)


def play_busy_game(texts, rng):
    """Play a day of Salem that sends half of `texts` as whispers and half as PMs from the host."""
    game = start_game("salem")
    board, bot = game.board, game.forum.bot
    for number, text in enumerate(texts):
        sender, reader = rng.sample(NAMES[: PLAYERS["salem"]], 2)
        if number % 2:
            board.send_message(board.ensure_member(sender), [bot], "", f"whisper {reader} {text}")
        else:
            board.send_message(board.ensure_member(HOST), [bot, board.ensure_member(reader)], "", text)
        board.advance_clock(timedelta(seconds=30))
    game.run_until_idle()
    return game


def alter_words(words, changes, filler, rng):
    """Apply `changes` random substitutions, deletions or insertions to `words`."""
    words = list(words)
    for index in sorted(rng.sample(range(len(words)), changes), reverse=True):
        other = rng.choice(filler)
        words[index : index + 1] = rng.choice([[other], [other], [], [words[index], other]])
    return " ".join(words)


def measure_recall(game, messages, posts, trials, rng):
    """Return the detection rate for passages of 15 to 40 words, 20% altered, embedded in real `posts`."""
    content, detected_count, trial_count = create_checker(game), 0, 0
    public = [
        join_phrase(normalize_words(read_body(render_markdown(post.text), MARKUP).full_text))
        for post in game.thread.posts
    ]
    filler = [word for post in posts[:500] for word in extract_text(post).split() if word.isalpha()]
    long = [words for text in messages if len(words := [word for word in text.split() if normalize_words(word)]) >= 15]
    while trial_count < trials:
        words = rng.choice(long)
        size = min(len(words), rng.choice([15, 15, 20, 25, 40]))
        start = rng.randrange(len(words) - size + 1)
        passage = " ".join(words[start : start + size])
        if any(join_phrase(normalize_words(passage)) in post for post in public):
            continue
        changed = alter_words(passage.split(), size // 5, filler, rng)
        before, after = (extract_text(rng.choice(posts))[:300] for _ in range(2))
        layout = rng.choice(["{} {} {}", "{}<blockquote>{}</blockquote>{}"])
        html = layout.format(*map(escape, [before, rng.choice(DISGUISES)(changed), after]))
        trial_count += 1
        # In Salem any unposted quote is flagged, so only a flag that has found the message counts.
        if any(violation.secret for violation in content.check_body(read_body(html, MARKUP), "a player")):
            detected_count += 1
        else:
            log.info("missed: %s => %s", passage, changed)
    return f"{detected_count / trials:.2%} of {trials:,}"


def measure_cost(game, posts):
    """Return the CPU seconds per post (best of five rounds) and the count of `posts` that match a PM."""
    content, rounds = create_checker(game), []
    for _ in range(5):
        with db.atomic() as transaction:
            start_time = time.process_time()
            matches = sum(any(violation.secret for violation in audit_post(content, html)) for html in posts)
            rounds.append((time.process_time() - start_time) / len(posts))
            transaction.rollback()
    return min(rounds), matches


def count_real_post_flags(games):
    """Print flag counts for `games` with every detector enabled, no public sample PM, and hosts' posts included."""
    secrets, game, counts = collect_role_pms(), InMemoryGame("salem"), Counter(dict.fromkeys(MATCHES.values(), 0))
    for text in secrets:
        StoredArchive(game.game.row.id).add(PassageKind.HOST_MESSAGE, BOT, text)
    for record in games:
        players = [name for day in record["days"] for seat in day["players"] + day["dead"] for name in seat]
        content = create_checker(game, record["hosts"], players)
        with db.atomic() as transaction:
            for post in record["posts"]:
                kind = PassageKind.HOST_POST if post["author"] in record["hosts"] else PassageKind.POST
                for violation in audit_post(content, post["html"], kind):
                    if violation.secret or kind is PassageKind.POST:
                        counts[label := MATCHES[kind] if violation.secret else violation.rule] += 1
                        log.info("%s: %r", label, violation.text[:200])
            transaction.rollback()
    total = sum(len(game["posts"]) for game in games)
    print(f"Flags on {total:,} posts in {len(games)} games, with {len(secrets)} role PMs as the secrets:")
    for label, count in counts.items():
        print(f"  {label:26}{count:5}{count / total * 10_000:7.2f} in 10,000")


def main(directory, rng):
    games = [json.loads(lzma.decompress(path.read_bytes())) for path in sorted(directory.glob("*.json.xz"))]
    if len(games) < 20:
        raise SystemExit(f"{directory} has {len(games)} games as *.json.xz, and this needs 20 or more.")
    rng.shuffle(games)
    threads = [[post["html"] for post in game["posts"] if post["author"] not in game["hosts"]] for game in games]
    # The private messages and the posts come from different games.
    private_texts = [
        text for thread in threads[::2] for html in thread[:300] if 20 < len(text := extract_text(html)) < 1500
    ]
    private_texts = rng.sample(private_texts, 2000)
    posts = [html for thread in threads[1::2] for html in thread][:10_000]

    for ruleset in PLAYERS:
        game = start_game(ruleset)
        print(
            f"Passages flagged, from the bot's messages in {ruleset}:",
            measure_recall(game, list_private_messages(game), posts, 2000, rng),
        )
    few, _ = measure_cost(play_busy_game(private_texts[:20], rng), posts)
    game = play_busy_game(private_texts, rng)
    displayed_texts = [extract_text(render_markdown(text)) for text in private_texts]
    many, by_chance = measure_cost(game, posts)
    print(
        "Passages flagged, from 2,000 messages in people's own words:",
        measure_recall(game, displayed_texts, posts, 8000, rng),
    )
    print(f"Matches with those by chance: {by_chance} in {len(posts):,} posts")
    print(
        f"A post: {few * 1e6:.0f} µs with 20 messages, {many * 1e6:.0f} µs with 2,000; {many / few:.2f} times as long"
    )
    huge = escape("\n".join(map(extract_text, posts)))[:1_000_000] + f" {escape(max(displayed_texts[::2], key=len))}"
    seconds, match_count = measure_cost(game, [huge])
    print(f"A post of 1 MB that ends in a pasted message: {seconds:.2f} s, {'flagged' if match_count else 'missed'}")
    count_real_post_flags(games)


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("directory", type=Path)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--show", action="store_true", help="print each miss and each flag")
    args = cli.parse_args()
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO if args.show else logging.WARNING)
    main(args.directory, random.Random(args.seed))
