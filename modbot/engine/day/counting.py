"""Vote counting: the public tally, the true weights and the elimination at the deadline."""

from collections.abc import Mapping
from dataclasses import replace
from math import prod
from typing import Literal

from modbot.engine import tally
from modbot.engine.clock import get_fixed_deadline
from modbot.engine.commands import NO_LYNCH
from modbot.engine.day.state import OpenTrial, VoteRecord
from modbot.engine.events.audience import RECORD
from modbot.engine.events.public import VoteCounted
from modbot.engine.selector_evaluation import SelectorEvaluator, iter_traits
from modbot.engine.step_context import StepContext
from modbot.engine.views import TallyView, TrialView, UnclearView, VoteView, Wagon
from modbot.rules.traits import VoteModifier

VoteLogVerb = Literal["vote", "unvote", "accuse", "second", "guilty", "innocent", "recount"]


def get_vote_targets(votes: Mapping[int, VoteRecord]) -> dict[int, int]:
    return {voter: record.target for voter, record in votes.items() if record.target is not None}


def apply_vote(votes: dict[int, VoteRecord], record: VoteRecord) -> dict[int, VoteRecord]:
    if record.ambiguity:
        return votes
    targets_by_voter = get_vote_targets(votes)
    tally.move_vote(targets_by_voter, record.voter, record.target)
    return {voter: record if voter == record.voter else votes[voter] for voter in targets_by_voter}


def compute_weights(context: StepContext, *, include_hidden: bool = True) -> dict[int, tally.VoteWeight]:
    """Return each seat's non-default weight. Unless `include_hidden`, use only public information."""
    seat_weights = {}
    includes_secrets = include_hidden or context.rules.day.weights == "shown"
    for seat in context.state.seats:
        traits = (
            list(iter_traits(context, seat, VoteModifier))
            if includes_secrets and (context.state.granted_traits or context.get_role(seat).traits)
            else []
        )
        if traits or seat.extra_votes:
            multiplier = prod(trait.times for trait in traits)
            vote_weight = max(0, 1 + sum(trait.casts for trait in traits)) * prod(trait.casts_times for trait in traits)
            seat_weights[seat.id] = tally.VoteWeight(
                vote_weight, seat.extra_votes + sum(trait.extra for trait in traits), multiplier
            )
    return seat_weights


def get_majority(context: StepContext) -> int | None:
    can_hammer = context.state.phase == "day" and context.rules.day.has_hammer(context.state.number)
    return tally.compute_majority(len(context.state.living)) if can_hammer else None


def log_votes(
    context: StepContext, verb: VoteLogVerb, record: VoteRecord | None = None, *, ruled: bool = False
) -> None:
    state = context.state
    state.today.changes += 1

    def get_name(seat: int | None) -> str | None:
        return None if seat is None or seat == NO_LYNCH else state.seats[seat].account.name

    votes = tuple(
        (state.seats[vote.voter].account.name, get_name(vote.target), vote.post) for vote in state.today.votes.values()
    )
    voter, target, post, url = (
        (get_name(record.voter), get_name(record.target), record.post, record.url) if record else ("", None, "", "")
    )
    has_public_weights = context.rules.day.weights == "shown" or any(seat.extra_votes for seat in state.seats)
    wagons = build_tally_view(context).wagons if has_public_weights else ()
    wagon_weights = tuple(
        (wagon.target, wagon.extra, wagon.weighted) for wagon in wagons if wagon.extra or wagon.weighted is not None
    )
    context.emit_events(
        VoteCounted(RECORD, state.current_phase, verb, voter or "", target, post, url, votes, ruled, wagon_weights)
    )


def restart_count(context: StepContext) -> None:
    """Drop votes by and for dead seats, and reset the replay log, since the majority has changed."""
    today, seats = context.state.today, context.state.seats
    today.votes = {
        voter: record
        for voter, record in today.votes.items()
        if seats[voter].alive and (record.target is None or record.target == NO_LYNCH or seats[record.target].alive)
    }
    today.unclear = {voter: record for voter, record in today.unclear.items() if seats[voter].alive}
    today.base, today.recent = dict(today.votes), []
    log_votes(context, "recount")


