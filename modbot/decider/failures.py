"""Skips an input whose decision raised an exception, and notifies the hosts and the input's author."""

from modbot.decider.changes import RecordPostOutcome, ReportProblem
from modbot.decider.context import DecisionContext, build_answer
from modbot.decider.controls import finish_control
from modbot.decider.inputs import (
    ControlSubmitted,
    DeliveryConfirmed,
    EditDue,
    InputFailed,
    MessageReceived,
    OutageReported,
    PostSeen,
    TimerDue,
)
from modbot.decider.posts import mark_post_read
from modbot.decider.steps import StepStart, record_step
from modbot.engine.commands import SendReminders
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import Paused


def handle_failure(context: DecisionContext, failure: InputFailed) -> None:
    hosts, drafts, progress, error = context.state.hosts, context.drafts, context.progress, failure.error
    match failure.failed_input:
        case PostSeen(post=post) as seen:
            mark_post_read(context, seen)
            drafts.notify(hosts, "notices/unreadable", name=post.author.name, url=post.url, why=error)
            explanation = f"It was set aside: {error}"
            context.add_change(RecordPostOutcome(seen.source, context.state.current_phase.label, explanation, False))
        case MessageReceived(message=message):
            variables = {"name": message.sender.name, "url": "", "why": error}
            drafts.notify(hosts, "notices/unreadable", **variables)
            if not context.state.is_host(message.sender.id):
                drafts.notify([message.sender], "notices/unreadable", "player", **variables)
        case ControlSubmitted() as control:
            finish_control(context, control, build_answer("notices/control_failed", why=error), is_accepted=False)
        case EditDue(post=post_id):
            for vote in progress.edited_votes:
                if vote.post == post_id:
                    drafts.notify(hosts, "notices/unreadable", name=vote.author.name, url=vote.url, why=error)
            progress.edited_votes = tuple(vote for vote in progress.edited_votes if vote.post != post_id)
        case TimerDue(command=SendReminders()):
            context.edit_state().clock.reminded = True
            context.add_change(ReportProblem("input:remind", f"A reminder could not be sent. {error}"))
        case TimerDue() | OutageReported() | DeliveryConfirmed() if not context.state.clock.paused:
            _pause_clock(context, error)
        case failed_input:
            context.add_change(ReportProblem(f"input:{failed_input.kind}", error))


def _pause_clock(context: DecisionContext, error: str) -> None:
    """Pause as for an outage, so that nothing posted after the deadline counts. The engine may be what is failing."""
    start, clock = StepStart.from_state(context.state), context.edit_state().clock
    clock.paused, clock.outage = context.now, True
    record_step(context, start, [Paused(THREAD, outage=False)])
    context.drafts.notify(context.state.hosts, "notices/timer_failed", why=error, tag=context.state.tag)
