"""Runs an agent of ours in AndroidWorld's harness: `suite_utils.run(suite, androidworld_agent(env, agent))`."""

import importlib
from types import ModuleType
from typing import Any

from phoneworld.actions import Action
from phoneworld.agents import Agent
from phoneworld.agents.observations import observation_of
from phoneworld.android.letterbox import Letterbox
from phoneworld.dialects.androidworld import untargeted_fields
from phoneworld.dialects.screen import Screen
from phoneworld.errors import BadAction, MissingExtra
from phoneworld.recording.hierarchy import ViewNode

SWIPE_MS = {"swipe": 500, "drag": 1500}
# Ctrl+A, then Delete.
_CLEAR_FIELD = (["shell", "input", "keycombination", "113", "29"], ["shell", "input", "keyevent", "67"])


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
            decision = agent.act(observation_of(state.pixels, nodes, self.env.logical_screen_size, goal), self._error)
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
            if action.x is not None:
                perform(Action("tap", *action.point), env)
                perform(Action("wait"), env)
            for command in _CLEAR_FIELD if action.clear else ():
                adb.issue_generic_request(command, env.controller)
            if action.text:
                adb.type_text(action.text, env.controller, timeout_sec=10)
            if action.submit:
                perform(Action("key", key="enter"), env)
        case "key" if action.key == "recents":
            adb.press_keyboard_generic("KEYCODE_APP_SWITCH", env.controller)
        case "finish" if not (action.text and action.status == "done"):
            pass
        case _:
            if (fields := untargeted_fields(action, Screen(size))) is None:
                raise BadAction(f"{action.type} is not available here")
            if action.x is not None:
                fields["x"], fields["y"] = pixel(action.point)
            env.execute_action(_theirs("env.json_action").JSONAction(**fields))


def _node(element: Any) -> ViewNode:
    box = element.bbox_pixels
    flags = ("clickable", "long_clickable", "scrollable", "editable", "checkable", "checked", "selected", "focused")
    return ViewNode(
        bounds=(int(box.x_min), int(box.y_min), int(box.x_max), int(box.y_max)),
        class_name=element.class_name or "",
        resource_id=element.resource_name or "",
        text=element.text or "",
        description=element.content_description or "",
        hint=element.hint_text or "",
        enabled=element.is_enabled is not False,
        **{flag: bool(getattr(element, f"is_{flag}")) for flag in flags},  # type: ignore[arg-type]
    )


def _theirs(module: str) -> ModuleType:
    try:
        return importlib.import_module(f"android_world.{module}")
    except ImportError as error:
        raise MissingExtra(f"install AndroidWorld from github.com/google-research/android_world ({error})") from error
