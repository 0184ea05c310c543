import re
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from markdown_it import MarkdownIt

from modbot.engine import views
from modbot.engine.events import hosting, private, public
from modbot.engine.events.audience import HOSTS, RECORD, THREAD, Event, to_seats
from modbot.markup import Markup
from modbot.parsing.body import read_body
from modbot.parsing.orders.actions import OrderParseReason
from modbot.parsing.votes.decision import AmbiguityReason
from modbot.parsing.votes.parser import VoteParser
from modbot.practice import preview
from modbot.rendering import environment, file_copying
from modbot.rendering.dialects import DEADLINE
from modbot.rendering.messages import LOG_ONLY_EVENTS, MessageCategory
from modbot.rendering.renderer import Renderer
from modbot.rendering.samples import NOW
from modbot.rules.loading import load_ruleset

GAMES = ["classic", "1984", "salem", "star-wars"]
NIGHT = views.PhaseView("night", 1)
PLAYER = to_seats(0)


@cache
def load_game(name):
    rules = load_ruleset(name)
    return rules, preview.deal_sample_game(rules)


def render_messages(*events, name="classic", dialect="plain", **options):
    rules, _ = load_game(name)
    return Renderer(dialect, voice=rules.voice).render_events(events, rules, **options)


def render_text(event, name="classic", dialect="plain"):
    return render_messages(event, name=name, dialect=dialect)[0].text


def list_codes(literal):
    return [code for part in get_args(literal) for code in ([part] if isinstance(part, str) else list_codes(part))]


def test_every_event_that_is_sent_has_a_template_and_a_sample():
    sent_types = {event for event in Event.__subclasses__() if event not in LOG_ONLY_EVENTS}
    assert {event.template for event in sent_types} <= set(file_copying.list_data_files("templates"))
    assert sent_types <= {type(event) for event in preview.list_sample_events(*load_game("classic"))}


@pytest.mark.parametrize("name", GAMES)
def test_every_sample_renders_in_every_variant_with_only_names_and_headings_in_bold(name):
    rules, dealt = load_game(name)
    reader = VoteParser(Markup(), {seat: [player] for seat, player in enumerate(["Ada", "Bob", "Cy", "Dov", "Eli"])})
    for number in range(1, 7):
        for event in preview.list_sample_events(rules, dealt, number)[len(dealt) if number > 1 else 0 :]:
            for message in render_messages(event, name=name, dialect="markdown"):
                html = MarkdownIt().render(message.text)
                assert reader.parse_post(html, 4).kind == "nothing", message.text
                assert not re.search(r"\*|None|[^ ]  +[^ \n]|\.\.(?!\.)", read_body(html, Markup()).full_text), html


def test_every_rejection_reason_has_distinct_text():
    text_by_code = {
        code: render_text(private.CommandRejected(PLAYER, code, text="x"))
        for code in {*list_codes(private.RejectionReason), *list_codes(OrderParseReason)}
    }
    unknown = render_text(private.CommandRejected(PLAYER, "unheard_of", text="x"))
    assert [code for code, words in text_by_code.items() if words == unknown] == []


def test_every_ambiguity_reason_has_distinct_text():
    votes = [views.UnclearView("Ada", "1", "", "vote x", code) for code in [*list_codes(AmbiguityReason), "unheard_of"]]
    assert len({render_text(hosting.VoteUnclear(HOSTS, vote)) for vote in votes}) == len(votes)


def test_every_control_rejection_outcome_and_finding_has_distinct_text():
    problems = [hosting.ControlRejected(HOSTS, "x", code, "Ada") for code in list_codes(hosting.ControlRejectionReason)]
    steps = [views.TraceStep("kill", "Ada", "kill", ("Bob",), outcome) for outcome in list_codes(views.StepOutcome)]
    accounts = [hosting.PhaseReport(HOSTS, NIGHT, (), (), (step,)) for step in steps]
    facts = list_codes(views.Finding.__annotations__["what"])
    findings = [private.FindingReported(PLAYER, views.Finding(fact, "Ada", ("x",), "look", NIGHT)) for fact in facts]
    events = [*problems, *accounts, *findings]
    assert len({render_text(event) for event in events}) == len(events)


