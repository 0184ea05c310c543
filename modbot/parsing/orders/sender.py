"""What the order parser needs to know about the sender of a message: abilities, standing orders and vocabulary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from modbot.engine import interrogation
from modbot.engine.night import powers, team_orders
from modbot.engine.night.powers import Power
from modbot.engine.rooms import list_rooms
from modbot.engine.state import PendingOrder, Seat, State
from modbot.engine.step_context import StepContext
from modbot.parsing.names import NameMatcher
from modbot.parsing.orders.lexicon import Lexicon, PhraseTable, build_lexicon
from modbot.parsing.roster import get_item_names, get_role_names, get_seat_names
from modbot.records import Account
from modbot.rules.roles import Ability
from modbot.rules.ruleset import Ruleset

NOT_A_SEAT = -1  # the key of the hosts' names, which must never match a player with a similar name


@dataclass(frozen=True)
class MessageSender:
    rules: Ruleset
    state: State
    by: Account
    at: datetime
    is_reply: bool = False  # the PM answers or quotes another

    @cached_property
    def seat(self) -> Seat | None:
        return self.state.find_seat(self.by.id)

    @cached_property
    def _context(self) -> StepContext:
        return StepContext(self.rules, self.state)

    @cached_property
    def own_powers(self) -> dict[str, Power]:
        """The abilities of the sender's role and team, by verb. Items are excluded."""
        seat_powers = powers.list_powers(self._context, self.seat) if self.seat else []
        return {power.verb: power for power in seat_powers if not power.item}

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """Every ability in the ruleset, by verb, the sender's own first."""
        abilities = {verb: power.ability for verb, power in self.own_powers.items()}
        tables: list[Mapping[str, Ability]] = [role.abilities for role in self.rules.roles.values()]
        for table in [*tables, *(team.abilities for team in self.rules.teams.values())]:
            abilities |= {verb: ability for verb, ability in table.items() if verb not in abilities}
        return abilities

    @cached_property
    def ready_powers(self) -> list[Power]:
        """The sender's abilities and items that can be ordered now."""
        if not (self.seat and self.state.running):
            return []
        seat_powers = powers.list_powers(self._context, self.seat)
        return [power for power in seat_powers if not powers.find_power_error(self._context, self.seat, power)]

    @cached_property
    def standing_orders(self) -> list[PendingOrder]:
        """The sender's own orders, and the team's."""
        if not self.seat:
            return []
        shared_orders = team_orders.list_visible_team_orders(self._context, self.seat)
        own_orders = [order for order in self.state.orders if order.seat == self.seat.id]
        own_verbs = {order.verb for order in own_orders}
        return [
            order
            for order in [*own_orders, *(order for order in shared_orders if order.verb not in own_verbs)]
            if not order.hold
        ]

    @cached_property
    def interrogation_verbs(self) -> frozenset[str]:
        return frozenset(interrogation.get_question_limits(self._context, self.seat) if self.seat else ())

    @cached_property
    def is_prisoner(self) -> bool:
        rooms = list_rooms(self._context, self.seat) if self.seat else []
        return any(room.is_open and room.channel.questions and room.source_seat is not self.seat for room in rooms)

    @cached_property
    def coming_night(self) -> int:
        return self.state.number + (self.state.phase == "day" and self.rules.starts == "night")

    @cached_property
    def seat_names(self) -> list[str]:
        return [name for names in get_seat_names(self.state).values() for name in names]

    @cached_property
    def players(self) -> NameMatcher[int]:
        return NameMatcher(get_seat_names(self.state) | {NOT_A_SEAT: [host.name for host in self.state.hosts]})

    @cached_property
    def lenders(self) -> PhraseTable:
        """The roles from which the sender could borrow, each with its names and its revealed dead holders."""
        if not any(power.ability.borrow for power in self.own_powers.values()):
            return ()
        names = get_role_names(self.rules)
        for seat in self.state.seats:
            if not seat.alive and self.rules.reveal.role and seat.card.role in names:
                names[seat.card.role] += seat.names
        return tuple((key, tuple(phrases)) for key, phrases in names.items())

    @cached_property
    def lexicon(self) -> Lexicon:
        role = self.rules.role(self.seat.card.role) if self.seat else None
        team = self.rules.teams[self.seat.card.team] if self.seat else None
        role_names = (role.name, role.base or role.name, *role.aliases) if role else ()
        titles = (*role_names, *role.groups, team.name, *team.aliases) if role and team else ()
        verbs = [(verb, tuple(ability.aliases)) for verb, ability in self.abilities.items()]
        if role and len(role.abilities) == 1 and all(_has_named_target(ability) for ability in role.abilities.values()):
            verbs[0] = verbs[0][0], (*verbs[0][1], *(name.lower() for name in role_names))
        items = tuple((key, (*names, names[0].split()[-1])) for key, names in get_item_names(self.rules).items())
        own_count = len(self.own_powers)
        return build_lexicon(tuple(verbs[:own_count]), tuple(verbs[own_count:]), items, self.lenders, titles)

    def get_ability(self, verb: str, item: str | None) -> Ability | None:
        return self.rules.items[item] if item else self.abilities.get(verb)

    def get_names(self, seats: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.state.seats[seat].name for seat in seats if seat != NOT_A_SEAT)


def _has_named_target(ability: Ability) -> bool:
    return ability.targets > 0 and not ability.implied
