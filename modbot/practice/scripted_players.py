"""The scripted players of one game, as members of a practice forum."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.practice.forum_state import FakeForumError, FakeForumState, FakeMember, FakeThread, is_valid_name
from modbot.practice.move_generation import Move, RoundPlanner, choose_line, load_player_data
from modbot.rules import role_lists
from modbot.rules.ruleset import Ruleset


def generate_player_names(count: int, reserved_names: Sequence[str] = ()) -> list[str]:
    pool = load_player_data()["names"]
    names = (f"{name}{suffix}" for suffix in ["", *range(2, count // len(pool) + 3)] for name in pool)
    return [name for name in names if name.casefold() not in map(str.casefold, reserved_names)][:count]


class ScriptedPlayers:
    def __init__(
        self, board: FakeForumState, thread: FakeThread, bot: FakeMember, names: Sequence[str], seed: str, tag: str
    ) -> None:
        self.board, self.thread, self.bot, self.names, self.seed, self.tag = board, thread, bot, names, seed, tag
        self._rounds = 0
        self._part: object = None
        self._parts = 0

    def is_current(self, state: State) -> bool:
        """Return whether the latest round was generated for the current phase and part of `state`."""
        return self._part == _get_part_key(state) and not state.clock.paused

    def count_rounds(self, state: State) -> int:
        """Return the number of rounds generated since the current phase or part opened."""
        if (part := _get_part_key(state)) != self._part:
            self._part, self._parts, self._rounds = part, self._parts + 1, 0
        return self._rounds

    def plan_next_round(self, rules: Ruleset, state: State) -> list[Move] | None:
        """Return the next moves, or None if only a timer, the bot or the host can advance the game."""
        if state.clock.pending_length is not None or state.clock.paused or state.phase == "over":
            return None
        if self.count_rounds(state) == (2 if state.running else 1):
            return None
        self._rounds += 1
        key = f"{self.seed}|{self._parts}|{self._rounds}"
        if not state.running:
            names = [name for name in self.names if all(name != entrant.name for entrant in state.entrants)]
            return [
                Move(name, "post", choose_line(Random(key + name), "sign_up", vote=format_sign_up(rules)))
                for name in names
            ]
        planner = RoundPlanner(rules, state, key, self.names)
        return planner.generate_opening_moves() if self._rounds == 1 else planner.generate_closing_moves()

    def make_move(self, move: Move) -> None:
        member = self.board.ensure_member(move.player)
        with suppress(FakeForumError):  # the thread is locked if the user's vote ended the day
            if move.transport == "pm":
                self.board.send_message(member, [self.bot], f"[{self.tag}] {self.thread.title}", move.text)
            elif move.transport == "post":
                self.board.add_post(self.thread, member, move.text)
            elif post := next((post for post in reversed(self.thread.posts) if post.author is member), None):
                self.board.edit_post(post, post.text + move.text)


def _get_part_key(state: State) -> object:
    return state.phase_count, state.part, state.clock.serial


def format_sign_up(rules: Ruleset) -> str:
    return f"[b]/in[/b] {rules.signup_sentence or ''}".strip()


def register_user(board: FakeForumState, name: str) -> FakeMember:
    name, existing_member = name.strip(), board.find_member(name)
    if not is_valid_name(name) or (existing_member and (existing_member.moderator or not existing_member.password)):
        raise ModbotError(f"Invalid --seat {name!r}: expected an unused name of up to 40 characters, with no comma.")
    return board.ensure_member(name, secrets.token_hex(3))


def choose_player_count(rules: Ruleset, requested: int | None) -> int:
    sizes = role_lists.list_player_counts(rules)
    if requested is None:
        return min(sizes, key=lambda size: abs(size - max(7, rules.deal.best_from)))
    if requested not in sizes:
        raise ModbotError(
            f"--players: {rules.title} takes {role_lists.describe_player_counts(rules)} players, not {requested}."
        )
    return requested
