"""PMs on Discourse, where each conversation is a private topic."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import chain, count, islice, takewhile
from urllib.parse import quote

from pydantic import AwareDatetime, Field

from modbot.forums.discourse.client import BATCH_SIZE, DiscourseClient
from modbot.forums.discourse.models import DiscoursePost, DiscourseUser, Topic
from modbot.forums.forum import InboxRead, RateLimitError, RequestRejectedError, UnconfirmedWriteError
from modbot.forums.responses import ApiResponse, prepend_subject
from modbot.records import Account, PrivateMessage

# A conversation that the bot started joins the inbox only after a background job, but is in the sent folder at once.
INBOX_FOLDER, SENT_FOLDER = "private-messages", "private-messages-sent"
PAGE_SIZE = 30
OVERLAP = timedelta(minutes=10)  # between consecutive reads
# Folders are sorted by `bumped_at`, which staff can reply without changing. So every poll lists the conversations
# bumped within SCAN_WINDOW, and one poll per FULL_SCAN_INTERVAL lists them all.
SCAN_WINDOW, FULL_SCAN_INTERVAL = timedelta(days=30), timedelta(minutes=30)
MAX_RATE_LIMIT_DELAY = timedelta(minutes=5)  # a longer delay means a daily cap
RECENT_CONVERSATION_COUNT = 60  # searched for a sent message, or for a conversation to continue


class _Participant(ApiResponse):
    user_id: int


class _TopicRow(ApiResponse):
    id: int
    highest_post_number: int
    bumped_at: AwareDatetime
    last_posted_at: AwareDatetime | None = None
    participants: tuple[_Participant, ...] = ()

    @property
    def active_at(self) -> datetime:
        return max(self.bumped_at, self.last_posted_at or self.bumped_at)


class _TopicList(ApiResponse):
    topics: list[_TopicRow]
    more_topics_url: str | None = None


class _FolderResponse(ApiResponse):
    topic_list: _TopicList


class _UserCardsResponse(ApiResponse):
    users: list[DiscourseUser]


class _InboxCursor(ApiResponse):
    since: datetime | None = None
    full_scan_since: datetime | None = None  # the value of `since` after the last full scan
    read_to: dict[int, int] = Field(default_factory=dict)  # last post numbers of the conversations active after `since`


class DiscourseMailbox:
    def __init__(self, client: DiscourseClient, own_account: Account) -> None:
        self._client, self._own_account = client, own_account
        self._conversations: dict[frozenset[str], int] = {}  # the latest topic with each set of account ids
        # The key is a row, which changes with each new post in its conversation.
        self._get_sent_text = lru_cache(2 * RECENT_CONVERSATION_COUNT)(self._fetch_sent_text)

    def read_inbox(self, cursor: str | None) -> InboxRead:
        last = _InboxCursor.model_validate_json(cursor) if cursor else _InboxCursor()
        inbox = self._iter_folder(INBOX_FOLDER)
        first_row = list(islice(inbox, 1))
        through = self._client.session.clock.through
        next_since, full_scan_since = through - OVERLAP, last.full_scan_since or last.since
        is_full_scan = not full_scan_since or next_since - full_scan_since >= FULL_SCAN_INTERVAL
        window_start = next_since - SCAN_WINDOW
        rows: dict[int, _TopicRow] = {}
        for name, folder in ((INBOX_FOLDER, chain(first_row, inbox)), (SENT_FOLDER, self._iter_folder(SENT_FOLDER))):
            folder_rows = list(takewhile(lambda row: is_full_scan or row.bumped_at >= window_start, folder))
            if (
                len(folder_rows) >= PAGE_SIZE
            ):  # a conversation answered between two requests has moved to the first page
                folder_rows += islice(self._iter_folder(name), PAGE_SIZE)
            rows |= {row.id: row for row in folder_rows}
        messages: list[PrivateMessage] = []
        for row in rows.values():
            since = last.since if row.bumped_at >= window_start else full_scan_since
            read_to = last.read_to.get(row.id, 0)
            if row.highest_post_number > read_to and (not since or row.active_at >= since):
                with suppress(RequestRejectedError):  # the conversation was deleted after it was listed
                    messages += self._fetch_received(row, read_to, since)
        next_cursor = _InboxCursor(
            since=next_since,
            full_scan_since=next_since if is_full_scan else full_scan_since,
            read_to={row.id: row.highest_post_number for row in rows.values() if row.active_at >= next_since},
        )
        return InboxRead(sorted(messages, key=lambda message: int(message.id)), next_cursor.model_dump_json(), through)

    def send_message(self, recipients: Sequence[Account], subject: str, text: str) -> None:
        """Continue a conversation with exactly `recipients` if there is one, since a member may start 20 a day."""
        account_ids = frozenset(recipient.id for recipient in recipients)
        if topic := self._find_conversation(account_ids):
            self._client.send_write("POST", "posts.json", topic_id=topic, raw=prepend_subject(subject, text))
        else:
            self._conversations[account_ids] = self.start_conversation(recipients, subject, text)

    def start_conversation(self, recipients: Sequence[Account], subject: str, text: str) -> int:
        names = [self._fetch_current_name(recipient) for recipient in recipients]
        fields = {"archetype": "private_message", "target_recipients": ",".join(names), "title": subject, "raw": text}
        try:
            topic = self._client.send_write("POST", "posts.json", **fields).get("topic_id")
        except RateLimitError as error:
            if error.wait <= MAX_RATE_LIMIT_DELAY:
                raise
            # A RateLimitError would also delay replies in existing conversations, and would not tell the hosts why.
            raise RequestRejectedError(
                f"{self._client.session.host} lets the bot start no more conversations today. Ask"
                f" {' or '.join(names)} to write to the bot first, or an administrator to raise the daily limit on PMs."
            ) from None
        if not isinstance(topic, int):
            raise UnconfirmedWriteError(f"{self._client.session.host} did not return the new conversation's id.")
        return topic

    def was_sent(self, reference: str) -> bool:
        rows = islice(self._iter_folder(SENT_FOLDER), RECENT_CONVERSATION_COUNT)
        return any(reference in self._get_sent_text(row) for row in rows)

    def _fetch_sent_text(self, row: _TopicRow) -> str:
        topic = self._fetch_topic_end(row)
        own_entries = [entry for entry in topic.post_stream.posts if str(entry.user_id) == self._own_account.id]
        return " ".join([topic.title, *(entry.cooked for entry in own_entries if entry.is_readable)])

    def _fetch_current_name(self, account: Account) -> str:
        """PMs are addressed by name, and a name that `account` gave up may now belong to another member."""
        if (named_user := self._client.find_user(account.name)) and str(named_user.id) == account.id:
            return named_user.username
        for user in self._client.fetch_json(_UserCardsResponse, "user-cards.json", user_ids=account.id).users:
            return user.username
        raise RequestRejectedError(f"The account of {account.name} was deleted, or renamed and hidden.")

    def _iter_folder(self, name: str) -> Iterator[_TopicRow]:
        """Yield conversations by descending `bumped_at`."""
        for page in count():
            path = f"topics/{name}/{quote(self._own_account.name)}.json"
            topic_list = self._client.fetch_json(_FolderResponse, path, page=page).topic_list
            yield from topic_list.topics
            if not topic_list.topics or not topic_list.more_topics_url:
                return

    def _fetch_topic_end(self, row: _TopicRow) -> Topic:
        return self._client.fetch_json(Topic, f"t/{row.id}/{row.highest_post_number}.json")

    def _fetch_received(self, row: _TopicRow, read_to: int, since: datetime | None) -> list[PrivateMessage]:
        def is_new(entry: DiscoursePost) -> bool:
            return entry.post_number > read_to and (not since or entry.created_at >= since)

        topic = self._fetch_topic_end(row)
        entries, all_ids = topic.post_stream.posts, topic.post_stream.stream
        earlier_ids = all_ids[: all_ids.index(entries[0].id)] if entries and entries[0].id in all_ids else ()
        while earlier_ids and is_new(entries[0]):
            entries = self._client.fetch_posts(topic.id, earlier_ids[-BATCH_SIZE:]) + entries
            earlier_ids = earlier_ids[:-BATCH_SIZE]
        members = [user.account for user in topic.details.allowed_users]
        members += [Account(f"group:{group.name}", group.name) for group in topic.details.allowed_groups]
        messages = []
        for entry in filter(is_new, entries):
            post = entry.to_post(self._client.session.base)
            # User ids below 1 belong to the site's own bots, one of which replies to every message.
            if entry.is_readable and post.author.id != self._own_account.id and (entry.user_id or 0) > 0:
                others = tuple(member for member in members if member.id not in (self._own_account.id, post.author.id))
                # A conversation can outlast a game, so its title applies only to its first message.
                subject = topic.title if entry.post_number == 1 else ""
                sent_at = post.edited_at or post.time
                messages.append(
                    PrivateMessage(post.id, post.author, sent_at, subject, post.html, post.url, others, str(topic.id))
                )
                if not others:
                    self._conversations[frozenset([post.author.id])] = topic.id
        return messages

    def _find_conversation(self, account_ids: frozenset[str]) -> int | None:
        if (cached := self._conversations.get(account_ids)) and self._has_exact_members(cached, account_ids):
            return cached
        folders = (islice(self._iter_folder(name), RECENT_CONVERSATION_COUNT) for name in (SENT_FOLDER, INBOX_FOLDER))
        for row in chain.from_iterable(folders):
            listed_ids = {str(member.user_id) for member in row.participants} - {self._own_account.id}
            if listed_ids == account_ids and row.id != cached and self._has_exact_members(row.id, account_ids):
                self._conversations[account_ids] = row.id
                return row.id
        return None

    def _has_exact_members(self, conversation: int, account_ids: frozenset[str]) -> bool:
        """Called before every message, because a member may have left or invited someone else."""
        try:
            topic = self._client.fetch_topic(conversation)
        except RequestRejectedError:
            return False
        member_ids = {str(user.id) for user in topic.details.allowed_users}
        is_open = not topic.closed and not topic.archived
        return is_open and member_ids == account_ids | {self._own_account.id} and not topic.details.allowed_groups
