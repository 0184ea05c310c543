"""Describes effects."""

from collections.abc import Iterable
from typing import assert_never

from modbot.rules import effects as e
from modbot.rules.descriptions.phrases import DescriptionScope, conjugate_verb, format_possessive, join_phrases
from modbot.rules.descriptions.selectors import add_conditions, describe_mark, describe_players, describe_predicate
from modbot.rules.descriptions.traits import describe_trait

_EXPIRY_PHRASES = frozendict(dawn="until dawn", dusk="until the next nightfall", forever="for the rest of the game")


def describe_effects(scope: DescriptionScope, effects: Iterable[e.Effect]) -> list[str]:
    """Return one clause for each distinct effect, with its conditions."""
    clauses = (
        add_conditions(scope, effect, _describe_kind(scope, effect, describe_players(scope, effect.who)))
        for effect in effects
    )
    return list(dict.fromkeys(clauses))


def _describe_kind(scope: DescriptionScope, effect: e.Effect, subject: str) -> str:
    match effect:
        case e.Kill():
            clause = "you die" if subject == "you" else f"you kill {subject}"
            if effect.delayed:
                clause += " at the end of the following night, which ordinary protection does not prevent"
            return clause + ", through any defence" * effect.pierce
        case e.Protect():
            return _describe_protection(scope, effect, subject)
        case e.Block() if effect.delays:
            return f"you postpone the actions that {subject} chose for that night to the next night"
        case e.Block():
            return f"you block the actions that {subject} chose for that night"
        case e.Redirect():
            return f"you redirect {format_possessive(subject)} actions to {scope.second}"
        case e.SwapTargets():
            return f"actions aimed at {subject} land on {scope.second}, and the other way round"
        case e.Learn():
            return _describe_finding(scope, effect, subject)
        case e.Tell():
            return _describe_notice(effect, subject)
        case e.Grant():
            return f"{_EXPIRY_PHRASES[effect.until]}, {describe_trait(scope, effect.gives, subject)}"
        case e.ApplyMark():
            return _describe_marking(scope, effect, subject)
        case e.Steal():
            return f"you take all of {format_possessive(subject)} items before they can be used"
        case e.PassItem():
            return conjugate_verb(subject, "receives this item")
        case e.Revive():
            return conjugate_verb(subject, "comes back to life")
        case e.Become():
            source = (
                scope.target if subject == "you" and scope.is_ability else "you" if scope.is_ability else scope.other
            )
            role = (
                f"the role {scope.rules.role(effect.role).name}" if effect.role else f"{format_possessive(source)} role"
            )
            team = ", without changing team" if effect.keeps_team else "" if effect.role else " and team"
            return conjugate_verb(subject, f"takes {role}") + team
        case e.SwapRoles():
            return f"you trade roles with {subject}, teams and spent uses included"
        case e.Win():
            return conjugate_verb(subject, "wins") + " (the game goes on)"
        case e.Exhaust():
            return "you lose all remaining uses"
        case e.EndDay():
            return "the day ends at once, with no lynch"
        case _:
            assert_never(effect)


def _describe_protection(scope: DescriptionScope, effect: e.Protect, subject: str) -> str:
    kills = "every kill" if effect.hits is None else "one kill" if effect.hits == 1 else f"up to {effect.hits} kills"
    attacker = f" made by {describe_players(scope, effect.by, 'a')}" if effect.by else ""
    clause = f"you stop {kills}{attacker} on {subject} that night"
    if effect.against:
        clause += f", but only if they would be {scope.describe_causes(effect.against)}"
    if effect.instead:
        clause += ", and die in their place"
    return clause + ", provided that you have not been killed first" * effect.unless_killed


def _describe_finding(scope: DescriptionScope, effect: e.Learn, subject: str) -> str:
    reader = "everyone" if effect.public else describe_players(scope, effect.to)
    clause = conjugate_verb(reader, f"learns {_describe_fact(scope, effect, subject)}")
    if not effect.named:
        clause += ", but not the player's name"
    return clause + " (some powers can fool this)" * effect.fooled


def _describe_fact(scope: DescriptionScope, effect: e.Learn, subject: str) -> str:
    match effect.what:
        case "name":
            return f"{format_possessive(subject)} name"
        case "role" | "team":
            return f"{format_possessive(subject)} {'name and ' * (subject == 'you' and effect.named)}{effect.what}"
        case "fact":
            return "a true fact about the game"
        case "parity":
            return f"whether {subject} and your previous target are on the same side"
        case "actions":
            return f"what kinds of action {conjugate_verb(subject, 'takes')} that night"
        case "actions_received":
            return f"what kinds of action others use on {subject} that night"
        case "check" if effect.test and not effect.test.tests:
            return "whether this action worked"
        case "check":
            predicate = describe_predicate(scope, effect.test) if effect.test else "matches"
            return f'whether {conjugate_verb(subject, predicate)}, as "{effect.answers[0]}" or "{effect.answers[1]}"'
        case "visits":
            return f"whom {conjugate_verb(subject, 'visits')} that night"
        case "visitors":
            return f"who else visits {subject} that night"
        case "visitor_roles":
            return f"the roles of the others who visit {subject} that night"
        case "moved":
            return f"whether {conjugate_verb(subject, 'visits')} anyone that night"
        case "motion":
            return f"whether {conjugate_verb(subject, 'visits')} anyone or is visited that night, but not which"
        case _:
            assert_never(effect.what)


def _describe_notice(effect: e.Tell, subject: str) -> str:
    reader = "everyone" if effect.public else subject
    if "{message}" in effect.text:
        return conjugate_verb(reader, f"receives your message, with{'out' * ('{self}' not in effect.text)} your name")
    text = effect.text.replace("{self}", "(your name)").replace("{target}", "(name)")
    return conjugate_verb(reader, f'is told "{text.removesuffix(".")}"')


def _describe_marking(scope: DescriptionScope, effect: e.ApplyMark, subject: str) -> str:
    """A mark does nothing by itself, so state the channels that it opens and whether it bars actions."""
    rules, expiry = scope.rules, "" if effect.until == "forever" else f" {_EXPIRY_PHRASES[effect.until]}"
    channels = join_phrases(channel.name for channel in rules.channels.values() if channel.link == effect.as_)
    is_barred = rules.night.barred is not None and rules.night.barred.bears == effect.as_
    if channels and not is_barred:
        return f"{subject} can talk with you in {channels}{expiry}"
    predicates = [
        f"becomes {describe_mark(effect.as_)}{expiry}",
        is_barred and "cannot act",
        channels and f"can talk with you in {channels}",
    ]
    return conjugate_verb(subject, join_phrases(predicates))
