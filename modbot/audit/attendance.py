"""Tracks each seat's activity for prods. Inactivity accumulates only while a day phase is open."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Literal

from modbot.engine.record import STORED_JSON
from modbot.engine.state import Seat, State
from modbot.rules.conduct import Prods


@dataclass(slots=True)
class SeatActivity:
    account: str
    since: datetime  # time of the latest post, prod or reply to a prod
    alive: bool = True
    posts: int = 0  # post count in the current phase
    prods: int = 0
    standing: Literal["present", "prodded", "sought"] = "present"
    reserve: str = ""  # id of the reserve who was notified, while `standing` is "sought"
    away: datetime | None = None  # the end of a declared absence
    lapses: int = 0  # count of posts that violate the role's speech restriction


_get_presence_fields = attrgetter(*(presence_field.name for presence_field in fields(SeatActivity)))


@dataclass(slots=True)
class Attendance:
    __pydantic_config__ = STORED_JSON

    phase: int = 0
    days: list[tuple[datetime, datetime]] = field(default_factory=list)  # completed intervals of open day
    opened: datetime | None = None
    seats: dict[int, SeatActivity] = field(default_factory=dict)

    def copy(self) -> Attendance:
        """Return a copy that shares each `SeatActivity`. Mutate only those that `edit_presence` returns."""
        return Attendance(self.phase, list(self.days), self.opened, dict(self.seats))

    def edit_presence(self, seat: int) -> SeatActivity:
        """Replace the `SeatActivity` of `seat` with a copy, and return the copy."""
        presence = self.seats[seat] = SeatActivity(*_get_presence_fields(self.seats[seat]))
        return presence

    def sync_state(self, state: State, now: datetime) -> None:
        """Update the open-day intervals and the seats from `state`. A replacement gets a new `SeatActivity`."""
        clock = state.clock
        is_open = (
            state.phase == "day" and state.part != "twilight" and clock.pending_length is None and not clock.paused
        )
        if self.opened and not is_open:
            self.days.append((self.opened, max(self.opened, min(now, clock.paused or now))))  # a pause may be backdated
        if not is_open:
            self.opened = None
        elif not self.opened:
            resumed = not clock.opened or (self.days and clock.opened < self.days[-1][1])
            self.opened = now if resumed else clock.opened
        for seat in state.seats:
            presence = self.seats.get(seat.id)
            if not presence or presence.account != seat.account.id:
                presence = self.seats[seat.id] = SeatActivity(seat.account.id, now)
            if presence.alive != seat.alive:
                presence = self.edit_presence(seat.id)
                presence.alive, presence.since, presence.standing = seat.alive, now, "present"
            if self.phase != state.phase_count:
                self.edit_presence(seat.id).posts = 0
        self.phase = state.phase_count

    def exclude_interval(self, since: datetime, now: datetime) -> None:
        """Exclude the outage from `since` to `now` from the open-day intervals."""
        days = [*self.days, (self.opened, now)] if self.opened else self.days
        self.days = [(min(start, since), min(end, since)) for start, end in days]
        self.opened = self.opened and now

    def get_inactive_time(self, seat: Seat, now: datetime) -> timedelta:
        """Return the open-day time since the latest activity of `seat`, or since the end of its absence."""
        presence = self.seats[seat.id]
        since = max(presence.since, presence.away or presence.since)
        days = [*self.days, (self.opened, now)] if self.opened else self.days
        return sum((end - max(start, since) for start, end in days if end > since), timedelta(0))

    def iter_overdue_seats(self, state: State, prods: Prods, now: datetime) -> Iterator[Seat]:
        """Yield the seats inactive for `prods.after`, or for `prods.answer` since a prod."""
        for seat in state.living if self.opened else ():
            standing = self.seats[seat.id].standing
            if standing != "sought" and self.get_inactive_time(seat, now) >= (
                prods.after if standing == "present" else prods.answer
            ):
                yield seat
