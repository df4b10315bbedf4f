"""Joins the requests that threads make at about the same time, so that a model answers them in one batch."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Request = TypeVar("Request")
Answer = TypeVar("Answer")
SHORTEST_WAIT, LONGEST_WAIT = 0.02, 1.0


class Batcher(Generic[Request, Answer]):
    """One of the callers runs each batch, so there is no thread to start or stop."""

    def __init__(self, run: Callable[[Sequence[Request]], Sequence[Answer | Exception]], size: int) -> None:
        self._run, self.size = run, size
        self._changed = threading.Condition()
        self._waiting: list[tuple[Request, Future[Answer]]] = []
        self._is_running, self._expected, self._patience = False, 1, SHORTEST_WAIT

    def __call__(self, request: Request) -> Answer:
        answer = Future[Answer]()
        with self._changed:
            self._waiting.append((request, answer))
            self._changed.notify_all()
        while batch := self._next_batch(answer):
            started = time.monotonic()
            try:
                self._answer(batch)
            finally:
                with self._changed:
                    # Those that were just answered will soon ask again, unless their episode has ended.
                    self._is_running, self._expected = False, min(len(batch) + len(self._waiting), self.size)
                    self._patience = min(max((time.monotonic() - started) / 4, SHORTEST_WAIT), LONGEST_WAIT)
                    self._changed.notify_all()
        return answer.result()

    def _next_batch(self, answer: Future[Answer]) -> list[tuple[Request, Future[Answer]]]:
        """Empty once the caller has its answer."""
        with self._changed:
            self._changed.wait_for(lambda: answer.done() or not self._is_running)
            if answer.done():
                return []
            self._is_running = True
            self._changed.wait_for(lambda: len(self._waiting) >= self._expected, self._patience)
            batch, self._waiting = self._waiting[: self.size], self._waiting[self.size :]
            return batch

    def _answer(self, batch: Sequence[tuple[Request, Future[Answer]]]) -> None:
        results: Sequence[Answer | BaseException]
        try:
            results = self._run([request for request, _ in batch])
        except BaseException as error:  # noqa: BLE001 (each caller raises it)
            results = [error] * len(batch)
        for (_, answer), result in zip(batch, results, strict=True):
            if isinstance(result, BaseException):
                answer.set_exception(result)
            else:
                answer.set_result(result)
