"""RLlib's PPO with its default encoder, sampling in a Ray worker on loopback."""

from collections.abc import Mapping
from typing import Any

import gymnasium as gym
import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.tune.registry import register_env

import phoneworld
from phoneworld.rollouts.ray_cluster import on_loopback
from phoneworld.wrappers import GridActions, ScreenshotOnly


def train(iterations: int = 2, batch: int = 128) -> list[dict[str, Any]]:
    """RLlib's result for each iteration."""

    # Nested, so that Ray sends the function itself to its workers.
    def make_env(options: Mapping[str, Any]) -> gym.Env:
        env = phoneworld.make("settings", screen=(90, 200), **options)
        # The default encoder takes a float image of one of a few square sizes.
        return ScreenshotOnly(GridActions(env, columns=2, rows=12), size=(42, 42), normalize=True)

    config = (
        PPOConfig()
        .environment("phoneworld", env_config={"task": "settings.flip_switch", "max_steps": 6})
        .env_runners(num_env_runners=1, sample_timeout_s=None)
        .training(train_batch_size_per_learner=batch, minibatch_size=64, num_epochs=2)
        .debugging(seed=0)
    )
    with on_loopback(), ray.init("local", num_cpus=1, include_dashboard=False, log_to_driver=False):
        register_env("phoneworld", make_env)
        algorithm = config.build_algo()
        try:
            return [algorithm.train() for _ in range(iterations)]
        finally:
            algorithm.stop()


if __name__ == "__main__":
    for result in train():
        sampled = result["env_runners"]
        print(
            f"{sampled['num_env_steps_sampled_lifetime']:.0f} steps, mean return {sampled['episode_return_mean']:.2f}"
        )
