"""Output folders. A manifest holds the digest of each file that we wrote, and no other file is ever replaced."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from phoneworld.errors import InputError
from phoneworld.storage.files import (
    CannotWrite,
    beside,
    force_to_disk,
    read_json,
    remove,
    validate,
    write_atomic,
    writing,
)

MANIFEST_FILE = ".phoneworld-files"
EDITED = "edited"
"""In place of a digest: we wrote the file, but the user's own work is in it."""
NAMES_SHOWN = 3

Digests = dict[str, str]
"""SHA-256 by a file's path within the folder, with forward slashes."""


class _Manifest(BaseModel):
    version: Literal[1]
    files: Digests


def digest_of(path: Path) -> str:
    """Empty for a link or anything else that is not a plain file, which is never one of ours."""
    if path.is_symlink() or not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_in(folder: Path) -> Iterator[str]:
    """The paths of all but the folders in it. Links are not followed."""
    for parent, folders, files in os.walk(folder):
        for name in (*files, *(name for name in folders if Path(parent, name).is_symlink())):
            yield Path(parent, name).relative_to(folder).as_posix()


def read_manifest(folder: Path) -> Digests | None:
    """None if the folder has none, or a damaged one."""
    try:
        return validate(_Manifest, read_json(folder / MANIFEST_FILE), folder).files
    except InputError:
        return None


def write_manifest(folder: Path, files: Digests | None = None) -> None:
    """By default, it lists every file in the folder."""
    if files is None:
        files = {name: digest_of(folder / name) for name in files_in(folder) if name != MANIFEST_FILE}
    write_atomic(folder / MANIFEST_FILE, _manifest_text(files))


def _manifest_text(files: Digests) -> str:
    return json.dumps({"version": 1, "files": files}, indent=1, sort_keys=True)


def listed(names: list[str]) -> str:
    """The first few names, for a message."""
    more = len(names) - NAMES_SHOWN
    return ", ".join(sorted(names)[:NAMES_SHOWN]) + f" and {more} more" * (more > 0)


