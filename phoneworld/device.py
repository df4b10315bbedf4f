"""The two halves of an env: a device that acts and shows, and a referee that sets tasks and judges them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from phoneworld.actions import Action
from phoneworld.elements import Element
from phoneworld.verdict import Verdict

Pixels = NDArray[np.uint8]


class Device(Protocol):
    """A simulated or a real phone. A fault of its machinery raises `MachineryFault`."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of every screenshot. A rotated screen is letterboxed into it."""

    @property
    def package(self) -> str:
        """The package of the app in front."""

    def perform(self, action: Action) -> None:
        """Takes any action but `ask_user` and `finish`. Raises `BadAction`, with nothing changed, if it cannot."""

    def screenshot(self, out: Pixels | None = None) -> Pixels:
        """A new H×W×3 array, or `out` once filled."""

    def elements(self) -> Sequence[Element]: ...

    def notes(self) -> dict[str, bool]:
        """This device's own additions to `info`, about the last step. The keys never change."""

    def close(self) -> None:
        """May be called twice."""


class Briefing(NamedTuple):
    instruction: str
    max_steps: int


class Referee(Protocol):
    @property
    def task_ids(self) -> Sequence[str]: ...

    def begin(self, task_id: str, seed: int) -> Briefing:
        """Puts the device in the task's starting state."""

    def reply(self, question: str) -> str:
        """The user's answer to `ask_user`."""

    def judge(self, finish: Action | None) -> Verdict:
        """Called after a reset and every step; `finish` is the agent's finish action once it has sent one."""
