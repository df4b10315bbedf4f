"""The recipe's loops stay in this process, as verl's single controller. The weights are in its workers."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from phoneworld.buddy.recipe import Descent, Objective, Recipe
from phoneworld.buddy.run_folder import check_resumable, is_finished, pinned, scores_file
from phoneworld.buddy.sides import check_sides
from phoneworld.buddy.stage_log import OnProgress
from phoneworld.buddy.training import train
from phoneworld.buddy.verl import worker
from phoneworld.buddy.verl.cluster import Cluster, free_resources, gpus_per_node, joined, ray_address
from phoneworld.buddy.verl.config import check_config, check_recipe, longest_sample, verl_config
from phoneworld.buddy.verl.controller import Controller
from phoneworld.buddy.verl.learner import VerlLearner
from phoneworld.buddy.verl.policy import ServedPolicy
from phoneworld.errors import InputError
from phoneworld.rollouts.ray_cluster import LOCAL

LIVE_EPISODES = 256
STARTING = "starting verl"


def train_on_verl(recipe: Recipe, out: Path, on_progress: OnProgress = lambda *_: None) -> dict[str, Any] | None:
    """As `train`. Whatever can be checked is checked before the servers start, which takes minutes."""
    if int(os.environ.get("WORLD_SIZE") or 1) > 1:
        raise InputError("verl starts a worker for each GPU itself; run this once, without accelerate or torchrun")
    recipe = with_busy_servers(pinned(out, recipe))
    check_resumable(out, recipe)
    if all(is_finished(out, stage) and scores_file(out, stage).exists() for stage in recipe.stages):
        return train(recipe, out, on_progress)
    check_recipe(recipe)
    check_sides(recipe, Controller())
    on_progress(STARTING, 0, 1, {})
    with open_engine(recipe) as engine:
        on_progress(STARTING, 1, 1, {})
        return train(recipe, out, on_progress, engine)


def with_busy_servers(recipe: Recipe) -> Recipe:
    """The built-in engine's batch would leave the servers idle, so by default a whole update is played at once.

    On Ray that number would be each worker's, and there the workers multiply the default.
    """
    if "generation_batch" in recipe.policy.model_fields_set or recipe.mock.ray:
        return recipe
    wanted = [stage.groups * stage.group_size for stage in (recipe.grpo, recipe.offline) if stage]
    live = min(max([recipe.policy.generation_batch, *wanted]), LIVE_EPISODES)
    return recipe.model_copy(update={"policy": recipe.policy.model_copy(update={"generation_batch": live})})


@contextmanager
def open_engine(recipe: Recipe) -> Iterator["VerlEngine"]:
    """The servers start first, even for SFT, so that a fault of theirs shows before hours are spent."""
    check_config(verl_config(recipe, gpus=1))
    with joined(address := ray_address(recipe)):
        gpus = gpus_per_node(recipe.verl, free_resources())
        with closing(Cluster(verl_config(recipe, gpus), address == LOCAL)) as cluster:
            yield VerlEngine(recipe, cluster)


class VerlEngine:
    def __init__(self, recipe: Recipe, cluster: Cluster) -> None:
        self._recipe, self._cluster, self.processes = recipe, cluster, Controller()
        self._policy = ServedPolicy(recipe.policy, recipe.verl, cluster.client())

    @contextmanager
    def learner(self, start: Path | None, settings: Descent, anchored: bool) -> Iterator[VerlLearner]:
        self._load(start, settings, anchored)
        if isinstance(settings, Objective):
            self._cluster.serve()
        yield VerlLearner(self._cluster, self._policy, settings, longest_sample(self._recipe))

    @contextmanager
    def policy(self, checkpoint: Path) -> Iterator[ServedPolicy]:
        self._load(checkpoint, None, anchored=False)
        self._cluster.serve()
        yield self._policy

    def _load(self, start: Path | None, settings: Descent | None, anchored: bool) -> None:
        config = verl_config(self._recipe, self._cluster.size // self._recipe.verl.nodes, start, settings)
        self._cluster.pause()
        self._cluster.on_all(worker.begin_stage, config.actor_rollout_ref, anchored, self._recipe.seed)
