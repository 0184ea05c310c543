"""One game played directly on the decider, with no worker and no forum. Every message is delivered at once."""

from datetime import timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from modbot.config import Config, SiteConfig
from modbot.datafiles import parse_duration
from modbot.decider import inputs
from modbot.decider.decide import decide_input
from modbot.decider.site import LookupRequired
from modbot.decider.timers import DEADLINE_GRACE, find_next_timer
from modbot.engine.controls import FixedSeat, Start
from modbot.engine.events.hosting import ControlRejected
from modbot.engine.game import create_game
from modbot.engine.state import Moderator
from modbot.practice.in_memory_forum import BASE_URL, CAPABILITIES, render_markdown
from modbot.practice.in_memory_game import BOT, HOST, MODERATOR, SITE, START, STEP, TAG, SentMessage
from modbot.records import Account, Post, PrivateMessage
from modbot.rules.loading import load_ruleset
from modbot.store import outbox
from modbot.store.commit import commit_decision
from modbot.store.database import open_database
from modbot.store.flags import list_game_flags
from modbot.store.games import StoredGame
from modbot.store.tables import GameRow, db
from modbot.store.views import StoredViews
from modbot.worker.site_context import SiteContext

_load_shipped_ruleset = cache(lambda name: load_ruleset(name, Path()))


@cache
def _serialize_empty_database():
    open_database(None)
    return db.connection().serialize()


