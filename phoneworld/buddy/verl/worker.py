"""What runs in verl's workers, one on each GPU. `worker` is verl's own `ActorRolloutRefWorker`."""

import gc
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, cast

import safetensors.torch
import torch
from torch import Tensor
from torch.distributed.tensor import DTensor

from phoneworld.buddy.verl.batches import Step, make_batch
from phoneworld.buddy.verl.library import load
from phoneworld.buddy.verl.loss import grpo_loss

SUMMED = ("kl", "clipped", "rollout_gap")


def join_the_others(_: object) -> None:
    load("verl.utils.distributed").initialize_global_process_group_ray()


def begin_stage(worker: Any, config: Any, anchored: bool, seed: int) -> None:
    """Puts a new model and optimiser behind the worker's link to its server, which lasts for the whole run."""
    worker.actor = worker.ref = None
    gc.collect()
    # An adapter's first weights are random.
    torch.manual_seed(seed)
    # verl's trainer takes a LoRA run's reference to be the bare model. Ours has the stage's first adapter.
    for role in ["ref"] * anchored + ["actor"]:
        part = load("verl.workers.engine_workers").ActorRolloutRefWorker(deepcopy(config), role)
        part.init_model()
        setattr(worker, role, getattr(part, role))
        for module in getattr(part, role).engine.module.modules():
            rule = getattr(module, "chunk_gated_delta_rule", None)
            if getattr(rule, "__name__", "") == "torch_chunk_gated_delta_rule":
                module.chunk_gated_delta_rule = _for_one_step(rule)


def _for_one_step(rule: Any) -> Callable[..., object]:
    """Without flash-linear-attention, Qwen3.5's linear attention accepts the bounds of packed steps and ignores them.

    Each step would then start from the state of the one before. verl splits them for a function that takes no bounds.
    """

    def without_bounds(
        *states: Tensor,
        g: Tensor,
        beta: Tensor,
        initial_state: None,
        output_final_state: bool,
        use_qk_l2norm_in_kernel: bool,
    ) -> object:
        options = {"output_final_state": output_final_state, "use_qk_l2norm_in_kernel": use_qk_l2norm_in_kernel}
        return rule(*states, g=g, beta=beta, initial_state=initial_state, **options)

    return without_bounds


def imitate(worker: Any, steps: Sequence[Step], rows: int, max_tokens: int, rate: float) -> dict[str, float]:
    batch, overflow = _batch(worker, steps, rows, max_tokens, temperature=1.0)
    counts = torch.tensor([overflow, len(steps)], device=load("verl.utils.device").get_device_id())
    torch.distributed.all_reduce(counts)
    too_long, total = counts.tolist()
    if too_long == total:
        return {"overflow": too_long}
    metrics = _descend(worker, batch, partial(load("verl.workers.utils.losses").sft_loss, None), rate)
    return metrics | {"overflow": too_long}


def reinforce(
    worker: Any,
    steps: Sequence[Step],
    rows: int,
    max_tokens: int,
    rate: float,
    *,
    temperature: float,
    clip: float,
    kl: float,
    passes: int,
    has_hints: bool,
) -> dict[str, float]:
    batch, _ = _batch(worker, steps, rows, max_tokens, temperature)
    if worker.ref is not None:
        batch["ref_log_prob"] = worker.ref.infer_batch(batch.copy())["log_probs"].cpu()
    if has_hints and passes > 1:
        batch["first_log_prob"] = worker.actor.infer_batch(batch.copy())["log_probs"].cpu()
    first, *later = [_descend(worker, batch, partial(grpo_loss, clip, kl), rate) for _ in range(passes)]
    # Before the first step, only the server's arithmetic should set its log-probabilities apart from ours.
    return [first, *later][-1] | {"rollout_gap": first["rollout_gap"]}


def _batch(worker: Any, steps: Sequence[Step], rows: int, max_tokens: int, temperature: float) -> tuple[Any, int]:
    batch, overflow = make_batch(steps, rows, worker.actor.model_config.processor, max_tokens)
    load("verl.utils.tensordict_utils").assign_non_tensor(batch, temperature=temperature, compute_loss=False)
    return batch, overflow


def _descend(worker: Any, batch: Any, loss: object, rate: float) -> dict[str, float]:
    for group in worker.actor.engine.optimizer.param_groups:
        group["lr"] = rate
    worker.actor.set_loss_fn(loss)
    metrics = worker.actor.train_batch(batch.copy())["metrics"]
    sums = {name: sum(map(sum, metrics[name])) for name in SUMMED if name in metrics}
    return sums | {"loss": metrics["loss"], "grad_norm": metrics["grad_norm"], "learning_rate": rate}


def sees(_: object, path: Path) -> bool:
    return path.exists()


def save_state(worker: Any, folder: Path) -> None:
    """This worker's shards of the weights that train and of Adam's moments. verl's own checkpoints are pickles."""
    engine, state = worker.actor.engine, {}
    with engine.train_mode():
        for name, weight in _trained(engine).items():
            for key, value in {"weight": weight, **engine.optimizer.state.get(weight, {})}.items():
                shard = value.to_local() if isinstance(value, DTensor) else value
                state[f"{key}/{name}"] = shard.detach().to("cpu", copy=True)
    safetensors.torch.save_file(state, folder / f"{worker.rank}.safetensors")


def load_state(worker: Any, folder: Path) -> None:
    engine, state = worker.actor.engine, safetensors.torch.load_file(folder / f"{worker.rank}.safetensors")
    with engine.train_mode(), torch.no_grad():
        weights = _trained(engine)
        for name, weight in weights.items():
            weight.to_local().copy_(state.pop(f"weight/{name}"))
        for place, value in state.items():
            key, _, name = place.partition("/")
            # Adam's count of steps is the one value that is not sharded.
            kept: Any = torch.zeros_like(weights[name]) if value.dim() else value.clone()
            if value.dim():
                kept.to_local().copy_(value)
            engine.optimizer.state[weights[name]][key] = kept


def _trained(engine: Any) -> dict[str, DTensor]:
    return {name: weight for name, weight in engine.module.named_parameters() if weight.requires_grad}


def export(worker: Any, folder: Path) -> None:
    """Gathers the weights that train, one at a time, for the first worker to write: the model, or its adapter."""
    engine, device = worker.actor.engine, load("verl.utils.device").get_device_id()
    weights = {}
    for name, shard in _trained(engine).items():
        weight = cast(DTensor, shard.detach().to(device)).full_tensor()
        if worker.rank == 0:
            weights[name] = weight.cpu()
    if worker.rank != 0:
        return
    if engine.model_config.lora_rank:
        engine.module.save_pretrained(folder, state_dict=weights, save_embedding_layers=False)
        return
    # FSDP renames the model's class, and verl changes its config.
    transformers, source = load("transformers"), engine.model_config.local_path
    with torch.device("meta"):
        plain = transformers.AutoModelForImageTextToText.from_config(transformers.AutoConfig.from_pretrained(source))
    plain.generation_config = engine.module.generation_config
    plain.save_pretrained(folder, state_dict=weights)
