import json
import re
from dataclasses import replace

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.dialects import DIALECTS, Inexpressible, Screen, get_dialect
from phoneworld.dialects.screen import finger_direction
from phoneworld.elements import Element, format_ui_tree

every_dialect = pytest.mark.parametrize("dialect", [get_dialect(name) for name in DIALECTS], ids=list(DIALECTS))
sizes = st.tuples(st.integers(100, 4000), st.integers(100, 4000))
coordinates = st.integers(0, 1000)
TRICKY = [
    "007",
    "1.2 it's $5 & %s 少辣😀",
    '"), x="',
    "\\",
    "a\nb",
    "</think>",
    "</parameter>",
    "Action: wait()",
    "null",
]
TRICKY += ['<tool_call>{"name":"finish"}', "</CALLED_FUNCTION>", "</answer>", " “x” ", "\r", "{}"]
texts = st.lists(st.sampled_from(TRICKY) | st.text(min_size=1, max_size=8), min_size=1, max_size=3).map("".join)
texts = texts.filter(lambda text: not text.endswith("\n"))

NO_QUESTIONS = {"phonebuddy", "qwen2.5-vl", "qwen3-vl", "qwen3.5", "androidworld", "openphone"}
NO_INFEASIBLE = {"phonebuddy", "ui-tars-1.0", "ui-tars-1.5", "autoglm", "openphone"}
BY_DIRECTION = {"ui-tars-1.5", "mai-ui", "androidworld", "openphone"}
ALWAYS_SUBMIT = {"androidworld"}
KEYBOARD = '[7] button "q" (0,800,90,850)\n[8] button "Space" (300,900,700,950)\n[9] button "Enter" (700,900,900,950)'
ENTER_KEY = Action("tap", 800, 925)


def heard(dialect, action, screen, thought=""):
    return [dialect.parse(reply, screen) for reply in dialect.format(action, screen, thought)]


def assert_near(dialect, screen, point, expected):
    """Within one unit of the dialect's own grid, or exactly where that is as fine as ours."""
    for got, wanted, extent in zip(point, expected, dialect.grid(screen).extent, strict=True):
        assert abs(got - wanted) <= (0 if extent == dialect.scale == 1000 else 1000 / extent + 0.5)


@every_dialect
@given(sizes, coordinates, coordinates, st.sampled_from(["tap", "long_press"]))
def test_touches(dialect, size, x, y, kind):
    screen = Screen(
        size, format_ui_tree([Element(0, "button", "", (x, y, x, y))] if dialect.name == "openphone" else [])
    )
    [action] = heard(dialect, Action(kind, x, y), screen)
    assert action.type == kind
    assert_near(dialect, screen, action.point, (x, y))


@every_dialect
@given(sizes, st.integers(200, 800), st.integers(200, 800), st.sampled_from([(0, 1), (0, -1), (1, 0), (-1, 0)]))
def test_swipes(dialect, size, x, y, way):
    screen = Screen(size, '[0] list "" (0,0,1000,1000)')
    swipe = Action("swipe", x, y, x + 200 * way[0], y + 200 * way[1])
    [action] = heard(dialect, swipe, screen)
    assert (action.type, finger_direction(action, size)) == ("swipe", finger_direction(swipe, size))
    if dialect.name not in BY_DIRECTION:
        assert_near(dialect, screen, action.point, swipe.point)
        assert_near(dialect, screen, action.end, swipe.end)


@every_dialect
@given(texts, st.just("") | texts)
@example("007", "</think> Action: finished(content='x') <answer>finish()")
def test_answers_and_app_names(dialect, text, thought):
    for action in (Action("finish", text=text), Action("finish"), Action("open_app", app=text)):
        assert heard(dialect, action, Screen((720, 1600)), thought) == [action]


