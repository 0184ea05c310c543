"""Keeps each game's opening post up to date by editing it.

An edit is idempotent and only the latest text matters, so edits bypass the outbox: none can block a message.
"""

from copy import replace
from dataclasses import dataclass, field

from modbot.audit.archive import PassageKind
from modbot.decider.drafting import REFERENCE_BYTES
from modbot.decider.messages import UNCONFIRMED, Priority
from modbot.decider.opening_post import render_status
from modbot.forums.forum import PendingApprovalError, RateLimitError, RequestRejectedError
from modbot.rendering.dialects import DEADLINE
from modbot.rendering.renderer import Renderer
from modbot.store import outbox
from modbot.store.games import load_game
from modbot.store.posts import find_reference
from modbot.store.public_view import load_public_view
from modbot.store.rows import execute_sql
from modbot.store.tables import GameRow, OutboxRow, PostRow
from modbot.store.text_index import StoredArchive
from modbot.worker.problem_reporter import ProblemReporter
from modbot.worker.site_context import SiteContext

PROBLEM_KEY = "opening_post"
MERGE_SEPARATOR = "\n[hr]\n"
_SENT_POST = "game = ? AND action = 'post' AND channel = '' AND status = 'sent'"
_IS_OPENING = """(instr(events, '["game_opened",') OR instr(events, '["game_adopted",'))"""


@dataclass(slots=True)
class EditProgress:
    """What this process knows about one opening post. After a restart the post is edited once more."""

    checked_number: int = 0  # of the latest post that the text accounts for
    text: str = ""
    urls: dict[str, str] = field(default_factory=dict)  # by reference code


class OpeningPostEditor:
    def __init__(self, site: SiteContext, problems: ProblemReporter) -> None:
        self._site, self._problems = site, problems
        self._progress: dict[int, EditProgress] = {}

    def update_posts(self) -> None:
        """The public view changes only when the bot posts, so a poll with no new post of the bot's costs one query."""
        if "edit" not in self._site.forum.capabilities.features:
            return
        query = "SELECT max(number), max(author_id = ?) FROM post_row WHERE game = ? AND number > ?"
        games = "SELECT id FROM game_row WHERE site = ? AND active AND NOT restored"  # a restored game is out of date
        for (game_id,) in execute_sql(games, self._site.name).fetchall():
            progress = self._progress.setdefault(game_id, EditProgress())
            number, has_bot_post = execute_sql(query, self._site.bot.id, game_id, progress.checked_number).fetchone()
            if not has_bot_post:
                progress.checked_number = number or progress.checked_number
            elif not any(row.action == "post" and row.status in UNCONFIRMED for row in outbox.list_unsent(game_id)):
                game = GameRow.select_where("id = ?", game_id)[0]
                with self._problems.guard(game, "editing"):
                    try:
                        self._edit_post(game, progress)
                    except RateLimitError as error:  # a flood limit is normal in a backlog, so no host is told
                        self._site.suspend_requests(error)
                        return
                    progress.checked_number = number

    def _render_merged_posts(self, renderer: Renderer, opening: OutboxRow, post: PostRow) -> tuple[str, str] | None:
        """Return the text of the bot's posts that the forum merged before and after `opening`, which an edit must keep.

        Return None if it cannot be reproduced, or if a post that has not been read back may be among them.
        """
        if not (separator := self._site.forum.capabilities.markup.merge_separator):
            return "", ""
        latest = OutboxRow.find_where(f"{_SENT_POST} ORDER BY attempted DESC, id DESC", post.game)
        if latest and not find_reference(post.game, post.author_id, latest.reference):
            return None
        html = "".join(
            part.html for part in PostRow.select_where("game = ? AND forum_id = ?", post.game, post.forum_id)
        )
        messages = OutboxRow.select_where(f"{_SENT_POST} AND instr(?, reference)", post.game, html)
        before, after = "", ""
        for message in sorted(messages, key=lambda message: html.index(message.reference)):
            if message.id == opening.id:
                continue
            phase_opening = message if message.opens is not None else outbox.find_latest_opening(message)
            deadline = phase_opening and phase_opening.deadline
            text = renderer.fill_deadline(message.text, deadline) if deadline else message.text
            if DEADLINE in text or not separator.startswith("hr"):
                return None
            text += "\n\n" + renderer.render_template("notices/reference", reference=message.reference)
            if html.index(message.reference) < html.index(opening.reference):
                before += text + MERGE_SEPARATOR
            else:
                after += MERGE_SEPARATOR + text
        return before, after

    def _edit_post(self, game: GameRow, progress: EditProgress) -> None:
        site = self._site
        opening = OutboxRow.find_where(f"{_SENT_POST} AND {_IS_OPENING} ORDER BY id", game.id)
        post = opening and find_reference(game.id, site.bot.id, opening.reference)
        if not (opening and post) or post.deleted or not (view := load_public_view(game.id)).players:
            return

        def find_url(reference: str) -> str:
            if reference not in progress.urls and (row := find_reference(game.id, site.bot.id, reference)):
                progress.urls[reference] = row.url
            return progress.urls.get(reference, "")

        rules = load_game(game.tag).rules
        renderer = replace(site.renderer, voice=rules.voice, word=rules.day.word)
        condition = f"{_SENT_POST} AND priority = {Priority.TALLY} AND first_event >= ? ORDER BY id DESC"
        tally = OutboxRow.find_where(condition, game.id, view.phases[-1].first_event)
        original = renderer.fill_deadline(opening.text, opening.deadline) if opening.deadline else opening.text
        if (merged := self._render_merged_posts(renderer, opening, post)) is None:
            return
        before, after = merged
        limit = site.forum.capabilities.max_post - REFERENCE_BYTES - len((before + original + after).encode())
        if limit < REFERENCE_BYTES or DEADLINE in original:  # posted before space was reserved for the status
            return
        arguments = (view, find_url, tally.reference if tally else "", limit)
        signature = renderer.render_template("notices/reference", reference=opening.reference)
        text = f"{before}{render_status(renderer, *arguments)}\n\n{original}\n\n{signature}{after}"
        if text == progress.text:
            return
        try:
            site.forum.edit_post(post.thread, post.forum_id, text)
        except (RequestRejectedError, PendingApprovalError) as error:
            notice = f"The forum does not let the bot edit its opening post ({error}). The game goes on without that."
            self._problems.report(game.id, PROBLEM_KEY, notice)
            return
        self._problems.clear(game.id, PROBLEM_KEY)
        progress.text = text
        # Players may quote the status, and the audit must recognize it as the bot's public text.
        plain_status = render_status(replace(renderer, dialect="plain"), *arguments)
        StoredArchive(game.id).add(PassageKind.HOST_POST, site.bot.id, plain_status)
