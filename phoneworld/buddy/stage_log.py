"""One stage's record: its JSON Lines and TensorBoard logs, and the checkpoint that it resumes from."""

import json
import logging
import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel, ConfigDict
from tensorboard.compat.proto.event_pb2 import Event  # type: ignore[import-untyped]
from tensorboard.summary.writer.record_writer import RecordWriter  # type: ignore[import-untyped]

from phoneworld.buddy.engine import Learner, Metrics
from phoneworld.buddy.episode_log import Played, is_enough_to_judge, why_nothing_is_learnt
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.run_folder import STAGE_FILE, scores_file
from phoneworld.evaluation.runs import read_results
from phoneworld.storage.files import parse_json, read_text, remove, validate, write_json, writing
from phoneworld.storage.outputs import replacing_folder
from phoneworld.storage.resuming import Ledger

OnProgress = Callable[[str, int, int, Metrics], None]
"""Takes the stage, the steps done, their total, and the last step's figures."""


class _Line(BaseModel):
    model_config = ConfigDict(extra="allow")

    __pydantic_extra__: dict[str, float]
    step: int


def log_file(folder: Path, stage: str) -> Path:
    return folder / "logs" / f"{stage}.jsonl"


def read_log(folder: Path, stage: str) -> list[Metrics]:
    """A kill may have cut the last line off."""
    file = log_file(folder, stage)
    lines = read_text(file).split("\n")[:-1] if file.exists() else []
    places = {f"{file}, line {number}": line for number, line in enumerate(lines, 1) if line.strip()}
    return [validate(_Line, parse_json(line, place), place).model_dump() for place, line in places.items()]


class StageLog:
    """Counts the steps of one training stage, logs their metrics, and saves and resumes its checkpoint."""

    def __init__(
        self, folder: Path, stage: str, recipe: Recipe, processes: ProcessGroup, on_progress: OnProgress
    ) -> None:
        self.folder, self.stage, self._recipe, self._processes = folder, stage, recipe, processes
        self._on_progress = on_progress
        self._checkpoint = folder / "state" / stage
        self._episodes_file = folder / "logs" / f"{stage}.episodes.jsonl"
        self._metrics: Metrics = {}
        self._episodes: list[Played] = []
        self._watched: deque[list[Played]] = deque()
        self._has_warned = False

    def random(self, purpose: object) -> Random:
        """All chance comes from the seed and the place in the run, so a checkpoint needs no generator's state."""
        return Random(f"{self._recipe.seed} {self.stage} {purpose}")

    def resume(self, learner: Learner) -> int:
        """Takes the learner back to the last checkpoint, and returns the number of steps before it."""
        return learner.load_state(self._checkpoint)

    def earlier_episodes(self, done: int) -> list[list[Played]]:
        """Those of each step before the checkpoint."""
        steps: list[list[Played]] = [[] for _ in range(done)]
        for episode in read_results(self._episodes_file, Played) if done else ():
            if 0 < episode.step <= done:
                steps[episode.step - 1].append(episode)
        return steps

    def steps(self, done: int, total: int, learner: Learner) -> Iterator[tuple[int, float]]:
        """The steps after the first `done`, each with the share of the stage that lies before it."""
        self._processes.barrier()
        with self._records(done, total) as record:
            saved = time.monotonic()
            for step in range(done, total):
                started, self._metrics, self._episodes = time.monotonic(), {}, []
                yield step, step / max(total - 1, 1)
                metrics = self._metrics | {"seconds": round(time.monotonic() - started, 3)}
                record(step + 1, metrics)
                # Sharded weights are saved by all the processes together.
                if any(self._processes.gather([time.monotonic() - saved >= self._recipe.checkpoint_seconds])):
                    learner.save_state(self._checkpoint, step + 1)
                    saved = time.monotonic()
                if self._processes.is_main:
                    self._on_progress(self.stage, step + 1, total, metrics)

    def note(self, metrics: Metrics, episodes: Sequence[Played] = ()) -> None:
        self._metrics |= metrics
        self._episodes += episodes

    def finish(self, learner: Learner, facts: dict[str, Any]) -> None:
        """The stage's folder appears whole, and only then does its checkpoint go."""
        if self._processes.is_main:
            scores_file(self.folder, self.stage).unlink(missing_ok=True)
            with replacing_folder(self.folder / self.stage, STAGE_FILE) as draft:
                learner.export(draft)
                write_json(draft / STAGE_FILE, {"stage": self.stage, **facts})
            for path in self._checkpoint.parent.glob(f"{self.stage}*"):
                if path.stem == self.stage:
                    remove(path)
        else:
            learner.export(None)
        self._processes.barrier()

    @contextmanager
    def _records(self, done: int, total: int) -> Iterator[Callable[[int, Metrics], None]]:
        """Yields the function that logs a step. Only the main process writes."""
        if not self._processes.is_main:
            yield lambda *_: None
            return
        events = TensorBoardWriter(self.folder / "tensorboard" / self.stage, done + 1)
        with ExitStack() as stack:
            log, episodes = stack.enter_context(Ledger(log_file(self.folder, self.stage))), None
            log.keep(done)
            if self.stage in ("real", "mixed"):
                episodes = stack.enter_context(Ledger(self._episodes_file))
                episodes.keep(sum(map(len, self.earlier_episodes(done))))

            def record(step: int, metrics: Metrics) -> None:
                if episodes:
                    for episode in self._episodes:
                        episodes.add(episode.model_dump_json(exclude_defaults=True))
                    self._watch(step, total)
                log.add(json.dumps({"step": step} | metrics))
                events.add(step, metrics)

            self._on_progress(self.stage, done, total, {})
            yield record

    def _watch(self, step: int, total: int) -> None:
        """Warns once, when the latest updates have taught next to nothing."""
        self._watched.append(self._episodes)
        while len(self._watched) > 1 and is_enough_to_judge([*self._watched][1:]):
            self._watched.popleft()
        is_due = is_enough_to_judge(self._watched) or step == total == len(self._watched)
        if is_due and not self._has_warned and (why := why_nothing_is_learnt([*chain(*self._watched)])):
            updates = (
                f"updates {step - len(self._watched) + 1} to {step}" if len(self._watched) > 1 else f"update {step}"
            )
            logging.getLogger("phoneworld").warning(
                "%s is learning next to nothing. In %s, %s", self.stage, updates, why
            )
            self._has_warned = True


class TensorBoardWriter:
    """Writes an event file. TensorBoard's own writer has a thread that prints a traceback when the disk is full."""

    def __init__(self, folder: Path, first_step: int) -> None:
        """TensorBoard forgets what an earlier, killed run logged from `first_step` on."""
        self._file = folder / f"events.out.tfevents.{time.time():.6f}.{os.getpid()}"
        self._write(file_version="brain.Event:2")
        self._write(step=first_step, session_log={"status": "START"})

    def add(self, step: int, metrics: Mapping[str, float]) -> None:
        self._write(step=step, summary={"value": [{"tag": tag, "simple_value": x} for tag, x in metrics.items()]})

    def _write(self, **fields: Any) -> None:
        record = BytesIO()
        RecordWriter(record).write(Event(wall_time=time.time(), **fields).SerializeToString())
        with writing(self._file):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("ab") as file:
                file.write(record.getvalue())
