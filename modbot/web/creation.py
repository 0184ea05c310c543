"""The pages on which a member whom config.toml lists under `hosts` prepares a new game or a takeover."""

import json
import re
import secrets
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO

import tomlkit
from flask import Blueprint, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from peewee import ModelSelect

from modbot import datafiles
from modbot.errors import ModbotError
from modbot.rules import untrusted
from modbot.store.game_drafts import GameDraftRow, find_published_toml, update_draft
from modbot.store.games import load_game
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow, db
from modbot.web import setup_form
from modbot.web.request_context import are_spoilers_requested, get_config, render_page
from modbot.web.rights import list_hosting_sites, list_member_games
from modbot.web.sessions import MemberSession, check_csrf_token, get_sessions
from modbot.web.setup_fields import SETUP_FIELDS
from modbot.web.setup_preview import build_setup_preview, simulate_setup

MAX_DRAFTS = 50  # per member, not counting those that became games
OPTION_KEYS = ("thread", "tag", "start_players", "start_time", "players", "roles", "phase", "first_post", "deadline")

pages = Blueprint("creation", __name__, url_prefix="/host/<site>")


@pages.before_request
def _require_host() -> ResponseReturnValue | None:
    site = (request.view_args or {})["site"]
    if site not in get_sessions():
        return render_page("sign_in", link_row=None, is_expired=False), 403
    if site not in list_hosting_sites(get_config()):
        abort(403, "You may not create games here. Ask whoever runs the bot to list you under `hosts` in config.toml.")
    check_csrf_token(get_sessions()[site])
    return None


@pages.route("", methods=["GET", "POST"], endpoint="drafts")
def show_drafts(site: str) -> ResponseReturnValue:
    session, error = get_sessions()[site], ""
    hosted = [rights for rights in list_member_games(get_config()) if rights.row.site == site]
    hosted = [rights for rights in hosted if rights.staff_role == "host"]
    if request.method == "POST":
        try:
            return _redirect_to_draft(_create_draft(session, _read_initial_toml([rights.row for rights in hosted])))
        except ModbotError as failure:
            error = str(failure)
    undealt_ids = [rights.row.id for rights in hosted if not rights.state.seats]
    query = _select_own_drafts(session).where(GameDraftRow.game.is_null() | GameDraftRow.game.in_(undealt_ids))
    return render_page(
        "drafts",
        site=site,
        session=session,
        error=error,
        drafts=[(draft, _get_title(draft)) for draft in query.order_by(GameDraftRow.updated.desc())],
        shipped=untrusted.list_shipped_rulesets(),
        earlier_tags=[rights.row.tag for rights in hosted],
        nonce=secrets.token_hex(16),
    ), 422 if error else 200


def _read_initial_toml(hosted_games: list[GameRow]) -> str:
    match request.form.get("start"):
        case "upload":
            upload = request.files.get("file") or abort(400, "Choose a file to upload.")
            text = datafiles.decode_text(upload.read(), upload.filename or "The file")
            if not untrusted.parse_setup_toml(text):
                raise ModbotError(f"{upload.filename or 'The file'}: the file has no TOML keys.")
            return text
        case "reuse":
            row = next((row for row in hosted_games if row.tag == request.form.get("tag")), None) or abort(404)
            return find_published_toml(row.source) or untrusted.format_ruleset_toml(load_game(row).rules)
        case start:
            return tomlkit.dumps({"extends": "manual" if start == "adopt" else request.form.get("extends", "classic")})


def _create_draft(session: MemberSession, toml: str) -> GameDraftRow:
    """Create a draft keyed by a hash of the form, so that a double submit creates only one."""
    key = sha256(f"{_hash_form()}{toml}".encode(errors="replace")).hexdigest()[:16]
    with db.atomic():
        if draft := GameDraftRow.get_or_none(GameDraftRow.key == key):
            return draft
        if _select_own_drafts(session).where(GameDraftRow.game.is_null()).count() >= MAX_DRAFTS:
            raise ModbotError(f"You have {MAX_DRAFTS} drafts, which is the limit. Delete one first.")
        return GameDraftRow.create(
            key=key,
            site=session.row.site,
            owner_id=session.account.id,
            owner_name=session.account.name,
            is_adoption=request.form.get("start") == "adopt",
            toml=toml,
            updated=datetime.now(UTC),
        )


@pages.get("/<key>", endpoint="draft")
def show_draft(site: str, key: str) -> ResponseReturnValue:
    draft = _find_draft(site, key) or abort(404)
    if draft.game and (draft.is_adoption or "queued" in request.args):
        return redirect(url_for("member.home", game=draft.game), 303)
    if not are_spoilers_requested():
        return render_page("spoiler_prompt", title="Draft", what="a game's setup and roles")
    return _render_draft(draft)


