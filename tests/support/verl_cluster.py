"""The variables that make verl's processes load `support.verl_cpu`, and Ray offer them GPUs that are not there."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from support.cluster import private_ray

PLUGIN = {"VERL_USE_EXTERNAL_MODULES": "support.verl_cpu", "VERL_ENGINE_DEVICE": "cuda", "TORCHDYNAMO_DISABLE": "1"}
TESTS = Path(__file__).parents[1]


@contextmanager
def verl_on_cpus(replies, gpus=2, cpus=4):
    """Yields `ray`, not yet started. `replies` is the file from which the stand-in server takes its replies."""
    variables = PLUGIN | {
        "VERL_STAND_IN_REPLIES": str(replies),
        "RAY_OVERRIDE_RESOURCES": json.dumps({"CPU": cpus, "GPU": gpus}),
        "RAY_enable_worker_prestart": "0",
        "GLOO_SOCKET_IFNAME": "lo",
        "PYTHONPATH": os.pathsep.join([str(TESTS), str(TESTS.parent)]),
    }
    with private_ray() as ray, patch.dict(os.environ, variables):
        import support.verl_cpu  # noqa: F401

        yield ray
