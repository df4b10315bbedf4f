"""The processes that train together. Each holds the whole policy and takes its share of every batch."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypeVar

import torch
from accelerate import Accelerator, InitProcessGroupKwargs  # type: ignore[import-untyped]
from accelerate.utils import gather_object  # type: ignore[import-untyped]
from torch import Tensor

Item = TypeVar("Item")
# One process may wait for another's phone.
LONGEST_WAIT = timedelta(hours=12)


class ProcessGroup:
    def __init__(self) -> None:
        waiting = InitProcessGroupKwargs(backend=None, timeout=LONGEST_WAIT)
        self._accelerator = Accelerator(cpu=not torch.cuda.is_available(), kwargs_handlers=[waiting])
        self.rank: int = self._accelerator.process_index
        self.size: int = self._accelerator.num_processes
        self.device: torch.device = self._accelerator.device
        self.is_main = self.rank == 0

    def share(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.rank :: self.size]

    def gather(self, items: Sequence[Item]) -> list[Item]:
        """Everyone's items, on every process."""
        return list(gather_object(list(items)))

    def total(self, value: Tensor) -> Tensor:
        if self.size == 1:
            return value
        total: Tensor = self._accelerator.reduce(value.to(self.device), "sum")
        return total.to(value.device)

    def barrier(self) -> None:
        self._accelerator.wait_for_everyone()
