"""One game, hosted by the real worker on an in-memory forum and database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from modbot.audit.violations import ConductRule
from modbot.config import Config, SiteConfig, WebConfig
from modbot.datafiles import parse_duration
from modbot.decider.timers import DEADLINE_GRACE, find_next_timer
from modbot.engine.channel_access import list_channel_accounts
from modbot.engine.clock import get_effective_deadline
from modbot.engine.controls import AddPartner, Control, FixedSeat, Start
from modbot.engine.events.hosting import ControlRejected
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.forums.forum import ForumCapabilities
from modbot.practice.forum_state import FakeForumState, FakeMessage, FakePost, FakeThread
from modbot.practice.in_memory_forum import BASE_URL, CAPABILITIES, InMemoryForum, to_account
from modbot.store.database import open_database
from modbot.store.flags import FlagView, list_game_flags
from modbot.store.games import StoredGame, load_game, queue_control
from modbot.store.tables import ControlRow, OutboxRow
from modbot.worker.clock import SimulatedClock
from modbot.worker.worker import Worker

BOT, HOST, MODERATOR = "Modbot", "The Host", "The Moderator"
SITE, TAG = "rehearsal", "rehearsal"
START = datetime(2030, 1, 7, 12, tzinfo=UTC)
STEP = timedelta(minutes=1)
_MAX_CYCLES = 1000

type OutageKind = Literal["bot", "pms", "forum"]


@dataclass(frozen=True, slots=True)
class SentMessage:
    to: str  # "thread", "hosts", "moderators", "room:" and a channel's key, or a member's name
    text: str  # Markdown, without its reference code
    subject: str
    time: datetime


class InMemoryGame:
    """Replaces the open database. Each action advances the clock by `STEP` and returns the bot's new messages."""

    def __init__(
        self,
        ruleset: str,
        seed: str = "1",
        *,
        home: Path = Path(),
        poll: timedelta = timedelta(days=366),
        capabilities: ForumCapabilities = CAPABILITIES,
        rereads: int = 2,
        digest: timedelta = timedelta(),
        web: WebConfig = WebConfig(),  # noqa: B008 - it is frozen
    ) -> None:
        """While the clock advances, the worker polls at each timer, and at intervals of at most `poll`."""
        self.board = FakeForumState(START)
        self.forum = InMemoryForum(self.board, self.board.ensure_member(BOT, moderator=True), capabilities)
        self.clock = SimulatedClock(START)
        self.thread = self.board.create_thread("Rehearsal")
        self.rooms: dict[str, FakeThread] = {}  # by channel key
        self.sent: list[SentMessage] = []  # a PM to several members is listed once for each
        self._collected_count = 0
        self.poll = poll
        self.outage: OutageKind | None = None
        self._staff = {self.board.ensure_member(HOST): "hosts", self.board.ensure_member(MODERATOR): "moderators"}
        site = SiteConfig(
            url=BASE_URL,
            parser="practice",
            username=BOT,
            rereads=rereads,
            digest=digest,
            spoiled_moderators=(MODERATOR,),
        )
        open_database(None)
        self.worker = Worker(Config(home=home, web=web, sites={SITE: site}), {SITE: self.forum}, self.clock)
        self.worker.create_game(SITE, str(self.thread.id), ruleset, [HOST], tag=TAG, seed=seed)
        self.run_until_idle()

    @property
    def game(self) -> StoredGame:
        return load_game(TAG)

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def flags(self) -> list[FlagView]:
        """The suspected violations, without the records of hosts' own rulings."""
        flags = list_game_flags(self.game.row.id, spoilers=True)
        return [flag for flag in flags if flag.rule != ConductRule.HOST_RULING]

    @property
    def opening_post(self) -> str:
        """The current Markdown of the opening post, without its reference code. Empty until it is posted."""
        row = OutboxRow.find_where("action = 'post' AND status = 'sent' AND instr(events, '\"game_opened\"')")
        texts = (post.text for post in self.thread.posts if row and row.reference in post.text)
        return next(texts, "").rpartition("\n\n")[0]

    def list_texts(self, to: str) -> list[str]:
        return [sent.text for sent in self.sent if sent.to == to]

    def build_seat(self, player: str, role: str, items: Sequence[str] = (), target: str | None = None) -> FixedSeat:
        return FixedSeat(to_account(self.board.ensure_member(player)), role, tuple(items), target)

    def deal_seats(self, seats: Sequence[FixedSeat]) -> list[SentMessage]:
        """Start the game with exactly these seats, in this order."""
        return self._apply_control(Start, tuple(seats))

    def add_partner(self, player: str, partner: str) -> list[SentMessage]:
        """Make `partner` a further account of `player`'s seat."""
        accounts = (to_account(self.board.ensure_member(name)) for name in (player, partner))
        return self._apply_control(AddPartner, *accounts)

    def _apply_control(self, build_control: Callable[..., Control], *arguments: object) -> list[SentMessage]:
        self.advance_clocks(STEP)
        control = build_control(self.board.get_time(), to_account(self.board.ensure_member(HOST)), *arguments)
        for event in self.worker.apply_command(TAG, control):
            if isinstance(event, ControlRejected):
                raise ModbotError(event.detail or f"The game could not start: {event.problem}.")
        return self.run_until_idle()

    def create_room(self, channel: str) -> list[SentMessage]:
        """Open a private thread for the members of `channel`, and bind and confirm it as the host."""
        accounts = list_channel_accounts(self.game.rules, self.state, channel)
        readers = [self.board.ensure_member(name) for name in (HOST, *(account.name for account in accounts))]
        room = self.rooms[channel] = self.board.create_thread(channel, readers)
        url, host = self.forum.get_thread_url(str(room.id)), to_account(readers[0])
        for control in (f'bind room "{channel}" to {url}', f'confirm room "{channel}"'):
            control_row = queue_control(self.game.row, host, control, "cli")
            control_row.token = ""  # a random token would make the order of the PMs differ between runs
            control_row.save()
        return self.run_until_idle()

    def add_post(self, name: str, text: str, room: str | None = None) -> list[SentMessage]:
        messages = self.advance_time(STEP, poll_at_end=False)
        self.board.add_post(self.rooms[room] if room else self.thread, self.board.ensure_member(name), text)
        return messages + self.run_until_idle()

    def send_pm(self, name: str, text: str, subject: str = "", others: Sequence[str] = ()) -> list[SentMessage]:
        messages = self.advance_time(STEP, poll_at_end=False)
        self.board.send_message(
            self.board.ensure_member(name), [self.forum.bot, *map(self.board.ensure_member, others)], subject, text
        )
        return messages + self.run_until_idle()

    def send_control(self, control: str) -> list[SentMessage]:
        return self.send_pm(HOST, control)

    def queue_control(self, control: str) -> list[SentMessage]:
        """Queue `control` as the dashboard does. The result includes its answer, as a message to the hosts."""
        messages = self.advance_time(STEP, poll_at_end=False)
        control_row = queue_control(self.game.row, to_account(self.board.ensure_member(HOST)), control, "web")
        messages += self.run_until_idle()
        reply = ControlRow.get_by_id(control_row.id).reply
        return [*messages, SentMessage("hosts", reply, "", self.board.get_time())] if reply else messages

    def set_outage(self, outage: OutageKind | None) -> list[SentMessage]:
        """In a "bot" outage the worker does not run. In the others its requests fail."""
        messages = self.advance_time(STEP, poll_at_end=False)
        self.outage, self.forum.outage = outage, None if outage == "bot" else outage
        return messages + self.run_until_idle()

    def edit_post(self, name: str, text: str | None, room: str | None = None) -> list[SentMessage]:
        """Replace the text of `name`'s latest post, or delete the post if `text` is None."""
        messages = self.advance_time(STEP, poll_at_end=False)
        post = self.get_latest_post(name, room)
        if text is None:
            self.board.delete_post(post)
        else:
            self.board.edit_post(post, text)
        return messages + self.run_until_idle()

    def delete_post(self, name: str, room: str | None = None) -> list[SentMessage]:
        return self.edit_post(name, None, room)

    def get_latest_post(self, name: str, room: str | None = None) -> FakePost:
        author, thread = self.board.ensure_member(name), self.rooms[room] if room else self.thread
        if post := next((post for post in reversed(thread.posts) if post.author is author), None):
            return post
        raise ModbotError(f"{name} has no post to change yet in the {f'room {room}' if room else 'game thread'}.")

    def advance_time(self, duration: timedelta | str, *, poll_at_end: bool = True) -> list[SentMessage]:
        end, messages = self.board.get_time() + parse_duration(duration), []
        while (stop := self._get_next_poll_time()) <= end:
            messages += self._advance_to(stop)
        self.advance_clocks(end - self.board.get_time())
        return messages + self.run_until_idle() if poll_at_end else messages

    def advance_to_phase(self, phase: str) -> list[SentMessage]:
        """Advance the clock until the next `phase` ("day" or "night") opens or the game ends.

        During an outage it stops just after the deadline, and it does nothing once an outage has paused the game.
        """
        closing_time = get_effective_deadline(self.state)
        if self.outage or self.state.clock.outage:
            now = self.board.get_time()
            return self.advance_time(max((closing_time or now) + DEADLINE_GRACE - now, DEADLINE_GRACE))
        first, messages, time_limit = self.state.phase_count, [], self.board.get_time() + timedelta(days=366)
        while (state := self.state).phase != "over" and (state.phase_count == first or state.phase != phase):
            is_write_up_held = state.clock.pending_length is not None and self.game.progress.review_seconds > 0
            if self.board.get_time() > time_limit or not (is_write_up_held or get_effective_deadline(state)):
                raise ModbotError(f"The next {phase} will not come, as the game's clock is not running.")
            messages += self._advance_to(
                self.board.get_time() + timedelta(seconds=self.game.progress.review_seconds)
                if is_write_up_held
                else self._get_next_poll_time()
            )
        return messages

    def advance_clocks(self, duration: timedelta) -> None:
        """Let `duration` pass on the forum's clock and the worker's, with no poll."""
        self.board.advance_clock(duration)
        self.clock.advance(duration)

    def run_until_idle(self) -> list[SentMessage]:
        """Run worker cycles until one makes no progress. Return the bot's new messages."""
        if self.outage != "bot" and all(self.worker.run_cycle() for _ in range(_MAX_CYCLES)):
            raise RuntimeError(f"Worker.run_cycle() was still active after {_MAX_CYCLES} cycles")
        return self.collect_messages()

    def collect_messages(self) -> list[SentMessage]:
        """Return the messages that the bot has sent since the previous call."""
        new_writes, self._collected_count = self.forum.written[self._collected_count :], len(self.forum.written)
        messages = [message for item in new_writes for message in self._list_sent_messages(item)]
        self.sent += messages
        return messages

    def flush_digests(self) -> list[SentMessage]:
        """Advance the clock until every digest of chat is due."""
        delay = max(self.game.progress.digest_times.values(), default=START) - self.board.get_time()
        return self.advance_time(delay) if delay > timedelta() else []

    def _get_next_poll_time(self) -> datetime:
        game, now = self.game.to_game(), self.board.get_time()
        latest_time = min([now + self.poll, *(time for time in game.progress.digest_times.values() if time > now)])
        if (due := find_next_timer(game)) is None or (self.outage and due.at + DEADLINE_GRACE <= now):
            return latest_time
        return max(min(due.at + DEADLINE_GRACE, latest_time), now + DEADLINE_GRACE)

    def _advance_to(self, timestamp: datetime) -> list[SentMessage]:
        self.advance_clocks(timestamp - self.board.get_time())
        return self.run_until_idle()

    def _list_sent_messages(self, item: FakePost | FakeMessage) -> list[SentMessage]:
        text = item.text.rpartition("\n\n")[0] or item.text
        if isinstance(item, FakePost):
            channel = next((key for key, room in self.rooms.items() if room is item.thread), item.thread.title)
            return [SentMessage("thread" if item.thread.readers is None else f"room:{channel}", text, "", item.time)]
        subject = item.subject.rpartition(" (")[0]
        return [SentMessage(self._staff.get(member, member.name), text, subject, item.time) for member in item.to]
