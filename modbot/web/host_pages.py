"""The hosts' pages. Spoilers are omitted from the response unless the query has `spoilers=shown`."""

import re
from datetime import UTC, datetime, timedelta
from io import BytesIO

from flask import request, send_file
from flask.typing import ResponseReturnValue
from peewee import ModelSelect, fn

from modbot.config import Config
from modbot.engine import queries
from modbot.engine.events.audience import Event
from modbot.engine.events.hosting import ChatLogged, PhaseReport, RequestForwarded
from modbot.engine.host_requests import list_open_requests
from modbot.engine.record import parse_record_json
from modbot.engine.state import State
from modbot.rendering.dialects import DEADLINE
from modbot.store import outbox, staff
from modbot.store.flags import Flag
from modbot.store.tables import ControlRow, DeliveryStatus, EventRow, GameRow, OutboxRow, ProblemRow
from modbot.web.export import export_game
from modbot.web.forms import ControlForms
from modbot.web.request_context import RequestContext, paginate_query, register_page

MIN_STALL_DURATION = timedelta(minutes=5)
_DEADLINE_SENTENCE = re.compile(rf"(?:^|(?<=[.!?]))[^.!?\n]*{DEADLINE}[^.!?\n]*[.!?]?", re.MULTILINE)


@register_page("/host", "host", endpoint="attention")
def show_attention(context: RequestContext) -> ResponseReturnValue:
    row, state, rules = context.game.row, context.game.state, context.game.rules
    unsent = outbox.list_unsent(row.id)
    stuck_messages = [
        message for message in unsent if message.text and (message.problem or message.status == DeliveryStatus.ASKED)
    ]
    problems = ProblemRow.select().where(ProblemRow.cleared == False, ProblemRow.site == row.site)
    problems = problems.where(ProblemRow.game.is_null() | (ProblemRow.game == row.id))
    is_voting_open = state.phase == "day" and state.part != "twilight"
    return context.render(
        "attention",
        forms=ControlForms(context),
        stalled=is_stalled(context.config, row, state)
        and context.format_interval(row.polled or row.created, datetime.now(UTC)),
        problems=[
            problem for problem in problems if problem.key not in {message.reference for message in stuck_messages}
        ],
        stuck=stuck_messages,
        unsent=len(unsent),
        held=next((message for message in unsent if message.status == DeliveryStatus.HELD), None),
        unclear=queries.get_tally(rules, state).unclear if is_voting_open else (),
        idle=queries.list_idle_players(rules, state) if context.shows_spoilers else None,
        requests=list_open_requests(state),
        rejected=[order for order in queries.list_rejected_orders(rules, state) if order.is_open],
        flags=Flag.select().where(Flag.game == row.id, Flag.status == "open").count(),
        queued=ControlRow.select().where(ControlRow.game == row.id, ControlRow.handled == False).count(),
        moderators=staff.list_moderators(state, staff.list_site_moderators(context.config, row.site)),
    )


def is_stalled(config: Config, row: GameRow, state: State) -> bool:
    """Return whether the game's last successful poll is too long ago."""
    site = config.sites.get(row.site)
    limit = max(MIN_STALL_DURATION, 3 * site.poll) if site else MIN_STALL_DURATION
    return state.phase != "over" and datetime.now(UTC) - (row.polled or row.created) > limit


@register_page("/export.<any(html, json):file_format>", "host", endpoint="export")
def download_export(context: RequestContext, file_format: str) -> ResponseReturnValue:
    tag, include_chat = context.game.row.tag, "talk" in request.args and context.record.ending is not None
    text = export_game(context.config, tag, as_json=file_format == "json", talk=include_chat, unfinished=True)
    data = BytesIO(text.encode(errors="replace"))
    return send_file(data, as_attachment=True, download_name=f"{tag}.{file_format}")


@register_page("/host/roles", "host", endpoint="roles")
def show_roles(context: RequestContext) -> ResponseReturnValue:
    rules, state = context.game.rules, context.game.state
    if not context.shows_spoilers:
        return context.render("spoiler_prompt", title="Roles", what="every role, item, result and will")
    seats = zip(state.seats, queries.get_seat_summaries(rules, state), strict=True)
    seat_rows = [(seat, summary, queries.get_seat_view(rules, state, seat.id)) for seat, summary in seats]
    return context.render("roles", forms=ControlForms(context), seats=seat_rows)


@register_page("/host/orders", "host", endpoint="orders")
def show_orders(context: RequestContext) -> ResponseReturnValue:
    rules, state = context.game.rules, context.game.state
    if not context.shows_spoilers:
        return context.render(
            "spoiler_prompt", title="Orders", what="who has sent which order, and how each phase resolved"
        )
    listed = paginate_query(select_events(context.game.row.id, PhaseReport).order_by(EventRow.id.desc()), 6)
    return context.render(
        "orders",
        forms=ControlForms(context),
        standing=queries.list_pending_orders(rules, state),
        idle=queries.list_idle_players(rules, state),
        rejected=queries.list_rejected_orders(rules, state),
        tally=queries.get_tally(rules, state, true_weights=True) if state.phase == "day" else None,
        listed=listed,
        accounts=[parse_record_json(row.kind, row.json) for row in listed.rows],
    )


@register_page("/host/channels", "host", endpoint="channels")
def show_channels(context: RequestContext) -> ResponseReturnValue:
    rules, state = context.game.rules, context.game.state
    if not context.shows_spoilers:
        return context.render(
            "spoiler_prompt", title="Channels", what="who is in each private channel, and all that was said"
        )
    members: dict[str, list[str]] = {}
    for seat in state.seats:
        for room in queries.get_seat_view(rules, state, seat.id).rooms:
            members.setdefault(room.name, []).append(
                f"{seat.name} (with {room.partner})" if room.partner else seat.name
            )
    query = select_events(context.game.row.id, ChatLogged, RequestForwarded)
    if channel := request.args.get("channel"):
        query = query.where(fn.json_extract(EventRow.json, "$.channel") == channel)
    listed = paginate_query(query.order_by(EventRow.id.desc()), 50)
    chat_events = [(row, parse_record_json(row.kind, row.json)) for row in listed.rows]
    return context.render("channels", members=members, channel=channel, listed=listed, chat_events=chat_events)


@register_page("/host/review", "host", endpoint="review")
def show_review(context: RequestContext) -> ResponseReturnValue:
    held_row: OutboxRow | None = next(
        (message for message in outbox.list_unsent(context.game.row.id) if message.status == DeliveryStatus.HELD), None
    )
    if held_row and not context.shows_spoilers:
        return context.render("spoiler_prompt", title="Write-up", what="what the thread has not yet been told")
    draft = held_row.source_text if held_row else ""
    preview_text = context.renderer.fill_length(
        draft, timedelta(seconds=held_row.length) if held_row and held_row.length else None
    )
    editable = _DEADLINE_SENTENCE.sub("", draft).strip()  # the bot adds the deadline to a host's own text
    return context.render("review", forms=ControlForms(context), held=held_row, shown=preview_text, editable=editable)


def select_events(game: int, *kinds: type[Event]) -> ModelSelect[EventRow]:
    names = [kind.kind for kind in kinds]
    return EventRow.select().where(EventRow.game == game, EventRow.kind.in_(names), EventRow.undone == False)
