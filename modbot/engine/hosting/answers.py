"""The controls with which a host answers a player's request or rules on a rejected order."""

from dataclasses import replace

from modbot.engine import controls as c
from modbot.engine.commands import Order
from modbot.engine.events.audience import to_account, to_seats
from modbot.engine.events.private import RequestAnswered
from modbot.engine.host_requests import list_open_requests
from modbot.engine.night import orders
from modbot.engine.step_context import StepContext
from modbot.errors import ModbotError


def answer_request(context: StepContext, control: c.AnswerRequest) -> None:
    state = context.state
    request = next((request for request in list_open_requests(state) if request.number == control.number), None)
    if request is None:
        raise ModbotError(f"Request {control.number} is not open. Another host may have answered it.")
    state.host_requests.remove(request)
    if control.text.strip():
        to = to_seats(seat.id) if (seat := state.find_seat(request.by.id)) else to_account(request.by)
        context.emit_events(RequestAnswered(to, request.text, control.text))


def apply_order_ruling(context: StepContext, control: c.RuleOnOrder) -> None:
    state = context.state
    rejected = next((rejected for rejected in state.rejected_orders if rejected.number == control.number), None)
    if rejected is None or not rejected.is_open:
        raise ModbotError(f"Order {control.number} is not open. It was superseded or ruled on, or its phase has ended.")
    if control.accept:
        seat = state.seats[rejected.seat]
        if rejected.proposal is None:
            raise ModbotError(f'Order {control.number} has no proposed reading. Use "set order {seat.name} to ORDER".')
        command = replace(rejected.proposal, at=control.at, by=seat.account)
        if isinstance(command, Order):
            orders.accept_order(context, seat, command)
        else:
            orders.cancel_orders(context, seat, command)
    rejected.is_open = rejected.needs_alert = False
    # The same PM was also forwarded as a message, and the host has now read it.
    state.host_requests = [
        request
        for request in state.host_requests
        if (request.topic, request.at, request.text) != ("message", rejected.at, rejected.text)
    ]
