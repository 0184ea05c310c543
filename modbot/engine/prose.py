"""Inserts the prose that hosts wrote in advance into the write-up of the occasion that it was written for."""

from collections.abc import Iterator

from modbot.engine.events import public
from modbot.engine.events.audience import THREAD, Event
from modbot.engine.events.messages import ProseInserted
from modbot.engine.state import State
from modbot.records import Account


def format_death_key(seat_id: int) -> str:
    return f"death of seat {seat_id}"


def format_entrant_key(entrant: Account) -> str:
    return f"death of account {entrant.id}"


def assign_prose_to_seats(state: State) -> None:
    """Key the prose for each entrant's death by the seat that the deal gave that entrant."""
    for seat in state.seats:
        if text := state.story.pop(format_entrant_key(seat.account), ""):
            state.story[format_death_key(seat.id)] = text


def insert_prose(state: State, events: list[Event]) -> list[Event]:
    """Return `events` with a `ProseInserted` before the first event of each occasion in `state.story`."""
    unused, narrated = dict(state.story), list[Event]()
    for event in events:
        narrated += [ProseInserted(THREAD, unused.pop(key)) for key in _iter_story_keys(state, event) if key in unused]
        narrated.append(event)
    return narrated


def _iter_story_keys(state: State, event: Event) -> Iterator[str]:
    match event:
        case public.GameOpened():
            yield "opening"
        case public.GameEnded():
            yield "ending"
        case public.PhaseOpened():
            yield f"start of {event.phase.label}"
        case public.DayClosed() | public.NightEnded():
            yield f"end of {event.phase.label}"
    if isinstance(event, public.Died | public.NightEnded):
        names = {death.name for death in event.deaths}
        yield from (format_death_key(seat.id) for seat in state.seats if seat.name in names)
