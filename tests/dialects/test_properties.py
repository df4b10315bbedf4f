"""Whatever a reply says, it is read rightly or is a bad action. Whatever a text holds, it stays text."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.boxes import holds
from phoneworld.dialects import DIALECTS, Conversation, Screen, get_dialect
from phoneworld.dialects.messages import plain_text
from phoneworld.elements import Element, format_ui_tree
from phoneworld.errors import BadAction
from support.observations import observation

SCREEN = Screen((1080, 2400), '[0] button "Back" (0,0,100,100)')


def mobile(arguments):
    return f'<tool_call>{{"name": "mobile_use", "arguments": {{{arguments}}}}}</tool_call>'


QWENS = ("qwen2.5-vl", "qwen3-vl", "qwen3.5", "gui-owl", "mai-ui")
TAPS = dict.fromkeys(QWENS, mobile('"action": "click", "coordinate": [X, Y]')) | {
    "phonebuddy": '<tool_call>{"name": "click", "arguments": {"points": [[X, Y]]}}</tool_call>',
    "ui-tars-1.0": "Action: click(start_box='(X,Y)')",
    "ui-tars-1.5": "Action: click(point='<point>X Y</point>')",
    "autoglm": 'do(action="Tap", element=[X,Y])',
    "androidworld": 'Action: {"action_type": "click", "x": X, "y": Y}',
}
WAITS = dict.fromkeys(QWENS, mobile('"action": "wait", "time": "TIME"')) | {
    "phonebuddy": '<tool_call>{"name": "wait", "arguments": {"time": "TIME"}}</tool_call>',
    "ui-tars-1.5": "Action: wait(time='TIME')",
    "autoglm": 'do(action="Wait", duration="TIME")',
    "androidworld": 'Action: {"action_type": "wait", "duration": "TIME"}',
    "openphone": '<CALLED_FUNCTION>wait("TIME")</CALLED_FUNCTION>',
}
UNITS = {
    "ms": 1,
    " Milliseconds": 1,
    "毫秒": 1,
    "s": 1000,
    " sec": 1000,
    "秒": 1000,
    " minutes": 60_000,
    "分钟": 60_000,
}
PLACEHOLDERS = ["<|image_pad|>", "<|video_pad|>", "<|vision_start|>", "<|im_end|>", "<image>", "<|image|>", "[IMG]"]
PLACEHOLDERS += ["<start_of_image>", "<image_soft_token>", "<IMG_CONTEXT>", "<|image>", "<image|>", "<video>"]


def heard(name, reply, screen=SCREEN):
    try:
        return get_dialect(name).parse(reply, screen)
    except BadAction:
        return None


@given(st.integers(1, 999), st.integers(0, 1000))
def test_fractions_of_the_screen_land_there(x, y):
    for name, reply in TAPS.items():
        assert heard(name, reply.replace("X", str(x / 1000)).replace("Y", str(y / 1000))) == Action("tap", x, y), name


@given(st.integers(0, 120), st.sampled_from(list(UNITS)))
def test_a_wait_lasts_as_long_as_its_unit_says(halves, unit):
    for name, reply in WAITS.items():
        assert heard(name, reply.replace("TIME", f"{halves / 2:g}{unit}")).ms == round(halves / 2 * UNITS[unit]), name


@given(*[st.integers(2, 900)] * 4)
def test_two_points_are_never_a_tap_between_them(x, y, x2, y2):
    for name in TAPS.keys() - {"androidworld", "ui-tars-1.0"}:
        one, point = TAPS[name], re.search(r"\[X, ?Y\]|<point>X Y</point>", TAPS[name])[0]
        both = point + "," + point.replace("X", str(x2)).replace("Y", str(y2))
        two = one.replace(point, f"[{both}]" if name in (*QWENS, "autoglm") else both)
        first, said = (heard(name, reply.replace("X", str(x)).replace("Y", str(y))) for reply in (one, two))
        assert first and said == (first if name == "phonebuddy" else None), name


@pytest.mark.parametrize("name", DIALECTS)
def test_a_reply_that_lacks_any_one_quote_gives_no_other_action(name):
    dialect = get_dialect(name, ask_and_decline=True)
    actions = [Action("tap", 50, 50), Action("swipe", 50, 50, 50, 600), Action("type", text="tea, please")]
    for action in (*actions, Action("finish", text="38"), Action("finish", text="sold out", status="infeasible")):
        [reply] = dialect.format(action, SCREEN)
        for quote in re.finditer("[\"']", reply):
            try:
                said = dialect.parse(reply[: quote.start()] + reply[quote.end() :], SCREEN)
            except BadAction:
                continue
            assert said == dialect.parse(reply, SCREEN), (reply, quote.start())


@given(st.sampled_from(["<think>", "<thinking>", "Well. <think>", ""]), st.text("ab 好.\n", max_size=9), st.booleans())
def test_a_draft_in_the_thinking_is_never_the_action(opening, words, goes_on):
    closing = "</thinking>" if "thinking" in opening else "</think>"
    for name in DIALECTS:
        dialect = get_dialect(name)
        draft, real = (dialect.calls(action, SCREEN)[0] for action in (Action("finish"), Action("tap", 50, 50)))
        draft, real = (dialect.reply(call).rpartition("</thinking>")[2] for call in (draft, real))
        thinking = f"{opening}Perhaps {draft} but no{words}"
        assert not opening or heard(name, thinking) is None, name
        assert heard(name, thinking + closing + (real if goes_on else words)) == heard(name, real * goes_on), name


spans = st.lists(st.integers(0, 20), min_size=2, max_size=2, unique=True).map(sorted)
boxes = st.tuples(spans, spans).map(lambda sides: tuple(50 * sides[axis][end] for end in (0, 1) for axis in (0, 1)))


@given(st.lists(boxes, min_size=1, max_size=6))
def test_a_number_touches_its_own_control_whenever_any_of_it_shows(bounds):
    screen = Screen((720, 1600), format_ui_tree(Element(at, "button", "Go", box) for at, box in enumerate(bounds)))
    cells = [(x, y) for x in range(25, 1000, 50) for y in range(25, 1000, 50)]

    def on_top(point):
        return max((at for at, box in enumerate(bounds) if holds(box, point)), default=None)

    showing = set(map(on_top, cells))
    for at in range(len(bounds)):
        replies = {"androidworld": json.dumps({"action_type": "click", "index": at}), "openphone": f"tap({at + 1})"}
        for name, reply in replies.items():
            tap = heard(name, reply, screen)
            assert (tap and on_top(tap.point)) == (at if at in showing else None)


def test_a_clear_overlay_hides_nothing():
    screen = Screen((720, 1600), '[0] button "Pay" (0,0,100,100)\n[1] button "" (0,0,1000,1000)')
    assert heard("openphone", "tap(1)", screen) == Action("tap", 50, 50)


texts = st.lists(st.sampled_from([*PLACEHOLDERS, "<", "|", ">", "<|", "image_pad|>", "x"]), min_size=1).map("".join)


@given(st.sampled_from(list(DIALECTS)), st.sampled_from([None, "chat", "none", "thoughts"]), texts, st.booleans())
def test_no_text_adds_an_image_placeholder_to_a_prompt(name, history, text, own_prompt):
    dialect = get_dialect(name, history=history, ui_tree=True, prompt=f"{text} {{instruction}}" if own_prompt else None)
    conversation, tree = Conversation(dialect), format_ui_tree([Element(0, "button", text, (0, 0, 9, 9))])
    for reply in (text, *dialect.format(Action("open_app", app=text), SCREEN, text), ""):
        conversation.observe(observation(text, tree) | {"instruction": text}, text)
        for turn in conversation.messages():
            written = "".join(part.get("text", "[picture]") for part in turn["content"])
            assert not [token for token in PLACEHOLDERS if token in written]
        conversation.add_reply(reply)
    assert plain_text(text).replace(" ", "") == text and plain_text(plain_text(text)) == plain_text(text)


def test_other_markup_stays_as_it_is():
    text = "<|box_start|>(1,2)<|box_end|> <point>1 2</point> <think></think> <tool_call> a<b|c> <division> [IMG 2]"
    assert plain_text(text) == text
