import socket
import threading
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from support.trainers import ROW, example, solution

pytest.importorskip("openenv")
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def address():
    server = example("openenv_server").server("settings")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def client(address):
    from openenv.core import GenericEnvClient

    return GenericEnvClient(base_url=f"http://{address}", connect_timeout_s=120).sync()


def test_two_clients_play_at_once_and_share_nothing(address):
    steps = solution(screen=(288, 640), locale="zh")
    with client(address) as solver, client(address) as idler:
        result = solver.reset(seed=ROW["seed"], task=ROW["task"])
        assert idler.reset(seed=ROW["seed"], task=ROW["task"]).observation == result.observation
        for seen, action in steps:
            assert not result.done
            assert result.observation["instruction"] == seen["instruction"]
            assert np.array_equal(Image.open(BytesIO(b64decode(result.observation["screenshot"]))), seen["screenshot"])
            result = solver.step({"action": action.to_dict()})
        idle = idler.step({"action": {"type": "finish"}})
        assert (result.reward, result.done, idle.reward, idle.done) == (1, True, 0, True)
        assert (solver.state()["success"], solver.state()["step_count"]) == (True, len(steps))


def test_bad_input_leaves_the_session_usable(address):
    with client(address) as phone:
        with pytest.raises(RuntimeError, match="no task matches"):
            phone.reset(task="nothing")
        phone.reset(seed=0)
        assert "x must be" in phone.step({"action": {"type": "tap", "x": 2000, "y": 0}}).observation["error"]
        assert phone.step({"action": {"type": "finish"}}).done
        with pytest.raises(RuntimeError, match="call reset"):
            phone.step({"action": {"type": "wait"}})


def test_another_sites_page_cannot_connect(address):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{address}/ws", origin="https://shop.example", proxy=None, open_timeout=120)
