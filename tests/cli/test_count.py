"""`modbot count`, on the practice forum and on pages saved from it."""

import json
import re
from inspect import signature
from pathlib import Path
from typing import get_args

import pytest
import requests

import modbot
from modbot.parsing.votes.count import CountResult
from modbot.parsing.votes.decision import AmbiguityReason
from modbot.practice.site import PAGE_SIZE

DOC_PAGE = (Path(__file__).parents[2] / "docs/counting.md").read_text(encoding="utf-8")


@pytest.fixture
def day(shell):
    """Three pages, with a vote on each. The configuration is deleted, as the command needs none."""
    Path("config.toml").unlink()
    Path("players.txt").write_text("Players\n1. Ada (aka Sparkles)\n2. bob\n3. Cy replaces Heron\n4. Dov\n5. Eli\n")
    shell.votes = []
    for name, text in [("Ada", "Vote: Heron"), ("Bob", "vote sparkles"), ("Dov", "VOTE: CY")]:
        shell.votes.append(shell.add_post(name, f"[b]{text}[/b]").id)
        for _ in range(PAGE_SIZE // 2):
            shell.add_post("Eli", "Hmm.")
            shell.add_post("Cy", "[quote=Ada][b]Vote: Dov[/b][/quote] Why?")
    return shell


def run_count(shell, options="", status=0, thread=None):
    return shell(f"count {thread or shell.thread_url} --players players.txt {options}", status)


def get_wagons(shell, options="", thread=None):
    report = json.loads(run_count(shell, f"--json {options}", thread=thread))
    return {wagon["target"]: wagon["voters"] for wagon in report["wagons"]}


def save_pages(shell, *pages):
    Path("saved").mkdir(exist_ok=True)
    for page in pages:
        Path(f"saved/{9 - page}.html").write_bytes(requests.get(f"{shell.thread_url}?page={page}").content)
    return "saved"


def test_a_thread_is_counted_from_its_url(day):
    assert "Cy (2): Ada, Dov\nAda (1): Bob\n\nNot voting (2): Cy, Eli\n\nWith 5 alive, it takes 3" in run_count(day)


def test_the_tally_comes_in_each_markup_with_links_to_the_votes(day):
    assert f"[b]Cy[/b] (2): [url={day.url}" in run_count(day, "--format bbcode")
    assert f"**Cy** (2): [Ada]({day.url}" in run_count(day, "--format Markdown")


def test_a_tally_pasted_by_a_player_casts_no_vote(day):
    day.add_post("Eli", run_count(day, "--format bbcode --history"))
    report = json.loads(run_count(day, "--json"))
    assert (len(report["votes"]), report["unclear"]) == (3, [])


def test_the_history_lists_every_attempt_in_order(day):
    day.add_post("Bob", "[b]Unvote, vote: Xerxes[/b]")
    hammer = day.add_post("Eli", "[b]Vote: Cy[/b]")
    day.add_post("Ada", "[b]Unvote[/b]")
    printed = run_count(day, "--history")
    history = [line.partition(": ")[2] for line in printed.splitlines() if line.startswith("- Post")]
    assert history[2:] == ["Dov votes Cy", "Bob unvotes", "Bob is unclear, and not counted", "Eli votes Cy"]
    assert f"Eli's post {hammer.id} made a majority for Cy." in printed
    assert "stopped at the hammer, 1 post before the end" in printed
    assert get_wagons(day, "--no-hammer") == {"Cy": ["Dov", "Eli"]}


def test_a_post_range_is_given_by_url_id_or_index(day):
    first, second, third = day.votes
    assert get_wagons(day, f"--from '{day.thread_url}?at={second}#p{second}'") == {"Ada": ["Bob"], "Cy": ["Dov"]}
    assert get_wagons(day, f"--from {second} --to {third - 1}") == {"Ada": ["Bob"]}
    assert get_wagons(day, "--from '#2' --to '#2'") == {"Cy": ["Ada"]}
    assert '"#9999"' in run_count(day, "--from 9999", 1)
    assert "Swap them" in run_count(day, f"--from '#3' --to {first}", 1)


def test_the_host_rules_on_an_unclear_vote(day):
    post = day.add_post("Eli", "[b]Vote: the bird[/b]").id
    assert f"--rule {post}=NAME" in run_count(day)
    assert json.loads(run_count(day, f"--rule {post}=heron --json"))["hammer"]["post"] == str(post)
    assert get_wagons(day, f"--rule {day.votes[0]}=nothing --rule '{day.votes[1]}=no lynch'") == {
        "(no lynch)": ["Bob"],
        "Cy": ["Dov"],
    }
    assert 'Did you mean "Dov"' in run_count(day, f"--rule {post}=Dovv", 1)
    assert "POST=NAME" in run_count(day, "--rule Dov", 1)


def test_a_voter_whom_the_list_lacks_or_misspells_is_named(day):
    day.add_post("Marigold", "[b]Vote: Cy[/b]")
    assert "not listed: votes by Marigold" in run_count(day)
    Path("players.txt").write_text("Ada, Bob, Cy, Dov, Eli, Marigld")
    assert '"Marigld" has no posts, but "Marigold" votes' in run_count(day, status=1)


def test_saved_pages_give_the_same_count_in_any_order(day):
    assert get_wagons(day, thread=save_pages(day, 1, 2, 3, 4)) == get_wagons(day)


def test_a_gap_in_the_saved_pages_is_refused_and_a_missing_end_is_noted(day):
    assert "A page is missing" in run_count(day, status=1, thread=save_pages(day, 1, 3))
    assert "goes on after these pages" in run_count(day, thread=save_pages(day, 2))


def test_no_hammer_is_declared_while_comments_are_hidden_behind_a_stub(shell):
    def build_comment(name):
        data = {"id": name.lower(), "author": name, "author_fullname": f"t2_{name}", "created_utc": 1, "edited": False}
        data |= {"link_id": "t3_abc", "replies": "", "body": "x", "body_html": "<strong>vote Cy</strong>"}
        return {"kind": "t1", "data": data}

    Path("players.txt").write_text("Ada, Bob, Cy")
    for stubs, hammered in [
        ([], True),
        ([{"kind": "more", "data": {"parent_id": "t3_abc", "children": ["zzz"]}}], False),
    ]:
        listing = {"kind": "Listing", "data": {"children": [build_comment("Ada"), build_comment("Bob"), *stubs]}}
        Path("thread.json").write_text(json.dumps([listing]))
        assert bool(json.loads(run_count(shell, "--json", thread="thread.json"))["hammer"]) is hammered


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count nowhere.html -p players.txt", "nowhere.html"),
        ("count players.txt -p players.txt", "not a page of a forum"),
        ("count . -p players.txt", "no saved pages"),
        ("count {url}thread/99 -p players.txt", "thread"),
        ("count {url}thread/1 -p nobody.txt", "nobody.txt"),
        ("count {url}thread/1 page.html -p players.txt", "one URL"),
    ],
)
def test_invalid_input_names_its_cause(shell, line, cause):
    Path("players.txt").write_text("Ada\nBob\n")
    assert cause in shell(line.format(url=shell.url), 1)