class DeciderGame:
    """It has the actions of `InMemoryGame`. The store holds only what the decider reads back through its views."""

    def __init__(self, ruleset, seed="1"):
        empty_database = _serialize_empty_database()
        db.init(":memory:")
        db.connection().deserialize(empty_database)
        self.now, self.sent, self.accounts, self.latest_posts, self.input_count = START, [], {}, {}, 0
        bot, host, moderator = map(self.get_account, (BOT, HOST, MODERATOR))
        self.site = SiteContext(
            Config(sites={SITE: SiteConfig(url=BASE_URL, parser="practice", digest="0s")}),
            SITE,
            SimpleNamespace(capabilities=CAPABILITIES),
            bot=bot,
        )
        self.site.moderators = [Moderator(moderator, spoilers=True)]
        rules = load_ruleset(ruleset, Path()) if ruleset.endswith(".toml") else _load_shipped_ruleset(ruleset)
        state, events = create_game(rules, TAG, seed, [host], START, reminder=self.site.config.reminder)
        self.row = GameRow.create(
            tag=TAG, site=SITE, created=START, source=ruleset, rules="", thread="1", thread_url=f"{BASE_URL}thread/1"
        )
        self.current = StoredGame(self.row, state, rules).to_game()
        self.submit_input(inputs.GameCreated(START, "", 0, tuple(events)))
        self.finish_poll()

    @property
    def game(self):
        return StoredGame(self.row, self.current.state, self.current.rules)

    @property
    def state(self):
        return self.current.state

    @property
    def flags(self):
        return list_game_flags(self.row.id, spoilers=True)

    def get_account(self, name):
        return self.accounts.setdefault(name.casefold(), Account(str(len(self.accounts) + 1), name))

    def list_texts(self, to):
        return [sent.text for sent in self.sent if sent.to == to]

    def build_seat(self, player, role, items=(), target=None):
        return FixedSeat(self.get_account(player), role, tuple(items), target)

    def submit_input(self, game_input):
        """Decide `game_input` and those that it chains, and check that no decision mutates the game given to it."""
        lookups, events = {}, []
        while game_input:
            before = self.current.state.to_json(), self.current.progress.to_json(), repr(self.current.attendance)
            settings = self.site.build_settings(self.now, lookups=lookups)
            views = StoredViews(self.row)
            result = decide_input(self.current, game_input, settings, views)
            assert (
                self.current.state.to_json(),
                self.current.progress.to_json(),
                repr(self.current.attendance),
            ) == before
            if isinstance(result, LookupRequired):
                lookups[result] = self.accounts.get(result.key.casefold())
                continue
            commit_decision(self.row, views.archive, game_input, result, self.now)
            self.current, game_input = result.game, result.next_input
            events += result.events
        return events

    def deal_seats(self, seats):
        self.now += STEP
        start = Start(self.now, self.get_account(HOST), tuple(seats))
        events = self.submit_input(inputs.CommandSubmitted(self.now, "deal", 0, start))
        assert [event for event in events if isinstance(event, ControlRejected)] == []
        return self.finish_poll()

    def add_post(self, name, text):
        sent = self.advance_time(STEP, poll_at_end=False)
        self._submit_post(self.get_account(name), text)
        return sent + self.finish_poll()

    def edit_post(self, name, text):
        sent, (post, before) = self.advance_time(STEP, poll_at_end=False), self.latest_posts[name]
        after = text and render_markdown(text)
        self.latest_posts[name] = post, after
        self.submit_input(inputs.PostRevised(self.now, f"edit:{self._count_input()}", 0, post, before, after))
        return sent + self.finish_poll()

    def send_pm(self, name, text, subject="", others=()):
        sent, pm_id = self.advance_time(STEP, poll_at_end=False), str(self._count_input())
        html, other_accounts = render_markdown(text), tuple(map(self.get_account, others))
        message = PrivateMessage(
            pm_id, self.get_account(name), self.now, subject, html, f"{BASE_URL}pm/{pm_id}", other_accounts
        )
        self.submit_input(inputs.MessageReceived(self.now, f"pm:{pm_id}", 0, message))
        return sent + self.finish_poll()

    def send_control(self, control):
        return self.send_pm(HOST, control)

    def advance_time(self, duration, *, poll_at_end=True):
        end, sent = self.now + parse_duration(duration), []
        while (timer := find_next_timer(self.current)) and timer.at + DEADLINE_GRACE <= end:
            sent += self._fire_timer(timer)
        self.now = end
        return sent + self.finish_poll() if poll_at_end else sent

    def advance_to_phase(self, phase):
        first, sent = self.state.phase_count, []
        while self.state.phase != "over" and (self.state.phase_count == first or self.state.phase != phase):
            sent += self._fire_timer(find_next_timer(self.current))
        return sent

    def finish_poll(self):
        """Fire the timers that are due, end the poll, and deliver. Returns the new messages."""
        count = len(self.sent)
        while True:
            while (timer := find_next_timer(self.current)) and timer.at <= self.now:
                self.submit_input(timer)
            self.submit_input(inputs.PollCompleted(self.now, f"poll:{self.now}", 0, True))
            unsent = outbox.list_unsent(self.row.id)
            for message in unsent:
                self._deliver_message(message)
            if not any(message.reports_delivery for message in unsent):
                return self.sent[count:]

    def _count_input(self):
        self.input_count += 1
        return self.input_count

    def _fire_timer(self, timer):
        self.now = max(self.now, timer.at + DEADLINE_GRACE, self.now + timedelta(seconds=1))
        return self.finish_poll()

    def _submit_post(self, author, text):
        number = self.current.progress.post_number + 1
        post = Post(str(number), author, self.now, render_markdown(text), f"{BASE_URL}post/{number}")
        self.latest_posts[author.name] = post, post.html
        self.submit_input(inputs.PostSeen(self.now, f"post:{number}:0", 0, post, number))

    def _deliver_message(self, message):
        outbox.mark_sending(message, self.now)
        outbox.mark_sent(message)
        deadline = message.deadline or self.state.clock.deadline
        text = self.site.renderer.fill_deadline(message.text, deadline) if deadline else message.text
        if message.action in ("post", "pm"):
            to = {"": "thread", HOST: "hosts", MODERATOR: "moderators"}.get(message.to_name, message.to_name)
            self.sent.append(SentMessage(to, text, message.subject, self.now))
        if message.action == "post":
            self._submit_post(self.site.bot, text)
        if message.reports_delivery:
            self.submit_input(inputs.DeliveryConfirmed(self.now, f"delivery:{message.id}", 0, message.to_message()))
