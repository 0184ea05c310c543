"""Queries for the thread's current posts: the latest revision of each, without deleted posts."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from peewee import ModelSelect

from modbot.decider.public_view import PublicPlayer, PublicView
from modbot.engine.state import State
from modbot.parsing.controls.posts import extract_post_id
from modbot.store.posts import find_reference
from modbot.store.tables import DeliveryStatus, OutboxRow, PostRow, Priority, SiteRow, db


@dataclass(frozen=True, slots=True)
class PlayerActivity:
    player: PublicPlayer
    by_phase: list[int]
    latest: datetime | None


def select_thread_posts(game: int) -> ModelSelect[PostRow]:
    return PostRow.select().where(PostRow.game == game, PostRow.deleted == False).order_by(PostRow.number)


def select_player_posts(game: int, state: State, player: PublicPlayer) -> ModelSelect[PostRow]:
    seat = state.seats[player.seat]
    announced = [*[*seat.former, seat.account][: player.holders], *seat.partners]
    return select_thread_posts(game).where(PostRow.author_id.in_([account.id for account in announced]))


def find_post(game: int, reference: str) -> PostRow | None:
    """Find a post by URL or forum id. "#12" is the 12th post, as is "12" if no post has that id."""
    reference = re.sub(r"(?i)^post\s*", "", reference.strip())  # a tally writes a post's id with this prefix
    posts, number = PostRow.select().where(PostRow.game == game), reference.removeprefix("#").replace(",", "")
    is_index = number.isascii() and number.isdecimal() and len(number) < 10
    id_query = posts.where(PostRow.forum_id == extract_post_id(reference)).order_by(PostRow.part.desc())
    post_with_id = None if is_index and reference.startswith("#") else id_query.get_or_none()
    return (
        post_with_id
        or posts.where(PostRow.number == int(number) if is_index else PostRow.url == reference).get_or_none()
    )


def count_activity(record: PublicView, state: State) -> list[PlayerActivity]:
    """Count each player's posts by phase. PMs are excluded, because their senders are secret."""
    rows = []
    for player in record.players:
        query = select_player_posts(record.game, state, player).select(PostRow.number, PostRow.time)
        posts = db.execute(query).fetchall()
        boundaries = [bisect_left(posts, (phase.after_post + 1,)) for phase in record.phases] + [len(posts)]
        counts = [end - start for start, end in pairwise(boundaries)]
        rows.append(PlayerActivity(player, counts, PostRow.time.python_value(posts[-1][1]) if posts else None))
    return rows


def select_sent_write_ups(game: int) -> ModelSelect[OutboxRow]:
    posts = OutboxRow.select(OutboxRow.site, OutboxRow.reference).where(
        OutboxRow.game == game, OutboxRow.priority == Priority.WRITE_UP, OutboxRow.action == "post"
    )
    is_announcement = (OutboxRow.channel == "") & OutboxRow.first_event.is_null(False)
    return posts.where(is_announcement, OutboxRow.status == DeliveryStatus.SENT).order_by(OutboxRow.id)


def find_write_up_posts(game: int, write_ups: list[OutboxRow]) -> list[PostRow]:
    """Return the thread's copy of each of `write_ups`, so that a page shows only what the forum shows."""
    bot_ids_by_site = {site.name: site.bot_id for site in SiteRow.select()}
    posts = (find_reference(game, bot_ids_by_site[write_up.site], write_up.reference) for write_up in write_ups)
    return [post for post in posts if post and not post.deleted]
