from dataclasses import fields
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.errors import ModbotError
from modbot.parsing.controls.parser import ControlContext, parse_control, split_control_lines
from modbot.parsing.controls.table import CONTROLS
from modbot.records import Account
from tests.parsing.order_harness import HOST, MARKDOWN, NOW, OTHERS, build_message, create_game

MEMBERS = {name.lower(): Account(name, name) for name in ["Zoe", "Van Helsing", "Player Because"]}
SAMPLES = {
    **{"player": "Mr. Lee", "account": "Player Because", "vote": "Bob", "winners": "Brotherhood, Bob"},
    **{"role": "Big Brother", "item": "Victory Gin", "order": "hide Bob", "time": "friday 8pm", "length": "2 days"},
    **{"post": "12", "number": "3", "word": "abc", "name": "Bruce", "text": 'Say "hi"\nbecause', "switch": "on"},
    "occasion": "start of day 3",
}


def parse_line(line, staff_role="host"):
    rules, state = create_game("1984: Goldstein")
    context = ControlContext(
        state, rules, HOST, staff_role, NOW, "America/New_York", lambda name: MEMBERS.get(name.lower())
    )
    return parse_control(line, context)


def describe_action(line):
    """The action, with each of its values that is not the default. Seat 1 is Bob's."""
    action = parse_line(line).action
    values = [getattr(action, field.name) for field in fields(action) if field.name not in ("at", "by")]
    defaults = [field.default for field in fields(action) if field.name not in ("at", "by")]
    non_default_values = [value for value, default in zip(values, defaults, strict=True) if value != default]
    shown = [
        f"{value:%a %H:%M}" if isinstance(value, datetime) else getattr(value, "name", value)
        for value in non_default_values
    ]
    return " ".join(map(str, [type(action).__name__, *shown]))


@pytest.mark.parametrize(
    ("action", "lines"),
    {
        "Start": ["start", "Start the game.", "please start"],
        "AddPlayer Van Helsing": ["add Van Helsing", "add player van helsing"],
        "AddPlayer Zoe True": ["reserve Zoe", "add Zoe as a reserve", "add reserve @Zoe"],
        "BarMember Zoe": ["bar Zoe", "ban Zoe"],
        "SetAlias 1 Bobby": ["alias Bob as Bobby", "alias Bob Bobby", "alias Bobby = Bob"],
        "Replace 3 Zoe": ["replace Mr. Lee with Zoe", "replace Mr. Lee Zoe"],
        "Replace 1": ["replace Bob"],
        "AppointStaff Zoe True": ["cohost Zoe", "add co-host Zoe", "appoint Zoe as co-host"],
        "AppointStaff Zoe": ["moderator Zoe", "make Zoe a moderator", "add moderator Zoe without spoilers"],
        "ShowDeal": ["deal", "show the deal"],
        "AssignRole Zoe Big Brother": ["assign Zoe as Big Brother", "assign Zoe Big Brother"],
        "ResendRole 1": ["resend role Bob", "resend role to Bob", "resend Bob's role"],
        "Extend 12:00:00": ["extend 12h", "Extend the deadline by 12 hours", "extend the night by half a day"],
        "SetDeadline Sat 01:00": [
            "deadline friday 8pm",
            "move the deadline to Fri 2000",
            "extend until 12 Jan 1am UTC",
        ],
        "Pause": ["pause", "Pause the game"],
        "Resume": ["resume", "unpause"],
        "EndPhase": ["end phase", "end the night"],
        "MoveThread https://f.example/2": ["move to https://f.example/2", "move to a new thread https://f.example/2"],
        "EndGame": ["end game", "end the game in a draw"],
        "EndGame ('brotherhood',) (2,)": ["end game for Brotherhood, Cy", "end the game, town and Cy win"],
        "RuleOnVote 12 1 True": ["count post 12 as Bob and remember", "count #12 as bob and remember"],
        "SetVote 1 2": ["set vote Bob to Cy", "set vote Bob Cy", "set Bob's vote to Cy"],
        "SetVote 1 None": ["void vote Bob", "void Bob’s vote"],
        "SetOrder 0 hide (1,)": ["set order Ada to hide Bob", "set Ada's order to Hide: Bob"],
        "KillPlayer 1": ["kill Bob", "KILL: bob"],
        "KillPlayer editing 1 True": ["modkill Bob because editing", "mod-kill Bob for editing"],
        "SetRole 1 Winston": ["set role Bob to Winston", "set Bob's role to Winston"],
        "GiveItem 1 gin": ["give item Bob gin", "give Bob a gin", "give the gin to Bob"],
        "GiveItem 1 gin True": ["take item Bob gin", "take gin from Bob", "take Bob's gin"],
        "WithholdWill 1": ["withhold will Bob", "withhold Bob's will"],
        "Announce Ready? Go, because I say so": ["announce: Ready? Go, because I say so"],
        "Undo night 1 False": ["undo night 1", "undo to the start of night 1"],
        "Undo night 1 True": ["undo confirm night 1", "undo night 1 confirm"],
        "SetReview 3:00:00": ["review on 3h", "review on for three hours"],
        "KillPlayer editing True 1 True": [
            "modkill Bob publicly because editing",
            "modkill Bob because editing (public)",
        ],
        "KillPlayer who does that? 1 True": ["modkill Bob because who does that?"],
        "MessagePlayer 3 Hi,\nbecause you asked?": [
            "message Mr. Lee Hi,\nbecause you asked?",
            "pm Mr. Lee: Hi,\nbecause you asked?",
        ],
        "WarnPlayer spam 1": ["warn Bob because spam", "warn Bob for spam"],
        "AddSpectator Zoe": ["spectator Zoe", "add spectator Zoe", "add Zoe as a spectator"],
        "SetLock True": ["lock", "lock the thread"],
        "SetPhaseLength day 2 days, 0:00:00": ["day length 48h", "set day length to two days"],
        "WriteProse end of Night 2 None Rain.": ["prose for night 2: Rain.", "Prose for the end of N2\nRain."],
        "WriteProse  1 He falls: splash.": [
            "prose for Bob: He falls: splash.",
            "prose for Bob's death He falls: splash.",
        ],
        "AddProse For years it rained.": ["prose For years it rained."],
        "RuleOnVote 46 1": [
            "count post post 46 as Bob",
            "count post https://f.example/viewtopic.php?t=3&start=20#p46 as Bob",
            "count https://f.example/index.php?topic=3.msg46#msg46 as Bob",
        ],
        "DecideFlag 3 warn": ["warn flag 3", "warn #3 second edit today"],
    }.items(),
)
def test_a_control_is_read_in_each_of_its_wordings(action, lines):
    assert [describe_action(line) for line in lines] == [action] * len(lines)


