"""The default backend. Its threads overlap the waits for an endpoint or a phone, not the work of the envs."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from phoneworld.envs.options import positive
from phoneworld.errors import InputError
from phoneworld.rollouts.env_pool import Batch, EnvPool
from phoneworld.rollouts.recipe import DEVICE_ID, EnvMaker, EnvRecipe
from phoneworld.rollouts.runner import MAX_THREADS, Runner, Start


class LocalRunner(Runner):
    """A `Runner` that plays in this process, on threads."""

    def __init__(self, env: EnvMaker | Sequence[EnvMaker], threads: int = 1) -> None:
        """`env` is a function that makes an env, such as an `EnvRecipe`. It is called once for each of `threads`.

        For real phones, give a list with one function a phone: each gets one thread.
        """
        positive("threads", threads, 1, MAX_THREADS)
        if threads > 1 and (not callable(env) or (isinstance(env, EnvRecipe) and env.id == DEVICE_ID)):
            raise InputError("a phone plays one episode at a time; for more at once, name several phones")
        makers = [env] * threads if callable(env) else env
        self.capacity = positive("the number of envs", len(makers), 1, MAX_THREADS)
        self._pool = EnvPool(makers)
        self._threads = ThreadPoolExecutor(self.capacity, "rollout")

    def _starter(self, batch: Batch) -> Start:
        return lambda job: self._threads.submit(self._pool.play, batch, job)

    def close(self) -> None:
        """Abandons the episodes that have not ended, and closes the envs."""
        self._pool.stopping.set()
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()
