"""Parses one line from a host or moderator as a control. Invalid input raises ModbotError with the cause."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches

from modbot.engine import controls as game
from modbot.errors import ModbotError
from modbot.markup import Markup
from modbot.parsing.controls import synonyms
from modbot.parsing.controls.arguments import OCCASION, ControlContext, get_player_names, parse_argument
from modbot.parsing.controls.definition import ControlArgument, ControlDefinition
from modbot.parsing.controls.formatting import restore_formatting
from modbot.parsing.controls.table import CONTROLS, list_controls
from modbot.parsing.name_similarity import fold_name
from modbot.parsing.names import NameMatcher
from modbot.parsing.orders.preprocessing import MAX_CHARACTERS, preprocess_message
from modbot.parsing.requests import StaffRequest
from modbot.parsing.roster import get_seat_names, split_leading_name
from modbot.records import PrivateMessage

__all__ = [
    "ControlContext",
    "ParsedControl",
    "build_control",
    "parse_control",
    "split_control_lines",
    "split_public_marker",
]

MAX_LINES = 50
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_WORD = re.compile(rf"{_QUOTED}(?!\S)|\S+")


@dataclass(frozen=True, slots=True)
class ParsedControl:
    control: ControlDefinition
    action: game.Control | StaffRequest
    reason: str
    line: str
    public: bool = False  # `reason` may be published


def split_control_lines(pm: PrivateMessage, markup: Markup, tag: str, bot_name: str = "") -> list[str]:
    """Split `pm` into controls, one a line; a text argument extends to the end. Raise ModbotError if too long."""
    message = preprocess_message(pm, markup, tag)
    lines = list(message.lines)
    is_body_filler = (
        len(" ".join(lines).split()) <= 3 and "?" not in "".join(lines) and not any(map(_find_definition, lines))
    )
    if (
        _has_text_argument(message.subject)
        and len(message.subject.split()) == 1
        and not any(map(_has_text_argument, lines))
    ):
        body = restore_formatting(pm, markup, lines, has_keyword=False, bot_name=bot_name)
        return [f"{message.subject}\n{body}".strip()]
    if is_body_filler and _find_definition(message.subject):  # "End game" over a paragraph is only its title
        lines = [message.subject]
    for index, line in enumerate(lines):
        if _has_text_argument(line):
            lines[index:] = [restore_formatting(pm, markup, lines[index:], has_keyword=True, bot_name=bot_name)]
            break
    lines = [line for line in lines if line]
    if len(lines) > MAX_LINES:
        raise ModbotError(f"The message has over {MAX_LINES} controls, so none was carried out. Send fewer at once.")
    return lines or [""]


def parse_control(line: str, context: ControlContext) -> ParsedControl:
    if len(line) > MAX_CHARACTERS:
        raise ModbotError(f"The control is over the limit of {MAX_CHARACTERS:,} characters.")
    line = line.strip()
    allowed = list_controls(context.staff_role)
    if not (match := _find_definition(line, context.state.phase)):
        raise ModbotError(_describe_unknown_control(line, allowed))
    control, rest = match
    if control not in allowed:
        raise ModbotError(f'Only a host may use "{control.words}". Send "help" for what you may use.')
    if rest.endswith("?") and not re.search(r"(?i)\bbecause\b", rest) and not _has_text_argument(line):
        raise ModbotError(f'"{line[:60]}" is a question. To have it done, send it without the question mark.')
    if embedded := next((later for later in line.split("\n")[1:] if _is_control_line(later, line, context)), None):
        raise ModbotError(
            f'The text of "{control.words}" runs to the end of the message, but its line "{embedded[:60]}" reads as a '
            "control. Send that control in another message or, if it is part of the text, put it in quotation marks."
        )
    return _bind_arguments(control, *_split_arguments(control, rest, context), context, line)


def _is_control_line(line: str, first_line: str, context: ControlContext) -> bool:
    """Return whether `line`, from a text argument, is a valid control that is capitalized as `first_line` is."""
    match = _find_definition(line)
    if not match or line[:1].isupper() > first_line[:1].isupper():
        return False
    is_sentence = line.endswith((".", "!", "?")) and not _has_text_argument(line)
    if is_sentence or not f"{line.lower()} ".startswith(f"{match[0].words} "):
        return False
    try:
        parse_control(line, context)
    except ModbotError:
        return False
    return True


def build_control(words: str, values: Mapping[str, str], reason: str, context: ControlContext) -> ParsedControl:
    """Build the control `words` from a form's `values`, by argument name, without parsing a line."""
    control = next((allowed for allowed in list_controls(context.staff_role) if allowed.words == words), None)
    if control is None:
        raise ModbotError(f'You may not use "{words[:60]}".')
    if sum(map(len, [reason, *values.values()])) > MAX_CHARACTERS:
        raise ModbotError(f"The control is over the limit of {MAX_CHARACTERS:,} characters.")
    argument_texts = [values.get(argument.name, "").strip().replace("\r\n", "\n") for argument in control.arguments]
    return _bind_arguments(
        control, argument_texts, " ".join(reason.split()), context, control.format_line(values, reason)
    )


def _bind_arguments(
    control: ControlDefinition, argument_texts: list[str], reason: str, context: ControlContext, line: str
) -> ParsedControl:
    reason, public = split_public_marker(reason)
    values: list[object] = []
    for argument, text in zip(control.arguments, argument_texts, strict=True):
        if not text and not argument.optional:
            raise ModbotError(f'The {argument.name} is missing. Write "{control.usage}".')
        values.append(
            bool(text)
            if argument.kind == "switch"
            else parse_argument(argument, text, context, values)
            if text
            else None
        )
    action = (
        control.build(context.now, context.author, *values) if control.is_engine_control else control.build(*values)
    )
    if isinstance(action, game.Control):
        action = replace(action, reason=reason, public=public)
    return ParsedControl(control, action, reason, line, public)


