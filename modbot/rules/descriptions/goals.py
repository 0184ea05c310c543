"""Describes a team's win condition, as `modbot.rules.wins` evaluates it."""

from typing import assert_never

from modbot.rules.caching import cache_by_identity
from modbot.rules.descriptions.phrases import join_phrases, join_sentences
from modbot.rules.ruleset import Ruleset
from modbot.rules.themes import strip_article
from modbot.rules.wins import WinCondition, parse_win_condition


@cache_by_identity
def describe_goal(rules: Ruleset, team_key: str) -> str:
    team = rules.teams[team_key]
    conditions = {
        key: join_phrases(
            (_describe_condition(rules, parse_win_condition(rules, text)) for text in other.wins_when), "or"
        )
        for key, other in rules.teams.items()
        if other.wins_when
    }
    own_condition, is_only_goal = conditions.pop(team_key, ""), bool(team.wins_when) and team.wins == "never"
    return join_sentences(
        [
            not is_only_goal and _describe_main_goal(rules, team_key),
            own_condition and f"you {'' if is_only_goal else 'also '}win as soon as {own_condition}",
            team.wins_ties and "you also win if only two teams of equal size are left, or three lone players",
            # Another team's conditions may name the roles of a closed setup.
            rules.deal.open
            and not team.neutral
            and conditions
            and f"you lose as soon as {join_phrases(conditions.values(), 'or')}",
            team.max_size and f"your team can have at most {team.max_size} members, counting the dead",
        ]
    )


def _describe_condition(rules: Ruleset, condition: WinCondition) -> str:
    if condition.state == "day":
        return f"Day {condition.count} begins"
    name = rules.role(condition.role).name if condition.role else rules.teams[condition.team or ""].name
    name = strip_article(name)
    subject = f"{condition.count} {name} player{'s are' if condition.count != 1 else ' is'}"
    if condition.state == "left":
        return f"at most {subject} alive"
    return f"{f'the {name} is' if condition.role and condition.count == 1 else subject} {condition.state}"


def _describe_main_goal(rules: Ruleset, team_key: str) -> str:
    team = rules.teams[team_key]
    # These come from the teams that the ruleset defines, not from the deal, so they reveal nothing of a closed setup.
    rivals = [other for key, other in rules.teams.items() if key != team_key and not other.neutral]
    only_rival = f"the {strip_article(rivals[0].name)} team" if len(rivals) == 1 else ""
    no_threats = (team.solo or any(other.hostile for other in rivals)) and "no hostile rival is left"
    subject = "you" if team.solo else f"the {strip_article(team.name)}"
    conditions: list[object]
    match team.wins:
        case "survive":
            return "You win if you are alive when the game ends, whoever else wins."
        case "never":
            return "You belong to no team. Your role says how you win."
        case "no_threats":
            conditions = [f"every threat to {subject} is dead"]
        case "last_standing":
            conditions = [f"everyone on {only_rival or 'every rival team'} is dead"]
        case "parity" if team.solo:
            conditions = ["at most one other player is alive", no_threats]
        case "parity":
            conditions = [f"{subject} team is at least half of the living", no_threats]
        case "half" | "majority":
            share = "at least half" if team.wins == "half" else "more than half"
            conditions = [
                f"{'you are' if team.solo else f'{subject} team is'} {share} of the living, whoever else is alive"
            ]
        case "outnumber":
            outnumbers = "you outnumber" if team.solo else f"{subject} team outnumbers"
            conditions = [f"{outnumbers} {only_rival or 'all rival teams together'}", no_threats]
        case _:
            assert_never(team.wins)
    if team.wins_wiped_out:
        return f"You win when {join_phrases(conditions)}, even if none of your team is alive."
    if team.solo:
        conditions.insert(0, "you are alive")
    elif team.wins in ("no_threats", "last_standing"):
        conditions.append(f"at least one of {subject} is alive")
    return f"You win when {join_phrases(conditions)}."
