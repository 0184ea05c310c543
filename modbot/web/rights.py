"""A visitor's rights in a game. They are computed from the game's state on each request."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from peewee import fn

from modbot.config import Config
from modbot.engine.state import Moderator, Seat, State
from modbot.store import staff
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow, StateRow
from modbot.store.visibility import is_game_public
from modbot.web.sessions import MemberSession, get_sessions

_state_cache: dict[int, tuple[int, State]] = {}  # by game id, with the hash of its JSON; the states are read-only


@dataclass
class GameRights:
    row: GameRow
    state: State
    session: MemberSession | None
    site_moderators: Sequence[Moderator]

    @property
    def account_id(self) -> str:
        return self.session.account.id if self.session else ""

    @cached_property
    def staff_role(self) -> staff.StaffRoleName | None:
        return staff.get_staff_role(self.state, self.site_moderators, self.account_id) if self.session else None

    @cached_property
    def has_spoiler_access(self) -> bool:
        """Whether the visitor may see roles. Every moderator may once the game's ending has been posted."""
        if self.staff_role is None:
            return False
        accounts = staff.list_staff(self.state, self.site_moderators, spoilers=True)
        is_finished = self.state.phase == "over" and not self.row.active
        return is_finished or self.account_id in {account.id for account in accounts}

    @property
    def seat(self) -> Seat | None:
        return self.state.find_seat(self.account_id) if self.session else None

    @cached_property
    def is_participant(self) -> bool:
        """Whether the visitor is a player, reserve, spectator or staff member."""
        account_ids = staff.get_player_ids(self.state) | {account.id for account in self.state.spectators}
        return bool(self.staff_role or self.seat or (self.session and self.account_id in account_ids))

    @property
    def can_read(self) -> bool:
        return self.is_participant or is_game_public(self.row)


def load_rights(config: Config, row: GameRow, state: State) -> GameRights:
    return GameRights(row, state, get_sessions().get(row.site), staff.list_site_moderators(config, row.site))


def list_hosting_sites(config: Config) -> list[str]:
    """Return the sites on which the visitor may create games."""
    sessions = get_sessions().items()
    return [site for site, session in sessions if staff.is_site_host(config, site, session.account.id)]


def list_member_games(config: Config) -> list[GameRights]:
    """Return the rights in each game in which the visitor takes part, newest first."""
    games: list[GameRights] = []
    for site, session in get_sessions().items():
        moderators = staff.list_site_moderators(config, site)
        query = GameRow.select().where(GameRow.site == site)
        if session.account.id not in {moderator.account.id for moderator in moderators}:
            # Filtering on the JSON text avoids parsing the states that cannot mention the account.
            mention = f'"id":{json.dumps(session.account.id, ensure_ascii=False)}'
            query = query.join(StateRow, on=StateRow.id == GameRow.id).where(fn.instr(StateRow.state, mention) > 0)
        rows = list(query)
        states = _load_cached_states([row.id for row in rows])
        games += [GameRights(row, states[row.id], session, moderators) for row in rows if row.id in states]
    return sorted((rights for rights in games if rights.is_participant), key=lambda rights: -rights.row.id)


def _load_cached_states(game_ids: Sequence[int]) -> dict[int, State]:
    """Parse only the states that have changed. A damaged state is left out."""
    states = {}
    query = "SELECT id, state FROM state_row WHERE id IN (SELECT value FROM json_each(?))"
    for game_id, text in execute_sql(query, json.dumps(game_ids)):
        with suppress(ValueError):
            if (entry := _state_cache.get(game_id)) is None or entry[0] != hash(text):
                entry = _state_cache[game_id] = hash(text), State.from_json(text)
            states[game_id] = entry[1]
    return states
