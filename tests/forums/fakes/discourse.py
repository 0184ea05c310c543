"""A fake Discourse with the default limits, modelled on its API documentation and source."""

from datetime import timedelta
from itertools import count

from modbot.config import SiteConfig
from tests.forums.fakes.server import BOT, SECRET, FakeApiServer, FakeResponse, render

NOT_FOUND = FakeResponse(
    404, {"errors": ["The requested URL or resource could not be found."], "error_type": "not_found"}
)
FORBIDDEN = FakeResponse(403, {"errors": ["You are not permitted to view that."], "error_type": "invalid_access"})
NEW_MESSAGES_A_DAY = 20


def build_rejection(text):
    return FakeResponse(422, {"action": "create_post", "errors": [text]})


def format_timestamp(time):
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class FakeDiscourse(FakeApiServer):
    routes = (
        (r"GET /session/current\.json", "_get_session"),
        (r"GET /u/([^/]+)\.json", "_get_profile"),
        (r"GET /user-cards\.json", "_get_user_cards"),
        (r"GET /t/(\d+)(?:/(\d+))?\.json", "_get_topic"),
        (r"GET /t/[a-z-]+/\d+(?:/\d+)?", "_get_html_page"),
        (r"GET /t/(\d+)/posts\.json", "_get_posts"),
        (r"GET /posts/(\d+)\.json", "_get_post"),
        (r"GET /posts/(\d+)/revisions/(\d+)\.json", "_get_revision"),
        (rf"GET /topics/private-messages(-sent)?/{BOT}\.json", "_get_folder"),
        (r"POST /posts\.json", "_create_post"),
        (r"PUT /posts/(\d+)\.json", "_update_post"),
        (r"PUT /t/(\d+)/status\.json", "_update_status"),
    )

    def __init__(self, names):
        super().__init__(names)
        self.topics, self.posts = {}, {}
        self.moderator, self.trust_level = True, 1
        self.registered_at = self.now - timedelta(days=30)
        self.has_job_backlog = False  # a first reply has not yet moved its conversation to the inbox
        self._editors = {}  # by post id and version
        self._ids = count(95)

    def build_site_config(self, **settings):
        defaults = {"url": self.url, "parser": "discourse", "username": BOT, "password_env": "FAKE_FORUM_SECRET"}
        return SiteConfig(**defaults | {"pace": "0s"} | settings)

    def create_thread(self, name, text, title="A game of Mafia", members=()):
        topic = {
            "id": next(self._ids),
            "title": title,
            "user_id": self._get_user_id(name),
            "closed": False,
            "at": self.now,
        }
        self.topics[str(topic["id"])] = topic | {"members": [self._get_user_id(member) for member in members]}
        self.add_post(str(topic["id"]), name, text)
        return str(topic["id"])

    def get_thread_url(self, thread):
        return f"{self.url}t/a-game-of-mafia/{thread}"

    def add_post(self, thread, name, text, no_bump=False, **fields):
        topic = self.topics[thread]
        topic |= {
            "highest_post_number": topic.get("highest_post_number", 0) + 1,
            "last_posted_at": format_timestamp(self.now),
            "bumped_at": topic["bumped_at"] if no_bump else format_timestamp(self.now),
        }
        post = {"id": next(self._ids), "topic_id": topic["id"], "post_number": topic["highest_post_number"]}
        post |= {"user_id": self._get_user_id(name), "username": name, "post_type": 1, "version": 1, "at": self.now}
        post |= {
            "created_at": format_timestamp(self.now),
            "updated_at": format_timestamp(self.now),
            "raw": text,
            "cooked": render(text),
        }
        self.posts[str(post["id"])] = post | fields
        return str(post["id"])

    def edit_post(self, post, text):
        post = self.posts[post]
        post |= {"raw": text, "cooked": render(text), "updated_at": format_timestamp(self.now)}
        post["version"] += self.now - post["at"] > timedelta(minutes=5)

    def edit_with_reason(self, post, editor, text, reason):
        """An edit with a reason always creates a revision."""
        self.posts[post] |= {"cooked": render(text), "updated_at": format_timestamp(self.now), "edit_reason": reason}
        self.posts[post]["version"] += 1
        self._editors[post, str(self.posts[post]["version"])] = editor

    def delete_post(self, post):
        self.posts[post] |= {"user_deleted": True, "cooked": "<p>(post deleted by author)</p>"}

    def send_pm(self, name, text, subject="Tonight", others=()):
        return self.create_thread(name, text, subject, [name, BOT, *others])

    def list_received_pms(self, name):
        topic_ids = {topic["id"] for topic in self.topics.values() if self._get_user_id(name) in topic["members"]}
        return [
            post["raw"] for post in self.posts.values() if post["topic_id"] in topic_ids and post["username"] == BOT
        ]

    def list_bot_posts(self, thread):
        return [post["raw"] for post in self._list_posts(thread) if post["username"] == BOT and post["post_type"] == 1]

    def is_locked(self, thread):
        return self.topics[thread]["closed"]

    def check_authorization(self, request):
        key = request.headers["Api-Key"], request.headers["Api-Username"]
        is_guest_read = key == (None, None) and request.path[:3] == "/t/" and not self.is_private
        return None if key == (SECRET, BOT) or is_guest_read else FORBIDDEN

    def _get_user_id(self, name):
        return self.names.index(name) + 1

    def _serialize_user(self, number):
        return {"id": number, "username": self.names[number - 1]}

    def _list_posts(self, thread):
        return [post for post in self.posts.values() if post["topic_id"] == int(thread)]

    def _serialize_posts(self, posts):
        return [{key: post[key] for key in post.keys() - {"at", "raw"}} for post in posts]

    def _get_session(self):
        rights = {"trust_level": self.trust_level, "staff": self.moderator, "can_send_private_messages": True}
        return {"current_user": self._serialize_user(1) | rights}

    def _get_html_page(self):
        return '<html><head><meta name="generator" content="Discourse 3.4.0"></head><body></body></html>'

    def _get_profile(self, name):
        matching_names = [matching_names for matching_names in self.names if matching_names.lower() == name.lower()]
        created_at = {"created_at": format_timestamp(self.registered_at)}
        return (
            {"user": self._serialize_user(self._get_user_id(matching_names[0])) | created_at}
            if matching_names
            else NOT_FOUND
        )

    def _get_revision(self, post, version):
        return {"username": self._editors.get((post, version), self.posts[post]["username"])}

    def _get_user_cards(self, user_ids):
        return {"users": [self._serialize_user(int(user_ids))] if int(user_ids) <= len(self.names) else []}

    def _get_topic(self, thread, number):
        if not (topic := self.topics.get(thread)):
            return NOT_FOUND
        posts = self._list_posts(thread)
        nearest = min(range(len(posts)), key=lambda index: abs(posts[index]["post_number"] - int(number or 1)))
        start = max(0, min(nearest - 5, len(posts) - 20))
        details = {"can_create_post": self.moderator or not topic["closed"]}
        details |= {"can_close_topic": self.moderator or self.trust_level == 4, "can_review_topic": self.moderator}
        details |= {"allowed_users": list(map(self._serialize_user, topic["members"]))} if topic["members"] else {}
        stream = {"posts": self._serialize_posts(posts[start : start + 20]), "stream": [post["id"] for post in posts]}
        return {key: topic[key] for key in topic.keys() - {"at"}} | {"post_stream": stream, "details": details}

    def _get_posts(self, thread, post_ids):
        if thread not in self.topics:
            return NOT_FOUND
        return {
            "post_stream": {
                "posts": self._serialize_posts(post for post in self._list_posts(thread) if str(post["id"]) in post_ids)
            }
        }

    def _get_post(self, post):
        return self._serialize_posts([self.posts[post]])[0] if post in self.posts else NOT_FOUND

    def _get_folder(self, sent, page):
        rows = []
        for thread, topic in self.topics.items():
            if self.has_job_backlog and topic["user_id"] == 1 and not sent:
                continue
            if 1 in topic["members"] and any((post["user_id"] == 1) == bool(sent) for post in self._list_posts(thread)):
                row = {key: topic[key] for key in ("id", "title", "highest_post_number", "bumped_at", "last_posted_at")}
                rows.append(row | {"participants": [{"user_id": user} for user in topic["members"] if user != 1]})
        rows.sort(key=lambda row: row["bumped_at"], reverse=True)
        page_rows = rows[30 * int(page) :][:30]
        return {"topic_list": {"topics": page_rows} | ({"more_topics_url": "?page"} if len(page_rows) == 30 else {})}

    def _create_post(self, raw, topic_id=None, archetype=None, title=None, target_recipients=None):
        topic = self.topics.get(str(topic_id))
        min_length = 10 if archetype or (topic and topic["members"]) else 20
        if not min_length <= len(raw) <= 32_000:
            return build_rejection(f"Body must be {min_length} to 32000 characters")
        if topic and not topic["members"] and self._has_too_many_consecutive_replies(str(topic_id)):
            return build_rejection("No more than 3 consecutive replies are allowed.")
        if self.holds_bot_posts:
            return {"action": "enqueued", "success": True}
        if archetype == "private_message":
            return self._create_message(raw, title, target_recipients)
        if not topic or (topic["closed"] and not self.moderator):
            return build_rejection("Something has gone wrong. Perhaps this topic was closed or deleted.")
        return self._get_post(self.add_post(str(topic_id), BOT, raw))

    def _has_too_many_consecutive_replies(self, thread):
        exempt = self.moderator or self.topics[thread]["user_id"] == 1
        return not exempt and [post["user_id"] for post in self._list_posts(thread)[-3:]] == [1, 1, 1]

    def _create_message(self, raw, title, target_recipients):
        if not set(names := target_recipients.split(",")) <= set(self.names):
            return build_rejection("One of the users you are sending this message to could not be found.")
        own_topics = [topic for topic in self.topics.values() if topic["members"] and topic["user_id"] == 1]
        if sum(self.now - topic["at"] < timedelta(days=1) for topic in own_topics) >= NEW_MESSAGES_A_DAY:
            return FakeResponse(
                429, {"errors": ["Too many messages."], "error_type": "rate_limit"}, {"Retry-After": 3600}
            )
        return self._serialize_posts(self._list_posts(self.create_thread(BOT, raw, title, [BOT, *names])))[0]

    def _update_post(self, number, post):
        if self.posts[number]["username"] != BOT and not self.moderator:
            return FORBIDDEN
        self.edit_post(number, post["raw"])
        return {"post": self._get_post(number)}

    def _update_status(self, thread, status, enabled):
        if not self.moderator and self.trust_level < 4:
            return FORBIDDEN
        self.topics[thread][status] = enabled == "true"
        self.add_post(thread, BOT, "", post_type=3)
        return {"success": "OK"}
