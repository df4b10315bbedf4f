"""Screenshots as they travel in JSON."""

from base64 import b64decode, b64encode
from io import BytesIO
from typing import Literal, get_args

import numpy as np
import zstandard
from PIL import Image

from phoneworld.device import Pixels
from phoneworld.recording.writer import encode_image

ImageFormat = Literal["zstd", "png", "jpg"]
"""zstd is the RGB bytes, compressed: as exact as PNG, at half its size and a tenth of its time."""
IMAGE_FORMATS: tuple[ImageFormat, ...] = get_args(ImageFormat)


def pack(pixels: Pixels, format: ImageFormat) -> str:
    return b64encode(
        zstandard.compress(np.ascontiguousarray(pixels).data, 1) if format == "zstd" else encode_image(pixels, format)
    ).decode()


def unpack(text: str, format: ImageFormat, size: tuple[int, int]) -> Pixels:
    data = b64decode(text)
    if format == "zstd":
        return np.frombuffer(zstandard.decompress(data), np.uint8).reshape(size[1], size[0], 3).copy()
    return np.array(Image.open(BytesIO(data), formats=("PNG", "JPEG")))
