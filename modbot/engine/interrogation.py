"""Questions that are sent with the order that opens an interrogation, and relayed when it opens at dusk."""

import re
from collections.abc import Iterable
from dataclasses import replace

from modbot.engine.chat import send_chat_message
from modbot.engine.commands import SendChat
from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import CommandRejected, QuestionsQueued
from modbot.engine.night.powers import list_powers
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules.effects import ApplyMark


def get_question_limits(context: StepContext, seat: Seat) -> dict[str, int]:
    """Map each verb of `seat` that opens an interrogation to its limit of questions."""
    return {
        power.verb: channel.questions
        for channel in context.rules.channels.values()
        if channel.questions
        for power in list_powers(context, seat)
        if any(isinstance(effect, ApplyMark) and effect.as_ == channel.link for effect in power.ability.do)
    }


def can_queue_questions(context: StepContext, seat: Seat, command: SendChat) -> bool:
    is_early = command.interrogation and context.state.phase == "day"
    return is_early and seat.alive and bool(get_question_limits(context, seat))


def queue_questions(context: StepContext, seat: Seat, text: str) -> None:
    orders, limits = context.state.orders, get_question_limits(context, seat)
    order = next((order for order in orders if order.seat == seat.id and order.verb in limits), None)
    if order is None:
        raise CommandRejectedError("no_prisoner", (f"{verb} NAME" for verb in limits))
    questions = (*order.questions, text)
    if sum(max(1, len(re.findall(r"\?+", question))) for question in questions) > limits[order.verb]:
        raise CommandRejectedError("no_more_questions")
    orders[orders.index(order)] = replace(order, questions=questions)
    context.emit_events(QuestionsQueued(to_seats(seat.id), text))


def relay_queued_questions(context: StepContext, orders: Iterable[PendingOrder]) -> None:
    for order in orders:
        seat = context.state.seats[order.seat]
        try:
            for text in order.questions:
                send_chat_message(context, seat, SendChat(context.state.now, seat.account, text, interrogation=True))
        except CommandRejectedError as error:
            context.emit_events(CommandRejected(to_seats(seat.id), error.reason, "question"))
