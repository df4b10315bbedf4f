"""The one rollout interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from queue import SimpleQueue
from typing import Self

from phoneworld.rollouts.env_pool import Batch
from phoneworld.rollouts.rollout import Job, Keep, Policy, Rollout

MAX_THREADS = 4096
LEAN = Keep()

Start = Callable[[Job], Future[Rollout]]


class Runner(ABC):
    """Plays jobs with a policy, and gives exactly one `Rollout` for each. Get one from `open_runner`.

    Every call names its policy, so weights may change between calls. Use it in a `with` block, or `close` it.
    """

    capacity: int
    """How many episodes are played at once."""

    def submit(self, policy: Policy, jobs: Iterable[Job], keep: Keep = LEAN) -> list[Future[Rollout]]:
        """Starts playing `jobs` with `policy`, and returns at once with a future of each one's rollout, in order.

        `keep` says what the rollouts hold. A job that has not started can be cancelled.
        """
        return list(map(self._starter(Batch(policy, keep)), jobs))

    def run(self, policy: Policy, jobs: Iterable[Job], keep: Keep = LEAN) -> Iterator[Rollout]:
        """Plays `jobs` with `policy`, and yields their rollouts as they end, in any order.

        `keep` says what the rollouts hold. Only a few wait in memory, however many jobs there are.
        """
        start, waiting = self._starter(Batch(policy, keep)), iter(jobs)
        running, ended = set[Future[Rollout]](), SimpleQueue[Future[Rollout]]()
        try:
            while True:
                for future in map(start, islice(waiting, 2 * self.capacity - len(running))):
                    running.add(future)
                    future.add_done_callback(ended.put)
                if not running:
                    return
                running.remove(future := ended.get())
                yield future.result()
        finally:
            for future in running:
                future.cancel()

    @abstractmethod
    def _starter(self, batch: Batch) -> Start: ...

    @abstractmethod
    def close(self) -> None:
        """Abandons what has not ended, and closes the envs."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
