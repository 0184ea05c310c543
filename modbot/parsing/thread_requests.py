"""Parses the bold lines of a post that are not votes: requests to the hosts, absences, and misplaced orders."""

import re
from collections.abc import Iterator

from modbot.engine.commands import Command, ContactHosts, Order, OrderInThread
from modbot.engine.state import State
from modbot.markup import Markup
from modbot.parsing.body import Body, SizeLimitError, read_body
from modbot.parsing.host_requests import HOST_TITLE, classify_request, parse_request
from modbot.parsing.orders.order_parser import parse_orders
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.requests import PlayerRequest
from modbot.parsing.styles import get_style_resolver
from modbot.records import Post
from modbot.rules.ruleset import Ruleset

MAX_BOLD_LINES = 20
MAX_ORDER_LENGTH = 80
MAX_REQUEST_LENGTH = 2000
_TALLY_REQUEST = re.compile(
    r"\W*+(?:(?:can|could) (?:we|i) (?:get|have) an? )?(?:vote ?count|vc|tally)(?:,? (?:please|pls))?\W*+", re.I
)


def parse_thread_requests(
    post: Post, markup: Markup, state: State, rules: Ruleset, zone: str, *, has_vote: bool = False
) -> list[Command | PlayerRequest]:
    """Return the private effects of a player's post. With `has_vote`, its bold text is not checked for orders."""
    if not _may_have_request(get_style_resolver(markup).scan_bold(post.html.lower()), has_vote=has_vote):
        return []
    sender = MessageSender(rules, state, post.author, post.time or state.now)
    is_entrant = any(account.id == post.author.id for account in (*state.entrants, *state.reserves))
    if state.phase == "over" or not (sender.seat or is_entrant):
        return []
    try:
        body = read_body(post.html, markup)
    except SizeLimitError:
        return []
    lines = [line for passage in body.bold for line in passage.split("\n")][-MAX_BOLD_LINES:]
    inputs: list[Command | PlayerRequest] = []
    if text := "\n".join(dict.fromkeys(_iter_requests(sender, body, lines)))[:MAX_REQUEST_LENGTH]:
        inputs += parse_request(sender, text, zone) or [ContactHosts(sender.at, sender.by, text)]
    inputs = [
        ContactHosts(sender.at, sender.by, item.text, item.topic, post.url or post.id)
        if isinstance(item, ContactHosts)
        else item
        for item in inputs
    ]
    if sender.seat and not has_vote and not rules.manual and (order := _find_order(sender, lines)):
        inputs.append(OrderInThread(sender.at, sender.by, post.id, post.url, order))
    return inputs


def _may_have_request(bold_texts: list[str] | None, *, has_vote: bool) -> bool:
    """A prefilter, so that most posts are not parsed again. `bold_texts` is None if only a parser can extract it."""
    if not bold_texts:
        return bold_texts is None
    return not (
        has_vote and len(bold_texts) == 1 and len(bold_texts[0].split()) <= 2 and not re.search("@|mod", bold_texts[0])
    )


def _iter_requests(sender: MessageSender, body: Body, bold_lines: list[str]) -> Iterator[str]:
    """Yield each request, from its bold start to the end of its line, since often only the address is bold."""
    names = "|".join([HOST_TITLE, *(re.escape(host.name) for host in sender.state.hosts)])
    salutation = re.compile(
        rf"(?<!\w)@ ?(?:the )?(?:{names})(?!\w)\W*+"
        rf"|^\W{{0,3}}(?:(?:hey|hi|dear|to|(?:question|note) (?:for|to)) )?"
        rf"(?:the )?(?:{names}) ?(?:[:,–—-]\s*+|$|(?=can|could|please))",
        re.IGNORECASE,
    )
    for line in bold_lines:
        match = salutation.search(line[:MAX_REQUEST_LENGTH])
        if (
            match
            or classify_request(line[:MAX_REQUEST_LENGTH]) in ("replace", "absence")
            or re.match(r"(?i)(?:back from )?v/?la\b", line)
        ):
            start = max(0, body.live_text.find(line))
            text, _, rest = body.live_text[start : start + MAX_REQUEST_LENGTH].partition("\n")
            if match and not text[match.end() :].strip():
                text = f"{text} {rest.strip().partition('\n')[0]}"
            if not _TALLY_REQUEST.fullmatch(text[match.end() if match else 0 :]):
                yield text


def _find_order(sender: MessageSender, bold_lines: list[str]) -> str:
    """Return the last line that is an order for any ability of the ruleset. The author's role has no effect on it."""
    neutral_sender = MessageSender(sender.rules, sender.state, sender.state.hosts[0], sender.at)
    words = {word for verb, ability in neutral_sender.abilities.items() for word in (verb, *ability.aliases)} | {"use"}
    words -= {*sender.rules.day.vote_words, *sender.rules.day.unvote_words}
    for line in reversed(bold_lines):
        if len(line) <= MAX_ORDER_LENGTH and not words.isdisjoint(re.findall(r"\w+", line.lower())):
            result = parse_orders(neutral_sender, line)
            if result.is_plain_order and any(
                isinstance(command, Order) and _is_complete(neutral_sender, command) for command in result.commands
            ):
                return line
    return ""


def _is_complete(sender: MessageSender, order: Order) -> bool:
    ability = sender.get_ability(order.verb, order.item)
    return bool(order.targets) or (ability is not None and ability.targets == 0)
