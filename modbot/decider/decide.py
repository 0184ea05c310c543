"""The decider's entry point."""

from typing import assert_never

from modbot.decider import controls, inputs, outages, recovery, staff, timers
from modbot.decider.auditing.auditor import audit_message, audit_revision
from modbot.decider.changes import Decision
from modbot.decider.channels import room_controls
from modbot.decider.channels.page_inputs import handle_page_input
from modbot.decider.channels.room_posts import handle_room_post
from modbot.decider.context import DecisionContext, MissingLookupError
from modbot.decider.edited_votes import apply_edited_vote
from modbot.decider.failures import handle_failure
from modbot.decider.game import Game
from modbot.decider.player_messages import handle_player_message
from modbot.decider.polls import complete_poll
from modbot.decider.posts import handle_post
from modbot.decider.site import LookupRequired, SiteSettings
from modbot.decider.steps import StepStart, apply_commands, record_step
from modbot.decider.views import GameViews


def decide_input(
    game: Game, game_input: inputs.GameInput, site: SiteSettings, views: GameViews
) -> Decision | LookupRequired:
    """Return the effects of `game_input`, without mutating `game`. On an exception, decide an `InputFailed` instead."""
    context = DecisionContext(game, game_input, site, views)
    try:
        if context.state.phase == "signups" and context.state.awaits_inbound_pm != site.awaits_inbound_pm:
            context.edit_state().awaits_inbound_pm = site.awaits_inbound_pm
        if not isinstance(game_input, inputs.PostSeen):
            _bar_spoiled_moderators(context)
        _dispatch_input(context, game_input)
    except MissingLookupError as error:
        return error.lookup
    except controls.ControlFailedError as error:
        assert isinstance(game_input, inputs.ControlSubmitted)
        context = DecisionContext(game, game_input, site, views)
        controls.finish_control(context, game_input, error.answer, is_accepted=False)
    return context.build_decision()


def _dispatch_input(context: DecisionContext, game_input: inputs.GameInput) -> None:
    match game_input:
        case inputs.PostSeen():
            handle_post(context, game_input)
        case inputs.PollCompleted():
            complete_poll(context, game_input)
        case inputs.MessageReceived():
            _handle_message(context, game_input)
        case inputs.RoomPostSeen():
            handle_room_post(context, game_input)
        case inputs.RoomFailed():
            room_controls.handle_room_failure(context, game_input)
        case inputs.ConversationOpened():
            room_controls.handle_conversation_opened(context, game_input)
        case inputs.PageSubmitted():
            handle_page_input(context, game_input)
        case inputs.ControlSubmitted() if recovery.is_skip_request(context, game_input):
            recovery.skip_unreproduced_post(context, game_input)
        case inputs.ControlSubmitted():
            controls.handle_control(context, game_input)
        case inputs.PostRevised():
            context.run_audit(audit_revision, context, game_input)
        case inputs.TimerDue():
            timers.handle_timer(context, game_input)
        case inputs.EditDue():
            apply_edited_vote(context, game_input)
        case inputs.DeliveryConfirmed():
            timers.handle_delivery(context, game_input)
        case inputs.OutageReported():
            outages.handle_outage(context, game_input)
        case inputs.ClockSetBack():
            outages.handle_clock_set_back(context, game_input)
        case inputs.GameCreated():
            start = StepStart.from_state(context.state)
            record_step(context, start, game_input.events, restarts_phase=context.state.running)
        case inputs.CommandSubmitted():
            apply_commands(context, game_input.command)
        case inputs.InputFailed():
            handle_failure(context, game_input)
        case _:
            assert_never(game_input)


def _handle_message(context: DecisionContext, received: inputs.MessageReceived) -> None:
    message = received.message
    context.run_audit(audit_message, context, message)
    # Players add the bot to their own conversations so that it can audit them.
    staff_ids = {account.id for account in context.list_staff(spoilers=False)}
    is_overheard = any(other.id not in staff_ids for other in message.others)
    if not staff.get_staff_role(context.state, context.site.moderators, message.sender.id):
        handle_player_message(context, received, is_overheard=is_overheard)
    elif not is_overheard:
        controls.handle_staff_message(context, received)


def _bar_spoiled_moderators(context: DecisionContext) -> None:
    """The engine does not know the site's moderators. One who may have seen roles must not take a seat later."""
    for account in context.list_staff(spoilers=True) if context.state.running else ():
        if account.id not in context.state.spoiled:
            context.edit_state().spoiled.append(account.id)
