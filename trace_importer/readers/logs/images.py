"""Finds the screenshots of a log's steps on disk: by the paths that it gives, or else by their numbers."""

import base64
import binascii
import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from phoneworld.errors import InputError
from phoneworld.storage.files import IMAGE_SUFFIXES
from phoneworld.trace_importer.readers.folders import base_name
from phoneworld.trace_importer.readers.logs.episodes import AFTER, BEFORE, MARKED, Log, LoggedEpisode, last_number
from phoneworld.trace_importer.readers.logs.mapping import ambiguous
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.recording import Frame

MAX_PARTS = 12
_USUAL_FOLDERS = ("screenshots", "images", "screens", "imgs", "frames", "screenshot", "xml", "xmls", "dumps")


def locate(source: Source, recorded: str, log: Path) -> Path:
    """The file that a log means. Its path may be another machine's, or start in any folder above the log.

    The longest end of the path that exists wins. If there is none, the result is a path that does not exist.
    """
    recorded = unquote(recorded.removeprefix("file://")) if recorded.startswith("file://") else recorded.strip()
    name = base_name(recorded, log)
    folders = [part for part in PureWindowsPath(recorded).parts[:-1] if part != ".."][-MAX_PARTS:]
    bases = [log.parent, *(base for base in log.parent.parents if base.is_relative_to(source.root))]
    tries = [(base, folders[start:]) for start in range(len(folders)) for base in bases]
    tries += [(bases[0], []), (bases[0], [log.stem])]
    tries += [(base, [usual, *end]) for end in (folders[-1:], []) for base in bases[:2] for usual in _USUAL_FOLDERS]
    # A log in a folder of its own may name the files of the folder above.
    if folders[-1:] in ([], [bases[min(1, len(bases) - 1)].name]):
        tries += [(base, []) for base in bases[1:2]]
    for base, parts in tries:
        if found := _below(source, base, parts, name):
            return found
    return log.parent / name


def _below(source: Source, base: Path, parts: list[str], name: str) -> Path | None:
    for part in parts:
        if part not in source.listing(base):
            return None
        base = source.inside(source.listing(base) / part)
    folder = source.listing(base)
    # Screenshots are often converted after the run.
    if name not in folder and name.lower().endswith(IMAGE_SUFFIXES):
        name = folder.image(Path(name).stem).name
    return folder / name if name in folder else None


def logged_frame(source: Source, recorded: str, log: Path, label: str) -> tuple[Frame, Path | None]:
    """The frame, and its file unless the log holds the image itself. `label` names such an image."""
    if not recorded:
        raise InputError("it has no screenshot")
    if recorded.rstrip().lower().endswith(IMAGE_SUFFIXES):
        file = locate(source, recorded, log)
        return source.frame(file), file
    try:
        data = base64.b64decode(recorded.rpartition(",")[2])
    except (binascii.Error, ValueError):
        raise InputError("the screenshot's Base64 is damaged") from None
    return source.spooled_frame(data, log, f"{label}.png"), None


def match_by_number(source: Source, log: Log, episode: LoggedEpisode) -> None:
    """Gives screenshots to the steps of a log that names none."""
    entries = episode.entries
    if template := log.mapping.screenshot:
        for place, entry in enumerate(entries):
            entry.image = _filled(template, place if entry.number is None else entry.number, episode.name)
        return
    if len({entry.file for entry in entries}) == len(entries) > 1 and _match_own_files(source, episode):
        return
    series = _series(source, log, episode)
    after = [names for pattern, names in series.items() if AFTER.search(pattern)]
    before = {pattern: names for pattern, names in series.items() if not AFTER.search(pattern)}
    before = {pattern: names for pattern, names in before.items() if _aligned(names, episode)}
    after = [names for names in after if len(names) <= len(entries) and _aligned(names, episode)]
    if len(before) > 1 or not (before or after):
        found = ", ".join(f"{len(names)} like {names[0]}" for names in list(series.values())[:4]) or "none"
        problem = f"no field names a screenshot, and its {len(entries)} steps fit no one series of images ({found})"
        examples = [re.sub(r"\d+(?=\D*$)", "{step}", names[0]) for names in list(series.values())[:2]]
        raise ambiguous(problem, "screenshot", *(examples or ["screenshots/{step}.png"]))
    for pattern, names in before.items():
        for entry, name in zip(entries, _aligned(names, episode), strict=False):
            entry.image = name
        if len(names) == len(entries) + 1:
            entries[-1].image_after = names[-1]
        log.timing_known |= bool(BEFORE.search(pattern)) or len(names) == len(entries) + 1
    for entry, name in zip(entries, _aligned(after[0], episode) if after else [], strict=False):
        entry.image_after, log.timing_known = name, True


