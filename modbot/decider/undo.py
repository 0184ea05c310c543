"""Rewinds a game to the start of a phase, after showing the host a preview of the messages sent since."""

from collections.abc import Sequence

from modbot.decider.changes import RewindLog
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.flag_rulings import reopen_reversed_modkills
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import DeliveryStatus, OutboxMessage, Priority
from modbot.decider.rewind_preview import build_preview, confirm_preview, list_revealing_messages
from modbot.decider.steps import StepStart, record_step
from modbot.decider.views import PhaseSnapshot
from modbot.engine.events import hosting, messages, private, public, repairs, start
from modbot.engine.events.audience import Event
from modbot.engine.hosting.rewinding import rewind_game
from modbot.errors import ModbotError, suggest_name
from modbot.parsing.controls.parser import ParsedControl
from modbot.parsing.requests import Undo
from modbot.records import Account
from modbot.rules.ruleset import MODKILL

# An undo does not reverse these, so messages about them are still sent.
_LASTING_EVENTS = (
    *(public.Replaced, public.Paused, public.Resumed, public.HostAnnounced, private.SeatLost, private.WillSaved),
    *(messages.HostMessaged, messages.HostChatSent, messages.Warned, private.RequestAnswered, repairs.LengthChanged),
    *(start.SeatAdvertised, start.SpectatorAdded, start.StaffAppointed),
)


def undo_phase(
    context: DecisionContext, control: ControlSubmitted, request: Undo, parsed: ParsedControl
) -> ControlReply:
    snapshot = _choose_snapshot(context, control.author, request)
    obsolete = list_obsolete_messages(context, snapshot.last_message)
    revealing = list_revealing_messages(context, snapshot.last_message)
    variables = {"phase": snapshot.phase, "unsent": len(obsolete), "tag": context.state.tag}
    if not confirm_preview(context, control, snapshot.id, revealing, is_confirmed=request.confirmed):
        heading = build_answer(
            "notices/undo_shown", **variables, learned=bool(revealing.delivered), is_stale=request.confirmed
        )
        return build_preview(context, heading, revealing)
    returned_texts = withdraw_obsolete_messages(context, control.author, obsolete)
    context.add_change(RewindLog(snapshot.last_event, snapshot.id))
    step_start, snapshot_state = StepStart.from_state(context.state), context.views.load_snapshot_state(snapshot.id)
    context.state, events = rewind_game(
        context.rules, context.state, snapshot_state, context.now, control.author, parsed.reason, parsed.public
    )
    events += _list_revivals(context, revealing.delivered)
    record_step(context, step_start, events, restarts_phase=True)
    reopen_reversed_modkills(context, control.author)
    return build_answer("notices/undone", **variables, prose=context.progress.prose, returned_texts=returned_texts)


def _list_revivals(context: DecisionContext, delivered: Sequence[OutboxMessage]) -> list[Event]:
    """Return a notice for each living seat whose latest notice in `delivered` was of its death."""
    events = (event for message in delivered for event in message.events)
    notices = {event.to.seats[0]: event for event in events if isinstance(event, private.LifeChanged)}
    return [
        private.LifeChanged(notice.to, True, (), ())
        for seat_id, notice in notices.items()
        if context.state.seats[seat_id].alive and not notice.alive
    ]


def list_obsolete_messages(context: DecisionContext, after: int) -> list[OutboxMessage]:
    """Return the unsent messages with an id above `after` that rewinding the game makes false."""
    unsent = [message for message in context.list_unsent_messages() if message.position > after and message.text]
    first_parts = {message.position: message for message in reversed(unsent)}
    return [message for message in unsent if _is_reversed(first_parts[message.position])]


def withdraw_obsolete_messages(
    context: DecisionContext, author: Account, obsolete: Sequence[OutboxMessage]
) -> list[str]:
    """Keep the prose of a withdrawn write-up for the next one. Return the hosts' other texts that were in them."""
    progress, returned_texts = context.progress, []
    for message in obsolete:
        context.withdraw_draft(message)
        if message.is_rewritten:
            returned_texts.append(message.source_text)
        elif message.prose:
            returned_texts += [progress.prose] if progress.prose else []
            progress.prose = message.prose
        if message.status == DeliveryStatus.HELD:
            context.mark_changed("write_up")
            progress.unaware_reviewers = frozenset(host.id for host in context.state.hosts if host.id != author.id)
    progress.edited_votes = ()
    return returned_texts


def _is_reversed(message: OutboxMessage) -> bool:
    if message.priority == Priority.STAFF:
        return any(isinstance(event, hosting.PhaseReport) for event in message.events)
    if not message.events:  # a notice, a later part of a message that is partly sent, or a PM stored by format 1
        return message.topic in ("closed", "continued") or not message.cause
    if any(map(_is_modkill, message.events)) and not any(
        isinstance(event, public.GameEnded | public.DayClosed) for event in message.events
    ):
        return False
    return not all(map(_is_lasting, message.events))


def _is_lasting(event: Event) -> bool:
    match event:
        case private.RoleCard(why="replacement"):
            return True
        case private.OrderAccepted(resolves="past" | "superseded"):  # a delayed receipt states only what happened
            return True
    return isinstance(event, _LASTING_EVENTS)


def _is_modkill(event: Event) -> bool:
    is_announcement = isinstance(event, public.Died) and any(MODKILL in death.causes for death in event.deaths)
    return is_announcement or isinstance(event, repairs.Modkilled)


def _choose_snapshot(context: DecisionContext, author: Account, request: Undo) -> PhaseSnapshot:
    if not (snapshots := context.views.list_snapshots()):
        raise ModbotError("The game has not started, so there is nothing to undo.")
    if request.phase:
        by_phase = {snapshot.phase.lower(): snapshot for snapshot in snapshots}
        if request.phase.lower() not in by_phase:
            raise ModbotError(f'The game has had no "{request.phase}". {suggest_name(request.phase, by_phase)}')
        return by_phase[request.phase.lower()]
    preview = context.progress.undo_previews.get(author.id) if request.confirmed else None
    previewed = [snapshot for snapshot in snapshots if preview and snapshot.id == preview.snapshot]
    return (previewed or snapshots[-2 if context.state.running else -1 :])[0]
