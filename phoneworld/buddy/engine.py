"""What the training loops need from whatever holds the weights: this process, or verl's workers."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from phoneworld.buddy.grpo import WeightedReply
from phoneworld.buddy.policy import Example, Policy
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Descent, Objective

Metrics = dict[str, float]


class Learner(Protocol):
    """The weights and the optimiser of one stage. Every process of the group makes each call."""

    @property
    def policy(self) -> Policy:
        """Samples with the weights as they are now. Episodes call it from many threads, during an update too."""

    def imitate(self, examples: Sequence[Example], progress: float) -> Metrics:
        """Takes one supervised step. `progress` is the share of the stage that is done, for the learning rate."""

    def reinforce(self, weighted: Sequence[WeightedReply], settings: Objective, progress: float) -> Metrics:
        """Takes the steps of one GRPO update. `weighted` may be empty.

        A reply without `log_probs` is a hint. It counts as sampled by the weights as they are before the update.
        """

    def save_state(self, path: Path, done: int) -> None:
        """Replaces the checkpoint, whole or not at all: a file or folder named `path`, with any suffix."""

    def load_state(self, path: Path) -> int:
        """Goes back to the checkpoint, and returns the `done` that it was saved with, or 0 if there is none."""

    def export(self, folder: Path | None) -> None:
        """Writes what `phoneworld eval --agent` loads. Only the main process gets the folder."""


class Engine(Protocol):
    @property
    def processes(self) -> ProcessGroup:
        """Those that run the loops together."""

    def learner(self, start: Path | None, settings: Descent, anchored: bool) -> AbstractContextManager[Learner]:
        """Starts from an exported stage, or else the recipe's model. If `anchored`, that is the KL term's reference."""

    def policy(self, checkpoint: Path) -> AbstractContextManager[Policy]:
        """Opens an exported stage, to evaluate it."""