@pages.post("/<key>", endpoint="save_draft")
def save_draft(site: str, key: str) -> ResponseReturnValue:
    draft, action = _find_draft(site, key), request.form.get("action")
    if action == "delete":
        if draft:
            execute_sql("DELETE FROM game_draft_row WHERE id = ? AND game IS NULL", draft.id)
        return redirect(url_for("creation.drafts", site=site), 303)
    draft = draft or abort(404)
    submitted = {name: value.replace("\r\n", "\n").strip() for name, value in request.form.items()}
    try:
        changes = _build_changes(draft, submitted, action)
    except ModbotError as error:
        if draft.form_digest != _hash_form():
            return _render_draft(draft, submitted, str(error)), 422
    else:
        if submitted.get("version") == str(draft.version):
            update_draft(draft, form_digest=_hash_form(), **changes)
    draft = _find_draft(site, key) or abort(404)
    if draft.form_digest != _hash_form():
        message = "This draft changed after you opened it, so nothing was saved. Your entries are below."
        return _render_draft(draft, submitted, f"{message} Send the form again to replace the saved draft."), 409
    return _redirect_to_draft(draft, queued=1 if action in ("create", "adopt") else None)


def _build_changes(draft: GameDraftRow, submitted: dict[str, str], action: str | None) -> dict[str, object]:
    """Return the column values that save the form and queue its `action`. Saving cancels any queued action."""
    options = draft.options | {name: submitted[name] for name in OPTION_KEYS if name in submitted}
    toml = f"{submitted['toml']}\n" if "toml" in submitted else setup_form.apply_form_values(draft.toml, submitted)
    if options.get("roles") and untrusted.parse_setup_toml(toml).get("extends") == "manual":
        toml = setup_form.apply_form_values(toml, {"extends": "classic"})
    untrusted.parse_setup_toml(toml)
    changes: dict[str, object] = {"toml": toml, "options_json": json.dumps(options), "action": "", "error": ""}
    if action in ("create", "inspect", "adopt", "publish"):
        untrusted.parse_ruleset_text(toml)
    if action == "publish" and draft.game:
        if load_game(GameRow.get_by_id(draft.game)).state.seats:
            raise ModbotError("The roles have been dealt, so the game's setup can no longer change.")
        return changes | {"published_toml": toml}
    if action in ("create", "inspect", "adopt") and not draft.game:
        if not options.get("thread"):
            raise ModbotError("Give the link to the game's thread.")
        is_confirmed = action == "adopt" and draft.preview and (toml, options) == (draft.toml, draft.options)
        changes["action"] = "create" if not draft.is_adoption else "adopt" if is_confirmed else "inspect"
    return changes if changes["action"] == "adopt" else changes | {"preview": ""}


@pages.get("/<key>/simulation", endpoint="simulation")
def show_simulation(site: str, key: str) -> ResponseReturnValue:
    draft = _find_draft(site, key) or abort(404)
    if not are_spoilers_requested():
        return render_page("spoiler_prompt", title="Draft", what="a game's setup and roles")
    try:
        return render_page("simulation", draft=draft, totals=simulate_setup(draft.toml), error="")
    except ModbotError as error:
        return render_page("simulation", draft=draft, totals=None, error=str(error))


@pages.get("/<key>/setup.toml", endpoint="download")
def download_draft(site: str, key: str) -> ResponseReturnValue:
    draft = _find_draft(site, key) or abort(404)
    name = re.sub(r"\W+", "-", _get_title(draft).lower()).strip("-")[:50] or "setup"
    return send_file(BytesIO(draft.toml.encode()), "application/toml", as_attachment=True, download_name=f"{name}.toml")


def _render_draft(draft: GameDraftRow, submitted: dict[str, str] | None = None, error: str = "") -> str:
    config, saved = get_config(), setup_form.read_form_values(draft.toml)
    values = saved | draft.options | {"toml": draft.toml} | (submitted or {})
    return render_page(
        "draft",
        site=draft.site,
        session=get_sessions()[draft.site],
        draft=draft,
        title=_get_title(draft),
        game=GameRow.get_by_id(draft.game) if draft.game else None,
        values=values,
        fields=[field for field in SETUP_FIELDS if field.path in saved],
        shipped=untrusted.list_shipped_rulesets(),
        themed_row_count=max(setup_form.count_themed_rows(saved) + 2, setup_form.count_themed_rows(values)),
        preview=None if draft.is_adoption else build_setup_preview(draft.toml, config.home, config.timezone),
        error=error or draft.error,
        is_toml_open="toml" in (submitted or {}),
    )


def _select_own_drafts(session: MemberSession) -> ModelSelect[GameDraftRow]:
    conditions = GameDraftRow.site == session.row.site, GameDraftRow.owner_id == session.account.id
    return GameDraftRow.select().where(*conditions)


def _find_draft(site: str, key: str) -> GameDraftRow | None:
    """Return the visitor's draft, unless it belongs to a game that they no longer host."""
    session = get_sessions()[site]
    draft = _select_own_drafts(session).where(GameDraftRow.key == key).get_or_none()
    if draft and draft.game and not load_game(GameRow.get_by_id(draft.game)).state.is_host(session.account.id):
        return None
    return draft


def _get_title(draft: GameDraftRow) -> str:
    table = untrusted.parse_setup_toml(draft.toml)
    return str(table.get("title") or ("Takeover" if draft.is_adoption else table.get("extends", "Untitled")))


def _hash_form() -> str:
    return sha256(json.dumps(sorted(request.form.items())).encode()).hexdigest()


def _redirect_to_draft(draft: GameDraftRow, queued: int | None = None) -> ResponseReturnValue:
    return redirect(url_for("creation.draft", site=draft.site, key=draft.key, spoilers="shown", queued=queued), 303)
