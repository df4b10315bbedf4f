"""Demonstrations from files: real recordings in any format that we read, and rollouts that were saved earlier."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import numpy as np

from phoneworld.agents.observations import observation_of
from phoneworld.datasets.demonstrations import Candidate, Demonstration, Move, Unusable
from phoneworld.episode_writer import phone_env
from phoneworld.errors import InputError
from phoneworld.files import decode_image
from phoneworld.registration import make
from phoneworld.trace_importer.readers import read_recordings
from phoneworld.trace_importer.recording import Recording
from phoneworld.traces import TRACE_FILE, Trace

DEVICE_ID = "PhoneWorld/Device-v0"


def recording_candidates(path: Path, scratch: Path, split: str = "train") -> list[Candidate]:
    """`scratch` must outlive the candidates. `split` applies to saved rollouts of simulated tasks."""
    reading = read_recordings([path], scratch)
    root = path if path.is_dir() else path.parent
    return [
        *(Candidate(_name(found), partial(_demonstration, found, root, split)) for found in reading.recordings),
        *(Candidate(bad.file, partial(_refuse, bad.reason)) for bad in reading.skipped),
    ]


def _name(recording: Recording) -> str:
    return f"{recording.source}/{recording.episode}"


def _refuse(reason: str) -> Demonstration:
    raise Unusable(reason)


def _demonstration(recording: Recording, root: Path, split: str) -> Demonstration:
    trace = _trace(recording, root) if recording.format == "phoneworld" else None
    is_rollout = trace is not None and (trace.env is not None or trace.task is not None)
    if not recording.instruction:
        raise Unusable("it has no instruction")
    if recording.success is False:
        raise Unusable("it is marked as failed")
    if trace and recording.success is None and any(step.reply for step in trace.steps):
        raise Unusable("a model made it, and nothing has verified it")
    moves = _moves(recording, trace)
    if trace is None or not is_rollout or trace.env == DEVICE_ID:
        return Demonstration(_name(recording), "real", "", moves, recording.marked)
    if not recording.success:
        raise Unusable("the verifier did not pass it")
    if split != "all" and trace.task not in _tasks_in(split, str((trace.options or {}).get("path") or "phone")):
        raise Unusable(f"its task is not known to be in the {split} split")
    return Demonstration(_name(recording), "mock", trace.task or "", moves)


def _trace(recording: Recording, root: Path) -> Trace:
    """Our own format knows more than a `Recording` keeps: the task, the replies and the errors."""
    screenshot = Path(recording.frames[0].name.partition("/")[2])
    for folder in (root / parent for parent in screenshot.parents):
        if folder.is_dir() and any(entry.name.lower() == TRACE_FILE for entry in folder.iterdir()):
            return Trace.load(folder)
    raise Unusable(f"its {TRACE_FILE} was not found again")


@cache
def _tasks_in(split: str, target: str) -> frozenset[str]:
    try:
        with closing(make(target, split=split)) as env:
            return frozenset(phone_env(env).task_ids)
    except InputError:
        return frozenset()


def _moves(recording: Recording, trace: Trace | None) -> Iterator[Move]:
    for number, frame in enumerate(recording.frames):
        pixels = np.asarray(decode_image(frame.read_image(), frame.name))
        try:
            nodes = frame.read_nodes() if frame.read_nodes else []
        except InputError:
            nodes = []
        observation = observation_of(pixels, nodes, frame.size, recording.instruction)
        if trace is None:
            yield Move(observation, frame.action)
        else:
            step, answer = trace.steps[number], trace.steps[number - 1].message if number else ""
            yield Move({**observation, "message": answer or ""}, step.action, step.error or "", step.reply or "")
