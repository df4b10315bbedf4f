"""One process on a Ray cluster. It writes no results: they exist only once the driver has them."""

import pickle
import socket
import threading
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ray
from ray import cloudpickle

from phoneworld.envs.snapshots import check_fingerprint
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts.env_bundle import EnvBundle
from phoneworld.rollouts.env_pool import Batch, EnvPool
from phoneworld.rollouts.rollout import Job

BATCHES_KEPT = 2


class RolloutWorker:
    """Batches and rollouts travel as bytes, since Ray would leave their arrays read-only and pinned in its store."""

    def open(self, bundle: EnvBundle, threads: int, fingerprint: Mapping[str, str]) -> None:
        self._scratch = TemporaryDirectory(prefix="phoneworld-")
        self._pool = EnvPool([bundle.unpack(Path(self._scratch.name))] * threads)
        self._fetching = threading.Lock()
        check_fingerprint(fingerprint, phone_env(self._pool.envs[0]).fingerprint, f"the node {socket.gethostname()}")

    def play(self, batch: list[Any], job: Job) -> bytes:
        """`batch` holds one reference. Ray would fetch a bare one again for every job."""
        with self._fetching:
            fetched = _fetch(batch[0])
        return dumps(self._pool.play(fetched, job))

    def close(self) -> None:
        self._pool.stopping.set()
        self._pool.close()
        self._scratch.cleanup()


def dumps(value: object) -> bytes:
    """Unlike plain pickle, it takes functions and classes that a script or a notebook defines."""
    data: bytes = cloudpickle.dumps(value)  # type: ignore[no-untyped-call]
    return data


@lru_cache(maxsize=BATCHES_KEPT)
def _fetch(reference: Any) -> Batch:
    batch: Batch = pickle.loads(ray.get(reference))
    return batch
