"""Opens a policy, and offers it to a rollout runner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import gymnasium as gym
import safetensors.torch
import torch

from phoneworld.agents import Decision
from phoneworld.buddy.pocket.policy import Pocket
from phoneworld.buddy.policy import Policy, PolicyAgent, TrainablePolicy
from phoneworld.buddy.recipe import POCKET, PolicySettings

CPU = torch.device("cpu")


def open_policy(
    settings: PolicySettings, checkpoint: Path | None = None, device: torch.device = CPU
) -> TrainablePolicy:
    if settings.model == POCKET:
        return Pocket.load(checkpoint) if checkpoint else Pocket()
    from phoneworld.buddy.vlm import VisionLanguageModel

    return VisionLanguageModel(settings, checkpoint, device)


@dataclass(frozen=True)
class Actor:
    """In this process it plays with the live weights. To a Ray worker it carries only those that training changes."""

    settings: PolicySettings
    policy: Policy
    temperature: float
    lead_in: Sequence[Decision] = ()

    def after(self, lead_in: Sequence[Decision]) -> "Actor":
        """An actor whose episodes begin with these steps."""
        return replace(self, lead_in=lead_in)

    def build(self, env: gym.Env[Any, Any]) -> PolicyAgent:
        return PolicyAgent(self.policy, self.temperature, self.lead_in, env)

    def __reduce__(self) -> tuple[Any, ...]:
        if not isinstance(self.policy, TrainablePolicy):
            return Actor, (self.settings, self.policy, self.temperature, self.lead_in)
        with self.policy.lock:
            weights = safetensors.torch.save(self.policy.copy_weights())
        return _arrived, (self.settings.model_dump_json(), weights, self.temperature, self.lead_in)


def _arrived(settings: str, weights: bytes, temperature: float, lead_in: Sequence[Decision]) -> Actor:
    policy = _worker_policy(settings)
    with policy.lock:
        policy.set_weights(safetensors.torch.load(weights))
    return Actor(PolicySettings.model_validate_json(settings), policy, temperature, lead_in)


@lru_cache(maxsize=1)
def _worker_policy(settings: str) -> TrainablePolicy:
    return open_policy(PolicySettings.model_validate_json(settings))
