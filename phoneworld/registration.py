"""The Gymnasium ids. Entry points are strings, so that nothing heavy loads until an env is made."""

from typing import Any

import gymnasium as gym

from phoneworld.catalog import app_sources, env_target


def register_ids() -> None:
    simulated: dict[str, dict[str, Any]] = {name: {"apps": (name,)} for name in app_sources()}
    for name, kwargs in (simulated | {"Phone": {}, "Imported": {"apps": ()}}).items():
        gym.register(
            f"PhoneWorld/{name}-v0",
            "phoneworld.envs.simulated:SimulatedEnv",
            vector_entry_point="phoneworld.envs.vector:PhoneVectorEnv",
            kwargs=kwargs,
        )
    gym.register("PhoneWorld/Device-v0", "phoneworld.android.env:DeviceEnv", nondeterministic=True)
    gym.register("PhoneWorld/Remote-v0", "phoneworld.web.client:RemoteEnv")


def make(target: Any, **options: Any) -> gym.Env[Any, Any]:
    """`gym.make` for an app's id, "phone" or an imported app's folder."""
    id, own = env_target(target)
    return gym.make(id, **own, **options)
