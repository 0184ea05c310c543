"""Reports a wagon that reaches the majority because a death lowered it. Only a vote can hammer."""

from modbot.engine import tally
from modbot.engine.commands import NO_LYNCH
from modbot.engine.day.counting import compute_weights, get_majority, get_vote_targets
from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.repairs import HammerPending
from modbot.engine.step_context import StepContext


def report_pending_hammers(context: StepContext) -> None:
    """The thread's notice uses public weights only, so that it reveals no hidden weight."""
    state, majority = context.state, get_majority(context)
    if majority is None:
        return
    votes = get_vote_targets(state.today.votes)
    public_weights, true_weights = compute_weights(context, include_hidden=False), compute_weights(context)
    for target in tally.group_wagons(votes):
        name = None if target == NO_LYNCH else state.seats[target].name
        is_public = tally.is_hammer(votes, target, len(state.living), public_weights)
        if is_public:
            context.emit_events(HammerPending(THREAD, name, majority))
        if is_public or tally.is_hammer(votes, target, len(state.living), true_weights):
            context.emit_events(HammerPending(HOSTS, name, majority))
