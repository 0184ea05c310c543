"""Ends a restored game's catch-up, or holds it for the hosts, and tells them which."""

import logging
from contextlib import suppress
from copy import replace
from datetime import datetime
from functools import partial
from typing import Any

from modbot.decider.drafting import DraftBuilder
from modbot.decider.inputs import PollCompleted
from modbot.decider.messages import REPLY_TOPICS, UNCONFIRMED, Priority
from modbot.engine.events.public import NightEnded
from modbot.forums.forum import RequestRejectedError
from modbot.store import outbox
from modbot.store.games import StoredGame, load_game, save_game
from modbot.store.outbox_table import decode_events
from modbot.store.problems import get_message_key
from modbot.store.recovery import RecoveryRow, load_recovery
from modbot.store.rows import db, execute_sql
from modbot.store.tables import GameRow, OutboxRow, PostRow, RevisionRow
from modbot.worker.game_runner import GameRunner
from modbot.worker.input_ordering import ReadProgress
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.replay import has_unread_thread
from modbot.worker.rereading import reread_whole_thread
from modbot.worker.sent_history import SentHistory
from modbot.worker.site_context import SiteContext
from modbot.worker.thread_matching import find_next_announcement, find_stated_deadline, match_unsent_posts

log = logging.getLogger(__name__)

PROBLEM_KEY = "restored"
_NO_PROBLEM = 0  # as `OutboxRow.problem_id`, it lets a message be sent while its game is catching up
_RELEASE_REPAIR_REPLIES = f"""UPDATE outbox_row SET about = {_NO_PROBLEM}
    WHERE game = ?1 AND done = 0 AND action = 'pm' AND topic IN {REPLY_TOPICS} AND role != 'player' AND EXISTS
    (SELECT 1 FROM inbox_row WHERE game = ?1 AND id > ?2 AND instr(cause || ':', 'pm:' || forum_id || ':') = 1)"""


def reread_restored_games(site: SiteContext) -> None:
    """Search each restored game once for deletions, on a platform that requires their text to be erased."""
    condition = "site = ? AND (restored OR id IN (SELECT id FROM recovery_row))"
    for game in GameRow.select_where(condition, site.name) if site.forum.capabilities.erases_deleted_posts else ():
        if not (recovery := load_recovery(game.id)).is_reread:
            with suppress(RequestRejectedError):  # the bot can no longer read the thread
                reread_whole_thread(site, game)
            recovery.is_reread = not site.stop.is_set()
            recovery.save()


def advance_recovery(site: SiteContext, problems: ProblemReporter, game_id: int, progress: ReadProgress) -> bool:
    """If the restored game has applied every input up to now, let it send again. Return whether anything changed."""
    game = load_game(GameRow.get_by_id(game_id))
    if not progress.through:
        return False
    with db.atomic():
        match_unsent_posts(site, game)
        record = load_recovery(game_id)
        execute_sql(_RELEASE_REPAIR_REPLIES, game_id, record.last_inbox_id)
    has_revisions = RevisionRow.find_where("game = ? AND handled = 0", game_id)
    is_current = game.row.through == progress.through.replace(microsecond=0) and not has_revisions
    announcement = find_next_announcement(game_id, site.bot.id)
    history = SentHistory(site, game.row, record)
    history.search_sent_folder(includes_game=is_current and not announcement)
    if is_current and not announcement:
        game = _revise_unsent_pms(site, problems, game, history, progress.through)
    with db.atomic():
        history.mark_sent_messages()
        if announcement and announcement.id == record.reached_post:
            return _hold_game(site, problems, game, record, announcement)
        if is_current and not announcement:
            _release_game(site, problems, game, record, history)
            return True
        if game.progress.unreproduced_post:  # it has been reproduced, so a replayed `resume` must not skip it
            _update_progress(game, unreproduced_post=0)
    return has_unread_thread(game.row)


def _revise_unsent_pms(
    site: SiteContext, problems: ProblemReporter, game: StoredGame, history: SentHistory, now: datetime
) -> StoredGame:
    """Revise only the PMs that were never sent. The replaced worker may have sent their revisions too."""
    with db.atomic():
        history.mark_sent_messages()
        runner = GameRunner(site, problems, game, now)
        runner.game = replace(runner.game, is_restored=False)
        runner.submit_input(PollCompleted(now, f"poll:{now}", 0, is_current=False))
        runner.save()
    history.search_sent_folder(includes_game=True)
    return load_game(GameRow.get_by_id(game.row.id))


def _hold_game(
    site: SiteContext, problems: ProblemReporter, game: StoredGame, record: RecoveryRow, announcement: PostRow
) -> bool:
    """Tell the hosts, and tell them again whenever a repair gives another result that still differs from the thread."""
    own_versions = [message for message in outbox.list_unsent(game.row.id) if message.opens is not None]
    key = f"{announcement.id}:{own_versions[-1].id if own_versions else 0}"
    is_same_post = game.progress.unreproduced_post == announcement.id
    if key == record.notice_key or (record.notice_key and is_same_post and not own_versions):
        return False
    for message in own_versions:  # if the hosts skip the post, the deadline that it states stands
        message.deadline = find_stated_deadline(site, message, announcement)
        message.save()
    if record.last_inbox_id is None:
        record.last_inbox_id = execute_sql("SELECT coalesce(max(id), 0) FROM inbox_row").fetchone()[0]
    record.notice_key = key
    record.save()
    _update_progress(game, unreproduced_post=announcement.id)
    drafts = _create_drafts(site, game, f"held:{key}", problem_id=_NO_PROBLEM)
    _notify_hosts(drafts, game, record, urls=[announcement.url], has_own_version=bool(own_versions))
    problems.report(game.row.id, PROBLEM_KEY, "After a restore, the game waits for a host. The bot's PM says why.")
    return True


