"""Rewrites the text of a queued announcement that later changes have outdated.

The post keeps its position and its stored events, so the thread and the public view still get every change in order.
Its text states nothing that only a later post may disclose, such as a flip or the next phase.
"""

from collections.abc import Sequence
from copy import replace
from itertools import zip_longest

from modbot.decider.changes import RewriteMessage, WithdrawMessage
from modbot.decider.context import DecisionContext
from modbot.decider.drafting import REFERENCE_BYTES
from modbot.decider.event_revision import revise_event
from modbot.decider.messages import DeliveryStatus, OutboxMessage, Priority
from modbot.decider.opening_post import get_reserved_bytes
from modbot.engine import queries
from modbot.engine.events import public, repairs, start
from modbot.engine.events.audience import Event
from modbot.engine.state import Seat

REVISED_TOPIC = "revised"
_CLOCK_EVENTS = (public.Resumed, public.DeadlineMoved, public.DefenceCalled)


def is_fixed_announcement(message: OutboxMessage) -> bool:
    """A post that only states the clock is not fixed: it may move to the end of the queue."""
    is_announcement = message.action == "post" and message.priority == Priority.WRITE_UP and not message.channel
    return is_announcement and not all(isinstance(event, _CLOCK_EVENTS) for event in message.events)


def revise_announcement(context: DecisionContext, message: OutboxMessage, unsent: Sequence[OutboxMessage]) -> None:
    is_queued = message.status in (DeliveryStatus.PENDING, DeliveryStatus.HELD)
    # A restored game compares the original text with the thread. Format 1 did not store the prose apart.
    if not is_queued or not message.cause or context.game.is_restored:
        return
    clock, is_outdated = context.state.clock, _is_outdated(context, message)
    events = [revised for event in message.events if (revised := _revise_event(context, event, is_outdated))]
    if not events:
        context.withdraw_draft(message)
        return
    has_clock = message.opens is not None or any(isinstance(event, start.RolesSent) for event in events)
    is_paused = bool(has_clock and clock.paused and not is_outdated)
    if not (is_outdated or is_paused or events != list(message.events) or message.topic == REVISED_TOPIC):
        return
    text = _render_post(context, message, events, is_outdated=is_outdated)
    # A revised value that the text does not state is no reason for the note.
    is_delayed = is_outdated or text != _render_post(context, message, message.events, is_outdated=False)
    if is_delayed or is_paused:
        note = context.renderer.render_template("notices/delayed_post", is_delayed=is_delayed, is_paused=is_paused)
        text += f"\n\n{note}"
    elif message.topic != REVISED_TOPIC:
        return
    _rewrite_parts(context, [part for part in unsent if part.position == message.position], text)


def _render_post(
    context: DecisionContext, message: OutboxMessage, events: Sequence[Event], *, is_outdated: bool
) -> str:
    renderer, tag = context.renderer, context.state.tag
    if message.is_rewritten:  # only the deadline that follows the host's text is the bot's
        has_deadline = message.opens is not None and not is_outdated
        return renderer.render_template("notices/rewritten", text=message.source_text, opens=has_deadline)
    return renderer.render_events(events, context.rules, tag, message.prose, is_outdated=is_outdated)[0].text


def _rewrite_parts(context: DecisionContext, parts: Sequence[OutboxMessage], text: str) -> None:
    """Distribute `text` over `parts`, withdrawing those that it does not need and appending any that it lacks."""
    first, max_post = parts[0], context.site.max_post
    limit = max_post - REFERENCE_BYTES - get_reserved_bytes(first.events, max_post)
    context.drafts.cause = f"revision:{parts[-1].reference}"
    for part, part_text in zip_longest(parts, context.renderer.split_message(text, limit)):
        if part is None:
            # It is no announcement, because a restored game would find it in the thread and fail to reproduce it.
            held_until = first.not_before if first.status == DeliveryStatus.HELD else None
            context.drafts.post(
                part_text, Priority.RESULT, position=first.position, topic="continued", held_until=held_until
            )
        elif part_text is None:
            context.add_change(WithdrawMessage(part.id))
        elif part.text != part_text:
            context.add_change(RewriteMessage(part.id, part_text, REVISED_TOPIC if part is first else part.topic))


def _is_outdated(context: DecisionContext, message: OutboxMessage) -> bool:
    """Return whether the situation that the post announces has already ended."""
    state = context.state
    if message.opens is not None:
        return message.opens != state.clock.serial or state.clock.pending_length is None or state.phase == "over"
    living = {seat.name for seat in state.living}
    for event in message.events:
        match event:
            case public.SignupsOpened() if state.seats:
                return True
            case repairs.Reopened() if not state.reopening or not state.clock.paused:
                return True
            case public.Replaced(new=name) | public.Revived(name=name) if name not in living:
                return True
            case public.Died() if any(death.name in living for death in event.deaths):
                return True
    return False


def _revise_event(context: DecisionContext, event: Event, is_outdated: bool) -> Event | None:
    state = context.state
    match event:
        case public.GameOpened():
            reserves = tuple(reserve.name for reserve in state.reserves)
            return replace(event, players=_list_holders(state.seats, event.players), reserves=reserves)
        case start.RolesSent() if state.is_confirming:
            players = _list_holders(state.seats, event.players)
            return replace(event, players=players, deadline=state.clock.deadline or event.deadline)
        case public.PhaseOpened() if not is_outdated:
            majority = event.majority and queries.get_tally(context.rules, state).majority
            return replace(event, living=_list_holders(state.living, event.living), majority=majority)
        case repairs.Reopened() if not is_outdated:
            return replace(event, living=_list_holders(state.living, event.living))
        case public.DayClosed() if is_outdated:
            return replace(event, twilight=None)
        case public.Died() if event.majority:
            is_same_day = event.phase == state.current_phase
            is_current = is_same_day and event.majority == queries.get_tally(context.rules, state).majority
            return event if is_current else replace(event, majority=None)
        case public.TrialEnded() if event.accusations_until and event.accusations_until != state.clock.deadline:
            return replace(event, accusations_until=None)
    revised = revise_event(context, event)
    return None if isinstance(event, _CLOCK_EVENTS) and revised != event else revised


def _list_holders(seats: Sequence[Seat], listed_names: Sequence[str]) -> tuple[str, ...]:
    """Name each seat's holder. If `listed_names` has a former holder instead, name both."""
    names = []
    for seat in seats:
        former = next((account.name for account in seat.former if account.name in listed_names), None)
        is_replaced = former and seat.name not in listed_names
        names.append(f"{seat.name} (replacing {former})" if is_replaced else seat.name)
    return tuple(names)
