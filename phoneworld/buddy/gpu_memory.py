"""What a recipe needs of each GPU, worked out from the model's shape. No weights are loaded."""

from typing import Any, NamedTuple

import torch

from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.verl.config import longest_sample, uses_fused_head
from phoneworld.buddy.vlm_loading import load_config, loading, lora_targets
from phoneworld.errors import import_extra

GIB = 2**30
OVERHEAD = 2 * GIB
"""CUDA's context and kernels, and what the allocator wastes."""
SYNC_BUFFER = 2 * GIB
FUSED_CHUNK = 512


class Memory(NamedTuple):
    """In bytes, on each GPU."""

    weights: float
    """With gradients and the optimiser."""
    activations: float
    needed: float
    """The smallest GPU on which both training and generation fit."""


class ModelShape:
    def __init__(self, recipe: Recipe) -> None:
        policy, self._config = recipe.policy, load_config(recipe.policy)
        with loading(policy.model), torch.device("meta"):
            model = import_extra("transformers", "train").AutoModelForImageTextToText.from_config(self._config)
        model.tie_weights()
        self._text, self._policy = self._config.get_text_config(), policy
        self.parameters: int = sum(weight.numel() for weight in model.parameters())
        self.adapter = policy.lora_rank * sum(
            sum(model.get_submodule(name).weight.shape) for name in lora_targets(model)
        )
        self.trained = self.adapter or self.parameters
        self.vocabulary: int = self._text.vocab_size
        self.embedding: int = self.vocabulary * self._text.hidden_size
        self.layer = (self.parameters - self.embedding) / self._text.num_hidden_layers
        self.width = 4 if policy.precision == "float32" else 2
        """The bytes of one number in the forward pass."""

    def activations(self, tokens: float, image_share: float) -> float:
        """What the backward pass keeps of a batch of `tokens`, of which `image_share` stand for images."""
        kept = tokens * self._kept(self._text, self._text.num_hidden_layers)
        if (vision := getattr(self._config, "vision_config", None)) and not self.adapter:
            side = getattr(vision, "spatial_merge_size", None) or getattr(self._config, "scale_factor", 1)
            depth = getattr(vision, "depth", None) or vision.num_hidden_layers
            kept += tokens * image_share * side**2 * self._kept(vision, depth)
        return kept

    def cache(self, tokens: float) -> float:
        """Generation's keys and values. A linear attention layer keeps none."""
        text = self._text
        kinds = getattr(text, "layer_types", None) or ["full_attention"] * text.num_hidden_layers
        size = getattr(text, "head_dim", None) or text.hidden_size // text.num_attention_heads
        heads = getattr(text, "num_key_value_heads", text.num_attention_heads)
        return float(tokens * sum(kind != "linear_attention" for kind in kinds) * 2 * heads * size * self.width)

    def _kept(self, tower: Any, layers: int) -> float:
        """For a token: 13 vectors of the hidden size and 4 of the MLP's in each layer, or only its input."""
        hidden = tower.hidden_size
        layer = self.width * (13 * hidden + 4 * getattr(tower, "intermediate_size", 4 * hidden))
        return float(layers * self.width * hidden + layer if self._policy.gradient_checkpointing else layers * layer)


def built_in_memory(recipe: Recipe, shape: ModelShape, gpus: int, longest: int, image_share: float) -> Memory:
    """`longest` is the tokens of the longest sample. A sharded model has a whole copy beside it, to generate with."""
    policy = recipe.policy
    weights = 16 * shape.trained / (1 if shape.adapter else gpus)
    weights += shape.width * shape.parameters * bool(shape.adapter or gpus > 1)
    logits = 12 * policy.micro_batch * policy.max_reply_tokens * shape.vocabulary
    activations = shape.activations(policy.micro_batch * longest, image_share) + logits
    return Memory(
        weights, activations, weights + max(activations, shape.cache(policy.live_episodes * longest)) + OVERHEAD
    )


def verl_memory(recipe: Recipe, shape: ModelShape, gpus: int, image_share: float) -> Memory:
    own = recipe.verl
    # The shards are in float32: the weights, and for those that train a gradient and Adam's two moments.
    resting = (4 * (shape.parameters + shape.adapter) + 8 * shape.trained) / gpus
    gathered = (shape.width + 4 * (not shape.adapter)) * (shape.embedding + 2 * shape.layer)
    weights = resting + 4 * shape.trained / gpus + gathered
    logits = shape.vocabulary * (16 * FUSED_CHUNK if uses_fused_head(recipe) else 3 * shape.width * own.tokens_per_gpu)
    activations = shape.activations(own.tokens_per_gpu, image_share) + logits
    server = (shape.width * shape.parameters + shape.cache(longest_sample(recipe))) / own.tensor_parallel + OVERHEAD
    beside_server = resting * (not own.offload) + SYNC_BUFFER + 4 * shape.embedding + OVERHEAD
    turns = weights + activations + OVERHEAD, server / own.rollout_memory, beside_server / (1 - own.rollout_memory)
    return Memory(weights, activations, max(turns))
