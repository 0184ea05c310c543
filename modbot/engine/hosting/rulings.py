"""Handlers for the controls that correct votes."""

from dataclasses import replace

from modbot.engine import controls as c
from modbot.engine.commands import NO_LYNCH
from modbot.engine.day import counting, trials, votes
from modbot.engine.day.state import VoteAmbiguity, VoteRecord
from modbot.engine.events.audience import to_seats
from modbot.engine.events.repairs import VoteRuled
from modbot.engine.hosting import roster
from modbot.engine.hosting.corrections import require_living_seat
from modbot.engine.member_commands import post_tally
from modbot.engine.step_context import ControlRejectedError, StepContext
from modbot.errors import ModbotError


def _require_open_day(context: StepContext) -> None:
    if context.state.phase != "day" or context.state.part == "twilight":
        raise ControlRejectedError("not_day")


def set_vote(context: StepContext, control: c.SetVote) -> None:
    _require_open_day(context)
    today = context.state.today
    vote = VoteRecord(require_living_seat(context, control.seat).id, control.target)
    if context.rules.day.procedure != "trial":
        votes.record_vote(context, vote, ruled=True)
    elif control.guilty is not None or (context.state.today.trial and control.target is None):
        trials.record_ballot(context, vote, control.guilty, ruled=True)
    else:
        trials.record_accusation(context, vote, ruled=True)
    if context.state.today is today:  # the day is still open, and the thread has not been told of the change
        post_tally(context, "", "", requested=False)


def apply_vote_ruling(context: StepContext, control: c.RuleOnVote) -> None:
    _require_open_day(context)
    state, today = context.state, context.state.today
    old = votes.find_vote(context, control.post) or _insert_missed_vote(context, control)
    target = None if control.target == NO_LYNCH else "" if control.target is None else state.seats[control.target].name
    _apply_ruling(context, control, old)
    if state.today is today and state.part != "twilight":  # the day is still open
        context.emit_events(VoteRuled(to_seats(old.voter), old.post, old.url, target, control.unvote, control.guilty))
        post_tally(context, "", "", requested=False)


def _insert_missed_vote(context: StepContext, control: c.RuleOnVote) -> VoteRecord:
    """Add an unclear vote for a post in which none was found, at that post's position among today's votes."""
    today = context.state.today
    if control.voter is None or (control.target is None and control.guilty is None and not control.unvote):
        raise ControlRejectedError("no_such_vote")
    voter = require_living_seat(context, control.voter).id
    votes.validate_vote(context, VoteRecord(voter, control.target))
    is_trial_procedure = context.rules.day.procedure == "trial"
    if (
        newer_vote := (today.votes if is_trial_procedure else today.base).get(voter)
    ) and newer_vote.post in control.later_posts:
        raise ModbotError(f"That player voted again in post {newer_vote.post}, which stands.")
    vote = VoteRecord(voter, None, control.post, control.url, VoteAmbiguity("", "missed", (), "", "vote"))
    if is_trial_procedure:
        today.unclear[voter] = vote
    else:
        later_posts = (index for index, other in enumerate(today.recent) if other.post in control.later_posts)
        today.recent.insert(next(later_posts, len(today.recent)), vote)
    return vote


def _apply_ruling(context: StepContext, control: c.RuleOnVote, old: VoteRecord) -> None:
    today = context.state.today
    if control.guilty is not None:
        trials.record_ballot(context, replace(old, ambiguity=None), control.guilty, ruled=True)
        return
    has_vote = control.target is not None or control.unvote
    new = replace(old, target=None if control.unvote else control.target, ambiguity=None)
    votes.validate_vote(context, new)
    if control.alias and old.ambiguity and old.ambiguity.name and new.target is not None and new.target >= 0:
        roster.set_alias(context, c.SetAlias(control.at, control.by, new.target, old.ambiguity.name))
    if context.rules.day.procedure != "trial":
        votes.recount_votes(context, old, new if has_vote else None)
    elif old.ambiguity and old.ambiguity.verb == "second" and new.target is not None:
        trials.record_second(context, new, ruled=True)
    elif old not in (today.unclear.get(old.voter), today.votes.get(old.voter)):
        raise ControlRejectedError("no_such_vote")
    elif old.ambiguity and not has_vote:
        del today.unclear[old.voter]
        counting.log_votes(context, "recount", new, ruled=True)
    elif today.trial:
        trials.record_ballot(
            context, new, None if new.target is None else new.target == today.trial.accused, ruled=True
        )
    else:
        trials.record_accusation(context, new, ruled=True)


def set_extra_votes(context: StepContext, control: c.SetExtraVotes) -> None:
    require_living_seat(context, control.seat).extra_votes = control.votes
    if context.state.phase == "day":
        counting.restart_count(context)
