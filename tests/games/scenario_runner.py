"""Plays a scenario on the decider and compares every resulting event with the expected ones.

A scenario has one action per line. The indented lines under an action are everything that it causes, in any order,
apart from receipts and routine notices:

    Ada> a private message          Ada Bob: a post by each          Ada edits: new text
    until day                       wait 3h                          host> a control
    Ada?                            (her role, items, charges and chats, as `me` shows them)

Each fact is also checked against the text that was sent to its audience.
"""

import re
from difflib import ndiff
from textwrap import dedent

from markdown_it.common.utils import unescapeAll

from modbot.audit.violations import ConductRule
from modbot.engine.events import hosting, private, public
from modbot.engine.events.audience import Event
from modbot.store.games import iter_stored_events
from tests.games.decider_game import DeciderGame

ROUTINE_EVENTS = (
    *(private.OrderAccepted, private.PhaseBriefing, private.Inventory, private.LifeChanged, private.NightReminder),
    *(private.ChatSent, private.WillSaved, private.EarlyDawnRequested, private.RequestReceipt, private.SignedUp),
    *(public.PhaseOpened, public.VoteCounted, public.DayReminder, public.RosterChanged, public.DefenceCalled),
    *(public.BallotOpened, hosting.PhaseReport, hosting.ChatLogged, hosting.ControlApplied, hosting.StalemateWarning),
    hosting.OrdersUnresolved,
)
IGNORED_RULES = (ConductRule.INACTIVE, ConductRule.PROD_LIMIT, ConductRule.HOST_RULING)

METHODS = {"until": "advance_to_phase", "wait": "advance_time", "host": "send_control"}


def strip_markdown(text):
    return unescapeAll(text).replace("\u2060", "").replace("**", "")


class ScenarioFactory:
    def __init__(self, ruleset, roles, extras, reveals):
        """A name without its digits is a role, or stands for one in `roles`. `reveals` is what a death shows."""
        self.ruleset, self.roles, self.extras, self.reveals = ruleset, roles, extras.split(), reveals

    def start_game(self, cast, *, only=False, ruleset=None, harness=DeciderGame, **options):
        """`cast` is in seat order. "V1+gin" holds an item, and "Exe>T1" has a target. Idle extras follow."""
        game = harness(str(ruleset or self.ruleset), **options)
        seats = []
        for entry in cast.split() + ([] if only else self.extras):
            entry, _, target = entry.partition(">")
            name, *items = entry.split("+")
            stem = name.rstrip("0123456789")
            role = self.roles.get(stem, stem)
            seats.append(game.build_seat(name, role, items, target or None))
        game.deal_seats(seats)
        return ScenarioRunner(game, self.reveals)

    def __call__(self, cast, scenario, **options):
        return self.start_game(cast, **options).play_scenario(scenario)


