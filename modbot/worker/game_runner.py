"""Feeds a game's inputs to the decider and commits each decision. It holds the one guard against a failing input."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from copy import replace
from datetime import UTC, datetime
from functools import partial

from modbot.decider.changes import ArchivePassage, Decision, RecordPostOutcome, ReportProblem
from modbot.decider.decide import decide_input
from modbot.decider.error_text import describe_error
from modbot.decider.inputs import GameInput, InputFailed, PollCompleted
from modbot.decider.site import LookupRequired
from modbot.engine.events.audience import Event
from modbot.errors import ModbotError
from modbot.forums.forum import ForumError, ForumUnavailableError, InterventionRequiredError, RateLimitError
from modbot.records import Account
from modbot.store import outbox
from modbot.store.commit import commit_decision
from modbot.store.database import DATABASE_ERRORS
from modbot.store.game_drafts import SOURCE_PREFIX
from modbot.store.games import StoredGame, freeze_rules, load_game, save_game
from modbot.store.logins import create_sign_in_link, is_sign_in_allowed
from modbot.store.recovery import find_next_post_time, load_recovery
from modbot.store.rows import db
from modbot.store.tables import GameRow
from modbot.store.views import StoredViews
from modbot.worker.input_ordering import InputSequence, ReadProgress
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.replay import ReplaySequence
from modbot.worker.ruleset_loading import load_playable_ruleset
from modbot.worker.site_context import SiteContext
from modbot.worker.thread_collector import require_post_by_host
from modbot.worker.thread_matching import match_unsent_posts

log = logging.getLogger(__name__)

MAX_LOOKUP_ATTEMPTS = 3  # one in each poll; after that the control that needs the result is rejected
_STORAGE_ERRORS = (OSError, MemoryError, *DATABASE_ERRORS)  # these abort the whole transaction
_RECORD_CHANGES = (ArchivePassage, RecordPostOutcome)


class GameRunner:
    """Decides inputs for one game. Use it inside one transaction, and call `save` at the end."""

    def __init__(
        self,
        site: SiteContext,
        problems: ProblemReporter,
        stored: StoredGame,
        now: datetime,
        *,
        is_stalled: bool = False,
        lookups: Mapping[LookupRequired, object] = frozendict(),
    ) -> None:
        self._problems, self._row, self._views = problems, stored.row, StoredViews(stored.row)
        settings = site.build_settings(now, is_stalled=is_stalled, lookups=lookups)
        self._settings = replace(settings, is_replaying=True) if stored.row.restored else settings
        self._decision_times = load_recovery(stored.row.id).get_decision_times() if stored.row.restored else {}
        self._new_problems: list[ReportProblem] = []
        self.game = self._stored_game = stored.to_game()
        self._is_chain_open = False  # the savepoint of the current chain of inputs exists
        self.has_changed = False

    def submit_input(self, game_input: GameInput) -> LookupRequired | None:
        """Decide and commit `game_input` and the inputs that it chains. If one needs a lookup, commit none."""
        game, self._is_chain_open = self.game, False
        result = self._decide_guarded(game_input)
        while isinstance(result, Decision) and result.next_input:
            result = self._decide_guarded(result.next_input)
        if self._is_chain_open:
            if isinstance(result, LookupRequired):
                db.execute_sql("ROLLBACK TO chain")
                self.game = game
            db.execute_sql("RELEASE chain")
        return result if isinstance(result, LookupRequired) else None

    def apply_input(self, game_input: GameInput) -> list[Event]:
        """Decide and commit an input of the program's own, with no guard. Return its events."""
        decision = self._decide(game_input)
        assert isinstance(decision, Decision)
        return decision.events

    def save(self) -> None:
        save_game(self._row.id, self.game, self._stored_game)
        self._stored_game = self.game
        for problem in dict.fromkeys(self._new_problems):
            self._problems.report(self._row.id, problem.key, problem.text)

    def _decide_guarded(self, game_input: GameInput) -> Decision | LookupRequired:
        """If `game_input` raises, decide its failure instead."""
        try:
            return self._decide(game_input)
        except _STORAGE_ERRORS:
            raise
        except Exception as error:
            if not isinstance(game_input, InputFailed):
                failure = InputFailed(
                    game_input.at, game_input.cause, game_input.source, game_input, describe_error(error)
                )
                return self._decide_guarded(failure)
            kind = game_input.failed_input.kind
            problem = ReportProblem(f"input:{kind}", f"An input ({kind}) was set aside. {game_input.error}")
            return self._commit(game_input, Decision(self.game, (problem,)))

    def _decide(self, game_input: GameInput) -> Decision | LookupRequired:
        game, settings = self.game, self._settings
        if game.is_restored and (decision_time := self._decision_times.get(game_input.cause)):
            # With the original poll's time, a control that raced another has its original outcome.
            game, settings = replace(game, is_restored=False), replace(settings, now=decision_time)
        elif game.is_restored and (next_post_time := find_next_post_time(self._row.id, settings.bot.id, game_input.at)):
            settings = replace(settings, now=min(settings.now, next_post_time))  # it had been decided by then
        result = decide_input(game, game_input, settings, self._views)
        return result if isinstance(result, LookupRequired) else self._commit(game_input, result)

    def _commit(self, game_input: GameInput, decision: Decision) -> Decision:
        decided = self._decision_times.get(game_input.cause, self._settings.now)
        if decision.next_input and not self._is_chain_open:
            db.execute_sql("SAVEPOINT chain")
            self._is_chain_open = True
        # Most decisions only record a post. Half of such a record is harmless, so it needs no costly savepoint.
        is_record_only = all(isinstance(change, _RECORD_CHANGES) for change in decision.changes)
        with nullcontext() if is_record_only else _roll_back_on_error():
            commit_decision(self._row, self._views.archive, game_input, decision, decided)
        self.game = replace(decision.game, is_restored=True) if self.game.is_restored else decision.game
        problems = [change for change in decision.changes if isinstance(change, ReportProblem)]
        self._new_problems += problems
        self.has_changed |= len(decision.changes) > len(problems) or (
            not isinstance(getattr(game_input, "failed_input", game_input), PollCompleted) and not problems
        )
        return decision


