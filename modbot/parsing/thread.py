"""Parses a post in a game thread into engine commands, with an explanation for the hosts."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from typing import Literal

from rapidfuzz import fuzz

from modbot.engine import queries
from modbot.engine.commands import (
    NO_LYNCH,
    Accuse,
    AskTally,
    Ballot,
    Command,
    PostReceived,
    Second,
    SignUp,
    UnclearVote,
    Vote,
    Withdraw,
)
from modbot.engine.day.counting import get_vote_targets
from modbot.engine.state import Seat, State
from modbot.markup import Markup
from modbot.parsing.body import SizeLimitError, read_body
from modbot.parsing.confirmations import parse_requested_reply
from modbot.parsing.names import NameMatcher
from modbot.parsing.roster import get_seat_names
from modbot.parsing.signups import has_sentence, parse_signup_intent
from modbot.parsing.votes.decision import VoteParseResult
from modbot.parsing.votes.explain import explain_result
from modbot.parsing.votes.memory import NicknameMemory, PostLoader, ThreadMemory
from modbot.parsing.votes.parser import NO_COMMAND, VoteParser, lacks_command
from modbot.parsing.votes.trials import TrialCommand, TrialParser, is_statement
from modbot.parsing.votes.vocabulary import VoteFormat, VoteWords
from modbot.records import Account, Post
from modbot.rules.ruleset import Ruleset

_PostContext = tuple[datetime, Account, str, str]


@dataclass(frozen=True, slots=True)
class PostParseResult:
    commands: tuple[Command, ...]
    explanation: str


_NO_COMMAND_RESULT = PostParseResult((), explain_result(NO_COMMAND))


def parse_post(
    post: Post,
    markup: Markup,
    state: State,
    rules: Ruleset,
    memory: NicknameMemory,
    load_posts: PostLoader | None = None,
) -> PostParseResult:
    """`memory` is updated in place. `load_posts` returns the posts before `post`, to settle an ambiguous name."""
    context = (post.time or state.now, post.author, post.id, post.url)
    seat = state.find_seat(post.author.id)
    if state.phase == "over":
        return PostParseResult((), "The game was over, so the post was not read.")
    ThreadMemory(memory).add_poster(post.author.name)
    if seat is None:
        return _parse_outsider_post(post, markup, state, rules, context[0])
    if state.is_confirming:
        with suppress(SizeLimitError):
            if reply := parse_requested_reply(
                read_body(post.html, markup).live_text, state, rules, post.author, context[0]
            ):
                return PostParseResult((PostReceived(*context), reply), "It confirms its author's role.")
    result, posted = None, PostReceived(*context)
    if rules.day.procedure == "trial":
        with suppress(SizeLimitError):  # the vote parser reports it
            body, trial = read_body(post.html, markup), state.today.trial
            accusations = [vote.target for vote in state.today.votes.values() if vote.target is not None]
            parser = TrialParser(NameMatcher(get_seat_names(state)), trial.accused if trial else None, accusations)
            if command := parser.parse_body(body):
                result = _convert_trial_command(command, state, context)
            posted = PostReceived(*context, is_statement(body) if trial else True)
    # The dead teach the parser no nicknames.
    thread_memory = ThreadMemory(memory if seat.alive else dict(memory), load_posts)
    result = result or _parse_vote(post, markup, state, rules, seat, thread_memory, context)
    return PostParseResult((posted, *result.commands), result.explanation)


def _parse_outsider_post(post: Post, markup: Markup, state: State, rules: Ruleset, at: datetime) -> PostParseResult:
    ignored = PostParseResult((), "It is not a sign-up." if state.phase == "signups" else "Its author has no seat.")
    if state.is_host(post.author.id):
        return PostParseResult((), "Its author is a host.")
    try:
        body = read_body(post.html, markup)
    except SizeLimitError as error:
        return PostParseResult((), str(error))
    intent, sentence = parse_signup_intent(body), rules.signup_sentence
    acknowledged = not sentence or has_sentence(body, sentence)
    # A mistyped sentence is still a sign-up attempt, so that its author gets a reply.
    is_attempt = bool(sentence) and len(body.text) * 2 > len(sentence) and _is_similar(sentence, body.text)
    if intent == "out":
        listed = any(account.id == post.author.id for account in (*state.entrants, *state.reserves))
        return PostParseResult((Withdraw(at, post.author),), "It is a withdrawal.") if listed else ignored
    if intent is None and not (sentence and (acknowledged or is_attempt)):
        return ignored
    if state.running and intent != "reserve":
        return PostParseResult((SignUp(at, post.author, acknowledged),), "It is a sign-up, after the game began.")
    description = "a reserve's sign-up" if intent == "reserve" else "a sign-up"
    caveat = "" if acknowledged else ", but it lacks the sentence that the rules ask for, outside a quote"
    return PostParseResult(
        (SignUp(at, post.author, acknowledged, intent == "reserve"),), f"It is {description}{caveat}."
    )


def _is_similar(sentence: str, text: str) -> bool:
    return fuzz.partial_ratio(sentence.lower(), text[:5000].lower()) >= 80


@lru_cache(maxsize=64)
def _build_vote_format(
    vote_words: tuple[str, ...], unvote_words: tuple[str, ...], bare_names: bool, color: str, abstain: str
) -> VoteFormat:
    configured_words = {"vote": vote_words, "unvote": unvote_words}
    words = VoteWords(**{kind: words for kind, words in configured_words.items() if words})
    return VoteFormat(words, bare_names, color, abstain == "no_lynch")


def _parse_vote(
    post: Post, markup: Markup, state: State, rules: Ruleset, seat: Seat, memory: ThreadMemory, context: _PostContext
) -> PostParseResult:
    day = rules.day
    vote_format = _build_vote_format(day.vote_words, day.unvote_words, day.bare_names, day.vote_color, day.abstain)
    if lacks_command(post.html, markup, vote_format):
        return _NO_COMMAND_RESULT
    seat_names, dead = get_seat_names(state), {other.id for other in state.seats if not other.alive}
    accounts = [
        *state.hosts,
        *state.reserves,
        *state.spectators,
        *(moderator.account for moderator in state.moderators),
    ]
    outsiders = {*memory.list_posters(), *(account.name for account in accounts)}.difference(*seat_names.values())
    parser = VoteParser(markup, seat_names, dead, vote_format, memory, outsiders)
    would_hammer = partial(queries.would_hammer, rules, state, seat.id) if rules.day.hammers else None
    result = parser.parse_post(post.html, seat.id, would_hammer, get_vote_targets(state.today.votes))
    if state.today.trial and (
        result.kind in ("vote", "no_lynch") or (result.kind == "unclear" and result.reason != "hidden")
    ):
        result = VoteParseResult("unclear", "ballot", None, result.written, wants_tally=result.wants_tally)
    commands: list[Command] = []
    if result.kind == "unvote" or result.unvotes:
        commands.append(Vote(*context, None))
    if result.kind in ("vote", "no_lynch"):
        commands.append(Vote(*context, NO_LYNCH if result.kind == "no_lynch" else result.target))
    if result.kind == "unclear":
        commands.append(UnclearVote(*context, result.written, result.reason, result.candidates, result.typed))
    if result.wants_tally:
        commands.append(AskTally(*context))
    return PostParseResult(tuple(commands), explain_result(result, lambda key: state.seats[key].name))


def _convert_trial_command(command: TrialCommand, state: State, context: _PostContext) -> PostParseResult:
    kind, written, ambiguity, candidates, typed = command
    if ambiguity:
        verb: Literal["vote", "accuse", "second"] = (
            "accuse" if kind == "accuse" else "second" if kind == "second" else "vote"
        )
        result = VoteParseResult("unclear", ambiguity, None, written, typed, candidates)
        explanation = explain_result(result, lambda key: state.seats[key].name)
        return PostParseResult((UnclearVote(*context, written, ambiguity, candidates, typed, verb),), explanation)
    target = candidates[0] if candidates else None
    name = "the one accused player" if target is None else state.seats[target].name
    outcomes: dict[str, tuple[Command, str]] = {
        "accuse": (Accuse(*context, target), f"is an accusation of {name}"),
        "unaccuse": (Accuse(*context, None), "withdraws an accusation"),
        "second": (Second(*context, target), f"is a second against {name}"),
        "guilty": (Ballot(*context, True), "is a ballot of guilty"),
        "innocent": (Ballot(*context, False), "is a ballot of innocent"),
        "abstain": (Ballot(*context, None), "withdraws a ballot"),
    }
    return PostParseResult((outcomes[kind][0],), f'"{written}" {outcomes[kind][1]}.')
