"""The one process that runs the loops when the weights are elsewhere."""

from collections.abc import Sequence

import torch

from phoneworld.buddy.process_group import Item, ProcessGroup


class Controller(ProcessGroup):
    """Unlike accelerate's group of one, it claims no GPU."""

    def __init__(self) -> None:
        self.rank, self.size, self.device, self.is_main = 0, 1, torch.device("cpu"), True

    def gather(self, items: Sequence[Item]) -> list[Item]:
        return list(items)

    def barrier(self) -> None:
        pass
