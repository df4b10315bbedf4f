"""Demonstrations from files: real recordings in any format that we read, and rollouts that were saved earlier."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phoneworld.agents.observations import observation_of
from phoneworld.catalog import ALL, app_name, is_app_file, names_path, paths_in
from phoneworld.datasets.demonstrations import Candidate, Demonstration, Move, Unusable, stamp_of
from phoneworld.datasets.placeholders import with_placeholders
from phoneworld.datasets.rollouts import check_verdict, paid
from phoneworld.errors import InputError
from phoneworld.phone.tools import described
from phoneworld.recording.writer import phone_env
from phoneworld.registration import make
from phoneworld.rollouts.recipe import DEVICE_ID
from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.loading import app_file, read_spec
from phoneworld.trace_importer.personal_data.cleaning import Cleaner
from phoneworld.trace_importer.personal_data.edits import holds_personal_data
from phoneworld.trace_importer.personal_data.key import keyed_digest
from phoneworld.trace_importer.personal_data.passwords import may_quote_typing
from phoneworld.trace_importer.readers import read_recordings
from phoneworld.trace_importer.recording import Frame, Recording
from phoneworld.trace_importer.sources import read_sources
from phoneworld.trace_importer.writing import spec_data
from phoneworld.traces import TRACE_FILE, Step, Trace


class _Maker(NamedTuple):
    """What a saved rollout does not hold, of the env that made it."""

    tasks: frozenset[str]
    """In the split."""
    shown: dict[str, str]
    """The observation's further keys."""
    paid: tuple[str, ...]
    clean_apps: dict[str, str]
    """The apps in its fingerprint, if each imported one among them has had its personal data replaced."""


def recording_candidates(
    path: Path, scratch: Path, split: str = "train", cleaner: Cleaner | None = None
) -> list[Candidate]:
    """`scratch` must outlive the candidates. `split` applies to saved rollouts of simulated tasks.

    With a `cleaner`, personal data is replaced. It learns the texts now, and the screenshots episode by episode.
    """
    reading = read_recordings([path], scratch, keep_idle=True)
    root = path if path.is_dir() else path.parent
    recordings = [_with_origin(recording, root, split) if cleaner else recording for recording in reading.recordings]
    unread = [bad for bad in reading.skipped if bad.step is None]
    if cleaner:
        cleaner.study(recordings)
        unread = [*map(cleaner.skipped, unread)]
    return [
        *(
            Candidate(_name(r), partial(_demonstration, r, root, split, cleaner), _stamp(r, root, cleaner))
            for r in recordings
        ),
        *(Candidate(bad.file, partial(_refuse, bad.reason)) for bad in unread),
    ]


def as_recorded(recording: Recording, root: Path, cleaner: Cleaner) -> tuple[Recording, Iterator[Move]]:
    """Returns a recording from the folder `root` with its personal data replaced, and a move for each frame.

    Unlike a demonstration's, each observation is made from its own frame alone, so it tells nothing of the action.
    """
    trace = _trace(recording, root) if recording.format == "phoneworld" else None
    shown = _maker(trace, "all").shown if trace and (trace.options or {}).get("track") else {}
    recording, trace = _cleaned(recording, trace, cleaner)
    return recording, _moves(recording, trace, shown)


def recording_stamp(recording: Recording, root: Path, cleaner: Cleaner) -> str:
    """Returns a short text that changes with anything that `as_recorded` reads."""
    return _stamp(recording, root, cleaner)


def is_fit_to_share(app: Path) -> bool:
    """Whether an imported app has had its personal data replaced or, as far as its text tells, never had any."""
    return _is_clean(app) or not holds_personal_data(spec_data(read_spec(app_file(app))))


def _is_clean(app: Path) -> bool:
    try:
        return read_sources(app_file(app).parent).is_clean
    except InputError:
        return False


def _with_origin(recording: Recording, root: Path, split: str) -> Recording:
    """A rollout of an imported app is fictional if that app is unchanged since, and its personal data was replaced."""
    with suppress(InputError, Unusable):
        if recording.format == "phoneworld" and recording.personal_data == "unchecked":
            trace = _trace(recording, root)
            if paths_in(trace.options or {}) and (apps := _maker(trace, split).clean_apps):
                is_same = apps.items() <= (trace.fingerprint or {}).items()
                return replace(recording, personal_data="fictional") if is_same else recording
    return recording


def _name(recording: Recording) -> str:
    return f"{recording.source}/{recording.episode}"


def _stamp(recording: Recording, root: Path, cleaner: Cleaner | None) -> str:
    """Changes with anything that a sample is made from."""
    content = hashlib.sha256()
    for frame in recording.frames:
        with suppress(InputError):
            content.update(frame.read_image())
            content.update(ascii(frame.read_nodes and frame.read_nodes()).encode())
    with suppress(InputError, Unusable):
        content.update(ascii(recording.format == "phoneworld" and _trace(recording, root)).encode())
    facts = recording.instruction, recording.success, [(f.name, f.action) for f in recording.frames], content.digest()
    if cleaner and recording.personal_data != "fictional":
        # Without the key, a password could be guessed from the stamp in an unfinished data set.
        return stamp_of(keyed_digest(cleaner.stand_ins.key, *facts), cleaner.keep)
    return stamp_of(*facts)


