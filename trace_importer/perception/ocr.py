"""Reading text from screenshots with the `ocr` extra."""

import hashlib
import os
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from pydantic import RootModel

from phoneworld.elements import Bounds
from phoneworld.errors import InputError, import_extra
from phoneworld.files import read_json, validate, write_json
from phoneworld.trace_importer.perception.boxes import area, centre, clip, rescaled

CACHE_VARIABLE = "PHONEWORLD_OCR_CACHE"
DETECTION_SIDE = 384
LINE_HEIGHT = 48
SQUEEZE = 0.8
"""Reading time grows with a line's width, and the model reads narrowed letters as well."""
LEAST_SCORE = 0.7
MAX_THREADS = 8
_SETTINGS = {
    "Global.log_level": "error",
    "Global.use_cls": False,
    "Det.limit_type": "max",
    "Det.limit_side_len": 960,
    # By default every line is padded to 320 pixels, which triples the work on short labels.
    "Rec.rec_img_shape": [3, LINE_HEIGHT, LINE_HEIGHT],
    "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
    # A line is too small to share between threads, so each thread reads lines of its own.
    "EngineConfig.onnxruntime.intra_op_num_threads": 1,
}


class Line(NamedTuple):
    text: str
    bounds: Bounds


class _Cached(RootModel[list[tuple[str, Bounds]]]):
    pass


def ocr_installed() -> bool:
    return all(find_spec(module) for module in ("rapidocr", "onnxruntime"))


class TextReader:
    """Reads each distinct line once, and keeps whole results in the folder named by PHONEWORLD_OCR_CACHE, if set."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], deque[tuple[Line, str]]] = defaultdict(lambda: deque(maxlen=16))

    def read(self, image: Image.Image) -> list[Line]:
        """Raises `MissingExtra` without the `ocr` extra."""
        if not (folder := os.environ.get(CACHE_VARIABLE)):
            return self._read(image)
        path = Path(folder, f"{_digest(image)[:32]}.json")
        try:
            return [Line(*line) for line in validate(_Cached, read_json(path), path).root]
        except InputError:
            lines = self._read(image)
            write_json(path, lines)
            return lines

    @cached_property
    def _engine(self) -> Any:
        import_extra("onnxruntime", "ocr")
        return import_extra("rapidocr", "ocr").RapidOCR(params=_SETTINGS)

    def _read(self, image: Image.Image) -> list[Line]:
        scale = DETECTION_SIDE / min(image.size)
        width, height = (min(round(side * scale / 32) * 32, 960) for side in image.size)
        small = image.resize((width, height), Image.Resampling.HAMMING)
        corners = getattr(self._engine(small, use_det=True, use_rec=False), "boxes", None)
        boxes = []
        for points in () if corners is None else corners:
            (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
            box = clip(rescaled((left, top, right, bottom), small.size, image.size), (0, 0, *image.size))
            boxes += [box] if area(box) else []
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS)) as pool:
            return [line for line in pool.map(partial(self._line, image), boxes) if line.text]

    def _line(self, image: Image.Image, box: Bounds) -> Line:
        # Detection jitters, so a line is known by the pixels in the box that it had when it was read.
        x, y = centre(box)
        known = self._known[x * 8 // image.width, y * 64 // image.height]
        for line, digest in list(known):
            jitter = max(abs(old - new) for old, new in zip(line.bounds, box, strict=True))
            if jitter < (box[3] - box[1]) / 4 and _digest(image.crop(line.bounds)) == digest:
                return line
        crop = image.crop(box)
        width = min(max(round(crop.width / crop.height * LINE_HEIGHT * SQUEEZE), 32), 1600)
        result = self._engine(crop.resize((width, LINE_HEIGHT), Image.Resampling.BILINEAR), use_det=False, use_rec=True)
        text = result.txts[0].strip() if result.txts and result.scores[0] >= LEAST_SCORE else ""
        line = Line(text if any(letter.isalnum() for letter in text) else "", box)
        known.append((line, _digest(crop)))
        return line


def _digest(image: Image.Image) -> str:
    return hashlib.sha256(repr((image.size, _SETTINGS, DETECTION_SIDE, SQUEEZE)).encode() + image.tobytes()).hexdigest()
