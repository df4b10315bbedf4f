"""The `sync:` service behind `adb pull`, `push` and `ls`, in its first version."""

import posixpath
import stat
import struct

from phoneworld.adb_server.transport import Stream
from phoneworld.shell.file_store import MAX_BYTES, MAX_PATH, FileError, FileStore

MAX_CHUNK = 64 * 1024
MODIFIED = 1_700_000_000
"""Clients read a time of zero as "no such file", and the host's time must not leak in."""


def serve_sync(files: FileStore, stream: Stream) -> None:
    try:
        while (request := _read_request(stream))[0] != b"QUIT":
            kind, length = request
            if length > MAX_PATH:
                raise FileError("path too long")
            path = stream.read(length).decode(errors="replace")
            if kind == b"STAT":
                stream.write(b"STAT" + _status(files, path))
            elif kind == b"LIST":
                stream.write(_listing(files, path))
            elif kind == b"RECV":
                stream.write(_content(files, path))
            elif kind == b"SEND":
                files.write(path.rpartition(",")[0], _upload(stream))
                stream.write(_packet(b"OKAY"))
            else:
                raise FileError(f"unknown command {int.from_bytes(kind, 'little'):08x}")
    except FileError as error:
        stream.write(_packet(b"FAIL", str(error).encode()))


def _read_request(stream: Stream) -> tuple[bytes, int]:
    header = stream.read(8)
    return header[:4], int.from_bytes(header[4:], "little")


def _packet(kind: bytes, data: bytes = b"") -> bytes:
    return kind + struct.pack("<I", len(data)) + data


def _status(files: FileStore, path: str) -> bytes:
    if files.is_file(path):
        return struct.pack("<3I", stat.S_IFREG | 0o660, len(files.read(path)), MODIFIED)
    if files.children(path) is not None:
        return struct.pack("<3I", stat.S_IFDIR | 0o771, 4096, MODIFIED)
    return bytes(12)


def _listing(files: FileStore, path: str) -> bytes:
    names = files.children(path) or []
    entries = (_packet(b"DENT" + _status(files, posixpath.join(path, name)), name.encode()) for name in names)
    return b"".join(entries) + b"DONE" + bytes(16)


def _content(files: FileStore, path: str) -> bytes:
    try:
        data = files.read(path)
    except FileError as error:
        raise FileError(f"open failed: {error}") from None
    chunks = (_packet(b"DATA", data[start : start + MAX_CHUNK]) for start in range(0, len(data), MAX_CHUNK))
    return b"".join(chunks) + _packet(b"DONE")


def _upload(stream: Stream) -> bytes:
    data = bytearray()
    while (request := _read_request(stream))[0] == b"DATA":
        if request[1] > MAX_CHUNK:
            raise FileError("oversize data message")
        if len(data) > MAX_BYTES:
            raise FileError("No space left on device")
        data += stream.read(request[1])
    if request[0] != b"DONE":
        raise FileError("invalid data message")
    return bytes(data)
