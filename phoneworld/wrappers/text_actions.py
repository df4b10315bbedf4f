"""An env that takes a model's raw reply."""

from typing import Any, SupportsFloat

import gymnasium as gym

from phoneworld.dialects import Dialect, Screen, get_dialect
from phoneworld.dialects.calls import MAX_REPLY
from phoneworld.envs.spaces import UnicodeText
from phoneworld.errors import BadAction


class TextActions(gym.Wrapper[Any, str, Any, Any], gym.utils.RecordConstructorArgs):
    """`step` takes a reply in the dialect. One that holds no clear action is a bad action, never a finish."""

    def __init__(self, env: gym.Env[Any, Any], dialect: str | Dialect, **options: Any) -> None:
        """`dialect` is a `Dialect`, or a name such as "qwen3.5" with the `options` of `get_dialect`."""
        gym.utils.RecordConstructorArgs.__init__(self, dialect=dialect, **options)
        gym.Wrapper.__init__(self, env)
        self.dialect = dialect if isinstance(dialect, Dialect) else get_dialect(dialect, **options)
        self.action_space = UnicodeText(MAX_REPLY)
        self._screen: Screen | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Resets the env, and returns its observation and `info`."""
        observation, info = self.env.reset(seed=seed, options=options)
        self._screen = Screen.of(observation)
        return observation, info

    def step(self, action: str) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        """Reads the action in a model's reply, takes it, and returns what the env's `step` does."""
        if self._screen is None:
            raise gym.error.ResetNeeded("call reset before step")
        try:
            move: Any = self.dialect.parse(action, self._screen)
        except BadAction as error:
            move = error
        result = self.env.step(move)
        self._screen = Screen.of(result[0])
        return result
