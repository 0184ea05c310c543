"""Extracts a private message's own text, without quoted history, greeting, game tag and signature."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError, read_body
from modbot.parsing.name_similarity import fold_name
from modbot.parsing.styles import STRUCK
from modbot.records import PrivateMessage

MAX_CHARACTERS = 20_000

_ZERO_WIDTH = dict.fromkeys(
    map(ord, "\u2060\u200b\ufeff")
)  # the bot's escaping characters recur in text that players copy
_REPLY = re.compile(r"\W*(?:re|aw|sv|fwd?)\s*:", re.IGNORECASE)
_HISTORY = re.compile(r"(?<!-)-{2,}+ ?(?:original|forwarded) message ?-{2,}", re.IGNORECASE)
_LIST_TAG = re.compile(r'<(?P<end>/)?(?P<list>ol|ul)\b(?: start="(?P<start>\d{1,9})")?|<li\b[^<>]*>(?:\s*<p>)?')
_HELLO = r"(?:hi|hiya|hello|hey|heya|howdy|yo|dear|greetings|good (?:morning|afternoon|evening))"
_ADDRESSEE = r"(?:there|again|all|@?\w*(?:bot|mod|host)s?)"
_GREETING = re.compile(
    rf"(?:{_HELLO}(?: {_ADDRESSEE})*(?: [\w@.-]+(?=[,!]|$))?|{_ADDRESSEE}(?=[,:]))(?:[\s,!.:–—-]+|$)", re.IGNORECASE
)
_THANKS = (
    r"(?:many thanks|thanks?(?: you)?(?: a lot| so much| again| in advance)?|thx|ty|tia|cheers|sincerely|yours"
    r"|(?:best |kind )?(?:regards|wishes)|best|good ?night|gn|bye)"
)


@dataclass(frozen=True, slots=True)
class MessageText:
    subject: str  # empty for a reply, which only repeats an earlier subject
    lines: tuple[str, ...]  # an empty line separates paragraphs
    raw_text: str = ""  # includes the greeting and the signature
    is_for_hosts: bool = False  # the greeting names a host or moderator
    is_reply: bool = False


def preprocess_message(pm: PrivateMessage, markup: Markup, tag: str) -> MessageText:
    """Raise SizeLimitError if `pm` has more than MAX_CHARACTERS."""
    marked = re.compile(rf"^{_build_tag_pattern(tag, bare=False)}|\[{re.escape(tag)}\]$", re.IGNORECASE)
    leading = re.compile(_build_tag_pattern(tag, bare=True), re.IGNORECASE)
    raw_lines = [marked.sub("", line).strip() for line in _extract_lines(pm, markup)]
    raw_text, lines = "\n".join(raw_lines).strip(), _strip_signature(_strip_greeting(raw_lines), pm.sender.name)
    greeting = _GREETING.match(raw_text.partition("\n")[0])
    is_for_hosts = bool(greeting and re.search("mod|host", greeting[0], re.IGNORECASE))
    if lines and (match := leading.match(lines[0])):
        lines = _strip_greeting([lines[0][match.end() :], *lines[1:]])
    subject = "" if _REPLY.match(pm.subject) else marked.sub("", " ".join(pm.subject.translate(_ZERO_WIDTH).split()))
    if match := leading.match(subject):
        subject = subject[match.end() :]
    is_reply = bool(_REPLY.match(pm.subject)) or "<blockquote" in pm.html
    return MessageText(subject.strip(), tuple(lines), raw_text, is_for_hosts, is_reply)


def find_game_tags(pm: PrivateMessage, markup: Markup, tags: Iterable[str]) -> set[str]:
    """Return the `tags` that `pm` names. Its text takes precedence over its subject, which a reply inherits."""
    try:
        lines = _strip_greeting(_extract_lines(pm, markup))
    except SizeLimitError:
        lines = []
    text, subject = "\n".join(lines), pm.subject.translate(_ZERO_WIDTH)
    search_order: list[tuple[str, Callable[[str], str]]] = [
        (
            text,
            lambda tag: (
                rf"\A{_build_tag_pattern(tag, bare=True)}|^{_build_tag_pattern(tag, bare=False)}|\[{re.escape(tag)}\]$"
            ),
        ),
        (subject, lambda tag: rf"\[{re.escape(tag)}\]"),
        (subject, lambda tag: rf"(?<![\w-]){re.escape(tag)}(?![\w-])"),
    ]
    known_tags = list(tags)
    for searched_text, pattern in search_order:
        if matched_tags := {
            tag for tag in known_tags if re.search(pattern(tag), searched_text, re.IGNORECASE | re.MULTILINE)
        }:
            return matched_tags
    return set()


def _build_tag_pattern(tag: str, *, bare: bool) -> str:
    name = rf"(?:game:? )?{re.escape(tag)}(?![\w-])"
    return rf"(?:[\[(]{name}[\])]|#{name}|{name}{'' if bare else '(?=:)'})(?:[ :,.–—-]+|$)?"


def _extract_lines(pm: PrivateMessage, markup: Markup) -> list[str]:
    runs = read_body(_restore_list_numbers(pm.html), markup).runs
    text = "".join(text for text, style in runs if not style & STRUCK or text == "\n").translate(_ZERO_WIDTH)
    if len(text) > MAX_CHARACTERS:
        raise SizeLimitError(f"The message is over the limit of {MAX_CHARACTERS:,} characters.")
    lines: list[str] = []
    for typed in _HISTORY.split(text)[0].split("\n"):
        line = " ".join(typed.split())
        if not line.startswith("> ") and (line or (lines and lines[-1])):
            lines.append(line)
    return lines


def _restore_list_numbers(html: str) -> str:
    """Insert the item numbers of ordered lists, which HTML does not contain as text."""
    lists: list[int | None] = []  # the next item number of each open list; None if unordered

    def insert_number(tag: re.Match[str]) -> str:
        if tag["list"] and tag["end"]:
            del lists[-1:]
        elif tag["list"]:
            lists.append(int(tag["start"] or 1) if tag["list"] == "ol" else None)
        elif lists and (next_number := lists[-1]) is not None:
            lists[-1] = next_number + 1
            return f"{tag[0]}{next_number}. "
        return tag[0]

    return _LIST_TAG.sub(insert_number, html)


def _strip_greeting(lines: list[str]) -> list[str]:
    for index, line in enumerate(lines):
        greeting = _GREETING.match(line)
        if rest := line[greeting.end() :] if greeting else line:
            return [rest, *lines[index + 1 :]]
    return []


def _strip_signature(lines: list[str], sender: str) -> list[str]:
    """Remove trailing thanks and the name `sender`, which would identify a masked speaker in relayed chat."""
    closing = re.compile(rf"\W*{_THANKS}\b\W*", re.IGNORECASE)
    while len(lines) > 1:
        closing_match = closing.match(lines[-1])
        rest = lines[-1][closing_match.end() :] if closing_match else lines[-1]
        if rest and fold_name(rest) != fold_name(sender):
            break
        lines = lines[:-1]
    return lines
