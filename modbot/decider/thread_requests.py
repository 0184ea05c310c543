"""Decides the requests in a player's post. They never affect the post's public explanation."""

from modbot.decider.context import DecisionContext
from modbot.decider.inputs import PostSeen
from modbot.decider.player_messages import apply_player_commands
from modbot.parsing.thread_requests import parse_thread_requests


def handle_thread_requests(context: DecisionContext, post_input: PostSeen, has_vote: bool) -> None:
    site = context.site
    if post_input.at + site.precision <= context.created:
        return
    zone = site.config.timezone
    if parsed := parse_thread_requests(
        post_input.post, site.markup, context.state, context.rules, zone, has_vote=has_vote
    ):
        apply_player_commands(context, post_input.post.author, parsed)
