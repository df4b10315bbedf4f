"""PhoneWorld's own format: `trace.json` beside its images."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from phoneworld.catalog import paths_in
from phoneworld.errors import InputError
from phoneworld.storage.files import read_json, resolve_inside, validate
from phoneworld.trace_importer.readers.fields import mended
from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import with_dump
from phoneworld.trace_importer.recording import Recording
from phoneworld.traces import TRACE_FILE, Trace


def is_episode(folder: Folder) -> bool:
    """Other programs call their logs `trace.json` too. One that is damaged counts as ours, to be refused by name."""
    if TRACE_FILE not in folder:
        return False
    try:
        trace = read_json(folder / TRACE_FILE)
    except InputError:
        return True
    steps = trace.get("steps") if isinstance(trace, dict) else None
    if not isinstance(steps, list):
        return isinstance(trace, dict) and not any(isinstance(value, list) for value in trace.values())
    actions = [step["action"] for step in steps if isinstance(step, dict) and step.get("action") is not None]
    ours = [isinstance(action, dict) and str(action.get("type", "click")).lower() != "click" for action in actions]
    has_screenshots = any(isinstance(step, dict) and "screenshot" in step for step in steps)
    return not steps or (all(ours) and has_screenshots) or ("version" in trace and any(ours))


def read(source: Source, path: Path) -> Iterator[Recording]:
    file = Folder(path) / TRACE_FILE
    trace = _trace(source.json(file), file)
    frames = []
    for number, step in enumerate(trace.steps, 1):
        frame = source.frame(resolve_inside(path, step.screenshot, file))
        frame = replace(frame, action=None if step.error else step.action, package=mended(step.package or ""))
        if step.hierarchy:
            dump = resolve_inside(path, step.hierarchy, file)
            if not os.path.lexists(dump):
                source.skip(InputError("no such file; the screenshot is used without a hierarchy"), dump)
            frame = with_dump(source, frame, dump)
        if step.error:
            # A rollout's bad action changed nothing, so it is no gap.
            frame = replace(frame, idle=number < len(trace.steps))
            reason = f"step {number}: the action was not carried out ({mended(step.error)[:200]})"
            source.skip(InputError(reason), file, step=number)
        frames.append(frame)
    app, instruction = (mended(text or "").strip() for text in (trace.app, trace.instruction))
    facts: dict[str, Any] = {"app": app, "instruction": instruction, "success": trace.success}
    yield source.recording(
        path, "phoneworld", frames, personal_data="fictional" if _is_of_mock(trace) else "unchecked", **facts
    )


def _trace(data: Any, file: Path) -> Trace:
    try:
        return validate(Trace, data, file)
    except InputError as error:
        if ".action" not in error.reason or "version" in data:
            raise
        raise InputError(f"{error.reason} (if this is another program's log, give it another name)", file) from None


def _is_of_mock(trace: Trace) -> bool:
    """Only a simulated phone lists its apps in a fingerprint. An imported app shows what real recordings showed."""
    lists_apps = any(name.startswith("app ") for name in trace.fingerprint or ())
    return lists_apps and trace.options is not None and not paths_in(trace.options)