@contextmanager
def _roll_back_on_error() -> Iterator[None]:
    db.execute_sql("SAVEPOINT input")
    try:
        yield
    except _STORAGE_ERRORS:
        raise
    except Exception:
        db.execute_sql("ROLLBACK TO input")
        db.execute_sql("RELEASE input")
        raise
    db.execute_sql("RELEASE input")


def advance_game(site: SiteContext, problems: ProblemReporter, game_id: int, progress: ReadProgress) -> bool:
    """Decide every input that `progress` covers, in as many transactions as needed. Return whether any had effect."""
    lookups: dict[LookupRequired, object] = {}
    through, has_changed = progress.through, False
    while True:
        with db.atomic():
            stored = _load_with_latest_rules(site, problems, game_id)
            row, now = stored.row, through or site.get_time()
            if row.restored and through:
                match_unsent_posts(site, stored)
            runner = GameRunner(site, problems, stored, now, is_stalled=through is None, lookups=lookups)
            sequence_type = ReplaySequence if row.restored else InputSequence
            sequence = sequence_type(site, row, partial(getattr, runner, "game"), progress)
            lookup = next(filter(None, map(runner.submit_input, sequence)), None)
            runner.save()
            if through and not (lookup or sequence.has_more):
                _finish_poll(site, runner, row, through if sequence.is_current else None)
        has_changed |= runner.has_changed
        if (phase := runner.game.state.current_phase.label) != stored.state.current_phase.label:
            log.info("%s: %s", row.tag, phase)
        if lookup:
            lookups[lookup] = _perform_lookup(site, row, lookup)
            if _should_retry_lookup(site, lookup, lookups[lookup], is_stalled=through is None):
                _revise_outbox(site, problems, game_id, now)
                break
        elif not sequence.has_more:
            break
    if has_changed:
        problems.refresh()
    return has_changed


def _finish_poll(site: SiteContext, runner: GameRunner, row: GameRow, through: datetime | None) -> None:
    row.polled = datetime.now(UTC)  # other processes compare it with their own clocks
    if through:
        row.through = through
    if runner.game.state.phase == "over" and not runner.has_changed and not outbox.list_unsent(row.id):
        row.active = False
    row.save()


def _load_with_latest_rules(site: SiteContext, problems: ProblemReporter, game_id: int) -> StoredGame:
    """Until the deal, a host's changes to the ruleset's file take effect."""
    stored = load_game(GameRow.select_where("id = ?", game_id)[0])
    if stored.state.phase == "signups" and not stored.state.seats:
        try:
            rules = load_playable_ruleset(site, stored.row.source)
        except ModbotError as error:
            problems.report(game_id, "ruleset", f"{error} The game keeps the rules as they last loaded.")
        else:
            problems.clear(game_id, "ruleset")
            stored.row.rules = freeze_rules(rules)
            stored.row.save()
            return replace(stored, rules=rules)
    return stored


def _perform_lookup(site: SiteContext, row: GameRow, lookup: LookupRequired) -> object:
    """Return the result that `LookupRequired` describes. No transaction may be open, since this makes requests."""
    if isinstance(lookup.key, Account):
        if not is_sign_in_allowed(site.name, lookup.key.id):
            return ModbotError("You have reached the hourly limit of sign-in links. Use the latest, or ask later.")
        return create_sign_in_link(site.config.web, site.name, lookup.key, row.id)
    if site.clock.get_monotonic_time() < site.backoff_until and not site.is_reachable:
        return ModbotError("The forum has asked the bot to wait, so it cannot look that up now. Try again later.")
    try:
        return _request_lookup(site, row, lookup.kind, lookup.key)
    except InterventionRequiredError:
        raise
    except ForumError as error:
        return error
    except Exception as error:
        return ModbotError(describe_error(error))


def _should_retry_lookup(site: SiteContext, lookup: LookupRequired, result: object, *, is_stalled: bool) -> bool:
    """Return whether the game should wait a poll for `lookup`. If it is stalled, other controls must not wait."""
    is_transient = isinstance(result, ForumUnavailableError | RateLimitError)
    failure_count = site.lookup_failure_counts.pop(lookup, 0) + 1
    if should_retry := is_transient and not is_stalled and failure_count < MAX_LOOKUP_ATTEMPTS:
        site.lookup_failure_counts[lookup] = failure_count
    return should_retry


def _revise_outbox(site: SiteContext, problems: ProblemReporter, game_id: int, now: datetime) -> None:
    with db.atomic():
        runner = GameRunner(site, problems, load_game(GameRow.select_where("id = ?", game_id)[0]), now)
        runner.submit_input(PollCompleted(now, f"poll:{now}", 0, is_current=False))
        runner.save()


def _request_lookup(site: SiteContext, row: GameRow, kind: str, key: str) -> object:
    if kind == "account":
        return site.forum.find_account(key)
    if kind == "is_public":
        return site.forum.is_thread_public(key)
    thread = site.forum.find_thread(key)
    if row.source.startswith(SOURCE_PREFIX):  # the operator did not create this game
        require_post_by_host(site, thread, [host.id for host in load_game(row).state.hosts])
    return thread, site.forum.get_thread_url(thread)
