"""Routes a member's post or PM to its handler, and converts a CommandRejectedError to an event."""

from dataclasses import replace

from modbot.engine import chat, dealing, host_requests, interrogation, signups
from modbot.engine import commands as c
from modbot.engine.clock import get_fixed_deadline, is_past_deadline
from modbot.engine.confirmations import record_confirmation, remind_if_unconfirmed
from modbot.engine.day import trials, votes
from modbot.engine.day.counting import build_tally_view
from modbot.engine.day.state import VoteRecord
from modbot.engine.events.audience import RECORD, THREAD, Audience, to_account, to_seats
from modbot.engine.events.private import CommandRejected, ProposalDeclined, StatusReply, ThreadOrderIgnored, VoteIgnored
from modbot.engine.events.public import Tallied
from modbot.engine.night import orders, rejections
from modbot.engine.state import Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.engine.view_builders import build_seat_view

MAX_TEXT_LENGTH = 10_000  # characters in a will, a question or a chat message


def handle_member_command(context: StepContext, command: c.MemberCommand) -> None:
    signups.update_account_name(context, command.by)
    seat = context.state.find_seat(command.by.id)
    to = to_seats(seat.id) if seat else to_account(command.by)
    try:
        if isinstance(command, c.OrderInThread):
            context.emit_events(ThreadOrderIgnored(to, command.text, command.url))
        elif isinstance(command, c.PostCommand):
            _handle_post(context, seat, command)
        elif isinstance(command, c.ParseFailure):
            _report_parse_failure(context, seat, to, command)
        elif isinstance(command, c.ShowHelp | c.ShowSeat):
            view = build_seat_view(context, seat) if seat else None
            context.emit_events(
                StatusReply(
                    to,
                    context.state.current_phase,
                    get_fixed_deadline(context.state),
                    view,
                    isinstance(command, c.ShowHelp),
                )
            )
        elif len(getattr(command, "text", "")) > MAX_TEXT_LENGTH:
            raise CommandRejectedError("too_long")
        elif isinstance(command, c.ContactHosts):
            host_requests.record_request(context, to, command)
        else:
            _handle_message(context, seat, command)
        if seat and isinstance(command, c.ParseFailure | c.ContactHosts | c.ShowHelp | c.ShowSeat):
            remind_if_unconfirmed(context, seat)
    except CommandRejectedError as error:
        if isinstance(command, c.PostCommand):
            # Dead players and outsiders get no reply; the ignored vote is only recorded.
            audience = to if seat and seat.alive and context.state.running else RECORD
            context.emit_events(VoteIgnored(audience, command.by.name, command.post, command.url, error.reason))
        else:
            context.emit_events(
                CommandRejected(to, error.reason, getattr(command, "verb", None) or command.kind, "", error.choices)
            )
            if isinstance(command, c.Order) and seat and rejections.is_recorded_for(context, seat):
                text = command.source or " ".join([command.verb, *_list_target_names(context, command)])
                rejections.record_rejection(context, seat, text, error.reason, command.verb).item = command.item


def _list_target_names(context: StepContext, order: c.Order) -> list[str]:
    return [seat.name for target in order.targets for seat in context.state.seats if seat.id == target]


def _report_parse_failure(context: StepContext, seat: Seat | None, to: Audience, command: c.ParseFailure) -> None:
    proposal = None
    is_late_order = command.reason == "late" and context.state.running  # recorded even if the sender has died
    if command.is_order and seat and (is_late_order or rejections.is_recorded_for(context, seat)):
        rejected = rejections.record_rejection(
            context, seat, command.text, command.reason, command.verb, command.proposal
        )
        proposal = rejections.build_proposal_view(context, rejected)
    context.emit_events(CommandRejected(to, command.reason, command.verb, command.text, command.candidates, proposal))


def post_tally(context: StepContext, as_of: str, url: str, *, requested: bool) -> None:
    state = context.state
    if state.phase == "day" and state.part != "twilight" and state.clock.pending_length is None:
        context.emit_events(Tallied(THREAD, replace(build_tally_view(context), as_of=as_of, as_of_url=url), requested))


