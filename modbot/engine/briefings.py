"""Prompts for the seats that have an order to send. A seat with nothing to do gets no PM when a phase opens."""

from datetime import datetime

from modbot.engine.events.audience import to_seats
from modbot.engine.events.private import NightReminder, PhaseBriefing
from modbot.engine.night.queue import list_idle_seats
from modbot.engine.role_views import build_item_views
from modbot.engine.rooms import list_rooms
from modbot.engine.step_context import StepContext
from modbot.engine.view_builders import build_ability_views, list_own_orders, list_team_orders


def send_briefings(context: StepContext) -> None:
    """Prompt each seat that has an order due in the new phase, or that has joined a linked room such as a jail."""
    if context.rules.manual or context.is_simulated or not context.state.running:
        return
    state = context.state
    idle_ids = {seat.id for seat in list_idle_seats(context, dusk=state.phase == "day")}
    for seat in state.seats:
        if not (seat.id in idle_ids or state.marks or seat.announced_rooms):  # a linked room requires a mark
            continue
        open_rooms = [room for room in list_rooms(context, seat) if room.is_open]
        linked_rooms = [f"{room.key} {room.partner}" for room in open_rooms if room.channel.link]
        has_new_room = not set(linked_rooms) <= set(seat.announced_rooms)
        seat.announced_rooms = linked_rooms
        if seat.id in idle_ids or has_new_room:
            context.emit_events(
                PhaseBriefing(
                    to_seats(seat.id),
                    state.current_phase,
                    build_ability_views(context, seat, this_phase=True),
                    tuple(room.view for room in open_rooms),
                    build_item_views(context.rules, seat.items if seat.alive else ()),
                    list_own_orders(context, seat),
                )
            )


def send_night_reminders(context: StepContext, deadline: datetime) -> None:
    """Remind each seat that still has an order due at dawn, or for which a teammate has sent the team's order."""
    idle_seats = list_idle_seats(context, dusk=False)
    for seat in () if context.rules.manual else context.state.seats:
        team_orders = list_team_orders(context, seat)
        if seat in idle_seats or any(team_order.order.player != seat.name for team_order in team_orders):
            abilities, orders = build_ability_views(context, seat, this_phase=True), list_own_orders(context, seat)
            context.emit_events(
                NightReminder(to_seats(seat.id), context.state.current_phase, deadline, abilities, orders, team_orders)
            )
