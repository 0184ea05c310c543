"""The trial procedure: accusation, second, statements, and a ballot that is counted at its deadline."""

from dataclasses import replace

from modbot.engine import phases, tally
from modbot.engine.clock import await_announcement
from modbot.engine.commands import NO_LYNCH
from modbot.engine.day.counting import (
    VoteLogVerb,
    apply_vote,
    build_trial_view,
    compute_weights,
    get_vote_targets,
    log_votes,
)
from modbot.engine.day.state import DayState, OpenTrial, VoteRecord
from modbot.engine.events.audience import THREAD, to_seats
from modbot.engine.events.private import BallotMismatch
from modbot.engine.events.public import BallotOpened, DefenceCalled, TrialOpened
from modbot.engine.selector_evaluation import SelectorEvaluator, iter_traits
from modbot.engine.state import Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules.traits import VoteFollows


def _check_accusable(context: StepContext, record: VoteRecord) -> None:
    if context.state.today.trial:
        raise CommandRejectedError("trial_under_way")
    if record.target == NO_LYNCH:
        raise CommandRejectedError("trials_only")
    if record.target == record.voter:
        raise CommandRejectedError("self_target")
    if record.target is not None and not context.state.seats[record.target].alive:
        raise CommandRejectedError("dead_target")


def _record_vote(context: StepContext, verb: VoteLogVerb, record: VoteRecord, ruled: bool) -> None:
    today = context.state.today
    today.votes = apply_vote(today.votes, record)
    today.unclear.pop(record.voter, None)
    log_votes(context, "unvote" if record.target is None else verb, record, ruled=ruled)


def record_accusation(context: StepContext, record: VoteRecord, *, ruled: bool = False) -> None:
    _check_accusable(context, record)
    _record_vote(context, "accuse", record, ruled)


def record_second(context: StepContext, record: VoteRecord, *, ruled: bool = False) -> None:
    state = context.state
    accusations = tally.group_wagons(get_vote_targets(state.today.votes))
    if record.target is None and len(accusations) == 1:
        record = replace(record, target=next(iter(accusations)))
    _check_accusable(context, record)
    if record.target is None or record.target not in accusations:
        raise CommandRejectedError("not_accused")
    accusers = [voter for voter in accusations[record.target] if voter != record.voter]
    if not accusers:
        raise CommandRejectedError("own_accusation")
    trial = OpenTrial(record.target, accusers[0], record.voter, state.clock.deadline or state.now)
    state.today = DayState(changes=state.today.changes, trial=trial)
    log_votes(context, "second", record, ruled=ruled)
    length = context.rules.day.trial.statements
    await_announcement(state, "statements", length)
    context.emit_events(TrialOpened(THREAD, build_trial_view(context, trial), length))


def record_statement(context: StepContext, seat: Seat) -> None:
    """The accuser's next post is the case, and the accused's next after that is the defence."""
    state, trial = context.state, context.state.today.trial
    if trial is None or state.part != "statements" or state.clock.pending_length is not None or state.clock.paused:
        return
    if seat.id == trial.accuser and not trial.case_made:
        trial.case_made = True
        context.emit_events(DefenceCalled(THREAD, build_trial_view(context, trial), state.clock.deadline))
    elif seat.id == trial.accused and trial.case_made:
        open_ballot(context, trial)


def open_ballot(context: StepContext, trial: OpenTrial) -> None:
    length = context.rules.day.trial.ballot
    await_announcement(context.state, "ballot", length)
    context.emit_events(BallotOpened(THREAD, build_trial_view(context, trial), length))


def record_ballot(context: StepContext, record: VoteRecord, guilty: bool | None, *, ruled: bool = False) -> None:
    """Record a ballot. One posted during the statements also counts, since it can still be changed."""
    state, trial = context.state, context.state.today.trial
    if trial is None:
        raise CommandRejectedError("no_ballot")
    target = None if guilty is None else trial.accused if guilty else NO_LYNCH
    _record_vote(context, "guilty" if guilty else "innocent", replace(record, target=target), ruled)
    ballots = get_vote_targets(state.today.votes)
    for follower, leader in _find_vote_leaders(context).items():
        if record.voter in (follower, leader) and follower in ballots and ballots[follower] != ballots.get(leader):
            context.emit_events(BallotMismatch(to_seats(follower), state.seats[leader].name))


def _find_vote_leaders(context: StepContext) -> dict[int, int]:
    return {
        seat.id: leader.id
        for seat in context.state.living
        for trait in iter_traits(context, seat, VoteFollows)
        for leader in SelectorEvaluator(context, seat).select_seats(trait.who)[:1]
    }


def count_ballots(context: StepContext, trial: OpenTrial) -> None:
    settings, posted_ballots = context.rules.day.trial, get_vote_targets(context.state.today.votes)
    ballots = dict(posted_ballots)
    for follower, leader in _find_vote_leaders(context).items():
        tally.move_vote(ballots, follower, posted_ballots.get(leader))
    guilty_total = tally.compute_total(ballots, trial.accused, compute_weights(context))
    voter_count = len(context.state.living) if settings.of == "living" else len(ballots)
    phases.end_trial(
        context,
        trial,
        "guilty" if guilty_total and 100 * guilty_total >= settings.percent * voter_count else "acquitted",
    )
