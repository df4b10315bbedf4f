from importlib.util import find_spec

import pytest

if not all(map(find_spec, ("torch", "accelerate", "tensorboard", "matplotlib"))):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(autouse=True, scope="package")
def one_thread():
    import torch

    torch.set_num_threads(1)
