"""Merges a game's posts, PMs, edits, controls, deliveries, outages and timers into one sequence, ordered by time."""

from collections.abc import Callable, Generator, Iterator
from copy import replace
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from zlib import crc32

from pydantic import TypeAdapter

from modbot.decider import inputs
from modbot.decider.game import Game
from modbot.decider.inputs import GameInput
from modbot.decider.staff import get_staff_role
from modbot.decider.timers import DEADLINE_GRACE as DEADLINE_GRACE
from modbot.decider.timers import find_next_timer, is_deadline
from modbot.engine.clock import get_effective_deadline
from modbot.store.outages import CLOCK_SET_BACK, OutageRow
from modbot.store.posts import find_reference, get_latest_html, list_unhandled_posts, to_post
from modbot.store.rooms import list_unhandled_room_posts
from modbot.store.seat_pages import list_unhandled_page_inputs
from modbot.store.tables import ControlRow, GameRow, InboxRow, OutboxRow, PostRow, RevisionRow
from modbot.worker.inbox import count_idle_streak, count_messages_in_last_hour, to_private_message
from modbot.worker.reachability import build_outage_report
from modbot.worker.site_context import SiteContext

BATCH_SIZE = 500  # posts in one transaction
MAX_VISIBILITY_DELAY = timedelta(minutes=5)  # a post that appears later than this does not start its phase's clock
STALLED_POLL_COUNT = 2  # after this many failed reads of the thread, the staff's PMs no longer wait for it
_PRECONDITION, _CALL = TypeAdapter(inputs.Precondition), TypeAdapter(inputs.ControlCall)

# The time, then the rank of the source within one instant, then the order within the source.
type OrderedInput = tuple[tuple[datetime, float, float], Callable[[], GameInput] | GameInput]


@dataclass(frozen=True, slots=True)
class ReadProgress:
    """The time up to which a poll stored each of a game's sources, or None if it did not reach their end."""

    thread: datetime | None
    inbox: datetime | None
    outages: list[OutageRow]

    @property
    def through(self) -> datetime | None:
        return min(self.thread, self.inbox) if self.thread and self.inbox else None


