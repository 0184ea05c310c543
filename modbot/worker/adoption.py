"""Takes over a game that a host has been running by hand."""

import re
from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from modbot.decider.adoption import replay_post
from modbot.decider.game import GameProgress
from modbot.engine.adoption import AdoptedSeat, build_adoption_event, restore_running_game
from modbot.engine.controls import FixedSeat
from modbot.engine.events.adoption import GameAdopted
from modbot.engine.events.public import VoteCounted
from modbot.engine.state import State
from modbot.engine.views import PhaseView
from modbot.errors import ModbotError
from modbot.parsing.adoption import parse_phase, parse_role_assignments
from modbot.parsing.body import split_merged_post
from modbot.parsing.controls.posts import parse_post_reference
from modbot.parsing.player_lists.parser import parse_player_list
from modbot.parsing.times import parse_time
from modbot.records import Account, Post
from modbot.rendering.dialects import OutputFormat
from modbot.rules.ruleset import Ruleset
from modbot.store.posts import NewPost
from modbot.worker.game_creation import GamePlan
from modbot.worker.site_context import SiteContext
from modbot.worker.thread_collector import ThreadCollector


@dataclass(frozen=True, slots=True)
class AdoptionRequest:
    """The host's description of the running game, as typed. An empty field takes its default."""

    players: str
    roles: str = ""
    phase: str = ""
    first_post: str = ""
    deadline: str = ""
    players_source: str = "Players"  # names the list in errors


@dataclass(frozen=True, slots=True)
class Adoption:
    plan: GamePlan
    event: GameAdopted
    first_post: Post | None
    edited_posts: list[Post]  # the edited posts that hold a current vote

    @property
    def fingerprint(self) -> str:
        """Identifies the preview that the host confirms. It omits the deadline, whose default depends on the time."""
        tally = self.event.tally and replace(self.event.tally, deadline=None)
        return replace(self.event, deadline=None, tally=tally).to_json()

    def render_preview(self, site: SiteContext, dialect: OutputFormat) -> str:
        rules = self.plan.rules
        renderer = replace(site.renderer, dialect=dialect, voice=rules.voice, word=rules.day.word)
        variables = {"first_post": self.first_post, "edited": self.edited_posts, "post_count": len(self.plan.posts)}
        return renderer.render_template("notices/adoption_preview", rules=rules, **vars(self.event), **variables)


def plan_adoption(plan: GamePlan, collector: ThreadCollector, request: AdoptionRequest) -> Adoption:
    """Turn the `plan` of a new game into that of the running game in `collector`, without using the database."""
    site, rules, state, now = collector.site, plan.rules, plan.state.copy(), collector.site.get_time()
    seats = _build_seats(plan, collector, request)
    phase = parse_phase(request.phase)
    length = rules.day.length if phase.name == "day" else rules.night.length
    deadline = parse_time(request.deadline, now, site.config.timezone) if request.deadline.strip() else now + length
    posts = _build_numbered_posts(collector, now)
    first_post = _find_first_post(list(collector.posts.values()), request.first_post.strip(), phase)
    first_number = next((new.number for new in posts if first_post and new.post.id == first_post.id), len(posts) + 1)
    state.now = now
    events = restore_running_game(rules, state, seats, phase, deadline)
    counted = [new.post for new in posts[first_number - 1 :] if phase.name == "day"]
    state.clock.opened = min([now, *(post.time for post in counted if post.time)])
    start = len(posts) - len(counted)
    final_state = _replay_posts(site, rules, state.copy(), [new.post for new in posts], start, plan.bot.id)
    event = build_adoption_event(rules, final_state)
    progress = GameProgress(
        post_number=first_number - 1, adopted_post_count=len(posts), first_adopted_vote=len(posts) + 1 - len(counted)
    )
    vote_post_ids = {vote.post for vote in final_state.today.votes.values()}
    return Adoption(
        replace(plan, state=state, events=[*events, event], progress=progress, posts=posts, cursor=collector.cursor),
        event,
        first_post if phase.name == "day" else None,
        [post for post in collector.posts.values() if post.edited and post.id in vote_post_ids],
    )


