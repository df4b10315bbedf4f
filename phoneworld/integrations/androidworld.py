"""Runs an agent of ours in AndroidWorld's harness: `suite_utils.run(suite, androidworld_agent(env, agent))`."""

import importlib
import re
from collections.abc import Mapping
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from phoneworld.actions import Action
from phoneworld.agents import Agent
from phoneworld.agents.observations import observation_of
from phoneworld.android.letterbox import Letterbox
from phoneworld.device import Pixels
from phoneworld.dialects.androidworld import untargeted_fields
from phoneworld.dialects.screen import Screen
from phoneworld.errors import BadAction, MissingExtra
from phoneworld.integrations.harness_phone import CLEAR_FIELD, has_adb_keyboard, installed_package, typing_commands
from phoneworld.recording.hierarchy import ViewNode

SWIPE_MS = {"swipe": 500, "drag": 1500}
_PLAIN = re.compile(r"[\w .,:@/+=-]*", re.ASCII)
"""Text that AndroidWorld's own helpers pass through the phone's shell unharmed."""


def androidworld_agent(env: Any, agent: Agent, name: str = "phoneworld", transition_pause: float | None = 1.0) -> Any:
    """Wraps `agent` as an `EnvironmentInteractingAgent` for AndroidWorld's `env`, and returns it.

    `name` and `transition_pause`, the seconds to wait after each action, are passed to AndroidWorld's base class.
    """
    base = _theirs("agents.base_agent")

    class PhoneWorldAgent(base.EnvironmentInteractingAgent):  # type: ignore[name-defined,misc]
        _error = ""

        def reset(self, go_home: bool = False) -> None:
            super().reset(go_home)
            agent.reset()
            self._error = ""

        def step(self, goal: str) -> Any:
            state = self.get_post_transition_state()
            nodes = [_node(element) for element in state.ui_elements if element.bbox_pixels and element.is_visible]
            size = self.env.logical_screen_size
            decision = agent.act(observation_of(_upright(state.pixels, size, self.env), nodes, size, goal), self._error)
            action, self._error = decision.action, decision.error
            try:
                if action:
                    perform(action, self.env)
            except BadAction as error:
                self._error = str(error)
            data = {"reply": decision.reply, "action": action.to_json() if action else "", "error": self._error}
            return base.AgentInteractionResult(action is not None and action.type == "finish", data)

    return PhoneWorldAgent(env, name, transition_pause)


def perform(action: Action, env: Any) -> None:
    """Sends a `JSONAction` where one means the same. Those have no exact swipe, and no typing without Enter."""
    adb = _theirs("env.adb_utils")
    size = env.logical_screen_size
    pixel = Letterbox(size, size).pixel
    match action.type:
        case "swipe" | "drag":
            command = adb.generate_swipe_command(*pixel(action.point), *pixel(action.end), SWIPE_MS[action.type])
            adb.issue_generic_request(command, env.controller)
        case "type":
            _type(action, env)
        case "open_app":
            _open(action.app or "", env)
        case "key" if action.key == "recents":
            adb.press_keyboard_generic("KEYCODE_APP_SWITCH", env.controller)
        case "finish":
            if action.text and action.status == "done":
                # AndroidWorld also shows the answer on the phone, by a command that holds it in double quotes.
                _execute(env, action_type="answer", text=re.sub(r'["$`\\]', "", action.text))
                env.interaction_cache = action.text
        case _:
            if (fields := untargeted_fields(action, Screen(size))) is None:
                raise BadAction(f"{action.type} is not available here")
            if action.x is not None:
                fields["x"], fields["y"] = pixel(action.point)
            _execute(env, **fields)


def _type(action: Action, env: Any) -> None:
    text = action.text or ""
    if is_plain := bool(_PLAIN.fullmatch(text)):
        commands = list(CLEAR_FIELD if action.clear else ())
    else:
        commands = typing_commands(text, action.clear, has_adb_keyboard(partial(_shell, env), usually=False))
    if action.x is not None:
        perform(Action("tap", *action.point), env)
        perform(Action("wait"), env)
    for command in commands:
        _shell(env, command)
    if is_plain and text:
        _theirs("env.adb_utils").type_text(text, env.controller, timeout_sec=10)
    if action.submit:
        perform(Action("key", key="enter"), env)


def _open(name: str, env: Any) -> None:
    """AndroidWorld opens an app whose name merely starts this one, and gives any other name to the phone's shell."""
    adb = _theirs("env.adb_utils")
    activities, uris = getattr(adb, "_PATTERN_TO_ACTIVITY", None), getattr(adb, "_DEFAULT_URIS", None)
    if isinstance(activities, Mapping) and isinstance(uris, Mapping):
        names = {
            alias: to.partition("/")[0] for aliases, to in activities.items() for alias in aliases.lower().split("|")
        }
        is_theirs = name.lower() in names or name in uris
    else:  # those tables are private, so a later version may lack them
        names, is_theirs = {}, bool(name and _PLAIN.fullmatch(name))
    if is_theirs:
        _execute(env, action_type="open_app", app_name=name)
        return
    package = installed_package(partial(_shell, env), name, names)
    # AndroidWorld restarts the adb server when a command fails.
    said = _shell(env, f"monkey -p {package} -c android.intent.category.LAUNCHER --pct-syskeys 0 1 || true")
    if "No activities" in said:
        raise BadAction(f"{package} has no screen to open")


def _execute(env: Any, **fields: object) -> None:
    env.execute_action(_theirs("env.json_action").JSONAction(**fields))


def _shell(env: Any, command: str) -> str:
    response = _theirs("env.adb_utils").issue_generic_request(["shell", command], env.controller)
    return str(response.generic.output.decode(errors="replace"))


def _upright(pixels: Pixels, size: tuple[int, int], env: Any) -> Pixels:
    """The emulator's picture stays in portrait when the screen turns, though bounds and touches turn with it."""
    if (pixels.shape[1] > pixels.shape[0]) == (size[0] > size[1]):
        return pixels
    return np.ascontiguousarray(np.rot90(pixels, env.orientation))


def _node(element: Any) -> ViewNode:
    box = element.bbox_pixels
    flags = ("clickable", "long_clickable", "scrollable", "checkable", "checked", "selected", "focused")
    return ViewNode(
        bounds=(int(box.x_min), int(box.y_min), int(box.x_max), int(box.y_max)),
        class_name=element.class_name or "",
        resource_id=element.resource_name or "",
        text=element.text or "",
        description=element.content_description or "",
        hint=element.hint_text or "",
        # Elements from a uiautomator dump do not say.
        editable=bool(element.is_editable) or "EditText" in (element.class_name or ""),
        enabled=element.is_enabled is not False,
        **{flag: bool(getattr(element, f"is_{flag}")) for flag in flags},  # type: ignore[arg-type]
    )


def _theirs(module: str) -> ModuleType:
    try:
        return importlib.import_module(f"android_world.{module}")
    except ImportError as error:
        raise MissingExtra(f"install AndroidWorld from github.com/google-research/android_world ({error})") from error
