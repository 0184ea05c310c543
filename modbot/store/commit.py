"""Writes a decision's changes, and journals its input. The caller owns the transaction and saves the game."""

import json
from datetime import datetime
from typing import assert_never

from modbot.decider import changes as c
from modbot.decider.inputs import GameInput, PollCompleted
from modbot.store import flags, journal, outbox
from modbot.store.games import insert_events
from modbot.store.posts import save_post_outcome
from modbot.store.problems import clear_message_problem
from modbot.store.rows import execute_sql
from modbot.store.tables import ControlRow, GameRow, SnapshotRow
from modbot.store.text_index import StoredArchive


def commit_decision(
    game: GameRow, archive: StoredArchive, game_input: GameInput, decision: c.Decision, now: datetime
) -> None:
    """`ReportProblem` changes are left to the caller."""
    source = game_input.source
    event_ids: dict[int, int] = {}  # row ids by the `id()` of each recorded event
    for change in decision.changes:
        match change:
            case c.ArchivePassage(kind, author, text):
                archive.add(kind, author, text)
            case c.RecordPostOutcome():
                save_post_outcome(change)
            case c.RecordEvents(events):
                event_ids.update(zip(map(id, events), insert_events(game.id, change), strict=True))
            case c.QueueDraft(draft):
                ids: list[int | None] = [event_ids[id(event)] for event in draft.events if id(event) in event_ids] or [
                    draft.first_event
                ]
                event_range = {"first_event": ids[0], "last_event": ids[-1]}
                outbox.insert_draft(game.site, game.id, draft, **event_range)
            case c.WithdrawMessage() | c.ReleaseMessage() | c.DropMessage() | c.ReaddressMessage():
                _change_message(change)
            case c.RewriteMessage(message, text, topic):
                outbox.rewrite_message(outbox.get_message(message), text, topic)
            case c.TakeSnapshot(phase, state_json):
                query = "SELECT (SELECT max(id) FROM event_row), coalesce((SELECT max(id) FROM outbox_row), 0)"
                last_event, last_message = execute_sql(query).fetchone()
                SnapshotRow.create(
                    game=game.id, phase=phase, state=state_json, last_event=last_event, last_outgoing=last_message
                )
            case c.RewindLog(last_event, first_snapshot):
                execute_sql("UPDATE event_row SET undone = 1 WHERE game = ? AND id > ?", game.id, last_event)
                execute_sql("UPDATE snapshot_row SET undone = 1 WHERE game = ? AND id >= ?", game.id, first_snapshot)
            case c.MoveGame(thread, url):
                outbox.redirect_posts(game.id, thread)
                sql = """UPDATE game_row SET leaving = thread, leaving_cursor = cursor, thread = ?, thread_url = ?,
                    cursor = NULL WHERE id = ?"""
                execute_sql(sql, thread, url, game.id)
            case c.MarkMessageIdle(message):
                execute_sql("UPDATE inbox_row SET idle = 1 WHERE id = ?", message)
            case c.LogControl():
                source = _log_control(game.id, change)
            case c.RaiseFlag():
                flags.insert_flag(game.id, change)
            case c.SetFlagStatus():
                flags.set_flag_status(game.id, change)
            case c.ConcealFlags(url):
                flags.conceal_flags(game.id, url)
            case c.MarkFlagsSent(numbers):
                sql = "UPDATE flag SET sent = 1 WHERE game = ? AND number IN (SELECT value FROM json_each(?))"
                execute_sql(sql, game.id, json.dumps(numbers))
            case c.ReportProblem():
                pass
            case _:
                assert_never(change)
    is_poll = isinstance(getattr(game_input, "failed_input", game_input), PollCompleted)
    if not is_poll or any(not isinstance(change, c.ReportProblem) for change in decision.changes):
        journal.append_input(game.id, game_input, now, source)


def _change_message(change: c.WithdrawMessage | c.ReleaseMessage | c.DropMessage | c.ReaddressMessage) -> None:
    affected_messages = [message := outbox.get_message(change.message)]
    match change:
        case c.WithdrawMessage():
            outbox.withdraw_message(message)
        case c.ReleaseMessage():
            outbox.release_message(message)
        case c.DropMessage(time=time, deadline=deadline):
            affected_messages = outbox.drop_message(message, time, deadline)
        case c.ReaddressMessage(recipient=recipient):
            outbox.readdress_message(message, recipient)
    for part in affected_messages:
        clear_message_problem(part)


def _log_control(game: int, change: c.LogControl) -> int:
    """Return the id of the control's row, which is created now for a line of a PM."""
    control = change.control
    row = ControlRow.find_where("id = ?", control.source) or ControlRow(
        game=game, author_id=control.author.id, author_name=control.author.name, via=control.via, text=control.text
    )
    row.time, row.handled, row.ok, row.reply = control.at, True, change.is_accepted, change.reply
    row.save()
    return int(row.id)
