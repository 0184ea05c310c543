"""Decides a control from a host or moderator, however it arrived, and logs it with its answer."""

from copy import replace

from modbot.decider import staff
from modbot.decider.changes import LogControl, MarkMessageIdle
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.control_completion import complete_control
from modbot.decider.flag_rulings import record_penalty, reopen_reversed_modkills
from modbot.decider.inputs import ControlSubmitted, MessageReceived, Precondition
from modbot.decider.messages import DONE_TOPIC, REPLY_TOPIC, Priority
from modbot.decider.outages import MIN_TIME_AFTER_RESUME, release_held_orders
from modbot.decider.player_messages import MAX_IDLE_REPLIES
from modbot.decider.polls import post_tally
from modbot.decider.preconditions import check_control_result, check_game_control
from modbot.decider.requests import execute_request
from modbot.decider.site import LookupRequired
from modbot.decider.steps import apply_commands
from modbot.engine.controls import Control, EndPhase, Resume, SetExtraVotes, ShowDeal
from modbot.engine.events import hosting
from modbot.engine.events.audience import Event
from modbot.errors import ModbotError
from modbot.parsing.controls.parser import (
    ControlContext,
    ParsedControl,
    build_control,
    parse_control,
    split_control_lines,
)

_ANSWER_EVENTS = (hosting.ControlApplied, hosting.ControlRejected, hosting.DealShown)


class ControlFailedError(Exception):
    """Discards the decision. `decide_input` then logs the control as rejected, with `answer`."""

    def __init__(self, reason: str, host_text: str = "") -> None:
        self.answer = build_answer("notices/control_failed", why=reason)
        if host_text:
            self.answer = _append_host_text(self.answer, host_text)


def handle_staff_message(context: DecisionContext, received: MessageReceived) -> None:
    """Split the PM into controls. Each is decided as an input of its own, and the last one sends the reply."""
    sender = received.message.sender
    try:
        first, *later = split_control_lines(
            received.message, context.site.markup, context.state.tag, context.site.bot.name
        ) or ["help"]
    except ModbotError as error:
        context.drafts.notify([sender], "notices/control_failed", _get_role(context, sender.id), why=str(error))
        return
    precondition = Precondition(sent_at=received.message.time or received.at)
    context.next_input = ControlSubmitted(
        *(received.at, received.cause, 0, sender, "pm", first, precondition, received.cause),
        message=received,
        later_lines=tuple(later),
    )


def handle_control(context: DecisionContext, control: ControlSubmitted) -> None:
    host_text = ""
    try:
        parsed = _parse_control(context, control)
        host_text = getattr(parsed.action, "text", None) or ""
        if isinstance(parsed.action, Control):
            is_accepted, answer = _apply_game_control(context, control, parsed.action)
        else:
            is_accepted, answer = execute_request(context, control, parsed)
    except ModbotError as error:
        raise ControlFailedError(str(error), host_text) from None
    if is_accepted:
        release_held_orders(context)
    elif host_text:
        answer = _append_host_text(answer, host_text)
    is_done = is_accepted and isinstance(parsed.action, Control) and not isinstance(parsed.action, ShowDeal)
    finish_control(context, control, answer, is_accepted=is_accepted, is_done=is_done)


def finish_control(
    context: DecisionContext,
    control: ControlSubmitted,
    answer: ControlReply,
    *,
    is_accepted: bool,
    is_done: bool = False,
) -> None:
    """Log `control`. For a PM, continue with its next line or send one reply to all its lines."""
    context.add_change(LogControl(control, is_accepted, answer(replace(context.renderer, dialect="plain"))))
    if (received := control.message) is None:
        return
    answers = (*control.earlier_answers, answer(context.renderer))
    has_only_done = is_done and control.has_only_done
    if is_accepted and control.later_lines:
        context.next_input = replace(
            control,
            cause=f"{control.origin}:{len(answers)}",
            text=control.later_lines[0],
            earlier_answers=answers,
            later_lines=control.later_lines[1:],
            has_only_done=has_only_done,
        )
        return
    if not is_accepted:  # later lines may depend on this one, and the reply may arrive after the host's next PMs
        answers += (context.renderer.render_template("notices/not_run", lines=[control.text, *control.later_lines]),)
    if is_idle := not (is_accepted or control.earlier_answers):
        context.add_change(MarkMessageIdle(received.source))
    if not is_idle or received.idle_streak < MAX_IDLE_REPLIES:
        subject = context.renderer.render_template("notices/subject", role="hosts")
        role = _get_role(context, control.author.id)
        topic = DONE_TOPIC if has_only_done else REPLY_TOPIC
        context.drafts.send_pm([control.author], subject, "\n\n".join(answers), Priority.STAFF, role, topic=topic)


def _get_role(context: DecisionContext, account_id: str) -> str:
    return "hosts" if context.state.is_host(account_id) else "moderators"


def _append_host_text(answer: ControlReply, host_text: str) -> ControlReply:
    return lambda renderer: f"{answer(renderer)}\n\n{renderer.render_template('notices/text_returned', text=host_text)}"


def _parse_control(context: DecisionContext, control: ControlSubmitted) -> ParsedControl:
    site = context.site
    if (staff_role := staff.get_staff_role(context.state, site.moderators, control.author.id)) is None:
        raise ModbotError(f"{control.author.name} is not a host or moderator of this game.")
    # Relative times, such as "in 2 days", count from when the control was written.
    written_at = control.precondition.sent_at or (control.at if context.game.is_restored else site.now)
    control_context = ControlContext(
        *(context.state, context.rules, control.author, staff_role, written_at, site.config.timezone),
        lambda name: context.look_up(LookupRequired("account", name)),
    )
    if call := control.call:
        return build_control(call.words, call.values, call.reason, control_context)
    return parse_control(control.text, control_context)


def _apply_game_control(
    context: DecisionContext, control: ControlSubmitted, action: Control
) -> tuple[bool, ControlReply]:
    check_game_control(context, control, action)
    action = complete_control(context, action)
    was_outage_pause, phase = context.state.clock.outage, context.views.get_public_view().now.label
    if isinstance(action, Resume) and was_outage_pause:
        action = replace(action, at_least=MIN_TIME_AFTER_RESUME)
    events = apply_commands(context, replace(action, at=context.now), is_published=_is_published)
    check_control_result(context, events)
    answers = [event for event in events if not _is_published(event)]
    if is_accepted := not any(isinstance(event, hosting.ControlRejected) for event in events):
        other_hosts = [host for host in context.state.hosts if host.id != control.author.id]
        applied_events = [event for event in events if isinstance(event, hosting.ControlApplied)]
        for message in context.render_events(applied_events) if other_hosts else ():
            context.drafts.send_pm(
                other_hosts, message.subject, message.text, Priority.STAFF, "hosts", topic=DONE_TOPIC
            )
        if isinstance(action, EndPhase) and was_outage_pause and context.state.running:
            apply_commands(context, Resume(context.now, action.by), is_published=_is_published)
        if isinstance(action, SetExtraVotes):
            post_tally(context)
        record_penalty(context, action, phase)
        reopen_reversed_modkills(context, control.author)
    return is_accepted, lambda renderer: "\n\n".join(pm.text for pm in context.render_events(answers, renderer))


def _is_published(event: Event) -> bool:
    return not isinstance(event, _ANSWER_EVENTS)
