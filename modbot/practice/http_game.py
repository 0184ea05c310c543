"""One complete game: scripted players on a forum with a simulated clock, hosted by the real worker over HTTP."""

import os
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from modbot.config import Config, SiteConfig, TalliesConfig
from modbot.engine.clock import get_next_timer
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.practice.forum_state import FakeForumState
from modbot.practice.move_generation import Move
from modbot.practice.scripted_players import ScriptedPlayers, generate_player_names
from modbot.rules.loading import load_ruleset
from modbot.store import outbox
from modbot.store.database import open_database
from modbot.store.games import StoredGame, load_game
from modbot.store.tables import ProblemRow
from modbot.worker.input_ordering import DEADLINE_GRACE
from modbot.worker.worker import Worker

BOT, HOST, SITE, TAG = "modbot", "Host", "practice", "demo"
PASSWORD_ENV = "MODBOT_DEMO_PASSWORD"
START = datetime(2030, 1, 7, 9, tzinfo=UTC)
MOVE_INTERVAL = timedelta(minutes=7)  # between one player's move and the next
CLOCK_STEP = timedelta(seconds=5)
MOVES_PER_POLL = 6
# The host declares a draw after this many phases (at most two per living player) with no new minimum of living players.
MAX_STALE_PHASES = 16
MAX_POLLS = 60


class HttpGame:
    """Subclasses observe the game or inject faults by overriding `poll_once`, `make_move` and `prepare_round`."""

    def __init__(
        self, ruleset: str, players: int, seed: str, home: Path = Path(), seat: str = "", start: datetime = START
    ) -> None:
        self.ruleset, self.players, self.seed, self.home = ruleset, players, seed, home
        self.board = FakeForumState(start)
        self.bot = self.board.ensure_member(
            BOT, os.environ.setdefault(PASSWORD_ENV, secrets.token_hex()), moderator=True
        )
        self.host = self.board.ensure_member(HOST)
        self.thread = self.board.create_thread(load_ruleset(ruleset, home).title)
        self.board.add_post(self.thread, self.host, "Welcome, all. The bot runs this game; I am here if you need me.")
        names = generate_player_names(players - 1, [seat]) if seat else generate_player_names(players)
        self.scripted_players = ScriptedPlayers(self.board, self.thread, self.bot, names, seed, TAG)

    def configure_site(self, url: str, database: Path) -> None:
        site = SiteConfig(url=url, parser="practice", username=BOT, password_env=PASSWORD_ENV)
        self.config = Config(home=self.home, database=database, tallies=TalliesConfig(posts=8), sites={SITE: site})

    def create_game(self) -> None:
        """Create the game. The forum's server must already be running."""
        open_database(self.config.database_path, create=True)
        self.worker = Worker(self.config)
        self.worker.create_game(
            SITE, str(self.thread.id), self.ruleset, [HOST], tag=TAG, seed=self.seed, start_at_players=self.players
        )

    def play_to_end(self) -> State:
        while (game := self.run_until_idle()).state.phase != "over":
            self.prepare_round(game)
            self.play_round(load_game(TAG))
        return game.state

    def play_round(self, game: StoredGame) -> None:
        state, due = game.state, get_next_timer(game.state)
        if state.stale_phases > min(MAX_STALE_PHASES, 2 * len(state.living)):
            self.make_move(Move(HOST, "pm", "end game"))
        elif game.rules.manual and state.running and len(state.living) < 3:
            self.make_move(Move(HOST, "pm", f"end game for {', '.join(seat.name for seat in state.living)}"))
        elif game.rules.manual and state.phase == "night" and not state.pending_kills:
            victim = Random(f"{self.seed}|{state.phase_count}").choice(state.living)
            self.make_move(Move(HOST, "pm", f"kill {victim.name}"))
        elif state.clock.outage:
            self.make_move(Move(HOST, "pm", "resume"))
        elif (moves := self.scripted_players.plan_next_round(game.rules, state)) is not None:
            remaining = (state.clock.deadline or datetime.max.replace(tzinfo=UTC)) - self.board.get_time()
            interval = min(MOVE_INTERVAL, timedelta(seconds=remaining.total_seconds() // (3 * len(moves) + 1)))
            for number, move in enumerate(moves, 1):
                self.board.advance_clock(interval)
                self.make_move(move)
                if number % MOVES_PER_POLL == 0 and number < len(moves):
                    self.poll_once()
        elif due:
            self.advance_to(due.at + DEADLINE_GRACE)
        else:
            raise _build_stall_error(f"{state.current_phase.label} has no deadline")

    def run_until_idle(self) -> StoredGame:
        """Poll until the bot has read everything and has nothing left to send."""
        latest, wait = self.board.get_time(), CLOCK_STEP
        for _ in range(MAX_POLLS):
            self.board.advance_clock(wait)
            made_progress, game = self.poll_once(), load_game(TAG)
            caught_up = game.row.through and game.row.through > latest and game.state.clock.pending_length is None
            if caught_up and not outbox.list_unsent(game.row.id):
                return game
            wait = CLOCK_STEP if made_progress else min(3 * wait + CLOCK_STEP, MOVE_INTERVAL)
        raise _build_stall_error(f"the worker was still active after {MAX_POLLS} polls")

    def poll_once(self) -> bool:
        return self.worker.run_cycle()

    def make_move(self, move: Move) -> None:
        self.scripted_players.make_move(move)

    def advance_to(self, timestamp: datetime) -> None:
        self.board.advance_clock(max(timestamp - self.board.get_time(), DEADLINE_GRACE))

    def prepare_round(self, game: StoredGame) -> None:
        pass


def _build_stall_error(cause: str) -> ModbotError:
    problems = [problem.text for problem in ProblemRow.select().where(~ProblemRow.cleared)]
    return ModbotError(" ".join([f"The game cannot go on: {cause}.", *problems]))
