import json

import pytest

from support.trainers import SMALL, example, winning_replies

skyrl_gym = pytest.importorskip("skyrl_gym")
pytestmark = pytest.mark.slow
ROW = {"prompt": [], "task": "meituan.flip_setting", "seed": 1}


def test_the_solution_wins_through_the_registry():
    replies = winning_replies("qwen3-vl", ROW, "meituan", screen=(288, 640), locale="zh")
    chat, reward, metrics = example("skyrl_rollout").rollout(ROW, lambda chat: replies[len(chat) // 2 - 1])
    assert (reward, metrics["success"], metrics["steps"]) == (1, 1, len(replies))
    assert json.dumps(chat).count("data:image/jpeg;base64,") == len(replies)


def test_giving_up_pays_nothing():
    skyrl = example("skyrl_rollout")
    chat, reward, _ = skyrl.rollout(ROW, lambda chat: skyrl.GIVE_UP)
    assert (reward, [turn["role"] for turn in chat]) == (0, ["system", "user", "assistant"])


def test_a_config_overrides_what_was_registered_and_metrics_aggregate():
    from omegaconf import OmegaConf
    from skyrl_gym.envs.base_text_env import BaseTextEnv
    from skyrl_gym.metrics import aggregate_for_environment

    example("skyrl_rollout")
    config = OmegaConf.create(SMALL | {"app": "settings"})
    env = skyrl_gym.make("phoneworld", env_config=config, extras={"seed": 0})
    assert isinstance(env, BaseTextEnv)
    env.init([])
    assert env.step("?")["metadata"]["task"].startswith("settings.")
    assert aggregate_for_environment("phoneworld", [env.get_metrics()] * 2)["steps"] == 1
