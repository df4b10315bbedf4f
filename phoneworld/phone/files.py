"""The phone's files, which are rows of the state. No path means anything to the host."""

import posixpath
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from phoneworld.describing import HIDDEN, Shown, describe, listed, quoted
from phoneworld.language import Words
from phoneworld.phone.world import World
from phoneworld.state import Record

STORAGE = "/sdcard"
MAX_FILES = 300
"""Files and folders together. The shell and the Files app add none beyond it."""
_SUFFIXES = {
    "picture": "jpg jpeg png webp gif",
    "video": "mp4 mov mkv",
    "audio": "mp3 m4a wav flac",
    "document": "txt md csv conf vcf pdf docx xlsx pptx",
    "archive": "zip",
    "app": "apk",
}
_KINDS = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_CONTENT = ("text", "size", "pages", "members", "scene", "place", "look", "drawn")


class File(Record, table="phone.files", ignore=("modified",)):
    """A file of the phone. Its id follows from its path, so the rows say how things end and not how they got there."""

    path: str
    text: str
    size: int = 0
    """Of a photo or the like, whose text is only a token."""
    modified: datetime
    """For a photo, when it was taken."""
    pages: tuple[str, ...] = ()
    """Of a PDF."""
    members: tuple[int, ...] = ()
    """Of an archive: the ids of attachments."""
    scene: str = ""
    """The emoji that a photo shows."""
    place: str = ""
    look: str = ""
    """For a picture of words: "receipt", "ticket", "whiteboard" or "screenshot"."""
    drawn: tuple[str, ...] = ()
    """The lines of that picture. Neither the UI tree nor the shell gives them. A tab starts a right-hand column."""
    starred: bool = False

    @property
    def bytes(self) -> int:
        """Its size, whatever its kind."""
        return self.size or len(self.text.encode())

    @property
    def name(self) -> str:
        """The last part of its path."""
        return self.path.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """The full path of the folder that holds it."""
        return self.path.rpartition("/")[0]

    @property
    def kind(self) -> str:
        """By its suffix: "picture", "video", "audio", "document", "archive", "app" or "other"."""
        return _KINDS.get(self.path[self.path.rfind(".") :].lower(), "other")

    @property
    def content(self) -> dict[str, Any]:
        """The fields that every copy of it shares."""
        return {name: getattr(self, name) for name in _CONTENT}


class Attachment(File, table="phone.attachments", harmless=True, ignore=("modified",)):
    """A copy of a file that a message, a post or an archive holds by its id. It never changes, and is in no folder."""


class BinnedFile(
    File, table="phone.binned_files", free_to_add=True, ignore=("modified",), derived=(*_CONTENT, "starred")
):
    """A deleted file that can be restored to its `path`. `Deleted(file)` passes whether or not it is in the bin."""


class Folder(Record, table="phone.folders", harmless=True):
    """A folder of the phone. Its id follows from its path."""

    path: str


def path_id(path: str) -> int:
    """Returns the id of the file or folder with this full path."""
    return int.from_bytes(sha256(path.encode(errors="replace")).digest()[:6])


def full_path(path: str) -> str:
    """Returns "/sdcard/Download" for "Download". A full path comes back as it is."""
    return posixpath.join(STORAGE, path).rstrip("/")


def short_path(path: str) -> str:
    """Returns a full path as the owner would say it: "Download/menu.pdf"."""
    return path.removeprefix(STORAGE).lstrip("/")


def file_at(world: World, path: str) -> File | None:
    """Returns the file with this path, or None."""
    return world.state.get(File, path_id(full_path(path)))


def file_by_id(world: World, id: int) -> File | None:
    """Returns the file, attachment or binned file with this id, or None. It also fits `Shown`."""
    return world.state.get(File, id) or world.state.get(Attachment, id) or world.state.get(BinnedFile, id)


def file_names(world: World, ids: Iterable[int]) -> Words:
    """For `Shown`: a field that holds the ids of attachments, so that it reads as their names."""
    return listed(quoted(file.name) for id in ids if (file := file_by_id(world, id)))


def find_files(world: World, under: str = "", kind: str = "") -> list[File]:
    """Returns the files in a folder at any depth, newest first, and only those of a `kind` if one is given."""
    prefix = full_path(under) + "/"
    found = [file for file in world.state.all(File) if file.path.startswith(prefix) and kind in ("", file.kind)]
    return sorted(found, key=lambda file: (file.modified, file.path), reverse=True)


def path_exists(world: World, path: str) -> bool:
    """Returns whether a file or a folder has this path."""
    id = path_id(full := full_path(path))
    return full == STORAGE or bool(world.state.get(File, id) or world.state.get(Folder, id))