def _require_player(context: StepContext, seat: Seat | None, *targets: int | None) -> Seat:
    if not context.state.running:
        raise CommandRejectedError("game_over" if context.state.phase == "over" else "not_started")
    if seat is None:
        raise CommandRejectedError("not_playing")
    if any(target is not None and not 0 <= target < len(context.state.seats) for target in targets):
        raise CommandRejectedError("bad_target")
    return seat


def _handle_post(context: StepContext, sender: Seat | None, command: c.PostCommand) -> None:
    if isinstance(command, c.PostReceived):
        if sender and sender.alive and command.is_statement:
            trials.record_statement(context, sender)
        return
    if isinstance(command, c.AskTally):
        if (sender and sender.alive) or context.state.is_staff(command.by.id):
            post_tally(context, command.post, command.url, requested=True)
        return
    target = getattr(command, "target", None)
    target_ids = [seat_id for seat_id in (target, *getattr(command, "candidates", ())) if seat_id != c.NO_LYNCH]
    seat = _require_player(context, sender, *target_ids)
    votes.check_voting_open(context, seat, command.at)
    record, is_trial_procedure = (
        VoteRecord(seat.id, target, command.post, command.url),
        context.rules.day.procedure == "trial",
    )
    match command:
        case c.UnclearVote():
            votes.record_unclear_vote(context, seat, command)
        case c.Vote() if not is_trial_procedure:
            votes.record_vote(context, record, at=command.at)
        case _ if not is_trial_procedure:
            raise CommandRejectedError("no_trials")
        case c.Vote() if target is not None:
            raise CommandRejectedError("trials_only")
        case c.Vote() if context.state.today.trial:
            trials.record_ballot(context, record, None)
        case c.Vote() | c.Accuse():
            trials.record_accusation(context, record)
        case c.Second():
            trials.record_second(context, record)
        case c.Ballot():
            trials.record_ballot(context, record, command.guilty)


def _handle_message(context: StepContext, sender: Seat | None, command: c.MemberCommand) -> None:
    match command:
        case c.SignUp() | c.Withdraw() if context.state.phase == "over":
            raise CommandRejectedError("game_over")
        case c.SignUp():
            signups.sign_up(context, command)
        case c.Withdraw():
            signups.withdraw_entrant(context, command.by)
        case c.Confirm():
            if sender and sender.id in context.state.unconfirmed:
                record_confirmation(context, sender)
                dealing.open_if_confirmed(context)
        case c.Order() | c.Cancel() if context.state.reopening and context.state.clock.paused:
            raise CommandRejectedError("reopened")
        case c.Order() | c.Cancel() if context.state.running and is_past_deadline(context.state, command.at):
            raise CommandRejectedError("late")
        case c.Order():
            orders.accept_order(context, _require_player(context, sender, *command.targets), command)
        case c.Cancel():
            orders.cancel_orders(context, _require_player(context, sender), command)
        case c.DeclineProposal():
            seat = _require_player(context, sender)
            for rejected in context.state.rejected_orders:
                rejected.proposal = None if rejected.seat == seat.id else rejected.proposal
            context.emit_events(ProposalDeclined(to_seats(seat.id)))
        case c.SendChat() | c.Whisper() if not command.text.strip():
            raise CommandRejectedError("needs_text")
        case c.SendChat() if sender and interrogation.can_queue_questions(context, sender, command):
            interrogation.queue_questions(context, sender, command.text)
        case c.SendChat():
            chat.send_chat_message(context, _require_player(context, sender), command)
        case c.Whisper():
            chat.send_whisper(
                context,
                _require_player(context, sender, command.target),
                context.state.seats[command.target],
                command.text,
            )
        case c.SaveWill():
            chat.save_will(context, _require_player(context, sender), command.text)
        case c.RequestEarlyDawn():
            chat.request_early_dawn(context, _require_player(context, sender), command.wanted)
