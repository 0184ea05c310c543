"""`modbot practice`: a persistent forum whose scripted players join the games that the user creates and runs."""

import os
import secrets
import shlex
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from flask import Response, request

from modbot.config import Config
from modbot.engine.clock import get_next_timer
from modbot.errors import ModbotError
from modbot.practice.forum_state import FakeForumState, FakeThread
from modbot.practice.http_game import CLOCK_STEP, HOST
from modbot.practice.move_generation import Move
from modbot.practice.persistence import load_forum_state, save_forum_state
from modbot.practice.scripted_players import ScriptedPlayers, choose_player_count, generate_player_names, register_user
from modbot.practice.server import serve_app
from modbot.practice.site import create_practice_app
from modbot.practice.terminal import TerminalView
from modbot.store import outbox
from modbot.store.database import open_database
from modbot.store.games import StoredGame, load_game
from modbot.store.tables import GameRow, db
from modbot.worker.input_ordering import DEADLINE_GRACE

MOVE_PAUSE, TICK = 2, 0.2  # seconds


class PracticeServer:
    def __init__(self, config: Config, seat: str | None, fast: bool) -> None:
        self.config, self.fast, self.terminal = config, fast, TerminalView()
        self.name = next((name for name, site in config.sites.items() if site.parser == "practice"), "")
        if not self.name:
            raise ModbotError("config.toml has no site with the practice parser. `modbot init` adds one.")
        self.site = config.sites[self.name]
        url = urlsplit(self.site.url)
        if url.scheme != "http" or url.hostname not in ("127.0.0.1", "localhost") or url.path != "/":
            raise ModbotError(f'config.toml: sites.{self.name}.url: give one such as "http://127.0.0.1:8750/".')
        if not (self.site.username and self.site.password_env):
            raise ModbotError(f"config.toml: sites.{self.name} needs a username and a password_env.")
        self.port = url.port or 80
        # The database references the saved forum's ids, so the saved forum is loaded only if the database exists.
        self.file = Path(f"{config.database_path}.practice")
        self.board = (
            load_forum_state(self.file) if self.file.exists() and config.database_path.exists() else FakeForumState()
        )
        self.bot = self.board.ensure_member(self.site.username, secrets.token_hex(8), moderator=True)
        self.bot.password = os.environ.get(self.site.password_env) or self.bot.password
        self.host = self.board.ensure_member(HOST, secrets.token_hex(3), moderator=True)
        self.user = None if seat is None else register_user(self.board, seat)
        self._scripted_players: dict[str, ScriptedPlayers] = {}
        self._moves: dict[str, list[Move]] = {}
        self._latest = self.board.get_time()  # time of the last scripted move or clock jump
        self._offered: datetime | None = None

    def serve_forever(self) -> None:
        """Serve the forum and run the scripted players until the process is interrupted."""
        app = create_practice_app(self.board)
        app.after_request(self._save_after_write)
        with serve_app(app, self.port):
            self.terminal.print_notice(self._format_instructions(), "")
            self.terminal.start_input_thread()
            while True:
                skip = self.terminal.enter_pressed.wait(TICK if self.fast else MOVE_PAUSE)
                self.terminal.enter_pressed.clear()
                with self.board.lock:  # the bot must not read a change before it is saved
                    self.run_tick(skip=skip)
                    save_forum_state(self.board, self.file)

    def _save_after_write(self, response: Response) -> Response:
        if request.method == "POST":
            save_forum_state(self.board, self.file)
        return response

    def run_tick(self, *, skip: bool = False) -> None:
        """Make the next scripted move. With none left, `skip` or `fast` advances the clock to the next timer."""
        games = [load_game(row) for row in self._list_games() if row.active]
        games = [game for game in games if game.state.phase != "over" and self._find_thread(game.row)]
        move_results = [self._play_moves(game) for game in games]
        timer_times = [due.at for game in games if (due := get_next_timer(game.state))]
        retry_times = [
            at for game in games for message in outbox.list_unsent(game.row.id) if (at := message.not_before)
        ]
        if self.fast and retry_times:  # skips the delay before an unconfirmed message is resent
            self.board.advance_clock(max(min(retry_times) - self.board.get_time(), timedelta()))
        if any(move_results) or not timer_times:
            return
        if skip or (self.fast and not self.user):
            self._latest = max(min(timer_times) + DEADLINE_GRACE, self.board.get_time())
            self.board.advance_clock(self._latest + CLOCK_STEP - self.board.get_time())
        elif self._offered != min(timer_times):
            self._offered = min(timer_times)
            self.terminal.print_notice(
                f"The players have made their moves. Enter puts the clock on to {min(timer_times):%a %H:%M} UTC."
            )

    def _play_moves(self, game: StoredGame) -> bool:
        """Make the next scripted move in `game`. Return False if only a timer can advance it."""
        tag, state, thread = game.row.tag, game.state, self._find_thread(game.row)
        assert thread
        if tag not in self._scripted_players:
            reserved_names = [self.user.name] if self.user else []
            names = generate_player_names(
                (state.start_at_players or choose_player_count(game.rules, None)) - len(reserved_names), reserved_names
            )
            self._scripted_players[tag] = ScriptedPlayers(self.board, thread, self.bot, names, state.seed, tag)
            self.terminal.print_notice(f"{len(names)} scripted players have found {tag}.")
        players = self._scripted_players[tag]
        if not players.is_current(state):
            self._moves[tag] = []  # a user has ended the phase that these moves were planned for
        if not self._moves.get(tag):
            if not game.row.through or game.row.through <= self._latest or state.clock.pending_length is not None:
                return True
            if (moves := players.plan_next_round(game.rules, state)) is None:
                return False
            self._moves[tag] = moves
        for _ in range(len(self._moves[tag]) if self.fast else min(1, len(self._moves[tag]))):
            players.make_move(self._moves[tag].pop(0))
            self._latest = self.board.get_time()
            self.board.advance_clock(CLOCK_STEP)
        return True

    def _list_games(self) -> list[GameRow]:
        if not self.config.database_path.exists():
            return []
        if db.database != str(self.config.database_path) or db.is_closed():
            open_database(self.config.database_path)
        return list(GameRow.select().where(GameRow.site == self.name))

    def _find_thread(self, row: GameRow) -> FakeThread | None:
        return self.board.threads.get(int(row.thread))

    def _format_instructions(self) -> str:
        game_threads = [self._find_thread(row) for row in self._list_games()]
        if not (
            thread := next(
                (candidate for candidate in self.board.threads.values() if candidate not in game_threads), None
            )
        ):
            thread = self.board.create_thread(f"Practice game {len(self.board.threads) + 1}")
            self.board.add_post(thread, self.host, "Welcome, all. The bot will open sign-ups here.")
        variable, password = self.site.password_env, self.bot.password
        setting = f"$env:{variable} = '{password}'" if os.name == "nt" else f"export {variable}={shlex.quote(password)}"
        users = [candidate for candidate in (self.host, self.user) if candidate]
        return "\n".join(
            [
                f"The practice forum is at {self.site.url}",
                *(f"Log in as {candidate.name}, with the password {candidate.password}" for candidate in users),
                f"\nIn another terminal{f', with the same {variable}' if os.environ.get(variable) else ''}:",
                *([] if os.environ.get(variable) else [f"  {setting}"]),
                f"  modbot new classic {self.site.url}thread/{thread.id} --host {HOST} --players 7",
                "  modbot run --serve",
                '\nOr skip `modbot new`: send the bot the PM "sign in", and create the game on the dashboard.',
                "\nScripted players join every game that you create here. Ctrl-C stops the forum, and it is kept.",
            ]
        )
