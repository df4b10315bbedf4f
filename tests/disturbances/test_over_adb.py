import gymnasium as gym
import pytest

from phoneworld.adb_server.server import serve_phone
from phoneworld.disturbances.choosing import BUILT_IN
from phoneworld.envs.simulated import SimulatedEnv
from support.adb import connected, running_adb
from support.friction import ORDER, certain, showing


@pytest.mark.slow
def test_a_task_is_won_over_adb_through_the_disturbances():
    env, met = SimulatedEnv("meituan", lifelike=list(map(certain, BUILT_IN)), screen=(360, 800)), set()
    with running_adb(), connected(serve_phone(env)) as phone:
        options = {"serial": phone.serial, "screen": (360, 800), "settle": 0, "guard": False, **phone.env_options}
        with gym.make("PhoneWorld/Device-v0", **options) as device:
            device.reset(seed=1, options={"task": ORDER})
            for action in env.referee.solution():
                met.add(showing(env))
                _, reward, _, _, info = device.step(action)
                assert not info["error"]
    assert reward == 1 and met >= {"payment_pin", "captcha", "login", "splash", "network_error"}
