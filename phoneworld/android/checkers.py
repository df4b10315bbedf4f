"""Checkers decide whether an episode on a real phone succeeded. Any callable over an `Episode` is one."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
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
    def shell(self, *argv: str) -> str:
        """Runs a command on the phone, each argument quoted, and returns what it printed."""


@dataclass(frozen=True, slots=True)
class Episode:
    instruction: str
    steps: Sequence[Step]
    """Every action that reached the phone. The last step is the final screen, with the `finish` action."""
    device: ShellDevice

    @property
    def answer(self) -> str:
        """The text of the agent's `finish`."""
        last = self.steps[-1].action
        return "" if last is None else last.text or ""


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


class PhoneCheck(ABC):
    """A checker that reads only the phone as it is now. It also runs after every step, and so gives progress."""

    @abstractmethod
    def __call__(self, episode: Episode) -> Finding | None: ...


@dataclass(frozen=True)
class Shows(PhoneCheck):
    """An element on the screen holds `text`, and has every one of `flags`. With `absent`, none does."""

    text: str
    flags: tuple[str, ...] = ()
    absent: bool = False

    def __call__(self, episode: Episode) -> Finding | None:
        elements = episode.steps[-1].elements
        if elements is None:
            return None
        found = [e.text for e in elements if contains(e.text, self.text) and set(self.flags) <= set(e.flags)]
        wanted = " ".join(filter(None, ("no" if self.absent else "", *self.flags, repr(self.text))))
        return Finding("screen", bool(found) != self.absent, wanted, repr(found[0]) if found else "none")


@dataclass(frozen=True)
class InApp(PhoneCheck):
    package: str

    def __call__(self, episode: Episode) -> Finding:
        front = episode.steps[-1].package
        return Finding("app in front", front == self.package, self.package, front)


@dataclass(frozen=True)
class ShellPrints(PhoneCheck):
    """The command's output holds `text`."""

    argv: Sequence[str]
    text: str

    def __call__(self, episode: Episode) -> Finding:
        output = episode.device.shell(*self.argv).strip()
        return Finding(" ".join(self.argv), contains(output, self.text), repr(self.text), repr(output[:200]))


@dataclass(frozen=True)
class Answers:
    """The agent's answer holds `text`."""

    text: str

    def __call__(self, episode: Episode) -> Finding:
        return Finding("answer", contains(episode.answer, self.text), repr(self.text), repr(episode.answer))


_WORDS = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)|[a-z]+|\S")


def contains(text: str, part: str) -> bool:
    """By whole words and numbers, in any case or width: 100 is not in 1000, and 38 is in ¥38.00."""
    words, wanted = _words(text), _words(part)
    return any(words[at : at + len(wanted)] == wanted for at in range(len(words) - len(wanted) + 1))


def _words(text: str) -> list[str | Decimal]:
    found = _WORDS.finditer(unicodedata.normalize("NFKC", text).casefold())
    return [Decimal(word[1].replace(",", "")) if word[1] else word[0] for word in found]
