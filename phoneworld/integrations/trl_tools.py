"""A phone as tools, for `GRPOTrainer(environment_factory=...)` in TRL."""

from contextlib import ExitStack
from typing import Any, Literal

import gymnasium as gym
from PIL import Image

from phoneworld.dialects.tool_use import tool_listing
from phoneworld.integrations.row_episode import RowEpisode
from phoneworld.rollouts.recipe import EnvMaker
from phoneworld.tool_specs import parse_tools

Blocks = list[dict[str, Any]]
OVER = "The episode is over. Call no more tools."


class PhoneTools:
    """TRL shows the model every public method but `reset` and `get_reward`, with its docstring."""

    _episode: RowEpisode

    def __init__(self, env: gym.Env[Any, Any], ui_tree: bool = False) -> None:
        self._env, self._ui_tree = env, ui_tree
        self._faulted = False

    def reset(self, **row: Any) -> Blocks:
        self._episode, self._faulted = RowEpisode(self._env, row), False
        return self._screen(
            "Operate the phone with the tools. Coordinates go from 0 to 1000 on each axis, from the top left.",
            *self._track_tools(),
            f"Task: {self._episode.observation['instruction']}",
        )

    def get_reward(self) -> float | None:
        """None makes TRL leave the rollout out of its group."""
        ungraded = self._episode.done and not self._episode.info["graded"]
        return None if self._faulted or ungraded else self._episode.score

    def tap(self, x: int, y: int, kind: Literal["tap", "double_tap", "long_press"] = "tap") -> Blocks:
        """Touch a point.

        Args:
            x: From the left.
            y: From the top.
            kind: How to touch it.
        """
        return self._step(type=kind, x=x, y=y)

    def swipe(self, x: int, y: int, x2: int, y2: int, drag: bool = False) -> Blocks:
        """Move a finger across the screen.

        Args:
            x: The start, from the left.
            y: The start, from the top.
            x2: The end, from the left.
            y2: The end, from the top.
            drag: Hold before moving.
        """
        return self._step(type="drag" if drag else "swipe", x=x, y=y, x2=x2, y2=y2)

    def type_text(self, text: str, clear: bool = False, submit: bool = False) -> Blocks:
        """Type into the focused field.

        Args:
            text: What to type.
            clear: Empty the field first.
            submit: Press Enter afterwards.
        """
        return self._step(type="type", text=text, clear=clear, submit=submit)

    def press_key(self, key: Literal["back", "home", "enter", "recents"]) -> Blocks:
        """Press a system key.

        Args:
            key: Which one.
        """
        return self._step(type="key", key=key)

    def open_app(self, app: str) -> Blocks:
        """Open an app.

        Args:
            app: Its name.
        """
        return self._step(type="open_app", app=app)

    def close_app(self, app: str) -> Blocks:
        """Close an app.

        Args:
            app: Its name.
        """
        return self._step(type="close_app", app=app)

    def wait(self, ms: int | None = None) -> Blocks:
        """Let time pass.

        Args:
            ms: Milliseconds.
        """
        return self._step(type="wait", ms=ms)

    def ask_user(self, text: str) -> Blocks:
        """Ask the user for something that the task leaves out.

        Args:
            text: The question.
        """
        return self._step(type="ask_user", text=text)

    def finish(self, text: str | None = None, status: Literal["done", "infeasible", "refused"] = "done") -> Blocks:
        """End the task. It counts as done only after this.

        Args:
            text: The answer, if the task asks for one.
            status: How it ended.
        """
        return self._step(type="finish", text=text, status=status)

    def _step(self, **action: Any) -> Blocks:
        episode = self._episode
        # TRL has no signal for the end, so the model may go on calling.
        if not (episode.done or self._faulted):
            # TRL hands a tool's exception to the model and carries on. This stays set if one is raised.
            self._faulted = True
            episode.step(action)
            self._faulted = False
        if episode.done or self._faulted:
            return [{"type": "text", "text": OVER}]
        error, answer = episode.info["error"], episode.observation["message"]
        source = "The tool returns" if action["type"] == "call" else "The user says"
        return self._screen(error and f"That action failed: {error}", answer and f"{source}: {answer}")

    def _track_tools(self) -> list[str]:
        tools = parse_tools(self._episode.observation.get("tools", "[]"))
        return ["call_tool takes these:", tool_listing(tools)] if tools else []

    def _screen(self, *lines: str) -> Blocks:
        observation = self._episode.observation
        pixels = observation.get("screenshot")
        tree = observation["ui_tree"] if self._ui_tree or pixels is None else ""
        text = "\n".join(filter(None, [*lines, tree]))
        blocks: Blocks = [{"type": "text", "text": text}] if text else []
        return blocks if pixels is None else [*blocks, {"type": "image", "image": Image.fromarray(pixels)}]


class TrackTools(PhoneTools):
    """On a track, one more method reaches all of its tools, since TRL fixes the methods before it knows the task."""

    def call_tool(self, name: str, arguments: dict[str, Any] | None = None) -> Blocks:
        """Call one of the tools that the task lists.

        Args:
            name: Its name.
            arguments: Its arguments, by name.
        """
        return self._step(type="call", name=name, arguments=arguments)


class PhoneToolsFactory(ExitStack):
    """The `environment_factory` for TRL's `GRPOTrainer`: each call returns a new phone, whose methods are the tools.

    `make_env` takes no arguments and returns an env. `ui_tree` adds the UI tree to what the model sees. TRL never
    closes the envs, so train inside a `with` block on the factory.
    """

    def __init__(self, make_env: EnvMaker, ui_tree: bool = False) -> None:
        super().__init__()
        self._make_env, self._ui_tree = make_env, ui_tree

    def __call__(self) -> PhoneTools:
        env = self.enter_context(self._make_env())
        return (TrackTools if getattr(env.unwrapped, "tools", ()) else PhoneTools)(env, self._ui_tree)
