"""Detects posts and group PMs that the author is not allowed to send in the current phase."""

from collections.abc import Sequence

from modbot.audit.violations import ConductRule, Violation
from modbot.engine import queries
from modbot.engine.state import State
from modbot.records import Account
from modbot.rules.ruleset import Ruleset
from modbot.rules.traits import SpeaksWhenDead


def check_out_of_turn(rules: Ruleset, state: State, author: Account, text: str) -> Violation | None:
    conduct = rules.conduct
    match queries.find_posting_violation(rules, state, author.id):
        case "outsider" if conduct.outsider_talk == "banned":
            return Violation(ConductRule.NON_PLAYER, text)
        case "dead" if conduct.dead_talk == "banned":
            return Violation(ConductRule.DEAD_TALK, text, spoiler=_has_hidden_dead_speaker(rules), urgent=True)
        case "twilight" if conduct.twilight_talk == "banned":
            return _build_closed_thread_violation(ConductRule.TWILIGHT_TALK, rules, state, author, text)
        case "night":
            return _build_closed_thread_violation(ConductRule.NIGHT_TALK, rules, state, author, text)
    return None


def _build_closed_thread_violation(
    rule: ConductRule, rules: Ruleset, state: State, author: Account, text: str
) -> Violation:
    seat = state.find_seat(author.id)
    return Violation(rule, text, spoiler=bool(seat and not seat.alive and _has_hidden_dead_speaker(rules)))


def _has_hidden_dead_speaker(rules: Ruleset) -> bool:
    """Return whether an unrevealed role may post when dead, in which case a missing flag reveals that role."""
    has_dead_speaker = any(isinstance(trait, SpeaksWhenDead) for role in rules.roles.values() for trait in role.traits)
    return has_dead_speaker and not rules.reveal.role


def check_copied_message(
    rules: Ruleset, state: State, sender: Account, others: Sequence[Account], text: str
) -> Violation | None:
    """Check a PM that was sent to the bot and to `others`, none of whom is staff."""
    conduct, seat = rules.conduct, state.find_seat(sender.id)
    recipients = [recipient.id for other in others if (recipient := state.find_seat(other.id))]
    if seat is None:
        rule, banned = ConductRule.NON_PLAYER, bool(recipients) and conduct.outsider_talk == "banned"
    elif len(recipients) == len(others) and queries.can_talk(rules, state, seat.id, recipients):
        return None
    elif seat.alive:
        rule, banned = ConductRule.PRIVATE_TALK, conduct.private_talk == "banned"
    else:
        rule, banned = ConductRule.DEAD_TALK, conduct.dead_talk == "banned"
    return Violation(rule, text, detail=", ".join(other.name for other in others), urgent=True) if banned else None
