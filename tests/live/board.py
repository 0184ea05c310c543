"""A real board, named in the environment, and its members.

The tests post on the board and send PMs, so use one that you have set up for the purpose.

MODBOT_LIVE_PHPBB, MODBOT_LIVE_SMF, MODBOT_LIVE_MYBB: the URL of the form for a new thread in the game forum.
MODBOT_LIVE_PHPBB_PRIVATE and MODBOT_LIVE_PHPBB_MODERATED, and the same for SMF and MYBB: that URL in a forum that
guests cannot read, and in one where members' replies need approval. Only the recording of cassettes uses these.
MODBOT_LIVE_RESTRICTED: a member who blocks both bots' PMs on SMF, and whose posting is suspended on MyBB.
MODBOT_LIVE_BOT: a moderator of that forum. MODBOT_LIVE_PLAIN_BOT and MODBOT_LIVE_HOST: ordinary members.
MODBOT_LIVE_PLAYERS: names, with commas between. MODBOT_LIVE_PASSWORD: the password of all these accounts.

Every account must be past the board's limits on newcomers. Tests that run at once need their own bots and players.
"""

import os
import time

import pytest
from bs4 import BeautifulSoup

from modbot.config import SiteConfig
from modbot.forums.connect import connect_forum
from modbot.forums.detect import detect_forum
from modbot.forums.forum import ForumUnavailableError, RateLimitError
from modbot.forums.scraper.browser import Browser
from modbot.forums.scraper.layout import ScraperProfile
from modbot.forums.scraper.selection import select_first
from tests.forums.whole_thread import read_to_end

PASSWORD = "MODBOT_LIVE_PASSWORD"


def get_setting(name):
    return os.environ.get(f"MODBOT_LIVE_{name}") or pytest.skip(f"needs a real board: MODBOT_LIVE_{name} is not set")


def extract_text(html):
    return " ".join(BeautifulSoup(html, "lxml").get_text(" ").split())


def call_with_retry(function, *arguments):
    """Retry `function` after a flood limit or an outage, neither of which writes anything."""
    for _ in range(20):
        try:
            return function(*arguments)
        except RateLimitError as error:
            time.sleep(min(error.wait.total_seconds(), 61) + 1)
        except ForumUnavailableError:
            time.sleep(3)
    return function(*arguments)


class LiveMember:
    def __init__(self, url, parser, name):
        self.site = SiteConfig(url=url, parser=parser, username=name, password_env=PASSWORD, pace="0s")
        self.forum = connect_forum(self.site)
        self.account = call_with_retry(self.forum.get_own_account)
        self.name = self.account.name
        self._cursor = call_with_retry(self.forum.read_inbox, None).cursor
        self._inbox = {}

    def add_post(self, thread, text):
        time.sleep(self.forum.get_write_delay("post").total_seconds())
        call_with_retry(self.forum.post_reply, thread, text)

    def send_pm(self, to, subject, text):
        time.sleep(self.forum.get_write_delay("pm").total_seconds())
        call_with_retry(self.forum.send_pm, to, subject, text)

    def list_new_pms(self):
        """Return the PMs received since this object was created."""
        read = call_with_retry(self.forum.read_inbox, self._cursor)
        self._cursor = read.cursor
        self._inbox |= {message.id: message for message in read.messages}
        return list(self._inbox.values())

    def read_thread(self, thread):
        """Return the thread's posts, and whether it is locked."""
        posts, cursor = call_with_retry(read_to_end, self.forum, thread)
        return list(posts.values()), call_with_retry(self.forum.read_thread, thread, cursor).locked


class LiveBoard:
    def __init__(self, engine, players, bot="BOT"):
        self.engine, self.bot = engine, get_setting(bot)
        names = [name.strip() for name in get_setting("PLAYERS").split(",")][:players]
        host, self.password = get_setting("HOST"), get_setting("PASSWORD")
        if len(names) < players:
            pytest.skip(f"needs {players} names in MODBOT_LIVE_PLAYERS")
        url = detect_forum(get_setting(engine.upper())).url
        self.host = LiveMember(url, engine, host)
        self.players = [LiveMember(url, engine, name) for name in names]

    def create_thread(self, title, forum_kind=""):
        """Return the new thread's URL. The form has the fields of the reply form, and a subject."""
        layout = ScraperProfile.load_profile(self.host.site.parser)
        browser, fill = Browser(self.host.site, layout), layout.reply.fill | {"subject": title}
        form = layout.reply.model_copy(update={"fill": fill})

        form_url = get_setting(f"{self.engine}_{forum_kind}".strip("_").upper())

        def submit_form():
            response = browser.submit_form(browser.open_page(form_url), form, [{"text": f"Welcome to {title}."}])
            refresh = select_first(response.root, "meta[http-equiv=refresh i]")
            if not (target := response.location or (refresh and refresh.get("content").partition("=")[2])):
                raise browser.build_page_error(response, "the new thread")
            return response.resolve_url(target)

        return call_with_retry(submit_form)
