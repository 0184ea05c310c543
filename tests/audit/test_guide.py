"""docs/moderators.md, checked against the code."""

import re
from pathlib import Path

from modbot.audit.violations import ConductRule
from modbot.rules.conduct import Conduct
from tests.audit.games import get_text_sent_to, start_day

GUIDE = (Path(__file__).parents[2] / "docs/moderators.md").read_text(encoding="utf-8")


def test_it_has_a_row_for_every_rule_and_names_every_setting():
    assert set(re.findall(r"^\| `([a-z-]+)` \|", GUIDE, re.MULTILINE)) >= set(ConductRule)
    assert [key for key in Conduct.model_fields if not re.search(rf"`{key}\b", GUIDE)] == []


def test_its_example_is_what_a_moderator_is_sent_and_its_answers_are_understood():
    game = start_day("1984", rereads=2)
    game.add_post("Cato", "I have my doubts. **Vote: Ada**")
    sent = get_text_sent_to("moderators", game.edit_post("Cato", "I have my doubts. **Vote: Dov**"))
    flag, answers = re.findall(r"```text\n(.*?)```", GUIDE, re.DOTALL)
    for line in flag.splitlines():
        assert line.replace("*", "").split(" (Day")[0] in sent.replace("*", "")
    game.send_pm("The Moderator", answers)
    assert [decision.status for decision in game.flags[0].decisions] == ["dismissed", "warned", "modkilled"]
