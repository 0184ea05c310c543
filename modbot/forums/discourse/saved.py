"""Reads a Discourse topic from a saved JSON response, or from the JSON that a saved page embeds."""

import json
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from modbot.forums.discourse.models import PostBatch
from modbot.forums.responses import SavedThread
from modbot.forums.scraper.document import Element
from modbot.forums.scraper.selection import has_match, select_first


def parse_saved_topic(data: Any) -> SavedThread | None:
    """Return None if `data` is not a Discourse topic."""
    try:
        stream = PostBatch.model_validate(data).post_stream
    except ValidationError:
        return None
    posts = [entry.to_post("") for entry in stream.posts if entry.is_readable]
    return SavedThread(posts, is_partial=len(stream.stream) > len(stream.posts) or stream.last_id is not None)


def extract_preloaded_topic(page: Element) -> Any:
    """Return the embedded topic, or None if there is none or a browser has since rendered other posts."""
    if (element := select_first(page, "#data-preloaded")) and not has_match(page, ".topic-post"):
        with suppress(ValueError, TypeError, AttributeError, StopIteration, RecursionError):
            preloaded = json.loads(str(element.get("data-preloaded") or element.text))
            return json.loads(next(value for key, value in preloaded.items() if key.removeprefix("topic_").isdecimal()))
    return None
