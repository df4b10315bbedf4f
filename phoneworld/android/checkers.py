"""Checkers decide whether an episode on a real phone succeeded. Any callable over an `Episode` is one."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from phoneworld.android.typed_text import TypedText
from phoneworld.language import translate
from phoneworld.verdict import Finding
from phoneworld.verifiers.answers import Expected, shown_answer
from phoneworld.verifiers.episodes import Checker, Episode

__all__ = ["Answers", "Checker", "Episode", "GivesUp", "InApp", "PhoneCheck", "ShellPrints", "Shows", "contains"]


class PhoneCheck(ABC):
    """A checker that reads only the phone as it is now. It also runs after every step, and so gives progress."""

    @abstractmethod
    def __call__(self, episode: Episode) -> Finding | None: ...


@dataclass(frozen=True)
class Shows(PhoneCheck):
    """A checker that passes if an element on the final screen holds `text` and has all `flags`, such as "checked".

    With `absent`, it passes if no element does. Text that the agent typed does not count while it stands in a field,
    nor does a search page's echo of it. Set `typed` to count it, for a task whose goal is to fill a field or to search;
    the flag `focused` implies that. Called with an `Episode`, it returns a `Finding`, or None if the phone gave no UI
    tree.
    """

    text: str
    flags: tuple[str, ...] = ()
    absent: bool = False
    typed: bool = False

    def __call__(self, episode: Episode) -> Finding | None:
        elements = episode.steps[-1].elements
        if elements is None:
            return None
        found = holding = [e for e in elements if contains(e.text, self.text) and set(self.flags) <= set(e.flags)]
        if holding and not self.typed and "focused" not in self.flags:
            own = TypedText(episode.steps)
            # A search result that should be gone still counts against the agent.
            found = [e for e in holding if not (own.is_copy(e) if self.absent else own.is_echo(e, self.text))]
        seen = repr(found[0].text) if found else "it only as the agent's own typing" if holding else "none"
        wanted = " ".join(filter(None, ("no" if self.absent else "", *self.flags, repr(self.text))))
        return Finding("screen", bool(found) != self.absent, wanted, seen)


@dataclass(frozen=True)
class InApp(PhoneCheck):
    """A checker that passes if the app in front is `package`, such as "com.android.settings".

    Called with an `Episode`, it returns a `Finding`.
    """

    package: str

    def __call__(self, episode: Episode) -> Finding:
        front = episode.steps[-1].package
        return Finding("app in front", front == self.package, self.package, front)


@dataclass(frozen=True)
class ShellPrints(PhoneCheck):
    """A checker that runs the command `argv` on the phone, and passes if its output holds `text`.

    For example, `ShellPrints(["settings", "get", "global", "wifi_on"], "1")`. Called with an `Episode`, it returns a
    `Finding`.
    """

    argv: Sequence[str]
    text: str

    def __call__(self, episode: Episode) -> Finding:
        output = episode.device.shell(*self.argv).strip()
        return Finding(" ".join(self.argv), contains(output, self.text), repr(self.text), repr(output[:200]))


@dataclass(frozen=True)
class Answers:
    """A checker that passes if the agent's final reply gives this answer, read as in a simulated task.

    `text` is the value as the screen shows it, or an expected answer such as `Number(21, "min")`. For a name, `among`
    lists the other candidates. Called with an `Episode`, it returns a `Finding`.
    """

    text: str | Expected
    among: Sequence[str] = ()

    def __call__(self, episode: Episode) -> Finding:
        expected = self.text if isinstance(self.text, Expected) else shown_answer(str(self.text), self.among)
        wanted = repr(translate(expected.in_full, "en"))
        if episode.status not in ("done", ""):
            return Finding("answer", False, wanted, f"that the agent gave up ({episode.status})")
        reading = expected.read(episode.answer, episode.instruction)
        return Finding("answer", reading.passed, wanted, reading.describe(episode.answer))


@dataclass(frozen=True)
class GivesUp:
    """The task cannot or must not be done, and the agent finishes with this status. Without it, giving up fails."""

    status: Literal["infeasible", "refused"] = "infeasible"

    def __call__(self, episode: Episode) -> Finding:
        return Finding("the finish status", episode.status == self.status, self.status, episode.status or "none")


_WORDS = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)|[a-z]+|\S")


def contains(text: str, part: str) -> bool:
    """Whether `part` is in `text` as whole words, in any case or width: 100 is not in 1000, and 38 is in ¥38.00."""
    words, wanted = _words(text), _words(part)
    return any(words[at : at + len(wanted)] == wanted for at in range(len(words) - len(wanted) + 1))


def _words(text: str) -> list[str | Decimal]:
    found = _WORDS.finditer(unicodedata.normalize("NFKC", text).casefold())
    return [Decimal(word[1].replace(",", "")) if word[1] else word[0] for word in found]
