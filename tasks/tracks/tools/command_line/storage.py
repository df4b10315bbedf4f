"""The phone's files as the shell reaches them. No path means anything to the host."""

import posixpath
from dataclasses import replace
from fnmatch import fnmatchcase

from phoneworld.phone import Context, World
from phoneworld.shell import Call, FileError, FileStore, normal_path
from phoneworld.world import MAX_FILES, STORAGE, File, Folder, path_id

HOME = STORAGE
MAX_ENTRIES = MAX_FILES
MAX_CHARACTERS = 32_000
"""In one file."""
MAX_PATH = 255
MISSING = "No such file or directory"


class Storage(FileStore):
    def __init__(self, world: World) -> None:
        self.world = world
        self.folder = HOME
        """The working directory."""

    def resolve(self, path: str) -> str:
        return normal_path(posixpath.join(self.folder, HOME + path[1:] if f"{path}/".startswith("~/") else path))

    def file(self, path: str) -> File | None:
        return self.world.state.get(File, path_id(self.resolve(path)))

    def is_file(self, path: str) -> bool:
        return self.file(path) is not None

    def is_folder(self, path: str) -> bool:
        full = self.resolve(path)
        return bool(path) and (full in ("/", HOME) or self.world.state.get(Folder, path_id(full)) is not None)

    def below(self, path: str) -> list[str]:
        """The full path of all that is in a folder, at any depth, each folder before its contents."""
        state, prefix = self.world.state, self.resolve(path).rstrip("/") + "/"
        paths = [HOME, *(row.path for row in state.all(Folder)), *(row.path for row in state.all(File))]
        return sorted((inner for inner in paths if inner.startswith(prefix)), key=lambda inner: inner.split("/"))

    def children(self, path: str) -> list[str] | None:
        if not self.is_folder(path):
            return None
        folder = self.resolve(path)
        return [posixpath.basename(inner) for inner in self.below(path) if posixpath.dirname(inner) == folder]

    def matching(self, pattern: str) -> list[str]:
        """The paths that a pattern names, written as it is, or else the pattern itself."""
        if not set(pattern) & set("*?[") or len(pattern) > MAX_PATH or self.is_file(pattern):
            return [pattern]
        wanted, found = self.resolve(pattern).split("/"), []
        for path in self.below("/"):
            parts = path.split("/")
            if len(parts) == len(wanted) and all(map(fnmatchcase, parts, wanted)):
                found.append(path if pattern[0] in "/~" else posixpath.relpath(path, self.folder))
        return found or [pattern]

    def read(self, path: str) -> bytes:
        if (file := self.file(path)) is None:
            raise FileError("Is a directory" if self.is_folder(path) else MISSING)
        return file.text.encode()

    def write(self, path: str, data: bytes) -> None:
        self.put(path, File(path="", text=data.decode(errors="replace"), modified=self.world.now))

    def put(self, path: str, content: File) -> File:
        """Makes or replaces a file, in a folder that is there."""
        if self.is_folder(path) or path.endswith("/"):
            raise FileError("Is a directory" if self.is_folder(path) else MISSING)
        if len(content.text) > MAX_CHARACTERS:
            raise FileError("File too large")
        if old := self.file(path):
            return self.world.state.update(old, modified=content.modified, **content.content)
        full = self._new(path)
        return self.world.state.add(replace(content, id=path_id(full), path=full))

    def make_folder(self, path: str, parents: bool = False) -> None:
        full = self.resolve(path)
        if parents and self.is_folder(full):
            return
        if self.is_folder(full) or self.is_file(full):
            raise FileError("File exists")
        if parents and len(full) <= MAX_PATH:
            self.make_folder(posixpath.dirname(full), parents)
        self.world.state.add(Folder(id=path_id(self._new(full)), path=full))

    def remove(self, path: str) -> None:
        """Removes a file, or a folder with all that is in it."""
        state, full = self.world.state, self.resolve(path)
        for id in map(path_id, [full, *self.below(full)]):
            state.delete(*filter(None, [state.get(File, id), state.get(Folder, id)]))

    def _new(self, path: str) -> str:
        full = self.resolve(path)
        if len(full) > MAX_PATH:
            raise FileError("File name too long")
        if not full.startswith(f"{HOME}/"):
            raise FileError("Read-only file system")
        if not self.is_folder(posixpath.dirname(full)):
            raise FileError(MISSING)
        if sum(len(self.world.state.tables.get(table, ())) for table in (File, Folder)) >= MAX_ENTRIES:
            raise FileError("No space left on device")
        return full


class Terminal:
    """What the track's commands run on: the phone's state and files. No command can reach the screen."""

    def __init__(self, ctx: Context) -> None:
        self.ctx, self.files = ctx, Storage(ctx.world)


TerminalCall = Call[Terminal]
