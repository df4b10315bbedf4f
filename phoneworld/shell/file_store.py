"""A simulated phone's files. They live in memory, and no path refers to a file of this machine."""

import posixpath
import threading
from fnmatch import fnmatchcase

MAX_BYTES = 256 * 2**20
MAX_FILES = 10_000
MAX_PATH = 1024
WRITABLE = ("/sdcard", "/data/local/tmp")
_ALIASES = ("/storage/emulated/0", "/storage/self/primary", "/mnt/sdcard")


class FileError(Exception):
    """A file cannot be read or written. The text is the C library's wording, such as "Is a directory"."""


def normal_path(path: str) -> str:
    """Returns the absolute path without `..`, and with aliases such as /storage/emulated/0 turned to /sdcard."""
    path = posixpath.normpath("/" + path.lstrip("/"))
    for alias in _ALIASES:
        if f"{path}/".startswith(f"{alias}/"):
            return "/sdcard" + path.removeprefix(alias)
    return path


class FileStore:
    """Files in memory, by path. Folders are implied by the files in them. When it is full, the oldest files go."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def read(self, path: str) -> bytes:
        """Returns a file's content. Raises `FileError` if there is no such file."""
        data = self._files.get(normal_path(path))
        if data is None:
            raise FileError("Is a directory" if self.children(path) is not None else "No such file or directory")
        return data

    def write(self, path: str, data: bytes) -> None:
        """Makes or replaces a file. Raises `FileError` if it is too large, or the path is not writable."""
        path = normal_path(path)
        if len(path) > MAX_PATH:
            raise FileError("File name too long")
        if self.children(path) is not None:
            raise FileError("Is a directory")
        if not path.startswith(tuple(f"{folder}/" for folder in WRITABLE)):
            raise FileError("Read-only file system")
        if len(data) > MAX_BYTES:
            raise FileError("No space left on device")
        with self._lock:
            self._files.pop(path, None)
            self._files[path] = data
            # Agents give each screenshot a new name and never delete one.
            while len(self._files) > MAX_FILES or sum(map(len, self._files.values())) > MAX_BYTES:
                del self._files[next(iter(self._files))]

    def is_file(self, path: str) -> bool:
        """Whether there is a file at `path`."""
        return normal_path(path) in self._files

    def children(self, path: str) -> list[str] | None:
        """The names in a folder, or None if there is no such folder."""
        prefix = normal_path(path).rstrip("/") + "/"
        paths = [*(f"{folder}/" for folder in WRITABLE), *list(self._files)]
        names = {inner.removeprefix(prefix).partition("/")[0] for inner in paths if inner.startswith(prefix)}
        return sorted(names - {""}) if names else None

    def matching(self, pattern: str) -> list[str]:
        """The files that a pattern with `*` names, or else the path itself."""
        if "*" not in pattern or len(pattern) > MAX_PATH:
            return [pattern]
        wanted = normal_path(pattern)
        same_depth = (path for path in sorted(self._files) if path.count("/") == wanted.count("/"))
        return [path for path in same_depth if fnmatchcase(path, wanted)] or [pattern]

    def remove(self, path: str) -> None:
        """Removes a file, or all that is in a folder."""
        prefix = normal_path(path).rstrip("/") + "/"
        with self._lock:
            self._files = {name: data for name, data in self._files.items() if not f"{name}/".startswith(prefix)}
