"""While a restored game catches up, matches the posts that it regenerates to those that are already in the thread."""

import re
from copy import replace
from datetime import datetime, timedelta
from html import unescape

from modbot.decider.drafting import ANNOUNCEMENT_PREFIX
from modbot.decider.messages import compute_deadline
from modbot.engine.events.public import DeadlineMoved
from modbot.engine.events.repairs import Reopened
from modbot.store import outbox
from modbot.store.games import StoredGame
from modbot.store.outbox_table import decode_events
from modbot.store.posts import find_reference
from modbot.store.rooms import has_room_reference
from modbot.store.rows import execute_sql
from modbot.store.tables import OutboxRow, PostRow
from modbot.worker.site_context import SiteContext

MAX_POSTING_DELAY = 15  # minutes between the bot's request and the post's timestamp
MAX_FORMAT_1_CANDIDATES = 3  # posts that are compared with an announcement, since tallies may precede its post
_REFERENCE = re.compile(r"\b[0-9a-f]{8}\b")
_TAG = re.compile(r"<[^<>]*>")
_ESCAPE = re.compile(r"[\\\u200b-\u200d\u2060]")
_URL = re.compile(r"https?://[^\s\])]+")
_CLOCK_TIME = re.compile(r"\d+:\d\d")


def match_unsent_posts(site: SiteContext, game: StoredGame) -> None:
    """Mark as sent each unsent post that the thread holds, unless the thread's version states other facts."""
    game_id = game.row.id
    unmatched: list[OutboxRow] = []
    for message in outbox.list_unsent(game_id):
        if message.action != "post":
            continue
        if message.channel:
            if has_room_reference(game_id, site.bot.id, message.reference):
                outbox.mark_sent(message)
            continue
        post = find_reference(game_id, site.bot.id, message.reference)
        if outbox.is_announcement(message) and (message.events or not post):
            # The reference differs if format 1 posted it, it was revised while queued, or a host repeated its control.
            candidates = [post] if post else _list_candidates(game_id, site.bot.id)
            post = next((post for post in candidates if _has_same_facts(site, game, message, post)), None)
            if not post:
                unmatched.append(message)
            while post and unmatched:
                _discard_if_superseded(unmatched.pop(), post)
        if post:
            message.reference, message.attempted = _REFERENCE.findall(post.html)[-1], post.time
            message.deadline = find_stated_deadline(site, message, post)
            outbox.mark_sent(message)


def find_next_announcement(game_id: int, bot_id: str) -> PostRow | None:
    """Return the first post that changed the game, and that the restored game has yet to reproduce."""
    posts = _list_unknown_posts(game_id, bot_id)
    if _has_format_1_messages(game_id):
        if any(message.opens is not None for message in outbox.list_unsent(game_id)):
            return next((post for post, _ in posts), None)
        # A format 1 reference is random, so it does not distinguish an announcement from a tally.
        indexes = [index for index, (_, prefix) in enumerate(posts) if prefix not in (ANNOUNCEMENT_PREFIX, "0")]
        posts = posts[max(indexes, default=0) :]
    return next((post for post, prefix in posts if prefix == ANNOUNCEMENT_PREFIX), None)


def find_stated_deadline(site: SiteContext, message: OutboxRow, post: PostRow) -> datetime | None:
    """Return the deadline that `post` states for the phase that `message` opens."""
    if message.length is None:
        return None
    text, length = _clean_text(post.html, is_html=True), timedelta(seconds=message.length)
    delays = [0, -1, *range(1, MAX_POSTING_DELAY + 1)]
    deadlines = [compute_deadline(post.time - timedelta(minutes=delay), length) for delay in delays]
    stated_deadlines = (deadline for deadline in deadlines if _clean_text(site.renderer.format_time(deadline)) in text)
    return next(stated_deadlines, deadlines[0])