@pytest.mark.parametrize("control", CONTROLS, ids=lambda control: control.words)
def test_a_filled_in_form_is_read_as_its_own_control_with_its_reason(control):
    values = {argument.name: SAMPLES[argument.kind] for argument in control.arguments}
    parsed = parse_line(control.format_line(values, "it was wrong"))
    assert (parsed.control, parsed.reason) == (control, "it was wrong")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kill Sam", "Did you mean Samantha or Samuel"),
        ("kill Bob?", "is a question"),
        ("kill Bob tomorrow", 'I cannot place "tomorrow"'),
        ("don't kill Bob", "is not a control"),
        ("end the day", "is not a control"),  # it is night
        ("extnd 2h", 'Did you mean "extend LENGTH"'),
        ("extend", "The length is missing"),
        ("extend 24", "not a length of time"),
        ("deadline 1/12 8pm", "could be 12 January or 01 December"),
        ("add Zoey", 'no member named "Zoey"'),
        ("set role Bob to Wizard", 'no role "Wizard"'),
        ("set order Ada to hide Bob or Cy", "not one clear order"),
    ],
)
def test_an_invalid_control_is_rejected_with_its_cause(line, cause):
    with pytest.raises(ModbotError, match=cause):
        parse_line(line)


def test_a_moderator_may_use_only_a_moderators_controls():
    assert parse_line("dismiss 3", "moderator").control.words == "dismiss flag"
    with pytest.raises(ModbotError, match='Only a host may use "kill"'):
        parse_line("kill Bob", "moderator")


@pytest.mark.parametrize(
    ("text", "subject", "lines"),
    [
        ("Hi bot,\n\n> kill Cy\n\npause\nextend 2h\n\nThanks", "", ["pause", "extend 2h"]),
        ("pause\nannounce Back soon.\nkill time somehow", "", ["pause", "announce Back soon.\nkill time somehow"]),
        ("see subject", "[spring] extend 2h", ["extend 2h"]),
        ("Back soon.", "Announce", ["Announce\nBack soon."]),
        ("What do I do at the end?", "End game", ["What do I do at the end?"]),
    ],
)
def test_a_hosts_message_holds_one_control_to_a_line(text, subject, lines):
    assert split_control_lines(build_message(text, subject, HOST), MARKDOWN, "spring") == lines


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    control=st.sampled_from(CONTROLS),
    words=st.lists(
        st.sampled_from([*OTHERS, *SAMPLES.values(), "to", "as", "with", "because", '"', "\\", ",", "'s"])
        | st.text(max_size=6),
        max_size=6,
    ),
)
def test_any_line_is_a_control_or_an_error_with_a_cause(control, words):
    line = " ".join([control.words, *words])
    try:
        assert parse_line(line).line == line.strip()
    except ModbotError as error:
        assert str(error).endswith((".", "?"))
