"""Tasks for a real phone: instructions with their checks, and the file that lists them."""

from collections import Counter
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from phoneworld.actions import MAX_TEXT
from phoneworld.android.checkers import Answers, Checker, GivesUp, InApp, ShellPrints, Shows
from phoneworld.android.task_layouts import task_data
from phoneworld.errors import InputError
from phoneworld.storage.files import validate
from phoneworld.verifiers.answers import Password

MAX_TASKS = 10_000
_STRICT = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True)


class Check(BaseModel):
    model_config = _STRICT

    shows: str | None = Field(None, min_length=1)
    lacks: str | None = Field(None, min_length=1)
    flags: tuple[Literal["disabled", "checked", "selected", "focused", "empty"], ...] = ()
    package: str | None = Field(None, min_length=1)
    shell: list[str] | None = Field(None, min_length=1)
    prints: str | None = Field(None, min_length=1)
    answer: str | None = Field(None, min_length=1)
    among: tuple[str, ...] = ()
    exact: bool = False
    typed: bool = False
    gives_up: Literal["infeasible", "refused"] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = (self.shows, self.lacks, self.package, self.shell, self.answer, self.gives_up)
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError("a check has exactly one of shows, lacks, package, shell, answer and gives_up")
        if (self.shell is None) != (self.prints is None):
            raise ValueError("shell and prints go together")
        if (self.flags or self.typed) and not (self.shows or self.lacks):
            raise ValueError("flags and typed go with shows or lacks")
        if (self.among or self.exact) and not self.answer:
            raise ValueError("among and exact go with answer")
        return self

    def checker(self) -> Checker:
        if self.shell and self.prints:
            return ShellPrints(self.shell, self.prints)
        if self.package:
            return InApp(self.package)
        if self.answer:
            return Answers(Password(self.answer, self.among)) if self.exact else Answers(self.answer, self.among)
        if self.gives_up:
            return GivesUp(self.gives_up)
        return Shows(self.shows or self.lacks or "", self.flags, absent=self.shows is None, typed=self.typed)


class DeviceTask(BaseModel):
    model_config = _STRICT

    id: str = ""
    instruction: str = Field(min_length=1, max_length=MAX_TEXT)
    app: str | None = None
    allow_apps: list[str] | None = None
    max_steps: int = Field(30, ge=1)
    split: Literal["train", "test"] = "train"
    reply: str | None = None
    """The user's answer to any `ask_user`."""
    checks: list[Check] = []

    @field_validator("split", mode="before")
    @classmethod
    def _in_any_case(cls, split: object) -> object:
        return split.strip().lower() if isinstance(split, str) else split


class _TaskFile(BaseModel):
    model_config = _STRICT

    version: Literal[1, "1"] = 1
    tasks: list[DeviceTask] = Field(min_length=1, max_length=MAX_TASKS)


def read_tasks(path: Path) -> dict[str, DeviceTask]:
    """Returns a task file's tasks by id: `device.<id>`, or `device.<place in the file, from 1>`."""
    data = task_data(path, [name for name in DeviceTask.model_fields if name != "checks"])
    if data == []:
        raise InputError("holds no task", path)
    tasks = validate(_TaskFile, {"tasks": data} if isinstance(data, list) else data, path).tasks
    ids = [f"device.{task.id or place}" for place, task in enumerate(tasks, 1)]
    repeated, count = Counter(ids).most_common(1)[0]
    if count > 1:
        raise InputError(f"{count} tasks have the id {repeated.removeprefix('device.')!r}", path)
    return dict(zip(ids, tasks, strict=True))
