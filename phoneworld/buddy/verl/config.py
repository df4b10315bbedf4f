"""Turns a recipe into verl's own config."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from phoneworld.buddy.recipe import POCKET, Descent, Recipe
from phoneworld.buddy.verl.library import check_version, load
from phoneworld.buddy.vlm_loading import load_config, model_source
from phoneworld.errors import InputError

FAMILIES = ("qwen2_vl", "qwen2_5_vl", "qwen3_vl", "qwen3_vl_moe", "qwen3_5", "qwen3_5_moe", "glm4v")
"""The vision-language models whose steps verl can pack into one sequence."""
OPEN = ("model.", "rollout.", "actor.fsdp_config.", "actor.optim.", "ref.fsdp_config.")
"""The parts of the config that this engine's workers and servers read."""
FIXED = {
    "model.path": "set policy.model",
    "model.tokenizer_path": "set policy.model",
    "model.custom_chat_template": "eval would not use it",
    "model.lora_rank": "set policy.lora_rank",
    "model.lora_adapter_path": "each stage sets it",
    "rollout.name": "set verl.rollout",
    "rollout.n": "set grpo.group_size",
    "rollout.temperature": "set grpo.temperature",
    "rollout.top_k": "replies are sampled from the very distribution that is trained",
    "rollout.top_p": "replies are sampled from the very distribution that is trained",
    "rollout.logprobs_mode": "the loss needs the sampled distribution",
    "rollout.prompt_length": "set verl.max_prompt_tokens",
    "rollout.max_model_len": "set verl.max_prompt_tokens",
    "rollout.response_length": "set policy.max_reply_tokens",
    "rollout.tensor_model_parallel_size": "set verl.tensor_parallel",
    "rollout.checkpoint_engine.backend": "the servers share the workers' GPUs",
    "actor.optim.lr": "set the stage's learning_rate",
    "actor.optim.lr_scheduler_type": "set the stage's final_learning_rate",
    "actor.optim.lr_warmup_steps": "the rate falls in a line",
    "actor.optim.lr_warmup_steps_ratio": "the rate falls in a line",
    "actor.optim.weight_decay": "set the stage's weight_decay",
    "actor.optim.clip_grad": "set the stage's max_grad_norm",
    "actor.fsdp_config.strategy": "the engine uses FSDP2",
    "actor.fsdp_config.ulysses_sequence_parallel_size": "a sample is one step, which needs no splitting",
    "ref.fsdp_config.ulysses_sequence_parallel_size": "a sample is one step, which needs no splitting",
}


def check_recipe(recipe: Recipe) -> None:
    """Refuses what verl cannot run. It needs no verl."""
    policy, own = recipe.policy, recipe.verl
    if policy.model == POCKET:
        raise InputError("verl trains vision-language models, not the pocket policy; try --recipe qwen3.5-0.8b")
    if policy.processor:
        raise InputError("verl's servers cannot take policy.processor; size images with policy.dialect.max_pixels")
    if own.tokens_per_gpu < (longest := longest_sample(recipe)):
        raise InputError(
            f"verl.tokens_per_gpu must hold one sample: verl.max_prompt_tokens + policy.max_reply_tokens = {longest:,}"
        )
    if own.ray and recipe.mock.ray not in (None, own.ray):
        raise InputError("mock.ray and verl.ray must name the same cluster, since a run joins only one")
    for key, _ in _leaves(own.config):
        if key in FIXED:
            raise InputError(f"verl.config.{key} cannot be set: {FIXED[key]}")
        if not key.startswith(OPEN):
            raise InputError(f"verl.config.{key} has no effect; this engine reads {', '.join(f'{p}*' for p in OPEN)}")
    model = load_config(policy)
    if model.model_type not in FAMILIES:
        raise InputError(f"verl cannot train {model.model_type} models, only {', '.join(FAMILIES)}", policy.model)
    if longest >= (context := model.get_text_config().max_position_embeddings):
        raise InputError(f"holds {context:,} tokens in all, so lower verl.max_prompt_tokens", policy.model)


def longest_sample(recipe: Recipe) -> int:
    return recipe.verl.max_prompt_tokens + recipe.policy.max_reply_tokens


