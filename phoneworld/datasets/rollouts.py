"""Demonstrations that an agent plays now on a simulated phone. Only those that the verifier passes are kept."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from functools import cache, partial
from itertools import count, islice, repeat
from random import Random
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.agents import Agent, AgentSpec
from phoneworld.agents.observations import shows_plain_raster, with_phone_state
from phoneworld.datasets.demonstrations import Candidate, Demonstration, Move, Unusable, stamp_of
from phoneworld.datasets.mix import Mix
from phoneworld.datasets.playing import Player
from phoneworld.datasets.schedule import Place, interleave, places_of, schedule
from phoneworld.dialects import Dialect
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import Problem
from phoneworld.evaluation.task_facts import task_facts
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts import EnvMaker

# Far from the seeds that evaluation starts at, so that a score on them is a score on unseen episodes.
FIRST_SEED = 1_000_000
EXPERTS = ("solution", "careful")
DEFAULT_MIX = Mix()


class Planned(NamedTuple):
    candidates: list[Candidate]
    not_scheduled: dict[str, str]
    """Each task whose turn came and that the dialect cannot express, with the reason."""


def play(env: gym.Env[Any, Any], agent: Agent, task: str, seed: int) -> list[Move]:
    observation, info = env.reset(seed=seed, options={"task": task})
    agent.reset(seed)
    moves: list[Move] = []
    while True:
        decision = agent.act(observation, info["error"])
        shown = with_phone_state(observation, env)
        following, _, terminated, truncated, info = env.step(decision.move)
        moves.append(Move(shown, decision.action, info["error"], decision.reply))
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


def check_episode(env: PhoneEnv) -> None:
    check_verdict(env.verdict.success, env.verdict.scores, paid(env))


def plan_rollouts(
    make_env: EnvMaker,
    agent: AgentSpec,
    episodes: int,
    seed: int = FIRST_SEED,
    mix: Mix = DEFAULT_MIX,
    dialect: Dialect | None = None,
    by_app: bool = True,
) -> Planned:
    """Schedules `episodes` episodes, for rows in `dialect`, which is by default the agent's. See `schedule`."""
    dialect = dialect or agent.dialect
    with closing(make_env()) as env:
        # An agent that cannot be built should stop the run, not be skipped in every episode.
        agent.build(env)
        phone = phone_env(env)
        if (mix.dagger or mix.locales) and not isinstance(phone, SimulatedEnv):
            raise InputError("labels from the expert and mixed locales need a simulated phone")
        places = places_of(phone)
        problems, not_scheduled = schedule_problems(
            phone, [agent, AgentSpec("solution", dialect)], episodes, seed, mix, by_app
        )
        manner = {name: "True" for name in phone.options if name == "plain_instructions"}
        stamp = stamp_of(phone.fingerprint | manner, asdict(mix) | {"weights": None})
    demonstrate = partial(_demonstrate, make_env, agent, dialect, mix)
    candidates = [
        Candidate(f"{task}-{seed}", partial(demonstrate, task, seed, locale, places[task]), stamp)
        for (task, seed, _), locale in zip(problems, _locales(mix, seed), strict=False)
    ]
    return Planned(candidates, not_scheduled)


def rollout_candidates(
    make_env: EnvMaker, agent: AgentSpec, episodes: int, seed: int = FIRST_SEED, mix: Mix = DEFAULT_MIX
) -> list[Candidate]:
    """The candidates of `plan_rollouts`. The tasks that it leaves out are logged."""
    candidates, not_scheduled = plan_rollouts(make_env, agent, episodes, seed, mix)
    for line in not_scheduled_lines(not_scheduled):
        logging.getLogger("phoneworld").warning("%s", line)
    return candidates


def not_scheduled_lines(not_scheduled: dict[str, str]) -> Iterator[str]:
    for reason in dict.fromkeys(not_scheduled.values()):
        tasks = sorted(task for task, own in not_scheduled.items() if own == reason)
        yield f"Not scheduled, since {reason}: {', '.join(tasks)}"


def schedule_problems(
    env: PhoneEnv, speakers: Sequence[AgentSpec], episodes: int, seed: int, mix: Mix, by_app: bool = True
) -> tuple[list[Problem], dict[str, str]]:
    """Tasks and seeds that all the speakers' dialects can express, and the reason for each task that they cannot."""
    not_scheduled: dict[str, str] = {}

    @cache
    def playable(task: str) -> bool:
        gaps = (task_facts(env, Problem(task, seed), speaker).inexpressible for speaker in dict.fromkeys(speakers))
        if gap := next(filter(None, gaps), ""):
            not_scheduled[task] = gap
        return not gap

    tasks = islice(schedule(places_of(env), seed, mix.weights, playable, by_app), episodes)
    return [*map(Problem, tasks, count(seed))], not_scheduled


def _locales(mix: Mix, seed: int) -> Iterator[str]:
    weights = {locale: weight for locale, weight in mix.locales.items() if weight}
    return interleave(weights, Random(f"{seed} locales")) if weights else repeat("")


def _demonstrate(
    make_env: EnvMaker,
    agent: AgentSpec,
    dialect: Dialect | None,
    mix: Mix,
    task: str,
    seed: int,
    locale: str,
    place: Place,
) -> Demonstration:
    env = make_env()
    if locale and isinstance(own := phone_env(env), SimulatedEnv):
        env.close()
        env = own.with_options(locale=locale)
    with closing(env):
        phone, facts = phone_env(env), {"app": place.group}
        if isinstance(phone, SimulatedEnv) and mix.dagger:
            moves = Player(env, phone, dialect, mix).label(agent.build(env), task, seed)
        elif isinstance(phone, SimulatedEnv) and agent.kind in EXPERTS and not agent.cloud:
            player = Player(env, phone, dialect, mix, paints=not shows_plain_raster(env))
            moves = player.demonstrate(task, seed, partial(check_episode, phone))
            facts["mistakes"] = str(sum(move.mistake for move in moves))
        else:
            moves = play(env, agent.build(env), task, seed)
            check_episode(phone)
        if isinstance(phone, SimulatedEnv):
            facts |= {"level": str(place.level), "locale": phone.device.world.locale}
    return Demonstration(f"{task}-{seed}", "mock", task, moves, facts=facts)
