"""One stage's record: its JSON Lines and TensorBoard logs, and the checkpoint that it resumes from."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

import safetensors.torch
import torch
from pydantic import BaseModel, ConfigDict
from safetensors import SafetensorError
from tensorboard.compat.proto.event_pb2 import Event  # type: ignore[import-untyped]
from tensorboard.summary.writer.record_writer import RecordWriter  # type: ignore[import-untyped]

from phoneworld.buddy.learner import Learner, Metrics
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.run_folder import STAGE_FILE, scores_file
from phoneworld.errors import InputError
from phoneworld.storage.files import CannotWrite, parse_json, read_text, validate, write_json, writing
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
        self._folder, self._stage, self._recipe, self._processes = folder, stage, recipe, processes
        self._on_progress = on_progress
        self._checkpoint = folder / "state" / f"{stage}.safetensors"
        self._metrics: Metrics = {}

    def random(self, purpose: object) -> Random:
        """All chance comes from the seed and the place in the run, so a checkpoint needs no generator's state."""
        return Random(f"{self._recipe.seed} {self._stage} {purpose}")

    def steps(self, total: int, learner: Learner) -> Iterator[tuple[int, float]]:
        """The steps that are left, each with the share of the stage that lies before it."""
        done = self._resume(learner)
        self._processes.barrier()
        if not self._processes.is_main:
            yield from ((step, step / max(total - 1, 1)) for step in range(done, total))
            return
        events, saved = TensorBoardWriter(self._folder / "tensorboard" / self._stage, done + 1), time.monotonic()
        with Ledger(log_file(self._folder, self._stage)) as log:
            log.keep(done)
            self._on_progress(self._stage, done, total, {})
            for step in range(done, total):
                started, self._metrics = time.monotonic(), {}
                yield step, step / max(total - 1, 1)
                metrics = self._metrics | {"seconds": round(time.monotonic() - started, 3)}
                log.add(json.dumps({"step": step + 1} | metrics))
                events.add(step + 1, metrics)
                if time.monotonic() - saved >= self._recipe.checkpoint_seconds:
                    self._save(learner, step + 1)
                    saved = time.monotonic()
                self._on_progress(self._stage, step + 1, total, metrics)

    def note(self, metrics: Metrics) -> None:
        self._metrics |= metrics

    def finish(self, learner: Learner, facts: dict[str, Any]) -> None:
        """The stage's folder appears whole, and only then does its checkpoint go."""
        if self._processes.is_main:
            scores_file(self._folder, self._stage).unlink(missing_ok=True)
            with replacing_folder(folder := self._folder / self._stage, STAGE_FILE) as draft, _saving(folder):
                learner.policy.save(draft)
                write_json(draft / STAGE_FILE, {"stage": self._stage, **facts})
            self._checkpoint.unlink(missing_ok=True)
        self._processes.barrier()

    def _save(self, learner: Learner, done: int) -> None:
        draft = self._checkpoint.with_suffix(".tmp")
        with _saving(self._checkpoint):
            draft.parent.mkdir(exist_ok=True)
            try:
                safetensors.torch.save_file(learner.state() | {"done": torch.tensor(done)}, draft)
                draft.replace(self._checkpoint)
            finally:
                draft.unlink(missing_ok=True)

    def _resume(self, learner: Learner) -> int:
        if not self._checkpoint.exists():
            return 0
        try:
            state = safetensors.torch.load_file(self._checkpoint)
            done = int(state.pop("done"))
            learner.restore(state)
        except (OSError, SafetensorError, KeyError, RuntimeError):
            raise InputError("is not this stage's checkpoint; delete it to redo the stage", self._checkpoint) from None
        return done


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        with writing(path):
            yield
    except SafetensorError as error:
        raise CannotWrite(f"cannot be written ({error})", path) from error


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
