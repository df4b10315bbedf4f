"""One stage's weights and optimiser, sharded over verl's workers."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, PositiveInt
from ray.exceptions import RayTaskError

from phoneworld.buddy.engine import Metrics
from phoneworld.buddy.grpo import WeightedReply
from phoneworld.buddy.policy import Diverged, Example
from phoneworld.buddy.recipe import Descent, Objective
from phoneworld.buddy.run_folder import RECIPE_FILE
from phoneworld.buddy.verl import worker
from phoneworld.buddy.verl.batches import Step
from phoneworld.buddy.verl.cluster import Cluster, WorkerFailed
from phoneworld.buddy.verl.policy import ServedPolicy
from phoneworld.dialects import save_dialect
from phoneworld.errors import InputError
from phoneworld.storage.files import read_json, remove, validate, write_json, writing

LATEST_FILE = "latest.json"


class _Latest(BaseModel):
    done: NonNegativeInt
    gpus: PositiveInt


class VerlLearner:
    def __init__(self, cluster: Cluster, policy: ServedPolicy, settings: Descent, max_tokens: int) -> None:
        """`max_tokens` is the length of the longest sample."""
        self._cluster, self.policy, self._settings, self._max_tokens = cluster, policy, settings, max_tokens

    def imitate(self, examples: Sequence[Example], progress: float) -> Metrics:
        with ThreadPoolExecutor() as threads:
            replies = list(threads.map(lambda example: example(), examples))
        metrics = self._descend(worker.imitate, [Step(r.prompt.content, r.tokens) for r in replies], progress)
        if "loss" not in metrics:
            raise InputError(
                f"every step of a batch has over {self._max_tokens:,} tokens; raise verl.max_prompt_tokens"
            )
        return metrics

    def reinforce(self, weighted: Sequence[WeightedReply], settings: Objective, progress: float) -> Metrics:
        if not weighted:
            return {}
        attempts = sum(each.weight * len(each.reply.tokens) for each in weighted)
        longest_first = sorted(weighted, key=lambda each: -each.reply.prompt_tokens - len(each.reply.tokens))
        steps = [Step(r.prompt.content, r.tokens, r.log_probs, gain, w / attempts) for r, gain, w in longest_first]
        objective = settings.model_dump(include={"temperature", "clip", "kl", "passes"})
        objective["has_hints"] = not all(step.log_probs for step in steps)
        try:
            metrics = self._descend(partial(worker.reinforce, **objective), steps, progress)
        except BaseException:
            # A slow phone's episode would wait for the paused servers, and keep the run from ending.
            self._cluster.close()
            raise
        self._cluster.serve()
        return metrics

    def _descend(self, step: Callable[..., Metrics], steps: Sequence[Step], progress: float) -> Metrics:
        first, last, size = self._settings.learning_rate, self._settings.final_learning_rate, self._cluster.size
        shared = (
            math.ceil(len(steps) / size),
            self._max_tokens,
            first if last is None else first + (last - first) * progress,
        )
        self._cluster.pause()
        metrics, *_ = self._cluster.on_each(step, [(steps[rank::size], *shared) for rank in range(size)])
        if not math.isfinite(metrics.get("grad_norm", 0)):
            raise Diverged("the gradient is not finite; try a lower learning_rate")
        return metrics

    def save_state(self, path: Path, done: int) -> None:
        """Each worker writes its own shard. The checkpoint counts once one small file names it."""
        folder = path.resolve().with_suffix(".verl")
        with writing(shards := folder / f"step-{done}"):
            remove(shards)
            shards.mkdir(parents=True)
        self._cluster.on_all(worker.save_state, shards)
        write_json(folder / LATEST_FILE, _Latest(done=done, gpus=self._cluster.size).model_dump())
        for older in set(folder.glob("step-*")) - {shards}:
            remove(older)

    def load_state(self, path: Path) -> int:
        folder = path.resolve().with_suffix(".verl")
        self._check_shared(folder.parents[1])
        if not (file := folder / LATEST_FILE).exists():
            return 0
        latest = validate(_Latest, read_json(file), file)
        if latest.gpus != self._cluster.size:
            raise InputError(
                f"holds shards for {latest.gpus} GPUs; use as many, or delete it to redo the stage", folder
            )
        was_serving = self._cluster.pause()
        try:
            self._cluster.on_all(worker.load_state, folder / f"step-{latest.done}")
        except WorkerFailed as error:
            if not isinstance(error.__cause__, RayTaskError):
                raise
            raise InputError(f"cannot be loaded; delete it to redo the stage ({error})", folder) from error
        if was_serving:
            self._cluster.serve()
        return latest.done

    def export(self, folder: Path | None) -> None:
        assert folder is not None
        self._cluster.on_all(worker.export, folder.resolve())
        with writing(folder):
            self.policy.format.processor.save_pretrained(folder)
            save_dialect(self.policy.format.dialect, folder)

    def _check_shared(self, run: Path) -> None:
        """The run's recipe is there by now, and would not be in a folder of the same name on another disk."""
        if not all(self._cluster.on_all(worker.sees, run / RECIPE_FILE)):
            raise InputError("is not on every node; a cluster needs the run's folder on a disk that all share", run)
