"""Scores options from their features and their context."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from phoneworld.buddy.pocket.features import BUCKETS, Ids

SIZE = 24
HIDDEN = 48


class PocketNetwork(nn.Module):
    """A linear term, a product of option and context, and one hidden layer, over sums of embeddings."""

    def __init__(self) -> None:
        super().__init__()
        # From zero, so that a feature which training never met says nothing.
        self.embeddings = nn.Parameter(torch.zeros(BUCKETS, SIZE))
        # At unit scale, and scaled down in use, so that one learning rate suits these and the embeddings.
        self.query = nn.Parameter(torch.randn(3 * SIZE, SIZE + HIDDEN))
        self.bias = nn.Parameter(torch.randn(SIZE + HIDDEN))
        self.hidden = nn.Parameter(torch.randn(SIZE, HIDDEN))
        self.out = nn.Parameter(torch.randn(HIDDEN))

    def forward(self, menus: Sequence[Ids], contexts: Sequence[tuple[Ids, ...]]) -> Tensor:
        """Logits, a row a menu, padded with minus infinity."""
        bags = [bag for context in contexts for bag in context]
        lengths = np.array([len(bag) for bag in bags], np.int32)
        starts = torch.from_numpy(lengths.cumsum(dtype=np.int32) - lengths)
        context = embedding_bag(torch.from_numpy(np.concatenate(bags)), self.embeddings, starts, mode="sum")
        context = (context * torch.from_numpy(lengths[:, None]).rsqrt()).view(len(menus), -1)
        sizes = torch.tensor([len(menu) for menu in menus])
        query = (context @ self.query * (3 * SIZE) ** -0.5 + self.bias * SIZE**-0.5).repeat_interleave(sizes, 0)

        ids = torch.from_numpy(np.concatenate(menus))
        options = embedding_bag(ids, self.embeddings, mode="sum", per_sample_weights=(ids > 0).float())
        hidden = (options @ self.hidden * SIZE**-0.5 + query[:, SIZE:]).relu()
        logits = (options * query[:, :SIZE]).sum(1) + hidden @ self.out * HIDDEN**-0.5
        real = torch.arange(int(sizes.max())) < sizes[:, None]
        return logits.new_full(real.shape, -torch.inf).masked_scatter(real, logits)