def test_the_documented_list_gives_the_documented_tally_and_its_code_runs(day):
    tally, players = re.findall(r"```text\n(.*?)```", DOC_PAGE, re.DOTALL)
    Path("players.txt").write_text(players)
    assert tally in run_count(day)
    exec(re.search(r"```python\n(.*?)```", DOC_PAGE, re.DOTALL)[1], {})


def test_the_doc_page_names_every_option_argument_result_and_reason(shell):
    options = set(re.findall(r"--[a-z-]+", shell("count --help"))) - {"--help"}
    reasons = get_args(AmbiguityReason)
    documented_names = [*options, *signature(modbot.count).parameters, *signature(CountResult).parameters, *reasons]
    assert [name for name in documented_names if f"`{name}" not in DOC_PAGE] == []


def save_topic(*posts):
    """Save a Discourse topic. Each post is (author, html), with a third item if it was edited."""
    records = [
        {"id": number, "post_number": number, "topic_id": 9, "post_type": 1, "version": 1 + len(edit)}
        | {"username": author, "user_id": sum(author.encode()), "cooked": html}
        | {"created_at": f"2030-01-07T12:{number:02}:00Z", "updated_at": f"2030-01-07T{12 + len(edit)}:{number:02}:00Z"}
        for number, (author, html, *edit) in enumerate(posts, 1)
    ]
    topic = {"id": 9, "title": "Game", "posts_count": len(posts), "post_stream": {"posts": records}}
    Path("topic.json").write_text(json.dumps(topic))
    return "topic.json"


def test_a_hammer_that_depends_on_an_edited_post_is_unconfirmed(shell):
    Path("players.txt").write_text("Ada\nBob\nCy")
    topic = save_topic(
        ("Bob", "<b>vote Cy</b>", "edited"), ("Ada", "<b>vote Bob</b>", "edited"), ("Cy", "<b>vote Bob</b>")
    )
    output = run_count(shell, thread=topic)
    assert "Bob's post 1 was edited" in output and "Ada's post 2 was edited" in output
    assert "The hammer is unconfirmed, because" in output
    assert json.loads(run_count(shell, "--json --rule 2=Bob", thread=topic))["hammer"]["confirmed"]


def test_a_late_edit_that_may_have_removed_an_unvote_makes_a_hammer_unconfirmed(shell):
    Path("players.txt").write_text("Ada\nBob\nCy")
    topic = save_topic(("Ada", "<b>vote Bob</b>"), ("Ada", "Hmm.", "edited"), ("Cy", "<b>vote Bob</b>"))
    assert not json.loads(run_count(shell, "--json", thread=topic))["hammer"]["confirmed"]


def test_either_account_of_a_hydra_moves_its_one_vote(shell):
    Path("players.txt").write_text("1. Ada\n2. Bob + Cy\n3. Dov\n4. Eli")
    topic = save_topic(("Bob", "<b>vote Dov</b>"), ("Cy", "<b>vote Ada</b>"), ("Dov", "<b>vote Cy</b>"))
    assert get_wagons(shell, thread=topic) == {"Ada": ["Bob + Cy"], "Bob + Cy": ["Dov"]}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_sheet_is_read_in_each_encoding_that_excel_writes(shell, encoding):
    Path("players.txt").write_bytes("Player;Status\r\nAda;Alive\r\nZoë;Alive\r\nCy;Alive\r\n".encode(encoding))
    assert get_wagons(shell, thread=save_topic(("Ada", "<b>vote Zoë</b>"))) == {"Zoë": ["Ada"]}


def test_other_vote_formats_are_options(shell):
    Path("players.txt").write_text("Ada\nBob\nCy\nDov\nEli")
    posts = [
        ("Ada", "<b>Bob</b>"),
        ("Bob", '<font color="red">Cy</font>'),
        ("Cy", '<span class="vote">VOTE: Eli</span>'),
    ]
    topic = save_topic(*posts)
    assert get_wagons(shell, thread=topic) == {"Eli": ["Cy"]}
    assert get_wagons(shell, "--bare-names --vote-color red", topic) == {"Bob": ["Ada"], "Cy": ["Bob"], "Eli": ["Cy"]}
    assert "Invalid vote color" in run_count(shell, "--vote-color reddish", 1, topic)
