"""Counts one day's votes from its posts, with the same parser and tally as a hosted game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from modbot.engine import tally
from modbot.errors import ModbotError, suggest_name
from modbot.markup import Markup, load_markup
from modbot.parsing.body import split_merged_post
from modbot.parsing.votes.decision import VoteParseResult
from modbot.parsing.votes.evidence import VoteContext
from modbot.parsing.votes.explain import explain_result
from modbot.parsing.votes.memory import ThreadMemory
from modbot.parsing.votes.parser import VoteParser
from modbot.parsing.votes.vocabulary import VoteFormat, VoteWords

NO_LYNCH = "(no lynch)"
NOT_A_VOTE = "(not a vote)"

SeatNames = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class CountedVote:
    post: Any  # the post's id, as passed to `count`
    voter: str  # the account that posted
    target: str | None  # a seat's latest name, NO_LYNCH, or None for an unvote
    seat: str  # the latest name of the voter's seat


@dataclass(frozen=True, slots=True)
class UnclearAttempt:
    post: Any
    voter: str
    seat: str
    written: str
    reason: str
    candidates: tuple[str, ...]
    explanation: str


@dataclass
class CountResult:
    living: tuple[str, ...]  # the latest name of each seat
    majority: int | None
    votes: list[CountedVote] = field(default_factory=list)  # in order, up to the hammer
    unclear: list[UnclearAttempt] = field(default_factory=list)
    hammer: CountedVote | None = None
    standing: dict[str, str] = field(default_factory=dict)  # each voting seat's target
    waiting: dict[str, UnclearAttempt] = field(default_factory=dict)  # by seat: attempts with no later clear vote


def count(
    posts: Iterable[Mapping[str, Any]],
    players: SeatNames,
    dead: SeatNames = (),
    parser: str | Markup = "phpbb",
    *,
    aliases: Mapping[str, str] | None = None,
    rulings: Mapping[Any, str | None] | None = None,
    words: VoteWords | None = None,
    hammers: bool = True,
    hydras: Mapping[str, str] | None = None,
    outsiders: Iterable[str] = (),
    bare_names: bool = False,
    vote_color: str = "",
) -> CountResult:
    """Count `posts`, which have an `id`, `author` and `html`, oldest first. See docs/counting.md for the rest."""
    living = _build_living_seats(players)
    dead_seats = {
        f"{names[-1]} (dead)" if names[-1] in living else names[-1]: names for names in map(_validate_seat, dead)
    }
    # Sorted, so that every day of a game shares one cached name matcher.
    seat_names = {seat: list(names) for seat, names in sorted((dead_seats | living).items())}
    for name, player in {**(aliases or {}), **(hydras or {})}.items():
        seat_names[_find_seat(player, seat_names)].append(name)
    ruled_posts = {post_id: _parse_ruling(ruling, living) for post_id, ruling in (rulings or {}).items()}
    markup = load_markup(parser) if isinstance(parser, str) else parser
    post_ids, authors, bodies = _split_columns(posts)
    voters = _index_voters(living, {name: _find_seat(player, seat_names) for name, player in (hydras or {}).items()})
    seated = {name.casefold() for names in seat_names.values() for name in names}
    other_names = {name for name in {*outsiders, *authors} if name.casefold() not in seated}
    vote_format, index = VoteFormat(words or VoteWords(), bare_names, vote_color), 0

    def load_posts(limit: int) -> list[tuple[str, str]]:
        return [(authors[earlier], bodies[earlier]) for earlier in range(max(0, index - limit), index)]

    memory = ThreadMemory(load_posts=load_posts)
    vote_parser = VoteParser(markup, seat_names, dead_seats, vote_format, memory, other_names)
    result = CountResult(tuple(living), tally.compute_majority(len(living)) if hammers else None)
    hammer_checks = {
        seat: partial(tally.would_hammer, result.standing, seat, living_count=len(living)) for seat in living if hammers
    }
    is_merging = bool(markup.merge_separator)
    latest_holders: dict[str, int] = {}  # by seat: the index of the latest holder who has voted
    posters: dict[str, tuple[str, str, int] | None] = {}
    own_bodies = list(map(vote_parser.prefilter_post, bodies))  # a separate pass is faster, by CPU cache locality
    for index, author in enumerate(authors):
        if author not in posters:
            entry = posters[author] = voters.get(author) or voters.get(author.casefold())
            memory.add_poster(entry[0] if entry else author)
        ruling = ruled_posts.get(post_ids[index]) if ruled_posts else None
        if not (own_bodies[index] or ruling) or not (entry := posters[author]):
            continue
        (voter, seat, holder_index), post_id, html = entry, post_ids[index], bodies[index]
        for part in split_merged_post(html, markup) if is_merging and not ruling else (html,):
            own_html = own_bodies[index] if part is html else vote_parser.prefilter_post(part)
            context = VoteContext(part, seat, result.standing, hammer_checks.get(seat))
            parsed = ruling or vote_parser.parse_own_html(own_html, context)
            if parsed.kind != "nothing":
                latest_holders[seat] = max(holder_index, latest_holders.get(seat, 0))
                if holder_index < latest_holders[seat] and not ruling:
                    parsed = VoteParseResult("unclear", "replaced", None, parsed.written)
                if _apply_result(result, parsed, post_id, voter, seat):
                    return result
    return result


def _split_columns(posts: Iterable[Mapping[str, Any]]) -> tuple[list[Any], list[str], list[str]]:
    """Return the ids, the authors and the HTML of `posts`."""
    post_ids, authors, bodies = [], [], []
    for post in posts:
        try:
            post_ids.append(post["id"])
            authors.append(post["author"] + "")
            bodies.append(post["html"] + "")
        except KeyError, TypeError:
            raise ModbotError(f"Invalid post {post!r:.100}: expected an id, and author and html as strings.") from None
    return post_ids, authors, bodies


def _index_voters(living: Mapping[str, list[str]], hydras: Mapping[str, str]) -> dict[str, tuple[str, str, int]]:
    """Map each account name, also in lower case, to its listed spelling, its seat and its index among the holders."""
    entries = [(name, seat, index) for seat, names in living.items() for index, name in enumerate(names)]
    entries += [(name, seat, len(living[seat]) - 1) for name, seat in hydras.items() if seat in living]
    return {convert(entry[0]): entry for convert in (str.casefold, str) for entry in entries}


def _apply_result(result: CountResult, parsed: VoteParseResult[str], post_id: Any, voter: str, seat: str) -> bool:
    """Update `result`, and return whether the post hammers."""
    if parsed.kind != "unclear" or parsed.unvotes:
        vote = CountedVote(post_id, voter, NO_LYNCH if parsed.kind == "no_lynch" else parsed.target, seat)
        result.votes.append(vote)
        result.waiting.pop(seat, None)
        tally.move_vote(result.standing, seat, vote.target)
        if vote.target and result.majority and _is_hammer(result, vote.target):
            result.hammer = vote
    if parsed.kind == "unclear":
        attempt = UnclearAttempt(
            post_id, voter, seat, parsed.written, parsed.reason, parsed.candidates, explain_result(parsed)
        )
        result.unclear.append(attempt)
        result.waiting[seat] = attempt
    return result.hammer is not None


def _is_hammer(result: CountResult, target: str) -> bool:
    certain_votes = result.standing
    for seat, attempt in result.waiting.items():
        if tally.may_have_left(target, attempt.reason, attempt.candidates):
            certain_votes = {voter: choice for voter, choice in certain_votes.items() if voter != seat}
    return tally.is_hammer(certain_votes, target, len(result.living))


def _parse_ruling(ruling: str | None, living: Mapping[str, Sequence[str]]) -> VoteParseResult[str]:
    if ruling is None or ruling in (NO_LYNCH, NOT_A_VOTE):
        return VoteParseResult(
            "unvote" if ruling is None else "no_lynch" if ruling == NO_LYNCH else "nothing", "command"
        )
    return VoteParseResult("vote", "exact", _find_seat(ruling, living))


def _find_seat(player: str, seats: Mapping[str, Sequence[str]]) -> str:
    seat_by_name = {name: seat for seat, names in seats.items() for name in names}
    if player not in seat_by_name:
        raise ModbotError(f'"{player}" is not one of the players. {suggest_name(player, seat_by_name)}')
    return seat_by_name[player]


def _validate_seat(seat: Sequence[str]) -> list[str]:
    names = [seat] if isinstance(seat, str) else list(seat)
    if not names or not all(isinstance(name, str) and name for name in names):
        raise ModbotError(f"The seat {seat!r:.100} has no name: expected a name, or a list of its holders' names.")
    return names


def _build_living_seats(players: SeatNames) -> dict[str, list[str]]:
    """A name that is listed in two seats belongs to the seat that it holds now, or else to the first."""
    seats = [_validate_seat(seat) for seat in players]
    seat_by_name: dict[str, list[str]] = {}
    for names in sorted(seats, key=len):
        seat_by_name.setdefault(names[-1], names)
    living = {}
    for names in seats:
        if not (own_names := [name for name in names if seat_by_name.setdefault(name, names) is names]):
            raise ModbotError(f'"{names[-1]}" holds two seats. List each player once.')
        living[own_names[-1]] = own_names
    return living
