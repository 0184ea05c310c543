"""Combines a message's segments into actions. A later segment can replace, retract or block an earlier action."""

from collections.abc import Sequence
from dataclasses import replace

from modbot.engine.commands import Cancel, Order, RequestEarlyDawn
from modbot.parsing.orders import actions, framing, prose
from modbot.parsing.orders.actions import OrderParseReason, ParsedAction
from modbot.parsing.orders.segments import TextSegment, demote_segment
from modbot.parsing.orders.sender import MessageSender
from modbot.parsing.orders.statements import OrderStatement
from modbot.rules.roles import USE

MAX_WORDS_AROUND_IMPLIED = 40  # words of prose around a statement that names neither an ability nor the night
MAX_WORDS_AFTER_BARE_NAME = 15


class ActionCollector:
    def __init__(self, sender: MessageSender, segments: Sequence[TextSegment]) -> None:
        self._sender, self._segments = sender, list(segments)
        self.actions: list[ParsedAction] = []
        self.prose: list[TextSegment] = []
        self._performer: OrderStatement | None = None
        self._is_corrected = False  # the text since the latest action announces a correction
        for index in range(len(segments)):
            self._add_segment(index)
        if self._performer and (added := actions.assign_performer(sender, self._performer, self.actions)):
            self.actions.append(added)
        for action in self.actions:
            if action.is_retracted or prose.disclaims_all_orders(self.prose) or self._is_cancellation_unsafe(action):
                action.reject()

    def _add_segment(self, index: int) -> None:
        segment = self._segments[index]
        if segment.statement and not self._is_statement(index, segment.statement):
            segment = self._segments[index] = demote_segment(segment)
        statement = segment.statement
        if statement is None:
            self._add_prose(index)
        elif self._is_retraction(statement):
            self._retract_actions()
        elif statement.kind == "performer":
            self._performer = statement
            if self._find_context_error(index):
                self._retract_actions()
        elif statement.kind not in ("filler", "help", "me") and (action := self._build_action(index, statement)):
            if reason := self._find_context_error(index):
                action.reason = reason if action.reason in (None, "unknown_name") else action.reason
            self._add_action(action, statement)

    def _is_retraction(self, statement: OrderStatement) -> bool:
        is_target_deferred = "deferred" in statement.tags and statement.old_target in self._list_targets()
        return (
            statement.kind == "retraction" or is_target_deferred or bool("anaphor" in statement.tags and self.actions)
        )

    def _is_statement(self, index: int, statement: OrderStatement) -> bool:
        """Return False if `statement` is prose. A bare name must be first, a correction or an answer to a heading."""
        if statement.verb and statement.verb not in self._sender.own_powers and not statement.item:
            is_complete = statement.name_score > 0 or len(self._segments) == 1
            return is_complete and not self.prose and statement.kind != "denial"
        if statement.is_incomplete and not statement.targets:
            return not self.prose and not self._list_following(index)
        following = self._list_following(index)
        if self._segments[index].words.endswith(("do not", "never")) and following and not self.actions:
            return False  # the negation covers what follows: "Do not, whatever happens, kill Bob"
        if not statement.is_bare:
            return True
        is_in_list = any(segment.statement and segment.statement.is_bare for segment in following[:1])
        is_vocative = any(segment.statement is None and not prose.is_reason(segment) for segment in following[:1])
        if is_in_list or is_vocative or self._segments[index].words.startswith(("and ", "then ")):
            return False
        if self.actions:
            latest = self.actions[-1]
            is_repeat = latest.targets == (statement.targets[0].key,)
            return is_repeat or self._is_corrected or "correction" in statement.tags or not latest.targets
        if not self.prose and any(prose.is_exclamation(segment) for segment in self._segments[: index + 2]):
            return False
        rest = [segment for segment in self._segments[index + 1 :] if segment.statement is None]
        if self.prose:
            return not rest and bool(statement.tags & {"polite", "conclusion"})
        return (
            not rest
            or prose.is_reason(rest[0])
            or (rest[0].sentence.is_question and {"you", "your"}.isdisjoint(rest[0].words.split()))
        )

    def _list_following(self, index: int) -> list[TextSegment]:
        sentence = self._segments[index].sentence
        return [segment for segment in self._segments[index + 1 : index + 9] if segment.sentence is sentence]

    def _find_context_error(self, index: int) -> OrderParseReason | None:
        segment = self._segments[index]
        if prose.is_question(segment, self._list_following(index)):
            return "question"
        headings = [other.statement for other in self._segments[:index] if other.statement and other.kind == "filler"]
        labels = [heading for heading in headings if "tonight" in heading.tags or "other_night" in heading.tags][-1:]
        if any(statement and "other_night" in statement.tags for statement in [segment.statement, *labels]):
            return "other_night"
        return "unsure_order" if framing.is_embedded(segment, self.prose) or self._is_incidental(segment) else None

    def _is_incidental(self, segment: TextSegment) -> bool:
        """Return whether `segment` names no ability, and may belong to prose on another subject ("I'll pass")."""
        statement, remarks = segment.statement, [other for other in self._segments if other.statement is None]
        if not (statement and remarks) or statement.verb or statement.item or statement.tags & {"tonight", "own"}:
            return False
        if self.actions or statement.kind in ("sleep", "wake"):
            return False
        word_count = sum(other.end - other.start for other in remarks)
        if "labelled" in statement.tags:
            return word_count > MAX_WORDS_AFTER_BARE_NAME
        continuations = [
            other for other in remarks if other.sentence is segment.sentence and other.start == segment.end
        ]
        if any(other.words.startswith(("to ", "for ", "as ")) for other in continuations):
            return True  # the statement is part of a longer clause: "I want Bob to explain"
        if statement.kind == "performer" or "anaphor" in statement.tags:
            return not all(map(prose.is_cause, remarks))
        if statement.is_bare and not self.prose:
            return word_count > MAX_WORDS_AFTER_BARE_NAME or not prose.is_about_named_player(remarks[0])
        if statement.kind == "hold":
            return bool(self.prose) and "action" not in segment.words
        return word_count > MAX_WORDS_AROUND_IMPLIED or any(map(prose.is_about_voting, remarks))

    def _add_prose(self, index: int) -> None:
        segment = self._segments[index]
        for action in self.actions:
            if isinstance(action.command, Cancel):
                continue
            if prose.can_change_order(self._sender, segment, self._segments[index - 1], self._list_targets()):
                action.reject()
        self._is_corrected |= prose.has_revocation(segment)
        self.prose.append(segment)

    def _list_targets(self) -> list[int]:
        """Return the targets of the message's orders, and the prisoner if one of them has an implied target."""
        seat, targets = self._sender.seat, [target for action in self.actions for target in action.targets]
        return targets or [mark.on for mark in self._sender.state.marks if seat and mark.by == seat.id]

    def _retract_actions(self) -> None:
        for action in self.actions:
            action.is_retracted = True
        self._is_corrected = True

    def _build_action(self, index: int, statement: OrderStatement) -> ParsedAction | None:
        sender, previous = self._sender, self.actions[-1] if self.actions else None
        match statement.kind:
            case "sleep" | "wake":
                return ParsedAction("sleep", None, RequestEarlyDawn(sender.at, sender.by, statement.kind == "sleep"))
            case "hold":
                return actions.build_hold(sender, statement)
            case "cancel":
                is_about_standing_order = statement.tags & {"earlier", "last"} or (
                    statement.old_target is not None and statement.old_target not in self._list_targets()
                )
                is_superseded = previous and previous.targets and statement.verb in ("", previous.verb)
                if is_about_standing_order and is_superseded and not {"last", "tentative"} <= statement.tags:
                    return None
                if "anaphor" in statement.tags and self.prose:  # "that" may refer to the prose
                    statement = replace(statement, tags=statement.tags | {"tentative"})
                return actions.build_cancellation(sender, statement)
        is_continuation = previous and (
            self._is_corrected or statement.tags & {"correction", "change", "bare"} or not previous.targets
        )
        action = actions.build_order(
            sender, statement, previous if is_continuation else None, self._find_antecedent(index)
        )
        if statement.kind == "order":
            return action
        if not statement.targets and "pronoun" not in statement.tags:
            return actions.build_hold(sender, statement)
        if previous and previous.verb == action.verb and isinstance(previous.command, Order):
            if not (action.targets and previous.targets) or set(action.targets) & set(previous.targets):
                self._retract_actions()
            return None
        return actions.build_denial(sender, action)

    def _find_antecedent(self, index: int) -> int | None:
        """Return the only other player whom the text before `index` names."""
        ally_ids = {self._sender.seat.id, *self._sender.seat.known_roles} if self._sender.seat else set()
        earlier = self._segments[:index]
        seats = {seat for segment in earlier for seat in segment.seats} - ally_ids
        is_reported = any(prose.is_reported(segment) for segment in earlier if segment.seats - ally_ids)
        return seats.pop() if len(seats) == 1 and not is_reported else None

    def _add_action(self, action: ParsedAction, statement: OrderStatement) -> None:
        is_corrected = self._is_corrected or bool(statement.tags & {"correction", "change"})
        is_item_copy = action.item and self._sender.seat and self._sender.seat.items.count(action.item) > 1
        superseded = [other for other in self.actions if (other.verb, other.item) == (action.verb, action.item)]
        if is_item_copy and not is_corrected:
            superseded = []
        for other in superseded:
            is_conflict = other.targets and action.targets and other.targets != action.targets
            if is_conflict and not is_corrected and (other.is_explicit or not action.is_explicit):
                action.reject()
                action.command = other.command
            elif not action.is_explicit and other.reason and not is_corrected and isinstance(other.command, Order):
                action.reject(other.reason)  # repeating a name does not confirm a blocked order
            if action.reason == "negated" and other.command:
                return
        if superseded and superseded[-1] is self.actions[-1]:
            for other in self.actions:
                other.is_retracted = False
        if not action.verb and action.command:  # cancelling every order also cancels those earlier in the message
            superseded = [other for other in self.actions if other.verb != "sleep"]
        self.actions = [other for other in self.actions if not any(other is replaced for replaced in superseded)]
        self.actions.append(action)
        self._is_corrected = False

    def _is_cancellation_unsafe(self, action: ParsedAction) -> bool:
        """Return whether `action` cancels an order whose replacement in the same message could not be parsed."""
        if not isinstance(action.command, Cancel):
            return False
        if not action.verb and any(other.reason for other in self.actions):
            return True
        standing_targets = [target for order in self._sender.standing_orders for target in order.targets]
        known_seats = [*standing_targets, *self._list_targets(), *([self._sender.seat.id] if self._sender.seat else [])]
        last_index = max(
            index for index, segment in enumerate(self._segments) if segment.kind in ("cancel", "hold", "denial")
        )
        for index, segment in enumerate(self._segments):
            if segment.statement is None and prose.can_change_cancellation(
                segment, known_seats, is_later=index > last_index
            ):
                return True
        return False


def list_likely_actions(sender: MessageSender, collector: ActionCollector) -> list[ParsedAction]:
    """Return a rejection for each ability that the prose orders or names, and that has no action of its own."""
    likely: dict[str, ParsedAction] = {}
    for segment in collector.prose:
        reason: OrderParseReason = "question" if segment.sentence.is_question else "unsure_order"
        if segment.likely:
            action = replace(actions.build_order(sender, segment.likely, None, None), reason=reason, candidates=())
            likely[action.verb] = replace(action, command=None) if prose.is_negated(segment) else action
        elif not collector.actions and not segment.sentence.is_question:
            for verb in filter(None, map(sender.lexicon.ability_words.get, segment.words.split())):
                if verb != USE or USE in segment.words.split():
                    likely.setdefault(verb, ParsedAction(verb, None, None, reason))
    return [
        action
        for verb, action in likely.items()
        if all(other.verb not in (verb, "") or other.reason == "negated" for other in collector.actions)
    ]
