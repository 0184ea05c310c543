"""The fields of Discourse's JSON responses that modbot uses."""

from urllib.parse import urljoin

from pydantic import AwareDatetime, Field

from modbot.forums.responses import ApiResponse
from modbot.records import Account, Post

SYSTEM_EDIT_REASONS = ("downloaded local copies of images", "Automatically removed quote of whole previous post.")


class DiscourseUser(ApiResponse):
    id: int
    username: str
    trust_level: int = 0
    staff: bool = False
    can_send_private_messages: bool | None = None
    created_at: AwareDatetime | None = None  # only in a user's profile

    @property
    def account(self) -> Account:
        return Account(str(self.id), self.username)


class DiscourseGroup(ApiResponse):
    name: str


class DiscoursePost(ApiResponse):
    """A post, or a notice such as "closed" in the stream of posts."""

    id: int
    topic_id: int
    post_number: int
    post_type: int
    user_id: int | None = None
    username: str | None = None
    created_at: AwareDatetime
    updated_at: AwareDatetime | None = None  # changes with every edit, and sometimes with none
    cooked: str
    version: int = 1  # an author's small edit within five minutes does not increment it
    edit_reason: str | None = None
    hidden: bool = False  # hidden after members flagged it
    user_deleted: bool = False
    deleted_at: AwareDatetime | None = None  # only staff are shown such a post

    @property
    def is_deleted(self) -> bool:
        return self.user_deleted or self.deleted_at is not None

    @property
    def is_withheld(self) -> bool:
        """Whether the post's text is unavailable now but can be restored."""
        return self.hidden or self.is_deleted

    @property
    def is_readable(self) -> bool:
        """Type 1 is a regular post and 2 one in the staff colour. Type 3 is a notice and 4 a whisper."""
        return self.post_type in (1, 2) and not self.is_withheld

    def to_post(self, base_url: str, is_edited: bool | None = None) -> Post:
        """Without `is_edited`, which needs the post's revisions, a system edit is recognised by its English reason."""
        if is_edited is None:
            is_edited = self.version > (2 if self.edit_reason in SYSTEM_EDIT_REASONS else 1)
        name = self.username or ""
        return Post(
            id=str(self.id),
            author=Account(f"guest:{name}" if self.user_id is None else str(self.user_id), name),
            time=self.created_at,
            html=self.cooked,
            url=urljoin(base_url, f"t/{self.topic_id}/{self.post_number}") if base_url else "",
            edited=is_edited,
            edited_at=self.updated_at if is_edited else None,
            unchanged_since=self.updated_at,  # a rename or a rebake rewrites `cooked` without changing this
        )


class PostStream(ApiResponse):
    posts: list[DiscoursePost]
    stream: tuple[int, ...] = ()  # the ids of all the topic's posts
    last_id: int | None = Field(default=None, alias="lastId")  # replaces `stream` from 10,000 posts on


class PostBatch(ApiResponse):
    post_stream: PostStream


class TopicDetails(ApiResponse):
    can_create_post: bool = False
    can_close_topic: bool = False  # staff, category moderators and trust level 4
    can_review_topic: bool = False  # staff and category moderators only
    allowed_users: tuple[DiscourseUser, ...] = ()
    allowed_groups: tuple[DiscourseGroup, ...] = ()


class Topic(PostBatch):
    id: int
    title: str
    user_id: int | None = None
    closed: bool = False
    archived: bool = False
    slow_mode_seconds: int = 0
    details: TopicDetails = TopicDetails()
