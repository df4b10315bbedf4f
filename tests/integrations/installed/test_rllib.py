import math

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

from support.cluster import private_ray
from support.trainers import example, small_settings

pytest.importorskip("ormsgpack", reason="RLlib's extras are not installed")
pytestmark = pytest.mark.slow


def test_the_env_holds_under_the_gymnasium_that_rllib_pins():
    assert gym.__version__ == "1.2.2"
    check_env(small_settings().unwrapped, skip_render_check=True)
    observations, _ = gym.make_vec("PhoneWorld/Settings-v0", 2, screen=(36, 80)).reset(seed=0)
    assert observations["screenshot"].shape == (2, 80, 36, 3)


def test_ppo_samples_in_a_worker_and_updates(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))  # RLlib makes ~/ray_results.
    monkeypatch.setenv("RAY_enable_worker_prestart", "0")  # On a busy machine, idle workers delay the node.
    with private_ray():
        last = example("rllib_ppo").train(iterations=2, batch=64)[-1]
    assert last["env_runners"]["num_env_steps_sampled_lifetime"] == 128
    assert 1 <= last["env_runners"]["episode_len_mean"] <= 6
    learner = last["learners"]["default_policy"]
    assert math.isfinite(learner["total_loss"])
    assert learner["mean_kl_loss"] > 0