def uses_fused_head(recipe: Recipe) -> bool:
    """verl's fused head never holds the logits of a whole batch, but it is safe only for a tied weight.

    FSDP2 shards an untied head on its own, and the fused one then reads it without the hooks that fetch the weight and
    sum its gradient over the workers.
    """
    return bool(load_config(recipe.policy).tie_word_embeddings)


def verl_config(recipe: Recipe, gpus: int, start: Path | None = None, descent: Descent | None = None) -> Any:
    """The config of a stage that starts from the exported stage `start`, on nodes with `gpus` GPUs each."""
    check_version()
    hydra, omegaconf = load("hydra"), load("omegaconf")
    with hydra.initialize_config_module("verl.trainer.config", version_base=None):
        config = hydra.compose("ppo_trainer")
    config.trainer.nnodes, config.trainer.n_gpus_per_node = recipe.verl.nodes, gpus
    settings = _settings(recipe, start, descent or Descent()) | dict(_leaves(recipe.verl.config))
    try:
        for key, value in settings.items():
            # OmegaConf would read "${" in a path as a reference to another setting.
            plain = value.replace("${", "\\${") if isinstance(value, str) else value
            omegaconf.OmegaConf.update(config.actor_rollout_ref, key, plain, force_add=True)
        omegaconf.OmegaConf.to_container(config.actor_rollout_ref, resolve=True)
    except omegaconf.errors.OmegaConfBaseException as error:
        raise _refused(error) from error
    return config


def check_config(config: Any) -> None:
    """Builds verl's own dataclasses, which know every key and refuse many values."""
    build, parts = load("verl.utils.config").omega_conf_to_dataclass, config.actor_rollout_ref
    try:
        build(parts.actor), build(parts.ref.fsdp_config), build(parts.rollout)
        model = build(parts.model)
    except load("hydra.errors").InstantiationException as error:
        raise _refused(error.__cause__ or error) from error
    if model.processor is None:
        raise InputError("verl cannot load this model's processor; is torchvision installed?", parts.model.path)


def _refused(error: BaseException) -> InputError:
    return InputError(f"verl refuses its config, or verl.config: {' '.join(str(error).split())[:400]}")


def _settings(recipe: Recipe, start: Path | None, descent: Descent) -> dict[str, Any]:
    policy, own, rank = recipe.policy, recipe.verl, recipe.policy.lora_rank
    exported = str(start.resolve()) if start else None
    settings: dict[str, Any] = {
        "model.path": exported if exported and not rank else model_source(policy),
        "model.enable_gradient_checkpointing": policy.gradient_checkpointing,
        "model.use_fused_kernels": uses_fused_head(recipe),
        "actor.strategy": "fsdp2",
        "actor.use_dynamic_bsz": True,
        "actor.ppo_max_token_len_per_gpu": own.tokens_per_gpu,
        "actor.optim.lr": descent.learning_rate,
        "actor.optim.weight_decay": descent.weight_decay,
        "actor.optim.clip_grad": descent.max_grad_norm,
        "actor.fsdp_config.param_offload": own.offload,
        "actor.fsdp_config.optimizer_offload": own.offload,
        "rollout.name": own.rollout,
        "rollout.seed": recipe.seed,
        "rollout.tensor_model_parallel_size": own.tensor_parallel,
        "rollout.gpu_memory_utilization": own.rollout_memory,
        "rollout.prompt_length": own.max_prompt_tokens,
        "rollout.response_length": policy.max_reply_tokens,
        # SGLang keeps one place free.
        "rollout.max_model_len": longest_sample(recipe) + 1,
    }
    if rank:
        settings |= {
            "model.lora_rank": rank,
            "model.lora_alpha": 2 * rank,
            "model.exclude_modules": ".*visual.*",
            "model.lora_adapter_path": exported,
            # The servers get merged weights, so they need no LoRA support for the architecture.
            "model.lora.merge": True,
        }
    if policy.precision == "float32":
        settings |= {f"{part}.fsdp_config.mixed_precision.param_dtype": "fp32" for part in ("actor", "ref")}
        settings |= {"rollout.dtype": "float32", "model.override_config.attn_implementation": "sdpa"}
    return settings


def _leaves(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