class InputSequence:
    """The inputs of one transaction. The caller must decide each one before it takes the next."""

    def __init__(self, site: SiteContext, row: GameRow, get_game: Callable[[], Game], progress: ReadProgress) -> None:
        self._site, self._row, self._get_game, self._progress = site, row, get_game, progress
        self._outages = [
            outage for outage in progress.outages if OutageRow.find_where("id = ? AND NOT handled", outage.id)
        ]
        self._is_timer_stuck = False
        self.has_more = False  # another transaction must follow
        self.is_current = False  # every input up to `progress.through` has been decided

    def __iter__(self) -> Iterator[GameInput]:
        for outage in self._outages:
            if outage.medium == CLOCK_SET_BACK and outage.end:
                yield inputs.ClockSetBack(outage.start, f"clock:{outage.end}", outage.id, outage.end - outage.start)
        if through := self._progress.through:
            yield from self._iter_until(through)
        if not self.is_current and not self.has_more:
            yield from self._iter_controls(self._clamp_to_deadline(through or self._site.get_time()))
        if not self.has_more:
            now = through or self._site.get_time()
            yield inputs.PollCompleted(now, f"poll:{now}", 0, self.is_current and not self._row.restored)

    def _iter_until(self, through: datetime) -> Iterator[GameInput]:
        ordered, last_post = self._list_inputs(through)
        for (time, _, _), item in ordered:
            if not (yield from self._iter_timers(time, through)):
                return
            yield from self._take_input(item)
            if item is last_post:
                self.has_more = True
                return
        if (yield from self._iter_timers(through, through)):
            self.is_current = True
            yield from self._iter_controls(through)

    def _list_inputs(self, through: datetime) -> tuple[list[OrderedInput], GameInput | None]:
        """Return the inputs in order, and the last post of the batch if more posts may follow it."""
        row, precision = self._row, self._site.forum.capabilities.precision
        posts = list_unhandled_posts(row.id, through, row.through and row.through - precision, BATCH_SIZE)
        ordered: list[OrderedInput] = [((post.at, 0, post.number), post) for post in posts]
        ordered += self._list_channel_inputs(through)
        ordered += [*self._list_deliveries(through), *self._list_messages(through), *self._list_others(through)]
        return sorted(ordered, key=lambda pair: pair[0]), posts[-1] if len(posts) == BATCH_SIZE else None

    def _take_input(self, item: Callable[[], GameInput] | GameInput) -> Iterator[GameInput]:
        if not isinstance(item, inputs.OutageReported) or self._take_outage(item.source):
            yield item() if callable(item) else item

    def _iter_timers(self, until: datetime, through: datetime) -> Generator[GameInput, None, bool]:
        """Yield the timers due by `until`. Return False at a deadline so recent that an earlier post may be unread."""
        while not self._is_timer_stuck and (timer := find_next_timer(self._get_game(), until)):
            if is_deadline(timer):
                # A host's extension, queued in time or while the worker was stopped, precedes the deadline.
                if preceding := [*self._list_queued_controls(timer.at - timedelta(seconds=1))]:
                    yield from preceding
                    continue
                if outage := next((row for row in self._list_reportable() if row.start < timer.at), None):
                    self._take_outage(outage.id)
                    yield replace(build_outage_report(self._site, outage, self._progress.outages, through), at=timer.at)
                    continue
                if timer.at + DEADLINE_GRACE > through:
                    return False
            yield timer
            self._is_timer_stuck = find_next_timer(self._get_game()) == timer
        return True

    def _iter_controls(self, at: datetime) -> Iterator[GameInput]:
        """Yield the queued controls. While the thread stays unreadable, also yield the staff's PMs."""
        progress, state = self._progress, self._get_game().state
        is_stalled = any(
            outage.medium == "thread" and outage.end is None and outage.failure_count >= STALLED_POLL_COUNT
            for outage in self._outages
        )
        for row in self._select_messages(progress.inbox) if is_stalled and progress.inbox else ():
            if get_staff_role(state, self._site.moderators, row.sender_id):
                yield replace(build_message_input(row), at=self._clamp_to_deadline(row.time))
        yield from self._list_queued_controls(at)
        yield from (row.to_input(at) for row in list_unhandled_page_inputs(self._row.id) if row.is_chat)

    def _clamp_to_deadline(self, time: datetime) -> datetime:
        closing_time = get_effective_deadline(self._get_game().state)
        return min(time, closing_time - timedelta(seconds=1)) if closing_time else time

    def _list_reportable(self) -> list[OutageRow]:
        return [outage for outage in self._outages if outage.medium != CLOCK_SET_BACK]

    def _take_outage(self, outage_id: int) -> bool:
        """Return whether the outage has yet to be yielded, and record that it has been."""
        count = len(self._outages)
        self._outages = [outage for outage in self._outages if outage.id != outage_id]
        return len(self._outages) < count

    def _list_queued_controls(self, at: datetime) -> list[GameInput]:
        condition = "handled = 0 AND +game = ? AND time IS NULL ORDER BY id"
        return [build_control_input(row, at) for row in ControlRow.select_where(condition, self._row.id)]

    def _select_messages(self, through: datetime) -> list[InboxRow]:
        return InboxRow.select_where("game = ? AND handled = 0 AND time <= ? ORDER BY id", self._row.id, through)

    def _list_messages(self, through: datetime) -> list[OrderedInput]:
        """The inputs are built on demand, because a PM's idle streak depends on the decisions before it."""
        return [
            ((self._get_ordering_time(row, through), 1, row.id), partial(build_message_input, row))
            for row in self._select_messages(through)
        ]

    def _get_ordering_time(self, row: InboxRow, through: datetime) -> datetime:
        """If its timestamp omits the seconds, a control or a sign-up follows the posts of that minute.

        A player's order precedes them, so that a hammer in the same minute does not void it.
        """
        state, margin = self._get_game().state, self._site.forum.capabilities.pm_precision - timedelta(seconds=1)
        is_last = not state.seats or get_staff_role(state, self._site.moderators, row.sender_id)
        time: datetime = max(row.time, min(row.time + margin, through)) if is_last else row.time
        return time

    def _list_channel_inputs(self, through: datetime) -> Iterator[OrderedInput]:
        for post in list_unhandled_room_posts(self._row.id, through):
            yield (post.time, 1.25, post.id), post.to_input()
        for row in list_unhandled_page_inputs(self._row.id):
            if row.time and row.time <= through:
                yield (row.time, 1.5, row.id), row.to_input(row.time)

    def _list_deliveries(self, through: datetime) -> Iterator[OrderedInput]:
        """A post's delivery takes the post's position in the thread, so that exactly the votes after it count."""
        row = self._row
        for message in OutboxRow.select_where("game = ? AND announcing = 1", row.id):
            post = find_reference(row.id, self._site.bot.id, message.reference) if message.action == "post" else None
            time, number = (post.time, post.number + 0.5) if post else (message.attempted or through, 0)
            visible_time = max(time, row.through or time)
            is_delayed = bool(post and message.attempted and visible_time - message.attempted > MAX_VISIBILITY_DELAY)
            time, number = (visible_time, 0) if is_delayed and visible_time > time else (time, number)
            if time <= through:
                cause = f"delivery:{message.reference}"
                yield (
                    (time, 0, number),
                    inputs.DeliveryConfirmed(time, cause, message.id, message.to_message(), is_delayed),
                )

    def _list_others(self, through: datetime) -> Iterator[OrderedInput]:
        game = self._row.id
        for revision in RevisionRow.select_where("game = ? AND handled = 0", game):
            [post] = PostRow.select_where("id = ?", revision.post)
            if post.handled:
                before, time = get_latest_html(post, revision), min(revision.time, through)
                edited_post = replace(to_post(post), edited_at=revision.edited_at)
                cause = f"edit:{post.forum_id}:{crc32(f'{before}{revision.html}'.encode(errors='replace'))}"
                yield (
                    (time, 2, revision.id),
                    inputs.PostRevised(time, cause, revision.id, edited_post, before, revision.html),
                )
        for outage in self._list_reportable():
            if outage.end:
                report = build_outage_report(self._site, outage, self._progress.outages, through)
                yield (report.at, -1, outage.id), report


def build_message_input(row: InboxRow) -> inputs.MessageReceived:
    counts = count_idle_streak(row), count_messages_in_last_hour(row)
    return inputs.MessageReceived(row.time, f"pm:{row.forum_id}", row.id, to_private_message(row), *counts)


def build_control_input(row: ControlRow, at: datetime) -> inputs.ControlSubmitted:
    cause = f"control:{row.token}" if row.token else f"control:{row.id}:{row.text}"
    call = _CALL.validate_json(row.call) if row.call else None
    precondition = _PRECONDITION.validate_json(row.precondition)
    return inputs.ControlSubmitted(at, cause, row.id, row.author, row.via, row.text, precondition, cause, call)
