"""Passes each post, edit, PM and event to the detectors, and adds their texts to the archive."""

import re
from collections.abc import Sequence
from copy import replace
from datetime import timedelta
from functools import lru_cache

from modbot.audit import edits, out_of_turn
from modbot.audit.archive import PassageKind
from modbot.audit.content import ContentChecker
from modbot.audit.quote_attribution import build_known_names, normalize_name
from modbot.audit.violations import ConductRule, Violation
from modbot.decider.auditing import attendance
from modbot.decider.auditing.flags import notify_player, raise_flag
from modbot.decider.changes import ArchivePassage, ConcealFlags
from modbot.decider.context import DecisionContext
from modbot.decider.inputs import PostRevised, PostSeen
from modbot.engine.events import hosting, private, public
from modbot.engine.events.audience import Event
from modbot.engine.state import Seat
from modbot.parsing.body import MAX_CHARACTERS, Body, SizeLimitError, read_body
from modbot.parsing.signups import parse_signup_intent
from modbot.parsing.thread import parse_post
from modbot.records import Account, Post, PrivateMessage
from modbot.rendering.dialects import DEADLINE
from modbot.rules.conduct import Conduct

_QUOTED = r"(?s:\[quote\].*?\[/quote\])|^>.*"  # the bot quotes players' words, which are not archived as its own
_MARKUP = re.compile(rf"{_QUOTED}|\[/?(?:b|i|url)(?:=[^\]]*)?\]|\]\(http\S*\)|[\\*`\u2060]|{DEADLINE}", re.MULTILINE)
_TAG = re.compile(r"<[^<>]*>?")
# Re-reading starts at the deal, so for this long it finds edits that were made during sign-ups.
FIRST_REREAD_PERIOD = timedelta(hours=1)
MAX_SIGN_UP_LENGTH = 300  # characters

_build_known_names = lru_cache(maxsize=256)(build_known_names)


def audit_post(context: DecisionContext, post_input: PostSeen) -> None:
    rules, state, post, author = context.rules, context.state, post_input.post, post_input.post.author
    if state.phase == "over":
        return
    body = _parse_body(context, post.html)
    if state.running and author.id not in _get_staff_ids(context):
        checker = _build_checker(context)
        turn_violation = out_of_turn.check_out_of_turn(rules, state, author, body.text)
        violations: list[Violation | None] = [*checker.check_body(body, author.id)]
        if seat := state.find_seat(author.id):
            if turn_violation and _is_death_unannounced(context, seat):
                turn_violation = None
            violations += attendance.record_post(context, seat, body.text, post.url)
            if post.edited and not post_input.is_merged and not _is_before_deal(context, post):
                violations.append(edits.check_unseen_edit(rules.conduct.edits, body, _parse_vote(context, post)))
        elif normalize_name(author.name) in checker.people.hosts:
            violations.append(Violation(ConductRule.IMPERSONATION, body.text, detail="name", urgent=True))
        elif len(body.text) <= MAX_SIGN_UP_LENGTH and parse_signup_intent(body):
            turn_violation = None  # an outsider may offer to replace in, or withdraw the offer
        for violation in filter(None, [turn_violation, *violations]):
            raise_flag(context, violation, author, f"post:{post.id}", post.url)
    _archive_post(context, author, body)


def audit_revision(context: DecisionContext, revision: PostRevised) -> None:
    post, state = revision.post, context.state
    body = None if revision.after is None else _parse_body(context, revision.after)
    holders = [account for seat in state.seats for account in (*seat.accounts, *seat.former)]
    if state.running and (author := next((holder for holder in holders if holder.id == post.author.id), None)):
        old_body = _parse_body(context, revision.before)
        old_vote, new_vote = (
            _parse_vote(context, replace(post, html=html or "")) for html in (revision.before, revision.after)
        )
        change = edits.classify_vote_change(old_body, old_vote, body, new_vote)
        violation = edits.check_revision(context.rules.conduct.edits, old_body, body, change)
        if is_secret := _quotes_private_message(context, old_body, author):
            context.add_change(ConcealFlags(post.url))
        if violation and not _is_before_deal(context, post):
            raise_flag(
                context,
                replace(violation, spoiler=violation.spoiler or is_secret),
                author,
                url=post.url,
                time=post.edited_at,
            )
        is_standing = any(vote.post == post.id for vote in state.today.votes.values())
        if change in ("vote_unbolded", "vote_removed") and is_standing and state.phase == "day":
            notify_player(context, author, "audit/vote_stands", url=post.url)
        for violation in _build_checker(context).check_body(body, author.id) if body else ():
            raise_flag(context, violation, author, f"post:{post.id}", post.url)
    if body:
        _archive_post(context, post.author, body)


def _quotes_private_message(context: DecisionContext, body: Body, author: Account) -> bool:
    """Return whether `body` quotes a PM, real or forged. Treating the two differently would reveal which it is."""
    checker = replace(_build_checker(context), conduct=Conduct(no_quoting="private"))
    return bool(checker.check_body(body, author.id))


def audit_message(context: DecisionContext, message: PrivateMessage) -> None:
    rules, state, sender, staff_ids = context.rules, context.state, message.sender, _get_staff_ids(context)
    others = [other for other in message.others if other.id not in staff_ids]
    if sender.id in staff_ids:
        if others:
            text = _parse_body(context, message.html).text
            context.add_change(ArchivePassage(PassageKind.HOST_MESSAGE, sender.id, text))
    elif state.running:
        body = _parse_body(context, message.html)
        if others:
            violations = [
                out_of_turn.check_copied_message(rules, state, sender, others, body.text),
                *_build_checker(context).check_body(body, sender.id, frozenset(other.id for other in others)),
            ]
            for violation in filter(None, violations):  # who writes to whom can reveal their teams
                raise_flag(context, replace(violation, spoiler=True), sender, f"pm:{message.id}", message.url)
        if seat := state.find_seat(sender.id):
            attendance.record_message(context, seat)
            if rules.conduct.no_quoting == "private":
                context.add_change(ArchivePassage(PassageKind.TALK, sender.id, body.text))


