"""Parses a player's PM into commands. Chat and wills are never parsed as orders, and no line is discarded."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from modbot.engine.commands import (
    Command,
    ContactHosts,
    Order,
    ParseFailure,
    RequestEarlyDawn,
    SaveWill,
    SendChat,
    ShowHelp,
    ShowSeat,
)
from modbot.engine.state import State
from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError
from modbot.parsing.confirmations import parse_requested_reply
from modbot.parsing.host_requests import HOST_TITLE, classify_request, parse_request
from modbot.parsing.orders.chat_parser import ChatParser
from modbot.parsing.orders.order_parser import MAX_ORDER_CHARACTERS, OrderParseResult, parse_orders
from modbot.parsing.orders.preprocessing import MessageText, preprocess_message
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.orders.wills import WillIntroduction, find_will
from modbot.parsing.requests import PlayerRequest
from modbot.records import Account, PrivateMessage
from modbot.rules.ruleset import Ruleset

MAX_COMMANDS = 20
MAX_LINES = 300
MAX_EMBEDDED_ORDER_LENGTH = 120  # a longer line inside chat or a will is not checked for being an order
MAX_FORWARDED_LENGTH = 10_000
MAX_CONFIRMATION_WORDS = 8  # a longer confirmation is also forwarded to the hosts

type PlayerInput = Command | PlayerRequest

_LOG_ENTRY = re.compile(r"\W*+(?:night|day|n|d) ?\d", re.IGNORECASE)
_HOST_TOPIC = re.compile(rf"\b(?:{HOST_TITLE}|extension|deadline|vote ?count)\b", re.IGNORECASE)
_PRISONER_QUESTION = re.compile(
    r"(?:\d[.)] .*|(?!.*\b(?:(?:can|could|would|will) you (?:confirm|please)|you (?:get|got|receive)))"
    r"(?:.*\byour?\b.*|role|claim))\?",
    re.IGNORECASE,
)


def parse_message(
    pm: PrivateMessage, markup: Markup, state: State, rules: Ruleset, *, tag: str, zone: str
) -> tuple[PlayerInput, ...]:
    """Return the inputs in `pm`. The result is never empty: a message with nothing to act on gives a `ParseFailure`."""
    sender = MessageSender(rules, state, pm.sender, pm.time or state.now)
    too_long = (ParseFailure(sender.at, sender.by, "too_long"),)
    try:
        message = preprocess_message(pm, markup, tag)
    except SizeLimitError:
        return too_long
    parser = MessageParser(replace(sender, is_reply=message.is_reply), zone)
    inputs = parser.parse_text(message) if len(message.lines) <= MAX_LINES else too_long
    if reply := parse_requested_reply("\n".join(message.lines), state, rules, pm.sender, sender.at):
        is_brief = sum(map(bool, message.lines)) <= 1 and len(" ".join(message.lines).split()) <= MAX_CONFIRMATION_WORDS
        inputs = [reply, *(parsed for parsed in inputs if _is_separate_from_confirmation(parsed, is_brief=is_brief))]
    return tuple(inputs) if len(inputs) <= MAX_COMMANDS else too_long


def _is_separate_from_confirmation(parsed: PlayerInput, *, is_brief: bool) -> bool:
    """A confirmation often restates the role, which is no order and, if `is_brief`, no message for the hosts."""
    return not isinstance(parsed, ParseFailure | Order) and not (
        is_brief and isinstance(parsed, ContactHosts) and parsed.topic == "message"
    )


def parse_order_line(text: str, rules: Ruleset, state: State, account: Account, at: datetime) -> list[Command]:
    """Return the orders and rejections in one line, as from a host's `set order` or a bold line in a room."""
    sender = MessageSender(rules, state, account, at)
    chat = ChatParser(sender)
    if marker := chat.marker.match(text):
        command = chat.parse_chat(marker["word"].lower(), text[marker.end() :])
        return [command] if isinstance(command, Order) else []
    return [command for command in parse_orders(sender, text).commands if not isinstance(command, ShowHelp | ShowSeat)]


