"""The one env class, for simulated and real phones alike."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import gymnasium as gym
import numpy as np

from phoneworld.actions import Action
from phoneworld.device import Device, Pixels, Referee
from phoneworld.elements import Element, format_ui_tree
from phoneworld.envs.episode import EpisodeState
from phoneworld.envs.options import choice, flag, matching_ids, positive, task_for_seed
from phoneworld.envs.snapshots import Snapshot
from phoneworld.envs.spaces import MAX_SENTENCE, MAX_TREE, ActionSpace, observation_space
from phoneworld.errors import BadAction, InputError, PhoneWorldError
from phoneworld.marks import draw_marks
from phoneworld.phone.tools import Tool, described
from phoneworld.verdict import Verdict
from phoneworld.version import VERSION

Observation = dict[str, Any]
Info = dict[str, Any]
MAX_SEED = 2**63 - 1
"""Vector envs batch `info["seed"]` into 64-bit integers."""


class PhoneEnv(gym.Env[Observation, Any]):
    """A Gymnasium env that joins a `Device`, which acts and shows, to a `Referee`, which sets tasks and judges them."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012
    action_space: ActionSpace

    def __init__(
        self,
        device: Device,
        referee: Referee,
        *,
        reward: str = "success",
        max_steps: int | None = None,
        render_mode: str | None = None,
        screenshot: bool = True,
        marks: bool = False,
        apps: Sequence[str] = (),
        fingerprint: dict[str, str] | None = None,
        tools: Sequence[Tool] | None = None,
        rewards: Sequence[str] = (),
    ) -> None:
        """`apps` are the names that `action_space` samples for `open_app`, and `rewards` the scores that may be paid.

        `fingerprint` names all that decides an episode besides its task and seed.
        """
        self.device, self.referee = device, referee
        self.render_mode = choice("render_mode", render_mode, (None, "rgb_array"))
        self._reward = choice("reward", reward, ("success", "progress", *rewards))
        self.tools, self._on_track = tuple(tools or ()), tools is not None
        """What `call` may name. Only a track has any."""
        self._max_steps = None if max_steps is None else positive("max_steps", max_steps)
        self._screenshot, self._marks = flag("screenshot", screenshot), flag("marks", marks)
        self.shows_bare_screen = self._screenshot and not self._marks
        if marks and not screenshot:
            raise InputError("marks are drawn on the screenshot, so marks=True cannot go with screenshot=False")
        self.observation_space = observation_space(device.size, screenshot, self._on_track)
        self.action_space = ActionSpace(apps, [tool.name for tool in self.tools])
        self.fingerprint = fingerprint or {"phoneworld": VERSION}
        self.options: dict[str, Any] = {}
        """The `gym.make` options that a replay needs, as JSON."""
        self._episode: EpisodeState | None = None
        self._tree: tuple[Sequence[Element] | None, str] = (None, "")

    @property
    def task_ids(self) -> list[str]:
        """The ids of the tasks that this env can set. A simulated phone gives them in alphabetical order."""
        return list(self.referee.task_ids)

    @property
    def episode(self) -> EpisodeState:
        """The current episode's task, seed, instruction, step count and verdict. Raises before the first reset."""
        if self._episode is None:
            raise gym.error.ResetNeeded("call reset() first")
        return self._episode

    @property
    def verdict(self) -> Verdict:
        """How the episode stands: its success and progress, each check's finding, and the reasons in words."""
        return self.episode.verdict

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Starts an episode, and returns the first observation and `info`.

        `options={"task": ...}` names a task by its id, or several by a glob. The seed picks among those, or among all
        the env's tasks, and decides the content. Without a seed, one is drawn and reported in `info`.
        """
        self.begin(seed, options)
        return self.observe(), self.info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Takes an `Action` or its dict, and returns the observation, reward, terminated, truncated and `info`.

        `finish` terminates, and the step limit truncates. A bad action costs a step and sets `info["error"]`.
        """
        reward, terminated, truncated = self.act(action)
        return self.observe(), reward, terminated, truncated, self.info()

    def begin(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Does what `reset` does with these arguments, but paints and returns nothing."""
        if not isinstance(options, Mapping | None):
            raise InputError(f"reset's options are a dict, such as {{'task': ...}}, not {options!r:.80}")
        if unknown := set(options or ()) - {"task"}:
            raise InputError(f"reset has no option {unknown.pop()!r}; its one option is 'task'")
        tasks = matching_ids(self.referee.task_ids, (options or {}).get("task"))
        if seed is None:
            seed = int(self.np_random.integers(2**31))
        else:
            seed = int(seed) if isinstance(seed, np.integer) else seed
            super().reset(seed=positive("seed", seed, 0, MAX_SEED))
        task = task_for_seed(tasks, seed)
        self._episode = None
        instruction, limit = self.referee.begin(task, seed)
        self._episode = EpisodeState(task, seed, instruction, self._max_steps or limit, self.referee.judge(None))

    def act(self, action: Any) -> tuple[float, bool, bool]:
        """Does what `step` does, but paints nothing. Returns the reward, terminated and truncated.

        A `BadAction` stands for an action that could not be read, as from a model's garbled reply.
        """
        before = self.episode
        if before.over:
            raise gym.error.ResetNeeded("the episode is over; call reset()")
        finish, taken, error, message = None, "null", "", ""
        try:
            if isinstance(action, BadAction):
                raise action
            action = Action.parse(action)
            taken = action.to_json()
            if action.type == "finish":
                finish = action
            else:
                message = self._take(action)
        except BadAction as bad:
            error = str(bad)
        verdict, steps = self.referee.judge(finish), before.steps + 1
        truncated = finish is None and steps >= before.max_steps
        over = truncated or finish is not None
        paid = self._earned(verdict, over)
        self._episode = EpisodeState(*before[:4], verdict, steps, paid, over, taken, error, message)
        return paid - before.paid, finish is not None, truncated

    def _take(self, action: Action) -> str:
        if action.type == "ask_user":
            return self.referee.reply(action.text or "")
        if action.type == "call":
            raise BadAction("this phone offers no tools")
        self.device.perform(action)
        return ""

    def route(self, action: Action) -> str | None:
        """On a track: whether an action goes by the gui, a tool, a command or the user."""
        return None

    def _earned(self, verdict: Verdict, over: bool) -> float:
        """The return so far. Each reward is its change, so no loop can add to it."""
        if self._reward not in ("success", "progress"):
            return float(verdict.scores.get(self._reward, 0)) if over else 0.0
        if verdict.success or self._reward == "success":
            return float(verdict.success)
        if not over:
            return verdict.progress
        return 0.0 if verdict.unwanted_changes else verdict.progress / 2

    def observe(self, out: Pixels | None = None) -> Observation:
        """Returns the current observation. The screenshot is painted into `out`, an H×W×3 uint8 array, if given."""
        texts = self.texts()
        if not self._screenshot:
            return texts
        screenshot = self.device.screenshot(out)
        if self._marks:
            draw_marks(screenshot, self.device.elements(), out=screenshot)
        return {"screenshot": screenshot, **texts}

    def texts(self) -> Observation:
        """Returns the current observation without its screenshot, and so paints nothing."""
        episode, elements = self.episode, self.device.elements()
        if self._tree[0] is not elements:
            tree = format_ui_tree(elements)
            self._tree = (elements, tree if len(tree) <= MAX_TREE else tree[: MAX_TREE + 1].rpartition("\n")[0])
        observation = {
            "instruction": episode.instruction[:MAX_SENTENCE],
            "ui_tree": self._tree[1],
            "message": episode.message[:MAX_SENTENCE],
        }
        if self._on_track:
            observation["tools"] = described(self.tools)
        return observation

    def info(self) -> Info:
        """Returns the `info` of the last reset or step. Its keys are the same throughout an env's life."""
        episode = self.episode
        return {
            "task": episode.task,
            "seed": episode.seed,
            "max_steps": episode.max_steps,
            "success": episode.verdict.success,
            "graded": episode.verdict.graded,
            "progress": float(episode.verdict.progress),
            "side_effects": episode.verdict.unwanted_changes,
            "action": episode.action,
            "error": episode.error,
            **self.device.notes(),
        }

    def app_name(self, task: str) -> str | None:
        """The shown name of the app that a task starts in, where that is known."""
        return None

    def split_of(self, task: str) -> str | None:
        """Whether a task is for "train" or "test", where that is known."""
        return None

    def elements(self) -> list[Element]:
        """Returns the UI tree of the current screen as objects, in the order of their indexes."""
        return list(self.device.elements())

    def solution(self) -> Iterator[Action]:
        """Only a `SimulatedEnv` knows its tasks' solutions. Any other env raises `PhoneWorldError`."""
        raise PhoneWorldError("only a task on a simulated phone has a solution")

    def snapshot(self) -> Snapshot:
        """Only a `SimulatedEnv` has snapshots. Any other env raises `PhoneWorldError`."""
        raise PhoneWorldError("only a simulated phone has snapshots")

    def restore(self, snapshot: Snapshot) -> None:
        """Only a `SimulatedEnv` has snapshots. Any other env raises `PhoneWorldError`."""
        raise PhoneWorldError("only a simulated phone has snapshots")

    def render(self) -> Any:
        """Returns the screenshot as an H×W×3 array if `render_mode` is "rgb_array", and otherwise None."""
        return self.device.screenshot() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        """Frees the device, such as a browser or a connection to a phone. It may be called twice."""
        self.device.close()
