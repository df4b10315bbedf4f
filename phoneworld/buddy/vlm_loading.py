"""Loads a vision-language model for training: whole, or frozen under a LoRA adapter."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from phoneworld.buddy.recipe import PolicySettings
from phoneworld.errors import InputError, import_extra


def load_processor(settings: PolicySettings) -> Any:
    with loading(settings.model):
        return import_extra("transformers", "train").AutoProcessor.from_pretrained(
            model_source(settings), **settings.processor
        )


def load_config(settings: PolicySettings) -> Any:
    with loading(settings.model):
        return import_extra("transformers", "train").AutoConfig.from_pretrained(model_source(settings))


def compute_dtype(settings: PolicySettings, device: torch.device) -> torch.dtype:
    """Most processors only emulate bfloat16, which is slower than float32."""
    if settings.precision == "auto":
        is_native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if is_native else torch.float32
    return torch.bfloat16 if settings.precision == "bfloat16" else torch.float32


def load_model(settings: PolicySettings, checkpoint: Path | None, dtype: torch.dtype) -> Any:
    """On the CPU. An adapter's own weights are float32 whatever `dtype` is."""
    transformers, peft = import_extra("transformers", "train"), import_extra("peft", "train")
    transformers.logging.disable_progress_bar()
    rank = settings.lora_rank
    source = str(checkpoint) if checkpoint and not rank else model_source(settings)
    with loading(source):
        # Safetensors only: other weight files are pickles, which can run code.
        model = transformers.AutoModelForImageTextToText.from_pretrained(source, use_safetensors=True, dtype=dtype)
    if settings.gradient_checkpointing:
        model.activation_checkpointing_enable({"use_reentrant": False})
    if rank and checkpoint:
        with loading(str(checkpoint)):
            model = peft.PeftModel.from_pretrained(model, checkpoint, is_trainable=True)
    elif rank:
        model = peft.get_peft_model(
            model, peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=lora_targets(model))
        )
    for module in model.modules():
        # Or a reply would score differently from one pass to the next.
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
    return model


def model_source(settings: PolicySettings) -> str:
    """An adapter records it, and must find it from any folder."""
    name = settings.model.removeprefix("hf:")
    return str(Path(name).resolve()) if Path(name).is_dir() else name


def lora_targets(model: Any) -> list[str]:
    """The language model's linear layers. The vision tower stays frozen, and so needs no backward pass."""
    layers = {layer for layer in model.get_decoder().modules() if isinstance(layer, torch.nn.Linear)}
    return [name for name, layer in model.named_modules() if layer in layers - {model.get_output_embeddings()}]


@contextmanager
def loading(source: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError) as error:
        reason = " ".join(str(error).split())[:400]
        raise InputError(f"transformers cannot load this as a vision-language model: {reason}", source) from error
