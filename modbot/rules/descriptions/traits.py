"""Describes traits."""

from typing import assert_never

from modbot.rules import traits as t
from modbot.rules.descriptions.phrases import (
    DescriptionScope,
    conjugate_verb,
    describe_nights,
    format_frequency,
    format_possessive,
    join_phrases,
)
from modbot.rules.descriptions.selectors import add_conditions, describe_players

_ABSOLUTE_NOTE = " (this beats even an unstoppable kill)"


def describe_trait(scope: DescriptionScope, trait: t.Trait, holder: str = "you") -> str:
    """Return a clause that states `trait` of `holder`, with its phase, nights and conditions."""
    timing = (
        describe_nights(trait.nights, trait.phase) or {"day": "by day", "night": "at night", "any": ""}[trait.phase]
    )
    clause = _describe_kind(scope, trait, holder)
    return add_conditions(scope, trait, f"{timing}, {clause}" if timing else clause, "while")


def _describe_kind(scope: DescriptionScope, trait: t.Trait, holder: str) -> str:
    match trait:
        case t.Immune():
            return _describe_immunity(scope, trait, holder)
        case t.Untargetable():
            actors = "" if trait.by == t.ALIVE_OR_DEAD else f" by {describe_players(scope, trait.by, 'any')}"
            exceptions = join_phrases(["kills" * trait.but_kills, "a team's shared action" * trait.personal])
            scope_note = f"except {exceptions}" if exceptions else "kills included"
            return f"other players' actions on {holder}{actors} fail, {scope_note}" + _ABSOLUTE_NOTE * trait.absolute
        case t.HasAbility():
            return conjugate_verb(holder, f"has one use of the ability of {scope.rules.role(trait.role).name}")
        case t.FlagTrait():
            return _describe_flag(trait, holder)
        case t.AppearsAs():
            role = trait.role and scope.rules.role(trait.role).name
            team = trait.team and scope.rules.teams[trait.team].name
            return f"investigations that can be fooled show {holder} as {join_phrases([role, team])}"
        case t.ActsAs() if scope.rules.role(trait.role).paired:
            return conjugate_verb(holder, f"is also a {scope.rules.role(trait.role).name}")
        case t.ActsAs():
            return conjugate_verb(holder, f"takes the place of {scope.rules.role(trait.role).name}")
        case t.VoteModifier():
            return _describe_votes(trait, holder)
        case t.VoteFollows():
            leader = describe_players(scope, trait.who, "a")
            return f"in a trial, {format_possessive(holder)} ballot follows that of {leader}"
        case t.SpeaksWhenDead():
            return f"{holder} may go on posting by day when dead, but not voting"
        case _:
            assert_never(trait)


def _describe_flag(trait: t.FlagTrait, holder: str) -> str:
    match trait.trait:
        case "unprotectable":
            return f"nobody can protect {holder} from a kill"
        case "unstoppable":
            return f"a kill made by {holder} beats blocks and ordinary defences"
        case "unseen":
            return f"a kill made by {holder} cannot be seen"
        case "disabled":
            return f"{format_possessive(holder)} powers do not work"
        case "concealed":
            return f"{format_possessive(holder)} role is not revealed on death"
        case "encrypts":
            return f"{format_possessive(holder)} presence keeps a night chat open by day"
        case "nominated":
            return conjugate_verb(holder, "is a nominee, and only nominees can be voted for")
        case _:
            assert_never(trait.trait)


def _describe_immunity(scope: DescriptionScope, trait: t.Immune, holder: str) -> str:
    causes = [cause for cause in trait.against if cause != "block"]
    clauses = [f"{holder} cannot be blocked"] if "block" in trait.against else []
    if causes or not trait.against:
        clause = f"{holder} cannot be {scope.describe_causes(causes) or 'killed'}"
        notes = [
            trait.uses and f"this works {format_frequency(trait.uses)}",
            trait.personal and "a team's shared kill gets through",
            trait.notice and "the attacker is told of the failure",
        ]
        clauses.append(f"{clause} ({join_phrases(notes)})" if any(notes) else clause)
        clauses[-1] += _ABSOLUTE_NOTE * trait.absolute
    return join_phrases(clauses)


def _describe_votes(trait: t.VoteModifier, holder: str) -> str:
    weight, margin = max(0, 1 + trait.casts) * trait.casts_times, abs(trait.extra)
    clauses = [
        weight != 1 and f"{format_possessive(holder)} vote counts as {weight:g}",
        margin
        and f"it takes {margin} {'fewer' if trait.extra > 0 else 'more'} vote{'s' * (margin > 1)} to lynch {holder}",
        trait.times != 1 and f"the votes against {holder} are multiplied by {trait.times:g}",
    ]
    return join_phrases(clauses) or f"{format_possessive(holder)} vote counts as 1"
