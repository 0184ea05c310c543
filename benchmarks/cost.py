"""Measures the worker's requests, CPU, memory and latency, on loopback with pacing off. It takes a few minutes.

python -m benchmarks.cost [threads] [community] [outbox] [growth] [slow-site]
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.community import BenchmarkForum, WorkerProcess, count_read_posts, fetch_and_parse, read_memory_mb
lazy from modbot.decider.messages import Draft, DraftPart, Priority
lazy from modbot.practice.in_memory_game import SITE, InMemoryGame
lazy from modbot.store.outbox import insert_draft, list_unsent

misses = []
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed modbot uses cached bytecode


def report_figure(label, figure, is_met=None):
    misses.extend([label] * (is_met is False))
    print(f"{'' if is_met is None else 'ok' if is_met else 'MISS':5}{label}: {figure}", flush=True)


def time_command(worker_process, *arguments):
    """Run a modbot command and return its CPU seconds and wall-clock seconds."""
    start_time = time.perf_counter()
    process = subprocess.Popen(
        _build_command(worker_process, *arguments), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    error_output = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"modbot {' '.join(arguments)} failed: {error_output.decode()}")
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start_time


@contextmanager
def run_worker(worker_process):
    with subprocess.Popen(_build_command(worker_process, "run"), stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def _build_command(worker_process, *arguments):
    return [sys.executable, "-m", "modbot", *arguments, "--config", str(worker_process.config)]


def measure_catch_up(stack, directory, size):
    """Return a new worker's game of `size` posts, its catch-up's CPU seconds, and their ratio to the floor."""
    forum = BenchmarkForum(stack)
    worker_process = WorkerProcess(stack, directory, site=forum)
    thread = worker_process.start_game("site")
    forum.add_posts(thread, size - len(thread.posts))
    cpu_seconds = worker_process.read_all_posts("site", thread)
    baseline_seconds = worker_process.call_in_worker(fetch_and_parse, f"{forum.url}thread/{thread.id}", size)
    return (worker_process, forum, thread), cpu_seconds, cpu_seconds / baseline_seconds


def measure_threads(stack, directory):
    games, cpu_per_post = {}, {}
    for size, sample_count in ((500, 7), (5_000, 1), (50_000, 1)):  # one sample of 0.3 s varies by a tenth
        samples = [measure_catch_up(stack, directory / f"{size}-{index}", size) for index in range(sample_count)]
        sampled_games, durations, ratios = zip(*samples, strict=True)
        games[size], cpu_per_post[size] = sampled_games[0], median(durations) / size
        figure = f"{median(durations):.2f} s, {median(ratios):.2f} x the time to fetch and parse"
        figure += f" ({min(ratios):.2f} to {max(ratios):.2f} in {sample_count} workers)" * (sample_count > 1)
        report_figure(f"Catch-up on {size:,} posts", figure, median(ratios) <= 1.5)
    growth = cpu_per_post[50_000] / cpu_per_post[5_000]
    report_figure("Catch-up for each post, 50,000 against 5,000", f"{growth:.2f} x", growth <= 1.2)

    def poll_with_vote(worker_process, forum, thread):
        forum.add_post(thread)
        return worker_process.poll_once()

    trials = [
        ("An idle poll", 100, lambda worker_process, *_: worker_process.poll_once()),
        ("A poll with a new vote", 100, poll_with_vote),
    ]
    for label, times, trial in [
        *trials,
        ("A restart", 7, lambda worker_process, *_: time_command(worker_process, "run", "--once")[0]),
    ]:
        # The samples are interleaved, so that background load affects both sizes equally.
        pairs = [(trial(*games[500]), trial(*games[50_000])) for _ in range(times)]
        short, long = (1000 * median(samples) for samples in zip(*pairs, strict=True))
        report_figure(
            label, f"{short:.1f} ms on 500 posts, {long:.1f} ms on 50,000: {long / short:.2f} x", long <= 1.3 * short
        )


def measure_community(stack, directory):
    forum = BenchmarkForum(stack)
    worker_process = WorkerProcess(stack, directory / "community", site=forum)
    thread = worker_process.start_game("site")
    forum.add_posts(thread, 2_000 - len(thread.posts))
    worker_process.read_all_posts("site", thread)
    worker_process.poll_once()
    worker_process.copy_game("site", thread, 200)
    worker_process.restart_worker()
    cycles = {"first": worker_process.poll_once()}
    forum.requests.clear()
    cycles["idle"] = worker_process.poll_once()
    counts = dict(forum.requests)
    is_met = counts.keys() <= {"thread", "messages", "edits"} and counts.get("edits", 0) <= 200
    report_figure(
        "Requests in an idle poll of 200 games", counts, is_met and (counts["thread"], counts["messages"]) == (200, 1)
    )
    forum.add_post(thread)
    forum.board.send_message(forum.players[0], [forum.bot], "site7", "me")
    cycles["a new vote in each"] = worker_process.poll_once()
    assert worker_process.call_in_worker(count_read_posts, "site200") >= 2_001
    for kind, cpu_seconds in cycles.items():
        report_figure(f"A cycle of 200 games of 2,000 posts ({kind})", f"{cpu_seconds:.1f} s", cpu_seconds < 30)
    peak = worker_process.call_in_worker(read_memory_mb, "VmHWM")
    report_figure("Peak memory with 200 games", f"{peak:.0f} MB", peak < 200)
    commands = ["status", "status --json", "status site7", "audit", "audit site7", "audit --player Tamsin"]
    commands += ["explain 1500 --game site7", "host site7 help", "host site7 extend 1h", "sign-in site7"]
    for arguments in [*commands, "new classic THREAD --host Host"]:
        _report_command_time(worker_process, arguments, lambda: str(forum.create_thread().id))
    with run_worker(worker_process):
        time.sleep(3)
        _report_command_time(worker_process, "health", str)


def _report_command_time(worker_process, arguments, new_thread):
    runs = [
        time_command(worker_process, *(new_thread() if word == "THREAD" else word for word in arguments.split()))
        for _ in range(3)
    ]
    cpu, clock = (median(samples) for samples in zip(*runs, strict=True))
    report_figure(f"modbot {arguments}", f"{clock:.2f} s ({cpu:.2f} s of CPU)", clock < 1)


def measure_outbox(stack, directory):
    cpu_seconds = {}
    for count in (300, 3_000):
        game = InMemoryGame("classic", rereads=0)
        game_id, thread = game.game.row.id, str(game.thread.id)
        for index in range(count):
            parts = (DraftPart(f"Notice {index}", f"{index:08x}"),)
            draft = Draft(action="post", priority=Priority.RECEIPT, parts=parts, cause="benchmark", thread=thread)
            insert_draft(SITE, game_id, draft)
        start_time = time.process_time()
        game.worker.run_cycle()
        cpu_seconds[count] = time.process_time() - start_time
        assert not list_unsent(game_id)
    figure = f"{cpu_seconds[300]:.2f} and {cpu_seconds[3_000]:.2f} s"
    report_figure("Sending 300 and 3,000 queued posts", figure, cpu_seconds[3_000] <= 13 * cpu_seconds[300])


def measure_growth(stack, directory):
    forum = BenchmarkForum(stack)
    worker_process = WorkerProcess(stack, directory / "growth", site=forum)
    games, memory = [worker_process.start_game("site") for _ in range(2)], {}
    for cycle in range(1, 1_001):
        forum.add_posts(games[cycle % 2], 1)
        worker_process.poll_once()
        if cycle % 250 == 0:
            memory[cycle] = worker_process.call_in_worker(read_memory_mb, "VmRSS")
    figure = ", ".join(f"{size:.1f} MB after {cycle:,}" for cycle, size in memory.items())
    report_figure("Memory over cycles of 2 games", figure, memory[1_000] - memory[500] < 1)


def measure_slow_site(stack, directory):
    fast, slow = BenchmarkForum(stack), BenchmarkForum(stack)
    worker_process = WorkerProcess(stack, directory / "slow", a=slow, b=fast)
    for site in "ab":
        worker_process.start_game(site)
    gaps = []
    with run_worker(worker_process):
        time.sleep(3)
        for slow.delay in (0, 4):
            fast.inbox_reads.clear()
            time.sleep(10)
            gaps.append(max((after - before for before, after in pairwise(fast.inbox_reads)), default=10))
    figure = f"{gaps[0]:.2f} s, and {gaps[1]:.2f} s while another site takes 4 s over each request"
    report_figure("The longest gap between polls a second apart", figure, gaps[1] < gaps[0] + 0.25)


def main():
    parts = {
        "threads": measure_threads,
        "community": measure_community,
        "outbox": measure_outbox,
        "growth": measure_growth,
        "slow-site": measure_slow_site,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", choices=[*parts, []], metavar="PART", help="all of them by default")
    for name in parser.parse_args().parts or parts:
        with TemporaryDirectory() as directory, ExitStack() as stack:
            parts[name](stack, Path(directory))
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