def split_public_marker(reason: str) -> tuple[str, bool]:
    """Return `reason` without a trailing "(public)", and whether it had one."""
    text, count = re.subn(r"(?i)\s*[(\[]public(?:ly)?[)\]]\.?$", "", reason)
    return text, bool(count)


def _find_definition(line: str, phase: str = "(?:day|night)") -> tuple[ControlDefinition, str] | None:
    """Return the control whose keywords match the longest prefix of `line`, and the remainder."""
    line = synonyms.normalize_wording(line, phase)
    for control in sorted(CONTROLS, key=lambda control: -len(control.words)):
        if start := re.match(rf"{control.words}(?:[:.!]?\s+|[.!]?$)", line, re.IGNORECASE):
            return control, line[start.end() :]
    return None


def _has_text_argument(line: str) -> bool:
    match = _find_definition(line)
    return match is not None and any(argument.kind == "text" for argument in match[0].arguments)


def _describe_unknown_control(line: str, allowed: tuple[ControlDefinition, ...]) -> str:
    words = line.lower().split()[:2]
    usages = {control.words: control.usage for control in allowed}
    suggestions = [keywords for keywords in usages if words and words[0] in keywords.split()]
    suggestions = (
        suggestions
        or [candidate for size in (2, 1) for candidate in get_close_matches(" ".join(words[:size]), usages, 1, 0.7)][:1]
    )
    hint = " or ".join(f'"{usages[keywords]}"' for keywords in suggestions)
    return f'"{line[:60]}" is not a control. {f"Did you mean {hint}? " if hint else ""}Send "help" for the list.'


def _split_arguments(control: ControlDefinition, rest: str, context: ControlContext) -> tuple[list[str], str]:
    """Return the text of each argument, and the reason."""
    arguments = list(control.arguments)
    if arguments and arguments[-1].kind == "text":  # free text can contain any keyword
        leading = []
        for argument in arguments[:-1]:
            value, rest = _split_leading_argument(argument, rest, context)
            leading.append(value)
        quoted = re.fullmatch(rf"({_QUOTED})(?: because (.*))?", rest)
        return ([*leading, _unquote_words([quoted[1]])], quoted[2] or "") if quoted else ([*leading, rest], "")
    words = _WORD.findall(rest.translate({0x201C: '"', 0x201D: '"'}) if '"' not in rest else rest)
    lowered = [word.lower().strip("(:") for word in words]
    reason_index = lowered.index("because") if "because" in lowered else len(words)
    words, reason = words[:reason_index], " ".join(words[reason_index + 1 :])
    if words and words[-1].lower().strip(".!") == "please":
        words.pop()
    switch: list[str] = []
    if arguments and arguments[-1].kind == "switch":
        link = arguments.pop().keyword
        is_on = fold_name(" ".join(words[-2:])) == fold_name(link) and '"' not in words[-1]
        words, switch = (words[:-2], [link]) if is_on else (words, [""])
    argument_texts = []
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if len(words) > 1 and words[0].lower() == argument.keyword:
            words = words[1:]
        size = _count_argument_words(argument, following, words, context)
        argument_texts.append(_unquote_words(words[:size]))
        words = words[size:]
    if words and control.staff_role == "moderator" and arguments and not reason:  # "warn 12 second edit today"
        words, reason = [], " ".join(words)
    if words:
        raise ModbotError(f'I cannot place "{" ".join(words)[:60]}". Write "{control.usage}", then any "because ...".')
    return argument_texts + switch, reason


def _split_leading_argument(argument: ControlArgument, rest: str, context: ControlContext) -> tuple[str, str]:
    """Return the argument at the start of `rest`, and the free text after it with its line breaks intact."""
    match = re.match(_QUOTED, rest) or (OCCASION.match(rest) if argument.kind == "occasion" else None)
    if not match and argument.kind in ("player", "occasion"):
        words = rest.partition("\n")[0].split()[:8]
        name, remainder = split_leading_name(
            [word.rstrip(":,") for word in words], NameMatcher(get_player_names(context.state))
        )
        if name.certainty == "exact":
            match = re.match(rf"(?:\s*\S+){{{len(words) - len(remainder)}}}", rest)
    if not match and argument.kind in ("name", "occasion"):
        match = re.match(r"[^:\n]{1,40}(?=:\s)", rest)
    end = match.end() if match else len(rest.split(maxsplit=1)[0]) if rest else 0
    return _unquote_words([rest[:end].strip()]), rest[end:].lstrip(" :,\n")


def _count_argument_words(
    argument: ControlArgument, following: ControlArgument | None, words: list[str], context: ControlContext
) -> int:
    """Return the number of leading `words` that belong to `argument`."""
    if not words or words[0].startswith('"') or argument.kind in ("number", "post", "word"):
        return 1
    if following is None:
        return len(words)
    if argument.kind == "player":
        match, rest = split_leading_name(words, NameMatcher(get_seat_names(context.state)))
        unlinked = following.optional and following.kind != "account"  # "kill Ada now" names no role
        if match.certainty == "exact" and (not unlinked or not rest or rest[0].lower() == following.keyword):
            return len(words) - len(rest)
    links = [index for index, word in enumerate(words) if index and word.lower() == following.keyword]
    return links[0] if links else len(words) if following.optional else 1


def _unquote_words(words: list[str]) -> str:
    text = " ".join(words)
    if re.fullmatch(_QUOTED, text):
        with suppress(ValueError):
            return str(json.loads(text, strict=False)).encode(errors="replace").decode()
    return text.rstrip(",:")
