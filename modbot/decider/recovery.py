"""Lets a host release a restored game that cannot reproduce an announcement."""

from modbot.decider.changes import DropMessage, RecordPostOutcome
from modbot.decider.context import DecisionContext, build_answer
from modbot.decider.controls import finish_control
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import Priority


def is_skip_request(context: DecisionContext, control: ControlSubmitted) -> bool:
    """In a held game, `resume` has its usual meaning only if the game is also paused."""
    state = context.state
    is_held = bool(context.progress.unreproduced_post) and not state.clock.paused
    return is_held and state.is_host(control.author.id) and control.text.casefold().strip(" .!") == "resume"


def skip_unreproduced_post(context: DecisionContext, control: ControlSubmitted) -> None:
    """Continue the replay after that post. The game's own announcements up to it are not posted."""
    context.add_change(
        RecordPostOutcome(context.progress.unreproduced_post, context.state.current_phase.label, "", False)
    )
    context.progress.unreproduced_post = 0
    positions = set()
    for message in context.list_unsent_messages():
        is_announcement = message.action == "post" and message.priority == Priority.WRITE_UP and not message.channel
        if is_announcement and message.position not in positions:
            positions.add(message.position)
            context.add_change(DropMessage(message.id, context.now, message.deadline))
    finish_control(context, control, build_answer("notices/restore_skipped"), is_accepted=True)
