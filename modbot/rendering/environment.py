"""Loads and compiles templates. The host's directory precedes the shipped one, and a voice precedes the rest."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar, override

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from modbot import datafiles
from modbot.errors import ModbotError, suggest_name
from modbot.rendering import marks, syntax

SUFFIX = ".j2"
MAX_CHARACTERS = 5_000_000
_used_templates: ContextVar[set[str] | None] = ContextVar("used", default=None)
_has_prose: ContextVar[bool] = ContextVar("has_prose", default=False)


class TemplateError(ModbotError):
    """A template failed. The message gives its path, the line number and the cause."""


class _LayeredLoader(BaseLoader):
    def __init__(self, directories: list[Path]) -> None:
        self.directories = directories

    @override
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        paths = [directory.joinpath(*split_template_path(template)) for directory in self.directories]
        if not (source_file := _find_file(paths)):
            raise TemplateNotFound(template)
        # A file that a host adds or edits is used from the next message on, with no restart.
        return datafiles.read_text(source_file[0]), str(source_file[0]), lambda: _find_file(paths) == source_file

    @override
    def list_templates(self) -> list[str]:
        matches = {
            path.relative_to(directory) for directory in self.directories for path in directory.rglob(f"*{SUFFIX}")
        }
        return sorted(path.as_posix() for path in matches)


def _find_file(paths: list[Path]) -> tuple[Path, float] | None:
    """Return the first of `paths` that is a file, with its modification time."""
    return next(((path, path.stat().st_mtime) for path in paths if path.is_file()), None)


@lru_cache(maxsize=2048)
def _compile_source(source: str, name: str | None, filename: str | None) -> CodeType:
    """The environments of all voices and directories generate the same code, so they share it."""
    return Environment.compile(get_environment(None, ""), source, name, filename)


class _TrackingSandbox(ImmutableSandboxedEnvironment):
    _attribute_safety: ClassVar[dict[tuple[type, str], bool]] = {}

    @override
    def compile(self, source: Any, name: str | None = None, filename: str | None = None) -> CodeType:  # type: ignore[override]
        return _compile_source(source, name, filename)

    @override
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The sandbox's verdict depends only on the type of `obj`, and takes a dozen `isinstance` calls."""
        if (key := (type(obj), attr)) not in self._attribute_safety:
            self._attribute_safety[key] = super().is_safe_attribute(obj, attr, value)
        return self._attribute_safety[key]

    @override
    def get_template(self, name: str | Template, *args: Any, **kwargs: Any) -> Template:
        if (used_names := _used_templates.get()) is not None:
            used_names.add(str(name))
        if _has_prose.get() and str(name).startswith("story/"):
            return self.from_string("")
        return super().get_template(name, *args, **kwargs)


@contextmanager
def track_templates() -> Iterator[set[str]]:
    """Collect the names of the templates that are loaded inside the `with` block."""
    used_names: set[str] = set()
    token = _used_templates.set(used_names)
    try:
        yield used_names
    finally:
        _used_templates.reset(token)


@contextmanager
def omit_stock_flavour(has_prose: bool) -> Iterator[None]:
    """If `has_prose`, every template in story/ renders as empty inside the `with` block."""
    with _has_prose.set(has_prose):
        yield


@cache
def get_environment(home: Path | None, voice: str) -> Environment:
    """Return the environment for `home` and `voice`. It holds no state of a forum or a game."""
    roots = [*([home / "templates"] if home else []), datafiles.get_packaged_directory("templates")]
    voices = [split_template_path(voice), []] if voice else [[]]
    jinja = _TrackingSandbox(
        loader=_LayeredLoader([root.joinpath(*directory) for root in roots for directory in voices]),
        undefined=StrictUndefined,
        optimized=False,  # constant folding costs more time in compilation than it saves in rendering
        extensions=[syntax.TemplateSyntaxExtension],
    )
    jinja.globals.update(DEADLINE=marks.FormatMark.DEADLINE.value, link=marks.mark_link, turn=0, is_outdated=False)
    jinja.filters.update(
        link=marks.mark_link,
        quote=marks.mark_quote,
        verbatim=marks.mark_verbatim,
        formatted=marks.mark_prose,
        picture=marks.mark_picture,
        series=syntax.format_series,
        count=syntax.format_count,
        sentence=syntax.capitalize_first_letter,
        worded=syntax.substitute_lynch_word,
        time=syntax.format_time,
        duration=syntax.format_duration,
    )
    return jinja


def render_template(jinja: Environment, name: str, data: Mapping[str, object]) -> str:
    """Render the template `name`, leaving its formatting as marks for `render_markup`."""
    name = name.removesuffix(SUFFIX) + SUFFIX
    try:
        chunks, size = [], 0
        for chunk in jinja.get_template(name).generate(data):
            chunks.append(chunk)
            if (size := size + len(chunk)) > MAX_CHARACTERS:
                raise TemplateError(
                    f"{jinja.get_template(name).filename}: it writes over {MAX_CHARACTERS:,} characters."
                )
        return "".join(chunks)
    except TemplateSyntaxError as error:
        raise TemplateError(f"{error.filename}, line {error.lineno}: {error.message}") from None
    except ModbotError as error:
        raise TemplateError(str(error)) from None
    except Exception as error:  # a template can raise whatever an expression can
        location, names = "", [*data]
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename.endswith(SUFFIX):
                location, names = f"{frame.f_code.co_filename}, line {line}: ", [*data, *frame.f_locals]
        raise TemplateError(location + _describe_error(error, jinja, names)) from None


def _describe_error(error: Exception, jinja: Environment, names: list[str]) -> str:
    match error:
        case TemplateNotFound():
            return f'There is no template "{error.name}". {suggest_name(str(error.name), jinja.list_templates())}'
        case UndefinedError() if str(error).endswith("is undefined"):
            name = str(error).split("'")[1]
            variable_names = [candidate for candidate in names if candidate != name and not candidate.startswith("_")]
            return f'nothing here is called "{name}". {suggest_name(name, variable_names)}'
        case RecursionError():
            return "the template includes itself recursively."
        case _:
            return f"{str(error).rstrip('.')}."
