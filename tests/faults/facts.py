"""Makes the bot's messages machine-readable, through the template overrides that any host can write.

Each overridden template keeps its shipped text and gains one line, `FACT/kind/field/.../END`. The players and the
referee read those lines from what the forum holds, and never see the bot's state.
"""

import re
from dataclasses import dataclass
from pathlib import Path

TEMPLATES = Path(__file__).parents[2] / "templates"
_VOTES = "{% for wagon in tally.wagons %}{% for vote in wagon.votes %}{{ vote.voter }}={{ wagon.target or 'nobody' }},"
_VOTES += "{% endfor %}{% endfor %}"
_TALLY = {"phase": "{{ tally.phase.label }}", "as_of": "{{ tally.as_of }}", "majority": "{{ tally.majority or '' }}"}
_DEATHS = "{% for death in deaths %}{{ death.name }}={{ death.role }},{% endfor %}"
_DEADLINE = "{{ deadline|time if deadline else '' }}"
_PHASE = {"phase": "{{ phase.label }}"}
FIELDS = {
    "public/phase_opened": _PHASE | {"deadline": "{{ DEADLINE }}", "living": "{{ living|join(',') }}"},
    "public/tallied": _TALLY | {"votes": _VOTES},
    "public/day_reminder": _TALLY | {"votes": _VOTES},
    "public/day_closed": _PHASE
    | {"how": "{{ how }}", "victim": "{{ victim or '' }}", "post": "{{ hammer.post if hammer else '' }}"}
    | {"votes": _VOTES},
    "public/trial_opened": {"accused": "{{ trial.accused }}", "deadline": "{{ DEADLINE }}"}
    | {"accuser": "{{ trial.accuser }}", "seconder": "{{ trial.seconder }}"},
    "public/ballot_opened": {"accused": "{{ trial.accused }}", "deadline": "{{ DEADLINE }}"},
    "public/trial_ended": {
        "verdict": "{{ verdict }}",
        "votes": "{% for vote in trial.guilty %}{{ vote.voter }}=guilty,{% endfor %}"
        "{% for vote in trial.innocent %}{{ vote.voter }}=innocent,{% endfor %}",
    },
    "public/died": {"deaths": _DEATHS},
    "public/night_ended": _PHASE | {"deaths": _DEATHS},
    "public/deadline_moved": _PHASE | {"deadline": _DEADLINE},
    "public/resumed": _PHASE | {"deadline": _DEADLINE},
    "public/paused": {"outage": "{{ 'yes' if outage else '' }}"},
    "public/replaced": {"old": "{{ old }}", "new": "{{ new }}"},
    "public/length_changed": {},
    "public/undone": _PHASE,
    "public/game_ended": {"how": "{{ how }}"},
    "private/role_card": {"name": "{{ seat.name }}", "why": "{{ why }}", "role": "{{ seat.role.name }}"}
    | {
        "team": "{{ seat.role.team }}",
        "abilities": "{% for ability in seat.role.abilities if ability.phase == 'night' and not ability.while_dead %}"
        "{{ ability.syntax }}={{ 'team' if ability.shared else 'own' }},{% endfor %}",
    },
    "private/order_taken": {"name": "{{ order.player }}", "own": "{{ 'yes' if own else '' }}"},
    "private/order_lapsed": {"verb": "{{ order.verb }}", "reason": "{{ reason }}"},
    "private/refused": {"verb": "{{ verb }}", "reason": "{{ reason }}"},
    "private/learned": {"phase": "{{ finding.phase.label }}", "target": "{{ finding.player }}"}
    | {"values": "{{ finding['values']|join(',') }}"},
    "private/briefed": _PHASE,
    "private/night_reminder": _PHASE,
    "notices/restored": {"is_held": "{{ 'yes' if urls else '' }}"},
    "notices/diverged": {"is_held": "yes"},
    "hosts/control_done": {"control": "{{ override.control }}", "at": "{{ override.at.timestamp()|int }}"},
    "hosts/phase_account": _PHASE
    | {
        "orders": "{% for order in orders %}{{ order.player }}={{ order.verb }} {{ order.targets|join(' ') }},"
        "{% endfor %}"
    },
}
_FIELD_NAMES = {template.partition("/")[2]: list(fields) for template, fields in FIELDS.items()}
PRIVATE_KINDS = {template.partition("/")[2] for template in FIELDS if not template.startswith("public/")}


@dataclass(frozen=True)
class Fact:
    kind: str
    fields: dict

    def __getitem__(self, name):
        return self.fields[name]

    def get_pairs(self, name):
        return [tuple(pair.split("=")) for pair in self[name].split(",") if pair]

    def get_deadline(self):
        """Return the deadline in seconds since 1970, or None."""
        match = re.fullmatch(r"T(\d+)", self["deadline"])
        return int(match[1]) if match else None


def write_templates(home):
    overrides = {"parts/time.j2": "T{{ time.timestamp()|int }}"}
    for template, fields in FIELDS.items():
        line = "/".join(["FACT", template.partition("/")[2], *fields.values(), "END"])
        for path in [TEMPLATES / f"{template}.j2", *TEMPLATES.glob(f"*/{template}.j2")]:
            overrides[path.relative_to(TEMPLATES)] = f"{path.read_text()}\n\n{line}\n"
    for name, text in overrides.items():
        path = home / "templates" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def parse_facts(text):
    text = re.sub(r" \(replacing \w+\)", "", text.replace("\\", ""))
    lines = (line.split("/") for line in re.findall(r"FACT/(.*?)/END", text))
    return [Fact(kind, dict(zip(_FIELD_NAMES[kind], values, strict=True))) for kind, *values in lines]
