import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.engine import commands as c
from modbot.engine.game import apply_command
from modbot.parsing.orders.message_parser import MAX_COMMANDS
from modbot.parsing.orders.preprocessing import MAX_CHARACTERS, find_game_tags
from modbot.rendering.renderer import Renderer
from tests.parsing.order_harness import MARKDOWN, OTHERS, build_message, create_game, parse_commands, parse_to_text

MAFIA, JAILOR = "salem: Mafia Roleblocker", "salem: Jailor"
CASTS = ["1984: Big Brother", "1984: Julia", JAILOR, MAFIA, "star-wars: Han Solo", "star-wars: Chewbacca"]
TOKENS = """kill watch avenge Winston use gin cigarette jail execute block cancel trial eat change to my no not if or
don't and then please say whisper will ask question answer away until friday sleep me help spring [spring] un-
self- N1 with > ** ~~ ` - 1. , . ? ! : ( ) ' \\ @ <b> &amp; é \u202e \u0000 😈"""
prose = st.lists(st.sampled_from([*TOKENS.split(), *OTHERS]), min_size=1, max_size=12).map(" ".join)
messages = st.lists(prose | st.text(max_size=20), max_size=5).map("\n".join)
property_settings = settings(derandomize=True, max_examples=300, deadline=None, database=None)


@pytest.mark.parametrize(
    ("cast", "text", "expected"),
    [
        (MAFIA, "say kill Bob", "say: kill Bob"),
        (MAFIA, "Say: let's block Cy. Kill Bob?", "say: let's block Cy. Kill Bob?"),
        (MAFIA, "say mafia kill Bob", "say mafia: kill Bob"),
        (MAFIA, "say Mafia are great", "say mafia: Mafia are great"),
        (MAFIA, "say Mafia: we are great", "say mafia: we are great"),
        (MAFIA, "say Dead men tell no tales", "say: Dead men tell no tales"),
        (MAFIA, "Will:\n\n3. Bob\n4. Cy", "will: 3. Bob /  / 4. Cy"),
        (MAFIA, "1. say hello", "say: hello"),
        (MAFIA, "say Who?\nI could kill Bob\nor Cy", "say: Who? / I could kill Bob / or Cy"),
        (MAFIA, "whisper to Mr. Lee: kill Bob", "whisper Mr. Lee: kill Bob"),
        (MAFIA, "whisper Bob hi\nwhisper Cy ho", "whisper Bob: hi; whisper Cy: ho"),
        (MAFIA, "say to Bob: hi", "whisper Bob: hi"),
        (MAFIA, "say Bob is next", "say: Bob is next"),
        (MAFIA, "ask can I kill Bob", "ask: can I kill Bob"),
        (JAILOR, "question Should I execute you?", "jail: Should I execute you?"),
        (JAILOR, "answer I am the Doctor\nI healed Bob", "jail: I am the Doctor / I healed Bob"),
        (JAILOR, "question Who are you?\n\nThanks,\nAda", "jail: Who are you?"),
        ("classic: Messenger", "send Bob: kill Cy", "send Bob kill Cy"),
    ],
)
def test_chat_is_relayed_unchanged_and_orders_nothing(cast, text, expected):
    assert parse_to_text(cast, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kill Bob\nsay done", "kill Bob; say: done"),
        ("kill Bob, and say done", "kill Bob; say: done"),
        ("say done\n\nkill Bob", "kill Bob; say: done"),
        ("say done\nkill Bob", "say: done; ?order_in_talk [kill Bob]"),
        ("whisper Bob and Cy hello", "?one_hearer"),
        ("whisper Sam hello", "?several_names"),
    ],
)
def test_orders_are_separated_from_chat_and_chat_is_never_misdirected(text, expected):
    assert parse_to_text(MAFIA, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("will I am the Jailor. N1 jail Bob", "will: I am the Jailor. N1 jail Bob"),
        ("My last will is: Jailor\nN1: jail Bob", "will: Jailor / N1: jail Bob"),
        ("will Do not trust Bob", "will: Do not trust Bob"),
        ("jail Bob\nwill I jailed Bob", "jail Bob; will: I jailed Bob"),
        ("will Jailor\njail Bob", "will: Jailor / jail Bob; ?order_in_will [jail Bob]"),
        ("will Was the Jailor. Get Bob", "will: Was the Jailor. Get Bob"),
        ("will clear", "will:"),
        ("Will jail Bob tonight", "?unsure_will [jail Bob]; +message"),
        ("My will stays the same. Jail Bob", "jail Bob"),
        ("Is my will saved? Jail Bob", "jail Bob; +question"),
        ("jail Bob and update my will: I am the Jailor", "jail Bob; will: I am the Jailor"),
        ("Add to my will: N1 jail Bob", "will: N1 jail Bob"),
        ("my will should have that I jail Bob\njail Bob", "?unsure_will; +message"),
        *[
            (f"{introduction}\nN1: jail Bob", "will: N1: jail Bob")
            for introduction in (
                *("Please update my will:", "Here's my new will.", "LW:", "Last will and testament", "Will (N1):"),
                *("If I die, post this:", "Updated will", "Could you set my will to the following?", "Will update:"),
            )
        ],
    ],
)
def test_a_will_is_changed_only_when_that_is_meant(text, expected):
    assert parse_to_text(JAILOR, text, others=["Bob", "Cy"]) == expected


