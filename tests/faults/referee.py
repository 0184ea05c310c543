"""A deliberately simple judge of a simulated game. It imports nothing from modbot, and reads only the log."""

from collections import Counter
from copy import replace

from tests.faults.periods import MIN_TIME_AFTER_RESUME, Roster, list_periods
from tests.faults.referee_clock import ClockReferee
from tests.faults.referee_messages import MessageReferee

MAJORITY_GAMES, PLURALITY_GAMES = ("classic", "salem"), ("1984",)


def judge_game(log, ruleset):
    """Return a sentence for each thing that the bot got wrong."""
    findings = _judge_log(log, ruleset)
    return findings if findings and _judge_log(_order_by_timestamps(log), ruleset) else []


def _order_by_timestamps(log):
    """A PM sent just before the forum's clock is set back looks like one sent later, so either order is right."""
    log = list(log)
    for step in [entry for entry in log if entry.kind == "clock_step" and entry.value.startswith("-")]:
        for control in [
            entry for entry in log[: log.index(step)] if entry.kind == "control" and entry.time > step.time
        ]:
            log.remove(control)
            later = (entry for entry in log[log.index(step) :] if entry.time > control.time)
            log.insert(log.index(next(later, log[-1])), control)
    return [replace(entry, index=index) for index, entry in enumerate(log)]


def _judge_log(log, ruleset):
    roster = Roster(log)
    periods = list_periods(log, roster)
    return [*Referee(log, ruleset, roster, periods).check_all(), *MessageReferee(log, roster, periods).check_all()]


