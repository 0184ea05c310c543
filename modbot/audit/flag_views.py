"""A flag and the decisions on it, as templates and pages show them."""

from datetime import datetime

from modbot.audit.diffs import DiffSegment, diff_words
from modbot.engine.record import Record


class FlagDecision(Record):
    status: str
    author: str
    reason: str
    time: datetime


class FlagView(Record):
    number: int
    game: int
    rule: str
    player: str
    time: datetime
    phase: str
    url: str
    text: str
    before: str
    detail: str
    secret: str  # empty without spoilers
    urgent: bool
    times: int
    status: str
    decisions: tuple[FlagDecision, ...]
    spoiler: bool = False  # its existence is hidden from moderators without spoilers
    account_id: str = ""  # of `player`

    @property
    def diff(self) -> list[DiffSegment]:
        """The word diff. It is empty unless the flag is for an edit or a deletion whose earlier text is known."""
        return diff_words(self.before, self.text) if self.before else []
