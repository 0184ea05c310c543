"""Records votes, stores ambiguous ones for a host's ruling, and checks for a hammer after each vote."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from modbot.engine import phases, tally
from modbot.engine.clock import get_voting_pause_start, is_past_deadline
from modbot.engine.commands import NO_LYNCH, UnclearVote
from modbot.engine.day.counting import apply_vote, build_unclear_view, compute_weights, get_vote_targets, log_votes
from modbot.engine.day.pending_hammer import report_pending_hammers
from modbot.engine.day.state import VoteAmbiguity, VoteRecord
from modbot.engine.events.audience import HOSTS, to_seats
from modbot.engine.events.hosting import VoteUnclear
from modbot.engine.selector_evaluation import has_flag_trait
from modbot.engine.state import Seat
from modbot.engine.step_context import CommandRejectedError, StepContext

MAX_RECENT_VOTES = 60  # number of votes that a ruling can replay
MAX_QUOTED_LENGTH = 200
# Some forums omit the seconds, so a vote that is dated this shortly before a resume may have followed it.
TIME_TOLERANCE = timedelta(minutes=1)


def check_voting_open(context: StepContext, seat: Seat, at: datetime) -> None:
    state, clock = context.state, context.state.clock
    if not seat.alive:
        raise CommandRejectedError("dead")
    just_closed = state.phase == "night" and clock.pending_length is not None and state.phase_count > 1
    if state.part == "twilight" or just_closed or (state.phase == "day" and is_past_deadline(state, at)):
        raise CommandRejectedError("late")
    if state.phase != "day":
        raise CommandRejectedError("not_day")
    if clock.pending_length is not None and not state.today.trial:
        raise CommandRejectedError("not_open_yet")
    pause_start, last_pause = get_voting_pause_start(state), clock.last_pause
    if (pause_start and at >= pause_start) or (last_pause and last_pause[0] <= at < last_pause[1] - TIME_TOLERANCE):
        raise CommandRejectedError("paused")


def validate_vote(context: StepContext, record: VoteRecord) -> VoteRecord:
    """Return `record` normalized by the day settings, or raise CommandRejectedError."""
    day = context.rules.day
    if record.target == NO_LYNCH:
        if day.no_lynch == "banned":
            raise CommandRejectedError("no_lynch_banned")
        return record if day.no_lynch == "vote" else VoteRecord(record.voter, None, record.post, record.url)
    if record.target is not None and not context.state.seats[record.target].alive:
        raise CommandRejectedError("dead_target")
    if record.target is not None and context.state.granted_traits:
        nominee_ids = [seat.id for seat in context.state.living if has_flag_trait(context, seat, "nominated")]
        if nominee_ids and record.target not in nominee_ids:
            raise CommandRejectedError("not_nominated")
    if record.target == record.voter and not day.self_votes:
        raise CommandRejectedError("self_target")
    return record


def record_vote(context: StepContext, record: VoteRecord, *, ruled: bool = False, at: datetime | None = None) -> None:
    state, today = context.state, context.state.today
    record = validate_vote(context, record)
    current_vote = today.votes.get(record.voter)
    if (
        current_vote
        and current_vote.target != record.target
        and not ruled
        and (today.votes_locked or len(state.living) <= context.rules.day.lock_votes_at)
    ):
        raise CommandRejectedError("votes_locked")
    _append_recent_vote(context, record)
    today.unclear.pop(record.voter, None)
    today.votes = apply_vote(today.votes, record)
    log_votes(context, "unvote" if record.target is None else "vote", record, ruled=ruled)
    if not _check_hammer(context, record):
        return
    # A vote that was cast before a death changed the majority does not hammer automatically.
    if at and _precedes_recount(context, at):
        report_pending_hammers(context)
    else:
        _close_by_hammer(context, record)


def record_unclear_vote(context: StepContext, seat: Seat, command: UnclearVote) -> None:
    state, today = context.state, context.state.today
    names_later_death = command.reason == "dead" and any(
        state.seats[key].died == state.current_phase for key in command.candidates
    )
    if names_later_death and command.verb == "vote" and _precedes_recount(context, command.at):
        record_vote(context, VoteRecord(seat.id, None, command.post, command.url))  # the death removed the vote
        return
    ambiguity = VoteAmbiguity(
        command.text[:MAX_QUOTED_LENGTH],
        command.reason,
        command.candidates,
        command.name[:MAX_QUOTED_LENGTH],
        command.verb,
    )
    record = VoteRecord(seat.id, None, command.post, command.url, ambiguity)
    _append_recent_vote(context, record)
    today.unclear[seat.id] = record
    today.changes += 1
    view = build_unclear_view(context, record)
    context.emit_events(VoteUnclear(HOSTS, view), VoteUnclear(to_seats(seat.id), view))


def find_vote(context: StepContext, post: str) -> VoteRecord | None:
    today = context.state.today
    records = [*today.unclear.values(), *reversed(today.recent), *today.votes.values()]
    return next((record for record in records if post and record.post == post), None)


def recount_votes(context: StepContext, old: VoteRecord, new: VoteRecord | None) -> None:
    """Replace `old` with `new` and replay the later votes. A hammer during the replay ends the day at that post."""
    today = context.state.today
    replacements = [validate_vote(context, new)] if new else []
    if old in today.recent:
        start_index = today.recent.index(old)
        today.recent[start_index : start_index + 1] = replacements
    else:
        start_index, today.recent = 0, [*replacements, *today.recent]
        today.base = {voter: record for voter, record in today.base.items() if record != old}
    today.unclear = {voter: record for voter, record in today.unclear.items() if record != old}
    today.votes, hammer = dict(today.base), None
    for index, record in enumerate(today.recent):
        today.votes = apply_vote(today.votes, record)
        if index >= start_index and _check_hammer(context, record, today.recent[index + 1 :]):
            hammer = record
            break
    logged_vote = replacements[0] if replacements else VoteRecord(old.voter, None, old.post, old.url)
    log_votes(
        context,
        "recount" if not replacements else "unvote" if logged_vote.target is None else "vote",
        logged_vote,
        ruled=True,
    )
    if hammer:
        _close_by_hammer(context, hammer)


def _precedes_recount(context: StepContext, at: datetime) -> bool:
    """While the thread is unreadable, a modkill is applied ahead of earlier votes."""
    recount_time = context.state.today.recount_time
    return recount_time is not None and at < recount_time.replace(microsecond=0)


def _append_recent_vote(context: StepContext, record: VoteRecord) -> None:
    today = context.state.today
    today.recent.append(record)
    if len(today.recent) > MAX_RECENT_VOTES:
        today.base = apply_vote(today.base, today.recent.pop(0))


def _check_hammer(context: StepContext, record: VoteRecord, later_votes: Sequence[VoteRecord] = ()) -> bool:
    """Return whether `record` hammers. A flip is irreversible, so voters with a pending ambiguous vote are excluded."""
    if record.target is None or not context.rules.day.has_hammer(context.state.number):
        return False
    today, living_count, weights = context.state.today, len(context.state.living), compute_weights(context)
    votes = get_vote_targets(today.votes)
    if not tally.is_hammer(votes, record.target, living_count, weights):
        return False
    uncertain_votes = [
        unclear_vote
        for unclear_vote in today.unclear.values()
        if unclear_vote.ambiguity and unclear_vote not in later_votes and votes.get(unclear_vote.voter) == record.target
        if tally.may_have_left(record.target, unclear_vote.ambiguity.reason, unclear_vote.ambiguity.candidates)
    ]
    for unclear_vote in uncertain_votes:
        del votes[unclear_vote.voter]
    if tally.is_hammer(votes, record.target, living_count, weights):
        return True
    context.emit_events(
        *(
            VoteUnclear(HOSTS, replace(build_unclear_view(context, unclear_vote), reason="holds_hammer"))
            for unclear_vote in uncertain_votes
        )
    )
    return False


def _close_by_hammer(context: StepContext, record: VoteRecord) -> None:
    phases.close_day(context, "hammer", None if record.target == NO_LYNCH else record.target, record)
