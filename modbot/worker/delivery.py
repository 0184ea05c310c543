"""Sends the messages in the outbox, each once."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from modbot.forums.forum import (
    ForumUnavailableError,
    InterventionRequiredError,
    PendingApprovalError,
    RateLimitError,
    RequestRejectedError,
    WriteKind,
)
from modbot.records import Account
from modbot.rendering.dialects import DEADLINE
from modbot.rendering.renderer import Renderer
from modbot.store import outbox
from modbot.store.rows import db
from modbot.store.tables import GameRow, OutboxRow
from modbot.worker.batching import MessageBatch, build_batch
from modbot.worker.delivery_queue import DeliveryQueue
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.reconciliation import MAX_UNCONFIRMED_ATTEMPTS
from modbot.worker.rooms import check_room_access, suspend_room
from modbot.worker.scheduling import is_awaited
from modbot.worker.site_context import SiteContext

log = logging.getLogger(__name__)

MIN_REPORTED_DELAY = timedelta(minutes=5)  # a flood delay this long is reported, since it looks like a failure
FIRST_RETRY_DELAY, MAX_RETRY_DELAY = timedelta(minutes=5), timedelta(hours=1)
READY_MESSAGES_PER_SEND = 50  # one listing sends one in this many, so that the cost of listing stays linear


def deliver_messages(
    site: SiteContext, problems: ProblemReporter, should_stop: Callable[[], bool] = lambda: False
) -> bool:
    """Send until no message is ready, or until `should_stop`. Returns whether any request was made."""
    has_attempted, failure = False, None
    # A kind stays blocked for the whole call, so that a receipt cannot take the turn of a write-up.
    blocked_kinds: set[WriteKind | None] = set()
    queue = DeliveryQueue(site.name)
    for message in _iter_ready(site, queue, blocked_kinds):
        kind = _get_write_kind(message)
        if kind and (delay := site.forum.get_write_delay(kind)):
            blocked_kinds.add(kind)
            _report_delay(problems, kind, delay)
            continue
        has_attempted, attempted = True, [message]
        try:
            if not message.channel or check_room_access(site, problems, message):
                batch = build_batch(queue, message, site.get_time(), site.forum.capabilities)
                attempted = batch.messages
                _send_batch(site, problems, batch)
        except RateLimitError as error:
            blocked_kinds.add(kind)
            _report_delay(problems, kind, error.wait)
        except ForumUnavailableError as error:  # posts may work while PMs do not
            blocked_kinds.add(kind)
            failure = error
        if should_stop():
            return True
        queue.record_attempt(attempted)
    if failure:
        raise failure
    return has_attempted


def get_delivery_delay(site: SiteContext) -> timedelta | None:
    """Return the time until a message may next be sent, or None if none is waiting for a time to come."""
    now, unsent = site.get_time(), outbox.list_site_unsent(site.name)
    kinds = {_get_write_kind(message) for message in _list_ready(site, unsent, list(filter(is_awaited, unsent)))}
    delays = [site.forum.get_write_delay(kind) if kind else timedelta() for kind in kinds]
    due_times = (row.not_before for row in unsent if row.status not in outbox.UNCONFIRMED)
    return min([*delays, *(time - now for time in due_times if time and time > now)], default=None)


def _iter_ready(site: SiteContext, queue: DeliveryQueue, blocked_kinds: set[WriteKind | None]) -> Iterator[OutboxRow]:
    """Sending a message can unblock a more urgent one, so each listing serves only a small quota of each game."""
    while ready := [
        row
        for row in _list_ready(site, queue.list_heads(), queue.list_awaited())
        if _get_write_kind(row) not in blocked_kinds
    ]:
        ready_counts = Counter(row.game for row in ready)
        quotas = {game: ceil(count / READY_MESSAGES_PER_SEND) for game, count in ready_counts.items()}
        for ready_row in ready:
            if not quotas[ready_row.game] or _get_write_kind(ready_row) in blocked_kinds:
                continue
            quotas[ready_row.game] -= 1
            if message := queue.find_unsent(ready_row.id):  # an earlier message may have included or withdrawn it
                yield message
                if message.status in outbox.UNCONFIRMED:  # this suspends every game's PMs
                    break
                if not message.done:
                    quotas[message.game] = 0


def _list_ready(site: SiteContext, unsent: list[OutboxRow], awaited: list[OutboxRow]) -> list[OutboxRow]:
    now, hourly_limit = site.get_time(), site.forum.capabilities.max_pms_per_hour
    return site.scheduler.sort_messages(outbox.filter_ready(unsent, now), awaited, now, hourly_limit)


def _get_write_kind(message: OutboxRow) -> WriteKind | None:
    return "post" if message.action == "post" else "pm" if message.action == "pm" else None


def _report_delay(problems: ProblemReporter, kind: WriteKind | None, delay: timedelta) -> None:
    if kind and delay >= MIN_REPORTED_DELAY:
        problems.report(None, f"flood:{kind}", Renderer().render_template("notices/held_up", write=kind))


def _send_batch(site: SiteContext, problems: ProblemReporter, batch: MessageBatch) -> None:
    """The text has the reference code of every message in `batch`, so each can be searched for on its own."""
    now, head, messages = site.get_time(), batch.head, batch.messages
    signature = _render_signature(site, [message.reference for message in messages])
    _update_messages(messages, partial(outbox.mark_sending, now=now))
    text = _join_texts(site, [*(_fill_deadline(site, row) for row in batch.messages_by_recipient[head.to]), signature])
    try:
        rejections = _write_batch(site, batch, text)
    except RateLimitError, ForumUnavailableError, InterventionRequiredError:
        _update_messages(messages, outbox.mark_not_attempted)
        raise
    except RequestRejectedError as error:
        _handle_batch_rejection(site, problems, batch, str(error))
    except PendingApprovalError as error:
        _update_messages(messages, partial(outbox.mark_awaiting_approval, reason=str(error)))
        problems.report_message(head)
    except Exception as error:  # whatever failed, the forum may have accepted the write
        log.info("%s: message %s is unconfirmed (%s)", site.name, head.reference, type(error).__name__)
        _update_messages(messages, outbox.mark_unconfirmed)
        if not head.text and head.unconfirmed_attempts >= MAX_UNCONFIRMED_ATTEMPTS:
            _handle_rejection(problems, head, "The forum gives no clear answer.", now)
    else:
        with db.atomic():
            for message in messages:
                if reason := rejections.get(message.to):
                    _handle_rejection(problems, message, reason, now)
                else:
                    outbox.mark_sent(message)
                    problems.clear_message(message)
        problems.clear(None, f"flood:{head.action}")
        site.scheduler.record_send(now, head, [account.id for account in batch.messages_by_recipient])
        log.debug("sent %s %s", head.action, head.reference)


def _join_texts(site: SiteContext, texts: Sequence[str]) -> str:
    """Only the first delayed message keeps its note, which also covers the later ones."""
    note = site.renderer.render_template("notices/delayed_pm") + "\n\n"
    first_index = next((index for index, text in enumerate(texts) if text.startswith(note)), None)
    return "\n\n".join(text if index == first_index else text.removeprefix(note) for index, text in enumerate(texts))


def _update_messages(messages: Sequence[OutboxRow], update: Callable[[OutboxRow], None]) -> None:
    with db.atomic():
        for message in messages:
            update(message)


def _write_batch(site: SiteContext, batch: MessageBatch, text: str) -> Mapping[Account, str]:
    """Return the reason for each recipient that the forum left out of a PM to several."""
    head, recipients = batch.head, list(batch.messages_by_recipient)
    subject = f"{head.subject} ({head.reference})"
    if len(recipients) > 1:
        return site.forum.send_group_pm(recipients, subject, text)
    if head.action == "pm":
        site.forum.send_pm(head.to, subject, text)
    elif head.action == "post":
        site.forum.post_reply(head.thread, text)
    else:
        site.forum.set_locked(head.thread, head.action == "lock")
    return {}


def _handle_batch_rejection(site: SiteContext, problems: ProblemReporter, batch: MessageBatch, reason: str) -> None:
    head = batch.head
    if len(batch.messages_by_recipient) > 1:
        _update_messages(batch.messages, outbox.mark_unshareable)
        return
    _update_messages([message for message in batch.messages if message is not head], outbox.mark_not_attempted)
    if head.channel:
        suspend_room(site, problems, head, "unreadable", reason)
    else:
        _handle_rejection(problems, head, reason, site.get_time())


def _handle_rejection(problems: ProblemReporter, message: OutboxRow, reason: str, now: datetime) -> None:
    is_public = message.action != "pm" and not message.channel
    if is_public and not GameRow.find_where("id = ? AND thread = ?", message.game, message.thread):
        outbox.mark_rejected(message, reason, None)  # the game has left that thread
        return
    retry_time = now + min(FIRST_RETRY_DELAY * 2 ** min(message.attempts - 1, 9), MAX_RETRY_DELAY)
    outbox.mark_rejected(message, reason, retry_time if message.text or outbox.is_locked_by_bot(message) else None)
    problems.report_message(message)


def _render_signature(site: SiteContext, references: Sequence[str]) -> str:
    """The reference code identifies the message on the forum, and makes messages with equal texts distinct."""
    signature = site.renderer.render_template("notices/reference", reference=references[0])
    return " ".join([signature, *(reference for reference in references if reference not in signature)]).strip()


def _fill_deadline(site: SiteContext, message: OutboxRow) -> str:
    if DEADLINE not in message.text:
        return message.text
    renderer = site.renderer
    opening = message if message.opens is not None else outbox.find_latest_opening(message)
    if opening and opening.deadline and (opening is message or opening.done):
        return renderer.fill_deadline(message.text, opening.deadline)
    return message.text.replace(DEADLINE, renderer.render_template("notices/no_deadline_yet"))
