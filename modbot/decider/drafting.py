"""Turns rendered text into drafts, and gives each its identity."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any

from modbot.decider.game import Game
from modbot.decider.messages import Draft, DraftPart, MessageAction, Priority
from modbot.decider.site import SiteSettings
from modbot.records import Account
from modbot.rendering.renderer import Renderer

REFERENCE_BYTES = 100  # reserved in each part for the line with its reference code
SUBJECT_REFERENCE_BYTES = 11
ANNOUNCEMENT_PREFIX = "a"  # of the reference of a post that changes the game; a tally does not


class DraftBuilder:
    """`fields` arguments are fields of `Draft`. `get_game` returns None for a reply that belongs to no game."""

    def __init__(
        self,
        site: SiteSettings,
        renderer: Renderer,
        cause: str,
        queue_draft: Callable[[Draft], object],
        get_game: Callable[[], Game | None] = lambda: None,
    ) -> None:
        self.cause = cause
        self._site, self._renderer, self._queue_draft, self._get_game = site, renderer, queue_draft, get_game
        self._counts: dict[tuple[str, str], int] = {}

    def compute_reference(self, recipient: str) -> str:
        """Hash the identity of the next message to `recipient`.

        The hash is keyed by the game's secret seed, so it also gives an unpredictable order of recipients.
        """
        key = game.state.seed if (game := self._get_game()) else self._site.name
        index = self._counts.get((self.cause, recipient), 0)
        return sha256(f"{key}|{self.cause}|{recipient}|{index}|".encode(errors="replace")).hexdigest()[:8]

    def send_pm(
        self,
        accounts: Iterable[Account],
        subject: str,
        text: str,
        priority: Priority,
        role: str = "player",
        **fields: Any,
    ) -> None:
        if game := self._get_game():
            # Moderators may lack spoilers, and their PMs do not wait for the post that announces a phase.
            has_phase = role != "moderators" and not (fields.get("is_gate") or game.state.is_confirming)
            subject = f"{game.state.tag}{f', {game.state.current_phase.label}' if has_phase else ''}: {subject}"
        subject = subject.encode()[: self._site.max_subject - SUBJECT_REFERENCE_BYTES].decode(errors="ignore").strip()
        texts = self._renderer.split_message(text, self._site.max_pm - REFERENCE_BYTES)
        for account in accounts:
            self._add_draft("pm", account.id, priority, texts, recipient=account, role=role, subject=subject, **fields)

    def notify(self, accounts: Iterable[Account], template: str, role: str = "hosts", /, **variables: object) -> None:
        text = self._renderer.render_template(template, **variables)
        subject = self._renderer.render_template("notices/subject", role=role)
        self.send_pm(accounts, subject, text, Priority.RECEIPT if role == "player" else Priority.STAFF, role)

    def post(self, text: str, priority: Priority, reserved_bytes: int = 0, **fields: Any) -> None:
        texts = self._renderer.split_message(text, self._site.max_post - REFERENCE_BYTES - reserved_bytes)
        self._add_draft("post", fields.get("channel") or "thread", priority, texts, **fields)

    def set_locked(self, is_locked: bool) -> None:
        self._add_draft("lock" if is_locked else "unlock", "lock", Priority.WRITE_UP, [""])

    def _add_draft(
        self, action: MessageAction, recipient_key: str, priority: Priority, texts: list[str], **fields: Any
    ) -> None:
        game, parts = self._get_game(), []
        prefix = "" if action != "post" else ANNOUNCEMENT_PREFIX if priority == Priority.WRITE_UP else "0"
        for text in texts:
            reference = prefix + self.compute_reference(recipient_key)[len(prefix) :]
            parts.append(DraftPart(text, reference))
            self._counts[self.cause, recipient_key] = self._counts.get((self.cause, recipient_key), 0) + 1
        defaults: dict[str, Any] = {"thread": game.thread, "phase": game.state.current_phase.label} if game else {}
        self._queue_draft(
            Draft(action=action, priority=priority, cause=self.cause, parts=tuple(parts), **defaults | fields)
        )
