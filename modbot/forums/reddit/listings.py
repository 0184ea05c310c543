"""Reads from Reddit that can take several requests: listings, lookups by id, and a thread's comment tree."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from modbot.forums.forum import ForumUnavailableError
from modbot.forums.reddit.client import RedditClient
from modbot.forums.reddit.things import Comment, MoreComments, RedditMessage, Submission, Subreddit, Things
from modbot.forums.responses import ApiResponse, parse_response

PAGE_SIZE = 100
OVERLAP = timedelta(minutes=5)  # listings lag, so consecutive reads overlap


class _SubredditResponse(ApiResponse):
    data: Subreddit


def fetch_subreddit(client: RedditClient, name: str) -> Subreddit:
    return parse_response(_SubredditResponse, client.fetch_json(f"r/{name}/about/"), client.session.host).data


def get_fullname(thread: str, post: str) -> str:
    """The opening post has its thread's id."""
    return f"t3_{post}" if post == thread else f"t1_{post}"


def fetch_by_id(client: RedditClient, thread: str, ids: Sequence[str]) -> Sequence[object]:
    """Fetch the first PAGE_SIZE of `ids`. Reddit silently omits an unknown id."""
    return client.fetch_things("api/info/", id=",".join(get_fullname(thread, post) for post in ids[:PAGE_SIZE])).things


def fetch_listing(
    client: RedditClient, path: str, since: datetime | None, **params: str
) -> tuple[list[object], datetime, bool]:
    """Return the things back to `since`, the time up to which they are complete, and whether `since` was reached."""
    page = client.fetch_things(path, limit=PAGE_SIZE, **params)
    through, things, pages = client.session.clock.through, list[object](page.things), 1
    # Paging goes by `after`: with `before`, an anchor that has been deleted gives empty pages for ever.
    while not (has_reached_since := _has_reached(page, since)) and page.after and pages <= 10:
        page = client.fetch_things(path, limit=PAGE_SIZE, after=page.after, **params)
        things += page.things
        pages += 1
    # A listing stops silently at 1,000 things, hidden ones included, so only a single page is known to be complete.
    return things, through, has_reached_since or pages == 1


def _has_reached(page: Things, since: datetime | None) -> bool:
    oldest = page.things[-1] if page.things else None
    return bool(since and isinstance(oldest, Comment | RedditMessage) and oldest.created_utc < since - OVERLAP)


def fetch_comment_tree(client: RedditClient, thread: str) -> tuple[Submission, list[object]]:
    """Return every comment or raise, because a partial tree could produce a false hammer."""
    path, order = f"comments/{thread}/", {"limit": "2048", "sort": "old"}
    things = client.fetch_things(path, **order).things
    if not things or not isinstance(opening := things[0], Submission):
        raise ForumUnavailableError(f"{client.session.host} sent something other than the thread.")
    expanded_stubs: set[MoreComments] = set()
    for stub in things:  # `things` grows as stubs are expanded
        if not isinstance(stub, MoreComments) or stub in expanded_stubs:
            continue
        expanded_stubs.add(stub)
        if not stub.children:
            things += client.fetch_things(f"{path}_/{stub.parent_id[3:]}", **order).things
        for start in range(0, len(stub.children), PAGE_SIZE):
            things += client.fetch_more_children(thread, stub.children[start : start + PAGE_SIZE]).things
    return opening, [*things, *_fetch_omitted(client, thread, things)]


def _fetch_omitted(client: RedditClient, thread: str, things: Sequence[object]) -> Iterator[object]:
    """Yield the comments that a stub listed but its expansion omitted. Most are deleted, but not all."""
    listed_ids = {child for thing in things if isinstance(thing, MoreComments) for child in thing.children}
    missing = sorted(listed_ids - {thing.id for thing in things if isinstance(thing, Comment)})
    for start in range(0, len(missing), PAGE_SIZE):
        yield from fetch_by_id(client, thread, missing[start : start + PAGE_SIZE])
