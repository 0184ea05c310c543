"""The vote tag of Discourse's votecount plugin, from the API's response to the game's tally."""

from tests.forums.fakes.discourse import FakeDiscourse
from tests.forums.fakes.game import HOST, PLAYERS, FakeApiGame
from tests.forums.fakes.server import SECRET


def test_vote_tags_cast_and_withdraw_votes_except_in_a_quote(monkeypatch):
    monkeypatch.setenv("FAKE_FORUM_SECRET", SECRET)
    mention = '<a class="mention" href="/u/elke">@Elke</a>'
    posts = [
        ("Ada", '<p>Too quiet. <span class="vote">VOTE: Cato</span></p>'),
        ("Cato", f'<p><span class="vote">VOTE: {mention}</span></p>'),
        ("Elke", '<p><span class="vote">VOTE: Ada</span></p>'),
        ("Elke", '<p>On reflection <span class="vote">UNVOTE</span></p>'),
        (
            "Ada",
            '<aside class="quote"><blockquote><span class="vote">VOTE: Elke</span></blockquote></aside><p>Why?</p>',
        ),
    ]
    with FakeDiscourse([HOST, *PLAYERS]) as forum:
        game = FakeApiGame(forum, forum.create_thread(HOST, "Welcome, all."))
        game.sign_up()
        for author, html in posts:
            forum.advance_clock(seconds=1)
            forum.posts[forum.add_post(game.thread, author, "placeholder")]["cooked"] = html
        game.run_until_idle()
        state = game.stored.state
    names = {seat.id: seat.name for seat in state.seats}
    assert {names[voter]: names[vote.target] for voter, vote in state.today.votes.items()} == {
        "Ada": "Cato",
        "Cato": "Elke",
    }
