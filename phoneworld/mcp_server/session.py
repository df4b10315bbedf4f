"""The tools that a client is offered, and what each returns. The verdict goes only to `on_end`."""

from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.actions import CHOICES, FIELDS, FLAGS, LIMITS
from phoneworld.envs.episode import EpisodeState
from phoneworld.errors import BadAction, PhoneWorldError
from phoneworld.recording.writer import encode_image, phone_env
from phoneworld.tool_specs import Schema, ToolSpec, object_schema, parse_tools

LOOK = ToolSpec("look", "Show the task and the screen. Call it first. It takes no step.", object_schema())
OVER = "The episode is over. Call no more tools."
GUIDE = (
    "You operate a phone for its owner. Call look to see the task and the screen, and finish once it is done. "
    "Coordinates go from 0 to 1000 on each axis, from the top left, whatever the screenshot's size."
)
_ACTIONS = {
    "tap": "Tap a point. Coordinates go from 0 to 1000 on each axis, from the top left.",
    "double_tap": "Tap a point twice.",
    "long_press": "Touch a point and hold.",
    "swipe": "Move a finger from x, y to x2, y2. To see more of a list, move it up. With ms under 250 it flings.",
    "drag": "Hold at x, y, and then move to x2, y2.",
    "type": "Type into the focused field, or the one at x, y. clear empties it first, and submit presses Enter.",
    "key": "Press a system key.",
    "open_app": "Open an app by its name.",
    "close_app": "Close an app by its name.",
    "wait": "Let some milliseconds pass.",
    "ask_user": "Ask the owner a question.",
    "finish": "End the task, with the answer in text if it asks for one. It counts as done only after this.",
}


class Reply(NamedTuple):
    text: str
    jpeg: bytes | None = None
    failed: bool = False


def _field(name: str) -> Schema:
    if name in LIMITS:
        return {"type": "integer", "minimum": 0, "maximum": LIMITS[name]}
    if name in CHOICES:
        return {"type": "string", "enum": list(CHOICES[name])}
    return {"type": "boolean" if name in FLAGS else "string"}


def _action_tool(kind: str) -> ToolSpec:
    required, optional = FIELDS[kind]
    fields = {name: _field(name) for name in (*required, *optional)}
    return ToolSpec(kind, _ACTIONS[kind], object_schema(*required, **fields), "gui")


class Session:
    """It resets the env once, and offers no way to do so again."""

    def __init__(self, env: gym.Env[Any, Any], seed: int | None, on_end: Callable[[EpisodeState], None]) -> None:
        self._env, self._on_end, self._open = env, on_end, True
        self._observation, _ = env.reset(seed=seed)
        self.tools = [LOOK, *map(_action_tool, FIELDS), *parse_tools(self._observation.get("tools", "[]"))]
        self.fault: PhoneWorldError | None = None
        """A failure of the machinery, such as a full disk. It ends the episode with no verdict."""

    def call(self, name: str, arguments: dict[str, Any]) -> Reply:
        if not self._open:
            return Reply(OVER, failed=True)
        if name == LOOK.name:
            return self._with_screen(f"Task: {self._observation['instruction']}")
        if all(name != tool.name for tool in self.tools):
            return Reply("There is no such tool.", failed=True)
        try:
            return self._step(name, arguments)
        except PhoneWorldError as fault:
            self.fault, self._open = fault, False
            return Reply(f"The phone has failed. {OVER}", failed=True)

    def close(self) -> None:
        """Saves any trace and reports the episode, which may be unfinished."""
        if self._open:
            self._open = False
            self._env.close()
            self._on_end(phone_env(self._env).episode)

    def _step(self, name: str, arguments: dict[str, Any]) -> Reply:
        action: object = {"type": "call", "name": name, "arguments": arguments}
        if name in FIELDS:
            action = BadAction(f"{name} takes no type") if "type" in arguments else {"type": name, **arguments}
        self._observation, _, terminated, truncated, info = self._env.step(action)
        if terminated or truncated:
            self.close()
            return Reply(OVER)
        if info["error"]:
            return Reply(f"That action failed: {info['error']}", failed=True)
        if name in FIELDS and name != "ask_user":
            return self._with_screen()
        return Reply(self._observation["message"] or "(no reply)")

    def _with_screen(self, *lines: str) -> Reply:
        tree = f"Elements on the screen, with (left,top,right,bottom):\n{self._observation['ui_tree']}"
        return Reply("\n".join([*lines, tree]), encode_image(self._observation["screenshot"]))
