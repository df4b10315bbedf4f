"""The plain image observation that Stable-Baselines3 and RLlib want."""

from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneworld.envs.options import flag, screen_size
from phoneworld.errors import InputError


class ScreenshotOnly(gym.ObservationWrapper[NDArray[Any], Any, Any], gym.utils.RecordConstructorArgs):
    """Makes the observation just the screenshot, an H×W×3 array, for trainers that want a plain image."""

    def __init__(self, env: gym.Env[Any, Any], size: tuple[int, int] | None = None, normalize: bool = False) -> None:
        """`size` (width, height) stretches the picture without laying the screen out again.

        With `normalize`, values are floats from 0 to 1, as RLlib's encoders need.
        """
        gym.utils.RecordConstructorArgs.__init__(self, size=size, normalize=normalize)
        super().__init__(env)
        parts = env.observation_space
        if not isinstance(parts, gym.spaces.Dict) or "screenshot" not in parts.spaces:
            raise InputError("ScreenshotOnly needs an env whose observation has a screenshot")
        self._size, self._normalize = None if size is None else screen_size(size), flag("normalize", normalize)
        shape = parts["screenshot"].shape if self._size is None else (self._size[1], self._size[0], 3)
        self.observation_space = (
            gym.spaces.Box(0.0, 1.0, shape, np.float32) if normalize else gym.spaces.Box(0, 255, shape, np.uint8)
        )

    def observation(self, observation: Any) -> NDArray[Any]:
        """Returns the screenshot of one of the env's observations, resized and scaled as asked."""
        pixels: NDArray[Any] = observation["screenshot"]
        if self._size is not None:
            pixels = np.array(Image.fromarray(pixels).resize(self._size, Image.Resampling.BOX))
        return np.divide(pixels, 255, dtype=np.float32) if self._normalize else pixels
