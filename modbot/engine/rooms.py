"""Computes a seat's chat rooms from the current state. Membership is never stored, so it cannot go stale."""

from dataclasses import dataclass

from modbot.engine.selector_evaluation import SelectorEvaluator, is_channel_in_phase, list_memberships
from modbot.engine.state import Seat
from modbot.engine.step_context import StepContext
from modbot.engine.views import RoomView
from modbot.rules.roles import Channel


@dataclass(frozen=True, slots=True)
class Room:
    """A chat room, from the point of view of one member."""

    key: str  # the channel's key; a seat's further rooms in one channel get a number, unless a partner names them
    channel: Channel
    source_seat: Seat | None  # the seat whose mark created a linked room
    others: list[Seat]  # the other members who can read it now
    is_open: bool
    is_muted: bool
    partner: str
    syntax: str

    @property
    def view(self) -> RoomView:
        return RoomView(self.key, self.channel.name, self.channel.phase, self.syntax, self.is_open, self.partner)


def list_rooms(context: StepContext, seat: Seat) -> list[Room]:
    state, evaluator, rooms = context.state, SelectorEvaluator(context, seat), []
    for key, channel in context.rules.channels.items():
        memberships = list_memberships(context, seat, channel) if state.marks or not channel.link else []
        for index, members in enumerate(memberships, 1):
            others = [
                member for member in members if member is not seat and not evaluator.is_match(channel.barred, member)
            ]
            is_in_phase = state.running and state.part != "twilight" and is_channel_in_phase(context, channel, members)
            source_seat = members[0] if channel.link else None
            is_named = channel.link and len(others) == 1 and not evaluator.is_match(channel.masked, others[0])
            is_addressed_by_name = (
                is_named and channel.one_to_one and len(memberships) > 1
            )  # numbers change when a partner dies
            word = f"{key}{index}" if index > 1 and not is_addressed_by_name else key
            verb = f"whisper {others[0].name}" if is_addressed_by_name else f"say {channel.word or word}"
            if channel.questions:
                verb = "question" if source_seat is seat else "answer"
            rooms.append(
                Room(
                    key=word,
                    channel=channel,
                    source_seat=source_seat,
                    others=others,
                    is_open=is_in_phase and not evaluator.is_match(channel.barred, seat),
                    is_muted=evaluator.is_match(channel.muted, seat),
                    partner=others[0].name if is_named else "",
                    syntax=f"{verb} TEXT",
                )
            )
    return rooms
