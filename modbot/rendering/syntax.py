"""Jinja extensions: inline formatting, tag-only lines, `{% vary %}` and filters."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import override

from jinja2 import nodes, pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from jinja2.runtime import Context

from modbot.rendering.marks import mark_formatting

_TAG = r"(?:\{%(?!-? *include)(?:(?!%\}).)*%\}|\{#(?:(?!#\}).)*#\})"
_ONLY_TAGS = re.compile(rf"^({_TAG}(?:[ \t]*{_TAG})*)[ \t]*\n", re.MULTILINE | re.DOTALL)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_INCLUDE = re.compile(r"\{% *include .*?%\}")
_LYNCH = re.compile(r"\b(?P<article>(?:[Aa]|[Tt]he|[Yy]our|[Nn]o|his|her|their) )?lynch(?P<ending>ed|ing)?\b")
_MACRO = re.compile(r"(\{% *macro .*?%\})(.*?)(\{%-? *endmacro)", re.DOTALL)


class TemplateSyntaxExtension(Extension):
    tags = {"vary"}  # noqa: RUF012

    @override
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # Jinja's trim_blocks would also join a line that merely ends in a tag to the next one. Hiding the line break
        # in a comment preserves the line numbers in error messages.
        source = _ONLY_TAGS.sub("\\1{#\n#}", _INDENT.sub("", source))
        # An included template or a macro is trimmed, so that it can be used inline.
        source = _INCLUDE.sub(r"{% filter trim %}\g<0>{% endfilter %}", source)
        return _MACRO.sub(r"\1{% filter trim %}\2{% endfilter %}\3", source)

    @override
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=mark_formatting(token.value)) if token.type == "data" else token

    @override
    def parse(self, parser: Parser) -> nodes.Node:
        """`{% vary %}one{% or %}another{% endvary %}` renders the variant at index `turn` modulo their count."""
        line = next(parser.stream).lineno
        variants = []
        while True:
            variants.append(parser.parse_statements(("name:or", "name:endvary")))
            if next(parser.stream).value == "endvary":
                break
        selected_index = nodes.Mod(nodes.Name("turn", "load"), nodes.Const(len(variants)))
        branches = [
            nodes.If(nodes.Compare(selected_index, [nodes.Operand("eq", nodes.Const(index))]), body, [], [])
            for index, body in enumerate(variants)
        ]
        return nodes.If(branches[0].test, branches[0].body, branches[1:], []).set_lineno(line)


def format_series(values: Iterable[object], word: str = "and") -> str:
    """Join `values` as in "Ada, Bob and Cy"."""
    *rest, last = [str(value) for value in values] or [""]
    return f"{', '.join(rest)} {word} {last}" if rest else last


def format_count(number: float, singular: str, plural: str = "") -> str:
    """Format `number` with its noun, as in "1 vote" or "2 votes"."""
    return f"{number:g} {singular if number == 1 else plural or singular + 's'}"


def capitalize_first_letter(text: object) -> str:
    """Uppercase the first character of `text`, and leave the others unchanged."""
    return str(text)[:1].upper() + str(text)[1:]


@pass_context
def substitute_lynch_word(context: Context, text: str) -> str:
    """Replace each form of "lynch" in `text` with the same form of the ruleset's `day.word`."""

    def replace_word(match: re.Match[str]) -> str:
        noun = match["article"] or match["ending"] == "ing"
        word = context["lynched" if match["ending"] == "ed" else "lynching" if noun else "lynch"]
        article = match["article"] or ""
        return (f"{article[0]}n " if article.lower() == "a " and word[0] in "aeiou" else article) + str(word)

    return text if context["lynch"] == "lynch" else _LYNCH.sub(replace_word, text)


@pass_context
def format_time(context: Context, timestamp: datetime) -> str:
    local = timestamp.astimezone(context["zone"])
    return context.environment.get_template("parts/time.j2").render(time=local).strip()


@pass_context
def format_duration(context: Context, length: timedelta) -> str:
    hours, minutes = divmod(round(length.total_seconds() / 60), 60)
    return context.environment.get_template("parts/duration.j2").render(hours=hours, minutes=minutes).strip()
