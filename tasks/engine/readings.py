"""What a solution reads on its way: answers, carried values, and texts that it goes on to type."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from phoneworld.phone.app import Screen
from phoneworld.phone.desk import Entry
from phoneworld.phone.phone import Phone
from phoneworld.phone.world import World
from phoneworld.tasks.engine.plan import Call, Open, See, Type
from phoneworld.tasks.engine.task import Task
from phoneworld.verifiers import Answer
from phoneworld.verifiers.answers import Expected
from phoneworld.verifiers.matching import normalised

Place = tuple[Screen[...], tuple[Any, ...]]
"""A screen with its arguments."""


class Sight(NamedTuple):
    """All the text of one screen."""

    entry: Entry
    text: str


class Reading(NamedTuple):
    """Something that must have been seen before the move at the index `due`, or before the `finish`."""

    is_in: Callable[[str], bool]
    entries: Sequence[Entry]
    """Where the solution sees it. A "3" on any other screen, or under another filter, is another 3."""
    last: int
    """The index of the last move before then that brings it on screen."""
    due: int


def place_of(entry: Entry) -> Place:
    return entry.screen, entry.args


def sight_of(phone: Phone) -> Sight:
    shown = () if phone.desk.disturbance else phone.elements()
    return Sight(phone.desk.top, "\n".join([element.text for element in shown]))


def readings(task: Task, world: World, instruction: str, sights: Sequence[Sequence[Sight]]) -> list[Reading]:
    """`sights` has the screens that each move of the solution brought, or for one with no action the one it was on."""
    plan, end, found = task.solution, len(sights), []

    def showing(is_in: Callable[[str], bool], first: int, due: int) -> list[tuple[int, Entry]]:
        return [(index, it.entry) for index in range(first, due) for it in sights[index] if is_in(it.text)]

    def add(is_in: Callable[[str], bool], shown: Sequence[tuple[int, Entry]], due: int) -> None:
        if shown:
            found.append(Reading(is_in, [entry for _, entry in shown], shown[-1][0], due))

    for index, move in enumerate(plan[:end]):
        if isinstance(move, See):
            is_in = _holding(world.tr(move.text))
            add(is_in, showing(is_in, index, index + 1)[-1:], index + 1)
        elif isinstance(move, Type) and not move.free:
            for is_in in (_holding(world.tr(words)) for words in move.derived_from or [move.text]):
                if not is_in(instruction):
                    add(is_in, showing(is_in, 0, index), index)
    for is_in in (_holding(world.tr(words)) for words in task.carried):
        if shown := showing(is_in, 0, end):
            uses = (index for index in range(shown[0][0] + 1, end) if isinstance(plan[index], Open | Call))
            due = next(uses, end)
            add(is_in, [(index, entry) for index, entry in shown if index < due], due)
    for is_in in _answer_parts(task, world):
        add(is_in, showing(is_in, 0, end)[-1:], end)
    return found


def _answer_parts(task: Task, world: World) -> Iterator[Callable[[str], bool]]:
    """A test for each value of the answer or each text that it is worked out from."""
    for check in task.verifier.leaves():
        if isinstance(check, Answer) and check.derived_from:
            yield from (_holding(world.tr(words)) for words in check.derived_from)
        elif isinstance(check, Answer):
            yield from (partial(_gives, check.expected, value) for value in check.expected.values)


def _gives(expected: Expected, value: Hashable, text: str) -> bool:
    return value in expected.found_in(text)


def _holding(words: str) -> Callable[[str], bool]:
    wanted = normalised(words)
    return lambda text: wanted in normalised(text)
