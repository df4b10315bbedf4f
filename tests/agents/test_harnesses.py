"""Neither harness is on a package index, so stand-ins with their call signatures record what is sent."""

import sys
from collections import namedtuple
from types import SimpleNamespace
from unittest.mock import Mock, call

import numpy as np
import pytest
from PIL import Image

from phoneworld.actions import Action
from phoneworld.agents.user_code import PythonAgent
from phoneworld.errors import MissingExtra
from phoneworld.integrations.androidlab import AndroidLabTask
from phoneworld.integrations.androidworld import androidworld_agent

TREE = '[0] input "old" (100,100,500,200) focused'
ACTIONS = [
    Action("tap", 500, 250),
    Action("swipe", 500, 800, 500, 300),
    Action("type", text=" tea", submit=True),
    Action("key", key="back"),
    Action("open_app", app="Clock"),
    Action("ask_user", text="Which?"),
    {"type": "fly"},
    Action("finish", text="38"),
]


def scripted_agent():
    actions, seen = iter(ACTIONS), []

    def act(observation, error):
        seen.append((observation["instruction"], observation["ui_tree"], error))
        return next(actions)

    return PythonAgent(act), seen


def assert_seen(seen):
    assert {step[:2] for step in seen} == {("Order tea", TREE)}
    assert [step[2][:12] for step in seen] == [""] * 6 + ["ask_user is ", "unknown acti"]


class BaseAgent:
    def __init__(self, env, name, transition_pause):
        self.env = env

    def reset(self, go_home):
        self.env.reset(go_home=go_home)

    def get_post_transition_state(self):
        return self.env.state


def test_androidworld(monkeypatch):
    flags = ("clickable", "long_clickable", "scrollable", "checkable", "checked", "selected", "enabled")
    field = SimpleNamespace(
        bbox_pixels=SimpleNamespace(x_min=20, y_min=40, x_max=100, y_max=80),
        text="old",
        **dict.fromkeys(("is_visible", "is_editable", "is_focused"), True),
        **dict.fromkeys(
            ("class_name", "resource_name", "content_description", "hint_text", *(f"is_{f}" for f in flags))
        ),
    )
    hidden = SimpleNamespace(**vars(field) | {"is_visible": False})
    state = SimpleNamespace(pixels=np.zeros((400, 200, 3), np.uint8), ui_elements=[hidden, field])
    env = Mock(state=state, logical_screen_size=(200, 400), controller="adb")
    env.adb.generate_swipe_command = lambda *numbers: list(numbers)
    result = namedtuple("Result", "done data")
    base = SimpleNamespace(EnvironmentInteractingAgent=BaseAgent, AgentInteractionResult=result)
    modules = {"agents.base_agent": base, "env.adb_utils": env.adb, "env.json_action": SimpleNamespace(JSONAction=dict)}
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, f"android_world.{name}", module)
    agent, seen = scripted_agent()
    theirs = androidworld_agent(env, agent)
    theirs.reset(True)
    assert [theirs.step("Order tea").done for _ in ACTIONS] == [False] * 7 + [True]
    assert_seen(seen)
    assert env.mock_calls == [
        call.reset(go_home=True),
        call.execute_action({"action_type": "click", "x": 100, "y": 100}),
        call.adb.issue_generic_request([100, 320, 100, 120, 500], "adb"),
        call.adb.type_text(" tea", "adb", timeout_sec=10),
        call.execute_action({"action_type": "keyboard_enter"}),
        call.execute_action({"action_type": "navigate_back"}),
        call.execute_action({"action_type": "open_app", "app_name": "Clock"}),
        call.execute_action({"action_type": "answer", "text": "38"}),
    ]


def test_androidworld_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "android_world", None)
    with pytest.raises(MissingExtra, match="google-research/android_world"):
        androidworld_agent(None, scripted_agent()[0])


@pytest.fixture
def lab(tmp_path):
    Image.new("RGB", (200, 400)).save(tmp_path / "0.png")
    node = '<node class="android.widget.EditText" text="old" focused="true" bounds="[20,40][100,80]"/>'
    (tmp_path / "0.xml").write_text(f"<hierarchy>{node}</hierarchy>")
    step = {"image": str(tmp_path / "0.png"), "xml": "ERROR", "ac_xml": str(tmp_path / "0.xml")}
    test = Mock(instruction="Order tea")
    test.record = Mock(name="record", contents=[step], turn_number=0)
    return test


def test_androidlab(lab):
    agent, seen = scripted_agent()
    task = AndroidLabTask(agent, lab)
    for number in range(len(ACTIONS)):
        task.run_step(number)
    assert_seen(seen)
    assert lab.record.turn_number == lab.record.update_after.call_count == len(ACTIONS)
    assert lab.mock_calls == [
        call.page_executor.tap([100, 100]),
        call.page_executor.swipe([100, 320], direction="up", dist=100),
        call.controller.text("old tea"),
        call.controller.enter(),
        call.page_executor.press_back(),
        call.page_executor.launch(app="Clock"),
        call.page_executor.finish("38"),
    ]


def test_androidlab_gets_no_text_that_its_shell_would_run(lab):
    AndroidLabTask(PythonAgent(lambda _: Action("type", text="$(id)")), lab).run_step(1)
    assert lab.mock_calls == []
    assert "cannot type" in lab.record.update_after.call_args.args[0]["kwargs"]["error"]
