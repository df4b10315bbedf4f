"""What each gesture does to each control."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.envs.snapshots import Snapshot
from phoneworld.phone import Do, Set
from phoneworld.tasks import Fling, See, Slide, Tap, Type
from phoneworld.tasks.engine.solver import Solver
from support.controls import mark, on_bench
from support.hands import find, tap, texts
from support.system_apps import play

ROW = 50
"""A wheel's row, from 0 to 1000 on a screen 800 dp high."""


def values(env):
    return env.device.desk.top.values


def swipe(env, text, across=0, down=0, **more):
    x, y = find(env, text).center
    env.act(Action("swipe", x, y, x + across, y + down, **more))


def scrolled(env):
    """In dp, once the controls above the rows have passed."""
    row, offset = env.device.desk.top.scrolls["list"]
    return 202 + 40 + 50 * (row - 2) + offset


@pytest.mark.parametrize(
    ("wheel", "rows", "value"),
    [("minute", -2.4, 2), ("minute", -2.6, 3), ("minute", 3, 57), ("floor", 3, 0), ("floor", -0.4, 0)],
)
def test_a_wheel_snaps_to_a_row_and_the_list_under_it_stays(wheel, rows, value):
    env = on_bench()
    swipe(env, wheel, down=round(rows * ROW))
    assert values(env).get(wheel, 0) == value and not env.device.desk.top.scrolls
    assert find(env, f"{wheel[0]}{value}").flags == ("selected",)


def test_a_tap_on_a_neighbour_chooses_it_and_a_flick_spins_further():
    env = on_bench()
    tap(env, "m58", "f2")
    assert values(env) == {"minute": 58, "floor": 2} and "f29" not in texts(env)
    swipe(env, "floor", down=-2 * ROW, ms=60)
    assert values(env)["floor"] > 2 + 2 + 4


def test_a_slider_goes_to_where_the_finger_lifts():
    env = on_bench()
    left, top, right, bottom = find(env, "Level 50").bounds
    y = (top + bottom) // 2
    for action, level in (
        (Action("tap", left + 2, y), 0),
        (Action("drag", left + 30, y, 1000, y + 20), 100),
        (Action("swipe", right - 30, y, (left + right) // 2, y, ms=20), 50),
    ):
        env.act(action)
        assert find(env, f"Level {level}").role == "slider"
    tap(env, "Increase Level")
    swipe(env, "Level 55", down=-200)
    assert values(env)["level"] == 55 and env.device.desk.top.scrolls


def test_turning_a_level_resets_those_below_it():
    env = on_bench()

    def chosen():
        return [element.text for element in env.elements() if "selected" in element.flags]

    tap(env, "Region")
    assert chosen() == ["B", "B3", "B3y"]
    tap(env, "B2")
    assert chosen() == ["B", "B2", "B2x"]
    tap(env, "B2z", "C")
    assert chosen() == ["C", "C1", "C1x"]
    tap(env, "C1z", "OK")
    assert values(env) == {"region": (2, 0, 2)}


def test_only_a_fast_swipe_flings_and_it_takes_no_more_time():
    def after(kind, **more):
        env = on_bench()
        env.act(Action(kind, 500, 900, 500, 400, **more))
        assert env.device.world.elapsed_ms == 2000
        return scrolled(env)

    assert after("swipe") == after("swipe", ms=250) == after("swipe", ms=3000) == after("drag") == 400
    # Android's OverScroller coasts 2,156 dp from 4,000 dp a second.
    assert after("swipe", ms=100) == pytest.approx(400 + 2156, abs=3)
    assert 400 < after("swipe", ms=249) < after("swipe", ms=100) < after("swipe", ms=0) == after("swipe", ms=1)


@pytest.mark.parametrize(
    "closing",
    [
        lambda env, y: env.act(Action("tap", 300, y)),
        lambda env, y: env.act(Action("swipe", 300, y, 700, y)),
        lambda env, y: env.act(Action("swipe", 300, y, 300, y - 30)),
    ],
)
def test_a_row_slides_open_and_the_next_touch_only_closes_it(closing):
    env = on_bench()
    y = find(env, "Row 3").center[1]
    swipe(env, "Row 3", across=-50)
    assert "Delete" not in texts(env)
    for _ in range(2):
        env.act(Action("swipe", 700, y, 300, y))
        env.act(Action("wait"))
        assert find(env, "Delete").center[1] == y
    closing(env, y)
    assert "Delete" not in texts(env) and values(env) == {}


def test_one_row_is_open_at_a_time():
    env = on_bench()
    swipe(env, "Row 1", across=-300)
    swipe(env, "Row 2", across=-300)
    assert texts(env).count("Delete") == 1
    tap(env, "Delete")
    assert values(env) == {"marked": 2}


@pytest.mark.parametrize(("x", "y"), [(100, 480), (990, 600), (10, 960)])
def test_a_menu_opens_at_the_finger_and_stays_on_the_screen(x, y):
    env = on_bench()
    env.act(Action("long_press", x, y))
    env.restore(Snapshot.from_dict(env.snapshot().to_dict()))
    (left, top, right, _), bottom = find(env, "Mark").bounds, find(env, "Other").bounds[3]
    assert 0 < left <= x + 15 and x - 15 <= right < 1000 and right - left > 500 and bottom < 980
    assert min(abs(top - y), abs(bottom - y)) < 10


def held(env):
    return values(env).get("text", "")


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ([*"nihao", "你好"], "你好"),
        ([*"nihao", "空格", *"ma", "吗"], "你好吗"),
        ([*"nihao", "你"], "你hao"),
        ([*"nihao", "你", "好"], "你好"),
        ([*"nih", "你好"], "你好"),
        ([*"nim", "删除", "空格"], "你"),
        ([*"lv", "绿"], "绿"),
        ([*"ok", "确定", "空格"], "ok "),
        ([*"ok", "ok", *"de", "空格"], "ok的"),
        (["v", "空格"], "v "),
    ],
)
def test_pinyin(keys, text):
    env = on_bench("zh")
    tap(env, "Words", *keys)
    assert held(env) == text and env.device.desk.keyboard_showing


