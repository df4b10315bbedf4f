"""A picture pack: a folder of JPEG files, and a `pack.json` that lists them by subject. It is data only."""

import hashlib
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from phoneworld.errors import InputError
from phoneworld.spelling import advice
from phoneworld.storage.cache import ByteCache
from phoneworld.storage.digests import digest
from phoneworld.storage.files import decode_text, image_size, parse_json, read_bytes, resolve_inside, validate
from phoneworld.ui.subjects import lineage, photographed

PACK_FILE = "pack.json"
VERSION = 1
MAX_PHOTOS = 2000
MAX_BYTES = 128 * 2**20
MAX_SIDE = 1024
_MAX_LIST_BYTES = 2**20
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"


class _Listing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1, "1"]
    subjects: dict[str, list[str]]


class Pack:
    """Holds its photographs in memory, so that a run outlives any change to the folder."""

    def __init__(self, listed: Mapping[str, Sequence[str]], files: Mapping[str, bytes]) -> None:
        """`listed` gives the names of each subject's photographs, and `files` their bytes by name."""
        self.files = files
        self._by_subject: dict[str, list[str]] = {}
        self._photos: dict[str, bytes] = {}
        contents = []
        for subject in sorted(listed):
            for name in listed[subject]:
                content = hashlib.sha256(files[name]).hexdigest()
                contents.append(f"{subject} {content}".encode())
                self._photos[key := f"{name} ({content[:16]})"] = files[name]
                for kind in lineage(subject):
                    self._by_subject.setdefault(kind, []).append(key)
        self.digest = digest(contents)
        """Of all that decides the pixels, and so not of the folder's place or the files' names."""

    def files_of(self, subject: str) -> Sequence[str]:
        """Those of its kinds too: a picture of any dish may show a chicken dish, but not the other way round."""
        return self._by_subject.get(subject, ())

    def read(self, file: str) -> bytes:
        return self._photos[file]


_OPEN = ByteCache[object, Pack](lambda pack: sum(map(len, pack.files.values())), 2 * MAX_BYTES)


def open_pack(folder: str | PathLike[str]) -> Pack:
    """Envs of one process share the pack until its `pack.json` changes."""
    if not isinstance(folder, str | PathLike) or not str(folder):
        raise InputError(f"pictures is the folder that `phoneworld pictures` wrote, not {folder!r:.80}")
    path = Path(folder)
    if not path.is_dir():
        raise InputError("is not a picture pack's folder" if path.exists() else "no such picture pack", path)
    if not (path / PACK_FILE).exists():
        raise InputError(f"holds no {PACK_FILE}; make a pack with: phoneworld pictures {path} --out PACK", path)
    text = read_bytes(path / PACK_FILE, _MAX_LIST_BYTES)
    return _OPEN.get((path.resolve(), text), _load, path / PACK_FILE, text)


def _load(file: Path, text: bytes) -> Pack:
    data = parse_json(decode_text(text, file), file)
    if isinstance(data, dict) and isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError(f"version: {version} needs a newer PhoneWorld; this one reads version {VERSION}", file)
    listed = validate(_Listing, data, file).subjects
    if not 0 < (count := sum(map(len, listed.values()))) <= MAX_PHOTOS:
        raise InputError(f"lists {count} photographs; a pack holds from 1 to {MAX_PHOTOS}", file)
    files, size = {}, 0
    for subject, names in listed.items():
        if subject not in photographed():
            raise InputError(f"subjects: there is no subject {subject!r:.80}; {advice(subject, photographed())}", file)
        for name in names:
            files[name] = _photograph(resolve_inside(file.parent, name, file))
            if (size := size + len(files[name])) > MAX_BYTES:
                raise InputError(f"lists more than {MAX_BYTES >> 20} MiB of photographs", file)
    return Pack(listed, files)


def _photograph(path: Path) -> bytes:
    data = read_bytes(path, MAX_BYTES)
    width, height = image_size(data, path)
    if not data.startswith(_JPEG_START) or max(width, height) > MAX_SIDE:
        what = f"a JPEG of at most {MAX_SIDE}×{MAX_SIDE} pixels"
        raise InputError(f"is not {what}; `phoneworld pictures` converts other images", path)
    if not data.rstrip(b"\0").endswith(_JPEG_END):
        raise InputError("the image is cut off", path)
    return data
