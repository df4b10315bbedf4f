"""Screenshots as JPEG. Most bands of a screen have been seen before, and those are not encoded again.

A restart marker makes each row of blocks independent of the others. So the new bands are encoded together as one image,
and the file is a header and every band's data with markers between them. It decodes to the pixels of one ordinary pass.
"""

import re
from functools import lru_cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from xxhash import xxh3_128_intdigest

from phoneworld.storage.cache import ByteCache

QUALITY = 90
BAND = 16
"""The height in pixels of a row of blocks, when colour is sampled at half the resolution."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_ANY_RESTART = re.compile(b"\xff[\xd0-\xd7]")
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_BANDS = ByteCache[tuple[int, int], bytes](lambda data: len(data) + 400, 32 * 2**20)


def jpeg_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """An H×W×3 array as a JPEG file. Equal pixels give equal bytes."""
    pixels = np.ascontiguousarray(pixels)
    height, width, _ = pixels.shape
    bands = [pixels[top : top + BAND] for top in range(0, height, BAND)]
    keys = [(width, xxh3_128_intdigest(band.data)) for band in bands]
    known = {key: _BANDS.find(key) for key in keys}
    header = _header(width, height)
    # One call for all, since each call lets another thread take over. A band that is not whole comes last.
    if new := {key: band for key, band in zip(keys, bands, strict=True) if known[key] is None}:
        scan = _encoded(np.concatenate(list(new.values())))[len(header) : -len(_END)]
        for key, data in zip(new, _ANY_RESTART.split(scan), strict=True):
            known[key] = _BANDS.get(key, bytes, data)
    parts = [part for number, key in enumerate(keys) for part in (known[key] or b"", _RESTARTS[number % 8])]
    return b"".join([header, *parts[:-1], _END])


def image_as_jpeg(image: Image.Image) -> bytes:
    return jpeg_bytes(np.asarray(image if image.mode == "RGB" else image.convert("RGB")))


def _encoded(pixels: NDArray[np.uint8]) -> bytes:
    Image.fromarray(pixels).save(file := BytesIO(), "JPEG", quality=QUALITY, subsampling="4:2:0", restart_marker_rows=1)
    return file.getvalue()


@lru_cache(maxsize=64)
def _header(width: int, height: int) -> bytes:
    """All that comes before the first band's data. Its tables are the standard's, so only the height in it varies."""
    sample, segments, at = _encoded(np.zeros((1, width, 3), np.uint8)), list[bytes](), 2
    while not (segments and segments[-1].startswith(_SCAN)):
        segment = sample[at : at + 2 + int.from_bytes(sample[at + 2 : at + 4])]
        segments.append(segment[:5] + height.to_bytes(2) + segment[7:] if segment.startswith(_FRAME) else segment)
        at += len(segment)
    return sample[:2] + b"".join(segments)
