"""Tracks each seat's posts, dialect violations, inactivity and declared absences, and sends prods."""

from datetime import datetime, timedelta

from modbot.audit.attendance import Attendance, SeatActivity
from modbot.audit.dialect import is_out_of_dialect
from modbot.audit.violations import ConductRule, Violation
from modbot.decider.auditing.flags import notify_hosts, notify_player, raise_flag
from modbot.decider.context import ControlReply, DecisionContext, build_answer
from modbot.decider.messages import Priority
from modbot.engine.state import Seat
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules.conduct import Prods

REPORTED_INACTIVITY = timedelta(hours=24)  # without prods, this much open-day inactivity is reported to the hosts


def sync_attendance(context: DecisionContext) -> Attendance:
    attendance = context.edit_attendance()
    attendance.sync_state(context.state, context.now)
    return attendance


def record_post(context: DecisionContext, seat: Seat, text: str, url: str) -> list[Violation]:
    conduct, presence, violations = context.rules.conduct, _edit_presence(context, seat), []
    _record_activity(context, seat, presence)
    presence.posts += 1
    if conduct.post_cap and presence.posts == conduct.post_cap:
        notify_player(context, seat.account, "audit/cap_reached", cap=conduct.post_cap)
    if conduct.post_cap and presence.posts == conduct.post_cap + 1:
        violations.append(Violation(ConductRule.POST_CAP, text, detail=str(conduct.post_cap)))
    if seat.alive and (dialect := conduct.dialects.get(seat.card.role)) and is_out_of_dialect(dialect, text):
        presence.lapses += 1
        if presence.lapses > dialect.reminders:
            violations.append(Violation(ConductRule.DIALECT, text, spoiler=True))
        if presence.lapses <= dialect.reminders + 1:
            notify_player(context, seat.account, "audit/dialect", url=url, dialect=dialect)
    return violations


def record_message(context: DecisionContext, seat: Seat) -> None:
    """A PM answers a prod, but does not postpone the next one."""
    if (presence := _edit_presence(context, seat)).standing != "present":
        _record_activity(context, seat, presence)


def prod_inactive_players(context: DecisionContext) -> None:
    state, prods = context.state, context.rules.conduct.prods
    if prods and state.phase == "day":
        for seat in list(sync_attendance(context).iter_overdue_seats(state, prods, context.now)):
            presence = _edit_presence(context, seat)
            context.drafts.cause = f"prod:{seat.account.id}:{presence.prods}:{presence.standing}"
            if presence.standing == "present":
                _prod_player(context, seat)
            else:
                _request_replacement(context, seat)


def report_inactivity(context: DecisionContext, phase: str) -> None:
    """Tell the hosts who was inactive in the day that is closing, unless the ruleset has prods."""
    attendance = context.attendance
    seats = [seat for seat in context.state.living if seat.id in attendance.seats]
    inactive_times = [(seat.name, attendance.get_inactive_time(seat, context.now)) for seat in seats]
    inactive = [(name, duration) for name, duration in inactive_times if duration >= REPORTED_INACTIVITY]
    if inactive and not context.rules.conduct.prods and context.state.running:
        post_counts = [(seat.name, attendance.seats[seat.id].posts) for seat in seats]
        notify_hosts(context, "audit/activity", phase=phase, quiet=inactive, posts=post_counts)


def declare_absence(context: DecisionContext, sender: Account, until: datetime | None) -> None:
    if not (context.state.running and (seat := context.state.find_seat(sender.id))):
        notify_player(context, sender, "audit/no_seat")
        return
    _set_absence(context, seat, until)
    notify_player(context, seat.account, "audit/absence", name="", until=until)
    notify_hosts(context, "audit/absence", name=seat.name, until=until)


def set_absence_on_request(context: DecisionContext, seat_id: int, until: datetime | None) -> ControlReply:
    seat = _require_seat(context, seat_id)
    _set_absence(context, seat, until)
    return build_answer("audit/absence", name=seat.name, until=until)


def prod_on_request(context: DecisionContext, seat_id: int, requester: Account) -> ControlReply:
    if not (seat := _require_seat(context, seat_id)).alive:
        raise ModbotError(f"{seat.name} is dead.")
    _prod_player(context, seat, requester)
    return build_answer("audit/prodded", name=seat.name, prods=_edit_presence(context, seat).prods)


def _require_seat(context: DecisionContext, seat_id: int) -> Seat:
    if not context.state.running:
        raise ModbotError("The game is not under way.")
    return context.state.seats[seat_id]


def _edit_presence(context: DecisionContext, seat: Seat) -> SeatActivity:
    attendance = context.edit_attendance()
    if seat.id not in attendance.seats:
        sync_attendance(context)
    return attendance.edit_presence(seat.id)


def _set_absence(context: DecisionContext, seat: Seat, until: datetime | None) -> None:
    presence = _edit_presence(context, seat)
    if until:
        _record_activity(context, seat, presence)
    presence.away = until or (presence.away and min(presence.away, context.now))


def _record_activity(context: DecisionContext, seat: Seat, presence: SeatActivity) -> None:
    if presence.standing == "sought":
        notify_hosts(context, "audit/returned", name=seat.name)
    presence.since, presence.standing = context.now, "present"


def _prod_player(context: DecisionContext, seat: Seat, requester: Account | None = None) -> None:
    presence, prods, url = _edit_presence(context, seat), context.rules.conduct.prods, context.thread_url
    presence.prods += 1
    presence.since, presence.standing = context.now, "prodded"
    notify_player(
        context, seat.account, "audit/prod", Priority.RESULT, requester, number=presence.prods, prods=prods, url=url
    )
    if presence.prods >= (prods or Prods()).limit:
        violation = Violation(ConductRule.PROD_LIMIT, detail=str(presence.prods), urgent=True)
        raise_flag(context, violation, seat.account, url=url)


def _request_replacement(context: DecisionContext, seat: Seat) -> None:
    state, url = context.state, context.thread_url
    presences = [_edit_presence(context, living) for living in state.living]
    asked_ids = {presence.reserve for presence in presences if presence.standing == "sought"}
    reserve = next((account for account in state.reserves if account.id not in asked_ids), None)
    presence = _edit_presence(context, seat)
    presence.standing, presence.reserve = "sought", reserve.id if reserve else ""
    violation = Violation(ConductRule.INACTIVE, detail=reserve.name if reserve else "", urgent=True)
    raise_flag(context, violation, seat.account, url=url)
    notify_player(context, seat.account, "audit/sought", Priority.RESULT)
    # The advertisement is the same for every seat, so it reveals no role.
    variables = {"title": context.rules.title, "url": url, "hosts": [host.name for host in state.hosts]}
    if reserve:
        notify_player(context, reserve, "audit/advert", Priority.RESULT, None, reserve=True, **variables)
    elif "" not in asked_ids:
        text = context.renderer.render_template("audit/advert", reserve=False, **variables)
        context.drafts.post(text, Priority.RELAY, topic="audit/advert")
