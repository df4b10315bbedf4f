"""The AndroidLab and AndroidWorld adapters. Stand-ins with the harnesses' signatures and traps drive a mock's shell."""

import shlex
import sys
from collections import namedtuple
from types import SimpleNamespace
from unittest.mock import Mock, call

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import KEYBOARDS
from phoneworld.adb_server.commands import run_shell
from phoneworld.agents import Decision
from phoneworld.agents.user_code import PythonAgent
from phoneworld.errors import BadAction, MissingExtra
from phoneworld.integrations.androidlab import AndroidLabTask
from phoneworld.integrations.androidworld import androidworld_agent
from phoneworld.integrations.harness_phone import installed_package, typing_commands
from support.adb import FIELD, HARD_TEXT, NOTES, SHOP, slate_android

TREE = '[0] input "old" (100,100,500,200) focused'
SHELL_TEXT = """Mill Road & King's "Lane" $(id) `id` \\ * ~ ! 5%s 100% adb; | <a>"""


class Harness:
    """`play` gives each action to the adapter in turn, and returns the errors that the agent was told."""

    def __init__(self, adb_keyboard):
        self.android, self.seen, self.calls = slate_android(), [], Mock()
        self.android.keyboard = KEYBOARDS[not adb_keyboard]
        self.phone = self.android.device
        self.phone.focused = True

    def shell(self, line):
        out, err, status = run_shell(self.android, line)
        return out + err, status

    def play(self, *actions):
        script = iter([*actions, Action("wait")])

        def act(observation, error):
            self.seen.append((observation, error))
            return next(script)

        step = self.start(PythonAgent(act))
        self.results = [step() for _ in range(len(actions) + 1)][:-1]
        return [error for _, error in self.seen[-len(actions) :]]


class Lab(Harness):
    def __init__(self, folder, monkeypatch, fork=False, adb_keyboard=None):
        super().__init__(not fork if adb_keyboard is None else adb_keyboard)
        monkeypatch.setitem(sys.modules, "templates.packages", SimpleNamespace(apps_dict={"Map.me": NOTES, "X": "a.b"}))
        Image.new("RGB", (200, 400)).save(folder / "0.png")
        # Before Android 15 a dump cannot tell this text from an empty field's placeholder.
        node = '<node class="android.widget.EditText" text="old" focused="true" bounds="[20,40][100,80]"/>'
        (folder / "0.xml").write_text(f"<hierarchy>{node}</hierarchy>")
        self.step = {"image": str(folder / "0.png"), "xml": "ERROR", "ac_xml": str(folder / "0.xml")}
        self.record = Mock(["update_before", "update_after_cot" if fork else "update_after"])
        self.record.contents, self.record.turn_number = [self.step], 0

    def execute_adb(self, line, kind):
        """The host's shell reads the line first, and must find nothing in it to expand."""
        words = shlex.split(line)
        assert words[:4] == ["adb", "-s", "serial", "shell"] and shlex.join(words) == line
        out, status = self.shell(" ".join(words[4:]))
        return "ERROR" if status else out.decode().strip()

    def start(self, agent):
        controller = SimpleNamespace(device="serial", type="cmd", execute_adb=self.execute_adb, enter=self.calls.enter)
        controller.launch_app = lambda package: self.execute_adb(f"adb -s serial shell monkey -p {package} 1", "cmd")
        parts = {"controller": controller, "page_executor": self.calls.executor, "record": self.record}
        task = AndroidLabTask(agent, SimpleNamespace(instruction="Order tea", command_per_step=None, **parts))
        return lambda: task.run_step(1)


