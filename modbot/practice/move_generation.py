"""Generates the scripted players' moves for one round of a phase.

Each choice is keyed on the seed, the round and the player, never on the time, so forum faults cannot change it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Literal

from modbot import datafiles
from modbot.engine import commands as c
from modbot.engine import game, queries
from modbot.engine.day.state import OpenTrial
from modbot.engine.state import Seat, State
from modbot.rules.ruleset import Ruleset

ABILITY_USE_PROBABILITY = {"night": 0.9, "day": 0.45, "trial": 0.1}  # for each ability that is ready
FOLLOW_USER_PROBABILITY = 0.7  # that scripted players join the user's wagon
# After this many phases with no new minimum of living players, abilities are used less often, so that the game ends.
STALE_PHASE_THRESHOLD = 6


@dataclass(frozen=True, slots=True)
class Move:
    player: str
    transport: Literal["post", "pm", "edit"]  # "edit" appends `text` to the player's latest post
    text: str


@cache
def load_player_data() -> dict[str, Any]:
    return datafiles.read_toml(datafiles.get_packaged_directory("templates") / "practice" / "players.toml")


def choose_line(random: Random, kind: str, **words: str) -> str:
    return str(random.choice(load_player_data()["lines"][kind])).format(**words)


class RoundPlanner:
    """Applies each move to a copy of `state`, so that no move is generated after a hammer."""

    def __init__(self, rules: Ruleset, state: State, key: str, names: Collection[str]) -> None:
        self.rules, self.state, self.key = rules, state.copy(), key
        self.moves: list[Move] = []
        self._serial = state.clock.serial
        self._random = Random(key)
        self._seats = [seat for seat in self._random.sample(self.state.seats, len(state.seats)) if seat.name in names]
        self._human_seats = [seat.id for seat in state.seats if seat.name not in names]
        self._spared = self._human_seats if state.number == 1 else []  # the user survives the first cycle

    def generate_opening_moves(self) -> list[Move]:
        """Return chat, first votes and orders. None ends the phase, so the user can still act."""
        if self.state.phase == "day" and self.state.part == "open":
            self._add_discussion()
            if self.state.number == 2:  # one player edits a post, so that the demo shows a flag
                self.moves[:0] = [
                    Move(seat.name, "edit", choose_line(self._random, "edit")) for seat in self._living[:1]
                ]
        for seat in self._seats:
            if self.state.part == "open":
                self._add_chat(seat)
            if self.state.phase == "night":
                self._add_orders(seat)
        return self.moves

    def generate_closing_moves(self) -> list[Move]:
        state, trial = self.state, self.state.today.trial
        if state.phase == "night":
            self._finish_night()
        elif trial and state.part == "statements":
            self._add_statements(trial)
        elif state.part != "twilight":
            for seat in self._seats:
                self._add_orders(seat)
            if self._is_open and self._living:
                self._add_ballots(trial) if trial else self._add_final_votes()
        return self.moves

    @property
    def _is_open(self) -> bool:
        return self.state.running and self.state.clock.serial == self._serial

    @property
    def _living(self) -> list[Seat]:
        return [seat for seat in self._seats if seat.alive]

    def _create_rng(self, seat: Seat, purpose: str) -> Random:
        return Random(f"{self.key}|{seat.name}|{purpose}")

    def _choose_suspect(self, seat: Seat, random: Random) -> Seat:
        others = [other for other in self.state.living if other is not seat]
        return random.choice(
            [other for other in others if other.id not in (*seat.known_roles, *self._spared)] or others or [seat]
        )

    def _choose_line(self, seat: Seat, kind: str, **words: str) -> str:
        random = self._create_rng(seat, kind)
        return choose_line(random, kind, **{"name": self._choose_suspect(seat, random).name} | words)

    def _add_move(
        self, seat: Seat, transport: Literal["post", "pm"], text: str, command: c.Command | None = None
    ) -> None:
        if self._is_open:
            self.moves.append(Move(seat.name, transport, text))
            if command:
                game.apply_command(self.rules, self.state, command)

    def _add_vote(self, seat: Seat, target: Seat, kind: str, nickname: str = "") -> None:
        word = self.rules.day.vote_words[0] if self.rules.day.vote_words else "vote"
        style = self._create_rng(seat, "style").choice([f"{word.upper()}: ", f"{word.title()}: ", f"{word} "])
        text = self._choose_line(seat, kind, vote=f"[b]{style}{nickname or target.name}[/b]")
        self._add_move(seat, "post", text, c.Vote(self.state.now, seat.account, "", "", target.id))

    def _add_discussion(self) -> None:
        for index, seat in enumerate(self._living[:5]):
            random = self._create_rng(seat, "debate")
            target = self._choose_suspect(seat, random)
            is_safe_vote = (
                not queries.would_hammer(self.rules, self.state, seat.id, target.id) and len(self.state.living) > 5
            )
            if index == 3:
                quoted = self.moves[-1]
                self._add_move(
                    seat, "post", f'[quote="{quoted.player}"]{quoted.text}[/quote]\n{choose_line(random, "quote")}'
                )
            elif index in (1, 2) and is_safe_vote and self.rules.day.procedure != "trial":
                self._add_vote(seat, target, "first_vote", load_player_data()["nicknames"].get(target.name, ""))
            else:
                self._add_move(seat, "post", self._choose_line(seat, "chatter"))

    def _add_final_votes(self) -> None:
        state, now = self.state, self.state.now
        target = self._choose_suspect(self._living[0], self._random)
        for vote in (vote for voter, vote in state.today.votes.items() if voter in self._human_seats):
            if (
                vote.target is not None
                and vote.target != c.NO_LYNCH
                and self._random.random() < FOLLOW_USER_PROBABILITY
            ):
                target = state.seats[vote.target]
        # Allies join last, and the target only when nothing else will end the day.
        voters = sorted(self._living, key=lambda seat: (seat is target, target.id in seat.known_roles))
        if self.rules.day.procedure == "trial":
            for seat, command in zip(voters[: len(state.living) - 1], [c.Accuse, c.Second], strict=False):
                text = self._choose_line(seat, "join", vote=f"[b]{command.kind.title()} {target.name}[/b]")
                self._add_move(seat, "post", text, command(now, seat.account, "", "", target.id))
            return
        for seat in voters if self.rules.day.hammers else voters[: len(voters) // 2 + 1]:
            current_vote = state.today.votes.get(seat.id)
            if not current_vote or (
                current_vote.target != target.id and len(state.living) > self.rules.day.lock_votes_at
            ):
                self._add_vote(seat, target, "change" if current_vote else "join")

    def _add_statements(self, trial: OpenTrial) -> None:
        for speaker, other, kind in [(trial.accuser, trial.accused, "case"), (trial.accused, trial.accuser, "defence")]:
            if (seat := self.state.seats[speaker]) in self._living:
                text = self._choose_line(seat, kind, name=self.state.seats[other].name)
                self._add_move(seat, "post", text, c.PostReceived(self.state.now, seat.account, "", ""))

    def _add_ballots(self, trial: OpenTrial) -> None:
        for seat in self._living:
            prefers_innocent = self._create_rng(seat, "ballot").random() < 0.1 or trial.accused in seat.known_roles
            guilty = seat.id != trial.accused and not (prefers_innocent and self.state.number < 3)
            text = self._choose_line(seat, "ballot", vote=f"[b]{'Guilty' if guilty else 'Innocent'}[/b]")
            self._add_move(seat, "post", text, c.Ballot(self.state.now, seat.account, "", "", guilty))

    def _add_orders(self, seat: Seat) -> None:
        """Add one PM that holds all of `seat`'s orders."""
        if not self._is_open:  # an earlier order may have ended the day, or the game
            return
        state, random, lines = self.state, self._create_rng(seat, "orders"), []
        probability = ABILITY_USE_PROBABILITY[state.phase if state.part == "open" else "trial"]
        probability *= (
            0.3
            if state.stale_phases > STALE_PHASE_THRESHOLD or (state.phase == "day" and self.rules.night.orders_by_day)
            else 1
        )
        choices = queries.list_legal_orders(self.rules, state, seat.id)
        random.shuffle(choices)
        if self.rules.role(seat.card.role).one_action:
            own_choices = [choice for choice in choices if not choice.shared]
            choices = [choice for choice in choices if choice not in own_choices[1:]]
            choices.sort(key=lambda choice: not choice.shared)
        for choice in choices:
            has_team_order = choice.shared and any(order.team == seat.card.team for order in state.orders)
            if has_team_order or random.random() > probability or not self._is_open:
                continue
            non_allies = [target for target in choice.targets if target not in (*seat.known_roles, *self._spared)]
            targets = random.sample(non_allies if len(non_allies) >= choice.count else choice.targets, choice.count)
            message = self._choose_line(seat, "talk") if choice.message else ""
            words = [
                choice.verb,
                self.rules.items[choice.item].name if choice.item else "",
                self.rules.role(choice.role).name if choice.role else "",
                " and ".join(state.seats[target].name for target in targets),
                message,
            ]
            lines.append(" ".join(filter(None, words)))
            order = c.Order(state.now, seat.account, choice.verb, (*targets,), choice.item, choice.role, message)
            game.apply_command(self.rules, state, order)
            if message:
                break  # a following order would be parsed as part of `message`
        if lines:
            self.moves.append(Move(seat.name, "pm", self._choose_line(seat, "order", order="\n".join(lines))))

    def _add_chat(self, seat: Seat) -> None:
        random, state = self._create_rng(seat, "chat"), self.state
        for room in queries.get_seat_view(self.rules, state, seat.id).rooms:
            verb = room.syntax.split()[0]
            if (
                room.open
                and verb != "answer"
                and random.random() < (1 if verb == "question" else 0.5 if seat.alive else 0.1)
            ):
                text = self._choose_line(seat, "question" if verb == "question" else "talk")
                self._add_move(seat, "pm", room.syntax.replace("TEXT", text))
        if seat.alive and self.rules.day.whispers and state.phase == "day" and random.random() < 0.1:
            self._add_move(
                seat, "pm", f"whisper {self._choose_suspect(seat, random).name} {self._choose_line(seat, 'talk')}"
            )
        if seat.alive and self.rules.reveal.will and not seat.will and random.random() < 0.2:
            self._add_move(seat, "pm", f"will {self._choose_line(seat, 'will')}")

    def _finish_night(self) -> None:
        for seat in self._seats:
            rooms = queries.get_seat_view(self.rules, self.state, seat.id).rooms
            if any(room.open and room.syntax.startswith("answer") for room in rooms):
                self._add_move(seat, "pm", f"answer {self._choose_line(seat, 'answer')}")
            if self._create_rng(seat, "second thoughts").random() < 0.15:
                self._add_orders(seat)
        if self.rules.night.early_end and self.state.number == 2:
            for seat in self._living:
                self._add_move(seat, "pm", "sleep")
