"""Keeps each queued message true until it is sent. It runs before each delivery.

- A message with events is rendered again from `event_revision.revise_event`, or withdrawn if none is left.
- An announcement keeps its position, because later posts depend on it: see `announcement_revision.py`.
- A notice without events is withdrawn once the condition of its `topic` fails.
- Any other text that describes the present is marked as delayed: see `delay_notes.py`.
"""

from copy import replace

from modbot.decider.announcement_revision import is_fixed_announcement, revise_announcement
from modbot.decider.changes import ReaddressMessage
from modbot.decider.context import DecisionContext
from modbot.decider.delay_notes import keep_delay_note
from modbot.decider.event_revision import revise_event
from modbot.decider.messages import REPLY_TOPICS, DeliveryStatus, OutboxMessage, Priority
from modbot.decider.move_notice import MOVED_TOPIC, revise_move_notice
from modbot.decider.publishing import list_seat_accounts, send_rendered_pm, withdraw_tallies
from modbot.engine.events import private
from modbot.engine.events.audience import Event
from modbot.engine.state import Seat
from modbot.records import Account
from modbot.rendering.messages import group_by_recipient


def revise_outbox(context: DecisionContext) -> None:
    """A message that may already be on the forum is revised only once it is pending again."""
    unsent = context.list_unsent_messages()
    revised_positions = set()
    for message in unsent:
        if is_fixed_announcement(message):
            revise_announcement(context, message, unsent)
            continue
        if message.status != DeliveryStatus.PENDING or message.position in revised_positions:
            continue
        if context.game.is_restored and message.action == "pm":  # it may have been sent while it was true
            continue
        if message.topic.startswith(MOVED_TOPIC):
            revise_move_notice(context, message)
            continue
        if message.channel:
            _revise_room_post(context, message)
            continue
        recipient = _resolve_recipient(context, message)
        events = [revised for event in message.events if (revised := revise_event(context, event))]
        if _has_other_role_pm(message, recipient, unsent):
            events = [event for event in events if not isinstance(event, private.RoleCard)]
        if (message.recipient and not recipient) or not _is_topic_current(context, message, unsent):
            context.withdraw_draft(message)
        elif events != list(message.events):
            context.withdraw_draft(message)
            _queue_revision(context, message, events, recipient, unsent)
        else:
            if recipient and message.recipient and recipient.id != message.recipient.id:
                context.add_change(ReaddressMessage(message.id, recipient))
            continue
        revised_positions.add(message.position)


def _resolve_recipient(context: DecisionContext, message: OutboxMessage) -> Account | None:
    """Return the account that may receive `message` now, or None if nobody may."""
    recipient = message.recipient
    if recipient is None:
        return None
    if message.role in ("hosts", "moderators"):
        # A former member of staff still gets the reply to the control that ended their appointment.
        is_staff = any(member.id == recipient.id for member in context.list_staff(spoilers=message.role == "hosts"))
        return (
            recipient
            if is_staff or (message.topic in REPLY_TOPICS and not context.state.find_seat(recipient.id))
            else None
        )
    if message.seat is None or message.seat >= len(context.state.seats):
        return recipient
    seat = context.state.seats[message.seat]
    if any(account.id == recipient.id for account in list_seat_accounts(seat)):
        return recipient
    is_inherited = message.priority in (Priority.RESULT, Priority.RELAY) and any(
        former.id == recipient.id for former in seat.former
    )
    return seat.account if is_inherited else None


def _revise_room_post(context: DecisionContext, message: OutboxMessage) -> None:
    """If the room is no longer usable, send the post's events to their seats by PM."""
    binding = context.progress.rooms.get(message.channel)
    events = [revised for event in message.events if (revised := revise_event(context, event))]
    if binding and binding.is_usable and binding.thread == message.thread and (events or not message.events):
        return
    context.withdraw_draft(message)
    context.drafts.cause = f"revision:{message.reference}"
    events_by_recipient = group_by_recipient(events)
    for pm in context.render_events(events):
        send_rendered_pm(context, pm, events_by_recipient[pm.to], message.priority)


def _has_other_role_pm(message: OutboxMessage, recipient: Account | None, unsent: list[OutboxMessage]) -> bool:
    """Return whether `message` is a replacement's role PM, and its seat's holder will get another in its place.

    That is the role PM from the deal if it is still to be sent, or else that of a later replacement.
    """
    if message.is_gate or not any(getattr(event, "why", "") == "replacement" for event in message.events):
        return False
    gates = (other for other in unsent if other.is_gate and other.events and other.seat == message.seat)
    return recipient != message.recipient or any(
        gate.status == DeliveryStatus.PENDING and gate.recipient != message.recipient for gate in gates
    )


def _is_topic_current(context: DecisionContext, message: OutboxMessage, unsent: list[OutboxMessage]) -> bool:
    state = context.state

    def list_seats(*standings: str) -> list[Seat]:
        seats = [seat for seat in state.living if state.running and seat.id in context.attendance.seats]
        return [seat for seat in seats if context.attendance.seats[seat.id].standing in standings]

    match message.topic:
        case "review" | "closed":
            return any(other.status == DeliveryStatus.HELD for other in unsent)
        case "audit/prod" if message.recipient:
            return any(seat.account.id == message.recipient.id for seat in list_seats("prodded", "sought"))
        case "audit/sought" if message.recipient:
            return any(seat.account.id == message.recipient.id for seat in list_seats("sought"))
        case "audit/advert" if reserve := message.recipient:
            is_reserve = any(account.id == reserve.id for account in state.reserves)
            presences = (context.attendance.seats[seat.id] for seat in list_seats("sought"))
            return is_reserve and any(presence.reserve == reserve.id for presence in presences)
        case "audit/advert":
            return bool(list_seats("sought"))
    return True


def _queue_revision(
    context: DecisionContext,
    message: OutboxMessage,
    events: list[Event],
    recipient: Account | None,
    unsent: list[OutboxMessage],
) -> None:
    """A PM keeps its position, unless it would overtake a post that may announce what changed.

    A role PM that gates the opening post always keeps it.
    """
    later_posts = (other for other in unsent if other.position > message.position and other.action == "post")
    keeps_position = message.is_gate or all(post.priority != Priority.WRITE_UP for post in later_posts)
    context.drafts.cause = f"revision:{message.reference}"
    for rendered in context.render_events(events):
        if recipient:
            fields = {"is_gate": message.is_gate, "position": message.position if keeps_position else None}
            pm = replace(rendered, text=keep_delay_note(context, message, events, rendered.text))
            send_rendered_pm(context, pm, events, message.priority, [recipient], **fields)
        else:
            if message.priority == Priority.TALLY:
                withdraw_tallies(context)
            context.drafts.post(rendered.text, message.priority, events=tuple(events), first_event=message.first_event)
