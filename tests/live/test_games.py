"""Whole games under the boards' own flood limits. Each takes from a few minutes to over an hour; see board.py."""

import time
from random import Random

import pytest

from modbot.practice.move_generation import RoundPlanner
from modbot.store import outbox
from modbot.store.tables import DeliveryStatus, OutboxRow, Priority, db
from tests.live import classic
from tests.live.board import LiveBoard, extract_text
from tests.live.game import LiveGame

pytestmark = pytest.mark.live
PHPBB_INBOX_CAPACITY = 50


def test_a_classic_game_runs_to_its_end_on_phpbb(tmp_path):
    with LiveGame(LiveBoard("phpbb", 7), tmp_path, "classic") as game:
        classic.play_classic(game)
        assert game.find_lost_and_duplicated() == ([], [])
    assert game.worker.returncode == 0
    assert game.board.password not in game.read_log()
    assert not any(game.board.password.encode() in file.read_bytes() for file in tmp_path.glob("modbot.db*"))


def test_a_classic_game_runs_to_its_end_on_smf(tmp_path):
    with LiveGame(LiveBoard("smf", 7), tmp_path, "classic", "flood_exempt = true") as game:
        classic.play_classic(game)
        assert game.find_lost_and_duplicated() == ([], [])


def test_the_host_is_notified_of_a_role_pm_to_a_full_phpbb_inbox(tmp_path):
    board = LiveBoard("phpbb", 5)
    recipient, *senders = board.players
    for index in range(PHPBB_INBOX_CAPACITY - len(recipient.forum.read_inbox(None).messages)):
        senders[index % len(senders)].send_pm(recipient.account, f"Filler {index}", "This fills the inbox.")
    recipient.forum.read_inbox(None)  # phpBB moves new PMs into the inbox only when it is opened
    with LiveGame(board, tmp_path, "classic") as game:
        game.sign_up()
        absent, *others = game.players
        for name in others:
            game.list_bot_pms(name)
        game.run_modbot("host", game.tag, "deadline", "in 6 minutes")
        expected = f"Still undelivered: the role PM for {absent}."
        game.wait_until(
            lambda: any(expected in pm.html for pm in game.list_bot_pms("")), minutes=17, interval_seconds=10
        )
        assert not game.list_bot_pms(absent)  # held back; this read also deletes old PMs and releases the held ones
        assert game.list_bot_pms(absent)


class WorkerKiller:
    """Kills the worker at random moments, and during every other message's first send."""

    def __init__(self, game):
        self.game, self.random = game, Random(1)
        self.kills = self.in_flight = 0
        self._due, self._seen, self._resent = time.monotonic() + 30, set(), set()

    def __call__(self):
        # A message that a search did not find is otherwise resent only after 30 minutes.
        for message in OutboxRow.select_where("status = 'uncertain' AND not_before IS NOT NULL AND text != ''"):
            if (message.id, message.attempts) not in self._resent:
                self._resent.add((message.id, message.attempts))
                self.game.run_modbot("host", self.game.tag, f"resend message {message.id}")
        sending = OutboxRow.get_or_none(OutboxRow.status == DeliveryStatus.SENDING)
        if sending and sending.id not in self._seen:
            self._seen.add(sending.id)
            if len(self._seen) % 2:
                self._kill_during(sending)
        elif time.monotonic() > self._due:
            self._kill()

    def _kill_during(self, message):
        """Usually kill after the board has stored the message and before the worker has recorded that."""
        if self.random.random() < 0.3 or not message.text:
            return self._kill()
        with db.atomic():  # the worker cannot write while this is held
            time.sleep(8)
            return self._kill()

    def _kill(self):
        self.game.worker.kill()
        self.game.worker.wait()
        self.kills += 1
        self.in_flight += OutboxRow.select().where(OutboxRow.status == DeliveryStatus.SENDING).exists()
        self._due = time.monotonic() + self.random.uniform(5, 70)
        self.game.start_worker()


