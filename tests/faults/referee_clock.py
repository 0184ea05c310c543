"""The referee's checks on time: each phase closed or paused when it should, and no control had to wait."""

from itertools import takewhile

from tests.faults.world import HOSTS

BLOCKING_OUTAGES = {"day": ("forum", "lock"), "ballot": ("forum", "lock"), "night": ("forum", "pms")}
MAX_POLL_GAP = 540  # seconds for which one failed read can leave the bot unsure that the forum was up
MAX_SILENCE = 3 * 3600  # seconds from a deadline to the post that follows it, which covers every planned outage


class ClockReferee:
    def __init__(self, log):
        self.log = log

    def check_period(self, period, is_ended_by_host):
        closing, first_deadline, deadline = period.closing, period.deadlines[0], period.deadlines[-1]
        pauses = [entry for entry, fact in period.list_facts("paused") if fact["outage"]]
        causes = [
            entry
            for entry in period.entries
            if entry.kind in ("failed_request", "outage_start", "outage_end", "clock_step")
        ]
        may_have_lost_a_quarter = 4 * self._measure_unexplained_time(period) >= first_deadline - period.opening.time
        for pause in () if may_have_lost_a_quarter else pauses:
            earlier_kinds = [
                fact.kind for entry, fact in period.list_facts("paused", "resumed") if entry.index < pause.index
            ]
            if earlier_kinds[-1:] == ["paused"]:
                continue  # a host had resumed, but the thread still showed the pause at the deadline
            if not any(entry.kind != "failed_request" or entry.time > first_deadline - 600 for entry in causes):
                yield f"needless pause: entry {pause.index}"
        is_timed = closing and (
            closing.kind in ("night_ended", "trial_ended") or closing.fields.get("how") == "deadline"
        )
        if not is_timed or is_ended_by_host:
            return
        if period.closing_entry.time < deadline:
            yield f"closed early: {deadline - period.closing_entry.time} s before its deadline"
        if [fact.kind for _, fact in period.list_facts("paused", "resumed")][-1:] == ["paused"]:
            yield "closed in a pause: the thread was never told that the game had resumed"
        if period.closing_entry.time > deadline + MAX_SILENCE:
            yield f"stalled: closed {period.closing_entry.time - deadline} s after its deadline"
        if deadline == first_deadline and any(entry.time < deadline for entry in period.list_controls("extend")):
            yield "lost control: an extension that was sent in time"
        outages = [entry for entry in self.log if entry.kind in ("outage_start", "outage_end")]
        for start, end in zip(outages[::2], outages[1::2], strict=False):
            if start.value in BLOCKING_OUTAGES.get(period.kind, ()) and start.time + 360 < deadline < end.time - 200:
                yield f"closed in an outage: {start.value} was down across the deadline"

    def _measure_unexplained_time(self, period):
        """Return the most seconds that failed reads can leave unexplained, with any downtime that follows one."""
        seconds, last_failure = 0, 0
        for entry in period.entries:
            if entry.kind == "failed_request" and entry.name in ("thread", "inbox"):
                seconds, last_failure = seconds + MAX_POLL_GAP, entry.time
            elif entry.kind in ("worker_stopped", "disk_full") and entry.time - last_failure < MAX_POLL_GAP:
                seconds += int(entry.value)
        return seconds

    def check_controls(self):
        """A control must be answered before an unreadable thread has become readable again."""
        for start in (entry for entry in self.log if entry.kind == "outage_start" and entry.value == "page"):
            entries = list(takewhile(lambda entry: entry.kind != "outage_end", self.log[start.index :]))
            kinds = {fact.fields.get("control", fact.kind) for entry in entries for fact in entry.facts}
            is_answered = kinds & {"set_phase_length", "length_changed"} or any(map(self._is_host_rejection, entries))
            if not is_answered and any(entry.value.startswith("night length") for entry in entries):
                yield f"stalled: a control waited for the thread, which was unreadable from entry {start.index}"

    def _is_host_rejection(self, entry):
        return entry.kind == "pm" and entry.name in HOSTS and "Not done" in entry.text
