"""Converts a form of the player's page to the command that the equivalent PM would give."""

from datetime import UTC, datetime

from flask import abort, request
from werkzeug.exceptions import UnprocessableEntity

from modbot.engine import commands
from modbot.engine.member_commands import MAX_TEXT_LENGTH
from modbot.records import Account
from modbot.rules.ruleset import Ruleset

_UNSET_TIME = datetime(1970, 1, 1, tzinfo=UTC)  # the worker sets the time


def parse_seat_form(rules: Ruleset, seat_count: int, account: Account) -> commands.MemberCommand:
    """Check only that the form is well formed. The engine accepts or rejects the command, as for a PM."""
    form, at = request.form, _UNSET_TIME
    text = form.get("text", "").replace("\r\n", "\n").strip()
    if len(text) > MAX_TEXT_LENGTH:
        abort(422, f"The text has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}. Nothing was sent.")
    verb, item, role = (form.get(name, "")[:100] or None for name in ("verb", "item", "role"))
    if item not in (None, *rules.items) or (role and role not in rules.roles):
        abort(422, "This game has no such item or role. Nothing was sent.")
    targets, performers = (_parse_seat_ids(name, seat_count) for name in ("target", "performer"))
    match form.get("action"):
        case "order" if verb and form.get("hold"):
            return commands.Cancel(at, account, verb, hold=True)
        case "order" if verb:
            return commands.Order(at, account, verb, targets, item, role, text, next(iter(performers), None))
        case "cancel":
            return commands.Cancel(at, account, verb, item)
        case "say" if text:
            return commands.SendChat(at, account, text, form.get("room", "")[:100])
        case "interrogate" if text:
            return commands.SendChat(at, account, text, interrogation=True)
        case "whisper" if text and targets:
            return commands.Whisper(at, account, targets[0], text)
        case "will":
            return commands.SaveWill(at, account, text)
        case "sleep" | "wake" as action:
            return commands.RequestEarlyDawn(at, account, action == "sleep")
        case "ask" if text:
            return commands.ContactHosts(at, account, text)
    raise UnprocessableEntity("The form is incomplete. Nothing was sent.")


def _parse_seat_ids(name: str, seat_count: int) -> tuple[int, ...]:
    values = [value for value in request.form.getlist(name) if value]
    if len(values) > seat_count or not set(values) <= set(map(str, range(seat_count))):
        abort(422, f"The form's {name} is not a player of this game. Nothing was sent.")
    return tuple(map(int, values))
