"""Two days and a night of Classic Mafia. The players know only what the board shows them."""

import re

from bs4 import BeautifulSoup

from tests.live.board import extract_text


def read_roles(game):
    """Return the players' names, ordered as Goon, Cop, Doctor and then the Townies."""
    order = ["Mafia Goon", "Cop", "Doctor", "Vanilla Townie"]
    roles = {}
    for name in game.players:
        pm_text = " ".join(extract_text(message.html) for message in game.list_bot_pms(name))
        (roles[name],) = re.findall(f"You are ({'|'.join(order)})", pm_text)
    return sorted(roles, key=lambda name: order.index(roles[name]))


def play_classic(game, on_new_phase=lambda: None, may_lock=True):
    game.sign_up()
    on_new_phase()
    goon, cop, doctor, victim, changing_voter, quoting_player, protected_player = read_roles(game)

    game.add_post(changing_voter, f"Just a feeling. [b]Vote: {cop}[/b]")
    game.add_post(goon, "Morning, all.")
    game.wait_until_read()
    game.add_post(goon, f"[b]VOTE: {victim}[/b]")  # a double post, which some boards merge into the one already read
    game.add_post(quoting_player, f'[quote="{goon}"][b]VOTE: {victim}[/b][/quote]\nThat is a thin case.')
    game.add_post(changing_voter, f"I have changed my mind. [b]Vote: {victim}[/b]")
    game.add_post(doctor, f"[b]vote {victim}[/b]")
    game.add_post(protected_player, "Where are we? [b]Vote count[/b]")
    game.run_until_idle()
    assert game.stored.state.current_phase.label == "Day 1", "the quoted vote must not be the fourth"
    posts, _ = game.read_thread()
    latest = {post.author.name: post for post in posts}
    links = {link["href"] for link in BeautifulSoup(game.list_bot_posts()[-1].html, "lxml").select("a[href]")}
    assert links - {latest[protected_player].url} == {latest[name].url for name in (goon, changing_voter, doctor)}

    game.add_post(cop, f"Sorry. [b]Vote: {victim}[/b]")
    game.run_until_idle()
    assert game.stored.state.current_phase.label == "Night 1"
    assert game.read_thread()[1] == may_lock, "the thread is locked at night"
    on_new_phase()

    game.send_pm(goon, f"kill {protected_player}")
    game.send_pm(doctor, f"protect {protected_player}")
    game.send_pm(cop, f"investigate {goon}")
    game.run_until_idle()
    game.end_phase()
    game.run_until_idle()
    assert {seat.name for seat in game.stored.state.living} == set(game.players) - {victim}
    assert not game.read_thread()[1]
    result = extract_text(game.list_bot_pms(cop)[-1].html)
    assert goon in result
    assert "Not Town" in result

    on_new_phase()
    for name in (cop, doctor, quoting_player, protected_player):
        game.add_post(name, f"I believe the cop. [b]Vote: {goon}[/b]")
    game.run_until_idle()
    assert game.stored.state.winning_teams == ["town"]
    assert game.stored.state.seed in extract_text(game.list_bot_posts()[-1].html)
