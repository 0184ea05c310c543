"""Queues a control from a form for the worker, and shows the worker's response."""

import re
import time
from collections.abc import Mapping

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter
from werkzeug.datastructures import MultiDict

from modbot.decider.inputs import ControlCall, Precondition
from modbot.decider.public_view import NO_LIMIT
from modbot.errors import ModbotError
from modbot.parsing.controls.definition import ControlDefinition
from modbot.parsing.controls.parser import ControlContext, build_control
from modbot.records import Account
from modbot.store.games import queue_control
from modbot.store.tables import ControlRow, SnapshotRow, db
from modbot.web.flag_pages import find_flag_card
from modbot.web.forms import ControlForms
from modbot.web.request_context import RequestContext, paginate_query, register_page

RESPONSE_TIMEOUT = 1.5  # seconds to wait for the worker before redirecting to a page that polls for the response


@register_page("/controls", "moderator", endpoint="controls")
def show_controls(context: RequestContext) -> ResponseReturnValue:
    return context.render("controls", forms=ControlForms(context))


@register_page("/controls/<name>", "moderator", "GET", "POST", endpoint="control")
def submit_control(context: RequestContext, name: str) -> ResponseReturnValue:
    forms = ControlForms(context)
    definition = forms.controls.get(name) or abort(404)
    if request.method != "POST":
        return _render_form(forms, name, request.args)
    call = ControlCall(definition.words, dict(_read_form_values(definition)), request.form.get("reason", ""))
    line = definition.format_line(call.values, call.reason)
    try:
        with db.atomic():
            duplicate = _find_duplicate(forms, line)
            control_row = duplicate or _validate_and_queue(context, call, line)
    except ModbotError as error:
        return _render_form(forms, name, request.form, str(error)), 422
    deadline = time.monotonic() + RESPONSE_TIMEOUT
    while not ControlRow.get_by_id(control_row.id).handled and time.monotonic() < deadline:
        time.sleep(0.05)
    return redirect(
        context.build_url(
            "answer",
            number=control_row.id,
            spoilers="shown",
            repeat=name if duplicate else None,
            back=_get_back_url() or None,
        ),
        303,
    )


def _render_form(forms: ControlForms, name: str, submitted: MultiDict[str, str], error: str = "") -> str:
    """Render the control's form with the `submitted` values. A form for a flag shows that flag's evidence."""
    values = {key: ", ".join(submitted.getlist(key)) for key in submitted}
    flag_number = min(abs(submitted.get("flag", 0, type=int)), NO_LIMIT)
    card = find_flag_card(forms.context, flag_number) if flag_number else None
    fixed = {"back": _get_back_url()} | ({"flag": str(flag_number)} if card else {})
    if card:  # the count that the member saw, on the page that linked here or else on this one
        fixed["decisions"] = submitted.get("decisions", str(len(card.flag.decisions)))
    if name == "prose" and "text" not in values:
        values["text"] = forms.saved_prose
    return forms.context.render("control", forms=forms, name=name, values=values, fixed=fixed, card=card, error=error)


def _get_back_url() -> str:
    """Return the request's `back` parameter if it is the URL of a list of flags, or else an empty string."""
    url = request.values.get("back", "")
    return url if re.match(rf"{re.escape(request.script_root)}/(desk|record/|g/[\w-]+/flags)", url) else ""


def _read_form_values(definition: ControlDefinition) -> Mapping[str, str]:
    raw_values = {argument.name: ", ".join(request.form.getlist(argument.name)) for argument in definition.arguments}
    # A browser's date picker puts a T between the day and the time.
    time_argument_names = {argument.name for argument in definition.arguments if argument.kind == "time"}
    return {
        name: text.replace("T", " ") if name in time_argument_names and text[:4].isdigit() else text
        for name, text in raw_values.items()
    }


def _find_duplicate(forms: ControlForms, line: str) -> ControlRow | None:
    since = forms.select_own_controls().where(
        ControlRow.id > min(abs(request.form.get("latest", 0, type=int)), NO_LIMIT)
    )
    return since.where(ControlRow.text == line, ControlRow.ok | ~ControlRow.handled).get_or_none()


def _validate_and_queue(context: RequestContext, call: ControlCall, line: str) -> ControlRow:
    assert context.session and context.staff_role
    game, author = context.game, context.session.account
    # Report an invalid value at once. Only the worker resolves account names and checks the precondition.
    build_control(
        call.words,
        call.values,
        call.reason,
        ControlContext(
            game.state,
            game.rules,
            author,
            context.staff_role,
            context.now,
            context.config.timezone,
            _create_placeholder_account,
        ),
    )
    precondition = Precondition(
        version=_read_count("moment") or 0 if context.staff_role == "host" else None,
        flag_decision_count=_read_count("decisions"),
    )
    return queue_control(game.row, author, line, "web", precondition, call)


def _read_count(name: str) -> int | None:
    count = request.form.get(name, type=int)
    return None if count is None else min(abs(count), NO_LIMIT)


def _create_placeholder_account(name: str) -> Account:
    return Account("", name)


@register_page("/log", "host", endpoint="log")
def show_log(context: RequestContext) -> ResponseReturnValue:
    if not context.shows_spoilers:
        return context.render("spoiler_prompt", title="Log", what="every control and its answer, which can name roles")
    query = ControlRow.select().where(ControlRow.game == context.game.row.id)
    return context.render("log", listed=paginate_query(query.order_by(ControlRow.id.desc()), 30))


@register_page("/log/<int(max=999999999999):number>", "moderator", endpoint="answer")
def show_response(context: RequestContext, number: int) -> ResponseReturnValue:
    """A host may read the response to any control; a moderator, only to their own."""
    forms, row = ControlForms(context), context.game.row
    is_readable = (
        ControlRow.select().where(ControlRow.game == row.id)
        if context.staff_role == "host"
        else forms.select_own_controls()
    )
    control_row = is_readable.where(ControlRow.id == number).get_or_none() or abort(404)
    if context.has_spoiler_access and not context.shows_spoilers:
        return context.render("spoiler_prompt", title="Answer", what="a control and its answer, which can name roles")
    is_undo_request = control_row.ok and control_row.text.startswith("undo") and context.staff_role == "host"
    preview = context.game.progress.undo_previews.get(control_row.author_id) if is_undo_request else None
    undo_snapshot = SnapshotRow.get_or_none(SnapshotRow.id == preview.snapshot) if preview else None
    is_reopen_preview = (
        control_row.ok
        and control_row.text.startswith("reopen")
        and control_row.author_id in context.game.progress.undo_previews
    )
    return context.render(
        "answer",
        forms=forms,
        sent=control_row,
        undoing=undo_snapshot,
        is_reopen_preview=is_reopen_preview,
        back=_get_back_url(),
        retry=_find_retry(forms, control_row),
    )


def _find_retry(forms: ControlForms, control_row: ControlRow) -> tuple[str, dict[str, str]] | None:
    """Return the form's name and values if the worker rejected `control_row`, so that they need not be typed again."""
    if control_row.ok or not (control_row.handled and control_row.call):
        return None
    call = TypeAdapter(ControlCall).validate_json(control_row.call)
    name = next((name for name, definition in forms.controls.items() if definition.words == call.words), None)
    return (
        (name, call.values | {"reason": call.reason}) if name and (call.reason or any(call.values.values())) else None
    )
