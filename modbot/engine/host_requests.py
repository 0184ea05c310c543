"""Forwards players' requests and unresolved orders to the hosts. A request stays open until a host answers it."""

from datetime import timedelta

from modbot.engine.clock import get_alert_time
from modbot.engine.commands import ContactHosts
from modbot.engine.events.audience import HOSTS, Audience
from modbot.engine.events.hosting import OrdersUnresolved, RequestForwarded
from modbot.engine.events.private import RequestReceipt
from modbot.engine.night.rejections import build_rejection_view
from modbot.engine.pending import HostRequest
from modbot.engine.state import State
from modbot.engine.step_context import CommandRejectedError, StepContext

BATCH_DELAY = timedelta(minutes=30)
MAX_NOTIFIED_PER_SENDER = 20  # open requests. A player's further ones are stored, with no PM to the hosts
MAX_EXCERPT_LENGTH = 200
MAX_OPEN_PER_PLAYER = 200
MAX_OPEN_FROM_NON_PLAYERS = 100


def list_open_requests(state: State) -> list[HostRequest]:
    """Return the unanswered requests, urgent first. Replacing a player answers their request to replace out."""
    requests = [
        request
        for request in state.host_requests
        if request.topic != "replace" or (state.running and (seat := state.find_seat(request.by.id)) and seat.alive)
    ]
    return sorted(requests, key=lambda request: request.topic != "replace")


def record_request(context: StepContext, sender: Audience, command: ContactHosts) -> None:
    state, seat = context.state, context.state.find_seat(command.by.id)
    topic = "question" if command.topic == "replace" and not (state.running and seat and seat.alive) else command.topic
    state.host_requests = list_open_requests(state)
    sender_requests = [request for request in state.host_requests if request.by.id == command.by.id]
    non_player_count = sum(not state.find_seat(request.by.id) for request in state.host_requests)
    is_first_replace = topic == "replace" and all(request.topic != "replace" for request in sender_requests)
    is_notified = len(sender_requests) < MAX_NOTIFIED_PER_SENDER or is_first_replace
    if seat:
        is_full = len(sender_requests) >= MAX_OPEN_PER_PLAYER
    else:
        is_full = not is_notified or non_player_count >= MAX_OPEN_FROM_NON_PLAYERS
    if is_full and command.is_silent:
        return  # notices/going_quiet has stated the limit
    if is_full and not is_first_replace:
        raise CommandRejectedError("too_many_requests")
    state.request_count += 1
    request = HostRequest(state.request_count, command.by, state.now, topic, command.text, command.url)
    state.host_requests.append(request)
    if topic == "absence" and not command.url:
        return  # the audit notifies the hosts and the sender of an absence that is declared by PM
    is_repeat = sum(state.now - other.at < BATCH_DELAY for other in sender_requests) >= 2
    is_batched = state.phase != "over" and not is_first_replace and (topic == "message" or is_repeat)
    if is_notified:
        request.notify_at = state.now + BATCH_DELAY if is_batched else state.now
    if topic != "absence" and not command.is_silent and (topic == "replace" or not command.url):
        context.emit_events(RequestReceipt(sender, topic, command.text[:MAX_EXCERPT_LENGTH]))


def notify_hosts(context: StepContext) -> None:
    """Emit the notifications that are due. When one request is due, every batched request is sent with it."""
    state = context.state
    alert_time = get_alert_time(state)
    is_closing = alert_time is not None and alert_time <= state.now
    unnotified_requests = [request for request in state.host_requests if request.notify_at]
    is_due = any(request.notify_at and request.notify_at <= state.now for request in unnotified_requests)
    for request in unnotified_requests if is_due or is_closing or state.phase == "over" else ():
        request.notify_at = None
        context.emit_events(
            RequestForwarded(HOSTS, request.by.name, request.text, request.number, request.topic, request.url)
        )
    unresolved = [rejected for rejected in state.rejected_orders if rejected.needs_alert]
    if is_closing and unresolved:
        views = tuple(build_rejection_view(context, rejected) for rejected in unresolved)
        context.emit_events(OrdersUnresolved(HOSTS, state.current_phase, state.clock.deadline, views))
        for rejected in unresolved:
            rejected.needs_alert = False
