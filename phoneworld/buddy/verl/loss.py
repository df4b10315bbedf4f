"""The recipe's GRPO loss, in the form that verl's engine calls on each micro-batch.

verl's own `ppo_loss` averages over rows or tokens, and either way a long episode would weigh more than a short one.
"""

from typing import Any

import torch
from torch import Tensor

from phoneworld.buddy.grpo import objective


def grpo_loss(
    clip: float, kl: float, model_output: dict[str, Any], data: Any, dp_group: object = None
) -> tuple[Tensor, dict[str, float]]:
    """Returns the loss, and figures whose sums over all micro-batches and workers are the update's means."""
    replies = data["loss_mask"].values().bool()
    # The model's output at one place is about the token at the next.
    predictions = replies.roll(-1)
    now = model_output["log_probs"].values()[predictions].float()
    sampled, advantage, weight = (data[n].values()[replies] for n in ("old_log_probs", "advantages", "token_weights"))
    reference, first = (
        data[name].values()[predictions].float() if name in data else now.detach()
        for name in ("ref_log_prob", "first_log_prob")
    )
    # A hint counts as sampled by the weights as they were before the update.
    sampled = torch.where(sampled.isnan(), first, sampled)
    terms = objective(now, sampled, reference, advantage, weight, clip, kl)
    with torch.no_grad():
        figures = {
            "kl": float(terms.kl),
            "clipped": float(terms.clipped),
            "rollout_gap": float(((now - sampled).abs() * weight).sum()),
        }
    # FSDP averages the workers' gradients.
    return terms.loss * data["dp_size"], figures
