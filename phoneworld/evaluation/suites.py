"""Named benchmarks: fixed lists of tasks and seeds. Each JSON file in `data/` is one, and users may give their own."""

from collections import Counter
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from phoneworld.agents.models import holds
from phoneworld.catalog import is_app_file
from phoneworld.envs.env import MAX_SEED
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import Problem
from phoneworld.storage.files import read_json, validate

FOLDER = Path(__file__).with_name("data")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)


class _Entry(_Strict):
    task: str
    seeds: list[Annotated[int, Field(ge=0, le=MAX_SEED)]] = Field(min_length=1)
    group: str = ""


class _Options(_Strict):
    locale: str | None = None
    screen: tuple[int, int] | None = None
    variation: bool | None = None
    lifelike: bool | list[str] | None = None
    max_steps: int | None = None
    track: str | None = None
    plain_instructions: bool | None = None
    task: str | None = None


class Suite(_Strict):
    """A benchmark: the `app` and env `options` to play with, and a fixed list of `tasks`, each with its seeds."""

    version: Literal[1, "1"] = 1
    summary: str = ""
    app: str = "phone"
    """An app's id, "phone", or an imported app's folder or an app's `.py` file, from the suite's own folder."""
    options: _Options = _Options()
    tasks: list[_Entry] = Field(min_length=1)

    @property
    def problems(self) -> list[Problem]:
        """Each task at each of its seeds, to give to `evaluate`."""
        return [Problem(entry.task, seed, entry.group) for entry in self.tasks for seed in entry.seeds]

    @model_validator(mode="after")
    def _no_repeats(self) -> Self:
        (task, seed), count = Counter(problem[:2] for problem in self.problems).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{task} is listed {count} times with seed {seed}")
        return self


def suite_names() -> list[str]:
    """Returns the names of the built-in suites."""
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def load_suite(name: str, app: str | None = None) -> Suite:
    """Returns the built-in suite with this name, or the one in this JSON file.

    `app` replaces the suite's own. A suite of an app's `.py` file needs it, since a suite cannot have Python run.
    """
    names = suite_names()
    if name.lower() in names:
        file = FOLDER / f"{name.lower()}.json"
    elif (file := Path(name)).suffix.lower() != ".json":
        near = get_close_matches(name, names, 1) or names
        raise InputError(f"there is no suite {name!r}; give {' or '.join([*near, 'a JSON file of your own'])}")
    suite = validate(Suite, read_json(file), file)
    beside = file.parent / suite.app
    if app is not None:
        return suite.model_copy(update={"app": app})
    if is_app_file(suite.app) and not holds(str(beside), "app.json"):
        way_out = f"if you trust it, run: phoneworld eval {beside} --suite {file}"
        raise InputError(f"is a suite for a Python file, which runs only if you name it; {way_out}", file)
    return suite.model_copy(update={"app": str(beside)}) if holds(str(beside), "app.json") else suite
