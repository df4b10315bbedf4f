"""Readers of recording formats, one module each, behind one entry point that detects the format."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from phoneworld.errors import InputError
from phoneworld.trace_importer.readers.androidlab import episode_folder
from phoneworld.trace_importer.readers.discovery import Discovery
from phoneworld.trace_importer.readers.packages import choose_app, is_system_package, main_package, split_by_app
from phoneworld.trace_importer.readers.source import Source, printable
from phoneworld.trace_importer.recording import Reading, Recording, Skipped

__all__ = ["choose_app", "is_system_package", "read_recordings", "split_by_app"]

REASONS_SHOWN = 5


def read_recordings(paths: Sequence[Path], scratch: Path, keep_idle: bool = False) -> Reading:
    """Reads every episode under `paths`, in any known format.

    Returns a `Reading`: its `recordings`, and what was `skipped` with the reasons. Images are unpacked into the folder
    `scratch`, so keep it while you use the frames. `keep_idle` keeps the steps in which nothing reached the phone, such
    as invalid actions, as frames with no action.
    """
    if not paths:
        raise InputError("name at least one recording")
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on names that are too long)
            raise InputError("no such file or folder", path)
    by_folder: dict[str, list[Path]] = {}
    for path in (episode_folder(Path(path)) for path in paths):
        by_folder.setdefault(os.path.realpath(_folder(path)), []).append(path)
    roots = [Path(os.path.abspath(_folder(group[0]))) for group in by_folder.values()]  # noqa: PTH100 (keeps links)
    reading = Reading()
    already_read: set[str] = set()
    for group, name in zip(by_folder.values(), _distinct(root.name or "root" for root in roots), strict=True):
        source = Source(_folder(group[0]), name, scratch)
        group = [source.root if path.is_dir() else source.root / path.name for path in group]
        found = Discovery(source, already_read).episodes(list(dict.fromkeys(group)))
        if not found and not source.overlaps:
            raise InputError(_why_nothing(source.skipped), group[0] if len(group) == 1 else source.root)
        for (_, recording), episode in zip(found, _episode_names(found, source.root), strict=True):
            app = recording.app or main_package(recording.frames)
            frames = [frame for frame in recording.frames if keep_idle or not frame.idle]
            reading.recordings.append(replace(recording, episode=episode, app=app, frames=frames))
        reading.skipped += source.skipped
    return reading


def _folder(path: Path) -> Path:
    return path if path.is_dir() else path.parent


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
    for name in map(printable, names):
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
