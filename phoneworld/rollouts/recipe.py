"""How to make an env, as data that can travel to another machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import gymnasium as gym

from phoneworld.catalog import Target, env_target

DEVICE_ID = "PhoneWorld/Device-v0"

EnvMaker = Callable[[], gym.Env[Any, Any]]


@dataclass(frozen=True)
class EnvRecipe:
    """A Gymnasium `id` and its `options`. Calling it makes a new env. On Ray, the apps that it names are sent too."""

    id: str
    options: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The arguments of `gym.make`. A device's may hold a token."""

    @classmethod
    def of(cls, target: Target, **options: Any) -> "EnvRecipe":
        """Returns the recipe for `target` with these options of `gym.make`, as in `EnvRecipe.of("clock", locale="en")`.

        `target` is "device", or what `phoneworld.make` takes: an app's id, folder or `.py` file, a list of those, or
        "phone".
        """
        id, own = (DEVICE_ID, {}) if str(target).lower() == "device" else env_target(target)
        return cls(id, own | options)

    def __call__(self) -> gym.Env[Any, Any]:
        return gym.make(self.id, disable_env_checker=True, **self.options)
