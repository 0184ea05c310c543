"""The pause in which an eliminated player uses a last ability, such as a Vengeful shot, before wins are checked."""

from modbot.engine import ending
from modbot.engine.clock import await_announcement
from modbot.engine.events.audience import THREAD
from modbot.engine.events.public import LastShotOffered
from modbot.engine.night import powers
from modbot.engine.state import Seat
from modbot.engine.step_context import StepContext


def offer_last_shot(context: StepContext, seat: Seat) -> bool:
    """Start the pause if the eliminated `seat` has an ability to use in it, and return whether it started.

    A night kill that is usable while dead also qualifies if the game would otherwise end or skip the night.
    """
    rules, state = context.rules, context.state
    if seat.alive or rules.revision == 1:
        return False
    has_no_night = ending.is_game_decided(context) or not rules.night.is_held_after(state.number)
    state.today.shooter = seat.id
    if not any(
        powers.is_last_shot(context, seat, power.ability)
        and (power.ability.phase == "elimination" or has_no_night)
        and powers.is_ready(context, seat, power)
        for power in powers.list_powers(context, seat)
    ):
        state.today.shooter = None
        return False
    state.today.trial, state.today.shot_offered = None, True
    await_announcement(state, "twilight", rules.day.last_shot)
    context.emit_events(LastShotOffered(THREAD, seat.name, rules.day.last_shot))
    return True
