"""Flags prepared for display, with each player's earlier flags, under the visitor's spoiler rights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from peewee import ModelSelect

from modbot.audit.diffs import shorten_diff
from modbot.config import Config
from modbot.store.flags import Flag, FlagView, build_flag_views
from modbot.store.games import load_game
from modbot.web.forms import ControlForms
from modbot.web.request_context import RequestContext, are_spoilers_requested
from modbot.web.rights import GameRights, list_member_games

DIFF_CONTEXT_WORDS = 30
EARLIER_FLAG_LIMIT = 3


@dataclass(frozen=True, slots=True)
class DiffRun:
    text: str
    is_changed: bool
    is_bold: bool


@dataclass(frozen=True, slots=True)
class EarlierFlag:
    tag: str
    flag: FlagView
    shows_spoilers: bool


@dataclass(frozen=True, slots=True)
class FlagCard:
    forms: ControlForms
    flag: FlagView
    account_id: str
    diff_sides: list[list[DiffRun]]  # before and after; empty unless the flag is for an edit or a deletion
    is_shortened: bool
    earlier_flags: list[EarlierFlag]  # the player's latest, up to EARLIER_FLAG_LIMIT
    earlier_count: int


@dataclass
class FlagReader:
    """Reads the flags of the games in which the visitor is a host or moderator."""

    config: Config

    @cached_property
    def games(self) -> dict[int, GameRights]:
        return {rights.row.id: rights for rights in list_member_games(self.config) if rights.staff_role}

    @cached_property
    def spoiler_game_ids(self) -> list[int]:
        return [game_id for game_id, rights in self.games.items() if rights.has_spoiler_access]

    def select_flags(self, *, spoilers: bool | None = None) -> ModelSelect[Flag]:
        """Select the visible flags. Spoilers are filtered out in SQL, because even their count reveals roles."""
        spoiler_game_ids = self.spoiler_game_ids if (are_spoilers_requested() if spoilers is None else spoilers) else []
        return Flag.select().where(Flag.game.in_(list(self.games)), ~Flag.spoiler | Flag.game.in_(spoiler_game_ids))

    def select_player_flags(self, site: str, account_id: str, *, spoilers: bool | None = None) -> ModelSelect[Flag]:
        site_game_ids = [game_id for game_id, rights in self.games.items() if rights.row.site == site]
        query = self.select_flags(spoilers=spoilers).where(Flag.account_id == account_id, Flag.game.in_(site_game_ids))
        return query.order_by(Flag.id.desc())

    def build_cards(self, flags: Iterable[Flag], *, shorten: bool = True, history: bool = True) -> list[FlagCard]:
        cards, forms = [], dict[int, ControlForms]()
        for flag in flags:
            row = self.games[flag.game].row
            if row.id not in forms:
                forms[row.id] = ControlForms(RequestContext(self.config, load_game(row)))
            view, earlier_flags, earlier_count = self._build_view(flag), [], 0
            if history and flag.account_id:
                query = self.select_player_flags(row.site, flag.account_id).where(Flag.id < flag.id)
                earlier_count = query.count()
                rows = query.limit(EARLIER_FLAG_LIMIT) if earlier_count else ()
                earlier_flags = [
                    EarlierFlag(
                        self.games[earlier.game].row.tag, self._build_view(earlier), self._can_show_spoilers(earlier)
                    )
                    for earlier in rows
                ]
            diff_sides, is_shortened = _build_diff_sides(view, shorten)
            cards.append(
                FlagCard(forms[row.id], view, flag.account_id, diff_sides, is_shortened, earlier_flags, earlier_count)
            )
        return cards

    def _build_view(self, flag: Flag) -> FlagView:
        return build_flag_views([flag], spoilers=self._can_show_spoilers(flag))[0]

    def _can_show_spoilers(self, flag: Flag) -> bool:
        return are_spoilers_requested() and self.games[flag.game].has_spoiler_access


def _build_diff_sides(flag: FlagView, shorten: bool) -> tuple[list[list[DiffRun]], bool]:
    """Return the runs of the earlier and the later text, and whether unchanged words were left out."""
    segments = flag.diff
    shown_segments = shorten_diff(segments, DIFF_CONTEXT_WORDS) if shorten else segments
    before = [
        (segment.before, shown_segment.before, shown_segment.changed)
        for segment, shown_segment in zip(segments, shown_segments, strict=True)
    ]
    after = [
        (segment.after, shown_segment.after, shown_segment.changed)
        for segment, shown_segment in zip(segments, shown_segments, strict=True)
    ]
    return [_split_bold_runs(before), _split_bold_runs(after)] if segments else [], shown_segments != segments


def _split_bold_runs(segments: Sequence[tuple[str, str, bool]]) -> list[DiffRun]:
    """Split each (full text, shortened text, is_changed) at its `**` markers. Unpaired markers stay text."""
    if sum(full_text.count("**") for full_text, _, _ in segments) % 2:
        return [DiffRun(text, is_changed, False) for _, text, is_changed in segments]
    runs, is_bold = [], False
    for full_text, text, is_changed in segments:
        if (full_text.count("**") - text.count("**")) % 2:  # bold starts or ends in the omitted words
            text = text.replace("… ", "… **", 1)
        for index, part in enumerate(text.split("**")):
            is_bold ^= index > 0
            runs.append(DiffRun(part, is_changed, is_bold))
    return [run for run in runs if run.text]