def test_typing_leaves_pinyin_as_letters_and_english_has_no_candidates():
    env, english = on_bench("zh"), on_bench()
    tap(env, "Words", *"ni")
    env.restore(Snapshot.from_dict(env.snapshot().to_dict()))
    assert "你" in texts(env)
    env.act(Action("type", text=" hao ni"))
    assert held(env) == "ni hao ni" and "你" not in texts(env)
    tap(english, "Words", *"ni", "Space")
    assert held(english) == "ni "


@settings(max_examples=12, deadline=None)
@given(st.text("重庆银行西安绿鑫爱ab Z7,?😀，", max_size=5), st.sampled_from(["", "x", "zho"]))
def test_the_solver_spells_any_text_after_any_start(text, start):
    env = on_bench("zh")
    tap(env, "Words", *start)
    for action in Solver(env.device).play(Type("text", text, keys=True)):
        assert action.type == "tap" or action.text in ("😀", "，")
        env.act(action)
    assert held(env) == text and not env.device.desk.keyboard.startswith("pinyin")


@settings(max_examples=12, deadline=None)
@given(st.integers(0, 59), st.integers(0, 29), st.integers(0, 20))
def test_the_solver_reaches_any_value_from_further_down(minute, floor, level):
    env, wanted = on_bench(), {"minute": minute, "floor": floor, "level": 5 * level}
    play(env.device, See("Row 12"), *(Slide(Set(key, value)) for key, value in wanted.items()))
    assert {"minute": 0, "floor": 0, "level": 50} | values(env) == wanted


def test_the_solver_flings_to_an_end_and_opens_a_row_there():
    env = on_bench()
    play(env.device, Fling("bottom"))
    assert "Row 199" in texts(env) and env.device.world.elapsed_ms <= 5 * 2000
    play(env.device, Tap(Do(mark, 197)), Fling("top"))
    assert values(env) == {"marked": 197} and "m0" in texts(env)
