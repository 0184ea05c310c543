"""Converts one parse of the grammar into a typed statement, and ranks the parses of the same text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from modbot.parsing.names import NameMatch
from modbot.parsing.orders.lexicon import ALIAS_RANK, GENERIC_RANK
from modbot.parsing.orders.name_slots import is_certain
from modbot.parsing.orders.patterns import Captures
from modbot.parsing.orders.sender import MessageSender
from modbot.rules.roles import USE

_NAME_SCORES = frozendict(exact=4, sure=3, loose=2, several=2, none=0)


@dataclass(frozen=True, slots=True)
class OrderStatement:
    kind: str  # the `kind` capture of grammar.toml
    tags: frozenset[str]  # the keys of all captures
    verb: str = ""  # empty if the statement names no ability
    item: str | None = None
    role: str | None = None
    targets: tuple[NameMatch[int], ...] = ()
    old_target: int | None = None  # the target that the statement cancels or replaces
    performer: NameMatch[int] | None = None
    rank: int = GENERIC_RANK
    is_incomplete: bool = False  # the ability takes more targets than the statement names

    @property
    def is_bare(self) -> bool:
        return "bare" in self.tags and "implied" not in self.tags and "tonight" not in self.tags

    @property
    def name_score(self) -> int:
        names = [*self.targets, *filter(None, [self.performer])]
        score = min((_NAME_SCORES[name.certainty] for name in names), default=_NAME_SCORES["exact"])
        return 0 if self.is_incomplete or "unknown_item" in self.tags else score

    @property
    def meaning(self) -> tuple[object, ...]:
        return self.kind, self.verb, self.item, self.role, tuple(target.key for target in self.targets)


def build_statement(sender: MessageSender, captures: Captures, kind: str = "") -> OrderStatement | None:
    """Return the statement for `captures`, or None if they do not fit the ability that they name."""
    values: dict[str, list[Any]] = {}
    self_match = NameMatch("sure", (sender.seat.id,)) if sender.seat else NameMatch[int]("none")
    for key, value in captures:
        values.setdefault(key, []).append(value)
        if key in ("self", "performs_self"):
            values.setdefault("target" if key == "self" else "performer", []).append((self_match, 0))
    all_verbs = list(sender.abilities)
    verbs = {all_verbs[int(index)] for index in values.get("verb", ())}
    item = list(sender.rules.items)[int(values["item"][0])] if "item" in values else None
    verbs |= {USE} if item or "unknown_item" in values else set()
    if len(verbs) > 1:
        return None
    statement = OrderStatement(
        kind or values["kind"][0],
        frozenset(values),
        verbs.pop() if verbs else "",
        item,
        _find_lender(sender, values),
        tuple(match for match, _ in values.get("target", ())),
        values["old"][0][0].key if "old" in values else None,
        values["performer"][-1][0] if "performer" in values else None,
        max(map(int, values.get("rank", ())), default=ALIAS_RANK if item else GENERIC_RANK),
    )
    return _check_statement(sender, statement)


def _find_lender(sender: MessageSender, values: dict[str, list[Any]]) -> str | None:
    if "role" in values:
        return sender.lenders[int(values["role"][0])][0]
    if "borrowed" not in values or "item" in values:
        return None
    verb = list(sender.abilities)[int(values["borrowed"][0])]
    keys = [key for key, role in sender.rules.roles.items() if verb in role.abilities]
    return keys[0] if len(keys) == 1 else None


def _check_statement(sender: MessageSender, statement: OrderStatement) -> OrderStatement | None:
    tags, ability = statement.tags, sender.get_ability(statement.verb, statement.item)
    target_count = len(statement.targets) + ("pronoun" in tags)
    has_unknown_name = any(target.certainty == "none" for target in statement.targets)
    if statement.performer and statement.performer.certainty == "none" and not (statement.verb or "labelled" in tags):
        return None
    if ability is None:
        is_name_valid = all(map(is_certain, statement.targets)) if "bare" in tags else not has_unknown_name
        is_ambiguous = "bare" in tags and statement.targets[0].certainty == "several"
        return statement if is_name_valid or is_ambiguous else None
    if not (statement.item or ability.borrow) and tags & {"role", "borrowed"}:
        return None
    if has_unknown_name and ("plain" not in tags or 0 < statement.rank < ALIAS_RANK):
        return None  # "hit a nerve" and "Monday is my pick" are prose, not orders with an unknown name
    if ability.targets == 0 and not ability.borrow:
        is_extra_allowed = "self" in tags or (statement.rank < ALIAS_RANK and all(map(is_certain, statement.targets)))
        return replace(statement, targets=()) if not statement.targets or is_extra_allowed else None
    if target_count > (2 if ability.borrow else ability.targets):
        return None
    is_incomplete = statement.kind == "order" and target_count < ability.targets and not ability.implied
    return replace(
        statement,
        is_incomplete=is_incomplete or (bool(ability.borrow) and statement.kind == "order" and not statement.role),
    )


def choose_statement(candidates: Iterable[tuple[int, OrderStatement]]) -> tuple[int, OrderStatement] | None:
    """Return the best (end index, statement). If equally good ones differ in meaning, it is tagged `ambiguous`."""
    ranked = sorted(candidates, key=_get_sort_key, reverse=True)
    if not ranked:
        return None
    end, best = ranked[0]
    rivals = [
        statement for _, statement in filter(lambda pair: _get_sort_key(pair) == _get_sort_key(ranked[0]), ranked)
    ]
    tags = best.tags.union(
        *(rival.tags & {"subject", "conclusion", "tonight", "polite", "confirmation"} for rival in rivals)
    )
    if len({rival.meaning for rival in rivals if rival.kind == "order"}) > 1:
        tags |= {"ambiguous"}
    return end, replace(best, tags=tags)


def _get_sort_key(candidate: tuple[int, OrderStatement]) -> tuple[int, ...]:
    end, statement = candidate
    exact_count = sum(target.certainty == "exact" for target in statement.targets)
    is_bare = "bare" in statement.tags or "bare_item" in statement.tags
    score = statement.name_score
    is_foreign = statement.rank < GENERIC_RANK
    return (
        min(score, 3),
        end,
        not is_foreign,
        not is_bare,
        exact_count,
        statement.rank,
        statement.kind != "order",
        score,
    )
