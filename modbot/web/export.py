"""Exports a game as a self-contained HTML page or as JSON."""

from dataclasses import dataclass, replace
from datetime import datetime

from markupsafe import Markup
from pydantic_core import to_json

from modbot import datafiles
from modbot.config import Config
from modbot.decider.public_view import PublicPhase
from modbot.engine.events.hosting import ChatLogged, PhaseReport
from modbot.errors import ModbotError
from modbot.store.games import iter_stored_events, load_game
from modbot.store.tables import PostRow, db
from modbot.web import posts, votes
from modbot.web.presenter import GamePresenter, get_environment

FORMAT = 1


@dataclass(frozen=True, slots=True)
class PhaseExport:
    phase: PublicPhase
    posts: list[PostRow]
    write_ups: list[PostRow]
    vote_changes: list[votes.VoteChange]
    accounts: list[PhaseReport]
    talk: list[tuple[datetime, ChatLogged]]


def export_game(
    config: Config, tag: str, *, as_json: bool = False, talk: bool = False, unfinished: bool = False
) -> str:
    """Return the export of the game `tag`. It includes secrets only after the game's ending has been posted."""
    with db.atomic("DEFERRED"):
        presenter = GamePresenter(config, load_game(tag))
        if not presenter.record.ending and (talk or not unfinished):
            is_over = presenter.game.state.phase == "over"
            cause = "is over, but its last write-up is not posted yet" if is_over else "is not finished"
            advice = "Private talk stays private until then." if talk else "Add --unfinished for what is public so far."
            raise ModbotError(f"{presenter.game.row.tag} {cause}. {advice}")
        phase_exports = _collect_phases(presenter, talk)
        if as_json:
            return to_json(_serialize_game(presenter, phase_exports), indent=1).decode() + "\n"
        style = datafiles.read_text(datafiles.get_packaged_directory("templates") / "web" / "static" / "dashboard.css")
        page = get_environment().get_template("export.html")
        return page.render(
            context=presenter, link=None, phase_exports=phase_exports, chart=votes.build_chart, style=Markup(style)
        )


def _collect_phases(presenter: GamePresenter, include_chat: bool) -> list[PhaseExport]:
    record = presenter.record
    game = record.game
    phase_exports = {phase.first_event: PhaseExport(phase, [], [], [], [], []) for phase in record.phases}
    by_label = {phase_export.phase.label: phase_export for phase_export in phase_exports.values()}
    for post in posts.select_thread_posts(game):
        phase_exports[record.get_post_phase(post.number).first_event].posts.append(post)
    for post in posts.find_write_up_posts(game, list(posts.select_sent_write_ups(game))):
        phase_exports[record.get_post_phase(post.number).first_event].write_ups.append(post)
    for day in record.days:
        by_label[day.label].vote_changes.extend(
            votes.load_vote_changes(votes.exclude_recounts(votes.select_day_votes(game, day)))
        )
    for _, report in iter_stored_events(game, PhaseReport) if record.ending else ():
        by_label.get(report.phase.label, by_label["Game over"]).accounts.append(report)
    for row, chat_event in iter_stored_events(game, ChatLogged) if include_chat else ():
        by_label.get(row.phase, by_label["Game over"]).talk.append((row.time, chat_event))
    return list(phase_exports.values())


def _serialize_game(presenter: GamePresenter, phase_exports: list[PhaseExport]) -> dict[str, object]:
    game, record = presenter.game, presenter.record
    return {
        "format": FORMAT,
        "tag": game.row.tag,
        "title": game.rules.title,
        "thread": game.row.thread_url,
        "players": [{"name": player.name, "names": player.names, "death": player.death} for player in record.players],
        "ending": record.ending and _get_event_fields(record.ending),
        "phases": [_serialize_phase(presenter, phase_export) for phase_export in phase_exports],
    }


def _serialize_phase(presenter: GamePresenter, phase_export: PhaseExport) -> dict[str, object]:
    write_up_ids, closed = {post.id for post in phase_export.write_ups}, phase_export.phase.closed
    return {
        "phase": phase_export.phase.view.label,
        "undone": phase_export.phase.is_undone,
        "posts": [
            {
                "number": post.number,
                "id": post.forum_id,
                "author": post.author_name,
                "time": post.time,
                "url": post.url,
                "write_up": post.id in write_up_ids,
                "html": str(presenter.render_body(post)),
            }
            for post in phase_export.posts
        ],
        "votes": [
            {"time": change.time, **_get_event_fields(change.vote, "phase", "votes", "bends")}
            for change in phase_export.vote_changes
        ],
        "trials": [_get_event_fields(trial) for trial in phase_export.phase.trials],
        # An unclear vote quotes its post as first seen, which may have been edited since.
        "close": closed and _get_event_fields(replace(closed, tally=replace(closed.tally, unclear=())), "phase"),
        "resolutions": [_get_event_fields(report, "phase") for report in phase_export.accounts],
        "talk": [{"time": time, **_get_event_fields(chat_event, "seat")} for time, chat_event in phase_export.talk],
    }


def _get_event_fields(event: object, *excluded: str) -> dict[str, object]:
    return {name: value for name, value in vars(event).items() if name not in ("to", *excluded)}