@pytest.mark.parametrize("text", ["I will jail Will", "jail Will", "Will", "Will please"])
def test_a_player_named_will_is_not_a_will(text):
    assert parse_to_text(JAILOR, text) == "jail Will"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("jail Bob\nquestion Who are you?", "jail Bob; jail: Who are you?"),
        ("Jail Bob. Questions: Role? Target?", "jail Bob; jail: Role? Target?"),
        ("Jail Bob and ask him: what is your role?", "jail Bob; jail: what is your role?"),
        ("Jail Bob. What is your role?", "jail Bob; jail: What is your role?"),
        ("jail Bob\n1. Role?\n2. Last target?", "jail Bob; jail: 1. Role?; jail: 2. Last target?"),
        ("Jail Bob. Can I change it later?", "jail Bob; +question"),
        ("Question for the host: when is dusk?", "+question"),
    ],
)
def test_questions_may_follow_the_jail_order(text, expected):
    assert parse_to_text(JAILOR, text) == expected


@pytest.mark.parametrize(
    ("text", "subject", "tags"),
    [
        ("kill Bob", "Re: [spring] Classic Mafia", {"spring"}),
        ("Hi,\nspring-2: kill Bob", "Re: [spring] Classic Mafia", {"spring-2"}),
        ("kill Bob [SPRING]", "", {"spring"}),
        ("kill Bob", "game spring-2", {"spring-2"}),
        ("say I love spring", "", set()),
    ],
)
def test_a_message_names_its_game_by_the_tag(text, subject, tags):
    assert find_game_tags(build_message(text, subject), MARKDOWN, ["spring", "spring-2"]) == tags


@pytest.mark.parametrize("unit", ["-", ". ", '" ', "my will ", "hi mod ", "i need to ", "\n"])
@pytest.mark.parametrize("prefix", ["a", "say ", "will: "])
def test_a_repetitive_message_at_the_size_limit_orders_nothing(prefix, unit):
    text = (prefix + unit * MAX_CHARACTERS)[: MAX_CHARACTERS - 1]
    commands = parse_to_text(MAFIA, text, html=text.replace("\n", "<br>"))
    assert commands.startswith(("?", "say", "will", "+"))


@property_settings
@given(
    frame=st.sampled_from(["if Cy claims, {}", "Cy said: {}", "{}?", "{}. jk", "tomorrow {}", "maybe {}", '"{}", lol']),
    order=st.sampled_from(["kill Bob", "nk Bob", "we take out Bob", "Bob dies", "the kill is Bob", "block Bob"]),
    before=st.sampled_from(["", "Hi! ", "What a day. ", "N1: "]),
    after=st.sampled_from(["", "\nThanks", "\nHe is loud."]),
)
def test_an_embedded_order_is_never_accepted_and_always_reaches_the_hosts(frame, order, before, after):
    commands = parse_commands(*create_game(MAFIA), before + frame.format(order) + after)
    assert not any(isinstance(parsed, c.Order | c.Cancel) for parsed in commands)
    assert any(isinstance(parsed, c.ContactHosts) or parsed.is_order for parsed in commands)


@property_settings
@given(cast=st.sampled_from(CASTS), text=messages, subject=prose | st.just(""))
def test_any_message_is_parsed_applied_and_answered(cast, text, subject):
    rules, state = create_game(cast)
    commands = parse_commands(rules, state, text, subject)
    assert 1 <= len(commands) <= MAX_COMMANDS
    for command in commands:
        if isinstance(command, c.Command):
            assert Renderer("bbcode").render_events(apply_command(rules, state, command), rules)


@property_settings
@given(cast=st.sampled_from(CASTS), start=st.sampled_from(["say ", "ask ", "will: ", "whisper Bob ", "> "]), text=prose)
def test_no_line_of_chat_or_of_a_quote_is_an_order(cast, start, text):
    assert not any(
        isinstance(parsed, c.Order | c.Cancel | c.RequestEarlyDawn)
        for parsed in parse_commands(*create_game(cast), start + text)
    )


@property_settings
@given(cast=st.sampled_from(CASTS), text=prose)
def test_an_order_names_only_players_whose_names_were_typed(cast, text):
    rules, state = create_game(cast)
    for order in parse_commands(rules, state, text):
        if isinstance(order, c.Order):
            assert all(state.seats[seat].name in text or seat == 0 for seat in order.targets)
