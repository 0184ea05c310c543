"""Decides the posts that were already in a thread when the bot took over its game."""

from copy import replace
from functools import partial

from modbot.decider.auditing.auditor import archive_post
from modbot.decider.changes import RecordEvents, RecordPostOutcome
from modbot.decider.context import DecisionContext
from modbot.decider.inputs import PostSeen
from modbot.engine.commands import Accuse, Second, UnclearVote, Vote
from modbot.engine.events.public import VoteCounted
from modbot.engine.game import apply_command
from modbot.engine.state import State
from modbot.markup import Markup
from modbot.parsing.thread import parse_post
from modbot.parsing.votes.memory import PostLoader
from modbot.records import Post
from modbot.rules.ruleset import Ruleset


def replay_post(
    rules: Ruleset, state: State, post: Post, markup: Markup, nicknames: dict[str, str], load_posts: PostLoader
) -> tuple[list[VoteCounted], str]:
    """Apply the votes in `post` to `state`, in place. Return the events to record, and the post's explanation."""
    seat = next((seat for seat in state.seats if post.author.id in {former.id for former in seat.former}), None)
    post = replace(post, author=seat.account) if seat else post
    result = parse_post(post, markup, state, rules, nicknames, load_posts)
    votes = [command for command in result.commands if isinstance(command, Vote | UnclearVote | Accuse | Second)]
    events = [event for command in votes for event in apply_command(rules, state, command)]
    return [event for event in events if isinstance(event, VoteCounted)], result.explanation


def handle_adopted_post(context: DecisionContext, post_input: PostSeen) -> None:
    """Record a post from before the takeover, with no message or flag. The host has confirmed the resulting tally."""
    archive_post(context, post_input.post)
    events: list[VoteCounted] = []
    phase, explanation = "", "It was posted before the phase in which the bot took over."
    if post_input.number >= context.progress.first_adopted_vote and post_input.post.author.id != context.site.bot.id:
        context.nicknames, phase = dict(context.nicknames), context.state.current_phase.label
        load_posts = partial(context.views.list_posts_before, post_input.number)
        events, explanation = replay_post(
            context.rules, context.edit_state(), post_input.post, context.site.markup, context.nicknames, load_posts
        )
    if events:
        context.add_change(RecordEvents(tuple(events), post_input.at, phase, post_input.number))
    context.add_change(RecordPostOutcome(post_input.source, phase, explanation, bool(events)))
