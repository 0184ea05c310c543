"""Applies a profile to a page, to extract its posts or PMs and its position in the thread."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import tzinfo

from modbot.forums.forum import ForumUnavailableError
from modbot.forums.scraper.document import Element, get_inner_html, get_text
from modbot.forums.scraper.layout import MemberLayout, PostLayout, ScraperProfile
from modbot.forums.scraper.page import HtmlPage, extract_all, extract_first, parse_number
from modbot.forums.scraper.selection import has_match, select_all, select_first
from modbot.forums.scraper.times import PageTimeParser
from modbot.records import Account, Post, PrivateMessage

GUEST_ID_PREFIX = "guest:"  # a guest can type any name, so a guest's id must never equal a member's


class ProfileMismatchError(ForumUnavailableError):
    """The profile reads only part of a page, so using the result could lose a vote or a PM."""

    def __init__(self, problem: str, key: str) -> None:
        super().__init__(f"{problem} If the forum has its own theme, set `{key}` in a profile.")


@dataclass(frozen=True, slots=True)
class ThreadPage:
    url: str
    thread: str  # empty if the page does not show its id
    posts: list[Post]
    slots: list[int]  # the ids of all posts that occupy the page, including deleted and unapproved ones
    deleted: set[int]
    position: int
    earlier: list[int]  # the positions of the linked pages before this one, ascending
    later: list[int]
    has_next: bool
    locked: bool
    zone_assumed: bool

    @property
    def remaining_positions(self) -> range:
        """The positions of all later pages, linked or not."""
        return range(self.later[0], self.later[-1] + 1, self.later[0] - self.position) if self.later else range(0)

    def can_reach_post(self, post: int) -> bool:
        """Return whether every post after `post` is on this page or a later one."""
        # The first slot is ignored, because some boards repeat the opening post on every page.
        return not self.earlier or post in self.slots or any(slot < post for slot in self.slots[1:])


def parse_thread_page(page: HtmlPage, layout: ScraperProfile, zone: tzinfo, base_url: str = "") -> ThreadPage:
    post_layout, thread = layout.posts, layout.thread
    thread_id = extract_first(page.root, thread.id)
    elements = _find_post_elements(page, post_layout)
    deleted = {post_id for post_id, element in elements.items() if has_match(element, post_layout.deleted)}
    time_texts = {
        post_id: extract_first(element, post_layout.time)
        for post_id, element in elements.items()
        if post_id not in deleted and not has_match(element, post_layout.unapproved)
    }
    time_parser = PageTimeParser(page, layout.times, zone, list(time_texts.values()))
    authors = _parse_authors(elements, post_layout)
    post_ancestors = {ancestor for element in elements.values() for ancestor in element.iterancestors()}
    posts: list[Post] = []
    for post_id in reversed(time_texts):  # each post's time resolves an ambiguous time in the post before it
        element = elements[post_id]
        if not (author := authors[post_id]).name:
            raise ProfileMismatchError(f"Post {post_id} has no readable author.", "posts.author")
        edited = bool(extract_first(element, post_layout.edited))
        time = time_parser.parse_time(time_texts[post_id], posts[-1].time if posts else None)
        post = Post(
            id=str(post_id),
            html=_extract_post_body(post_id, element, post_layout, post_ancestors),
            author=author,
            time=time,
            earliest_time=time_parser.find_earlier_time(time_texts[post_id], time),
            url=base_url and base_url + (thread.link or thread.post).format(thread=thread_id, post=post_id),
            edited=edited,
            edited_at=time_parser.parse_time(extract_first(element, post_layout.edited_at)) if edited else None,
        )
        posts.append(post)
    position = parse_number(extract_first(page.root, thread.position)) or thread.first
    linked = sorted(
        {parse_number(value) or thread.first for value in extract_all(page.root, thread.positions)} | {thread.first}
    )
    return ThreadPage(
        url=page.url,
        thread=thread_id,
        posts=posts[::-1],
        slots=list(elements),
        deleted=deleted,
        position=position,
        earlier=[other for other in linked if other < position],
        later=[other for other in linked if other > position and elements],  # a page past the end may link onward
        has_next=has_match(page.root, thread.next),
        locked=has_match(page.root, thread.locked),
        zone_assumed=time_parser.is_zone_assumed,
    )


def _find_post_elements(page: HtmlPage, post_layout: PostLayout) -> dict[int, Element]:
    elements: dict[int, Element] = {}
    for element in select_all(page.root, post_layout.select):
        # An advertisement may use a post's markup, with no id or with the id of the post before it.
        if (post_id := parse_number(extract_first(element, post_layout.id))) is not None:
            elements.setdefault(post_id, element)
    for expected_id in extract_all(page.root, post_layout.expected_ids):
        if elements and parse_number(expected_id) not in elements:
            raise ProfileMismatchError(f"Post {expected_id} is on the page but cannot be read.", "posts.select")
    return elements


def _parse_authors(elements: dict[int, Element], post_layout: PostLayout) -> dict[int, Account]:
    authors, author = {}, Account("", "")
    for post_id, element in elements.items():
        author = author if has_match(element, post_layout.same_author) else _parse_author(element, post_layout)
        authors[post_id] = author
    return authors


def _extract_post_body(post_id: int, element: Element, post_layout: PostLayout, post_ancestors: Set[Element]) -> str:
    if (body := select_first(element, post_layout.body)) is None:
        raise ProfileMismatchError(f'Post {post_id} has no element that matches "{post_layout.body}".', "posts.body")
    if body in post_ancestors:
        raise ProfileMismatchError(f"The body of post {post_id} contains another post.", "posts.body")
    return get_inner_html(body)


def parse_messages(
    page: HtmlPage, post_layout: PostLayout, members: MemberLayout, time_parser: PageTimeParser, own_account: Account
) -> list[PrivateMessage]:
    """Return the PMs that `page` shows in full. A PM whose id the page does not show has an empty id."""
    messages = []
    for element in select_all(page.root, post_layout.select):
        sender = _parse_author(element, post_layout)
        links = [*select_all(element, post_layout.recipients), *select_all(page.root, post_layout.participants)]
        recipients = dict.fromkeys(parse_account(link, members) for link in links)
        time_text = _extract_message_time(element, post_layout)
        time = time_parser.parse_time(time_text)
        message = PrivateMessage(
            id=extract_first(element, post_layout.id),
            html=_extract_message_body(element, post_layout),
            sender=sender,
            time=time,
            earliest_time=time_parser.find_earlier_time(time_text, time),
            subject=extract_first(element, post_layout.subject) or extract_first(page.root, post_layout.title),
            url=page.url,
            others=tuple(account for account in recipients if account.id not in ("", own_account.id, sender.id)),
        )
        messages.append(message)
    return messages


def _extract_message_time(element: Element, post_layout: PostLayout) -> str:
    """An edited PM dates from its edit, so that an order rewritten after a deadline is late."""
    is_edited = extract_first(element, post_layout.edited)
    return extract_first(element, post_layout.edited_at if is_edited else post_layout.time)


def _extract_message_body(element: Element, post_layout: PostLayout) -> str:
    bodies = select_all(element, post_layout.body)
    # A second match outside the first means that the selector would read only part of the text.
    if not bodies or len(bodies) != 1 + len(select_all(bodies[0], post_layout.body)):
        problem = f'A PM has {len(bodies)} elements that match "{post_layout.body}", and exactly one is expected.'
        raise ProfileMismatchError(problem, "inbox.message.body")
    return get_inner_html(bodies[0])


def parse_account(link: Element, members: MemberLayout) -> Account:
    return Account(extract_first(link, members.link_id), get_text(link))


def _parse_author(element: Element, post_layout: PostLayout) -> Account:
    name = extract_first(element, post_layout.author)
    return Account(extract_first(element, post_layout.author_id) or GUEST_ID_PREFIX + name, name)
