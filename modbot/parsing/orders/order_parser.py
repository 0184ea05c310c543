"""Parses the text of orders. It acts only on what is wholly understood, and proposes a reading for the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from modbot.engine.commands import (
    Cancel,
    Command,
    DeclineProposal,
    Order,
    ParseFailure,
    RequestEarlyDawn,
    ShowHelp,
    ShowSeat,
)
from modbot.engine.night.rejections import find_latest_rejection
from modbot.parsing.names import NameMatch
from modbot.parsing.orders import actions, prose
from modbot.parsing.orders.action_collector import ActionCollector, list_likely_actions
from modbot.parsing.orders.actions import ParsedAction
from modbot.parsing.orders.lexicon import ALIAS_RANK
from modbot.parsing.orders.segments import SentenceParser, TextSegment, build_parsers
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.orders.statements import OrderStatement
from modbot.rules.roles import NOW

MAX_ORDER_CHARACTERS = 4000  # chat and wills are not counted
MAX_SHORT_WORDS = 5  # an unparsed message this short that names one player is probably an order

_THREAD_ONLY = re.compile(
    r"\W*+(?:(?:un)?vote(?! ?count)|lynch|accuse|(?:guilty|innocent|in|out|sign me up)\W*+$)\b", re.I
)
_ROLE_PM = re.compile(r"\b(?:you are|(?:my|your) role|^role :|confirm(?:ed|ing)?$)")


@dataclass(frozen=True, slots=True)
class OrderParseResult:
    commands: tuple[Command, ...] = ()  # rejections are `ParseFailure`, and come last
    has_question: bool = False
    has_prose: bool = False
    has_remark: bool = False  # prose other than the reasons for an order
    starts_with_order: bool = False  # the first statement names an ability and is not just a role's name
    is_literal: bool = False  # every statement uses an own ability's verb or alias, an item, or a command word
    has_team_order: bool = False

    @property
    def is_plain_order(self) -> bool:
        """Whether the text consists of accepted orders and nothing else."""
        is_accepted = all(isinstance(command, Order | Cancel | RequestEarlyDawn) for command in self.commands)
        return bool(self.commands) and is_accepted and not self.has_prose


def parse_orders(sender: MessageSender, text: str) -> OrderParseResult:
    if len(text) > MAX_ORDER_CHARACTERS:
        too_long = ParseFailure(sender.at, sender.by, "too_long", text, is_order=bool(sender.ready_powers))
        return OrderParseResult((too_long,), has_prose=True, has_remark=True)
    unquoted = text[1:-1] if re.fullmatch(r'["“][^"“”]++["”]', text) else text
    parsers = build_parsers(sender, unquoted)
    if reply := _parse_reply(sender, parsers, text):
        return OrderParseResult(reply)
    segments = [segment for parser in parsers for segment in parser.iter_segments()]
    collector = ActionCollector(sender, segments)
    for action in collector.actions:
        _check_strict_form(sender, action, segments, collector)
    parsed = [*collector.actions, *list_likely_actions(sender, collector)]
    if _is_about_role_pm(segments, collector) and not re.search(r"(?i)\bus(?:e|ing)\b", text):
        parsed = [action for action in parsed if not action.item]
    if not parsed and _THREAD_ONLY.match(text):
        return OrderParseResult((ParseFailure(sender.at, sender.by, "thread_only", text),))
    parsed = parsed or _guess_action(sender, segments)
    accepted = [action.command for action in parsed if action.command and not action.reason]
    commands: list[Command] = [
        replace(command, source=text) if isinstance(command, Order) else command for command in accepted
    ]
    commands += [
        (ShowHelp if segment.kind == "help" else ShowSeat)(sender.at, sender.by)
        for segment in segments
        if segment.kind in ("help", "me")
    ]
    commands += [
        _build_parse_failure(sender, action, text)
        for action in parsed
        if action.reason and (action.reason != "negated" or not accepted)
    ]
    first = next((segment.statement for segment in segments if segment.kind != "filler"), None)
    return OrderParseResult(
        tuple(commands),
        has_question=any(segment.sentence.is_question for segment in collector.prose)
        or any(action.reason == "question" for action in parsed),
        has_prose=bool(collector.prose),
        has_remark=not all(accepted and prose.is_reason(segment) for segment in collector.prose),
        is_literal=all(_is_literal(segment.statement) for segment in segments if segment.statement),
        has_team_order=any(
            action.verb in sender.own_powers and sender.own_powers[action.verb].team and action.targets
            for action in collector.actions
        ),
        starts_with_order=bool(first and _is_order_start(first, text)),
    )


def _is_order_start(statement: OrderStatement, text: str) -> bool:
    if statement.kind in ("sleep", "wake") or "all" in statement.tags:
        return True
    is_complete = statement.name_score > 0 or text.lower().startswith(statement.verb)
    return bool(statement.verb) and statement.kind != "denial" and is_complete


def _is_literal(statement: OrderStatement) -> bool:
    if statement.kind == "order":
        return statement.rank >= ALIAS_RANK and not statement.is_incomplete and "bare_item" not in statement.tags
    return statement.kind in ("filler", "sleep", "wake", "performer") or (
        statement.kind != "denial" and bool(statement.verb or "all" in statement.tags)
    )


def _parse_reply(sender: MessageSender, parsers: Sequence[SentenceParser], text: str) -> tuple[Command, ...]:
    """Return the commands for a "yes" or "no" to the readings that the bot proposed for the sender's last order."""
    latest = find_latest_rejection(sender.state, sender.seat.id) if sender.seat else None
    if not (latest and parsers) or "?" in text:
        return ()
    proposals = [
        replace(rejected.proposal, at=sender.at, by=sender.by)
        for rejected in sender.state.rejected_orders
        if rejected.proposal and rejected.is_open and (rejected.seat, rejected.text) == (latest.seat, latest.text)
    ]
    if not proposals or any(segment.kind != "filler" for parser in parsers[1:] for segment in parser.iter_segments()):
        return ()
    if parsers[0].is_match("agreement"):
        return tuple({(proposal.verb, proposal.item): proposal for proposal in proposals}.values())
    return (DeclineProposal(sender.at, sender.by),) if parsers[0].is_match("refusal") else ()


