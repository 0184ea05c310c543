"""Decides a PM from anyone who is not on the game's staff."""

from collections.abc import Sequence
from copy import replace

from modbot.decider import staff
from modbot.decider.auditing import attendance, flags
from modbot.decider.changes import MarkMessageIdle
from modbot.decider.context import DecisionContext
from modbot.decider.inputs import MessageReceived
from modbot.decider.late_orders import build_late_rejection, reject_if_late
from modbot.decider.messages import DeliveryStatus, Priority
from modbot.decider.outages import hold_orders, is_overdue
from modbot.decider.steps import apply_commands
from modbot.engine.commands import (
    Cancel,
    Command,
    Confirm,
    ContactHosts,
    Order,
    ParseFailure,
    RequestEarlyDawn,
    SendChat,
    ShowHelp,
    ShowSeat,
    Whisper,
)
from modbot.engine.events.private import RoleCard
from modbot.engine.host_requests import MAX_OPEN_PER_PLAYER
from modbot.parsing.orders.message_parser import parse_message
from modbot.parsing.requests import PlayerRequest, Report
from modbot.records import Account

# The most consecutive replies to PMs that had no effect. Without a limit, two bots would answer each other for ever.
MAX_IDLE_REPLIES = 10
MAX_IDLE_REPLIES_TO_NON_PLAYER = 2
MAX_PMS_PER_HOUR = 100  # from one member. Beyond it, a player's chat is not relayed, and a non-player is not read


def handle_player_message(context: DecisionContext, received: MessageReceived, *, is_overheard: bool) -> None:
    """`is_overheard`: the PM has other players among its recipients, so nothing in it is an order."""
    state, site, sender = context.state, context.site, received.message.sender
    parsed = parse_message(
        received.message, site.markup, state, context.rules, tag=state.tag, zone=site.config.timezone
    )
    if any(isinstance(command, Confirm) for command in parsed) and _is_role_pm_queued(context, sender):
        context.drafts.notify([sender], "notices/confirmed_early", "player")
        if not (parsed := tuple(command for command in parsed if not isinstance(command, Confirm))):
            return
    has_order = any(isinstance(command, Order) for command in parsed)
    is_over_limit = received.hourly_count > MAX_PMS_PER_HOUR
    if is_overheard:
        if has_order:
            context.drafts.notify([sender], "notices/send_alone", "player")
    elif reject_if_late(context, sender, parsed):
        others = [command for command in parsed if not isinstance(command, Order | Cancel | RequestEarlyDawn)]
        apply_player_commands(context, sender, others)
    elif all(_is_idle(command, is_over_limit=is_over_limit) for command in parsed):
        _handle_idle_message(context, received, parsed)
    elif is_over_limit and any(map(_is_chat, parsed)):
        apply_player_commands(context, sender, [command for command in parsed if not _is_chat(command)])
        _notify_of_chat_limit(context, sender)
    else:
        apply_player_commands(context, sender, parsed)


def _is_role_pm_queued(context: DecisionContext, account: Account) -> bool:
    return not context.site.is_replaying and any(
        message.status == DeliveryStatus.PENDING
        and message.recipient is not None
        and message.recipient.id == account.id
        and any(isinstance(event, RoleCard) and event.why != "resent" for event in message.events)
        for message in context.list_unsent_messages()
    )


def _is_idle(command: Command | PlayerRequest, *, is_over_limit: bool) -> bool:
    """Return whether `command` is one that an automatic reply could produce."""
    if isinstance(command, ParseFailure):
        return is_over_limit or not command.is_order
    return isinstance(command, ShowHelp | ShowSeat) or (
        isinstance(command, ContactHosts) and command.topic in ("message", "question")
    )


def _is_chat(command: Command | PlayerRequest) -> bool:
    return isinstance(command, Whisper) or (isinstance(command, SendChat) and not command.interrogation)


def _notify_of_chat_limit(context: DecisionContext, sender: Account) -> None:
    """One notice that is still queued answers every PM until it is sent."""
    topic = f"too_many:{sender.id}"
    if all(message.topic != topic for message in context.list_unsent_messages()):
        text = context.renderer.render_template("notices/too_many", limit=MAX_PMS_PER_HOUR)
        subject = context.renderer.render_template("notices/subject", role="player")
        context.drafts.send_pm([sender], subject, text, Priority.RECEIPT, "player", topic=topic)


def apply_player_commands(context: DecisionContext, sender: Account, parsed: Sequence[Command | PlayerRequest]) -> None:
    commands = [command for command in parsed if isinstance(command, Command)]
    orders = [command for command in commands if isinstance(command, Order | Cancel)]
    others = [command for command in commands if not isinstance(command, Order | Cancel)]
    if orders and is_overdue(context) and context.state.find_seat(sender.id):
        hold_orders(context, sender, orders)
        commands = others
    elif orders and _is_dawn_unannounced(context):
        # They were meant for the night that has closed, so they must not be queued for the next one.
        commands = [*others, build_late_rejection(context, sender, orders)]
    if commands:
        apply_commands(context, *commands)
    for request in parsed:
        if not isinstance(request, Command):
            context.run_audit(_apply_request, context, request, sender)


def _is_dawn_unannounced(context: DecisionContext) -> bool:
    state = context.state
    return (
        state.phase == "day"
        and state.part == "open"
        and state.phase_count > 1
        and state.clock.pending_length is not None
    )


def _apply_request(context: DecisionContext, request: PlayerRequest, sender: Account) -> None:
    if isinstance(request, Report):
        flags.raise_report(context, sender, request.text)
    else:
        attendance.declare_absence(context, sender, request.until)


def _handle_idle_message(
    context: DecisionContext, received: MessageReceived, parsed: Sequence[Command | PlayerRequest]
) -> None:
    sender = received.message.sender
    context.add_change(MarkMessageIdle(received.source))
    is_player = sender.id in staff.get_player_ids(context.state)
    if received.idle_streak < (MAX_IDLE_REPLIES if is_player else MAX_IDLE_REPLIES_TO_NON_PLAYER):
        apply_player_commands(context, sender, parsed)
    elif is_player:
        requests = [replace(command, is_silent=True) for command in parsed if isinstance(command, ContactHosts)]
        apply_player_commands(context, sender, requests)
        if received.idle_streak == MAX_IDLE_REPLIES:
            context.drafts.notify([sender], "notices/going_quiet", "player", limit=MAX_OPEN_PER_PLAYER)
