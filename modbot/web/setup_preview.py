"""What a draft's setup would do: its validation result, its first messages and a short simulation."""

import time
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from modbot.engine import setup_reports
from modbot.engine.events.audience import Event
from modbot.engine.events.private import RoleCard
from modbot.engine.game import create_game
from modbot.engine.role_views import build_sample_role
from modbot.engine.simulation import EPOCH, HOST, deal_game
from modbot.engine.views import SeatView
from modbot.errors import ModbotError
from modbot.rendering.dialects import DEADLINE
from modbot.rendering.renderer import Renderer
from modbot.rules import role_lists
from modbot.rules.ruleset import Ruleset
from modbot.rules.untrusted import parse_ruleset_text

MAX_SIMULATED_GAMES, SIMULATION_CPU_SECONDS = 400, 1.0
MAX_SAMPLE_DEALS, SAMPLE_CPU_SECONDS = 20, 0.05


@dataclass(frozen=True, slots=True)
class SetupPreview:
    error: str = ""
    summary: str = ""
    role_lists: dict[str, list[str]] = field(default_factory=dict)
    messages: dict[str, str] = field(default_factory=dict)  # Markdown, by heading
    can_simulate: bool = False


@lru_cache(maxsize=32)
def build_setup_preview(toml: str, home: Path, timezone: str) -> SetupPreview:
    try:
        rules = parse_ruleset_text(toml)
        renderer = Renderer("markdown", home, rules.voice, timezone, rules.day.word, lambda error: None)
        messages = {
            heading: "\n\n".join(message.text for message in renderer.render_events(events, rules, "TAG"))
            for heading, events in _collect_sample_events(rules).items()
        }
        return SetupPreview(
            summary=setup_reports.describe_validity(rules),
            role_lists=setup_reports.describe_role_lists(rules),
            messages={heading: text.replace(DEADLINE, "(the deadline)") for heading, text in messages.items()},
            can_simulate=not rules.manual,
        )
    except ModbotError as error:
        return SetupPreview(error=str(error))


def _collect_sample_events(rules: Ruleset) -> dict[str, list[Event]]:
    """Take each role's PM from a few deals. A role that none of them gives gets its sample PM, which has no allies."""
    player_counts = role_lists.list_player_counts(rules)
    state, events = deal_game(rules, setup_reports.choose_player_count(rules), "preview")
    samples = {
        "The sign-up post": create_game(rules, "TAG", "preview", [HOST], EPOCH)[1],
        "The opening post": events,
    }
    samples = {heading: [event for event in events if event.to.public] for heading, events in samples.items()}
    missing_keys = role_lists.list_possible_roles(rules)
    deadline = time.thread_time() + SAMPLE_CPU_SECONDS
    for index in range(MAX_SAMPLE_DEALS):
        cards = [event for event in events if isinstance(event, RoleCard)]
        for card in cards:
            samples.setdefault(f"Role PM: {card.seat.role.name}", [card])
        missing_keys = [key for key in missing_keys if all(seat.first_role != key for seat in state.seats)]
        if not missing_keys or time.thread_time() > deadline:
            break
        state, events = deal_game(rules, player_counts[-1 - index % len(player_counts)], str(index))
    for key in missing_keys if cards else ():  # a manual game has no role PMs
        seat_view = SeatView(cards[0].seat.name, True, build_sample_role(rules, key))
        samples[f"Sample role PM: {rules.role(key).name}"] = [replace(cards[0], seat=seat_view)]
    return samples


@lru_cache(maxsize=32)
def simulate_setup(toml: str) -> setup_reports.SimulationTotals:
    """Play random games for up to SIMULATION_CPU_SECONDS. The draft's page requests this after it has loaded."""
    rules = parse_ruleset_text(toml)
    if rules.manual:
        raise ModbotError("The host runs this setup's roles, so it cannot be simulated.")
    totals = setup_reports.SimulationTotals(rules, setup_reports.choose_player_count(rules))
    deadline = time.thread_time() + SIMULATION_CPU_SECONDS
    for index in range(MAX_SIMULATED_GAMES):
        totals.play_game(f"1/{index}")
        if time.thread_time() > deadline:
            break
    return totals
