"""The Gymnasium ids. Entry points are strings, so that nothing heavy loads until an env is made."""

from functools import partial
from typing import Any

import gymnasium as gym

from phoneworld.catalog import Target, app_sources, env_target


def register_ids() -> None:
    # Gymnasium's passive checker crashes in the first step if the first reset raised. Our tests run the full checker.
    register = partial(gym.register, disable_env_checker=True)
    simulated: dict[str, dict[str, Any]] = {name: {"apps": name} for name in app_sources()}
    simulated["Phone"] = {"apps": "all"}
    simulated["Imported"] = {"apps": (), "path_type": "folder"}
    simulated["Built"] = {"apps": (), "path_type": "file"}
    for name, kwargs in simulated.items():
        register(
            f"PhoneWorld/{name}-v0",
            "phoneworld.envs.simulated:SimulatedEnv",
            vector_entry_point="phoneworld.envs.vector:PhoneVectorEnv",
            kwargs=kwargs,
        )
    register("PhoneWorld/Device-v0", "phoneworld.android.env:DeviceEnv", nondeterministic=True)
    register("PhoneWorld/Remote-v0", "phoneworld.web.client:RemoteEnv")


def make(target: Target, **options: Any) -> gym.Env[Any, Any]:
    """Returns a new env, as `gym.make` does, for an app named as on the command line.

    `target` is an app's id such as "meituan", "phone" for every app, an imported app's folder, or an app's `.py` file,
    which is run. A list of ids, folders and files gives one phone that holds them all. `options` are those of
    `SimulatedEnv`, such as `locale="en"`. Raises `InputError` for an app or option that cannot be used.
    """
    id, own = env_target(target)
    return gym.make(id, **own | options)
