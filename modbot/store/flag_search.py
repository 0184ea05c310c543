"""Flags across games, and a player's record."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from peewee import Case, Tuple, fn

from modbot.store.flags import Flag, FlagView, build_flag_views
from modbot.store.tables import GameRow, db

STATUSES = ["open", "dismissed", "warned", "modkilled"]


@dataclass(frozen=True)
class FlagSearch:
    """The filters of a search for flags. The flags of a finished game are never treated as spoilers."""

    game: int | None = None
    number: int | None = None
    player: str | None = None  # any name under which the account was flagged
    rule: str | None = None
    status: str | None = None
    since: datetime | None = None
    spoilers: bool = False

    def list_flags(self, limit: int | None = None) -> list[FlagView]:
        """Return the latest `limit` matching flags, oldest first."""
        secret = Flag.secret if self.spoilers else Case(None, [(GameRow.active, "")], Flag.secret).alias("secret")
        columns = [field for name, field in Flag._meta.fields.items() if name not in ("key", "secret")]
        rows = self._select_matching(*columns, secret).order_by(Flag.id.desc()).limit(limit).namedtuples()
        return build_flag_views(list(rows)[::-1], spoilers=True)

    def count_flags(self) -> list[tuple[int, str, str, int]]:
        """Return the number of matching flags for each game, rule and status."""
        kind = (Flag.game, Flag.rule, Flag.status)
        return list(db.execute(self._select_matching(*kind, fn.COUNT(Flag.id)).group_by(*kind)))

    def list_player_names(self) -> list[str]:
        return [name for name, _, _ in self._accounts]

    @cached_property
    def _accounts(self) -> list[tuple[str, str, str]]:
        return list(db.execute(self._select_visible(Flag.player, GameRow.site, Flag.account_id).distinct()))

    def _select_visible(self, *columns: object) -> Any:
        query = Flag.select(*columns).join(GameRow, on=GameRow.id == Flag.game)
        return query if self.spoilers else query.where((Flag.spoiler == False) | (GameRow.active == False))

    def _select_matching(self, *columns: object) -> Any:
        query = self._select_visible(*columns)
        number = self.number and max(-1, min(self.number, 2**62))
        filters = [(Flag.game, self.game), (Flag.number, number), (Flag.rule, self.rule), (Flag.status, self.status)]
        for column, value in filters:
            query = query if value is None else query.where(column == value)
        if self.since:
            query = query.where(Flag.time >= self.since)
        if self.player:  # the same id on another site is another person
            name = self.player.strip().removeprefix("@").casefold()
            accounts = [account[1:] for account in self._accounts if account[0].casefold() == name]
            query = query.where(Flag.account_id.in_([account for _, account in accounts]))
            query = query.where(Tuple(GameRow.site, Flag.account_id).in_(accounts))
        return query


def get_game_tags() -> dict[int, str]:
    return dict(db.execute(GameRow.select(GameRow.id, GameRow.tag)))
