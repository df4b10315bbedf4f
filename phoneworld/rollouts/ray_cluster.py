"""Joins a Ray cluster, or starts a private one on this machine."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import ray
from ray._private import node, ray_constants

from phoneworld.errors import MachineryFault

LOCAL = "local"
KNOCK_SECONDS = 10


@contextmanager
def on_loopback() -> Iterator[None]:
    """Nodes that are started inside it listen on loopback and contact nothing else.

    Ray has no option for either. Its API server, which rollouts do not need, asks the cloud providers' metadata
    addresses where it runs, even with the dashboard and usage reports off. So it is not started.
    """
    variables = {"RAY_USAGE_STATS_ENABLED": "0", ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}
    with (
        patch.dict(os.environ, variables),
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        patch.object(node.Node, "start_api_server"),
    ):
        yield


@contextmanager
def connected(address: str, cpus: int | None) -> Iterator[None]:
    """A connection that the caller has already made is used as it is, and left open."""
    if ray.is_initialized():
        yield
    elif address == LOCAL:
        with on_loopback(), ray.init(LOCAL, num_cpus=cpus, include_dashboard=False, log_to_driver=False):
            yield
    else:
        try:
            _knock(address)
            connection = ray.init(address, log_to_driver=False)
        except (OSError, ValueError, ray.exceptions.RayError) as error:
            raise MachineryFault(f"cannot join the Ray cluster at {address}: {error}") from error
        with connection:
            yield


def _knock(address: str) -> None:
    """Ray itself would keep trying a wrong address for many minutes."""
    parts = urlsplit(address if "//" in address else f"//{address}")
    if parts.hostname and parts.port:
        socket.create_connection((parts.hostname, parts.port), KNOCK_SECONDS).close()
