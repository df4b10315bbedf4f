"""Plays one episode. Every backend runs this same code, which is why they give the same episodes."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import gymnasium as gym

from phoneworld.agents.interface import Agent, ContextOverflow, EndpointFault
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import MachineryFault
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts.journal import Journal
from phoneworld.rollouts.rollout import Fault, FaultKind, Job, Keep, Rollout, Turn
from phoneworld.rollouts.screen_change import screen_changed
from phoneworld.verdict import Verdict
from phoneworld.verifiers.judge import JudgeFault

if TYPE_CHECKING:
    from phoneworld.android.passwords import Passwords


class _AgentFault(MachineryFault):
    """Tells the agent's endpoint from the judge's, which fails inside `env.step`."""


def play(
    env: gym.Env[Any, Any], agent: Agent, job: Job, keep: Keep, stopped: Callable[[], bool] = lambda: False
) -> Rollout:
    """A fault of the machinery comes back in the rollout. Any other error is a bug, and is raised."""
    with ExitStack() as scratch:
        folder = Path(scratch.enter_context(TemporaryDirectory(prefix="phoneworld-"))) if keep.trace else None
        try:
            rollout = _episode(env, agent, job, keep.observations, folder, stopped)
        except MachineryFault as fault:
            rollout = Rollout(job, fault=Fault(_kind(fault), str(fault)))
    if passwords := getattr(phone_env(env).device, "passwords", None):
        return _without_passwords(rollout, passwords.for_storage())
    if keep.reference and rollout.verdict.success:
        return replace(rollout, reference_steps=_reference_steps(phone_env(env)))
    return rollout


def _episode(
    env: gym.Env[Any, Any],
    agent: Agent,
    job: Job,
    keep_observations: bool,
    folder: Path | None,
    stopped: Callable[[], bool],
) -> Rollout:
    phone = phone_env(env)
    observation, info = env.reset(seed=job.seed, options={"task": job.task})
    agent.reset(job.agent_seed)
    journal = folder and Journal(env, folder, observation)
    turns: list[Turn] = []
    terminated = truncated = False
    overflow = ""
    while not (terminated or truncated):
        if stopped():
            raise CancelledError
        try:
            decision = agent.act(observation, info["error"])
        except ContextOverflow as refusal:
            truncated, overflow = True, str(refusal)
            break
        except MachineryFault as fault:
            raise _AgentFault(str(fault)) from fault
        before = observation
        observation, reward, terminated, truncated, info = env.step(decision.move)
        changed = screen_changed(before, observation)
        turns.append(Turn(decision, float(reward), info["error"], changed, before if keep_observations else None))
        if journal:
            journal.add(turns[-1], observation, terminated)
    episode, files = phone.episode, journal.files(job) if journal else {}
    return Rollout(
        job, episode.task, episode.instruction, tuple(turns), episode.verdict, truncated, files=files, overflow=overflow
    )


def _without_passwords(rollout: Rollout, passwords: "Passwords") -> Rollout:
    """Cleans all that results and reports quote from a real phone. The model's replies stay, for a trainer."""
    scrub = passwords.scrub
    turns = [t._replace(decision=replace(t.decision, action=scrub(t.decision.action))) for t in rollout.turns[-1:]]
    return replace(
        rollout,
        instruction=scrub(rollout.instruction),
        turns=(*rollout.turns[:-1], *turns),
        verdict=Verdict.from_dict(scrub(rollout.verdict.to_dict())),
        fault=rollout.fault and rollout.fault._replace(reason=scrub(rollout.fault.reason)),
        overflow=scrub(rollout.overflow),
    )


def _kind(fault: MachineryFault) -> FaultKind:
    if isinstance(fault, _AgentFault):
        return "endpoint"
    return "judge" if isinstance(fault, EndpointFault | JudgeFault) else "device"


def _reference_steps(env: PhoneEnv) -> int | None:
    """Plays the episode again with its solution, painting nothing."""
    if not isinstance(env, SimulatedEnv):
        return None
    env.begin(env.episode.seed, {"task": env.episode.task})
    for action in env.solution():
        if any(env.act(action)[1:]):
            break
    return env.episode.steps if env.verdict.success else None
