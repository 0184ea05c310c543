"""Decides a post in a room: its text is a line of chat, and only a bold order is an order."""

from copy import replace

from modbot.audit.violations import ConductRule, Violation
from modbot.decider.auditing.attendance import record_message
from modbot.decider.auditing.flags import raise_flag
from modbot.decider.channels import room_access
from modbot.decider.context import DecisionContext
from modbot.decider.inputs import RoomPostSeen
from modbot.decider.late_orders import reject_if_late
from modbot.decider.messages import Priority
from modbot.decider.player_messages import apply_player_commands
from modbot.decider.room_binding import RoomBinding
from modbot.decider.steps import StepStart, apply_commands, record_step
from modbot.engine import channel_access
from modbot.engine.clock import get_effective_deadline
from modbot.engine.commands import Command, ParseFailure, SendChat
from modbot.engine.member_commands import MAX_TEXT_LENGTH
from modbot.parsing.room_posts import parse_room_post
from modbot.records import Post


def handle_room_post(context: DecisionContext, post_input: RoomPostSeen) -> None:
    rules, state, post, author = context.rules, context.state, post_input.post, post_input.post.author
    binding = context.progress.rooms.get(post_input.channel)
    if not (state.running and binding and binding.thread == post_input.thread and post_input.at >= binding.since):
        return
    if author.id == context.site.bot.id or context.has_spoiler_access(author):
        return
    text, orders = parse_room_post(post, context.site.markup, state, rules, post_input.at)
    seat = state.find_seat(author.id)
    if all(member.id != author.id for member in binding.members):
        _handle_outsider(context, binding, post, text)
    elif not channel_access.is_channel_open(rules, state, binding.channel, seat):
        _flag_post(context, ConductRule.ROOM_CLOSED, binding, post, text)
        if orders:
            apply_commands(context, ParseFailure(post_input.at, author, "room_closed"))
    elif seat and binding.channel in rules.channels:
        context.run_audit(record_message, context, seat)
        commands: list[Command] = (
            [SendChat(post_input.at, author, text[:MAX_TEXT_LENGTH], binding.channel)] if text else []
        )
        if orders and _was_edited_after_deadline(context, post):
            commands.append(ParseFailure(post_input.at, author, "late"))
        elif orders and not reject_if_late(context, author, orders):
            commands += orders
        apply_player_commands(context, author, commands)


def _handle_outsider(context: DecisionContext, binding: RoomBinding, post: Post, text: str) -> None:
    _flag_post(context, ConductRule.ROOM_OUTSIDER, binding, post, text)
    if all(reader.id != post.author.id for reader in binding.readers):
        # The post proves that the thread has a reader whom the hosts do not know of.
        binding = replace(binding, readers=(*binding.readers, post.author))
        events = room_access.suspend_room(context, binding, "outsider", post.author.name)
        record_step(context, StepStart.from_state(context.state), events)


def _flag_post(context: DecisionContext, rule: ConductRule, binding: RoomBinding, post: Post, text: str) -> None:
    """Flag `post`, unless its author is a former reader and the write-up that excludes them is still unsent."""
    is_reader = any(reader.id == post.author.id for reader in binding.readers)
    if not (is_reader and any(message.priority == Priority.WRITE_UP for message in context.list_unsent_messages())):
        name = channel_access.get_channel_name(context.rules, binding.channel)
        violation = Violation(rule, text, detail=name, spoiler=True, urgent=rule == ConductRule.ROOM_OUTSIDER)
        raise_flag(context, violation, post.author, f"room:{post.id}", post.url)


def _was_edited_after_deadline(context: DecisionContext, post: Post) -> bool:
    """An edit with no timestamp may be as recent as the poll that first saw the post."""
    closing_time = get_effective_deadline(context.state)
    return post.edited and closing_time is not None and (post.edited_at or context.site.now) >= closing_time
