"""The files that painted HTML needs. They go in one folder, under these names."""

import struct
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from phoneworld.ui.assets import ICON_FONT, LATIN_FONT, SIMPLIFIED_CHINESE_FACE, TEXT_FONT

_HEADER = struct.Struct(">4sH6s")
_TABLE = struct.Struct(">4sIII")


class Asset(NamedTuple):
    mimetype: str
    read: Callable[[], bytes]


def face_of(collection: bytes, index: int) -> bytes:
    """One face of a font collection as a font of its own. Browsers take only the first, which here is Japanese."""
    (start,) = struct.unpack_from(">I", collection, 12 + 4 * index)
    count = _HEADER.unpack_from(collection, start)[1]
    directory, tables = [collection[start : start + _HEADER.size]], []
    position = _HEADER.size + count * _TABLE.size
    for number in range(count):
        tag, checksum, offset, length = _TABLE.unpack_from(collection, start + _HEADER.size + number * _TABLE.size)
        directory.append(_TABLE.pack(tag, checksum, position, length))
        tables.append(collection[offset : offset + length] + bytes(-length % 4))
        position += len(tables[-1])
    return b"".join(directory + tables)


ASSETS = {
    "screen.css": Asset("text/css", (Path(__file__).parent / "static" / "screen.css").read_bytes),
    "text.otf": Asset("font/otf", lambda: face_of(TEXT_FONT.read_bytes(), SIMPLIFIED_CHINESE_FACE)),
    "latin.ttf": Asset("font/ttf", LATIN_FONT.read_bytes),
    "icons.ttf": Asset("font/ttf", ICON_FONT.read_bytes),
}
