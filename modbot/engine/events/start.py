"""Events between full sign-ups and the first phase, and events of the search for replacements."""

from datetime import datetime

from modbot.engine.events.audience import Event


class SignupsFull(Event, kind="signups_full", template="hosts/signups_full"):
    players: tuple[str, ...]


class RolesSent(Event, kind="roles_sent", template="public/roles_sent"):
    players: tuple[str, ...]
    deadline: datetime


class ConfirmationRequested(Event, kind="confirmation_requested", template="private/confirmation_requested"):
    deadline: datetime | None  # None once the deadline has passed
    is_reminder: bool = False


class RoleConfirmed(Event, kind="role_confirmed", template="private/role_confirmed"):
    """The receipt for a confirmation."""


class ConfirmationsOverdue(Event, kind="confirmations_overdue", template="hosts/confirmations_overdue"):
    players: tuple[str, ...]
    reserves: tuple[str, ...]


class SeatAdvertised(Event, kind="seat_advertised", template="public/seat_advertised"):
    name: str


class HydraChanged(Event, kind="hydra_changed", template="public/hydra_changed"):
    player: str
    partner: str
    has_joined: bool


class Volunteered(Event, kind="volunteered", template="hosts/volunteered"):
    """A member joined the reserves after the deal."""

    name: str
    vacant: tuple[str, ...]  # the holders of the advertised seats


class SpectatorAdded(Event, kind="spectator_added", template="private/spectator_added"):
    """Notifies an account that it is now a spectator."""


class StaffAppointed(Event, kind="staff_appointed", template="private/staff_appointed"):
    is_host: bool
