"""The practice forum's Flask app: pages and forms over a `FakeForumState`."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, Flask, abort, current_app, g, redirect, render_template, request, url_for
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from modbot.datafiles import get_packaged_directory
from modbot.practice.bbcode_html import to_html
from modbot.practice.forum_state import (
    FakeForumError,
    FakeForumState,
    FakeMember,
    FakeMessage,
    FakePost,
    FakeThread,
    find_index,
    is_valid_name,
)

PAGE_SIZE = 10
COOKIE = "practice"  # browsers share cookies between ports, so the name must differ from the dashboard's
pages = Blueprint("pages", __name__)


@dataclass(frozen=True)
class LoginSession:
    member: FakeMember
    form_token: str


@dataclass(frozen=True)
class ForumPage[Item: (FakePost, FakeMessage)]:
    items: Sequence[Item]
    number: int
    last: int
    offset: int  # how many items are on earlier pages


def create_practice_app(board: FakeForumState) -> Flask:
    directory = get_packaged_directory("templates") / "practice"
    app = Flask(__name__, template_folder=directory, static_folder=directory / "static")
    app.config.update(BOARD=board, LOGINS={}, MAX_CONTENT_LENGTH=1_000_000)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(to_html, "bbcode")
    app.register_blueprint(pages)
    return app


def _get_board() -> FakeForumState:
    board: FakeForumState = current_app.config["BOARD"]
    return board


@pages.before_app_request
def _load_session() -> None:
    g.now, g.turn_prompt = _get_board().get_time(), _get_board().turn_prompt
    g.login = current_app.config["LOGINS"].get(request.cookies.get(COOKIE))
    acts_as_member = request.method == "POST" and g.login and request.endpoint != "pages.handle_login"
    if acts_as_member and request.form.get("token") != g.login.form_token:
        raise FakeForumError("The form has expired. Go back, reload it and try again.")


@pages.after_app_request
def _set_headers(response: Response) -> Response:
    # `Date` is the request's start time, so the page contains every post made before it.
    response.date = g.now
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'self' 'unsafe-inline'"
    return response


@pages.app_errorhandler(FakeForumError)
def _handle_forum_error(error: FakeForumError) -> tuple[str, int]:
    return render_template("error.html", error=error), 400


@pages.app_errorhandler(HTTPException)
def _handle_http_error(error: HTTPException) -> tuple[str, int]:
    if error.code == 401:
        return render_template("login.html", back=request.full_path), 200
    return render_template("error.html", error=error.description), error.code or 500


def _require_member() -> FakeMember:
    login: LoginSession = g.login or abort(401)
    return login.member


def _get_thread(number: int) -> FakeThread:
    thread = _get_board().threads.get(number) or abort(404, "There is no such thread.")
    if not thread.is_readable_by(g.login and g.login.member):
        abort(403 if g.login else 401, "You do not have permission to read this thread.")
    return thread


def _find_members(names: str) -> list[FakeMember]:
    """Return the members in the comma-separated list `names`."""
    members = {name.strip(): _get_board().find_member(name) for name in names.split(",") if name.strip()}
    if unknown := [name for name, member in members.items() if member is None]:
        raise FakeForumError(f"There is no member of that name: {', '.join(unknown)}. Nothing was changed.")
    return [member for member in members.values() if member]


def _get_own_post(number: int) -> FakePost:
    member = _require_member()
    post = _get_board().posts.get(number) or abort(404, "There is no such post.")
    if not member.moderator and (post.author is not member or _get_thread(post.thread.id).locked):
        abort(403, "You can change only your own posts, in an open thread.")
    return post


def _get_page[Item: (FakePost, FakeMessage)](items: Sequence[Item], number: int) -> ForumPage[Item]:
    """Return page `number`, clamped to the existing pages."""
    last = max(1, -(-len(items) // PAGE_SIZE))
    number = max(1, min(number, last))
    offset = (number - 1) * PAGE_SIZE
    return ForumPage(items[offset : offset + PAGE_SIZE], number, last, offset)


def _redirect_to_post(post: FakePost) -> Response:
    return redirect(url_for(".show_thread", number=post.thread.id, at=post.id, _anchor=f"p{post.id}"))


@pages.get("/")
def show_index() -> str:
    threads = [thread for thread in _get_board().threads.values() if thread.is_readable_by(g.login and g.login.member)]
    return render_template("index.html", threads=threads)


@pages.post("/go-on")
def end_demo_turn() -> Response:
    _require_member()
    _get_board().turn_prompt = ""
    _get_board().turn_ended.set()
    return redirect("/")


@pages.route("/login", methods=["GET", "POST"])
def handle_login() -> str | Response:
    if request.method == "GET":
        return render_template("login.html", back=request.args.get("back", "/"))
    name, password, return_url = request.form["name"].strip(), request.form["password"], request.form.get("back", "")
    member = _get_board().find_member(name)
    if "register" in request.form:
        if member or not (is_valid_name(name) and password):
            raise FakeForumError(
                "To register, give a password and an unused name of up to 40 characters with no comma."
            )
        member = _get_board().ensure_member(name, password)
    if not (member and password and secrets.compare_digest(member.password.encode(), password.encode())):
        return render_template("login.html", back=return_url, error="The name or password is wrong.")
    key = secrets.token_urlsafe()
    current_app.config["LOGINS"][key] = LoginSession(member, secrets.token_urlsafe())
    response = redirect(return_url if return_url.startswith(("/thread/", "/messages")) else "/")
    response.set_cookie(COOKIE, key, httponly=True, samesite="Lax")
    return response


@pages.post("/logout")
def handle_logout() -> Response:
    current_app.config["LOGINS"].pop(request.cookies.get(COOKIE), None)
    return redirect("/")


@pages.get("/members")
def list_members() -> str:
    name = request.args.get("name")
    matches = [_get_board().find_member(name)] if name else list(_get_board().members.values())
    return render_template("members.html", members=[member for member in matches if member])


@pages.post("/thread")
def start_thread() -> Response:
    member, title = _require_member(), request.form["title"].strip()[:100]
    if not title or not request.form["message"].strip():
        raise FakeForumError("A thread needs a title and a first post.")
    readers = _find_members(request.form.get("readers", ""))
    thread = _get_board().create_thread(title, list(dict.fromkeys([member, *readers])) if readers else None)
    return _redirect_to_post(_get_board().add_post(thread, member, request.form["message"]))


@pages.post("/thread/<int:number>/readers")
def set_thread_readers(number: int) -> Response:
    if not _require_member().moderator:
        abort(403, "Only a moderator can change who reads a thread.")
    _get_thread(number).readers = _find_members(request.form["readers"])
    return redirect(url_for(".show_thread", number=number))


@pages.get("/thread/<int:number>")
def show_thread(number: int) -> str:
    fake_thread, at = _get_thread(number), request.args.get("at", type=int)
    with _get_board().lock:
        page_number = (
            request.args.get("page", 1, int) if at is None else find_index(fake_thread.posts, at) // PAGE_SIZE + 1
        )
        page = _get_page(fake_thread.posts, page_number)
    return render_template("thread.html", thread=fake_thread, page=page)


@pages.route("/thread/<int:number>/reply", methods=["GET", "POST"])
def handle_reply(number: int) -> str | Response:
    member, fake_thread = _require_member(), _get_thread(number)
    if request.method == "POST":
        return _redirect_to_post(_get_board().add_post(fake_thread, member, request.form["message"]))
    quoted = _get_board().posts.get(request.args.get("quote", 0, int))
    text = f'[quote="{quoted.author.name}"]{quoted.text}[/quote]\n' if quoted and quoted.thread is fake_thread else ""
    return render_template("write.html", thread=fake_thread, title="Reply", text=text)


@pages.post("/thread/<int:number>/<any(lock, unlock):action>")
def set_thread_lock(number: int, action: str) -> Response:
    if not _require_member().moderator:
        abort(403, "Only a moderator can lock or unlock a thread.")
    _get_thread(number).locked = action == "lock"
    return redirect(url_for(".show_thread", number=number))


@pages.route("/post/<int:number>/edit", methods=["GET", "POST"])
def edit_post(number: int) -> str | Response:
    post = _get_own_post(number)
    if request.method == "GET":
        return render_template("write.html", thread=post.thread, title="Edit your post", text=post.text)
    _get_board().edit_post(post, request.form["message"])
    return _redirect_to_post(post)


@pages.route("/post/<int:number>/delete", methods=["GET", "POST"])
def delete_post(number: int) -> str | Response:
    post = _get_own_post(number)
    if request.method == "GET":
        return render_template("delete.html", post=post)
    _get_board().delete_post(post)
    return _redirect_to_post(post)


@pages.get("/messages/<any(inbox, sent):folder>")
def list_messages(folder: str) -> str:
    member = _require_member()
    newest_first = (member.inbox if folder == "inbox" else member.sent)[::-1]
    return render_template(
        "messages.html", folder=folder, page=_get_page(newest_first, request.args.get("page", 1, int))
    )


@pages.route("/messages/new", methods=["GET", "POST"])
def compose_message() -> str | Response:
    member, board = _require_member(), _get_board()
    if request.method == "GET":
        return render_template("compose.html")
    # Users address a PM by name. The bot uses the member id, which survives a rename.
    member_ids = re.findall(r"\d{1,9}", ",".join(request.form.getlist("member")))
    matches = [board.members.get(int(member_id)) for member_id in member_ids]
    recipients = [match for match in matches if match] if matches else _find_members(request.form["to"])
    if not recipients or None in matches:
        raise FakeForumError("There is no member of that name. Nothing was sent.")
    board.send_message(member, recipients, request.form["subject"][:200], request.form["message"])
    return render_template("sent.html")
