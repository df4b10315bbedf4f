"""Stable-Baselines3's PPO, with action masks, learns from pixels to switch aeroplane mode and then finish."""

import argparse
from collections.abc import Sequence
from itertools import count, cycle, islice
from typing import Any

import gymnasium as gym
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize, VecTransposeImage, sync_envs_normalization

import phoneworld
from phoneworld.wrappers import ElementActions, ScreenshotOnly

OPTIONS = {"task": "settings.flip_switch", "locale": "en", "screen": (36, 80), "max_steps": 6}
GOAL = "Aeroplane mode"
STEPS, TEST_EPISODES = 6144, 100


def goal_seeds(first: int, wanted: int) -> list[int]:
    """The policy cannot see the instruction, so it gets only the seeds that ask for one switch."""
    with phoneworld.make("settings", screenshot=False, **OPTIONS) as env:
        return list(islice((seed for seed in count(first) if GOAL in env.reset(seed=seed)[0]["instruction"]), wanted))


class OnSeeds(gym.Wrapper):
    def __init__(self, env: gym.Env, seeds: Sequence[int]) -> None:
        super().__init__(env)
        self._seeds = cycle(seeds)

    def reset(self, **_: Any) -> Any:
        return self.env.reset(seed=next(self._seeds))


def make_envs(seeds: Sequence[int], phones: int, reward: str) -> VecNormalize:
    shares = iter(seeds[at::phones] for at in range(phones))

    def make_env() -> gym.Env:
        env = OnSeeds(phoneworld.make("settings", reward=reward, **OPTIONS), next(shares))
        extras = [{"type": "key", "key": "back"}, {"type": "finish"}]
        return ScreenshotOnly(ElementActions(env, max_elements=20, extras=extras))

    # A screen is mostly white. Scaling each pixel by how much it varies makes a switch stand out.
    return VecNormalize(VecTransposeImage(make_vec_env(make_env, phones)), norm_reward=False, clip_obs=3, epsilon=25)


def success_rate(model: MaskablePPO, seeds: Sequence[int]) -> float:
    """Actions are sampled. An episode pays 1 on success and 0 otherwise, so the mean return is the rate."""
    envs = make_envs(seeds, 4, reward="success")
    sync_envs_normalization(model.env, envs)
    envs.training = False
    return float(evaluate_policy(model, envs, len(seeds), deterministic=False)[0])


def train(steps: int = STEPS, seed: int = 0, verbose: bool = False) -> tuple[float, float]:
    """The success rate on held-out seeds, before and after."""
    held_out = goal_seeds(0, TEST_EPISODES)
    model = MaskablePPO(
        "CnnPolicy",
        make_envs(goal_seeds(1_000_000, 32), 8, reward="progress"),
        n_steps=16,
        n_epochs=4,
        learning_rate=7e-4,
        gamma=0.9,
        ent_coef=0.01,
        # Until a reward is found, advantages are noise. Scaled up, they would end the exploring.
        normalize_advantage=False,
        policy_kwargs={"normalize_images": False, "features_extractor_kwargs": {"features_dim": 128}},
        seed=seed,
        verbose=int(verbose),
    )
    before = success_rate(model, held_out)
    model.learn(steps, log_interval=4)
    after = success_rate(model, held_out)
    print(f"success on {TEST_EPISODES} held-out seeds: {before:.0%} before, {after:.0%} after {steps:,} steps")
    return before, after


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true")
    train(**vars(parser.parse_args()))
