"""The tables of a scraper profile: where data is on a forum's pages, and how its forms are filled in."""

import re
from collections.abc import Sequence
from datetime import timedelta
from itertools import chain
from string import Formatter
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from modbot.forums.profile import CssSelector, Profile, Regex
from modbot.toml_model import Duration, TomlModel


def _validate_placeholders(template: str, allowed: Sequence[str]) -> str:
    for _, placeholder, format_spec, conversion in Formatter().parse(template):
        if placeholder is not None and (placeholder not in allowed or format_spec or conversion):
            choices = ", ".join(f"{{{name}}}" for name in allowed) or "none"
            raise ValueError(f"unknown placeholder {{{placeholder}}}. The placeholders for this key are: {choices}.")
    return template


def _allow_placeholders(*allowed: str) -> AfterValidator:
    return AfterValidator(lambda template: _validate_placeholders(template, allowed))


def _allow_action_placeholders(*allowed: str, required: str = "") -> AfterValidator:
    """Validate an action's templates. `fill` must use `required`, and a URL never contains a password or a text."""

    def validate_action(action: FormAction) -> FormAction:
        steps = action.list_steps()
        for url in chain.from_iterable((step.address, step.by_name) for step in steps):
            _validate_placeholders(url, [name for name in allowed if name in ("thread", "post", "id", "name")])
        templates = [template for step in steps for template in chain.from_iterable(step.fill.items())]
        for template in templates:
            _validate_placeholders(template, allowed)
        if required and not any(f"{{{required}}}" in template for template in templates):
            raise ValueError(f"`fill` must use the placeholder {{{required}}}.")
        return action

    return AfterValidator(validate_action)


def _require_group(pattern: re.Pattern[str]) -> re.Pattern[str]:
    if not pattern.groups:
        raise ValueError("the pattern needs a capturing group around the id, as in 't=(\\d+)'.")
    return pattern


IdPattern = Annotated[Regex, AfterValidator(_require_group)]
PlainUrl = Annotated[str, _allow_placeholders()]
ThreadUrl = Annotated[str, _allow_placeholders("thread")]


class Extractor(TomlModel):
    """Extracts a string from an element. In TOML, a bare string is shorthand for `select`."""

    select: CssSelector = ""  # empty: the current element
    attribute: str = ""  # empty: the element's text
    pattern: Regex | None = None  # keeps its first group, or the whole match
    titles: bool = False  # replaces the text of an inner span, such as "5 minutes ago", with its title
    value: str = ""  # a constant that replaces any non-empty result

    @model_validator(mode="before")
    @classmethod
    def _expand_selector(cls, raw_value: Any) -> Any:
        return {"select": raw_value} if isinstance(raw_value, str) else raw_value


def _wrap_extractor(raw_value: Any) -> Any:
    return [] if raw_value == "" else [raw_value] if isinstance(raw_value, str | dict) else raw_value


# One extractor, or a list in which the first non-empty result is used. An empty string extracts nothing.
Extractors = Annotated[tuple[Extractor, ...], BeforeValidator(_wrap_extractor)]


class OutcomeRule(TomlModel):
    """Classifies an unexpected page or the response to a form. All of its conditions must match."""

    result: Literal["done", "held", "flood", "refused", "unavailable", "challenge", "intervention"]
    select: CssSelector = ""
    text: Regex | None = None  # searched in the text of `select`; for "flood", group 1 is the delay in seconds
    redirect: Regex | None = None
    url: Regex | None = None  # searched in the page's own URL, after redirects
    wait: Duration | None = None

    @model_validator(mode="after")
    def _require_condition(self) -> Self:
        if not self.select and (self.text or not (self.redirect or self.url)):
            raise ValueError("an outcome needs `select`, `redirect` or `url`, and `text` needs `select`.")
        return self


