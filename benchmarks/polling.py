"""Replays the post times of real game days against the poll schedule and the tally limits.

    python -m benchmarks.polling DIRECTORY

DIRECTORY holds games as xz-compressed JSON, in the format that benchmarks/votes.py reads. No request is made. The
corpus has no seconds, so each post gets a seeded random second within its minute.
"""

import json
import lzma
import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import mean, median
from types import SimpleNamespace

import modbot
from modbot.config import Config, TalliesConfig
from modbot.decider.channels.thread_pacing import is_tally_due
from modbot.decider.game import GameProgress
from modbot.worker.poll_pacing import BUSY_WINDOW, REQUEST_COSTS, PollSchedule, get_day_pace

POLL_SECONDS, DAY_SECONDS = 60, 86_400
ACTIVE_POSTS_PER_DAY = 25
POSTS_PER_PHASE = 3  # the opening, the reminder and the write-up


def iter_days(directory):
    """Yield each day's post times, its vote changes as (time, votes to hammer), whether it ended in a hammer, and the
    number of posts before it."""
    for path in sorted(directory.glob("*.json.xz")):
        game, random = json.loads(lzma.decompress(path.read_bytes())), Random(path.name)
        for day in game["days"]:
            posts = game["posts"][day["first"] : day["last"]]
            minutes = [datetime.strptime(f"{post['time']} Z", "%a %b %d, %Y %I:%M %p %z").timestamp() for post in posts]
            post_times = sorted(minute + 60 * random.random() for minute in minutes)
            time_by_post = {post["id"]: time for post, time in zip(posts, post_times, strict=True)}
            player_posts = [post for post in posts if post["author"] not in game["hosts"]]
            result, standing_votes, changes = (
                modbot.count(player_posts, day["players"], day["dead"], "mafiascum"),
                {},
                [],
            )
            for vote in result.votes:
                standing_votes[vote.seat] = vote.target
                longest_wagon = max(Counter(filter(None, standing_votes.values())).values(), default=0)
                changes.append((time_by_post[vote.post], result.majority - longest_wagon))
            if changes:
                end = changes[-1][0] if result.hammer else post_times[-1]
                yield [time for time in post_times if time <= end], changes, bool(result.hammer), day["first"]


def replay_day(post_times, changes, earlier_post_count):
    """Return the seconds from the last post to the read that saw it, and the time of every request."""
    now, request_times, seen_count = post_times[0], [], 0
    random = Random(now)  # rounds a fractional cost
    schedule, change_times = PollSchedule(POLL_SECONDS, now), [time for time, _ in changes]

    def record_read(kind):
        schedule.record_read(kind, now)
        request_times.extend([now] * int(REQUEST_COSTS[kind] + random.random()))

    while seen_count < len(post_times):
        now = max(now, schedule.get_next_time())
        post_count, must_poll = bisect_right(post_times, now), schedule.is_due("poll", now)
        for probe in () if must_poll else ("thread", "inbox", "rooms"):
            if schedule.is_due(probe, now):
                record_read(probe)
                must_poll |= probe == "thread" and post_count > seen_count
        if must_poll:
            record_read("poll")
            if schedule.is_due("rereads", now):
                record_read("rereads")
                if schedule.is_extra_reread_due(earlier_post_count + post_count):
                    record_read("rereads")
            seen_count = post_count
            change_count = bisect_right(change_times, now)
            is_busy = now - post_times[seen_count - 1] < BUSY_WINDOW.total_seconds()
            schedule.pace = get_day_pace(changes[change_count - 1][1] if change_count else 3, is_busy=is_busy)
    return now - post_times[-1], request_times


def count_tallies(post_times, changes, limits):
    """Return the number of periodic tallies, checking once a minute."""
    progress, change_times, seen_changes = GameProgress(), [time for time, _ in changes], 0
    context = SimpleNamespace(progress=progress, site=SimpleNamespace(config=Config(tallies=limits)))
    progress.tally_time = datetime.fromtimestamp(post_times[0], UTC)
    for now in range(int(post_times[0]), int(post_times[-1]), POLL_SECONDS):
        context.now, progress.post_number = datetime.fromtimestamp(now, UTC), bisect_right(post_times, now)
        progress.is_tally_stale = (change_count := bisect_right(change_times, now)) > seen_changes
        if is_tally_due(context):
            progress.tally_time, progress.tally_post_number = context.now, progress.post_number
            progress.tally_count, seen_changes = progress.tally_count + 1, change_count
    return progress.tally_count


def main(directory):
    post_count = bot_post_count = 0
    delays, request_count, seconds, busiest = [], 0, 0, 0
    for post_times, changes, is_hammer, earlier_post_count in iter_days(directory):
        delay, request_times = replay_day(post_times, changes, earlier_post_count)
        delays += [delay] * is_hammer
        if len(post_times) * DAY_SECONDS >= ACTIVE_POSTS_PER_DAY * (post_times[-1] - post_times[0]):
            post_count += len(post_times)
            bot_post_count += count_tallies(post_times, changes, TalliesConfig()) + POSTS_PER_PHASE
        request_count, seconds = request_count + len(request_times), seconds + post_times[-1] - post_times[0]
        for index in range(0, len(request_times), 50):
            busiest = max(busiest, bisect_left(request_times, request_times[index] + DAY_SECONDS) - index)
    print(f"{len(delays)} hammers seen after a mean of {mean(delays):.1f} s (median {median(delays):.1f} s)")
    print(f"Requests per 24 hours: mean {request_count / seconds * DAY_SECONDS:,.0f}, most {busiest:,}")
    print(f"The bot's share of active days' posts: {bot_post_count / (post_count + bot_post_count):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
