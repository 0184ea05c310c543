"""Renders sample messages for a ruleset or for one template, from a real deal to sample players."""

import re
from collections.abc import Iterator, Sequence
from copy import replace
from pathlib import Path
from typing import Any, override

from jinja2 import ChainableUndefined, Environment

from modbot import datafiles
from modbot.engine.commands import SignUp
from modbot.engine.controls import Start
from modbot.engine.events import hosting, private, public
from modbot.engine.events.audience import Event
from modbot.engine.game import apply_command, create_game
from modbot.engine.views import RoleView, SeatView
from modbot.errors import ModbotError
from modbot.records import Account
from modbot.rendering import environment
from modbot.rendering.dialects import render_markup
from modbot.rendering.renderer import Renderer
from modbot.rendering.samples import HOST, NOW, SampleEvents
from modbot.rules.loading import load_ruleset
from modbot.rules.role_lists import list_player_counts
from modbot.rules.ruleset import Ruleset

_NAMES = "Ada Bob Cy Dov Eli Fen Gus Hana Ivo Jo Kit Lux Mo Nia Oz Pia Quin Rae Sol Tam Uma Vic Wes Xan Yul"
_DEFAULT_PLAYER_COUNT = 12
_NOT_FROM_EVENTS = ("notices/", "audit/")
PreviewMessage = tuple[str, str]  # the recipient and the text


def load_ruleset_for_voice(voice: str, home: Path) -> Ruleset:
    """Load the ruleset named `voice`, or "classic" if there is none."""
    return load_ruleset(voice if voice in datafiles.list_data_files("rulesets", home) else "classic", home)


def deal_sample_game(rules: Ruleset, players: int | None = None) -> list[Event]:
    """Return the events of a game from the sign-up post to its first phase."""
    allowed = [size for size in list_player_counts(rules) if size >= 3]
    size = players or min(allowed, key=lambda size: abs(size - _DEFAULT_PLAYER_COUNT), default=3)
    if size not in allowed:
        raise ModbotError(f"{rules.title} cannot be shown for {size} players. It takes {', '.join(map(str, allowed))}.")
    host, names = Account("0", HOST), _NAMES.split()
    state, events = create_game(rules, "sample", "sample", (host,), NOW)
    for index in range(size):
        name = names[index % len(names)] + str(index // len(names) or "")
        events += apply_command(rules, state, SignUp(NOW, Account(str(index + 1), name)))
    events += apply_command(rules, state, Start(NOW, host))
    if state.is_confirming:
        events += apply_command(rules, state, Start(NOW, host))
    if not state.running:
        causes = [event.detail for event in events if isinstance(event, hosting.ControlRejected | hosting.StartFailed)]
        raise ModbotError(" ".join(causes))
    return events


def list_sample_events(rules: Ruleset, deal_events: list[Event], number: int = 1) -> list[Event]:
    return [*deal_events, *SampleEvents(rules, _list_seats(deal_events), number)]


def preview_ruleset(renderer: Renderer, rules: Ruleset, players: int | None = None) -> list[PreviewMessage]:
    """Render the sign-up post, each role's PM, the opening post, and a sample day, night and ending."""
    deal_events = deal_sample_game(rules, players)
    cards = {event.seat.role.name: event for event in deal_events if isinstance(event, private.RoleCard)}
    signups, *opening = (event for event in deal_events if event.to.who == "thread")
    steps: list[Sequence[Event]] = [[signups], *([card] for card in cards.values()), opening]
    steps += SampleEvents(rules, _list_true_seats(deal_events)).build_story()
    return [message for step in steps for message in _render_events(renderer, rules, step)]


def preview_template(renderer: Renderer, rules: Ruleset, name: str, players: int | None = None) -> list[PreviewMessage]:
    """Render each sample message that uses the template `name`, in each of its wordings."""
    jinja = environment.get_environment(renderer.home, renderer.voice)
    name += environment.SUFFIX
    wordings = _count_wordings(jinja, name)
    deal_events = deal_sample_game(rules, players)
    samples: dict[tuple[str, str], list[PreviewMessage]] = {}
    for number in range(1, wordings + 1) if not name.startswith(_NOT_FROM_EVENTS) else ():
        for event in list_sample_events(rules, deal_events, number):
            with environment.track_templates() as used_templates:
                rendered = list(_render_events(renderer, rules, [event]))
            if name in used_templates and rendered:
                samples.setdefault((event.kind, rendered[0][1]), rendered)
    if not samples:
        return [
            (
                "anyone",
                render_markup(
                    environment.render_template(_create_placeholder_environment(jinja), name, {}), renderer.dialect
                ),
            )
        ]
    kinds = dict.fromkeys(kind for kind, _ in samples)
    return [
        rendered
        for kind in list(kinds)[:3]
        for key, messages in samples.items()
        if key[0] == kind
        for rendered in messages[:1]
    ]


def _count_wordings(jinja: Environment, name: str) -> int:
    assert jinja.loader
    return 1 + len(re.findall(r"\{%-? *or\b", jinja.loader.get_source(jinja, name)[0]))


class _Placeholder(ChainableUndefined):
    unsafe_callable = alters_data = False  # read by the Jinja sandbox before a call

    @override
    def __str__(self) -> str:
        return f"<{self._undefined_name}>"

    @override
    def __bool__(self) -> bool:
        return True

    @override
    def __iter__(self) -> Iterator[_Placeholder]:
        yield from (self, self)  # a list of two, or a pair to unpack

    def _return_self(self, *_: object, **__: object) -> Any:
        return self

    __call__ = __add__ = __sub__ = __mul__ = __floordiv__ = __truediv__ = _return_self
    __lt__ = __le__ = __gt__ = __ge__ = _return_self


def _create_placeholder_environment(jinja: Environment) -> Environment:
    """Return an overlay of `jinja` that renders every variable as its own name."""
    blank = jinja.overlay(undefined=_Placeholder, cache_size=0)
    blank.filters = {**jinja.filters, **dict.fromkeys(("time", "duration", "count", "int", "round"), _format_value)}
    return blank


def _format_value(value: object, *_: object) -> str:
    return str(value)


def _list_seats(events: list[Event]) -> list[SeatView]:
    seat_views = [event.seat for event in events if isinstance(event, private.RoleCard)]
    names = next(event.players for event in events if isinstance(event, public.GameOpened))
    return seat_views or [SeatView(name, True, RoleView("", "", "", "")) for name in names]  # the host deals by hand


def _list_true_seats(events: list[Event]) -> list[SeatView]:
    """A flip and the ending name the true role, which a role PM can conceal."""
    deals = (event for event in events if isinstance(event, hosting.DealShown))
    summaries = {summary.name: summary for deal in deals for summary in deal.seats}
    return [
        replace(seat, role=replace(seat.role, name=summary.role, team=summary.team, power=summary.power))
        if (summary := summaries.get(seat.name))
        else seat
        for seat in _list_seats(events)
    ]


def _render_events(renderer: Renderer, rules: Ruleset, events: Sequence[Event]) -> Iterator[PreviewMessage]:
    for message in renderer.render_events(events, rules, "sample"):
        to = "a player" if message.to.who in ("seats", "account") else f"the {message.to.who}"
        yield to, renderer.fill_deadline(message.text, NOW)
