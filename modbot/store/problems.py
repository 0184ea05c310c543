"""Queries and clears open problems: conditions that need a host or the operator to act."""

from modbot.decider.messages import DeliveryStatus
from modbot.store import outbox
from modbot.store.tables import OutboxRow, ProblemRow


def list_open_problems(site: str) -> list[ProblemRow]:
    return ProblemRow.select_where("cleared = 0 AND site = ?", site)


def get_message_key(message: OutboxRow) -> str:
    """Return the key of the problem of a stuck `message`. All failures to lock share one, so it is reported once."""
    return message.reference if message.text else message.action


def clear_problem(problem: ProblemRow) -> None:
    """Close `problem`, and withdraw the unsent notices of it."""
    problem.cleared = True
    problem.save()
    for notice in OutboxRow.select_where("site = ? AND done = 0 AND about = ?", problem.site, problem.id):
        if notice.status == DeliveryStatus.PENDING:
            outbox.withdraw_message(notice)


def clear_message_problem(message: OutboxRow) -> None:
    for problem in ProblemRow.select_where(
        "cleared = 0 AND game = ? AND key = ?", message.game, get_message_key(message)
    ):
        clear_problem(problem)