class World(Harness):
    def __init__(self, folder, monkeypatch, adb_keyboard=False):
        super().__init__(adb_keyboard)
        flags = ("clickable", "long_clickable", "scrollable", "checkable", "checked", "selected", "enabled", "editable")
        field = SimpleNamespace(
            bbox_pixels=SimpleNamespace(x_min=20, y_min=40, x_max=100, y_max=80),
            text="old",
            class_name="android.widget.EditText",
            **dict.fromkeys(("is_visible", "is_focused"), True),
            **dict.fromkeys(("resource_name", "content_description", "hint_text", *(f"is_{f}" for f in flags))),
        )
        hidden = SimpleNamespace(**vars(field) | {"is_visible": False})
        self.state = SimpleNamespace(pixels=np.zeros((400, 200, 3), np.uint8), ui_elements=[hidden, field])
        self.env = SimpleNamespace(logical_screen_size=(200, 400), controller=None, execute_action=self.calls.execute)
        adb = SimpleNamespace(
            issue_generic_request=self.request,
            generate_swipe_command=lambda *numbers: ["shell", "input", "swipe", *map(str, numbers)],
            type_text=lambda text, env, timeout_sec: self.shell(f"input text {text.replace(' ', '%s')}"),
            _PATTERN_TO_ACTIVITY={"clock": "com.google.android.deskclock/.Clock", "markor|jot": f"{NOTES}/.Main"},
            _DEFAULT_URIS={"browser": "http://"},
        )
        state = self.state

        class Base:
            def __init__(self, env, name, transition_pause):
                self.env = env

            def get_post_transition_state(self):
                return state

        base = SimpleNamespace(EnvironmentInteractingAgent=Base, AgentInteractionResult=namedtuple("Step", "done data"))
        modules = {"agents.base_agent": base, "env.adb_utils": adb, "env.json_action": SimpleNamespace(JSONAction=dict)}
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, f"android_world.{name}", module)

    def request(self, args, controller):
        out, status = self.shell(" ".join(args[1:]))
        assert status == 0, "AndroidWorld would restart the adb server, and run the command again"
        return SimpleNamespace(generic=SimpleNamespace(output=out))

    def start(self, agent):
        theirs = androidworld_agent(self.env, agent)
        return lambda: theirs.step("Order tea")


@pytest.fixture(params=["original", "fork", "androidworld"])
def make(request, tmp_path, monkeypatch):
    kind, options = (World, {}) if request.param == "androidworld" else (Lab, {"fork": request.param == "fork"})
    return lambda **more: kind(tmp_path, monkeypatch, **options, **more)


def test_the_agent_sees_the_screen_and_hears_of_its_bad_actions(make):
    harness = make()
    errors = harness.play(Action("key", key="back"), Action("ask_user", text="Which?"), {"type": "fly"})
    assert [error[:12] for error in errors] == ["", "ask_user is ", "unknown acti"]
    assert {(seen["instruction"], seen["ui_tree"]) for seen, _ in harness.seen} == {("Order tea", TREE)}


@pytest.mark.parametrize("adb_keyboard", [True, False])
@pytest.mark.parametrize("text", ["plain tea", SHELL_TEXT])
def test_text_arrives_exactly_after_or_in_place_of_the_fields_own(make, adb_keyboard, text):
    harness = make(adb_keyboard=adb_keyboard)
    assert harness.play(Action("type", text=text)) == [""] and harness.phone.text == text
    assert harness.play(Action("type", text=text)) == [""] and harness.phone.text == text * 2
    assert harness.play(Action("type", text=text, clear=True)) == [""] and harness.phone.text == text
    assert harness.play(Action("type", text="", clear=True)) == [""] and harness.phone.text == ""


def test_text_that_is_not_ascii_arrives_or_is_refused_whole(make):
    typing = Action("type", *FIELD, text=HARD_TEXT, clear=True, submit=True)
    harness = make(adb_keyboard=True)
    assert harness.play(typing) == [""] and harness.phone.text == HARD_TEXT
    harness = make(adb_keyboard=False)
    assert "cannot type '少辣😀'" in harness.play(typing)[0]
    assert harness.phone.taken() == [] and len(harness.calls.mock_calls) == 1  # the closing wait


@given(
    st.text(st.sampled_from("%s '\"\\$-a"), max_size=80) | st.text(st.characters(min_codepoint=32, max_codepoint=126))
)
def test_any_ascii_survives_key_events(text):
    android = slate_android()
    android.device.focused = True
    for command in typing_commands(text, clear=False, adb_keyboard=False):
        run_shell(android, command)
    assert android.device.text == text


