"""The referee finds nothing wrong in seeded games, and does find each fault that is put back into the bot."""

import ast
from datetime import timedelta
from pathlib import Path

import pytest

from modbot.decider import controls, decide, outages, polls, posts, revision, timers
from modbot.engine.day import votes
from modbot.forums.scraper.times import PageTimeParser
from modbot.store import public_view
from modbot.worker import input_ordering, reconciliation
from modbot.worker.input_ordering import InputSequence
from modbot.worker.sent_history import SentHistory
from modbot.worker.timeline import Timeline
from tests.faults.simulation import RULESETS, simulate_game
from tests.faults.world import START

pytestmark = pytest.mark.faults
MAX_GAMES = 40  # in which a reintroduced fault must show


def do_nothing(*arguments, **options):
    return None


def count_late_votes(monkeypatch):
    iter_timers = InputSequence._iter_timers

    def iter_timers_last(sequence, until, through):
        return until < through or (yield from iter_timers(sequence, until, through))

    monkeypatch.setattr(InputSequence, "_iter_timers", iter_timers_last)
    monkeypatch.setattr(votes, "is_past_deadline", do_nothing)


def backdate_edited_votes(monkeypatch):
    monkeypatch.setattr(posts, "has_vote", do_nothing)


def trust_the_forums_clock(monkeypatch):
    monkeypatch.setattr(Timeline, "_measure_step", lambda *_: timedelta())


def ignore_outages(monkeypatch):
    monkeypatch.setattr(outages, "handle_outage", do_nothing)


def pause_at_any_failure(monkeypatch):
    monkeypatch.setattr(outages, "MAX_LOST_FRACTION", 0)


def freeze_at_a_failed_deadline(monkeypatch):
    monkeypatch.setattr(timers, "handle_timer", lambda *_: 1 / 0)
    monkeypatch.setattr(decide, "handle_failure", do_nothing)


def block_controls_while_the_thread_is_unreadable(monkeypatch):
    monkeypatch.setattr(input_ordering, "STALLED_POLL_COUNT", 1000)


def accept_stale_controls(monkeypatch):
    monkeypatch.setattr(controls, "check_game_control", do_nothing)


def publish_unconfirmed_posts(monkeypatch):
    statuses = public_view._ENTRY_STATUSES | dict.fromkeys(["held", "pending", "uncertain"], "confirmed")
    monkeypatch.setattr(public_view, "_ENTRY_STATUSES", statuses)


def send_messages_that_became_false(monkeypatch):
    monkeypatch.setattr(polls, "revise_outbox", do_nothing)


def send_secrets_to_a_replaced_player(monkeypatch):
    monkeypatch.setattr(revision, "_resolve_recipient", lambda context, message: message.recipient)
    monkeypatch.setattr(revision, "revise_event", lambda context, event: event)


def resend_after_one_minute(monkeypatch):
    monkeypatch.setattr(reconciliation, "SEARCH_DURATION", timedelta(minutes=1))


def resend_after_a_restore(monkeypatch):
    monkeypatch.setattr(SentHistory, "search_sent_folder", do_nothing)


# Each fault, the start of the finding that it must cause, and the faults and host actions that provoke it.
REINTRODUCED_FAULTS = [
    (count_late_votes, "wrong", ["stop_worker"], []),
    (backdate_edited_votes, "wrong", ["stop_worker"], []),
    (trust_the_forums_clock, "closed early", ["step_clock_forward"], []),
    (ignore_outages, "closed in an outage", ["take_forum_down"], []),
    (ignore_outages, "closed in an outage", ["take_pms_down"], []),
    (ignore_outages, "closed in an outage", ["lock_thread"], []),
    (pause_at_any_failure, "needless pause", [], []),
    (freeze_at_a_failed_deadline, "stalled", [], []),
    (block_controls_while_the_thread_is_unreadable, "stalled", ["break_page"], []),
    (accept_stale_controls, ("closed early", "false message", "wrong"), [], ["end_phase"]),
    (publish_unconfirmed_posts, "leak", [], ["extend"]),
    (send_messages_that_became_false, "false message", ["fill_inbox"], ["end_phase"]),
    (send_secrets_to_a_replaced_player, "leak", ["fill_inbox"], ["replace"]),
    (resend_after_one_minute, "doubled", [], []),
    (resend_after_a_restore, "doubled", ["lose_database"], []),
]


@pytest.mark.parametrize("seed", range(1, 2 * len(RULESETS) + 1))
def test_nothing_is_wrong_in_a_game_under_every_fault(seed):
    outcome = simulate_game(seed)
    assert outcome.findings == []
    assert outcome.injected["kill"] > 0


def test_nothing_is_wrong_in_a_game_through_the_scraper():
    assert simulate_game(0, uses_http=True).findings == []


@pytest.mark.parametrize(("reintroduce", "finding", "faults", "host_actions"), REINTRODUCED_FAULTS)
def test_the_referee_catches_a_reintroduced_fault(monkeypatch, reintroduce, finding, faults, host_actions):
    reintroduce(monkeypatch)
    options = {"uses_http": False, "faults": faults, "host_actions": host_actions}
    outcomes = (simulate_game(seed, "classic", **options) for seed in range(MAX_GAMES))
    assert any(text.startswith(finding) for outcome in outcomes for text in outcome.findings)


def test_the_referee_catches_posts_that_are_misdated_in_the_repeated_hour(monkeypatch):
    parse_time = PageTimeParser.parse_time
    monkeypatch.setattr(PageTimeParser, "parse_time", lambda parser, text, *_: parse_time(parser, text, START))
    outcomes = (simulate_game(seed, "classic", uses_http=True, faults=[], host_actions=[]) for seed in range(MAX_GAMES))
    assert any(text.startswith("wrong") for outcome in outcomes for text in outcome.findings)


@pytest.mark.parametrize("name", ["referee", "referee_clock", "referee_messages", "periods", "facts"])
def test_the_referee_imports_nothing_from_the_bot(name):
    nodes = list(ast.walk(ast.parse(Path(__file__).with_name(f"{name}.py").read_text())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert [module for module in modules if module.startswith("modbot")] == []
