"""TFRecord files, plain or gzipped, streamed one example at a time to the reader of their data set."""

import gzip
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.trace_importer.readers import aitw, androidcontrol
from phoneworld.trace_importer.readers.protos import parse_message
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.recording import Recording

MAX_RECORD_BYTES = 512 * 2**20

_GZIP_MAGIC = b"\x1f\x8b\x08"
_LENGTH_BYTES, _CHECKSUM_BYTES = 8, 4
_HEADER_BYTES = _LENGTH_BYTES + _CHECKSUM_BYTES


def is_episode_file(path: Path, head: bytes) -> bool:
    """The official shards have no suffix, so a file is known by a record's length and an example's first tag."""
    if ".tfrecord" in path.name.lower():
        return True
    try:
        head = zlib.decompressobj(wbits=31).decompress(head, _HEADER_BYTES + 1) if head[:3] == _GZIP_MAGIC else head
    except zlib.error:
        return False
    return 0 < _length(head) <= MAX_RECORD_BYTES and head[_HEADER_BYTES : _HEADER_BYTES + 1] == b"\n"


def read(source: Source, path: Path) -> Iterator[Recording]:
    examples = _examples(source, path)
    first = next(examples, None)
    if first is None:
        raise InputError("the TFRecord holds no example that can be read", path)
    if "screenshots" in first:
        yield from androidcontrol.read_examples(source, path, chain([first], examples))
    elif "image/encoded" in first:
        yield from aitw.read_examples(source, path, chain([first], examples))
    else:
        raise InputError("a TFRecord, but of neither AndroidControl nor Android in the Wild", path)


def _examples(source: Source, path: Path) -> Iterator[dict[str, list[Any]]]:
    """What comes before any damage is kept."""
    with source.skipping(path):
        for number, record in enumerate(_records(path), 1):
            features = None
            with source.skipping(path):
                features = parse_message("Example", record, f"{path} (record {number})").features.feature
            if features is not None:
                yield {entry.key.decode(errors="replace"): _values(entry.value) for entry in features}


def _values(feature: Any) -> list[Any]:
    return [*feature.bytes_list.value, *feature.float_list.value, *feature.int64_list.value]


def _records(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(3)[:3] == _GZIP_MAGIC else file
            while header := stream.read(_HEADER_BYTES):
                if not 0 < (length := _length(header)) <= MAX_RECORD_BYTES:
                    limit = f"records hold from 1 byte to {MAX_RECORD_BYTES // 2**20} MiB"
                    raise InputError(f"the TFRecord is corrupt, or a record is too large; {limit}", path)
                record = stream.read(length)
                if len(record) + len(stream.read(_CHECKSUM_BYTES)) < length + _CHECKSUM_BYTES:
                    raise EOFError
                yield record
    except EOFError:
        raise InputError("the TFRecord is cut off", path) from None
    except (OSError, zlib.error) as error:
        raise InputError(f"the TFRecord is corrupt ({error})", path) from None


def _length(header: bytes) -> int:
    return int.from_bytes(header[:_LENGTH_BYTES], "little")