def test_repeatedly_killing_the_worker_loses_and_duplicates_nothing_on_phpbb(tmp_path):
    with LiveGame(LiveBoard("phpbb", 7), tmp_path, "classic") as game:
        game.on_wait = killer = WorkerKiller(game)
        classic.play_classic(game)
        print(f"{killer.kills} kills, {killer.in_flight} of them with a message in flight")
        assert game.find_lost_and_duplicated() == ([], [])
    assert killer.in_flight >= 5


def test_a_classic_game_runs_to_its_end_on_mybb_which_merges_double_posts(tmp_path):
    with LiveGame(LiveBoard("mybb", 7), tmp_path, "classic", "flood_exempt = true") as game:
        classic.play_classic(game)
        assert game.find_lost_and_duplicated() == ([], [])


def test_an_ordinary_member_can_host_on_mybb_at_one_message_a_minute(tmp_path):
    with LiveGame(LiveBoard("mybb", 7, bot="PLAIN_BOT"), tmp_path, "classic") as game:
        classic.play_classic(game, may_lock=False)
        assert game.find_lost_and_duplicated() == ([], [])


def test_1984_runs_to_its_end_on_smf(tmp_path):
    with LiveGame(LiveBoard("smf", 15), tmp_path, "1984") as game:
        game.sign_up()
        while game.stored.state.running:
            label = game.stored.state.current_phase.label
            for generate_moves in (RoundPlanner.generate_opening_moves, RoundPlanner.generate_closing_moves):
                stored = game.stored
                expected = RoundPlanner(stored.rules, stored.state, f"{label} {generate_moves.__name__}", game.players)
                for move in generate_moves(expected):
                    if move.transport != "edit":
                        getattr(game, {"post": "add_post", "pm": "send_pm"}[move.transport])(move.player, move.text)
                game.wait_until_read()
                assert get_votes_and_orders(game.stored.state) == get_votes_and_orders(expected.state)
            game.run_modbot("host", game.tag, "end phase")
            game.run_until_idle()
        assert game.stored.state.seed in extract_text(game.list_bot_posts()[-1].html)
        assert game.find_lost_and_duplicated() == ([], [])


def get_votes_and_orders(state):
    return {voter: vote.target for voter, vote in state.today.votes.items()}, set(state.orders)


def test_under_smfs_hourly_cap_roles_and_results_go_before_receipts(tmp_path):
    with LiveGame(LiveBoard("smf", 5, bot="PLAIN_BOT"), tmp_path, "classic") as game:
        game.sign_up()
        goon, cop, doctor, victim, townie = classic.read_roles(game)
        for name in (goon, cop, doctor):
            game.add_post(name, f"[b]Vote: {victim}[/b]")
        game.run_until_idle()
        for name in [*game.players] * 2:
            game.send_pm(name, "me")
        time.sleep(120)  # long enough to reach the limit of 20 PMs an hour
        game.send_pm(cop, f"investigate {goon}")
        game.send_pm(goon, f"kill {doctor}")
        game.run_modbot("host", game.tag, "resend role", townie)
        game.end_phase()
        held = outbox.list_unsent(game.stored.row.id)
        urgent = [row.reference for row in held if row.priority == Priority.RESULT]
        receipts = [row.reference for row in held if row.priority == Priority.RECEIPT]
        assert any("Not Town" in row.text for row in held if row.reference in urgent)
        assert any("Vanilla Townie" in row.text for row in held if row.reference in urgent)
        assert held[0].reference in receipts, "receipts were waiting first"

        game.run_until_idle(minutes=90)
        message_ids = {
            code: int(message.id)
            for name in game.players
            for message in game.list_bot_pms(name)
            for code in urgent + receipts
            if code in message.html
        }
        assert max(message_ids[code] for code in urgent) < min(message_ids[code] for code in receipts)
        assert game.find_lost_and_duplicated() == ([], [])
