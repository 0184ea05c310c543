"""Renders the status that heads the opening post, from the public view alone so that it never leads the thread."""

from collections.abc import Callable, Iterable

from modbot.decider.public_view import PublicView
from modbot.engine.events.audience import Event
from modbot.engine.events.public import GameOpened
from modbot.rendering.renderer import Renderer

_MAX_STATUS_BYTES = 12_000


def get_reserved_bytes(events: Iterable[Event], max_post: int) -> int:
    """Return the number of bytes that the post for `events` leaves free for the status, if it is the opening post."""
    is_opening = any(isinstance(event, GameOpened) for event in events)
    return min(_MAX_STATUS_BYTES, max_post // 3) if is_opening else 0


def render_status(
    renderer: Renderer, view: PublicView, find_url: Callable[[str], str], tally_reference: str, limit: int
) -> str:
    """`find_url` returns the URL of the post with a reference code. Links are dropped, oldest first, to fit `limit`."""
    phases = [phase for phase in view.phases if phase.reference and not (phase.is_undone or phase.is_continued)]
    links = [(phase.view.label, url) for phase in phases if (url := find_url(phase.reference))]
    tally_url = find_url(tally_reference) if tally_reference and view.now.name == "day" else ""
    for skipped_count in range(len(links) + 1):
        text = renderer.render_template("parts/status", view=view, links=links[skipped_count:], tally_url=tally_url)
        if len(text.encode()) <= limit:
            return text
    return renderer.split_message(text, limit)[0]
