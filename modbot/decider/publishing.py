"""Turns the events of one engine step into drafts: their recipients, their order, and the post that starts a clock."""

from collections.abc import Sequence
from copy import replace
from datetime import timedelta
from typing import Any

from modbot.decider import staff
from modbot.decider.context import DecisionContext
from modbot.decider.messages import RULING_TOPIC, DeliveryStatus, Priority
from modbot.decider.opening_post import get_reserved_bytes
from modbot.engine import queries
from modbot.engine.events import hosting, private, public, start
from modbot.engine.events.audience import THREAD, Audience, Event
from modbot.engine.state import Seat
from modbot.records import Account
from modbot.rendering.messages import MessageCategory, RenderedMessage, group_by_recipient
from modbot.rendering.renderer import Renderer

_REJECTIONS = (private.CommandRejected, private.VoteIgnored, private.ThreadOrderIgnored, hosting.VoteUnclear)
_RULING_REQUESTS = (
    *(hosting.VoteUnclear, hosting.OrdersUnresolved, hosting.RequestForwarded, hosting.StartFailed),
    *(start.ConfirmationsOverdue, start.SignupsFull, start.Volunteered),
)
_CLOSING_EVENTS = (public.DayClosed, public.NightEnded, public.GameEnded)


def publish_events(context: DecisionContext, events: Sequence[Event], *, starts_clock: bool) -> None:
    """If `starts_clock`, the step's post starts the clock that the engine is waiting for."""
    progress, drafts = context.progress, context.drafts
    is_opening = any(isinstance(event, public.GameOpened) for event in events)
    is_deal = is_opening or any(isinstance(event, private.RoleCard) and event.why == "dealt" for event in events)
    is_closing = any(isinstance(event, _CLOSING_EVENTS) for event in events)
    prose, progress.prose = (progress.prose, "") if is_opening or is_closing else ("", progress.prose)
    events_by_recipient = group_by_recipient(events)
    messages = context.render_events(events, prose=prose) if events_by_recipient else []
    post = next((message for message in messages if message.to == THREAD), None)
    # PMs are sent in the order of a keyed hash, so that the order reveals no role.
    pms = sorted((pm for pm in messages if pm is not post), key=lambda pm: drafts.compute_reference(repr(pm.to)))
    for pm in pms if is_deal else ():
        send_rendered_pm(context, pm, events_by_recipient[pm.to], Priority.RESULT, is_gate=True)
    must_lock = "lock" in context.site.features and queries.is_thread_locked(context.rules, context.state)
    if progress.is_locked and not must_lock:
        drafts.set_locked(False)
    if post:
        _publish_post(
            context, post, events_by_recipient[THREAD], prose, starts_clock=starts_clock, is_closing=is_closing
        )
    if must_lock and not progress.is_locked:
        drafts.set_locked(True)
    progress.is_locked = must_lock
    for pm in () if is_deal else pms:
        send_rendered_pm(context, pm, events_by_recipient[pm.to], _get_priority(pm, events_by_recipient[pm.to], post))


def list_seat_accounts(seat: Seat) -> list[Account]:
    return list(seat.accounts)


def list_recipients(context: DecisionContext, audience: Audience) -> list[Account]:
    state = context.state
    match audience.who:
        case "hosts":
            return list(state.hosts)
        case "moderators":
            return [moderator.account for moderator in staff.list_moderators(state, context.site.moderators)]
        case _ if audience.account:
            return [audience.account]
        case _:
            return [account for seat in audience.seats for account in list_seat_accounts(state.seats[seat])]


