"""Screenshots as JPEG. Most bands of a screen have been seen before, and those are not encoded again.

A restart marker makes each row of blocks independent of the others. So a band is encoded as an image of its own, and
the file is a header and the bands' data with markers between them. It decodes to the pixels that one pass would give.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from simplejpeg import encode_jpeg
from xxhash import xxh3_128_intdigest

from phoneworld.storage.cache import ByteCache

QUALITY = 90
BAND = 16
"""The height in pixels of a row of blocks, when colour is sampled at half the resolution."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_FRAME, _SCAN, _INTERVAL, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xdd", b"\xff\xd9"
_BANDS = ByteCache[tuple[int, int], bytes](lambda data: len(data) + 400, 32 * 2**20)


def jpeg_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """An H×W×3 array as a JPEG file. Equal pixels give equal bytes."""
    pixels = np.ascontiguousarray(pixels)
    height, width, _ = pixels.shape
    header, skipped = _header(width, height)
    parts = [header]
    for number, top in enumerate(range(0, height, BAND)):
        band = pixels[top : top + BAND]
        data = _BANDS.get((width, xxh3_128_intdigest(band.data)), _band_data, band, skipped)
        parts += data, _RESTARTS[number % 8]
    parts[-1] = _END
    return b"".join(parts)


def image_as_jpeg(image: Image.Image) -> bytes:
    return jpeg_bytes(np.asarray(image if image.mode == "RGB" else image.convert("RGB")))


def _encoded(pixels: NDArray[np.uint8]) -> bytes:
    return bytes(encode_jpeg(pixels, QUALITY, colorsubsampling="420", fastdct=False))


def _band_data(band: NDArray[np.uint8], skipped: int) -> bytes:
    return _encoded(band)[skipped : -len(_END)]


@lru_cache(maxsize=64)
def _header(width: int, height: int) -> tuple[bytes, int]:
    """All that comes before the first band's data, and the length of a band's own header. Tables are the standard's."""
    sample, segments, at = _encoded(np.zeros((1, width, 3), np.uint8)), list[bytes](), 2
    while not (segments and segments[-1].startswith(_SCAN)):
        segment = sample[at : at + 2 + int.from_bytes(sample[at + 2 : at + 4])]
        segments.append(segment[:5] + height.to_bytes(2) + segment[7:] if segment.startswith(_FRAME) else segment)
        at += len(segment)
    segments.insert(-1, _INTERVAL + (4).to_bytes(2) + (-(-width // BAND)).to_bytes(2))
    return sample[:2] + b"".join(segments), at
