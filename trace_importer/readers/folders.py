"""Folder listings, as the readers want them: in natural order, in any letter case, without junk."""

import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from phoneworld.errors import InputError
from phoneworld.storage.files import IMAGE_SUFFIXES, in_natural_order

_JUNK = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            names = [entry.name for entry in path.iterdir()] if path.is_dir() else []
        except OSError as error:
            raise InputError(f"cannot be listed ({error.strerror})", path) from error
        names = [name for name in names if not name.startswith(".") and name.lower() not in _JUNK]
        self.entries = [path / name for name in in_natural_order(names)]
        self._by_name = {entry.name.lower(): entry for entry in self.entries}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._by_name

    def __truediv__(self, name: str) -> Path:
        return self._by_name.get(name.lower(), self.path / name)

    def folder(self, name: str) -> "Folder":
        return Folder(self / name)

    def files(self, *suffixes: str) -> list[Path]:
        return [entry for entry in self.entries if entry.suffix.lower() in suffixes]

    def images(self) -> list[Path]:
        return self.files(*IMAGE_SUFFIXES)

    def image(self, stem: str) -> Path:
        """The image of this name with any suffix, or the PNG that is missing."""
        return self / next((stem + suffix for suffix in IMAGE_SUFFIXES if stem + suffix in self), f"{stem}.png")


def base_name(recorded_path: str, named_in: Path) -> str:
    """The file's name in a path that was written on the recorder's machine, whose folders mean nothing here."""
    name = PureWindowsPath(recorded_path).name
    if name in ("", "..") or len(name.encode()) > 255 or not name.isprintable():
        raise InputError(f"{recorded_path[:80]!r} is not a usable file name", named_in)
    return name


def mentions(text: str, *keys: str) -> bool:
    """Whether the start of a JSON text has any of these keys."""
    return any(f'"{key}"' in text[:8192] for key in keys)


def by_number(files: Iterable[Path]) -> dict[int, Path]:
    """Files by the number that ends their name."""
    return {int(match[1]): file for file in files if (match := re.search(r"(\d{1,9})$", file.stem))}
