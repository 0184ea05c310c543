"""Every transition of a message's status, and the order in which messages may be sent.

held → pending → sending → sent
                         → pending (rejected; it is retried)
                         → uncertain → sent, pending or asked
any unsent status → cancelled or withdrawn
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from modbot.decider.messages import UNCONFIRMED as UNCONFIRMED
from modbot.decider.messages import DeliveryStatus, Draft, Priority, compute_deadline
from modbot.records import Account
from modbot.store.outbox_table import OutboxRow, encode_events
from modbot.store.rows import execute_sql

MAX_PM_SUSPENSION = timedelta(minutes=10)
# SQL that excludes the messages of a game that is catching up from a backup, since they may have been sent already.
RECOVERED = "(about IS NOT NULL OR NOT EXISTS (SELECT 1 FROM game_row WHERE game_row.id = game AND restored))"
_FINAL = (DeliveryStatus.SENT, DeliveryStatus.CANCELLED, DeliveryStatus.WITHDRAWN)


class Lane(NamedTuple):
    """The messages of one lane are sent in order."""

    game: int | None
    target: str  # the recipient's id or the thread
    priority: int


def get_lane(message: OutboxRow) -> Lane:
    if message.action == "pm":
        return Lane(message.game, message.to_id, message.priority)
    return Lane(message.game, message.thread, message.priority if message.channel else -1)


def list_unsent(game: int) -> list[OutboxRow]:
    return OutboxRow.select_where("game = ? AND done = 0 ORDER BY position, id", game)


def list_site_unsent(site: str) -> list[OutboxRow]:
    return OutboxRow.select_where(f"site = ? AND done = 0 AND {RECOVERED} ORDER BY position, id", site)


def summarize_unsent(site: str) -> tuple[int, int | None]:
    """Return the number of the site's unsent messages, and the highest id of any message."""
    query = "SELECT count(*), (SELECT max(id) FROM outbox_row) FROM outbox_row WHERE site = ? AND done = 0"
    return tuple(execute_sql(query, site).fetchone())


def get_message(message_id: int) -> OutboxRow:
    return OutboxRow.select_where("id = ?", message_id)[0]


def insert_draft(site: str, game: int | None, draft: Draft, **columns: object) -> None:
    status = DeliveryStatus.HELD if draft.held_until else DeliveryStatus.PENDING
    status = DeliveryStatus.UNCERTAIN if draft.may_be_sent else status
    recipient, requester = draft.recipient or Account("", ""), draft.requester or Account("", "")
    position = draft.position or execute_sql("SELECT coalesce(max(id), 0) + 1 FROM outbox_row").fetchone()[0]
    for index, part in enumerate(draft.parts):
        row = OutboxRow(
            site=site, game=game, position=position, action=draft.action, priority=draft.priority, **columns
        )
        row.cause, row.reference = draft.cause, part.reference
        row.phase, row.thread, row.channel = draft.phase, draft.thread, draft.channel
        row.to_id, row.to_name, row.seat, row.role = recipient.id, recipient.name, draft.seat, draft.role
        row.subject, row.text, row.gate, row.not_before = (
            draft.subject,
            part.text,
            draft.is_gate,
            draft.held_until or draft.deferred_until,
        )
        row.requester_id, row.requester_name = requester.id, requester.name
        row.topic = draft.topic or ("continued" if index and draft.events else "")
        row.status = status
        if index == 0:
            row.events, row.source_text, row.prose = encode_events(draft.events), draft.source_text, draft.prose
            row.opens, row.length = draft.opens, int(draft.length.total_seconds()) if draft.length else None
            row.is_rewritten, row.reports_delivery = draft.is_rewritten, draft.reports_delivery
        row.save()


def mark_sending(message: OutboxRow, now: datetime) -> None:
    """Call this before the request, so that a crash leaves the message unconfirmed."""
    message.attempts += 1
    message.attempted, message.not_before, message.awaits_approval = now, None, False
    if message.length is not None:
        message.deadline = compute_deadline(now, timedelta(seconds=message.length))
    _set_status(message, DeliveryStatus.SENDING)


def mark_sent(message: OutboxRow) -> None:
    _set_status(message, DeliveryStatus.SENT)


def mark_not_attempted(message: OutboxRow) -> None:
    """The request failed before the forum could accept or reject the message."""
    message.attempts -= 1
    _set_status(message, DeliveryStatus.PENDING)


def mark_unshareable(message: OutboxRow) -> None:
    """A PM to several recipients was rejected, perhaps because of one of them. Send `message` on its own."""
    message.topic = ""
    mark_not_attempted(message)


def mark_rejected(message: OutboxRow, reason: str, retry_time: datetime | None) -> None:
    """Cancel the message if `retry_time` is None."""
    message.problem, message.not_before = reason, retry_time
    _set_status(message, DeliveryStatus.PENDING if retry_time else DeliveryStatus.CANCELLED)


def mark_unconfirmed(message: OutboxRow) -> None:
    message.unconfirmed_attempts += 1
    _set_status(message, DeliveryStatus.UNCERTAIN)


def resume_search(message: OutboxRow, attempted: datetime | None, deadline: datetime | None) -> None:
    """The database that a restore replaced had sent the message at `attempted`, and got no response."""
    message.attempts, message.attempted, message.deadline, message.not_before = 1, attempted, deadline, None
    _set_status(message, DeliveryStatus.UNCERTAIN)


def mark_not_found(message: OutboxRow, resend_time: datetime) -> None:
    """A complete search did not find the message. The search continues until `resend_time`."""
    message.not_before = resend_time
    _set_status(message, DeliveryStatus.UNCERTAIN)


