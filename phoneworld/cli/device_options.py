"""The flags that name real phones, their tasks and their judge, as a group for `with_flags`."""

import hashlib
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from phoneworld.agents import ModelOptions, ModelSpec
from phoneworld.errors import InputError
from phoneworld.storage.files import read_text


class Phones(NamedTuple):
    each: list[dict[str, Any]]
    """The options of `Device-v0` for each phone."""
    settings: dict[str, Any]
    """Those of them that can change a score, as JSON."""


def _flag(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Device")


def device_flags(
    serial: Annotated[list[str] | None, _flag("A phone. Repeat it for several. Default: the only one.")] = None,
    control: Annotated[list[str] | None, _flag("Or the address of an adb-serve, which has its own tasks.")] = None,
    tasks: Annotated[Path | None, _flag("A task file.")] = None,
    instruction: Annotated[str | None, _flag("One task, in place of a file.")] = None,
    start_app: Annotated[str | None, _flag("The app on which tasks start.")] = None,
    allow_app: Annotated[list[str] | None, _flag("An app that the agent may use. Repeat it for several.")] = None,
    allow_control: Annotated[
        list[str] | None, _flag("The label of a control that the guard lets by. Repeatable.")
    ] = None,
    no_guard: Annotated[bool, _flag("Let the agent pay, send and delete unasked.", "--no-guard")] = False,
    adb_port: Annotated[int | None, _flag("The adb server's port.")] = None,
    judge: Annotated[str, _flag("A model that grades each episode against a rubric.")] = "",
    judge_model: Annotated[str, _flag("The endpoint's name for it.")] = "",
    judge_key_env: Annotated[str, _flag("The environment variable with its key.")] = ModelOptions.key_env,
    rubric: Annotated[Path | None, _flag("Its criteria, one a line.")] = None,
) -> Phones | None:
    """None if no flag was given."""
    given = {"instruction": instruction, "app": start_app, "allow_apps": allow_app or None}
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    settings |= {"allow_controls": sorted(allow_control)} if allow_control else {}
    settings |= {"guard": False} if no_guard else {}
    shared = settings | ({} if adb_port is None else {"adb_port": adb_port})
    if instruction is not None:
        settings["instruction"] = _digest(instruction)
    if tasks is not None:
        shared["tasks"], settings["tasks"] = tasks, _digest(read_text(tasks))
    if judge:
        model = ModelSpec(judge, ModelOptions(judge_model, key_env=judge_key_env)).resolved()
        shared["checker"], settings["judge"] = _judge(model, rubric)
    elif judge_model or rubric:
        raise InputError("--judge-model and --rubric need --judge")
    if serial and control:
        raise InputError("give --serial or --control, not both: adb-serve tells its own serial")
    kind, names = ("control", control) if control else ("serial", serial or [])
    if len(set(names)) < len(names):
        raise InputError(f"--{kind} names the same phone twice")
    if not (shared or names):
        return None
    settings["phones"] = "adb-serve" if control else sorted(names)
    return Phones([shared | {kind: name} for name in names] or [shared], settings)


def _digest(tasks: str) -> str:
    """Settings are stored before any password is typed. A PIN is left out, since it could be found from the digest."""
    from phoneworld.android.passwords import without_told

    return hashlib.sha256(without_told(tasks).encode(errors="replace")).hexdigest()[:16]


def _judge(model: ModelSpec, rubric: Path | None) -> tuple[object, dict[str, Any]]:
    from phoneworld.verifiers.judge import RUBRIC, RubricJudge, read_rubric

    criteria = read_rubric(rubric) if rubric else list(RUBRIC)
    return RubricJudge(model, criteria), model.settings() | {"rubric": criteria}
