"""Plans what the hosts do, and what happens to the forum and the worker, in each timed part of a game."""

from tests.faults.storage_faults import damage_state, delete_database
from tests.faults.world import HOSTS

RESERVES = ["Quill", "Rosalind", "Tobias", "Ursula", "Vikram", "Wendell", "Xiomara", "Yusuf"]


class Incidents:
    """Each public method takes the seconds until the deadline. `simulation` stops and starts the worker."""

    HOST_ACTIONS = ("extend", "replace", "modkill", "pause", "undo", "end_phase")
    FAULTS = ("stop_worker", "cut_link", "take_forum_down", "take_pms_down", "lock_thread", "fail_briefly")
    FAULTS += ("step_clock_forward", "step_clock_back", "fill_inbox", "break_page")
    FAULTS += ("fill_disk", "restore_backup", "damage_database", "lose_database")

    def __init__(self, simulation, random, faults=FAULTS, host_actions=HOST_ACTIONS):
        self.simulation, self.random, self.faults, self.host_actions = simulation, random, faults, host_actions
        self.world, self.network, self.members = simulation.world, simulation.network, simulation.members
        self._reserves = list(RESERVES)
        self._busy_until = 0
        self.members.part_listeners.append(self._plan_part)

    def plan_start(self, names):
        """Sometimes a role PM meets a full inbox, and a host replaces that player while it is still queued."""
        has_review = self.host_actions and self.random.random() < 0.3
        controls = [*(f"add {name}" for name in names), *(["review on 10m"] if has_review else []), "start"]
        self.world.schedule(30, self.members.send_control, "\n".join(controls), HOSTS[0])
        if has_review:
            self.members.part_listeners.append(self._plan_approvals)
        if "fill_inbox" in self.faults and self.random.random() < 0.25:
            self.fill_inbox(1800, names[0])
            control = f"replace {names[0]} with {self._reserves.pop()}"
            self.world.schedule(600, self.members.send_control, control, HOSTS[0])

    def _plan_approvals(self, length):
        for host in HOSTS:
            self.world.schedule(length + self.random.randint(100, 500), self._send_control, "approve", host)

    def _plan_part(self, length):
        self.world.schedule(length + self.random.randint(-100, 300), self.simulation.plan_visit)
        self.world.schedule(self.random.randint(1, max(1, length)), self.network.arm_kill, self.random.randint(0, 300))
        if length < 600:
            return
        if self.host_actions and self.random.random() < 0.5:
            getattr(self, self.random.choice(self.host_actions))(length)
        if self.faults and self.world.elapsed >= self._busy_until and self.random.random() < 0.6:
            fault = self.random.choice(self.faults)
            self.network.injected[fault] += 1
            self._busy_until = self.world.elapsed + length + 1200
            getattr(self, fault)(length)

    def _plan_race(self, length, control):
        """One host sends `control`, and sometimes the other sends it too, seconds later."""
        delay = self.random.choice([self.random.randint(1, length), length - self.random.randint(2, 20)])
        for index, host in enumerate(HOSTS[: self.random.choice([1, 2])]):
            self.members.plan(delay + index * self.random.randint(1, 9), self._send_control, control, host)

    def _send_control(self, control, host):
        return self.members.send(host, control, "control")

    def extend(self, length):
        self._plan_race(length, "extend 10m")

    def end_phase(self, length):
        self._plan_race(length, "end phase")

    def replace(self, length, name=None):
        name = name or self.random.choice(self.members.living)
        if self._reserves:
            self.members.plan(
                self.random.randint(1, length),
                self._send_control,
                f"replace {name} with {self._reserves.pop()}",
                "Hana",
            )

    def modkill(self, length):
        if self.members.phase.startswith("Day") and not self.members.has_trials:
            self._plan_race(length, f"modkill {self.random.choice(self.members.living)}")

    def pause(self, length):
        def send_pause():
            if self._send_control("pause", HOSTS[0]):
                self.members.is_paused = True
                self.world.schedule(self.random.randint(200, 900), self.members.send_control, "resume")

        self.members.plan(self.random.randint(1, length // 2), send_pause)

    def undo(self, length):
        if self.members.phase_count > 1:
            delay = self.random.randint(1, length // 2)
            for host in HOSTS[: self.random.choice([1, 2])]:
                self.members.plan(delay, self._send_control, "undo", host)
                self.members.plan(delay + 300, self._send_control, "undo confirm", host)

    def _plan_outage(self, kind, start, end):
        def set_outage(outage):
            if kind == "lock":
                self.world.thread.locked = bool(outage)
            else:
                self.network.outage = outage
            self.world.record("outage_start" if outage else "outage_end", value=kind)

        self.world.schedule(start, set_outage, kind)
        self.world.schedule(end, set_outage, None)

    def _choose_span(self, length):
        """Return the start and the end of a span across the deadline."""
        return max(1, length - self.random.randint(400, 900)), length + self.random.randint(240, 900)

    def stop_worker(self, length):
        start, end = self._choose_span(length)
        self.world.schedule(start, self.simulation.stop_worker, end - start)

    def cut_link(self, length):
        self._plan_outage("link", *self._choose_span(length))

    def take_forum_down(self, length):
        self._plan_outage("forum", *self._choose_span(length))

    def take_pms_down(self, length):
        self._plan_outage("pms", *self._choose_span(length))

    def lock_thread(self, length):
        self._plan_outage("lock", *self._choose_span(length))

    def break_page(self, length):
        """The bot cannot read the thread for half an hour, and a host sends a control meanwhile."""
        start = self.random.randint(1, length // 3)
        self._plan_outage("page", start, start + 1800)
        self.members.plan(start + 90, self._send_control, "night length 40m", HOSTS[0])
        self._busy_until += 1200

    def fail_briefly(self, length):
        start = self.random.randint(1, length // 3)
        self._plan_outage(self.random.choice(["forum", "link"]), start, start + self.random.randint(20, 90))

    def step_clock_forward(self, length):
        start, seconds = self.random.randint(1, length // 3), self.random.choice([3600, 3 * 86400])
        self.world.schedule(start, self._step_clock, seconds, True)
        self.world.schedule(start + self.random.randint(60, 240), self._step_clock, -seconds, True)

    def step_clock_back(self, length):
        self.world.schedule(self.random.randint(length // 3, length // 2), self._step_clock, -180, False)

    def _step_clock(self, seconds, is_temporary):
        self.world.step_clock(seconds, is_temporary=is_temporary)
        self.world.record("clock_step", value=str(seconds))

    def fill_inbox(self, length, name=None):
        name = name or self.random.choice(self.members.living)
        self.network.full_inboxes.add(name)
        self.world.schedule(self.random.randint(length // 2, 2 * length), self.network.full_inboxes.discard, name)

    def fill_disk(self, length):
        start, seconds = self.random.randint(1, length), self.random.randint(60, 600)
        self.world.schedule(start, self.world.record, "disk_full", "", str(seconds))
        self.world.schedule(start, setattr, self.network, "is_disk_full", True)
        self.world.schedule(start + seconds, setattr, self.network, "is_disk_full", False)

    def restore_backup(self, length):
        self.world.schedule(self.random.randint(1, length), self.simulation.plan_restore, None)

    def damage_database(self, length):
        self.world.schedule(self.random.randint(1, length), self.simulation.plan_restore, damage_state)

    def lose_database(self, length):
        self.world.schedule(self.random.randint(1, length), self.simulation.plan_restore, delete_database)
