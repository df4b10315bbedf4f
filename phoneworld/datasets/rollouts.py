"""Demonstrations that an agent plays now on a simulated phone. Only those that the verifier passes are kept."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import gymnasium as gym

from phoneworld.agents import Agent, AgentSpec
from phoneworld.datasets.demonstrations import Candidate, Demonstration, Move, Unusable
from phoneworld.episode_writer import phone_env

MakeEnv = Callable[[], gym.Env[Any, Any]]
# Far from the seeds that evaluation starts at, so that a score on them is a score on unseen episodes.
FIRST_SEED = 1_000_000


def play(env: gym.Env[Any, Any], agent: Agent, task: str, seed: int) -> list[Move]:
    observation, info = env.reset(seed=seed, options={"task": task})
    agent.reset(seed)
    moves: list[Move] = []
    while True:
        decision = agent.act(observation, info["error"])
        following, _, terminated, truncated, info = env.step(decision.move)
        moves.append(Move(observation, decision.action, info["error"], decision.reply))
        if terminated or truncated:
            return moves
        observation = following


def in_turn(tasks: Sequence[str], episodes: int, first_seed: int) -> list[tuple[str, int]]:
    """Tasks and seeds that go round the tasks evenly."""
    return [(tasks[number % len(tasks)], first_seed + number) for number in range(episodes)]


def rollout_candidates(make_env: MakeEnv, agent: AgentSpec, episodes: int, seed: int = FIRST_SEED) -> list[Candidate]:
    def demonstrate(name: str, task: str, seed: int) -> Demonstration:
        with closing(make_env()) as env:
            moves = play(env, agent.build(env), task, seed)
            if not phone_env(env).verdict.success:
                raise Unusable("the verifier did not pass it")
        return Demonstration(name, "mock", task, moves)

    with closing(make_env()) as env:
        # An agent that cannot be built should stop the run, not be skipped in every episode.
        agent.build(env)
        plan = in_turn(phone_env(env).task_ids, episodes, seed)
    return [Candidate(name := f"{task}-{seed}", partial(demonstrate, name, task, seed)) for task, seed in plan]
