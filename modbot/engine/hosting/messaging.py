"""Handlers for the controls that send a host's text: announcements, PMs, warnings, channel messages and prose."""

from modbot.engine import controls as c
from modbot.engine.channel_access import DEAD, SPECTATORS, get_channel_name, list_channel_accounts
from modbot.engine.events.audience import THREAD, Event, to_account, to_seats
from modbot.engine.events.messages import HostChatSent, HostMessaged, Warned
from modbot.engine.events.private import ChatRelayed
from modbot.engine.events.public import HostAnnounced
from modbot.engine.prose import format_death_key, format_entrant_key
from modbot.engine.rooms import list_rooms
from modbot.engine.step_context import StepContext
from modbot.errors import ModbotError
from modbot.rules.role_words import find_closest_key

HOST_SPEAKER = "The hosts"
MAX_STORY_ENTRIES = 200


def post_announcement(context: StepContext, control: c.Announce) -> None:
    context.emit_events(HostAnnounced(THREAD, control.text))


def message_player(context: StepContext, control: c.MessagePlayer) -> None:
    context.emit_events(HostMessaged(to_seats(control.seat), control.text))


def send_channel_message(context: StepContext, control: c.SendHostChat) -> None:
    """Send the text to every member of the channel, whether or not the channel is open."""
    rules, state = context.rules, context.state
    names: dict[str, tuple[str, ...]] = {key: (get_channel_name(rules, key),) for key in (DEAD, SPECTATORS)}
    names |= {key: (channel.name, *channel.aliases) for key, channel in rules.channels.items()}
    key = find_closest_key("channel", control.channel, names)
    name, events = get_channel_name(rules, key), list[Event]()
    if channel := rules.channels.get(key):
        events += [
            ChatRelayed(to_seats(seat.id), room.view, HOST_SPEAKER, control.text, by_host=True)
            for seat in state.seats
            for room in [room for room in list_rooms(context, seat) if room.channel is channel][:1]
        ]
    else:
        accounts = list_channel_accounts(rules, state, key)
        events += [HostChatSent(to_account(account), key, name, control.text) for account in accounts]
    if not events:
        raise ModbotError(f"{name} has no members now.")
    context.emit_events(*events)


def warn_player(context: StepContext, control: c.WarnPlayer) -> None:
    if not control.reason:
        raise ModbotError('A warning needs a reason, which the player is told. Write "warn PLAYER because ...".')
    context.emit_events(Warned(to_seats(control.seat), control.reason))


def save_prose(context: StepContext, control: c.WriteProse) -> None:
    state = context.state
    key = control.occasion if control.seat is None else format_death_key(control.seat)
    if control.entrant:
        key = format_entrant_key(control.entrant)
    if not control.text:
        if state.story.pop(key, None) is None:
            raise ModbotError("No prose is saved for that.")
    elif _has_passed(context, control):
        raise ModbotError('That has already been written up. To add to a held write-up, send "prose TEXT".')
    elif key not in state.story and len(state.story) >= MAX_STORY_ENTRIES:
        raise ModbotError(f"A game can hold at most {MAX_STORY_ENTRIES} pieces of prose. Clear one first.")
    else:
        state.story[key] = control.text


def _has_passed(context: StepContext, control: c.WriteProse) -> bool:
    state = context.state
    if control.seat is not None:
        return not state.seats[control.seat].alive
    if not state.running or control.occasion in ("opening", "ending"):
        return state.running and control.occasion == "opening"
    edge, _, phase, number = control.occasion.lower().split()
    first = context.rules.starts
    position = (int(number), phase != first, edge == "end")
    return position <= (state.number, state.phase != first, state.part == "twilight")
