"""A fake Reddit, modelled on PRAW's recorded traffic and, for chats, on other bots' reports."""

from base64 import b64encode
from itertools import count

from modbot.config import SiteConfig
from tests.forums.fakes.server import BOT, SECRET, FakeApiServer, FakeResponse, render

TREE_SIZE = 8  # comments in one response, and the depth at which it says "continue this thread"
TREE_DEPTH = 4
LISTING_LIMIT = 1000


def build_listing(things, after=None):
    return {"kind": "Listing", "data": {"children": things, "after": after, "before": None}}


def build_thing(data):
    return {"kind": data["name"][:2], "data": data}


def build_success(*things):
    return {"json": {"errors": [], "data": {"things": list(things)}}}


def build_error(code, text):
    return {"json": {"errors": [[code, text, None]]}}


class FakeReddit(FakeApiServer):
    routes = (
        ("POST /api/v1/access_token", "_issue_token"),
        ("GET /api/v1/me", "_get_own_user"),
        (r"GET /user/([^/]+)/about/", "_get_user"),
        ("GET /api/info/", "_get_info"),
        (r"GET /comments/(\w+)/(?:_/(\w+))?", "_get_tree"),
        ("POST /api/morechildren/", "_get_more_children"),
        ("GET /r/games/comments/", "_list_comments"),
        ("GET /r/games/about/", "_get_subreddit"),
        ("GET /message/(inbox|sent)/", "_get_folder"),
        ("POST /api/comment/", "_create_comment"),
        ("POST /api/editusertext/", "_update_text"),
        ("POST /api/compose/", "_compose_message"),
        ("POST /api/(lock|unlock)/", "_set_lock"),
    )

    def __init__(self, names):
        super().__init__(names)
        self.things = {}
        self.moderator = True
        self.banned = False
        self.token = "first"
        self.private = set()  # users who accept only chats that they started
        self.filtered = set()  # comments awaiting approval
        self._ids = count(36**3 - 20)  # so that ids grow by a digit in the middle of a test

    def build_site_config(self, **settings):
        secrets = dict.fromkeys(("password_env", "client_id_env", "client_secret_env"), "FAKE_FORUM_SECRET")
        return SiteConfig(**{"url": self.url, "parser": "reddit", "username": BOT, "pace": "0s"} | secrets | settings)

    def create_thread(self, name, text):
        fields = {"subreddit": "games", "title": "Mafia", "selftext_html": render(text), "locked": False}
        return self._add_thing("t3", name, fields)["id"]

    def get_thread_url(self, thread):
        return f"{self.url}r/games/comments/{thread}/mafia/"

    def add_post(self, thread, name, text, parent_id=None):
        fields = {
            "link_id": f"t3_{thread}",
            "parent_id": f"t1_{parent_id}" if parent_id else f"t3_{thread}",
            "replies": "",
        }
        return self._add_thing("t1", name, fields | self._render_body(text))["id"]

    def edit_post(self, post, text):
        comment = self.things[f"t1_{post}"]
        comment |= self._render_body(text)
        if self.now.timestamp() - comment["created_utc"] > 180:
            comment["edited"] = self.now.timestamp()

    def delete_post(self, post):
        self.things[f"t1_{post}"] |= {"author": "[deleted]"} | self._render_body("[deleted]")

    def send_pm(self, name, text, subject="[direct chat room]", to=BOT):
        fields = {"dest": to, "subject": subject, "replies": "", "subreddit": None}
        return self._add_thing("t4", name, fields | self._render_body(text))["id"]

    def list_received_pms(self, name):
        return [data["body"] for data in self._list_things("t4") if data["dest"] == name]

    def list_bot_posts(self, thread):
        return [
            data["body"] for data in self._list_things("t1") if (data["link_id"][3:], data["author"]) == (thread, BOT)
        ]

    def is_locked(self, thread):
        return self.things[f"t3_{thread}"]["locked"]

    def check_authorization(self, request):
        basic = "Basic " + b64encode(f"{SECRET}:{SECRET}".encode()).decode()
        if request.headers["Authorization"] != (basic if "access_token" in request.path else f"bearer {self.token}"):
            challenge = {"www-authenticate": 'Bearer realm="reddit", error="invalid_token"'}
            return FakeResponse(401, {"message": "Unauthorized", "error": 401}, challenge)
        return None

    def _render_body(self, text):
        return {"body": text, "body_html": f'<div class="md">{render(text)}</div>'}

    def _add_thing(self, kind, author, fields):
        number, base36_id = next(self._ids), ""
        while number:
            number, digit = divmod(number, 36)
            base36_id = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + base36_id
        common = {"id": base36_id, "name": f"{kind}_{base36_id}", "author": author, "created_utc": self.now.timestamp()}
        self.things[common["name"]] = common | {"edited": False} | fields
        return self.things[common["name"]]

    def _list_things(self, kind):
        return [data for name, data in self.things.items() if name[:2] == kind and data["id"] not in self.filtered]

    def _render_page(self, items, limit=25, after=None, **_):
        items = items[::-1][:LISTING_LIMIT]
        start = [data["name"] for data in items].index(after) + 1 if after else 0
        page = items[start : start + min(int(limit), 100)]
        return build_listing(
            [build_thing(data) for data in page], page[-1]["name"] if start + len(page) < len(items) else None
        )

    def _issue_token(self, username, password, **_):
        if (username, password) != (BOT, SECRET):
            return {"error": "invalid_grant"}
        return {"access_token": self.token, "expires_in": 86400, "scope": "*", "token_type": "bearer"}

    def _get_own_user(self, **_):
        return {"name": BOT, "id": "b07", "is_suspended": False, "total_karma": 120}

    def _get_user(self, name, **_):
        matching_names = [matching_names for matching_names in self.names if matching_names.lower() == name.lower()]
        return (
            {"kind": "t2", "data": {"name": matching_names[0]}} if matching_names else FakeResponse(404, {"error": 404})
        )

    def _get_subreddit(self, **_):
        access = {"subreddit_type": "private" if self.is_private else "public"}
        return {"kind": "t5", "data": {"display_name": "games", "user_is_banned": self.banned} | access}

    def _get_info(self, id, **_):
        existing_things = [self.things[name] for name in id.split(",")[:100] if name in self.things]
        visible = [
            data | {"can_mod_post": self.moderator} for data in existing_things if data["id"] not in self.filtered
        ]
        return build_listing([build_thing(data) for data in visible])

    def _build_stub(self, parent, children):
        first = children[0] if children else "_"
        data = {"count": len(children), "parent_id": parent, "children": children, "id": first, "name": f"t1_{first}"}
        return {"kind": "more", "data": data}

    def _build_branch(self, parent, depth):
        replies = [data for data in self._list_things("t1") if data["parent_id"] == parent]
        if replies and depth == TREE_DEPTH:
            return [self._build_stub(parent, [])]
        visible = [self._attach_replies(data, depth) for data in replies[:TREE_SIZE]]
        remaining_ids = [data["id"] for data in replies[TREE_SIZE:]]
        return visible + ([self._build_stub(parent, remaining_ids)] if remaining_ids else [])

    def _attach_replies(self, data, depth):
        replies = self._build_branch(data["name"], depth + 1)
        return build_thing(data | {"replies": build_listing(replies) if replies else ""})

    def _get_tree(self, thread, top, **_):
        if f"t3_{thread}" not in self.things:
            return FakeResponse(404, {"error": 404})
        comments = [self._attach_replies(self.things[f"t1_{top}"], 0)] if top else self._build_branch(f"t3_{thread}", 0)
        return [
            build_listing([build_thing(self.things[f"t3_{thread}"] | {"can_mod_post": self.moderator})]),
            build_listing(comments),
        ]

    def _get_more_children(self, children, link_id, **_):
        ids, things = children.split(","), []
        for data in (self.things[f"t1_{base36_id}"] for base36_id in ids[:50]):
            child_ids = [reply["id"] for reply in self._list_things("t1") if reply["parent_id"] == data["name"]]
            things += [build_thing(data), *([self._build_stub(data["name"], child_ids)] if child_ids else [])]
        return build_success(*things, *([self._build_stub(link_id, ids[50:])] if ids[50:] else []))

    def _list_comments(self, **paging):
        return self._render_page([data for data in self._list_things("t1") if data["author"] != "[deleted]"], **paging)

    def _get_folder(self, folder, **paging):
        if folder == "sent":
            return self._render_page([data for data in self._list_things("t4") if data["author"] == BOT], **paging)
        own_names = {name for name, data in self.things.items() if data["author"] == BOT}
        inbox = [data for data in self.things.values() if data.get("dest") == BOT or data.get("parent_id") in own_names]
        return self._render_page(
            [{key: data[key] for key in data.keys() - {"link_id", "edited"}} for data in inbox], **paging
        )

    def _create_comment(self, thing_id, text, **_):
        if not (parent := self.things.get(thing_id)):
            return FakeResponse(403, {"message": "Forbidden", "error": 403})
        if len(text) > 10_000:
            return build_error("TOO_LONG", "this is too long (max: 10000)")
        if thing_id.startswith("t4_"):
            to = parent["author"] if parent["subject"] == "[direct chat room]" else parent["subject"]
            return build_success(build_thing(self.things["t4_" + self.send_pm(BOT, text, to=to)]))
        if parent["locked"] and not self.moderator:
            return build_error("THREAD_LOCKED", "Comments are locked.")
        comment = self.things["t1_" + self.add_post(parent["id"], BOT, text)]
        if self.holds_bot_posts and self.moderator:  # only a moderator is shown that its comment was filtered
            comment["banned_by"] = "AutoModerator"
        return build_success(build_thing(comment))

    def _update_text(self, thing_id, text, **_):
        if self.things[thing_id]["author"] != BOT:
            return FakeResponse(403, {"message": "Forbidden", "error": 403})
        self.edit_post(thing_id[3:], text)
        return build_success(build_thing(self.things[thing_id]))

    def _compose_message(self, to, subject, text, **_):
        if to not in self.names:
            return build_error("USER_DOESNT_EXIST", "that user doesn't exist")
        if to in self.private:
            return build_error("NOT_WHITELISTED_BY_USER_MESSAGE", "can't send a message to that user")
        if len(subject) > 100 or len(text) > 10_000:
            return build_error("TOO_LONG", "this is too long")
        self.send_pm(BOT, text, subject, to)
        return {"json": {"errors": []}}

    def _set_lock(self, action, id, **_):
        if not self.moderator:
            return FakeResponse(403, {"message": "Forbidden", "error": 403})
        self.things[id]["locked"] = action == "lock"
        return {}
