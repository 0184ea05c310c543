"""The first post in the thread that a game has moved to. It is rendered again until it is sent."""

from modbot.decider.changes import RewriteMessage
from modbot.decider.context import DecisionContext
from modbot.decider.messages import OutboxMessage, Priority
from modbot.engine.clock import get_fixed_deadline

MOVED_TOPIC = "moved:"  # followed by the URL of the earlier thread


def queue_move_notice(context: DecisionContext, old_url: str) -> None:
    context.drafts.post(_render_move_notice(context, old_url), Priority.WRITE_UP, topic=MOVED_TOPIC + old_url)


def revise_move_notice(context: DecisionContext, message: OutboxMessage) -> None:
    if (text := _render_move_notice(context, message.topic.removeprefix(MOVED_TOPIC))) != message.text:
        context.add_change(RewriteMessage(message.id, text, message.topic))


def _render_move_notice(context: DecisionContext, old_url: str) -> str:
    state = context.state
    names = [seat.name for seat in state.living]
    variables = {
        "url": old_url,
        "phase": state.current_phase.label,
        "alive": names,
        "deadline": get_fixed_deadline(state),
    }
    # A pending announcement must be the first to disclose its result, and could still be rewritten or undone.
    if context.views.get_public_view().behind:
        variables |= {"phase": context.rules.title, "alive": [], "deadline": None}
    return context.renderer.render_template("notices/moved_from", **variables)
