"""The controls that the decider executes itself, as opposed to those that it passes to the engine."""

from copy import replace
from typing import assert_never

from modbot.decider import flag_rulings, write_ups
from modbot.decider.auditing import attendance, flags
from modbot.decider.changes import DropMessage, MoveGame, ReleaseMessage
from modbot.decider.channels import room_controls
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import UNCONFIRMED, DeliveryStatus, Priority, compute_deadline
from modbot.decider.move_notice import queue_move_notice
from modbot.decider.polls import post_tally
from modbot.decider.publishing import list_recipients, render_transcript
from modbot.decider.reopening import reopen_last_phase
from modbot.decider.site import LookupRequired
from modbot.decider.undo import undo_phase
from modbot.engine import game as engine
from modbot.engine import queries
from modbot.engine.controls import Control, EndPhase
from modbot.engine.events import hosting
from modbot.engine.host_requests import list_open_requests
from modbot.errors import ModbotError
from modbot.parsing import requests
from modbot.parsing.controls.parser import ParsedControl
from modbot.parsing.controls.table import list_controls
from modbot.records import Account
from modbot.rendering.renderer import Renderer


def execute_request(
    context: DecisionContext, control: ControlSubmitted, parsed: ParsedControl
) -> tuple[bool, ControlReply]:
    """Return whether the request was accepted, and its answer. `ModbotError` rejects it and discards its changes."""
    request, author = parsed.action, control.author
    assert not isinstance(request, Control)
    match request:
        case requests.ShowStatus():
            return True, _show_status(context, author)
        case requests.ShowControls():
            controls = list_controls("host" if context.state.is_host(author.id) else "moderator")
            return True, build_answer("notices/controls", controls=controls)
        case requests.SignIn():
            return True, _send_sign_in_link(context, control)
        case requests.Preview():
            return True, _preview_resolution(context, author)
        case requests.Undo():
            return True, undo_phase(context, control, request, parsed)
        case requests.Reopen():
            return True, reopen_last_phase(context, control, request, parsed)
        case requests.MoveThread(thread_reference):
            return True, _move_game(context, thread_reference)
        case requests.AddProse(text):
            return True, write_ups.save_prose(context, control, text)
        case requests.SetReview(limit):
            return True, write_ups.set_review(context, limit)
        case requests.Approve(text):
            return write_ups.approve_write_up(context, control, text)
        case requests.ResolveMessage(reference, resend):
            return True, _resolve_message(context, reference, resend=resend)
        case requests.ShowFlags():
            return True, flags.show_open_flags(context, author)
        case requests.DecideFlag():
            return flag_rulings.decide_flag(context, control, request, parsed.reason)
        case requests.Prod(seat):
            return True, attendance.prod_on_request(context, seat, author)
        case requests.SetAbsence(seat, until):
            return True, attendance.set_absence_on_request(context, seat, until)
        case requests.RequestTally():
            return True, _post_requested_tally(context)
        case requests.BindRoom(channel, url):
            return True, room_controls.bind_room(context, channel, url)
        case requests.ConfirmRoom(channel, version):
            return True, room_controls.confirm_room(context, channel, version)
        case requests.UnbindRoom(channel):
            return True, room_controls.unbind_room(context, channel)
        case _:
            assert_never(request)


def _show_status(context: DecisionContext, reader: Account) -> ControlReply:
    state, overview = context.state, context.views.get_overview()
    if not context.has_spoiler_access(reader):  # the number of queued PMs shows how many players got a result
        overview = replace(
            overview,
            unsent=sum(message.action == "post" and not message.channel for message in context.list_unsent_messages()),
        )
    elif state.seats:  # the public view lags behind while a post is queued or held
        overview = replace(
            overview,
            phase=state.current_phase.label,
            paused=state.clock.paused is not None,
            deadline=state.clock.deadline,
            dealt=True,
            players=len(state.living),
        )
    is_host = any(host.id == reader.id for host in context.state.hosts)
    shows_secrets = is_host and context.state.running and context.has_spoiler_access(reader)
    return build_answer(
        "notices/status",
        game=overview,
        unconfirmed=[state.seats[seat_id].name for seat_id in state.unconfirmed if state.is_confirming],
        requests=list_open_requests(context.state) if is_host else [],
        rejected=[
            order for order in queries.list_rejected_orders(context.rules, state) if shows_secrets and order.is_open
        ],
        rooms=[room for room in context.progress.rooms.values() if shows_secrets and room.needs_host],
    )