def mark_lost(message: OutboxRow) -> None:
    message.not_before = None
    _set_status(message, DeliveryStatus.WITHDRAWN if message.is_obsolete else DeliveryStatus.PENDING)


def mark_needs_host(message: OutboxRow, reason: str = "") -> None:
    message.problem = reason or message.problem
    _set_status(message, DeliveryStatus.WITHDRAWN if message.is_obsolete else DeliveryStatus.ASKED)


def mark_awaiting_approval(message: OutboxRow, reason: str) -> None:
    message.awaits_approval = True
    mark_needs_host(message, reason)


def release_message(message: OutboxRow) -> None:
    mark_lost(message)


def withdraw_message(message: OutboxRow) -> None:
    """An announcement that may be in the thread is still searched for, because the public view depends on it."""
    if message.status in UNCONFIRMED and message.attempts and is_announcement(message):
        message.is_obsolete = True
        message.save()
    else:
        _set_status(message, DeliveryStatus.WITHDRAWN)


def drop_message(message: OutboxRow, now: datetime, deadline: datetime | None) -> list[OutboxRow]:
    """Cancel and return the unsent parts of the message's draft. The phase that it opens starts at `now`."""
    parts = OutboxRow.select_where("game = ? AND done = 0 AND position = ?", message.game, message.position)
    for part in parts:
        if part.length is not None:
            stated_deadline = deadline if part.id == message.id else None
            part.attempted, part.deadline = (
                now,
                stated_deadline or compute_deadline(now, timedelta(seconds=part.length)),
            )
        _set_status(part, DeliveryStatus.CANCELLED)
    return parts


def readdress_message(message: OutboxRow, recipient: Account) -> None:
    message.to_id, message.to_name = recipient.id, recipient.name
    message.attempts, message.unconfirmed_attempts, message.problem, message.not_before = 0, 0, "", None
    message.save()


def rewrite_message(message: OutboxRow, text: str, topic: str) -> None:
    message.text, message.topic = text, topic
    message.save()


def redirect_posts(game: int, thread: str) -> None:
    """Send the game's unsent posts and lock changes to `thread`, without waiting out an earlier rejection."""
    for message in list_unsent(game):
        if message.action != "pm" and not message.channel and message.status not in UNCONFIRMED:
            message.thread = thread
            if message.status == DeliveryStatus.PENDING:
                message.not_before = None
            message.save()


def is_announcement(message: OutboxRow) -> bool:
    return message.action == "post" and message.priority == Priority.WRITE_UP and not message.channel


def _set_status(message: OutboxRow, status: DeliveryStatus) -> None:
    message.status, message.done = status, status in _FINAL
    # A dropped post is reported too: its phase must start, or the game would wait for ever.
    message.is_unreported = message.reports_delivery and status in (DeliveryStatus.SENT, DeliveryStatus.CANCELLED)
    message.save()


def filter_ready(unsent: list[OutboxRow], now: datetime) -> list[OutboxRow]:
    """Return the messages that may be sent at `now`, in queue order. None of them blocks another."""
    # Further PMs could push an unconfirmed one off the page of the sent folder that is searched.
    are_pms_suspended = any(_awaits_first_search(message, now) for message in unsent)
    ready = (
        message
        for message in iter_unblocked(unsent)
        if message.status in (DeliveryStatus.PENDING, DeliveryStatus.HELD)
        and (message.not_before or now) <= now
        and not (are_pms_suspended and message.action == "pm")
    )
    return list(ready)


def _awaits_first_search(message: OutboxRow, now: datetime) -> bool:
    is_recent = message.attempted is not None and now - message.attempted < MAX_PM_SUSPENSION
    return message.action == "pm" and message.status in UNCONFIRMED and message.not_before is None and is_recent


def iter_unblocked(unsent: list[OutboxRow]) -> Iterator[OutboxRow]:
    """Skip each message that must not overtake an earlier one."""
    awaiting_announcement: set[int | None] = set()  # games whose PMs wait for an unsent announcement
    awaiting_roles: set[int | None] = set()
    with_rejected_post: set[int | None] = set()
    busy_lanes: set[Lane] = set()
    for message in unsent:
        is_public = message.action != "pm" and not message.channel
        lane = get_lane(message)
        if message.action == "unlock" and message.game in with_rejected_post:
            yield message  # the lock may be why the earlier post was rejected
        elif not (
            lane in busy_lanes
            or (message.game in awaiting_announcement and message.priority != Priority.STAFF)
            or (message.game in awaiting_roles and is_public)
        ):
            yield message
        is_in_doubt = message.status == DeliveryStatus.UNCERTAIN and message.not_before and message.text
        if message.status != DeliveryStatus.ASKED and not is_in_doubt:
            busy_lanes.add(lane)
        if is_public and message.problem:
            with_rejected_post.add(message.game)
        if message.gate:
            awaiting_roles.add(message.game)
        if is_announcement(message):
            awaiting_announcement.add(message.game)


def find_latest_opening(message: OutboxRow) -> OutboxRow | None:
    """Return the post that opened the phase in which `message` was queued."""
    condition = "game = ? AND opens IS NOT NULL AND position <= ? ORDER BY position DESC, id DESC"
    return OutboxRow.find_where(condition, message.game, message.position)


def is_locked_by_bot(unlock: OutboxRow) -> bool:
    """Return whether `unlock` reverses a lock that took effect, in which case nobody can post until it succeeds."""
    latest = OutboxRow.find_where("game = ? AND action = 'lock' AND id < ? ORDER BY id DESC", unlock.game, unlock.id)
    return unlock.action == "unlock" and latest is not None and latest.status == DeliveryStatus.SENT
