"""Replays a saved episode on a fresh env and grades it again."""

from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from phoneworld.catalog import app_name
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
    reward: str | None = None
    max_steps: int | None = None
    path: str | None = None
    track: str | None = None


class Replay(NamedTuple):
    task: str
    seed: int
    steps: int
    verdict: Verdict
    problems: list[str]
    """Where the replay and the saved episode disagree."""


def replay(folder: Path, app: Path | None = None) -> Replay:
    """`app` is where the imported app is now: needed for a recording, and for a rollout whose app has moved."""
    trace, file = Trace.load(folder), folder / TRACE_FILE
    env, task, seed = _env_for(trace, folder, app)
    if trace.fingerprint is not None:
        check_fingerprint(trace.fingerprint, env.fingerprint, file)
    try:
        env.begin(seed, {"task": task})
    except InputError as error:
        raise InputError(error.reason, file) from None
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


def _env_for(trace: Trace, folder: Path, app: Path | None) -> tuple[SimulatedEnv, str, int]:
    file = folder / TRACE_FILE
    options = validate(_Options, trace.options or {}, f"{file}, options").model_dump(exclude_none=True)
    if app is not None:
        options["path"] = app
    if trace.task is None or trace.seed is None:
        if app is None:
            raise InputError("is a recording, with no task or seed; grade it in its imported app with --app DIR", file)
        episode = folder.resolve()
        return SimulatedEnv(path=app), f"recorded.{episode.parent.name}.{episode.name}", 0
    # The id is never passed to gym.make, which would import whatever module a file cared to name.
    name = (trace.env or trace.task.partition(".")[0]).rpartition("/")[2].removesuffix("-v0")
    if name == "Device":
        raise InputError("was recorded on a device, which cannot be put back as it was", file)
    if "path" not in options and name != "Phone" and app_name(name) is None:
        raise InputError(f"was made by the app {name!r}, which is not installed", file)
    try:
        options |= {"task": trace.task} if "track" in options else {}
        options.setdefault("apps", None if name == "Phone" or "path" in options else [name])
        return SimulatedEnv(**options), trace.task, trace.seed
    except InputError as error:
        raise InputError(f"cannot be replayed: {error}", file) from None
