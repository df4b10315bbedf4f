"""Reading text from screenshots, with the models that come in RapidOCR's wheel."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from pydantic import RootModel

from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.storage.files import read_json, validate, write_json
from phoneworld.trace_importer.boxes import area, clip, grown, height, moved, rescaled, width
from phoneworld.trace_importer.perception.model import SeenElement
from phoneworld.trace_importer.perception.picture import extent, runs
from phoneworld.trace_importer.perception.words import CUT_OFF

CACHE_VARIABLE = "PHONEWORLD_OCR_CACHE"
DETECTION_SIDE = 448
LINE_HEIGHT = 48
SQUEEZE = 0.8
"""Reading time grows with a line's width, and the model reads narrowed letters as well."""
LEAST_SCORE = 0.6
SURE = 0.9
"""The least confidence in a text that is not doubtful."""
LABEL_GAP = 0.95
"""A gap of this many times the letters' height parts two labels, such as tabs. A space or a comma is narrower."""
MARGIN = 0.18
"""What a line's bounds leave around its letters, as a share of their height."""
_SETTINGS = {
    "Global.log_level": "error",
    "Global.use_cls": False,
    "Global.text_score": 0.0,
    "Det.limit_type": "max",
    "Det.limit_side_len": 1120,
    # By default every line is padded to 320 pixels, which triples the work on short labels.
    "Rec.rec_img_shape": [3, LINE_HEIGHT, LINE_HEIGHT],
    "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
    # Each thread reads a screenshot of its own.
    "EngineConfig.onnxruntime.intra_op_num_threads": 1,
}


class Line(NamedTuple):
    text: str
    bounds: Bounds
    confidence: float = 1.0
    """From 0 to 1."""


class _Cached(RootModel[list[tuple[str, Bounds, float]]]):
    pass


class TextReader:
    """Reads each distinct line once, and keeps whole results in the folder named by PHONEWORLD_OCR_CACHE, if set.

    Several threads may share one reader.
    """

    def __init__(self) -> None:
        self._known: dict[str, tuple[str, float]] = {}

    def read(self, image: Image.Image) -> list[Line]:
        """The lines of text in an RGB screenshot, from the top down. Labels that stand side by side come apart."""
        if not (folder := os.environ.get(CACHE_VARIABLE)):
            return self._read(image)
        path = Path(folder, f"{_digest(image)}.json")
        try:
            return [Line(*line) for line in validate(_Cached, read_json(path), path).root]
        except InputError:
            lines = self._read(image)
            write_json(path, lines)
            return lines

    def _read(self, image: Image.Image) -> list[Line]:
        scale = DETECTION_SIDE / min(image.size)
        across, down = (min(round(side * scale / 32) * 32, 1120) for side in image.size)
        small = image.resize((across, down), Image.Resampling.HAMMING)
        corners = getattr(_engine(detects=True)(small), "boxes", None)
        boxes = []
        for points in () if corners is None else corners:
            (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
            box = clip(rescaled((left, top, right, bottom), small.size, image.size), (0, 0, *image.size))
            boxes += _labels(image, box) if area(box) else []
        return [line for box in boxes if (line := self.read_box(image, box)).text]

    def read_box(self, image: Image.Image, box: Bounds) -> Line:
        """The one line of text that fills a box of an RGB screenshot. Its text is empty if none can be read."""
        if not area(box := clip(box, (0, 0, *image.size))):
            return Line("", box, 0.0)
        crop = image.crop(box)
        if (digest := _digest(crop)) not in self._known:
            across = min(max(round(crop.width / crop.height * LINE_HEIGHT * SQUEEZE), 32), 1600)
            result = _engine(detects=False)(crop.resize((across, LINE_HEIGHT), Image.Resampling.BILINEAR))
            text, score = (result.txts[0].strip(), float(result.scores[0])) if result.txts else ("", 0.0)
            is_text = score >= LEAST_SCORE and any(letter.isalnum() for letter in text)
            self._known[digest] = text if is_text else "", round(score, 3)
        text, score = self._known[digest]
        return Line(text, box, score)


def line_element(line: Line, within: Bounds) -> SeenElement:
    """It is doubtful if OCR was unsure, or if an ellipsis or the edge of `within` cuts it off."""
    box = clip(line.bounds, within)
    is_cut = box != line.bounds or box[0] <= 0 or box[2] >= within[2] or bool(CUT_OFF.search(line.text))
    return SeenElement("text", line.text, box, text_bounds=box, doubtful=is_cut or line.confidence < SURE)


def letters_of(line: Bounds) -> Bounds:
    """A line's bounds without their margin."""
    margin = round(height(line) * MARGIN / (1 + 2 * MARGIN))
    return grown(line, -min(margin, (width(line) - 1) // 2), -margin)


def _labels(image: Image.Image, box: Bounds) -> list[Bounds]:
    """A detected line, cut at its wide gaps. Each piece is fitted to its strokes, so that its height gives its size."""
    steps = np.abs(np.diff(np.asarray(image.crop(box), np.int16), axis=1)).max(axis=2, initial=0)
    strokes = steps > max(0.3 * int(np.percentile(steps, 99)), 8) if steps.size else steps > 0
    # The sides of a chip cross every row, and letters cross only their own.
    counts = strokes.sum(axis=1)
    bands = runs(counts > 0.06 * counts.max(), gap=max(height(box) // 5, 2))
    top, bottom = max(bands, key=lambda band: counts[band[0] : band[1]].sum(), default=(0, 0))
    if bottom - top < 0.3 * height(box):
        return [box]
    pieces = []
    for start, end in runs(strokes[top:bottom].any(axis=0), gap=round(LABEL_GAP * (bottom - top)) + 1):
        _, first, _, last = extent(strokes[top:bottom, start:end]) or (0, 0, 0, 0)
        if last - first > 0.3 * (bottom - top):
            margin = round(MARGIN * (last - first))
            letters = moved((start, top + first, end + 1, top + last), box[0], box[1])
            pieces.append(clip(grown(letters, margin, margin), (0, 0, *image.size)))
    return pieces


@cache
def _engine(detects: bool) -> Any:
    """One engine finds lines and another reads them: an engine's mode is state, which threads cannot share."""
    from rapidocr import RapidOCR

    return RapidOCR(params=_SETTINGS | {"Global.use_det": detects, "Global.use_rec": not detects})


def _digest(image: Image.Image) -> str:
    settings = repr((image.size, _SETTINGS, DETECTION_SIDE, SQUEEZE, LABEL_GAP, MARGIN))
    return hashlib.sha256(settings.encode() + image.tobytes()).hexdigest()[:32]
