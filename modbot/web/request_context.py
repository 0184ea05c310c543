"""Registers game pages, and builds each request's context: the loaded game and the visitor's rights."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Literal

from flask import Blueprint, abort, current_app, request, url_for
from flask.typing import ResponseReturnValue
from peewee import Model, ModelSelect

from modbot.config import Config
from modbot.engine.state import Seat
from modbot.store.games import load_game
from modbot.store.staff import StaffRoleName
from modbot.store.tables import GameRow, db
from modbot.web.presenter import GamePresenter, get_environment
from modbot.web.rights import GameRights, list_hosting_sites, load_rights
from modbot.web.sessions import MemberSession, check_csrf_token, get_sessions

PageAudience = Literal["reader", "player", "moderator", "host"]
ViewFunction = Callable[..., ResponseReturnValue]
_KEPT_QUERY_KEYS = ("spoilers", "day", "channel", "decided", "page")

games = Blueprint("game", __name__, url_prefix="/g/<tag>")


@dataclass
class RequestContext(GamePresenter):
    @cached_property
    def rights(self) -> GameRights:
        return load_rights(self.config, self.game.row, self.game.state)

    @property
    def session(self) -> MemberSession | None:
        return self.rights.session

    @property
    def seat(self) -> Seat | None:
        return self.rights.seat

    @property
    def staff_role(self) -> StaffRoleName | None:
        return self.rights.staff_role

    @property
    def has_spoiler_access(self) -> bool:
        return self.rights.has_spoiler_access

    @property
    def shows_spoilers(self) -> bool:
        return are_spoilers_requested() and self.has_spoiler_access

    def is_in_audience(self, audience: PageAudience) -> bool:
        if audience == "player":
            return self.seat is not None
        return audience == "reader" or self.staff_role in ("host", audience)

    def build_url(self, endpoint: str, **values: Any) -> str:
        return url_for(f"game.{endpoint}", tag=self.game.row.tag, **values)

    def build_home_url(self) -> str:
        """Return the URL of the game's page that best suits the visitor."""
        if self.seat and has_endpoint("game.seat"):
            return self.build_url("seat")
        return self.build_url({"host": "attention", "moderator": "flags", None: "tally"}[self.staff_role])

    def render(self, template: str, **variables: object) -> str:
        return render_page(template, context=self, link=self.build_url, **variables)


@dataclass(frozen=True, slots=True)
class ResultPage[ARow]:
    rows: list[ARow]
    number: int
    last: int
    total: int


def paginate_query[ARow: Model](query: ModelSelect[ARow], size: int) -> ResultPage[ARow]:
    total = query.count()
    number, last = _get_page_numbers(total, size)
    return ResultPage(list(query.paginate(number, size)), number, last, total)


def paginate_list[Item](items: list[Item], size: int) -> ResultPage[Item]:
    number, last = _get_page_numbers(len(items), size)
    return ResultPage(items[(number - 1) * size : number * size], number, last, len(items))


def _get_page_numbers(total: int, size: int) -> tuple[int, int]:
    """Return the requested page number, clamped to the valid range, and the last page number."""
    last = max(-(-total // size), 1)
    return min(max(request.args.get("page", 1, type=int), 1), last), last


def get_config() -> Config:
    config: Config = current_app.config["MODBOT"]
    return config


def has_endpoint(endpoint: str) -> bool:
    return endpoint in current_app.view_functions


def are_spoilers_requested() -> bool:
    return request.args.get("spoilers") == "shown"


def build_current_url(**changes: object) -> str:
    """Return the request's URL with `changes` to its query. Any change resets the page number."""
    query = {key: request.args[key] for key in _KEPT_QUERY_KEYS if key in request.args}
    values: dict[str, Any] = {**query, **({"page": None} if changes else {}), **(request.view_args or {}), **changes}
    return url_for(request.endpoint or "", **values)


def render_page(template: str, **variables: object) -> str:
    common = {
        "url_for": url_for,
        "current_url": build_current_url,
        "has_endpoint": has_endpoint,
        "request": request,
        "config": get_config(),
        "sessions": get_sessions(),
        "hosting_sites": list_hosting_sites(get_config()),
        "context": None,
    }
    return get_environment().get_template(f"{template}.html").render(common | variables)


def register_page(
    rule: str, audience: PageAudience, *methods: str, endpoint: str
) -> Callable[[ViewFunction], ViewFunction]:
    """Register a view under every game's URL. It is called with a RequestContext, and only for `audience`."""

    def register_view(view: ViewFunction) -> ViewFunction:
        @wraps(view)
        def call_authorized(tag: str, **values: object) -> ResponseReturnValue:
            # Read from one snapshot, or the worker could commit a death between the outbox and event queries.
            with nullcontext() if request.method == "POST" else db.atomic("DEFERRED"):
                row = GameRow.get_or_none(GameRow.tag == tag) or abort(404)
                context = RequestContext(get_config(), load_game(row))
                if not context.rights.can_read:
                    abort(404)  # like a game that does not exist, because its tag is private too
                if not context.is_in_audience(audience):
                    return context.render("forbidden", audience=audience), 403
                check_csrf_token(context.session)
                return view(context, **values)

        games.add_url_rule(rule, endpoint, view_func=call_authorized, methods=methods or ["GET"])
        return view

    return register_view
