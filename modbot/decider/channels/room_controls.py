"""The hosts' controls over rooms, and the worker's reports about them."""

from collections.abc import Sequence
from copy import replace

from modbot.decider.channels import room_access
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.inputs import ConversationOpened, RoomFailed
from modbot.decider.messages import Priority
from modbot.decider.revision import revise_outbox
from modbot.decider.room_binding import RoomBinding
from modbot.decider.site import LookupRequired
from modbot.decider.steps import StepStart, record_step
from modbot.engine import channel_access
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.rendering.renderer import Renderer
from modbot.rules.ruleset import Ruleset


def bind_room(context: DecisionContext, word: str, url: str | None) -> ControlReply:
    """Bind a channel to the thread at `url` or, without one, to a conversation that the worker will open."""
    if context.state.phase == "over":
        raise ModbotError("The game is over, so it has no private channels.")
    channel = channel_access.find_bindable_channel(context.rules, word)
    previous, members = context.progress.rooms.get(channel), room_access.list_members(context, channel)
    version = previous.version + 1 if previous else 1
    binding = RoomBinding(channel, context.now, members=members, version=version, confirmed_version=version - 1)
    if url:
        thread, canonical_url = context.look_up(LookupRequired("thread", url))
        is_bound = any(room.thread == thread for room in context.progress.rooms.values())
        if is_bound or context.views.find_game_in_thread(thread, except_channel=channel):
            raise ModbotError("That thread is already a game's thread or a room. Open a new thread.")
        _require_private(context, thread)
        binding = replace(binding, thread=thread, url=canonical_url)
    elif "conversation" in context.site.features:
        binding = replace(binding, is_conversation=True)
    else:
        raise ModbotError(f"I cannot open a conversation on this forum. Send: bind room {channel} to URL")
    room_access.save_binding(context, binding)
    _record_events(context, room_access.build_suspension_notices(context, previous) if previous else [])
    if binding.is_conversation or not context.state.running:
        name = channel_access.get_channel_name(context.rules, channel)
        return build_answer("notices/room_bound", name=name, is_conversation=binding.is_conversation)
    request = room_access.build_access_request(context, binding)
    return lambda renderer: context.render_events([request], renderer)[0].text


def confirm_room(context: DecisionContext, word: str, version: int | None) -> ControlReply:
    """`version` names the request that the host acted on. It may be omitted if only one is outstanding."""
    binding = _get_binding(context, word)
    name = channel_access.get_channel_name(context.rules, binding.channel)
    if not context.state.running:
        raise ModbotError(f"{name} has no members until the game starts. I will then ask you to confirm them.")
    if binding.is_usable:
        raise ModbotError(f"The thread of {name} is already confirmed.")
    if binding.needs_new_thread or not binding.thread:
        raise ModbotError(f"{name} needs a new thread. Send: bind room {binding.channel} to URL")
    if (binding.confirmed_version + 1 if version is None else version) != binding.version:
        names = ", ".join(member.name for member in binding.members) or "nobody"
        raise ModbotError(
            f"The members of {name} have changed again, and are now: {names}. "
            f"When only they can read its thread, send: confirm room {binding.channel} version {binding.version}"
        )
    _require_private(context, binding.thread)
    _record_events(context, room_access.open_room(context, binding))
    if not binding.readers:
        text = render_welcome(context.renderer, context.rules, context.state, binding)
        context.drafts.post(text, Priority.RECEIPT, thread=binding.thread, channel=binding.channel)
    return build_answer("notices/room_confirmed", name=name, members=[member.name for member in binding.members])


def unbind_room(context: DecisionContext, word: str) -> ControlReply:
    binding = _get_binding(context, word)
    context.progress.rooms = frozendict(
        {channel: room for channel, room in context.progress.rooms.items() if room is not binding}
    )
    _record_events(context, room_access.build_suspension_notices(context, binding))
    return build_answer("notices/room_unbound", name=channel_access.get_channel_name(context.rules, binding.channel))


def handle_conversation_opened(context: DecisionContext, conversation: ConversationOpened) -> None:
    binding = context.progress.rooms.get(conversation.channel)
    if binding and binding.version == conversation.version:
        # The forum notifies a conversation's members itself.
        room_access.open_room(
            context, replace(binding, thread=conversation.thread, url=conversation.url, since=conversation.at)
        )


def handle_room_failure(context: DecisionContext, failure: RoomFailed) -> None:
    binding = context.progress.rooms.get(failure.channel)
    if binding and binding.thread == failure.thread:
        _record_events(context, room_access.suspend_room(context, binding, failure.problem, failure.detail))
    revise_outbox(context)


def render_welcome(renderer: Renderer, rules: Ruleset, state: State, binding: RoomBinding) -> str:
    channel = rules.channels.get(binding.channel)
    return renderer.render_template(
        "notices/room_welcome",
        name=channel_access.get_channel_name(rules, binding.channel),
        title=f"{rules.title} ({state.tag})",
        members=[member.name for member in binding.members],
        takes_orders=channel is not None,
        phase=channel.phase if channel else "any",
    )


def _get_binding(context: DecisionContext, word: str) -> RoomBinding:
    channel = channel_access.find_bindable_channel(context.rules, word)
    if (binding := context.progress.rooms.get(channel)) is None:
        raise ModbotError(f"The channel {channel} has no thread. Send: bind room {channel} to URL")
    return binding


def _require_private(context: DecisionContext, thread: str) -> None:
    if context.look_up(LookupRequired("is_public", thread)):
        raise ModbotError("Guests can read that thread. Move it to a private forum, and try again.")


def _record_events(context: DecisionContext, events: Sequence[Event]) -> None:
    record_step(context, StepStart.from_state(context.state), events)
