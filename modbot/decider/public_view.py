"""The public view: a game as its thread has announced it. Public pages, exports and `status` read only this."""

from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import datetime

from modbot.engine.events import public
from modbot.engine.views import Death, PhaseView, TrialView

NO_LIMIT = 2**62  # greater than any row id


@dataclass(slots=True)
class PublicPlayer:
    seat: int
    names: list[str]  # oldest first
    holders: int = 1  # the number of accounts that have held the seat
    death: Death | None = None
    died: str = ""  # the label of the phase

    @property
    def name(self) -> str:
        return self.names[-1]


@dataclass(slots=True)
class PublicPhase:
    view: PhaseView
    after_post: int  # the number of the last post before the phase
    first_event: int
    end_event: int = NO_LIMIT  # the id of the first event that is after the phase, or not public yet
    majority: int | None = None  # the latest one announced in the phase
    closed: public.DayClosed | None = None
    trials: list[public.TrialEnded] = field(default_factory=list)
    is_undone: bool = False
    is_continued: bool = False  # it was reopened, and a later entry with the same `first_event` continues it
    reference: str = ""  # of the post that opened it
    is_before_adoption: bool = False  # it stands for everything before the phase in which the bot took over

    @property
    def label(self) -> str:
        if self.is_before_adoption:
            return "Earlier"
        return f"{self.view.label} (undone)" if self.is_undone else self.view.label


@dataclass(slots=True)
class PublicView:
    game: int
    phases: list[PublicPhase] = field(default_factory=lambda: [PublicPhase(PhaseView("signups"), 0, 0)])
    behind: bool = False  # the game has changes that are not announced in the thread yet
    in_review: bool = False
    now: PhaseView = field(default_factory=lambda: PhaseView("signups"))
    players: list[PublicPlayer] = field(default_factory=list)
    roster: public.RosterChanged | None = None
    majority: int | None = None
    deadline: datetime | None = None
    paused: bool = False
    is_reopened: bool = False
    replacements: list[tuple[str, str, str]] = field(default_factory=list)  # old name, new name and phase label
    trial: TrialView | None = None
    ending: public.GameEnded | None = None
    ending_posted: bool = False  # in the bot's own words, which name every role
    death_order: list[int] = field(default_factory=list)  # the seat of each announced death, oldest first
    # The phase label of each death that a host left out of a write-up, by seat. It must not be shown.
    undisclosed_deaths: dict[int, str] = field(default_factory=dict, repr=False)
    hidden_majority: int | None = field(default=None, repr=False)  # becomes `majority` once they are disclosed

    @property
    def days(self) -> list[PublicPhase]:
        return [
            phase for phase in self.phases if phase.view.name == "day" and not (phase.is_undone or phase.is_continued)
        ]

    @property
    def living(self) -> list[PublicPlayer]:
        return [player for player in self.players if player.death is None]

    @property
    def dead(self) -> list[PublicPlayer]:
        """In order of death. Those who died before the bot took over come first."""
        ranks = {seat: rank for rank, seat in enumerate(self.death_order)}
        return sorted((player for player in self.players if player.death), key=lambda dead: ranks.get(dead.seat, -1))

    @property
    def has_undisclosed_deaths(self) -> bool:
        return bool(self.undisclosed_deaths)

    def find_player(self, name: str | None) -> PublicPlayer | None:
        """A current name takes precedence over a former one."""
        matches = [player for player in self.players if name in player.names]
        return max(matches, key=lambda player: player.name == name, default=None)

    def get_post_phase(self, post_number: int) -> PublicPhase:
        return self.phases[max(bisect_left(self.phases, post_number, key=lambda phase: phase.after_post) - 1, 0)]
