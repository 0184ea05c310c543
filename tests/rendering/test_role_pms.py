import re

import pytest

from modbot import datafiles
from modbot.engine import commands as c
from modbot.engine.controls import FixedSeat, Start
from modbot.engine.events import private
from modbot.engine.game import apply_command, create_game
from modbot.parsing.orders.message_parser import parse_message
from modbot.practice import preview
from modbot.records import Account
from modbot.rendering.renderer import Renderer
from modbot.rules.loading import load_ruleset
from tests.parsing.order_harness import HOST, MARKDOWN, NOW, build_message

# These rejections depend on the phase or the target, not on the order's syntax.
STATE_DEPENDENT_REASONS = {
    "wrong_phase",
    "only_when_dead",
    "living_target",
    "role_not_dead",
    "no_targets",
    "teammate",
    "bad_target",
}
STATE_DEPENDENT_REASONS |= {"channel_closed", "no_channel", "not_tonight", "no_prisoner"}


@pytest.mark.parametrize("name", ["classic", "1984", "salem", "star-wars"])
def test_every_command_in_a_role_pm_parses(name):
    rules = load_ruleset(name)
    dealt, _ = create_game(rules, "spring", "1", [HOST], NOW)
    seats = [FixedSeat(Account(key, f"Holder{n}"), key, tuple(rules.items)) for n, key in enumerate(rules.roles)]
    seats += [FixedSeat(Account(player, player), next(iter(rules.roles))) for player in ("Bob", "Cy")]
    cards = [
        event
        for event in apply_command(rules, dealt, Start(NOW, HOST, tuple(seats)))
        if isinstance(event, private.RoleCard)
    ]
    checked = set()
    for seat, card in zip(seats, cards, strict=True):
        (written,) = Renderer("markdown").render_events([card], rules)
        forms = re.findall(r"`(.+?)`", written.text)
        assert {entry.syntax for entry in (*card.seat.role.abilities, *card.seat.items, *card.seat.rooms)} <= set(forms)
        for form in set(forms) - checked:
            text = form.replace("NAME", "Bob", 1).replace("NAME", "Cy").replace("ROLE", "Winston")
            state = dealt.copy()
            (command,) = parse_message(
                build_message(text, sender=seat.account), MARKDOWN, state, rules, tag="x", zone="UTC"
            )
            assert not isinstance(command, c.ParseFailure), text
            reasons = {
                event.reason
                for event in apply_command(rules, state, command)
                if isinstance(event, private.CommandRejected)
            }
            assert reasons <= STATE_DEPENDENT_REASONS, text
        checked |= set(forms)
    assert len(checked) > 5


def test_a_role_pm_gives_the_limits_of_an_ability_and_the_words_of_an_interrogation():
    def render_role_pms(name, players):
        return "\n".join(
            text for to, text in preview.preview_ruleset(Renderer(), load_ruleset(name), players) if "player" in to
        )

    assert '"watch NAME" (at night, not two nights running)' in render_role_pms("1984", 15)
    assert render_role_pms("salem", 10).count('"question TEXT"') == 1


@pytest.mark.parametrize("name", sorted(datafiles.list_data_files("rulesets")))
def test_a_game_that_says_eliminate_never_says_lynch(name, tmp_path):
    (tmp_path / "mine.toml").write_text(f'extends = "{name}"\n[day]\nword = "eliminate"', encoding="utf-8")
    rules = load_ruleset(str(tmp_path / "mine.toml"))
    renderer = Renderer(voice=rules.voice, word=rules.day.word)
    events = preview.list_sample_events(rules, preview.deal_sample_game(rules))
    text = "\n".join(entry.text for event in events for entry in renderer.render_events([event], rules))
    assert "eliminated" in text
    assert re.findall(r"(?i).{0,30}(?:lynch|\ba elim).{0,20}", text) == []
