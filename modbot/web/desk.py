"""The Desk page, which lists a host's or moderator's open tasks in all games, and a player's flag record."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue
from peewee import fn

from modbot.engine.host_requests import list_open_requests
from modbot.store.flags import Flag
from modbot.store.rooms import list_bindings
from modbot.store.tables import DeliveryStatus, OutboxRow, ProblemRow, db
from modbot.web.flag_cards import FlagReader
from modbot.web.flag_pages import FLAGS_PER_PAGE
from modbot.web.host_pages import is_stalled
from modbot.web.request_context import get_config, paginate_list, paginate_query, render_page
from modbot.web.rights import GameRights
from modbot.web.sessions import get_sessions

pages = Blueprint("desk", __name__)


@dataclass(frozen=True, slots=True)
class HostTask:
    """A summary of something on a game's Attention page. It holds no spoiler."""

    tag: str
    label: str
    is_urgent: bool


@pages.get("/desk", endpoint="tasks")
def show_desk() -> ResponseReturnValue:
    if not get_sessions():
        return render_page("sign_in", link_row=None, is_expired=False), 403
    with db.atomic("DEFERRED"):
        reader = FlagReader(get_config())
        tasks = list(_iter_host_tasks([rights for rights in reader.games.values() if rights.staff_role == "host"]))
        query = reader.select_flags().where(Flag.status == "open").select(Flag.id, Flag.game, Flag.urgent)
        flags = db.execute(query.order_by(Flag.id)).fetchall()
        items: list[tuple[bool, HostTask | int]] = [(task.is_urgent, task) for task in tasks]
        items += [(bool(is_urgent), flag_id) for flag_id, _, is_urgent in flags]
        listed = paginate_list([item for _, item in sorted(items, key=lambda item: not item[0])], FLAGS_PER_PAGE)
        rows = list(Flag.select().where(Flag.id.in_([item for item in listed.rows if isinstance(item, int)])))
        cards = dict(zip((row.id for row in rows), reader.build_cards(rows), strict=True))
        counts_by_tag = Counter(
            [*(task.tag for task in tasks), *(reader.games[game_id].row.tag for _, game_id, _ in flags)]
        )
        return render_page(
            "desk",
            listed=listed,
            items=[(None, cards[item]) if isinstance(item, int) else (item, None) for item in listed.rows],
            urgent_count=sum(is_urgent for is_urgent, _ in items),
            game_counts=counts_by_tag.most_common(),
            game_count=len(reader.games),
            game_ids={rights.row.tag: game_id for game_id, rights in reader.games.items()},
            hidden_count=reader.select_flags(spoilers=True).where(Flag.status == "open").count() - len(flags),
            has_spoiler_access=bool(reader.spoiler_game_ids),
        )


def _iter_host_tasks(games: list[GameRights]) -> Iterator[HostTask]:
    unsent = OutboxRow.select(OutboxRow.game, OutboxRow.status, OutboxRow.problem)
    unsent = unsent.where(OutboxRow.game.in_([rights.row.id for rights in games]), OutboxRow.done == False)
    messages = db.execute(unsent).fetchall()
    held_game_ids = {game_id for game_id, status, _ in messages if status == DeliveryStatus.HELD}
    failed_game_ids = {game_id for game_id, status, problem in messages if problem or status == DeliveryStatus.ASKED}
    problems = set(db.execute(ProblemRow.select(ProblemRow.site, ProblemRow.game).where(ProblemRow.cleared == False)))
    for rights in games:
        row, state = rights.row, rights.state
        has_problem = (row.site, row.id) in problems or (row.active and (row.site, None) in problems)
        is_voting = state.phase == "day" and state.part != "twilight"
        requests = list_open_requests(state)
        for is_applicable, label, is_urgent in [
            (is_stalled(get_config(), row, state), "The forum is not being read", True),
            (row.id in failed_game_ids, "A message could not be sent", True),
            (has_problem and row.id not in failed_game_ids, "The bot has a problem", True),
            (row.id in held_game_ids, "A write-up waits for you", True),
            (is_voting and state.today.unclear, "A vote is unclear", True),
            (any(request.topic == "replace" for request in requests), "A player asks to be replaced", True),
            (any(rejected.is_open for rejected in state.rejected_orders), "An order was rejected", True),
            (any(request.topic != "replace" for request in requests), "A player has written to you", False),
            (state.running and any(room.needs_host for room in list_bindings(row.id)), "A room needs you", True),
            (state.clock.paused, "The game is paused", False),
        ]:
            if is_applicable:
                yield HostTask(row.tag, label, is_urgent)


@pages.get("/record/<site>/<path:account_id>", endpoint="record")
def show_player_record(site: str, account_id: str) -> ResponseReturnValue:
    if site not in get_sessions():
        return render_page("sign_in", link_row=None, is_expired=False), 403
    with db.atomic("DEFERRED"):
        reader = FlagReader(get_config())
        query = reader.select_player_flags(site, account_id)
        total = reader.select_player_flags(site, account_id, spoilers=True).count() or abort(404)
        listed = paginate_query(query, FLAGS_PER_PAGE)
        counts: dict[str, Counter[str]] = {}
        grouped = query.select(Flag.rule, Flag.status, fn.COUNT(Flag.id)).group_by(Flag.rule, Flag.status)
        for rule, status, count in db.execute(grouped.order_by(Flag.rule)):
            counts.setdefault(rule, Counter())[status] = count
        return render_page(
            "record",
            listed=listed,
            cards=reader.build_cards(listed.rows, history=False),
            counts=counts,
            game_count=query.select(Flag.game).distinct().order_by().count(),
            hidden_count=total - listed.total,
            has_spoiler_access=bool(reader.spoiler_game_ids),
        )
