"""An episode as a checker sees it: screens and actions, without the phone's state.

Checkers on a real phone and the rubric judge grade these, because they cannot read the apps' tables.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from phoneworld.actions import Action
from phoneworld.device import Device, Pixels
from phoneworld.elements import Element
from phoneworld.errors import InputError
from phoneworld.verdict import Finding, Verdict


class Step(Protocol):
    """A screen, and the action that was taken on it."""

    @property
    def screenshot(self) -> Pixels: ...

    @property
    def elements(self) -> Sequence[Element] | None:
        """None where the phone gave no UI tree."""

    @property
    def package(self) -> str: ...

    @property
    def action(self) -> Action | None: ...


class ShellDevice(Device, Protocol):
    """A device that also runs shell commands."""

    def shell(self, *argv: str) -> str:
        """Runs a command on the phone, each argument quoted, and returns what it printed."""


@dataclass(frozen=True, slots=True)
class Episode:
    """What a checker is given: the instruction, each screen with the action taken on it, and the phone itself."""

    instruction: str
    steps: Sequence[Step]
    """Every action that reached the phone. The last step is the final screen, with the `finish` action."""
    device: ShellDevice
    """The phone as it is now. `device.shell("getprop", "ro.product.model")` runs a command and returns its output."""
    questions: Sequence[tuple[str, str]] = ()
    """Each `ask_user` question, with the user's reply."""

    @property
    def answer(self) -> str:
        """The text of the agent's `finish`."""
        last = self.steps[-1].action
        return "" if last is None else last.text or ""

    @property
    def status(self) -> str:
        """The status of the agent's `finish`: done, infeasible or refused. Empty while the agent has not finished."""
        last = self.steps[-1].action
        return (last.status or "done") if last and last.type == "finish" else ""


Checker = Callable[[Episode], bool | Finding | Verdict | None]
"""Called once, when the agent finishes. None, or a verdict that is not graded, says that it cannot tell."""


def verdict_of(checker: Checker, episode: Episode) -> Verdict:
    """Runs a checker, and reads whatever it returns as a verdict."""
    result = checker(episode)
    name = getattr(checker, "__name__", type(checker).__name__)
    if result is None:
        return Verdict(findings=(Finding(name, False, "a verdict", "that it cannot tell"),), graded=False)
    if isinstance(result, Verdict):
        success = result.success and result.graded and not result.side_effects
        return replace(result, success=success, progress=1.0 if success else result.progress)
    if isinstance(result, bool | np.bool_):
        result = Finding(name, bool(result), "True", str(result))
    if not isinstance(result, Finding):
        raise InputError(f"the checker {name} must return a bool, a Finding, a Verdict or None, not {result!r:.80}")
    return Verdict(result.passed, float(result.passed), (result,))
