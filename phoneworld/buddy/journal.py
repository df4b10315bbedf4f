"""One stage's record: its logs, and the checkpoint that it resumes from."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch.utils.tensorboard import SummaryWriter

from phoneworld.buddy.learner import Learner, Metrics
from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.run_folder import STAGE_FILE, scores_file
from phoneworld.buddy.team import Team
from phoneworld.errors import InputError
from phoneworld.files import parse_json, read_text, replacing_folder, write_atomic, write_json

OnProgress = Callable[[str, int, int, Metrics], None]
"""Takes the stage, the steps done, their total, and the last step's figures."""


def log_file(folder: Path, stage: str) -> Path:
    return folder / "logs" / f"{stage}.jsonl"


def read_log(folder: Path, stage: str) -> list[Metrics]:
    """A kill may have cut the last line off."""
    file = log_file(folder, stage)
    return [parse_json(line, file) for line in read_text(file).split("\n")[:-1]] if file.exists() else []


class Journal:
    def __init__(self, folder: Path, stage: str, recipe: Recipe, team: Team, on_progress: OnProgress) -> None:
        self._folder, self._stage, self._recipe, self._team = folder, stage, recipe, team
        self._on_progress = on_progress
        self._checkpoint = folder / "state" / f"{stage}.safetensors"
        self._metrics: Metrics = {}

    def random(self, purpose: object) -> Random:
        """All chance comes from the seed and the place in the run, so a checkpoint needs no generator's state."""
        return Random(f"{self._recipe.seed} {self._stage} {purpose}")

    def steps(self, total: int, learner: Learner) -> Iterator[tuple[int, float]]:
        """The steps that are left, each with the share of the stage that lies before it."""
        done = self._resume(learner)
        self._team.meet()
        if not self._team.leads:
            yield from ((step, step / max(total - 1, 1)) for step in range(done, total))
            return
        log, saved = log_file(self._folder, self._stage), time.monotonic()
        write_atomic(log, "".join(json.dumps(line) + "\n" for line in read_log(self._folder, self._stage)[:done]))
        board: Any = SummaryWriter
        with board(self._folder / "tensorboard" / self._stage, purge_step=done + 1) as writer, log.open("a") as lines:
            self._on_progress(self._stage, done, total, {})
            for step in range(done, total):
                started, self._metrics = time.monotonic(), {}
                yield step, step / max(total - 1, 1)
                metrics = self._metrics | {"seconds": round(time.monotonic() - started, 3)}
                print(json.dumps({"step": step + 1} | metrics), file=lines, flush=True)
                for name, value in metrics.items():
                    writer.add_scalar(name, value, step + 1)
                if time.monotonic() - saved >= self._recipe.checkpoint_seconds:
                    writer.flush()
                    self._save(learner, step + 1)
                    saved = time.monotonic()
                self._on_progress(self._stage, step + 1, total, metrics)

    def note(self, metrics: Metrics) -> None:
        self._metrics |= metrics

    def finish(self, learner: Learner, facts: dict[str, Any]) -> None:
        """The stage's folder appears whole, and only then does its checkpoint go."""
        if self._team.leads:
            scores_file(self._folder, self._stage).unlink(missing_ok=True)
            with replacing_folder(self._folder / self._stage, STAGE_FILE) as draft:
                learner.trainee.save(draft)
                write_json(draft / STAGE_FILE, {"stage": self._stage, **facts})
            self._checkpoint.unlink(missing_ok=True)
        self._team.meet()

    def _save(self, learner: Learner, done: int) -> None:
        draft = self._checkpoint.with_suffix(".tmp")
        try:
            draft.parent.mkdir(exist_ok=True)
            safetensors.torch.save_file(learner.state() | {"done": torch.tensor(done)}, draft)
            draft.replace(self._checkpoint)
        except (OSError, SafetensorError) as error:
            raise InputError(f"cannot be written ({error})", self._checkpoint) from error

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
