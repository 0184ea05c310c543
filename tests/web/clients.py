"""Game fixtures and an in-process dashboard client."""

import sqlite3
from contextlib import closing
from functools import lru_cache
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from modbot.config import WebConfig
from modbot.engine.controls import Start
from modbot.practice.in_memory_forum import BASE_URL, to_account
from modbot.practice.in_memory_game import HOST, MODERATOR, SITE, TAG, InMemoryGame
from modbot.store.database import open_database
from modbot.store.games import find_game
from modbot.store.logins import create_sign_in_link
from modbot.store.tables import db
from modbot.web.app import create_app

ROLES = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Mafia Goon"} | dict.fromkeys(
    ["Dov", "Eli", "Marlow", "Marlene"], "Townie"
)
OTHER_MEMBERS = ["Zed", "Pat", "Plain", "Rival"]


def deal_game(ruleset="classic", roles=ROLES, **options):
    game = InMemoryGame(ruleset, **options)
    for name in OTHER_MEMBERS:
        game.board.ensure_member(name)
    game.deal_seats([game.build_seat(name, role) for name, role in roles.items()])
    return game


def post_votes(game, votes):
    """Post each VOTER>TARGET pair of `votes`, such as "Ada>Bob Cy>". An empty target is an unvote."""
    for voter, target in (pair.split(">") for pair in votes.split()):
        game.add_post(voter, f"**Vote: {target}**" if target else "**Unvote**")


def post_hammer_on_dov(game):
    post_votes(game, "Ada>Dov Bob>Dov Cy>Dov Eli>Dov")


def save_database(directory):
    """Move the game's database out of memory, so that other threads and commands can open it."""
    with closing(sqlite3.connect(directory / "modbot.db")) as copy:
        db.connection().backup(copy)
        copy.execute("PRAGMA journal_mode = wal")
    open_database(directory / "modbot.db")
    site = f'url = "{BASE_URL}"\nparser = "practice"\nspoiled_moderators = ["{MODERATOR}"]\n'
    (directory / "config.toml").write_text(f"[sites.{SITE}]\n{site}")


def create_link(game, name, web=None, tag=TAG):
    return create_sign_in_link(
        web or WebConfig(), SITE, to_account(game.board.ensure_member(name)), find_game(tag).id if tag else 0
    )


def get_text(element):
    return " ".join(element.get_text(" ").split()).replace(" ,", ",").replace(" .", ".")


class HtmlPage:
    def __init__(self, response):
        self.status, self.html, self.path = response.status_code, response.text, response.request.full_path
        self.soup = BeautifulSoup(self.html, "lxml")
        self.text = get_text(self.soup)

    def select_text(self, selector):
        return [get_text(element) for element in self.soup.select(selector)]

    def find_href(self, label):
        return next(link["href"] for link in self.soup.select("a") if label in get_text(link))


@lru_cache(maxsize=1)
def get_app(game):
    """The clients of one game share an app, because compiling its routes is slow."""
    return create_app(game.worker.config)


class DashboardClient:
    def __init__(self, game, name=None, *, tag=TAG, app=None):
        self.game, self.client = game, (app or get_app(game)).test_client()
        if name:
            assert self.client.post(urlsplit(create_link(game, name, tag=tag)).path).status_code == 303

    def get_page(self, path=""):
        """A relative `path` is resolved under the game's URL."""
        return HtmlPage(
            self.client.get(path if path.startswith("/") else f"/g/{TAG}/{path}".rstrip("/"), follow_redirects=True)
        )

    def fill_form(self, page, button, **values):
        """Return the action URL and the data that a browser would send for the form with `button`."""
        submit_button = next(
            candidate for candidate in page.soup.select("form button") if button in get_text(candidate)
        )
        form = submit_button.find_parent("form")
        data = {field["name"]: field.get("value", "") for field in form.select("input:not([type=checkbox])")}
        data |= {field["name"]: field.get_text().removeprefix("\n") for field in form.select("textarea")}
        data |= {submit_button["name"]: submit_button["value"]} if submit_button.has_attr("name") else {}
        data |= {field.parent["name"]: field["value"] for field in form.select("option[selected]")}
        assert set(values) <= {field["name"] for field in form.select("[name]")}
        return form.get("action", page.path), data | values

    def submit_form(self, page, button, **values):
        """Submit a form, run the worker, and return the page that follows."""
        action, data = self.fill_form(self.get_page(page) if isinstance(page, str) else page, button, **values)
        response = self.client.post(action, data=data)
        self.game.advance_time("1m")
        return self.get_page(response.location) if response.status_code == 303 else HtmlPage(response)


def allow_hosts(game, *names):
    """List `names` under `hosts` in the site's configuration."""
    sites = game.worker.config.sites
    sites[SITE] = sites[SITE].model_copy(update={"hosts": names})
    game.advance_time("1m")


def create_thread(game, author, title="New game"):
    """Return a new thread with a first post by `author`, and its URL."""
    thread = game.board.create_thread(title)
    game.board.add_post(thread, game.board.ensure_member(author), "Welcome.")
    return thread, game.forum.get_thread_url(str(thread.id))


def add_game(game, tag, host=HOST, roles=ROLES):
    """Start a second classic game on the site of `game`, and return its thread."""
    thread = game.board.create_thread(tag)
    game.worker.create_game(SITE, str(thread.id), "classic", [host], tag=tag)
    seats = tuple(game.build_seat(name, role) for name, role in roles.items())
    game.worker.apply_command(tag, Start(game.board.get_time(), to_account(game.board.ensure_member(host)), seats))
    game.advance_time("1m")
    return thread


def post_and_edit(game, thread, name, before, after):
    post = game.board.add_post(thread, game.board.ensure_member(name), before)
    game.advance_time("1m")
    game.board.edit_post(post, after)
    game.advance_time("1m")