def send_rendered_pm(
    context: DecisionContext,
    pm: RenderedMessage,
    events: Sequence[Event],
    priority: Priority,
    recipients: Sequence[Account] | None = None,
    **fields: Any,
) -> None:
    """Queue `pm`, rendered from `events`, for `recipients` or else for its whole audience."""
    recipients = list_recipients(context, pm.to) if recipients is None else recipients
    own_events = tuple(replace(event, to=pm.to) for event in events)
    if pm.to.who in ("hosts", "moderators"):
        is_request = pm.to.who == "hosts" and any(isinstance(event, _RULING_REQUESTS) for event in events)
        fields |= {"events": own_events, "topic": RULING_TOPIC if is_request else ""}
        context.drafts.send_pm(recipients, pm.subject, pm.text, Priority.STAFF, pm.to.who, **fields)
    else:
        seat = pm.to.seats[0] if pm.to.seats else None
        context.drafts.send_pm(recipients, pm.subject, pm.text, priority, seat=seat, events=own_events, **fields)
        context.sent_texts.append(pm.text)


def render_source_text(context: DecisionContext, events: Sequence[Event], prose: str) -> str:
    """Return the post for `events` as a host would type it."""
    return context.render_events(events, replace(context.renderer, dialect="typed"), prose)[0].text


def render_transcript(
    context: DecisionContext,
    renderer: Renderer,
    entries: Sequence[tuple[str, Sequence[Account], str]],
    length: timedelta | None = None,
) -> str:
    """Show each message under its addressee. An entry is an `Audience.who`, the recipients and the text.

    `length` is that of the phase that an unsent post among `entries` opens.
    """
    sections = []
    for audience_kind, recipients, text in entries:
        names = [account.name for account in recipients]
        sections += [renderer.render_template("notices/addressed", who=audience_kind, names=names), text]
    return renderer.fill_length("\n\n".join(sections), length)


def withdraw_tallies(context: DecisionContext) -> None:
    """Withdraw the unsent tallies, so that at most one is queued however often players ask."""
    progress = context.progress
    progress.is_tally_stale, progress.tally_post_number, progress.tally_time = False, progress.post_number, context.now
    for message in context.list_unsent_messages():
        if message.priority == Priority.TALLY and message.status != DeliveryStatus.SENDING:
            context.withdraw_draft(message)


def _get_priority(pm: RenderedMessage, events: Sequence[Event], post: RenderedMessage | None) -> Priority:
    # Beside a write-up every PM has the same priority, or the order of sending would show who got a result.
    if MessageCategory.WRITE_UP in (pm.kind, post and post.kind):
        return Priority.RESULT
    return Priority.REJECTION if any(isinstance(event, _REJECTIONS) for event in events) else Priority.RECEIPT


def _publish_post(
    context: DecisionContext,
    post: RenderedMessage,
    events: list[Event],
    prose: str,
    *,
    starts_clock: bool,
    is_closing: bool,
) -> None:
    clock, drafts, review = context.state.clock, context.drafts, timedelta(seconds=context.progress.review_seconds)
    if post.kind == MessageCategory.TALLY or is_closing:
        withdraw_tallies(context)
    fields: dict[str, Any] = {"events": tuple(events), "prose": prose}
    fields["reserved_bytes"] = get_reserved_bytes(events, context.site.max_post)
    if starts_clock and clock.pending_length is not None:
        fields |= {"opens": clock.serial, "length": clock.pending_length, "reports_delivery": True}
    if is_closing and review:
        drafts.post(context.renderer.render_template("notices/write_up_follows"), Priority.WRITE_UP, topic="closed")
    if is_held := is_closing and review:
        fields |= {"held_until": context.site.now + review, "source_text": render_source_text(context, events, prose)}
    is_announcement = starts_clock or post.kind == MessageCategory.WRITE_UP
    drafts.post(post.text, Priority.WRITE_UP if is_announcement else Priority.TALLY, **fields)
    if is_held:
        context.mark_changed("write_up")
        heading = context.renderer.render_template(
            "notices/review", release=fields["held_until"], tag=context.state.tag
        )
        text = f"{heading}\n\n{context.renderer.fill_length(post.text, fields.get('length'))}"
        drafts.send_pm(context.state.hosts, post.subject, text, Priority.STAFF, "hosts", topic="review")