class FormAction(TomlModel):
    """Opens `address`, follows the link `follow` if set, and submits `form` as a browser would."""

    address: str = ""
    follow: CssSelector = ""
    form: CssSelector = ""
    fill: dict[str, str] = Field(default_factory=dict)
    omit: tuple[str, ...] = ()
    confirm: FormAction | None = None  # the form on a confirmation page that follows
    outcomes: tuple[OutcomeRule, ...] = ()  # matched before the profile's top-level outcomes
    held: CssSelector = ""  # matches in the form if the forum will queue the post for approval
    verify: bool = False  # [reply]: look for the post in the thread, because the response does not tell if it is queued
    by_name: str = ""  # [pm]: the form's URL for {name}, used when `address` is denied
    recipients_field: str = ""  # [pm]: the prefilled field in which several recipients' names are joined by commas
    sent_to: Extractors = ()  # [pm]: the names of the recipients who did get a PM that was refused for others

    def list_steps(self) -> list[FormAction]:
        return [self, *(self.confirm.list_steps() if self.confirm else ())]


class PostLayout(TomlModel):
    """A post or a PM. Each key but `select`, `title`, `participants` and `expected_ids` is matched inside it."""

    select: CssSelector
    id: Extractors = ()
    expected_ids: Extractors = ()  # post ids found independently of `select`; one that is not read is an error
    author: Extractors
    author_id: Extractors = ()
    same_author: CssSelector = ""  # matches a post that omits its author, who also wrote the previous post
    time: Extractors = ()
    body: CssSelector
    edited: Extractors = ()  # the edit notice
    edited_at: Extractors = ()
    deleted: CssSelector = ""  # matches the post itself or a descendant
    unapproved: CssSelector = ""
    subject: Extractors = ()
    recipients: CssSelector = ""  # links to members
    title: Extractors = ()  # of a conversation
    participants: CssSelector = ""  # of a conversation


class ThreadLayout(TomlModel):
    address: ThreadUrl
    page: Annotated[str, _allow_placeholders("thread", "position")]
    post: Annotated[str, _allow_placeholders("thread", "post")]  # the page that contains a post
    link: Annotated[str, _allow_placeholders("thread", "post")] = ""  # a post's permalink, if it differs from `post`
    find_post: Annotated[str, _allow_placeholders("post")] = ""  # replaces `post` when the thread is unknown
    in_address: tuple[IdPattern, ...] = ()  # extract a thread's id from a URL
    post_in_address: tuple[IdPattern, ...] = ()
    id: Extractors = ()
    first: int = 1  # the position of the first page: 1 for page numbers, 0 for offsets
    position: Extractors  # of this page; defaults to `first`
    positions: Extractors  # of the pages that this page links to
    next: CssSelector = ""  # matches on every page but the last, which detects a `positions` that matches nothing
    locked: CssSelector = ""
    lock_page: ThreadUrl = ""  # a second page on which to match `locked`


class TimeLayout(TomlModel):
    """How to parse a timestamp that is neither ISO 8601 with an offset nor Unix time."""

    formats: tuple[str, ...] = ()  # strptime formats, tried before dateparser, which is slower
    day_first: bool | None = None  # for a date such as 01-02-2027; None infers it from the page's other dates
    now: Extractors = ()  # the page's clock in ISO 8601
    local_now: Extractors = ()  # the page's clock in the account's zone
    zone: Extractors = ()  # such as "Europe/Paris"
    offset: Extractors = ()  # such as "UTC-05:00"
    daylight: CssSelector = ""  # matches when one hour must be added to `offset`
    fixed_offset: bool = False  # the engine applies today's offset to every date, ignoring daylight saving


class MemberLayout(TomlModel):
    logged_in: CssSelector
    my_id: Extractors
    my_name: Extractors = ()
    link_id: Extractors  # a member's id, from a link to the member
    search: Annotated[str, _allow_placeholders("name")]
    found: CssSelector  # the links to members in the search results
    in_address: tuple[IdPattern, ...] = ()  # extract a member's id if the search redirects to a private profile
    next: CssSelector = ""
    page: Annotated[str, _allow_placeholders("id")] = ""
    post_count: Extractors = ()  # on `page`
    newcomer_posts: int = 0  # an account with fewer posts is restricted


