"""A fake XenForo under /forums/, modelled on its documentation and on open-source clients."""

import re
from datetime import timedelta, timezone
from pathlib import Path

from flask import Flask, redirect, render_template, request

from modbot.practice.bbcode_html import to_html
from modbot.practice.forum_state import FakeForumState, find_index

PAGE_SIZE = 10
FLOOD = timedelta(seconds=30)
TOKEN = "a-form-token"
ID = r"(?:[^/]*\.)?(\d+)"


class FakeXenForo:
    def __init__(self, board, version):
        self.board, self.version = board, version
        self.conversation_route = "direct-messages" if version == "2.3" else "conversations"
        self.private = FakeForumState(board.get_time())  # a conversation is a thread on it
        self.participants, self.logins, self.flood_deadlines, self.two_step = {}, {}, {}, False
        self.holds_posts = self.requires_terms = False
        self.private_profiles = set()
        self.app = Flask(__name__, template_folder=Path(__file__).parent)
        self.app.add_template_filter(to_html, "bbcode")
        self.app.before_request(self._route_request)

    def start_conversation(self, sender, to, title, text):
        conversation = self.private.create_thread(title)
        self.participants[conversation] = [sender, *to]
        self.add_reply(conversation, sender, text)
        return conversation

    def add_reply(self, conversation, sender, text):
        self.private.add_post(conversation, sender, text).time = self.board.get_time()

    @property
    def current_member(self):
        return self.logins.get(request.cookies.get("xf_user"))

    def _route_request(self):
        route = request.path.removeprefix("/forums/")
        route = request.query_string.decode().partition("&")[0] if route == "index.php" else route
        if request.method == "POST" and request.form.get("_xfToken") != TOKEN:
            return self._render_error("Security error occurred.", 400)
        if self.current_member and self.requires_terms and route != "misc/accept-terms":
            return redirect("/forums/misc/accept-terms?_xfRedirect=/forums/threads/1/", 303)
        public = {
            "misc/accept-terms": lambda: self._render_page("form", action="misc/accept-terms", fields={}),
            "": lambda: self._render_page("forum_list"),
            "login/(?:login)?": self._handle_login,
            rf"threads/{ID}/(?:page-(\d+))?": self._show_thread,
            r"posts/(\d+)/": self._redirect_to_post,
        }
        private = {
            rf"threads/{ID}/(?:add-)?reply": self._handle_reply,
            rf"threads/{ID}/edit": self._edit_thread,
            r"posts/(\d+)/edit": self._edit_post,
            rf"members/(?:{ID}/)?": self._show_member,
            rf"(conversations|{self.conversation_route})/(?:page-(\d+))?": self._show_inbox,
            rf"(?:conversations|{self.conversation_route})/add": self._compose_message,
            rf"(?:conversations|{self.conversation_route})/{ID}/(?:add-)?reply": self._reply_in_conversation,
            rf"(?:conversations|{self.conversation_route})/{ID}/(?:page-(\d+)|(latest))?": self._show_conversation,
        }
        for pattern, view in (public | private).items():
            if match := re.fullmatch(pattern, route):
                if pattern in private and not self.current_member:
                    return self._render_error("You must be logged-in to do that.", 403)
                try:
                    return view(*match.groups())
                except KeyError:
                    break
        return self._render_error("The requested page could not be found.", 404)

    def _render_page(self, view, **context):
        common_context = {
            "version": self.version,
            "conversation_route": self.conversation_route,
            "me": self.current_member,
            "zone": timezone(timedelta(hours=-7)),
        }
        return render_template("xenforo.html", view=view, token=TOKEN, **common_context, **context)

    def _render_error(self, error, status):
        return self._render_page("error", error=error), status

    def _render_paginated(self, view, path, items, page, **context):
        page, last = int(page or 1), max(1, -(-len(items) // PAGE_SIZE))
        if page > last:
            return redirect(f"{path}page-{last}", 303)
        return self._render_page(
            view, path=path, page=page, last=last, items=items[(page - 1) * PAGE_SIZE :][:PAGE_SIZE], **context
        )

    def _check_flood_limit(self):
        remaining = self.flood_deadlines.get(self.current_member, self.board.get_time()) - self.board.get_time()
        if remaining > timedelta():
            return self._render_error(
                f"You must wait at least {remaining.seconds} seconds before performing this action.", 200
            )
        self.flood_deadlines[self.current_member] = self.board.get_time() + FLOOD
        return None

    def _handle_login(self):
        form = {"action": "login/login", "fields": {"login": "", "password": "", "remember": False}}
        if request.method == "GET":
            return self._render_page("login", **form)
        member = self.board.find_member(request.form["login"])
        if not member or member.password != request.form["password"]:
            return self._render_page("login", error="Incorrect password. Please try again.", **form)
        if self.two_step:
            return redirect("/forums/login/two-step", 303)
        self.logins[str(member.id)] = member
        response = redirect("/forums/", 303)
        response.set_cookie("xf_user", str(member.id))
        return response

    def _show_thread(self, number, page):
        thread, path = self.board.threads[int(number)], f"/forums/threads/mafia-1984.{number}/"
        if not thread.is_readable_by(self.current_member):
            return self._render_error("You do not have permission to view this page or perform this action.", 403)
        if not request.path.startswith(path):
            return redirect(f"{path}page-{page}" if page not in (None, "1") else path, 301)
        return self._render_paginated("thread_view", path, thread.posts, page, thread=thread)

    def _redirect_to_post(self, number):
        post = self.board.posts[int(number)]
        page = find_index(post.thread.posts, post.id) // PAGE_SIZE + 1
        return redirect(f"/forums/threads/mafia-1984.{post.thread.id}/page-{page}#post-{number}", 303)

    def _handle_reply(self, number):
        thread = self.board.threads[int(number)]
        if thread.locked and not self.current_member.moderator:
            return self._render_error("You may not perform this action because this discussion is closed.", 403)
        if request.method == "GET":
            return self._render_page("form", action=f"threads/x.{number}/add-reply", fields={"message_html": ""})
        if rejection := self._check_flood_limit():
            return rejection
        if self.holds_posts:
            return redirect(f"/forums/threads/mafia-1984.{number}/", 303)
        return self._redirect_to_post(self.board.add_post(thread, self.current_member, request.form["message"]).id)

    def _edit_post(self, number):
        if request.method == "GET":
            return self._render_page("form", action=f"posts/{number}/edit", fields={"message_html": "the old text"})
        self.board.edit_post(self.board.posts[int(number)], request.form.get("message_html") or request.form["message"])
        return self._redirect_to_post(number)

    def _edit_thread(self, number):
        thread = self.board.threads[int(number)]
        if not self.current_member.moderator:
            return self._render_error("You do not have permission to view this page or perform this action.", 403)
        if request.method == "GET":
            return self._render_page(
                "form", action=f"threads/x.{number}/edit", fields={"discussion_open": not thread.locked}
            )
        thread.locked = "discussion_open" not in request.form
        return redirect(f"/forums/threads/{number}/", 303)

    def _show_member(self, number):
        member = self.board.members[int(number)] if number else self.board.find_member(request.args["username"])
        if not member:
            return self._render_page("member_notable")
        if member.name not in self.private_profiles:
            return self._render_page("member_view", member=member)
        if not number:
            return redirect(f"/forums/members/x.{member.id}/", 303)
        return self._render_error("This member limits who may view their full profile.", 403)

    def _show_inbox(self, route, page):
        if route != self.conversation_route:
            return redirect(f"/forums/{self.conversation_route}/", 301)
        own_conversations = [
            conversation
            for conversation, participants in self.participants.items()
            if self.current_member in participants
        ]
        own_conversations.sort(key=lambda conversation: -conversation.posts[-1].id)
        return self._render_paginated("conversation_list", f"/forums/{route}/", own_conversations, page)

    def _compose_message(self):
        if request.method == "GET":
            return self._render_page(
                "form", action=f"{self.conversation_route}/add", fields={"recipients": request.args["to"]}
            )
        if rejection := self._check_flood_limit():
            return rejection
        to = [self.board.find_member(name.strip()) for name in request.form["recipients"].split(",")]
        conversation = self.start_conversation(self.current_member, to, request.form["title"], request.form["message"])
        return redirect(f"/forums/{self.conversation_route}/x.{conversation.id}/", 303)

    def _reply_in_conversation(self, number):
        if request.method == "GET":
            return self._render_page(
                "form", action=f"{self.conversation_route}/x.{number}/add-reply", fields={"message_html": ""}
            )
        if rejection := self._check_flood_limit():
            return rejection
        self.add_reply(self.private.threads[int(number)], self.current_member, request.form["message"])
        return redirect(f"/forums/{self.conversation_route}/x.{number}/latest", 303)

    def _show_conversation(self, number, page, latest):
        conversation, path = self.private.threads[int(number)], f"/forums/{self.conversation_route}/x.{number}/"
        return self._render_paginated(
            "conversation_view",
            path,
            conversation.posts,
            999 if latest else page,
            conversation=conversation,
            members=self.participants[conversation],
        )
