"""Plays many episodes through one interface: in this process, or on a Ray cluster."""

from phoneworld.rollouts.backends import open_runner
from phoneworld.rollouts.local import LocalRunner
from phoneworld.rollouts.recipe import EnvMaker, EnvRecipe
from phoneworld.rollouts.rollout import Fault, Job, Keep, Policy, Rollout, Turn
from phoneworld.rollouts.runner import Runner

__all__ = [
    "EnvMaker",
    "EnvRecipe",
    "Fault",
    "Job",
    "Keep",
    "LocalRunner",
    "Policy",
    "Rollout",
    "Runner",
    "Turn",
    "open_runner",
]
