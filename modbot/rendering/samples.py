"""Sample events of every kind that has a template, built from a real deal, for previews."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from modbot.engine import views
from modbot.engine.events import channels, hosting, private, public
from modbot.engine.events.adoption import GameAdopted
from modbot.engine.events.audience import HOSTS, THREAD, Event, to_seats
from modbot.engine.tally import compute_majority
from modbot.engine.views import OrderView, PhaseView, SeatView, TallyView, VoteView, Wagon
from modbot.rendering.hosting_samples import iter_hosting_samples
from modbot.rules.ruleset import LYNCH, Ruleset

NOW = datetime(2027, 3, 5, 20, tzinfo=UTC)
HOST = "Hollis"
_PLAYER = to_seats(0)
_POST_URL = "https://forum.example/post/"
_ROOM_URL = "https://forum.example/thread/7"
_CHAT_TEXT = "I think we should wait and see who defends whom."


class SampleEvents:
    """Sample events for the day and night `number`. `seats` must have at least three elements."""

    def __init__(self, rules: Ruleset, seats: Sequence[SeatView], number: int = 1) -> None:
        self.rules, self.seats = rules, seats
        self.names = tuple(seat.name for seat in seats)
        self.first, self.second, self.third = self.names[:3]
        self.day, self.night = PhaseView("day", number), PhaseView("night", number)
        self.majority = compute_majority(len(seats)) if rules.day.hammers else None
        self.votes = tuple(VoteView(name, str(post), f"{_POST_URL}{post}") for post, name in enumerate(self.names, 101))
        self.unclear = views.UnclearView(
            self.third, "130", f"{_POST_URL}130", "vote: that one", "several", self.names[:2]
        )
        wagons = (Wagon(self.first, self.votes[1:3]), Wagon(self.second, self.votes[:1]))
        self.tally = TallyView(
            self.day,
            wagons,
            self.names[3:],
            len(seats),
            self.majority,
            NOW,
            (self.unclear,),
            None,
            "132",
            f"{_POST_URL}132",
        )
        self.seat = max(seats, key=lambda seat: len(seat.role.abilities))
        self.verb = next((ability.verb for ability in self.seat.role.abilities), "visit")
        self.order = OrderView(self.seat.name, self.verb, (self.third,))
        self.finding = views.Finding("role", self.third, (seats[2].role.name,), self.verb, self.night)
        self.override = views.ControlLogEntry(
            NOW, self.day, HOST, "extend", reason="the forum was slow", length=timedelta(hours=12)
        )
        self.summaries = tuple(
            views.SeatSummary(seat.name, seat.role.name, seat.role.team, power=seat.role.power) for seat in seats
        )

    def __iter__(self) -> Iterator[Event]:
        yield from self._iter_day_events()
        yield from self._iter_trial_events()
        yield from self._iter_night_events()
        yield from self._iter_interruptions()
        yield from self._iter_receipts()
        yield from self._iter_notifications()
        yield from self._iter_host_events()
        yield from iter_hosting_samples(self.names, self.night, NOW)
        yield GameAdopted(
            THREAD, self.names, (), (HOST,), (), (), (), (), "", self.day, (), self.majority, NOW, self.tally
        )
        yield from self._iter_endings()

    def build_story(self) -> list[list[Event]]:
        """Return the events of each post for a day with a lynch, a night with a death, and a win."""
        day_opened, tally, _, closed, _, died = self._iter_day_events()
        night_opened, night_ended, *_ = self._iter_night_events()
        trial, _, ballot, verdict, *_ = self._iter_trial_events()
        day_posts = (
            [[trial], [ballot], [verdict, died]] if self.rules.day.procedure == "trial" else [[tally], [closed, died]]
        )
        if not self.rules.night.length:
            return [*day_posts, [next(self._iter_endings())]]
        day_posts[-1].append(night_opened)
        return [
            *([] if self.rules.starts == "day" else [[day_opened]]),
            *day_posts,
            [night_ended, next(self._iter_endings())],
        ]

    def _build_death(self, seat: SeatView, cause: str) -> views.Death:
        reveal, cause_text = self.rules.reveal, self.rules.causes.get(cause)
        return views.Death(
            seat.name,
            seat.role.name if reveal.role else "",
            seat.role.team if reveal.team else "",
            tuple(item.name for item in seat.items) if reveal.items else None,
            (cause,) if reveal.cause or cause == LYNCH else (),
            (cause_text,) if reveal.cause and cause_text else (),
            _CHAT_TEXT if reveal.will else "",
            power=seat.role.power if reveal.role and reveal.team else "",
        )

    def _iter_day_events(self) -> Iterator[Event]:
        twilight = self.rules.day.twilight or None
        yield public.PhaseOpened(THREAD, self.day, self.rules.day.length, self.names, self.majority)
        yield public.Tallied(THREAD, self.tally)
        yield public.DayReminder(THREAD, self.tally)
        hammer = self.votes[2] if self.majority else None
        wagon = Wagon(self.first, self.votes[1 : 1 + (self.majority or 2)])
        final = replace(self.tally, wagons=(wagon,), not_voting=(), unclear=())
        yield public.DayClosed(
            THREAD, self.day, "hammer" if hammer else "deadline", self.first, final, hammer, twilight
        )
        yield public.DayClosed(THREAD, self.day, "deadline", None, self.tally, None, twilight)
        yield public.Died(THREAD, self.day, (self._build_death(self.seats[0], LYNCH),))

    def _iter_trial_events(self) -> Iterator[Event]:
        trial = views.TrialView(self.first, self.second, self.third, compute_majority(len(self.seats)))
        yield public.TrialOpened(THREAD, trial, self.rules.day.trial.statements)
        yield public.DefenceCalled(THREAD, trial, NOW)
        yield public.BallotOpened(THREAD, trial, self.rules.day.trial.ballot)
        yield public.TrialEnded(THREAD, replace(trial, guilty=self.votes[1:], innocent=self.votes[:1]), "guilty")
        yield public.TrialEnded(THREAD, replace(trial, guilty=self.votes[1:2], innocent=self.votes[:1]), "acquitted")
        yield public.TrialEnded(THREAD, trial, "cancelled")

    def _iter_night_events(self) -> Iterator[Event]:
        death = self._build_death(self.seats[1], next(iter(self.rules.causes), ""))
        yield public.PhaseOpened(THREAD, self.night, self.rules.night.length, self.names[1:], None)
        yield public.NightEnded(THREAD, self.night, (death,), (), ())
        yield public.NightEnded(THREAD, self.night, (), (self.first,), (self.third,))
        yield public.FindingRevealed(THREAD, replace(self.finding, player=""))

    def _iter_interruptions(self) -> Iterator[Event]:
        yield public.PublicNotice(THREAD, f"{self.second} steps forward.")
        yield public.Revived(THREAD, self.first)
        yield public.LastShotOffered(THREAD, self.first, self.rules.day.last_shot)
        yield public.DraftOrdered(THREAD, self.names, self.rules.deal.pregame)
        yield public.DeadlineMoved(THREAD, self.day, NOW + timedelta(hours=12))
        yield public.Paused(THREAD, outage=False)
        yield public.Resumed(THREAD, self.day, NOW)
        yield public.Replaced(THREAD, 0, self.first, "Zelda")
        yield public.HostAnnounced(THREAD, "Please keep it **friendly**.")
        yield public.Undone(THREAD, self.day, "an order was misread")

    def _iter_receipts(self) -> Iterator[Event]:
        yield private.SignedUp(_PLAYER, reserve=False, place=4)
        yield private.Withdrew(_PLAYER)
        yield private.StatusReply(_PLAYER, self.night, NOW, replace(self.seat, orders=(self.order,)), help=True)
        yield private.OrderAccepted(_PLAYER, self.order, "night", (self.order,))
        yield private.OrdersCancelled(_PLAYER, (self.order,))
        yield private.OrderDrawn(_PLAYER, self.order)
        yield private.OrderLapsed(_PLAYER, self.order, "dead_target")
        yield private.CommandRejected(_PLAYER, "dead_target", self.verb, f"{self.verb} {self.first}", self.names[1:4])
        yield private.VoteIgnored(_PLAYER, self.first, "140", f"{_POST_URL}140", "late")
        yield private.ChatSent(_PLAYER, "", _CHAT_TEXT, self.second)
        yield private.WillSaved(_PLAYER, _CHAT_TEXT)
        yield private.EarlyDawnRequested(_PLAYER, wanted=True)
        yield private.RequestReceipt(_PLAYER)
        yield private.RequestAnswered(_PLAYER, "Does a tie eliminate anyone?", "No.")
        yield private.ProposalDeclined(_PLAYER)
        yield private.ThreadOrderIgnored(_PLAYER, f"{self.verb} {self.first}", f"{_POST_URL}141")
        yield private.QuestionsQueued(_PLAYER, "What is your role?")
        yield private.NightReminder(_PLAYER, self.night, NOW, self.seat.role.abilities, ())
        yield private.BallotMismatch(_PLAYER, self.second)

    def _iter_notifications(self) -> Iterator[Event]:
        seat = self.seat
        items = tuple(item for other_seat in self.seats for item in other_seat.items)[:1]
        item_names = tuple(item.name for item in items) or ("Lantern",)
        room = next((room for other_seat in self.seats for room in other_seat.rooms), None)
        yield private.RoleCard(_PLAYER, seat, "changed")
        yield private.AlliesRevealed(_PLAYER, (views.Ally(self.second, self.seats[1].role.name),))
        yield private.PhaseBriefing(_PLAYER, self.night, seat.role.abilities, seat.rooms, seat.items, ())
        yield private.FindingReported(_PLAYER, self.finding)
        yield private.NoResult(_PLAYER, self.verb)
        yield private.PrivateNotice(_PLAYER, "Somebody has left you a basket of pears.")
        yield private.Inventory(_PLAYER, items)
        yield private.ItemsStolen(_PLAYER, item_names)
        yield private.ItemsTaken(_PLAYER, self.second, item_names)
        yield private.Recharged(_PLAYER, self.verb)
        yield private.WinLocked(_PLAYER)
        yield private.LifeChanged(_PLAYER, alive=False, rooms=(), abilities=())
        yield private.ChatRelayed(_PLAYER, room, self.second, _CHAT_TEXT)
        yield private.SeatLost(_PLAYER)
        yield channels.RoomOpened(_PLAYER, "Mafia chat", _ROOM_URL)
        yield channels.RoomSuspended(_PLAYER, "Mafia chat", "say mafia TEXT")
        yield channels.PageOffered(_PLAYER, "https://modbot.example/g/sample/me")
        yield channels.ChatHistory(_PLAYER, (channels.ChatLine("Mafia chat", self.second, _CHAT_TEXT, "Night 1", NOW),))

    def _iter_host_events(self) -> Iterator[Event]:
        step = views.TraceStep(self.rules.night.stages[0], self.seat.name, self.verb, (self.third,), "blocked")
        yield hosting.DealShown(HOSTS, self.summaries, started=False)
        yield hosting.StartFailed(HOSTS, "There are too few players.")
        yield hosting.VoteUnclear(HOSTS, self.unclear)
        yield hosting.VoteUnclear(_PLAYER, self.unclear)
        yield hosting.PhaseReport(HOSTS, self.night, (self.order,), (self.second,), (step,))
        yield hosting.RequestForwarded(HOSTS, self.second, "May I be away on Friday?", 1)
        rejected = views.RejectedOrderView(2, self.seat.name, NOW, f"maybe {self.third}", "unsure_order", self.order)
        yield hosting.OrdersUnresolved(HOSTS, self.night, NOW, (rejected,))
        yield hosting.StalemateWarning(HOSTS, 2)
        yield channels.RoomAccessNeeded(HOSTS, "mafia", "Mafia chat", _ROOM_URL, self.names[:2], (), (self.third,), 2)
        yield hosting.ControlApplied(HOSTS, self.override)
        yield hosting.ControlRejected(HOSTS, "resume", "not_paused")

    def _iter_endings(self) -> Iterator[Event]:
        nights = (views.NightLog(self.night, (self.order,)),)
        end = public.GameEnded(THREAD, "draw", (), (), self.summaries, nights, (self.override,), "5eed", "0" * 64, 0)
        for key, team in ((key, team.name) for key, team in self.rules.teams.items() if not team.neutral):
            if winners := tuple(seat.name for seat in self.summaries if seat.team == team):
                yield replace(end, how="win", teams=(team,), winners=winners, team_keys=(key,))
        yield end