def _is_about_role_pm(segments: Sequence[TextSegment], collector: ActionCollector) -> bool:
    is_confirmation = any(segment.statement and "confirmation" in segment.statement.tags for segment in segments)
    return is_confirmation or any(_ROLE_PM.search(segment.words) for segment in collector.prose)


def _check_strict_form(
    sender: MessageSender, action: ParsedAction, segments: Sequence[TextSegment], collector: ActionCollector
) -> None:
    """Reject `action` if it needs a stricter form: it acts at once, or a role PM contains the same words."""
    ability = sender.get_ability(action.verb, action.item)
    if not isinstance(action.command, Order) or ability is None:
        return
    tags = {tag for segment in segments if segment.statement for tag in segment.statement.tags}
    if ability.stage == NOW and (any(not prose.is_reason(segment) for segment in collector.prose) or "pronoun" in tags):
        action.reject()
    if _is_about_role_pm(segments, collector) and (action.item or not ability.targets):
        action.reject()
    is_listed = any(
        segment.statement and segment.statement.item == action.item and "bare_item" in segment.statement.tags
        for segment in segments
    )
    is_deliberate = any(other.targets for other in collector.actions) or (
        len(segments) == 1 and not sender.is_reply and "polite" not in tags
    )
    if is_listed and (collector.prose or not is_deliberate):
        action.reject()


def _guess_action(sender: MessageSender, segments: Sequence[TextSegment]) -> list[ParsedAction]:
    """Return a rejection for a message that has no statement, but names a player or retracts something."""
    kinds = {segment.kind for segment in segments}
    if kinds - {"filler"} == {"retraction"} and sender.standing_orders:
        return [actions.build_cancellation(sender, OrderStatement("cancel", frozenset({"anaphor", "tentative"})))]
    unparsed = [segment for segment in segments if segment.statement is None and not segment.sentence.is_question]
    seats = {seat for segment in unparsed for seat in segment.seats}
    is_short = sum(segment.end - segment.start for segment in unparsed) <= MAX_SHORT_WORDS
    seats = {seat for seat in seats if sender.state.seats[seat].alive and sender.state.seats[seat] is not sender.seat}
    is_order_due = (
        any(not power.item and power.ability.stage != NOW for power in sender.ready_powers)
        and not sender.standing_orders
    )
    if not (seats and sender.ready_powers and (is_short or is_order_due)):
        return []
    if len(seats) > 1 or not is_short or any(map(prose.is_negated, unparsed)):
        return [ParsedAction("", None, None, "unsure_order")]
    guess = OrderStatement("order", frozenset(), targets=(NameMatch("sure", (seats.pop(),)),))
    return [
        replace(
            actions.build_order(sender, guess, None, None), reason="unknown_verb", candidates=tuple(sender.own_powers)
        )
    ]


def _build_parse_failure(sender: MessageSender, action: ParsedAction, text: str) -> ParseFailure:
    proposal = None if isinstance(action.command, RequestEarlyDawn) else action.command
    is_order = action.reason not in ("negated", "nothing_to_cancel") and action.verb != "sleep"
    return ParseFailure(
        sender.at, sender.by, action.reason or "unsure_order", text, action.candidates, action.verb, is_order, proposal
    )
