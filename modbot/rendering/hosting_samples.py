"""Sample events for the start of a game, repairs and the hosts' own messages."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from modbot.engine.events import messages, repairs, start
from modbot.engine.events.audience import HOSTS, THREAD, Event, to_seats
from modbot.engine.views import PhaseView


def iter_hosting_samples(names: Sequence[str], phase: PhaseView, now: datetime) -> Iterator[Event]:
    player, first = to_seats(0), names[0]
    yield start.SignupsFull(HOSTS, tuple(names))
    yield start.RolesSent(THREAD, tuple(names), now)
    yield start.ConfirmationRequested(player, now, is_reminder=True)
    yield start.RoleConfirmed(player)
    yield start.ConfirmationsOverdue(HOSTS, (first,), ("Zelda",))
    yield start.SeatAdvertised(THREAD, first)
    yield from (start.HydraChanged(THREAD, first, "Kit", has_joined) for has_joined in (True, False))
    yield start.Volunteered(HOSTS, "Zelda", (first,))
    yield start.StaffAppointed(player, is_host=False)
    yield start.SpectatorAdded(player)
    yield repairs.Reopened(THREAD, phase, tuple(names), (first,), "an order was misread")
    yield repairs.ResultsCorrected(player, phase, alive=True, has_results=False)
    yield repairs.Modkilled(player, "quoting a role PM", can_win=False)
    yield repairs.VotesReset(THREAD)
    yield repairs.HammerPending(THREAD, first, 4)
    yield repairs.HammerPending(HOSTS, first, 4)
    yield repairs.VoteRuled(player, "130", "https://forum.example/post/130", first, unvote=False)
    yield repairs.ReasonGiven(THREAD, "the forum was slow")
    yield repairs.LockChanged(THREAD, locked=True)
    yield repairs.LengthChanged(THREAD, "day", timedelta(hours=48))
    yield messages.ProseInserted(THREAD, "The fog does not lift.")
    yield messages.HostMessaged(player, "Are you still with us?")
    yield messages.HostChatSent(player, "spectators", "Spectators' chat", "Day 2 opens at noon.")
    yield messages.Warned(player, "editing a post")