def _post_requested_tally(context: DecisionContext) -> ControlReply:
    state = context.state
    if state.phase != "day" or state.part == "twilight" or state.clock.pending_length is not None:
        raise ModbotError("Voting is not open, so there is no tally to post.")
    post_tally(context)
    return build_answer("notices/tally_queued")


def _send_sign_in_link(context: DecisionContext, control: ControlSubmitted) -> ControlReply:
    """The link goes only by PM, because other hosts can read the plain answer in the log."""
    link = context.look_up(LookupRequired("sign_in", control.author))
    if control.via != "pm":
        role = "hosts" if context.state.is_host(control.author.id) else "moderators"
        context.drafts.notify([control.author], "notices/sign_in", role, link_to=link)
    return lambda renderer: renderer.render_template(
        "notices/sign_in_sent" if renderer.dialect == "plain" else "notices/sign_in", link_to=link
    )


def _preview_resolution(context: DecisionContext, author: Account) -> ControlReply:
    if not context.state.running:
        raise ModbotError("No phase is under way, so there is nothing to preview.")
    state, events = engine.advance_game(context.rules, context.state, EndPhase(context.now, author))
    events = [event for event in events if not isinstance(event, hosting.ControlApplied)]

    def render_preview(renderer: Renderer) -> str:
        messages = context.render_events(events, renderer, context.progress.prose)
        entries = [(message.to.who, list_recipients(context, message.to), message.text) for message in messages]
        transcript = render_transcript(context, renderer, entries, state.clock.pending_length)
        return f"{renderer.render_template('notices/preview')}\n\n{transcript}"

    return render_preview


def _move_game(context: DecisionContext, thread_reference: str) -> ControlReply:
    """The notice in the old thread has a low priority, so that it blocks nothing if that thread rejects it."""
    state, drafts, renderer, old_url = context.state, context.drafts, context.renderer, context.thread_url
    thread, url = context.look_up(LookupRequired("thread", thread_reference))
    if tag := context.views.find_game_in_thread(thread):
        raise ModbotError(f"The game {tag} is already in that thread.")
    if context.is_moving:
        raise ModbotError("The last move is not finished yet. Try again in a few minutes.")
    context.add_change(MoveGame(thread, url))
    drafts.post(renderer.render_template("notices/moved_to", url=url), Priority.RECEIPT)
    if "lock" in context.site.features:
        drafts.set_locked(True)
    context.thread, context.thread_url, context.is_moving = thread, url, True
    queue_move_notice(context, old_url)
    if context.progress.is_locked:
        drafts.set_locked(True)
    if state.today.votes:
        post_tally(context)
    return build_answer("notices/moved_to", url=url)


def _resolve_message(context: DecisionContext, number: str, *, resend: bool) -> ControlReply:
    """Hosts name a message by its id. A notice that quoted its reference code would be mistaken for the message."""
    message = next((unsent for unsent in context.list_unsent_messages() if str(unsent.id) == number.lstrip("#")), None)
    if message is None:
        raise ModbotError(f'No unsent message of this game has the number "{number}".')
    if resend:
        context.add_change(ReleaseMessage(message.id))
    else:
        deadline = message.deadline  # if the post may be in the thread, the deadline that it states stands
        may_be_posted = message.status in (*UNCONFIRMED, DeliveryStatus.ASKED)
        if message.length and not (may_be_posted and deadline and deadline > context.site.now):
            deadline = compute_deadline(context.site.now, message.length)
        context.add_change(DropMessage(message.id, context.now, deadline))
    return build_answer("notices/settled", reference=message.id, resend=resend)
