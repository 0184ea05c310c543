"""Votes in posts that had already been edited when the bot first read them.

The original text is unknown. So from the post's timestamp the vote is unclear, which stops any hammer that depends on
its author, and it counts from the time of the edit. If the forum shows no such time, it stays unclear. A post
that has no vote now may have had an unvote, so it too stops such a hammer until the time of its edit.
"""

from collections.abc import Sequence
from copy import replace
from datetime import timedelta
from typing import Literal

from modbot.decider.context import DecisionContext
from modbot.decider.game import DeferredCommands, encode_records
from modbot.decider.inputs import EditDue, PostSeen
from modbot.decider.steps import apply_commands
from modbot.engine import queries
from modbot.engine.commands import NO_LYNCH, Accuse, Ballot, Command, Second, UnclearVote, Vote
from modbot.engine.events import hosting
from modbot.records import Account

_VOTES = (Vote, Accuse, Second, Ballot)
_TEXT_LOST = "text_lost"  # the reason of the unclear vote that stands for an edited post without a vote
_PLACEHOLDER = "(This post was edited before the bot read it, and may have had a vote or an unvote.)"


def has_vote(commands: Sequence[Command]) -> bool:
    return any(isinstance(command, _VOTES) for command in commands)


def defer_edited_vote(context: DecisionContext, post_input: PostSeen, commands: Sequence[Command]) -> str:
    """Apply `commands` with an unclear vote in place of the votes among them. Return a sentence for `explain`."""
    post = post_input.post
    votes = [command for command in commands if isinstance(command, (*_VOTES, UnclearVote))]
    events = apply_commands(
        context,
        *(command for command in commands if command not in votes),
        _build_unclear_vote(context, votes[-1]),
        is_published=lambda event: not (post.edited_at and isinstance(event, hosting.VoteUnclear)),
    )
    if not any(isinstance(event, hosting.VoteUnclear) for event in events):
        return ""
    if post.edited_at is None:
        return "It was edited at an unknown time before the bot read it, so it awaits a host's ruling."
    _defer_until_edit(context, post_input, votes)
    return "It was edited before the bot read it, so it can count only from the time of the edit."


def hold_hammer_until_edit(context: DecisionContext, post_input: PostSeen) -> None:
    """Exclude the standing vote of the author of an edited post without a vote from hammers, until the edit's time."""
    post, today = post_input.post, context.state.today
    seat = context.state.find_seat(post.author.id)
    # After a restore, the edit may be of a post that the bot had read, and the hammer may have been announced.
    if seat is None or seat.id not in today.votes or context.rules.day.procedure == "trial" or context.game.is_restored:
        return
    pending = today.unclear.get(seat.id)
    if pending and pending.ambiguity and pending.ambiguity.reason != _TEXT_LOST:
        return
    unclear_vote = UnclearVote(post_input.at, post.author, post.id, post.url, _PLACEHOLDER, _TEXT_LOST)
    events = apply_commands(context, unclear_vote, is_published=lambda event: False)
    if any(isinstance(event, hosting.VoteUnclear) for event in events):
        _defer_until_edit(context, post_input, ())


def discard_edited_votes(context: DecisionContext, author: Account) -> None:
    """A later vote by `author` supersedes those in earlier posts, whenever they were edited."""
    progress = context.progress
    progress.edited_votes = tuple(deferred for deferred in progress.edited_votes if deferred.author.id != author.id)


def apply_edited_vote(context: DecisionContext, due: EditDue) -> None:
    state = context.state
    deferred = next(deferred for deferred in context.progress.edited_votes if deferred.post == due.post)
    if not deferred.decode_commands():
        _release_hammer(context, deferred)
        return
    discard_edited_votes(context, deferred.author)
    if deferred.serial != state.clock.serial or not state.running:
        variables = {"name": deferred.author.name, "url": deferred.url, "time": deferred.at}
        context.drafts.notify(state.hosts, "notices/edited_late", **variables)
    elif any(unclear.post == due.post for unclear in state.today.unclear.values()):  # no host has ruled on it
        apply_commands(context, *(replace(command, at=due.at) for command in deferred.decode_commands()))


def _defer_until_edit(context: DecisionContext, post_input: PostSeen, votes: Sequence[Command]) -> None:
    post, now = post_input.post, context.site.now
    edit_time = post.edited_at or now
    # A timestamp without seconds stands for any time in its minute.
    latest_edit_time = edit_time + context.site.precision - timedelta(seconds=1)
    due_time = max(post_input.at, edit_time, min(latest_edit_time, now))
    context.progress.edited_votes += (
        DeferredCommands(due_time, post.author, context.state.clock.serial, encode_records(votes), post.id, post.url),
    )


def _release_hammer(context: DecisionContext, deferred: DeferredCommands) -> None:
    """End the hold of `hold_hammer_until_edit`. If it has stopped a hammer, it remains for a host to rule on."""
    progress, today = context.progress, context.state.today
    progress.edited_votes = tuple(other for other in progress.edited_votes if other.post != deferred.post)
    seat = context.state.find_seat(deferred.author.id)
    unclear_vote = today.unclear.get(seat.id) if seat else None
    if not (unclear_vote and unclear_vote.ambiguity and unclear_vote.ambiguity.reason == _TEXT_LOST):
        return
    if any(other.author.id == deferred.author.id for other in progress.edited_votes):  # another post's edit is later
        return
    vote = today.votes.get(unclear_vote.voter)
    if not (
        vote and vote.target is not None and queries.would_hammer(context.rules, context.state, vote.voter, vote.target)
    ):
        del context.edit_state().today.unclear[unclear_vote.voter]


def _build_unclear_vote(context: DecisionContext, vote: Vote | Accuse | Second | Ballot | UnclearVote) -> UnclearVote:
    if isinstance(vote, UnclearVote):
        return vote
    verb: Literal["vote", "accuse", "second"] = (
        "accuse" if isinstance(vote, Accuse) else "second" if isinstance(vote, Second) else "vote"
    )
    target = None if isinstance(vote, Ballot) else vote.target
    if isinstance(vote, Ballot):
        text = "abstain" if vote.guilty is None else "guilty" if vote.guilty else "innocent"
    elif target is None:
        text = "second" if verb == "second" else f"un{verb}"
    else:
        text = f"no {context.rules.day.word}" if target == NO_LYNCH else f"{verb} {context.state.seats[target].name}"
    return UnclearVote(
        vote.at, vote.by, vote.post, vote.url, text, "edited", () if target is None else (target,), "", verb
    )