def _build_seats(plan: GamePlan, collector: ThreadCollector, request: AdoptionRequest) -> list[AdoptedSeat]:
    authors = {post.author.name: post.author for post in collector.posts.values() if post.author.id}
    listed_seats = parse_player_list(request.players, authors, request.players_source).seats
    names = [seat.names[-1] for seat in listed_seats]
    all_names = [*names, *(partner for seat in listed_seats for partner in seat.partners)]
    accounts = {name: authors.get(name) or collector.site.forum.find_account(name) for name in all_names}
    hydra_names = {
        seat.names[-1] for seat in listed_seats if seat.partners
    }  # a hydra need not have an account of its own
    if missing := [name for name, account in accounts.items() if account is None and name not in hydra_names]:
        raise ModbotError(
            f"{request.players_source}: not a member of {collector.site.site.url}: {', '.join(missing)}. "
            "Spell each name as the forum does."
        )
    members = {name: account for name, account in accounts.items() if account}
    _reject_staff(plan, list(members.values()))
    if plan.rules.manual == bool(request.roles.strip()):
        advice = "Remove the roles, or choose another setup" if plan.rules.manual else "Give the roles, or use manual"
        raise ModbotError(
            f'The setup "{plan.rules.name}" {"takes no" if plan.rules.manual else "needs"} roles. {advice}.'
        )
    roles = {} if plan.rules.manual else parse_role_assignments(request.roles, names, plan.rules)
    seats = []
    for seat, name in zip(listed_seats, names, strict=True):
        role, target = roles.get(name, (next(iter(plan.rules.roles)), None))
        former = tuple(authors[former_name] for former_name in seat.names[:-1] if former_name in authors)
        aliases = (*seat.aliases, *(former_name for former_name in seat.names[:-1] if former_name not in authors))
        account, *partners = dict.fromkeys(members[holder] for holder in (name, *seat.partners) if holder in members)
        aliases += () if name in members else (name,)
        assignment = FixedSeat(account, role, target=target)
        seats.append(AdoptedSeat(assignment, seat.alive, former, aliases, tuple(partners)))
    return seats


def _reject_staff(plan: GamePlan, players: Sequence[Account]) -> None:
    for account in players:
        if account.id == plan.bot.id or plan.state.is_host(account.id):
            raise ModbotError(f"{account.name} is a host or the bot, and cannot play. Remove them from the players.")


def _build_numbered_posts(collector: ThreadCollector, now: datetime) -> list[NewPost]:
    """Split merged posts. Times never decrease, so that the worker replays the posts in the thread's order."""
    numbered: list[NewPost] = []
    time = None
    for post in collector.posts.values():
        post_time = min(post.time - collector.site.timeline.offset, now) if post.time else time or now
        time = max(post_time, time or post_time)
        parts = split_merged_post(post.html, collector.site.forum.capabilities.markup)
        for part, html in enumerate(parts):
            numbered.append(NewPost(replace(post, time=time, html=html), len(numbered) + 1, part, len(parts) > 1))
    return numbered


def _find_first_post(posts: Sequence[Post], reference: str, phase: PhaseView) -> Post | None:
    if not reference:
        if phase.name == "day" and phase.number > 1:
            raise ModbotError(f"Give the first post of {phase.label}, or the votes of earlier days would be counted.")
        return posts[0] if posts and phase.name == "day" else None
    if match := re.fullmatch(r"#([1-9]\d{0,8})", reference):
        matches = list(posts[int(match[1]) - 1 : int(match[1])])
    else:
        post_id = parse_post_reference(reference, {post.url: post.id for post in posts})
        matches = [post for post in posts if post.id == post_id]
    if not matches:
        raise ModbotError(
            f'There is no post "{reference[:80]}" among the thread\'s {len(posts):,}. '
            'Give its link, or its number as in "#120".'
        )
    return matches[0]


def _list_posts_before(posts: Sequence[Post], index: int, limit: int) -> list[tuple[str, str]]:
    return [(post.author.name, post.html) for post in posts[max(0, index - limit) : index]]


def _replay_posts(
    site: SiteContext, rules: Ruleset, state: State, posts: Sequence[Post], start: int, bot_id: str
) -> State:
    """Apply the votes from index `start` on. Earlier posts are only evidence for ambiguous names."""
    serial, phase, nicknames = state.clock.serial, state.current_phase, dict[str, str]()
    for index, post in enumerate(posts[start:], start):
        if post.author.id == bot_id:
            continue
        load_posts = partial(_list_posts_before, posts, index)
        events, _ = replay_post(rules, state, post, site.forum.capabilities.markup, nicknames, load_posts)
        if state.clock.serial != serial or not state.running:
            vote = next(event for event in events if isinstance(event, VoteCounted))
            voters = ", ".join(voter for voter, target, _ in vote.votes if target == vote.target)
            raise ModbotError(
                f"{vote.voter}'s post {post.url} ends the voting in {phase.label}: "
                f"{vote.target or 'no elimination'} has the votes of {voters}. "
                "If the day is over, take over from the next phase. Otherwise check the first post and who is dead."
            )
    return state
