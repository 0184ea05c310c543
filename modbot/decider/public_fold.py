"""Builds the public view from the bot's confirmed posts."""

import re
from collections.abc import Iterable
from copy import replace
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from modbot.decider.public_view import NO_LIMIT, PublicPhase, PublicPlayer, PublicView
from modbot.engine.events import public, repairs, start
from modbot.engine.events.adoption import GameAdopted
from modbot.engine.events.audience import Event
from modbot.engine.tally import compute_majority
from modbot.engine.views import Death, PhaseView

type EntryStatus = Literal["confirmed", "unconfirmed", "held", "withdrawn"]

# While a post with one of these is unconfirmed, later votes could reveal its content, so the view stops before it.
_BLOCKING_EVENTS = (
    *(
        public.GameOpened,
        public.PhaseOpened,
        public.DayClosed,
        public.NightEnded,
        public.GameEnded,
        public.Undone,
        repairs.Reopened,
    ),
    *(public.TrialOpened, public.BallotOpened, public.TrialEnded, public.Died, public.Revived, public.Replaced),
)


@dataclass(frozen=True, slots=True)
class PublicEntry:
    """A post of the bot's, or an event that is public without one, such as a change to the sign-up list."""

    first_event: int
    after_post: int  # the number of the latest post that had been read
    events: tuple[Event, ...]  # empty for a tally
    status: EntryStatus = "confirmed"
    host_text: str | None = None  # what a host posted in its place; empty if a host dropped it
    deadline: datetime | None = None  # of the phase that it opens
    reference: str = ""


def build_public_view(game: int, entries: Iterable[PublicEntry], horizon: int = NO_LIMIT) -> PublicView:
    """Fold `entries`, which are in the order of their events, up to the event id `horizon`."""
    view = PublicView(game)
    for entry in entries:
        is_blocking = any(isinstance(event, _BLOCKING_EVENTS) for event in entry.events)
        view.in_review |= entry.status == "held"
        if entry.status in ("unconfirmed", "held") and is_blocking:
            view.behind, horizon = True, min(horizon, entry.first_event)
        elif entry.status == "withdrawn" and is_blocking:
            _end_phase(view, entry.first_event)
        elif entry.status == "confirmed" and entry.first_event < horizon:
            if not entry.events and entry.host_text is None:  # a tally lists the living
                _disclose_deaths(view)
            for event in entry.events:
                _apply_event(view, entry, event)
    _end_phase(view, horizon)
    return view


def _apply_event(view: PublicView, entry: PublicEntry, event: Event) -> None:
    is_as_written = entry.host_text is None
    if view.is_reopened and isinstance(event, public.DayClosed | public.NightEnded | public.Undone | public.Resumed):
        view.paused = view.is_reopened = False
    match event:
        case public.SignupsOpened() | public.DeadlineMoved():
            view.deadline = event.deadline
        case public.RosterChanged():
            view.roster = event
        case GameAdopted():
            view.players = [
                PublicPlayer(seat, [name], death=Death(name) if name in event.dead else None, died="earlier")
                for seat, name in enumerate(event.players)
            ]
            view.phases[0].is_before_adoption = True
            _open_phase(view, entry, event.phase)
            _set_majority(view, event.majority)
            view.deadline = event.deadline
        case public.GameOpened():
            view.players = [PublicPlayer(seat, [name]) for seat, name in enumerate(event.players)]
        case public.Undone():
            _mark_undone(view, event.phase)
        case repairs.Reopened():
            _reopen_phase(view, entry, event)
        case start.RolesSent():
            view.now, view.deadline = PhaseView("signups", part="confirmation"), event.deadline
        case public.PhaseOpened():
            _open_phase(view, entry, event.phase)
            _apply_living_list(view, event.living, is_as_written=is_as_written)
            _set_majority(view, event.majority)
            view.deadline = entry.deadline
        case public.DayClosed():
            is_named = event.lynched is None or _is_named(entry, event.lynched)
            view.phases[-1].closed = event if is_named else None
            view.trial, view.deadline, view.now = None, entry.deadline, replace(view.now, part="twilight")
        case public.TrialOpened() | public.BallotOpened():
            view.trial, view.deadline = event.trial, entry.deadline
            view.now = replace(view.now, part="ballot" if isinstance(event, public.BallotOpened) else "statements")
        case public.TrialEnded():
            view.phases[-1].trials.append(event)
            view.trial, view.deadline, view.now = None, event.accusations_until, view.phases[-1].view
        case public.Died():
            _record_deaths(view, entry, event.deaths, event.phase)
            if event.majority:
                _set_majority(view, event.majority)
        case public.NightEnded():
            _record_deaths(view, entry, event.deaths, event.phase)
            _record_revivals(view, [name for name in event.revived if _is_named(entry, name)])
        case public.Revived() if _is_named(entry, event.name):
            _record_revivals(view, [event.name])
            _set_majority(view, view.majority and compute_majority(len(view.living)))
        case public.LastShotOffered() | public.DraftOrdered():
            view.deadline = entry.deadline
        case public.Paused():
            view.paused = True
        case public.Resumed():
            view.paused, view.deadline = False, event.deadline or view.deadline
        case public.Replaced() if view.players:  # during confirmations, GameOpened has yet to list the players
            view.replacements.append((event.old, event.new, view.now.label))
            view.players[event.seat].names.append(event.new)
            view.players[event.seat].holders += 1
        case public.Renamed() if player := view.find_player(event.old):
            player.names.append(event.new)
        case public.GameEnded():
            _open_phase(view, entry, PhaseView("over"))
            if is_as_written:
                _disclose_deaths(view)
            view.ending, view.ending_posted, view.deadline, view.paused = event, is_as_written, None, False


