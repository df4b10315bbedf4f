"""Questions: looking up one fact, and comparing several things."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from phoneworld.language import Words
from phoneworld.phone import World
from phoneworld.tasks import Move, See, Task, only_best
from phoneworld.tasks.families.target import Target, Thing, Wording
from phoneworld.verifiers import Answer, Expected, Name


def look_up(
    target: Target[Any], answer: Expected, *wordings: Wording, see: Words = "", derived_from: Sequence[Words] = ()
) -> Task:
    """Ask for a fact that shows at the end of the route. `answer` is its kind and value, such as `Money(item.price)`.

    Give `see`, a text beside the fact, if the page must be scrolled to it. `derived_from` is as for `Answer`.
    """
    return target.task(wordings, Answer(answer, tuple(derived_from)), *([See(see)] if see else []))


def compare(target: Target[Thing], name: Callable[[Thing], Words], *wordings: Wording) -> Task:
    """Ask which of several things is best. The answer is `name(target.item)`, and naming one of its `rivals` fails.

    Draw the target with `best_item` or `best_of`.
    """
    if not target.rivals:
        raise ValueError("compare needs a target with rivals, as best_item and best_of give")
    return target.task(wordings, Answer(Name(name(target.item), [name(rival) for rival in target.rivals])))


def best_of(
    world: World, rng: Random, things: Sequence[Thing], key: Callable[[Thing], float], route: Sequence[Move]
) -> Target[Thing]:
    """The one of `things` with the lowest `key`, with all of them as its rivals. `route` leads to where they show.

    Raises `ValueError` if two tie for the best, so draw things whose values differ.
    """
    if (best := only_best(things, key)) is None:
        raise ValueError("best_of needs two or more things, of which one alone is best")
    return Target(world, rng, best, route, rivals=things)
