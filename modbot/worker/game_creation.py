"""Creates a game, after validating everything that it depends on."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from modbot.decider.game import GameProgress
from modbot.decider.inputs import GameCreated
from modbot.engine import game as engine
from modbot.engine.events.audience import Event
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rules.ruleset import Ruleset
from modbot.store.games import StoredGame, freeze_rules, insert_state, load_game
from modbot.store.posts import NewPost, insert_posts
from modbot.store.tables import GameRow, db
from modbot.worker.game_runner import GameRunner
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.ruleset_loading import load_playable_ruleset
from modbot.worker.site_context import SiteContext

TAG = re.compile(r"[A-Za-z][A-Za-z0-9-]{1,19}")


class GameOptions(NamedTuple):
    tag: str | None = None
    seed: str | None = None
    start_at_players: int | None = None
    signups_close: datetime | None = None


@dataclass(frozen=True, slots=True)
class GamePlan:
    source: str
    rules: Ruleset
    thread: str
    bot: Account
    tag: str | None
    state: State
    events: list[Event]
    # The next three are set for a game that is taken over.
    progress: GameProgress = field(default_factory=GameProgress)
    posts: Sequence[NewPost] = ()
    cursor: str | None = None


def plan_game(
    site: SiteContext,
    thread_url: str,
    ruleset: str,
    hosts: Sequence[str],
    *,
    tag: str | None = None,
    seed: str | None = None,
    start_at_players: int | None = None,
    signups_close: datetime | None = None,
) -> GamePlan:
    """Validate the arguments against the forum, without using the database."""
    source = str(Path(ruleset).resolve()) if Path(ruleset).is_file() else ruleset
    rules = load_playable_ruleset(site, source)
    bot = site.forum.get_own_account()
    thread = site.forum.find_thread(thread_url)
    site.forum.read_thread(thread, None)
    accounts = {}
    for name in hosts:
        if (account := site.forum.find_account(name)) is None:
            raise ModbotError(f'{site.site.url} has no member "{name}". Spell the host as the forum does.')
        if account.id == bot.id:
            raise ModbotError(f"{name} is the bot's own account. A host needs another, to send it controls.")
        accounts[account.id] = account
    if not accounts:
        raise ModbotError("A game needs a host. Name one with --host.")
    options = GameOptions(tag, seed, start_at_players, signups_close)
    return build_plan(site, thread, source, rules, list(accounts.values()), options)


def build_plan(
    site: SiteContext, thread: str, source: str, rules: Ruleset, hosts: Sequence[Account], options: GameOptions
) -> GamePlan:
    tag, seed, start_at_players, signups_close = options
    if tag is not None and not TAG.fullmatch(tag):
        raise ModbotError(f'Invalid tag "{tag}": expected 2 to 20 letters, digits or hyphens, starting with a letter.')
    if signups_close and signups_close <= site.get_time():
        raise ModbotError("The start time is in the past.")
    state, events = engine.create_game(
        rules,
        "",
        secrets.token_hex(16) if seed is None else seed,
        hosts,
        site.get_time(),
        reminder=site.config.reminder,
        start_at_players=start_at_players,
        signups_close=signups_close,
    )
    return GamePlan(source, rules, thread, site.forum.get_own_account(), tag, state, events)


def create_game(site: SiteContext, game_plan: GamePlan) -> StoredGame:
    now = game_plan.state.now
    with db.atomic():
        site.register_account(game_plan.bot)
        if other := find_thread_owner(site, game_plan.thread):
            raise ModbotError(f"The game {other.tag} has that thread. Start a new thread for this one.")
        row = GameRow.create(
            tag=_choose_tag(game_plan.tag, game_plan.rules),
            site=site.name,
            created=now,
            source=game_plan.source,
            rules=freeze_rules(game_plan.rules),
            thread=game_plan.thread,
            thread_url=site.forum.get_thread_url(game_plan.thread),
            cursor=game_plan.cursor,
            posts=len(game_plan.posts),
        )
        insert_posts(row.id, row.thread, game_plan.posts)
        game_plan.state.tag = row.tag
        stored = StoredGame(row, game_plan.state, game_plan.rules, progress=game_plan.progress)
        insert_state(stored)
        runner = GameRunner(site, ProblemReporter(site), stored, now)
        runner.apply_input(GameCreated(now, "", 0, tuple(game_plan.events)))
        runner.save()
    return load_game(row)


def find_thread_owner(site: SiteContext, thread: str) -> GameRow | None:
    """Return the game that uses `thread`, or has used it as a room."""
    rooms = "SELECT game FROM room_row WHERE site = ?1 AND thread = ?2"
    return GameRow.find_where(f"site = ?1 AND (?2 IN (thread, leaving) OR id IN ({rooms}))", site.name, thread)


def _choose_tag(requested_tag: str | None, rules: Ruleset) -> str:
    existing_tags = {row.tag.lower() for row in GameRow.select(GameRow.tag)}
    if requested_tag is None:
        # The number keeps a player from writing the tag by accident.
        stem = re.sub(r"[^a-z]", "", rules.name.lower())[:12] or "game"
        return next(
            tag for number in range(1, len(existing_tags) + 2) if (tag := f"{stem}{number}") not in existing_tags
        )
    if requested_tag.lower() in existing_tags:
        raise ModbotError(f'There is already a game "{requested_tag}". Choose another tag.')
    return requested_tag