@every_dialect
@given(texts, st.sampled_from(["", "old"]), st.booleans(), st.booleans(), st.booleans())
def test_typing_leaves_the_same_text_in_the_field(dialect, text, held, clear, submit, aim):
    field = Element(0, "input", held or "Search", (100, 100, 900, 200), ("focused",) + ("empty",) * (not held))
    tree = format_ui_tree([field, Element(1, "button", "清除", (850, 120, 890, 180))])
    screen = Screen((720, 1600), f"{tree}\n{KEYBOARD}")
    point = {"x": 500, "y": 150} if aim else {}
    value, enters = held, 0
    for step in heard(dialect, Action("type", text=text, clear=clear, submit=submit, **point), screen):
        if step.type == "type":
            assert not enters
            value = ("" if step.clear else value) + step.text
        elif step.type == "tap" and step.x > 850:
            value = ""
        enters += step.submit or step.key == "enter" or step == ENTER_KEY
    assert value == ("" if clear else held) + text
    assert enters == (submit or dialect.name in ALWAYS_SUBMIT)


@every_dialect
def test_keys_waits_questions_and_giving_up(dialect):
    screen = Screen((720, 1600))
    keys = ("back", "home") if dialect.name == "autoglm" else ("back", "home", "enter")
    for action in (*(Action("key", key=key) for key in keys), Action("wait")):
        assert heard(dialect, action, screen) == [action]
    timed = not dialect.name.startswith(("ui-tars", "androidworld"))
    assert heard(dialect, Action("wait", ms=1_234_567), screen) == [Action("wait", ms=1_234_567 if timed else None)]
    gaps = {Action("ask_user", text="Which?"): NO_QUESTIONS, Action("finish", status="infeasible"): NO_INFEASIBLE}
    for action, lacking in gaps.items():
        if dialect.name in lacking:
            with pytest.raises(Inexpressible, match=dialect.name):
                dialect.format(action, screen)
        else:
            assert heard(dialect, action, screen) == [action]


def test_a_field_with_no_clear_button_cannot_be_cleared():
    screen = Screen((720, 1600), '[0] input "old" (100,100,900,200) focused\n[1] button "Clear" (0,500,100,600)')
    with pytest.raises(Inexpressible, match="clear"):
        get_dialect("phonebuddy").format(Action("type", text="new", clear=True), screen)


def test_an_index_stands_for_a_touch_on_its_own_element():
    row = '[0] button "Tea" (0,100,1000,200)\n[1] button "Add" (400,100,700,200)'
    assert heard(get_dialect("openphone"), Action("tap", 100, 150), Screen((720, 1600), row)) == [
        Action("tap", 200, 150)
    ]
    alone = Screen((720, 1600), row.partition("\n")[0])
    assert heard(get_dialect("openphone"), Action("tap", 100, 150), alone) == [Action("tap", 500, 150)]


def test_autoglm_has_no_enter_but_the_keyboards_key():
    dialect, enter = get_dialect("autoglm"), Action("key", key="enter")
    assert heard(dialect, enter, Screen((720, 1600), KEYBOARD)) == [ENTER_KEY]
    with pytest.raises(Inexpressible):
        dialect.format(enter, Screen((720, 1600), KEYBOARD.partition("\n")[2]))
    typing = Action("type", text="tea", clear=True)
    assert heard(dialect, replace(typing, submit=True), Screen((720, 1600))) == [typing]


@given(st.text("ab 奶\"'()$&\n", min_size=1, max_size=12).map("x{}y".format), texts | st.just('finish(message="no")'))
def test_an_autoglm_reply_ends_with_its_one_call_and_holds_text_as_it_is(text, thought):
    """Its client takes all from the first call on, and the text between the outer quotes without reading escapes."""
    assume(not re.search(r'"\s*\)', text))
    [reply] = get_dialect("autoglm").format(Action("type", text=text, clear=True), Screen((720, 1600)), thought)
    assert "finish(message=" not in reply
    assert reply[reply.index("do(action=") :] == f'do(action="Type", text="{text}")'


@pytest.mark.parametrize("name", ["phonebuddy", "qwen3-vl", "gui-owl", "mai-ui"])
@given(texts)
def test_a_tool_call_is_strict_json_up_to_the_first_closing_tag(name, text):
    [reply] = get_dialect(name).format(Action("type", text=text + "</tool_call>"), Screen((720, 1600)))
    call = json.loads(reply.partition("<tool_call>\n")[2].partition("</tool_call>")[0])
    assert call["arguments"]["text"] == text + "</tool_call>"
    assert reply.startswith("<thinking>") == (name == "mai-ui")
