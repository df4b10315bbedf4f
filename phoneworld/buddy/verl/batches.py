"""A worker's steps as the batch that verl's engine takes: one row for each step, with no padding inside a row."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from phoneworld.agents.generation import encode
from phoneworld.buddy.verl.library import load
from phoneworld.dialects import Message

FILLER_TOKENS = 128
"""As in verl's own trainer."""


class Step(NamedTuple):
    """Its screenshots travel as they are. The pixel values that a worker makes of them are eight times the size."""

    messages: Sequence[Message]
    tokens: Sequence[int]
    log_probs: Sequence[float] = ()
    """Empty for a demonstration or a hint, whose row then holds NaN."""
    advantage: float = 0.0
    weight: float = 0.0
    """Of each token. Those of a whole update add up to 1."""


def encode_prompt(processor: Any, messages: Sequence[Message]) -> dict[str, Tensor]:
    return dict(encode(processor, [messages], "left"))


def make_batch(steps: Sequence[Step], rows: int, processor: Any, max_tokens: int) -> tuple[Any, int]:
    """Returns the batch, and how many steps were left out for being longer than `max_tokens`.

    Workers must take as many passes as each other, so rows that count for nothing fill the batch up to `rows`.
    """
    made = (_row(step, encode_prompt(processor, step.messages), processor) for step in steps)
    kept = [row for row in made if len(row["input_ids"]) <= max_tokens]
    filler = {"input_ids": torch.full((1, min(FILLER_TOKENS, max_tokens)), processor.tokenizer.eos_token_id)}
    table = kept + [_row(Step((), ()), filler, processor)] * (rows - len(kept))
    utils = load("verl.utils.tensordict_utils")
    columns = {name: [row[name] for row in table] for name in table[0]}
    images = columns.pop("multi_modal_inputs")
    nested = {name: utils.nested_tensor_from_tensor_list(column) for name, column in columns.items()}
    return utils.get_tensordict(nested | {"multi_modal_inputs": images}), len(steps) - len(kept)


def _row(step: Step, prompt: dict[str, Tensor], processor: Any) -> dict[str, Any]:
    """The reply's own tokens follow the prompt's, never its text encoded again."""
    start = prompt["input_ids"].shape[1]
    ids = torch.cat([prompt["input_ids"][0], torch.tensor(step.tokens, dtype=torch.long)])
    images = {name: prompt[name] for name in ("pixel_values", "image_grid_thw") if name in prompt}

    def on_reply(values: Sequence[float]) -> Tensor:
        return torch.cat([torch.zeros(start), torch.tensor(values, dtype=torch.float32)])

    count = len(step.tokens)
    return {
        "input_ids": ids,
        "position_ids": _positions(ids, images.get("image_grid_thw"), processor),
        "loss_mask": on_reply([1] * count).long(),
        "old_log_probs": on_reply(step.log_probs or [torch.nan] * count),
        "advantages": on_reply([step.advantage] * count),
        "token_weights": on_reply([step.weight] * count),
        "multi_modal_inputs": images,
    }


def _positions(ids: Tensor, grids: Tensor | None, processor: Any) -> Tensor:
    """Four rows: each token's place in the text, which tells packed steps apart, then its time, height and width."""
    places = torch.arange(len(ids))[None]
    if grids is None:
        return places.repeat(4, 1)
    is_image = (ids == processor.image_token_id).long()
    spatial, _ = processor.get_rope_index(input_ids=ids[None], mm_token_type_ids=is_image[None], image_grid_thw=grids)
    return torch.cat([places, spatial[:, 0]])