def _release_game(
    site: SiteContext, problems: ProblemReporter, game: StoredGame, record: RecoveryRow, history: SentHistory
) -> None:
    row, messages = game.row, history.list_regenerated(includes_game=True)
    # Without the replaced database, any flag may have been sent. The hosts' notice points them to the list.
    query = "UPDATE flag SET sent = 1 WHERE game = ? AND (time <= ? OR NOT ?)"
    execute_sql(query, row.id, history.last_activity, record.has_later_inputs)
    last_lock = next((message for message in reversed(messages) if message.action in ("lock", "unlock")), None)
    for message in messages:
        prior, is_announcement = history.deliveries.get(message.reference), outbox.is_announcement(message)
        is_after_backup = history.get_cause_time(message) > (record.backup_time or row.created)
        if is_announcement and is_after_backup and not record.has_later_inputs and _announces_dawn(message):
            outbox.mark_needs_host(message)
            text = site.renderer.render_template("notices/diverged", number=message.id)
            problems.report(row.id, get_message_key(message), text)
        elif not (message.action == "pm" or is_announcement or message is last_lock):
            if message.action != "post" or history.get_cause_time(message) <= history.last_activity:
                outbox.withdraw_message(message)
        elif prior and prior.status in UNCONFIRMED and message.text:  # the forum may yet accept it
            outbox.resume_search(message, prior.attempted, prior.deadline)
        elif message.status in UNCONFIRMED and not message.attempts:
            outbox.mark_lost(message)
    _resume_obsolete_searches(row.id, history)
    row.restored = False
    row.save()
    execute_sql("DELETE FROM recovery_row WHERE id = ?", row.id)
    loss_time = game.progress.data_loss_time if record.has_later_inputs else site.get_time()
    _update_progress(game, unreproduced_post=0, data_loss_time=loss_time, **_find_tally_progress(site, game))
    problems.clear(row.id, PROBLEM_KEY)
    _report_release(site, game, record, history.unconfirmed_names)


def _resume_obsolete_searches(game_id: int, history: SentHistory) -> None:
    """The replay withdraws an announcement that has become false. If the forum may yet accept it, later posts wait."""
    for message in OutboxRow.select_where("game = ? AND action = 'post' AND status = 'withdrawn'", game_id):
        prior = history.deliveries.get(message.reference)
        if prior and prior.status in UNCONFIRMED and outbox.is_announcement(message):
            message.is_obsolete = True
            outbox.resume_search(message, prior.attempted, prior.deadline)


def _report_release(site: SiteContext, game: StoredGame, record: RecoveryRow, unconfirmed_names: set[str]) -> None:
    is_complete, row = record.has_later_inputs, game.row
    if is_complete and not unconfirmed_names and not record.notice_key:
        log.info("%s: caught up from the backup, with nothing lost.", row.tag)
        return
    condition = "game = ? AND edited AND NOT revised AND time >= ? AND author_id != ?"
    since = record.backup_time or site.get_time()
    edited = [] if is_complete else PostRow.select_where(condition, row.id, since, site.bot.id)
    drafts = _create_drafts(site, game, "restored")
    _notify_hosts(
        drafts, game, record, edited_urls=[post.url for post in edited], unconfirmed=sorted(unconfirmed_names)
    )
    log.warning("%s: caught up from the backup. The hosts are told what may be missing.", row.tag)
    if not is_complete and (game.state.phase == "night" or (game.state.running and game.rules.night.orders_by_day)):
        drafts.post(site.renderer.render_template("notices/check_orders"), Priority.TALLY)


def _announces_dawn(message: OutboxRow) -> bool:
    return any(isinstance(event, NightEnded) for event in decode_events(message.events))


def _find_tally_progress(site: SiteContext, game: StoredGame) -> dict[str, Any]:
    """A replay does not regenerate periodic tallies, so the next one is timed from the bot's latest post."""
    condition = "game = ? AND author_id = ? AND number > ? ORDER BY number DESC"
    post = PostRow.find_where(condition, game.row.id, site.bot.id, game.progress.tally_post_number)
    return {"tally_time": post.time, "tally_post_number": post.number} if post else {}


def _update_progress(game: StoredGame, **fields: Any) -> None:
    stored = game.to_game()
    save_game(game.row.id, replace(stored, progress=replace(stored.progress, **fields)), stored)


def _create_drafts(site: SiteContext, game: StoredGame, cause: str, **columns: Any) -> DraftBuilder:
    now, queue_draft = site.get_time(), partial(outbox.insert_draft, site.name, game.row.id, **columns)
    return DraftBuilder(site.build_settings(now), site.renderer, f"{cause}:{now}", queue_draft, game.to_game)


def _notify_hosts(drafts: DraftBuilder, game: StoredGame, record: RecoveryRow, **variables: object) -> None:
    defaults: dict[str, object] = {"urls": [], "has_own_version": False, "edited_urls": [], "unconfirmed": []}
    defaults |= {"since": record.backup_time, "is_complete": record.has_later_inputs}
    drafts.notify(game.state.hosts, "notices/restored", "hosts", **defaults | variables)
