"""Abilities that come from outside a seat's role and team: pre-game orders and gifts."""

from modbot.engine.selector_evaluation import iter_traits
from modbot.engine.state import Seat
from modbot.engine.step_context import CommandRejectedError, StepContext
from modbot.rules import picks
from modbot.rules.roles import Ability
from modbot.rules.settings import Pick
from modbot.rules.traits import HasAbility


def list_pickers(context: StepContext, pick: Pick) -> list[Seat]:
    return [seat for seat in context.state.living if picks.find_pick(context.rules, seat.card.role) is pick]


def normalize_pregame_text(context: StepContext, ability: picks.PregameAbility, text: str) -> str:
    """Return a bid as digits, or the chosen options separated by semicolons."""
    text = text.strip(" .:!\n")
    if ability.is_bid:
        if not (text.isdecimal() and len(text) < 4 and 1 <= int(text) <= len(context.state.seats)):
            raise CommandRejectedError("bad_bid", [str(len(context.state.seats))])
        return str(int(text))
    if (choice := picks.parse_choice(context.rules, ability.pick, text)) is None:
        raise CommandRejectedError("bad_pick", picks.parse_options(context.rules, ability.pick))
    if not ability.pick.stacks and ability.pick.draft == "none":
        picker_count = (
            len(list_pickers(context, ability.pick)) if picks.is_team_pick(context.rules, ability.pick) else 1
        )
        if picks.count_recipients_needed(context.rules, ability.pick, choice) > picker_count:
            raise CommandRejectedError("pick_stacks")
    return "; ".join(choice)


def add_gifted_abilities(context: StepContext, seat: Seat, role_abilities: dict[str, Ability]) -> dict[str, Ability]:
    """Return `role_abilities` with one more use of each ability that a `has_ability` trait provides."""
    abilities = dict(role_abilities)
    for gift in iter_traits(context, seat, HasAbility):
        for verb, ability in context.rules.role(gift.role).abilities.items():
            if verb not in abilities:
                abilities[verb] = ability.model_copy(update={"uses": 1})
            elif uses := abilities[verb].uses:
                abilities[verb] = abilities[verb].model_copy(update={"uses": uses + 1})
    return abilities