def audit_events(context: DecisionContext, events: Sequence[Event]) -> None:
    """Call this after the events are published. A post of the bot's is archived only when it is read back."""
    if any(not isinstance(event, public.VoteCounted) for event in events):
        for event in events:
            _audit_event(context, event)
        attendance.sync_attendance(context)
    # These follow the sample role cards, so that role PMs cannot displace a sample from a search's candidates.
    for text in context.sent_texts:
        context.add_change(ArchivePassage(PassageKind.HOST_MESSAGE, context.site.bot.id, _MARKUP.sub("", text)))
    context.sent_texts.clear()


def _audit_event(context: DecisionContext, event: Event) -> None:
    rules, state, seats = context.rules, context.state, context.state.seats
    match event:
        case public.GameOpened() if not rules.manual:
            renderer = replace(context.renderer, dialect="plain")
            for role in event.roles:
                card = renderer.render_template("parts/card", role=role, rules=rules, tag=state.tag)
                context.add_change(ArchivePassage(PassageKind.ROLE, context.site.bot.id, card))
        case public.DayClosed():
            attendance.report_inactivity(context, event.phase.label)
        case hosting.ChatLogged():
            recipients = frozenset(
                account.id for seat in seats if seat.name in event.heard_by for account in seat.accounts
            )
            _audit_relayed_text(context, seats[event.seat], event.text, "relay", recipients)
        case private.WillSaved():
            seat = seats[event.to.seats[0]]
            _audit_relayed_text(context, seat, event.text, "will", frozenset())
            if event.names_teammate:
                violation = Violation(ConductRule.WILL, event.text, spoiler=True, urgent=True)
                raise_flag(context, violation, seat.account, "will")
        case private.CommandRejected(verb="say" | "whisper", reason="dead" | "no_channel"):
            speaker = state.find_seat(event.to.account.id) if event.to.account else seats[event.to.seats[0]]
            if speaker and not speaker.alive and rules.conduct.dead_talk == "banned":
                violation = Violation(ConductRule.DEAD_TALK, event.text, detail="refused", spoiler=True)
                raise_flag(context, violation, speaker.account)
        case hosting.VoteUnclear(vote=vote) if vote.reason == "hidden" and rules.conduct.hidden_text == "allowed":
            voter = next(seat.account for seat in seats if seat.name == vote.voter)
            violation = Violation(ConductRule.HIDDEN_TEXT, vote.text, detail="vote")
            raise_flag(context, violation, voter, f"post:{vote.post}", vote.url)


def _audit_relayed_text(
    context: DecisionContext, seat: Seat, text: str, source: str, recipients: frozenset[str]
) -> None:
    for violation in _build_checker(context).check_relay(text, seat.account.id, recipients):
        # Membership of a channel can reveal a role.
        raise_flag(context, replace(violation, detail=source, spoiler=True), seat.account, source)


def _is_death_unannounced(context: DecisionContext, seat: Seat) -> bool:
    """Return whether the death of `seat` is still unposted. A flag for dead talk would then reveal the death."""
    events = (event for message in context.list_unsent_messages() for event in message.events)
    deaths = (death for event in events if isinstance(event, public.Died | public.NightEnded) for death in event.deaths)
    return not seat.alive and any(death.name == seat.name for death in deaths)


def _get_staff_ids(context: DecisionContext) -> set[str]:
    return {context.site.bot.id, *[account.id for account in context.list_staff(spoilers=False)]}


def _build_checker(context: DecisionContext) -> ContentChecker:
    rules, state = context.rules, context.state
    host_names = (context.site.bot.name, *[host.name for host in state.hosts])
    known_names = _build_known_names(host_names, tuple([name for seat in state.seats for name in seat.names]))
    # Only the detection of encoded text reads the role names, and a ruleset can have hundreds.
    is_needed = rules.conduct.encoded_text == "banned"
    role_names = " ".join([role.name for role in rules.roles.values()]) if is_needed else ""
    return ContentChecker(rules.conduct, context.views.archive, known_names, role_names)


def _parse_body(context: DecisionContext, html: str) -> Body:
    try:
        return read_body(html, context.site.markup)
    except SizeLimitError:  # audit the text without its tags, or deep nesting could hide any violation
        return read_body(_TAG.sub(" ", html[:MAX_CHARACTERS]), context.site.markup)


def _parse_vote(context: DecisionContext, post: Post) -> edits.EffectiveVote:
    result = parse_post(post, context.site.markup, context.state, context.rules, dict(context.nicknames))
    return edits.get_effective_vote(result.commands)


def archive_post(context: DecisionContext, post: Post) -> None:
    """Add `post` to the archive without auditing it, so that a later quote of it is known to be public."""
    _archive_post(context, post.author, _parse_body(context, post.html))


def _archive_post(context: DecisionContext, author: Account, body: Body) -> None:
    is_by_host = author.id == context.site.bot.id or context.state.is_host(author.id)
    kind = PassageKind.HOST_POST if is_by_host else PassageKind.POST
    context.add_change(ArchivePassage(kind, author.id, body.full_text))


def _is_before_deal(context: DecisionContext, post: Post) -> bool:
    deal_time = context.progress.phase_start if context.state.phase_count == 1 else None
    if deal_time and post.edited_at:
        return post.edited_at + context.site.precision <= deal_time
    return bool(deal_time and post.time and post.time < deal_time and context.now < deal_time + FIRST_REREAD_PERIOD)
