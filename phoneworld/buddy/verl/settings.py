"""The recipe's `[verl]` table."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from phoneworld.buddy.recipe_values import Count, Options, Share, Table


class VerlSettings(Table):
    rollout: Literal["vllm", "sglang"] = "vllm"
    ray: str | None = Field(default=None, min_length=1)
    nodes: Count = 1
    gpus: Count | None = None
    """On each node."""
    tensor_parallel: Count = 1
    rollout_memory: Annotated[Share, Field(gt=0, lt=1)] = 0.5
    offload: bool = False
    max_prompt_tokens: Count = 8192
    tokens_per_gpu: Count = 16384
    config: Options = Field(default_factory=dict)
    """Laid over verl's own `actor_rollout_ref` settings."""

    @model_validator(mode="after")
    def _whole_servers(self) -> Self:
        if self.gpus and self.gpus * self.nodes % self.tensor_parallel:
            raise ValueError(f"tensor_parallel must divide the {self.gpus * self.nodes} GPUs")
        return self
