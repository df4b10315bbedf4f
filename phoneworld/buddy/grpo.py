"""The arithmetic of GRPO (Shao et al., 2024), the same for every policy and for both RL stages."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import torch
from torch import Tensor

from phoneworld.buddy.policy import Reply

EPSILON = 1e-6
MAX_LOG_RATIO = 20.0
"""Keeps `exp` finite where two policies have drifted far apart."""


class WeightedReply(NamedTuple):
    """One step of an episode, with what the GRPO loss needs to train on it."""

    reply: Reply
    advantage: float
    weight: float
    """Per-token loss weight; sums to 1 for each episode, so a long episode counts no more than a short one."""


class Terms(NamedTuple):
    """Weighted sums over tokens."""

    loss: Tensor
    kl: Tensor
    clipped: Tensor


def advantages(rewards: Sequence[float]) -> list[float]:
    """How far each reward lies from its group's mean, in sample standard deviations."""
    if len(set(rewards)) < 2:
        return [0.0] * len(rewards)
    mean, spread = fmean(rewards), stdev(rewards)
    return [(reward - mean) / (spread + EPSILON) for reward in rewards]


def weigh_replies(attempts: Sequence[Sequence[Reply]], rewards: Sequence[float]) -> list[WeightedReply]:
    """Gives each step of a group's episodes its episode's advantage. Returns nothing if all rewards are equal."""
    if len(set(rewards)) < 2:
        return []
    return [
        WeightedReply(reply, advantage, 1 / sum(len(step.tokens) for step in attempt))
        for attempt, advantage in zip(attempts, advantages(rewards), strict=True)
        for reply in attempt
    ]


def objective(
    now: Tensor, sampled: Tensor, reference: Tensor, advantage: Tensor, weight: Tensor, clip: float, kl: float
) -> Terms:
    """Returns the clipped GRPO loss with its KL penalty.

    `now`, `sampled` and `reference` are the tokens' log-probabilities under the current, the sampling and the reference
    weights, with one row for each reply. `advantage` is a column, and `weight` is 0 on padding.
    """
    ratio = (now - sampled).clamp(max=MAX_LOG_RATIO).exp()
    free, bounded = ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage
    gap = (reference - now).clamp(max=MAX_LOG_RATIO)
    divergence = gap.exp() - gap - 1
    loss = kl * divergence - torch.minimum(free, bounded)
    return Terms((loss * weight).sum(), (divergence * weight).sum(), ((bounded < free) * weight).sum())
