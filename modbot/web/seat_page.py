"""A player's private page: the seat's role, orders, messages and chat rooms."""

import hmac
from copy import replace
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from zlib import crc32

from flask import redirect, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from modbot.decider.channels.seat_history import list_chat_lines
from modbot.decider.public_view import NO_LIMIT
from modbot.decider.views import StoredEvent
from modbot.engine import queries
from modbot.engine.events import private
from modbot.engine.events.audience import Event, to_seats
from modbot.engine.events.channels import ChatLine
from modbot.engine.member_commands import MAX_TEXT_LENGTH
from modbot.engine.record import RECORD_TYPES
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.views import SeatView
from modbot.rendering.messages import is_reply
from modbot.store import seat_pages
from modbot.web.request_context import RequestContext, paginate_list, register_page
from modbot.web.seat_forms import parse_seat_form

MAX_CHAT_LINES, MAX_MESSAGES = 100, 30  # the chat history page has the earlier lines
_CHAT_EVENTS = (private.ChatRelayed, private.ChatSent)
_WHISPERS = "Whispers"


@dataclass(frozen=True, slots=True)
class OrderForm:
    order: queries.LegalOrder
    label: str
    targets: list[Seat]
    performers: list[Seat]


@dataclass(frozen=True, slots=True)
class ChatForm:
    action: str
    label: str
    key: str | None = None
    target: int | None = None


@dataclass(slots=True)
class ChatPanel:
    name: str
    lines: list[ChatLine] = field(default_factory=list)
    forms: list[ChatForm] = field(default_factory=list)
    whisper_targets: list[Seat] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"chat-{crc32(self.name.encode()):x}"


def get_wall_time() -> datetime:
    return datetime.now(UTC)


@register_page("/me", "player", "GET", "POST", endpoint="seat")
def show_seat(context: RequestContext) -> ResponseReturnValue:
    """With `?version=`, answer 204 if the page has not changed. The version depends only on what the seat knows."""
    game, seat, session = context.game, context.seat, context.session
    assert seat and session
    if request.method == "POST":
        command = parse_seat_form(game.rules, len(game.state.seats), session.account)
        seat_pages.queue_page_input(game.row.id, command, get_wall_time())
        return redirect(context.build_url("seat"), 303)
    withheld = seat_pages.find_withheld_event(game.row.id)
    # The state is ahead of the thread while a resolution is unposted, so nothing is read from it.
    view = None if withheld else queries.get_seat_view(game.rules, game.state, seat.id)
    pending = [
        row for row in seat_pages.list_unhandled_page_inputs(game.row.id) if row.account_id == session.account.id
    ]
    legal_orders = queries.list_legal_orders(game.rules, game.state, seat.id) if view else []
    latest_event = seat_pages.find_latest_seat_event(game.row.id, seat.id, withheld or NO_LIMIT)
    clock = view and (game.state.current_phase, game.state.clock.deadline, game.state.clock.paused)
    contents = repr((view, clock, legal_orders, latest_event, len(pending)))
    version = hmac.new(game.state.seed.encode(), contents.encode(errors="replace"), "sha256").hexdigest()[:16]
    if request.args.get("version") == version:
        return "", 204
    messages = _list_messages(context, seat, withheld)
    chat_lines = _list_lines(context, seat, withheld, MAX_CHAT_LINES)
    is_night = view is not None and game.state.phase == "night"
    return context.render(
        "seat",
        version=version,
        view=view,
        role=view and _render_role(context, view),
        order_forms=[_build_order_form(context, seat, order) for order in legal_orders],
        standing_orders=_list_standing_orders(context, seat) if view else [],
        has_pending_input=any(not row.is_chat for row in pending),
        latest_reply=next((html for _, html, is_answer in messages[:1] if is_answer), None) if view else None,
        messages=messages,
        chats=_build_chat_panels(context, seat, view, chat_lines),
        has_older_lines=len(chat_lines) == MAX_CHAT_LINES,
        can_sleep=is_night and seat.alive and game.rules.night.early_end,
        is_asleep=seat.id in game.state.early_dawn_seats,
        max_text_length=MAX_TEXT_LENGTH,
    )


@register_page("/me/history", "player", endpoint="seat_history")
def show_seat_history(context: RequestContext) -> str:
    assert context.seat
    lines = _list_lines(context, context.seat, seat_pages.find_withheld_event(context.game.row.id))
    return context.render("seat_history", listed=paginate_list(lines, MAX_CHAT_LINES))


