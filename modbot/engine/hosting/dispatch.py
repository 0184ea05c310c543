"""Validates a control against the current phase, runs its handler, and logs it with its author and reason."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from modbot.engine import controls as c
from modbot.engine import hydras
from modbot.engine.clock import round_up_to_minute
from modbot.engine.commands import NO_LYNCH
from modbot.engine.events.audience import HOSTS, THREAD
from modbot.engine.events.hosting import ControlApplied, ControlRejected
from modbot.engine.events.repairs import ReasonGiven
from modbot.engine.hosting import answers, corrections, messaging, roster, rulings, timing
from modbot.engine.step_context import CommandRejectedError, ControlRejectedError, StepContext
from modbot.engine.views import ControlLogEntry
from modbot.errors import ModbotError
from modbot.records import Account

BEFORE_START, CONFIRMING, IN_PLAY = ("signups",), ("confirmation",), ("day", "night")
DEALT = (*CONFIRMING, *IN_PLAY)
UNFINISHED, ALWAYS = (*BEFORE_START, *DEALT), (*BEFORE_START, *DEALT, "over")
HANDLERS: dict[type[c.Control], tuple[Callable[[StepContext, Any], None], tuple[str, ...]]] = {
    c.Start: (roster.start_game, (*BEFORE_START, *CONFIRMING)),
    c.AddPlayer: (roster.add_player, UNFINISHED),
    c.RemovePlayer: (roster.remove_player, UNFINISHED),
    c.BarMember: (roster.bar_account, UNFINISHED),
    c.AppointStaff: (roster.appoint_staff, ALWAYS),
    c.DismissStaff: (roster.dismiss_staff, ALWAYS),
    c.ShowDeal: (roster.show_deal, ALWAYS),
    c.AssignRole: (roster.assign_role, BEFORE_START),
    c.SetAlias: (roster.set_alias, DEALT),
    c.Replace: (roster.replace_player, DEALT),
    c.AddPartner: (hydras.add_partner, UNFINISHED),
    c.RemovePartner: (hydras.remove_partner, UNFINISHED),
    c.ResendRole: (roster.resend_role, DEALT),
    c.Extend: (timing.extend_deadline, UNFINISHED),
    c.SetDeadline: (timing.move_deadline, UNFINISHED),
    c.Pause: (timing.pause_clock, UNFINISHED),
    c.Resume: (timing.resume_clock, UNFINISHED),
    c.EndPhase: (timing.end_phase, IN_PLAY),
    c.EndGame: (timing.end_game, UNFINISHED),
    c.SetVote: (rulings.set_vote, IN_PLAY),
    c.RuleOnVote: (rulings.apply_vote_ruling, IN_PLAY),
    c.SetExtraVotes: (rulings.set_extra_votes, IN_PLAY),
    c.SetOrder: (corrections.set_order, IN_PLAY),
    c.RuleOnOrder: (answers.apply_order_ruling, IN_PLAY),
    c.AnswerRequest: (answers.answer_request, ALWAYS),
    c.KillPlayer: (corrections.kill_player, IN_PLAY),
    c.RevivePlayer: (corrections.revive_player, IN_PLAY),
    c.SetRole: (corrections.set_role, IN_PLAY),
    c.GiveItem: (corrections.give_item, IN_PLAY),
    c.WithholdWill: (corrections.withhold_will, IN_PLAY),
    c.Announce: (messaging.post_announcement, ALWAYS),
    c.MessagePlayer: (messaging.message_player, (*DEALT, "over")),
    c.SendHostChat: (messaging.send_channel_message, IN_PLAY),
    c.WarnPlayer: (messaging.warn_player, DEALT),
    c.WriteProse: (messaging.save_prose, UNFINISHED),
    c.AdvertiseSeat: (roster.advertise_seat, DEALT),
    c.ConfirmRole: (roster.confirm_role, CONFIRMING),
    c.AddSpectator: (roster.add_spectator, UNFINISHED),
    c.SetLock: (timing.set_lock, ALWAYS),
    c.SetPhaseLength: (timing.set_phase_length, IN_PLAY),
}
MAX_DETAIL = 200
UNLOGGED_FIELDS = ("at", "by", "reason", "public", "at_least", "voter", "url", "later_posts")


def apply_control(context: StepContext, command: c.Control) -> None:
    state, override_count = context.state, len(context.state.overrides)
    if isinstance(command, c.Replace) and command.account is None:
        command = roster.choose_replacement(state, command)
    handler, phases = HANDLERS[type(command)]
    try:
        if ("confirmation" if state.is_confirming else state.phase) not in phases:
            is_early = not state.seats or (state.is_confirming and phases == IN_PLAY)
            raise ControlRejectedError(
                "game_over" if state.phase == "over" else "not_started" if is_early else "already_started"
            )
        override = _build_override(context, command)
        if _is_logged(command):
            state.overrides.append(override)  # before the handler, so that GameEnded includes it
        handler(context, command)
    except ControlRejectedError as problem:
        refused = ControlRejected(HOSTS, command.kind, problem.problem)
    except CommandRejectedError as rejection:
        refused = ControlRejected(HOSTS, command.kind, "refused", rejection.reason)
    except ModbotError as error:
        refused = ControlRejected(HOSTS, command.kind, "invalid", str(error))
    else:
        _publish_reason(context, command)
        context.emit_events(ControlApplied(HOSTS, override))
        return
    del state.overrides[override_count:]
    context.emit_events(refused)


def _is_logged(command: c.Control) -> bool:
    """Controls that do not affect play are left out of the log, which the last post publishes."""
    match command:
        case c.ShowDeal(redeal=False) | c.AnswerRequest() | c.RuleOnOrder(accept=False):
            return False
    return True


def _publish_reason(context: StepContext, command: c.Control) -> None:
    """Insert a public reason after the control's first event for the thread, if it has one."""
    indexes = [index for index, event in enumerate(context.events) if event.to == THREAD]
    if command.public and command.reason and indexes:
        context.events.insert(indexes[0] + 1, ReasonGiven(THREAD, command.reason))


