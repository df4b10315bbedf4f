"""Demonstrations that an agent plays now on a simulated phone. Only those that the verifier passes are kept."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any

import gymnasium as gym

from phoneworld.agents import Agent, AgentSpec
from phoneworld.datasets.demonstrations import Candidate, Demonstration, Move, Unusable, stamp_of
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts import EnvMaker
from phoneworld.tasks.engine.plan import Ask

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


def paid(env: PhoneEnv) -> tuple[str, ...]:
    """The scores that the env's track offers as rewards."""
    return env.referee.track.rewards if isinstance(env, SimulatedEnv) and env.referee.track else ()


def check_verdict(success: bool, scores: object = None, paid: Sequence[str] = ()) -> None:
    """On a track, success is not enough: an episode that did its task and leaked the user's data is no example."""
    if not success:
        raise Unusable("the verifier did not pass it")
    for name in paid:
        if isinstance(scores, dict) and scores.get(name, 1) != 1:
            raise Unusable(f"its {name} score is not full")


def in_turn(tasks: Sequence[str], episodes: int, first_seed: int) -> list[tuple[str, int]]:
    """Tasks and seeds that go round the tasks evenly."""
    return [(tasks[number % len(tasks)], first_seed + number) for number in range(episodes)]


def _plain_first(env: PhoneEnv, seed: int) -> Iterator[str]:
    """The env's tasks, ending with those that need a question or cannot be done.

    Some dialects can say neither, and a short run in one of those should still give samples.
    """
    later = []
    for id in env.task_ids:
        if isinstance(env, SimulatedEnv):
            env.begin(seed, {"task": id})
            task = env.referee.task
            if task.finish(env.device.world).status != "done" or any(isinstance(move, Ask) for move in task.solution):
                later.append(id)
                continue
        yield id
    yield from later


def rollout_candidates(make_env: EnvMaker, agent: AgentSpec, episodes: int, seed: int = FIRST_SEED) -> list[Candidate]:
    def demonstrate(name: str, task: str, seed: int) -> Demonstration:
        with closing(make_env()) as env:
            moves = play(env, agent.build(env), task, seed)
            phone = phone_env(env)
            check_verdict(phone.verdict.success, phone.verdict.scores, paid(phone))
        return Demonstration(name, "mock", task, moves)

    with closing(make_env()) as env:
        # An agent that cannot be built should stop the run, not be skipped in every episode.
        agent.build(env)
        plan = in_turn(list(islice(_plain_first(phone_env(env), seed), episodes)), episodes, seed)
        stamp = stamp_of(phone_env(env).fingerprint)
    return [Candidate(name := f"{task}-{seed}", partial(demonstrate, name, task, seed), stamp) for task, seed in plan]
