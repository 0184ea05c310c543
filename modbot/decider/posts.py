"""Decides a post in the game thread."""

from collections.abc import Sequence
from functools import partial

from modbot.decider.adoption import handle_adopted_post
from modbot.decider.auditing.auditor import audit_post
from modbot.decider.changes import RecordPostOutcome
from modbot.decider.channels.thread_pacing import should_answer_tally_request
from modbot.decider.context import DecisionContext
from modbot.decider.edited_votes import defer_edited_vote, discard_edited_votes, has_vote, hold_hammer_until_edit
from modbot.decider.inputs import PostSeen
from modbot.decider.steps import apply_commands
from modbot.decider.thread_requests import handle_thread_requests
from modbot.engine.commands import AskTally, Command, PostReceived, SignUp, Withdraw
from modbot.parsing.thread import parse_post


def handle_post(context: DecisionContext, post_input: PostSeen) -> None:
    post, phase = post_input.post, context.state.current_phase.label
    mark_post_read(context, post_input)
    if post_input.number <= context.progress.adopted_post_count:
        handle_adopted_post(context, post_input)
        return
    context.run_audit(audit_post, context, post_input)
    commands, explanation = _parse_commands(context, post_input)
    has_action = _has_action(commands)
    context.run_audit(handle_thread_requests, context, post_input, has_action)
    if has_action and _is_tally_request_deferred(context, commands):
        commands = [command for command in commands if not isinstance(command, AskTally)]
        has_action = _has_action(commands)
    if is_vote := has_action and has_vote(commands):
        discard_edited_votes(context, post.author)
    if post.edited and is_vote:
        explanation = f"{explanation} {defer_edited_vote(context, post_input, commands)}"
    elif has_action or (commands and _is_affected_by_any_post(context, post_input)):
        apply_commands(context, *commands)
    if post.edited and not is_vote:
        hold_hammer_until_edit(context, post_input)
    context.add_change(RecordPostOutcome(post_input.source, phase, explanation, has_action))


def mark_post_read(context: DecisionContext, post_input: PostSeen) -> None:
    progress = context.progress
    if post_input.number > progress.post_number:
        progress.post_number, progress.post_id, progress.post_url = (
            post_input.number,
            post_input.post.id,
            post_input.post.url,
        )


def _is_tally_request_deferred(context: DecisionContext, commands: Sequence[Command]) -> bool:
    request = next((command for command in commands if isinstance(command, AskTally)), None)
    if request is None:
        return False
    seat = context.state.find_seat(request.by.id)
    may_request = (seat is not None and seat.alive) or context.state.is_staff(request.by.id)
    return may_request and not should_answer_tally_request(context, has_vote=has_vote(commands))


def _has_action(commands: Sequence[Command]) -> bool:
    return any(not isinstance(command, PostReceived) for command in commands)


def _is_affected_by_any_post(context: DecisionContext, post_input: PostSeen) -> bool:
    """Return whether `PostReceived` alone can change the state. Skipping it saves most posts a state copy."""
    seat = context.state.find_seat(post_input.post.author.id)
    return context.state.today.trial is not None or seat is None or post_input.post.author not in seat.accounts


def _parse_commands(context: DecisionContext, post_input: PostSeen) -> tuple[Sequence[Command], str]:
    """Return the commands to apply, and the explanation to store with the post."""
    if post_input.post.author.id == context.site.bot.id:
        return (), "The bot never reads its own posts."
    nicknames = dict(context.nicknames)
    load_posts = partial(context.views.list_posts_before, post_input.number)
    result = parse_post(post_input.post, context.site.markup, context.state, context.rules, nicknames, load_posts)
    if nicknames != context.nicknames:
        context.nicknames = nicknames
    if post_input.at + context.site.precision <= context.created:
        commands = [command for command in result.commands if isinstance(command, SignUp | Withdraw)]
        return commands, result.explanation if commands else "It was posted before the game was created."
    if (
        post_input.is_delayed
        and _has_action(result.commands)
        and (explanation := _reject_delayed_post(context, post_input))
    ):
        return (), explanation
    return result.commands, result.explanation


def _reject_delayed_post(context: DecisionContext, post_input: PostSeen) -> str:
    """Return why a post that appeared long after its timestamp cannot count now, or "" if it can."""
    state, post = context.state, post_input.post
    if state.phase != "signups" and (
        state.clock.pending_length or post_input.at < (state.clock.opened or post_input.at)
    ):
        context.drafts.notify(state.hosts, "notices/late", name=post.author.name, url=post.url, time=post_input.at)
        return "It appeared after its part of the game had been closed, and went to the hosts."
    if context.views.has_acted_after(post.author.id, post_input.at):
        return "It appeared late, and a later post by the same player stands."
    return ""
