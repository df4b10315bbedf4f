"""Whether a screen's pixels show the number that its hierarchy gives."""

import re
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.storage.files import MAX_IMAGE_BYTES, decode_image, read_bytes
from phoneworld.trace_importer.boxes import grown, height, rescaled
from phoneworld.trace_importer.perception.ocr import TextReader
from phoneworld.trace_importer.spec import ScreenSpec

_NUMBER = re.compile(r"\d[\d.,]*")


def is_legible(image: str, screen: ScreenSpec, box: Bounds, text: str) -> bool:
    """Only digits are compared, since cents are often raised and lose their point. A text without any is trusted."""
    number = _NUMBER.search(text)
    return not number or _digits(number[0]) in _digits(_read(image, screen.size, box))


def _digits(text: str) -> str:
    """OCR often reads a digit that is repeated only once."""
    return "".join(digit for digit, _ in groupby(filter(str.isdecimal, text)))


@lru_cache(maxsize=4096)
def _read(path: str, size: tuple[int, int], box: Bounds) -> str:
    image = _image(path)
    box = rescaled(grown(box, height(box) // 6, 0), size, image.size)
    return TextReader().read_box(image, box).text


@lru_cache(maxsize=2)
def _image(path: str) -> Image.Image:
    return decode_image(read_bytes(Path(path), MAX_IMAGE_BYTES), path)