class MessageParser:
    def __init__(self, sender: MessageSender, zone: str) -> None:
        self._sender, self._zone, self._chat = sender, zone, ChatParser(sender)
        self._unmarked_lines: list[str] = []
        self._marked_inputs: list[PlayerInput] = []
        self._check_budget = MAX_ORDER_CHARACTERS  # characters of chat or will that `_is_order` may still parse

    def parse_text(self, message: MessageText) -> list[PlayerInput]:
        sender, lines = self._sender, deque(message.lines)
        titled_will = find_will(sender, message.subject, has_more_lines=True)
        is_will = titled_will and titled_will.mode in ("replace", "append") and titled_will.end == len(message.subject)
        if is_will and not any(find_will(sender, line, has_more_lines=True) for line in lines):
            lines.appendleft(f"{message.subject.rstrip(':')}:")
        elif self._chat.marker.fullmatch(message.subject) and message.subject.lower() in (
            "say",
            "ask",
            "report",
            "answer",
        ):
            lines.appendleft(message.subject)
        while lines:
            self._consume_line(lines.popleft(), lines)
        text = "\n".join(self._unmarked_lines).strip()
        inputs = [*self._parse_unmarked_text(message, text), *self._marked_inputs]
        if not inputs and self._sender.is_prisoner and message.raw_text:
            return [SendChat(sender.at, sender.by, message.raw_text, interrogation=True)]
        return inputs or [ParseFailure(sender.at, sender.by, "pleasantry" if message.raw_text else "not_understood")]

    def _consume_line(self, line: str, lines: deque[str]) -> None:
        """Classify `line`. Chat and a will also consume their continuation from `lines`."""
        if marker := self._chat.marker.match(line):
            word = marker["word"].lower()
            text, embedded_orders = self._consume_chat(line[marker.end() :], lines)
            self._marked_inputs += [self._chat.parse_chat(word, text), *embedded_orders]
        elif (inline_marker := self._chat.inline_marker.search(line)) and self._is_order(line[: inline_marker.start()]):
            self._unmarked_lines.append(line[: inline_marker.start()])
            lines.appendleft(line[inline_marker.end() :])
        elif will := find_will(self._sender, line, has_more_lines=any(lines)):
            self._unmarked_lines.append(re.sub(r"(?:,|\band) $", "", line[: will.start]))
            self._consume_will(will, line, lines)
        elif questions := self._split_prisoner_questions(line):
            self._unmarked_lines.append(line.removesuffix(questions))
            self._marked_inputs.append(SendChat(self._sender.at, self._sender.by, questions, interrogation=True))
        else:
            self._unmarked_lines.append(line)

    def _split_prisoner_questions(self, line: str) -> str:
        """Return the end of `line` if it is a question to "you" that follows an order to interrogate."""
        if not (self._sender.interrogation_verbs and line.endswith("?")) or len(line) > MAX_EMBEDDED_ORDER_LENGTH * 4:
            return ""
        before, question = ("", line) if self._unmarked_lines else [*re.split(r"(?<=[.!]) ", line, maxsplit=1), ""][:2]
        if (
            not _PRISONER_QUESTION.fullmatch(question)
            or _HOST_TOPIC.search(question)
            or len(self._unmarked_lines) > MAX_COMMANDS
        ):
            return ""
        commands = parse_orders(
            self._sender, "\n".join([*self._unmarked_lines, before])[: MAX_EMBEDDED_ORDER_LENGTH * 4]
        ).commands
        is_jailing = any(
            isinstance(order, Order) and order.verb in self._sender.interrogation_verbs for order in commands
        )
        return question if is_jailing else ""

    def _consume_chat(self, first_line: str, lines: deque[str]) -> tuple[str, list[ParseFailure]]:
        """Return the chat text, and a rejection for each order inside it, which could expose its sender if relayed."""
        chat_lines: list[str] = [first_line]
        embedded_orders: list[ParseFailure] = []
        while lines:
            line, latest = lines[0], next(filter(None, reversed(chat_lines)), ":")
            is_new_paragraph = not chat_lines[-1] and not latest.endswith(":")
            marker, will = self._chat.marker.match(line), find_will(self._sender, line, has_more_lines=True)
            if marker and (
                is_new_paragraph or marker["colon"] or not marker["word"].lower().startswith(("ask", "report"))
            ):
                break
            if (
                will
                and will.start == 0
                and will.mode in ("replace", "erase")
                and (is_new_paragraph or ":" in line[: will.end])
            ):
                break
            is_order = self._is_order(line)
            if is_order and is_new_paragraph:
                break
            lines.popleft()
            if is_order:
                embedded_orders.append(self._reject_embedded_order(line, "order_in_talk"))
            else:
                chat_lines.append(line)
        return "\n".join(chat_lines).strip(), embedded_orders[:3]

    def _consume_will(self, will: WillIntroduction, line: str, lines: deque[str]) -> None:
        sender = self._sender
        if will.mode in ("unchanged", "erase"):
            lines.extendleft(filter(None, [line[will.end :]]))
            self._marked_inputs += [SaveWill(sender.at, sender.by, "")] * (will.mode == "erase")
            return
        will_lines = [line[will.start if will.mode == "unsure" else will.end :], *lines]
        text = "\n".join(will_lines).strip()
        lines.clear()
        if will.mode == "unsure":
            is_lone_order = len(will_lines) == 1 and self._is_order(text)  # "Will heal Bob tonight"
            self._marked_inputs.append(
                self._reject_embedded_order(text, "unsure_will")
                if is_lone_order
                else ParseFailure(
                    sender.at, sender.by, "unsure_will", text, is_order=any(map(self._is_order, will_lines))
                )
            )
            self._marked_inputs.append(ContactHosts(sender.at, sender.by, text[:MAX_FORWARDED_LENGTH], "message"))
        elif not text:
            self._marked_inputs.append(ParseFailure(sender.at, sender.by, "needs_text", verb="will"))
        else:
            earlier = sender.seat.will if sender.seat and will.mode == "append" else ""
            self._marked_inputs.append(SaveWill(sender.at, sender.by, f"{earlier}\n{text}".strip()))
            embedded_orders = [line for line in will_lines[1:] if not _LOG_ENTRY.match(line) and self._is_order(line)]
            self._marked_inputs += [self._reject_embedded_order(line, "order_in_will") for line in embedded_orders[:3]]

    def _is_order(self, line: str) -> bool:
        """Return whether `line` is wholly an order that names one of the sender's abilities, or cancels one."""
        words = {*self._sender.lexicon.ability_words, "cancel", "sleep"}
        if len(line) > min(MAX_EMBEDDED_ORDER_LENGTH, self._check_budget) or words.isdisjoint(
            re.findall(r"\w+", line.lower())
        ):
            return False
        self._check_budget -= len(line)
        result = parse_orders(self._sender, line)
        return result.is_plain_order and result.is_literal

    def _reject_embedded_order(self, line: str, reason: str) -> ParseFailure:
        order = next(
            (command for command in parse_orders(self._sender, line).commands if isinstance(command, Order)), None
        )
        return ParseFailure(
            self._sender.at, self._sender.by, reason, line, (), order.verb if order else "", True, order
        )

    def _parse_unmarked_text(self, message: MessageText, text: str) -> list[PlayerInput]:
        sender = self._sender
        result = self._parse_with_subject(message.subject, text)
        forwarded = text[:MAX_FORWARDED_LENGTH]
        requests = parse_request(sender, forwarded, self._zone)
        if not requests and classify_request(message.subject) in ("replace", "absence"):
            requests = parse_request(sender, f"{message.subject}\n{forwarded}"[:MAX_FORWARDED_LENGTH], self._zone)
        is_for_hosts = bool(requests) or message.is_for_hosts or bool(_HOST_TOPIC.search(text))
        is_command = (
            any(isinstance(command, ShowHelp | ShowSeat) for command in result.commands) or result.starts_with_order
        )
        if sender.is_prisoner and text and not is_for_hosts:
            if not is_command and not (result.is_plain_order and result.is_literal) and not result.has_team_order:
                return [SendChat(sender.at, sender.by, text, interrogation=True)]
            if result.has_prose:
                return [*result.commands, ParseFailure(sender.at, sender.by, "order_from_prisoner")]
        if requests or not (result.has_question or result.has_remark):
            return [*result.commands, *requests]
        if not (
            sender.seat
            or any(sender.by.id == account.id for account in (*sender.state.entrants, *sender.state.reserves))
        ):
            return [*result.commands] or [ParseFailure(sender.at, sender.by, "not_understood", text)]
        return [
            *result.commands,
            ContactHosts(sender.at, sender.by, forwarded, "question" if result.has_question else "message"),
        ]

    def _parse_with_subject(self, subject: str, text: str) -> OrderParseResult:
        """A subject is often only a title, so it is read only if `text` has no order of its own for that ability."""
        result = parse_orders(self._sender, text)
        title = parse_orders(self._sender, subject)
        title_verbs, text_verbs = (_list_verbs(parsed.commands) for parsed in (title, result))
        is_title_only = any(isinstance(order, Order) and not order.targets for order in title.commands) and text_verbs
        if not title_verbs or title_verbs & text_verbs or is_title_only or (text and not title.starts_with_order):
            return result if text or not title.commands else title
        return parse_orders(self._sender, f"{subject}\n{text}".strip())


def _list_verbs(commands: Sequence[Command]) -> set[str]:
    verbs = {verb for command in commands if (verb := getattr(command, "verb", ""))}
    return verbs | {command.kind for command in commands if isinstance(command, RequestEarlyDawn)}
