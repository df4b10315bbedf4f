"""Finds the episodes under a PATH, reads each with the reader of its format, and names the files that are left."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from phoneworld.errors import BadAction, InputError
from phoneworld.storage.files import IMAGE_SUFFIXES
from phoneworld.trace_importer.readers import (
    aitz,
    androidcontrol,
    androidlab,
    appagent,
    appagent_runs,
    droidbot,
    droidrun,
    guiodyssey,
    llamatouch,
    logs,
    native,
    rico,
    screenshots,
    tfrecord,
)
from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.readers.logs.episodes import MARKED
from phoneworld.trace_importer.readers.logs.mapping import MAPPING_FILE
from phoneworld.trace_importer.readers.source import Source, printable
from phoneworld.trace_importer.recording import Recording

MAX_DEPTH = 16
HEAD_BYTES = 8192
ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz", ".7z", ".rar")
_LOG_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".log", ".pkl", ".parquet", ".yaml", ".yml")
_NOT_DATA = re.compile(r"(readme|licen[cs]e|notice).*|.*\.(md|rst|py|sh|html?|css|js)", re.IGNORECASE)

Read = Callable[[Source, Path], Iterator[Recording]]


class FolderFormat(Protocol):
    """A format with a folder for each episode."""

    def is_episode(self, folder: Folder) -> bool: ...
    def read(self, source: Source, path: Path) -> Iterator[Recording]: ...


class JsonFormat(Protocol):
    """A format with a JSON file for each episode, which is known by its keys."""

    def is_episode_text(self, text: str) -> bool: ...
    def read(self, source: Source, path: Path) -> Iterator[Recording]: ...


FOLDER_FORMATS: tuple[FolderFormat, ...] = (
    native,
    droidbot,
    appagent,
    appagent_runs,
    droidrun,
    androidcontrol,
    llamatouch,
    rico,
    androidlab,
)
JSON_FORMATS: tuple[JsonFormat, ...] = (aitz, guiodyssey)


class Discovery:
    """Reads the PATHs of one folder. `already_read` holds the real paths of the episodes of earlier PATHs."""

    def __init__(self, source: Source, already_read: set[str]) -> None:
        self._source, self._already_read = source, already_read
        self._found: list[tuple[Path, Recording]] = []
        self._logs: list[Path] = []
        self._files: list[Path] = []
        """The files that must be either read or reported as unused."""
        self._with_images: list[Folder] = []
        self._any_episode = False

    def episodes(self, paths: list[Path]) -> list[tuple[Path, Recording]]:
        """Each with the file or folder that it was read from."""
        for path in paths:
            if path.is_dir():
                self._walk()
            else:
                self._named_file(path)
        from_logs = list(logs.read_logs(self._source, [file for file in self._logs if self._is_new(file)]))
        self._found += from_logs
        self._any_episode |= bool(from_logs)
        for folder in self._with_images:
            self._leftover_images(folder)
        self._leftover_files()
        return self._found

    def _named_file(self, path: Path) -> None:
        # A link that is itself given as PATH is meant.
        self._source.allow(path)
        if path.name.lower().endswith(ARCHIVE_SUFFIXES):
            raise InputError("an archive; unpack it first", path)
        if path.suffix.lower() in IMAGE_SUFFIXES:
            self._read(path, screenshots.read)
        elif path.suffix.lower() in (".json", ".js", ".txt") and (read := _folder_reader(Folder(self._source.root))):
            self._read(self._source.root, read)
        else:
            with self._source.skipping(path):
                self._file(path, named=True)

    def _walk(self) -> None:
        pending = [(self._source.root, 0)]
        seen: set[str] = set()
        while pending:
            path, depth = pending.pop()
            if (real := os.path.realpath(path)) in seen:
                continue
            seen.add(real)
            with self._source.skipping(path):
                if depth > MAX_DEPTH:
                    raise InputError(f"more than {MAX_DEPTH} folders deep", path)
                folder = Folder(path)
                if read := _folder_reader(folder):
                    if self._read(path, read):
                        # A file with a screenshot's name is another form of its hierarchy.
                        files = folder.files(*_LOG_SUFFIXES)
                        self._files += [file for file in files if folder.image(file.stem).name not in folder]
                elif "app.json" in folder and "report.html" in folder:
                    raise InputError("an imported app, not a recording", path)
                else:
                    pending += [(child, depth + 1) for child in reversed(self._contents(folder))]
                    self._with_images += [folder] if folder.images() else []

    def _contents(self, folder: Folder) -> list[Path]:
        """Reads a folder's files, and returns its folders."""
        folders = []
        for entry in folder.entries:
            if entry.suffix.lower() in IMAGE_SUFFIXES:
                continue
            with self._source.skipping(entry):
                if os.path.isdir(self._source.inside(entry)):  # noqa: PTH112 (Path.is_dir raises without permission)
                    folders.append(entry)
                elif entry.name.lower().endswith(ARCHIVE_SUFFIXES):
                    raise InputError("an archive; unpack it first", entry)
                else:
                    self._file(entry)
        return folders

    def _file(self, path: Path, named: bool = False) -> None:
        if (head := _head(path)) is None:
            return
        if tfrecord.is_episode_file(path, head):
            self._read(path, tfrecord.read)
            return
        if logs.may_be_log(path, head):
            if not head:
                raise InputError("the file is empty", path)
            text = self._source.text(path) if path.suffix.lower() == ".json" else ""
            if format := next((format for format in JSON_FORMATS if format.is_episode_text(text)), None):
                self._read(path, format.read)
                return
            self._logs.append(path)
        if named or not (_NOT_DATA.fullmatch(path.name) or path.name == MAPPING_FILE):
            self._files.append(path)

    def _is_new(self, place: Path) -> bool:
        if (real := os.path.realpath(place)) in self._already_read:
            self._source.overlaps = True
            return False
        self._already_read.add(real)
        return True

    def _read(self, place: Path, read: Read) -> bool:
        """Returns whether it gave an episode."""
        count = len(self._found)
        self._any_episode |= read is not screenshots.read
        try:
            for recording in read(self._source, place) if self._is_new(place) else ():
                self._found.append((place, recording))
        except (InputError, BadAction, OSError) as error:
            self._source.skip(error, place)
        return len(self._found) > count

    def _leftover_images(self, folder: Folder) -> None:
        source = self._source
        left = [image.name for image in folder.images() if image not in source.used]
        if not self._any_episode:
            self._read(folder.path, screenshots.read)
        elif source.overlaps or (MARKED.search(folder.path.name.lower()) and folder.path != source.root):
            return
        elif folder.path not in source.image_folders:
            advice = "name this folder by itself to import its pages"
            source.skip(InputError(f"images with no trace.json or other record of steps; {advice}"), folder.path)
        elif left := [name for name in left if not MARKED.search(name.lower())]:
            names = ", ".join(left[:5]) + (f" and {len(left) - 5} more" if len(left) > 5 else "")
            source.skip(InputError(f"no step uses these images: {names}"), folder.path)

    def _leftover_files(self) -> None:
        """A dump whose screenshot no step uses goes with it, and is not named again."""
        source = self._source
        reported, logs_tried = {item.file for item in source.skipped}, set(self._logs)
        for file in self._files:
            goes_with_image = file.suffix.lower() == ".xml" and source.listing(file.parent).image(file.stem).exists()
            if file not in source.used and printable(str(file)) not in reported and not goes_with_image:
                what = "it holds no steps with actions" if file in logs_tried else "not a recording in a known format"
                source.skip(InputError(f"not read: {what}"), file)


def _folder_reader(folder: Folder) -> Read | None:
    return next((format.read for format in FOLDER_FORMATS if format.is_episode(folder)), None)


def _head(path: Path) -> bytes | None:
    """The first bytes of a plain file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return file.read(HEAD_BYTES)
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from error
