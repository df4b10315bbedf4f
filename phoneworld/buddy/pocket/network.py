"""Scores options from their features and their context."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from phoneworld.buddy.pocket.features import BUCKETS, KEYS, Ids

SIZE = 24
HIDDEN = 48
CROSSES = 2**18
CROSS_GAIN = 100.0
"""Makes a step of the crosses move a logit about as far as a step of the embeddings does."""


class PocketNetwork(nn.Module):
    """Wide and deep: a weight for each cross of an option with the instruction, and a layer over embeddings."""

    def __init__(self) -> None:
        super().__init__()
        # From zero, so that a feature which training never met says nothing.
        self.embeddings = nn.Parameter(torch.zeros(BUCKETS, SIZE))
        self.crosses = nn.Parameter(torch.zeros(CROSSES, 1))
        # At unit scale, and scaled down in use, so that one learning rate suits these and the embeddings.
        self.query = nn.Parameter(torch.randn(2 * SIZE, SIZE + HIDDEN))
        self.bias = nn.Parameter(torch.randn(SIZE + HIDDEN))
        self.hidden = nn.Parameter(torch.randn(SIZE, HIDDEN))
        self.out = nn.Parameter(torch.randn(HIDDEN))

    def forward(self, menus: Sequence[Ids], contexts: Sequence[tuple[Ids, Ids]]) -> Tensor:
        """Logits, a row a menu, padded with minus infinity."""
        bags = [bag for context in contexts for bag in context]
        lengths = np.array([len(bag) for bag in bags])
        context = _means(self.embeddings, np.concatenate(bags), lengths) * torch.from_numpy(lengths[:, None]).sqrt()
        context = context.view(len(menus), -1)
        sizes = torch.tensor([len(menu) for menu in menus])
        query = (context @ self.query * (2 * SIZE) ** -0.5 + self.bias * SIZE**-0.5).repeat_interleave(sizes, 0)

        ids = torch.from_numpy(np.concatenate(menus))
        options = embedding_bag(ids, self.embeddings, mode="sum", per_sample_weights=(ids > 0).float())
        hidden = (options @ self.hidden * SIZE**-0.5 + query[:, SIZE:]).relu()
        logits: Tensor = (options * query[:, :SIZE]).sum(1) + hidden @ self.out * HIDDEN**-0.5
        logits = logits + CROSS_GAIN * self._wide(menus, [instruction for instruction, _ in contexts])
        real = torch.arange(int(sizes.max())) < sizes[:, None]
        return logits.new_full(real.shape, -torch.inf).masked_scatter(real, logits)

    def _wide(self, menus: Sequence[Ids], instructions: Sequence[Ids]) -> Tensor:
        crossed = [
            (menu[:, :KEYS, None].astype(np.int64) * 40503 + words.astype(np.int64) * 2654435761 >> 3) % CROSSES
            for menu, words in zip(menus, instructions, strict=True)
        ]
        lengths = np.repeat([len(words) for words in instructions], [KEYS * len(menu) for menu in menus])
        by_key = _means(self.crosses, np.concatenate(crossed, axis=None), lengths).view(-1, KEYS)
        return (by_key * torch.from_numpy(np.concatenate(menus)[:, :KEYS] > 0)).mean(1)


def _means(table: Tensor, ids: NDArray[Any], lengths: NDArray[Any]) -> Tensor:
    """The mean embedding of each run of `ids`. `lengths` gives the length of each run."""
    return embedding_bag(torch.from_numpy(ids).long(), table, torch.from_numpy(lengths.cumsum() - lengths).long())
