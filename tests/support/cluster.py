"""A real Ray cluster on loopback, with a folder and a token of its own."""

import os
import secrets
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

_TOKEN = secrets.token_hex(32)


@contextmanager
def private_ray():
    """Yields `ray`, set up so that whatever it starts stays on loopback and can import `support`."""
    # Ray's sockets go in this folder, and pytest's own paths are too long for them.
    with TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder:
        variables = {"RAY_TMPDIR": folder, "TMPDIR": folder, "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": _TOKEN}
        with patch.dict(os.environ, variables | {"PYTHONPATH": str(Path(__file__).parents[1])}):
            ray = pytest.importorskip("ray")
            from phoneworld.rollouts.ray_cluster import on_loopback

            with on_loopback():
                yield ray


@contextmanager
def ray_cluster(nodes=2):
    """One CPU a node. This process is connected to it."""
    with private_ray() as ray:
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        try:
            for _ in range(nodes):
                cluster.add_node(num_cpus=1, include_dashboard=False)
            ray.init(cluster.address, log_to_driver=False)
            yield cluster
        finally:
            ray.shutdown()
            cluster.shutdown()


def node_id():
    import ray

    return ray.get_runtime_context().get_node_id()