class ScenarioRunner:
    def __init__(self, game, reveals):
        self.game, self.reveals = game, reveals
        self.dealt_roles = [game.game.rules.role(seat.card.role).name for seat in game.state.seats]
        self.game_id = game.game.row.id
        self.last_event, self.last_flag, self.latest_messages = 0, 0, []
        self.opening = self.read_new_events()

    def play_scenario(self, scenario):
        expected = []
        for line in dedent(scenario).strip().split("\n"):
            if line.startswith(" "):
                expected[-1][1].append(line.strip())
            elif line:
                expected.append((line, []))
        actual = [(action, self.collect_facts(action)) for action, _ in expected]
        expected_lines, actual_lines = _format_actions(expected), _format_actions(actual)
        assert actual_lines == expected_lines, "\n".join(
            ["- expected, + happened", *ndiff(expected_lines, actual_lines)]
        )
        return self

    def get_text(self, to):
        """Returns the text that the latest action sent to the recipient `to`."""
        return strip_markdown("\n".join(sent.text for sent in self.latest_messages if sent.to == to))

    def read_new_events(self):
        rows = list(iter_stored_events(self.game_id, Event, after=self.last_event))
        self.last_event = rows[-1][0].id if rows else self.last_event
        return [event for _, event in rows]

    def collect_facts(self, action):
        self.latest_messages = _run_action(self.game, action.replace("\\n", "\n"))
        self.state, facts, addressed = self.game.state, [], {"thread", "hosts", "moderators"}
        for event in self.read_new_events():
            audience = [self.state.seats[seat].name for seat in event.to.seats] or [
                event.to.account.name if event.to.account else event.to.who
            ]
            addressed.update(audience)
            for to in audience if not isinstance(event, ROUTINE_EVENTS) else ():
                for fact, words in self.describe_event(event, to):
                    facts.append(fact)
                    for word in words if to != "record" else ():
                        assert word in self.get_text(to), (
                            f"{fact!r}, but {to} was not sent {word!r}: {self.get_text(to)}"
                        )
                    assert to == "record" or self.get_text(to), f"{fact!r}, but {to} was sent nothing"
        flags = self.game.flags[self.last_flag :]
        self.last_flag += len(flags)
        facts += [f"{flag.player} is flagged: {flag.rule}" for flag in flags if flag.rule not in IGNORED_RULES]
        if action.startswith(("until ", "wait ")):  # inactive players may be prodded
            addressed.update(seat.name for seat in self.state.living)
        elif sender := re.match(r"(?!host>)(\w+)>", action):
            assert self.get_text(sender[1]), f"{action!r} got no answer"
        return facts + [f"{sent.to} gets a notice" for sent in self.latest_messages if sent.to not in addressed]

    def describe_event(self, event, to):
        """Returns each fact in `event`, with the substrings that the message to `to` must contain."""
        match event:
            case public.Died(deaths=deaths):
                return [self.describe_death(death) for death in deaths]
            case public.NightEnded():
                return [
                    *map(self.describe_death, event.deaths),
                    *((f"{name} returns", [name]) for name in event.revived),
                    *((f"{name} was the target", [name]) for name in event.survivors),
                ]
            case public.DayClosed(how=how, tally=tally):
                assert all(wagon.weighted is None for wagon in tally.wagons)
                hammer_text = f" at {event.hammer.voter}'s post" if event.hammer else ""
                has_tally = how == "hammer" or (how == "deadline" and tally.wagons)
                return [(f"{how}{hammer_text}: {_format_wagons(tally)}", [])] if has_tally else []
            case public.Tallied():
                return [(f"tally: {_format_wagons(event.tally)}", [])] if event.requested else []
            case public.TrialOpened(trial=trial):
                return [(f"{trial.accused} is on trial", [trial.accused, trial.accuser])]
            case public.TrialEnded(trial=trial):
                count = f"{len(trial.guilty)} guilty, {len(trial.innocent)} innocent"
                return [(f"{event.verdict}: {count}", [trial.accused])]
            case public.GameEnded():
                return [(f"{event.how}: {' '.join(event.winners) or 'nobody'}", [*event.winners, event.seed])]
            case public.FindingRevealed(finding=finding) | private.FindingReported(finding=finding):
                subject_text = f" {finding.player}" if finding.player and finding.what != "visitors" else ""
                return [
                    (
                        f"{to} learns{subject_text}: {', '.join(finding.values) or 'nobody'}",
                        [subject_text.strip(), *finding.values],
                    )
                ]
            case public.PublicNotice(text=text) | private.PrivateNotice(text=text) | public.HostAnnounced(text=text):
                return [(f"{to} is told: {text}", [text])]
            case private.ChatRelayed():
                room = event.room.name if event.room else "a whisper"
                joined_text = event.text.replace("\n", " / ")
                return [
                    (f"{to} hears {event.speaker} in {room}: {joined_text}", [event.speaker, *event.text.split("\n")])
                ]
            case private.CommandRejected() | private.VoteIgnored() | private.OrderLapsed():
                verb = {"refused": "is refused", "vote_ignored": "is not counted", "order_lapsed": "loses an order"}
                return [(f"{getattr(event, 'voter', to)} {verb[event.kind]}: {event.reason}", [])]
            case private.RoleCard(seat=seat):
                role = seat.acting_as or seat.role.name
                verb = {"acting": "acts as", "stood_down": "is again", "changed": "becomes"}.get(event.why, "is dealt")
                allies = f", knowing {' '.join(ally.name for ally in seat.allies)}" if seat.allies else ""
                return [(f"{to} {verb} {role}{allies}", [role, *(ally.name for ally in seat.allies)])]
            case private.AlliesRevealed(allies=allies):
                return [(f"{to} meets {ally.name}, {ally.role}", [ally.name, ally.role]) for ally in allies]
            case private.StatusReply(seat=seat, help=False) if seat:
                charges = [
                    f"{ability.verb} x{ability.uses_left}"
                    for ability in seat.role.abilities
                    if ability.uses_left is not None
                ]
                role_and_items = [seat.role.name, *(item.name for item in seat.items)]
                rooms = [f"in {room.name}" for room in seat.rooms if room.open]
                return [(f"{to}: {', '.join(role_and_items + charges + rooms)}", role_and_items)]
            case private.ItemsStolen(items=items):
                return [(f"{to} is robbed of {', '.join(items)}", items)]
            case private.ItemsTaken(items=items):
                return [(f"{to} takes {', '.join(items) or 'nothing'}", items)]
            case private.OrdersCancelled():
                return [
                    (f"{to} cancels {', '.join(order.item or order.verb for order in event.orders)}", [])
                ] * event.own
            case hosting.RequestForwarded():
                return [(f"{event.name} asks the hosts: {event.text}", [event.name, event.text])]
            case hosting.ControlRejected():
                return [(f"the host is refused: {event.problem}", [])]
        return [(f"{to}: {event.kind.replace('_', ' ')}", [])]

    def describe_death(self, death):
        shown = {"role": death.role, "cause": death.causes, "items": death.items is not None}
        public_fields = {"cause"} if {"lynch", "modkill", "host"} & set(death.causes) else set()
        assert {key for key, value in shown.items() if value} == self.reveals | public_fields
        assert self.get_text(death.name), f"{death.name} was sent no death notice"
        seat = next(seat for seat in self.state.seats if seat.name == death.name)
        fact = f"{death.name} dies: {' and '.join(sorted(death.causes or seat.causes))}"
        fact += f", as {death.role}" if death.role not in ("", self.dealt_roles[seat.id]) else ""
        fact += f", holding {' and '.join(death.items)}" if death.items else ""
        fact += f', leaving "{death.will}"' if death.will else ""
        return fact, [death.name, death.role, *death.how, *(death.items or ()), death.will]


def _run_action(game, action):
    if match := re.fullmatch(r"(until|wait|host>) (.*)", action, re.DOTALL):
        return getattr(game, METHODS[match[1].rstrip(">")])(match[2])
    if match := re.fullmatch(r"(\w+) (?:edits: (.*)|deletes)", action, re.DOTALL):
        return game.edit_post(match[1], match[2])
    if match := re.fullmatch(r"(\w+) to ([\w ]+)> (.*)", action, re.DOTALL):
        return game.send_pm(match[1], match[3], others=match[2].split())
    names, operator, text = re.fullmatch(r"([\w ]+)([>:?]) ?(.*)", action, re.DOTALL).groups()
    send = game.add_post if operator == ":" else game.send_pm
    return [sent for name in names.split() for sent in send(name, text or "me")]


def _format_wagons(tally):
    return ", ".join(f"{wagon.target or 'no lynch'} {len(wagon.votes)}" for wagon in tally.wagons) or "no votes"


def _format_actions(actions):
    return [line for action, facts in actions for line in [action, *(f"    {fact}" for fact in sorted(facts))]]