class Output:
    """A folder that this process holds, and replaces whole or not at all. Files that others added to it stay."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.ours: Digests | None = read_manifest(path)
        """The files that may be replaced, if they still have these digests."""
        self.edited: set[str] = set()
        """The files of the replacement that carry the user's work over, and so may not be replaced in turn."""

    def check(self, marker: str, advice: str = "name another folder") -> None:
        """Refuses unless the folder is new, or is an earlier output that holds `marker` and has not been changed."""
        if self.ours is not None and marker in self.ours:
            self._check_unchanged(advice)
        elif self.path.exists() and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
            what = "files that PhoneWorld has no record of writing" if self.ours is None else "another kind of output"
            raise InputError(f"holds {what}, so it is left alone; move or delete it, or {advice}", self.path)

    def _check_unchanged(self, advice: str) -> None:
        present = {name: digest for name, digest in (self.ours or {}).items() if os.path.lexists(self.path / name)}
        if changed := [name for name, digest in present.items() if digest_of(self.path / name) != digest]:
            problem = f"has changes that would be lost ({listed(changed)}), so it is left alone"
            raise InputError(f"{problem}; move or delete those files, or {advice}", self.path)

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Yields an empty folder, which replaces the output once the block ends well."""
        draft = beside(self.path, "tmp")
        remove(draft)
        try:
            draft.mkdir()
            yield draft
            self.replace_with(draft)
        except BaseException as error:
            shutil.rmtree(draft, ignore_errors=True)
            if isinstance(error, CannotWrite) and Path(error.file or "").is_relative_to(draft):
                raise CannotWrite(error.reason, self.path) from error
            raise

    def replace_with(self, new: Path, unlisted: str = "") -> None:
        """Renames the folder `new` to the output. The file `unlisted` in it stays out of the manifest."""
        files = {name: digest_of(new / name) for name in files_in(new) if name not in (MANIFEST_FILE, unlisted)}
        write_manifest(new, files | dict.fromkeys(self.edited, EDITED))
        try:
            if self.path.exists():
                # The folder may have been edited while the command ran.
                self._check_unchanged("name another folder")
                self._check_room(files)
                for name in (*files, MANIFEST_FILE):
                    force_to_disk(new / name)
                shutil.copymode(self.path, new)
                write_atomic(beside(self.path, "replaced"), _manifest_text(self.ours or {}))
                self.path.rename(beside(self.path, "old"))
            new.rename(self.path)
        finally:
            _settle(self.path)

    def _check_room(self, files: Digests) -> None:
        taken = [
            name
            for name in (*files, *_folders_of(files))
            if name not in (self.ours or {})
            and os.path.lexists(path := self.path / name)
            and (digest_of(path) != files[name] if name in files else path.is_symlink() or not path.is_dir())
        ]
        if taken:
            problem = f"holds files of your own under names that are needed ({listed(taken)}), so it is left alone"
            raise InputError(f"{problem}; move them, or name another folder", self.path)


@contextmanager
def holding(path: Path) -> Iterator[Output]:
    """Keeps other processes from writing the folder until the block ends. The lock ends with the process too."""
    path = Path(os.path.realpath(path))
    with writing(path):
        if path.exists() and not path.is_dir():
            raise InputError("already exists and is no folder, so it is left alone; name another", path)
        if Path.cwd().is_relative_to(path):
            raise InputError("holds the current folder, so it cannot be replaced; name another folder", path)
        if os.path.ismount(path):
            raise InputError("is a mount point, so it cannot be replaced; name a folder inside it", path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            _settle(path)
            yield Output(path)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    file = beside(path, "lock")
    busy = InputError("another process is writing to this folder; try again when it ends", path)
    with file.open("ab") as opened:
        seen = os.fstat(opened.fileno())
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(file, blocking=False))
            # Each holder deletes the file, and a lock on a deleted file keeps nobody out.
            if not os.path.samestat(seen, file.stat()):
                raise busy
        except (Timeout, FileNotFoundError):
            raise busy from None
        try:
            yield
        finally:
            with suppress(OSError):  # on Windows, filelock deletes it on release
                file.unlink()


@contextmanager
def replacing_folder(path: Path, marker: str) -> Iterator[Path]:
    """Yields an empty folder that takes the place of `path` once the block ends well. See `Output.check`."""
    with holding(path) as output:
        output.check(marker)
        with output.draft() as draft:
            yield draft


def _folders_of(files: Digests) -> set[str]:
    return {parent.as_posix() for name in files for parent in Path(name).parents[:-1]}


def _settle(path: Path) -> None:
    """Ends a replacement, also one that was killed. The old folder comes back if the new one never took its place."""
    old, record = beside(path, "old"), beside(path, "replaced")
    if old.exists() and not path.exists():
        old.rename(path)
    elif old.exists():
        ours = validate(_Manifest, read_json(record), record).files if record.exists() else {}
        _carry_over(old, path, Path(), {MANIFEST_FILE, *ours, *_folders_of(ours)})
        shutil.rmtree(old, ignore_errors=True)
    record.unlink(missing_ok=True)


def _carry_over(old: Path, new: Path, within: Path, ours: set[str]) -> None:
    """Moves what others added. `ours` names our files and the folders that hold them."""
    for entry in list((old / within).iterdir()):
        name = within / entry.name
        if entry.is_dir() and not entry.is_symlink() and (name.as_posix() in ours or (new / name).is_dir()):
            _carry_over(old, new, name, ours)
        elif name.as_posix() not in ours and not (digest_of(new / name) == digest_of(entry) != ""):
            (new / within).mkdir(parents=True, exist_ok=True)
            entry.rename(_free(new / name))


def _free(path: Path) -> Path:
    """The path itself or, if that is taken, `name.kept-1.suffix` and so on."""
    others = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    return next(other for other in others if not os.path.lexists(other)) if os.path.lexists(path) else path


def json_bytes(data: object) -> bytes:
    """A JSON file's content, for `replace_files`."""
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode(errors="backslashreplace")


def replace_files(folder: Path, files: Mapping[str, bytes | None], set_aside: bool = False) -> list[Path]:
    """Writes files into a folder that holds others too, and deletes those given as None.

    If one is there and is not as we wrote it, nothing is written. With `set_aside` it is renamed instead, which suits
    the end of a long run. Returns the new paths of the files that were set aside.
    """
    with writing(folder):
        ours = read_manifest(folder) or {}
        new = {name: hashlib.sha256(data).hexdigest() for name, data in files.items() if data is not None}
        present = [name for name in files if os.path.lexists(folder / name)]
        theirs = [name for name in present if digest_of(folder / name) not in (ours.get(name), new.get(name))]
        if (needed := [name for name in theirs if name in new]) and not set_aside:
            problem = f"holds files that are not as PhoneWorld wrote them ({listed(needed)}), so they are left alone"
            raise InputError(f"{problem}; move or delete them, or name another folder", folder)
        kept = [(folder / name).rename(_free(folder / name)) for name in needed]
        for name, data in files.items():
            if data is not None:
                write_atomic(folder / name, data)
            elif name not in theirs:
                (folder / name).unlink(missing_ok=True)
        write_manifest(folder, {name: digest for name, digest in ours.items() if name not in files} | new)
    return kept
