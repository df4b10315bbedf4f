"""The messages that an adb server and a device exchange: a header of six little-endian words, then a payload."""

import struct
from collections.abc import Callable
from typing import NamedTuple

VERSION = 0x01000001
"""From this version on, checksums are skipped."""
MAX_PAYLOAD = 1024 * 1024
MIN_PAYLOAD = 4096

CONNECT, OPEN, OKAY, WRITE, CLOSE = (
    int.from_bytes(name, "little") for name in (b"CNXN", b"OPEN", b"OKAY", b"WRTE", b"CLSE")
)

_HEADER = struct.Struct("<6I")
_MASK = 0xFFFFFFFF


class ProtocolError(Exception):
    """The peer sent something that is not adb."""


class Message(NamedTuple):
    command: int
    arg0: int = 0
    arg1: int = 0
    payload: bytes = b""

    def encode(self, checksum: bool = False) -> bytes:
        total = sum(self.payload) & _MASK if checksum else 0
        header = _HEADER.pack(self.command, self.arg0, self.arg1, len(self.payload), total, self.command ^ _MASK)
        return header + self.payload


def read_message(read: Callable[[int], bytes]) -> Message:
    """`read(n)` gives fewer than n bytes only at the end of the connection, which raises EOFError here."""
    header = read(_HEADER.size)
    if len(header) < _HEADER.size:
        raise EOFError
    command, arg0, arg1, length, _, magic = _HEADER.unpack(header)
    if magic != command ^ _MASK:
        raise ProtocolError("the header's magic number is wrong")
    if length > MAX_PAYLOAD:
        raise ProtocolError(f"a payload of {length} bytes is over the limit")
    payload = read(length)
    if len(payload) < length:
        raise EOFError
    return Message(command, arg0, arg1, payload)
