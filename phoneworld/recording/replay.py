"""Replays a saved episode on a fresh env and grades it again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from phoneworld.catalog import absolute, app_name, exists, is_app_file, names_hard_tasks, paths_in, with_paths
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import check_fingerprint
from phoneworld.errors import BadAction, InputError
from phoneworld.storage.files import validate
from phoneworld.traces import TRACE_FILE, Trace
from phoneworld.verdict import Verdict


class _Options(BaseModel):
    """Those that a replay needs."""

    model_config = ConfigDict(extra="forbid")

    apps: list[str] | Literal["all"] | None = None
    locale: str | None = None
    screen: tuple[int, int] | None = None
    variation: bool | None = None
    lifelike: bool | list[str] | None = None
    reward: str | None = None
    max_steps: int | None = None
    path: str | None = None
    track: str | None = None
    plain_instructions: bool | None = None
    pictures: str | None = Field(None, exclude=True)
    """No verdict depends on a pack, so a replay does without it."""


class Replay(NamedTuple):
    task: str
    seed: int
    steps: int
    verdict: Verdict
    problems: list[str]
    """Where the replay and the saved episode disagree."""


def replay(folder: Path, *apps: Path) -> Replay:
    """`apps` say where the episode's apps are now.

    A recording needs its imported app, and a rollout each folder that has moved. A rollout also needs each of its
    Python files, since a file is never run on a trace's word.
    """
    trace, file = Trace.load(folder), folder / TRACE_FILE
    env, task, seed = _env_for(trace, folder, apps)
    if trace.fingerprint is not None:
        made_by = {name: value for name, value in trace.fingerprint.items() if name != "pictures"}
        check_fingerprint(made_by, env.fingerprint, file)
    try:
        env.begin(seed, {"task": task})
    except InputError as error:
        raise InputError(error.reason, file) from None
    env.referee.resume((trace.instruction or "") if trace.task else "")
    problems = []
    for number, step in enumerate(trace.steps):
        if step.action is None and step.error is None:
            continue
        if env.episode.over:
            problems.append(f"step {number} comes after the end of the episode")
            break
        env.act(step.action or BadAction(step.error))
    verdict = env.verdict
    if trace.success is not None and trace.success != verdict.success:
        problems.append(f"the trace says success is {str(trace.success).lower()}, and the replay says otherwise")
    return Replay(task, seed, env.episode.steps, verdict, problems)


def _env_for(trace: Trace, folder: Path, apps: Sequence[Path]) -> tuple[SimulatedEnv, str, int]:
    file = folder / TRACE_FILE
    options = validate(_Options, trace.options or {}, f"{file}, options").model_dump(exclude_none=True)
    if trace.task is None or trace.seed is None:
        if len(apps) != 1:
            raise InputError("is a recording, with no task or seed; grade it in its imported app with --app DIR", file)
        episode = folder.resolve()
        return SimulatedEnv(path=apps[0]), f"recorded.{episode.parent.name}.{episode.name}", 0
    # The id is never passed to gym.make, which would import whatever module a file cared to name.
    name = (trace.env or trace.task.partition(".")[0]).rpartition("/")[2].removesuffix("-v0")
    if name == "Device":
        raise InputError("was recorded on a device, which cannot be put back as it was", file)
    options = _relocated(options, [str(absolute(app)) for app in apps], file)
    if not options.keys() & {"path", "apps"} and name != "Phone" and app_name(name) is None:
        raise InputError(f"was made by the app {name!r}, which is not installed", file)
    try:
        options |= {"task": trace.task} if "track" in options or names_hard_tasks(trace.task) else {}
        options.setdefault("apps", None if name == "Phone" or "path" in options else [name])
        return SimulatedEnv(**options), trace.task, trace.seed
    except InputError as error:
        raise InputError(f"cannot be replayed: {error}", file) from None


def _relocated(options: dict[str, Any], named: list[str], file: Path) -> dict[str, Any]:
    """The options, in which every Python file is one of the `named` paths.

    A named path that the trace does not have takes the place of the first one of its sort that has not been named.
    """
    stored = paths_in(options)
    if len(named) == 1 and not stored:
        return options | {"path": named[0]}
    # Folders that are gone come first, since the others need not be named.
    unnamed = sorted((path for path in stored if path not in named), key=lambda p: not is_app_file(p) and exists(p))
    moved: dict[str, str] = {}
    for new in (path for path in named if path not in stored):
        old = next((path for path in unnamed if path not in moved and is_app_file(path) == is_app_file(new)), None)
        if old is None:
            raise InputError(f"names no app whose place {new} could take", file)
        moved[old] = new
    if code := [path for path in unnamed if is_app_file(path) and path not in moved]:
        flags = " ".join(f"--app {path}" for path in code)
        raise InputError(f"was made by Python that runs only if you name it; if you trust it, add {flags}", file)
    return with_paths(options, moved)
