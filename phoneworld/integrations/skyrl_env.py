"""A phone as a SkyRL-gym env: `skyrl_gym.register("phoneworld", ENTRY_POINT, kwargs={...})`."""

import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from phoneworld.dialects import Dialect, Message
from phoneworld.dialects.messages import plain_text
from phoneworld.errors import InputError
from phoneworld.integrations.chat_episode import ChatEpisode, ForgetfulHistory, StepEpisode, chat_env, step_env
from phoneworld.integrations.libraries import import_trainer
from phoneworld.recording.writer import encode_image

ENTRY_POINT = f"{__name__}:PhoneWorldEnv"
Chat = list[dict[str, Any]]
BY_STEP, EVALUATING = "phoneworld_by_step", "phoneworld_evaluating"
"""What `step_generator` adds to a row: that it asks for each step's prompt, and whether this is SkyRL's evaluation."""
_USE_OURS = "phoneworld.integrations.skyrl_steps.step_generator trains on eval's prompts, with any history"


@cache
def __getattr__(name: str) -> type:
    """SkyRL needs a class at the entry point, for its metrics, and the class needs SkyRL, which may be absent."""
    if name != "PhoneWorldEnv":
        raise AttributeError(name)
    base = import_trainer("skyrl_gym.envs.base_text_env", "skyrl-gym").BaseTextEnv
    return type(name, (PhoneChat, base), {})


class PhoneChat:
    """All of the env but SkyRL's base class."""

    _episode: StepEpisode

    def __init__(
        self, env_config: Mapping[str, Any] | None = None, extras: Mapping[str, Any] = {}, **options: Any
    ) -> None:
        """`extras` is the data row. The settings are the registered `options`, and over them `env_config`."""
        super().__init__()
        if extras.get("max_turns") == 1:
            raise InputError("max_turns is 1, so every episode would end at its first action; raise it to 100 or more")
        settings = options | dict(env_config or {})
        self._row, self._by_step = extras, bool(extras.get(BY_STEP))
        outcomes = settings.pop("outcomes", None)
        keeps_thoughts = settings.pop("template_keeps_thoughts", False)
        self._outcomes = None if extras.get(EVALUATING) else outcomes
        self._unrecorded = False
        try:
            self._env = (step_env if self._by_step else chat_env)(**settings)
        except ForgetfulHistory as error:
            raise InputError(f"{error.reason}. {_USE_OURS}") from None
        if "max_turns" in extras and not self._by_step:
            _check_growing_chat(self._env.dialect, keeps_thoughts)

    def init(self, prompt: Chat) -> tuple[Chat, dict[str, Any]]:
        """The dialect's prompt replaces the row's. It holds the row's head start, and SkyRL trains on no prompt."""
        self._episode = (StepEpisode if self._by_step else ChatEpisode)(self._env, self._row)
        # SkyRL passes its limit in the row, and leaves it to the env to stop.
        self.turns, self.max_turns = 0, self._row.get("max_turns") or self._episode.info["max_steps"]
        return self.prompt(), {}

    def prompt(self) -> Chat:
        """The whole prompt for the next step."""
        return _as_json(self._episode.messages)

    def step(self, action: str) -> dict[str, Any]:
        """It pays only at the end, since SkyRL may cut an episode short without telling the env."""
        episode = self._episode
        self._unrecorded = False  # An episode whose machinery fails is not recorded.
        episode.step(action)
        self.turns, self._unrecorded = self.turns + 1, True
        # SkyRL's generator puts a reply into the next prompt as it is, where a placeholder would lack its image.
        spoils_prompt = not self._by_step and isinstance(action, str) and plain_text(action) != action
        done = episode.done or self.turns >= self.max_turns or spoils_prompt
        return {
            "observations": [] if done or self._by_step else _as_json(episode.messages[-1:]),
            "reward": self.settle() if done else 0.0,
            "done": done,
            "metadata": episode.info,
        }

    def settle(self) -> float:
        """Returns the reward of the episode as it stands, and records its outcome once."""
        if self._outcomes is not None and self._unrecorded:
            self._episode.record(self._outcomes)
        self._unrecorded = False
        return self._episode.score

    def get_metrics(self) -> dict[str, float]:
        return self._episode.metrics

    def close(self) -> None:
        """An episode that SkyRL cut short is an outcome too."""
        with self._env:
            if self._unrecorded:
                self.settle()


def _check_growing_chat(dialect: Dialect, keeps_thoughts: bool) -> None:
    """Only the inference server has the chat template, so the user must say if it is not the dialect's usual one."""
    if dialect.name in ("qwen3.5", "phonebuddy") and not keeps_thoughts:
        fault = "Qwen3.5's chat template drops earlier thoughts, so SkyRL's generator cuts tokens off each next screen"
        raise InputError(f"{fault}. {_USE_OURS}. With a template that keeps them, set template_keeps_thoughts")
    if dialect.ui_tree:
        warnings.warn(f"SkyRL's generator keeps every UI tree, and eval only the last. {_USE_OURS}", stacklevel=1)


def _as_json(messages: Sequence[Message]) -> Chat:
    """SkyRL posts the chat to its inference server."""
    return [{"role": turn["role"], "content": [_part(part) for part in turn["content"]]} for turn in messages]


def _part(part: dict[str, Any]) -> dict[str, Any]:
    if part["type"] != "image":
        return part
    data = b64encode(encode_image(np.asarray(part["image"]))).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{data}"}}
