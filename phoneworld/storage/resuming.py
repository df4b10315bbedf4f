"""What `eval`, `collect` and `train` share, so that a kill or a full disk loses no finished work."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from phoneworld.errors import InputError
from phoneworld.storage.files import locked, remove, writing


class Ledger:
    """A file of JSON lines that one process adds to. A line counts once it is whole."""

    def __init__(self, path: Path) -> None:
        """It makes the file, or removes the half line that a kill left at its end."""
        self.path = path
        with ExitStack() as stack, writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # Unbuffered, or closing it would try a failed write again.
            self._file = stack.enter_context(path.open("a+b", buffering=0))
            stack.enter_context(locked(path, path.parent))
            start, last = 0, b""
            for start, last in self.lines():  # noqa: B007
                self._check_encoding(last)
            if last and not last.endswith(b"\n"):
                if is_whole(last):
                    self._write(b"\n")
                else:
                    self._file.truncate(start)
            self._stack = stack.pop_all()

    def _check_encoding(self, line: bytes) -> None:
        """We add UTF-8, which would spoil a file that an editor has saved otherwise."""
        if line.endswith(b"\n") and line.decode(errors="ignore").replace("\0", "").encode() != line:
            raise InputError("was saved in another encoding; save it as UTF-8, so that it can be added to", self.path)

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Each with its place in the file."""
        place = 0
        with self.path.open("rb") as file:
            for line in file:
                yield place, line
                place += len(line)

    def line_at(self, place: int) -> bytes:
        with self.path.open("rb") as file:
            file.seek(place)
            return file.readline()

    def add(self, line: str) -> int:
        """Returns its place. Threads must take turns."""
        with writing(self.path):
            place = self._file.seek(0, os.SEEK_END)
            try:
                self._write(line.encode() + b"\n")
            except BaseException:
                self._file.truncate(place)
                raise
        return place

    def keep(self, count: int) -> None:
        """Drops all but the first lines."""
        places = (place for number, (place, _) in enumerate(self.lines()) if number == count)
        if (place := next(places, None)) is not None:
            with writing(self.path):
                self._file.truncate(place)

    def _write(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()


def is_whole(last_line: bytes | str) -> bool:
    """Whether a last line only lacks its line end. A kill can also leave half of one."""
    try:
        json.loads(last_line)
    except (ValueError, RecursionError):
        return False
    return True


def remove_drafts(folder: Path) -> None:
    """Those that a kill left. Only the process that holds the folder may call it."""
    with writing(folder):
        for draft in folder.glob(".*.????????.tmp"):
            remove(draft)


def flatten(settings: Mapping[str, Any], prefix: str = "", depth: int = 8) -> dict[str, Any]:
    """Nested settings by dotted names."""
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        nested = depth and isinstance(value, Mapping)
        flat |= flatten(value, f"{prefix}{name}.", depth - 1) if nested else {f"{prefix}{name}": value}
    return flat


def changed_settings(before: Mapping[str, Any], now: Mapping[str, Any]) -> str:
    """The first few differences, in words. Empty if the two would be saved alike."""
    old, new = (flatten(json.loads(json.dumps(settings))) for settings in (before, now))
    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return "; ".join(f"{name} was {old.get(name)!r:.80} and is {new.get(name)!r:.80}" for name in changed[:5])