def _list_unknown_posts(game_id: int, bot_id: str) -> list[tuple[PostRow, str]]:
    """Return the bot's undecided posts that match no message, each with the first character of its reference."""
    query = "SELECT reference FROM outbox_row WHERE game = ? AND action = 'post' AND status IN ('sent', 'cancelled')"
    known_references = {reference for (reference,) in execute_sql(query, game_id)}
    condition = """game = ?1 AND author_id = ?2 AND NOT handled
        AND time >= (SELECT created FROM game_row WHERE id = ?1) ORDER BY number"""
    return [
        (post, reference[0])
        for post in PostRow.select_where(condition, game_id, bot_id)
        for reference in _REFERENCE.findall(post.html)[-1:]
        if reference not in known_references
    ]


def _has_format_1_messages(game_id: int) -> bool:
    query = "SELECT cause FROM outbox_row WHERE id = (SELECT min(id) FROM outbox_row WHERE game = ?)"
    return bool(execute_sql(query, game_id).fetchone() == ("",))


def _list_candidates(game_id: int, bot_id: str) -> list[PostRow]:
    posts = _list_unknown_posts(game_id, bot_id)
    if _has_format_1_messages(game_id):
        return [post for post, _ in posts[:MAX_FORMAT_1_CANDIDATES]]
    return [post for post, prefix in posts if prefix == ANNOUNCEMENT_PREFIX][:1]


def _discard_if_superseded(message: OutboxRow, later_post: PostRow) -> None:
    """The thread holds a later announcement, which a change of phase or the rest of a long post would contradict."""
    if message.opens is not None:
        outbox.drop_message(message, later_post.time, None)
    elif message.topic == "continued" or any(isinstance(event, Reopened) for event in decode_events(message.events)):
        outbox.withdraw_message(message)


def _has_same_facts(site: SiteContext, game: StoredGame, message: OutboxRow, post: PostRow) -> bool:
    text, posted_text = _clean_text(message.text), _clean_text(post.html, is_html=True)
    (names, terms), (posted_names, posted_terms) = _extract_facts(game, text), _extract_facts(game, posted_text)
    renderer = replace(site.renderer, dialect="plain")
    note = renderer.render_template("notices/delayed_post", is_delayed=True, is_paused=False)
    if message.reference in post.html and _clean_text(note) in posted_text:  # its list of the living was revised
        deaths = [death.name for event in decode_events(message.events) for death in getattr(event, "deaths", ())]
        return [name for name in posted_names if name in deaths] == [name for name in names if name in deaths] and (
            terms <= posted_terms if post.edited else terms == posted_terms
        )
    if post.edited and message.reference in post.html:  # the bot adds the game's status to its opening post
        return {*names} <= {*posted_names} and terms <= posted_terms
    moves_deadline = any(isinstance(event, DeadlineMoved) for event in decode_events(message.events))
    if moves_deadline and not {*_CLOCK_TIME.findall(text)} <= {*_CLOCK_TIME.findall(posted_text)}:
        return False
    return (names, terms) == (posted_names, posted_terms)


def _clean_text(text: str, *, is_html: bool = False) -> str:
    """Remove what differs between a message's markup and the forum's HTML. A tag such as <br> separates words."""
    text = _ESCAPE.sub("", unescape(_TAG.sub(" ", text) if is_html else text))
    return " ".join(_URL.sub(" ", text).split())


def _extract_facts(game: StoredGame, text: str) -> tuple[list[str], set[str]]:
    """Return what a rewording keeps: the players in order of first mention, and the roles and phases named."""

    def find_all(patterns: list[str]) -> list[str]:
        return re.findall(rf"(?<!\w)(?:{'|'.join(sorted(patterns, key=len, reverse=True))})(?!\w)", text)

    names = [re.escape(name) for seat in game.state.seats for name in seat.names]
    roles = [re.escape(game.rules.role(seat.card.role).name) for seat in game.state.seats]
    return list(dict.fromkeys(find_all(names) if names else ())), set(find_all([*roles, r"(?:Day|Night) \d+"]))