def test_a_package_opens_its_app_and_a_near_name_opens_none(make):
    harness = make()
    near = ["Clockwork", "com.example.absent", "X", "", f"{SHOP}; input text run"]
    errors = harness.play(*(Action("open_app", app=name) for name in near))
    assert all("no installed app" in error for error in errors) and harness.phone.taken() == []
    assert harness.play(Action("open_app", app=NOTES)) == [""] and harness.phone.package == NOTES
    assert harness.play(Action("open_app", app="the Shop app")) == [""] and harness.phone.package == SHOP


def test_a_name_is_the_harnesss_own_before_it_is_the_tables():
    def package(name, own=None):
        listed = (
            "com.skuld.calendario",
            "com.google.android.calendar",
            "com.a.bluecoins",
            "com.a.mail2",
            "com.b.mail2",
        )
        return installed_package(lambda _: "".join(f"package:{it}\n" for it in listed), name, own or {})

    assert package("calendar", {"Calendar": "com.skuld.calendario"}) == "com.skuld.calendario"
    assert package("Google Calendar") == "com.google.android.calendar" and package("Bluecoins") == "com.a.bluecoins"
    with pytest.raises(BadAction, match="could be any of"):
        package("mail2")


@pytest.mark.parametrize("fork", [False, True])
def test_androidlab_gets_its_own_calls_and_a_record_of_each_step(tmp_path, monkeypatch, fork):
    lab = Lab(tmp_path, monkeypatch, fork)
    by_cloud = Decision(Action("finish", text="38"), reply="It is 38.", actor="cloud", cloud_calls=1)
    lab.play(
        Action("tap", 500, 250),
        Action("swipe", 500, 800, 700, 300),
        Action("type", text="tea", submit=True),
        Action("open_app", app="map.me"),
        by_cloud,
    )
    assert lab.calls.mock_calls[:-1] == [
        call.executor.tap([100, 100]),
        call.executor.swipe([100, 320], direction="up", dist=100),
        call.enter(),
        call.executor.finish("38"),
    ]
    written = (lab.record.update_after_cot if fork else lab.record.update_after).call_args_list
    assert lab.phone.package == NOTES and lab.record.turn_number == len(written) == 6
    assert written[4].args[1] == "It is 38."
    assert written[4].kwargs == ({"cloud_status": True, "control_status": False} if fork else {})


def test_androidlab_goes_on_without_a_tree_that_was_cut_off(tmp_path, monkeypatch):
    lab = Lab(tmp_path, monkeypatch)
    (tmp_path / "0.xml").write_text("<hierarchy><node")
    assert lab.play(Action("tap", 1, 1)) == [""] and lab.seen[0][0]["ui_tree"] == ""


def test_androidworld_gets_its_own_actions(tmp_path, monkeypatch):
    world, answer = World(tmp_path, monkeypatch), '"$38" `id`'
    world.play(
        Action("tap", 500, 250),
        Action("swipe", 500, 800, 500, 300),
        Action("type", text="tea", submit=True),
        Action("open_app", app="Clock"),
        Action("finish", text=answer),
    )
    assert [result.done for result in world.results] == [False] * 4 + [True]
    assert [sent.args[0] for sent in world.calls.mock_calls[:-1]] == [
        {"action_type": "click", "x": 100, "y": 100},
        {"action_type": "keyboard_enter"},
        {"action_type": "open_app", "app_name": "Clock"},
        {"action_type": "answer", "text": "38 id"},
    ]
    assert len(world.phone.taken("swipe")) == 1 and world.env.interaction_cache == answer


@pytest.mark.parametrize(("orientation", "corner"), [(1, (0, -1)), (3, (-1, 0))])
def test_androidworlds_picture_is_turned_with_the_screen(tmp_path, monkeypatch, orientation, corner):
    world = World(tmp_path, monkeypatch)
    world.env.logical_screen_size, world.env.orientation = (400, 200), orientation
    world.state.pixels[corner] = 255
    world.play(Action("wait"))
    picture = world.seen[0][0]["screenshot"]
    assert picture.shape == (200, 400, 3) and picture[0, 0, 0] == 255


def test_androidworld_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "android_world", None)
    with pytest.raises(MissingExtra, match="google-research/android_world"):
        androidworld_agent(None, PythonAgent(print))
