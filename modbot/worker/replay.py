"""The order of a restored game's inputs. It stops at each announcement in the thread until it has reproduced that."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator
from copy import replace
from datetime import datetime, timedelta
from functools import partial
from typing import override

from modbot.decider.game import Game
from modbot.decider.inputs import GameInput, PostSeen
from modbot.decider.staff import get_staff_role
from modbot.store.recovery import load_recovery
from modbot.store.rooms import RoomRow, list_bindings
from modbot.store.tables import ControlRow, GameRow, InboxRow, PostRow
from modbot.worker.input_ordering import (
    InputSequence,
    OrderedInput,
    ReadProgress,
    build_control_input,
    build_message_input,
)
from modbot.worker.site_context import SiteContext
from modbot.worker.thread_matching import find_next_announcement

_LATE_PM_RANK = 4
_CONTROL_RANKS = (1, 3, _LATE_PM_RANK)  # of PMs and of queued controls, in an `OrderedInput`


def get_latest_cause_time(site: SiteContext, announcement: PostRow) -> datetime:
    """Return the latest time of an input that can have caused `announcement`, whose timestamp may be truncated."""
    precision = max(site.forum.capabilities.precision, timedelta(seconds=1))
    latest_time: datetime = announcement.time + precision - timedelta(seconds=1)
    return latest_time


def has_unread_thread(row: GameRow) -> bool:
    """Return whether a replayed control has moved the game or bound a room since this poll read the forum."""
    return (row.previous_thread is not None and row.cursor is None) or any(
        binding.is_polled and not RoomRow.find_where("game = ? AND thread = ?", row.id, binding.thread)
        for binding in list_bindings(row.id)
    )


class ReplaySequence(InputSequence):
    """A transaction ends wherever there may be a new announcement, so that the caller can match it to the thread."""

    def __init__(self, site: SiteContext, row: GameRow, get_game: Callable[[], Game], progress: ReadProgress) -> None:
        super().__init__(site, row, get_game, progress)
        self._recovery = load_recovery(row.id)
        self._announcement = find_next_announcement(row.id, site.bot.id)

    @override
    def _iter_until(self, through: datetime) -> Iterator[GameInput]:
        if has_unread_thread(self._row):
            return
        announcement = self._announcement
        until = get_latest_cause_time(self._site, announcement) if announcement else through
        if not (yield from self._iter_replayed(min(until, through), through)):
            return
        if announcement is None:
            self.is_current = True
            yield from self._iter_controls(through)
        elif until <= through:
            self._recovery.reached_post = announcement.id
            self._recovery.save()
            if self._get_game().progress.unreproduced_post == announcement.id:
                for control in self._list_repairs(self._clamp_to_deadline(until))[:1]:
                    self.has_more = True
                    yield control

    def _iter_replayed(self, until: datetime, through: datetime) -> Generator[GameInput, None, bool]:
        """Yield inputs that precede the next announcement. Return whether there were none left."""
        serial, announcement = self._get_game().state.clock.serial, self._announcement
        ordered, last_post = self._list_inputs(through)
        for (time, rank, number), item in ordered:
            if time > until or (announcement and rank == 0 and number >= announcement.number):
                continue
            if not (yield from self._iter_timers(time, through)):
                return False
            is_own_post = isinstance(item, PostSeen) and item.post.author.id == self._site.bot.id
            if self._get_game().state.clock.serial != serial or (is_own_post and self.has_more):
                self.has_more = True
                return False
            self.has_more = True
            yield from self._take_input(item)
            if rank in _CONTROL_RANKS or item is last_post:
                return False
        if self.has_more or not (yield from self._iter_timers(until, through)):
            return False
        self.has_more = self._get_game().state.clock.serial != serial
        return not self.has_more

    def _list_repairs(self, at: datetime) -> list[GameInput]:
        """Return the controls given since the hosts were told of the hold. They take effect before the announcement."""
        condition = "game = ? AND handled = 0 AND id > ? ORDER BY id"
        messages = InboxRow.select_where(condition, self._row.id, self._recovery.last_inbox_id)
        state = self._get_game().state
        repairs = [row for row in messages if get_staff_role(state, self._site.moderators, row.sender_id)]
        return [*(replace(build_message_input(row), at=at) for row in repairs), *super()._list_queued_controls(at)]

    @override
    def _iter_controls(self, at: datetime) -> Iterator[GameInput]:
        """A new control waits until the game is current, since it was not meant for the backup's state."""
        if self.is_current:
            yield from super()._iter_controls(at)

    @override
    def _list_queued_controls(self, at: datetime) -> list[GameInput]:
        return [] if self._announcement else super()._list_queued_controls(at)

    @override
    def _list_messages(self, through: datetime) -> list[OrderedInput]:
        """A PM's timestamp may be truncated, so it is ordered after the polls of that interval that did not see it."""
        decision_times, precision = self._recovery.get_decision_times(), self._site.forum.capabilities.pm_precision
        poll_times, ordered = sorted({*decision_times.values()}), list[OrderedInput]()
        for row in self._select_messages(through):
            decision_time = decision_times.get(f"pm:{row.forum_id}", row.time)
            limit = min(decision_time, row.time + precision)
            index = bisect_left(poll_times, limit)
            is_after_poll = index > 0 and poll_times[index - 1] >= row.time
            key = (poll_times[index - 1], _LATE_PM_RANK, row.id) if is_after_poll else (row.time, 1, row.id)
            ordered.append(
                (max(key, (self._get_ordering_time(row, decision_time), 1, row.id)), partial(build_message_input, row))
            )
        return ordered

    @override
    def _list_others(self, through: datetime) -> Iterator[OrderedInput]:
        """A queued control has a time only if a restore has queued it again."""
        yield from super()._list_others(through)
        for row in ControlRow.select_where("game = ? AND handled = 0 AND time <= ?", self._row.id, through):
            yield (row.time or through, 3, row.id), build_control_input(row, row.time or through)
