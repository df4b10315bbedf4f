"""Readers of recording formats, one module each, behind one entry point that detects the format."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from phoneworld.errors import BadAction, InputError
from phoneworld.trace_importer.readers.discovery import discover
from phoneworld.trace_importer.readers.packages import choose_app, is_system_package, main_package, split_by_app
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.recording import Reading, Recording, Skipped

__all__ = ["choose_app", "is_system_package", "read_recordings", "split_by_app"]

REASONS_SHOWN = 5


def read_recordings(paths: Sequence[Path], scratch: Path) -> Reading:
    """Reads every episode under `paths`, skipping bad ones. `scratch` must outlive the use of the frames."""
    if not paths:
        raise InputError("name at least one recording")
    given = {os.path.realpath(path): Path(path) for path in paths}.values()
    for path in given:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on names that are too long)
            raise InputError("no such file or folder", path)
    folders = [path if path.is_dir() else path.parent for path in given]
    names = _distinct(Path(os.path.abspath(folder)).name or "root" for folder in folders)  # noqa: PTH100 (keeps links)
    reading = Reading()
    already_read: set[str] = set()
    for path, folder, name in zip(given, folders, names, strict=True):
        source = Source(folder, name, scratch)
        reading.recordings += _read_path(path, source, already_read)
        reading.skipped += source.skipped
    return reading


def _read_path(path: Path, source: Source, already_read: set[str]) -> list[Recording]:
    found: list[tuple[Path, Recording]] = []
    overlaps = False
    for place, read in discover(path, source):
        if (real := os.path.realpath(place)) in already_read:
            overlaps = True
            continue
        try:
            for recording in read(source, place):
                found.append((place, recording))
                already_read.add(real)
        except (InputError, BadAction, OSError) as error:
            source.skip(error, place)
    if not found and not overlaps:
        raise InputError(_why_nothing(source.skipped), path)
    episodes = _episode_names(found, source.root)
    return [
        replace(recording, episode=episode, app=recording.app or main_package(recording.frames))
        for (_, recording), episode in zip(found, episodes, strict=True)
    ]


def _episode_names(found: list[tuple[Path, Recording]], root: Path) -> list[str]:
    """Episodes that share a name are told apart by the folders above them."""
    counts = Counter(recording.episode for _, recording in found)
    return _distinct(
        "-".join((*place.relative_to(root).parts[:-1], recording.episode))
        if counts[recording.episode] > 1
        else recording.episode
        for place, recording in found
    )


def _distinct(names: Iterable[str]) -> list[str]:
    taken: dict[str, None] = {}
    counts: Counter[str] = Counter()
    for name in names:
        candidate = name
        while candidate in taken:
            counts[name] += 1
            candidate = f"{name}-{counts[name] + 1}"
        taken[candidate] = None
    return list(taken)


def _why_nothing(skipped: list[Skipped]) -> str:
    if not skipped:
        return "holds no recording in a known format and no screenshots; see docs/recording-formats.md"
    lines = [f"{item.file}: {item.reason}" for item in skipped[:REASONS_SHOWN]]
    if len(skipped) > REASONS_SHOWN:
        lines.append(f"and {len(skipped) - REASONS_SHOWN} more")
    return "\n  ".join(["no episode could be read:", *lines])
