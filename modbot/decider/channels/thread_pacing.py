"""Limits the bot's routine posts, so that tallies and sign-up lists stay a small share of the thread."""

from datetime import timedelta

from modbot.decider.context import DecisionContext
from modbot.decider.messages import Priority

MIN_ALLOWANCE = 4  # tallies in each phase, however few posts it has
REPEAT_DISTANCE = 10  # posts within which an unchanged tally is not posted again
MAX_REQUEST_DELAY = timedelta(hours=1)
ROSTER_INTERVAL = timedelta(minutes=10)
ROSTER_TOPIC = "roster"


def should_answer_tally_request(context: DecisionContext, *, has_vote: bool) -> bool:
    """Return whether to post a tally now. If it must wait, record the request for `is_tally_due`."""
    progress = context.progress
    is_recent = progress.post_number - progress.tally_post_number < REPEAT_DISTANCE and not _has_waited(context)
    if progress.tally_count and is_recent and not (progress.is_tally_stale or has_vote):
        return False
    progress.is_tally_requested = not (_has_allowance(context, MIN_ALLOWANCE) or _has_waited(context))
    return not progress.is_tally_requested


def is_tally_due(context: DecisionContext) -> bool:
    progress, limits = context.progress, context.site.config.tallies
    if progress.is_tally_requested and (_has_allowance(context, MIN_ALLOWANCE) or _has_waited(context)):
        return True
    has_enough_posts = progress.post_number - progress.tally_post_number >= limits.posts and _has_allowance(context)
    return progress.is_tally_stale and (has_enough_posts or _has_waited(context, timedelta(minutes=limits.minutes)))


def _has_allowance(context: DecisionContext, minimum: int = 0) -> bool:
    """A phase may have one tally, and one more for each `tallies.posts` posts."""
    progress = context.progress
    earned_count = (progress.post_number - progress.phase_post_number) // context.site.config.tallies.posts
    return progress.tally_count < max(minimum, 1 + earned_count)


def _has_waited(context: DecisionContext, duration: timedelta = MAX_REQUEST_DELAY) -> bool:
    return context.now - (context.progress.tally_time or context.now) >= duration


def post_roster(context: DecisionContext) -> None:
    """Acknowledge every sign-up and withdrawal since the previous list with one post.

    A list that is still queued, as behind a flood limit, is replaced at once so that it is never posted out of date.
    """
    progress, state = context.progress, context.state
    is_open = state.phase == "signups" and not state.seats
    if is_open and not progress.unposted_roster:
        return
    unsent = context.list_unsent_messages() if progress.roster_time else ()
    queued_rosters = [message for message in unsent if message.topic == ROSTER_TOPIC and message.status == "pending"]
    if is_open and not queued_rosters and progress.roster_time and context.now < progress.roster_time + ROSTER_INTERVAL:
        return
    for message in queued_rosters:
        context.withdraw_draft(message)
    roster, progress.unposted_roster = progress.unposted_roster, None
    progress.roster_time = context.now if is_open else None
    if roster and is_open:
        context.drafts.cause = f"roster:{progress.post_number}:{roster.to_json()}"
        text = context.renderer.render_template(roster.template, players=roster.players, reserves=roster.reserves)
        context.drafts.post(text, Priority.RECEIPT, topic=ROSTER_TOPIC)
