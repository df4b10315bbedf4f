import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.dialects import DIALECTS, Screen, get_dialect
from phoneworld.errors import BadAction, InputError

SCREEN = Screen((1080, 2400), '[0] button "Back" (0,0,100,100)\n[1] list "" (0,200,1000,800)')
TAP = Action("tap", 410, 95)


def typed(text, **flags):
    return Action("type", text=text, **flags)


def buddy(name, arguments):
    return f'<tool_call>{{"name":"{name}","arguments":{arguments}}}</tool_call>'


def mobile(**arguments):
    return buddy("mobile_use", json.dumps(arguments))


def xml(function, **values):
    parameters = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in values.items())
    return f"<tool_call>\n<function={function}>\n{parameters}</function>\n</tool_call>"


def called(call):
    return f"<CALLED_FUNCTION>{call}</CALLED_FUNCTION>"


CLICK = buddy("click", '{"points":[[410,95]]}')
FINISH = buddy("finish", '{"text":"ok"}')
WELL_FORMED = [
    ("phonebuddy", f"<think>go</think>{CLICK}", TAP),
    ("phonebuddy", xml("click", points="[[410, 95]]"), TAP),
    ("phonebuddy", buddy("scroll", '{"points":[[1,2],[3,4]]}'), Action("swipe", 1, 2, 3, 4)),
    ("phonebuddy", buddy("button_press", '{"type":"menu"}'), Action("key", key="recents")),
    ("phonebuddy", buddy("wait", '{"time":1500}'), Action("wait", ms=1500)),
    ("phonebuddy", buddy("output", '{"text":"38"}'), Action("finish", text="38")),
    ("qwen2.5-vl", mobile(action="click", coordinate=[546, 602]), Action("tap", 500, 250)),
    ("qwen2.5-vl", mobile(action="wait", time=2), Action("wait", ms=2000)),
    ("qwen2.5-vl", mobile(action="key", text="KEYCODE_BACK"), Action("key", key="back")),
    ("qwen2.5-vl", mobile(action="terminate", status="failure"), Action("finish", status="infeasible")),
    ("qwen3-vl", mobile(action="click", coordinate=[999, 1000]), Action("tap", 1000, 1000)),
    ("qwen3-vl", mobile(action="answer", text="好"), Action("finish", text="好")),
    ("qwen3.5", xml("mobile_use", action="type", text="007"), typed("007")),
    ("qwen3.5", xml("mobile_use", action="type", text=" a\nb "), typed(" a\nb ")),
    ("qwen3.5", mobile(action="click", coordinate=[410, 95]), TAP),
    ("gui-owl", mobile(action="interact", text="Which?"), Action("ask_user", text="Which?")),
    ("gui-owl", mobile(action="click", coordinate=[999, 1000]), Action("tap", 999, 1000)),
    ("mai-ui", mobile(action="swipe", direction="up"), Action("swipe", 500, 500, 500, 100)),
    ("mai-ui", mobile(action="terminate", status="fail"), Action("finish", status="infeasible")),
    ("ui-tars-1.0", "Action: click(start_box='<|box_start|>(410,95)<|box_end|>')", TAP),
    ("ui-tars-1.0", "Thought: x\nAction: click(start_box='[400, 90, 420, 100]')", TAP),
    ("ui-tars-1.5", "Action: click(start_box='(546,602)')", Action("tap", 500, 250)),
    ("ui-tars-1.5", "scroll(point='<point>546 1204</point>', direction='down')", Action("swipe", 500, 500, 500, 100)),
    ("ui-tars-1.5", r"type(content='奶茶\n')", typed("奶茶", submit=True)),
    ("autoglm", '<answer>do(action="Tap", element=[410,95])</answer>', TAP),
    ("autoglm", '先输入。do(action="Type", text="茶")', typed("茶", clear=True)),
    ("autoglm", 'do(action="Wait", duration="3 seconds")', Action("wait", ms=3000)),
    ("autoglm", 'do(action="Take_over", message="请登录")', Action("ask_user", text="请登录")),
    ("autoglm", 'finish(message="好")', Action("finish", text="好")),
    ("androidworld", '{"action_type":"click","index":0}', Action("tap", 50, 50)),
    ("androidworld", 'Reason: {x}\nAction: {"action_type":"click","x":540,"y":0}', Action("tap", 500, 0)),
    ("androidworld", '{"action_type":"input_text","text":"tea"}', typed("tea", submit=True)),
    ("androidworld", '{"action_type":"scroll","direction":"down"}', Action("swipe", 500, 500, 500, 100)),
    ("androidworld", '{"action_type":"swipe","direction":"down"}', Action("swipe", 500, 500, 500, 900)),
    ("openphone", called("tap(1)"), Action("tap", 50, 50)),
    ("openphone", called('text("tea")'), typed("tea", clear=True)),
    ("openphone", called('swipe(2,"up","medium")'), Action("swipe", 500, 500, 500, 320)),
    ("openphone", called("finish()"), Action("finish")),
]
RECOVERABLE = [
    ("phonebuddy", CLICK.removesuffix("</tool_call>"), TAP),
    ("phonebuddy", CLICK.removeprefix("<tool_call>"), TAP),
    ("phonebuddy", f"<think>never closed {CLICK}", TAP),
    ("phonebuddy", f"{CLICK}</tool_call></think>", TAP),
    ("phonebuddy", f"<think>not {FINISH} yet</think>{CLICK}", TAP),
    ("phonebuddy", f"not {FINISH} yet</think>{CLICK}", TAP),
    ("phonebuddy", CLICK + CLICK, TAP),
    ("phonebuddy", CLICK.replace("}}", "}"), TAP),
    ("phonebuddy", CLICK.replace("}}", "}}}"), TAP),
    ("phonebuddy", buddy("Click", '{"points":[[410,95,],],},'), TAP),
    ("phonebuddy", buddy("click", r'"{\"points\": [[410, 95]]}"'), TAP),
    ("phonebuddy", "<tool_call>{“name”: “click”, “arguments”: {'points': [[410.2，95]]}}</tool_call>", TAP),
    ("phonebuddy", '```json\n{"name":"click","arguments":{"points":[[410,95]]}}\n```', TAP),
    ("phonebuddy", buddy("type", '{"text":"say "hi", then go"}'), typed('say "hi", then go')),
    ("phonebuddy", buddy("type", '{"text":"a\nb “c”"}'), typed("a\nb “c”")),
    ("phonebuddy", buddy("type", '{"text":38.00}'), typed("38.00")),
    ("phonebuddy", buddy("type", r'{"text":"\ud83d\ude00\u5c11"}'), typed("😀少")),
    ("phonebuddy", buddy("type", '{"text":"</think></tool_call>"}'), typed("</think></tool_call>")),
    ("qwen3.5", xml("mobile_use", action="click", coordinate="[410,95]").replace("</parameter>", ""), TAP),
    ("ui-tars-1.0", "Action: type(content='it's 5 o'clock')", typed("it's 5 o'clock")),
    ("ui-tars-1.0", "Action: type(content='tea\n')", typed("tea", submit=True)),
    ("ui-tars-1.0", "Thought: not finished(content='x').\n**Action:** `click(start_box='(410,95)')`", TAP),
    ("autoglm", '<answer>finish(message="点了"奶茶"(大杯)")', Action("finish", text='点了"奶茶"(大杯)')),
    ("autoglm", 'Not finish(message="x") yet.\ndo(action=“Tap”, element=[410,95],)</answer>', TAP),
    ("androidworld", "Action: ```json\n{'action_type': 'click', 'index': '0',}\n```", Action("tap", 50, 50)),
    ("openphone", "<REASONING>finish()?</REASONING><CALLED_FUNCTION>\ntap(01)\n", Action("tap", 50, 50)),
    ("ui-tars-1.0", "Action: click(start_box='[0.41,0.095,0.41,0.095]')", TAP),
    ("ui-tars-1.0", "Action: click(start_box='<|box_start|>(400,90),(420,100)<|box_end|>')", TAP),
    ("ui-tars-1.0", "Action: click(start_box='(410,95))", TAP),
    ("ui-tars-1.0", "Action: click(start_box=(410,95)')", TAP),
    ("ui-tars-1.0", "Action: drag(start_box='(1,2), end_box='(3,4)')", Action("drag", 1, 2, 3, 4)),
    ("ui-tars-1.0", "Action: type(content='tea', start_box='(410,95)')", Action("type", 410, 95, text="tea")),
    ("ui-tars-1.0", "Action: hotkey(key='Enter')", Action("key", key="enter")),
    ("ui-tars-1.5", "Action: click(point='<point>546 602</point>)", Action("tap", 500, 250)),
    ("ui-tars-1.5", "Action: click(point=<point>546 602</point>)", Action("tap", 500, 250)),
    ("ui-tars-1.5", "scroll(point='<point>546 1204</point>, direction='down')", Action("swipe", 500, 500, 500, 100)),
    ("phonebuddy", buddy("click", '{"points":[[410,95],[900,800]]}'), TAP),
    ("phonebuddy", xml("click", points="[[410, 95], [900, 800]]"), TAP),
    ("phonebuddy", buddy("scroll", '{"direction":"up"}'), Action("swipe", 500, 500, 500, 100)),
    ("phonebuddy", buddy("wait", '{"time":"1 min 30 s"}'), Action("wait", ms=90_000)),
    ("phonebuddy", f"{CLICK}<think>That should open it.</think>", TAP),
    ("qwen3-vl", mobile(action="wait", time=800, unit="ms"), Action("wait", ms=800)),
    ("qwen3-vl", mobile(action="wait", duration_ms=800), Action("wait", ms=800)),
    ("qwen3-vl", mobile(action="type", text="tea", coordinate=[410, 95]), Action("type", 410, 95, text="tea")),
    ("autoglm", 'do(action="Type", text="<answer>finish()")', typed("<answer>finish()", clear=True)),
]
BAD = [
    ("phonebuddy", buddy("click", '{"points":[100,200,900,800]}'), "2 numbers"),
    ("phonebuddy", f"Maybe {FINISH}, but no.</think>I will look first.", "no action"),
    ("phonebuddy", f"Maybe {FINISH}</think>I will look first.", "no action"),
    ("phonebuddy", f"<think>Maybe {FINISH}, but first", "no action"),
    ("phonebuddy", f"<think>a</think><think>Maybe {FINISH}, but first", "no action"),
    ("qwen3-vl", mobile(action="click", coordinate=[[100, 200], [900, 800]]), "one point"),
    ("qwen3-vl", mobile(action="click", coordinate=[500, 600, 40, 20]), "one point"),
    ("qwen3-vl", mobile(action="click", coordinate=[0.5, 600]), "fraction"),
    ("qwen3-vl", buddy("mobile_use", '{"action":"terminate","text":"no, "status":"failure"}'), "cannot be read"),
    ("ui-tars-1.5", "Action: click(point='<point>1 2</point><point>300 400</point>')", "one point"),
    ("ui-tars-1.5", "Action: click(point='<point>120 21", "cut off"),
    ("ui-tars-1.5", "Action: type(content='tea)", "cut off"),
    ("autoglm", 'do(action="Back")\nfinish(message="ok")', "more than one"),
    *(
        ("autoglm", f'do(action="Wait", duration="{t}")', "length of time")
        for t in ("3-5 s", "a while", "2 days", "1:30")
    ),
    ("phonebuddy", "I have finished.", "no action"),
    ("phonebuddy", f"<think>{FINISH}</think>", "no action"),
    ("phonebuddy", CLICK + FINISH, "more than one"),
    ("phonebuddy", CLICK * 40, "more than one"),
    ("phonebuddy", '<tool_call>{"name":"finish","arguments":{"text":"3', "cut off"),
    ("phonebuddy", buddy("click", '{"points":[[1200,95]]}'), "off the screen"),
    ("phonebuddy", buddy("click", '{"points":[[NaN,95]]}'), "2 numbers"),
    ("phonebuddy", buddy("click", '{"points":[[1,2]],"points":[[3,4]]}'), "twice"),
    ("phonebuddy", buddy("click", '{"points":' + "[" * 5000), "nested"),
    ("phonebuddy", buddy("type", r'{"text":"\ud83d"}'), "surrogate"),
    ("phonebuddy", buddy("fly", "{}"), "'fly' is not an action"),
    ("phonebuddy", " " * 300_000, "limit"),
    ("phonebuddy", None, "string"),
    ("qwen3-vl", '<tool_call>{"name":"mobile_use","arguments":{"action":"terminate"', "cut off"),
    ("qwen3-vl", mobile(action="terminate", status="maybe"), "status"),
    ("qwen3-vl", mobile(action="key", text="volume_up"), "one of"),
    ("qwen3.5", "<tool_call><function=mobile_use><parameter=action>terminate</parameter>", "cut off"),
    ("ui-tars-1.5", "Thought: I could say finished(content='x') but will not.", "no action"),
    ("ui-tars-1.5", "Action: click(point=__import__('os').getcwd())", "cannot be read"),
    ("autoglm", 'do(action="Tap")', "element"),
    ("androidworld", '{"action_type":"click","index":2}', "from 0 to 1"),
    ("androidworld", '{"action_type":"status"}', "goal_status"),
    ("openphone", called("tap(0)"), "from 1 to 2"),
]


