"""A run on disk. Starting the same recipe in the same folder carries on where it stopped."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.team import Team
from phoneworld.errors import InputError
from phoneworld.evaluation.runs import flatten
from phoneworld.files import read_json, validate, write_json

RECIPE_FILE = "recipe.json"
STAGE_FILE = "stage.json"
# These change where and how fast a run goes, so a resumed run may differ in them.
FREE = ("checkpoint_seconds", "mock.threads", "mock.ray", "mock.workers", "real.phones", "real.patience")


@contextmanager
def claimed(folder: Path, recipe: Recipe, team: Team) -> Iterator[None]:
    with ExitStack() as stack:
        _check(folder, recipe)
        team.meet()
        if team.leads:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(folder / ".lock", timeout=0))
            except Timeout:
                raise InputError("another run is writing to this folder", folder) from None
            except OSError as error:
                raise InputError(f"cannot be written ({error.strerror})", folder) from error
            for draft in folder.glob(".*.tmp"):
                shutil.rmtree(draft, ignore_errors=True)
            write_json(folder / RECIPE_FILE, recipe.model_dump(mode="json"))
        team.meet()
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
    # A run that stopped before it learnt anything may have stopped at the very setting that is now mended.
    if is_finished(folder, "sft") or any(folder.glob("state/*.safetensors")):
        old, new = _settings(validate(Recipe, read_json(file), file)), _settings(recipe)
        if changed := [name for name in old | new if old.get(name) != new.get(name)]:
            what = "; ".join(f"{name} was {old.get(name)!r:.60} and is {new.get(name)!r:.60}" for name in changed[:5])
            raise InputError(f"holds a run of another recipe ({what}); name another folder", folder)


def _settings(recipe: Recipe) -> dict[str, Any]:
    return {name: value for name, value in flatten(recipe.model_dump(mode="json")).items() if name not in FREE}
