"""Simulated players and hosts. They know only what the bot has posted or sent, and log what they really did."""

from contextlib import suppress
from itertools import count

from modbot.practice.forum_state import FakeForumError
from tests.faults.world import HOSTS

MAX_PHASES = 5  # the host then ends the game
MAX_RESUMES = 10  # that count as progress; a game that needs more has stalled
SECRET_PREFIX = "hushword"


class Members:
    def __init__(self, world, network, random, has_trials):
        self.world, self.network, self.random, self.has_trials = world, network, random, has_trials
        self.cards = {}  # the latest role card of each account
        self.living, self.replaced = [], set()
        self.phase, self.phase_count, self.part_count = "", 0, 0
        self.is_over = self.is_held = self.is_paused = self.can_edit = False
        self.uses_bbcode, self.last_opening, self.resume_count = False, 0, 0
        self.part_listeners = []  # called with the seconds left, as each timed part opens
        self._tokens = count()
        world.listeners.append(self._receive)

    def post(self, name, text, kind="chatter", value=""):
        text = f"[b]{text.strip('*')}[/b]" if self.uses_bbcode and text.startswith("**") else text
        if self.network.outage != "forum":
            with suppress(FakeForumError):
                post = self.world.add_post(self.world.thread, self.world.ensure_member(name), text)
                self.world.record(kind, name, value, post=post.id)
                return post
        return None

    def send(self, name, text, kind, value=""):
        if self.network.outage not in ("forum", "pms"):
            self.world.send_message(self.world.ensure_member(name), [self.world.bot], "", text)
            self.world.record(kind, name, value or text)
            return True
        return False

    def send_control(self, text, host=None):
        """A host whose PM cannot be sent tries again later."""
        if not self.is_over and not self.send(host or self.random.choice(HOSTS), text, "control"):
            self.world.schedule(300, self.send_control, text, host)

    def plan(self, delay, action, *arguments):
        """Schedule an action that is abandoned once the thread shows that the current part is over."""
        part_count = self.part_count

        def act():
            if self.part_count == part_count and not (self.is_over or self.is_paused or self.is_held):
                action(*arguments)

        self.world.schedule(delay, act)

    def _receive(self, entry):
        for fact in entry.facts:
            match entry.kind, fact.kind:
                case "pm", "role_card" if entry.name not in HOSTS:
                    self.cards[entry.name] = fact
                case "post", "phase_opened":
                    self.phase, self.living = fact["phase"], fact["living"].split(",")
                    self.phase_count += 1
                    self.is_paused = False
                    is_day = self.phase.startswith("Day")
                    self._open_part(fact, self._plan_day if is_day else self._plan_night)
                case "post", "trial_opened":
                    self._open_part(fact, self._plan_statements)
                case "post", "ballot_opened":
                    self._open_part(fact, self._plan_ballot)
                case "post", "day_closed" | "night_ended":
                    self.part_count += 1
                case "post", "replaced":
                    self.living = [fact["new"] if name == fact["old"] else name for name in self.living]
                case "post", "paused" if fact["outage"]:
                    self.world.schedule(self.random.randint(60, 600), self.send_control, "resume")
                case "post", "resumed":
                    self.is_paused, self.resume_count = False, self.resume_count + 1
                    if self.resume_count <= MAX_RESUMES:
                        self.last_opening = self.world.elapsed
                case "pm", "diverged" | "restored" if fact["is_held"]:
                    self.is_held = True  # only a person can repair it, so the simulation ends
                case "post", "game_ended":
                    self.is_over = True

    def _open_part(self, fact, plan_part):
        self.part_count, self.last_opening = self.part_count + 1, self.world.elapsed
        if self.phase_count > MAX_PHASES:
            self.world.schedule(60, self.send_control, "end game")
        elif deadline := fact.get_deadline():
            plan_part(fact, deadline - self.world.now)
            for listener in self.part_listeners:
                listener(deadline - self.world.now)

    def _choose_delay(self, length):
        """Usually in time, often in the last seconds, and sometimes just too late."""
        early, last_second = self.random.randint(1, max(1, length - 5)), length - self.random.randint(1, 3)
        late = length + self.random.choice([0, 1, 3, 20, 200])
        return self.random.choices([early, last_second, late], [14, 3, 3])[0]

    def _plan_day(self, fact, length):
        random, voters = self.random, self.random.sample(self.living, len(self.living))
        target = random.choice(voters)
        voters.remove(target)
        for _ in range(random.randint(1, 4)):
            self.plan(random.randint(1, max(1, length)), self._chat, random.choice(self.living))
        self.plan(random.randint(1, max(1, length)), self.post, random.choice(self.living), "**votecount**")
        if self.has_trials:
            for name, verb in zip(voters, ["accuse", "second"], strict=False):
                delay = random.randint(1, max(1, length // 3)) if verb == "accuse" else self._choose_delay(length)
                self.plan(delay, self.post, name, f"**{verb} {target}**", verb, target)
            return
        for name in voters[: len(self.living) // 2 + random.choice([0, 1, 1, 2])]:
            self.plan(self._choose_delay(length), self._vote, name, target)
        for name in random.sample(self.living, min(3, len(self.living))):
            other = random.choice([None, *self.living])
            self.plan(random.randint(1, max(1, length // 2)), self._vote, name, other)
        if self.can_edit:
            delay = random.choice([random.randint(1, max(1, length)), length - 30])
            self.plan(delay, self._post_and_edit, random.choice(voters), target, length)

    def _vote(self, name, target):
        self.post(name, f"**vote {target}**" if target else "**unvote**", "vote", target or "")

    def _chat(self, name):
        if (post := self.post(name, "I will read back and decide later.")) and self.random.random() < 0.3:
            self.world.schedule(self.random.randint(30, 900), self.world.delete_post, post)

    def _post_and_edit(self, name, target, length):
        def edit():
            is_unseen = post.id > self.network.last_served_post
            if self.network.outage != "forum" and (is_unseen or post.id <= self.network.last_stored_post):
                self.world.edit_post(post, f"**vote {target}**")
                self.world.record("vote" if is_unseen else "edit", name, target, post=post.id, text="edited")

        if post := self.post(name, "I need to think."):
            self.plan(self.random.choice([5, 40, 400, length // 3]), edit)

    def _plan_statements(self, fact, length):
        self.plan(self.random.randint(5, 120), self.post, fact["accuser"], "You have defended every suspect. " * 8)
        if self.random.random() < 0.7:
            self.plan(self.random.randint(150, 400), self.post, fact["accused"], "I only followed the evidence. " * 8)

    def _plan_ballot(self, fact, length):
        for name in [*self.living, self.random.choice(self.living)]:
            ballot = self.random.choices(["guilty", "innocent"], [4, 1])[0]
            self.plan(self._choose_delay(length), self.post, name, f"**{ballot}**", "ballot", ballot)

    def _plan_night(self, fact, length):
        self.plan(min(300, length // 4), self._plan_orders, length - min(300, length // 4))

    def _plan_orders(self, length):
        """One member sends the team's order, and each other player uses one ability."""
        has_team_order = False
        for name in self.random.sample(self.living, len(self.living)):
            abilities = self.cards[name].get_pairs("abilities") if name in self.cards else []
            usable = [pair for pair in abilities if pair[0].split()[1:] == ["NAME"]]
            shared = [pair for pair in usable if pair[1] == "team"]
            if shared:
                token = f"{SECRET_PREFIX}{next(self._tokens)}"
                self.plan(self.random.randint(1, max(1, length)), self.send, name, f"say {token}", "chat", token)
            choices = shared if shared and not has_team_order else [pair for pair in usable if pair not in shared]
            has_team_order |= bool(shared)
            for _ in range(self.random.choice([1, 1, 2]) if choices else 0):
                target = self.random.choice([other for other in self.living if other != name])
                self.plan(self._choose_delay(length), self.send, name, choices[0][0].replace("NAME", target), "order")
