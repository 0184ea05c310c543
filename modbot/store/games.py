"""Loads and saves a game and its events."""

import json
import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256

from modbot.decider.changes import RecordEvents
from modbot.decider.game import Game, GameProgress
from modbot.decider.inputs import ControlCall, Precondition
from modbot.engine.events.audience import Event
from modbot.engine.record import parse_record_json
from modbot.engine.state import State
from modbot.errors import ModbotError, suggest_name
from modbot.records import Account
from modbot.rules.ruleset import Ruleset, parse_ruleset_json
from modbot.store.flags import load_attendance, save_attendance
from modbot.store.rows import execute_sql
from modbot.store.tables import ControlRow, EventRow, GameRow, RulesRow, StateRow, db

_serialized_rules: deque[tuple[Ruleset, str]] = deque(maxlen=32)


@dataclass(slots=True)
class StoredGame:
    row: GameRow
    state: State
    rules: Ruleset
    memory: dict[str, str] = field(default_factory=dict)
    progress: GameProgress = field(default_factory=GameProgress)

    def to_game(self) -> Game:
        row = self.row
        return Game(
            *(self.rules, self.state, self.progress, load_attendance(row.id), self.memory, row.created),
            *(row.thread, row.thread_url, row.previous_thread is not None, row.restored),
        )


def find_game(tag: str) -> GameRow:
    if row := GameRow.find_where("tag = ?", tag):
        return row
    tags = [game.tag for game in GameRow.select(GameRow.tag)]
    raise ModbotError(f'There is no game "{tag}". {suggest_name(tag, tags)}')


def load_game(game: str | GameRow) -> StoredGame:
    row = find_game(game) if isinstance(game, str) else game
    state, memory, progress = execute_sql(
        "SELECT state, memory, progress FROM state_row WHERE id = ?", row.id
    ).fetchone()
    try:
        rules = _load_rules(row.rules)
        return StoredGame(row, State.from_json(state), rules, json.loads(memory), GameProgress.from_json(progress))
    except ValueError:  # the exception's message would quote the state, including roles
        raise ModbotError(f"The stored state of {row.tag} is damaged. `modbot restore` puts a backup in.") from None


def load_states(rows: Sequence[GameRow]) -> dict[int, State]:
    """Return the states of `rows` by game id. Omit a damaged state, so that it affects no other game."""
    states = {}
    query = "SELECT id, state FROM state_row WHERE id IN (SELECT value FROM json_each(?))"
    for game, state in execute_sql(query, json.dumps([row.id for row in rows])).fetchall():
        with suppress(ValueError):
            states[game] = State.from_json(state)
    return states


def insert_state(game: StoredGame) -> None:
    StateRow.create(id=game.row.id, state=game.state.to_json(), memory=json.dumps(game.memory))


def save_game(game_id: int, game: Game, stored: Game) -> None:
    """Write the members of `game` that differ from `stored`."""
    if game.state is not stored.state:
        execute_sql("UPDATE state_row SET state = ? WHERE id = ?", game.state.to_json(), game_id)
    if game.nicknames is not stored.nicknames:
        execute_sql("UPDATE state_row SET memory = ? WHERE id = ?", json.dumps(game.nicknames), game_id)
    if game.progress != stored.progress:
        execute_sql("UPDATE state_row SET progress = ? WHERE id = ?", game.progress.to_json(), game_id)
    if game.attendance != stored.attendance:
        save_attendance(game_id, game.attendance)


def freeze_rules(rules: Ruleset) -> str:
    """Store the ruleset, and return the key by which a game refers to it."""
    # Each poll in sign-ups freezes the same object again, and serializing it costs more than the rest of the poll.
    if not (text := next((text for known, text in tuple(_serialized_rules) if known is rules), "")):
        _serialized_rules.append((rules, text := rules.to_json()))
    digest = sha256(text.encode()).hexdigest()
    execute_sql("INSERT OR IGNORE INTO rules_row (digest, json) VALUES (?, ?)", digest, text)
    return digest


@lru_cache(maxsize=256)
def _load_rules(digest: str) -> Ruleset:
    return parse_ruleset_json(RulesRow.get(RulesRow.digest == digest).json)


def insert_events(game: int, change: RecordEvents) -> list[int]:
    """Return the ids of the new rows."""
    sql = "INSERT INTO event_row (game, time, phase, post, kind, public, json, undone) VALUES (?, ?, ?, ?, ?, ?, ?, 0)"
    common = (game, change.time, change.phase, change.post_number)
    return [
        execute_sql(sql, *common, event.kind, event.to.public, event.to_json()).lastrowid for event in change.events
    ]


def iter_stored_events[AnEvent: Event](
    game: int, *kinds: type[AnEvent], after: int = 0, containing: str = ""
) -> Iterator[tuple[EventRow, AnEvent]]:
    """Yield the events that are not undone, secret ones included, oldest first. The kind `Event` matches all."""
    rows = EventRow.select().where(EventRow.game == game, EventRow.id > after, EventRow.undone == False)
    if containing:
        rows = rows.where(EventRow.json.contains(containing))
    if Event not in kinds:
        rows = rows.where(EventRow.kind.in_([kind.kind for kind in kinds]))
    for row in rows.order_by(EventRow.id):
        yield row, parse_record_json(row.kind, row.json)


def queue_control(
    game: GameRow,
    author: Account,
    text: str,
    via: str,
    precondition: Precondition | None = None,
    call: ControlCall | None = None,
) -> ControlRow:
    """Queue a control for the worker, which alone changes games. `precondition` defaults to the game as it is now."""
    with db.atomic():
        execute_sql("UPDATE game_row SET active = 1 WHERE id = ?", game.id)
        precondition = precondition or Precondition(load_game(game).progress.version)
        return ControlRow.create(
            game=game.id,
            author_id=author.id,
            author_name=author.name,
            text=text,
            via=via,
            token=secrets.token_hex(8),
            precondition=precondition.to_json(),
            call=call.to_json() if call else "",
        )