def _is_named(entry: PublicEntry, name: str) -> bool:
    """Return whether the post as published contains `name`."""
    pattern = rf"(?<![^\W_]){re.escape(name)}(?![^\W_])"
    return entry.host_text is None or re.search(pattern, entry.host_text, re.IGNORECASE) is not None


def _end_phase(view: PublicView, event_id: int) -> None:
    view.phases[-1].end_event = min(view.phases[-1].end_event, event_id)


def _open_phase(view: PublicView, entry: PublicEntry, phase: PhaseView) -> None:
    _end_phase(view, entry.first_event)
    view.phases.append(PublicPhase(phase, entry.after_post, entry.first_event, reference=entry.reference))
    view.now, view.majority, view.hidden_majority, view.trial = phase, None, None, None


def _mark_undone(view: PublicView, phase: PhaseView) -> None:
    """Mark the phases from the start of `phase` on. None is marked if the thread never saw `phase` begin."""
    current = [candidate for candidate in view.phases if not candidate.is_undone]
    labels = [candidate.view.label for candidate in current]
    for undone in current[labels.index(phase.label) :] if phase.label in labels else ():
        undone.is_undone = True
    view.ending, view.ending_posted = None, False


def _reopen_phase(view: PublicView, entry: PublicEntry, event: repairs.Reopened) -> None:
    """Mark the later phases as undone, and continue `event.phase` with its votes."""
    current = [phase for phase in view.phases if not (phase.is_undone or phase.is_continued)]
    labels = [phase.view.label for phase in current]
    _open_phase(view, entry, replace(event.phase, part="open"))
    if event.phase.label in labels:
        original, *later = current[labels.index(event.phase.label) :]
        for phase in later:
            phase.is_undone = True
        original.is_continued, original.closed = True, None
        continuation = view.phases[-1]
        continuation.first_event, continuation.reference = original.first_event, original.reference
        _apply_living_list(view, event.living, is_as_written=True)
        _set_majority(view, original.majority and compute_majority(len(event.living)))
    view.now, view.deadline, view.ending, view.ending_posted = event.phase, None, None, False
    view.paused = view.is_reopened = True


def _set_majority(view: PublicView, majority: int | None) -> None:
    """A majority reveals the number of living players, so it is hidden while a death is undisclosed."""
    view.hidden_majority = majority
    view.majority = view.phases[-1].majority = None if view.undisclosed_deaths else majority


def _record_deaths(view: PublicView, entry: PublicEntry, deaths: Iterable[Death], phase: PhaseView) -> None:
    for death in deaths:
        if (player := view.find_player(death.name)) is None:
            continue
        if not _is_named(entry, death.name):
            view.undisclosed_deaths[player.seat] = phase.label
        else:  # a host who rewrites a write-up may be withholding the role
            player.death, player.died = death if entry.host_text is None else Death(death.name), phase.label
            view.death_order.append(player.seat)


def _record_revivals(view: PublicView, names: Iterable[str]) -> None:
    for player in filter(None, map(view.find_player, names)):
        player.death, player.died = None, ""
        view.undisclosed_deaths.pop(player.seat, None)


def _apply_living_list(view: PublicView, living: tuple[str, ...], *, is_as_written: bool) -> None:
    if not is_as_written:
        return
    _record_revivals(view, living)
    for player in view.living:
        if set(living).isdisjoint(player.names):
            view.undisclosed_deaths.setdefault(player.seat, view.now.label)
    _disclose_deaths(view)


def _disclose_deaths(view: PublicView) -> None:
    """Record the undisclosed deaths, without roles, because a post has listed the living."""
    if view.undisclosed_deaths:
        for seat, phase_label in view.undisclosed_deaths.items():
            view.players[seat].death, view.players[seat].died = Death(view.players[seat].name), phase_label
        view.death_order += view.undisclosed_deaths
        view.undisclosed_deaths = {}
        _set_majority(view, view.hidden_majority)
