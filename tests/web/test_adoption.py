"""Taking over a running game on the dashboard."""

from datetime import UTC, datetime, timedelta

import pytest

from modbot.practice.in_memory_game import SITE
from modbot.store.flags import list_game_flags
from modbot.store.games import load_game
from modbot.store.tables import GameRow
from tests.web.clients import DashboardClient, allow_hosts, create_thread, deal_game

PLAYERS = "1. Ann\n2. Ben (replaced Old Ben)\n3. Cat\n4. Dan\n5. Eve\n\nDead:\nFay"
ROLES = "Player, Role\nAnn: Cop\nBen - Mafia Goon\n3. cat, Doctor\nDan (Townie)\nEve: Townie\nFay: Townie"
HISTORY = [
    *((name, "**Vote: Fay**") for name in ["Ann", "Cat", "Dan", "Eve"]),
    ("Pat", "Fay is out. Day 2 begins."),
    ("Old Ben", "**Vote: Dan**"),
    ("Fay", "**Vote: Ann**"),
    ("Ann", "**Vote: Cat**"),
    ("Ann", "**Vote: Dan**"),
    ("Eve", "**Vote: Sparkles**"),
]


class Takeover:
    def __init__(self):
        self.game = deal_game()
        allow_hosts(self.game, "Pat")
        self.game.board.ensure_member("Ben")
        self.thread, self.url = create_thread(self.game, "Pat")
        for name, text in HISTORY:
            self.add_post(name, text)
        self.host = DashboardClient(self.game, "Pat")

    def add_post(self, name, text):
        self.game.board.add_post(self.thread, self.game.board.ensure_member(name), text)
        return self.game.advance_time("1m")

    def inspect_thread(self, **values):
        defaults = {"thread": self.url, "players": PLAYERS, "phase": "day 2", "first_post": "#6", "tag": "old"}
        draft = self.host.submit_form(f"/host/{SITE}", "Take over a game")
        return self.host.submit_form(draft, "Save and read the thread", **defaults | values)

    def adopt_game(self, **values):
        sent_count = len(self.game.sent)
        self.host.submit_form(self.inspect_thread(**values), "Confirm and take over")
        return self.game.sent[sent_count:]


@pytest.fixture
def takeover():
    return Takeover()


def test_the_tally_is_shown_and_nothing_is_sent_before_the_confirmation(takeover):
    sent_count = len(takeover.game.sent)
    [preview] = takeover.inspect_thread().select_text("#preview .prose")
    assert all(text in preview for text in ["Dan (2): Ben, Ann", "Dead (1): Fay", "Eve's post", "it takes 3"])
    assert (len(takeover.game.sent), GameRow.select().count()) == (sent_count, 1)


def test_an_adopted_game_goes_on_from_its_votes_with_one_post_and_no_flag(takeover):
    messages = takeover.adopt_game(deadline="2030-01-09 20:00")
    stored = load_game("old")
    assert [message.to for message in messages] == ["thread"] and "Day 2" in messages[0].text
    assert stored.rules.manual and stored.state.clock.deadline == datetime(2030, 1, 9, 20, tzinfo=UTC)
    assert list_game_flags(stored.row.id, spoilers=True) == []
    guest = DashboardClient(takeover.game)
    assert guest.get_page("/g/old").select_text(".hero > :first-child, .wagon") == [
        "Day 2 5 alive · 3 for a majority",
        "Dan 2 of 3 Ben, Ann",
    ]
    assert guest.get_page("/g/old?post=%239").select_text(".wagon") == ["Dan 1 of 3 Ben", "Cat 1 of 3 Ann"]
    takeover.add_post("Cat", "**Vote: Dan**")
    state = load_game("old").state
    assert (state.current_phase.label, [seat.name for seat in state.living]) == (
        "Night 2",
        ["Ann", "Ben", "Cat", "Eve"],
    )


def test_with_roles_the_living_get_role_pms_and_the_bot_runs_the_night(takeover):
    messages = takeover.adopt_game(roles=ROLES, phase="N2", first_post="")
    assert {message.to for message in messages} == {"thread", "Pat", "Ann", "Ben", "Cat", "Dan", "Eve"}
    assert "Goon" not in next(message.text for message in messages if message.to == "thread")
    takeover.game.send_pm("Ben", "kill Eve")
    takeover.game.send_pm("Ann", "investigate Ben")
    takeover.game.advance_time(timedelta(hours=25))
    state = load_game("old").state
    assert (state.current_phase.label, state.seats[4].alive) == ("Day 3", False)
    assert "Not Town" in " ".join(takeover.game.list_texts("Ann")[1:])


def test_a_vote_after_the_preview_needs_a_new_confirmation(takeover):
    preview = takeover.inspect_thread()
    takeover.add_post("Dan", "**Vote: Ann**")
    updated = takeover.host.submit_form(preview, "Confirm and take over")
    assert "The votes have changed" in updated.text and "Ann (1): Dan" in updated.text
    assert GameRow.select().count() == 1
    assert takeover.host.submit_form(updated, "Confirm and take over").select_text("h1") == ["Attention"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"players": "Ann\nNobody One\nCat\nNoone Two", "phase": "x"}, "Nobody One, Noone Two."),
        ({"players": "Ann\nPat\nCat"}, "Pat is a host"),
        ({"phase": "dusk"}, 'Invalid phase "dusk"'),
        ({"first_post": ""}, "Give the first post of Day 2"),
        ({"first_post": "#99"}, 'no post "#99"'),
        ({"deadline": "2029-01-01 10:00"}, "already passed"),
        ({"players": "Ann\nCat\nDan\nEve\nFay", "first_post": "#1"}, "Fay has the votes of Ann, Cat, Dan"),
        ({"roles": "Ann: Cop"}, "no role is given for Ben, Cat"),
        ({"roles": ROLES.replace("Doctor", "Plumber")}, "Roles, line 4"),
        ({"roles": ROLES.replace("Doctor", "Lyncher")}, "target NAME"),
        ({"roles": ROLES.replace("Mafia Goon", "Townie")}, "already won"),
    ],
)
def test_invalid_input_is_explained_and_kept(takeover, values, cause):
    page = takeover.inspect_thread(**values)
    assert cause in page.select_text("[role=alert]")[0] and "Confirm and take over" not in page.text
    assert values.items() <= takeover.host.fill_form(page, "Save and read")[1].items()


def test_the_post_that_takes_over_a_game_is_kept_up_to_date(takeover):
    takeover.adopt_game()
    [post] = [post for post in takeover.thread.posts if post.author.id == takeover.game.forum.bot.id]
    assert all(text in post.text for text in ("Now: Day 2", "Alive (5)", "Fay"))
    takeover.add_post("Cat", "**Vote: Dan**")
    takeover.game.advance_time("5m")
    status = post.text.partition("I keep the lines above")[0]
    assert all(text in status for text in ("Now: Night 2", "Fay: died earlier", "Dan: lynched on Day 2"))
