import shutil
from importlib.metadata import EntryPoint
from pathlib import Path

import gymnasium as gym
import pytest

import support.groceries  # noqa: F401  (puts the example on the path)
from phoneworld.catalog import ENTRY_POINT_GROUP, app_sources


@pytest.fixture(scope="module", autouse=True)
def groceries_installed():
    """As if the example's package were installed, so that commands can name it."""
    spec = gym.envs.registration.EnvSpec(
        "PhoneWorld/Groceries-v0", "phoneworld.envs.simulated:SimulatedEnv", kwargs={"apps": ("Groceries",)}
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(app_sources(), "Groceries", EntryPoint("Groceries", "groceries:groceries", ENTRY_POINT_GROUP))
        patch.setitem(gym.registry, spec.id, spec)
        yield


@pytest.fixture
def stored_run(tmp_path):
    """A run in version 1 of the format, which every later version must still read."""
    return Path(shutil.copytree(Path(__file__).with_name("run-v1"), tmp_path / "旧 run"))
