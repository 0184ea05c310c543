"""Matches a page against a profile's outcome rules, and converts the result to the protocol's errors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from modbot.forums.forum import (
    ForumError,
    ForumUnavailableError,
    InterventionRequiredError,
    PendingApprovalError,
    RateLimitError,
    RequestRejectedError,
)
from modbot.forums.scraper.document import get_text
from modbot.forums.scraper.layout import OutcomeRule
from modbot.forums.scraper.page import HtmlPage, parse_number
from modbot.forums.scraper.selection import select_all
from modbot.forums.session import MAX_WAIT

MAX_QUOTED_LENGTH = 400
_HIDDEN_STYLE = re.compile(r"display:\s*none")


@dataclass(frozen=True, slots=True)
class Outcome:
    rule: OutcomeRule
    text: str  # the forum's message; empty for a whole form, whose text may include what was submitted


def match_outcome(page: HtmlPage, rules: Sequence[OutcomeRule]) -> Outcome | None:
    """Return the first rule that matches. "intervention" rules go first, since they can intercept any request."""
    for rule in sorted(rules, key=lambda rule: rule.result != "intervention"):
        if (rule.redirect and not rule.redirect.search(page.redirect)) or (rule.url and not rule.url.search(page.url)):
            continue
        for text in _iter_visible_texts(page, rule.select) if rule.select else [""]:
            if rule.text is None or rule.text.search(text):
                return Outcome(rule, "" if rule.select.startswith("form") else text[:MAX_QUOTED_LENGTH])
    return None


def find_error_text(page: HtmlPage, selector: str) -> str:
    return next(filter(None, _iter_visible_texts(page, selector)), "")[:MAX_QUOTED_LENGTH]


def _iter_visible_texts(page: HtmlPage, selector: str) -> Iterator[str]:
    """Hidden elements are skipped, because forms contain error boxes that only a script reveals."""
    for element in select_all(page.root, selector):
        if not any(_HIDDEN_STYLE.search(tag.get("style", "")) for tag in (element, *element.iterancestors())):
            yield get_text(element)


def build_outcome_error(host: str, outcome: Outcome, flood_interval: timedelta = timedelta()) -> ForumError:
    rule, quoted = outcome.rule, f': "{outcome.text}"' if outcome.text else "."
    match rule.result:
        case "flood":
            match = rule.text.search(outcome.text) if rule.text else None
            seconds = parse_number(match[1] or "") if match and match.re.groups else None
            requested_delay = seconds and timedelta(seconds=min(seconds + 1, MAX_WAIT.total_seconds()))
            delay = requested_delay or rule.wait or flood_interval or timedelta(minutes=1)
            return RateLimitError(f"{host} applied a flood limit{quoted}", delay)
        case "challenge":
            return InterventionRequiredError(
                f"{host} asks for a CAPTCHA or a second factor, which modbot does not work around."
                " Log in with a browser, or ask the forum's administrator to exempt the account. Then restart modbot."
            )
        case "intervention":
            return InterventionRequiredError(
                f"{host} requires the account to accept terms or update its details{quoted}"
                " Log in with a browser and do so. Then restart modbot."
            )
        case "held":
            return build_pending_error(host)
        case "refused":
            return RequestRejectedError(f"{host} refused{quoted}")
        case _:
            return ForumUnavailableError(f"{host} is temporarily unavailable{quoted}")


def build_pending_error(host: str) -> PendingApprovalError:
    return PendingApprovalError(
        f"{host} holds the post for approval. Ask a moderator to approve it, and to exempt the bot from moderation."
    )
