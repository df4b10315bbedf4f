import gymnasium as gym
import pytest

from phoneworld.adb_server.commands import COMMANDS
from phoneworld.adb_server.faults import Faults
from phoneworld.android import adb
from support.adb import adb as run_adb
from support.adb import connected, running_adb, served_slate


@pytest.fixture(scope="module")
def adb_port():
    with running_adb() as port:
        yield port


@pytest.fixture(scope="module")
def _served(adb_port):
    with connected(served_slate()) as phone:
        yield phone


@pytest.fixture
def phone(_served):
    """A served `Slate`, as good as new."""
    _served.android.device.size = (180, 400)
    _served.android.set_faults(Faults())
    _served.session.reset("slate.type", 0)
    if adb.AdbServer().devices().get(_served.serial) != "device":
        run_adb("disconnect", _served.serial)
        run_adb("connect", _served.serial)
    return _served


@pytest.fixture
def slate(phone):
    return phone.android.device


@pytest.fixture
def stage(monkeypatch):
    """Replaces a command with a function of the call and the real command."""

    def stage(name, replacement):
        real = COMMANDS[name]
        monkeypatch.setitem(COMMANDS, name, lambda call: replacement(call, real))

    return stage


@pytest.fixture
def make(phone, monkeypatch):
    """Makes Device-v0 on the served phone, and resets it."""
    envs = []
    monkeypatch.setattr(adb, "RETRY_DELAYS", (0.0, 0.02, 0.1, 0.5, 1, 2))

    def make(**options):
        source = {} if options.keys() & {"tasks", "control"} else {"instruction": "Buy tea", "app": "shop"}
        defaults = {"serial": phone.serial, "screen": (180, 400), "settle": 0, **source}
        envs.append(gym.make("PhoneWorld/Device-v0", **defaults | options))
        envs[-1].reset(seed=0)
        phone.android.device.actions.clear()
        return envs[-1]

    yield make
    phone.android.set_faults(Faults())
    for env in envs:
        env.close()