def build_vote_view(context: StepContext, record: VoteRecord) -> VoteView:
    return VoteView(context.state.seats[record.voter].name, record.post, record.url)


def build_unclear_view(context: StepContext, record: VoteRecord) -> UnclearView:
    ambiguity = record.ambiguity
    assert ambiguity
    candidates = context.get_names(seat for seat in ambiguity.candidates if seat != NO_LYNCH)
    return UnclearView(
        context.state.seats[record.voter].name, record.post, record.url, ambiguity.text, ambiguity.reason, candidates
    )


def build_trial_view(context: StepContext, trial: OpenTrial) -> TrialView:
    settings, ballots = context.rules.day.trial, context.state.today.votes.values()
    required_count = -(-settings.percent * len(context.state.living) // 100) if settings.of == "living" else None
    accused, accuser, seconder = context.get_names((trial.accused, trial.accuser, trial.seconder))
    guilty = tuple(build_vote_view(context, record) for record in ballots if record.target != NO_LYNCH)
    innocent = tuple(build_vote_view(context, record) for record in ballots if record.target == NO_LYNCH)
    return TrialView(accused, accuser, seconder, required_count, guilty, innocent)


def build_tally_view(context: StepContext, *, true_weights: bool = False) -> TallyView:
    state, today = context.state, context.state.today
    votes, living = get_vote_targets(today.votes), state.living
    visible_weights = compute_weights(context) if true_weights or context.rules.day.weights == "shown" else None
    voters_by_target = tally.group_wagons(votes) if today.trial is None else {}
    voters_by_target |= {
        seat.id: [] for seat in living if seat.extra_votes and seat.id not in voters_by_target and today.trial is None
    }
    wagons = []
    for target, voters in voters_by_target.items():
        seat = None if target == NO_LYNCH else state.seats[target]
        vote_views = tuple(build_vote_view(context, today.votes[voter]) for voter in voters)
        wagon = Wagon(seat.name if seat else None, vote_views, seat.extra_votes if seat else 0)
        wagons.append(
            wagon
            if visible_weights is None
            else replace(wagon, weighted=tally.compute_total(votes, target, visible_weights))
        )
    return TallyView(
        phase=state.current_phase,
        wagons=tuple(sorted(wagons, key=lambda wagon: -len(wagon.votes) - wagon.extra)),
        not_voting=tuple(seat.name for seat in living if seat.id not in votes),
        living=len(living),
        majority=get_majority(context),
        deadline=get_fixed_deadline(state),
        unclear=tuple(build_unclear_view(context, vote_views) for vote_views in today.unclear.values()),
        trial=build_trial_view(context, today.trial) if today.trial else None,
    )


def choose_deadline_elimination(context: StepContext) -> int | None:
    state, day = context.state, context.rules.day
    votes, weights = get_vote_targets(state.today.votes), compute_weights(context)
    candidates = [*tally.group_wagons(votes), *(seat.id for seat in state.living if seat.extra_votes > 0)]
    totals = {target: tally.compute_total(votes, target, weights) for target in candidates}
    highest_total = max(totals.values(), default=0)
    if highest_total <= 0 or (
        day.procedure == "majority" and highest_total < tally.compute_majority(len(state.living))
    ):
        return None
    tied = [target for target, total in totals.items() if total == highest_total]
    if len(tied) > 1 and (day.ties == "nobody" or (day.no_lynch_wins_ties and NO_LYNCH in tied)):
        return None
    if day.ties == "priority":
        players = [state.seats[target] for target in tied if target != NO_LYNCH]
        tiers = (
            [seat.id for seat in players if SelectorEvaluator(context, seat).is_match(tier, seat)]
            for tier in day.priority
        )
        tied = next(filter(None, tiers), tied)
    chosen = tied[0] if day.ties == "first" else context.create_random("tie").choice(sorted(tied))
    return None if chosen == NO_LYNCH else chosen
