"""A moderator's or host's decision on a flag."""

from modbot.audit.flag_views import FlagDecision, FlagView
from modbot.audit.violations import ConductRule, Violation
from modbot.decider.auditing.flags import notify_player
from modbot.decider.changes import RaiseFlag, SetFlagStatus
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.inputs import ControlSubmitted
from modbot.decider.messages import Priority
from modbot.decider.preconditions import RETRY_ADVICE
from modbot.decider.steps import apply_commands
from modbot.engine.controls import Control, KillPlayer, WarnPlayer
from modbot.engine.events.repairs import Modkilled
from modbot.engine.state import Seat, State
from modbot.errors import ModbotError
from modbot.parsing.requests import DecideFlag
from modbot.records import Account

_STATUSES = {"dismiss": "dismissed", "warn": "warned", "modkill": "modkilled"}


def decide_flag(
    context: DecisionContext, control: ControlSubmitted, request: DecideFlag, reason: str
) -> tuple[bool, ControlReply]:
    author, status = control.author, _STATUSES[request.decision]
    flag = context.views.find_flag(request.flag)
    if flag is None or (flag.spoiler and not context.has_spoiler_access(author)):
        raise ModbotError(f"This game has no flag {request.flag}. `flags` lists the open ones.")
    if flag.status in (status, "modkilled"):
        raise ModbotError(f"Flag {flag.number} is already marked {flag.status}.")
    if _is_stale(context, control, flag, status):
        latest = flag.decisions[-1]
        context.progress.shown_rulings |= {_get_ruling_key(author, flag)}
        stale_message = f"{latest.author} has marked flag {flag.number} {latest.status} in the meantime. {RETRY_ADVICE}"
        return False, build_answer("notices/control_failed", why=stale_message)
    if status != "dismissed" and not flag.account_id:
        raise ModbotError(f"Flag {flag.number} names no one player, so it can only be dismissed.")
    if status != "dismissed" and not reason:
        raise ModbotError(
            f"Give a reason, which the player is sent: `{request.decision} flag {flag.number} because …`."
        )
    player, seat = Account(flag.account_id, flag.player), context.state.find_seat(flag.account_id)
    if status == "modkilled":
        _modkill_player(context, author, player, seat, reason)
    if status != "dismissed":
        recipient = seat.account if seat else player
        notify_player(
            context,
            recipient,
            f"audit/{status}",
            Priority.RESULT,
            author,
            reason=reason,
            url=flag.url,
            can_win=context.rules.can_modkilled_win,
        )
    context.add_change(SetFlagStatus(flag.number, status, author.name, reason, context.now))
    return True, build_answer("audit/decided", number=flag.number, player=player.name, status=status)


def record_penalty(context: DecisionContext, action: Control, phase: str) -> None:
    """If `action` is a warning or a modkill, add it to the player's record as a closed flag of `phase`."""
    if isinstance(action, WarnPlayer) or (isinstance(action, KillPlayer) and action.modkill):
        status = "warned" if isinstance(action, WarnPlayer) else "modkilled"
        decision = FlagDecision(status, action.by.name, action.reason, context.now)
        player, violation = context.state.seats[action.seat].account, Violation(ConductRule.HOST_RULING)
        key = f"{violation.rule}:{context.input.cause}"
        context.add_change(RaiseFlag(violation, player, key, False, context.now, phase, "", decision))


def reopen_reversed_modkills(context: DecisionContext, author: Account) -> None:
    """Reopen each flag whose modkilled player is alive again, after an undo or a revival.

    A host's own ruling has no evidence to review, so it is dismissed instead.
    """
    for flag in context.views.list_flags("modkilled"):
        if (seat := _find_held_seat(context.state, flag.account_id)) and seat.alive:
            status = "dismissed" if flag.rule == ConductRule.HOST_RULING else "open"
            context.add_change(
                SetFlagStatus(flag.number, status, author.name, "The modkill was reversed.", context.now)
            )


def _find_held_seat(state: State, account_id: str) -> Seat | None:
    former_seats = (seat for seat in state.seats if any(former.id == account_id for former in seat.former))
    return state.find_seat(account_id) or next(former_seats, None)


def _is_stale(context: DecisionContext, control: ControlSubmitted, flag: FlagView, status: str) -> bool:
    """A PM or a command line carries no count, so it lifts another person's warning only once that has been shown."""
    precondition = control.precondition
    if precondition.flag_decision_count is not None:
        return precondition.flag_decision_count < len(flag.decisions)
    if flag.status == "open" or not flag.decisions or flag.decisions[-1].author == control.author.name:
        return False
    if precondition.sent_at and precondition.sent_at + context.site.pm_precision <= flag.decisions[-1].time:
        return True
    return status == "dismissed" and _get_ruling_key(control.author, flag) not in context.progress.shown_rulings


def _get_ruling_key(reader: Account, flag: FlagView) -> str:
    return f"{reader.id}:{flag.number}:{len(flag.decisions)}"


def _modkill_player(context: DecisionContext, author: Account, player: Account, seat: Seat | None, reason: str) -> None:
    if not context.has_spoiler_access(author):
        # The answer must be the same whether or not the player has died unannounced.
        view = context.views.get_public_view()
        if view.behind or view.has_undisclosed_deaths:
            raise ModbotError("The thread is not up to date with the game. Try again later, or ask a host.")
    if not (seat and seat.alive and context.state.running):
        raise ModbotError(f"{player.name} is not a living player in a running game, so cannot be modkilled.")
    # The flag's own notice gives the player the reason, with a link to the post.
    modkill = KillPlayer(context.now, author, seat.id, modkill=True, reason=reason)
    apply_commands(context, modkill, is_published=lambda event: not isinstance(event, Modkilled))