class InboxLayout(TomlModel):
    style: Literal["messages", "conversations"] = "messages"
    address: PlainUrl
    list: CssSelector  # matches even when the folder is empty
    row: CssSelector
    id: Extractors  # `id`, `link`, `withdrawn` and `time` are matched inside a row
    link: CssSelector = ""  # opens the message; empty if the list shows messages in full
    withdrawn: CssSelector = ""  # the sender withdrew the message
    time: Extractors = ()  # of a conversation's latest message
    next: CssSelector = ""
    message: PostLayout
    earlier: CssSelector = ""  # the link to a conversation's previous page
    conversation: ThreadUrl = ""  # a conversation's last page; with `in_address` and `reply`, it can serve as a thread
    in_address: IdPattern | None = None  # extracts a conversation's id from its URL
    reply: Annotated[FormAction, _allow_action_placeholders("thread", "text", required="text")] | None = None
    held: CssSelector = ""  # the link that releases messages held back from a full inbox
    delete: Annotated[FormAction, _allow_action_placeholders("id", required="id")] | None = None
    prune_at: int = Field(default=15, ge=1)
    sent: tuple[PlainUrl, ...] = ()  # the folders of sent messages, in the order in which a message passes through them
    undelivered: PlainUrl = ""  # the folder of sent messages that have not reached the recipient's inbox
    tidy: tuple[PlainUrl, ...] = ()  # other folders that count against the quota

    @model_validator(mode="after")
    def _require_message_keys(self) -> Self:
        is_conversations = self.style == "conversations"
        required = {
            "`link`, which opens a conversation": self.link or not is_conversations,
            "`message.id`, which tells messages apart": self.message.id or (self.link and not is_conversations),
            "`message.author_id`, which identifies the sender": self.message.author_id,
            "`message.time`, which is compared with deadlines": self.message.time,
        }
        if missing := [description for description, is_set in required.items() if not is_set]:
            raise ValueError(f"missing {missing[0]}.")
        return self


class ScraperProfile(Profile):
    detect: CssSelector
    language: str = "en"  # of the text that `outcomes` match
    captcha: CssSelector = ""  # the engine's own CAPTCHA, matched in a form before it is submitted
    form_age: Duration = timedelta()  # the forum rejects a form that is submitted sooner
    outcomes: tuple[OutcomeRule, ...] = ()
    error: CssSelector = ""  # the forum's error message, quoted when no outcome matches
    thread: ThreadLayout
    posts: PostLayout
    times: TimeLayout = TimeLayout()
    members: MemberLayout | None = None
    inbox: InboxLayout | None = None
    login: Annotated[FormAction, _allow_action_placeholders("username", "password", required="password")] | None = None
    reply: Annotated[FormAction, _allow_action_placeholders("thread", "text", required="text")] | None = None
    edit: Annotated[FormAction, _allow_action_placeholders("thread", "post", "text", required="text")] | None = None
    pm: Annotated[FormAction, _allow_action_placeholders("id", "name", "subject", "text", required="text")] | None = (
        None
    )
    lock: Annotated[FormAction, _allow_action_placeholders("thread")] | None = None
    unlock: Annotated[FormAction, _allow_action_placeholders("thread")] | None = None

    @model_validator(mode="after")
    def _require_post_and_recipient_ids(self) -> Self:
        if not self.posts.id:
            raise ValueError("missing `posts.id`, which tells posts apart.")
        if self.pm and not re.search(
            r"\{(?:id|name)}", str([(step.address, step.fill) for step in self.pm.list_steps()])
        ):
            raise ValueError("`pm` must name its recipient: use {id} or {name} in `address` or `fill`.")
        return self