def _list_lines(context: RequestContext, seat: Seat, withheld: int | None, limit: int = -1) -> list[ChatLine]:
    game = context.game.row.id
    return list_chat_lines(seat_pages.list_seat_events(game, seat.id, *_CHAT_EVENTS, before=withheld, limit=limit))


def _list_messages(context: RequestContext, seat: Seat, withheld: int | None) -> list[tuple[str, Markup, bool]]:
    """Return the heading and HTML of each recent message, and whether it is a reply in this phase, newest first."""
    shown_elsewhere = (
        *_CHAT_EVENTS,
        private.RoleCard,
        private.StatusReply,
        private.PhaseBriefing,
        private.NightReminder,
    )
    kinds = [kind for kind in RECORD_TYPES.values() if issubclass(kind, Event) and kind not in shown_elsewhere]
    stored_events = seat_pages.list_seat_events(
        context.game.row.id, seat.id, *kinds, before=withheld, limit=MAX_MESSAGES
    )

    def get_heading(stored: StoredEvent) -> str:
        return f"{stored.phase} · {context.format_short_time(stored.time)}{' · undone' if stored.is_undone else ''}"

    messages = []
    for _, step in groupby(stored_events, key=lambda stored: (stored.time, stored.is_undone, is_reply(stored.event))):
        events = list(step)
        is_current = not events[0].is_undone and events[0].phase == context.game.state.current_phase.label
        if html := context.render_events([replace(stored.event, to=to_seats(seat.id)) for stored in events]):
            messages.append((get_heading(events[0]), html, is_reply(events[0].event) and is_current))
    return messages[::-1]


def _render_role(context: RequestContext, view: SeatView) -> Markup | None:
    """Render the text of `me`, without the parts that have their own sections."""
    if context.game.rules.manual:
        return None
    seat = replace(view, rooms=(), orders=(), team_orders=(), will="")
    return context.render_notice("parts/seat", seat=seat, rules=context.game.rules, earlier=(), later=())


def _build_order_form(context: RequestContext, seat: Seat, order: queries.LegalOrder) -> OrderForm:
    rules, seats = context.game.rules, context.game.state.seats
    words = [
        order.verb.capitalize(),
        order.item and rules.items[order.item].name,
        order.role and rules.role(order.role).name,
    ]
    targets, performers = ([seats[seat_id] for seat_id in ids] for ids in (order.targets, order.performers))
    return OrderForm(order, " ".join(filter(None, words)), targets, performers)


def _list_standing_orders(context: RequestContext, seat: Seat) -> list[tuple[PendingOrder | None, Markup]]:
    """Return each order with its text. A teammate's order comes with None, since only its sender can cancel it."""
    rules, state = context.game.rules, context.game.state
    view, own_orders = (
        queries.get_seat_view(rules, state, seat.id),
        [order for order in state.orders if order.seat == seat.id],
    )
    team_orders = [team_order.order for team_order in view.team_orders if team_order.order not in view.orders]
    pairs = [*zip(own_orders, view.orders, strict=True), *((None, order) for order in team_orders)]
    return [
        (order, context.render_notice("parts/standing_order", order=order_view, own=bool(order)))
        for order, order_view in pairs
    ]


def _build_chat_panels(
    context: RequestContext, seat: Seat, view: SeatView | None, lines: list[ChatLine]
) -> list[ChatPanel]:
    rules, state, panels = context.game.rules, context.game.state, dict[str, ChatPanel]()

    def get_panel(name: str) -> ChatPanel:
        return panels.setdefault(name, ChatPanel(name))

    for room in view.rooms if view else ():
        panel, verb = get_panel(room.name), room.syntax.split()[0]
        if room.open and verb == "whisper":
            partner = next(other.id for other in state.seats if other.name == room.partner)
            panel.forms.append(ChatForm("whisper", f"Message to {room.partner}", target=partner))
        elif room.open and verb == "say":
            panel.forms.append(ChatForm("say", f"Message to {room.partner or room.name}", room.key))
        elif room.open and not panel.forms:
            panel.forms.append(ChatForm("interrogate", verb.capitalize()))
    if view and view.alive and rules.day.whispers and state.phase == "day" and state.part != "twilight":
        get_panel(_WHISPERS).whisper_targets = [other for other in state.living if other is not seat]
    for line in lines:
        get_panel(line.channel or _WHISPERS).lines.append(line)
    return list(panels.values())
