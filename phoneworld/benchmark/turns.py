"""Measures that are compared take turns, so that a slow minute of a shared machine slows them all alike."""

from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing import get_context
from typing import Any

TURNS = 10
Measure = Callable[[], Generator[Any, None, None]]
"""It yields once when it has warmed up, and then its figures after each turn."""

_turns: Generator[Any, None, None]


def _begin(measure: Measure) -> None:
    global _turns
    _turns = measure()


def _advance() -> Any:
    return next(_turns)


def _end() -> None:
    _turns.close()


class Runner:
    """Holds a measure in a fresh process, so that it inherits no other's caches."""

    def __init__(self, measure: Measure) -> None:
        self._pool = ProcessPoolExecutor(1, get_context("spawn"), _begin, (measure,))

    def turn(self) -> "Future[Any]":
        return self._pool.submit(_advance)

    def close(self) -> None:
        with suppress(BrokenProcessPool):
            self._pool.submit(_end)
        self._pool.shutdown()
