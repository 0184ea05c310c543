"""Completes or rejects the engine controls that depend on the forum, which the engine knows nothing about."""

from copy import replace

from modbot.decider.context import DecisionContext
from modbot.engine.controls import Control, RuleOnVote, SetLock
from modbot.errors import ModbotError


def complete_control(context: DecisionContext, action: Control) -> Control:
    if isinstance(action, SetLock) and "lock" not in context.site.features:
        raise ModbotError("The bot cannot lock or unlock threads on this forum. `modbot check` says what it lacks.")
    return _add_post_details(context, action) if isinstance(action, RuleOnVote) else action


def _add_post_details(context: DecisionContext, ruling: RuleOnVote) -> RuleOnVote:
    """Identify the author and position of the post, in case no vote was found in it."""
    state, phase_start = context.state, context.state.clock.opened
    if not (phase_start and (stored := context.views.find_post(ruling.post))):
        return ruling
    post, number = stored
    seat = state.find_seat(post.author.id)
    if seat is None or post.time is None or post.time + context.site.precision <= phase_start:
        return ruling
    post_ids = {vote.post for vote in (*state.today.recent, *state.today.votes.values(), *state.today.base.values())}
    later_posts = (post_id for post_id in post_ids if (other := context.views.find_post(post_id)) and other[1] > number)
    return replace(ruling, voter=seat.id, url=post.url, later_posts=tuple(sorted(later_posts)))
