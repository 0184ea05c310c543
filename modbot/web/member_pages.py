"""The pages that belong to no single game: the list of games, signing in and signing out."""

import secrets
from contextlib import suppress

from flask import Blueprint, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from modbot.errors import ModbotError
from modbot.store import logins
from modbot.store.games import load_game
from modbot.store.tables import GameRow, db
from modbot.store.visibility import select_public_game_ids
from modbot.web.request_context import RequestContext, get_config, paginate_query, render_page
from modbot.web.rights import list_hosting_sites, list_member_games
from modbot.web.sessions import check_csrf_token, end_session, get_sessions, set_session_cookie

MIN_NONCE_LENGTH = 20

pages = Blueprint("member", __name__)


@pages.get("/", endpoint="index")
def show_games() -> ResponseReturnValue:
    with db.atomic("DEFERRED"):
        is_own = GameRow.id.in_([rights.row.id for rights in list_member_games(get_config())])
        query = GameRow.select().where(is_own | GameRow.id.in_(select_public_game_ids()))
        listed = paginate_query(query.order_by(GameRow.active.desc(), is_own.desc(), GameRow.id.desc()), 12)
        contexts = []
        for row in listed.rows:
            with suppress(ModbotError):  # a damaged game must not hide the others
                contexts.append(RequestContext(get_config(), load_game(row)))
        return render_page("index", listed=listed, games=contexts)


@pages.get("/sign-in", endpoint="sign_in_help")
def show_sign_in_help() -> ResponseReturnValue:
    return render_page("sign_in", link_row=None, is_expired=False)


@pages.get("/sign-in/<token>", endpoint="sign_in_form")
def show_sign_in_form(token: str) -> ResponseReturnValue:
    """A GET does not redeem the link, because forums and chat programs fetch links to preview them."""
    link = logins.find_link(token)
    if link is None or link.used:
        return _handle_unusable_link(link)
    return render_page("sign_in", link_row=link, is_expired=False, nonce=secrets.token_urlsafe(24))


@pages.post("/sign-in/<token>", endpoint="sign_in")
def sign_in(token: str) -> ResponseReturnValue:
    link, nonce = logins.find_link(token), request.form.get("nonce", "")
    nonce = nonce if len(nonce) >= MIN_NONCE_LENGTH else secrets.token_urlsafe(24)
    if link is None or (session_token := logins.redeem_link(token, nonce)) is None:
        return _handle_unusable_link(link)
    response = make_response(redirect(url_for("member.home", game=link.game or None), 303))
    set_session_cookie(response, get_config().web, link.site, session_token)
    return response


def _handle_unusable_link(link: logins.LoginRow | None) -> ResponseReturnValue:
    if link and (session := get_sessions().get(link.site)) and session.account.id == link.account_id:
        return redirect(url_for("member.home", game=link.game or None), 303)
    return render_page("sign_in", link_row=None, is_expired=True), 403


@pages.get("/home", endpoint="home")
def redirect_to_home() -> ResponseReturnValue:
    """Redirect to the game in the query or the member's only active game, or else to a page across games."""
    games = list_member_games(get_config())
    selected = [rights for rights in games if rights.row.id == request.args.get("game", type=int)]
    selected = selected or [rights for rights in games if rights.row.active]
    if len(selected) == 1:
        return redirect(RequestContext(get_config(), load_game(selected[0].row)).build_home_url(), 303)
    if not selected and (sites := list_hosting_sites(get_config())):
        return redirect(url_for("creation.drafts", site=sites[0]), 303)
    return redirect(url_for("desk.tasks" if any(rights.staff_role for rights in selected) else "member.index"), 303)


@pages.post("/sign-out", endpoint="sign_out")
def sign_out() -> ResponseReturnValue:
    response = make_response(redirect(url_for("member.index"), 303))
    if sessions := list(get_sessions().values()):
        check_csrf_token(next((session for session in sessions if session.has_valid_csrf_token()), None))
    for session in sessions:
        end_session(session, response)
    return response
