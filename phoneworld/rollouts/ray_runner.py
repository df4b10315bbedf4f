"""The Ray backend. One thread keeps all the books, so a job is always in one place: waiting, on a worker, or done."""

import pickle
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from queue import SimpleQueue
from typing import Any

import ray
from ray.exceptions import RayTaskError

from phoneworld.envs.options import positive
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError, MachineryFault, PhoneWorldError
from phoneworld.rollouts.env_bundle import EnvBundle
from phoneworld.rollouts.env_pool import Batch
from phoneworld.rollouts.ray_cluster import connected
from phoneworld.rollouts.ray_worker import RolloutWorker, dumps
from phoneworld.rollouts.recipe import EnvMaker
from phoneworld.rollouts.rollout import Fault, Job, Rollout
from phoneworld.rollouts.runner import MAX_THREADS, Runner, Start

MAX_DEATHS = 3
MAX_WORKERS = 100_000
CLOSING_SECONDS = 5

Worker = Any


@dataclass(eq=False)
class _Order:
    batch: Any
    job: Job
    future: Future[Rollout] = field(default_factory=Future)
    deaths: int = 0


class RayRunner(Runner):
    """Retries are ours, not Ray's: it would keep a lost node's jobs for a worker that may never find room again."""

    def __init__(self, env: EnvMaker | Sequence[EnvMaker], address: str, workers: int | None, threads: int) -> None:
        self._threads = positive("threads", threads, 1, MAX_THREADS)
        if workers is not None:
            positive("workers", workers, 1, MAX_WORKERS)
        self._fingerprint = _fingerprint(env)
        assert callable(env)
        bundle = EnvBundle.pack(env)
        self._workers = set[Worker]()
        self._free = deque[Worker]()
        """A worker stands here once for each of its idle threads."""
        self._waiting, self._playing = deque[_Order](), set[_Order]()
        self._events = SimpleQueue[Callable[[], None] | None]()
        self._failure: BaseException | None = None
        with ExitStack() as stack:
            stack.enter_context(connected(address, workers))
            workers = workers or max(1, int(ray.cluster_resources().get("CPU", 0)))
            self.capacity, self._false_starts_left = workers * threads, workers * MAX_DEATHS
            self._bundle, self._actor = ray.put(bundle), ray.remote(RolloutWorker)
            for _ in range(workers):
                self._hire()
            self._connection = stack.pop_all()
        self._keeper = threading.Thread(target=self._keep_books, name="ray-rollouts", daemon=True)
        self._keeper.start()

    def _starter(self, batch: Batch) -> Start:
        self._check_open()
        reference = ray.put(dumps(batch))

        def start(job: Job) -> Future[Rollout]:
            self._check_open()
            order = _Order(reference, job)
            self._events.put(partial(self._waiting.append, order))
            return order.future

        return start

    def _check_open(self) -> None:
        if not self._keeper.is_alive():
            raise RuntimeError("the runner is closed")

    def close(self) -> None:
        self._events.put(None)
        self._keeper.join()
        with self._connection:
            if goodbyes := [worker.close.remote() for worker in self._workers]:
                ray.wait(goodbyes, num_returns=len(goodbyes), timeout=CLOSING_SECONDS)
            while self._workers:
                ray.kill(self._workers.pop())

    def _keep_books(self) -> None:
        try:
            while event := self._events.get():
                event()
                self._hand_out()
        finally:
            for order in (*self._playing, *self._waiting):
                if not order.future.cancel():
                    order.future.set_exception(CancelledError())

    def _then(self, reference: Any, handle: Callable[[Future[Any]], None]) -> None:
        reference.future().add_done_callback(lambda result: self._events.put(partial(handle, result)))

    def _hire(self) -> None:
        # The spare thread lets `close` in while all the others play.
        worker: Worker = self._actor.options(num_cpus=1, max_concurrency=self._threads + 1).remote()
        self._workers.add(worker)
        self._then(worker.open.remote(self._bundle, self._threads, self._fingerprint), partial(self._opened, worker))

    def _opened(self, worker: Worker, result: Future[None]) -> None:
        error = result.exception()
        if error is None:
            self._false_starts_left += 1
            self._free.extend([worker] * self._threads)
        elif isinstance(error, RayTaskError):
            self._failure = _unwrapped(error)
        elif self._false_starts_left:
            self._false_starts_left -= 1
            self._replace(worker)
        else:
            self._failure = MachineryFault(f"Ray's workers cannot start; is PhoneWorld on every node? {error}")

    def _replace(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            self._free = deque(other for other in self._free if other is not worker)
            ray.kill(worker)
            self._hire()

    def _hand_out(self) -> None:
        while self._waiting and (self._free or self._failure):
            order = self._waiting.popleft()
            if not (order.deaths or order.future.set_running_or_notify_cancel()):
                continue
            if self._failure:
                order.future.set_exception(self._failure)
            else:
                worker = self._free.popleft()
                self._playing.add(order)
                self._then(worker.play.remote([order.batch], order.job), partial(self._ended, worker, order))

    def _ended(self, worker: Worker, order: _Order, result: Future[bytes]) -> None:
        error = result.exception()
        if error is None:
            order.future.set_result(pickle.loads(result.result()))
        elif isinstance(error, RayTaskError):
            order.future.set_exception(_unwrapped(error))
        else:
            self._replace(worker)
            order.deaths += 1
            if order.deaths <= MAX_DEATHS:
                self._waiting.appendleft(order)
            else:
                reason = f"{order.deaths} workers died while they played this episode"
                order.future.set_result(Rollout(order.job, fault=Fault("worker", reason)))
        self._playing.remove(order)
        if worker in self._workers:
            self._free.append(worker)


def _fingerprint(maker: EnvMaker | Sequence[EnvMaker]) -> dict[str, str]:
    """Making one env here also reports bad options before a cluster starts."""
    if callable(maker):
        with closing(maker()) as env:
            if isinstance(env.unwrapped, SimulatedEnv):
                return env.unwrapped.fingerprint
    raise InputError("Ray runs simulated phones only; real ones run in this process")


def _unwrapped(error: RayTaskError) -> BaseException:
    """Our own errors come back as they were raised. Ray gives any other its own type and the worker's traceback."""
    return error.cause if isinstance(error.cause, PhoneWorldError) else error
