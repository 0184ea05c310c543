import re
import shutil
from datetime import timedelta

import pytest

from modbot.config import WebConfig
from modbot.practice.in_memory_game import TAG
from modbot.practice.server import serve_app
from modbot.web.app import create_app
from tests.channels.games import get_texts, list_orders, queue_pm, start_game, start_night
from tests.web.clients import DashboardClient, create_link, save_database

SALEM = {"Ada": "Godfather", "Bob": "Mafioso", "Cy": "Jailor", "Dov": "Cop", "Eli": "Doctor", "Fen": "Medium"}


def get_version(client):
    return client.get_page("me").soup.select_one("#seat")["data-version"]


def test_the_role_pm_has_the_plain_url_only_if_the_dashboard_is_public():
    assert "/me" not in start_game().list_texts("Fen")[0]
    game = start_game(web=WebConfig(public_url="https://mafia.example/bot"))
    [role_pm] = game.list_texts("Fen")
    assert set(re.findall(r"https://mafia[^\s)>\]]+", role_pm.replace("\u2060", ""))) == {
        f"https://mafia.example/bot/g/{TAG}/me"
    }


def test_the_form_offers_only_legal_targets_and_its_reply_costs_no_pm():
    game = start_night()
    game.send_control("kill Jo")
    ada, sent_count = DashboardClient(game, "Ada"), len(game.sent)
    assert ada.get_page("me").select_text("[name=target] option")[1:] == ["Dov", "Eli", "Fen", "Gus", "Hal", "Ivy"]
    page = ada.submit_form("me", "Kill", target="5")
    assert list_orders(game) == [("Ada", "kill", (5,))] and "kill Fen" in page.select_text("#replies")[0]
    assert set(get_texts(game.sent[sent_count:])) == {"Bob", "Cy"}
    assert "cannot use that on a teammate" in ada.submit_form("me", "Kill", target="1").text
    ada.submit_form("me", "Cancel")
    assert list_orders(game) == []


def test_the_later_of_a_pm_and_a_form_stands():
    game = start_night()
    dov = DashboardClient(game, "Dov")
    queue_pm(game, "Dov", "protect Gus")
    dov.submit_form("me", "Protect", target="5")
    assert list_orders(game) == [("Dov", "protect", (5,))]
    game.send_pm("Dov", "protect Hal")
    assert "protect Hal" in dov.get_page("me").select_text("#orders")[0]


def test_a_form_sent_in_time_counts_although_the_worker_reads_it_after_the_deadline(monkeypatch):
    game = start_night()
    ada = DashboardClient(game, "Ada")
    monkeypatch.setattr("modbot.web.seat_page.get_wall_time", game.clock.get_wall_time)
    action, data = ada.fill_form(ada.get_page("me"), "Kill", target="5")
    ada.client.post(action, data=data)
    game.advance_clocks(timedelta(days=2))
    game.run_until_idle()
    assert not game.state.seats[5].alive


@pytest.mark.parametrize(
    "values", [{"target": "99"}, {"target": "-1"}, {"item": "x"}, {"action": "x"}, {"text": "x" * 10_001}]
)
def test_a_malformed_form_is_rejected(values):
    game = start_night()
    ada = DashboardClient(game, "Ada")
    action, data = ada.fill_form(ada.get_page("me"), "Kill", target="5")
    assert ada.client.post(action, data=data | values).status_code == 422


def test_a_masked_speaker_stays_masked_and_text_stays_text():
    game = start_game("salem", SALEM)
    game.send_pm("Cy", "jail Dov")
    game.advance_to_phase("night")
    DashboardClient(game, "Cy").submit_form("me", "Send", text="<b>Who</b> are you?")
    [jail] = DashboardClient(game, "Dov").get_page("me").select_text("#rooms section")
    assert "The Jailor" in jail and "<b>Who</b> are you?" in jail and "Cy" not in jail
    assert "are you?" not in DashboardClient(game, "Eli").get_page("me").text


def test_a_replacement_ends_the_old_access_and_gets_the_history():
    game = start_night()
    bob = DashboardClient(game, "Bob")
    game.send_pm("Ada", "say the old plan")
    game.send_control("replace Bob with Zed")
    assert [bob.get_page(path).status for path in ("me", "me/history")] == [403, 403]
    assert all("the old plan" in DashboardClient(game, "Zed").get_page(path).text for path in ("me", "me/history"))
    assert DashboardClient(game).get_page("me").status == DashboardClient(game, "The Host").get_page("me").status == 403


def test_the_page_does_not_run_ahead_of_a_held_write_up():
    game = start_night()
    game.send_control("review on")
    game.send_pm("Eli", "investigate Ada")
    game.send_pm("Ada", "kill Fen")
    game.send_control("end phase")
    eli, fen = DashboardClient(game, "Eli"), DashboardClient(game, "Fen")
    assert not re.search("Day 2|dead|died|not Town", eli.get_page("me").text + fen.get_page("me").text)
    game.send_control("approve")
    assert "Ada" in eli.get_page("me").select_text("#role")[0] and "you are dead" in fen.get_page("me").text


def test_the_version_does_not_reveal_other_players_activity():
    game = start_night()
    fen, bob = DashboardClient(game, "Fen"), DashboardClient(game, "Bob")
    versions = get_version(fen), get_version(bob)
    game.send_pm("Ada", "kill Fen\n\nsay done")
    statuses = [
        client.get_page(f"me?version={version}").status for client, version in zip((fen, bob), versions, strict=True)
    ]
    assert statuses == [204, 200]


@pytest.mark.browser
def test_new_lines_appear_on_a_phone_without_losing_typed_text(tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (executable := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on the PATH")
    game = start_night()
    save_database(tmp_path)
    with serve_app(create_app(game.worker.config)) as url, playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=executable).new_page(viewport={"width": 375, "height": 700})
        page.goto(create_link(game, "Bob", WebConfig(public_url=url)))
        page.get_by_role("button", name="Sign in").click()
        page.get_by_label("Message to Mafia chat").fill("half a thought")
        game.send_pm("Ada", "kill Gus\n\nsay Gus it is")
        playwright.expect(page.get_by_role("log")).to_contain_text("Gus it is", timeout=20_000)
        assert page.get_by_label("Message to Mafia chat").input_value() == "half a thought"
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.get_by_role("button", name="Send").dblclick()
        assert get_texts(game.advance_time("1m"))["Cy"].count("half a thought") == 1
        playwright.expect(page.get_by_role("log")).to_contain_text("half a thought", timeout=20_000)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
