"""The forum requests that rooms need: reading them, opening conversations, and checking who can read them."""

from collections.abc import Sequence
from copy import replace
from datetime import datetime, timedelta

from modbot.decider.channels.room_controls import render_welcome
from modbot.decider.inputs import ConversationOpened, GameInput, RoomFailed
from modbot.decider.room_binding import RoomBinding
from modbot.decider.staff import list_staff
from modbot.engine.events.channels import RoomProblem
from modbot.forums.forum import (
    ForumUnavailableError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.records import Account
from modbot.store import outbox
from modbot.store.games import load_game
from modbot.store.outages import OutageRow
from modbot.store.rooms import RoomRow, get_or_create_room, insert_room_posts, list_bindings
from modbot.store.rows import db
from modbot.store.tables import GameRow, OutboxRow
from modbot.worker.game_runner import GameRunner
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.site_context import SiteContext

MAX_READS_PER_POLL = 20
RETRY_DELAY = timedelta(minutes=1)
MAX_FAILURE_DURATION = timedelta(minutes=5)  # the game waits this long for a room that cannot be read


def collect_rooms(site: SiteContext, problems: ProblemReporter, game: GameRow, through: datetime) -> datetime | None:
    """Store the rooms' new posts. Return the time, at most `through`, up to which all are stored, or None."""
    times = [
        _collect_room(site, problems, game, get_or_create_room(site.name, game.id, binding))
        for binding in list_bindings(game.id)
        if binding.is_polled
    ]
    return None if None in times else min([through, *filter(None, times)])


def _collect_room(site: SiteContext, problems: ProblemReporter, game: GameRow, room: RoomRow) -> datetime | None:
    try:
        for _ in range(MAX_READS_PER_POLL):
            read = site.forum.read_thread(room.thread, room.cursor)
            site.timeline.observe_read()
            for post in read.posts:
                site.timeline.record_repeated_hour(post, game.through, game.id)
            posts = [
                replace(post, time=site.timeline.convert_timestamp(post.time, None, game.through))
                for post in read.posts
            ]
            with db.atomic():
                insert_room_posts(room, posts, site.bot.id)
                room.cursor, room.first_failure = read.cursor, None
                room.save()
            if read.through:
                return max([read.through - site.timeline.offset, *(post.time for post in posts if post.time)])
    except (RequestRejectedError, ForumUnavailableError) as error:
        now = site.get_time()
        start = room.first_failure = room.first_failure or now
        if isinstance(error, RequestRejectedError) or now - start >= MAX_FAILURE_DURATION:
            # Orders may be unread, as when PMs fail, so a deadline in this interval pauses the game.
            start, room.first_failure = min(start, game.through or start), None
            OutageRow.create(
                game=game.id, medium="pms", start=start, first_failure=start, last_failure=now, end=now, failure_count=0
            )
            _report_failure(site, problems, game.id, room.channel, room.thread, "unreadable", str(error))
        room.save()
    return None


def check_room_access(site: SiteContext, problems: ProblemReporter, message: OutboxRow) -> bool:
    """Return whether `message` may be posted in its room now. If not, it is postponed or replaced by PMs."""
    try:
        is_public, readers = site.forum.is_thread_public(message.thread), site.forum.list_thread_members(message.thread)
    except (ForumUnavailableError, RequestRejectedError) as error:
        if message.problem:  # this is the second failure
            suspend_room(site, problems, message, "unreadable", str(error))
        else:
            outbox.mark_rejected(message, str(error), site.get_time() + RETRY_DELAY)
        return False
    outsiders = _list_outsiders(site, message, readers) if readers else []
    if is_public or outsiders:
        suspend_room(site, problems, message, "public" if is_public else "outsider", ", ".join(outsiders))
    return not (is_public or outsiders)


def suspend_room(
    site: SiteContext, problems: ProblemReporter, message: OutboxRow, problem: RoomProblem, detail: str
) -> None:
    """Suspend the room of `message`. The decider then withdraws its queued posts, and sends their events by PM."""
    outbox.mark_rejected(message, detail or problem, site.get_time() + RETRY_DELAY)
    _report_failure(site, problems, message.game or 0, message.channel, message.thread, problem, detail)


def _list_outsiders(site: SiteContext, message: OutboxRow, readers: Sequence[Account]) -> list[str]:
    stored = load_game(GameRow.select_where("id = ?", message.game)[0])
    binding, staff = (
        stored.progress.rooms.get(message.channel),
        list_staff(stored.state, site.moderators, spoilers=True),
    )
    allowed_ids = {account.id for account in (site.bot, *staff, *(binding.members if binding else ()))}
    return [reader.name for reader in readers if reader.id not in allowed_ids]


def open_conversations(site: SiteContext, problems: ProblemReporter, game: GameRow) -> bool:
    """Open the conversation of each room that lacks one. It lists its members, so it waits for any write-up."""
    has_opened = False
    for binding in list_bindings(game.id):
        is_needed = binding.is_conversation and not binding.thread and binding.members
        must_wait = is_needed and any(row.gate or outbox.is_announcement(row) for row in outbox.list_unsent(game.id))
        if is_needed and not must_wait and not site.forum.get_write_delay("pm"):
            has_opened |= _open_conversation(site, problems, game, binding)
    return has_opened


def _open_conversation(site: SiteContext, problems: ProblemReporter, game: GameRow, binding: RoomBinding) -> bool:
    stored, now = load_game(game), site.get_time()
    members = [*binding.members, *stored.state.hosts]
    text = render_welcome(site.renderer, stored.rules, stored.state, binding)
    try:
        if len(members) > (limit := site.forum.capabilities.max_recipients):
            raise RequestRejectedError(f"It needs {len(members)} members, and this forum allows {limit}.")
        # Forums email subjects, so this one does not name the channel.
        thread = site.forum.open_conversation(members, f"{game.tag}, {stored.state.current_phase.label}: notice", text)
    except RateLimitError, ForumUnavailableError:
        return False
    except (RequestRejectedError, UnconfirmedWriteError) as error:
        _report_failure(site, problems, game.id, binding.channel, "", "conversation_failed", str(error))
        return True
    get_or_create_room(site.name, game.id, replace(binding, thread=thread))
    url = site.forum.get_thread_url(thread)
    opened_input = ConversationOpened(now, f"conversation:{thread}", 0, binding.channel, binding.version, thread, url)
    _submit_input(site, problems, game.id, opened_input)
    return True


def _report_failure(
    site: SiteContext,
    problems: ProblemReporter,
    game: int,
    channel: str,
    thread: str,
    problem: RoomProblem,
    detail: str = "",
) -> None:
    now = site.get_time()
    _submit_input(
        site, problems, game, RoomFailed(now, f"room:{thread}:{problem}:{now}", 0, channel, thread, problem, detail)
    )


def _submit_input(site: SiteContext, problems: ProblemReporter, game: int, game_input: GameInput) -> None:
    with db.atomic():
        runner = GameRunner(site, problems, load_game(GameRow.select_where("id = ?", game)[0]), game_input.at)
        runner.submit_input(game_input)
        runner.save()