def short(value):
    return str(value)[:40]


@pytest.mark.parametrize(("name", "reply", "action"), WELL_FORMED + RECOVERABLE, ids=short)
def test_a_reply_gives_its_action(name, reply, action):
    assert get_dialect(name).parse(reply, SCREEN) == action


@pytest.mark.parametrize(("name", "reply", "reason"), BAD, ids=short)
def test_anything_else_is_a_bad_action(name, reply, reason):
    with pytest.raises(BadAction, match=reason):
        get_dialect(name).parse(reply, SCREEN)


@pytest.mark.parametrize("name", DIALECTS)
def test_a_reply_that_is_cut_off_never_gives_another_action(name):
    dialect = get_dialect(name)
    for action in (Action("finish", text="1234"), Action("tap", 50, 50), Action("open_app", app="Meituan")):
        [reply] = dialect.format(action, SCREEN, "I will finish() soon.")
        whole = dialect.parse(reply, SCREEN)
        for end in range(len(reply)):
            try:
                heard = dialect.parse(reply[:end], SCREEN)
            except BadAction:
                continue
            assert heard == whole, reply[:end]


@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 4), st.text("\"'{}[](),:=<>/\\\n -1e9“", max_size=3))))
def test_damaged_replies_raise_nothing_but_bad_actions(edits):
    for name, reply, _ in WELL_FORMED:
        for at, removed, added in edits[:3]:
            at %= len(reply) + 1
            reply = reply[:at] + added + reply[at + removed :]
        try:
            action = get_dialect(name).parse(reply, SCREEN)
        except BadAction:
            continue
        assert isinstance(action, Action)


@pytest.mark.parametrize(
    ("name", "options", "size"),
    [
        ("qwen2.5-vl", {}, (1092, 2408)),
        ("qwen2.5-vl", {"max_pixels": 1280 * 28 * 28}, (672, 1484)),
        ("ui-tars-1.5", {}, (1092, 2408)),
        ("androidworld", {}, (1080, 2400)),
        ("phonebuddy", {}, (1080, 2400)),
        ("qwen3-vl", {"max_pixels": 1_000_000}, (640, 1472)),
    ],
)
def test_image_sizes(name, options, size):
    assert get_dialect(name, **options).image_size((1080, 2400)) == size


def test_pixels_follow_the_resized_image():
    dialect = get_dialect("qwen2.5-vl", max_pixels=1280 * 28 * 28)
    assert dialect.parse(mobile(action="click", coordinate=[336, 742]), SCREEN) == Action("tap", 500, 500)


def test_unknown_names_and_options_are_refused():
    with pytest.raises(InputError, match="phonebuddy"):
        get_dialect("qwen")
    with pytest.raises(InputError, match="memory"):
        get_dialect("phonebuddy", history="all")
