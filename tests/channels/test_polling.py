"""The real run loop, on a simulated clock."""

import threading
from collections import Counter
from datetime import timedelta
from functools import partial
from itertools import pairwise

from modbot.worker.poll_pacing import PollSchedule
from tests.channels.games import get_texts, queue_pm, start_game, start_night

BASELINE_REQUESTS_PER_HOUR = 180


def run_loop(game, seconds, actions=None):
    """Run the loop for `seconds`, calling each of `actions` at its second. Return the number of reads by method."""
    stop, counts, actions, start = threading.Event(), Counter(), dict(actions or {}), game.clock.get_monotonic_time()

    def count_calls(name, method):
        return lambda *arguments: counts.update([name]) or method(*arguments)

    def wait(_, duration):
        game.advance_clocks(timedelta(seconds=duration))
        elapsed = game.clock.get_monotonic_time() - start
        for second in [second for second in actions if second <= elapsed]:
            actions.pop(second)()
        if elapsed >= seconds:
            stop.set()
        return stop.is_set()

    for name in ("read_thread", "read_inbox", "reread_posts"):
        setattr(game.forum, name, count_calls(name, getattr(game.forum, name)))
    game.clock.wait, game.clock.idle_interval = wait, 5
    game.worker.run_site("rehearsal", stop)
    return counts


def test_a_hammer_is_seen_within_ten_seconds_of_a_busy_wagon():
    game, times = start_game(), []
    for name in ("Ada", "Bob", "Cy", "Dov", "Eli"):
        game.add_post(name, "**vote Jo**")

    def hammer():
        times.append(game.board.add_post(game.thread, game.board.ensure_member("Fen"), "**vote Jo**").time)

    run_loop(game, 200, {122: hammer})
    write_up = next(message for message in game.collect_messages() if message.to == "thread")
    assert "Day 1 is over" in write_up.text and write_up.time - times[0] <= timedelta(seconds=10)


def test_a_quiet_day_costs_fewer_requests_than_a_fixed_interval():
    game = start_game()
    game.advance_time("1h")
    assert run_loop(game, 3600).total() <= BASELINE_REQUESTS_PER_HOUR * 0.6


def test_a_wagon_that_stays_one_vote_short_spends_only_saved_requests():
    game = start_game()
    for name in ("Ada", "Bob", "Cy", "Dov", "Eli"):
        game.add_post(name, "**vote Jo**")
    assert run_loop(game, 4 * 3600).total() <= 4 * BASELINE_REQUESTS_PER_HOUR + 205


def test_an_order_is_answered_within_a_poll_on_a_quiet_night_and_sooner_on_a_busy_one():
    game = start_night(rooms=["mafia"])
    game.advance_time("1h")
    start = game.board.get_time()
    run_loop(
        game, 200, {65: lambda: queue_pm(game, "Dov", "protect Xerxes"), 145: lambda: queue_pm(game, "Eli", "check X")}
    )
    sent = game.collect_messages()
    assert list(get_texts(sent)) == ["Dov", "Eli"]
    assert (sent[0].time - start).seconds <= 65 + 65 and (sent[1].time - start).seconds <= 145 + 25


def test_a_failure_that_ends_just_before_the_deadline_pauses_nothing():
    game = start_night()
    game.advance_clocks(game.state.clock.deadline - game.board.get_time() - timedelta(seconds=110))
    run_loop(
        game, 200, {50: partial(setattr, game.forum, "outage", "pms"), 80: partial(setattr, game.forum, "outage", None)}
    )
    assert (game.state.phase, game.state.clock.paused) == ("day", None)


def measure_thread_interval(schedule, pace, start, seconds):
    """Make every due read at `pace` for `seconds` from `start`. Return the longest gap between reads of the thread."""
    schedule.pace, now, read_times = pace, start, []
    while (now := max(now, schedule.get_next_time())) < start + seconds:
        kind = next(kind for kind in ("poll", "thread", "inbox", "rooms") if schedule.is_due(kind, now))
        schedule.record_read(kind, now)
        read_times += [now] if kind in ("poll", "thread") else []
    return round(max(later - earlier for earlier, later in pairwise(read_times)))


def test_an_idle_wagon_slows_as_savings_fall_and_leaves_requests_for_a_busy_wagon():
    schedule, day_seconds = PollSchedule(60, 0), 86_400
    measure_thread_interval(schedule, "quiet", 0, day_seconds)
    assert measure_thread_interval(schedule, "hammer", day_seconds, 3600) == 12
    assert measure_thread_interval(schedule, "hammer", day_seconds + 3600, day_seconds) == 30
    assert measure_thread_interval(schedule, "busy_hammer", 2 * day_seconds + 3600, 900) == 10
