"""A phone as a SkyRL-gym env: `skyrl_gym.register("phoneworld", ENTRY_POINT, kwargs={...})`."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from phoneworld.dialects import Message
from phoneworld.errors import InputError
from phoneworld.integrations.chat_episode import ChatEpisode, chat_env
from phoneworld.integrations.libraries import import_trainer
from phoneworld.recording.writer import encode_image

ENTRY_POINT = f"{__name__}:PhoneWorldEnv"
Chat = list[dict[str, Any]]


@cache
def __getattr__(name: str) -> type:
    """SkyRL needs a class at the entry point, for its metrics, and the class needs SkyRL, which may be absent."""
    if name != "PhoneWorldEnv":
        raise AttributeError(name)
    base = import_trainer("skyrl_gym.envs.base_text_env", "skyrl-gym").BaseTextEnv
    return type(name, (PhoneChat, base), {})


class PhoneChat:
    """All of the env but SkyRL's base class."""

    _episode: ChatEpisode

    def __init__(
        self, env_config: Mapping[str, Any] | None = None, extras: Mapping[str, Any] = {}, **options: Any
    ) -> None:
        """`extras` is the data row. The registered `options`, and over them `env_config`, go to `chat_env`."""
        super().__init__()
        if extras.get("max_turns") == 1:
            raise InputError("max_turns is 1, so every episode would end at its first action; raise it to 100 or more")
        self._row, self._env = extras, chat_env(**options | dict(env_config or {}))

    def init(self, prompt: Chat) -> tuple[Chat, dict[str, Any]]:
        """The dialect's prompt replaces the row's."""
        self._episode = ChatEpisode(self._env, self._row)
        # SkyRL passes its limit in the row, and leaves it to the env to stop.
        self.turns, self.max_turns = 0, self._row.get("max_turns") or self._episode.info["max_steps"]
        return _as_json(self._episode.messages), {}

    def step(self, action: str) -> dict[str, Any]:
        """It pays only at the end, since SkyRL may cut an episode short without telling the env."""
        episode = self._episode
        episode.step(action)
        self.turns += 1
        done = episode.done or self.turns >= self.max_turns
        return {
            "observations": [] if done else _as_json(episode.messages[-1:]),
            "reward": episode.score if done else 0.0,
            "done": done,
            "metadata": episode.info,
        }

    def get_metrics(self) -> dict[str, float]:
        return self._episode.metrics

    def close(self) -> None:
        self._env.close()


def _as_json(messages: Sequence[Message]) -> Chat:
    """SkyRL posts the chat to its inference server."""
    return [{"role": turn["role"], "content": [_part(part) for part in turn["content"]]} for turn in messages]


def _part(part: dict[str, Any]) -> dict[str, Any]:
    if part["type"] != "image":
        return part
    data = b64encode(encode_image(np.asarray(part["image"]))).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{data}"}}
