"""A run on disk. Starting the same recipe in the same folder carries on where it stopped."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from phoneworld.android.passwords import without_told
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import POCKET, Recipe
from phoneworld.errors import InputError
from phoneworld.storage.files import locked, read_json, validate, writing
from phoneworld.storage.outputs import json_bytes, replace_files
from phoneworld.storage.resuming import changed_settings, flatten, remove_drafts

RECIPE_FILE = "recipe.json"
STAGE_FILE = "stage.json"
# These change where and how fast a run goes, so a resumed run may differ in them.
FREE = (
    "checkpoint_seconds",
    "policy.generation_batch",
    "policy.micro_batch",
    "policy.gradient_checkpointing",
    "mock.threads",
    "mock.ray",
    "mock.workers",
    "real.phones",
    "real.patience",
    "real.judge_key_env",
)


@contextmanager
def claimed(folder: Path, recipe: Recipe, processes: ProcessGroup) -> Iterator[None]:
    with ExitStack() as stack:
        check_resumable(folder, recipe)
        processes.barrier()
        if processes.is_main:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(locked(folder / ".lock", folder))
            for place in (folder, folder / "state"):
                remove_drafts(place)
            replace_files(folder, {RECIPE_FILE: json_bytes(_stored(recipe))}, set_aside=True)
        processes.barrier()
        yield


def pinned(folder: Path, recipe: Recipe) -> Recipe:
    """Unless the recipe names a version of its dialect, a run keeps the one that it began with."""
    if recipe.policy.model == POCKET or recipe.policy.dialect.version:
        return recipe
    if (folder / RECIPE_FILE).is_file() and _has_learnt(folder):
        return _with_version(recipe, _earlier(folder).policy.dialect.version)
    return _with_version(recipe, recipe.policy.make_dialect().version)


def _with_version(recipe: Recipe, version: int | None) -> Recipe:
    dialect = recipe.policy.dialect.model_copy(update={"version": version})
    return recipe.model_copy(update={"policy": recipe.policy.model_copy(update={"dialect": dialect})})


def _earlier(folder: Path) -> Recipe:
    recipe = validate(Recipe, read_json(folder / RECIPE_FILE), folder / RECIPE_FILE)
    return recipe if recipe.policy.model == POCKET else _with_version(recipe, recipe.policy.dialect.version or 1)


def _has_learnt(folder: Path) -> bool:
    return is_finished(folder, "sft") or any(folder.glob("state/[!.]*"))


def is_finished(folder: Path, stage: str) -> bool:
    return (folder / stage / STAGE_FILE).is_file()


def scores_file(folder: Path, stage: str) -> Path:
    return folder / "evaluation" / f"{stage}.json"


def check_resumable(folder: Path, recipe: Recipe) -> None:
    file = folder / RECIPE_FILE
    if not file.is_file():
        if folder.exists() and not (folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir())):
            raise InputError(f"is not empty and holds no {RECIPE_FILE}, so it is left alone; name another", folder)
        return
    earlier = _earlier(folder)
    # A run that stopped before it learnt anything may have stopped at the very setting that is now mended.
    if not _has_learnt(folder):
        return
    if changes := changed_settings(_settings(earlier), _settings(recipe)):
        raise InputError(f"holds a run of another recipe ({changes}); name another folder", folder)


def _stored(recipe: Recipe) -> dict[str, Any]:
    """Without any password that a real phone's instruction gives."""
    data = recipe.model_dump(mode="json")
    for options in (data["real"]["options"], *data["real"]["phones"]) if recipe.real else ():
        if isinstance(instruction := options.get("instruction"), str):
            options["instruction"] = without_told(instruction)
    return data


def _settings(recipe: Recipe) -> dict[str, Any]:
    return {name: value for name, value in flatten(_stored(recipe)).items() if name not in FREE}