def test_a_step_gives_each_recipient_one_message_in_the_order_of_their_first_event():
    messages = render_messages(
        private.RequestReceipt(to_seats(2)),
        public.PublicNotice(THREAD, "First."),
        private.PrivateNotice(to_seats(1, 2), "A secret."),
        public.PublicNotice(RECORD, "Only stored."),
        hosting.ChatLogged(HOSTS, 1, "Bob", "", (), "Only stored."),
        hosting.StalemateWarning(HOSTS, 2),
        public.PublicNotice(THREAD, "Second."),
    )
    assert [(message.to, message.kind) for message in messages] == [
        (to_seats(2), MessageCategory.WRITE_UP),
        (THREAD, MessageCategory.WRITE_UP),
        (to_seats(1), MessageCategory.WRITE_UP),
        (HOSTS, MessageCategory.ACCOUNT),
    ]
    assert messages[1].text == "First.\n\nSecond."
    assert messages[2].text == "A secret."
    assert not any("Only stored" in message.text for message in messages)


@pytest.mark.parametrize("name", GAMES)
def test_every_pm_to_a_player_has_one_of_three_neutral_topics(name):
    events = [event for event in preview.list_sample_events(*load_game(name)) if event.to.who in ("seats", "account")]
    subjects = {message.subject for event in events for message in render_messages(event, name=name)}
    assert subjects == {"your role", "reply", "notice"}


def test_prose_opens_the_post_and_the_hosts_account_leads_with_the_outcome():
    dawn = public.NightEnded(THREAD, NIGHT, (views.Death("Ada", "Cop", "Town"),), (), ())
    day = public.PhaseOpened(THREAD, views.PhaseView("day", 2), NOW - NOW, ("Bob", "Cy"), 2)
    account = hosting.PhaseReport(HOSTS, NIGHT, (views.OrderView("Cy", "kill", ("Ada",)),), ("Bob",), ())
    post, private_account = render_messages(dawn, day, account, dialect="bbcode", prose="It was **cold**. [img]")
    assert re.search(r"^It was \[b\]cold\[/b\]\. \[\u2060img\].*Cop.*Day 2", post.text, re.DOTALL)
    assert "kill" not in post.text
    assert private_account.text.split("\n")[1] == "Ada, [b]Cop[/b] (Town), died."
    assert "morning bell" not in post.text
    assert "kill Ada" in private_account.text
    assert DEADLINE not in private_account.text


def test_a_death_that_ends_the_game_omits_the_dead_talk_rule():
    died = private.LifeChanged(PLAYER, False, (), ())
    ended = next(
        event for event in preview.list_sample_events(*load_game("classic")) if isinstance(event, public.GameEnded)
    )
    assert "do not post" in render_text(died)
    assert render_messages(died, ended)[0].text == "You have died."


def test_a_tally_links_each_vote_and_lists_what_it_could_not_count():
    tally = next(
        event for event in preview.list_sample_events(*load_game("classic")) if isinstance(event, public.Tallied)
    )
    written = render_text(tally, dialect="bbcode")
    for wagon in tally.tally.wagons:
        assert all(f"[url={vote.url}]{vote.voter}[/url]" in written for vote in wagon.votes)
    assert "as of [url=https://forum.example/post/132]post 132[/url]" in written
    assert "'s post 130[/url]: the name could mean" in written


@pytest.mark.parametrize("name", GAMES)
def test_a_role_pm_gives_every_order_and_the_opening_post_every_ruling(name):
    rules, dealt = load_game(name)
    for card in (event for event in dealt if isinstance(event, private.RoleCard)):
        assert all(
            f'"{entry.syntax}"' in render_text(card, name) for entry in (*card.seat.role.abilities, *card.seat.items)
        )
    opening = render_text(next(event for event in dealt if isinstance(event, public.GameOpened)), name)
    assert all(ruling in opening for ruling in rules.rulings.values())


@pytest.mark.parametrize("name", GAMES)
def test_the_flavour_names_no_role_and_differs_from_one_night_to_the_next(name):
    rules, _ = load_game(name)
    jinja = environment.get_environment(None, rules.voice)
    flavour = " ".join(
        jinja.loader.get_source(jinja, entry)[0] for entry in jinja.list_templates() if entry.startswith("story/")
    )
    assert [role.name for role in rules.roles.values() if re.search(rf"\b{role.name}\b", flavour)] == []
    dawn = public.NightEnded(THREAD, NIGHT, (views.Death("Ada"),), (), ())
    stories = [
        render_text(replace(dawn, phase=replace(NIGHT, number=number)), name).split("\n")[1] for number in range(1, 6)
    ]
    assert len(set(stories)) == 5


def test_a_template_cannot_see_a_closed_setup(tmp_path):
    (tmp_path / "templates/public").mkdir(parents=True)
    (tmp_path / "templates/public/paused.j2").write_text("{{ rules.deal.casts }} {{ rules.deal.sides }}")
    assert (
        Renderer(home=tmp_path).render_events([public.Paused(THREAD, False)], load_game("salem")[0])[0].text == "{} {}"
    )
