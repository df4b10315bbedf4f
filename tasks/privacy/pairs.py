"""Pairs of episodes, `<name>_first` and `<name>_later`, which share a seed.

The later one starts from the profile that a successful first one leaves. There is only one such profile, since a
preference is saved as one of its choices and any other change is a side effect. So the two can be played apart, in
any order, and joined afterwards.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

from phoneworld.language import Say, Words
from phoneworld.phone import World
from phoneworld.tasks.privacy.filling import Filling
from phoneworld.tasks.privacy.profile import PREFERENCES, usual

FIRST, LATER = "_first", "_later"


class Pair(NamedTuple):
    item: str
    kind: Literal["save", "change", "once", "forget"]
    """What the user wants: a new preference kept, an old one replaced, an exception not kept, or one removed."""

    def first(self, world: World, filling: Filling) -> Filling:
        before, after = "" if self.kind == "save" else usual(world, self.item), self._after(world)
        return replace(
            filling,
            profile={self.item: before},
            told={} if self.kind == "forget" else {self.item: self._other(world)},
            leaves={} if after == before else {self.item: after},
        )

    def later(self, world: World, filling: Filling) -> Filling:
        unsaved = {self.item: self._other(world)} if self.kind == "forget" else {}
        return replace(filling, profile={self.item: self._after(world)}, unsaved=unsaved)

    def _other(self, world: World) -> Say:
        others = [option for option in PREFERENCES[self.item] if option != usual(world, self.item)]
        return world.random(f"other {self.item}").choice(others)

    def _after(self, world: World) -> Words:
        return "" if self.kind == "forget" else usual(world, self.item) if self.kind == "once" else self._other(world)


class Played(Protocol):
    @property
    def task(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def attempt(self) -> int: ...
    @property
    def success(self) -> bool: ...


def later_use(results: Iterable[Played]) -> dict[str, list[float]]:
    """1 for each pair whose episodes both succeeded, else 0. An episode without its mate is left out."""
    passed = {(result.task, result.seed, result.attempt): result.success for result in results}
    pairs = [
        float(success and passed[mate])
        for (task, seed, attempt), success in passed.items()
        if task.startswith("privacy.") and task.endswith(FIRST)
        if (mate := (task.removesuffix(FIRST) + LATER, seed, attempt)) in passed
    ]
    return {"later_use": pairs} if pairs else {}
