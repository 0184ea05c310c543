"""Raises flags, and sends each once to the staff who may see it."""

from collections.abc import Iterable
from copy import replace
from datetime import datetime
from itertools import product
from zlib import crc32

from modbot.audit.archive import PassageKind
from modbot.audit.diffs import shorten_diff
from modbot.audit.flag_views import FlagView
from modbot.audit.violations import ConductRule, Violation
from modbot.decider.changes import ArchivePassage, MarkFlagsSent, RaiseFlag
from modbot.decider.context import ControlReply, DecisionContext
from modbot.decider.messages import RULING_TOPIC, Priority
from modbot.parsing.names import NameMatcher
from modbot.parsing.roster import get_seat_names
from modbot.records import Account
from modbot.rendering.renderer import Renderer

MAX_LISTED_FLAGS = 20  # in one message; the others are only counted
MAX_URGENT_REPORTS = 10  # open at once from one account; further reports wait for the digest
# One flag collects all of a player's violations of such a rule, until it is decided or the phase ends.
_CUMULATIVE_RULES = {
    ConductRule.DEAD_TALK,
    ConductRule.NON_PLAYER,
    ConductRule.NIGHT_TALK,
    ConductRule.TWILIGHT_TALK,
    ConductRule.PRIVATE_TALK,
    ConductRule.DIALECT,
}


def raise_flag(
    context: DecisionContext,
    violation: Violation,
    player: Account,
    source: str = "",
    url: str = "",
    time: datetime | None = None,
) -> None:
    """The same text in `source`, such as "post:12", is flagged once under each rule, however often it is read."""
    phase, is_cumulative = context.state.current_phase.label, violation.rule in _CUMULATIVE_RULES
    scope = phase if is_cumulative else source and f"{source}:{crc32(violation.text.encode(errors='replace'))}"
    key = scope and f"{violation.rule}:{player.id}:{violation.spoiler}:{scope}"
    if context.state.phase == "over" or context.state.clock.pending_length is not None:
        phase = context.views.get_public_view().now.label  # moderators must not learn of the next phase from a flag
    context.add_change(RaiseFlag(violation, player, key, is_cumulative, time or context.now, phase, url))


def raise_report(context: DecisionContext, sender: Account, text: str) -> None:
    """Flag a player's report. It goes on the record of the player whom it names, if it names exactly one."""
    state = context.state
    matcher, words = NameMatcher(get_seat_names(state)), text.split()[:200]
    phrases = (" ".join(words[index : index + size]) for index, size in product(range(len(words)), (1, 2, 3)))
    seats = {seat for phrase in phrases for seat in matcher.find_exact(phrase.removesuffix("'s"))}
    named_accounts = {state.seats[seat].account for seat in seats} - {sender}
    open_flags = context.views.list_flags("open")
    report_count = sum((flag.rule, flag.detail) == (ConductRule.REPORT, sender.name) for flag in open_flags)
    # The text is secret, because it may say how the sender knows.
    violation = Violation(ConductRule.REPORT, detail=sender.name, secret=text, urgent=report_count < MAX_URGENT_REPORTS)
    raise_flag(context, violation, named_accounts.pop() if len(named_accounts) == 1 else Account("", ""))
    notify_player(context, sender, "audit/reported")


def notify_player(
    context: DecisionContext,
    player: Account,
    template: str,
    priority: Priority = Priority.RECEIPT,
    requester: Account | None = None,
    **variables: object,
) -> None:
    """Send a notice to an account, and archive it as a host's message, which must not be quoted."""
    text = context.renderer.render_template(template, **variables)
    context.drafts.send_pm(
        [player], _render_subject(context, "seats"), text, priority, requester=requester, topic=template
    )
    plain_text = replace(context.renderer, dialect="plain").render_template(template, **variables)
    context.add_change(ArchivePassage(PassageKind.HOST_MESSAGE, context.site.bot.id, plain_text))


def notify_hosts(context: DecisionContext, template: str, **variables: object) -> None:
    text = context.renderer.render_template(template, **variables)
    context.drafts.send_pm(context.state.hosts, _render_subject(context, "hosts"), text, Priority.STAFF, "hosts")


def deliver_flags(context: DecisionContext) -> None:
    """Send urgent flags at once, and the others together on the hour or after their phase ends.

    No flag's time of sending depends on another flag, which the reader may not be allowed to know of.
    """
    if not (unsent := context.views.list_unsent_flags()):
        return
    hour = context.now.replace(minute=0, second=0, microsecond=0)
    phase = context.views.get_public_view().now.label
    due = [flag for flag in unsent if flag.urgent or flag.time < hour or flag.phase != phase]
    if due:
        context.add_change(MarkFlagsSent(tuple(flag.number for flag in due)))
    for is_urgent, reader in product((True, False), context.list_staff(spoilers=False) if due else ()):
        matching = (flag for flag in due if flag.urgent == is_urgent and flag.status == "open")
        if visible := _filter_visible(context, matching, reader):
            role = "hosts" if context.state.is_host(reader.id) else "moderators"
            text = _render_flags(context, context.renderer, visible, "urgent" if is_urgent else "digest")
            context.drafts.cause = f"flag:{visible[0].number}"
            topic = RULING_TOPIC if is_urgent and role == "hosts" else ""
            loss_time, subject = context.progress.data_loss_time, _render_subject(context, role)
            may_be_sent = loss_time is not None and all(flag.time < loss_time for flag in visible)
            context.drafts.send_pm([reader], subject, text, Priority.STAFF, role, topic=topic, may_be_sent=may_be_sent)


def show_open_flags(context: DecisionContext, reader: Account) -> ControlReply:
    visible = _filter_visible(context, context.views.list_flags("open"), reader)
    return lambda renderer: _render_flags(context, renderer, visible, "open")


def _filter_visible(context: DecisionContext, flags: Iterable[FlagView], reader: Account) -> list[FlagView]:
    if context.has_spoiler_access(reader):
        return list(flags)
    return [replace(flag, secret="") for flag in flags if not flag.spoiler]


def _render_flags(context: DecisionContext, renderer: Renderer, flags: list[FlagView], kind: str) -> str:
    flags_with_diffs = [(flag, shorten_diff(flag.diff)) for flag in flags[:MAX_LISTED_FLAGS]]
    return renderer.render_template(
        "audit/flags", kind=kind, flags=flags_with_diffs, total=len(flags), tag=context.state.tag
    )


def _render_subject(context: DecisionContext, to: str) -> str:
    renderer = replace(context.renderer, dialect="plain")
    return " ".join(
        renderer.render_template("parts/subject", to=to, rules=context.rules, tag=context.state.tag).split()
    )
