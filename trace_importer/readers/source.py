"""One PATH that is being read: it keeps readers inside it, makes their frames and collects what they skip."""

import os
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from phoneworld.errors import BadAction, InputError
from phoneworld.storage.files import MAX_IMAGE_BYTES, image_size, read_bytes, read_json, read_text
from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.recording import Frame, Recording, Skipped

MIN_IMAGE_SIDE = 16


class Source:
    def __init__(self, root: Path, name: str, scratch: Path) -> None:
        self.root = root
        self.name = name
        self.skipped: list[Skipped] = []
        self.image_folders: set[Path] = set()
        """The folders whose images belong to some episode, good or bad."""
        self.used: set[Path] = set()
        """The files that a reader has taken up."""
        self.overlaps = False
        """Whether it holds episodes that an earlier PATH also held, and which are not read again."""
        self._scratch = scratch
        self._listings: dict[Path, Folder] = {}
        self._allowed = {Path(os.path.realpath(root))}

    def listing(self, path: Path) -> Folder:
        """A folder that many episodes share is listed once."""
        if path not in self._listings:
            self._listings[path] = Folder(path)
        return self._listings[path]

    def allow(self, folder: Path) -> None:
        """Admits a folder or file that a format keeps beside PATH."""
        self._allowed.add(Path(os.path.realpath(folder)))

    def inside(self, path: Path) -> Path:
        """Refuses a path that links lead out of PATH, or in a circle."""
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(folder) for folder in self._allowed):
            raise InputError("a link that leaves the folder", path)
        if os.path.islink(real):  # noqa: PTH114 (Path.is_symlink raises on names that are too long)
            raise InputError("a link that loops", path)
        return path

    def use(self, file: Path) -> Path:
        """Notes that a file inside PATH is read, so that it is not reported as left over."""
        self.used.add(file)
        return self.inside(file)

    def text(self, path: Path) -> str:
        return read_text(self.use(path))

    def json(self, path: Path) -> Any:
        return read_json(self.use(path))

    def frame(self, image: Path) -> Frame:
        self.image_folders.add(image.parent)
        read = partial(read_bytes, self.use(image), MAX_IMAGE_BYTES)
        within = image.is_relative_to(self.root) and ".." not in image.relative_to(self.root).parts
        name = Path(os.path.relpath(image, self.root)).as_posix() if within else image.name
        return Frame(printable(f"{self.name}/{name}"), _checked_size(read(), image), read)

    def spooled_frame(self, image: bytes, container: Path, name: str) -> Frame:
        """A frame for an image that lies inside a larger file."""
        size = _checked_size(image, f"{container} ({name})")
        name = f"{self.name}/{container.relative_to(self.root).as_posix()}/{name}"
        return Frame(printable(name), size, partial(read_bytes, self.spool(image), MAX_IMAGE_BYTES))

    def spool(self, data: bytes) -> Path:
        self._scratch.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._scratch, delete=False) as file:
            file.write(data)
        return Path(file.name)

    def recording(self, place: Path, format: str, frames: list[Frame], episode: str = "", **facts: Any) -> Recording:
        if not frames:
            raise InputError("the episode has no screenshots", place)
        facts["instruction"] = unicodedata.normalize("NFC", facts.get("instruction", "")).replace("\xa0", " ")
        return Recording(
            self.name, episode or (self.name if place == self.root else place.name), format, frames, **facts
        )

    def skip(self, error: InputError | BadAction | OSError, place: Path | str, step: int | None = None) -> None:
        if isinstance(error, InputError):
            file, reason = error.file or str(place), error.reason
        else:
            file, reason = str(place), getattr(error, "strerror", None) or str(error)
        self.skipped.append(Skipped(printable(file), printable(reason), step))

    @contextmanager
    def skipping(self, place: Path | str) -> Iterator[None]:
        """Reports bad input in the block, and carries on after it."""
        try:
            yield
        except (InputError, BadAction) as error:
            self.skip(error, place)


def printable(name: str) -> str:
    """A file name that is not UTF-8, as archives from Windows leave, with its odd bytes escaped."""
    return name.encode(errors="backslashreplace").decode().replace("\\udc", "%")


def _checked_size(data: bytes, file: Path | str) -> tuple[int, int]:
    width, height = image_size(data, file)
    if _is_cut_off(data):
        raise InputError("the image is corrupt (it is cut off)", file)
    if min(width, height) < MIN_IMAGE_SIDE:
        raise InputError(f"the image is too small for a screenshot ({width}×{height})", file)
    return width, height


def _is_cut_off(data: bytes) -> bool:
    if data.startswith(b"\x89PNG"):
        return data.rfind(b"IEND") < 0
    if data.startswith(b"\xff\xd8"):
        # A thumbnail has its own end marker, so look for one after the last scan.
        return data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda")
    size_field = data[4:8] if data.startswith(b"RIFF") else data[2:6] if data.startswith(b"BM") else b""
    return len(data) < int.from_bytes(size_field, "little")
