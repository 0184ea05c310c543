"""Tallies, vote history and the chart of the wagons, from the public record of votes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from operator import or_

from peewee import ModelSelect, fn

from modbot.decider.public_view import NO_LIMIT, PublicPhase, PublicPlayer, PublicView
from modbot.engine import queries
from modbot.engine import tally as counter
from modbot.engine.events.public import VoteCounted
from modbot.engine.record import parse_record_json
from modbot.engine.views import TallyView, TrialView, VoteView, Wagon
from modbot.store.games import StoredGame
from modbot.store.tables import EventRow, PostRow, db

WIDTH = 300  # x-axis steps in a chart; only the last vote within a step is drawn
MAX_CHARTED_EXTRA = 1000  # standing votes on one player


@dataclass(frozen=True, slots=True)
class VoteChange:
    vote: VoteCounted
    time: datetime
    post: int  # the number of the latest post read at the time


@dataclass(frozen=True, slots=True)
class ChartLine:
    target: str | None
    ballot: bool
    steps: list[tuple[int, int]]  # (x, vote count from that x on)
    peak: int


@dataclass(frozen=True, slots=True)
class WagonChart:
    lines: list[ChartLine]
    start: datetime
    end: datetime
    top: int
    width: int = WIDTH + WIDTH // 20  # a right margin shows the counts after the last vote


def get_live_tally(game: StoredGame, record: PublicView) -> TallyView | None:
    """Return the recorded tally, with the unclear votes of the game's state unless that is ahead of the thread."""
    tally = get_recorded_tally(record)
    if tally is None or record.behind or record.now != game.state.current_phase or record.now.name != "day":
        return tally
    return (
        tally if record.phases[-1].closed else replace(tally, unclear=queries.get_tally(game.rules, game.state).unclear)
    )


def get_recorded_tally(record: PublicView) -> TallyView | None:
    """Return the tally of the latest day in `record`."""
    if not record.days:
        return None
    if (day := record.days[-1]).closed:
        return day.closed.tally
    latest = load_vote_changes(select_day_votes(record.game, day).order_by(EventRow.id.desc()).limit(1))
    standing_votes, adjustments = (latest[0].vote.votes, latest[0].vote.bends) if latest else ((), ())
    posts = PostRow.select(PostRow.forum_id, PostRow.url).where(PostRow.game == record.game)
    urls = {
        post.forum_id: post.url for post in posts.where(PostRow.forum_id.in_([post for *_, post in standing_votes]))
    }
    votes_by_voter: dict[str | None, VoteView] = {
        voter: VoteView(voter, post, urls.get(post, "")) for voter, _, post in standing_votes
    }
    targets: dict[str | None, str | None] = {voter: target for voter, target, _ in standing_votes}
    wagon_voters = {
        target: tuple(votes_by_voter[voter] for voter in voters)
        for target, voters in counter.group_wagons(targets).items()
    }
    adjustments_by_target = {target: (extra, weighted) for target, extra, weighted in adjustments}
    wagons = tuple(
        Wagon(target, wagon_voters.get(target, ()), *adjustments_by_target.get(target, (0, None)))
        for target in {**wagon_voters, **adjustments_by_target}
    )
    wagons = tuple(sorted(wagons, key=lambda wagon: -len(wagon.votes) - wagon.extra))
    if trial := record.trial:
        ballots = wagon_voters.get(trial.accused, ()), wagon_voters.get(None, ())
        trial, wagons = TrialView(trial.accused, trial.accuser, trial.seconder, trial.needed, *ballots), ()
    not_voting = tuple(player.name for player in record.living if votes_by_voter.keys().isdisjoint(player.names))
    return TallyView(record.now, wagons, not_voting, len(record.living), day.majority, record.deadline, trial=trial)


def select_day_votes(game: int, day: PublicPhase) -> ModelSelect[EventRow]:
    return _select_votes(game, day.first_event, day.end_event)


def select_player_votes(record: PublicView, player: PublicPlayer) -> ModelSelect[EventRow]:
    in_days = (EventRow.id.between(day.first_event, day.end_event - 1) for day in record.days)
    votes = _select_votes(record.game, 0, NO_LIMIT).where(reduce(or_, in_days, EventRow.id < 0))
    return votes.where(fn.json_extract(EventRow.json, "$.voter").in_(player.names))


def exclude_recounts(votes: ModelSelect[EventRow]) -> ModelSelect[EventRow]:
    """Filter out the recount events that follow a death or a replacement."""
    return votes.where(fn.json_extract(EventRow.json, "$.voter") != "")


def load_vote_changes(rows: Iterable[EventRow]) -> list[VoteChange]:
    return [VoteChange(parse_record_json(row.kind, row.json), row.time, row.post) for row in rows]


def build_chart(record: PublicView, day: PublicPhase) -> WagonChart | None:
    """Chart one line per seat, continuous across replacements and labelled with the seat's latest name in `day`."""
    votes = select_day_votes(record.game, day)
    times = db.execute(votes.select(EventRow.id, EventRow.time)).fetchall()
    if not times:
        return None
    start, end = min(time for _, time in times), max(time for _, time in times)
    events_by_step = {(time - start) * WIDTH // max(end - start, 1): event for event, time in times}
    x_by_event = {event: x for x, event in events_by_step.items()}
    steps: dict[tuple[int | str | None, bool], list[tuple[int, int]]] = {}
    names: dict[int | str | None, str | None] = {}
    sampled = list(votes.where(EventRow.id.in_(list(x_by_event))))
    for row in sorted(sampled, key=lambda row: x_by_event[row.id]):
        vote: VoteCounted = parse_record_json(row.kind, row.json)
        targets = [target for _, target, _ in vote.votes]
        targets += [target for target, extra, _ in vote.bends for _ in range(min(extra, MAX_CHARTED_EXTRA))]
        seats = {name: player.seat if (player := record.find_player(name)) else name for name in set(targets)}
        names |= {seat: target for target, seat in seats.items()}
        counts = Counter((seats[target], vote.phase.part in ("statements", "ballot")) for target in targets)
        for key in [*steps, *counts]:
            line = steps.setdefault(key, [])
            if not line or line[-1][1] != counts[key]:
                line.append((x_by_event[row.id], counts[key]))
    lines = [
        ChartLine(names[seat], ballot, line, max(count for _, count in line)) for (seat, ballot), line in steps.items()
    ]
    if not lines:
        return None
    lines.sort(key=lambda line: (-line.steps[-1][1], -line.peak))
    max_count = max(day.majority or 0, *(line.peak for line in lines))
    return WagonChart(lines, sampled[0].time, sampled[-1].time, max_count)


def _select_votes(game: int, first: int, end: int) -> ModelSelect[EventRow]:
    return (
        EventRow.select()
        .where(EventRow.game == game, EventRow.kind == VoteCounted.kind, EventRow.id >= first, EventRow.id < end)
        .order_by(EventRow.id)
    )
