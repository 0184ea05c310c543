"""An ability that a team shares: who holds it, which member's order stands, and who performs it."""

from collections.abc import Iterable

from modbot.engine.selector_evaluation import SelectorEvaluator, is_barred
from modbot.engine.state import PendingOrder, Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules.roles import TeamAbility


def get_team_ability(context: StepContext, order: PendingOrder) -> TeamAbility | None:
    """A team's pre-game pick is not among its abilities, and is shared by the default rules."""
    return (context.rules.teams[order.team].abilities.get(order.verb) or TeamAbility()) if order.team else None


def is_void(context: StepContext, order: PendingOrder) -> bool:
    return order.team is not None and is_barred(context, context.state.seats[order.seat])


def list_teammates(context: StepContext, order: PendingOrder) -> list[Seat]:
    """Return the other holders of the ability of `order` who are notified of it."""
    team_ability, evaluator = (
        get_team_ability(context, order),
        SelectorEvaluator(context, context.state.seats[order.seat]),
    )
    if team_ability is None or is_void(context, order):
        return []
    holders = [seat for seat in evaluator.select_seats(team_ability.holders) if seat.card.team == order.team]
    return [seat for seat in holders if seat.id in evaluator.owner.known_roles and not is_barred(context, seat)]


def select_team_orders(context: StepContext, orders: Iterable[PendingOrder]) -> dict[tuple[str, str], PendingOrder]:
    """Return the standing order for each (team, verb): the leader's if there is one, otherwise the latest."""
    selected: dict[tuple[str, str], PendingOrder] = {}
    for order in orders:
        if order.team and not is_void(context, order):
            current_order = selected.get((order.team, order.verb))
            if (
                current_order is None
                or _is_leader_order(context, order)
                or not _is_leader_order(context, current_order)
            ):
                selected[order.team, order.verb] = order
    return selected


def _is_leader_order(context: StepContext, order: PendingOrder) -> bool:
    seat, team_ability = context.state.seats[order.seat], get_team_ability(context, order)
    return team_ability is not None and SelectorEvaluator(context, seat).is_match(team_ability.leader, seat)


def list_visible_team_orders(context: StepContext, seat: Seat) -> list[PendingOrder]:
    """Return the standing team orders that `seat` sent or was notified of."""
    team_orders = select_team_orders(context, context.state.orders).values()
    return [order for order in team_orders if order.seat == seat.id or seat in list_teammates(context, order)]


def find_expected_performer(context: StepContext, order: PendingOrder) -> Seat:
    """Return who performs `order` unless blocked. It depends only on what the team knows."""
    team_ability, actor = get_team_ability(context, order), context.state.seats[order.actor]
    evaluator = SelectorEvaluator(context, actor)
    ranked = (
        seat
        for selector in (team_ability.performers if team_ability else ())
        for seat in evaluator.select_seats(selector)
    )
    return next((seat for seat in ranked if not is_barred(context, seat)), actor)


def list_assignable_performers(context: StepContext, order: PendingOrder) -> tuple[int, ...]:
    """Return the other seats that the sender of `order` may name as its performer."""
    team_ability = get_team_ability(context, order)
    is_assignable = team_ability is not None and team_ability.assignable and not team_ability.performers
    return tuple(seat.id for seat in list_teammates(context, order)) if is_assignable else ()


def check_performer(context: StepContext, order: PendingOrder) -> None:
    """Raise CommandRejectedError unless the sender of `order` may name `order.performer`."""
    if order.performer is None:
        return
    team_ability = get_team_ability(context, order)
    if team_ability and (team_ability.performers or not team_ability.assignable):
        expected = find_expected_performer(context, order.with_performer(None))
        if expected.id != order.performer:
            raise CommandRejectedError(
                "performer_ranked" if team_ability.performers else "performer_sender", [expected.name]
            )
        return
    eligible = [context.state.seats[order.seat], *list_teammates(context, order)]
    if all(seat.id != order.performer for seat in eligible):
        raise CommandRejectedError("bad_performer" if team_ability else "not_shared", (seat.name for seat in eligible))
