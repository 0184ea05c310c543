"""`modbot demo`: a scripted game printed to the terminal, with an optional seat for the user."""

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import override

from modbot.config import WebConfig
from modbot.engine.state import State
from modbot.practice.forum_state import FakeMember, find_index
from modbot.practice.http_game import TAG, HttpGame
from modbot.practice.move_generation import Move
from modbot.practice.scripted_players import format_sign_up, register_user
from modbot.practice.server import serve_app
from modbot.practice.site import create_practice_app
from modbot.practice.terminal import TerminalView
from modbot.store.games import StoredGame, load_game
from modbot.store.logins import create_sign_in_link
from modbot.store.tables import db
from modbot.web.app import create_app

MIN_PAUSE_SECONDS, MAX_PAUSE_SECONDS, CHARACTERS_PER_SECOND = 0.7, 6, 90
CORRECTION_WINDOW_SECONDS = 8  # after the user's action, to read the reply and correct a mistake
UNATTENDED_TIMEOUT_SECONDS = 300  # for the user's turn when stdin is not a terminal


class Demo(HttpGame):
    def __init__(self, ruleset: str, players: int, seed: str, seat: str | None, fast: bool) -> None:
        super().__init__(ruleset, players, seed, seat=(seat or "").strip())
        self.fast, self.terminal = fast, TerminalView()
        self.user = None if seat is None else register_user(self.board, seat)
        self.url_summary = ""
        self._posts_shown = self._messages_shown = 0

    @contextmanager
    def run_servers(self) -> Iterator[None]:
        """Start the forum and the dashboard, and create the game."""
        with ExitStack() as stack:
            directory = stack.enter_context(TemporaryDirectory(prefix="modbot-demo-", ignore_cleanup_errors=True))
            stack.callback(db.close)
            self.configure_site(
                stack.enter_context(serve_app(create_practice_app(self.board))), Path(directory) / "demo.db"
            )
            self.create_game()
            dashboard, game = stack.enter_context(serve_app(create_app(self.config))), load_game(TAG)
            link = create_sign_in_link(WebConfig(public_url=dashboard), game.row.site, game.state.hosts[0], game.row.id)
            self.url_summary = (
                f"The thread:    {game.row.thread_url}\nThe dashboard: {dashboard}g/{TAG}\nAs the host:   {link}"
            )
            if self.user:
                self.url_summary += " (it shows every role)"
                self.url_summary += f"\nLog in to the forum as {self.user.name}, with the password {self.user.password}"
            if self.user or not self.fast:
                self.terminal.start_input_thread()
            yield

    def poll_until_enter(self) -> None:
        self.terminal.enter_pressed.clear()
        while not self.terminal.enter_pressed.wait(0.5):
            self.worker.run_cycle()

    @override
    def poll_once(self) -> bool:
        made_progress = super().poll_once()
        self._print_new_messages()
        return made_progress

    @override
    def make_move(self, move: Move) -> None:
        super().make_move(move)
        if move.transport == "pm" and not (self.fast or self.user):  # PMs are printed only if the user has no seat
            self.terminal.print_message(self.bot.inbox[-1], f"{move.player}, by PM to the bot", "magenta")
            self._sleep_for_reading(move.text)
        self._print_new_messages()

    @override
    def prepare_round(self, game: StoredGame) -> None:
        state = game.state
        if state.clock.paused:
            self.terminal.print_notice("The host has paused the game. It goes on when they resume it.")
            while (state := load_game(TAG).state).clock.paused and state.running:
                time.sleep(0.5)
                self.run_until_idle()
        elif self.user and not state.running and not state.entrants:
            self.make_move(Move(self.user.name, "post", format_sign_up(game.rules)))
        elif (
            self.user
            and self.scripted_players.count_rounds(state) == 1
            and (task := _describe_user_task(state, self.user))
        ):
            page = "messages/inbox" if state.phase == "night" else f"thread/{self.thread.id}?page=9999#end"
            self._wait_for_user(
                f"{state.current_phase.label}: your turn. {task}", self.config.sites[game.row.site].url + page
            )

    def _wait_for_user(self, prompt: str, url: str) -> None:
        """Keep polling until the game has accepted a vote or an order of the user's, or the user ends the turn."""
        assert self.user
        login = f"You are {self.user.name}, with the password {self.user.password}."
        actions = self._get_user_actions()
        deadline = math.inf if self.terminal.is_interactive else time.monotonic() + UNATTENDED_TIMEOUT_SECONDS
        self.board.turn_ended = turn_ended = self.terminal.enter_pressed
        turn_ended.clear()
        self.board.turn_prompt = f"{prompt.removesuffix(',')}. The game waits until you vote, give an order or go on."
        self.terminal.print_notice(
            f"{prompt} at {url}\n{login} The game waits until you vote, give an order or press Enter.", "bold yellow"
        )
        while not turn_ended.wait(0.5) and time.monotonic() < deadline:
            self.board.advance_clock(timedelta(seconds=1))
            self.poll_once()
            if (new_actions := self._get_user_actions()) != actions:
                actions, deadline = new_actions, time.monotonic() + (0 if self.fast else CORRECTION_WINDOW_SECONDS)
        self.board.turn_prompt = ""
        self.run_until_idle()

    def _get_user_actions(self) -> object:
        """Return a value that changes when the game accepts a vote, statement or order of the user's."""
        state = load_game(TAG).state
        seat = state.find_seat(str(self.user.id)) if self.user else None
        assert seat
        orders = [order for order in state.orders if order.seat == seat.id]
        progress = state.phase_count, state.part, state.today.trial
        return progress, state.today.votes.get(seat.id), orders, seat.card.use_counts, seat.id in state.early_dawn_seats

    def _print_new_messages(self) -> None:
        for post in self.thread.posts[find_index(self.thread.posts, self._posts_shown + 1) :]:
            self._posts_shown = post.id
            self.terminal.print_message(
                post, f"#{post.id} {post.author.name}", "red" if post.author is self.bot else "cyan"
            )
            self._sleep_for_reading(post.text)
        for message in self.user.inbox[self._messages_shown :] if self.user else ():
            self._messages_shown += 1
            self.terminal.print_message(message, f"{message.sender.name}, by PM to you", "magenta")

    def _sleep_for_reading(self, text: str) -> None:
        if not self.fast:
            time.sleep(min(max(len(text) / CHARACTERS_PER_SECOND, MIN_PAUSE_SECONDS), MAX_PAUSE_SECONDS))

    def format_winners(self) -> str:
        game = load_game(TAG)
        teams = " and ".join(game.rules.teams[team].name for team in game.state.winning_teams)
        names = ", ".join(game.state.seats[seat].name for seat in game.state.winners)
        return f"Winners: {f'{teams} ({names})' if teams and names else teams or names or 'nobody'}"


def _describe_user_task(state: State, user: FakeMember) -> str:
    """Return the prompt for the user's turn, or "" if the game need not wait for `user`."""
    trial, seat = state.today.trial, state.find_seat(str(user.id))
    if not seat or not seat.alive or state.part == "twilight":
        return ""
    if state.phase == "night":
        return "Send the bot your orders, if you have any,"
    if trial and state.part == "statements":
        return "Make your statement" if seat.id in (trial.accuser, trial.accused) else ""
    return "Post guilty or innocent in bold" if trial else "Have your say, with any vote in bold,"
