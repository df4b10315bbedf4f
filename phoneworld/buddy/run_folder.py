"""A run on disk. Starting the same recipe in the same folder carries on where it stopped."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from phoneworld.android.passwords import without_told
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Recipe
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
        _check(folder, recipe)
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


def is_finished(folder: Path, stage: str) -> bool:
    return (folder / stage / STAGE_FILE).is_file()


def scores_file(folder: Path, stage: str) -> Path:
    return folder / "evaluation" / f"{stage}.json"


def _check(folder: Path, recipe: Recipe) -> None:
    file = folder / RECIPE_FILE
    if not file.is_file():
        if folder.exists() and not (folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir())):
            raise InputError(f"is not empty and holds no {RECIPE_FILE}, so it is left alone; name another", folder)
        return
    earlier = validate(Recipe, read_json(file), file)
    # A run that stopped before it learnt anything may have stopped at the very setting that is now mended.
    if not is_finished(folder, "sft") and not any(folder.glob("state/[!.]*")):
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
