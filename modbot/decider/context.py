"""One decision in progress: a copy-on-write game, and the changes collected so far."""

from collections.abc import Callable, Sequence
from copy import replace
from dataclasses import fields
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import Any

from modbot.audit.attendance import Attendance
from modbot.decider import staff
from modbot.decider.changes import Change, Decision, QueueDraft, ReportProblem, WithdrawMessage
from modbot.decider.drafting import DraftBuilder
from modbot.decider.error_text import describe_error
from modbot.decider.game import Game, GameProgress, SubjectChange
from modbot.decider.inputs import ControlSubmitted, GameInput
from modbot.decider.messages import OutboxMessage
from modbot.decider.site import LookupRequired, SiteSettings
from modbot.decider.views import GameViews
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rendering.messages import RenderedMessage
from modbot.rendering.renderer import Renderer

# Rendered twice: as plain text for the log, and in the forum's markup for a PM.
type ControlReply = Callable[[Renderer], str]

# Every input copies the progress, for which `copy.replace` is slow.
_get_progress_values = attrgetter(*(field.name for field in fields(GameProgress)))


def build_answer(template: str, /, **variables: object) -> ControlReply:
    return lambda renderer: renderer.render_template(template, **variables)


class MissingLookupError(Exception):
    """Ends the decision. `decide_input` returns `lookup` in its place."""

    def __init__(self, lookup: LookupRequired) -> None:
        self.lookup = lookup


class DecisionContext:
    """`state` and `attendance` are shared with the caller's game: mutate only what the `edit_` methods return."""

    def __init__(self, game: Game, game_input: GameInput, site: SiteSettings, views: GameViews) -> None:
        self.input, self.site, self.views = game_input, site, views
        self.now: datetime = game_input.at
        self.rules, self.state, self.attendance, self.nicknames = (
            game.rules,
            game.state,
            game.attendance,
            game.nicknames,
        )
        self.progress = GameProgress(*_get_progress_values(game.progress))
        self.thread, self.thread_url, self.is_moving = game.thread, game.thread_url, game.is_moving
        self.created = game.created
        self.next_input: GameInput | None = None
        self.sent_texts: list[str] = []  # PMs to players, which the audit has yet to archive
        self._original = game
        self._changes: list[Change] = []

    @property
    def game(self) -> Game:
        original = self._original
        return Game(
            *(self.rules, self.state, self.progress, self.attendance, self.nicknames, self.created),
            *(self.thread, self.thread_url, self.is_moving, original.is_restored),
        )

    @cached_property
    def renderer(self) -> Renderer:
        return replace(
            self.site.renderer,
            voice=self.rules.voice,
            word=self.rules.day.word,
            on_error=lambda error: self.add_change(ReportProblem(f"template:{error}", str(error))),
        )

    @cached_property
    def drafts(self) -> DraftBuilder:
        return DraftBuilder(
            self.site,
            self.renderer,
            self.input.cause,
            lambda draft: self.add_change(QueueDraft(draft)),
            lambda: self.game,
        )

    def edit_state(self) -> State:
        if self.state is self._original.state:
            self.state = self.state.copy()
        return self.state

    def edit_attendance(self) -> Attendance:
        if self.attendance is self._original.attendance:
            self.attendance = self.attendance.copy()
        return self.attendance

    def add_change(self, change: Change) -> None:
        self._changes.append(change)

    def build_decision(self) -> Decision:
        return Decision(self.game, tuple(self._changes), self.next_input)

    def list_staff(self, *, spoilers: bool) -> list[Account]:
        return staff.list_staff(self.state, self.site.moderators, spoilers=spoilers)

    def has_spoiler_access(self, account: Account) -> bool:
        return any(member.id == account.id for member in self.list_staff(spoilers=True))

    def list_unsent_messages(self) -> list[OutboxMessage]:
        """Return the messages that earlier decisions queued, except those that this one has withdrawn."""
        withdrawn = {change.message for change in self._changes if isinstance(change, WithdrawMessage)}
        return [message for message in self.views.list_unsent_messages() if message.id not in withdrawn]

    def withdraw_draft(self, message: OutboxMessage) -> None:
        """Withdraw every unsent part of the draft that `message` belongs to."""
        for part in self.list_unsent_messages():
            if part.position == message.position:
                self.add_change(WithdrawMessage(part.id))

    def render_events(
        self, events: Sequence[Event], renderer: Renderer | None = None, prose: str = ""
    ) -> list[RenderedMessage]:
        return (renderer or self.renderer).render_events(events, self.rules, self.state.tag, prose)

    def look_up(self, lookup: LookupRequired) -> Any:
        if lookup not in self.site.lookups:
            raise MissingLookupError(lookup)
        if isinstance(result := self.site.lookups[lookup], ModbotError):
            raise result
        return result

    def mark_changed(self, subject: str) -> None:
        """Make stale the controls that depend on `subject` and were written before now."""
        progress, control = self.progress, self.input
        progress.version += 1
        author, origin = (control.author.id, control.origin) if isinstance(control, ControlSubmitted) else ("", "")
        time = self.site.now
        if self.game.is_restored:  # the change was first made within a poll of its input
            time = min(time, self.now + self.site.config.sites[self.site.name].poll)
        progress.changes |= {subject: SubjectChange(progress.version, time, author, origin)}

    def run_audit[**Arguments](
        self, check: Callable[Arguments, None], *arguments: Arguments.args, **options: Arguments.kwargs
    ) -> None:
        """Call `check`. An exception in it is reported as a problem, and does not discard the decision."""
        try:
            check(*arguments, **options)
        except Exception as error:
            self.add_change(ReportProblem("audit", f"A check for rule violations failed: {describe_error(error)}"))
