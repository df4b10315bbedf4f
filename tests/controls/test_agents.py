"""The controls over adb, through the dialects, in the expert's recovery and in training data."""

from functools import cache, partial
from xml.etree import ElementTree

import numpy as np
import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.adb_server.commands import run_shell
from phoneworld.adb_server.server import serve_phone
from phoneworld.agents import AgentSpec
from phoneworld.android.gestures import touch
from phoneworld.android.letterbox import Letterbox
from phoneworld.apps.settings.app import put, setting
from phoneworld.datasets import Mix
from phoneworld.datasets.playing import Player
from phoneworld.datasets.rollouts import play as play_episode
from phoneworld.dialects import DIALECTS, get_dialect
from phoneworld.phone import Do
from phoneworld.tasks import Slide
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.settings.shared import open_page_of
from support.controls import TASKS, on_bench
from support.hands import find

APPS = sorted({task.partition(".")[0] for task in TASKS})


@cache
def phone(locale="zh"):
    env = phoneworld.make(APPS, screen=(90, 200), locale=locale).unwrapped
    env.device.screenshot = partial(lambda blank, out=None: blank, np.zeros((200, 90, 3), np.uint8))
    return env


def wins_through(name, task, seed):
    agent = AgentSpec("solution", get_dialect(name)).build(phone())
    return not any(move.error for move in play_episode(phone(), agent, task, seed)) and phone().verdict.success


@pytest.mark.parametrize("name", DIALECTS)
def test_every_dialect_can_work_every_control(name):
    assert [task for task in TASKS[:-1] if not wins_through(name, task, list(DIALECTS).index(name))] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", DIALECTS)
def test_at_many_seeds(name):
    assert [(task, seed) for task in TASKS for seed in range(12) if not wins_through(name, task, seed)] == []


def expert_wins(env):
    for step in env.expert():
        assert step.purpose not in ("give_up", "restart")
        env.act(step.action)
    return env.verdict.success


@pytest.mark.parametrize(
    ("task", "kind"),
    [
        ("clock.create_alarm", "drag"),
        ("settings.set_level", "drag"),
        ("taobao.remove_from_cart", "swipe"),
        ("wechat.hide_and_pin", "long_press"),
    ],
)
def test_the_expert_recovers_from_a_gesture_that_goes_amiss(task, kind):
    env = phone()
    env.begin(1, {"task": task})
    for action in env.solution():
        if action.type == kind:
            break
        env.act(action)
    (x, y), fields = action.point, action.to_dict()
    # A drag goes the other way, and the others land on a row above.
    amiss = {"x2": x - (action.x2 - x) // 2, "y2": y - (action.y2 - y) // 2} if kind == "drag" else {}
    before = env.device.moment[:2]
    env.act(fields | (amiss or {key: value - 170 for key, value in fields.items() if key in ("y", "y2")}))
    assert env.device.moment[:2] != before and expert_wins(env)


def test_the_expert_puts_back_a_slider_that_was_moved_by_mistake():
    env = phone()
    env.begin(1, {"task": "settings.set_level"})
    key = env.referee.task.solution[-1].target.args[0]
    other = "ring_volume" if key != "ring_volume" else "media_volume"
    for move in (open_page_of(other), Slide(Do(put, other, 0))):
        for action in Solver(env.device).play(move):
            env.act(action)
    assert setting(env.device.world.state, other).value == 0 and expert_wins(env)


def test_the_expert_goes_on_from_a_wrong_candidate():
    env = phone()
    env.begin(0, {"task": "notes.file_in_new_folder"})
    for action in env.solution():
        env.act(action)
        if env.device.desk.keyboard.startswith("pinyin"):
            break
    env.act(Action("tap", *find(env, "空格").center))
    assert not env.device.desk.top.values["name"].isascii() and expert_wins(env)


@pytest.mark.parametrize(
    ("task", "locale", "words"),
    [
        ("clock.create_alarm", "en", "“Minute”"),
        ("settings.set_level", "en", "slide"),
        ("taobao.add_address", "zh", "“省份”"),
        ("messages.delete_conversation", "zh", "向左滑"),
        ("wechat.first_message", "zh", "最"),
        ("notes.file_in_new_folder", "zh", "候选词"),
    ],
)
def test_thoughts_name_the_control(task, locale, words):
    env = phone(locale)
    moves = Player(env, env, None, Mix(mistakes=0)).demonstrate(task, 0, lambda: None)
    plans = [move.reasoning.plan for move in moves]
    assert env.verdict.success and any(words in plan for plan in plans) and not any("“”" in plan for plan in plans)


def test_a_swiped_row_is_called_by_its_title_and_not_its_badge():
    env = phone("en")
    moves = Player(env, env, None, Mix(mistakes=0)).demonstrate("wechat.hide_and_pin", 1, lambda: None)
    (plan,) = [move.reasoning.plan for move in moves if "buttons" in move.reasoning.plan]
    name = plan.partition("“")[2].partition("”")[0]
    assert " " in name and name in env.episode.instruction


def test_over_adb():
    with serve_phone(on_bench(), clock="virtual") as served:
        device = served.android.device

        def run(line):
            return run_shell(served.android, line)[0].decode()

        def dumped():
            text = run("uiautomator dump /sdcard/it.xml > /dev/null; cat /sdcard/it.xml")
            return {it.get("text") or it.get("content-desc"): it.attrib for it in ElementTree.fromstring(text).iter()}

        nodes = dumped()
        assert (nodes["Region"]["text"], nodes["Region"]["class"]) == ("", "android.widget.ImageButton")
        assert nodes["Level 50"]["class"] == "android.widget.SeekBar" and nodes["minute"]["scrollable"] == "true"
        assert nodes["Row 0"]["long-clickable"] == "true" and nodes["m1"]["long-clickable"] == "false"
        run("input swipe 90 220 90 100 500; input swipe 180 300 359 300; input swipe 300 345 100 345 300")
        assert dumped()["m3"]["selected"] == "true" and {"Level 100", "Delete"} <= dumped().keys()
        run("input swipe 100 500 100 500 600")
        assert "Mark" in dumped()
        run("input keyevent BACK")
        start, rows = device.moment, []
        fling = touch(Action("swipe", 500, 875, 500, 375, ms=100), Letterbox((360, 800), (360, 800)))
        for line in ("input swipe 180 700 180 300", "input swipe 180 700 180 300 1000", fling):
            device.moment = start
            run(line)
            rows.append(device.desk.top.scrolls["list"][0])
        assert rows[0] == rows[1] == 5 and rows[2] > 40