def free_path(world: World, path: str) -> str:
    """Returns the full path or, if that is taken, the first free one of "name (1).pdf", "name (2).pdf" and so on."""
    path, number = full_path(path), 0
    stem, suffix = posixpath.splitext(path)
    while path_exists(world, path):
        number += 1
        path = f"{stem} ({number}){suffix}"
    return path


def make_folder(world: World, path: str) -> str:
    """Makes a folder and those above it, and returns its full path. Where a file has its name, it gets a free one."""
    path = full_path(path)
    if not path.startswith(f"{STORAGE}/") or world.state.get(Folder, path_id(path)):
        return path
    parent, _, name = path.rpartition("/")
    path = f"{make_folder(world, parent)}/{name}"
    if not world.state.get(Folder, path_id(path)):
        path = free_path(world, path)
        world.state.add(Folder(id=path_id(path), path=path))
    return path


def make_file(
    world: World,
    path: str,
    *lines: Words,
    days_ago: int = 2,
    size: int = 0,
    scene: str = "",
    place: Words = "",
    look: str = "",
    members: Sequence[File] = (),
) -> File:
    """Returns a file that is not stored yet, for `save_file` or `attach`.

    The `lines` are the pages of a ".pdf", the words drawn in a picture that has a `look`, and otherwise the text. A
    photo has an emoji as its `scene`, and a ".zip" has `members`. A file with none of these is opaque.
    """
    path, words = full_path(path), tuple(map(world.tr, lines))
    mark = path_id(f"{world.seed}{path}{words}{scene}")
    modified = world.now - timedelta(days=days_ago, minutes=mark % 120)
    is_pdf = path.endswith(".pdf")
    if words and not (look or is_pdf):
        return File(id=path_id(path), path=path, text="".join(f"{line}\n" for line in words), modified=modified)
    return File(
        id=path_id(path),
        path=path,
        text=f"(binary data {mark:012x})\n",
        size=size or sum(member.bytes for member in members) or 200_000 + mark % 3_800_000,
        modified=modified,
        pages=words if is_pdf else (),
        members=tuple(attach(world, replace(member, modified=min(member.modified, modified))) for member in members),
        scene=scene,
        place=world.tr(place),
        look=look,
        drawn=words if look else (),
    )


def save_file(world: World, file: File, path: str = "") -> File:
    """Stores a copy of any file at `path`, or else at its own, and returns it. On a clash it is named "name (1)"."""
    folder, _, name = full_path(path or file.path).rpartition("/")
    path = free_path(world, f"{make_folder(world, folder)}/{name}")
    return world.state.add(File(id=path_id(path), path=path, modified=file.modified, **file.content))


def download_file(world: World, file: File) -> File:
    """Saves a copy into Download, dated now, and returns it. On a clash it is named "name (1)"."""
    return save_file(world, replace(file, modified=world.now), f"Download/{file.name}")


def move_file(world: World, file: File, path: str) -> File:
    """Moves or renames a file, or restores a binned one, and returns it. It keeps its star and its date."""
    world.state.delete(file)
    return world.state.update(save_file(world, file, path), starred=file.starred)


def bin_file(world: World, file: File) -> BinnedFile:
    """Moves a file to the bin. `move_file(world, binned, binned.path)` restores it."""
    world.state.delete(file)
    id = path_id(f"bin:{file.path}")
    while world.state.get(BinnedFile, id):
        id += 1
    return world.state.add(BinnedFile(**{**vars(file), "id": id}))


def attach(world: World, file: File, name: str = "") -> int:
    """Keeps a copy of a file as an `Attachment`, and returns its id for a row of your own.

    The id follows from the name and the content, so a template gets the id that the agent's own attaching will give.
    `name` replaces the file's; in an archive it may have folders.
    """
    name, content = name or file.name, file.content
    id = path_id(f"attachment:{name}{content}")
    if not world.state.get(Attachment, id):
        world.state.add(Attachment(id=id, path=name, modified=file.modified, **content))
    return id


def file_size(size: int) -> str:
    """Returns bytes as screens write them: "512 B", "48 kB", "3.2 MB" or "1.25 GB"."""
    if size < 10**6:
        return f"{size} B" if size < 1000 else f"{size // 1000} kB"
    return f"{size / 10**6:.1f} MB" if size < 10**9 else f"{size / 10**9:.2f} GB"


for _table, _noun in ((File, "file"), (Attachment, "attachment"), (BinnedFile, "file in the bin")):
    describe(_table, _noun, path="", size="{} bytes", members=Shown("holding", file_names), pages=HIDDEN, drawn=HIDDEN)