def _filled(template: str, step: int, episode: str) -> str:
    """`{step:03}` pads with zeros, and `{episode}` is the episode's id."""
    numbered = re.sub(r"\{step(?::0(\d)d?)?\}", lambda found: str(step).zfill(int(found[1] or 0)), template)
    return numbered.replace("{episode}", episode)


def _match_own_files(source: Source, episode: LoggedEpisode) -> bool:
    """For a file a step: the image of the same name, or those in the step's own folder."""
    for entry in episode.entries:
        folder = source.listing(entry.file.parent)
        if (same := folder.image(entry.file.stem)).name in folder:
            entry.image = same.name
        elif entry.file.parent != episode.entries[episode.entries[0] is entry].file.parent:
            names = [image.name for image in folder.images() if not MARKED.search(image.name.lower())]
            before = [name for name in names if not AFTER.search(name.lower())]
            entry.image = before[0] if len(before) == 1 else ""
            entry.image_after = next((name for name in names if name not in before), "")
    return any(entry.image or entry.image_after for entry in episode.entries)


def _series(source: Source, log: Log, episode: LoggedEpisode) -> dict[str, list[str]]:
    """The numbered images beside the log or a folder below it, by the pattern of their paths."""
    top = source.listing(log.file.parent)
    own = [top / name for name in (episode.name, log.file.stem) if name and name in top and (top / name).is_dir()]
    own = own or [*filter(None, [_inner_folders(source, top.path).get(log.file.stem)])]
    names = _image_names(source, top.path, next(iter(own), None))
    for label in filter(None, (episode.name, log.file.stem)):
        mention = re.compile(rf"(?<![^\W_]){re.escape(label)}(?![^\W_])(?=.*\d)")
        if mentioning := [name for name in names if label in name and mention.search(name)]:
            names = mentioning
            break
    else:
        names = names if len(log.episodes) == 1 else []
    series = defaultdict(list)
    for name in [name for name in names if not MARKED.search(name.lower())] or names:
        stem = name.rpartition(".")[0].lower()
        if (pattern := re.sub(r"\d+", "#", stem)) != stem:
            series[pattern].append(name)
    return series


@lru_cache(maxsize=1)
def _inner_folders(source: Source, top: Path) -> dict[str, Path]:
    """By name, the folders two levels down, as in `screenshots/NAME` for the log `NAME.json`."""
    below = (entry for entry in source.listing(top).entries if not entry.suffix)
    return {inner.name: inner for entry in below for inner in source.listing(entry).entries if inner.is_dir()}


@lru_cache(maxsize=1)
def _image_names(source: Source, top: Path, only_in: Path | None) -> list[str]:
    """Cached, since a folder may hold thousands of logs."""
    below = (entry for entry in source.listing(top).entries if not entry.suffix)
    folders = [only_in] if only_in else [top, *below]
    return [image.relative_to(top).as_posix() for folder in folders for image in source.listing(folder).images()]


def _aligned(names: list[str], episode: LoggedEpisode) -> list[str]:
    """A name for each step, or nothing if the images do not fit the steps."""
    steps = [entry.number for entry in episode.entries]
    numbered = {last_number(name)[1]: name for name in names}
    numbers = [number for number in numbered if number is not None]
    has_holes = any(
        len(each) > 1 and len(each) < max(each) - min(each) + 1 <= 2 * len(each)
        for each in (numbers, [step for step in steps if step is not None])
    )
    if len(names) - len(steps) in (0, 1) and not has_holes:
        return names
    if len(numbered) == len(names) > 1 and steps[0] == min(numbers, default=-1):
        return [numbered.get(step, "") for step in steps]
    return []


def following_image(source: Source, last: Path) -> Path | None:
    """The one image that continues the numbers of a run's screenshots: the screen that its last action led to."""
    found = re.fullmatch(r"(.*\D|)(\d{1,9})(\D*)", last.name)
    if not found:
        return None
    folder, (start, digits, end) = source.listing(last.parent), found.groups()
    following, beyond = (f"{start}{int(digits) + more:0{len(digits)}}{end}" for more in (1, 2))
    return folder / following if following in folder and beyond not in folder else None
