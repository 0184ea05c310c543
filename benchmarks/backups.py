"""How much a backup delays a poll of every game. Linux only.

python -m benchmarks.backups [--games 200] [--posts 500] [--rounds 3]
"""

import argparse
import select
import socket
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from unittest.mock import patch

from benchmarks import community
from benchmarks.community import BenchmarkForum, WorkerProcess
from modbot.store.backups import BackupStore


def read_thread_seconds():
    """Return a clock that stops while this thread waits for a CPU, but not while it waits for a lock or the disk."""
    run_queue_nanoseconds = int(Path("/proc/thread-self/schedstat").read_text().split()[1])
    return time.monotonic() - run_queue_nanoseconds / 1e9


def time_poll(should_back_up):
    """Run in the worker. Return the seconds of one poll, and of the backup that started with it, if any."""
    worker, network_seconds, backup_seconds = community.worker, [], []

    def write_backup():
        start = read_thread_seconds()
        BackupStore.from_config(worker.config).write_automatic_backup()
        backup_seconds.append(read_thread_seconds() - start)

    def receive_timed(*arguments):
        start = read_thread_seconds()
        select.select([arguments[0]], [], [])  # the forum's own time is no part of the delay
        network_seconds.append(read_thread_seconds() - start)
        return receive(*arguments)

    thread, receive = Thread(target=write_backup if should_back_up else None), socket.socket.recv_into
    with patch.object(socket.socket, "recv_into", receive_timed):
        start = read_thread_seconds()
        thread.start()
        worker.run_cycle()
        poll_seconds = read_thread_seconds() - start - sum(network_seconds)
    thread.join()
    return poll_seconds, sum(backup_seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in [("games", 200), ("posts", 500), ("rounds", 3)]:
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with ExitStack() as stack:
        directory, forum = Path(stack.enter_context(TemporaryDirectory())) / "worker", BenchmarkForum(stack)
        worker = WorkerProcess(stack, directory, site=forum)
        thread = worker.start_game("site")
        forum.add_posts(thread, options.posts)
        worker.read_all_posts("site", thread)
        worker.copy_game("site", thread, options.games)
        worker.poll_once()
        print(f"{options.games} games, {(directory / 'modbot.db').stat().st_size / 1e6:.0f} MB", flush=True)
        delays = []
        for _ in range(options.rounds):
            timings = []
            for should_back_up in (False, True):
                forum.board.advance_clock(timedelta(seconds=2))
                timings.append(worker.call_in_worker(time_poll, should_back_up))
            (alone, _), (concurrent, backup) = timings
            delays.append(concurrent - alone)
            print(f"poll {alone:.2f} s alone, {concurrent:.2f} s during a backup of {backup:.2f} s", flush=True)
        print(f"Delay: median {median(delays):.2f} s, maximum {max(delays):.2f} s; the target is 1 s")


if __name__ == "__main__":
    main()
