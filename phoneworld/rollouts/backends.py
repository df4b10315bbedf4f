"""Chooses a backend. Ray is imported only if it is asked for."""

from collections.abc import Sequence

from phoneworld.errors import InputError, import_extra
from phoneworld.rollouts.local import LocalRunner
from phoneworld.rollouts.recipe import EnvMaker
from phoneworld.rollouts.runner import Runner


def open_runner(
    env: EnvMaker | Sequence[EnvMaker], *, threads: int = 1, ray: str | None = None, workers: int | None = None
) -> Runner:
    """Returns a `Runner` for `env`: an `EnvRecipe`, a function that makes an env, or for real phones a list of those.

    It plays `threads` episodes at once in this process, unless `ray` is given: a cluster's address, "auto" for the one
    that this machine is in, or "local" to start one here. On Ray there are `workers` processes, by default one for each
    CPU, and each plays `threads` episodes at once.
    """
    if ray is None:
        if workers is not None:
            raise InputError('workers are Ray processes; also name a cluster, or "local", or use threads')
        return LocalRunner(env, threads)
    import_extra("ray", "ray")
    from phoneworld.rollouts.ray_runner import RayRunner

    return RayRunner(env, ray, workers, threads)
