"""Collects a site's inbox into the store, and routes each PM to its game."""

import json
import logging
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from modbot.decider import staff
from modbot.decider.drafting import DraftBuilder
from modbot.decider.error_text import describe_error
from modbot.decider.player_messages import MAX_IDLE_REPLIES as MAX_IDLE_REPLIES
from modbot.decider.player_messages import MAX_IDLE_REPLIES_TO_NON_PLAYER as MAX_IDLE_REPLIES_TO_NON_PLAYER
from modbot.decider.player_messages import MAX_PMS_PER_HOUR as MAX_PMS_PER_HOUR
from modbot.engine.state import State
from modbot.parsing.orders.preprocessing import find_game_tags
from modbot.records import Account, PrivateMessage
from modbot.store import outbox
from modbot.store.games import load_states
from modbot.store.rooms import is_bound_room
from modbot.store.rows import db, execute_sql
from modbot.store.tables import GameRow, InboxRow, PostRow, SiteRow
from modbot.worker.reachability import ReachabilityTracker
from modbot.worker.sign_ins import answer_sign_in_request
from modbot.worker.site_context import SiteContext

log = logging.getLogger(__name__)

MAX_READS_PER_POLL = 20
_INSERT = """INSERT OR IGNORE INTO inbox_row
    (site, forum_id, sender_id, sender_name, time, subject, html, url, others, handled, idle)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)"""


def collect_inbox(site: SiteContext, tracker: ReachabilityTracker) -> datetime | None:
    """Return the time up to which the inbox is now stored, or None if more remains."""
    for _ in range(MAX_READS_PER_POLL):
        read = site.forum.read_inbox(SiteRow.select_where("name = ?", site.name)[0].cursor)
        site.timeline.observe_read()
        with db.atomic():
            [row] = SiteRow.select_where("name = ?", site.name)  # a clock step shifts its `through`
            time = None
            for message in read.messages:
                if message.conversation and is_bound_room(site.name, message.conversation):
                    continue  # it is read as a post in that room
                site.timeline.record_repeated_hour(message, row.through)
                time = site.timeline.convert_timestamp(message.time, time, row.through, is_pm=True)
                others = json.dumps([(other.id, other.name) for other in message.others])
                sender = message.sender
                execute_sql(
                    _INSERT,
                    site.name,
                    message.id,
                    sender.id,
                    sender.name,
                    time,
                    message.subject,
                    message.html,
                    message.url,
                    others,
                )
            if read.truncated and row.through:
                tracker.record_lost_messages(row.through, site.get_time())
            row.cursor = read.cursor
            if read.through:
                row.through = read.through - site.timeline.offset
                tracker.record_success("pms")
            row.save()
        if read.through:
            return row.through
    return None


def to_private_message(row: InboxRow) -> PrivateMessage:
    others = tuple(Account(*other) for other in json.loads(row.others))
    return PrivateMessage(row.forum_id, row.sender, row.time, row.subject, row.html, row.url, others)


def count_idle_streak(row: InboxRow) -> int:
    """Return how many of the sender's PMs immediately before `row`, within a day, had no effect."""
    query = """SELECT idle FROM inbox_row WHERE site = ? AND sender_id = ? AND time > ? AND id < ?
        ORDER BY time DESC, id DESC LIMIT ?"""
    records = execute_sql(query, row.site, row.sender_id, row.time - timedelta(days=1), row.id, MAX_IDLE_REPLIES + 1)
    return len(list(takewhile(lambda record: record[0], records.fetchall())))


def route_messages(site: SiteContext) -> None:
    """Assign each new PM to a game, or answer it."""
    if rows := InboxRow.select_where("game IS NULL AND handled = 0 AND +site = ? ORDER BY id", site.name):
        games = GameRow.select_where("site = ? ORDER BY id", site.name)
        states = load_states(games)
        with db.atomic():
            for row in rows:
                game = _route_message(site, row, games, states)
                row.game, row.handled = (game.id, False) if game else (None, True)
                row.save()
                if game and not game.active:
                    execute_sql("UPDATE game_row SET active = 1 WHERE id = ?", game.id)


def _route_message(site: SiteContext, row: InboxRow, games: list[GameRow], states: dict[int, State]) -> GameRow | None:
    # A PM that was in the inbox before a game was created is not for that game.
    games = [game for game in games if game.created - site.forum.capabilities.pm_precision <= row.time]
    if row.sender_id == site.bot.id:
        return None
    queue_draft = partial(outbox.insert_draft, site.name, None)
    drafts = DraftBuilder(site.build_settings(row.time), site.renderer, f"pm:{row.forum_id}", queue_draft)
    if answer_sign_in_request(site, row, games, drafts) or not games:
        return None
    staff_game_ids = {
        game for game, state in states.items() if staff.get_staff_role(state, site.moderators, row.sender_id)
    }
    own_games = [
        game for game in games if game.id in staff_game_ids or _is_player(row.sender_id, game, states.get(game.id))
    ]
    # The decider limits a player, since only it can tell an order from chat.
    if not own_games and (count := count_messages_in_last_hour(row)) > MAX_PMS_PER_HOUR:
        if count == MAX_PMS_PER_HOUR + 1:
            drafts.notify([row.sender], "notices/too_many", "player", limit=MAX_PMS_PER_HOUR)
        return None
    unfinished = [game for game in games if game.id not in states or states[game.id].phase != "over"]
    tags = _find_tags(site, row, games)
    candidates = [game for game in games if game.tag in tags] or [game for game in own_games if game in unfinished]
    candidates = candidates or own_games[-1:] or unfinished
    if len(candidates) == 1:
        return candidates[0]
    row.idle = True
    max_replies = MAX_IDLE_REPLIES if own_games else MAX_IDLE_REPLIES_TO_NON_PLAYER
    if json.loads(row.others) == [] and count_idle_streak(row) < max_replies:
        drafts.notify([row.sender], "notices/which_game", "player", tags=[game.tag for game in candidates[:20]])
    return None


def _find_tags(site: SiteContext, row: InboxRow, games: list[GameRow]) -> list[str]:
    """A PM that the parser fails on is routed without tags, so that it cannot block the PMs after it."""
    try:
        return list(
            find_game_tags(to_private_message(row), site.forum.capabilities.markup, [game.tag for game in games])
        )
    except Exception as error:
        log.warning("%s: PM %s: %s", site.name, row.forum_id, describe_error(error))
        return []


def _is_player(account_id: str, game: GameRow, state: State | None) -> bool:
    """If the game's state is damaged, anyone who has posted in it counts as a player."""
    if state:
        return account_id in staff.get_player_ids(state)
    return PostRow.find_where("game = ? AND author_id = ?", game.id, account_id) is not None


def count_messages_in_last_hour(row: InboxRow) -> int:
    query = "SELECT count(*) FROM inbox_row WHERE site = ? AND sender_id = ? AND time > ? AND id <= ?"
    return int(execute_sql(query, row.site, row.sender_id, row.time - timedelta(hours=1), row.id).fetchone()[0])