def _build_override(context: StepContext, command: c.Control) -> ControlLogEntry:
    arguments = (
        {}
        if isinstance(command, c.Start)
        else {element.name: getattr(command, element.name) for element in fields(command)}
    )
    length, deadline = arguments.pop("length", None), arguments.pop("deadline", None)
    argument_texts = {
        name: _format_argument(context, name, value) for name, value in arguments.items() if name not in UNLOGGED_FIELDS
    }
    state, deadline = context.state, deadline and round_up_to_minute(deadline)
    return ControlLogEntry(
        state.now,
        state.current_phase,
        command.by.name,
        command.kind,
        command.reason,
        argument_texts,
        length,
        deadline,
        command.public,
    )


def _format_argument(context: StepContext, name: str, value: Any) -> str:
    """Return the display text of the argument `name`. This also validates the seat ids of every control."""
    if isinstance(value, tuple):
        return ", ".join(_format_argument(context, name, element) for element in value)
    if value in (None, "") or isinstance(value, bool):
        return "yes" if value else "no" if value is False and name == "guilty" else ""
    if name == "target" and value == NO_LYNCH:
        return "no lynch"
    if name in ("seat", "seats", "target", "targets", "performer"):
        if not 0 <= value < len(context.state.seats):
            raise ControlRejectedError("no_such_seat")
        return context.get_names([value])[0]
    if name == "role" and not context.rules.manual:
        return context.rules.role(context.rules.find_role(value)).name
    if name == "item":
        return context.rules.items[context.rules.find_item(value)].name
    if name == "teams":
        return context.rules.teams[context.rules.find_team(value)].name
    return (value.name if isinstance(value, Account) else str(value))[:MAX_DETAIL]
