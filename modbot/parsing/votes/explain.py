"""Explains to a host why a post did or did not count."""

from collections.abc import Callable, Hashable

from modbot.parsing.votes.decision import VoteParseResult, VoteReason

_REASON_TEXTS: dict[VoteReason, str] = {
    "exact": "that is the player's name or alias",
    "sure": "that is a short form or misspelling of that name and of no other",
    "loose": "no other name is anything like it",
    "context": "the name alone would not tell, but the post or the thread shows who is meant",
    "command": "it is the last bold command in the post",
    "no_command": "the post has no bold vote outside quotes, code, spoilers and struck text",
    "talk": "it reads as talk about voting, not as a vote",
    "not_bold": "it is not all in bold",
    "hidden": "it is in tiny or invisible text",
    "broken_tags": "a tag around it did not work, so it may not be meant",
    "in_sentence": "it is part of a sentence that may only be talk",
    "garbled": "the word before the name is only something like the word for a vote",
    "no_target": "it names nobody",
    "unknown": "it does not clearly name a player",
    "several": "it could mean more than one player",
    "dead": "that player is dead",
    "loose_hammer": "it would hammer, and the name is only a loose match",
    "odd_hammer": "it would hammer, and is not written as a plain bold vote",
    "ballot": "it may be a ballot, but does not plainly say guilty or innocent",
    "too_big": "the post is too long or too deeply nested to read",
    "replaced": "its author seems to have been replaced, as a later holder of the seat has voted",
}


def explain_result[Key: Hashable](result: VoteParseResult[Key], get_name: Callable[[Key], str] = str) -> str:
    """`get_name` returns the display name of a seat."""
    target = "" if result.target is None else get_name(result.target)
    outcome = {
        "vote": f"counts as a vote for {target}",
        "no_lynch": "counts as a vote for no lynch",
        "unvote": "counts as an unvote",
        "unclear": "is unclear and was not counted",
        "nothing": "is not a vote",
    }[result.kind]
    subject = f'"{result.written}"' if result.written else "This"
    sentences = [f"{subject} {outcome}: {_REASON_TEXTS[result.reason]}."]
    if result.candidates:
        sentences.append(f"It may mean {' or '.join(map(get_name, result.candidates))}.")
    if result.kind == "unclear":
        sentences.append("The unvote before it counts." if result.unvotes else "Any earlier vote stands.")
    if result.wants_tally:
        sentences.append("The post asks for a vote count.")
    return " ".join(sentences)