def _refuse(reason: str) -> Demonstration:
    raise Unusable(reason)


def _demonstration(recording: Recording, root: Path, split: str, cleaner: Cleaner | None) -> Demonstration:
    trace = _trace(recording, root) if recording.format == "phoneworld" else None
    is_rollout = trace is not None and (trace.env is not None or trace.task is not None)
    if not recording.instruction:
        raise Unusable("it has no instruction")
    if recording.success is False:
        raise Unusable("it is marked as failed")
    if trace and recording.success is None and any(step.reply for step in trace.steps):
        raise Unusable("a model made it, and nothing has verified it")
    if trace is None or not is_rollout or trace.env == DEVICE_ID:
        recording, trace = _cleaned(recording, trace, cleaner)
        moves = _moves(with_placeholders(recording), trace, {})
        return Demonstration(_name(recording), "real", "", moves, recording.marked)
    maker = _maker(trace, split)
    check_verdict(bool(recording.success), (trace.verdict or {}).get("scores"), maker.paid)
    if split != "all" and trace.task not in maker.tasks:
        raise Unusable(f"its task is not known to be in the {split} split")
    task, (recording, trace) = trace.task or "", _cleaned(recording, trace, cleaner)
    return Demonstration(
        _name(recording), "mock", cleaner.name(task) if cleaner else task, _moves(recording, trace, maker.shown)
    )


def _cleaned(recording: Recording, trace: Trace | None, cleaner: Cleaner | None) -> tuple[Recording, Trace | None]:
    if cleaner is None or recording.personal_data == "fictional":
        return recording, trace
    for step in trace.steps if trace else ():
        cleaner.learn(step.message or "")
        cleaner.learn_name(f"{step.reply or ''}\n{step.error or ''}")
    cleaner.read([recording])
    recording = cleaner.cleaned(recording)
    if trace is None:
        return recording, None

    def cleaned(step: Step, frame: Frame) -> Step:
        if step.error and (may_quote_typing(step.error) or (step.action and step.action.type == "type")):
            # No field took the text, so nothing tells whether it was a password.
            return step.model_copy(update={"action": None, "reply": None, "error": "the action failed"})
        action = frame.action or cleaner.action(step.action)
        texts = {name: (text := getattr(step, name)) and cleaner.text(text) for name in ("reply", "message", "error")}
        if (
            action
            and step.action
            and action.text != step.action.text
            and (action.text or "") not in (texts["reply"] or "")
        ):
            texts["reply"] = None  # it spells the typed text in a way of its own, such as with escapes
        return step.model_copy(update={"action": action, **texts})

    return recording, trace.model_copy(update={"steps": [*map(cleaned, trace.steps, recording.frames)]})


def _trace(recording: Recording, root: Path) -> Trace:
    """Our own format knows more than a `Recording` keeps: the task, the replies and the errors."""
    screenshot = Path(recording.frames[0].name.partition("/")[2])
    for folder in (root / parent for parent in screenshot.parents):
        if folder.is_dir() and any(entry.name.lower() == TRACE_FILE for entry in folder.iterdir()):
            return Trace.load(folder)
    raise Unusable(f"its {TRACE_FILE} was not found again")


def _maker(trace: Trace, split: str) -> _Maker:
    options, name = trace.options or {}, (trace.env or "").rpartition("/")[2].removesuffix("-v0")
    track = str(options["track"]) if options.get("track") else None
    paths, listed = paths_in(options), options.get("apps")
    apps = [*map(str, listed if isinstance(listed, list) else [listed] if listed else [])]
    apps += [str(options["path"])] if options.get("path") else []
    if any(map(is_app_file, paths)):
        # A trace cannot have Python run. Without that app, the imported ones might not have the same ids.
        others = _ask_env(tuple(app for app in apps if not names_path(app)), split, track)
        own = {trace.task} if trace.task and trace.task_split == split else set()
        return others._replace(tasks=others.tasks | own, clean_apps={})
    return _ask_env(tuple(apps or [app_name(name) or ALL]), split, track)


@cache
def _ask_env(sources: tuple[str, ...], split: str, track: str | None) -> _Maker:
    try:
        with closing(make(sources, split=split, task="*", track=track)) as env:
            phone = phone_env(env)
            apps = {name: version for name, version in phone.fingerprint.items() if name.startswith("app ")}
            shown = {"tools": described(phone.tools)} if track else {}
            is_clean = all(_is_clean(Path(source)) for source in sources if names_path(source))
            return _Maker(frozenset(phone.task_ids), shown, paid(phone), apps if is_clean else {})
    except InputError:
        return _Maker(frozenset(), {}, (), {})


def _moves(recording: Recording, trace: Trace | None, shown: dict[str, str]) -> Iterator[Move]:
    for number, frame in enumerate(recording.frames):
        pixels = np.asarray(decode_image(frame.read_image(), frame.name))
        try:
            nodes = frame.read_nodes() if frame.read_nodes else []
        except InputError:
            nodes = []
        observation = {**observation_of(pixels, nodes, frame.size, recording.instruction), **shown}
        if trace is None:
            yield Move(observation, frame.action, stale=frame.stale)
        else:
            step, answer = trace.steps[number], trace.steps[number - 1].message if number else ""
            yield Move({**observation, "message": answer or ""}, step.action, step.error or "", step.reply or "")
