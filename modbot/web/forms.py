"""A form for each control, built from the control table that PMs and the CLI also use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from flask import request
from peewee import ModelSelect, fn

from modbot.engine.channel_access import DEAD, SPECTATORS, get_channel_name
from modbot.parsing.controls.definition import ControlArgument, ControlDefinition
from modbot.parsing.controls.table import list_controls
from modbot.store import outbox
from modbot.store.tables import ControlRow, DeliveryStatus, SnapshotRow
from modbot.web.request_context import RequestContext

Widget = Literal["text", "textarea", "select", "checkbox", "checkboxes", "number", "datetime-local"]
_WIDGETS: dict[str, Widget] = {
    **dict.fromkeys(("player", "vote", "item"), "select"),
    "winners": "checkboxes",
    "time": "datetime-local",
    "number": "number",
    "text": "textarea",
    "switch": "checkbox",
}


@dataclass(frozen=True, slots=True)
class FormField:
    argument: ControlArgument
    widget: Widget
    options: list[str]  # the choices of a select, or the suggestions of a text input


def get_control_slug(control: ControlDefinition) -> str:
    return control.words.replace(" ", "-")


@dataclass
class ControlForms:
    context: RequestContext

    @cached_property
    def controls(self) -> Mapping[str, ControlDefinition]:
        return {
            get_control_slug(control): control
            for control in list_controls(self.context.staff_role or "moderator")
            if self.context.game.rules.items or all(argument.kind != "item" for argument in control.arguments)
        }

    @property
    def game_version(self) -> str:
        """The version of the game that a host's form shows. A form that is shown again after an error keeps its own."""
        if self.context.staff_role != "host":
            return ""  # the version also counts changes that moderators may not know of
        return request.form.get("moment", str(self.context.game.progress.version))

    @cached_property
    def saved_prose(self) -> str:
        """The prose of the held write-up or, if none is held, of the next one."""
        held_rows = (row for row in outbox.list_unsent(self.context.game.row.id) if row.status == DeliveryStatus.HELD)
        return next((row.prose for row in held_rows), self.context.game.progress.prose)

    @cached_property
    def latest_control_id(self) -> int:
        """The id of the member's latest control. A later, identical control from the same form is a double submit."""
        return int(self.select_own_controls().select(fn.MAX(ControlRow.id)).scalar() or 0)

    def select_own_controls(self) -> ModelSelect[ControlRow]:
        author = self.context.session.account.id if self.context.session else None
        return ControlRow.select().where(ControlRow.game == self.context.game.row.id, ControlRow.author_id == author)

    def list_fields(self, control: ControlDefinition) -> list[FormField]:
        return [
            FormField(
                argument,
                "select" if argument.name == "phase" else _WIDGETS.get(argument.kind, "text"),
                self._list_options(argument),
            )
            for argument in control.arguments
        ]

    def _list_options(self, argument: ControlArgument) -> list[str]:
        game = self.context.game
        state, rules = game.state, game.rules
        players = sorted((seat.name for seat in state.seats), key=str.casefold)
        match argument.kind, argument.name:
            case "player", _:
                return players
            case "vote", _:
                living = {seat.name for seat in state.living}
                return [*(name for name in players if name in living), *argument.choices]
            case "winners", _:
                return [*(team.name for team in rules.teams.values()), *players]
            case "item", _:
                return [item.name for item in rules.items.values()]
            case _, "channel":
                return [get_channel_name(rules, key) for key in dict.fromkeys([*rules.channels, DEAD, SPECTATORS])]
            case "occasion", _:
                return ["opening", "ending", *players, *(entrant.name for entrant in state.entrants)]
            case _, "role":
                return sorted(role.name for role in rules.roles.values())
            case "account", _:
                staff = [*state.hosts, *(moderator.account for moderator in state.moderators)]
                return [account.name for account in (*(() if state.seats else state.entrants), *state.reserves, *staff)]
            case "length", _:
                return ["1 hour", "6 hours", "12 hours", "1 day", "2 days"]
            case "post", _:
                return [vote.post for vote in (*state.today.unclear.values(), *state.today.votes.values()) if vote.post]
            case _, "phase":
                snapshots = SnapshotRow.select(SnapshotRow.phase).where(
                    SnapshotRow.game == game.row.id, ~SnapshotRow.undone
                )
                return [snapshot.phase for snapshot in snapshots.order_by(SnapshotRow.id.desc())]
            case "word", "number":
                return [str(message.id) for message in outbox.list_unsent(game.row.id) if message.problem]
        return []
