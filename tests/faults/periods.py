"""Cuts the log into the timed parts that the thread announced: days, nights, statements and ballots."""

from dataclasses import dataclass, field

OPENING_KINDS = ("phase_opened", "trial_opened", "ballot_opened")
CLOSING_KINDS = ("day_closed", "night_ended", "trial_ended", "undone", "game_ended", *OPENING_KINDS)
MIN_TIME_AFTER_RESUME = 3600  # seconds, after a pause that an outage caused
EXTENSION = 600  # seconds, of every `extend` that the simulated hosts send


@dataclass
class Period:
    kind: str  # "day", "night", "statements" or "ballot"
    label: str
    living: set  # seats, each named after its first holder
    opening: object  # the log entry of the post that opened it
    deadlines: list  # each announced deadline, in order
    follows_undo: bool
    facts: list = field(default_factory=list)  # (log entry, fact) of the posts within it
    entries: list = field(default_factory=list)  # all that happened until the closing post
    closing: object = None  # the fact that closed it
    closing_entry: object = None

    def list_controls(self, prefix):
        return [entry for entry in self.entries if entry.kind == "control" and entry.value.startswith(prefix)]

    def list_facts(self, *kinds):
        return [(entry, fact) for entry, fact in self.facts if fact.kind in kinds]


class Roster:
    """Who held which seat when. A replacement or a modkill that the thread confirms dates from the host's PM."""

    def __init__(self, log):
        self.seats, self.joined, self.left, self.modkills = {}, {}, {}, {}
        public = [(entry, fact) for entry in log if entry.kind == "post" for fact in entry.facts]
        controls = [entry for entry in log if entry.kind == "control"]
        for _, fact in public:
            if fact.kind == "replaced":
                control = next(entry for entry in controls if entry.value.endswith(f" with {fact['new']}"))
                self.seats[fact["new"]] = self.get_seat(fact["old"])
                self.joined[fact["new"]] = self.left[fact["old"]] = control.index
        lynched = set()
        for entry, fact in public:
            if fact.kind == "day_closed":
                lynched = {fact["victim"]}
            for name, _ in fact.get_pairs("deaths") if fact.kind == "died" else ():
                sent = [control for control in controls if control.value.startswith("modkill")]
                sent = [control for control in sent if self.get_seat(control.value.split()[1]) == self.get_seat(name)]
                if name not in lynched and (sent := [control for control in sent if control.index < entry.index]):
                    first = next(control for control in sent if control.time > sent[-1].time - 60)
                    self.modkills[first.index] = self.get_seat(name)
            if fact.kind == "phase_opened":
                lynched = set()

    def get_seat(self, name):
        return self.seats.get(name, name)

    def is_holder(self, name, entry):
        return self.joined.get(name, -1) < entry.index < self.left.get(name, entry.index + 1)


def list_periods(log, roster):
    periods, current, previous_kind = [], None, ""
    for entry in log:
        if current:
            current.entries.append(entry)
        for fact in entry.facts if entry.kind == "post" else ():
            if current and fact.kind in CLOSING_KINDS:
                current.closing, current.closing_entry, current = fact, entry, None
            if fact.kind == "phase_opened":
                living = set(map(roster.get_seat, fact["living"].split(",")))
                kind = fact["phase"].split()[0].lower()
                current = Period(kind, fact["phase"], living, entry, [fact.get_deadline()], previous_kind == "undone")
                periods.append(current)
            elif fact.kind in OPENING_KINDS:
                kind = "statements" if fact.kind == "trial_opened" else "ballot"
                current = Period(kind, periods[-1].label, periods[-1].living, entry, [fact.get_deadline()], False)
                periods.append(current)
            elif current:
                current.facts.append((entry, fact))
                if fact.kind in ("deadline_moved", "resumed") and fact.get_deadline():
                    current.deadlines.append(fact.get_deadline())
            previous_kind = fact.kind
    for period in periods:
        _add_unannounced_extensions(log, period)
    return periods


def _add_unannounced_extensions(log, period):
    """The post about an extension or a resume is withdrawn if the phase ends first."""
    receipts = {int(fact["at"]) for entry in log for fact in entry.facts if fact.fields.get("control") == "extend"}
    announced = max((entry.time for entry, _ in period.list_facts("deadline_moved", "resumed")), default=0)
    pauses = period.list_facts("paused", "resumed")
    if pauses and pauses[-1][1].fields.get("outage"):
        resumes = [control for control in period.list_controls("resume") if control.index > pauses[-1][0].index]
        period.deadlines += [max(period.deadlines[-1], control.time + MIN_TIME_AFTER_RESUME) for control in resumes[:1]]
    for control in period.list_controls("extend"):
        if control.time in receipts and control.time >= announced:
            period.deadlines.append(period.deadlines[-1] + EXTENSION)