class Referee:
    def __init__(self, log, ruleset, roster, periods):
        self.log, self.ruleset, self.roster, self.periods = log, ruleset, roster, periods
        receipts = (fact for entry in log for fact in entry.facts if fact.fields.get("control") == "end_phase")
        self.accepted_endings = {int(fact["at"]) for fact in receipts}  # times; one sent in an outage may be rejected

    def check_all(self):
        is_held = any(fact.fields.get("is_held") for entry in self.log for fact in entry.facts)
        if is_held and not any(entry.kind == "restore" and entry.value for entry in self.log):
            yield "stalled: the game was held after a restore that lost nothing"
        if not is_held and not any(
            fact.kind == "game_ended" for entry in self.log if entry.kind == "post" for fact in entry.facts
        ):
            yield f"stalled: the game never ended, after {self.periods[-1].label if self.periods else 'sign-ups'}"
        clock_referee = ClockReferee(self.log)
        yield from clock_referee.check_controls()
        for period in self.periods:
            checks = [clock_referee.check_period(period, bool(self._list_endings(period)))]
            if period.kind == "day":
                checks.append(self.check_accusations(period) if self.ruleset == "star-wars" else self.check_day(period))
            elif period.kind != "statements" and period.closing and period.closing.kind.endswith("_ended"):
                checks.append(self.check_ballot(period) if period.kind == "ballot" else self.check_night(period))
            yield from (f"{text} ({period.label}, entry {period.opening.index})" for check in checks for text in check)

    def list_timely(self, period, *kinds):
        """Return the actions of `kinds` that a seat's holder made in time, and any modkills among them."""
        endings = self._list_endings(period)
        accepted = [entry for entry in endings if entry.time in self.accepted_endings]
        end_index = min((entry.index for entry in accepted or endings), default=len(self.log))
        has_outage_pause = any(fact["outage"] for _, fact in period.list_facts("paused"))
        resumes = [entry.time for entry in period.list_controls("resume")]
        timely = []
        for entry in period.entries:
            if entry.index > end_index and (accepted or not has_outage_pause):
                break
            # After an outage, a vote between the announced deadline and the host's `resume` is late.
            is_in_gap = has_outage_pause and entry.kind != "order" and self._is_in_gap(period, entry, resumes)
            is_wanted = entry.kind in kinds and self.roster.is_holder(entry.name, entry) and not is_in_gap
            if entry.time < period.deadlines[-1] and (is_wanted or entry.index in self.roster.modkills):
                timely.append(entry)
        return timely

    def _list_endings(self, period):
        """Return the `end phase` controls, unless the bot rejected one because it could not read the thread."""
        endings = period.list_controls("end phase")
        is_rejected = any(
            entry.kind == "pm" and "has not been read up to now" in entry.text for entry in period.entries
        )
        return [entry for entry in endings if entry.time in self.accepted_endings or not is_rejected]

    def _is_in_gap(self, period, entry, resumes):
        for pause, fact in period.list_facts("paused"):
            resumed = min((time for time in resumes if time > pause.time), default=float("inf"))
            moves = [move for post, move in period.list_facts("deadline_moved", "resumed") if post.time < resumed]
            deadline = max([period.deadlines[0], *filter(None, (move.get_deadline() for move in moves))])
            if not moves:  # a host's resume extends the phase even if its post never arrives
                deadline = max([deadline, *(time + MIN_TIME_AFTER_RESUME for time in resumes if time < pause.time)])
            if fact["outage"] and deadline <= entry.time < resumed:
                return True
        return False

    def count_votes(self, period, unclear_posts=()):
        """Return each state of the count as (entry, votes, majority), and the vote that hammered, if any."""
        living, votes, latest_posts = set(period.living), {}, {}
        states = [(period.opening, {}, len(living) // 2 + 1)]
        for entry in self.list_timely(period, "vote"):
            voter, target = self.roster.get_seat(entry.name), self.roster.get_seat(entry.value)
            if entry.kind == "control":
                living.discard(self.roster.modkills[entry.index])
                votes = {voter: target for voter, target in votes.items() if {voter, target} <= living}
            elif entry.post in unclear_posts:
                continue
            elif entry.post < latest_posts.get(voter, 0):
                continue  # an edit of an earlier post does not override the voter's later post
            elif voter in living and not target:
                votes = {other: chosen for other, chosen in votes.items() if other != voter}
            elif voter in living and target in living:
                votes = votes | {voter: target}
            else:
                continue
            latest_posts[voter] = entry.post
            states.append((entry, votes, majority := len(living) // 2 + 1))
            wagon = {voter for voter in votes if votes[voter] == target} - self._list_editors(
                period, entry, latest_posts
            )
            if self.ruleset in MAJORITY_GAMES and entry.kind == "vote" and len(wagon) >= majority:
                return states, entry
        return states, None

    def _list_editors(self, period, vote, latest_posts):
        """Return the seats whose latest post before `vote` was edited after it, unread. Its first text is unknown."""
        edits = (entry for entry in period.entries if entry.text == "edited" and entry.kind == "vote")
        posts = {self.roster.get_seat(edit.name): edit.post for edit in edits if edit.index > vote.index}
        return {seat for seat, post in posts.items() if latest_posts.get(seat, 0) < post < vote.post}

    def read_votes(self, fact):
        return {self.roster.get_seat(voter): self.roster.get_seat(target) for voter, target in fact.get_pairs("votes")}

    def check_day(self, period):
        """An edited vote that a lost database made unclear counts until the restore, and not after it."""
        unclear_posts = self._list_unclear_posts(period)
        counts = [self.count_votes(period), *([self.count_votes(period, unclear_posts)] if unclear_posts else [])]
        for entry, fact in period.list_facts("tallied", "day_reminder"):
            if not any(self._is_true_tally(period, states, entry, fact) for states, _ in counts):
                yield f"wrong tally: entry {entry.index} says {fact.fields}"
        if period.closing and period.closing.kind == "day_closed":
            findings = [self._check_result(period.closing, *count) for count in counts]
            yield from findings[:1] if all(findings) else ()

    def _is_true_tally(self, period, states, entry, fact):
        """A tally must include every vote up to the post that it names, and none made after it was sent."""
        named = next((post.index for post in period.entries if str(post.post) == fact["as_of"]), 0)
        first = max(index for index, state in enumerate(states) if state[0].index <= max(named, states[0][0].index))
        return any(
            self.read_votes(fact) == votes and fact["majority"] in ("", str(majority))
            for cause, votes, majority in states[first:]
            if cause.index < entry.index
        )

    def _check_result(self, closing, states, hammer):
        _, votes, majority = states[-1]
        counts = Counter(votes.values())
        leaders = {target for target, size in counts.items() if size == max(counts.values())}
        if hammer:
            how, post, victims = "hammer", str(hammer.post), {self.roster.get_seat(hammer.value)}
        elif self.ruleset in PLURALITY_GAMES:
            how, post, victims = "deadline", "", leaders or {""}
        else:
            how, post, victims = "deadline", "", {target for target in leaders if counts[target] >= majority} or {""}
        if (closing["how"], closing["post"]) != (how, post) or self.roster.get_seat(closing["victim"]) not in victims:
            return f"wrong result: the thread says {closing.fields}, and the votes give {how, post, victims}"
        if self.read_votes(closing) != votes:
            return f"wrong tally: the final one says {closing['votes']}, and the votes were {votes}"
        return None

    def _list_unclear_posts(self, period):
        """With the database lost, an edited post's first text is unknown. The bot must then tell its author."""
        losses = [entry.index for entry in period.entries if entry.value == "delete_database"]
        pms = [entry for entry in self.log[losses[0] :] if entry.kind == "pm"] if losses else []
        return {
            edit.post
            for edit in period.entries
            if edit.text == "edited" and any(f"did not count [your post {edit.post}]" in pm.text for pm in pms)
        }

    def check_accusations(self, period):
        accusers, expected = {}, None
        for entry in self.list_timely(period, "accuse", "second"):
            seat, target = self.roster.get_seat(entry.name), self.roster.get_seat(entry.value)
            if entry.kind == "accuse":
                accusers[target] = seat
            elif target in accusers:
                expected = (target, accusers[target], seat)
        closing = period.closing
        if closing and closing.kind in ("trial_opened", "day_closed"):
            roles = ("accused", "accuser", "seconder")
            actual = (
                tuple(self.roster.get_seat(closing[role]) for role in roles) if "accused" in closing.fields else None
            )
            if actual != expected:
                yield f"wrong result: the trial is {actual}, and the posts give {expected}"

    def check_ballot(self, period):
        if period.closing.kind == "trial_ended":
            ballots = {self.roster.get_seat(entry.name): entry.value for entry in self.list_timely(period, "ballot")}
            is_guilty = 100 * Counter(ballots.values())["guilty"] >= 51 * len(period.living)
            if (self.read_votes(period.closing), period.closing["verdict"] == "guilty") != (ballots, is_guilty):
                yield f"wrong result: the thread says {period.closing.fields}, and the ballots were {ballots}"

    def check_night(self, period):
        if period.closing.kind != "night_ended":
            return
        later = self.log[period.opening.index :]
        accounts = [
            fact for entry in later if entry.kind == "pm" for fact in entry.facts if fact.kind == "phase_account"
        ]
        accounts = [fact for fact in accounts if fact["phase"] == period.label]
        if any(fact.kind == "undone" for entry in later if entry.kind == "post" for fact in entry.facts):
            return  # an account of this night may be withdrawn, or be that of its repetition
        if not accounts:
            yield "lost message: the hosts got no account of the night"
            return
        applied = {
            self.roster.get_seat(name): self._read_order(text) for name, text in accounts[-1].get_pairs("orders")
        }
        timely = self.list_timely(period, "order")
        for seat in period.living - set(self.roster.modkills.values()):
            orders = [entry for entry in timely if self.roster.get_seat(entry.name) == seat and entry.kind == "order"]
            allowed = self._list_allowed_orders(period, seat, orders)
            if applied.get(seat) not in allowed:
                yield f"wrong order: {seat}'s was {applied.get(seat)}, and should be one of {allowed}"
        if self.ruleset == "classic":
            targets = dict(applied.values())
            expected = {targets.get("kill")} - {targets.get("protect"), None}
            if {self.roster.get_seat(name) for name, _ in period.closing.get_pairs("deaths")} != expected:
                yield f"wrong result: the dawn names {period.closing['deaths']}, and the orders were {targets}"

    def _read_order(self, text):
        verb, _, target = text.partition(" ")
        return verb, self.roster.get_seat(target)

    def _list_allowed_orders(self, period, seat, orders):
        """The last order in time stands. Each explicit rejection by the game's rules excuses one order."""
        rejections = [
            fact
            for entry in self.log[(orders or [period.opening])[0].index :]
            if entry.kind == "pm" and self.roster.get_seat(entry.name) == seat
            for fact in entry.facts
            if fact.kind in ("refused", "order_lapsed") and fact["reason"] not in ("wrong_phase", "late", "not_playing")
        ]
        if any(entry.value == "full_inbox" for entry in period.entries):
            # A rejection that waited for a full inbox is withdrawn when its recipient is replaced.
            rejections += [entry for entry in orders if entry.name in self.roster.left]
        carried_over = [None]
        if self.ruleset == "1984" or period.follows_undo:  # orders can be sent ahead
            earlier = [entry for entry in self.log[: period.opening.index] if entry.kind == "order"]
            carried_over += [
                self._read_order(entry.value) for entry in earlier if self.roster.get_seat(entry.name) == seat
            ]
        sent = [self._read_order(entry.value) for entry in orders]
        return sent[-len(rejections) - 1 :] + (carried_over if len(rejections) >= len(sent) else [])
