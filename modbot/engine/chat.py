"""Private chat relayed by the bot (rooms, whispers, interrogations), wills, and requests for an early dawn."""

import re
from collections.abc import Collection
from datetime import timedelta

from modbot.engine.commands import SendChat
from modbot.engine.events.audience import HOSTS, to_seats
from modbot.engine.events.hosting import ChatLogged
from modbot.engine.events.private import ChatRelayed, ChatSent, EarlyDawnRequested, WillSaved
from modbot.engine.night.powers import is_ready, list_powers
from modbot.engine.rooms import Room, list_rooms
from modbot.engine.selector_evaluation import SelectorEvaluator
from modbot.engine.state import Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules.roles import DUSK, NOW


def send_chat_message(context: StepContext, seat: Seat, command: SendChat) -> None:
    rooms = list_rooms(context, seat)
    if command.channel:
        candidates = [room for room in rooms if room.key == command.channel]
    else:  # a prisoner's `say` with no channel is addressed to teammates and must not reach the jailer
        candidates = [room for room in rooms if bool(room.channel.questions) == command.interrogation]
    usable_rooms = [room for room in candidates if room.is_open and not room.is_muted]
    # A prisoner of several jailers answers all of them, and the text does not go to the prisoner's own prisoner.
    prisoner_rooms = [room for room in usable_rooms if room.channel.questions and room.source_seat is not seat]
    if len(usable_rooms) != 1 and not prisoner_rooms:
        choices = [room.syntax for room in rooms if room.is_open and not room.is_muted]
        if not candidates:
            raise CommandRejectedError("no_channel" if seat.alive or rooms else "dead", choices)
        raise CommandRejectedError("which_channel" if usable_rooms else "channel_closed", choices)
    for room in prisoner_rooms or usable_rooms:
        if room.channel.questions and room.source_seat:
            _count_questions(context, seat, room.source_seat, room.channel.questions, command.text)
        _relay_message(context, seat, room, command.text)


def _count_questions(context: StepContext, seat: Seat, asker: Seat, limit: int, text: str) -> None:
    """Count the question marks in `text` against `limit`. The first answer uses up the remaining questions."""
    question_count = context.state.questions.get(asker.id, 0)
    if seat is asker:
        question_count += max(1, len(re.findall(r"\?+", text)))
        if question_count > limit:
            raise CommandRejectedError("no_more_questions")
        context.state.questions[asker.id] = question_count
    elif question_count:
        context.state.questions[asker.id] = limit


def _relay_message(context: StepContext, seat: Seat, room: Room, text: str) -> None:
    channel = room.channel
    speaker = channel.mask if SelectorEvaluator(context, seat).is_match(channel.masked, seat) else seat.name
    member_ids = {seat.id, *(other.id for other in room.others)}
    for reader in room.others:
        reader_rooms = (candidate for candidate in list_rooms(context, reader) if candidate.channel is channel)
        reader_room = next(
            candidate
            for candidate in reader_rooms
            if not channel.link or {reader.id, *(member.id for member in candidate.others)} == member_ids
        )
        context.emit_events(ChatRelayed(to_seats(reader.id), reader_room.view, speaker, text))
    recipient_names = tuple(reader.name for reader in room.others)
    context.emit_events(ChatSent(to_seats(seat.id), channel.name, text))
    context.emit_events(ChatLogged(HOSTS, seat.id, seat.name, channel.name, recipient_names, text))


def _can_whisper(context: StepContext, seat: Seat, target: Seat) -> bool:
    state = context.state
    if context.rules.day.whispers and state.phase == "day" and state.part != "twilight" and seat.alive and target.alive:
        return target is not seat
    return any(
        room.channel.one_to_one and room.is_open and not room.is_muted and any(other is target for other in room.others)
        for room in list_rooms(context, seat)
    )


def can_talk(context: StepContext, seat: Seat, others: Collection[int]) -> bool:
    recipients = set(others) - {seat.id}
    for room in list_rooms(context, seat):
        members = {other.id for other in room.others}
        is_matching_room = recipients == members or (room.channel.one_to_one and recipients <= members)
        if is_matching_room and room.is_open and not room.is_muted:
            return True
    return len(recipients) == 1 and _can_whisper(context, seat, context.state.seats[recipients.pop()])


def send_whisper(context: StepContext, seat: Seat, target: Seat, text: str) -> None:
    if not _can_whisper(context, seat, target):
        is_open_day = context.state.phase == "day" and context.state.part != "twilight"
        if not seat.alive:
            raise CommandRejectedError("dead")
        if context.rules.day.whispers:
            raise CommandRejectedError(
                "wrong_phase" if not is_open_day else "self_target" if target is seat else "dead_target"
            )
        raise CommandRejectedError("no_whispers")
    context.emit_events(
        ChatRelayed(to_seats(target.id), None, seat.name, text), ChatSent(to_seats(seat.id), "", text, target.name)
    )
    context.emit_events(ChatLogged(HOSTS, seat.id, seat.name, "", (target.name,), text))


def save_will(context: StepContext, seat: Seat, text: str) -> None:
    if not context.rules.reveal.will:
        raise CommandRejectedError("no_wills")
    if not seat.alive:
        raise CommandRejectedError("dead")
    seat.will = text.strip()
    teammates = [
        context.state.seats[other] for other in seat.known_roles if context.rules.teams[seat.card.team].informed
    ]
    names = [re.escape(name) for teammate in teammates for name in (*teammate.names, *teammate.aliases)]
    names_teammate = bool(names and re.search(rf"(?<!\w)(?:{'|'.join(names)})(?!\w)", text, re.IGNORECASE))
    context.emit_events(
        WillSaved(to_seats(seat.id), seat.will, names_teammate and context.rules.conduct.teammates_in_wills == "banned")
    )


def _can_delay_dawn(context: StepContext, seat: Seat) -> bool:
    return seat.alive or any(
        power.ability.stage not in (NOW, DUSK) and is_ready(context, seat, power)
        for power in list_powers(context, seat)
    )


def request_early_dawn(context: StepContext, seat: Seat, is_requested: bool) -> None:
    state = context.state
    if not context.rules.night.early_end:
        raise CommandRejectedError("no_early_end")
    if state.phase != "night":
        raise CommandRejectedError("wrong_phase")
    if not _can_delay_dawn(context, seat):
        raise CommandRejectedError("dead")
    state.early_dawn_seats = [other for other in state.early_dawn_seats if other != seat.id] + [seat.id] * is_requested
    context.emit_events(EarlyDawnRequested(to_seats(seat.id), is_requested))


def update_early_dawn(context: StepContext) -> None:
    """Schedule an early dawn on the next hour, so that its time does not identify the last seat to ask."""
    state = context.state
    if not all(seat.id in state.early_dawn_seats for seat in state.seats if _can_delay_dawn(context, seat)):
        state.clock.early_end = None
    elif state.clock.early_end is None:
        state.clock.early_end = state.now.replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
